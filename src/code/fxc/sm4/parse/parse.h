/* The assembler of shader models 4 and 5: fxc's text to the model, and so to tokens. */
#ifndef DXCY_CODE_FXC_SM4_PARSE_PARSE_H
#define DXCY_CODE_FXC_SM4_PARSE_PARSE_H

#include "code/fxc/common/assembler.h"
#include "code/fxc/sm4/opcodes.h"

/* Assembles a program, or a whole listing from fxc. The result is of no use after an error. */
struct assembled sm4_assemble(struct diagnostics *diagnostics, struct located_text text);

/*
 * Follows the instructions that are typed as raw tokens, and warns of each whose length is wrong.
 * It is built as it is, since the tokens are the truth, but it derails all that follows.
 */
struct sm4_raw_lines {
    struct diagnostics *diagnostics;
    const struct buffer *tokens;
    /* The latest instruction, to which further lines may add the rows of a constant table. */
    size_t start;
    size_t size;
    struct place place;
};

/* The line gave the tokens from offset `start` on. */
void sm4_add_raw_line(struct sm4_raw_lines *raw, size_t start, struct place place);
void sm4_end_raw_lines(struct sm4_raw_lines *raw);

struct sm4_parser {
    struct assembler text;
    struct sm4_instruction instruction;
    const struct sm4_opcode_info *info;
    /* Holds the instruction's `data`. */
    struct buffer data;
    /* An instruction gets one warning at most, since it may be a whole table of literals. */
    bool has_warned;
    struct sm4_raw_lines raw;
};

/* `diagnostics` may be NULL. */
struct sm4_parser sm4_parser_over(struct arena *arena, struct diagnostics *diagnostics,
                                  struct located_text text);
/* Whether the text of one instruction assembles to exactly these tokens. Reports nothing. */
bool sm4_assembles_to(struct sm4_parser *parser, struct span text, struct span tokens);

#endif
