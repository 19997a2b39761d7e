#include "diff/shaders.h"

#include "diff/code/code.h"
#include "diff/interface.h"
#include "diff/volatility.h"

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
        if (!is_nested)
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
 * Keeps the parts that only `ignores_debug` leaves out, because STAT has the names of DXC's
 * bindings. That adds no difference: interfaces are compared only once another part differs.
 */
static struct container without_ignored_parts(const struct diff_options *options,
                                              const struct container *container)
{
    struct container rest = *container;
    if (options->ignored_parts.count == 0)
        return rest;
    ALLOCATE(diff_arena(options), rest.parts, 0);
    for (size_t i = 0; i < container->parts.count; i++)
        if (!part_is_ignored_by_name(options, container->parts.items[i].name))
            *APPEND(diff_arena(options), rest.parts) = container->parts.items[i];
    return rest;
}

static struct interface_changes compare_interfaces(const struct diff_options *options,
                                                   const struct container *old_container,
                                                   const struct container *new_container)
{
    const struct container old = without_ignored_parts(options, old_container);
    const struct container new = without_ignored_parts(options, new_container);
    struct interface_changes changes = diff_interfaces(diff_arena(options), &old, &new);
    diff_volatility(diff_arena(options), &old, &new, &changes);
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
    const struct container *containers[SIDE_COUNT] = { NULL };
    const struct node *bytes[SIDE_COUNT] = { NULL };
    bool has_parts = true;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        if (!inputs[side].found)
            continue;
        shaders[side] = examine(options, inputs[side].found->bytes);
        containers[side] = &shaders[side]->container;
        bytes[side] = node_bytes(arena, inputs[side].found->bytes);
        has_parts &= !containers[side]->is_raw;
    }
    struct field_diff fields = { 0 };
    if (has_parts)
        fields = diff_fields(options, containers[SIDE_OLD], containers[SIDE_NEW]);
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        if (shaders[side])
            report_damage(&inputs[side], shaders[side], &fields, side);

    struct shader_diff diff = { .fields = fields.changes };
    const bool has_both = has_parts && shaders[SIDE_OLD] && shaders[SIDE_NEW];
    if (diff.fields.count == 0 && !(has_both && diff_ignores_parts(options))) {
        diff.fields = diff_wholes(arena, bytes[SIDE_OLD], bytes[SIDE_NEW]);
    } else if (diff.fields.count > 0 && has_both && !options->is_brief) {
        diff.interface = compare_interfaces(options, containers[SIDE_OLD], containers[SIDE_NEW]);
        diff.code = diff_code(options, &fields);
    }
    return diff;
}
