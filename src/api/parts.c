/* A container's parts as items. */
#include "api/document.h"

static void list_parts(dxcy_context *context, const void *arguments)
{
    const struct input *const input = arguments;
    struct file_context *const file_context = document_file_context(context);
    struct container container;
    context_turn_to(context, input);
    if (!document_fits(context, input->bytes))
        return;
    container_examine(file_context, input->bytes, &container);
    if (!container_report_flaws(file_context, &container))
        return;
    for (size_t i = 0; i < container.parts.count; i++) {
        const struct part *const part = &container.parts.items[i];
        char *const name = NEW_ARRAY(&context->arena, char, NAME_SIZE + 1);
        if (part->name.size > 0)
            memcpy(name, part->name.data, NAME_SIZE);
        /* A copy, because the input may be the last result, which this call frees. */
        const struct item item = { name, arena_copy(&context->arena, part->data), part->offset };
        *APPEND(&context->arena, context->items) = item;
    }
}

dxcy_status dxcy_list_parts(dxcy_context *context, const char *name, const void *data, size_t size,
                            unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags, list_parts, &input);
}
