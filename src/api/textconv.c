/* dxcy_textconv(). */
#include "api/build.h"
#include "diff/diff.h"

static void dump_for_reading(dxcy_context *context, const void *container)
{
    const struct input input = { "", *(const struct span *)container };
    struct node *const root = document_fits(context, input.bytes)
                                  ? dump_tree(context, &(struct subject){ input, .label = "" })
                                  : NULL;
    if (root)
        textconv_write_tree(&context->result, root);
}

static void free_context(void *context)
{
    arena_free(&((dxcy_context *)context)->arena);
}

/*
 * Each container is a call of its own, which frees the one before. Its warnings are dropped: git
 * would print them for every commit, and the dump shows the damage.
 */
static void convert(void *user, struct span container, struct buffer *out)
{
    dxcy_context *const job = user;
    const dxcy_status status =
        context_run(job, DXCY_DISASSEMBLE | DXCY_SALVAGE, dump_for_reading, &container);
    if (status == DXCY_NO_MEMORY)
        arena_give_up(out->arena);
    if (status == DXCY_OK)
        buffer_append(out, buffer_span(&job->result));
    else
        textconv_write_tree(out, node_wrap(out->arena, "Raw", node_bytes(out->arena, container)));
}

static void textconv(dxcy_context *context, const void *bytes)
{
    dxcy_context *const job = NEW(&context->arena, dxcy_context);
    arena_defer(&context->arena, free_context, job);
    textconv_write(&context->result, *(const struct span *)bytes, convert, job);
}

dxcy_status dxcy_textconv(dxcy_context *context, const char *name, const void *data, size_t size,
                          unsigned flags)
{
    const struct input input = input_of(name, data, size);
    return context_run(context, flags, textconv, &input.bytes);
}
