/* fxc's parts are a header, then tables of rows, then the strings that those point at. */
#ifndef DXCY_PARTS_FXC_ROWS_H
#define DXCY_PARTS_FXC_ROWS_H

#include "schema/wire.h"

enum {
    FXC_PADDING = 0xAB,
};

/* In both, `list` is a LIST_OF the record's struct. */
void decode_rows(struct cursor *data, uint32_t at, uint32_t count, const struct record *row,
                 void *list);
/*
 * Writes the rows at the offset `at`, and returns that. At the buffer's end this appends them. A
 * second call writes them again, once the offsets in them are known.
 */
uint32_t encode_rows(struct buffer *out, size_t at, const struct record *row, const void *list);

/* Appends a string with its NUL, and returns its offset. */
uint32_t encode_string(struct buffer *out, struct span text);

#endif
