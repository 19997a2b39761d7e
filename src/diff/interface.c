#include "diff/interface.h"

#include "compare/fingerprint.h"
#include "compare/pairing.h"
#include "reflect/view.h"
#include "text/text.h"

#include <inttypes.h>

enum {
    /* A name is cut short after this many bytes, because the path of each member repeats it. */
    LONGEST_NAME = 255,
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
    /* True of semantics, which Direct3D matches without regard to letter case. */
    bool ignores_case;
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
    /* Compares what lies inside two paired items. It may be NULL. */
    void (*compare_inside)(struct comparison *comparison, const char *path, const void *old,
                           const void *new);
    bool ignores_paired_items;
};

static void add_change(struct comparison *comparison, const char *path, const char *old,
                       const char *new)
{
    *APPEND(comparison->arena, comparison->changes) =
        (struct interface_change){ path, { old, new } };
}

static bool differ(const char *before, const char *after)
{
    return before && after && strcmp(before, after) != 0;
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
    if (!item->ignores_case)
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

static const char *description_of(struct arena *arena, const struct item *item)
{
    if (item->type && item->place)
        return arena_printf(arena, "%s at %s", item->type, item->place);
    return item->type ? item->type : name_of(arena, item);
}

static void compare_pair(struct comparison *comparison, const char *path, const struct item *old,
                         const struct item *new)
{
    struct arena *const arena = comparison->arena;
    if (old->name.size > 0 && new->name.size > 0 && name_hash(old) != name_hash(new))
        add_change(comparison, path, arena_printf(arena, "name %s", name_of(arena, old)),
                   arena_printf(arena, "name %s", name_of(arena, new)));
    if (differ(old->type, new->type) && differ(old->place, new->place))
        add_change(comparison, path, description_of(arena, old), description_of(arena, new));
    else if (differ(old->type, new->type))
        add_change(comparison, path, old->type, new->type);
    else if (differ(old->place, new->place))
        add_change(comparison, path, old->place, new->place);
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

/* Returns how it has paired the items. */
static struct pairing compare_lists(struct comparison *comparison, const struct list_pair *lists)
{
    struct arena *const arena = comparison->arena;
    const struct pairing pairing = pair_lists(arena, lists);
    for (size_t i = 0; i < pairing.old_count; i++) {
        const struct item *const old = &lists->side[SIDE_OLD].items[i];
        if (pairing.forward[i] == UNPAIRED)
            add_change(comparison, path_of(arena, lists, old), description_of(arena, old), NULL);
    }
    for (size_t i = 0; i < pairing.new_count; i++) {
        const struct item *const new = &lists->side[SIDE_NEW].items[i];
        if (pairing.backward[i] == UNPAIRED) {
            add_change(comparison, path_of(arena, lists, new), NULL, description_of(arena, new));
            continue;
        }
        if (lists->ignores_paired_items)
            continue;
        const struct item *const old = &lists->side[SIDE_OLD].items[pairing.backward[i]];
        const bool only_new_is_named = old->name.size == 0 && new->name.size > 0;
        const char *const path = path_of(arena, lists, only_new_is_named ? new : old);
        compare_pair(comparison, path, old, new);
        if (lists->compare_inside)
            lists->compare_inside(comparison, path, old->source, new->source);
    }
    return pairing;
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
        *item = (struct item){ buffer_span(&name), element->type, .ignores_case = true };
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

/* As in "t3", "t4..t7 in space1" or "t8..unbounded". */
static const char *registers_of(struct arena *arena, const struct view_binding *binding)
{
    const char letter = resource_class_letter(binding->binding_class);
    struct buffer text = { .arena = arena };
    buffer_printf(&text, "%c%" PRIu32, letter, binding->first_register);
    if (binding->count == VIEW_UNBOUNDED)
        buffer_text(&text, "..unbounded");
    else if (binding->count > 1)
        buffer_printf(&text, "..%c%" PRIu64, letter,
                      (uint64_t)binding->first_register + binding->count - 1);
    if (binding->space > 0)
        buffer_printf(&text, " in space%" PRIu32, binding->space);
    return buffer_string(&text);
}

static struct items items_of_bindings(struct arena *arena, const struct shader_view *view)
{
    struct items items = { 0 };
    for (size_t i = 0; i < view->bindings.count; i++) {
        const struct view_binding *const binding = &view->bindings.items[i];
        const char *type = binding->kind;
        if (type && binding->binding_class == CLASS_UAV)
            type = arena_printf(arena, "RW%s%s", type, binding->has_counter ? " with counter" : "");
        *APPEND(arena, items) =
            (struct item){ binding->name, type, registers_of(arena, binding), binding->buffer };
    }
    return items;
}

/*
 * The members of a structure are placed from its start, so that they do not all move with it.
 * `start` is VIEW_UNKNOWN for the members of a buffer.
 */
static struct items items_of_members(struct arena *arena, const struct view_members *members,
                                     uint64_t start)
{
    struct items items = { 0 };
    for (size_t i = 0; i < members->list.count; i++) {
        const struct view_member *const member = &members->list.items[i];
        struct item *const item = APPEND(arena, items);
        *item = (struct item){ member->name, .source = member };
        if (member->type.size > 0)
            item->type = shown(arena, member->type);
        if (member->offset != VIEW_UNKNOWN)
            item->place = start == VIEW_UNKNOWN
                              ? arena_printf(arena, "offset %" PRIu64, member->offset)
                              : arena_printf(arena, "offset +%" PRIu64, member->offset - start);
    }
    return items;
}

static void compare_structures(struct comparison *comparison, const char *path,
                               const void *old_member, const void *new_member);

static void compare_members(struct comparison *comparison, const char *path, struct items old,
                            struct items new)
{
    /* Without members, either its reflection was stripped or it is no structure. */
    if (old.count > 0 && new.count > 0)
        compare_lists(comparison, &(struct list_pair){ arena_printf(comparison->arena, "%s.", path),
                                                       "",
                                                       { old, new },
                                                       compare_structures });
}

static void compare_structures(struct comparison *comparison, const char *path,
                               const void *old_member, const void *new_member)
{
    const struct view_member *const old = old_member;
    const struct view_member *const new = new_member;
    compare_members(comparison, path,
                    items_of_members(comparison->arena, &old->members, old->offset),
                    items_of_members(comparison->arena, &new->members, new->offset));
}

static void compare_buffers(struct comparison *comparison, const char *path,
                            const struct view_buffer *old, const struct view_buffer *new)
{
    struct arena *const arena = comparison->arena;
    if (old->size != VIEW_UNKNOWN && new->size != VIEW_UNKNOWN && old->size != new->size)
        add_change(comparison, path, arena_printf(arena, "%" PRIu64 " bytes", old->size),
                   arena_printf(arena, "%" PRIu64 " bytes", new->size));
    compare_members(comparison, path, items_of_members(arena, &old->members, VIEW_UNKNOWN),
                    items_of_members(arena, &new->members, VIEW_UNKNOWN));
}

/* Also compares the contents of the constant buffers whose bindings are on both sides. */
static void compare_bindings(struct comparison *comparison, const char *prefix,
                             const struct shader_view *old_view, const struct shader_view *new_view)
{
    struct arena *const arena = comparison->arena;
    struct list_pair lists = { arena_printf(arena, "%sBindings[", prefix),
                               "]",
                               { items_of_bindings(arena, old_view),
                                 items_of_bindings(arena, new_view) },
                               .ignores_paired_items = comparison->has_told_bindings };
    const struct pairing pairing = compare_lists(comparison, &lists);
    if (comparison->has_told_bindings)
        return;
    lists.before = arena_printf(arena, "%sConstantBuffers[", prefix);
    for (size_t i = 0; i < pairing.old_count; i++) {
        const struct item *const old = &lists.side[SIDE_OLD].items[i];
        const size_t new = pairing.forward[i];
        if (old->source && new != UNPAIRED && lists.side[SIDE_NEW].items[new].source)
            compare_buffers(comparison, path_of(arena, &lists, old), old->source,
                            lists.side[SIDE_NEW].items[new].source);
    }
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

static const struct property {
    const char *key;
    /* NULL if the view does not tell. */
    const char *(*text_of)(struct arena *arena, const struct shader_view *view);
    /* Whether it is compared for each export of a library too. */
    bool is_for_exports;
} properties[] = {
    { "Stage", stage_of },
    { "ShaderModel", model_of },
    { "EntryPoint", entry_of },
    { "Threads", threads_of, true },
};

/* `prefix` is empty, except for a library's export. */
static void compare_views(struct comparison *comparison, const char *prefix,
                          const struct shader_view *old, const struct shader_view *new)
{
    struct arena *const arena = comparison->arena;
    for (size_t i = 0; i < COUNT_OF(properties); i++) {
        const char *const before = properties[i].text_of(arena, old);
        const char *const after = properties[i].text_of(arena, new);
        if (differ(before, after) && (*prefix == '\0' || properties[i].is_for_exports))
            add_change(comparison, arena_printf(arena, "%s%s", prefix, properties[i].key), before,
                       after);
    }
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
    compare_views(comparison, arena_printf(comparison->arena, "%s.", path), old, new);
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

struct interface_changes diff_interfaces(struct arena *arena, const struct container *old,
                                         const struct container *new)
{
    struct comparison comparison = { arena };
    struct shader_view before;
    struct shader_view after;
    if (shader_view_of(arena, old, &before) && shader_view_of(arena, new, &after) &&
        !before.is_cut_short && !after.is_cut_short) {
        compare_views(&comparison, "", &before, &after);
        comparison.has_told_bindings = before.bindings.count > 0 && after.bindings.count > 0;
        if (before.exports.count > 0 && after.exports.count > 0)
            compare_lists(&comparison, &(struct list_pair){ "Exports[",
                                                            "]",
                                                            { items_of_exports(arena, &before),
                                                              items_of_exports(arena, &after) },
                                                            compare_exports });
    }
    return comparison.changes;
}
