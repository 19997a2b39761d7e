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

/*
 * The constant rewritten without its point, as 125e-2 for 1.25, or NULL if it is none. strtod()
 * takes its point from the locale, which belongs to the program that calls this library.
 */
static const char *without_point(struct buffer *out, struct span text)
{
    if (take_sign(&text))
        buffer_byte(out, '-');
    const bool hex = span_starts_with(text, "0x") || span_starts_with(text, "0X");
    const char mark = hex ? 'p' : 'e';
    buffer_text(out, hex ? "0x" : "");

    const size_t digits_start = out->size;
    bool after_point = false;
    int64_t shift = 0;
    size_t at = hex ? 2 : 0;
    for (; at < text.size; at++) {
        if (text.data[at] == '.' && !after_point) {
            after_point = true;
        } else if (hex_digit_value(text.data[at]) < (hex ? 16U : 10U)) {
            buffer_byte(out, text.data[at]);
            shift += after_point ? (hex ? 4 : 1) : 0;
        } else {
            break;
        }
    }
    int64_t exponent = 0;
    if (out->size == digits_start ||
        (at < text.size && (to_lower(text.data[at]) != (uint8_t)mark ||
                            !parse_exponent(span_from(text, at + 1), &exponent))))
        return NULL;
    buffer_byte(out, (uint8_t)mark);
    buffer_byte(out, exponent < shift ? '-' : '+');
    append_decimal(out, (uint64_t)llabs(exponent - shift));
    return buffer_string(out);
}

enum number_status parse_float(struct arena *arena, struct span text, uint32_t *bits)
{
    struct buffer scratch = { .arena = arena };
    const char *const plain = without_point(&scratch, text);
    enum number_status status = NUMBER_MALFORMED;
    if (plain) {
        *bits = float_to_bits(strtof(plain, NULL));
        status = float_is_finite(*bits) ? NUMBER_OK : NUMBER_TOO_LARGE;
    }
    buffer_release(&scratch);
    return status;
}

enum number_status parse_double(struct arena *arena, struct span text, double *value)
{
    struct buffer scratch = { .arena = arena };
    const char *const plain = without_point(&scratch, text);
    const enum number_status status = plain ? NUMBER_OK : NUMBER_MALFORMED;
    if (plain)
        *value = strtod(plain, NULL);
    buffer_release(&scratch);
    return status;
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

void append_float_rounded(struct buffer *out, uint32_t bits, int precision)
{
    char text[64];
    (void)snprintf(text, sizeof text, "%.*g", precision, (double)float_from_bits(bits));
    /* Whatever else is in there is the locale's point, which may take several bytes. */
    bool in_point = false;
    for (const char *c = text; *c; c++) {
        const bool is_point = !is_digit((uint8_t)*c) && !strchr("+-e", *c);
        if (!is_point || !in_point)
            buffer_byte(out, is_point ? '.' : (uint8_t)*c);
        in_point = is_point;
    }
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
    /* %g drops trailing zeros, so only a subnormal float can gain from fewer than FLT_DIG digits.
     */
    for (int precision = size < FLT_MIN ? 1 : FLT_DIG; precision <= FLT_DECIMAL_DIG; precision++) {
        out->size = start;
        append_float_rounded(out, bits, precision);
        uint32_t read = 0;
        if (parse_float(out->arena, span_from(buffer_span(out), start), &read) == NUMBER_OK &&
            read == bits)
            return;
    }
}
