/* Where the fields lie in the tokens, and how an instruction becomes tokens. */
#ifndef DXCY_CODE_FXC_SM4_TOKENS_H
#define DXCY_CODE_FXC_SM4_TOKENS_H

#include "base/buffer.h"
#include "code/fxc/common/tokens.h"
#include "code/fxc/sm4/model.h"

/* In an opcode or operand token: another token of that opcode or operand follows. */
#define SM4_EXTENDED UINT32_C(0x80000000)

/* The first token of an instruction. */
#define SM4_OPCODE_BITS BITS(0, 11)
#define SM4_LENGTH_BITS BITS(24, 7)
#define SM4_PRECISE_BITS BITS(19, 4)
#define SM4_DATA_CLASS_BITS BITS(11, 21)

/* An extended opcode token. Offsets and return types have four bits for each component. */
#define SM4_EXTENSION_BITS BITS(0, 6)
#define SM4_OFFSETS_BITS BITS(9, 12)
#define SM4_DIMENSION_BITS BITS(6, 5)
#define SM4_STRIDE_BITS BITS(11, 12)
#define SM4_RETURN_TYPES_BITS BITS(6, 16)

/* The first token of an operand. */
#define SM4_COMPONENT_COUNT_BITS BITS(0, 2)
#define SM4_SELECTION_BITS BITS(2, 2)
#define SM4_COMPONENTS_BITS BITS(4, 8)
#define SM4_TYPE_BITS BITS(12, 8)
#define SM4_INDEX_COUNT_BITS BITS(20, 2)
#define SM4_INDEX_FORM_BITS(index) BITS(22 + 3 * (index), 3)

/* The second token of an operand. A precision of 0 is full precision. */
#define SM4_PRECISION_BITS BITS(14, 3)
enum {
    SM4_HAS_MODIFIERS = 1,
    SM4_NEGATED = 1 << 6,
    SM4_ABSOLUTE = 1 << 7,
    SM4_NONUNIFORM = 1 << 17,
};

enum {
    /* A program starts with its version and its length. */
    SM4_HEADER_TOKENS = 2,
    SM4_CONTROLS_MASK = 0x00FFF800,
    /* The most tokens that an instruction's first token can count. */
    SM4_LONGEST_INSTRUCTION = 127,
    SM4_PRINTF_ID = 0x200102,
    SM4_ERRORF_ID = 0x200103,
    /* The message is a format for its operands, not plain text. */
    SM4_PRINTF_FORMAT = 1,
};

enum sm4_data_class {
    SM4_DATA_TABLE = 3,
    SM4_DATA_MESSAGE = 4,
};

enum sm4_component_count {
    SM4_ZERO_COMPONENTS,
    SM4_ONE_COMPONENT,
    SM4_FOUR_COMPONENTS,
};

enum sm4_index_form {
    SM4_INDEX_32,
    SM4_INDEX_64,
    SM4_INDEX_REGISTER,
    SM4_INDEX_32_AND_REGISTER,
    SM4_INDEX_64_AND_REGISTER,
};

/* Appends an instruction as fxc would encode it. False if its length field cannot count it. */
bool sm4_write_instruction(struct buffer *out, const struct sm4_instruction *instruction);

#endif
