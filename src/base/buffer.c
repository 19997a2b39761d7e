#include "base/buffer.h"

#include <stdio.h>

void buffer_grow(struct buffer *buffer, size_t extra)
{
    if (extra > SIZE_MAX / 2 - buffer->size)
        arena_give_up(buffer->arena);
    /* The slack lets a few short writes follow one huge write without another copy. */
    const size_t needed = buffer->size + extra + 64;
    const size_t grown = buffer->capacity + buffer->capacity / 2;
    const size_t capacity = needed > grown ? needed : grown;
    buffer->data = arena_resize(buffer->arena, buffer->data, capacity);
    buffer->capacity = capacity;
}

void buffer_insert(struct buffer *buffer, size_t offset, struct span bytes)
{
    const size_t after = buffer->size - offset;
    buffer_extend(buffer, bytes.size);
    memmove(buffer->data + offset + bytes.size, buffer->data + offset, after);
    if (bytes.size > 0)
        memcpy(buffer->data + offset, bytes.data, bytes.size);
}

void buffer_align(struct buffer *buffer, uint8_t byte)
{
    buffer_fill(buffer, byte, align4(buffer->size) - buffer->size);
}

void buffer_u32(struct buffer *buffer, uint32_t value)
{
    store_le(buffer_extend(buffer, 4), 4, value);
}

void buffer_set_u32(struct buffer *buffer, size_t offset, uint32_t value)
{
    store_le(buffer->data + offset, 4, value);
}

void buffer_vprintf(struct buffer *buffer, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const size_t room = buffer->capacity - buffer->size;
    char *const end = room > 0 ? (char *)buffer->data + buffer->size : NULL;
    const int length = vsnprintf(end, room, format, again);
    va_end(again);
    if (length < 0)
        arena_give_up(buffer->arena);
    if ((size_t)length >= room) {
        buffer_grow(buffer, (size_t)length);
        (void)vsnprintf((char *)buffer->data + buffer->size, (size_t)length + 1, format, arguments);
    }
    buffer->size += (size_t)length;
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_string(struct buffer *buffer)
{
    /* There is always room for one more byte. */
    *buffer_extend(buffer, 0) = 0;
    return (const char *)buffer->data;
}

void buffer_release(struct buffer *buffer)
{
    arena_release(buffer->arena, buffer->data);
    *buffer = (struct buffer){ .arena = buffer->arena };
}

const char *buffer_take_string(struct buffer *buffer)
{
    buffer_byte(buffer, '\0');
    const struct span copy = arena_copy(buffer->arena, buffer_span(buffer));
    buffer_release(buffer);
    return (const char *)copy.data;
}

const char *arena_join(struct arena *arena, const char *start, const char *end)
{
    const size_t start_size = strlen(start);
    const size_t end_size = strlen(end) + 1;
    char *const joined = memcpy(arena_take(arena, start_size + end_size), start, start_size);
    memcpy(joined + start_size, end, end_size);
    return joined;
}

const char *arena_vprintf(struct arena *arena, const char *format, va_list arguments)
{
    /* Most strings are short, and need no allocation of their own. */
    char brief[256];
    va_list again;
    va_copy(again, arguments);
    const size_t length = (size_t)vsnprintf(brief, sizeof brief, format, again);
    va_end(again);
    if (length < sizeof brief)
        return memcpy(NEW_ARRAY(arena, char, length + 1), brief, length);

    struct buffer text = { .arena = arena };
    buffer_vprintf(&text, format, arguments);
    return buffer_string(&text);
}

const char *arena_printf(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *const text = arena_vprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}
