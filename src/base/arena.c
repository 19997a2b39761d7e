#ifdef __linux__
/* For madvise(). */
#define _DEFAULT_SOURCE
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

#include "base/arena.h"

#include "base/limits.h"

#include <stdalign.h>
#include <stdlib.h>

enum {
    /* Chunks grow with the arena, between these sizes. */
    SMALLEST_CHUNK = 32 * 1024,
    LARGEST_CHUNK = 64 * 1024 * 1024,
    HUGE_PAGES_FROM = 4 * 1024 * 1024,
};

/* Its size is a multiple of 8, so the memory after it is aligned as arena_take() promises. */
struct arena_block {
    alignas(uint64_t) struct arena_block *previous;
    struct arena_block *next;
    size_t size;
};

struct arena_cleanup {
    struct arena_cleanup *next;
    void (*run)(void *);
    void *data;
};

bool arena_guard(struct arena *arena, void (*work)(void *), void *data)
{
    jmp_buf escape;
    if (setjmp(escape) != 0) {
        arena->escape = NULL;
        return false;
    }
    arena->escape = &escape;
    work(data);
    arena->escape = NULL;
    return true;
}

_Noreturn void arena_give_up(struct arena *arena)
{
    longjmp(*arena->escape, 1);
}

void arena_free(struct arena *arena)
{
    for (const struct arena_cleanup *cleanup = arena->cleanups; cleanup; cleanup = cleanup->next)
        cleanup->run(cleanup->data);
    for (struct arena_block *block = arena->blocks, *next = NULL; block; block = next) {
        next = block->next;
        free(block);
    }
    *arena = (struct arena){ 0 };
}

/* Makes the neighbours of `block` point at `forward` and `backward`. */
static void relink(struct arena *arena, const struct arena_block *block,
                   struct arena_block *forward, struct arena_block *backward)
{
    *(block->previous ? &block->previous->next : &arena->blocks) = forward;
    if (block->next)
        block->next->previous = backward;
}

/* Filling fresh memory in pages of 4 KiB spends more time on page faults than on the work. */
static void ask_for_huge_pages(void *memory)
{
#ifdef MADV_HUGEPAGE
    /* All the pages must be covered, or realloc() can no longer move them without a copy. */
    const size_t before = (uintptr_t)memory % (size_t)sysconf(_SC_PAGESIZE);
    (void)madvise((char *)memory - before, before + malloc_usable_size(memory), MADV_HUGEPAGE);
#else
    (void)memory;
#endif
}

void *arena_resize(struct arena *arena, void *memory, size_t size)
{
    struct arena_block *const old = memory ? (struct arena_block *)memory - 1 : NULL;
    const size_t old_size = old ? old->size : 0;
    arena->is_over_budget = size > old_size && size - old_size > LIMIT_MEMORY_BYTES - arena->held;
    if (arena->is_over_budget || size > SIZE_MAX - sizeof *old)
        arena_give_up(arena);
    struct arena_block *const block = realloc(old, sizeof *block + size);
    if (!block)
        arena_give_up(arena);
    if (size >= HUGE_PAGES_FROM)
        ask_for_huge_pages(block);
    if (!memory)
        *block = (struct arena_block){ .next = arena->blocks };
    block->size = size;
    relink(arena, block, block, block);
    arena->held = arena->held - old_size + size;
    return block + 1;
}

void arena_release(struct arena *arena, const void *memory)
{
    if (!memory)
        return;
    /* The list of blocks holds the same pointer without const, which saves a cast. */
    const struct arena_block *const previous = ((const struct arena_block *)memory - 1)->previous;
    struct arena_block *const block = previous ? previous->next : arena->blocks;
    relink(arena, block, block->next, block->previous);
    arena->held -= block->size;
    free(block);
}

void *arena_take_slowly(struct arena *arena, size_t size)
{
    if (size + 1 > ARENA_LARGEST_SHARED)
        return arena_resize(arena, NULL, size);
    const uint64_t share = arena->held / 2;
    const size_t chunk = share < SMALLEST_CHUNK  ? SMALLEST_CHUNK
                         : share > LARGEST_CHUNK ? LARGEST_CHUNK
                                                 : (size_t)share;
    arena->next = arena_resize(arena, NULL, chunk);
    arena->left = chunk;
    return arena_take(arena, size);
}

struct span arena_copy(struct arena *arena, struct span bytes)
{
    uint8_t *const copy = arena_take(arena, bytes.size);
    if (bytes.size > 0)
        memcpy(copy, bytes.data, bytes.size);
    return (struct span){ copy, bytes.size };
}

void arena_defer(struct arena *arena, void (*cleanup)(void *), void *data)
{
    struct arena_cleanup *const entry = NEW(arena, struct arena_cleanup);
    *entry = (struct arena_cleanup){ arena->cleanups, cleanup, data };
    arena->cleanups = entry;
}
