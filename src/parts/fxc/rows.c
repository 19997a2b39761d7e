#include "parts/fxc/rows.h"

void decode_rows(struct cursor *data, uint32_t at, uint32_t count, const struct record *row,
                 void *list)
{
    cursor_seek(data, at, row->noun);
    record_decode_list(data, row, 0, count, list);
}

uint32_t encode_rows(struct buffer *out, size_t at, const struct record *row, const void *list)
{
    struct any_list rows;
    memcpy(&rows, list, sizeof rows);
    const size_t size = record_wire_size(row, 0);
    if (at == out->size)
        buffer_fill(out, 0, rows.count * size);
    for (size_t i = 0; i < rows.count; i++)
        record_rewrite(out, at + i * size, row, 0, (const char *)rows.items + i * row->size);
    return (uint32_t)at;
}

uint32_t encode_string(struct buffer *out, struct span text)
{
    const uint32_t at = (uint32_t)out->size;
    buffer_append(out, text);
    buffer_byte(out, 0);
    return at;
}
