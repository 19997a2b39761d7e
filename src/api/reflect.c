#include "api/document.h"
#include "reflect/view.h"
#include "tree/write.h"

static void reflect(dxcy_context *context, const void *arguments)
{
    const struct input *const input = arguments;
    struct file_context *const file_context = document_file_context(context);
    struct arena *const arena = &context->arena;
    struct container container;
    struct shader_view view;
    context_turn_to(context, input);
    if (!document_fits(context, input->bytes))
        return;
    container_examine(file_context, input->bytes, &container);
    if (!container_report_flaws(file_context, &container))
        return;
    if (!shader_view_of(arena, &container, &view)) {
        report_error(&context->diagnostics, NOWHERE, "the container holds no shader to describe");
        return;
    }
    struct node *const root = node_new(arena, NODE_MAP);
    node_add(arena, root, "File", string_or_null(arena, input->name));
    view_describe(arena, &view, root);
    if (context->flags & DXCY_JSON)
        json_write(&context->result, root);
    else
        yaml_write(&context->result, root, "", NULL);
}

dxcy_status dxcy_reflect(dxcy_context *context, const char *name, const void *data, size_t size,
                         unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags, reflect, &input);
}
