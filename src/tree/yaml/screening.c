/* Quick looks at a text, for what would cost too much to parse or would be read unexpectedly. */
#include "tree/yaml/prepare.h"

#include "base/limits.h"
#include "text/text.h"

#include <inttypes.h>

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

bool yaml_screen(struct diagnostics *diagnostics, const struct source *source)
{
    check_line_ends(diagnostics, source);
    return check_directives(diagnostics, source) && check_gaps(diagnostics, source);
}
