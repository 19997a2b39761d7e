/* The instructions of shader models 4 and 5, and what the first token of each says. */
#ifndef DXCY_CODE_SM4_OPCODES_H
#define DXCY_CODE_SM4_OPCODES_H

#include "base/span.h"

enum {
    TOKEN_SIZE = 4,
    OPCODE_BITS = 11,
    /* The bits that each opcode uses in its own way. */
    CONTROLS_AT = 11,
    LENGTH_AT = 24,
    LENGTH_BITS = 7,
};

/* What follows an opcode's name in a listing. */
enum opcode_form {
    FORM_PLAIN,
    /* Its sources are converted to the precision of its result. */
    FORM_ARITHMETIC,
    /* The same, but for the first source, which is a condition. */
    FORM_SELECT,
    FORM_CONDITIONAL,
    FORM_RESINFO,
    FORM_SAMPLE_INFO,
    FORM_SYNC,
    FORM_INTERFACE_CALL,
    FORM_CUSTOM_DATA,
    FORM_UNKNOWN,

    /* The rest are declarations. */
    FORM_GLOBAL_FLAGS,
    FORM_COUNTS,
    FORM_REGISTER,
    FORM_PIXEL_INPUT,
    FORM_INDEX_RANGE,
    FORM_INDEXABLE_TEMP,
    FORM_CONSTANT_BUFFER,
    FORM_SAMPLER,
    FORM_TYPED_RESOURCE,
    FORM_TYPED_UAV,
    /* Raw or structured. */
    FORM_MEMORY,
    FORM_PRIMITIVE,
    FORM_TOPOLOGY,
    FORM_CONTROL_POINTS,
    FORM_DOMAIN,
    FORM_PARTITIONING,
    FORM_OUTPUT_PRIMITIVE,
    FORM_TESS_FACTOR,
    FORM_FUNCTION_BODY,
    FORM_FUNCTION_TABLE,
    FORM_INTERFACE,
};

/* A literal has no type of its own: fxc goes by the opcode. */
enum literal_type {
    LITERAL_INTEGER,
    LITERAL_FLOAT,
    /* Only moved or stored, so that the type is guessed from the bits. */
    LITERAL_UNTYPED,
};

struct opcode {
    /* NULL for FORM_UNKNOWN. */
    const char *name;
    enum opcode_form form;
    enum literal_type literals;
};

static inline uint32_t token_bits(uint32_t token, unsigned first, unsigned count)
{
    return token >> first & ((UINT32_C(1) << count) - 1);
}

/* Whether another token goes on with this opcode or operand. */
static inline bool is_extended(uint32_t token)
{
    return token >> 31 != 0;
}

const struct opcode *opcode_of(uint32_t token);
/* Whether the instruction's length is its second token, not a field of this first one. */
bool has_length_token(uint32_t token);

#endif
