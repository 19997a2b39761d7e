/*
 * The Direct3D 9 code that a shader for feature level 9 carries: shader model 2. An operand is
 * one token, so the assembler and the printer work on the tokens themselves.
 */
#ifndef DXCY_CODE_FXC_D3D9_MODEL_H
#define DXCY_CODE_FXC_D3D9_MODEL_H

#include "base/cursor.h"
#include "code/fxc/common/assembler.h"

struct d3d9_program {
    /* The first token, such as 0xFFFF0200 for ps_2_0. */
    uint32_t version;
    /* The contents of a comment right after the version, where /Zi puts debug information. */
    struct span comment;
    /* The instructions and any further comments, without the end token. */
    struct span tokens;
};

/* What follows an opcode's token. */
enum d3d9_form {
    D3D9_SOURCES,
    /* A destination, and then sources. */
    D3D9_RESULT,
    /* A token that says what is declared, and then a destination. */
    D3D9_DECLARATION,
    /* A destination, and then its values. */
    D3D9_FLOATS,
    D3D9_INTEGERS,
    D3D9_BOOLEAN,
};

struct d3d9_opcode {
    const char *name;
    /* The low three bytes of the token: the opcode and its controls, such as a comparison. */
    uint32_t code;
    enum d3d9_form form;
    /* Values count as operands. */
    uint8_t operand_count;
    /* The operands' roles, for messages. */
    const char *roles;
};

/* Ends with a row that has no name. */
extern const struct d3d9_opcode d3d9_opcodes[];

/* Every token after the opcode has this bit, unless it is a value. */
#define D3D9_PARAMETER UINT32_C(0x80000000)
/* An operand's D3DSHADER_PARAM_REGISTER_TYPE, whose five bits lie in two places. */
#define D3D9_TYPE(type) ((type) % 8 << 28 | (type) / 8 << 11)

/* The other fields of an operand. */
#define D3D9_NUMBER_BITS BITS(0, 11)
#define D3D9_PRECISION_BITS BITS(14, 2)
#define D3D9_MASK_BITS BITS(16, 4)
#define D3D9_RESULT_MODIFIER_BITS BITS(20, 3)
#define D3D9_SWIZZLE_BITS BITS(16, 8)
#define D3D9_SOURCE_MODIFIER_BITS BITS(24, 4)

/* The token that follows a dcl's opcode. */
#define D3D9_USAGE_BITS BITS(0, 5)
#define D3D9_USAGE_INDEX_BITS BITS(16, 4)
#define D3D9_SAMPLER_KIND_BITS BITS(27, 4)

enum {
    D3D9_TYPE_MASK = D3D9_TYPE(31),
    D3D9_CONSTANT = D3D9_TYPE(2),
    /* In pixel code, a texture coordinate. */
    D3D9_ADDRESS = D3D9_TYPE(3),
    D3D9_INTEGER = D3D9_TYPE(7),
    D3D9_SAMPLER = D3D9_TYPE(10),
    /* The next token is this operand's index, as in c22[a0.x]. */
    D3D9_RELATIVE = 1 << 13,
    D3D9_LARGEST_REGISTER = 0x7FF,
    /* The low half of a comment's first token, and the most bytes that the high half can count. */
    D3D9_COMMENT = 0xFFFE,
    D3D9_LARGEST_COMMENT = 0x7FFF * TOKEN_SIZE,
};

/* D3DSHADER_PARAM_SRCMOD_TYPE, without those of shader model 1. */
enum d3d9_source_modifier {
    D3D9_PLAIN = 0,
    D3D9_NEGATED = 1,
    D3D9_ABSOLUTE = 11,
    D3D9_NEGATED_ABSOLUTE = 12,
    D3D9_NOT = 13,
};

extern const struct names d3d9_profile_names;
/* The types of register that take a number, and the single registers with type and number. */
extern const struct names d3d9_register_types;
extern const struct names d3d9_single_registers;
/* The suffixes of an opcode: bits for its destination, and what a dcl declares. */
extern const struct names d3d9_result_modifiers;
extern const struct names d3d9_usages;
extern const struct names d3d9_sampler_kinds;
extern const struct names d3d9_precisions;

/* NULL for a comment and for an unknown opcode. */
const struct d3d9_opcode *d3d9_opcode_of(uint32_t first);
/* The size in bytes of the first instruction or comment. */
uint64_t d3d9_stated_size(struct span tokens);

/* Reads up to and with the end token, or fails the cursor. */
bool d3d9_read_program(struct cursor *data, struct d3d9_program *program);
/* The comment must be whole tokens, and no larger than D3D9_LARGEST_COMMENT. */
void d3d9_write_program(struct buffer *out, const struct d3d9_program *program);

/* As assemble_text() and print_listing(). The listing leaves out the program's `comment`. */
struct assembled d3d9_assemble(struct diagnostics *diagnostics, struct located_text text);
void d3d9_print_listing(struct buffer *out, const struct d3d9_program *program);

#endif
