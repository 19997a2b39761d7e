/* The pieces of operands that both assembly languages have: numbers, names and letters. */
#include "code/fxc/common/assembler.h"

#include "text/number.h"
#include "text/spelling.h"

#include <inttypes.h>

bool numeral_is_hex(struct span numeral)
{
    const size_t at = numeral.size > 0 && !is_digit(numeral.data[0]);
    return at + 1 < numeral.size && numeral.data[at] == '0' &&
           to_lower(numeral.data[at + 1]) == 'x';
}

static enum number_status parse_magnitude(struct span text, uint64_t *value)
{
    return numeral_is_hex(text) && is_digit(text.data[0])
               ? parse_digits(span_from(text, 2), 16, value)
               : parse_digits(text, 10, value);
}

/* The value of the word that was passed over last. */
static uint32_t number_of(struct assembler *assembler, struct span word, const char *noun,
                          uint32_t maximum)
{
    uint64_t value = 0;
    const enum number_status status = parse_magnitude(word, &value);
    if (status == NUMBER_OK && value <= maximum)
        return (uint32_t)value;
    assembler->scanner.at -= word.size;
    if (status == NUMBER_MALFORMED)
        assembler_expected(assembler, noun);
    else
        assembler_fail(assembler, assembler->scanner.at,
                       "%s is too large for %s, which can be at most %" PRIu32,
                       text_excerpt(assembler->arena, word), noun, maximum);
    return 0;
}

uint32_t assembler_number(struct assembler *assembler, const char *noun, uint32_t maximum)
{
    return number_of(assembler, assembler_word(assembler), noun, maximum);
}

uint32_t assembler_digits(struct assembler *assembler, const char *noun, uint32_t maximum)
{
    const struct span digits = scanner_take_while(&assembler->scanner, is_digit);
    return digits.size > 0 ? number_of(assembler, digits, noun, maximum) : 0;
}

static const char *list_names(struct arena *arena, const struct names *names)
{
    struct enumeration list = { .text.arena = arena };
    for (size_t i = 0; i < names->count; i++)
        enumeration_add(&list, span_of(names->items[i].text));
    return arena_join(arena, "; use one of: ", buffer_string(&list.text));
}

uint32_t assembler_named_value(struct assembler *assembler, const char *noun,
                               const struct names *names, uint32_t maximum)
{
    const size_t at = assembler_here(assembler);
    const struct name *const name = assembler_accept_name(assembler, names);
    if (name && !is_identifier_character(scanner_peek(&assembler->scanner, 0)))
        return (uint32_t)name->value;
    assembler->scanner.at = at;
    if (!names || !is_letter(assembler_peek(assembler)) || !assembler_reports(assembler))
        return assembler_number(assembler, noun, maximum);
    const struct span word = assembler_word(assembler);
    const char *const nearest = names_nearest(names, word);
    assembler_fail(assembler, at, "'%s' is not %s%s", text_excerpt(assembler->arena, word), noun,
                   nearest ? did_you_mean(assembler->arena, nearest)
                           : list_names(assembler->arena, names));
    return 0;
}

bool assembler_next_operand(struct assembler *assembler, unsigned position, const char *opcode,
                            unsigned count, const char *roles)
{
    const bool has_comma = position > 0 && assembler_accept_byte(assembler, ',');
    const size_t at = assembler->scanner.at;
    if (count == 0 && is_letter(assembler_peek(assembler)))
        assembler_fail(assembler, assembler->scanner.at, "%s takes no operands", opcode);
    else if (position == count && has_comma)
        assembler_fail(assembler, at - 1, "%s takes %u operand%s (%s), but has more", opcode, count,
                       plural(count), roles);
    else if (position < count && assembler_at_line_end(assembler))
        assembler_fail(assembler, assembler->scanner.at, "%s takes %u operand%s (%s), but has %u",
                       opcode, count, plural(count), roles, position);
    else if (position < count && position > 0 && !has_comma)
        assembler_expected(assembler, "',' before the next operand");
    return position < count && !assembler->has_failed;
}

struct span assembler_numeral(struct assembler *assembler)
{
    struct scanner *const scanner = &assembler->scanner;
    const size_t start = assembler_here(assembler);
    for (uint8_t last = 'e'; !assembler->has_failed; scanner->at++) {
        const uint8_t c = scanner_peek(scanner, 0);
        const bool is_sign = (c == '-' || c == '+') && to_lower(last) == 'e';
        if (!is_identifier_character(c) && c != '.' && !is_sign && (c != '#' || last != '.'))
            break;
        last = c;
    }
    if (scanner->at == start)
        assembler_expected(assembler, "a number");
    return scanner_since(scanner, start);
}

static void refuse_numeral(struct assembler *assembler, struct span numeral, const char *why)
{
    assembler_fail(assembler, assembler->scanner.at - numeral.size, "'%s' %s",
                   text_excerpt(assembler->arena, numeral), why);
}

uint32_t assembler_integer(struct assembler *assembler, struct span numeral)
{
    const bool is_negative = span_starts_with(numeral, "-");
    uint64_t value = 0;
    const enum number_status status =
        parse_magnitude(span_from(numeral, is_negative || span_starts_with(numeral, "+")), &value);
    if (status == NUMBER_MALFORMED)
        refuse_numeral(assembler, numeral, "is no integer; write it as in 12, -3 or 0x3f800000");
    else if (status != NUMBER_OK || value > (is_negative ? UINT32_C(1) << 31 : UINT32_MAX))
        refuse_numeral(assembler, numeral, "does not fit in 32 bits");
    return (uint32_t)(is_negative ? 0 - value : value);
}

void assembler_check_zero(struct assembler *assembler, struct span numeral, const char *type)
{
    size_t at = 0;
    while (at < numeral.size && span_has(span_of("+-0."), numeral.data[at]))
        at++;
    if (at < numeral.size && is_digit(numeral.data[at]))
        assembler_warn(assembler, assembler->scanner.at - numeral.size,
                       "%s is too small for a %s, and becomes 0",
                       text_excerpt(assembler->arena, numeral), type);
}

uint32_t assembler_float(struct assembler *assembler, struct span numeral)
{
    /* Microsoft's printf spells infinity so, padded with zeros to the precision. */
    const bool is_negative = span_starts_with(numeral, "-");
    if (span_starts_with(span_from(numeral, is_negative), "1.#INF"))
        return FLOAT_INFINITY_BITS | (is_negative ? FLOAT_SIGN_BIT : 0);
    if (span_has(numeral, '#'))
        refuse_numeral(assembler, numeral,
                       "is a NaN whose bits the listing does not give; write them in hex, as in "
                       "0x7fc00000");
    const bool has_suffix = numeral.size > 0 && to_lower(numeral.data[numeral.size - 1]) == 'f';
    uint32_t bits = 0;
    const enum number_status status =
        parse_float(assembler->arena, span_slice(numeral, 0, numeral.size - has_suffix), &bits);
    if (status == NUMBER_MALFORMED)
        refuse_numeral(assembler, numeral,
                       "is no number; write it as in 1.5, -2e-3, or as bits, as in 0x7f800000");
    else if (status != NUMBER_OK)
        refuse_numeral(assembler, numeral, "is too large for a float; infinity is 0x7f800000");
    else if ((bits & ~FLOAT_SIGN_BIT) == 0)
        assembler_check_zero(assembler, numeral, "float");
    return bits;
}

struct components assembler_letters(struct assembler *assembler)
{
    struct components components = { .at = assembler_here(assembler) };
    const struct span letters = assembler_word(assembler);
    if (letters.size == 0) {
        assembler_expected(assembler, "some of the letters x, y, z and w");
        return components;
    }
    for (unsigned i = 0; i < 4 && !assembler->has_failed; i++) {
        const uint8_t letter = letters.data[i < letters.size ? i : letters.size - 1];
        const size_t found = span_find(span_of("xyzwrgba"), 0, (uint8_t)to_lower(letter));
        if (found == 8)
            assembler_fail(assembler, components.at + i,
                           "'%c' in '.%s' is no component; the components are x, y, z and w",
                           letter, text_excerpt(assembler->arena, letters));
        components.swizzle |= (uint8_t)(found % 4 << 2 * i);
    }
    if (letters.size > 4)
        assembler_fail(assembler, components.at,
                       "'.%s' has %zu letters, but a register has only 4 components",
                       text_excerpt(assembler->arena, letters), letters.size);
    components.count = assembler->has_failed ? 0 : (unsigned)letters.size;
    return components;
}

struct components assembler_components(struct assembler *assembler)
{
    return assembler_accept_byte(assembler, '.') ? assembler_letters(assembler)
                                                 : (struct components){ .swizzle = SWIZZLE_XYZW };
}

uint8_t assembler_mask(struct assembler *assembler, struct components components)
{
    unsigned mask = 0;
    for (unsigned i = 0; i < components.count; i++) {
        const unsigned bit = 1U << (components.swizzle >> 2 * i & 3);
        if (bit <= mask)
            assembler_fail(assembler, components.at,
                           "'%.*s' is no mask: each letter may come once, in the order xyzw; only "
                           "a source can be swizzled",
                           (int)components.count,
                           (const char *)assembler->scanner.source.text.data + components.at);
        mask |= bit;
    }
    return (uint8_t)mask;
}
