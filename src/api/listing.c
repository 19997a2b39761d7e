/* A container's code alone, as text. */
#include "container/listing.h"
#include "api/document.h"
#include "container/nested.h"
#include "derive/from_module.h"

/* The code that runs. The container of a PDB has only the debug module. */
static const char *const usual_parts[] = { "DXIL", "ILDB", "SHEX", "SHDR" };

struct listing {
    dxcy_context *context;
    /* Which container of the file this is, for a comment above the first part. Else NULL. */
    const char *heading;
    /* Whether a comment names each part, because there may be several. */
    bool names_parts;
};

static const struct part *usual_part(const struct container *container)
{
    const struct part *part = NULL;
    for (size_t i = 0; i < COUNT_OF(usual_parts) && !part; i++)
        part = container_part(container, span_of(usual_parts[i]));
    return part;
}

/* The part itself, or the code in it if it is a container, as each function of fxc's libraries is.
 */
static const struct part *code_in(struct part *part)
{
    if (part_has_code(part))
        return part;
    const struct choice *const body = &part_decode(part)->decoded;
    return body->field == &nested_container_part.body ? usual_part(body->value) : NULL;
}

static void list_part(struct listing *listing, const struct container *container, size_t index)
{
    dxcy_context *const context = listing->context;
    struct buffer *const result = &context->result;
    const char *const title = part_title(&context->arena, container, index);
    const struct part *const code = code_in(&container->parts.items[index]);
    const char *problem = "it holds no code";
    if (code) {
        if (result->size > 0)
            buffer_byte(result, '\n');
        else if (listing->heading)
            buffer_printf(result, "%s %s\n", part_comment_mark(code), listing->heading);
        if (listing->names_parts)
            buffer_printf(result, "%s %s\n", part_comment_mark(code), title);
        problem = part_listing(code, result);
        if (span_is(code->name, "DXIL") || span_is(code->name, "ILDB"))
            listing_extras_write(container, result);
    }
    if (problem)
        report_error(&context->diagnostics, NOWHERE, "%s cannot be listed: %s%s", title, problem,
                     advice(&context->diagnostics, "; {dxcy_extract} writes its bytes"));
}

/* Lists the parts with these names, and says whether there are any. */
static bool list_named(struct listing *listing, const struct container *container,
                       const struct part_names *names)
{
    size_t count = 0;
    for (size_t i = 0; i < container->parts.count; i++)
        count += part_names_has(names, container->parts.items[i].name);
    listing->names_parts = count > 1;
    for (size_t i = 0; i < container->parts.count && listing->context->diagnostics.errors == 0; i++)
        if (part_names_has(names, container->parts.items[i].name))
            list_part(listing, container, i);
    return count > 0;
}

static void list_usual(struct listing *listing, const struct container *container)
{
    struct diagnostics *const diagnostics = &listing->context->diagnostics;
    const struct part *const part = usual_part(container);
    const struct part *const reflection = container_part(container, span_of("STAT"));
    struct span functions = span_of("LIBF");
    if (part)
        list_part(listing, container, (size_t)(part - container->parts.items));
    else if (!list_named(listing, container, &(struct part_names){ { &functions, 1 } }))
        report_error(
            diagnostics, NOWHERE,
            "there is no code to list: the container has no DXIL, ILDB, SHEX or SHDR part%s",
            reflection && part_has_code(reflection)
                ? advice(diagnostics, "; {dxcy_select_part} STAT lists its declarations")
                : "");
}

static void list_container(dxcy_context *context, const struct subject *subject,
                           const void *arguments)
{
    (void)arguments;
    const struct part_names *const selected = &context->settings.selected_parts;
    struct container container;
    if (!document_examine(context, subject, &container))
        return;
    struct listing listing = { context, document_heading(context, subject) };
    if (selected->list.count == 0)
        list_usual(&listing, &container);
    else if (document_has_parts(context, selected, &container))
        list_named(&listing, &container, selected);
}

static void list(dxcy_context *context, const void *input)
{
    for_each_container(context, input, TAKES_CONTAINERS, list_container, NULL);
}

dxcy_status dxcy_listing(dxcy_context *context, const char *name, const void *data, size_t size,
                         unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags | DXCY_SCAN, list, &input);
}
