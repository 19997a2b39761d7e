#include "text/number.h"

#include "text/text.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>

float float_from_bits(uint32_t bits)
{
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

uint32_t float_to_bits(float value)
{
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

unsigned hex_digit_value(uint8_t c)
{
    if (is_digit(c))
        return (unsigned)(c - '0');
    return is_letter(c) ? to_lower(c) - 'a' + 10 : UINT8_MAX;
}

enum number_status parse_digits(struct span text, unsigned base, uint64_t *value)
{
    enum number_status status = text.size > 0 ? NUMBER_OK : NUMBER_MALFORMED;
    *value = 0;
    for (size_t i = 0; i < text.size; i++) {
        const unsigned digit = hex_digit_value(text.data[i]);
        if (digit >= base)
            return NUMBER_MALFORMED;
        if (*value > UINT32_MAX && *value > (UINT64_MAX - digit) / base)
            status = NUMBER_TOO_LARGE;
        *value = *value * base + digit;
    }
    return status;
}

enum number_status parse_unsigned(struct span text, uint64_t *value)
{
    if (text.size < 2 || text.data[0] != '0')
        return parse_digits(text, 10, value);
    switch (to_lower(text.data[1])) {
    case 'x':
        return parse_digits(span_from(text, 2), 16, value);
    case 'b':
        return parse_digits(span_from(text, 2), 2, value);
    case 'o':
        return parse_digits(span_from(text, 2), 8, value);
    default:
        return parse_digits(text, 8, value);
    }
}

/* Drops a leading sign from `*text`, and says whether it was a minus. */
static bool take_sign(struct span *text)
{
    const bool negative = span_starts_with(*text, "-");
    if (negative || span_starts_with(*text, "+"))
        *text = span_from(*text, 1);
    return negative;
}

static bool parse_exponent(struct span text, int64_t *exponent)
{
    const bool negative = take_sign(&text);
    uint64_t size = 0;
    const enum number_status status = parse_digits(text, 10, &size);
    if (status == NUMBER_TOO_LARGE || size > INT32_MAX)
        size = INT32_MAX;
    *exponent = negative ? -(int64_t)size : (int64_t)size;
    return status != NUMBER_MALFORMED;
}

/* A C floating constant, taken apart. */
struct constant {
    bool is_negative;
    bool is_hex;
    /* The digits before and after the point. */
    struct span whole;
    struct span fraction;
    /* The power of 10, or of 2 for hex, by which the digits are scaled if the point is left out. */
    int64_t exponent;
};

static struct span take_digits(struct span *text, unsigned base)
{
    size_t count = 0;
    while (count < text->size && hex_digit_value(text->data[count]) < base)
        count++;
    const struct span digits = span_slice(*text, 0, count);
    *text = span_from(*text, count);
    return digits;
}

static bool parse_constant(struct span text, struct constant *constant)
{
    *constant = (struct constant){ .is_negative = take_sign(&text) };
    const bool is_hex = span_starts_with(text, "0x") || span_starts_with(text, "0X");
    constant->is_hex = is_hex;
    text = span_from(text, is_hex ? 2 : 0);
    constant->whole = take_digits(&text, is_hex ? 16 : 10);
    struct span fraction = { NULL, 0 };
    if (span_starts_with(text, ".")) {
        text = span_from(text, 1);
        fraction = take_digits(&text, is_hex ? 16 : 10);
    }
    if (constant->whole.size + fraction.size == 0 ||
        (text.size > 0 && (to_lower(text.data[0]) != (is_hex ? 'p' : 'e') ||
                           !parse_exponent(span_from(text, 1), &constant->exponent))))
        return false;
    constant->fraction = fraction;
    constant->exponent -= (int64_t)fraction.size * (is_hex ? 4 : 1);
    return true;
}

/*
 * The C library gets the constant without its point, as 125e-2 for 1.25. It would take the point
 * from the locale, which belongs to the program that calls this library.
 */
static double convert(struct arena *arena, const struct constant *constant, bool to_float)
{
    struct buffer text = { .arena = arena };
    buffer_text(&text, constant->is_negative ? "-" : "");
    buffer_text(&text, constant->is_hex ? "0x" : "");
    buffer_append(&text, constant->whole);
    buffer_append(&text, constant->fraction);
    buffer_text(&text, constant->is_hex ? "p" : "e");
    buffer_text(&text, constant->exponent < 0 ? "-" : "");
    append_decimal(&text, (uint64_t)llabs(constant->exponent));
    const double value =
        to_float ? strtof(buffer_string(&text), NULL) : strtod(buffer_string(&text), NULL);
    buffer_release(&text);
    return value;
}

enum number_status parse_float(struct arena *arena, struct span text, uint32_t *bits)
{
    struct constant constant;
    if (!parse_constant(text, &constant))
        return NUMBER_MALFORMED;
    *bits = float_to_bits((float)convert(arena, &constant, true));
    return float_is_finite(*bits) ? NUMBER_OK : NUMBER_TOO_LARGE;
}

enum number_status parse_double(struct arena *arena, struct span text, double *value)
{
    struct constant constant;
    if (!parse_constant(text, &constant))
        return NUMBER_MALFORMED;
    *value = convert(arena, &constant, false);
    return NUMBER_OK;
}

static inline void append_digits(struct buffer *out, uint64_t value, unsigned base)
{
    size_t count = 1;
    for (uint64_t rest = value; rest >= base; rest /= base)
        count++;
    uint8_t *const digits = buffer_extend(out, count);
    for (; count > 0; value /= base)
        digits[--count] = (uint8_t) "0123456789ABCDEF"[value % base];
}

void append_decimal(struct buffer *out, uint64_t value)
{
    append_digits(out, value, 10);
}

void append_hexadecimal(struct buffer *out, uint64_t value)
{
    buffer_text(out, "0x");
    append_digits(out, value, 16);
}

/* Appends what printf wrote, with '.' for the locale's point, which may take several bytes. */
static void append_with_point(struct buffer *out, const char *text)
{
    bool in_point = false;
    for (const char *c = text; *c; c++) {
        const bool is_point = !is_digit((uint8_t)*c) && !strchr("+-e", *c);
        if (!is_point || !in_point)
            buffer_byte(out, is_point ? '.' : (uint8_t)*c);
        in_point = is_point;
    }
}

void append_double_e(struct buffer *out, double value, int precision)
{
    char text[64];
    (void)snprintf(text, sizeof text, "%.*e", precision, value);
    append_with_point(out, text);
}

void append_double_g(struct buffer *out, double value, int precision)
{
    char text[64];
    (void)snprintf(text, sizeof text, "%.*g", precision, value);
    append_with_point(out, text);
}

void append_float_rounded(struct buffer *out, uint32_t bits, int precision)
{
    append_double_g(out, (double)float_from_bits(bits), precision);
}

void append_float(struct buffer *out, uint32_t bits)
{
    const size_t start = out->size;
    const float size = float_from_bits(bits & ~FLOAT_SIGN_BIT);
    if (size < 1e6F && size == (float)(uint32_t)size) {
        buffer_fill(out, '-', (bits & FLOAT_SIGN_BIT) != 0);
        append_decimal(out, (uint32_t)size);
        return;
    }
    /* %g drops trailing zeros, so only a subnormal gains from fewer than FLT_DIG digits. */
    for (int precision = size < FLT_MIN ? 1 : FLT_DIG; precision <= FLT_DECIMAL_DIG; precision++) {
        out->size = start;
        append_float_rounded(out, bits, precision);
        uint32_t read = 0;
        if (parse_float(out->arena, span_from(buffer_span(out), start), &read) == NUMBER_OK &&
            read == bits)
            return;
    }
}
