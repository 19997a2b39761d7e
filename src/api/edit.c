/* A container with parts stripped, removed and added and with resources moved, or only signed. */
#include "container/edit.h"

#include "api/validation.h"
#include "container/traits.h"
#include "derive/strip.h"
#include "lint/moves.h"
#include "text/text.h"
#include "wrappers/wrappers.h"

static unsigned traits_to_strip(unsigned flags)
{
    return (flags & DXCY_STRIP_DEBUG ? TRAIT_DEBUG : 0U) |
           (flags & DXCY_STRIP_REFLECTION ? TRAIT_REFLECTION : 0U) |
           (flags & DXCY_STRIP_PRIVATE ? TRAIT_PRIVATE : 0U) |
           (flags & DXCY_STRIP_ROOT_SIGNATURE ? TRAIT_ROOT_SIGNATURE : 0U);
}

static void remove_parts(dxcy_context *context, struct container_edit *edit)
{
    const struct named_list *const names = &context->settings.removed_parts;
    for (size_t i = 0; i < names->list.count; i++) {
        const struct span name = span_of(names->list.items[i].name);
        edit_remove(edit, name);
        /* Removing a part and adding it again moves it to the end, whether or not it was there. */
        if (!container_part(edit->original, name) &&
            !named_find(&context->settings.added_parts, name))
            report_warning(&context->diagnostics, NOWHERE, "there is no part %s to remove",
                           text_safe(&context->arena, name));
    }
}

static void add_parts(dxcy_context *context, struct container_edit *edit)
{
    for (size_t i = 0; i < context->settings.added_parts.list.count; i++) {
        const struct named_bytes part = context->settings.added_parts.list.items[i];
        const size_t further = edit_add(edit, span_of(part.name), part.bytes);
        if (further > 0)
            report_warning(
                &context->diagnostics, NOWHERE,
                "%zu parts are named %s; the first is replaced, and the rest are removed",
                further + 1, text_safe(&context->arena, span_of(part.name)));
    }
}

/* Any bytes may be added, since tests need broken parts too. But most such parts are mistakes. */
static void check_added_parts(dxcy_context *context, const struct container *result)
{
    for (size_t i = 0; i < result->parts.count; i++) {
        struct part *const part = &result->parts.items[i];
        if (!named_find(&context->settings.added_parts, part->name) ||
            !part_decode(part)->problem || part->decoded.field)
            continue;
        const char *const title = part_title(&context->arena, result, i);
        if (span_starts_with(part->data, CONTAINER_MAGIC) && !(context->flags & DXCY_NO_VALIDATE))
            report_error(&context->diagnostics, NOWHERE,
                         "the added %s is a whole container, and not the bytes of one part; take "
                         "those out with 'dxc2yaml --raw --part %s'",
                         title, text_safe(&context->arena, part->name));
        else
            report_warning(&context->diagnostics, NOWHERE, "the added %s cannot be read: %s", title,
                           part->problem);
    }
}

static bool adds_code(const struct settings *settings)
{
    return named_find(&settings->added_parts, span_of("DXIL")) ||
           named_find(&settings->added_parts, span_of("SHEX")) ||
           named_find(&settings->added_parts, span_of("SHDR")) ||
           named_find(&settings->added_parts, span_of("Aon9"));
}

/* Makes `shader` the edit's result, for the next step. */
static bool take_result(dxcy_context *context, const struct container_edit *edit,
                        struct loaded *shader)
{
    struct buffer bytes = { .arena = &context->arena };
    if (!edit_finish(document_file_context(context), edit, &bytes))
        return false;
    shader->bytes = buffer_span(&bytes);
    document_salvage(context, shader->bytes, &shader->container);
    return true;
}

static bool edit_parts(dxcy_context *context, bool signs, struct loaded *shader)
{
    struct container_edit edit = edit_start(&context->arena, shader->bytes, &shader->container);
    edit.signs = signs;
    edit_strip(&edit, traits_to_strip(context->flags));
    remove_parts(context, &edit);
    if (context->flags & DXCY_STRIP_DEBUG &&
        !strip_debug_info(document_file_context(context), &edit))
        return false;
    add_parts(context, &edit);
    if (!take_result(context, &edit, shader))
        return false;
    check_added_parts(context, &shader->container);
    return true;
}

/* An edit must not pass over other containers in these bytes. `where` says where those are. */
static bool has_no_others(dxcy_context *context, struct span bytes, const char *where)
{
    struct input_file others = { .bytes = bytes };
    scan_for_containers(&context->arena, bytes, &others);
    if (others.containers.count > 0)
        report_error(&context->diagnostics, NOWHERE, "more containers %s%s", where,
                     advice(&context->diagnostics, "; {DXCY_SCAN} edits each of them"));
    return others.containers.count == 0;
}

/* Adds an item for each move that finds its resource. */
static bool move_resources(dxcy_context *context, const struct subject *subject,
                           const struct moves *moves, struct loaded *shader)
{
    const struct part *const effect = container_part(&shader->container, span_of("FX10"));
    const bool may_be_absent = subject->is_one_of_several || context->flags & DXCY_REBIND_IF_BOUND;
    if ((effect && !has_no_others(context, effect->data, "lie inside this effect")) ||
        !moves_match(&context->diagnostics, &shader->container, moves, may_be_absent,
                     !(context->flags & DXCY_NO_VALIDATE)))
        return false;
    for (struct move *move = moves->list.items; move < moves->list.items + moves->list.count;
         move++) {
        move->is_made |= move->count > 0;
        if (move->count > 0)
            document_add_item(context, span_of(move->text), span_of(""), 0);
    }
    struct container_edit edit = edit_start(&context->arena, shader->bytes, &shader->container);
    return context->items.count == 0 ||
           (rebind_container(document_file_context(context), &edit, moves) &&
            take_result(context, &edit, shader));
}

static void edit_container(dxcy_context *context, const struct subject *subject,
                           const void *arguments)
{
    const struct moves *const moves = arguments;
    const struct settings *const settings = &context->settings;
    struct loaded shader = { subject->input.bytes };
    document_salvage(context, shader.bytes, &shader.container);
    if ((shader.container.is_raw && !document_examine(context, subject, &shader.container)) ||
        !has_no_others(context, shader.container.tail, "follow the first"))
        return;
    const bool edits_parts =
        traits_to_strip(context->flags) != 0 ||
        settings->removed_parts.list.count + settings->added_parts.list.count > 0;
    const bool signs = !edits_parts && moves->list.count == 0;
    const bool was_signed = shader.container.header.hash.kind <= HASH_DEBUG;
    if (((edits_parts || signs) && !edit_parts(context, signs, &shader)) ||
        (moves->list.count > 0 && !move_resources(context, subject, moves, &shader)))
        return;
    const bool changes_code = adds_code(settings) || context->items.count > 0;
    if ((!changes_code && (!signs || was_signed)) ||
        validation_passes(context, &shader, VALIDATE_AS_LINT))
        buffer_append(&context->result, shader.bytes);
}

static void edit(dxcy_context *context, const void *input)
{
    const struct named_list *const texts = &context->settings.rebinds;
    struct moves moves = { { NULL } };
    for (size_t i = 0; i < texts->list.count; i++) {
        const char *const problem = moves_add(&context->arena, &moves, texts->list.items[i].name);
        if (problem)
            context_misuse(context, "'%s' %s",
                           text_excerpt(&context->arena, span_of(texts->list.items[i].name)),
                           problem);
    }
    if (context->status != DXCY_OK || !allowed_rules(context))
        return;
    if (context->flags & DXCY_KEEP_WRAPPER)
        rewrite_each_container(context, input, edit_container, &moves);
    else
        for_each_container(context, input, TAKES_ONE_CONTAINER, edit_container, &moves);
    if (context->diagnostics.errors > 0 || context->flags & DXCY_REBIND_IF_BOUND)
        return;
    for (size_t i = 0; i < texts->list.count; i++)
        if (!moves.list.items[i].is_made)
            report_error(&context->diagnostics, NOWHERE,
                         "cannot move %s: no shader in the file has a resource there",
                         texts->list.items[i].name);
}

dxcy_status dxcy_edit(dxcy_context *context, const char *name, const void *data, size_t size,
                      unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags & ~(unsigned)(DXCY_SALVAGE | DXCY_DISASSEMBLE), edit, &input);
}
