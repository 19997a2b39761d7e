/* A container to text, and to the bytes of its parts. */
#include "api/build.h"
#include "api/validation.h"
#include "base/limits.h"
#include "derive/from_code/from_code.h"
#include "obj2yaml/obj2yaml.h"
#include "text/text.h"
#include "tree/write.h"

#include <inttypes.h>

static bool is_selected(const dxcy_context *context, struct span name)
{
    const struct named_list *const selected = &context->settings.selected_parts;
    return selected->list.count == 0 || named_find(selected, name);
}

/* Leaves only the selected parts, which must all be there. */
static bool select_parts(dxcy_context *context, const struct named_list *names,
                         struct container *container)
{
    if (!document_has_parts(context, names, container))
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < container->parts.count; i++)
        if (named_find(names, container->parts.items[i].name))
            container->parts.items[kept++] = container->parts.items[i];
    container->parts.count = kept;
    return true;
}

/* So that the text builds without the other parts, HASH states its digest and gaps are dropped. */
static struct node *selection_tree(dxcy_context *context, struct container *container)
{
    for (size_t i = 0; i < container->parts.count; i++) {
        struct part *const part = &container->parts.items[i];
        struct shader_hash *const hash =
            part->body.field == &shader_hash_part.body ? part->body.value : NULL;
        if (hash && hash->digest.state == DERIVED_ABSENT)
            hash->digest.state = DERIVED_STATED;
        part->gap.size = 0;
    }
    const struct container selection = { .file_name = container->file_name,
                                         .origin = container->origin,
                                         .parts = { container->parts.items,
                                                    container->parts.count } };
    struct node *const root =
        document_tree(&context->arena, &selection, context->flags & DXCY_LAYOUT);
    size_t count = 0;
    for (size_t i = 0; i < root->entries.count; i++)
        if (!span_is(root->entries.items[i].key, "Header"))
            root->entries.items[count++] = root->entries.items[i];
    root->entries.count = count;
    return root;
}

static void free_context(void *context)
{
    arena_free(&((dxcy_context *)context)->arena);
}

/* Builds the result as a fresh context would, whatever the settings of this one. */
static void verify(dxcy_context *context, struct span original)
{
    dxcy_context *const fresh = NEW(&context->arena, dxcy_context);
    arena_defer(&context->arena, free_context, fresh);
    const dxcy_status status =
        dxcy_build(fresh, "the dump", context->result.data, context->result.size, 0);
    const struct span built = buffer_span(&fresh->result);
    size_t error = 0;
    if (status == DXCY_NO_MEMORY)
        arena_give_up(&context->arena);
    while (dxcy_diagnostic_severity(fresh, error) != DXCY_ERROR)
        error++;
    if (status != DXCY_OK)
        report_error(&context->diagnostics, NOWHERE,
                     "the dump does not build (%s); please report this, with the file",
                     dxcy_diagnostic_text(fresh, error));
    else if (!span_equal(built, original))
        report_error(
            &context->diagnostics, NOWHERE,
            "the dump builds other bytes from offset 0x%zx on; please report this, with the file",
            span_common_prefix(built, original));
    free_context(fresh);
}

/* What the calling program calls a flag or function of dxcyaml.h, or else its own name. */
static const char *option_name(dxcy_context *context, const char *setting)
{
    const char *const name =
        advice(&context->diagnostics, arena_printf(&context->arena, "{%s}", setting));
    return *name ? name : setting;
}

static bool check_flags(dxcy_context *context)
{
    const unsigned flags = context->flags;
    const bool is_partial = context->settings.selected_parts.list.count > 0;
    const struct {
        bool is_given;
        const char *setting;
    } ours[] = {
        { flags & DXCY_DISASSEMBLE, "DXCY_DISASSEMBLE" }, { flags & DXCY_JSON, "DXCY_JSON" },
        { flags & DXCY_LAYOUT, "DXCY_LAYOUT" },           { flags & DXCY_SALVAGE, "DXCY_SALVAGE" },
        { flags & DXCY_VERIFY, "DXCY_VERIFY" },           { is_partial, "dxcy_select_part" },
    };
    for (size_t i = 0; i < COUNT_OF(ours) && context->status == DXCY_OK; i++)
        if ((flags & DXCY_LLVM) && ours[i].is_given)
            context_misuse(context, "%s prints obj2yaml's text, so it does not go with %s",
                           option_name(context, "DXCY_LLVM"),
                           option_name(context, ours[i].setting));
    if (context->status == DXCY_OK && (flags & DXCY_VERIFY) && is_partial)
        context_misuse(context, "%s needs the whole container, so it does not go with %s",
                       option_name(context, "DXCY_VERIFY"),
                       option_name(context, "dxcy_select_part"));
    return context->status == DXCY_OK;
}

static struct node *make_tree(dxcy_context *context, const struct subject *subject, bool validates)
{
    const struct named_list *const selected = &context->settings.selected_parts;
    const bool shows_layout = context->flags & DXCY_LAYOUT;
    struct container *const container = NEW(&context->arena, struct container);
    if (!document_examine(context, subject, container))
        return NULL;
    struct file_context *const file_context = document_file_context(context);
    for (size_t i = 0; i < container->parts.count; i++)
        if (is_selected(context, container->parts.items[i].name))
            container_report_part(file_context, container, i);
    if (context->diagnostics.errors > 0)
        return NULL;
    if (context->flags & DXCY_DISASSEMBLE) {
        if (is_selected(context, span_of("DXIL")) && !shows_layout)
            from_code_recognize(&context->arena, container);
        container->validates =
            validates && selected->list.count == 0 &&
            validation_would_pass(&context->arena,
                                  &(struct loaded){ subject->input.bytes, *container });
        from_code_abbreviate(container);
    }
    /* YAML says this in a comment. */
    if ((context->flags & DXCY_JSON) && (context->flags & DXCY_NAME_INPUT))
        container->file_name = span_of(subject->input.name);
    if ((context->flags & DXCY_JSON) && subject->origin)
        container->origin = span_of(subject->origin);
    if (selected->list.count == 0)
        return document_tree(&context->arena, container, shows_layout);
    return select_parts(context, selected, container) ? selection_tree(context, container) : NULL;
}

struct node *dump_tree(dxcy_context *context, const struct subject *subject)
{
    return make_tree(context, subject, false);
}

static void dump_container(dxcy_context *context, const struct subject *subject,
                           const void *arguments)
{
    (void)arguments;
    struct buffer *const result = &context->result;
    const struct node *const root =
        context->flags & DXCY_LLVM ? NULL : make_tree(context, subject, true);
    if (context->flags & DXCY_LLVM)
        llvm_dump(document_file_context(context), subject->input.bytes, result);
    else if (root && (context->flags & DXCY_JSON))
        json_write(result, root);
    else if (root)
        yaml_write(result, root, DOCUMENT_TAG, NULL);
    if (context->diagnostics.errors > 0)
        return;
    /* After the line with `---`, so that it stays with its document when a stream is split there.
     */
    const char *const heading = document_heading(context, subject);
    if (heading && !(context->flags & DXCY_JSON))
        buffer_insert(result, span_find(buffer_span(result), 0, '\n') + 1,
                      span_of(arena_printf(&context->arena, "# %s\n", heading)));
    if (context->flags & DXCY_VERIFY)
        verify(context, subject->input.bytes);
    else if (context->result.size > LIMIT_TEXT_BYTES)
        report_warning(&context->diagnostics, NOWHERE,
                       "the dump has %zu bytes, so it does not build: the limit for a document is "
                       "%" PRIu64 " GiB",
                       context->result.size, LIMIT_TEXT_BYTES / GIB);
}

static void dump(dxcy_context *context, const void *input)
{
    if (check_flags(context))
        for_each_container(context, input, TAKES_CONTAINERS, dump_container, NULL);
}

dxcy_status dxcy_dump(dxcy_context *context, const char *name, const void *data, size_t size,
                      unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags, dump, &input);
}

static void extract_from(dxcy_context *context, const struct subject *subject,
                         const void *arguments)
{
    (void)arguments;
    struct named_list names = context->settings.selected_parts;
    struct container container;
    if (!document_examine(context, subject, &container))
        return;
    /* The container of a PDB has only the debug module. */
    struct named_bytes usual = { "DXIL" };
    if (!container_part(&container, span_of("DXIL")) && container_part(&container, span_of("ILDB")))
        usual.name = "ILDB";
    if (names.list.count == 0)
        names = (struct named_list){ { &usual, 1 } };
    if (!select_parts(context, &names, &container))
        return;
    struct diagnostics *const diagnostics = &context->diagnostics;
    struct program program;
    if (!(context->flags & DXCY_BITCODE))
        for (size_t i = 0; i < container.parts.count; i++)
            buffer_append(&context->result, container.parts.items[i].data);
    else if (container.parts.count > 1)
        report_error(diagnostics, NOWHERE, "%zu parts are selected, but bitcode comes from one%s",
                     container.parts.count,
                     advice(diagnostics, "; choose it with {dxcy_select_part}"));
    else if (program_of(&context->arena, container.parts.items[0].data, &program))
        buffer_append(&context->result, program.bitcode);
    else
        report_error(diagnostics, NOWHERE, "part %s holds no whole DXIL program%s",
                     text_safe(&context->arena, container.parts.items[0].name),
                     advice(diagnostics, "; {dxcy_extract} writes its bytes"));
}

static void extract(dxcy_context *context, const void *input)
{
    if (context->settings.selected_parts.list.count == 0 && !(context->flags & DXCY_BITCODE))
        context_misuse(context, "no part is selected%s",
                       advice(&context->diagnostics, "; name one with {dxcy_select_part}"));
    else
        for_each_container(context, input, TAKES_ONE_CONTAINER, extract_from, NULL);
}

dxcy_status dxcy_extract(dxcy_context *context, const char *name, const void *data, size_t size,
                         unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags, extract, &input);
}
