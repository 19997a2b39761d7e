/* Reads a map into a record, and checks which keys it must, may and must not have. */
#include "schema/mapper.h"
#include "text/spelling.h"
#include "text/text.h"

#include <inttypes.h>

struct reading {
    struct mapper *mapper;
    const struct record *record;
    const struct node *map;
    void *model;
    /* For each entry, whether a field took it. */
    bool *taken;
    /* The required keys that are absent. One that turns out to be misspelt is set to NULL. */
    LIST_OF(const char *) missing;
    /* An enum or the version had an error, so nobody knows which conditional keys apply. */
    bool is_doubtful;
};

static bool is_same_place(struct place a, struct place b)
{
    return a.line == b.line && a.column == b.column;
}

/* Marks entry `index` as read. `earlier` is an entry for the same key, or NULL. */
static void take(struct reading *reading, size_t index, const struct entry *earlier,
                 const char *key)
{
    const struct entry *const entry = &reading->map->entries.items[index];
    reading->taken[index] = true;
    /* A merge key may bring a key again, or even the same map twice. */
    if (earlier && earlier->owner == entry->owner &&
        (earlier->value != entry->value || !is_same_place(earlier->place, entry->place)))
        report_error(reading->mapper->diagnostics, entry->place,
                     "duplicate key '%s'; it is already given on line %" PRIu32, key,
                     earlier->place.line);
}

/* As in LLVM, the value <none> makes a key absent. It is useful as a macro's default. */
static bool is_none(const struct node *node)
{
    return node->kind == NODE_TEXT && node->plain && span_is(node->text, "<none>");
}

static const struct entry *take_key(struct reading *reading, const char *key)
{
    const struct entry *first = NULL;
    const struct entry *earlier = NULL;
    for (size_t i = 0; i < reading->map->entries.count; i++) {
        const struct entry *const entry = &reading->map->entries.items[i];
        if (reading->taken[i] || !spelled_like(entry->key, key))
            continue;
        take(reading, i, earlier, key);
        earlier = entry;
        first = first ? first : entry;
    }
    return first && !is_none(first->value) ? first : NULL;
}

/* What one key says of a field of flags: that these bits are set, or that they are clear. */
struct flag_claim {
    const struct entry *entry;
    const struct name *flag;
    uint64_t bits;
    bool is_set;
};

static void report_contradiction(struct reading *reading, const struct flag_claim *set,
                                 const struct flag_claim *clear)
{
    struct arena *const arena = reading->mapper->arena;
    report_error(reading->mapper->diagnostics, clear->entry->place,
                 "'%s' is false, but '%s' on line %" PRIu32 " sets the same bit; remove one",
                 text_excerpt(arena, clear->entry->key), text_excerpt(arena, set->entry->key),
                 set->entry->place.line);
}

/* A map's own keys come first, and overrule those that a merge key brings. */
static void add_claim(struct reading *reading, struct flag_claim claim)
{
    for (size_t i = 0; i < reading->mapper->claims.count; i++) {
        const struct flag_claim *const other = &reading->mapper->claims.items[i];
        const struct flag_claim *const set = claim.is_set ? &claim : other;
        const struct flag_claim *const clear = claim.is_set ? other : &claim;
        if (other->is_set != claim.is_set && other->entry->owner == claim.entry->owner &&
            clear->bits != 0 && (clear->bits & ~set->bits) == 0)
            report_contradiction(reading, set, clear);
        else if (other->entry->owner != claim.entry->owner)
            claim.bits &= ~other->bits;
    }
    *APPEND(reading->mapper->arena, reading->mapper->claims) = claim;
}

static void read_named_flag(struct reading *reading, size_t index, const struct name *flag)
{
    const struct entry *const entry = &reading->map->entries.items[index];
    for (size_t i = 0; i < reading->mapper->claims.count; i++) {
        const struct flag_claim *const earlier = &reading->mapper->claims.items[i];
        if (earlier->flag == flag) {
            take(reading, index, earlier->entry, flag->text);
            return;
        }
    }
    take(reading, index, NULL, flag->text);
    const bool is_given = !is_none(entry->value);
    const bool is_set = is_given && read_bool(reading->mapper, flag->text, entry->value);
    add_claim(reading, (struct flag_claim){ entry, flag, is_given ? flag->value : 0, is_set });
}

NOT_INLINED static void read_flags(struct reading *reading, const struct field *field)
{
    void *const value = (char *)reading->model + field->offset;
    const struct entry *const others = take_key(reading, field->key);
    if (others) {
        struct field number = *field;
        number.kind = FIELD_NUMBER;
        number.names = NULL;
        field_read(reading->mapper, &number, field->key, others->value, value);
    }
    reading->mapper->claims.count = 0;
    for (size_t i = 0; i < reading->map->entries.count; i++) {
        const struct entry *const entry = &reading->map->entries.items[i];
        const struct name *const flag =
            reading->taken[i] ? NULL : names_find(field->names, entry->key);
        if (flag)
            read_named_flag(reading, i, flag);
        else if (others && entry == others)
            add_claim(reading, (struct flag_claim){ entry, NULL, field_load(field, value), true });
    }
    uint64_t set = 0;
    uint64_t defaults = others ? 0 : field->default_value;
    for (size_t i = 0; i < reading->mapper->claims.count; i++) {
        const struct flag_claim *const claim = &reading->mapper->claims.items[i];
        set |= claim->is_set ? claim->bits : 0;
        defaults &= ~claim->bits;
    }
    field_store(field, value, defaults | set);
}

static void read_choice(struct reading *reading, const struct field *field, struct choice *choice)
{
    for (const struct field *const *option = field->choices; *option; option++) {
        /* Of the options that share a key, the first stands for all. */
        if (choice->field && strcmp(choice->field->key, (*option)->key) == 0)
            continue;
        const struct entry *const entry = take_key(reading, (*option)->key);
        if (entry && choice->field) {
            report_error(reading->mapper->diagnostics, entry->place,
                         "%s cannot have both '%s' and '%s'; remove one", reading->record->noun,
                         choice->field->key, (*option)->key);
        } else if (entry) {
            *choice =
                (struct choice){ *option, arena_array(reading->mapper->arena, 1, (*option)->size),
                                 entry->place };
            field_read(reading->mapper, *option, (*option)->key, entry->value, choice->value);
        }
    }
}

static void read_keyed(struct reading *reading, const struct field *field, void *value)
{
    struct mapper *const mapper = reading->mapper;
    const size_t errors = mapper->diagnostics->errors;
    const struct entry *const entry = take_key(reading, field->key);
    const bool is_conditional = field->when || field->since > 0 || field->before > 0;
    const bool is_missing = !entry && field->required && !(is_conditional && reading->is_doubtful);
    if (entry)
        field_read(mapper, field, field->key, entry->value, value);
    if (is_missing)
        *APPEND(mapper->arena, reading->missing) = field->key;
    if (field->kind == FIELD_NUMBER && (is_missing || mapper->diagnostics->errors > errors))
        reading->is_doubtful |= field->names || field->sets_version;
    if (field->sets_version)
        mapper->version = (uint32_t)field_load(field, value);
}

static void read_field(struct reading *reading, const struct field *field)
{
    void *const value = (char *)reading->model + field->offset;
    if (field->kind == FIELD_PLACE) {
        const struct node *const node =
            field->key ? node_get(reading->map, field->key) : reading->map;
        *(struct place *)value = node && !is_none(node) ? node->place : NOWHERE;
    } else if (field->kind == FIELD_CHOICE) {
        read_choice(reading, field, value);
    } else if (field->key && field->kind != FIELD_FLAGS) {
        read_keyed(reading, field, value);
    }
}

static bool field_has_key(const struct field *field, struct span key)
{
    for (size_t i = 0; field_option(field, i); i++)
        if (spelled_like(key, field_option(field, i)->key))
            return true;
    return field->key && field->kind != FIELD_PLACE &&
           (spelled_like(key, field->key) ||
            (field->kind == FIELD_FLAGS && names_find(field->names, key)));
}

/* A key of the record that this version, or this kind of it, does not have. */
static void report_misplaced(struct reading *reading, const struct field *field,
                             const struct entry *entry)
{
    struct mapper *const mapper = reading->mapper;
    const char *const key = text_excerpt(mapper->arena, entry->key);
    const struct name *const flag =
        field->kind == FIELD_FLAGS ? names_find(field->names, entry->key) : NULL;
    if (reading->is_doubtful || is_none(entry->value) ||
        (flag && (!read_bool(mapper, key, entry->value) || flag->value == 0)))
        return;
    const bool is_dropped = flag && mapper->drops_flags;
    if (mapper->version < field->since)
        report(mapper->diagnostics, is_dropped ? SEVERITY_WARNING : SEVERITY_ERROR, entry->place,
               "%s needs Version %" PRIu32 " or later, but Version is %" PRIu32 "%s", key,
               field->since, mapper->version, is_dropped ? ", so it is left out" : "");
    else if (!field_in_version(field, mapper->version))
        report_error(mapper->diagnostics, entry->place,
                     "%s needs a Version below %" PRIu32 ", but Version is %" PRIu32, key,
                     field->before, mapper->version);
    else
        report_error(mapper->diagnostics, entry->place, "'%s' is only for %s; remove it", key,
                     field->only_for ? field->only_for : "another kind of record");
}

static void consider_keys(const struct field *field, struct suggestion *suggestion)
{
    for (size_t i = 0; field_option(field, i); i++)
        suggestion_consider(suggestion, field_option(field, i)->key);
    for (size_t i = 0; field->kind == FIELD_FLAGS && i < field->names->count; i++)
        suggestion_consider(suggestion, field->names->items[i].text);
    if (field->key)
        suggestion_consider(suggestion, field->key);
}

/* The key under which `key` belongs, if it was only indented too little. */
static const char *find_parent(const struct reading *reading, struct span key)
{
    for (size_t i = 0; i < reading->record->field_count; i++) {
        const struct field *const field = &reading->record->fields[i];
        if (!field_record(field) || !field_applies(field, reading->mapper->version, reading->model))
            continue;
        for (size_t j = 0; j < field->record->field_count; j++)
            if (field_has_key(&field->record->fields[j], key))
                return field->key;
    }
    return NULL;
}

static const char *advise(struct reading *reading, const struct entry *entry)
{
    struct arena *const arena = reading->mapper->arena;
    struct suggestion suggestion = { .typed = entry->key };
    for (size_t i = 0; i < reading->record->field_count; i++)
        consider_keys(&reading->record->fields[i], &suggestion);
    const char *const parent = find_parent(reading, entry->key);
    const char *const meant = parent ? parent : suggestion.best;
    for (size_t i = 0; meant && i < reading->missing.count; i++)
        if (reading->missing.items[i] == meant)
            reading->missing.items[i] = NULL;

    if (span_has(entry->key, ':'))
        return "put a space after the colon";
    if (parent)
        return arena_printf(arena, "it belongs inside '%s'", parent);
    return meant ? arena_printf(arena, "did you mean '%s'?", meant)
                 : "check its indentation, or see dxcyaml(5) for the keys";
}

static void report_leftover(struct reading *reading, const struct entry *entry)
{
    for (size_t i = 0; i < reading->record->field_count; i++) {
        if (field_has_key(&reading->record->fields[i], entry->key)) {
            report_misplaced(reading, &reading->record->fields[i], entry);
            return;
        }
    }
    report_error(reading->mapper->diagnostics, entry->place, "unknown key '%s' in %s; %s",
                 text_excerpt(reading->mapper->arena, entry->key), reading->record->noun,
                 advise(reading, entry));
}

NOT_INLINED static void report_keys(struct reading *reading)
{
    struct diagnostics *const diagnostics = reading->mapper->diagnostics;
    for (size_t i = 0; i < reading->map->entries.count && !diagnostics_full(diagnostics); i++)
        if (!reading->taken[i])
            report_leftover(reading, &reading->map->entries.items[i]);
    for (size_t i = 0; i < reading->missing.count; i++)
        if (reading->missing.items[i])
            report_error(diagnostics, reading->map->place, "%s needs the key '%s'",
                         reading->record->noun, reading->missing.items[i]);
}

void record_read(struct mapper *mapper, const struct record *record, const struct node *node,
                 void *model)
{
    if (node->kind != NODE_MAP && !is_null(node)) {
        report_mismatch(mapper, record->noun, node, "keys and values");
        return;
    }
    if (record->most_nested > 0 && mapper->nesting > record->most_nested) {
        report_error(mapper->diagnostics, node->place,
                     "%s is nested in others deeper than the limit of %u; give this one as Data",
                     record->noun, record->most_nested);
        return;
    }
    struct node *const empty = node->kind == NODE_MAP ? NULL : node_new(mapper->arena, NODE_MAP);
    if (empty)
        empty->place = node->place;
    const struct node *const map = empty ? empty : node;
    struct reading reading = { .mapper = mapper,
                               .record = record,
                               .map = map,
                               .model = model,
                               .taken = NEW_ARRAY(mapper->arena, bool, map->entries.count) };
    const uint32_t outer_version = mapper->version;
    const size_t errors = mapper->diagnostics->errors;

    mapper->nesting += record->most_nested > 0;
    record_set_defaults(record, model);
    for (size_t i = 0; i < record->field_count; i++)
        if (field_applies(&record->fields[i], mapper->version, model))
            read_field(&reading, &record->fields[i]);
    /* Flags come last, so that only the keys that are left are looked up among their names. */
    for (size_t i = 0; i < record->field_count; i++) {
        const struct field *const field = &record->fields[i];
        if (field->kind == FIELD_FLAGS && field_applies(field, mapper->version, model))
            read_flags(&reading, field);
    }
    report_keys(&reading);
    if (record->check && mapper->diagnostics->errors == errors)
        record->check(mapper, model);
    mapper->nesting -= record->most_nested > 0;
    mapper->version = outer_version;
}
