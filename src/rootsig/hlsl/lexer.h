/* C's preprocessing tokens, which serve for an HLSL file and for the string inside it alike. */
#ifndef DXCY_ROOTSIG_HLSL_LEXER_H
#define DXCY_ROOTSIG_HLSL_LEXER_H

#include "base/limits.h"
#include "text/scanner.h"

#define LIMIT_HLSL_BYTES (64 * MIB)
/* How deep macros may nest in arguments, #if in #if, and operators in a condition. */
#define LIMIT_HLSL_DEPTH 256

/* Text that macros may have put together from many places, so each byte has a place of its own. */
struct placed_text {
    struct span text;
    /* One for each byte, and one for the end. */
    const struct place *places;
};

/* Start one with `{ .text.arena = arena }`. */
struct placed_buffer {
    struct buffer text;
    LIST_OF(struct place) places;
};

enum token_kind {
    TOKEN_END,
    TOKEN_NAME,
    TOKEN_NUMBER,
    /* With its quotes, and any of C++'s prefixes. */
    TOKEN_STRING,
    /* From a quote to the end of the line. */
    TOKEN_OPEN_STRING,
    TOKEN_OTHER,
};

struct token {
    struct span text;
    const struct place *places;
    enum token_kind kind;
    bool starts_line;
    bool follows_space;
    /* It named a macro inside that macro's own expansion. As in C, it is then never expanded. */
    bool is_spent;
    /* In a list, the token after it. */
    struct token *next;
    /* If set, this is no token, but marks the end of that macro's expansion. */
    struct hlsl_macro *leaves;
};

struct lexer {
    struct scanner scanner;
    /* The place of each byte of the scanner's text. */
    const struct place *places;
    /* A string may go on over the end of a line. */
    bool has_long_strings;
};

void placed_add(struct placed_buffer *out, uint8_t byte, struct place place);
struct placed_text placed_finish(struct placed_buffer *out, struct place end);

/*
 * UTF-8 made ready for a lexer: lines end in LF, those that end in a backslash are joined, and the
 * quotes, spaces and dashes of a word processor are ASCII again.
 */
struct placed_text lexer_prepare(struct arena *arena, struct located_text raw);
/* With no `diagnostics` it knows no comments, as inside a root signature's string. */
struct lexer lexer_over(struct diagnostics *diagnostics, struct placed_text source);
struct token lexer_next(struct lexer *lexer);

/* What is between the delimiters of a string. */
struct placed_text token_contents(const struct token *string);

/* The token may be NULL, for the end of a list. */
bool token_is(const struct token *token, const char *text);
/* Passes over a list's first token, if it is this one. */
bool token_accept(const struct token **list, const char *text);
/* Whether it is the word RootSignature. */
bool token_is_attribute(const struct token *token);
/* Whether it is GlobalRootSignature or LocalRootSignature. */
bool token_is_subobject(const struct token *token);
/* For a message: the token in quotes, or "the end". */
const char *token_shown(struct arena *arena, const struct token *token);

#endif
