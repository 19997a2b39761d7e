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

struct arena_block {
    alignas(max_align_t) struct arena_block *previous;
    struct arena_block *next;
    size_t size;
    size_t serial;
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
    longjmp(*(arena->owner ? arena->owner : arena)->escape, 1);
}

void arena_free(struct arena *arena)
{
    for (const struct arena_cleanup *cleanup = arena->cleanups; cleanup; cleanup = cleanup->next)
        cleanup->run(cleanup->data);
    if (arena->scratch)
        arena_free(arena->scratch);
    for (struct arena_block *block = arena->blocks, *next = NULL; block; block = next) {
        next = block->next;
        free(block);
    }
    *arena = (struct arena){ 0 };
}

/* What is left of the budget. */
static uint64_t spare_bytes(const struct arena *arena)
{
    const struct arena *const other = arena->owner ? arena->owner : arena->scratch;
    return LIMIT_MEMORY_BYTES - arena->held - (other ? other->held : 0);
}

/* Gives up if that many more bytes would exceed the budget. */
static void check_budget(struct arena *arena, uint64_t size)
{
    struct arena *const owner = arena->owner ? arena->owner : arena;
    owner->is_over_budget = size > spare_bytes(owner);
    if (owner->is_over_budget)
        arena_give_up(owner);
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
    check_budget(arena, size > old_size ? size - old_size : 0);
    if (size > SIZE_MAX - sizeof *old)
        arena_give_up(arena);
    struct arena_block *const block = realloc(old, sizeof *block + size);
    if (!block)
        arena_give_up(arena);
    if (size >= HUGE_PAGES_FROM)
        ask_for_huge_pages(block);
    if (!memory)
        *block = (struct arena_block){ .next = arena->blocks, .serial = ++arena->newest };
    block->size = size;
    relink(arena, block, block, block);
    arena->held = arena->held - old_size + size;
    return block + 1;
}

static void free_block(struct arena *arena, struct arena_block *block)
{
    relink(arena, block, block->next, block->previous);
    arena->held -= block->size;
    free(block);
}

void arena_release(struct arena *arena, const void *memory)
{
    if (!memory)
        return;
    /* The list of blocks holds the same pointer without const, which saves a cast. */
    const struct arena_block *const previous = ((const struct arena_block *)memory - 1)->previous;
    free_block(arena, previous ? previous->next : arena->blocks);
}

void *arena_take_slowly(struct arena *arena, size_t size)
{
    if (size + 1 > ARENA_LARGEST_SHARED)
        return arena_resize(arena, NULL, size);
    /* Near the end of the budget, a chunk leaves room for others. */
    const uint64_t spare = spare_bytes(arena);
    const uint64_t share = (arena->held < spare ? arena->held : spare) / 2;
    const size_t chunk = share < SMALLEST_CHUNK  ? SMALLEST_CHUNK
                         : share > LARGEST_CHUNK ? LARGEST_CHUNK
                                                 : (size_t)share;
    arena->next = arena_resize(arena, NULL, chunk);
    arena->left = chunk;
    arena->chunk = arena->blocks;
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

struct arena *arena_scratch(struct arena *arena)
{
    if (arena->owner)
        return arena;
    if (!arena->scratch) {
        struct arena *const scratch = NEW(arena, struct arena);
        scratch->owner = arena;
        arena->scratch = scratch;
    }
    return arena->scratch;
}

void arena_rewind(struct arena *arena, struct arena_mark mark)
{
    /* The newest blocks are the first in the list. */
    for (struct arena_block *block = arena->blocks, *next = NULL;
         block && block->serial > mark.newest; block = next) {
        next = block->next;
        if (block != arena->chunk)
            free_block(arena, block);
    }
    /* A new chunk is kept, or each round of a loop might ask the system for it again. */
    const bool is_new = arena->chunk && arena->chunk->serial > mark.newest;
    arena->next = is_new ? (uint8_t *)(arena->chunk + 1) : mark.next;
    arena->left = is_new ? arena->chunk->size : mark.left;
}
