/*
 * Just enough of C and C++ to read and rewrite arrays. Macros are not expanded, and types are not
 * parsed: an array is any run of integers with commas between them, or of string literals.
 */
#ifndef DXCY_WRAPPERS_C_SOURCE_H
#define DXCY_WRAPPERS_C_SOURCE_H

#include "text/scanner.h"

/* c_lexer.c */

enum c_token_kind {
    C_END,
    /* An integer or a character constant. */
    C_INTEGER,
    /* Any other number, or a raw string. */
    C_OTHER_LITERAL,
    C_STRING,
    C_NAME,
    /* The word `#define`. The macro's name and body follow as tokens. */
    C_DEFINE,
    /* An #include, or a line of an #if whose outcome only the compiler knows. */
    C_DIRECTIVE,
    /* Any other single byte. */
    C_PUNCTUATOR,
};

struct c_token {
    enum c_token_kind kind;
    size_t start;
    size_t end;
    /* An integer's value, or a punctuator's byte. */
    uint64_t value;
};

/*
 * It follows `#if 0` and `#if 1` as a compiler does, and reads every branch of any other #if.
 * Start one with `{ .scanner.source = text }`. A copy is a bookmark.
 */
struct c_lexer {
    struct scanner scanner;
    /* A bit for each open #if, the innermost lowest: whether its branch is known to be taken. */
    uint64_t decided;
    /* The last block from `#if 0` to `#endif`, with both. */
    struct span dead_block;
    /* If set, it gets the directives and dead blocks that are passed over. */
    struct buffer *passed;
};

struct c_token c_next_token(struct c_lexer *lexer);
/* One byte of a string or character constant, which may be written as an escape. */
uint8_t c_take_quoted_byte(struct scanner *scanner);

static inline struct span c_token_text(const struct c_lexer *lexer, struct c_token token)
{
    return span_slice(lexer->scanner.source.text, token.start, token.end - token.start);
}

static inline bool c_token_is(struct c_token token, char punctuator)
{
    return token.kind == C_PUNCTUATOR && token.value == (uint8_t)punctuator;
}

static inline bool c_token_is_any(struct c_token token, const char *punctuators)
{
    return token.kind == C_PUNCTUATOR && span_has(span_of(punctuators), (uint8_t)token.value);
}

static inline bool c_next_is(struct c_lexer lexer, char punctuator)
{
    return c_token_is(c_next_token(&lexer), punctuator);
}

/* c_elements.c */

/* An integer with its minus sign but without its casts, or one byte of a string. */
struct c_element {
    size_t start;
    size_t end;
    /* In its array. It skips the zeros that are left out at the end of a row. */
    size_t index;
    /* Without the sign. */
    uint64_t value;
    bool is_negative;
};

/* Goes through the elements of an array. */
struct c_run {
    struct c_element element;
    /* It stands after the element, or after the string literal that the element is in. */
    struct c_lexer lexer;
    /* Of a two-dimensional array. With 0, a run ends at the end of its row. */
    size_t row_length;
    bool is_string;
    /* The element is written as in `std::byte{ 0x44 }`. */
    bool in_braces;
    /* Once the run has ended: what came in place of an element, and whether a comma came first. */
    struct c_token stop;
    bool has_comma;
};

/* Moves to the next element. False if there is none, and `stop` then says why. */
bool c_run_next(struct c_run *run);
/* Whether the brace that the lexer stands after is a cast's, as in `std::byte{ 0x44 }`. */
bool c_opens_cast(struct c_lexer lexer);

static inline uint64_t c_element_bits(struct c_element element)
{
    return element.is_negative ? 0 - element.value : element.value;
}

#endif
