/*
 * The Direct3D 9 code that a shader for feature level 9 carries: shader model 2. As with model 4,
 * a program stays in its tokens, and is worked on one instruction at a time.
 */
#ifndef DXCY_CODE_FXC_D3D9_MODEL_H
#define DXCY_CODE_FXC_D3D9_MODEL_H

#include "schema/names.h"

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

/* D3DSHADER_PARAM_REGISTER_TYPE, in part. */
enum {
    D3D9_CONSTANT = 2,
    /* In pixel code, a texture coordinate. */
    D3D9_ADDRESS = 3,
    D3D9_INTEGER = 7,
    D3D9_SAMPLER = 10,
};

struct d3d9_register_name {
    const char *name;
    uint8_t type;
    /* The name stands for one register, which has this number, and no number follows it. */
    bool is_single;
    uint8_t number;
};

/* Ends with a row that has no name. */
extern const struct d3d9_register_name d3d9_register_names[];

/* The suffixes of an opcode: bits for its destination, and what a dcl declares. */
extern const struct names d3d9_result_modifiers;
extern const struct names d3d9_usages;
extern const struct names d3d9_sampler_kinds;

extern const struct names d3d9_precisions;

/* D3DSHADER_PARAM_SRCMOD_TYPE, without those of shader model 1. */
enum d3d9_source_modifier {
    D3D9_PLAIN = 0,
    D3D9_NEGATED = 1,
    D3D9_ABSOLUTE = 11,
    D3D9_NEGATED_ABSOLUTE = 12,
    D3D9_NOT = 13,
};

struct d3d9_register {
    uint8_t type;
    uint16_t number;
    /* A destination's mask, or a source's swizzle. */
    uint8_t components;
};

struct d3d9_operand {
    struct d3d9_register base;
    enum d3d9_source_modifier modifier;
    /* D3DSHADER_MIN_PRECISION. 0 is full precision. */
    uint8_t precision;
    /* As in c22[a0.x]. */
    bool is_relative;
    struct d3d9_register index;
};

enum {
    D3D9_MOST_OPERANDS = 5,
    D3D9_LARGEST_REGISTER = 0x7FF,
    D3D9_LARGEST_USAGE_INDEX = 15,
};

struct d3d9_instruction {
    const struct d3d9_opcode *opcode;
    uint8_t result_modifiers;
    /* What a dcl says. */
    uint8_t usage;
    uint8_t usage_index;
    uint8_t sampler_kind;
    /* An operand is in `registers`, or at the same position in `values`. */
    struct d3d9_operand registers[D3D9_MOST_OPERANDS];
    uint32_t values[D3D9_MOST_OPERANDS];
};

static inline bool d3d9_is_destination(const struct d3d9_opcode *opcode, unsigned position)
{
    return position == 0 && opcode->form != D3D9_SOURCES;
}

static inline bool d3d9_is_value(const struct d3d9_opcode *opcode, unsigned position)
{
    return position > 0 && opcode->form >= D3D9_FLOATS;
}

#endif
