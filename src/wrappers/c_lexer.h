/*
 * Just enough of C to find arrays. It expands no macros, and passes over comments, `#if 0` blocks
 * and directives. Every other branch of an `#if` is read, and so is the body of a `#define`.
 */
#ifndef DXCY_WRAPPERS_C_LEXER_H
#define DXCY_WRAPPERS_C_LEXER_H

#include "text/scanner.h"

enum c_token_kind {
    C_END,
    /* An integer or a character constant. */
    C_INTEGER,
    /* Any other number. */
    C_FLOAT,
    C_STRING,
    C_NAME,
    /* Any other single byte. */
    C_PUNCTUATOR,
};

struct c_token {
    enum c_token_kind kind;
    size_t start;
    /* An integer's value, or a punctuator's byte. */
    uint64_t value;
};

/* The token ends where the scanner stands. */
struct c_token c_next_token(struct scanner *scanner);
/* Appends the bytes of the string literal that was just read. */
void c_append_string(struct buffer *out, const struct scanner *scanner, struct c_token literal);

static inline bool c_token_is(struct c_token token, char punctuator)
{
    return token.kind == C_PUNCTUATOR && token.value == (uint8_t)punctuator;
}

#endif
