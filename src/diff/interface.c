#include "diff/interface.h"

#include "compare/fingerprint.h"
#include "compare/pairing.h"
#include "reflect/view.h"
#include "text/text.h"
#include "tree/scalar.h"

#include <inttypes.h>

enum {
    /* A name is cut short after this many bytes, because the path of each member repeats it. */
    LONGEST_NAME = 255,
    MOST_FACTS = 3,
};

/* Something more about an item, as in "stride 16" or "unused". */
struct fact {
    /* NULL if it is not known. */
    const char *text;
    /* It is worth a word only when it changes, and not for an item that was added. */
    bool is_minor;
};

/* A binding, signature element, buffer, member or export, in the words that the report uses. */
struct item {
    /* Empty if it was stripped. */
    struct span name;
    /* As in "Texture2D" and "t3", or "float4" and "offset 16". NULL if it is not known. */
    const char *type;
    const char *place;
    /* The view's own record. */
    const void *source;
    /* The name of a signature's element without its index, which matches in any letter case. */
    struct span semantic;
    /* Items of one list have the same fact at the same index. */
    struct fact facts[MOST_FACTS];
    /* The second fact implies the third, which matters only if a side does not tell the second. */
    bool implies_last_fact;
};

struct items {
    struct item *items;
    size_t count;
    size_t capacity;
};

struct comparison {
    struct arena *arena;
    struct interface_changes changes;
    /*
     * The library's own bindings have been compared, so an export lists only those that it starts
     * or stops using.
     */
    bool has_told_bindings;
};

/* The items of one list, on both sides. */
struct list_pair {
    /* An item's path is its name between these two, as in "Bindings[" and "]". */
    const char *before;
    const char *after;
    struct items side[SIDE_COUNT];
    /* Compares what lies inside two items, of which one may be NULL. It may be NULL itself. */
    void (*compare_inside)(struct comparison *comparison, const char *path, const void *old,
                           const void *new);
    bool ignores_paired_items;
    /* The items themselves were compared under another path. */
    bool is_only_inside;
};

static void add_change(struct comparison *comparison, const char *path, const char *old,
                       const char *new)
{
    *APPEND(comparison->arena, comparison->changes) =
        (struct interface_change){ .path = path, .value = { old, new } };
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
        add_change(comparison, path, before, after);
}

static const char *shown(struct arena *arena, struct span name)
{
    if (name.size <= LONGEST_NAME)
        return text_safe(arena, name);
    return arena_printf(arena, "%s...",
                        text_safe(arena, span_slice(name, 0, utf8_start(name, LONGEST_NAME))));
}

static uint64_t name_hash(const struct item *item)
{
    if (item->semantic.size == 0)
        return mix_bytes(0, item->name);
    uint64_t hash = 0;
    for (size_t i = 0; i < item->name.size; i++)
        hash = mix(hash, to_lower(item->name.data[i]));
    return hash;
}

static const char *name_of(struct arena *arena, const struct item *item)
{
    if (item->name.size > 0)
        return shown(arena, item->name);
    return item->place ? item->place : "";
}

static const char *type_and_place(struct arena *arena, const struct item *item)
{
    if (item->type && item->place)
        return arena_printf(arena, "%s at %s", item->type, item->place);
    return item->type ? item->type : name_of(arena, item);
}

/* Of an item that was added or removed. NULL for the side that lacks it. */
static const char *description_of(struct arena *arena, const struct item *item)
{
    if (!item)
        return NULL;
    const char *text = type_and_place(arena, item);
    for (size_t i = 0; i < MOST_FACTS - (size_t)item->implies_last_fact; i++)
        if (item->facts[i].text && !item->facts[i].is_minor)
            text = arena_printf(arena, "%s, %s", text, item->facts[i].text);
    return text;
}

static void compare_pair(struct comparison *comparison, const char *path, const struct item *old,
                         const struct item *new)
{
    struct arena *const arena = comparison->arena;
    if (old->name.size > 0 && new->name.size > 0 && name_hash(old) != name_hash(new))
        add_change(comparison, path, arena_printf(arena, "name %s", name_of(arena, old)),
                   arena_printf(arena, "name %s", name_of(arena, new)));
    if (differ(old->type, new->type) && differ(old->place, new->place))
        add_change(comparison, path, type_and_place(arena, old), type_and_place(arena, new));
    else if (differ(old->type, new->type))
        add_change(comparison, path, old->type, new->type);
    else if (differ(old->place, new->place))
        add_change(comparison, path, old->place, new->place);
    const size_t implied = old->implies_last_fact && new->implies_last_fact;
    for (size_t i = 0; i < MOST_FACTS - implied; i++)
        if (differ(old->facts[i].text, new->facts[i].text))
            add_change(comparison, path, old->facts[i].text, new->facts[i].text);
}

/* What two items may be recognised by. */
enum {
    BY_NAME = 1 << 0,
    BY_TYPE = 1 << 1,
    BY_PLACE = 1 << 2,
};

static uint64_t hash_of(const struct item *item, unsigned signs)
{
    uint64_t hash = signs & BY_NAME ? name_hash(item) : 0;
    hash = mix_bytes(hash, span_of(signs & BY_TYPE && item->type ? item->type : ""));
    return mix_bytes(hash, span_of(signs & BY_PLACE && item->place ? item->place : ""));
}

static bool has_names(struct items list)
{
    return list.count > 0 && list.items[0].name.size > 0;
}

static void pair_by(struct arena *arena, const struct list_pair *lists, unsigned signs,
                    sequence_pairer *pairer, struct pairing *pairing)
{
    struct sequence hashes[SIDE_COUNT];
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        ALLOCATE(arena, hashes[side], lists->side[side].count);
        for (size_t i = 0; i < hashes[side].count; i++)
            hashes[side].items[i] = hash_of(&lists->side[side].items[i], signs);
    }
    pair_leftovers(arena, pairing, hashes[SIDE_OLD], hashes[SIDE_NEW], pairer);
}

static struct pairing pair_lists(struct arena *arena, const struct list_pair *lists)
{
    struct pairing pairing =
        pairing_new(arena, lists->side[SIDE_OLD].count, lists->side[SIDE_NEW].count);
    pair_by(arena, lists, BY_NAME | BY_TYPE | BY_PLACE, common_subsequence, &pairing);
    const bool are_named = has_names(lists->side[SIDE_OLD]) && has_names(lists->side[SIDE_NEW]);
    if (are_named)
        pair_by(arena, lists, BY_NAME, pair_unique_items, &pairing);
    /* Under another name, an item is the old one only if nothing else has changed. */
    pair_by(arena, lists, BY_TYPE | BY_PLACE, pair_unique_items, &pairing);
    if (!are_named) {
        pair_by(arena, lists, BY_PLACE, pair_unique_items, &pairing);
        pair_by(arena, lists, BY_TYPE, pair_unique_items, &pairing);
    }
    return pairing;
}

static const char *path_of(struct arena *arena, const struct list_pair *lists,
                           const struct item *item)
{
    return arena_printf(arena, "%s%s%s", lists->before, name_of(arena, item), lists->after);
}

static struct span raw_name(const struct item *item)
{
    if (!item)
        return (struct span){ NULL, 0 };
    return item->semantic.size > 0 ? item->semantic : item->name;
}

/* Either item may be NULL. */
static void compare_items(struct comparison *comparison, const struct list_pair *lists,
                          const struct item *old, const struct item *new)
{
    struct arena *const arena = comparison->arena;
    const bool is_paired = old && new;
    if (is_paired && lists->ignores_paired_items)
        return;
    const bool is_named_by_new = !old || (new && old->name.size == 0 && new->name.size > 0);
    const char *const path = path_of(arena, lists, is_named_by_new ? new : old);
    const size_t first = comparison->changes.count;
    if (!lists->is_only_inside && is_paired)
        compare_pair(comparison, path, old, new);
    else if (!lists->is_only_inside)
        add_change(comparison, path, description_of(arena, old), description_of(arena, new));
    if (lists->compare_inside)
        lists->compare_inside(comparison, path, old ? old->source : NULL, new ? new->source : NULL);
    /* The changes of items further inside have other paths, and their own names. */
    for (size_t i = first; i < comparison->changes.count; i++) {
        struct interface_change *const change = &comparison->changes.items[i];
        if (change->path != path)
            break;
        change->name[SIDE_OLD] = raw_name(old);
        change->name[SIDE_NEW] = raw_name(new);
    }
}

static void compare_lists(struct comparison *comparison, const struct list_pair *lists)
{
    const struct pairing pairing = pair_lists(comparison->arena, lists);
    const struct item *const old = lists->side[SIDE_OLD].items;
    for (size_t i = 0; i < pairing.old_count; i++)
        if (pairing.forward[i] == UNPAIRED)
            compare_items(comparison, lists, &old[i], NULL);
    for (size_t i = 0; i < pairing.new_count; i++)
        compare_items(comparison, lists,
                      pairing.backward[i] != UNPAIRED ? &old[pairing.backward[i]] : NULL,
                      &lists->side[SIDE_NEW].items[i]);
}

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
        struct item *const item = APPEND(arena, items);
        *item = (struct item){ buffer_span(&name), element->type, .semantic = element->name };
        item->facts[0] =
            (struct fact){ element->system_value ? element->system_value : "no system value",
                           true };
        if (element->register_number != VIEW_UNKNOWN)
            item->place = arena_printf(arena, "register %" PRIu64 ".%s", element->register_number,
                                       components_text(arena, element->components));
    }
    return items;
}

static void compare_signatures(struct comparison *comparison, const char *prefix, const char *key,
                               const struct view_signature *old, const struct view_signature *new)
{
    struct arena *const arena = comparison->arena;
    if (old->is_known && new->is_known)
        compare_lists(comparison, &(struct list_pair){ arena_printf(arena, "%s%s[", prefix, key),
                                                       "]",
                                                       { items_of_signature(arena, old),
                                                         items_of_signature(arena, new) } });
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

static struct item item_of_binding(struct arena *arena, const struct view_binding *binding)
{
    struct item item = { binding->name, binding->kind, registers_of(arena, binding), binding };
    if (item.type && binding->binding_class == CLASS_UAV)
        item.type =
            arena_printf(arena, "RW%s%s", item.type, binding->has_counter ? " with counter" : "");
    if (binding->stride > 0)
        item.facts[0].text = arena_printf(arena, "stride %" PRIu32, binding->stride);
    else if (binding->is_comparison != ANSWER_UNKNOWN)
        item.facts[0] = binding->is_comparison == ANSWER_YES
                            ? (struct fact){ "comparison", false }
                            : (struct fact){ "no comparison", true };
    item.implies_last_fact = binding->element_type.size > 0;
    if (binding->element_type.size > 0)
        item.facts[1].text = arena_join(arena, "element ", shown(arena, binding->element_type));
    if (binding->component_type)
        item.facts[2].text = arena_join(arena, "components ", binding->component_type);
    return item;
}

static struct items items_of_bindings(struct arena *arena, const struct shader_view *view)
{
    struct items items = { 0 };
    for (size_t i = 0; i < view->bindings.count; i++)
        *APPEND(arena, items) = item_of_binding(arena, &view->bindings.items[i]);
    return items;
}

static struct fact default_fact(struct arena *arena, const struct node *words)
{
    if (!words)
        return (struct fact){ "no default", true };
    struct buffer text = { .arena = arena };
    buffer_text(&text, "default {");
    for (size_t i = 0; i < words->list.count; i++) {
        buffer_text(&text, i > 0 ? ", " : " ");
        scalar_append_bare(&text, words->list.items[i]);
    }
    buffer_text(&text, " }");
    return (struct fact){ buffer_string(&text), false };
}

/*
 * The members of a structure are placed from its start, so that they do not all move with it.
 * `start` is VIEW_UNKNOWN for the members of a buffer or of its element.
 */
static struct items items_of_members(struct arena *arena, const struct view_members *members,
                                     uint64_t start)
{
    struct items items = { 0 };
    for (size_t i = 0; members && i < members->list.count; i++) {
        const struct view_member *const member = &members->list.items[i];
        struct item *const item = APPEND(arena, items);
        *item = (struct item){ member->name, .source = member };
        if (member->type.size > 0)
            item->type = shown(arena, member->type);
        if (member->offset != VIEW_UNKNOWN)
            item->place = start == VIEW_UNKNOWN
                              ? arena_printf(arena, "offset %" PRIu64, member->offset)
                              : arena_printf(arena, "offset +%" PRIu64, member->offset - start);
        if (member->is_used != ANSWER_UNKNOWN)
            item->facts[0] =
                (struct fact){ member->is_used == ANSWER_YES ? "used" : "unused", true };
        item->facts[1] = default_fact(arena, member->default_value);
    }
    return items;
}

static void compare_structures(struct comparison *comparison, const char *path,
                               const void *old_member, const void *new_member);

/* A side is NULL if it lacks the buffer or structure. */
static void compare_members(struct comparison *comparison, const char *path,
                            const struct view_members *old, uint64_t old_start,
                            const struct view_members *new, uint64_t new_start)
{
    struct arena *const arena = comparison->arena;
    /* Without members, either its reflection was stripped or it is no structure. */
    if ((old && old->list.count == 0) || (new &&new->list.count == 0))
        return;
    compare_lists(comparison, &(struct list_pair){ arena_join(arena, path, "."),
                                                   "",
                                                   { items_of_members(arena, old, old_start),
                                                     items_of_members(arena, new, new_start) },
                                                   compare_structures });
}

static void compare_structures(struct comparison *comparison, const char *path,
                               const void *old_member, const void *new_member)
{
    const struct view_member *const old = old_member;
    const struct view_member *const new = new_member;
    compare_members(comparison, path, old ? &old->members : NULL, old ? old->offset : 0,
                    new ? &new->members : NULL, new ? new->offset : 0);
}

static void compare_elements(struct comparison *comparison, const char *path,
                             const void *old_binding, const void *new_binding)
{
    const struct view_binding *const old = old_binding;
    const struct view_binding *const new = new_binding;
    compare_members(comparison, path, old ? &old->members : NULL, VIEW_UNKNOWN,
                    new ? &new->members : NULL, VIEW_UNKNOWN);
}

static const char *size_of(struct arena *arena, const struct view_buffer *buffer)
{
    return buffer && buffer->size != VIEW_UNKNOWN
               ? arena_printf(arena, "%" PRIu64 " bytes", buffer->size)
               : NULL;
}

static void compare_buffers(struct comparison *comparison, const char *path,
                            const void *old_binding, const void *new_binding)
{
    const struct view_buffer *const old =
        old_binding ? ((const struct view_binding *)old_binding)->buffer : NULL;
    const struct view_buffer *const new =
        new_binding ? ((const struct view_binding *)new_binding)->buffer : NULL;
    if (!old && !new)
        return;
    compare_texts(comparison, path, size_of(comparison->arena, old),
                  size_of(comparison->arena, new), !old || !new);
    compare_members(comparison, path, old ? &old->members : NULL, VIEW_UNKNOWN,
                    new ? &new->members : NULL, VIEW_UNKNOWN);
}

/* Also compares the contents of the buffers. */
static void compare_bindings(struct comparison *comparison, const char *prefix,
                             const struct shader_view *old, const struct shader_view *new)
{
    struct arena *const arena = comparison->arena;
    const bool is_told = comparison->has_told_bindings;
    struct list_pair lists = { arena_join(arena, prefix, "Bindings["),
                               "]",
                               { items_of_bindings(arena, old), items_of_bindings(arena, new) },
                               is_told ? NULL : compare_elements,
                               .ignores_paired_items = is_told };
    compare_lists(comparison, &lists);
    if (is_told)
        return;
    lists.before = arena_join(arena, prefix, "ConstantBuffers[");
    lists.compare_inside = compare_buffers;
    lists.is_only_inside = true;
    compare_lists(comparison, &lists);
}

static const char *stage_of(struct arena *arena, const struct shader_view *view)
{
    (void)arena;
    return view->stage == SHADER_INVALID ? NULL : names_text(&shader_kind_names, view->stage);
}

static const char *model_of(struct arena *arena, const struct shader_view *view)
{
    return view->major > 0 ? arena_printf(arena, "%u.%u", view->major, view->minor) : NULL;
}

static const char *entry_of(struct arena *arena, const struct shader_view *view)
{
    return view->entry.size > 0 ? shown(arena, view->entry) : NULL;
}

static const char *threads_of(struct arena *arena, const struct shader_view *view)
{
    const uint32_t *const threads = view->threads;
    if (threads[0] == 0)
        return NULL;
    return arena_printf(arena, "%" PRIu32 "x%" PRIu32 "x%" PRIu32, threads[0], threads[1],
                        threads[2]);
}

static const struct {
    const char *key;
    /* NULL if the view does not tell. */
    const char *(*text_of)(struct arena *arena, const struct shader_view *view);
    /* Whether it is compared for each export of a library too. */
    bool is_for_exports;
} headings[] = {
    { "Stage", stage_of },
    { "ShaderModel", model_of },
    { "EntryPoint", entry_of },
    { "Threads", threads_of, true },
};

/* Stands for the side that lacks a shader or an export. */
static const struct shader_view no_shader = {
    .stage = SHADER_INVALID,
    .features.is_known = true,
    .inputs.is_known = true,
    .outputs.is_known = true,
    .patch_constants.is_known = true,
    .has_bindings = true,
};

static void compare_features(struct comparison *comparison, const char *path, uint64_t old,
                             uint64_t new)
{
    for (uint64_t bit = 1; bit != 0; bit <<= 1) {
        if (!((old ^ new) & bit))
            continue;
        const char *const name = feature_text(comparison->arena, bit);
        add_change(comparison, path, old & bit ? name : NULL, new &bit ? name : NULL);
    }
}

/* `prefix` is empty, except for a library's export. */
static void compare_views(struct comparison *comparison, const char *prefix,
                          const struct shader_view *old, const struct shader_view *new)
{
    struct arena *const arena = comparison->arena;
    const bool is_whole = old == &no_shader || new == &no_shader;
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        if (*prefix == '\0' || headings[i].is_for_exports)
            compare_texts(comparison, arena_join(arena, prefix, headings[i].key),
                          headings[i].text_of(arena, old), headings[i].text_of(arena, new),
                          is_whole);
    for (enum view_property each = 0; each < PROPERTY_COUNT; each++) {
        /* A wave size of 0 asks for nothing. */
        const bool is_usual = each >= PROPERTY_MIN_WAVE_SIZE &&
                              (old->properties[each].value | new->properties[each].value) == 0;
        if (!is_usual)
            compare_texts(comparison, arena_join(arena, prefix, property_key(each)),
                          property_text(arena, old, each), property_text(arena, new, each),
                          is_whole);
    }
    if (old->features.is_known && new->features.is_known)
        compare_features(comparison, arena_join(arena, prefix, "Features"), old->features.value,
                         new->features.value);
    compare_signatures(comparison, prefix, "Inputs", &old->inputs, &new->inputs);
    compare_signatures(comparison, prefix, "Outputs", &old->outputs, &new->outputs);
    compare_signatures(comparison, prefix, "PatchConstants", &old->patch_constants,
                       &new->patch_constants);
    if (old->has_bindings && new->has_bindings)
        compare_bindings(comparison, prefix, old, new);
}

static void compare_exports(struct comparison *comparison, const char *path, const void *old,
                            const void *new)
{
    compare_views(comparison, arena_printf(comparison->arena, "%s.", path), old ? old : &no_shader,
                  new ? new : &no_shader);
}

static struct items items_of_exports(struct arena *arena, const struct shader_view *library)
{
    struct items items = { 0 };
    for (size_t i = 0; i < library->exports.count; i++) {
        const struct shader_view *const view = &library->exports.items[i];
        const char *const type = view->stage == SHADER_LIBRARY ? "function" : stage_of(arena, view);
        *APPEND(arena, items) = (struct item){ view->entry, type, .source = view };
    }
    return items;
}

/* NULL if the container does not tell enough to compare. */
static const struct shader_view *view_of(struct arena *arena, const struct container *container)
{
    if (!container)
        return &no_shader;
    struct shader_view *const view = NEW(arena, struct shader_view);
    return shader_view_of(arena, container, view) && !view->is_cut_short ? view : NULL;
}

struct interface_changes diff_interfaces(struct arena *arena, const struct container *old,
                                         const struct container *new)
{
    struct comparison comparison = { arena };
    const struct shader_view *const before = view_of(arena, old);
    const struct shader_view *const after = view_of(arena, new);
    if (!before || !after)
        return comparison.changes;
    compare_views(&comparison, "", before, after);
    comparison.has_told_bindings =
        (!old || before->bindings.count > 0) && (!new || after->bindings.count > 0);
    if ((!old || before->exports.count > 0) && (!new || after->exports.count > 0))
        compare_lists(&comparison, &(struct list_pair){ "Exports[",
                                                        "]",
                                                        { items_of_exports(arena, before),
                                                          items_of_exports(arena, after) },
                                                        compare_exports });
    return comparison.changes;
}
