/* The disassembly of shader models 4 and 5, as fxc spells it. */
#ifndef DXCY_CODE_SM4_LISTING_H
#define DXCY_CODE_SM4_LISTING_H

#include "base/buffer.h"
#include "code/sm4/opcodes.h"

/* An immediate constant buffer is two tokens and then its rows. */
enum {
    TABLE_HEAD_SIZE = 2 * TOKEN_SIZE,
    TABLE_ROW_SIZE = 4 * TOKEN_SIZE,
};

/* Appends one line of printable text, whatever the tokens are. */
void list_instruction(struct buffer *out, struct span instruction);

/* How many lines fxc gives an immediate constant buffer. 0 for any other instruction. */
size_t table_row_count(struct span instruction);
void list_table_row(struct buffer *out, struct span instruction, size_t row);

#endif
