#include "tree/yaml/blocks.h"

#include "text/hex.h"

enum {
    /* Anything shorter, such as "add0", is as likely to be text. */
    LEAST_HEX_BYTES = 16,
};

/* Whether the character `ahead` ends a token. The scanner's text is one line. */
static bool ends_token(const struct scanner *line, size_t ahead)
{
    return line->at + ahead >= line->source.text.size || is_space(scanner_peek(line, ahead));
}

static bool is_in_token(uint32_t c)
{
    return !is_space(c);
}

/* Passes over an anchor and a tag, and says whether the tag is !!str. */
static bool skip_properties(struct scanner *line)
{
    bool is_tagged_str = false;
    while (scanner_peek(line, 0) == '&' || scanner_peek(line, 0) == '!') {
        is_tagged_str |= span_is(scanner_take_while(line, is_in_token), "!!str");
        scanner_take_while(line, is_space);
    }
    return is_tagged_str;
}

/* Passes over a key and its colon, if they come next. */
static bool skip_key(struct scanner *line)
{
    struct scanner key = *line;
    skip_properties(&key);
    const uint8_t first = scanner_peek(&key, 0);
    if (first == '"' || first == '\'')
        key.at = span_find(key.source.text, key.at + 1, first);
    else if (span_has(span_of("#|>[{"), first))
        return false;
    for (; !scanner_at_end(&key) && scanner_peek(&key, 0) != '#'; key.at++) {
        if (scanner_peek(&key, 0) == ':' && ends_token(&key, 1)) {
            line->at = key.at + 1;
            return true;
        }
    }
    return false;
}

/* Passes over the dashes and the key before a line's value. */
static void skip_to_value(struct scanner *line, size_t *parent_column)
{
    scanner_take_while(line, is_space);
    while (span_has(span_of("-?:"), scanner_peek(line, 0)) && ends_token(line, 1)) {
        *parent_column = ++line->at;
        scanner_take_while(line, is_space);
    }
    const size_t key_column = line->at + 1;
    if (skip_key(line))
        *parent_column = key_column;
    scanner_take_while(line, is_space);
}

/* Reads the likes of `!!str |2-  # comment`. An indent that the header leaves open stays 0. */
static bool read_header(struct scanner *line, size_t parent_column, struct block *block)
{
    block->is_tagged_str = skip_properties(line);
    block->header = line->at;
    block->is_folded = scanner_accept(line, ">");
    if (parent_column == 0 || (!block->is_folded && !scanner_accept(line, "|")))
        return false;
    for (; !ends_token(line, 0); line->at++) {
        const uint8_t c = scanner_peek(line, 0);
        if (c == '-' || c == '+')
            block->chomping = c;
        else if (c >= '1' && c <= '9')
            block->indent = parent_column - 1 + (size_t)(c - '0');
        else
            return false;
    }
    scanner_take_while(line, is_space_or_tab);
    if (scanner_peek(line, 0) == '#')
        scanner_take_line(line);
    return scanner_accept(line, "\n") || scanner_accept(line, "\r\n");
}

static struct span without_line_end(struct span line)
{
    if (line.size > 0 && line.data[line.size - 1] == '\n')
        line.size -= line.size > 1 && line.data[line.size - 2] == '\r' ? 2 : 1;
    return line;
}

bool line_is_idle_tabs(struct span line)
{
    struct scanner rest = { .source.text = without_line_end(line) };
    scanner_take_while(&rest, is_space_or_tab);
    return span_starts_with(line, "\t") && scanner_at_end(&rest);
}

static size_t count_spaces(struct span line, size_t most)
{
    static const char eight[] = "        ";
    const size_t end = line.size < most ? line.size : most;
    size_t count = 0;
    while (end - count >= 8 && memcmp(line.data + count, eight, 8) == 0)
        count += 8;
    while (count < end && line.data[count] == ' ')
        count++;
    return count;
}

static bool is_empty_after(struct span line, size_t spaces)
{
    return without_line_end(line).size == spaces || line_is_idle_tabs(line);
}

/* As in libyaml, spaces on the empty lines before the first line of text count too. */
static size_t detect_indent(struct span lines, size_t parent_column)
{
    size_t indent = parent_column;
    for (bool is_empty = true; is_empty && lines.size > 0;) {
        const struct span line = text_take_line(&lines);
        const size_t spaces = count_spaces(line, SIZE_MAX);
        indent = spaces > indent ? spaces : indent;
        is_empty = is_empty_after(line, spaces);
    }
    return indent;
}

static void find_end(struct span text, struct block *block)
{
    block->end = block->start;
    for (struct span rest = span_from(text, block->start); rest.size > 0; block->line_count++) {
        const struct span line = text_take_line(&rest);
        const size_t spaces = count_spaces(line, block->indent);
        if (spaces < block->indent && !is_empty_after(line, spaces))
            break;
        block->end += line.size;
    }
}

static inline bool starts_no_block(uint8_t c)
{
    return (c != '|') & (c != '>');
}

/* Takes the next line with a `|` or `>` off the finder. Most lines have none, and are skipped. */
static struct span take_candidate(struct block_finder *finder)
{
    size_t start =
        finder->at + span_count_while(span_from(finder->text, finder->at), starts_no_block);
    while (start < finder->text.size && start > finder->at && finder->text.data[start - 1] != '\n')
        start--;
    struct span rest = span_from(finder->text, start);
    const struct span line = text_take_line(&rest);
    finder->at = start + line.size;
    return line;
}

/* The column of the last key or dash in the lines, or `column` if they have none. */
static size_t last_parent_column(struct span lines, size_t column)
{
    while (lines.size > 0) {
        struct scanner line = { .source.text = text_take_line(&lines) };
        skip_to_value(&line, &column);
    }
    return column;
}

bool block_find(struct block_finder *finder, struct block *block)
{
    while (finder->at < finder->text.size) {
        const size_t skipped = finder->at;
        struct scanner line = { .source.text = take_candidate(finder) };
        if (line.source.text.size == 0)
            break;
        const size_t line_start = finder->at - line.source.text.size;
        size_t column = 0;
        skip_to_value(&line, &column);
        /* A header may stand on a line of its own, below its key. */
        finder->parent_column =
            column > 0 ? column
                       : last_parent_column(span_slice(finder->text, skipped, line_start - skipped),
                                            finder->parent_column);
        *block = (struct block){ .start = finder->at };
        if (!read_header(&line, finder->parent_column, block))
            continue;
        block->header += line_start;
        block->states_indent = block->indent > 0;
        if (!block->states_indent)
            block->indent =
                detect_indent(span_from(finder->text, block->start), finder->parent_column);
        find_end(finder->text, block);
        finder->at = block->end;
        return true;
    }
    return false;
}

static bool read_hex(struct arena *arena, struct span lines, const struct block *block,
                     struct span *bytes)
{
    struct buffer out = { .arena = arena };
    struct span rest = span_from(lines, hex_read_block(&out, lines, block->indent));
    bool is_hex = out.size >= LEAST_HEX_BYTES;
    while (is_hex && rest.size > 0) {
        const struct span line = text_take_line(&rest);
        is_hex = is_empty_after(line, count_spaces(line, block->indent));
    }
    if (!is_hex)
        buffer_release(&out);
    *bytes = buffer_span(&out);
    return is_hex;
}

static struct span read_text(struct buffer *out, struct span lines, const struct block *block)
{
    uint8_t *const start = buffer_extend(out, lines.size);
    size_t size = 0;
    /* The size without the line ends after the last line of text. */
    size_t stripped = 0;
    struct passage passage = { out->arena, lines.data };
    while (lines.size > 0) {
        const struct span line = text_take_line(&lines);
        const struct span content = without_line_end(line);
        if (content.size > block->indent && line.data[0] == ' ') {
            memcpy(start + size, content.data + block->indent, content.size - block->indent);
            stripped = size += content.size - block->indent;
        }
        if (content.size < line.size)
            start[size++] = '\n';
        passage_reach(&passage, line.data);
    }
    if (block->chomping != '+' && size > stripped)
        size = stripped + (block->chomping == 0 && stripped > 0);
    return (struct span){ start, size };
}

/* YAML 1.1's printable characters, without those that it takes for line ends. */
static bool is_ordinary(uint32_t code)
{
    if (code < 0xA0)
        return code == '\t' || code == '\n' || (code >= ' ' && code < 0x7F);
    return code != 0x2028 && code != 0x2029 && code != 0xFFFE && code != 0xFFFF;
}

bool block_read(struct arena *arena, struct span text, const struct block *block, struct node *node)
{
    const struct span lines = span_slice(text, block->start, block->end - block->start);
    if (block->is_folded || lines.size == 0)
        return false;
    if (block->chomping == 0 && read_hex(arena, lines, block, &node->bytes)) {
        node->kind = NODE_BYTES;
        return true;
    }
    struct buffer out = { .arena = arena };
    node->kind = NODE_TEXT;
    node->text = read_text(&out, lines, block);
    /* Without a line of text, the indent that was found is a guess. */
    const bool is_read = text_lines_hold_only(node->text, is_ordinary) &&
                         (block->states_indent || !span_is_all(node->text, '\n'));
    if (!is_read)
        buffer_release(&out);
    return is_read;
}
