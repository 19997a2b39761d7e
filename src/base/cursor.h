/*
 * Bounds-checked reading of untrusted bytes. The first failure sticks: later reads give zeros and
 * empty spans, so a decoder needs to test cursor_ok() only in loops and before it indexes.
 *
 * Every read is charged to an allowance, as LIMIT_REREADS says. That keeps time and
 * memory linear where many offsets point at the same bytes.
 */
#ifndef DXCY_BASE_CURSOR_H
#define DXCY_BASE_CURSOR_H

#include "base/arena.h"

struct cursor {
    struct arena *arena;
    struct span bytes;
    size_t at;
    uint64_t allowance;
    const char *problem;
    size_t problem_at;
};

struct cursor cursor_over(struct arena *arena, struct span bytes);

static inline bool cursor_ok(const struct cursor *cursor)
{
    return cursor->problem == NULL;
}

static inline size_t cursor_left(const struct cursor *cursor)
{
    return cursor->bytes.size - cursor->at;
}

/* Records a problem at the current position, unless there is one already. */
void cursor_fail(struct cursor *cursor, const char *format, ...) PRINTF_LIKE(2);
/* Charges the allowance for other work, such as printing a shared type once more. */
bool cursor_charge(struct cursor *cursor, uint64_t size);
/* How much of the allowance is used. */
uint64_t cursor_charged(const struct cursor *cursor);

/* In all of these, `what` names the thing for the message, as in "the range count". */
void cursor_seek(struct cursor *cursor, uint64_t offset, const char *what);
/* Fails unless the whole array lies ahead. Call it before allocating for a count. */
bool cursor_fits(struct cursor *cursor, uint64_t count, uint64_t stride, const char *what);
struct span cursor_bytes(struct cursor *cursor, uint64_t size, const char *what);
uint32_t cursor_u32(struct cursor *cursor, const char *what);
/* The string at `offset` of `table`, without its NUL. The position does not move. */
struct span cursor_string(struct cursor *cursor, struct span table, uint64_t offset,
                          const char *what);

#endif
