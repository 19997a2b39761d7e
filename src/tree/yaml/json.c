#include "tree/yaml/json.h"

#include "base/limits.h"
#include "text/number.h"

#include <inttypes.h>

enum {
    /* As in \uD83D. */
    ESCAPE_SIZE = 6,
};

static bool is_before_escape_or_quote(uint32_t c)
{
    return c != '"' && c != '\\';
}

/* Passes over a string, a comment or any other single byte, and returns its first byte. */
static uint8_t skip_token(struct scanner *json)
{
    const uint8_t first = json->source.text.data[json->at++];
    if (first == '#')
        scanner_take_line(json);
    for (bool in_string = first == '"'; in_string && !scanner_at_end(json);) {
        scanner_take_while(json, is_before_escape_or_quote);
        in_string = scanner_peek(json, 0) == '\\';
        json->at += in_string ? 2 : 1;
    }
    return first;
}

bool json_is_document(struct span text)
{
    if (!text_is_json(text))
        return false;
    struct scanner json = { .source.text = text };
    for (uint8_t previous = 0; !scanner_at_end(&json); scanner_take_while(&json, is_space)) {
        const uint8_t first = skip_token(&json);
        if (first == '=' || first == '\'' || (first == ':' && previous != '"'))
            return false;
        previous = first;
    }
    return true;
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
static bool read_surrogate_pair(struct span text, uint32_t *code)
{
    uint32_t bits = 0;
    const bool is_pair = read_surrogate(text, 0xD800, &bits) &&
                         read_surrogate(span_from(text, ESCAPE_SIZE), 0xDC00, &bits);
    *code = 0x10000 + bits;
    return is_pair;
}

/* JSON allows these in a string. libyaml refuses them, or takes them for line ends. */
static bool needs_escape(uint32_t code)
{
    return (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029 || code == 0xFFFE ||
           code == 0xFFFF;
}

static void replace_with_escape(struct rewriter *rewriter, size_t at, size_t size, uint32_t code)
{
    const char *const escape = arena_printf(rewriter->out.arena, "\\U%08" PRIX32, code);
    rewriter_replace(rewriter, at, size, span_of(escape));
}

static void respell_string(struct rewriter *rewriter, size_t at, size_t end)
{
    const struct span text = span_slice(rewriter->source.text, 0, end);
    for (size_t size = 1, spaces = 0; at < text.size; at += size) {
        uint32_t code = text.data[at];
        spaces = code == ' ' ? spaces + 1 : 0;
        bool is_respelled = spaces > 0 && spaces % LIMIT_GAP_BYTES == 0;
        size = 1;
        if (code == '\\') {
            is_respelled = read_surrogate_pair(span_from(text, at), &code);
            size = is_respelled ? 2 * ESCAPE_SIZE : 2;
        } else if (code >= 0x7F) {
            const size_t length = utf8_decode(text, at, &code);
            is_respelled = length > 0 && needs_escape(code);
            size = is_respelled ? length : 1;
        }
        if (is_respelled)
            replace_with_escape(rewriter, at, size, code);
    }
}

/* YAML allows no tab outside the braces, and no line end between a key and its colon. */
static void respell_gap(struct rewriter *rewriter, struct scanner *json)
{
    const size_t start = json->at;
    const struct span gap = scanner_take_while(json, is_space);
    const bool is_outside = start == 0 || scanner_at_end(json);
    if ((is_outside && span_has(gap, '\t')) ||
        (scanner_peek(json, 0) == ':' && !span_is_all(gap, ' ')))
        rewriter_replace(rewriter, start, gap.size, span_of(" "));
}

void json_respell(struct rewriter *rewriter)
{
    struct scanner json = { .source.text = rewriter->source.text };
    for (respell_gap(rewriter, &json); !scanner_at_end(&json); respell_gap(rewriter, &json)) {
        const size_t start = json.at;
        if (skip_token(&json) == '"')
            respell_string(rewriter, start, json.at);
    }
}
