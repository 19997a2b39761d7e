#include "rootsig/hlsl/lexer.h"

#include "rootsig/lookalikes.h"
#include "text/text.h"

enum {
    /* Of a raw string, as in C++. */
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

/* Of a backslash that ends its line, with that line end; 0 if it does not. */
static size_t splice_size(struct span text)
{
    size_t at = 1;
    while (at < text.size && (text.data[at] == ' ' || text.data[at] == '\t'))
        at++;
    const size_t end = line_end_size(span_from(text, at));
    return end > 0 || at == text.size ? at + end : 0;
}

/* The size of the character that `text` starts with, and what stands for it, if not itself. */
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

struct placed_text lexer_prepare(struct arena *arena, struct placed_text raw)
{
    const struct span text = raw.text;
    uint8_t *const bytes = NEW_ARRAY(arena, uint8_t, text.size);
    struct place *const places = NEW_ARRAY(arena, struct place, text.size + 1);
    struct place place = raw.places ? raw.places[0] : (struct place){ 1, 1 };
    size_t size = 0;
    for (size_t at = 0; at < text.size;) {
        const char *replacement = NULL;
        const size_t length = translate(span_from(text, at), &replacement);
        if (!replacement || *replacement) {
            bytes[size] = replacement ? (uint8_t)*replacement : text.data[at];
            places[size++] = place;
        }
        place = raw.places ? raw.places[at + length]
                           : text_advance(place, span_slice(text, at, length));
        at += length;
    }
    places[size] = place;
    /* What is missing at the end is missing from the last line that has anything. */
    while (size > 0 && is_space(bytes[size - 1]))
        size--;
    return (struct placed_text){ { bytes, size }, places };
}

/* 0 past the end. */
static uint8_t peek(const struct lexer *lexer, size_t ahead)
{
    const struct span text = lexer->source.text;
    return ahead < text.size - lexer->at ? text.data[lexer->at + ahead] : 0;
}

static bool at_end(const struct lexer *lexer)
{
    return lexer->at == lexer->source.text.size;
}

static void skip_line_comment(struct lexer *lexer)
{
    const struct place *const places = lexer->source.places;
    uint32_t line = places[lexer->at].line;
    for (; !at_end(lexer) && peek(lexer, 0) != '\n'; lexer->at++) {
        if (places[lexer->at].line == line || is_space(peek(lexer, 0)))
            continue;
        line = places[lexer->at].line;
        if (peek(lexer, 0) != '/')
            report_warning(lexer->diagnostics, places[lexer->at],
                           "a backslash, or YAML's folding, makes this line part of the // comment "
                           "above it; use /* */ there");
    }
}

static void skip_block_comment(struct lexer *lexer)
{
    const struct place start = lexer->source.places[lexer->at];
    for (lexer->at += 2; !at_end(lexer); lexer->at++) {
        if (peek(lexer, 0) == '*' && peek(lexer, 1) == '/') {
            lexer->at += 2;
            return;
        }
    }
    report_error(lexer->diagnostics, start, "this comment has no closing */");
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
            new_line |= lexer->source.text.data[lexer->at++] == '\n';
        else
            return new_line;
    }
}

static bool is_name_byte(uint8_t c)
{
    return is_letter(c) || is_digit(c) || c == '_';
}

static enum token_kind skip_number(struct lexer *lexer)
{
    for (uint8_t c = peek(lexer, 0); is_name_byte(c) || c == '.'; c = peek(lexer, 0)) {
        const bool has_sign = peek(lexer, 1) == '+' || peek(lexer, 1) == '-';
        lexer->at += to_lower(c) == 'e' && has_sign ? 2 : 1;
    }
    return TOKEN_NUMBER;
}

static enum token_kind skip_quoted(struct lexer *lexer)
{
    const uint8_t quote = peek(lexer, 0);
    bool escaped = false;
    for (lexer->at++; !at_end(lexer) && (peek(lexer, 0) != '\n' || lexer->has_long_strings);) {
        const uint8_t c = lexer->source.text.data[lexer->at++];
        if (c == quote && !escaped)
            return quote == '"' ? TOKEN_STRING : TOKEN_OTHER;
        escaped = c == '\\' && !escaped;
    }
    return quote == '"' ? TOKEN_OPEN_STRING : TOKEN_OTHER;
}

/* From the quote of R"delimiter(...)delimiter". */
static enum token_kind skip_raw_string(struct lexer *lexer)
{
    const struct span rest = span_from(lexer->source.text, lexer->at + 1);
    size_t size = 0;
    while (size < LONGEST_DELIMITER && is_name_byte(peek(lexer, 1 + size)))
        size++;
    if (peek(lexer, 1 + size) != '(')
        return TOKEN_NAME;
    for (lexer->at += size + 2; !at_end(lexer); lexer->at++) {
        if (peek(lexer, 0) == ')' && peek(lexer, size + 1) == '"' &&
            span_equal(span_slice(lexer->source.text, lexer->at + 1, size),
                       span_slice(rest, 0, size))) {
            lexer->at += size + 2;
            return TOKEN_STRING;
        }
    }
    return TOKEN_OPEN_STRING;
}

static enum token_kind skip_name(struct lexer *lexer)
{
    const size_t start = lexer->at;
    while (is_name_byte(peek(lexer, 0)))
        lexer->at++;
    if (peek(lexer, 0) != '"')
        return TOKEN_NAME;
    const bool is_raw = lexer->source.text.data[lexer->at - 1] == 'R';
    const struct span prefix = span_slice(lexer->source.text, start, lexer->at - start - is_raw);
    if (prefix.size > 0 && !span_is(prefix, "L") && !span_is(prefix, "u8"))
        return TOKEN_NAME;
    return is_raw ? skip_raw_string(lexer) : skip_quoted(lexer);
}

static enum token_kind skip_symbol(struct lexer *lexer)
{
    static const char *const long_symbols[] = { "...", "##", "&&", "||", "==",
                                                "!=",  "<=", ">=", "<<", ">>" };
    const struct span rest = span_from(lexer->source.text, lexer->at);
    uint32_t code = 0;
    size_t size = utf8_decode(rest, 0, &code);
    for (size_t i = 0; i < COUNT_OF(long_symbols); i++)
        if (code == (uint8_t)*long_symbols[i] && span_starts_with(rest, long_symbols[i]))
            size = strlen(long_symbols[i]);
    lexer->at += size > 0 ? size : 1;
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
    return is_name_byte(first) ? skip_name(lexer) : skip_symbol(lexer);
}

struct token lexer_next(struct lexer *lexer)
{
    const size_t previous_end = lexer->at;
    const bool new_line = skip_blanks(lexer);
    const size_t start = lexer->at;
    const enum token_kind kind = skip_token(lexer);
    return (struct token){
        .text = span_slice(lexer->source.text, start, lexer->at - start),
        .places = lexer->source.places + start,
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

const char *token_shown(struct arena *arena, const struct token *token)
{
    return token->kind == TOKEN_END ? "the end"
                                    : arena_printf(arena, "'%s'", text_excerpt(arena, token->text));
}
