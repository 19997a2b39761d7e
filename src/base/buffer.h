/* Bytes or text that grow at the end. Start one with `{ .arena = arena }`. */
#ifndef DXCY_BASE_BUFFER_H
#define DXCY_BASE_BUFFER_H

#include "base/arena.h"

#include <stdarg.h>

struct buffer {
    struct arena *arena;
    uint8_t *data;
    size_t size;
    size_t capacity;
};

/* Makes room for `extra` more bytes and a terminator. The functions below call it when needed. */
void buffer_grow(struct buffer *buffer, size_t extra);

/* Adds `size` bytes for the caller to fill. The pointer, like any span, lasts until it grows. */
static inline uint8_t *buffer_extend(struct buffer *buffer, size_t size)
{
    if (size >= buffer->capacity - buffer->size || !buffer->data)
        buffer_grow(buffer, size);
    buffer->size += size;
    return buffer->data + buffer->size - size;
}

static inline void buffer_append(struct buffer *buffer, struct span bytes)
{
    if (bytes.size > 0)
        memcpy(buffer_extend(buffer, bytes.size), bytes.data, bytes.size);
}

static inline void buffer_text(struct buffer *buffer, const char *text)
{
    buffer_append(buffer, span_of(text));
}

static inline void buffer_byte(struct buffer *buffer, uint8_t byte)
{
    *buffer_extend(buffer, 1) = byte;
}

static inline void buffer_fill(struct buffer *buffer, uint8_t byte, size_t count)
{
    memset(buffer_extend(buffer, count), byte, count);
}

/* Moves what follows `offset` to make room. `bytes` must lie outside the buffer. */
void buffer_insert(struct buffer *buffer, size_t offset, struct span bytes);
/* Fills up to the next multiple of 4. */
void buffer_align(struct buffer *buffer, uint8_t byte);
void buffer_u32(struct buffer *buffer, uint32_t value);
void buffer_set_u32(struct buffer *buffer, size_t offset, uint32_t value);

void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments) VPRINTF_LIKE(2);

static inline struct span buffer_span(const struct buffer *buffer)
{
    return (struct span){ buffer->data, buffer->size };
}

/* The contents with a terminator, which does not count towards the size. */
const char *buffer_string(struct buffer *buffer);
/* The same as a copy with no spare room, for short texts that are many. It releases the buffer. */
const char *buffer_take_string(struct buffer *buffer);
/* Hands the memory back early, and leaves the buffer empty. */
void buffer_release(struct buffer *buffer);

/* The two strings as one. Unlike arena_printf(), it is cheap enough for a path without errors. */
const char *arena_join(struct arena *arena, const char *start, const char *end);
/* A formatted string that lives as long as the arena. */
const char *arena_printf(struct arena *arena, const char *format, ...) PRINTF_LIKE(2);
const char *arena_vprintf(struct arena *arena, const char *format, va_list arguments)
    VPRINTF_LIKE(2);

#endif
