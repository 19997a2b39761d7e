/*
 * All memory of one library call, freed together.
 *
 * No function here returns NULL. When memory or the budget runs out, control goes back to
 * arena_guard(). That is safe because nothing but the arena owns a resource: whatever another
 * library allocates is registered with arena_defer().
 */
#ifndef DXCY_BASE_ARENA_H
#define DXCY_BASE_ARENA_H

#include "base/span.h"

#include <setjmp.h>

/* Whom to tell of input that has been read, so that its pages need not stay in memory. */
struct arena_reader {
    void (*passed)(void *user, const void *data, size_t size);
    void *user;
};

/* All zeros is an empty arena. */
struct arena {
    struct arena_block *blocks;
    struct arena_cleanup *cleanups;
    uint8_t *next;
    size_t left;
    uint64_t held;
    jmp_buf *escape;
    /* The arena gave up because of LIMIT_MEMORY_BYTES, and not for lack of memory. */
    bool is_over_budget;
    struct arena_reader reader;
};

enum {
#ifdef DXCY_ARENA_SEPARATE
    /* One allocation for each object, so that sanitizers see an overrun. */
    ARENA_LARGEST_SHARED = 0,
#else
    /* Objects up to this size share a chunk of memory, and cannot be handed back early. */
    ARENA_LARGEST_SHARED = 8 * 1024,
#endif
    ARENA_PASSAGE_STEP = 1024 * 1024,
};

#define NEW(arena, type) ((type *)arena_array(arena, 1, sizeof(type)))
#define NEW_ARRAY(arena, type, count) ((type *)arena_array(arena, count, sizeof(type)))

/* Runs `work`, and says whether it had enough memory. Allocate only inside it. */
bool arena_guard(struct arena *arena, void (*work)(void *), void *data);
_Noreturn void arena_give_up(struct arena *arena);
void arena_free(struct arena *arena);

/* What arena_take() does when the current chunk has no room, or the object is large. */
void *arena_take_slowly(struct arena *arena, size_t size);

/* Memory that is not zeroed, aligned for anything of up to 64 bits. */
static inline void *arena_take(struct arena *arena, size_t size)
{
    const size_t aligned = (size + 7) & ~(size_t)7;
    if (size + 1 > ARENA_LARGEST_SHARED || aligned >= arena->left)
        return arena_take_slowly(arena, size);
    arena->next += aligned;
    arena->left -= aligned;
    return arena->next - aligned;
}

/* Zeroed memory. */
static inline void *arena_array(struct arena *arena, size_t count, size_t item_size)
{
    if (item_size > 0 && count > SIZE_MAX / 2 / item_size)
        arena_give_up(arena);
    return memset(arena_take(arena, count * item_size), 0, count * item_size);
}

struct span arena_copy(struct arena *arena, struct span bytes);

/* Like realloc and free, for memory that is not zeroed and may be handed back early. */
void *arena_resize(struct arena *arena, void *memory, size_t size);
void arena_release(struct arena *arena, const void *memory);

/* Calls `cleanup` when the arena is freed. */
void arena_defer(struct arena *arena, void (*cleanup)(void *), void *data);

/* One pass over a large input, which tells the arena's reader of its progress. */
struct passage {
    const struct arena *arena;
    /* The first byte that the reader has not been told of. */
    const uint8_t *start;
};

/* Says that the bytes before `position` are unlikely to be read again. They stay valid. */
static inline void passage_reach(struct passage *passage, const uint8_t *position)
{
    const size_t size = (size_t)(position - passage->start);
    const struct arena_reader *const reader = &passage->arena->reader;
    if (size >= ARENA_PASSAGE_STEP && reader->passed) {
        reader->passed(reader->user, passage->start, size);
        passage->start = position;
    }
}

#endif
