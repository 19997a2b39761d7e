/* Arrays that grow, in an arena. */
#ifndef DXCY_BASE_LIST_H
#define DXCY_BASE_LIST_H

#include "base/arena.h"

#include <stdlib.h>

/*
 * All zeros is an empty list. A capacity of 0 means that the list does not own its items, so a list
 * may be made by setting only `items` and `count`: the first APPEND then copies them.
 */
#define LIST_OF(type)                                                                              \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

/* Replaces a list's contents with `size` zeroed items. */
#define ALLOCATE(arena, list, size)                                                                \
    ((list).count = (size), (list).capacity = 0,                                                   \
     (list).items = arena_array(arena, (list).count, sizeof *(list).items))

/*
 * Adds a zeroed item and points at it. The items may move, which ends the life of pointers to them
 * and of copies of the list. So work out the new value first, if that reads the same list.
 */
#define APPEND(arena, list)                                                                        \
    ((list).items = list_make_room(arena, (list).items, (list).count, &(list).capacity,            \
                                   sizeof *(list).items),                                          \
     &(list).items[(list).count++])

/* Makes room for `size` items in all, in a list whose length can be estimated. Items may move. */
#define RESERVE(arena, list, size)                                                                 \
    ((list).items = list_reserve(arena, (list).items, (list).count, &(list).capacity,              \
                                 sizeof *(list).items, size))

/* qsort(), which must not be given the null items of an empty list. */
#define SORT(list, compare)                                                                        \
    ((list).count > 1 ? qsort((list).items, (list).count, sizeof *(list).items, compare) : (void)0)

/* For a comparison function: below 0, 0 or above 0. */
static inline int compare_numbers(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

/* A name and what it stands for, such as a macro's text. In a list of names, that is empty. */
struct named_bytes {
    const char *name;
    struct span bytes;
};

struct named_list {
    LIST_OF(struct named_bytes) list;
};

/* The first item of that name, or NULL. */
struct named_bytes *named_find(const struct named_list *names, struct span name);

/* The rest serves the macros. */

void *list_grow(struct arena *arena, void *items, size_t count, size_t *capacity, size_t item_size);
void *list_reserve(struct arena *arena, void *items, size_t count, size_t *capacity,
                   size_t item_size, size_t wanted);

static inline void *list_make_room(struct arena *arena, void *items, size_t count, size_t *capacity,
                                   size_t item_size)
{
    if (count >= *capacity)
        items = list_grow(arena, items, count, capacity, item_size);
    memset((char *)items + count * item_size, 0, item_size);
    return items;
}

#endif
