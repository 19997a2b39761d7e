#include "tree/prepare.h"

#include "base/limits.h"
#include "text/number.h"
#include "text/text.h"

#include <inttypes.h>

enum {
    /* As in \uD83D. */
    ESCAPE_SIZE = 6,
};

/* Whether the byte is part of a line break, of which YAML 1.1 has five. */
static bool is_in_break(struct span text, size_t at)
{
    uint32_t code = 0;
    utf8_decode(text, utf8_start(text, at), &code);
    return code == '\n' || code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029;
}

static bool starts_line(struct span text, size_t at)
{
    return at == 0 || is_in_break(text, at - 1);
}

static bool is_blank(struct span text, size_t at)
{
    return is_space(text.data[at]) || is_in_break(text, at);
}

/* libyaml compares each such directive with all others, and copies its text for each use. */
static bool check_directives(struct diagnostics *diagnostics, const struct source *source)
{
    const struct span text = source->text;
    for (size_t at = 0; (at = span_find(text, at, '%')) < text.size; at++) {
        if (starts_line(text, at) && span_starts_with(span_from(text, at), "%TAG")) {
            report_error(diagnostics, source_place_at(source, at),
                         "the directive %%TAG has no meaning here; remove it");
            return false;
        }
    }
    return true;
}

/* After each word of a value, libyaml clears a buffer as large as the longest gap so far. */
static bool check_gaps(struct diagnostics *diagnostics, const struct source *source)
{
    const struct span text = source->text;
    /* A gap that is too long covers one of these offsets. */
    for (size_t sample = 0; sample < text.size; sample += LIMIT_GAP_BYTES) {
        size_t start = sample;
        size_t end = sample;
        while (start > 0 && is_blank(text, start - 1))
            start--;
        while (end < text.size && is_blank(text, end))
            end++;
        if (end == text.size)
            break;
        if (end - start > LIMIT_GAP_BYTES) {
            report_error(diagnostics, source_place_at(source, start),
                         "%zu bytes of white space in a row start here, but the limit is %d",
                         end - start, LIMIT_GAP_BYTES);
            return false;
        }
    }
    return true;
}

/* Says how many bytes from `at` on are to be replaced, which may be none. */
typedef size_t respelling(struct span text, size_t at, struct buffer *replacement);

/* Tries a respelling wherever the text has the byte `first`. */
static struct span respell(struct arena *arena, struct span text, uint8_t first, respelling *try)
{
    struct buffer out = { .arena = arena };
    struct buffer replacement = { .arena = arena };
    size_t copied = 0;
    for (size_t at = 0; (at = span_find(text, at, first)) < text.size;) {
        replacement.size = 0;
        const size_t size = try(text, at, &replacement);
        if (size > 0) {
            buffer_append(&out, span_slice(text, copied, at - copied));
            buffer_append(&out, buffer_span(&replacement));
            copied = at + size;
        }
        at += size > 0 ? size : 1;
    }
    if (copied == 0)
        return text;
    buffer_append(&out, span_from(text, copied));
    return buffer_span(&out);
}

/* Editors leave tabs on blank lines and before comments. Such a line is never in a block's text. */
static size_t drop_idle_tabs(struct span text, size_t at, struct buffer *replacement)
{
    (void)replacement;
    if (!starts_line(text, at))
        return 0;
    size_t end = at;
    while (end < text.size && (text.data[end] == '\t' || text.data[end] == ' '))
        end++;
    return end == text.size || text.data[end] == '#' || is_in_break(text, end) ? end - at : 0;
}

static bool read_surrogate(struct span text, uint32_t least, uint32_t *bits)
{
    uint64_t unit = 0;
    if (!span_starts_with(text, "\\u") ||
        parse_digits(span_slice(text, 2, ESCAPE_SIZE - 2), 16, &unit) != NUMBER_OK)
        return false;
    *bits = *bits << 10 | (unit & 0x3FF);
    return (unit & ~UINT64_C(0x3FF)) == least;
}

/* JSON spells a character beyond U+FFFF as two escapes, and YAML as one. */
static size_t join_surrogates(struct span text, size_t at, struct buffer *replacement)
{
    if (span_starts_with(span_from(text, at), "\\\\")) {
        buffer_text(replacement, "\\\\");
        return replacement->size;
    }
    uint32_t bits = 0;
    if (!read_surrogate(span_from(text, at), 0xD800, &bits) ||
        !read_surrogate(span_from(text, at + ESCAPE_SIZE), 0xDC00, &bits))
        return 0;
    buffer_printf(replacement, "\\U%08" PRIX32, 0x10000 + bits);
    return (size_t)2 * ESCAPE_SIZE;
}

bool yaml_prepare(struct diagnostics *diagnostics, struct source *source)
{
    source->text = respell(diagnostics->arena, source->text, '\t', drop_idle_tabs);
    if (text_is_json(source->text))
        source->text = respell(diagnostics->arena, source->text, '\\', join_surrogates);
    return check_directives(diagnostics, source) && check_gaps(diagnostics, source);
}
