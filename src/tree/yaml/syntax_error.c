/* Turns libyaml's syntax errors into messages that name the likely typing mistake. */
#include "tree/yaml/events.h"

#include "text/text.h"

#include <inttypes.h>

struct place place_of_mark(const struct source *source, yaml_mark_t mark)
{
    const struct place place = { (uint32_t)mark.line + 1, (uint32_t)mark.column + 1 };
    return source_original_place(source, place);
}

/* libyaml's marks count characters, not bytes. */
static size_t offset_of_character(struct span text, size_t index)
{
    size_t offset = 0;
    for (size_t seen = 0; offset < text.size; offset++)
        if (!utf8_continues(text.data[offset]) && seen++ == index)
            break;
    return offset;
}

static void report_bad_byte(struct diagnostics *diagnostics, const struct source *source,
                            size_t noticed_at)
{
    size_t offset = 0;
    uint32_t code = 0;
    /* libyaml points at the byte that gave a character away, which may not be its first. */
    size_t length = utf8_decode(source->text, 0, &code);
    while (length > 0 && offset + length <= noticed_at && offset + length < source->text.size) {
        offset += length;
        length = utf8_decode(source->text, offset, &code);
    }
    const struct place place = source_place_at(source, offset);
    if (length > 0 && code != 0)
        report_error(diagnostics, place,
                     "YAML does not allow the control character U+%04" PRIX32 "; remove it", code);
    else
        report_error(diagnostics, place,
                     "byte 0x%02" PRIX32 " is not allowed in YAML text; save the file as UTF-8, or "
                     "as UTF-16 with a byte order mark",
                     code);
}

/* Word processors and web pages put these in place of spaces, dashes and colons. */
static const char *lookalike(struct arena *arena, struct span text)
{
    uint32_t code = 0;
    if (text.size == 0 || utf8_decode(text, 0, &code) < 2)
        return NULL;
    return arena_printf(arena, "%sU+%04" PRIX32 " is not YAML's punctuation; retype it in ASCII",
                        code == 0xA0 ? "the no-break space " : "the character ", code);
}

static size_t skip(struct span text, size_t at, const char *bytes)
{
    while (at < text.size && span_has(span_of(bytes), text.data[at]))
        at++;
    return at;
}

/* The slip in what should be a key and its colon, which start at `*at`; that becomes its offset. */
static const char *find_slip_in_key(struct arena *arena, struct span text, size_t *at)
{
    const size_t start = *at;
    while (*at < text.size && is_identifier_character(text.data[*at]))
        ++*at;
    const char *const key = text_excerpt(arena, span_slice(text, start, *at - start));
    *at = skip(text, *at, " ");
    const bool has_colon = span_starts_with(span_from(text, *at), ":");
    *at += has_colon;
    const struct span rest = span_from(text, *at);
    const char *const odd = lookalike(arena, rest);
    if (odd || key[0] == '\0' || rest.size == 0)
        return odd;
    if (has_colon && !is_space(rest.data[0]))
        return arena_printf(arena, "put a space after the colon of '%s'", key);
    if (!has_colon && rest.data[0] == '=')
        return arena_printf(arena, "'%s' takes its value after ': ', not '='", key);
    return NULL;
}

/* The same for the line that starts at `*at`. */
static const char *find_slip(struct arena *arena, struct span text, size_t *at)
{
    const size_t line_start = *at;
    *at = skip(text, *at, " ");
    while (span_starts_with(span_from(text, *at), "- "))
        *at = skip(text, *at + 1, " ");
    const struct span line = span_from(text, *at);
    if (span_starts_with(line, "```"))
        return "'```' is Markdown, not YAML; remove this line";
    if (span_starts_with(line, "//") || span_starts_with(line, "/*"))
        return "a comment starts with '#' in YAML";
    if (span_starts_with(line, "---") && (*at > line_start || span_starts_with(line, "---!")))
        return "'---' must start its line, and have a space before a tag";
    if (line.size > 1 && line.data[0] == '-' && is_letter(line.data[1]))
        return "put a space after the '-' of a list item";
    return find_slip_in_key(arena, text, at);
}

static bool report_slip(struct diagnostics *diagnostics, const struct source *source,
                        const yaml_mark_t *on_line)
{
    size_t at = offset_of_character(source->text, on_line->index - on_line->column);
    const char *const slip = find_slip(diagnostics->arena, source->text, &at);
    if (slip)
        report_error(diagnostics, source_place_at(source, at), "%s", slip);
    return slip != NULL;
}

static void report_in_libyamls_words(struct diagnostics *diagnostics, const struct source *source,
                                     const yaml_parser_t *parser)
{
    const struct place place = place_of_mark(source, parser->problem_mark);
    if (parser->context)
        report_error(
            diagnostics, place,
            "%s %s that starts on line %" PRIu32 "; check indentation, brackets and quotes",
            parser->problem, parser->context, place_of_mark(source, parser->context_mark).line);
    else
        report_error(diagnostics, place, "%s; check indentation, colons and quotes",
                     parser->problem);
}

static bool was_busy(const yaml_parser_t *parser, const char *context)
{
    return parser->context && strcmp(parser->context, context) == 0;
}

void report_syntax_error(struct diagnostics *diagnostics, const struct source *source,
                         const yaml_parser_t *parser, const yaml_mark_t *last_plain)
{
    if (parser->error == YAML_READER_ERROR) {
        report_bad_byte(diagnostics, source, parser->problem_offset);
        return;
    }
    const struct place place = place_of_mark(source, parser->problem_mark);
    const size_t offset = offset_of_character(source->text, parser->problem_mark.index);
    const yaml_mark_t *const suspect =
        was_busy(parser, "while scanning a simple key") ? &parser->context_mark : last_plain;
    if (span_starts_with(span_from(source->text, offset), "\t"))
        report_error(diagnostics, place, "YAML does not allow a tab here; use spaces");
    else if (was_busy(parser, "while parsing a quoted scalar"))
        report_error(diagnostics, place,
                     "this is no valid escape; write a backslash as '\\\\', or use single quotes");
    else if (!(suspect && report_slip(diagnostics, source, suspect)) &&
             !report_slip(diagnostics, source, &parser->problem_mark))
        report_in_libyamls_words(diagnostics, source, parser);
}
