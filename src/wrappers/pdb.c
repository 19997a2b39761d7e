/* DXC's PDB files. They are in Microsoft's multi-stream format, and one stream is a container. */
#include "wrappers/wrappers.h"

#include "base/cursor.h"
#include "container/container.h"

#include <inttypes.h>

enum {
    BLOCK_SIZE_AT = 32,
    DIRECTORY_SIZE_AT = 44,
    /* The number of the block that lists the directory's blocks. */
    DIRECTORY_LIST_AT = 52,
    CONTAINER_STREAM = 5,
};

/* The size of a stream that was deleted. */
#define NO_STREAM UINT32_MAX

struct pdb {
    /* Over the whole file. It holds the first problem. */
    struct cursor file;
    uint32_t block_size;
};

static uint32_t u32_at(struct cursor *cursor, uint64_t offset, const char *what)
{
    cursor_seek(cursor, offset, what);
    return cursor_u32(cursor, what);
}

static uint64_t blocks_in(const struct pdb *pdb, uint32_t size)
{
    return ((uint64_t)size + pdb->block_size - 1) / pdb->block_size;
}

/*
 * Joins the blocks of a stream, whose numbers lie at `offset` of `numbers`. They are checked
 * against the file's size, because the block count in the header is one too small in DXC's files.
 */
static struct span read_stream(struct pdb *pdb, struct cursor *numbers, uint64_t offset,
                               uint32_t size)
{
    struct buffer stream = { .arena = pdb->file.arena };
    if (size > pdb->file.bytes.size)
        cursor_fail(&pdb->file, "a stream claims %" PRIu32 " bytes, but the file has %zu", size,
                    pdb->file.bytes.size);
    for (; stream.size < size && cursor_ok(&pdb->file) && cursor_ok(numbers); offset += 4) {
        const uint64_t block = u32_at(numbers, offset, "a block's number");
        const size_t left = size - stream.size;
        cursor_seek(&pdb->file, block * pdb->block_size, "a block");
        buffer_append(
            &stream,
            cursor_bytes(&pdb->file, left < pdb->block_size ? left : pdb->block_size, "a block"));
    }
    return buffer_span(&stream);
}

/* The directory has the number of streams, each one's size, and then each one's block numbers. */
static struct span read_container_stream(struct pdb *pdb, struct cursor *directory, size_t *start)
{
    const uint32_t count = cursor_u32(directory, "the number of streams");
    if (count <= CONTAINER_STREAM)
        return (struct span){ NULL, 0 };
    uint64_t numbers_at = 4 + 4 * (uint64_t)count;
    uint32_t size = 0;
    for (unsigned stream = 0; stream <= CONTAINER_STREAM; stream++) {
        numbers_at += 4 * blocks_in(pdb, size);
        size = cursor_u32(directory, "a stream's size");
        size = size == NO_STREAM ? 0 : size;
    }
    if (size > 0)
        *start = (size_t)u32_at(directory, numbers_at, "a block's number") * pdb->block_size;
    return read_stream(pdb, directory, numbers_at, size);
}

bool is_pdb(struct span bytes)
{
    return span_starts_with(bytes, "Microsoft C/C++ MSF 7.00\r\n\032DS");
}

bool unwrap_pdb(struct arena *arena, struct input_file *file)
{
    if (!is_pdb(file->bytes))
        return false;
    struct pdb pdb = { cursor_over(arena, file->bytes) };
    pdb.block_size = u32_at(&pdb.file, BLOCK_SIZE_AT, "the block size");
    const uint32_t directory_size = u32_at(&pdb.file, DIRECTORY_SIZE_AT, "the directory's size");
    const uint64_t list = u32_at(&pdb.file, DIRECTORY_LIST_AT, "the directory's place");
    if (pdb.block_size == 0)
        cursor_fail(&pdb.file, "the block size is 0");
    struct cursor directory =
        cursor_over(arena, read_stream(&pdb, &pdb.file, list * pdb.block_size, directory_size));

    struct found_container found = { .origin = "PDB stream 5" };
    found.bytes = read_container_stream(&pdb, &directory, &found.start);
    found.end = found.start + found.bytes.size;
    if (!cursor_ok(&pdb.file))
        file->damage = arena_printf(arena, "the PDB is damaged: %s", pdb.file.problem);
    else if (!cursor_ok(&directory))
        file->damage = arena_printf(arena, "the PDB's directory is damaged: %s", directory.problem);
    else if (span_starts_with(found.bytes, CONTAINER_MAGIC))
        *APPEND(arena, file->containers) = found;
    return true;
}
