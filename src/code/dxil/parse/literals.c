/* Integers and floating-point numbers, as the bits of their type. */
#include "code/dxil/parse/parser.h"
#include "text/number.h"

#include <inttypes.h>

enum {
    DOUBLE_FRACTION_BITS = 52,
    DOUBLE_BIAS = 1023,
    DOUBLE_TOP_EXPONENT = 2047,
    /* In halves of 32 bits, with one to spare for what overflows. */
    MOST_LIMBS = DXIL_WIDEST_CONSTANT / 32 + 1,
};

struct integer_text {
    struct span digits;
    unsigned base;
    bool negative;
    /* s0x: the highest bit that is set is the sign. */
    bool extends_sign;
};

struct narrowed {
    uint64_t bits;
    bool is_exact;
    bool is_infinite;
};

static uint64_t low_bits(unsigned count)
{
    return count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

static bool is_decimal_integer(struct span text)
{
    uint64_t ignored = 0;
    return parse_digits(span_from(text, span_starts_with(text, "-")), 10, &ignored) !=
           NUMBER_MALFORMED;
}

static struct integer_text split_integer(struct span text)
{
    const bool is_signed_hex = span_starts_with(text, "s0x");
    if (is_signed_hex || span_starts_with(text, "u0x"))
        return (struct integer_text){ span_from(text, 3), 16, false, is_signed_hex };
    const bool negative = span_starts_with(text, "-");
    return (struct integer_text){ span_from(text, negative), 10, negative };
}

static void refuse_integer(struct ir_parser *parser, dxil_type_id type)
{
    const struct ir_token token = parser->lexer.token;
    const char *const text = text_excerpt(parser->arena, token.text);
    if (span_starts_with(token.text, "0x"))
        ir_fail(parser, token.at, "%s is a floating-point number in LLVM; for an %s, write u%s",
                text, ir_type_text(parser, type), text);
    ir_fail(parser, token.at, "%s is no integer, but its type is %s", text,
            ir_type_text(parser, type));
}

static void refuse_size(struct ir_parser *parser, dxil_type_id type)
{
    ir_fail(parser, ir_here(parser), "%s is too large for %s", ir_spelling(parser, ir_here(parser)),
            ir_type_text(parser, type));
}

/* The digits have been checked. */
static dxil_value wide_integer(struct ir_parser *parser, dxil_type_id type,
                               struct integer_text text)
{
    const uint64_t width = dxil_type(parser->module, type)->size;
    if (width > DXIL_WIDEST_CONSTANT || text.extends_sign) {
        ir_fail(parser, ir_here(parser),
                "a number of more than 64 bits is decimal or u0x, and has at most %d bits",
                DXIL_WIDEST_CONSTANT);
        return 0;
    }
    const size_t count = (size_t)width / 32 + 1;
    uint32_t limbs[MOST_LIMBS] = { 0 };
    for (size_t i = 0; i < text.digits.size && !parser->failed; i++) {
        uint64_t carry = hex_digit_value(text.digits.data[i]);
        for (size_t j = 0; j < count; j++, carry >>= 32) {
            carry += (uint64_t)limbs[j] * text.base;
            limbs[j] = (uint32_t)carry;
        }
        if (carry != 0 || limbs[count - 1] >> width % 32 != 0)
            refuse_size(parser, type);
    }
    uint64_t words[MOST_LIMBS / 2 + 1] = { 0 };
    uint64_t carry = text.negative;
    for (size_t j = 0; j < count; j++, carry >>= 32) {
        carry += text.negative ? (uint32_t)~limbs[j] : limbs[j];
        words[j / 2] |= (carry & UINT32_MAX) << j % 2 * 32;
    }
    /* Only negating zero leaves a carry. Any other negative that fits has its top bit set. */
    if (text.negative && carry == 0 && !(words[(width - 1) / 64] >> (width - 1) % 64 & 1))
        refuse_size(parser, type);
    return dxil_wide_integer(parser->module, type, words, (count + 1) / 2);
}

/* LLVM takes the highest set bit for the sign, so s0x7F is -1 just as s0xFF is. */
static uint64_t signed_hex(struct ir_parser *parser, uint64_t size, size_t digit_count)
{
    unsigned width = 0;
    while (width < 64 && size >> width != 0)
        width++;
    if (width == 0)
        return 0;
    const uint64_t bits = dxil_sign_extend(size, width);
    if (width != 4 * digit_count)
        scanner_warning(&parser->lexer.scanner, ir_here(parser),
                        "%s is -%" PRIu64 ", since LLVM takes the highest set bit for the sign; "
                        "for a positive number, write u0x",
                        ir_spelling(parser, ir_here(parser)), 0 - bits);
    return bits;
}

static dxil_value integer(struct ir_parser *parser, dxil_type_id type)
{
    const struct integer_text text = split_integer(parser->lexer.token.text);
    const unsigned width = (unsigned)dxil_type(parser->module, type)->size;
    uint64_t size = 0;
    const enum number_status status = parse_digits(text.digits, text.base, &size);
    if (status == NUMBER_MALFORMED)
        refuse_integer(parser, type);
    else if (width > 64)
        return wide_integer(parser, type, text);
    else if (status == NUMBER_TOO_LARGE)
        refuse_size(parser, type);
    if (parser->failed)
        return 0;

    const uint64_t bits = text.extends_sign ? signed_hex(parser, size, text.digits.size)
                          : text.negative   ? 0 - size
                                            : size;
    const bool is_negative = text.negative || text.extends_sign;
    if (is_negative ? (text.negative ? size : 0 - bits) > low_bits(width - 1) + 1
                    : size > low_bits(width))
        ir_fail(parser, ir_here(parser),
                "%s does not fit in %s, which holds -%" PRIu64 " to %" PRIu64
                "; use a wider type, or for its low bits write %" PRIu64,
                ir_spelling(parser, ir_here(parser)), ir_type_text(parser, type),
                low_bits(width - 1) + 1, low_bits(width), bits & low_bits(width));
    return dxil_number(parser->module, type, bits);
}

/* The nearest half or float to a double. It works on the bits, so a signalling NaN stays one. */
static struct narrowed narrow(uint64_t wide, dxil_type_id type)
{
    const unsigned fraction_bits = type == DXIL_HALF ? 10 : 23;
    const unsigned exponent_bits = type == DXIL_HALF ? 5 : 8;
    const uint64_t sign = wide >> 63 << (fraction_bits + exponent_bits);
    const uint64_t infinity = low_bits(exponent_bits) << fraction_bits;
    const int wide_exponent = (int)(wide >> DOUBLE_FRACTION_BITS & DOUBLE_TOP_EXPONENT);
    uint64_t fraction = wide & low_bits(DOUBLE_FRACTION_BITS);
    unsigned dropped = DOUBLE_FRACTION_BITS - fraction_bits;
    if (wide_exponent == DOUBLE_TOP_EXPONENT)
        return (struct narrowed){ sign | infinity | fraction >> dropped,
                                  (fraction & low_bits(dropped)) == 0, true };

    /* The leading 1 carries into the exponent, which is therefore 1 less than the stored one. */
    int exponent = wide_exponent - DOUBLE_BIAS + (int)low_bits(exponent_bits - 1) - 1;
    fraction |= (uint64_t)(wide_exponent != 0) << DOUBLE_FRACTION_BITS;
    if (exponent < 0) {
        dropped = -exponent < 63 - (int)dropped ? dropped + (unsigned)-exponent : 63;
        exponent = 0;
    }
    const uint64_t rest = fraction & low_bits(dropped);
    const uint64_t half = UINT64_C(1) << (dropped - 1);
    uint64_t bits = ((uint64_t)exponent << fraction_bits) + (fraction >> dropped);
    bits += rest > half || (rest == half && (bits & 1));
    return (struct narrowed){ sign | bits, rest == 0 && bits < infinity, bits >= infinity };
}

/* 0xH and a half's bits, or 0x and a double's, which the type must hold exactly. */
static uint64_t hex_floating(struct ir_parser *parser, dxil_type_id type)
{
    const struct ir_token token = parser->lexer.token;
    const bool is_half = span_starts_with(token.text, "0xH");
    uint64_t bits = 0;
    if (parse_digits(span_from(token.text, is_half ? 3 : 2), 16, &bits) != NUMBER_OK ||
        (is_half && (type != DXIL_HALF || bits > UINT16_MAX)))
        ir_fail(parser, token.at,
                "%s is no %s; write 0x and the 16 hex digits of a double, or for a half 0xH and 4",
                ir_spelling(parser, token.at), ir_type_text(parser, type));
    if (is_half || type == DXIL_DOUBLE)
        return bits;
    const struct narrowed narrowed = narrow(bits, type);
    if (!narrowed.is_exact && type == DXIL_FLOAT && token.text.size == strlen("0x3F800000"))
        ir_fail(parser, token.at,
                "%s gives the bits of a double that no float equals; for the float with these "
                "bits, write 0x%016" PRIX64,
                ir_spelling(parser, token.at), dxil_widen_float((uint32_t)bits));
    if (!narrowed.is_exact)
        ir_fail(parser, token.at,
                "%s gives the bits of a double that no %s equals; write the number in decimal, "
                "which is rounded",
                ir_spelling(parser, token.at), ir_type_text(parser, type));
    return narrowed.bits;
}

static bool has_nonzero_digit(struct span text)
{
    for (size_t i = 0; i < text.size && to_lower(text.data[i]) != 'e'; i++)
        if (text.data[i] > '0' && text.data[i] <= '9')
            return true;
    return false;
}

static uint64_t decimal_floating(struct ir_parser *parser, dxil_type_id type)
{
    const struct ir_token token = parser->lexer.token;
    struct narrowed number = { 0 };
    enum number_status status = NUMBER_MALFORMED;
    if (span_has(token.text, '.') && type == DXIL_FLOAT) {
        uint32_t bits = 0;
        status = parse_float(parser->arena, token.text, &bits);
        number = (struct narrowed){ bits, .is_infinite = !float_is_finite(bits) };
    } else if (span_has(token.text, '.')) {
        double value = 0;
        status = parse_double(parser->arena, token.text, &value);
        memcpy(&number.bits, &value, sizeof value);
        if (type == DXIL_HALF)
            number = narrow(number.bits, type);
        else
            number.is_infinite = (number.bits & DXIL_DOUBLE_EXPONENT) == DXIL_DOUBLE_EXPONENT;
    }
    const unsigned width = (unsigned)dxil_type(parser->module, type)->size;
    if (status == NUMBER_MALFORMED && (ir_at(parser, "-inf") || ir_at(parser, "-INF")))
        ir_expected(parser, "a number", NULL);
    else if (status == NUMBER_MALFORMED)
        ir_fail(parser, token.at, "%s is no %s constant; write it with a point, as in %s.0%s",
                ir_spelling(parser, token.at), ir_type_text(parser, type),
                is_decimal_integer(token.text) ? ir_spelling(parser, token.at) : "1",
                is_decimal_integer(token.text) ? "" : " or 2.5e-3, and with no suffix");
    else if (number.is_infinite)
        ir_fail(parser, token.at, "%s is too large for %s; infinity is 0x7FF0000000000000",
                ir_spelling(parser, token.at), ir_type_text(parser, type));
    else if ((number.bits & low_bits(width - 1)) == 0 && has_nonzero_digit(token.text))
        scanner_warning(&parser->lexer.scanner, token.at, "%s is too small for %s, and becomes 0",
                        ir_spelling(parser, token.at), ir_type_text(parser, type));
    return number.bits;
}

static dxil_value convert(struct ir_parser *parser, dxil_type_id type)
{
    if (dxil_type(parser->module, type)->kind == DXIL_TYPE_INTEGER)
        return integer(parser, type);
    const bool is_hex = span_starts_with(parser->lexer.token.text, "0x");
    if (dxil_is_floating(dxil_type(parser->module, type)))
        return dxil_number(parser->module, type,
                           is_hex ? hex_floating(parser, type) : decimal_floating(parser, type));
    ir_fail(parser, ir_here(parser), "%s is a number, but its type is %s",
            ir_spelling(parser, ir_here(parser)), ir_type_text(parser, type));
    return 0;
}

dxil_value ir_parse_literal(struct ir_parser *parser, dxil_type_id type)
{
    const struct span text = parser->lexer.token.text;
    const struct diagnostics *const diagnostics = parser->lexer.scanner.diagnostics;
    const size_t warnings = diagnostics->warnings;
    struct dictionary *const known =
        type < COUNT_OF(parser->literals) ? &parser->literals[type] : NULL;
    const size_t *const found = known ? dictionary_find(known, text) : NULL;
    const dxil_value value = found ? (dxil_value)*found : convert(parser, type);
    /* A number that gets a message must get it at each use. */
    if (known && !found && !parser->failed && diagnostics->warnings == warnings)
        dictionary_intern(known, text, value);
    ir_advance(parser);
    return parser->failed ? 0 : value;
}
