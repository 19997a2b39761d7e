#include "rootsig/hlsl/lexer.h"

#include "rootsig/elements.h"

enum {
    /* The most characters between the R" and the ( of a raw string, as in C++. */
    LONGEST_DELIMITER = 16,
};

void placed_add(struct placed_buffer *out, uint8_t byte, struct place place)
{
    buffer_byte(&out->text, byte);
    *APPEND(out->text.arena, out->places) = place;
}

struct placed_text placed_finish(struct placed_buffer *out, struct place end)
{
    *APPEND(out->text.arena, out->places) = end;
    return (struct placed_text){ buffer_span(&out->text), out->places.items };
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
    struct placed_buffer out = { .text.arena = arena };
    RESERVE(arena, out.places, raw.text.size + 1);
    for (size_t at = 0, size; at < raw.text.size; at += size) {
        const char *typed = NULL;
        size = translate(span_from(raw.text, at), &typed);
        if (!typed || *typed)
            placed_add(&out, typed ? (uint8_t)*typed : raw.text.data[at], located_place(&raw, at));
    }
    /* This makes a message about the end point at the last line that is not empty. */
    while (out.text.size > 0 && is_space(out.text.data[out.text.size - 1]))
        out.text.size--;
    return placed_finish(&out, located_place(&raw, raw.text.size));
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

static void skip_line_comment(struct lexer *lexer)
{
    const struct place *const places = lexer->places;
    uint32_t line = places[lexer->scanner.at].line;
    for (; !scanner_at_end(&lexer->scanner) && peek(lexer, 0) != '\n'; lexer->scanner.at++) {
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
    for (lexer->scanner.at += 2; !scanner_at_end(&lexer->scanner); lexer->scanner.at++)
        if (scanner_accept(&lexer->scanner, "*/"))
            return;
    report_error(lexer->scanner.diagnostics, start, "this comment has no closing */");
}

/* Says whether it passed the end of a line. One inside a comment does not count. */
static bool skip_blanks(struct lexer *lexer)
{
    bool new_line = false;
    for (;;) {
        const bool slash = lexer->scanner.diagnostics && peek(lexer, 0) == '/';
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
         !scanner_at_end(&lexer->scanner) && (peek(lexer, 0) != '\n' || lexer->has_long_strings);) {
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
    for (lexer->scanner.at += size + 2; !scanner_at_end(&lexer->scanner); lexer->scanner.at++) {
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
    if (scanner_at_end(&lexer->scanner))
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
    return token && span_is(token->text, text);
}

bool token_accept(const struct token **list, const char *text)
{
    const bool is_first = token_is(*list, text);
    if (is_first)
        *list = (*list)->next;
    return is_first;
}

bool token_is_attribute(const struct token *token)
{
    return same_but_for_case(token->text, "RootSignature");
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
