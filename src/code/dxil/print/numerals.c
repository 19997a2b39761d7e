/* The spelling of integer and floating constants. */
#include "code/dxil/print/printer.h"

/* Prints a finite double as %e does in the C locale, if those seven digits give it back. */
static bool put_if_exact(struct printer *printer, uint64_t bits)
{
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    struct buffer text = { .arena = printer->module->arena };
    append_double_e(&text, value, 6);
    double read = 0;
    const bool is_exact =
        parse_double(text.arena, buffer_span(&text), &read) == NUMBER_OK && read == value;
    if (is_exact)
        put_span(printer, buffer_span(&text));
    buffer_release(&text);
    return is_exact;
}

static void put_double(struct printer *printer, uint64_t bits)
{
    if ((bits & DXIL_DOUBLE_EXPONENT) != DXIL_DOUBLE_EXPONENT && put_if_exact(printer, bits))
        return;
    put(printer, "0x");
    put_hex(printer, bits, 1);
}

void put_scalar(struct printer *printer, const struct dxil_constant *number)
{
    switch (number->type) {
    case DXIL_I1:
        put(printer, number->bits ? "true" : "false");
        break;
    case DXIL_HALF:
        put(printer, "0xH");
        put_hex(printer, number->bits, 4);
        break;
    case DXIL_FLOAT:
        put_double(printer, dxil_widen_float((uint32_t)number->bits));
        break;
    case DXIL_DOUBLE:
        put_double(printer, number->bits);
        break;
    default:
        put_signed(printer,
                   dxil_sign_extend(number->bits, dxil_type(printer->module, number->type)->size));
    }
}

/* A number in 32-bit digits, the lowest first. */
struct wide_number {
    uint32_t digits[DXIL_WIDEST_CONSTANT / 32];
    size_t count;
};

static void negate(struct wide_number *number, uint64_t width)
{
    uint64_t carry = 1;
    for (size_t i = 0; i < number->count; i++) {
        carry += (uint32_t)~number->digits[i];
        number->digits[i] = (uint32_t)carry;
        carry >>= 32;
    }
    number->digits[number->count - 1] &= UINT32_MAX >> (32 * number->count - width);
}

/* Divides by ten, and gives the remainder. */
static uint8_t take_decimal_digit(struct wide_number *number)
{
    uint64_t rest = 0;
    for (size_t i = number->count; i-- > 0;) {
        rest = rest << 32 | number->digits[i];
        number->digits[i] = (uint32_t)(rest / 10);
        rest %= 10;
    }
    while (number->count > 0 && number->digits[number->count - 1] == 0)
        number->count--;
    return (uint8_t)rest;
}

void put_wide_integer(struct printer *printer, const struct dxil_constant *integer)
{
    const uint64_t width = dxil_type(printer->module, integer->type)->size;
    struct wide_number number = { .count = (size_t)(width + 31) / 32 };
    for (size_t i = 0; i < number.count && i / 2 < integer->count; i++)
        number.digits[i] = (uint32_t)(integer->numbers[i / 2] >> 32 * (i % 2));
    if (number.digits[number.count - 1] >> (width - 1) % 32) {
        put(printer, "-");
        negate(&number, width);
    }
    uint8_t text[DXIL_WIDEST_CONSTANT / 3];
    size_t start = sizeof text;
    while (number.count > 0)
        text[--start] = (uint8_t)('0' + take_decimal_digit(&number));
    put_span(printer, (struct span){ text + start, sizeof text - start });
}
