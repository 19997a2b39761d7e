/* What changed between two containers: the interface, the code, and the fields of each part. */
#include "diff/steps.h"

struct container *diff_examine(const struct diff_options *options, struct span bytes)
{
    struct file_context *const decoding = NEW(diff_arena(options), struct file_context);
    struct container *const container = NEW(diff_arena(options), struct container);
    *decoding = options->decoding;
    container_examine(decoding, bytes, container);
    return container;
}

/* Warns of the container's flaws, and of the problems of those parts that differ. */
static void report_damage(struct file_context decoding, const struct shader_diff *diff,
                          enum side side, const char *origin)
{
    struct diagnostics *const diagnostics = decoding.diagnostics;
    struct container *const container = diff->containers[side];
    const size_t earlier = diagnostics->list.count;
    container_report_flaws(&decoding, container);
    for (size_t i = 0; i < diff->parts.count; i++) {
        const struct part_pair *const pair = &diff->parts.items[i];
        const bool is_nested = pair->path->parent->parent != NULL;
        if (!is_nested && pair->part[SIDE_OLD] && pair->part[SIDE_NEW])
            container_report_part(&decoding, container,
                                  (size_t)(pair->part[side] - container->parts.items));
    }
    for (size_t i = earlier; origin && i < diagnostics->list.count; i++) {
        struct diagnostic *const warning = &diagnostics->list.items[i];
        warning->message = arena_printf(diagnostics->arena, "%s: %s", origin, warning->message);
    }
}

/*
 * Keeps the parts that only `ignores_debug` leaves out, because DXC has the names and offsets of
 * buffer members in STAT alone.
 */
static const struct container *without_ignored_parts(const struct diff_options *options,
                                                     const struct container *container)
{
    if (!container || options->ignored_parts.list.count == 0)
        return container;
    struct container *const rest = NEW(diff_arena(options), struct container);
    *rest = *container;
    ALLOCATE(diff_arena(options), rest->parts, 0);
    for (size_t i = 0; i < container->parts.count; i++)
        if (!part_is_ignored_by_name(options, container->parts.items[i].name))
            *APPEND(diff_arena(options), rest->parts) = container->parts.items[i];
    return rest;
}

/* Says in the application's terms, and as lines of code, what the changed fields mean. */
static void explain(const struct diff_options *options, struct shader_diff *diff)
{
    struct arena *const arena = diff_arena(options);
    const struct container *const old = without_ignored_parts(options, diff->containers[SIDE_OLD]);
    const struct container *const new = without_ignored_parts(options, diff->containers[SIDE_NEW]);
    const bool drops_repeats = old && new && (!options->is_json || options->is_summary);
    diff->interface = diff_interfaces(arena, old, new);
    if (old && new)
        diff_volatility(arena, old, new, &diff->interface);
    diff->told.arena = arena;
    if (drops_repeats)
        note_told_names(diff);
    if (diff->fields.count > 0)
        diff_code(options, diff);
    if (drops_repeats)
        drop_repeats(arena, diff);
}

void diff_shaders(const struct diff_options *options, const struct diff_input inputs[SIDE_COUNT],
                  const struct found_container *const found[SIDE_COUNT], struct shader_diff *diff)
{
    struct tree_comparison wholes = { diff_arena(options), &diff->fields };
    const struct node *bytes[SIDE_COUNT] = { NULL };
    const bool is_lone = !found[SIDE_OLD] || !found[SIDE_NEW];
    /* A summary only counts a shader that was added or removed. */
    bool looks_inside = !is_lone || !options->is_summary;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        if (!found[side])
            continue;
        diff->containers[side] = diff_examine(options, found[side]->bytes);
        diff->lone_hash = is_lone ? mix_bytes(0, found[side]->bytes) : 0;
        bytes[side] = node_bytes(wholes.arena, found[side]->bytes);
        looks_inside &= !diff->containers[side]->is_raw;
    }
    /* The parts' lines would not say that one of a file's containers came or went. */
    if (!looks_inside || (is_lone && diff->name))
        compare_values(&wholes, NULL, bytes[SIDE_OLD], bytes[SIDE_NEW]);
    if (looks_inside)
        diff_fields(options, diff);
    if (diff->fields.count == 0 && (is_lone || !diff_ignores_parts(options)))
        compare_values(&wholes, NULL, bytes[SIDE_OLD], bytes[SIDE_NEW]);
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        options->decoding.diagnostics->file = inputs[side].name;
        if (found[side])
            report_damage(options->decoding, diff, side, found[side]->origin);
    }
    if (looks_inside &&
        (diff->fields.count > 0 ? !diff_is_only_verdict(options) : options->ignores_debug))
        explain(options, diff);
}
