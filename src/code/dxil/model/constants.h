/* The constants of a module. Each has one form, which is the one that DXC writes. */
#ifndef DXCY_CODE_DXIL_MODEL_CONSTANTS_H
#define DXCY_CODE_DXIL_MODEL_CONSTANTS_H

#include "code/dxil/model/types.h"

enum dxil_constant_kind {
    DXIL_CONSTANT_UNDEF,
    /* An integer of up to 64 bits, a half, a float or a double, zero included. */
    DXIL_CONSTANT_NUMBER,
    /* The zero of any other type: null or zeroinitializer. */
    DXIL_CONSTANT_ZERO,
    /* A wider integer. `numbers` are its 64-bit words, lowest first, without leading zeros. */
    DXIL_CONSTANT_WIDE,
    /* An array or vector of plain i8, i16, i32, i64, float or double, in `numbers`. */
    DXIL_CONSTANT_DATA,
    /* Any other struct, array or vector, in `operands`. */
    DXIL_CONSTANT_AGGREGATE,
    /* An instruction whose operands are constants, such as a getelementptr into a global. */
    DXIL_CONSTANT_EXPRESSION,
};

enum {
    /* Of the type of a DXIL_CONSTANT_WIDE, since turning it into decimal takes quadratic time. */
    DXIL_WIDEST_CONSTANT = 4096
};

struct dxil_constant {
    /* An enum dxil_constant_kind. */
    uint8_t kind;
    /* Of an expression, as in struct dxil_instruction. */
    uint8_t opcode;
    uint8_t operation;
    uint8_t flags;
    dxil_type_id type;
    /* Of `numbers` or `operands`. */
    uint32_t count;
    /* How many constants nest inside it. */
    uint32_t depth;
    /* A number's bits are zero-extended, and a half has its own 16. */
    union {
        uint64_t bits;
        const uint64_t *numbers;
        const dxil_value *operands;
    };
};

static inline bool dxil_has_operands(const struct dxil_constant *constant)
{
    return constant->kind >= DXIL_CONSTANT_AGGREGATE;
}

/* These copy their arrays. The caller checks that counts and the operands' types fit `type`. */
dxil_value dxil_undef(struct dxil_module *module, dxil_type_id type);
dxil_value dxil_zero(struct dxil_module *module, dxil_type_id type);
/* The bits are cut to the width of the type, or zero-extended to it. */
dxil_value dxil_number(struct dxil_module *module, dxil_type_id type, uint64_t bits);
/* An integer of any width from its 64-bit words, the lowest first. They are cut in place. */
dxil_value dxil_wide_integer(struct dxil_module *module, dxil_type_id type, uint64_t *words,
                             size_t count);
/* For a type that dxil_holds_data(). The numbers are cut in place. All zeros give the zero. */
dxil_value dxil_data(struct dxil_module *module, dxil_type_id type, uint64_t *numbers,
                     size_t count);
/* Gives the zero, undef or data where the operands allow. */
dxil_value dxil_aggregate(struct dxil_module *module, dxil_type_id type, const dxil_value *operands,
                          size_t count);
/* Takes a constant that has its one form already, as an expression does. */
dxil_value dxil_constant(struct dxil_module *module, struct dxil_constant constant);

/* Whether plain numbers make a DXIL_CONSTANT_DATA of this type. */
bool dxil_holds_data(const struct dxil_module *module, dxil_type_id type);
/* Whether the value is a constant with all bits zero. -0.0 is not. */
bool dxil_is_zero(const struct dxil_module *module, dxil_value value);
/* Whether the value is an integer of up to 64 bits. If so, sets `bits`, zero-extended. */
bool dxil_integer_value(const struct dxil_module *module, dxil_value value, uint64_t *bits);
/* The same for a part of a constant struct, array or vector, in whichever form that is. */
bool dxil_integer_part(const struct dxil_module *module, dxil_value aggregate, uint64_t position,
                       uint64_t *bits);

#define DXIL_DOUBLE_EXPONENT UINT64_C(0x7FF0000000000000)

/* The bits of the double that equals a float, which is how the text spells a float in hex. */
uint64_t dxil_widen_float(uint32_t bits);

/* The low `width` bits, of 1 to 64, as a 64-bit two's complement number. */
static inline uint64_t dxil_sign_extend(uint64_t bits, uint64_t width)
{
    const uint64_t sign = UINT64_C(1) << ((width - 1) & 63);
    return ((bits & (2 * sign - 1)) ^ sign) - sign;
}

#endif
