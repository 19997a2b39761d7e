#include "rootsig/hlsl/lexer.h"

#include "rootsig/keywords.h"
#include "text/text.h"

enum {
    /* The most characters between the R" and the ( of a raw string, as in C++. */
    LONGEST_DELIMITER = 16,
};

struct placed_buffer placed_buffer_new(struct arena *arena)
{
    return (struct placed_buffer){ { .arena = arena }, { .arena = arena } };
}

static void append_places(struct placed_buffer *out, const struct place *places, size_t count)
{
    buffer_append(&out->places, (struct span){ (const uint8_t *)places, count * sizeof *places });
}

void placed_append(struct placed_buffer *out, struct span text, const struct place *places)
{
    buffer_append(&out->text, text);
    append_places(out, places, text.size);
}

void placed_append_at(struct placed_buffer *out, const char *text, struct place place)
{
    for (; *text; text++)
        placed_append(out, (struct span){ (const uint8_t *)text, 1 }, &place);
}

struct placed_text placed_finish(struct placed_buffer *out, struct place end)
{
    append_places(out, &end, 1);
    return (struct placed_text){ buffer_span(&out->text), (const void *)out->places.data };
}

static size_t line_end_size(struct span text)
{
    if (span_starts_with(text, "\r\n"))
        return 2;
    return span_starts_with(text, "\n") || span_starts_with(text, "\r");
}

/* If `text` starts with a backslash that ends its line, the size of both together. Otherwise 0. */
static size_t splice_size(struct span text)
{
    size_t at = 1;
    while (at < text.size && (text.data[at] == ' ' || text.data[at] == '\t'))
        at++;
    const size_t end = line_end_size(span_from(text, at));
    return end > 0 || at == text.size ? at + end : 0;
}

/* Returns the size of the first character. Sets `*replacement` if other text stands for it. */
static size_t translate(struct span text, const char **replacement)
{
    uint32_t code = 0;
    const size_t size = utf8_decode(text, 0, &code);
    if (code == '\r') {
        *replacement = "\n";
        return line_end_size(text);
    }
    if (code == '\\' && splice_size(text) > 0) {
        *replacement = "";
        return splice_size(text);
    }
    *replacement = size > 1 ? lookalike_original(code) : NULL;
    return *replacement ? size : 1;
}

struct placed_text lexer_prepare(struct arena *arena, struct located_text raw)
{
    const struct span text = raw.text;
    uint8_t *const bytes = NEW_ARRAY(arena, uint8_t, text.size);
    struct place *const places = NEW_ARRAY(arena, struct place, text.size + 1);
    size_t size = 0;
    for (size_t at = 0; at < text.size;) {
        const char *replacement = NULL;
        const size_t length = translate(span_from(text, at), &replacement);
        if (!replacement || *replacement) {
            bytes[size] = replacement ? (uint8_t)*replacement : text.data[at];
            places[size++] = located_place(&raw, at);
        }
        at += length;
    }
    places[size] = located_place(&raw, text.size);
    /*
     * Without the white space at the end, "expected ..., but found the end" points at the last real
     * line.
     */
    while (size > 0 && is_space(bytes[size - 1]))
        size--;
    return (struct placed_text){ { bytes, size }, places };
}

/* The scanner needs no `locate`: macros move text about, so each token carries its places. */
struct lexer lexer_over(struct diagnostics *diagnostics, struct placed_text source)
{
    return (struct lexer){ { diagnostics, { source.text } }, source.places };
}

static uint8_t peek(const struct lexer *lexer, size_t ahead)
{
    return scanner_peek(&lexer->scanner, ahead);
}

static bool at_end(const struct lexer *lexer)
{
    return scanner_at_end(&lexer->scanner);
}

static void skip_line_comment(struct lexer *lexer)
{
    const struct place *const places = lexer->places;
    uint32_t line = places[lexer->scanner.at].line;
    for (; !at_end(lexer) && peek(lexer, 0) != '\n'; lexer->scanner.at++) {
        if (places[lexer->scanner.at].line == line || is_space(peek(lexer, 0)))
            continue;
        line = places[lexer->scanner.at].line;
        if (peek(lexer, 0) != '/')
            report_warning(lexer->scanner.diagnostics, places[lexer->scanner.at],
                           "a backslash, or YAML's folding, makes this line part of the // comment "
                           "above it; use /* */ there");
    }
}

static void skip_block_comment(struct lexer *lexer)
{
    const struct place start = lexer->places[lexer->scanner.at];
    for (lexer->scanner.at += 2; !at_end(lexer); lexer->scanner.at++)
        if (scanner_accept(&lexer->scanner, "*/"))
            return;
    report_error(lexer->scanner.diagnostics, start, "this comment has no closing */");
}

/* Says whether it passed the end of a line. One inside a comment does not count. */
static bool skip_blanks(struct lexer *lexer)
{
    bool new_line = false;
    for (;;) {
        const bool slash = lexer->has_comments && peek(lexer, 0) == '/';
        if (slash && peek(lexer, 1) == '/')
            skip_line_comment(lexer);
        else if (slash && peek(lexer, 1) == '*')
            skip_block_comment(lexer);
        else if (is_space(peek(lexer, 0)))
            new_line |= lexer->scanner.source.text.data[lexer->scanner.at++] == '\n';
        else
            return new_line;
    }
}

static enum token_kind skip_number(struct lexer *lexer)
{
    for (uint8_t c = peek(lexer, 0); is_identifier_character(c) || c == '.'; c = peek(lexer, 0)) {
        const bool has_sign = peek(lexer, 1) == '+' || peek(lexer, 1) == '-';
        lexer->scanner.at += to_lower(c) == 'e' && has_sign ? 2 : 1;
    }
    return TOKEN_NUMBER;
}

static enum token_kind skip_quoted(struct lexer *lexer)
{
    const uint8_t quote = peek(lexer, 0);
    bool escaped = false;
    for (lexer->scanner.at++;
         !at_end(lexer) && (peek(lexer, 0) != '\n' || lexer->has_long_strings);) {
        const uint8_t c = lexer->scanner.source.text.data[lexer->scanner.at++];
        if (c == quote && !escaped)
            return quote == '"' ? TOKEN_STRING : TOKEN_OTHER;
        escaped = c == '\\' && !escaped;
    }
    return quote == '"' ? TOKEN_OPEN_STRING : TOKEN_OTHER;
}

/* From the quote of R"delimiter(...)delimiter". */
static enum token_kind skip_raw_string(struct lexer *lexer)
{
    const struct span rest = span_from(lexer->scanner.source.text, lexer->scanner.at + 1);
    size_t size = 0;
    while (size < LONGEST_DELIMITER && is_identifier_character(peek(lexer, 1 + size)))
        size++;
    if (peek(lexer, 1 + size) != '(')
        return TOKEN_NAME;
    for (lexer->scanner.at += size + 2; !at_end(lexer); lexer->scanner.at++) {
        if (peek(lexer, 0) == ')' && peek(lexer, size + 1) == '"' &&
            span_equal(span_slice(lexer->scanner.source.text, lexer->scanner.at + 1, size),
                       span_slice(rest, 0, size))) {
            lexer->scanner.at += size + 2;
            return TOKEN_STRING;
        }
    }
    return TOKEN_OPEN_STRING;
}

static enum token_kind skip_name(struct lexer *lexer)
{
    struct span prefix = scanner_take_while(&lexer->scanner, is_identifier_character);
    if (peek(lexer, 0) != '"')
        return TOKEN_NAME;
    const bool is_raw = prefix.data[prefix.size - 1] == 'R';
    prefix.size -= is_raw;
    if (prefix.size > 0 && !span_is(prefix, "L") && !span_is(prefix, "u8"))
        return TOKEN_NAME;
    return is_raw ? skip_raw_string(lexer) : skip_quoted(lexer);
}

static enum token_kind skip_symbol(struct lexer *lexer)
{
    static const char *const long_symbols[] = { "...", "##", "&&", "||", "==",
                                                "!=",  "<=", ">=", "<<", ">>" };
    for (size_t i = 0; i < COUNT_OF(long_symbols); i++)
        if (peek(lexer, 0) == (uint8_t)*long_symbols[i] &&
            scanner_accept(&lexer->scanner, long_symbols[i]))
            return TOKEN_OTHER;
    scanner_take_character(&lexer->scanner);
    return TOKEN_OTHER;
}

static enum token_kind skip_token(struct lexer *lexer)
{
    const uint8_t first = peek(lexer, 0);
    if (at_end(lexer))
        return TOKEN_END;
    if (is_digit(first) || (first == '.' && is_digit(peek(lexer, 1))))
        return skip_number(lexer);
    if (first == '"' || first == '\'')
        return skip_quoted(lexer);
    return is_identifier_character(first) ? skip_name(lexer) : skip_symbol(lexer);
}

struct token lexer_next(struct lexer *lexer)
{
    const size_t previous_end = lexer->scanner.at;
    const bool new_line = skip_blanks(lexer);
    const size_t start = lexer->scanner.at;
    const enum token_kind kind = skip_token(lexer);
    return (struct token){
        .text = scanner_since(&lexer->scanner, start),
        .places = lexer->places + start,
        .kind = kind,
        .starts_line = new_line || previous_end == 0 || kind == TOKEN_END,
        .follows_space = start > previous_end,
    };
}

struct placed_text token_contents(const struct token *string)
{
    const struct span text = string->text;
    const size_t quote = span_find(text, 0, '"');
    const bool is_raw = quote > 0 && text.data[quote - 1] == 'R';
    size_t start = quote + 1;
    while (is_raw && text.data[start - 1] != '(')
        start++;
    return (struct placed_text){ span_slice(text, start, text.size - start - (start - quote)),
                                 string->places + start };
}

bool token_is(const struct token *token, const char *text)
{
    return span_is(token->text, text);
}

bool token_is_keyword(const struct token *token, const char *keyword)
{
    if (token->text.size != strlen(keyword))
        return false;
    for (size_t i = 0; i < token->text.size; i++)
        if (to_lower(token->text.data[i]) != to_lower((uint8_t)keyword[i]))
            return false;
    return true;
}

bool token_is_attribute(const struct token *token)
{
    return token_is_keyword(token, "RootSignature");
}

bool token_is_subobject(const struct token *token)
{
    return token_is(token, "GlobalRootSignature") || token_is(token, "LocalRootSignature");
}

const char *token_shown(struct arena *arena, const struct token *token)
{
    return token->kind == TOKEN_END ? "the end"
                                    : arena_printf(arena, "'%s'", text_excerpt(arena, token->text));
}
