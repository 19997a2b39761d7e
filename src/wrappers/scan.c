/* Containers at any offset of other data, such as an engine's shader cache or a DLL. */
#include "wrappers/wrappers.h"

#include "base/limits.h"
#include "container/container.h"

enum {
    VERSION_1_0 = 1,
};

/* The offset of the next magic that has room for a header, or the size of `bytes`. */
static size_t find_magic(struct span bytes, size_t at)
{
    for (; (at = span_find(bytes, at, 'D')) + CONTAINER_HEADER_SIZE <= bytes.size; at++)
        if (memcmp(bytes.data + at, CONTAINER_MAGIC, NAME_SIZE) == 0)
            return at;
    return bytes.size;
}

/*
 * The size of the container that `rest` starts with, or 0 if its parts do not all lie inside it.
 * The hash is not checked, because unsigned shaders have none.
 *
 * A file full of false marks still takes linear time. Where a part table runs over a later mark,
 * one entry has a letter of "DXBC" as its top byte. That is past the size limit, and ends the loop.
 */
static size_t whole_size(struct span rest)
{
    _Static_assert(LIMIT_CONTAINER_BYTES <= (uint64_t)'B' << 24, "scanning would be quadratic");
    const uint32_t size = load_u32(rest.data + FILE_SIZE_AT);
    const uint64_t table_end =
        CONTAINER_HEADER_SIZE + 4 * (uint64_t)load_u32(rest.data + PART_COUNT_AT);
    if (load_u32(rest.data + VERSION_AT) != VERSION_1_0 || size > rest.size ||
        size > LIMIT_CONTAINER_BYTES || table_end > size)
        return 0;
    for (size_t entry = CONTAINER_HEADER_SIZE; entry < table_end; entry += 4) {
        const uint32_t offset = load_u32(rest.data + entry);
        if (offset < table_end || offset > size - PART_HEADER_SIZE ||
            load_u32(rest.data + offset + NAME_SIZE) > size - PART_HEADER_SIZE - offset)
            return 0;
    }
    return size;
}

/* Chance does not put a version of 1.0 and a first part right behind the table after a mark. */
static bool is_damaged_container(struct span rest)
{
    return rest.size >= CONTAINER_HEADER_SIZE + 4 &&
           load_u32(rest.data + VERSION_AT) == VERSION_1_0 &&
           load_u32(rest.data + CONTAINER_HEADER_SIZE) ==
               CONTAINER_HEADER_SIZE + 4 * (uint64_t)load_u32(rest.data + PART_COUNT_AT);
}

/* Unlike a string that starts with "DXBC", this has a header with at least one right value. */
static bool starts_with_header(struct span bytes)
{
    return bytes.size >= CONTAINER_HEADER_SIZE && span_starts_with(bytes, CONTAINER_MAGIC) &&
           (load_u32(bytes.data + VERSION_AT) == VERSION_1_0 ||
            load_u32(bytes.data + FILE_SIZE_AT) == bytes.size);
}

static void add(struct arena *arena, struct input_file *file, struct span bytes, size_t start,
                size_t end)
{
    *APPEND(arena, file->containers) = (struct found_container){
        .bytes = span_slice(bytes, start, end - start), .start = start, .end = end
    };
}

void scan_for_containers(struct arena *arena, struct span bytes, struct input_file *file)
{
    const size_t first = file->containers.count;
    /* A container at the very start is taken even if it is damaged, as a file of its own is. */
    const bool leads = starts_with_header(bytes);
    const size_t leader_size = leads ? whole_size(bytes) : 0;
    if (leads)
        add(arena, file, bytes, 0, bytes.size);

    size_t at = leader_size > 0 ? leader_size : leads;
    while ((at = find_magic(bytes, at)) < bytes.size) {
        const size_t size = whole_size(span_from(bytes, at));
        if (size > 0)
            add(arena, file, bytes, at, at + size);
        else if (!file->damage && is_damaged_container(span_from(bytes, at)))
            file->damage =
                arena_printf(arena, "the container at offset 0x%zx is cut short or damaged", at);
        at += size > 0 ? size : 1;
    }
    if (leads && file->containers.count > first + 1) {
        struct found_container *const leader = &file->containers.items[first];
        leader->bytes.size = leader->end = leader_size > 0 ? leader_size : leader[1].start;
    }
}
