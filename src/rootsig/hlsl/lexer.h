/* C's preprocessing tokens, which serve for an HLSL file and for the string inside it alike. */
#ifndef DXCY_ROOTSIG_HLSL_LEXER_H
#define DXCY_ROOTSIG_HLSL_LEXER_H

#include "base/buffer.h"
#include "base/diagnostics.h"
#include "base/limits.h"

#define LIMIT_HLSL_BYTES (64 * MIB)
/* Of macros in arguments, of #if in #if, and of brackets in a condition. */
#define LIMIT_HLSL_DEPTH 256

/* Text that may have been put together from all over a file. */
struct placed_text {
    struct span text;
    /* One for each byte, and one for the end. */
    const struct place *places;
};

/* Start one with placed_buffer_new(). */
struct placed_buffer {
    struct buffer text;
    struct buffer places;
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
};

struct lexer {
    struct diagnostics *diagnostics;
    struct placed_text source;
    size_t at;
    /* There are none inside a string. */
    bool has_comments;
    /* A string may go on over the end of a line. */
    bool has_long_strings;
};

struct placed_buffer placed_buffer_new(struct arena *arena);
void placed_append(struct placed_buffer *out, struct span text, const struct place *places);
/* All of `text` is at the one place. */
void placed_append_at(struct placed_buffer *out, const char *text, struct place place);
struct placed_text placed_finish(struct placed_buffer *out, struct place end);

/*
 * UTF-8 made ready for a lexer: lines end in LF, those that end in a backslash are joined, and the
 * quotes, spaces and dashes of a word processor are ASCII again. Text that has no places is taken
 * for a whole file.
 */
struct placed_text lexer_prepare(struct arena *arena, struct placed_text raw);
struct token lexer_next(struct lexer *lexer);

/* What is between the delimiters of a string. */
struct placed_text token_contents(const struct token *string);

bool token_is(const struct token *token, const char *text);
/* The same in any letter case. */
bool token_is_keyword(const struct token *token, const char *keyword);
/* For a message: the token in quotes, or "the end". */
const char *token_shown(struct arena *arena, const struct token *token);

#endif
