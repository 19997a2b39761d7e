/*
 * What the parsers of shader model 4 and of Direct3D 9 share: lines, comments, profiles, raw
 * tokens, and the pieces of operands.
 *
 * Only the first error of a statement is reported. After it, these functions take no more text and
 * return zeros, so a parser needs to test `has_failed` only in loops.
 */
#ifndef DXCY_CODE_FXC_COMMON_ASSEMBLER_H
#define DXCY_CODE_FXC_COMMON_ASSEMBLER_H

#include "code/fxc/common/tokens.h"
#include "schema/names.h"
#include "text/scanner.h"

enum listing_progress {
    /* No statement has been read yet. */
    BEFORE_LISTING,
    IN_LISTING,
    /* #endif has been read. */
    AFTER_LISTING,
};

struct assembler {
    struct arena *arena;
    const struct assembly_language *language;
    /* Its `diagnostics` are NULL while a printer only checks that its text assembles. */
    struct scanner scanner;
    bool has_failed;
    /* A statement gets one warning at most, since it may be a whole table of literals. */
    bool has_warned;
    enum listing_progress progress;
    /* If set, a syntax error ends with these two joined, as an example of the statement. */
    const char *example_name;
    const char *example_rest;
    /* What has been assembled so far, and its profile line if it had one. */
    struct buffer tokens;
    const struct name *profile;
};

/* What differs between the two assembly languages. */
struct assembly_language {
    const struct names *profiles;
    /* A listing for feature level 9 has the other language's code too, which is passed over. */
    const struct assembly_language *other;
    /* For messages: the parts that hold such code, and its profiles. */
    const char *parts;
    const char *profile_forms;
    /* Takes one statement, and appends its tokens to the assembler's. */
    void (*instruction)(struct assembler *assembler);
    /* The size in bytes that the first instruction says it has; 0 if it does not say. */
    uint64_t (*stated_size)(struct span tokens);
};

extern const struct assembly_language sm4_language;
extern const struct assembly_language d3d9_language;

/* An instruction or a line of raw tokens, and the offset of its first token. */
struct statement_start {
    size_t token_at;
    struct place place;
};

/* What a whole text assembles to. */
struct assembled {
    /* The tokens that follow the version, without a length or an end token. */
    struct span tokens;
    /* NULL if the text has no profile line. */
    const struct name *profile;
    struct place profile_place;
    LIST_OF(struct statement_start) statements;
};

/* The place of the statement that gave the token at this offset. NOWHERE if there was no text. */
struct place assembled_place(const struct assembled *assembled, size_t token_at);

/* Assembles a program, or a whole listing from fxc. The result is of no use after an error. */
struct assembled assemble_text(struct assembler *assembler);
/* Warns of raw tokens whose length is wrong. They are built as typed, but derail what follows. */
void check_lengths(struct diagnostics *diagnostics, const struct assembly_language *language,
                   const struct assembled *code);

void assembler_fail(struct assembler *assembler, size_t at, const char *format, ...) PRINTF_LIKE(3);
void assembler_warn(struct assembler *assembler, size_t at, const char *format, ...) PRINTF_LIKE(3);
/* Fails with "expected `wanted`, but found ...". */
void assembler_expected(struct assembler *assembler, const char *wanted);
/* Whether a message would be seen, so that it is worth the search for a suggestion. */
bool assembler_reports(const struct assembler *assembler);

/* Passes over blanks, and returns the byte that follows them. */
static inline uint8_t assembler_peek(struct assembler *assembler)
{
    while (is_space_or_tab(scanner_peek(&assembler->scanner, 0)))
        assembler->scanner.at++;
    return assembler->has_failed ? 0 : scanner_peek(&assembler->scanner, 0);
}

/* Passes over blanks, and returns the offset of what follows them. */
static inline size_t assembler_here(struct assembler *assembler)
{
    assembler_peek(assembler);
    return assembler->scanner.at;
}

static inline bool assembler_accept_byte(struct assembler *assembler, uint8_t byte)
{
    const bool is_next = assembler_peek(assembler) == byte;
    assembler->scanner.at += is_next;
    return is_next;
}

bool assembler_at_line_end(struct assembler *assembler);
/* Passes over `text` if it comes next, in any letter case and with any blanks around its words. */
bool assembler_accept(struct assembler *assembler, const char *text);
void assembler_expect(struct assembler *assembler, const char *text);
/* Passes over letters, digits and underscores. */
struct span assembler_word(struct assembler *assembler);
/* Passes over letters and digits. */
struct span assembler_suffix(struct assembler *assembler);
/* Passes over the longest of the names that comes next. NULL if none does. */
const struct name *assembler_accept_name(struct assembler *assembler, const struct names *names);
/* The name that the word is, in any letter case, or NULL. */
const struct name *name_of_word(const struct names *names, struct span word);
/* Whether the word is this opcode's name, alone or before an underscore and its suffixes. */
bool names_opcode(struct span word, const char *name);
/* Up to eight hex digits, with or without 0x. */
bool parse_token(struct span word, uint32_t *token);

/* The rest is in operands.c. */

/* `noun` says what is wanted, as in "a stride". A number is decimal, or hex after 0x. */
uint32_t assembler_number(struct assembler *assembler, const char *noun, uint32_t maximum);
/* The decimal digits that come next, as in a register's name. 0 if there are none. */
uint32_t assembler_digits(struct assembler *assembler, const char *noun, uint32_t maximum);
/* One of the names, or a number. `names` may be NULL. */
uint32_t assembler_named_value(struct assembler *assembler, const char *noun,
                               const struct names *names, uint32_t maximum);

/*
 * Passes over the comma before the operand at `position`. False after the last of `count`, and
 * after an error, such as too few or too many of them. `roles` is as in "dest, a, b".
 */
bool assembler_next_operand(struct assembler *assembler, unsigned position, const char *opcode,
                            unsigned count, const char *roles);

/* Passes over what may be a literal's text: a sign, digits, letters, points and an exponent. */
struct span assembler_numeral(struct assembler *assembler);
bool numeral_is_hex(struct span numeral);
/* These two convert the numeral that was passed over last. An integer may be negative. */
uint32_t assembler_integer(struct assembler *assembler, struct span numeral);
uint32_t assembler_float(struct assembler *assembler, struct span numeral);
/* Warns unless that numeral, which has given a float or double of 0, is itself 0. */
void assembler_check_zero(struct assembler *assembler, struct span numeral, const char *type);

/* The letters after a register's point. */
struct components {
    /* 0 if no point came next. */
    unsigned count;
    /* Two bits for each letter, with the last one repeated up to four. */
    uint8_t swizzle;
    size_t at;
};

struct components assembler_letters(struct assembler *assembler);
/* A point and its letters, if a point comes next. If not, the swizzle is xyzw. */
struct components assembler_components(struct assembler *assembler);
/* Fails unless the letters are in order, and each is there only once. */
uint8_t assembler_mask(struct assembler *assembler, struct components components);

#endif
