#include "container/nested.h"

#include "base/limits.h"
#include "container/container.h"

static bool accepts(struct span data)
{
    return data.size >= CONTAINER_HEADER_SIZE && span_starts_with(data, CONTAINER_MAGIC) &&
           load_u32(data.data + FILE_SIZE_AT) == data.size;
}

static void decode(struct part_context *context, struct cursor *data, void *body)
{
    struct container *const container = body;
    if (context->file->depth == LIMIT_CONTAINER_DEPTH) {
        cursor_fail(data, "containers are nested deeper than the limit of %d",
                    LIMIT_CONTAINER_DEPTH);
        return;
    }
    context->file->depth++;
    container_examine(context->file, data->bytes, container);
    /* The inner parts cannot wait until they are asked for, because the depth is known only now. */
    container_decode_parts(container);
    context->file->depth--;
    for (size_t i = 0; i < container->flaws.count; i++)
        if (container->flaws.items[i].is_damage)
            cursor_fail(data, "in the container that it holds, %s",
                        container->flaws.items[i].message);
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    struct file_context inner = *context->file;
    inner.diagnostics = context->diagnostics;
    inner.depth++;
    container_encode(&inner, body, out);
    context->file->inflate_left = inner.inflate_left;
}

const struct part_kind nested_container_part = {
    BODY("Container", struct container, container_record),
    .names = "LIBF PRIV",
    .accepts = accepts,
    .decode = decode,
    .encode = encode,
};
