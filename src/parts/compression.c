#include "parts/compression.h"

#define ZLIB_CONST
#include <zlib.h>

/* Deflate's longest match, of 258 bytes, costs at least two bits. */
enum {
    GREATEST_RATIO = 1032,
};

static void *allocate(void *arena, unsigned count, unsigned size)
{
    return arena_resize(arena, NULL, (size_t)count * size);
}

static void release(void *arena, void *memory)
{
    arena_release(arena, memory);
}

static z_stream stream_over(struct arena *arena, struct span input)
{
    return (z_stream){ .next_in = input.data,
                       .avail_in = (uInt)input.size,
                       .zalloc = allocate,
                       .zfree = release,
                       .opaque = arena };
}

const char *inflate_exactly(struct buffer *out, struct span stream, uint32_t size)
{
    if (size / GREATEST_RATIO > stream.size)
        return "the stream is too short for that";
    z_stream zlib = stream_over(out->arena, stream);
    if (inflateInit(&zlib) != Z_OK)
        arena_give_up(out->arena);
    /* One byte of extra room shows whether the stream inflates to more than `size`. */
    zlib.avail_out = size + 1;
    zlib.next_out = buffer_extend(out, zlib.avail_out);
    out->size--;
    const int status = inflate(&zlib, Z_FINISH);
    const char *const damage = zlib.msg ? zlib.msg : "the stream does not end";
    inflateEnd(&zlib);
    if (zlib.total_out > size)
        return "the stream holds more";
    if (status != Z_STREAM_END)
        return damage;
    return zlib.total_out < size ? "the stream holds fewer" : NULL;
}

void deflate_all(struct buffer *out, struct span plain)
{
    z_stream zlib = stream_over(out->arena, plain);
    if (deflateInit(&zlib, Z_BEST_COMPRESSION) != Z_OK)
        arena_give_up(out->arena);
    /* With that much room, one call is sure to finish. */
    zlib.avail_out = (uInt)deflateBound(&zlib, zlib.avail_in);
    zlib.next_out = buffer_extend(out, zlib.avail_out);
    deflate(&zlib, Z_FINISH);
    out->size -= zlib.avail_out;
    deflateEnd(&zlib);
}
