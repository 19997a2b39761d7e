/* Bytes as hex digits. */
#ifndef DXCY_TEXT_HEX_H
#define DXCY_TEXT_HEX_H

#include "base/buffer.h"

enum {
    HEX_LINE_BYTES = 32,
};

/* The digits alone, in lower case. */
void hex_append(struct buffer *out, struct span bytes);
const char *hex_string(struct arena *arena, struct span bytes);

/* Lines of eight groups of four bytes, each line indented and ended. */
void hex_append_block(struct buffer *out, struct span bytes, size_t indent);
/* Reads as much of `text` as hex_append_block() could have written, and returns its size. */
size_t hex_read_block(struct buffer *out, struct span text, size_t indent);

/*
 * Reads digits of either case, whatever the white space. On failure `*stop` is the offset of the
 * first other character, or the text's size if the number of digits is odd.
 */
bool hex_read(struct arena *arena, struct span text, struct span *bytes, size_t *stop);

#endif
