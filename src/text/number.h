/* Numbers from text and to text, exactly and in any locale. A float is passed as its bits. */
#ifndef DXCY_TEXT_NUMBER_H
#define DXCY_TEXT_NUMBER_H

#include "base/buffer.h"

#define FLOAT_MAX_BITS UINT32_C(0x7F7FFFFF)
#define FLOAT_INFINITY_BITS UINT32_C(0x7F800000)
#define FLOAT_NAN_BITS UINT32_C(0x7FC00000)
#define FLOAT_SIGN_BIT UINT32_C(0x80000000)

enum number_status {
    NUMBER_OK,
    NUMBER_MALFORMED,
    NUMBER_TOO_LARGE,
};

static inline bool float_is_finite(uint32_t bits)
{
    return (bits & ~FLOAT_SIGN_BIT) < FLOAT_INFINITY_BITS;
}

static inline bool float_is_nan(uint32_t bits)
{
    return (bits & ~FLOAT_SIGN_BIT) > FLOAT_INFINITY_BITS;
}

float float_from_bits(uint32_t bits);
uint32_t float_to_bits(float value);

/* 0 to 15, or more for any other character. */
unsigned hex_digit_value(uint8_t c);

/* Digits alone, in a base up to 16. */
enum number_status parse_digits(struct span text, unsigned base, uint64_t *value);
/* LLVM's spellings: decimal, 0x, 0b, 0o, and a leading 0 for octal. */
enum number_status parse_unsigned(struct span text, uint64_t *value);

/*
 * Reads a C floating constant, decimal or hex, with an optional sign and no suffix. One rounds to
 * the nearest float and the other to the nearest double; a value too large gives infinity.
 */
enum number_status parse_float(struct arena *arena, struct span text, uint32_t *bits);
enum number_status parse_double(struct arena *arena, struct span text, double *value);

void append_decimal(struct buffer *out, uint64_t value);
/* As in 0x1F. */
void append_hexadecimal(struct buffer *out, uint64_t value);
/* A finite value as printf's %e, or as its %g, would write it in the C locale. */
void append_double_e(struct buffer *out, double value, int precision);
void append_double_g(struct buffer *out, double value, int precision);
/* The same as %g, for a float. */
void append_float_rounded(struct buffer *out, uint32_t bits, int precision);
/* A finite float with the fewest digits that read back as the same bits. */
void append_float(struct buffer *out, uint32_t bits);

#endif
