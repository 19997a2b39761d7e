/* What the files of the parser of shader models 4 and 5 share. */
#ifndef DXCY_CODE_FXC_SM4_PARSE_PARSER_H
#define DXCY_CODE_FXC_SM4_PARSE_PARSER_H

#include "code/fxc/sm4/assembly.h"
#include "code/fxc/sm4/declarations.h"

struct sm4_parser {
    /* It is the first member, so that the language's callback can cast. */
    struct assembler text;
    struct sm4_instruction instruction;
    const struct sm4_opcode_info *info;
    /* Holds the instruction's `data`. */
    struct buffer data;
};

/* What an operand's place makes of its component letters. */
enum operand_role {
    ROLE_DESTINATION,
    /* In a dcl_input, a dcl_output or the like. */
    ROLE_DECLARED,
    ROLE_SOURCE,
    ROLE_INDEX,
};

/* In opcode.c: the name with all that is joined to it, up to the first operand. */
void sm4_parse_opcode(struct sm4_parser *parser);
/* The field must still be zero. */
void sm4_set_field(struct sm4_parser *parser, const struct sm4_field *field, uint32_t value);
/* "(float,float,float,float)", as four bits for each. */
uint32_t sm4_parse_return_types(struct assembler *text);

/* In operand.c. Adds one to the instruction's operands. */
void sm4_parse_operand(struct sm4_parser *parser, enum operand_role role);
/* One value of a literal, of a constant table or of dcl_hs_max_tessfactor. */
uint32_t sm4_parse_value(struct sm4_parser *parser);

/* In declaration.c: all that follows the opcode. */
void sm4_parse_declaration(struct sm4_parser *parser);
void sm4_parse_table(struct sm4_parser *parser);
void sm4_parse_message(struct sm4_parser *parser);

#endif
