/*
 * libyaml says only where a scalar starts. To place a byte inside it, this file walks through the
 * source and the value side by side, and notes wherever YAML has removed indentation, folded lines
 * or replaced an escape.
 */
#include "tree/spliced.h"

/* From this offset of the value on, its bytes match the source's one for one. */
struct segment {
    size_t value_at;
    size_t source_at;
};

struct origin {
    struct arena *arena;
    const struct located_text *source;
    size_t start;
    struct span value;
    /* Empty until a place is asked for. */
    LIST_OF(struct segment) segments;
};

struct origin *origin_new(struct arena *arena, const struct located_text *source, size_t start,
                          struct span value)
{
    struct origin *const origin = NEW(arena, struct origin);
    *origin = (struct origin){ arena, source, start, value };
    return origin;
}

struct walk {
    struct origin *origin;
    struct scanner source;
    size_t value_at;
};

static bool is_in_word(uint32_t c)
{
    return !is_space(c);
}

static bool is_in_anchor(uint32_t c)
{
    return is_letter(c) || is_digit(c) || c == '&' || c == '_' || c == '-';
}

static bool is_within_value(const struct walk *walk)
{
    return walk->value_at < walk->origin->value.size && !scanner_at_end(&walk->source);
}

static bool accept_line_end(struct scanner *source)
{
    return scanner_accept(source, "\r\n") || scanner_accept(source, "\n") ||
           scanner_accept(source, "\r");
}

static void start_segment(struct walk *walk)
{
    *APPEND(walk->origin->arena, walk->origin->segments) =
        (struct segment){ walk->value_at, walk->source.at };
}

/* Passes over an anchor, a tag and any comments after them. */
static void skip_properties(struct scanner *source)
{
    for (uint8_t c; (c = scanner_peek(source, 0)) == '&' || c == '!' || c == '#';) {
        if (c == '#')
            scanner_take_line(source);
        else
            scanner_take_while(source, c == '&' ? is_in_anchor : is_in_word);
        scanner_take_while(source, is_space);
    }
}

/* The number of spaces that start the first line that holds anything else. */
static size_t first_indent(struct span text)
{
    size_t spaces = 0;
    for (size_t i = 0; i < text.size && span_has(span_of(" \r\n"), text.data[i]); i++)
        spaces = text.data[i] == ' ' ? spaces + 1 : 0;
    return spaces;
}

static void walk_block(struct walk *walk)
{
    struct scanner *const source = &walk->source;
    const struct span value = walk->origin->value;
    scanner_take_line(source);
    accept_line_end(source);
    const size_t indent = first_indent(scanner_rest(source)) - first_indent(value);
    do {
        for (size_t i = 0; i < indent && scanner_peek(source, 0) == ' '; i++)
            source->at++;
        start_segment(walk);
        walk->value_at += scanner_take_line(source).size;
        /* In a folded block, a line end becomes a space or, before an empty line, nothing. */
        if (is_within_value(walk) && is_space(value.data[walk->value_at]))
            walk->value_at++;
    } while (accept_line_end(source) && is_within_value(walk));
}

/* Passes over white space, and returns the number of line ends in it. */
static size_t skip_gap(struct scanner *source)
{
    for (size_t line_ends = 0;; line_ends++) {
        scanner_take_while(source, is_space_or_tab);
        if (!accept_line_end(source))
            return line_ends;
    }
}

/* One line end stands for a space, and several for one line end less. */
static void walk_gap(struct walk *walk)
{
    const size_t start = walk->source.at;
    const size_t line_ends = skip_gap(&walk->source);
    if (line_ends == 0) {
        walk->value_at += walk->source.at - start;
    } else {
        walk->value_at += line_ends > 1 ? line_ends - 1 : 1;
        start_segment(walk);
    }
}

static void walk_escape(struct walk *walk)
{
    struct scanner *const source = &walk->source;
    source->at++;
    if (accept_line_end(source)) {
        walk->value_at += skip_gap(source);
    } else {
        const uint8_t letter = scanner_peek(source, 0);
        source->at += letter == 'x' ? 3 : letter == 'u' ? 5 : letter == 'U' ? 9 : 1;
        uint32_t code = 0;
        walk->value_at += utf8_decode(walk->origin->value, walk->value_at, &code);
    }
    start_segment(walk);
}

/* `quote` is 0 for a plain scalar. */
static void walk_flow(struct walk *walk, uint8_t quote)
{
    start_segment(walk);
    while (is_within_value(walk)) {
        const uint8_t c = scanner_peek(&walk->source, 0);
        if (is_space_or_tab(c) || c == '\r' || c == '\n') {
            walk_gap(walk);
        } else if (quote == '"' && c == '\\') {
            walk_escape(walk);
        } else {
            walk->value_at++;
            walk->source.at += quote == '\'' && c == quote ? 2 : 1;
            if (c == quote)
                start_segment(walk);
        }
    }
}

static void find_segments(struct origin *origin)
{
    struct walk walk = { origin, { .source = *origin->source, .at = origin->start } };
    skip_properties(&walk.source);
    const uint8_t first = scanner_peek(&walk.source, 0);
    const bool is_quoted = first == '"' || first == '\'';
    walk.source.at += is_quoted;
    if (first == '|' || first == '>')
        walk_block(&walk);
    else
        walk_flow(&walk, is_quoted ? first : 0);
}

struct place origin_locate(void *origin, size_t offset)
{
    struct origin *const self = origin;
    if (self->segments.count == 0)
        find_segments(self);
    size_t low = 0;
    for (size_t high = self->segments.count; high - low > 1;) {
        const size_t middle = low + (high - low) / 2;
        *(self->segments.items[middle].value_at <= offset ? &low : &high) = middle;
    }
    /* The end of a block is shown at the end of its last line, and not on the next key's line. */
    const bool is_past_line = offset == self->value.size && offset > 0 &&
                              self->segments.items[low].value_at < offset &&
                              self->value.data[offset - 1] == '\n';
    const struct segment *const segment = &self->segments.items[low];
    const size_t at = segment->source_at + (offset - is_past_line - segment->value_at);
    const size_t size = self->source->text.size;
    return located_place(self->source, at < size ? at : size);
}
