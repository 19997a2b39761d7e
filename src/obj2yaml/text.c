/* How obj2yaml spells a string. */
#include "text/text.h"
#include "obj2yaml/obj2yaml.h"
#include "text/number.h"

#include <inttypes.h>

/* YAML 1.2's numbers, but for .inf and .nan. */
static bool is_numeric(struct arena *arena, struct span text)
{
    uint64_t whole = 0;
    double value = 0;
    if (span_starts_with(text, "0o") || span_starts_with(text, "0x"))
        return parse_digits(span_from(text, 2), text.data[1] == 'o' ? 8 : 16, &whole) !=
               NUMBER_MALFORMED;
    return !span_has(text, 'X') && parse_double(arena, text, &value) == NUMBER_OK;
}

static const struct names keywords =
    NAMES({ "null" }, { "Null" }, { "NULL" }, { "true" }, { "True" }, { "TRUE" }, { "false" },
          { "False" }, { "FALSE" }, { ".nan" }, { ".NaN" }, { ".NAN" }, { ".inf" }, { ".Inf" },
          { ".INF" });

static bool needs_single_quotes(struct arena *arena, struct span text)
{
    if (text.size == 0 || is_space(text.data[0]) || is_space(text.data[text.size - 1]) ||
        text.data[0] == '-' || text.data[0] == ',' || is_numeric(arena, text) ||
        names_find_exactly(&keywords, text))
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
        if ((byte < ' ' && byte != '\t') || byte > '~' ||
            (byte == '[' && i > 0 && text.data[i - 1] == '['))
            return true;
    }
    return false;
}

static const struct names escape_names =
    NAMES({ "0", 0 }, { "a", '\a' }, { "b", '\b' }, { "t", '\t' }, { "n", '\n' }, { "v", '\v' },
          { "f", '\f' }, { "r", '\r' }, { "e", 0x1B }, { "\\", '\\' }, { "\"", '"' }, { "N", 0x85 },
          { "_", 0xA0 }, { "L", 0x2028 }, { "P", 0x2029 });

static void append_escaped(struct buffer *out, uint32_t code, struct span character)
{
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
    for (size_t at = 0; at < text.size;) {
        uint32_t code = 0;
        const size_t size = utf8_decode(text, at, &code);
        /* For a byte that is no UTF-8, obj2yaml prints U+FFFD too, but then drops the rest. */
        if (size == 0)
            buffer_text(out, "\xEF\xBF\xBD");
        else
            append_escaped(out, code, span_slice(text, at, size));
        at += size > 0 ? size : 1;
    }
    buffer_byte(out, '"');
}

void llvm_append_text(struct buffer *out, struct span text)
{
    if (needs_double_quotes(text)) {
        append_double_quoted(out, text);
    } else if (needs_single_quotes(out->arena, text)) {
        buffer_byte(out, '\'');
        for (size_t i = 0; i < text.size; i++)
            buffer_fill(out, text.data[i], text.data[i] == '\'' ? 2 : 1);
        buffer_byte(out, '\'');
    } else {
        buffer_append(out, text);
    }
}
