/*
 * Finds the changed fields that only say again what a report has already said. A field that might
 * say more is kept.
 */
#include "diff/steps.h"

#include "derive/from_code/from_code.h"
#include "parts/io_signature.h"
#include "parts/rdef/reflection.h"
#include "text/text.h"

/* The bits of a told name's value. */
enum {
    TOLD_REMOVED = 1 << SIDE_OLD,
    TOLD_ADDED = 1 << SIDE_NEW,
    TOLD_CHANGED = 1 << SIDE_COUNT,
};

/* The interface spells a system value as DXC does, whatever the letter case in the signature. */
static struct span in_lower_case(struct arena *arena, struct span name)
{
    uint8_t *const lower = NEW_ARRAY(arena, uint8_t, name.size);
    for (size_t i = 0; i < name.size; i++)
        lower[i] = (uint8_t)to_lower(name.data[i]);
    return (struct span){ lower, name.size };
}

unsigned told_of(const struct dictionary *told, struct span name)
{
    const size_t *const found = dictionary_find(told, in_lower_case(told->arena, name));
    return found ? (unsigned)*found : 0;
}

void note_told_names(struct shader_diff *diff)
{
    for (size_t i = 0; i < diff->interface.count; i++) {
        const struct interface_change *const change = &diff->interface.items[i];
        for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
            const struct span name =
                change->name[side].size > 0 ? change->name[side] : span_of(change->path);
            if (change->value[side])
                *dictionary_intern(&diff->told, in_lower_case(diff->told.arena, name), 0) |=
                    change->value[other_side(side)] ? TOLD_CHANGED : 1U << side;
        }
    }
}

/* `item` may be a binding, buffer, member or signature element. */
static bool is_told(const struct dictionary *told, const struct step *item, unsigned how)
{
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const struct node *const name = item->label ? node_get(item->value[side], "Name") : NULL;
        if (!name || name->kind != NODE_TEXT)
            continue;
        /* RDEF makes a structured buffer's element the only variable of a buffer of that name. */
        if (span_is(name->text, "$Element"))
            return is_told(told, item->parent->parent, how);
        if (told_of(told, name->text) & how)
            return true;
    }
    return false;
}

/* An input's second mask has the components that are read, and an output's those never written. */
static bool uses_all_components(const struct node *element)
{
    const struct node *const mask = node_get(element, "Mask");
    const struct node *const second = node_get(element, "ExclusiveMask");
    return mask && second &&
           (second->number == mask->number || second->number == (mask->number ^ 15));
}

/* Whether the interface reports this key of an item. */
static bool is_reported(const struct step *item, struct span key)
{
    static const char *const keys[] = {
        "Name",       "Type",        "Register", "Count",  "Space",        "Dimension",
        "ReturnType", "Components",  "Stride",   "Offset", "Used",         "Default",
        "Index",      "SystemValue", "CompType", "Mask",   "MinPrecision", "ComparisonSampler",
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (span_is(key, keys[i]))
            return true;
    if (span_is(key, "ExclusiveMask"))
        return uses_all_components(item->value[SIDE_OLD]) &&
               uses_all_components(item->value[SIDE_NEW]) &&
               !nodes_equal(node_get(item->value[SIDE_OLD], "Mask"),
                            node_get(item->value[SIDE_NEW], "Mask"));
    /* It reports a buffer's size, but a variable's only through its type. */
    return span_is(key, "Size") && (span_is(item->parent->key, "Buffers") ||
                                    !nodes_equal(node_get(item->value[SIDE_OLD], "Type"),
                                                 node_get(item->value[SIDE_NEW], "Type")));
}

static bool repeats_interface(const struct dictionary *told, const struct change *change)
{
    const struct step *key = NULL;
    const struct step *item = change->path;
    for (; !step_is_part(item) && !item->label; item = item->parent)
        key = item;
    if (step_is_part(item))
        return span_is(change->path->key, "Profile") &&
               (told_of(told, span_of("ShaderModel")) || told_of(told, span_of("Stage")));
    if (key)
        return is_reported(item, key->key) && is_told(told, item, TOLD_CHANGED);
    if (change->kind == CHANGE_MOVE)
        return change->count == 1 && is_told(told, item, TOLD_CHANGED);
    /* To the interface, an item with a new name may be the old one. */
    return is_told(told, item,
                   TOLD_CHANGED | (change->value[SIDE_NEW] ? TOLD_ADDED : TOLD_REMOVED));
}

void drop_repeats(struct arena *arena, struct shader_diff *diff)
{
    /* A part that each side's module gives byte for byte can have no change of its own. */
    bool is_module_shown = false;
    for (size_t i = 0; i < diff->code.count; i++) {
        const struct code_change *const change = &diff->code.items[i];
        is_module_shown |= code_change_has_lines(change) && change->kind != CODE_WHOLE &&
                           strcmp(change->location.part, "DXIL") == 0;
    }
    for (enum side side = SIDE_OLD; side < SIDE_COUNT && is_module_shown; side++)
        from_code_recognize(arena, diff->containers[side]);
    for (size_t i = 0; i < diff->parts.count; i++) {
        const struct part_pair *const pair = &diff->parts.items[i];
        if (pair->first_change == pair->end_change || pair->path->parent->parent)
            continue;
        const struct field *const body = pair->part[SIDE_NEW]->decoded.field;
        const bool is_derived =
            pair->part[SIDE_OLD]->is_from_code && pair->part[SIDE_NEW]->is_from_code;
        if (!is_derived && body != &reflection_part.body && body != &io_signature_part.body &&
            body != &fxc_io_signature_part.body)
            continue;
        bool are_all_repeats = true;
        for (size_t k = pair->first_change; k < pair->end_change; k++) {
            struct change *const change = &diff->fields.items[k];
            change->is_explained = is_derived || repeats_interface(&diff->told, change);
            are_all_repeats &= change->is_explained;
        }
        if (are_all_repeats)
            *APPEND(arena, diff->code) =
                (struct code_change){ CODE_REPEATED, step_location(arena, pair->path),
                                      FOLLOWS_THE_CHANGES };
    }
}
