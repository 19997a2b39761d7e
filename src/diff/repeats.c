/*
 * Finds the changed fields that only say again what a report has already said. A field that might
 * say more is kept.
 */
#include "diff/steps.h"

#include "compare/fingerprint.h"
#include "derive/from_code/fill.h"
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

struct dictionary told_names(struct arena *arena, struct interface_changes changes)
{
    struct dictionary told = { .arena = arena };
    for (size_t i = 0; i < changes.count; i++) {
        const struct interface_change *const change = &changes.items[i];
        for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
            const struct span name =
                change->name[side].size > 0 ? change->name[side] : span_of(change->path);
            if (change->value[side])
                *dictionary_intern(&told, in_lower_case(arena, name), 0) |=
                    change->value[other_side(side)] ? TOLD_CHANGED : 1U << side;
        }
    }
    return told;
}

/* The name of a binding, buffer, member or signature element. Empty for any other step. */
static struct span name_at(const struct step *step, enum side side)
{
    const struct node *const name = step->label ? node_get(step->value[side], "Name") : NULL;
    return name && name->kind == NODE_TEXT ? name->text : (struct span){ NULL, 0 };
}

static bool is_told(const struct dictionary *told, const struct step *item, unsigned how)
{
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const struct span name = name_at(item, side);
        /* RDEF makes a structured buffer's element the only variable of a buffer of that name. */
        if (span_is(name, "$Element"))
            return is_told(told, item->parent->parent, how);
        if (told_of(told, name) & how)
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

/* A part that each side's module gives byte for byte can have no change of its own. */
static void recognize_derived_parts(struct arena *arena, const struct field_diff *fields,
                                    const struct code_changes *code)
{
    bool is_module_shown = false;
    for (size_t i = 0; i < code->count; i++)
        is_module_shown |= code->items[i].kind != CODE_WHOLE &&
                           code_change_has_lines(&code->items[i]) &&
                           strcmp(code->items[i].location.part, "DXIL") == 0;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT && is_module_shown; side++)
        from_code_recognize(arena, fields->containers[side]);
}

void drop_repeats(struct arena *arena, const struct dictionary *told, struct field_diff *fields,
                  struct code_changes *code)
{
    recognize_derived_parts(arena, fields, code);
    for (size_t i = 0; i < fields->parts.count; i++) {
        const struct part_pair *const pair = &fields->parts.items[i];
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
            struct change *const change = &fields->changes.items[k];
            change->is_explained = is_derived || repeats_interface(told, change);
            are_all_repeats &= change->is_explained;
        }
        if (are_all_repeats)
            *APPEND(arena, *code) =
                (struct code_change){ CODE_REPEATED, step_location(arena, pair->path),
                                      FOLLOWS_THE_CHANGES };
    }
}
