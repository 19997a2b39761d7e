#include "api/document.h"

#include "base/limits.h"
#include "text/text.h"
#include "wrappers/input.h"

#include <inttypes.h>

struct file_context *document_file_context(dxcy_context *context)
{
    struct file_context *const file_context = NEW(&context->arena, struct file_context);
    *file_context = (struct file_context){
        .diagnostics = &context->diagnostics,
        .salvage = context->flags & DXCY_SALVAGE,
        .disassembles = context->flags & DXCY_DISASSEMBLE,
        .inflate_left = LIMIT_INFLATED_BYTES,
        .room = LIMIT_CONTAINER_BYTES,
    };
    return file_context;
}

bool document_examine(dxcy_context *context, const struct subject *subject,
                      struct container *container)
{
    struct file_context *const file_context = document_file_context(context);
    const struct span bytes = subject->input.bytes;
    container_examine(file_context, bytes, container);
    if (!container_has_header(bytes)) {
        /* The container's layer knows only that there is no header. */
        const struct input_file file = input_examine(&context->arena, bytes, false);
        container->flaws.items[0].message = describe_lack_of_header(&context->diagnostics, &file);
    }
    return container_report_flaws(file_context, container);
}

bool document_has_parts(dxcy_context *context, const struct named_list *names,
                        const struct container *container)
{
    const size_t errors = context->diagnostics.errors;
    struct enumeration present = { .text.arena = &context->arena };
    for (size_t i = 0; i < container->parts.count; i++)
        enumeration_add(&present, container->parts.items[i].name);
    for (size_t i = 0; i < names->list.count; i++)
        if (!container_part(container, span_of(names->list.items[i].name)))
            report_error(&context->diagnostics, NOWHERE,
                         "there is no part %s; the container has %s",
                         text_safe(&context->arena, span_of(names->list.items[i].name)),
                         present.count > 0 ? buffer_string(&present.text) : "none");
    return context->diagnostics.errors == errors;
}

bool document_fits(dxcy_context *context, struct span bytes)
{
    if (bytes.size > LIMIT_CONTAINER_BYTES)
        report_error(&context->diagnostics, NOWHERE,
                     "the input is larger than the limit of %" PRIu64 " GiB for a container",
                     LIMIT_CONTAINER_BYTES / GIB);
    return bytes.size <= LIMIT_CONTAINER_BYTES;
}

void document_salvage(dxcy_context *context, struct span bytes, struct container *container)
{
    container_examine(document_file_context(context), bytes, container);
}

struct node *document_tree(struct arena *arena, const struct container *container,
                           bool shows_derived)
{
    container_decode_parts(container);
    struct mapper mapper = { .arena = arena, .shows_derived = shows_derived };
    return record_write(&mapper, &container_record, container);
}
