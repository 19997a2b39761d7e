/* A container to text, and to the bytes of its parts. */
#include "api/document.h"
#include "obj2yaml/obj2yaml.h"
#include "parts/program.h"
#include "text/text.h"
#include "tree/write.h"

/* With `wants_bodies`, the selected parts are decoded, and otherwise none. */
static bool decode(dxcy_context *context, const struct input *input, bool wants_bodies,
                   struct container *container)
{
    const struct part_names *const selected = &context->settings.selected_parts;
    struct file_context *const file_context = document_file_context(context);
    context_turn_to(context, input);
    if (!document_fits(context, input->bytes))
        return false;
    container_examine(file_context, input->bytes, container);
    if (!container_report_flaws(file_context, container))
        return false;
    for (size_t i = 0; i < container->parts.count && wants_bodies; i++)
        if (selected->list.count == 0 || part_names_has(selected, container->parts.items[i].name))
            container_report_part(file_context, container, i);
    return context->diagnostics.errors == 0;
}

static void report_absent(dxcy_context *context, const struct container *container,
                          struct span name)
{
    enum {
        MOST_LISTED = 16
    };
    struct buffer names = { .arena = &context->arena };
    for (size_t i = 0; i < container->parts.count && i <= MOST_LISTED; i++) {
        buffer_byte(&names, ' ');
        text_append_safely(&names,
                           i < MOST_LISTED ? container->parts.items[i].name : span_of("..."));
    }
    report_error(&context->diagnostics, NOWHERE, "there is no part %s; the container has%s",
                 text_safe(&context->arena, name),
                 names.size > 0 ? buffer_string(&names) : " none");
}

/* Leaves only the selected parts, which must all be there. */
static bool select_parts(dxcy_context *context, const struct part_names *names,
                         struct container *container)
{
    const size_t errors = context->diagnostics.errors;
    for (size_t i = 0; i < names->list.count; i++)
        if (!container_part(container, names->list.items[i]))
            report_absent(context, container, names->list.items[i]);
    size_t kept = 0;
    for (size_t i = 0; i < container->parts.count; i++)
        if (part_names_has(names, container->parts.items[i].name))
            container->parts.items[kept++] = container->parts.items[i];
    container->parts.count = kept;
    return context->diagnostics.errors == errors;
}

/* The selected parts stand alone: nothing in the text rests on what was left out. */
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
    struct node *const root = node_new(&context->arena, NODE_MAP);
    const struct node *const whole =
        document_tree(&context->arena, container, context->flags & DXCY_LAYOUT);
    node_add(&context->arena, root, "Parts", node_get(whole, "Parts"));
    return root;
}

/* Builds the result as a fresh context would, whatever the settings of this one. */
static void verify(dxcy_context *context, struct span original)
{
    dxcy_context fresh = { .flags = 0 };
    const dxcy_status status =
        dxcy_build(&fresh, "the dump", context->result.data, context->result.size, 0);
    const struct span built = buffer_span(&fresh.result);
    const bool is_same = status == DXCY_OK && span_equal(built, original);
    const size_t same = span_common_prefix(built, original);
    arena_free(&fresh.arena);
    if (status == DXCY_NO_MEMORY)
        arena_give_up(&context->arena);
    if (!is_same)
        report_error(
            &context->diagnostics, NOWHERE,
            "the dump builds other bytes from offset 0x%zx on; please report this, with the file",
            same);
}

static bool check_flags(dxcy_context *context)
{
    const bool is_partial = context->settings.selected_parts.list.count > 0;
    if ((context->flags & DXCY_LLVM) &&
        (is_partial || (context->flags & (DXCY_JSON | DXCY_LAYOUT | DXCY_SALVAGE | DXCY_VERIFY))))
        context_misuse(context, "--llvm prints obj2yaml's text, so it does not go with --json, "
                                "--layout, --part, --salvage or --verify");
    else if ((context->flags & DXCY_VERIFY) && is_partial)
        context_misuse(context,
                       "--verify needs the whole container, so it does not go with --part");
    return context->status == DXCY_OK;
}

static void dump_as_llvm(dxcy_context *context, const void *arguments)
{
    const struct input *const input = arguments;
    struct file_context *const file_context = document_file_context(context);
    if (!check_flags(context))
        return;
    context_turn_to(context, input);
    if (document_fits(context, input->bytes))
        llvm_dump(file_context, input->bytes, &context->result);
}

static void dump(dxcy_context *context, const void *arguments)
{
    const struct input *const input = arguments;
    const struct part_names *const selected = &context->settings.selected_parts;
    struct container container;
    if (!check_flags(context) || !decode(context, input, true, &container))
        return;
    if (selected->list.count > 0 && !select_parts(context, selected, &container))
        return;
    const struct node *const root =
        selected->list.count > 0
            ? selection_tree(context, &container)
            : document_tree(&context->arena, &container, context->flags & DXCY_LAYOUT);
    if (context->flags & DXCY_JSON)
        json_write(&context->result, root);
    else
        yaml_write(&context->result, root, DOCUMENT_TAG, NULL);
    if (context->flags & DXCY_VERIFY)
        verify(context, input->bytes);
}

dxcy_status dxcy_dump(dxcy_context *context, const char *name, const void *data, size_t size,
                      unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags, flags & DXCY_LLVM ? dump_as_llvm : dump, &input);
}

static void extract_bitcode(dxcy_context *context, const struct container *container)
{
    struct program program;
    const struct part *const part = &container->parts.items[0];
    if (container->parts.count > 1)
        report_error(&context->diagnostics, NOWHERE,
                     "%zu parts are selected, but bitcode comes from one; choose it with --part",
                     container->parts.count);
    else if (!program_of(&context->arena, part->data, &program))
        report_error(&context->diagnostics, NOWHERE,
                     "part %s holds no whole DXIL program; --raw writes its bytes",
                     text_safe(&context->arena, part->name));
    else
        buffer_append(&context->result, program.bitcode);
}

static void extract(dxcy_context *context, const void *input)
{
    const bool wants_bitcode = context->flags & DXCY_BITCODE;
    struct part_names names = context->settings.selected_parts;
    struct container container;
    if (names.list.count == 0 && !wants_bitcode) {
        context_misuse(context, "no part is selected; name one with --part");
        return;
    }
    if (!decode(context, input, false, &container))
        return;
    /* The container of a PDB has only the debug module. */
    struct span program = span_of("DXIL");
    if (!container_part(&container, program) && container_part(&container, span_of("ILDB")))
        program = span_of("ILDB");
    if (names.list.count == 0)
        names = (struct part_names){ { &program, 1 } };
    if (!select_parts(context, &names, &container))
        return;
    if (wants_bitcode)
        extract_bitcode(context, &container);
    for (size_t i = 0; i < container.parts.count && !wants_bitcode; i++)
        buffer_append(&context->result, container.parts.items[i].data);
}

dxcy_status dxcy_extract(dxcy_context *context, const char *name, const void *data, size_t size,
                         unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags, extract, &input);
}
