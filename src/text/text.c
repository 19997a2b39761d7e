#include "text/text.h"

#include "base/limits.h"

#include <inttypes.h>

enum {
    EXCERPT_SIZE = 60,
    MOST_ENUMERATED = 12,
};

static bool is_surrogate(uint32_t code)
{
    return code >= 0xD800 && code <= 0xDFFF;
}

size_t utf8_start(struct span text, size_t at)
{
    for (int back = 0; back < 3 && at > 0 && utf8_continues(text.data[at]); back++)
        at--;
    return at;
}

size_t utf8_decode(struct span text, size_t at, uint32_t *code)
{
    static const uint32_t least[] = { [2] = 0x80, [3] = 0x800, [4] = 0x10000 };
    const uint8_t first = text.data[at];
    *code = first;
    if (first < 0x80)
        return 1;
    const size_t length = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
    if (first < 0xC0 || first > 0xF4 || length > text.size - at)
        return 0;
    uint32_t value = first & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!utf8_continues(text.data[at + i]))
            return 0;
        value = value << 6 | (text.data[at + i] & 0x3FU);
    }
    if (value < least[length] || value > 0x10FFFF || is_surrogate(value))
        return 0;
    *code = value;
    return length;
}

static void utf8_append(struct buffer *out, uint32_t code)
{
    static const uint8_t leads[] = { 0, 0xC0, 0xE0, 0xF0 };
    const unsigned more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    buffer_byte(out, (uint8_t)(leads[more] | code >> (6 * more)));
    for (unsigned i = more; i > 0; i--)
        buffer_byte(out, (uint8_t)(0x80 | (code >> (6 * (i - 1)) & 0x3F)));
}

static inline bool is_ascii_or_line_end(uint8_t c)
{
    return ((uint8_t)(c - ' ') <= '~' - ' ') | (c == '\n');
}

size_t text_ascii_lines(struct span text)
{
    return span_count_while(text, is_ascii_or_line_end);
}

bool text_lines_hold_only(struct span text, bool (*allows)(uint32_t code))
{
    for (size_t at = 0; (at += text_ascii_lines(span_from(text, at))) < text.size;) {
        uint32_t code = 0;
        const size_t length = utf8_decode(text, at, &code);
        if (length == 0 || !allows(code))
            return false;
        at += length;
    }
    return true;
}

static bool is_any_character(uint32_t code)
{
    (void)code;
    return true;
}

bool text_is_utf8(struct span text)
{
    return text_lines_hold_only(text, is_any_character);
}

struct span text_trim(struct span text)
{
    while (text.size > 0 && is_space(text.data[0]))
        text = span_from(text, 1);
    while (text.size > 0 && is_space(text.data[text.size - 1]))
        text.size--;
    return text;
}

bool text_is_json(struct span text)
{
    text = text_trim(text);
    return span_starts_with(text, "{") && span_starts_with(text_trim(span_from(text, 1)), "\"");
}

bool is_printable(uint32_t code)
{
    /* Controls, spaces that look like ' ', and what Unicode draws as nothing, such as tags. */
    static const struct {
        uint32_t first;
        uint32_t last;
    } hidden[] = {
        { 0x7F, 0xA0 },       { 0xAD, 0xAD },       { 0x34F, 0x34F },     { 0x61C, 0x61C },
        { 0x115F, 0x1160 },   { 0x1680, 0x1680 },   { 0x17B4, 0x17B5 },   { 0x180B, 0x180F },
        { 0x2000, 0x200F },   { 0x2028, 0x202F },   { 0x205F, 0x206F },   { 0x3164, 0x3164 },
        { 0xFDD0, 0xFDEF },   { 0xFE00, 0xFE0F },   { 0xFEFF, 0xFEFF },   { 0xFFA0, 0xFFA0 },
        { 0xFFF0, 0xFFFB },   { 0x13430, 0x1343F }, { 0x1BCA0, 0x1BCA3 }, { 0x1D173, 0x1D17A },
        { 0xE0000, 0xE0FFF },
    };
    for (size_t i = 0; i < COUNT_OF(hidden) && code >= hidden[i].first; i++)
        if (code <= hidden[i].last)
            return false;
    /* The last two codes of each plane are no characters. */
    return code >= ' ' && (code & 0xFFFE) != 0xFFFE;
}

void text_append_safely(struct buffer *out, struct span text)
{
    const size_t plain = span_find(span_slice(text, 0, text_ascii_lines(text)), 0, '\n');
    buffer_append(out, span_slice(text, 0, plain));
    for (size_t at = plain; at < text.size;) {
        uint32_t code = 0;
        const size_t length = utf8_decode(text, at, &code);
        if (length > 0 && is_printable(code)) {
            buffer_append(out, span_slice(text, at, length));
            at += length;
        } else {
            buffer_printf(out, "\\x%02X", text.data[at++]);
        }
    }
}

const char *text_safe(struct arena *arena, struct span text)
{
    struct buffer out = { .arena = arena };
    text_append_safely(&out, text);
    return buffer_take_string(&out);
}

const char *text_excerpt(struct arena *arena, struct span text)
{
    if (text.size <= EXCERPT_SIZE)
        return text_safe(arena, text);
    const struct span start = span_slice(text, 0, utf8_start(text, EXCERPT_SIZE));
    return arena_printf(arena, "%s...", text_safe(arena, start));
}

void enumeration_add(struct enumeration *names, struct span name)
{
    if (++names->count <= MOST_ENUMERATED + 1)
        buffer_printf(&names->text, "%s%s", names->count > 1 ? ", " : "",
                      names->count > MOST_ENUMERATED ? "..."
                                                     : text_excerpt(names->text.arena, name));
}

struct place text_advance(struct place start, struct span text)
{
    /* Without a CR, all the lines before the last need only be counted. */
    const bool has_cr = span_has(text, '\r');
    for (size_t end; !has_cr && (end = span_find(text, 0, '\n')) < text.size;) {
        start = (struct place){ start.line + 1, 1 };
        text = span_from(text, end + 1);
    }
    for (size_t i = 0; i < text.size; i++) {
        const uint8_t byte = text.data[i];
        if (byte == '\n' || (byte == '\r' && !span_starts_with(span_from(text, i), "\r\n")))
            start = (struct place){ start.line + 1, 1 };
        else if (!utf8_continues(byte))
            start.column++;
    }
    return start;
}

/* Windows PowerShell saves redirected output as UTF-16, for which standard C has no decoder. */
static bool from_utf16(struct span file, struct buffer *out)
{
    const size_t high = file.data[0] == 0xFF;
    uint32_t pending = 0;
    for (size_t at = 2; at + 1 < file.size; at += 2) {
        const uint32_t unit = (uint32_t)file.data[at + high] << 8 | file.data[at + 1 - high];
        if ((pending != 0) != (is_surrogate(unit) && unit >= 0xDC00))
            return false;
        if (pending != 0)
            utf8_append(out, 0x10000 + ((pending & 0x3FF) << 10 | (unit & 0x3FF)));
        else if (!is_surrogate(unit))
            utf8_append(out, unit);
        pending = pending == 0 && is_surrogate(unit) ? unit : 0;
    }
    return pending == 0 && file.size % 2 == 0;
}

bool text_from_file(struct diagnostics *diagnostics, struct span file, struct span *text)
{
    if (file.size > LIMIT_TEXT_BYTES) {
        report_error(diagnostics, NOWHERE,
                     "the text has %zu bytes, but the limit is %" PRIu64 " GiB", file.size,
                     LIMIT_TEXT_BYTES / GIB);
        return false;
    }
    *text = span_starts_with(file, "\xEF\xBB\xBF") ? span_from(file, 3) : file;
    if (!span_starts_with(file, "\xFF\xFE") && !span_starts_with(file, "\xFE\xFF"))
        return true;

    struct buffer out = { .arena = diagnostics->arena };
    const bool whole = from_utf16(file, &out);
    *text = buffer_span(&out);
    if (!whole)
        report_error(diagnostics, text_advance((struct place){ 1, 1 }, *text),
                     "this UTF-16 text holds half a character; save the file as UTF-8");
    return whole;
}
