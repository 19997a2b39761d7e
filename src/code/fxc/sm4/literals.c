#include "code/fxc/sm4/print.h"

#include "code/fxc/common/print.h"
#include "text/number.h"
#include "text/text.h"

#include <inttypes.h>
#include <math.h>

enum {
    /* fxc prints any integer that is further from 0 in hex. */
    LARGEST_DECIMAL = 10000,
    FXC_PLACES = 6,
    DOUBLE_DIGITS = 17,
};

/* Appends whole.fraction, where the fraction counts in units of 1 / scale, a power of ten. */
static void append_fixed(struct buffer *out, uint64_t whole, uint64_t fraction, uint64_t scale)
{
    append_decimal(out, whole + fraction / scale);
    /* Adding the scale keeps the fraction's leading zeros. Its 1 is then replaced by the point. */
    const size_t point = out->size;
    append_decimal(out, scale + fraction % scale);
    out->data[point] = '.';
}

/* Rounds a half away from 0, as Microsoft's printf does. */
static uint64_t round_up_half(double value)
{
    return ((uint64_t)(value * 2) + 1) / 2;
}

/* Microsoft's %f of a value that is not negative. Unlike printf, this ignores the locale. */
static void append_six_places(struct buffer *out, double value)
{
    if (value >= 0x1p63) {
        buffer_printf(out, "%.0f.000000", value);
        return;
    }
    const uint64_t whole = (uint64_t)value;
    append_fixed(out, whole, round_up_half((value - (double)whole) * 1e6), 1000000);
}

/* Appends `digits` times ten to the power of -`places`, as %g does for a small value. */
static void append_scientific(struct buffer *out, uint64_t digits, unsigned places)
{
    uint64_t scale = 1;
    for (; digits / scale >= 10; scale *= 10)
        places--;
    if (digits % scale == 0)
        append_decimal(out, digits / scale);
    else
        append_fixed(out, 0, digits, scale);
    buffer_text(out, places < 10 ? "e-0" : "e-");
    append_decimal(out, places);
}

/* Whether a decimal surely reads as these bits. The margin covers the error in `value`. */
static bool rounds_to(double value, uint32_t bits)
{
    return float_to_bits((float)(value * (1 - 1e-14))) == bits &&
           float_to_bits((float)(value * (1 + 1e-14))) == bits;
}

/* append_float() would do for the longer forms, but its printf would slow a whole dump down. */
static void print_float(struct buffer *out, uint32_t bits)
{
    if (bits & FLOAT_SIGN_BIT)
        buffer_byte(out, '-');
    bits &= ~FLOAT_SIGN_BIT;
    const double value = (double)float_from_bits(bits);
    /* From 16 on, floats lie further apart than six places can blur. */
    if (value >= 16) {
        append_six_places(out, value);
        return;
    }
    /* This ends by the ninth significant digit, which tells any two floats apart. */
    unsigned places = FXC_PLACES;
    double scale = 1e6;
    for (; !rounds_to((double)round_up_half(value * scale) / scale, bits); places++)
        scale *= 10;
    if (places == FXC_PLACES || value >= 1e-4)
        append_fixed(out, 0, round_up_half(value * scale), (uint64_t)scale);
    else
        append_scientific(out, round_up_half(value * scale), places);
}

void sm4_print_literal(struct buffer *out, uint32_t bits, enum sm4_literal_type type)
{
    /* A small integer would be a denormal float, or a NaN if it is negative. */
    const bool looks_like_float = bits == FLOAT_SIGN_BIT || (bits & FLOAT_INFINITY_BITS) != 0;
    if (float_is_finite(bits) &&
        (type == SM4_FLOATS || (type == SM4_UNTYPED && looks_like_float))) {
        print_float(out, bits);
    } else if (bits <= LARGEST_DECIMAL) {
        append_decimal(out, bits);
    } else if (0 - bits <= LARGEST_DECIMAL && type != SM4_FLOATS) {
        buffer_byte(out, '-');
        append_decimal(out, 0 - bits);
    } else {
        buffer_text(out, "0x");
        append_token(out, bits);
    }
}

static bool reads_back(const struct buffer *out, size_t start, double value)
{
    double read = 0;
    parse_double(out->arena, span_from(buffer_span(out), start), &read);
    return read == value;
}

void sm4_print_double(struct buffer *out, uint64_t bits)
{
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    if (!isfinite(value)) {
        buffer_printf(out, "0x%016" PRIx64, bits);
        return;
    }
    if (signbit(value)) {
        buffer_byte(out, '-');
        value = -value;
    }
    const size_t start = out->size;
    append_six_places(out, value);
    for (int digits = 1; digits <= DOUBLE_DIGITS && !reads_back(out, start, value); digits++) {
        out->size = start;
        append_double_g(out, value, digits);
    }
    buffer_byte(out, 'l');
}
