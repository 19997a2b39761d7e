/*
 * What the parsers of shader model 4 and of Direct3D 9 share: lines, comments, words, profiles
 * and raw tokens.
 *
 * Only the first error of a statement is reported. After it, these functions take no more text and
 * return zeros, so a parser needs to test `has_failed` only in loops.
 */
#ifndef DXCY_CODE_FXC_COMMON_ASSEMBLER_H
#define DXCY_CODE_FXC_COMMON_ASSEMBLER_H

#include "base/list.h"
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
    /* Its `diagnostics` are NULL while a printer only checks that its text assembles. */
    struct scanner scanner;
    bool has_failed;
    enum listing_progress progress;
    /* If set, a syntax error ends with these two joined, as an example of the statement. */
    const char *example_name;
    const char *example_rest;
    /* What has been assembled so far, and its profile line if it had one. */
    struct buffer tokens;
    const struct name *profile;
};

/* The byte offsets at which an instruction, or a line of raw tokens, begins. */
struct statement_start {
    size_t token_at;
    size_t text_at;
};

/* What a whole text assembles to. */
struct assembled {
    /* The tokens that follow the version, without a length or an end token. */
    struct span tokens;
    /* NULL if the text has no profile line. */
    const struct name *profile;
    struct place profile_place;
    /* These tell a later check which line gave which tokens. */
    struct located_text text;
    LIST_OF(struct statement_start) statements;
};

/* The place of the statement that gave the token at this offset. NOWHERE if there was no text. */
struct place assembled_place(const struct assembled *assembled, size_t token_at);

/* `diagnostics` may be NULL. */
struct assembler assembler_over(struct arena *arena, struct diagnostics *diagnostics,
                                struct located_text text);
void assembler_fail(struct assembler *assembler, size_t at, const char *format, ...) PRINTF_LIKE(3);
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
/* Whether the two are the same but for letter case. */
bool is_same_word(struct span word, const char *name);

/* Whether the word is this opcode's name, alone or before an underscore and its suffixes. */
bool names_opcode(struct span word, const char *name);

/* Appends the tokens on the rest of the line. */
void assembler_tokens(struct assembler *assembler);
/* Up to eight hex digits, with or without 0x. */
bool parse_token(struct span word, uint32_t *token);

/* Whether the whole text was assembled without an error, and to the `wanted` tokens. */
bool assembler_gave(const struct assembler *assembler, struct span wanted);

/* Whether a word starts as "ps_5" or "lib_4" does, which no opcode does. */
bool looks_like_profile(struct span word);

/* What differs between the two assembly languages, at the level of a whole text. */
struct assembly_language {
    const struct names *profiles;
    /* The other language's code is passed over. If there is no other code, this says why not. */
    const struct names *other_profiles;
    const char *why_not_other;
    /* Each of these takes one statement, and appends its tokens to the assembler's. */
    void (*instruction)(struct assembler *assembler, void *state);
    void (*raw_line)(struct assembler *assembler, void *state);
};

/* Assembles a program, or a whole listing from fxc. The result is of no use after an error. */
struct assembled assemble_text(struct assembler *assembler,
                               const struct assembly_language *language, void *state);

/*
 * The version tokens, by the names that start a listing. A listing for feature level 9 holds code
 * of both families, so each assembler must know the other's profiles too.
 */

/* ps_5_0 and the others of shader models 4 and 5. */
extern const struct names sm4_profile_names;
/* ps_2_0 and the others of Direct3D 9's model 2, which feature level 9 uses. */
extern const struct names d3d9_profile_names;

#endif
