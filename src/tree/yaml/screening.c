#include "tree/yaml/screening.h"

#include "base/limits.h"
#include "text/number.h"

#include <inttypes.h>

enum {
    KEY_ALONE_BYTES = YAML_KEY_BYTES - YAML_ITEM_BYTES,
};

/* Besides LF and CR, YAML 1.1 ends a line at each of these. */
static bool is_exotic_line_end(uint32_t code)
{
    return code == 0x85 || code == 0x2028 || code == 0x2029;
}

static bool is_in_line_end(struct span text, size_t at)
{
    uint32_t code = 0;
    utf8_decode(text, utf8_start(text, at), &code);
    return code == '\n' || code == '\r' || is_exotic_line_end(code);
}

static bool is_in_gap(struct span text, size_t at)
{
    return is_space(text.data[at]) || is_in_line_end(text, at);
}

/* No editor shows these as line ends, and YAML drops the spaces around them. */
static void check_line_ends(struct diagnostics *diagnostics, const struct source *source)
{
    const struct span text = source->text;
    for (size_t at = 0; (at += text_ascii_lines(span_from(text, at))) < text.size; at++) {
        uint32_t code = 0;
        if (utf8_decode(text, at, &code) > 0 && is_exotic_line_end(code)) {
            report_warning(diagnostics, source_place_at(source, at),
                           "YAML reads the character U+%04" PRIX32 " as a line end; to keep it, "
                           "write \\u%04" PRIX32 " inside double quotes",
                           code, code);
            return;
        }
    }
}

/* libyaml compares each %TAG directive with all others, and copies its text for each use. */
static bool check_directives(struct diagnostics *diagnostics, const struct source *source)
{
    const struct span text = source->text;
    for (size_t at = 0; (at = span_find(text, at, '%')) < text.size; at++) {
        if ((at == 0 || is_in_line_end(text, at - 1)) &&
            span_starts_with(span_from(text, at), "%TAG")) {
            report_error(diagnostics, source_place_at(source, at),
                         "the directive %%TAG has no meaning here; remove it");
            return false;
        }
    }
    return true;
}

/*
 * After each word of a value, libyaml clears a buffer as large as the longest gap so far. So a long
 * gap is refused, unless so little text follows it that the cost stays small.
 */
static bool check_gaps(struct diagnostics *diagnostics, const struct source *source)
{
    const struct span text = source->text;
    /* A gap that is too long covers one of these offsets. */
    for (size_t sample = 0, end = 0; sample < text.size; sample = end + LIMIT_GAP_BYTES) {
        size_t start = end = sample;
        while (start > 0 && is_in_gap(text, start - 1))
            start--;
        while (end < text.size && is_in_gap(text, end))
            end++;
        const uint64_t size = end - start;
        if (size > LIMIT_GAP_BYTES && size * (text.size - end) > LIMIT_GAP_WORK) {
            report_error(diagnostics, source_place_at(source, start),
                         "%" PRIu64 " bytes of white space in a row start here, but the limit is "
                         "%d outside a literal block",
                         size, LIMIT_GAP_BYTES);
            return false;
        }
    }
    return true;
}

static void skip_quoted(struct scanner *scanner, uint8_t quote)
{
    for (scanner->at++; !scanner_at_end(scanner) && scanner_peek(scanner, 0) != quote;)
        scanner->at += quote == '"' && scanner_peek(scanner, 0) == '\\' ? 2 : 1;
    scanner->at++;
}

static bool is_in_word(uint32_t c)
{
    return c > ' ' && c != ',' && c != ':' && c != '[' && c != ']' && c != '{' && c != '}';
}

/* The memory for the token that comes next. A list of bytes is packed, and takes next to none. */
static uint64_t weigh_token(struct scanner *scanner)
{
    const uint8_t first = scanner_peek(scanner, 0);
    if (first == '#') {
        scanner_take_line(scanner);
        return 0;
    }
    if (!is_in_word(first)) {
        scanner->at++;
        return first == '{' ? YAML_RECORD_BYTES : first == '[' ? YAML_ITEM_BYTES : 0;
    }
    struct span word = { NULL, 0 };
    if (first == '"' || first == '\'')
        skip_quoted(scanner, first);
    else
        word = scanner_take_while(scanner, is_in_word);
    if (scanner_accept(scanner, ":"))
        return KEY_ALONE_BYTES;
    uint64_t value = 0;
    const bool is_byte = parse_unsigned(word, &value) == NUMBER_OK && value <= UINT8_MAX;
    return is_byte && scanner_accept(scanner, ",") ? 0 : YAML_ITEM_BYTES;
}

size_t yaml_find_excess(struct span text, uint64_t budget)
{
    /* Even a text of nothing but braces would stay within the budget. */
    if (text.size <= budget / YAML_RECORD_BYTES)
        return text.size;
    struct scanner scanner = { .source.text = text };
    /* The words of one plain scalar, and the dash before them, count once. */
    bool in_scalar = false;
    for (uint64_t need = 0; !scanner_at_end(&scanner);) {
        const size_t start = scanner.at;
        const bool is_word = is_in_word(scanner_peek(&scanner, 0));
        const uint64_t weight = weigh_token(&scanner);
        need += in_scalar && is_word && weight == YAML_ITEM_BYTES ? 0 : weight;
        const bool is_key_after_dash = in_scalar && weight == KEY_ALONE_BYTES;
        need += is_key_after_dash ? YAML_RECORD_BYTES : 0;
        if (need > budget)
            return start;
        in_scalar = is_word && weight == YAML_ITEM_BYTES;
        scanner_take_while(&scanner, is_space_or_tab);
    }
    return text.size;
}

static bool check_size(struct diagnostics *diagnostics, const struct source *source)
{
    const size_t at = yaml_find_excess(source->text, LIMIT_MEMORY_BYTES);
    if (at < source->text.size)
        report_error(diagnostics, source_place_at(source, at),
                     "by here, the keys and list items need more than the limit of %" PRIu64
                     " GiB of memory; give the largest parts as Data",
                     LIMIT_MEMORY_BYTES / GIB);
    return at == source->text.size;
}

bool yaml_screen(struct diagnostics *diagnostics, const struct source *source)
{
    check_line_ends(diagnostics, source);
    return check_directives(diagnostics, source) && check_gaps(diagnostics, source) &&
           check_size(diagnostics, source);
}
