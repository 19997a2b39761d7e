#include "wrappers/c_lexer.h"

#include "text/number.h"

static bool is_line_end(uint32_t c)
{
    return c == '\n' || c == '\r';
}

static struct span take_word(struct scanner *scanner)
{
    scanner_take_while(scanner, is_space_or_tab);
    return scanner_take_while(scanner, is_identifier_character);
}

/* After `#if`: whether the condition is only 0 or false, perhaps in parentheses. */
static bool is_false_condition(struct scanner condition)
{
    scanner_take_while(&condition, is_space_or_tab);
    const bool is_enclosed = scanner_accept(&condition, "(");
    const struct span word = take_word(&condition);
    scanner_take_while(&condition, is_space_or_tab);
    if (is_enclosed && scanner_accept(&condition, ")"))
        scanner_take_while(&condition, is_space_or_tab);
    const uint8_t next = scanner_peek(&condition, 0);
    return (span_is(word, "0") || span_is(word, "false")) && (is_line_end(next) || next == '/');
}

/* By lines and not by tokens: compilers put listings here, which have unpaired quotes. */
static void skip_dead_block(struct scanner *scanner)
{
    for (size_t depth = 1; depth > 0 && !scanner_at_end(scanner);) {
        scanner_take_line(scanner);
        scanner_take_while(scanner, is_space);
        if (!scanner_accept(scanner, "#"))
            continue;
        const struct span directive = take_word(scanner);
        if (span_starts_with(directive, "if"))
            depth++;
        else if (span_is(directive, "endif") || (depth == 1 && span_starts_with(directive, "el")))
            depth--;
    }
}

static void skip_block_comment(struct scanner *scanner)
{
    const struct span text = scanner->source.text;
    while (!scanner_at_end(scanner) && !scanner_accept(scanner, "*/"))
        scanner->at = span_find(text, scanner->at + 1, '*');
}

/* Up to the line's end, or to a comment, which may go on past that. */
static void skip_directive_text(struct scanner *scanner)
{
    bool is_quoted = false;
    for (; !scanner_at_end(scanner) && !is_line_end(scanner_peek(scanner, 0)); scanner->at++) {
        const uint8_t next = scanner_peek(scanner, 1);
        is_quoted ^= scanner_peek(scanner, 0) == '"';
        if (!is_quoted && scanner_peek(scanner, 0) == '/' && (next == '*' || next == '/'))
            return;
    }
}

/* Returns true, and stops before the macro's name, for a #define. */
static bool skip_directive(struct scanner *scanner)
{
    const struct span directive = take_word(scanner);
    if (span_is(directive, "define"))
        return true;
    if (span_is(directive, "if") && is_false_condition(*scanner))
        skip_dead_block(scanner);
    skip_directive_text(scanner);
    return false;
}

/* Up to the closing quote. One that lacks it ends with its line, as an apostrophe in prose must. */
static void skip_quoted(struct scanner *scanner)
{
    const uint8_t quote = scanner_peek(scanner, 0);
    for (scanner->at++; !scanner_at_end(scanner) && !is_line_end(scanner_peek(scanner, 0));) {
        const uint8_t c = scanner->source.text.data[scanner->at++];
        if (c == quote)
            return;
        if (c == '\\' && !scanner_accept(scanner, "\r\n") && !scanner_at_end(scanner))
            scanner->at++;
    }
}

static uint8_t take_escaped_digits(struct scanner *scanner, unsigned base, unsigned most)
{
    unsigned value = 0;
    for (; most > 0 && hex_digit_value(scanner_peek(scanner, 0)) < base; most--)
        value = value * base + hex_digit_value(scanner->source.text.data[scanner->at++]);
    return (uint8_t)value;
}

/* One byte of a string or character constant, which may be written as an escape. */
static uint8_t take_quoted_byte(struct scanner *scanner)
{
    static const char letters[] = "abefnrtv";
    static const char meanings[] = "\a\b\033\f\n\r\t\v";
    if (!scanner_accept(scanner, "\\") || scanner_at_end(scanner))
        return scanner_at_end(scanner) ? '\\' : scanner->source.text.data[scanner->at++];
    if (scanner_accept(scanner, "x"))
        return take_escaped_digits(scanner, 16, 2);
    if (hex_digit_value(scanner_peek(scanner, 0)) < 8)
        return take_escaped_digits(scanner, 8, 3);
    const uint8_t c = scanner->source.text.data[scanner->at++];
    const size_t index = span_find(span_of(letters), 0, c);
    return letters[index] ? (uint8_t)meanings[index] : c;
}

void c_append_string(struct buffer *out, const struct scanner *scanner, struct c_token literal)
{
    struct scanner inside = { .source.text = scanner_since(scanner, literal.start), .at = 1 };
    while (!scanner_at_end(&inside) && scanner_peek(&inside, 0) != '"')
        if (!scanner_accept(&inside, "\\\n") && !scanner_accept(&inside, "\\\r\n"))
            buffer_byte(out, take_quoted_byte(&inside));
}

static unsigned take_base(struct scanner *scanner)
{
    if (scanner_peek(scanner, 0) != '0')
        return 10;
    const uint32_t letter = to_lower(scanner_peek(scanner, 1));
    if (letter != 'x' && letter != 'b')
        return 8;
    scanner->at += 2;
    return letter == 'x' ? 16 : 2;
}

static bool is_number_character(uint32_t c)
{
    return is_identifier_character(c) || c == '.';
}

static struct c_token take_number(struct scanner *scanner)
{
    struct c_token token = { C_INTEGER, scanner->at };
    const unsigned base = take_base(scanner);
    for (;; scanner->at++) {
        /* C++ may part digits with apostrophes. */
        const bool is_parted = scanner_peek(scanner, 0) == '\'';
        const unsigned digit = hex_digit_value(scanner_peek(scanner, is_parted));
        if (digit >= base)
            break;
        scanner->at += is_parted;
        token.value = token.value * base + digit;
    }
    /* Such as u, UL, ui8 or _b. */
    const struct span suffix = scanner_take_while(scanner, is_number_character);
    if (suffix.size > 0 && !span_has(span_of("uli_"), (uint8_t)to_lower(suffix.data[0])))
        token.kind = C_FLOAT;
    return token;
}

/* Stops at a token. True if a #define came last. */
static bool skip_gap(struct scanner *scanner)
{
    for (;;) {
        scanner_take_while(scanner, is_space);
        const uint8_t c = scanner_peek(scanner, 0);
        if (c != '/' && c != '#' && c != '\\')
            return false;
        if (scanner_accept(scanner, "//"))
            scanner_take_line(scanner);
        else if (scanner_accept(scanner, "/*"))
            skip_block_comment(scanner);
        else if (scanner_accept(scanner, "#") && skip_directive(scanner))
            return true;
        else if (c == '/' || (c == '\\' && !scanner_accept(scanner, "\\")))
            return false;
    }
}

struct c_token c_next_token(struct scanner *scanner)
{
    /* A macro starts afresh, as a declaration does after a semicolon. */
    if (skip_gap(scanner))
        return (struct c_token){ C_PUNCTUATOR, scanner->at, ';' };
    const uint8_t c = scanner_peek(scanner, 0);
    struct c_token token = { C_PUNCTUATOR, scanner->at, c };
    if (scanner_at_end(scanner)) {
        token.kind = C_END;
    } else if (is_digit(c)) {
        token = take_number(scanner);
    } else if (is_identifier_character(c)) {
        token.kind = C_NAME;
        scanner_take_while(scanner, is_identifier_character);
    } else if (c == '"' || c == '\'') {
        struct scanner inside = { .source = scanner->source, .at = scanner->at + 1 };
        token.kind = c == '"' ? C_STRING : C_INTEGER;
        token.value = take_quoted_byte(&inside);
        skip_quoted(scanner);
    } else {
        scanner->at++;
    }
    return token;
}
