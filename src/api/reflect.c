#include "api/document.h"
#include "reflect/readers.h"
#include "tree/write.h"

/*
 * A part that the view needed but could not read leaves a gap, and the user should know why.
 * `holder` names the part around a container that is one function of an fxc library.
 */
static void warn_of_damage(struct diagnostics *diagnostics, const struct container *container,
                           const struct shader_view *view, const char *holder)
{
    struct arena *const arena = diagnostics->arena;
    for (size_t i = 0; i < container->parts.count; i++) {
        const struct part *const part = &container->parts.items[i];
        const char *problem = part->decoded.field ? NULL : part->problem;
        if (part == view->problem_part)
            problem = view->problem;
        if (problem)
            report_warning(diagnostics, NOWHERE,
                           "%s%s cannot be read, so the report may be incomplete: %s", holder,
                           part_title(arena, container, i), problem);
        else if (part->decoded.field == &nested_container_part.body)
            warn_of_damage(diagnostics, part->decoded.value, view,
                           arena_printf(arena, "in %s, ", part_title(arena, container, i)));
    }
}

static void reflect_one(dxcy_context *context, const struct subject *subject, const void *arguments)
{
    (void)arguments;
    struct arena *const arena = &context->arena;
    struct container container;
    struct shader_view view;
    if (!document_examine(context, subject, &container))
        return;
    const bool has_shader = shader_view_of(arena, &container, &view);
    warn_of_damage(&context->diagnostics, &container, &view, "");
    if (!has_shader) {
        report_error(&context->diagnostics, NOWHERE, "the container holds no shader to describe");
        return;
    }
    if (view.is_cut_short) {
        report_error(
            &context->diagnostics, NOWHERE,
            "the report would be too large: the shader's structures nest more than %d deep, "
            "or its types and names repeat too often",
            LIMIT_MEMBER_DEPTH);
        return;
    }
    if (view_is_stale(arena, &container, &view))
        report_warning(&context->diagnostics, NOWHERE,
                       "the report follows the container's reflection data, but the code has other "
                       "bindings, strides or limits; dxclint compares the two");
    struct node *const root = node_new(arena, NODE_MAP);
    node_add(arena, root, "File", string_or_null(arena, subject->input.name));
    node_add(arena, root, "Origin", string_or_null(arena, subject->origin));
    view_describe(arena, &view, root);
    if (context->flags & DXCY_JSON)
        json_write(&context->result, root);
    else
        yaml_write(&context->result, root, "", NULL);
}

static void reflect(dxcy_context *context, const void *input)
{
    for_each_container(context, input, TAKES_CONTAINERS, reflect_one, NULL);
}

dxcy_status dxcy_reflect(dxcy_context *context, const char *name, const void *data, size_t size,
                         unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags | DXCY_SCAN, reflect, &input);
}
