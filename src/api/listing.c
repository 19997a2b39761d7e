/* A container's code alone, as text. */
#include "api/document.h"
#include "derive/from_module.h"

/* The code that runs. The container of a PDB has only the debug module. */
static const char *const usual_parts[] = { "DXIL", "ILDB", "SHEX", "SHDR" };

static const struct part *usual_part(const struct container *container)
{
    const struct part *part = NULL;
    for (size_t i = 0; i < COUNT_OF(usual_parts) && !part; i++)
        part = container_part(container, span_of(usual_parts[i]));
    return part;
}

/* The part itself, or the code in it if it is a container, as an fxc library's function is. */
static const struct part *code_in(struct part *part)
{
    if (part_has_code(part))
        return part;
    const struct choice *const body = &part_decode(part)->decoded;
    return body->field == &nested_container_part.body ? usual_part(body->value) : NULL;
}

/* The `heading` says which container of the file this is. `is_named` adds a comment with the part.
 */
static void list_part(dxcy_context *context, const char *heading, const struct container *container,
                      size_t index, bool is_named)
{
    struct buffer *const result = &context->result;
    const char *const title = part_title(&context->arena, container, index);
    const struct part *const code = code_in(&container->parts.items[index]);
    const char *problem = "it holds no code";
    if (code) {
        if (result->size > 0)
            buffer_byte(result, '\n');
        else if (heading)
            buffer_printf(result, "%s %s\n", part_comment_mark(code), heading);
        if (is_named)
            buffer_printf(result, "%s %s\n", part_comment_mark(code), title);
        problem = part_listing(code, result);
        if (span_is(code->name, "DXIL") || span_is(code->name, "ILDB"))
            listing_extras_write(container, result);
    }
    if (problem)
        report_error(&context->diagnostics, NOWHERE, "%s cannot be listed: %s%s", title, problem,
                     advice(&context->diagnostics, "; {dxcy_extract} writes its bytes"));
}

static void list_container(dxcy_context *context, const struct subject *subject,
                           const void *arguments)
{
    (void)arguments;
    struct named_list names = context->settings.selected_parts;
    struct container container;
    if (!document_examine(context, subject, &container) ||
        !document_has_parts(context, &names, &container))
        return;
    const char *const heading = document_heading(context, subject);
    const struct part *const usual = names.list.count == 0 ? usual_part(&container) : NULL;
    if (usual) {
        list_part(context, heading, &container, (size_t)(usual - container.parts.items), false);
        return;
    }
    struct named_bytes functions = { "LIBF" };
    if (names.list.count == 0)
        names = (struct named_list){ { &functions, 1 } };
    size_t count = 0;
    for (size_t i = 0; i < container.parts.count; i++)
        count += named_find(&names, container.parts.items[i].name) != NULL;
    for (size_t i = 0; i < container.parts.count && context->diagnostics.errors == 0; i++)
        if (named_find(&names, container.parts.items[i].name))
            list_part(context, heading, &container, i, count > 1);
    const struct part *const reflection = container_part(&container, span_of("STAT"));
    if (count == 0)
        report_error(
            &context->diagnostics, NOWHERE,
            "there is no code to list: the container has no DXIL, ILDB, SHEX or SHDR part%s",
            reflection && part_has_code(reflection)
                ? advice(&context->diagnostics, "; {dxcy_select_part} STAT lists its declarations")
                : "");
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
