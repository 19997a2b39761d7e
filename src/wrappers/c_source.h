/*
 * Just enough of C and C++ to read and rewrite arrays. Macros are not expanded, and types are not
 * parsed: an array is any run of integers with commas between them, or of string literals.
 */
#ifndef DXCY_WRAPPERS_C_SOURCE_H
#define DXCY_WRAPPERS_C_SOURCE_H

#include "text/scanner.h"
#include "wrappers/input.h"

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
    struct span text;
    /* An integer's value. */
    uint64_t value;
};

/*
 * It follows `#if 0` and `#if 1` as a compiler does, and reads every branch of any other #if.
 * Start one with `{ .scanner.source = text }`. A copy is a bookmark.
 */
struct c_lexer {
    struct scanner scanner;
    /* The token that was read last, and the two before it. */
    struct c_token token;
    struct c_token previous;
    struct c_token before_previous;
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
/* The name that the token is given to, as in `#define N 92`, `n = 92` or `n{ 92 }`. Or nothing. */
struct span c_name_given(const struct c_lexer *lexer);

static inline bool c_token_is(struct c_token token, const char *punctuators)
{
    return token.kind == C_PUNCTUATOR && span_has(span_of(punctuators), token.text.data[0]);
}

static inline bool c_next_is(struct c_lexer lexer, const char *punctuators)
{
    return c_token_is(c_next_token(&lexer), punctuators);
}

/* After one of these, a number is only a part of an expression. */
#define C_OPERATORS "+-*/%&|^<>?"

/* c_elements.c */

/* An integer with its minus sign but without its casts, or one byte of a string. */
struct c_element {
    /* Both are equal for a zero that the source leaves out at the end of a row. */
    uint32_t start;
    uint32_t end;
    /* A negative one is in two's complement. */
    uint64_t value;
};

struct c_run {
    LIST_OF(struct c_element) elements;
    /* What came in place of a further element. */
    struct c_token stop;
    /* How many more left-out zeros the file may be given, so that a small one stays small. */
    size_t spare_zeros;
};

/*
 * Replaces the run with the one that starts at the lexer's token, an integer or a string, and
 * leaves the lexer at its last. With a `row_length`, it goes on from one pair of braces to the
 * next.
 */
void c_read_run(struct arena *arena, struct c_lexer *lexer, size_t row_length, struct c_run *run);
/* Whether the token is the brace of a cast, as in `std::byte{ 0x44 }`. */
bool c_opens_cast(struct c_lexer lexer);

/* c_source.c: reads the arrays in the file's `text`. */
void unwrap_c_source(struct arena *arena, struct input_file *file);

/* c_write_elements.c and c_write_lengths.c */

struct array_change {
    const struct c_array *array;
    /* As in "array g_blur". */
    const char *origin;
    /* What its bytes are to be. They may be the old ones. */
    struct span bytes;
};

struct text_edit {
    /* A piece of the source. */
    struct span old;
    struct span new;
};

struct source_change {
    struct diagnostics *diagnostics;
    struct located_text source;
    /* One for each array that holds containers. */
    LIST_OF(struct array_change) arrays;
    /* In any order. None overlaps another. */
    LIST_OF(struct text_edit) edits;
};

struct text_edit c_rewrite_elements(struct arena *arena, struct span source,
                                    const struct array_change *changed);
/* Adds edits for the numbers that state the arrays' lengths, and reports those that are unsure. */
void c_rewrite_lengths(struct source_change *change);
/* `value` as a C integer, in the base and with the suffix of `model`. */
struct span c_spell_like(struct arena *arena, struct span model, uint64_t value);

/* Where a piece of a text, such as a token, starts in that. */
static inline size_t offset_in(struct span text, struct span piece)
{
    return piece.data ? (size_t)(piece.data - text.data) : text.size;
}

#endif
