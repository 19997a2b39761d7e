/* The assembler of shader models 4 and 5: fxc's text to the model, and so to tokens. */
#ifndef DXCY_CODE_FXC_SM4_PARSE_PARSE_H
#define DXCY_CODE_FXC_SM4_PARSE_PARSE_H

#include "base/dictionary.h"
#include "code/fxc/common/assembler.h"
#include "code/fxc/sm4/opcodes.h"

/* Assembles a program, or a whole listing from fxc. The result is of no use after an error. */
struct assembled sm4_assemble(struct diagnostics *diagnostics, struct located_text text);

struct sm4_parser {
    struct assembler text;
    /* From each opcode's name, in lower case, to its number. */
    struct dictionary opcodes;
    struct sm4_instruction instruction;
    const struct sm4_opcode_info *info;
    /* Holds the instruction's `data`. */
    struct buffer data;
    /* An instruction gets one warning at most, since it may be a whole table of literals. */
    bool has_warned;
    /* What has been assembled so far. */
    struct buffer tokens;
};

void sm4_parser_start(struct sm4_parser *parser, struct arena *arena);
/* Whether the text of one instruction assembles to exactly these tokens. Reports nothing. */
bool sm4_assembles_to(struct sm4_parser *parser, struct span text, struct span tokens);

#endif
