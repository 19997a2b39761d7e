#include "wrappers/c_source.h"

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

static bool precedes_comment(uint32_t c)
{
    return !is_line_end(c) && c != '/';
}

/* Whether the condition of an #if or #elif is this digit or word alone, perhaps in parentheses. */
static bool condition_is(struct scanner scanner, const char *digit, const char *word)
{
    struct span condition = text_trim(scanner_take_while(&scanner, precedes_comment));
    if (span_starts_with(condition, "(") && span_ends_with(condition, ")"))
        condition = text_trim(span_slice(condition, 1, condition.size - 2));
    return span_is(condition, digit) || span_is(condition, word);
}

/*
 * Passes over a branch that is not taken, and returns the name of the directive that ends it. It
 * goes by lines and not by tokens: compilers put listings here, which have unpaired quotes.
 */
static struct span skip_branch(struct scanner *scanner, size_t *directive_start)
{
    for (size_t depth = 0; !scanner_at_end(scanner);) {
        scanner_take_line(scanner);
        scanner_take_while(scanner, is_space);
        *directive_start = scanner->at;
        const struct span name = scanner_accept(scanner, "#") ? take_word(scanner) : span_of("");
        if (depth == 0 && (span_is(name, "endif") || span_starts_with(name, "el")))
            return name;
        depth += span_starts_with(name, "if");
        depth -= span_is(name, "endif");
    }
    return span_of("endif");
}

/* A backslash at the end of a line makes the next line part of the comment too. */
static void skip_line_comment(struct scanner *scanner)
{
    for (struct span line; (line = scanner_take_line(scanner)).size > 0;)
        if (line.data[line.size - 1] != '\\' ||
            (!scanner_accept(scanner, "\r\n") && !scanner_accept(scanner, "\n")))
            return;
}

/* Passes over all up to the next `end`, and that. */
static void skip_past(struct scanner *scanner, const char *end)
{
    while (!scanner_at_end(scanner) && !scanner_accept(scanner, end))
        scanner->at = span_find(scanner->source.text, scanner->at + 1, (uint8_t)end[0]);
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

/* After the name of an #if of any kind. Returns whether its outcome is known. */
static bool open_condition(struct c_lexer *lexer, struct span name, size_t *start)
{
    struct scanner *const scanner = &lexer->scanner;
    const size_t first = *start;
    while ((span_is(name, "if") || span_is(name, "elif")) && condition_is(*scanner, "0", "false"))
        name = skip_branch(scanner, start);
    if (span_is(name, "endif")) {
        lexer->dead_block = scanner_since(scanner, first);
        return true;
    }
    const bool is_taken = span_is(name, "else") || condition_is(*scanner, "1", "true");
    lexer->decided = lexer->decided << 1 | is_taken;
    return is_taken;
}

/* After a '#' at `*start`. Returns the kind of token that it is, or C_END if it is passed over. */
static enum c_token_kind take_directive(struct c_lexer *lexer, size_t *start)
{
    struct scanner *const scanner = &lexer->scanner;
    struct span name = take_word(scanner);
    if (span_is(name, "define"))
        return C_DEFINE;
    bool is_known = !span_is(name, "include") && !span_is(name, "embed");
    if (span_starts_with(name, "if")) {
        is_known = open_condition(lexer, name, start);
    } else if (span_starts_with(name, "el") || span_is(name, "endif")) {
        is_known = lexer->decided & 1;
        while (is_known && !span_is(name, "endif"))
            name = skip_branch(scanner, start);
        lexer->decided >>= span_is(name, "endif");
    }
    skip_directive_text(scanner);
    return is_known ? C_END : C_DIRECTIVE;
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

uint8_t c_take_quoted_byte(struct scanner *scanner)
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

/* After a name. In C++, R"end(...)end" may hold anything, even line ends. False if it is none. */
static bool skip_raw_string(struct scanner *scanner, struct span name)
{
    char end[sizeof ")16_or_fewer_here\""] = ")";
    const struct span opening = span_slice(scanner_rest(scanner), 0, sizeof end - 1);
    if (!span_ends_with(name, "R") || !span_has(span_of("RLuU"), name.data[0]) ||
        name.size > strlen("u8R") || !span_starts_with(opening, "\"") || !span_has(opening, '('))
        return false;
    const size_t length = span_find(opening, 0, '(');
    memcpy(end + 1, opening.data + 1, length - 1);
    end[length] = '"';
    skip_past(scanner, end);
    return true;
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
    struct c_token token = { C_INTEGER };
    const unsigned base = take_base(scanner);
    for (;; scanner->at++) {
        /* C++ may part digits with apostrophes. */
        const bool is_parted = scanner_peek(scanner, 0) == '\'';
        const unsigned digit = hex_digit_value(scanner_peek(scanner, is_parted));
        if (digit >= base)
            break;
        scanner->at += is_parted;
        if (token.value >> 60 && token.value > (UINT64_MAX - digit) / base)
            token.kind = C_OTHER_LITERAL;
        token.value = token.value * base + digit;
    }
    /* Such as u, UL, ui8 or _b. */
    const struct span suffix = scanner_take_while(scanner, is_number_character);
    if (suffix.size > 0 && !span_has(span_of("uli_"), (uint8_t)to_lower(suffix.data[0])))
        token.kind = C_OTHER_LITERAL;
    return token;
}

/* Passes over white space, comments, and the backslashes that join lines. */
static void skip_gap(struct scanner *scanner)
{
    for (;;) {
        scanner_take_while(scanner, is_space);
        const uint8_t c = scanner_peek(scanner, 0);
        if (c != '/' && c != '\\')
            return;
        if (scanner_accept(scanner, "//"))
            skip_line_comment(scanner);
        else if (scanner_accept(scanner, "/*"))
            skip_past(scanner, "*/");
        else if (!scanner_accept(scanner, "\\"))
            return;
    }
}

static struct c_token take_token(struct scanner *scanner)
{
    const size_t start = scanner->at;
    const uint8_t c = scanner_peek(scanner, 0);
    struct c_token token = { C_PUNCTUATOR };
    if (scanner_at_end(scanner)) {
        token.kind = C_END;
    } else if (is_digit(c)) {
        token = take_number(scanner);
    } else if (is_identifier_character(c)) {
        const struct span name = scanner_take_while(scanner, is_identifier_character);
        token.kind = skip_raw_string(scanner, name) ? C_OTHER_LITERAL : C_NAME;
    } else if (c == '"') {
        skip_quoted(scanner);
        token.kind = C_STRING;
    } else if (c == '\'') {
        struct scanner inside = { .source = scanner->source, .at = start + 1 };
        token.value = c_take_quoted_byte(&inside);
        skip_quoted(scanner);
        token.kind = inside.at + 1 == scanner->at ? C_INTEGER : C_OTHER_LITERAL;
    } else {
        scanner->at++;
    }
    token.text = scanner_since(scanner, start);
    return token;
}

struct c_token c_next_token(struct c_lexer *lexer)
{
    struct scanner *const scanner = &lexer->scanner;
    lexer->before_previous = lexer->previous;
    lexer->previous = lexer->token;
    for (skip_gap(scanner); scanner_peek(scanner, 0) == '#'; skip_gap(scanner)) {
        const size_t first = scanner->at++;
        size_t start = first;
        const enum c_token_kind kind = take_directive(lexer, &start);
        if (kind != C_END)
            return lexer->token = (struct c_token){ kind, scanner_since(scanner, start) };
        if (lexer->passed) {
            buffer_append(lexer->passed, scanner_since(scanner, first));
            buffer_byte(lexer->passed, '\n');
        }
    }
    return lexer->token = take_token(scanner);
}

struct span c_name_given(const struct c_lexer *lexer)
{
    if (lexer->before_previous.kind == C_DEFINE)
        return lexer->previous.text;
    return c_token_is(lexer->previous, "=({") ? lexer->before_previous.text : span_of("");
}
