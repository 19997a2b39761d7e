/* What changed for the application: the stage, limits, signatures, bindings and buffers. */
#include "diff/steps.h"

#include "reflect/view.h"
#include "text/text.h"
#include "tree/scalar.h"

#include <inttypes.h>

enum {
    MOST_FACTS = 3,
};

/* Something more about an item, as in "stride 16" or "unused". */
struct fact {
    /* NULL if it is not known. */
    const char *text;
    /* It is worth a word only when it changes, and not for an item that was added. */
    bool is_minor;
};

struct items {
    struct item *items;
    size_t count;
    size_t capacity;
};

/* A binding, signature element, buffer, member or export, in the words that the report uses. */
struct item {
    /* Empty if it was stripped. */
    struct span name;
    /* As in "Texture2D" and "t3", or "float4" and "offset 16". NULL if it is not known. */
    const char *type;
    const char *place;
    /* Items of one list have the same fact at the same index. */
    struct fact facts[MOST_FACTS];
    /* The second fact implies the third, which matters only if a side does not tell the second. */
    bool implies_last_fact;
    /* The name of a signature's element without its index, which matches in any letter case. */
    struct span semantic;
    /* Empty if it is no buffer or structure, and if its reflection was stripped. */
    struct items members;
    const struct shader_view *function;
};

/* What to say of the items of a list. */
enum detail {
    ALL_CHANGES,
    /* A constant buffer's name and register are compared with the bindings. */
    ONLY_CONTENTS,
    /* An export's bindings are compared as the library's. It only starts or stops using one. */
    ONLY_PRESENCE,
};

struct comparison {
    struct arena *arena;
    struct interface_changes changes;
};

static struct items items_of_signature(struct arena *arena, const struct view_signature *signature)
{
    struct items items = { 0 };
    for (size_t i = 0; i < signature->list.count; i++) {
        const struct view_element *const element = &signature->list.items[i];
        struct buffer name = { .arena = arena };
        buffer_append(&name, element->name);
        if (element->index > 0)
            buffer_printf(&name, "%" PRIu32, element->index);
        if (element->stream > 0)
            buffer_printf(&name, " of stream %" PRIu32, element->stream);
        const char *const meaning =
            element->system_value ? element->system_value : "no system value";
        *APPEND(arena, items) = (struct item){ buffer_span(&name),
                                               element->type,
                                               element_place(arena, element),
                                               { { meaning, true } },
                                               .semantic = element->name };
    }
    return items;
}

static struct fact default_fact(struct arena *arena, const struct node *words)
{
    if (!words)
        return (struct fact){ "no default", true };
    struct buffer text = { .arena = arena };
    for (size_t i = 0; i < words->list.count; i++) {
        buffer_text(&text, i > 0 ? ", " : "default { ");
        scalar_append_bare(&text, words->list.items[i]);
    }
    buffer_text(&text, " }");
    return (struct fact){ buffer_string(&text), false };
}

/* The members of a structure are placed from its start, so that they do not all move with it. */
static struct items items_of_members(struct arena *arena, const struct view_members *members,
                                     const struct view_member *structure)
{
    static const char *const uses[] = { [ANSWER_NO] = "unused", [ANSWER_YES] = "used" };
    struct items items = { 0 };
    for (size_t i = 0; i < members->list.count; i++) {
        const struct view_member *const member = &members->list.items[i];
        *APPEND(arena, items) = (struct item){
            .name = member->name,
            .type = member->type.size > 0 ? shown_name(arena, member->type) : NULL,
            .place = arena_printf(arena, "offset %s%" PRIu64, structure ? "+" : "",
                                  member->offset - (structure ? structure->offset : 0)),
            .facts = { { uses[member->is_used], true },
                       default_fact(arena, member->default_value) },
            .members = items_of_members(arena, &member->members, member),
        };
    }
    return items;
}

/* As in "t3", "t4..t7 in space1" or "t8..unbounded". A library's "t?" gets its register later. */
static const char *registers_of(struct arena *arena, const struct view_binding *binding)
{
    const char letter = resource_class_letter(binding->binding_class);
    struct buffer text = { .arena = arena };
    if (binding->first_register == VIEW_UNASSIGNED)
        buffer_printf(&text, "%c?", letter);
    else
        buffer_printf(&text, "%c%" PRIu32, letter, binding->first_register);
    if (binding->count == VIEW_UNBOUNDED)
        buffer_text(&text, "..unbounded");
    else if (binding->count > 1 && binding->first_register == VIEW_UNASSIGNED)
        buffer_printf(&text, "[%" PRIu32 "]", binding->count);
    else if (binding->count > 1)
        buffer_printf(&text, "..%c%" PRIu64, letter,
                      (uint64_t)binding->first_register + binding->count - 1);
    if (binding->space > 0 && binding->space != VIEW_UNASSIGNED)
        buffer_printf(&text, " in space%" PRIu32, binding->space);
    return buffer_string(&text);
}

static void add_binding_facts(struct arena *arena, const struct view_binding *binding,
                              struct item *item)
{
    static const struct fact comparisons[] = {
        [ANSWER_NO] = { "no comparison", true }, [ANSWER_YES] = { "comparison", false }
    };
    item->facts[0] = comparisons[binding->is_comparison];
    if (binding->stride > 0)
        item->facts[0].text = arena_printf(arena, "stride %" PRIu32, binding->stride);
    item->implies_last_fact = binding->element_type.size > 0;
    if (binding->element_type.size > 0)
        item->facts[1].text =
            arena_join(arena, "element ", shown_name(arena, binding->element_type));
    if (binding->component_type)
        item->facts[2].text = arena_join(arena, "components ", binding->component_type);
}

static struct items items_of_bindings(struct arena *arena, const struct shader_view *view,
                                      enum detail detail)
{
    struct items items = { 0 };
    for (size_t i = 0; i < view->bindings.count; i++) {
        const struct view_binding *const binding = &view->bindings.items[i];
        if (detail == ONLY_CONTENTS && !binding->buffer)
            continue;
        struct item *const item = APPEND(arena, items);
        *item = (struct item){ binding->name, binding->kind, registers_of(arena, binding) };
        if (item->type && binding->binding_class == CLASS_UAV)
            item->type = arena_printf(arena, "RW%s%s", item->type,
                                      binding->has_counter ? " with counter" : "");
        if (detail != ONLY_CONTENTS)
            add_binding_facts(arena, binding, item);
        else if (binding->buffer->size != VIEW_UNKNOWN)
            item->facts[0].text = arena_printf(arena, "%" PRIu64 " bytes", binding->buffer->size);
        else if (binding->declared_bytes > 0)
            item->facts[1].text =
                arena_printf(arena, "at least %" PRIu64 " bytes", binding->declared_bytes);
        if (detail != ONLY_PRESENCE)
            item->members = items_of_members(
                arena, detail == ONLY_CONTENTS ? &binding->buffer->members : &binding->members,
                NULL);
    }
    return items;
}

static struct items items_of_exports(struct arena *arena, const struct shader_view *library)
{
    struct items items = { 0 };
    for (size_t i = 0; i < library->exports.count; i++) {
        const struct shader_view *const view = &library->exports.items[i];
        const char *const type = view->stage == SHADER_LIBRARY ? "function" : view_stage_text(view);
        *APPEND(arena, items) = (struct item){ view->entry, type, .function = view };
    }
    return items;
}

static uint64_t name_hash(const struct item *item)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < item->name.size; i++)
        hash =
            mix(hash, item->semantic.size > 0 ? to_lower(item->name.data[i]) : item->name.data[i]);
    return hash;
}

/* What two items may be recognised by. */
enum {
    BY_NAME = 1 << 0,
    BY_TYPE = 1 << 1,
    BY_PLACE = 1 << 2,
};

static struct sequence hashes_of(struct arena *arena, struct items items, unsigned signs)
{
    struct sequence hashes;
    ALLOCATE(arena, hashes, items.count);
    for (size_t i = 0; i < items.count; i++) {
        const struct item *const item = &items.items[i];
        uint64_t hash = signs & BY_NAME ? name_hash(item) : 0;
        hash = mix_bytes(hash, span_of(signs & BY_TYPE && item->type ? item->type : ""));
        hashes.items[i] =
            mix_bytes(hash, span_of(signs & BY_PLACE && item->place ? item->place : ""));
    }
    return hashes;
}

static struct pairing pair_lists(struct arena *arena, struct items old, struct items new)
{
    /* The signs to try in turn. Under another name, an item is the old one only if nothing else has
     * changed. */
    static const unsigned with_names[] = { BY_NAME | BY_TYPE | BY_PLACE, BY_NAME,
                                           BY_TYPE | BY_PLACE, 0 };
    static const unsigned without_names[] = { BY_NAME | BY_TYPE | BY_PLACE, BY_TYPE | BY_PLACE,
                                              BY_PLACE, BY_TYPE, 0 };
    const bool are_named =
        old.count > 0 && old.items[0].name.size > 0 && new.count > 0 && new.items[0].name.size > 0;
    const unsigned *const signs = are_named ? with_names : without_names;
    struct pairing pairing = { { NULL } };
    for (size_t i = 0; signs[i] != 0; i++)
        pair_leftovers(
            arena, &pairing,
            (struct sequence[]){ hashes_of(arena, old, signs[i]), hashes_of(arena, new, signs[i]) },
            i == 0 ? common_subsequence : pair_unique_items);
    return pairing;
}

static bool differ(const char *before, const char *after)
{
    return before && after && strcmp(before, after) != 0;
}

/* A NULL text is not known. But if `is_whole`, one side lacks the item that the texts are about. */
static void compare_texts(struct comparison *comparison, const char *path, const char *before,
                          const char *after, bool is_whole)
{
    if (is_whole ? before || after : differ(before, after))
        *APPEND(comparison->arena, comparison->changes) =
            (struct interface_change){ .path = path, .value = { before, after } };
}

static const char *name_of(struct arena *arena, const struct item *item)
{
    if (item->name.size > 0)
        return shown_name(arena, item->name);
    return item->place ? item->place : "";
}

static const char *type_and_place(struct arena *arena, const struct item *item)
{
    if (item->type && item->place)
        return arena_printf(arena, "%s at %s", item->type, item->place);
    return item->type ? item->type : name_of(arena, item);
}

/* These stand for the side that lacks a shader, an export or an item. */
static const struct shader_view no_shader = { .stage = SHADER_INVALID,
                                              .features.is_known = true,
                                              .has_bindings = true };
static const struct item no_item = { .function = &no_shader };

/* Of an item that was added or removed. */
static const char *description_of(struct arena *arena, const struct item *item, enum detail detail)
{
    if (item == &no_item || detail == ONLY_CONTENTS)
        return item->facts[0].text;
    const char *text = type_and_place(arena, item);
    for (size_t i = 0; i < MOST_FACTS - (size_t)item->implies_last_fact; i++)
        if (item->facts[i].text && !item->facts[i].is_minor)
            text = arena_printf(arena, "%s, %s", text, item->facts[i].text);
    return text;
}

static void compare_identities(struct comparison *comparison, const char *path,
                               const struct item *old, const struct item *new)
{
    struct arena *const arena = comparison->arena;
    if (old->name.size > 0 && new->name.size > 0 && name_hash(old) != name_hash(new))
        compare_texts(comparison, path, arena_join(arena, "name ", name_of(arena, old)),
                      arena_join(arena, "name ", name_of(arena, new)), true);
    if (differ(old->type, new->type) && differ(old->place, new->place)) {
        compare_texts(comparison, path, type_and_place(arena, old), type_and_place(arena, new),
                      false);
    } else {
        compare_texts(comparison, path, old->type, new->type, false);
        compare_texts(comparison, path, old->place, new->place, false);
    }
}

static void compare_lists(struct comparison *comparison, const char *start, struct items old,
                          struct items new, enum detail detail);
static void compare_views(struct comparison *comparison, const char *prefix,
                          const struct shader_view *old, const struct shader_view *new);

/* The item's name follows `start` in its path, and closes the bracket if `start` ends in one. */
static void compare_items(struct comparison *comparison, const char *start, const struct item *old,
                          const struct item *new, enum detail detail)
{
    struct arena *const arena = comparison->arena;
    const bool is_whole = old == &no_item || new == &no_item;
    if (!is_whole && detail == ONLY_PRESENCE)
        return;
    const bool is_named_by_new = old == &no_item || (old->name.size == 0 && new->name.size > 0);
    const char *const path =
        arena_printf(arena, "%s%s%s", start, name_of(arena, is_named_by_new ? new : old),
                     start[strlen(start) - 1] == '[' ? "]" : "");
    size_t first = comparison->changes.count;
    if (is_whole)
        compare_texts(comparison, path, description_of(arena, old, detail),
                      description_of(arena, new, detail), true);
    else if (detail == ALL_CHANGES)
        compare_identities(comparison, path, old, new);
    for (size_t i = 0; i < MOST_FACTS - (size_t)(old->implies_last_fact && new->implies_last_fact);
         i++)
        compare_texts(comparison, path, old->facts[i].text, new->facts[i].text, false);
    for (; first < comparison->changes.count; first++) {
        struct span *const names = comparison->changes.items[first].name;
        names[SIDE_OLD] = old->semantic.size > 0 ? old->semantic : old->name;
        names[SIDE_NEW] = new->semantic.size > 0 ? new->semantic : new->name;
    }

    const char *const prefix = arena_join(arena, path, ".");
    if (is_whole || (old->members.count > 0 && new->members.count > 0))
        compare_lists(comparison, prefix, old->members, new->members, ALL_CHANGES);
    if (old->function && new->function)
        compare_views(comparison, prefix, old->function, new->function);
}

static void compare_lists(struct comparison *comparison, const char *start, struct items old,
                          struct items new, enum detail detail)
{
    const struct pairing pairing = pair_lists(comparison->arena, old, new);
    for (size_t i = 0; i < old.count; i++)
        if (pairing.partners[SIDE_OLD][i] == UNPAIRED)
            compare_items(comparison, start, &old.items[i], &no_item, detail);
    for (size_t i = 0; i < new.count; i++) {
        const size_t partner = pairing.partners[SIDE_NEW][i];
        compare_items(comparison, start, partner != UNPAIRED ? &old.items[partner] : &no_item,
                      &new.items[i], detail);
    }
}

static const char *threads_of(struct arena *arena, const struct shader_view *view)
{
    const uint32_t *const threads = view->threads;
    if (threads[0] == 0)
        return NULL;
    return arena_printf(arena, "%" PRIu32 "x%" PRIu32 "x%" PRIu32, threads[0], threads[1],
                        threads[2]);
}

/* What a shader and each export of a library have. `prefix` is empty, except for an export. */
static void compare_views(struct comparison *comparison, const char *prefix,
                          const struct shader_view *old, const struct shader_view *new)
{
    struct arena *const arena = comparison->arena;
    const bool is_whole = old == &no_shader || new == &no_shader;
    compare_texts(comparison, arena_join(arena, prefix, "Threads"), threads_of(arena, old),
                  threads_of(arena, new), is_whole);
    for (enum view_property each = 0; each < PROPERTY_COUNT; each++)
        /* A wave size of 0 asks for nothing. */
        if (each < PROPERTY_MIN_WAVE_SIZE ||
            (old->properties[each].value | new->properties[each].value) != 0)
            compare_texts(comparison, arena_join(arena, prefix, property_key(each)),
                          property_text(arena, old, each), property_text(arena, new, each),
                          is_whole);
    for (uint64_t bit = 1; bit != 0 && old->features.is_known && new->features.is_known; bit <<= 1)
        if ((old->features.value ^ new->features.value) & bit)
            compare_texts(comparison, arena_join(arena, prefix, "Features"),
                          old->features.value & bit ? feature_text(arena, bit) : NULL,
                          new->features.value &bit ? feature_text(arena, bit) : NULL, true);
    for (enum signature_role role = ROLE_INPUTS; role < ROLE_COUNT; role++)
        if (is_whole || (old->signatures[role].is_known && new->signatures[role].is_known))
            compare_lists(comparison, arena_printf(arena, "%s%s[", prefix, signature_keys[role]),
                          items_of_signature(arena, &old->signatures[role]),
                          items_of_signature(arena, &new->signatures[role]), ALL_CHANGES);
    const enum detail detail = *prefix ? ONLY_PRESENCE : ALL_CHANGES;
    if (old->has_bindings && new->has_bindings)
        compare_lists(comparison, arena_join(arena, prefix, "Bindings["),
                      items_of_bindings(arena, old, detail), items_of_bindings(arena, new, detail),
                      detail);
}

/* NULL if the container does not tell enough to compare. */
static const struct shader_view *view_of(struct arena *arena, const struct container *container)
{
    if (!container)
        return &no_shader;
    struct shader_view *const view = NEW(arena, struct shader_view);
    return shader_view_of(arena, container, view) && !view->is_cut_short ? view : NULL;
}

static struct span values_of(struct arena *arena, const struct interface_change *change)
{
    const char *const *const value = change->value;
    return span_of(arena_printf(arena, "%s\n%s", value[SIDE_OLD] ? value[SIDE_OLD] : "",
                                value[SIDE_NEW] ? value[SIDE_NEW] : ""));
}

/* Adds the changes that the reflection missed, because it was not edited along with the code. */
static void compare_code(struct comparison *comparison, const struct container *old_container,
                         const struct container *new_container)
{
    struct arena *const arena = comparison->arena;
    struct comparison code = { arena };
    struct shader_view old;
    struct shader_view new;
    if (code_view_of(arena, old_container, &old) && code_view_of(arena, new_container, &new))
        compare_views(&code, "", &old, &new);
    /* The code has no names, so a change is recognised by its values. */
    struct dictionary listed = { .arena = arena };
    for (size_t i = 0; i < comparison->changes.count; i++)
        dictionary_intern(&listed, values_of(arena, &comparison->changes.items[i]), i);
    for (size_t i = 0; i < code.changes.count; i++) {
        code.changes.items[i].note = "in the code, whose reflection data is stale";
        if (!dictionary_find(&listed, values_of(arena, &code.changes.items[i])))
            *APPEND(arena, comparison->changes) = code.changes.items[i];
    }
}

struct interface_changes diff_interfaces(struct arena *arena, const struct container *old_container,
                                         const struct container *new_container)
{
    struct comparison comparison = { arena };
    const struct shader_view *const old = view_of(arena, old_container);
    const struct shader_view *const new = view_of(arena, new_container);
    const bool is_whole = !old_container || !new_container;
    if (!old || !new)
        return comparison.changes;
    compare_texts(&comparison, "Stage", view_stage_text(old), view_stage_text(new), is_whole);
    compare_texts(&comparison, "ShaderModel", view_model_text(arena, old),
                  view_model_text(arena, new), is_whole);
    compare_texts(&comparison, "EntryPoint",
                  old->entry.size > 0 ? shown_name(arena, old->entry) : NULL,
                  new->entry.size > 0 ? shown_name(arena, new->entry) : NULL, is_whole);
    compare_views(&comparison, "", old, new);
    if (old->has_bindings && new->has_bindings)
        compare_lists(&comparison, "ConstantBuffers[", items_of_bindings(arena, old, ONLY_CONTENTS),
                      items_of_bindings(arena, new, ONLY_CONTENTS), ONLY_CONTENTS);
    if (is_whole || (old->exports.count > 0 && new->exports.count > 0))
        compare_lists(&comparison, "Exports[", items_of_exports(arena, old),
                      items_of_exports(arena, new), ALL_CHANGES);
    if (!is_whole &&
        (view_is_stale(arena, old_container, old) || view_is_stale(arena, new_container, new)))
        compare_code(&comparison, old_container, new_container);
    return comparison.changes;
}
