#include "tree/scalar.h"

#include "base/limits.h"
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
    if (node->name)
        buffer_text(out, node->name);
    else if (node->kind == NODE_BOOL)
        buffer_text(out, node->number ? "true" : "false");
    else if (node->kind == NODE_FLOAT)
        append_any_float(out, (uint32_t)node->number);
    else if (node->hex)
        buffer_printf(out, "0x%" PRIX64, node->number);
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

bool scalar_needs_disguise(struct span text, size_t at)
{
    if (at == 0)
        return false;
    if (text.data[at] == '[')
        return text.data[at - 1] == '[';
    return at % GAP_STEP == 0 && span_is_all(span_slice(text, at - GAP_STEP, GAP_STEP + 1), ' ');
}

static bool needs_escapes(struct span text)
{
    uint32_t code = 0;
    for (size_t at = 0, length = 0; at < text.size; at += length) {
        length = utf8_decode(text, at, &code);
        if (!is_printable(code) || scalar_needs_disguise(text, at))
            return true;
    }
    return false;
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
    if (text.size > 1 && text.data[0] == '0' && strchr("xbo", (int)to_lower(text.data[1])))
        return !span_has(text, ' ');
    for (size_t i = 0; i < text.size; i++)
        if (!is_digit(text.data[i]) && !strchr("._-eE", text.data[i]))
            return false;
    return true;
}

static bool is_plain_character(uint8_t c)
{
    return is_digit(c) || c == ' ' || is_letter(c) || c == '_' || c == '-' || c == '.' || c == '$';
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
    if (text.size == 0 || strchr(" -.", text.data[0]) || text.data[text.size - 1] == ' ')
        return false;
    for (size_t i = 0; i < text.size; i++)
        if (!is_plain_character(text.data[i]))
            return false;
    return !may_be_number(text) && !is_keyword(text);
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
        if (!letter && is_printable(code) && !scalar_needs_disguise(text, at))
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

void scalar_append_text(struct buffer *out, struct span text)
{
    const bool is_plain = can_be_plain(text);
    /* Plain text needs escapes only for a very long gap. */
    if (!(is_plain && text.size <= GAP_STEP) && needs_escapes(text)) {
        buffer_byte(out, '"');
        scalar_append_escaped(out, text, NOTATION_YAML);
        buffer_byte(out, '"');
    } else if (is_plain) {
        buffer_append(out, text);
    } else {
        buffer_byte(out, '\'');
        for (size_t i = 0; i < text.size; i++)
            buffer_fill(out, text.data[i], text.data[i] == '\'' ? 2 : 1);
        buffer_byte(out, '\'');
    }
}
