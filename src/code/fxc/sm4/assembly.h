/* The code of shader models 4 and 5 to and from text, spelled as fxc spells it. */
#ifndef DXCY_CODE_FXC_SM4_ASSEMBLY_H
#define DXCY_CODE_FXC_SM4_ASSEMBLY_H

#include "code/fxc/common/assembler.h"
#include "code/fxc/sm4/opcodes.h"

/* As assemble_text() and print_listing(). */
struct assembled sm4_assemble(struct diagnostics *diagnostics, struct located_text text);
void sm4_print_listing(struct buffer *out, const struct sm4_program *program);

/*
 * Appends printable text with no line end, whatever the instruction. Only a constant table takes
 * several lines, one for each row.
 */
void sm4_print_instruction(struct buffer *out, const struct sm4_instruction *instruction);
/* One line of an SM4_DCL_IMMEDIATE_BUFFER, without its indentation. */
void sm4_print_table_row(struct buffer *out, const struct sm4_instruction *table, size_t row);
/* The brackets after an opcode, as in "(1,0,0)(texture2d)(float,float,float,float)". */
void sm4_print_brackets(struct buffer *out, const uint32_t extensions[SM4_EXTENSION_COUNT]);
/* A register or literal of that instruction, such as "-cb0[r1.x + 2].xyzw". */
void sm4_print_operand(struct buffer *out, const struct sm4_instruction *instruction,
                       const struct sm4_operand *operand);

/* Literals as fxc prints them, with more digits wherever its six places would lose bits. */
void sm4_print_literal(struct buffer *out, uint32_t bits, enum sm4_literal_type type);
void sm4_print_double(struct buffer *out, uint64_t bits);

#endif
