/* Containers at any offset of other data, such as an engine's shader cache or a DLL. */
#include "wrappers/wrappers.h"

#include "container/container.h"
#include "container/traits.h"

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

size_t scan_find_unfinished(struct span bytes)
{
    for (size_t at = 0; (at = span_find(bytes, at, 'D')) < bytes.size; at++) {
        const struct span rest = span_from(bytes, at);
        if (!span_starts_with(rest, CONTAINER_MAGIC))
            continue;
        if (rest.size < CONTAINER_HEADER_SIZE || (load_u32(rest.data + VERSION_AT) == VERSION_1_0 &&
                                                  load_u32(rest.data + FILE_SIZE_AT) > rest.size))
            return at;
        const size_t size = whole_size(rest);
        at += size - (size > 0);
    }
    return bytes.size;
}

bool scan_lacks_magic(struct span bytes)
{
    if (bytes.size < CONTAINER_HEADER_SIZE || span_starts_with(bytes, CONTAINER_MAGIC))
        return false;
    for (size_t lost = 0; lost <= NAME_SIZE; lost++) {
        const uint64_t count = load_u32(bytes.data + (PART_COUNT_AT - lost));
        if (load_u32(bytes.data + (VERSION_AT - lost)) == VERSION_1_0 &&
            load_u32(bytes.data + (FILE_SIZE_AT - lost)) == bytes.size + lost &&
            bytes.size + lost > CONTAINER_HEADER_SIZE + 4 * (count + 1) &&
            load_u32(bytes.data + (CONTAINER_HEADER_SIZE - lost)) ==
                CONTAINER_HEADER_SIZE + 4 * count)
            return true;
    }
    return false;
}

/* Whether a whole container only carries others, in parts that are plain bytes to us. */
static bool is_effect(struct span container)
{
    const size_t count = load_u32(container.data + PART_COUNT_AT);
    for (size_t i = 0; i < count; i++) {
        const struct span name = span_slice(
            container, load_u32(container.data + CONTAINER_HEADER_SIZE + 4 * i), NAME_SIZE);
        if (part_is_known(name) && !span_is(name, "FX10") && !part_has_trait(name, TRAIT_PRIVATE))
            return false;
    }
    for (size_t at = 0; (at = find_magic(container, at + 1)) < container.size;)
        if (whole_size(span_from(container, at)) > 0)
            return true;
    return false;
}

static void add(struct arena *arena, struct input_file *file, struct span bytes, size_t start,
                size_t size, struct span effect)
{
    *APPEND(arena, file->containers) =
        (struct found_container){ span_slice(bytes, start, size), .start = start,
                                  .end = start + size, .offset = start, .effect = effect };
}

/* Adds the whole containers from offset `at` on. `effect` is the one around them, or empty. */
static void add_all(struct arena *arena, struct input_file *file, struct span bytes, size_t at,
                    struct span effect)
{
    for (size_t size = 0; (at = find_magic(bytes, at)) < bytes.size; at += size > 0 ? size : 1) {
        size = whole_size(span_from(bytes, at));
        const struct span container = span_slice(bytes, at, size);
        if (size > 0 && file->scans && effect.size == 0 && is_effect(container))
            add_all(arena, file, span_slice(bytes, 0, at + size), at + 1, container);
        else if (size > 0)
            add(arena, file, bytes, at, size, effect);
        else if (!file->damage && is_damaged_container(span_from(bytes, at)))
            file->damage = arena_printf(
                arena, "the container at offset 0x%zx is cut short, damaged or compressed", at);
    }
}

void scan_for_containers(struct arena *arena, struct span bytes, struct input_file *file)
{
    const struct span no_effect = { NULL, 0 };
    const size_t first = file->containers.count;
    const size_t leader_size = starts_with_header(bytes) ? whole_size(bytes) : 0;
    if (!starts_with_header(bytes) ||
        (file->scans && leader_size > 0 && is_effect(span_slice(bytes, 0, leader_size)))) {
        add_all(arena, file, bytes, 0, no_effect);
        return;
    }
    /* A container at the very start is taken even if it is damaged, as a file of its own is. */
    add(arena, file, bytes, 0, bytes.size, no_effect);
    add_all(arena, file, bytes, leader_size > 0 ? leader_size : 1, no_effect);
    if (file->containers.count > first + 1) {
        struct found_container *const leader = &file->containers.items[first];
        leader->bytes.size = leader->end = leader_size > 0 ? leader_size : leader[1].start;
    }
}
