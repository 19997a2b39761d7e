#include "code/fxc/sm4/assembly.h"

#include "text/number.h"

#include <inttypes.h>
#include <math.h>

enum {
    /* fxc prints any integer that is further from 0 in hex. */
    LARGEST_DECIMAL = 10000,
    DOUBLE_DIGITS = 17,
};

/* Microsoft's %f, which rounds a half away from 0. Unlike printf, this ignores the locale. */
static void append_six_places(struct buffer *out, double value)
{
    buffer_text(out, signbit(value) ? "-" : "");
    value = signbit(value) ? -value : value;
    if (value >= 0x1p63) {
        buffer_printf(out, "%.0f.000000", value);
        return;
    }
    const uint64_t whole = (uint64_t)value;
    const uint64_t millionths = ((uint64_t)((value - (double)whole) * 1e6 * 2) + 1) / 2;
    buffer_printf(out, "%" PRIu64 ".%06" PRIu64, whole + millionths / 1000000,
                  millionths % 1000000);
}

/* A float for which six places are too few is no whole number, so its text has a point or an e. */
static void print_float(struct buffer *out, uint32_t bits)
{
    const size_t start = out->size;
    append_six_places(out, (double)float_from_bits(bits));
    uint32_t read = 0;
    parse_float(out->arena, span_from(buffer_span(out), start), &read);
    if (read != bits) {
        out->size = start;
        append_float(out, bits);
    }
}

void sm4_print_literal(struct buffer *out, uint32_t bits, enum sm4_literal_type type)
{
    /* A small integer would be a denormal float, or a NaN if it is negative. */
    const bool looks_like_float = bits == FLOAT_SIGN_BIT || (bits & FLOAT_INFINITY_BITS) != 0;
    if (float_is_finite(bits) && (type == SM4_FLOATS || (type == SM4_UNTYPED && looks_like_float)))
        print_float(out, bits);
    else if (bits <= LARGEST_DECIMAL)
        append_decimal(out, bits);
    else if (0 - bits <= LARGEST_DECIMAL && type != SM4_FLOATS)
        buffer_printf(out, "-%" PRIu32, 0 - bits);
    else
        buffer_printf(out, "0x%08" PRIx32, bits);
}

void sm4_print_double(struct buffer *out, uint64_t bits)
{
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    if (!isfinite(value)) {
        buffer_printf(out, "0x%016" PRIx64, bits);
        return;
    }
    const size_t start = out->size;
    append_six_places(out, value);
    for (int digits = 1; digits <= DOUBLE_DIGITS; digits++) {
        double read = 0;
        parse_double(out->arena, span_from(buffer_span(out), start), &read);
        if (read == value)
            break;
        out->size = start;
        append_double_g(out, value, digits);
    }
    buffer_byte(out, 'l');
}
