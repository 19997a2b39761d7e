#include "base/list.h"

enum {
    FIRST_CAPACITY = 4,
};

/* A large list has a block to itself, so that growing leaves no old copies behind. */
static bool has_own_block(size_t size)
{
    return size > ARENA_LARGEST_SHARED;
}

void *list_reserve(struct arena *arena, void *items, size_t count, size_t *capacity,
                   size_t item_size, size_t wanted)
{
    if (wanted <= count || wanted <= *capacity)
        return items;
    if (wanted > SIZE_MAX / 2 / item_size)
        arena_give_up(arena);
    void *moved = NULL;
    if (has_own_block(*capacity * item_size)) {
        moved = arena_resize(arena, items, wanted * item_size);
    } else {
        moved = has_own_block(wanted * item_size) ? arena_resize(arena, NULL, wanted * item_size)
                                                  : arena_array(arena, wanted, item_size);
        if (count > 0)
            memcpy(moved, items, count * item_size);
    }
    *capacity = wanted;
    return moved;
}

void *list_grow(struct arena *arena, void *items, size_t count, size_t *capacity, size_t item_size)
{
    const size_t grown = count < FIRST_CAPACITY ? FIRST_CAPACITY : 2 * count;
    return list_reserve(arena, items, count, capacity, item_size, grown);
}

struct named_bytes *named_find(const struct named_list *names, struct span name)
{
    for (size_t i = 0; i < names->list.count; i++)
        if (span_is(name, names->list.items[i].name))
            return &names->list.items[i];
    return NULL;
}
