/* A container's code alone, as text. */
#include "container/listing.h"
#include "api/document.h"

/* The code that runs. The container of a PDB has only the debug module. */
static const char *const usual_parts[] = { "DXIL", "ILDB", "SHEX", "SHDR" };

static void list_part(dxcy_context *context, const struct container *container, size_t index,
                      const char *heading)
{
    const struct part *const part = &container->parts.items[index];
    const char *const title = part_title(&context->arena, container, index);
    if (!part_has_code(part)) {
        report_error(&context->diagnostics, NOWHERE, "%s holds no code%s", title,
                     advice(&context->diagnostics, "; {dxcy_extract} writes its bytes"));
        return;
    }
    if (heading)
        buffer_printf(&context->result, "%s %s\n", part_comment_mark(part), heading);
    const char *const problem = part_listing(part, &context->result);
    if (problem)
        report_error(&context->diagnostics, NOWHERE, "%s cannot be listed: %s%s", title, problem,
                     advice(&context->diagnostics, "; {dxcy_extract} writes its bytes"));
}

static void list_usual_part(dxcy_context *context, const struct container *container,
                            const char *heading)
{
    for (size_t i = 0; i < COUNT_OF(usual_parts); i++) {
        const struct part *const part = container_part(container, span_of(usual_parts[i]));
        if (part) {
            list_part(context, container, (size_t)(part - container->parts.items), heading);
            return;
        }
    }
    report_error(&context->diagnostics, NOWHERE,
                 "there is no code to list: the container has no part DXIL, ILDB, SHEX or SHDR");
}

static void list_selected_parts(dxcy_context *context, const struct container *container,
                                const char *heading)
{
    const struct part_names *const selected = &context->settings.selected_parts;
    for (size_t i = 0; i < container->parts.count; i++)
        if (part_names_has(selected, container->parts.items[i].name))
            list_part(context, container, i, heading);
}

static void list_container(dxcy_context *context, const struct subject *subject,
                           const void *arguments)
{
    (void)arguments;
    struct container container;
    if (!document_examine(context, subject, &container))
        return;
    const char *const heading = document_heading(context, subject);
    if (context->settings.selected_parts.list.count == 0)
        list_usual_part(context, &container, heading);
    else
        list_selected_parts(context, &container, heading);
}

static void list(dxcy_context *context, const void *input)
{
    document_each(context, input, TAKES_CONTAINERS, list_container, NULL);
}

dxcy_status dxcy_listing(dxcy_context *context, const char *name, const void *data, size_t size,
                         unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags, list, &input);
}
