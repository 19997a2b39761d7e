#include "base/cursor.h"

#include "base/buffer.h"
#include "base/limits.h"

#include <inttypes.h>

/* Whether LIMIT_REREADS is the tighter of the two limits on reading bytes again. */
static bool is_small(struct span bytes)
{
    return bytes.size <= LIMIT_DECODED_BYTES / (LIMIT_REREADS - 1);
}

static uint64_t allowance_for(struct span bytes)
{
    return is_small(bytes) ? (uint64_t)bytes.size * LIMIT_REREADS
                           : bytes.size + LIMIT_DECODED_BYTES;
}

struct cursor cursor_over(struct arena *arena, struct span bytes)
{
    return (struct cursor){ .arena = arena, .bytes = bytes, .allowance = allowance_for(bytes) };
}

uint64_t cursor_charged(const struct cursor *cursor)
{
    return allowance_for(cursor->bytes) - cursor->allowance;
}

void cursor_fail(struct cursor *cursor, const char *format, ...)
{
    if (!cursor_ok(cursor))
        return;
    va_list arguments;
    va_start(arguments, format);
    cursor->problem = arena_vprintf(cursor->arena, format, arguments);
    va_end(arguments);
    cursor->problem_at = cursor->at;
}

bool cursor_charge(struct cursor *cursor, uint64_t size)
{
    if (size <= cursor->allowance)
        cursor->allowance -= size;
    else if (is_small(cursor->bytes))
        cursor_fail(cursor, "its offsets lead to the same bytes more than %d times over",
                    LIMIT_REREADS);
    else
        cursor_fail(cursor, "its offsets lead to more than %" PRIu64 " MiB of repeated bytes",
                    LIMIT_DECODED_BYTES / MIB);
    return cursor_ok(cursor);
}

void cursor_seek(struct cursor *cursor, uint64_t offset, const char *what)
{
    if (offset > cursor->bytes.size)
        cursor_fail(cursor, "the offset of %s is %" PRIu64 ", but there are only %zu bytes", what,
                    offset, cursor->bytes.size);
    else if (cursor_ok(cursor))
        cursor->at = (size_t)offset;
}

bool cursor_fits(struct cursor *cursor, uint64_t count, uint64_t stride, const char *what)
{
    if (count > 0 && (stride == 0 || count > cursor_left(cursor) / stride))
        cursor_fail(cursor, "%s would take %" PRIu64 " x %" PRIu64 " bytes, but %zu remain", what,
                    count, stride, cursor_left(cursor));
    return cursor_ok(cursor);
}

struct span cursor_bytes(struct cursor *cursor, uint64_t size, const char *what)
{
    if (size > cursor_left(cursor))
        cursor_fail(cursor, "%s would take %" PRIu64 " bytes, but %zu remain", what, size,
                    cursor_left(cursor));
    if (!cursor_charge(cursor, size))
        return (struct span){ NULL, 0 };
    const struct span bytes = span_slice(cursor->bytes, cursor->at, (size_t)size);
    cursor->at += bytes.size;
    return bytes;
}

uint32_t cursor_u32(struct cursor *cursor, const char *what)
{
    const struct span bytes = cursor_bytes(cursor, 4, what);
    return bytes.size == 4 ? load_u32(bytes.data) : 0;
}

struct span cursor_string(struct cursor *cursor, struct span table, uint64_t offset,
                          const char *what)
{
    const struct span none = { NULL, 0 };
    if (offset >= table.size) {
        cursor_fail(cursor, "the offset of %s is %" PRIu64 ", but there are only %zu bytes", what,
                    offset, table.size);
        return none;
    }
    if (!cursor_ok(cursor))
        return none;
    const uint8_t *const start = table.data + offset;
    const uint8_t *const end = memchr(start, 0, table.size - (size_t)offset);
    if (!end) {
        cursor_fail(cursor, "%s at offset %" PRIu64 " has no terminating NUL", what, offset);
        return none;
    }
    const struct span text = { start, (size_t)(end - start) };
    return cursor_charge(cursor, text.size) ? text : none;
}
