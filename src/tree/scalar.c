#include "tree/scalar.h"

#include "base/limits.h"
#include "text/hex.h"
#include "text/spelling.h"
#include "text/text.h"

#include <inttypes.h>

enum {
    /* A run of spaces is broken by an escape this often, which keeps it within the limit. */
    GAP_STEP = LIMIT_GAP_BYTES / 4,
};

bool scalar_read_bool(struct span text, bool *value)
{
    static const char *const words[] = { "false", "true", "no", "yes", "n", "y", "off", "on" };
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (spelled_like(text, words[i])) {
            *value = i % 2 == 1;
            return true;
        }
    }
    return false;
}

static enum number_status read_nan_bits(struct span text, uint32_t *bits)
{
    uint64_t value = 0;
    if (text.size == 0 || text.data[text.size - 1] != ')' ||
        parse_unsigned(span_slice(text, 0, text.size - 1), &value) != NUMBER_OK ||
        value > UINT32_MAX || !float_is_nan((uint32_t)value))
        return NUMBER_MALFORMED;
    *bits = (uint32_t)value;
    return NUMBER_OK;
}

enum number_status scalar_read_float(struct arena *arena, struct span text, uint32_t *bits)
{
    static const struct {
        const char *name;
        uint32_t bits;
    } words[] = {
        { "inf", FLOAT_INFINITY_BITS },
        { ".inf", FLOAT_INFINITY_BITS },
        { "infinity", FLOAT_INFINITY_BITS },
        { "nan", FLOAT_NAN_BITS },
        { ".nan", FLOAT_NAN_BITS },
        { "FLT_MAX", FLOAT_MAX_BITS },
        { "D3D12_FLOAT32_MAX", FLOAT_MAX_BITS },
    };
    const bool negative = span_starts_with(text, "-");
    const struct span word = span_from(text, negative || span_starts_with(text, "+"));
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (spelled_like(word, words[i].name)) {
            *bits = words[i].bits | (negative ? FLOAT_SIGN_BIT : 0);
            return NUMBER_OK;
        }
    }
    if (span_starts_with(text, "nan("))
        return read_nan_bits(span_from(text, 4), bits);
    const enum number_status status = parse_float(arena, text, bits);
    if (status == NUMBER_MALFORMED && text.size > 0 && to_lower(text.data[text.size - 1]) == 'f')
        return parse_float(arena, span_slice(text, 0, text.size - 1), bits);
    return status;
}

static void append_any_float(struct buffer *out, uint32_t bits)
{
    if (float_is_finite(bits))
        append_float(out, bits);
    else if (bits == FLOAT_NAN_BITS)
        buffer_text(out, ".nan");
    else if (float_is_nan(bits))
        buffer_printf(out, "nan(0x%08" PRIX32 ")", bits);
    else
        buffer_text(out, bits & FLOAT_SIGN_BIT ? "-.inf" : ".inf");
}

void scalar_append_bare(struct buffer *out, const struct node *node)
{
    if (node->negative)
        buffer_byte(out, '-');
    if (node->name)
        buffer_text(out, node->name);
    else if (node->kind == NODE_BOOL)
        buffer_text(out, node->number ? "true" : "false");
    else if (node->kind == NODE_FLOAT)
        append_any_float(out, (uint32_t)node->number);
    else if (node->hex)
        append_hexadecimal(out, node->number);
    else
        append_decimal(out, node->number);
}

void scalar_append_yaml(struct buffer *out, const struct node *node)
{
    const size_t start = out->size;
    scalar_append_bare(out, node);
    const struct span text = span_from(buffer_span(out), start);
    /* To YAML, -0 is the integer 0, and YAML 1.1 needs a point before an exponent. */
    const size_t exponent = span_find(text, 0, 'e');
    if (node->kind == NODE_FLOAT && !node->name && !span_has(text, '.') &&
        (exponent < text.size || node->number == FLOAT_SIGN_BIT))
        buffer_insert(out, start + exponent, span_of(".0"));
}

static bool needs_disguise(struct span text, size_t at)
{
    if (at == 0)
        return false;
    if (text.data[at] == '[')
        return text.data[at - 1] == '[';
    return at % GAP_STEP == 0 && span_is_all(span_slice(text, at - GAP_STEP, GAP_STEP + 1), ' ');
}

size_t scalar_find_disguise(struct span text, size_t from)
{
    size_t bracket = span_find(text, from, '[');
    while (bracket < text.size && !needs_disguise(text, bracket))
        bracket = span_find(text, bracket + 1, '[');
    for (size_t at = (from + GAP_STEP - 1) / GAP_STEP * GAP_STEP; at < bracket; at += GAP_STEP)
        if (needs_disguise(text, at))
            return at;
    return bracket;
}

static bool needs_escapes(struct span text)
{
    return !text_lines_hold_only(text, is_printable) || span_has(text, '\n') ||
           scalar_find_disguise(text, 0) < text.size;
}

static bool is_printable_or_tab(uint32_t code)
{
    return code == '\t' || is_printable(code);
}

bool scalar_fits_block(struct span text)
{
    return text_lines_hold_only(text, is_printable_or_tab);
}

bool scalar_needs_hex(struct span text)
{
    /* Other YAML writers drop the quotes around <none>, and it would then mean an absent key. */
    return !text_is_utf8(text) || span_is(text, "<none>");
}

/* Whether a reader of YAML 1.1 or 1.2 might take the text for a number or a date. */
static bool may_be_number(struct span text)
{
    if (!is_digit(text.data[0]))
        return false;
    /* A date with a time has a space too, but its colons need quotes anyway. */
    if (span_has(text, ' '))
        return false;
    if (text.size > 1 && text.data[0] == '0' && strchr("xbo", (int)to_lower(text.data[1])))
        return true;
    for (size_t i = 0; i < text.size; i++)
        if (!is_digit(text.data[i]) && !strchr("._-eE", text.data[i]))
            return false;
    return true;
}

/* Letters, digits and " $-._". As a sum, the test has no branches for a compiler to keep. */
static inline bool is_plain_character(uint8_t c)
{
    return (uint8_t)(((uint8_t)((c | 0x20) - 'a') < 26) + ((uint8_t)(c - '0') < 10) + (c == ' ') +
                     (c == '$') + (c == '-') + (c == '.') + (c == '_'));
}

static bool is_keyword(struct span text)
{
    bool ignored = false;
    return text.size <= strlen("false") &&
           (spelled_like(text, "null") || scalar_read_bool(text, &ignored));
}

void scalar_append_name(struct buffer *out, const char *name)
{
    if (is_keyword(span_of(name)))
        buffer_printf(out, "'%s'", name);
    else
        buffer_text(out, name);
}

static bool can_be_plain(struct span text)
{
    if (text.size == 0 || span_count_while(text, is_plain_character) < text.size)
        return false;
    const uint8_t first = text.data[0];
    return first != ' ' && first != '-' && first != '.' && text.data[text.size - 1] != ' ' &&
           !may_be_number(text) && !is_keyword(text);
}

static void append_numbered_escape(struct buffer *out, uint32_t code, enum notation notation)
{
    if (code <= 0xFFFF)
        buffer_printf(out, "\\u%04" PRIX32, code);
    else if (notation == NOTATION_YAML)
        buffer_printf(out, "\\U%08" PRIX32, code);
    else
        buffer_printf(out, "\\u%04" PRIX32 "\\u%04" PRIX32, 0xD800 + ((code - 0x10000) >> 10),
                      0xDC00 + (code & 0x3FF));
}

/* The letter that stands for the character after a backslash, or 0. */
static uint8_t escape_letter(uint32_t code)
{
    static const uint8_t letters[] = {
        ['\t'] = 't', ['\n'] = 'n', ['\r'] = 'r', ['"'] = '"', ['\\'] = '\\'
    };
    return code < COUNT_OF(letters) ? letters[code] : 0;
}

void scalar_append_escaped(struct buffer *out, struct span text, enum notation notation)
{
    size_t copied = 0;
    for (size_t at = 0, length = 0; at < text.size; at += length) {
        uint32_t code = text.data[at];
        length = code < 0x80 ? 1 : utf8_decode(text, at, &code);
        const uint8_t letter = escape_letter(code);
        if (!letter && is_printable(code) && !needs_disguise(text, at))
            continue;
        buffer_append(out, span_slice(text, copied, at - copied));
        copied = at + length;
        if (letter)
            buffer_append(out, (struct span){ (const uint8_t[]){ '\\', letter }, 2 });
        else
            append_numbered_escape(out, code, notation);
    }
    buffer_append(out, span_from(text, copied));
}

static void append_single_quoted(struct buffer *out, struct span text)
{
    buffer_byte(out, '\'');
    for (size_t quote; (quote = span_find(text, 0, '\'')) < text.size;) {
        buffer_append(out, span_slice(text, 0, quote));
        buffer_text(out, "''");
        text = span_from(text, quote + 1);
    }
    buffer_append(out, text);
    buffer_byte(out, '\'');
}

void scalar_append_hex(struct buffer *out, struct span bytes)
{
    const size_t start = out->size;
    hex_append(out, bytes);
    if (!can_be_plain(span_from(buffer_span(out), start))) {
        buffer_insert(out, start, span_of("'"));
        buffer_byte(out, '\'');
    }
}

void scalar_append_text(struct buffer *out, struct span text)
{
    if (can_be_plain(text) && (text.size <= GAP_STEP || !needs_escapes(text))) {
        buffer_append(out, text);
    } else if (scalar_needs_hex(text)) {
        buffer_text(out, "{ hex: ");
        scalar_append_hex(out, text);
        buffer_text(out, " }");
    } else if (needs_escapes(text)) {
        buffer_byte(out, '"');
        scalar_append_escaped(out, text, NOTATION_YAML);
        buffer_byte(out, '"');
    } else {
        append_single_quoted(out, text);
    }
}
