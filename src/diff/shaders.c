/* What changed between two containers: the interface, the code, and the fields of each part. */
#include "diff/steps.h"

#include "compare/fingerprint.h"

struct shader {
    struct file_context decoding;
    struct container container;
};

/* A damaged container is compared as far as it goes. */
static struct shader *examine(const struct diff_options *options, struct span bytes)
{
    struct shader *const shader = NEW(diff_arena(options), struct shader);
    shader->decoding = options->decoding;
    shader->decoding.salvage = true;
    container_examine(&shader->decoding, bytes, &shader->container);
    return shader;
}

uint64_t shader_instructions(const struct diff_options *options, struct span bytes)
{
    return count_instructions(diff_arena(options), &examine(options, bytes)->container);
}

/* Warns of the container's flaws, and of the problems of those parts that differ. */
static void report_damage(const struct shader_input *input, struct shader *shader,
                          const struct field_diff *fields, enum side side)
{
    struct diagnostics *const diagnostics = shader->decoding.diagnostics;
    const size_t earlier = diagnostics->list.count;
    diagnostics->file = input->file_name;
    container_report_flaws(&shader->decoding, &shader->container);
    for (size_t i = 0; i < fields->parts.count; i++) {
        const struct part_pair *const pair = &fields->parts.items[i];
        const bool is_nested = pair->path->parent->parent != NULL;
        if (!is_nested && pair->part[SIDE_OLD] && pair->part[SIDE_NEW])
            container_report_part(&shader->decoding, &shader->container,
                                  (size_t)(pair->part[side] - shader->container.parts.items));
    }
    for (size_t i = earlier; input->found->origin && i < diagnostics->list.count; i++) {
        struct diagnostic *const warning = &diagnostics->list.items[i];
        warning->message =
            arena_printf(diagnostics->arena, "%s: %s", input->found->origin, warning->message);
    }
}

/*
 * Keeps the parts that only `ignores_debug` leaves out, because DXC has the names and offsets of
 * buffer members in STAT alone.
 */
static const struct container *without_ignored_parts(const struct diff_options *options,
                                                     const struct container *container)
{
    if (!container || options->ignored_parts.count == 0)
        return container;
    struct container *const rest = NEW(diff_arena(options), struct container);
    *rest = *container;
    ALLOCATE(diff_arena(options), rest->parts, 0);
    for (size_t i = 0; i < container->parts.count; i++)
        if (!part_is_ignored_by_name(options, container->parts.items[i].name))
            *APPEND(diff_arena(options), rest->parts) = container->parts.items[i];
    return rest;
}

static struct interface_changes compare_interfaces(const struct diff_options *options,
                                                   const struct field_diff *fields)
{
    const struct container *const old =
        without_ignored_parts(options, fields->containers[SIDE_OLD]);
    const struct container *const new =
        without_ignored_parts(options, fields->containers[SIDE_NEW]);
    struct interface_changes changes = diff_interfaces(diff_arena(options), old, new);
    if (old && new)
        diff_volatility(diff_arena(options), old, new, &changes);
    return changes;
}

struct changes diff_wholes(struct arena *arena, const struct node *old, const struct node *new)
{
    struct changes changes = { 0 };
    compare_values(&(struct tree_comparison){ arena, &changes }, NULL, old, new);
    return changes;
}

struct shader_diff diff_shaders(const struct diff_options *options,
                                const struct shader_input inputs[SIDE_COUNT])
{
    struct arena *const arena = diff_arena(options);
    struct shader *shaders[SIDE_COUNT] = { NULL };
    struct field_diff fields = { { NULL } };
    const struct node *bytes[SIDE_COUNT] = { NULL };
    bool has_parts = true;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        if (!inputs[side].found)
            continue;
        shaders[side] = examine(options, inputs[side].found->bytes);
        fields.containers[side] = &shaders[side]->container;
        bytes[side] = node_bytes(arena, inputs[side].found->bytes);
        has_parts &= !fields.containers[side]->is_raw;
    }
    if (has_parts)
        diff_fields(options, &fields);
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        if (shaders[side])
            report_damage(&inputs[side], shaders[side], &fields, side);

    struct shader_diff diff = { .is_lone = !shaders[SIDE_OLD] || !shaders[SIDE_NEW],
                                .fields = fields.changes };
    if (diff.is_lone)
        diff.lone_hash = fingerprint(bytes[SIDE_OLD] ? bytes[SIDE_OLD] : bytes[SIDE_NEW]);
    if (diff.fields.count == 0) {
        if (!has_parts || diff.is_lone || !diff_ignores_parts(options))
            diff.fields = diff_wholes(arena, bytes[SIDE_OLD], bytes[SIDE_NEW]);
        else if (options->ignores_debug)
            diff.interface = compare_interfaces(options, &fields);
        return diff;
    }
    /* A summary only counts a shader that was added or removed. */
    if (options->is_brief || (options->measures && diff.is_lone))
        return diff;
    diff.interface = compare_interfaces(options, &fields);
    const struct dictionary told = told_names(
        arena, options->drops_repeats ? diff.interface : (struct interface_changes){ 0 });
    diff.code = diff_code(options, &told, &fields);
    if (options->drops_repeats && !diff.is_lone)
        drop_repeats(arena, &told, &fields, &diff.code);
    return diff;
}
