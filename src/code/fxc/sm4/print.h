/* The code of shader models 4 and 5 as text, spelled as fxc spells it. */
#ifndef DXCY_CODE_FXC_SM4_PRINT_H
#define DXCY_CODE_FXC_SM4_PRINT_H

#include "base/buffer.h"
#include "code/fxc/sm4/opcodes.h"

/*
 * Appends printable text with no line end, whatever the instruction. Only a constant table takes
 * several lines, one for each row.
 */
void sm4_print_instruction(struct buffer *out, const struct sm4_instruction *instruction);
/* One line of an SM4_DCL_IMMEDIATE_BUFFER, without its indentation. */
void sm4_print_table_row(struct buffer *out, const struct sm4_instruction *table, size_t row);
/* The brackets after an opcode, as in "(1,0,0)(texture2d)(float,float,float,float)". */
void sm4_print_brackets(struct buffer *out, const struct sm4_access *access);
/* A register or literal of that instruction, such as "-cb0[r1.x + 2].xyzw". */
void sm4_print_operand(struct buffer *out, const struct sm4_instruction *instruction,
                       const struct sm4_operand *operand);

/*
 * Appends the profile and then the instructions, a line each and indented as by fxc. Each line is
 * assembled again, and one that does not give its tokens back is printed as raw tokens, with the
 * text as a comment.
 */
void sm4_print_listing(struct buffer *out, const struct sm4_program *program);

/* Literals as fxc prints them, with more digits wherever its six places would lose bits. */
void sm4_print_literal(struct buffer *out, uint32_t bits, enum sm4_literal_type type);
void sm4_print_double(struct buffer *out, uint64_t bits);

#endif
