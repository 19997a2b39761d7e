/* fxc's code, of every shader model, is a run of 32-bit tokens that are made of bit fields. */
#ifndef DXCY_CODE_FXC_COMMON_TOKENS_H
#define DXCY_CODE_FXC_COMMON_TOKENS_H

#include "base/span.h"

enum {
    TOKEN_SIZE = 4,
    TOKEN_DIGITS = 8,
    /* As a mask, and as a swizzle that leaves each component in its place. */
    ALL_COMPONENTS = 0xF,
    SWIZZLE_XYZW = 0xE4,
    /* From model 4, a table of constants is this token, its length, and then its rows. */
    TABLE_TOKEN = 0x1835,
    TABLE_ROW_SIZE = 4 * TOKEN_SIZE,
};

struct bits {
    uint8_t first;
    uint8_t count;
};

#define BITS(first, count) ((struct bits){ (uint8_t)(first), count })

/* The largest value that the field can hold. */
static inline uint32_t bits_maximum(struct bits field)
{
    return (uint32_t)((UINT64_C(1) << field.count) - 1);
}

static inline uint32_t bits_get(uint32_t token, struct bits field)
{
    return token >> field.first & bits_maximum(field);
}

/* A token that has `value` in the field, and zeros elsewhere. */
static inline uint32_t bits_put(uint32_t value, struct bits field)
{
    return (value & bits_maximum(field)) << field.first;
}

#endif
