/* A container with parts stripped, removed and added, and signed again. */
#include "container/edit.h"

#include "api/document.h"
#include "container/traits.h"
#include "text/text.h"

static unsigned traits_to_strip(unsigned flags)
{
    return (flags & DXCY_STRIP_DEBUG ? TRAIT_DEBUG : 0U) |
           (flags & DXCY_STRIP_REFLECTION ? TRAIT_REFLECTION : 0U) |
           (flags & DXCY_STRIP_PRIVATE ? TRAIT_PRIVATE : 0U) |
           (flags & DXCY_STRIP_ROOT_SIGNATURE ? TRAIT_ROOT_SIGNATURE : 0U);
}

static bool is_added(const struct settings *settings, struct span name)
{
    for (size_t i = 0; i < settings->added_parts.count; i++)
        if (span_equal(settings->added_parts.items[i].name, name))
            return true;
    return false;
}

static void remove_parts(dxcy_context *context, struct container_edit *edit)
{
    const struct part_names *const names = &context->settings.removed_parts;
    for (size_t i = 0; i < names->list.count; i++) {
        const struct span name = names->list.items[i];
        edit_remove(edit, name);
        /* Removing a part and adding it again moves it to the end, whether or not it was there. */
        if (!container_part(edit->original, name) && !is_added(&context->settings, name))
            report_warning(&context->diagnostics, NOWHERE, "there is no part %s to remove",
                           text_safe(&context->arena, name));
    }
}

static void add_parts(dxcy_context *context, struct container_edit *edit)
{
    for (size_t i = 0; i < context->settings.added_parts.count; i++) {
        const struct added_part part = context->settings.added_parts.items[i];
        const size_t further = edit_put(edit, part.name, part.data, edit->parts.count);
        if (further > 0)
            report_warning(
                &context->diagnostics, NOWHERE,
                "%zu parts are named %s; the first is replaced, and the rest are removed",
                further + 1, text_safe(&context->arena, part.name));
    }
}

/* Any bytes may be added, since tests need broken parts too. But most such parts are mistakes. */
static void check_added_parts(dxcy_context *context)
{
    struct container result;
    document_salvage(context, buffer_span(&context->result), &result);
    for (size_t i = 0; i < result.parts.count; i++) {
        struct part *const part = &result.parts.items[i];
        if (!is_added(&context->settings, part->name) || !part_decode(part)->problem ||
            part->decoded.field)
            continue;
        report_warning(&context->diagnostics, NOWHERE, "the added %s cannot be read: %s",
                       part_title(&context->arena, &result, i),
                       span_starts_with(part->data, CONTAINER_MAGIC)
                           ? "it is a whole container, and not the bytes of one part"
                           : part->problem);
    }
}

static void edit_container(dxcy_context *context, const struct subject *subject,
                           const void *arguments)
{
    (void)arguments;
    struct container original;
    document_salvage(context, subject->input.bytes, &original);
    if (original.is_raw && !document_examine(context, subject, &original))
        return;
    struct container_edit edit = edit_start(&context->arena, subject->input.bytes, &original);
    edit_strip(&edit, traits_to_strip(context->flags));
    remove_parts(context, &edit);
    add_parts(context, &edit);
    if (edit_finish(document_file_context(context), &edit, &context->result) &&
        context->settings.added_parts.count > 0)
        check_added_parts(context);
}

static void edit(dxcy_context *context, const void *input)
{
    for_each_container(context, input, TAKES_ONE_CONTAINER, edit_container, NULL);
}

dxcy_status dxcy_edit(dxcy_context *context, const char *name, const void *data, size_t size,
                      unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags & ~(unsigned)(DXCY_SALVAGE | DXCY_DISASSEMBLE), edit, &input);
}
