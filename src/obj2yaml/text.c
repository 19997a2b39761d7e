/* How obj2yaml spells a string. */
#include "text/text.h"
#include "obj2yaml/obj2yaml.h"

#include <inttypes.h>

enum {
    DELETE = 0x7F,
};

static struct span skip_all(struct span text, const char *characters)
{
    while (text.size > 0 && text.data[0] != 0 && strchr(characters, text.data[0]))
        text = span_from(text, 1);
    return text;
}

static struct span skip_one(struct span text, const char *characters)
{
    return skip_all(span_slice(text, 0, 1), characters).size == 0 ? span_from(text, 1) : text;
}

static bool is_one_of(struct span text, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (span_is(text, words[i]))
            return true;
    return false;
}

/* YAML 1.2's numbers, but for those with a sign or .inf, which are quoted for other reasons. */
static bool is_numeric(struct span text)
{
    static const char digits[] = "0123456789";
    if (text.size > 2 && span_starts_with(text, "0o"))
        return skip_all(span_from(text, 2), "01234567").size == 0;
    if (text.size > 2 && span_starts_with(text, "0x"))
        return skip_all(span_from(text, 2), "0123456789abcdefABCDEF").size == 0;
    const struct span after_whole = skip_all(text, digits);
    const struct span fraction = skip_one(after_whole, ".");
    const struct span after_fraction = skip_all(fraction, digits);
    if (after_whole.size == text.size && after_fraction.size == fraction.size)
        return false;
    const struct span exponent = skip_one(after_fraction, "eE");
    if (exponent.size == after_fraction.size)
        return exponent.size == 0;
    const struct span magnitude = skip_one(exponent, "+-");
    return magnitude.size > 0 && skip_all(magnitude, digits).size == 0;
}

static bool needs_single_quotes(struct span text)
{
    static const char *const words[] = { "null", "Null",  "NULL",  "true",  "True",
                                         "TRUE", "false", "False", "FALSE", ".nan",
                                         ".NaN", ".NAN",  ".inf",  ".Inf",  ".INF" };
    if (text.size == 0 || is_space(text.data[0]) || is_space(text.data[text.size - 1]) ||
        text.data[0] == '-' || text.data[0] == ',' || is_numeric(text) ||
        is_one_of(text, words, COUNT_OF(words)))
        return true;
    for (size_t i = 0; i < text.size; i++)
        if (!is_letter(text.data[i]) && !is_digit(text.data[i]) &&
            !strchr("_-^., \t", text.data[i]))
            return true;
    return false;
}

/* obj2yaml prints `[[` as it is, and yaml2obj then expands it. */
static bool needs_double_quotes(struct span text)
{
    for (size_t i = 0; i < text.size; i++) {
        const uint8_t byte = text.data[i];
        if ((byte < ' ' && byte != '\t') || byte >= DELETE ||
            (byte == '[' && i > 0 && text.data[i - 1] == '['))
            return true;
    }
    return false;
}

static void append_escaped(struct buffer *out, uint32_t code, struct span character)
{
    static const struct name escapes[] = {
        { "0", 0 },    { "a", '\a' }, { "b", '\b' }, { "t", '\t' },   { "n", '\n' },
        { "v", '\v' }, { "f", '\f' }, { "r", '\r' }, { "e", 0x1B },   { "\\", '\\' },
        { "\"", '"' }, { "N", 0x85 }, { "_", 0xA0 }, { "L", 0x2028 }, { "P", 0x2029 },
    };
    static const struct names escape_names = { NAMES_OF(escapes) };
    const char *const escape = names_text(&escape_names, code);
    if (escape)
        buffer_printf(out, "\\%s", escape);
    else if (is_printable(code) && code != '[')
        buffer_append(out, character);
    else if (code <= UINT8_MAX)
        buffer_printf(out, "\\x%02" PRIX32, code);
    else if (code <= UINT16_MAX)
        buffer_printf(out, "\\u%04" PRIX32, code);
    else
        buffer_printf(out, "\\U%08" PRIX32, code);
}

static void append_double_quoted(struct buffer *out, struct span text)
{
    buffer_byte(out, '"');
    for (size_t at = 0, size = 0; at<text.size; at += size> 0 ? size : 1) {
        uint32_t code = 0;
        size = utf8_decode(text, at, &code);
        /*
         * For a byte that is no UTF-8, obj2yaml prints U+FFFD too, but then drops the rest of the
         * string.
         */
        if (size == 0)
            buffer_text(out, "\xEF\xBF\xBD");
        else
            append_escaped(out, code, span_slice(text, at, size));
    }
    buffer_byte(out, '"');
}

void llvm_append_text(struct buffer *out, struct span text)
{
    if (needs_double_quotes(text)) {
        append_double_quoted(out, text);
    } else if (needs_single_quotes(text)) {
        buffer_byte(out, '\'');
        for (size_t i = 0; i < text.size; i++)
            buffer_fill(out, text.data[i], text.data[i] == '\'' ? 2 : 1);
        buffer_byte(out, '\'');
    } else {
        buffer_append(out, text);
    }
}
