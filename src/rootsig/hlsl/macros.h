/* C's macros: with and without parameters, with # and ##. */
#ifndef DXCY_ROOTSIG_HLSL_MACROS_H
#define DXCY_ROOTSIG_HLSL_MACROS_H

#include "base/dictionary.h"
#include "rootsig/hlsl/lexer.h"

struct hlsl_macro {
    struct span name;
    /* The rest of its line, straight after the name. It is lexed anew at each use. */
    struct placed_text definition;
    bool is_defined;
    /* While it is being expanded, its name stands for itself. */
    bool is_busy;
    /* A definition that a condition turned off, if any. */
    struct place skipped_at;
    /* A compiler may know more than the file says, and decide that condition otherwise. */
    bool is_doubtful;
    /* A string on the line after its end, if any: a backslash is missing. */
    struct place stray_piece;
};

struct token_link {
    struct token token;
    struct token_link *next;
    /* It names a macro that was busy when it came up, and is never expanded. */
    bool is_spent;
    /* Not a token, but the end of what this macro expanded to. */
    struct hlsl_macro *leaves;
};

/* All zeros is an empty one. */
struct token_list {
    struct token_link *first;
    struct token_link *last;
};

/* Start one with `diagnostics` and `index.arena`. */
struct macro_table {
    struct diagnostics *diagnostics;
    /* In the order in which the file first names them. */
    LIST_OF(struct hlsl_macro) macros;
    struct dictionary index;
    /* The last doubtful macro that was expanded. */
    const struct hlsl_macro *doubted;
    /* The memory that all tokens so far have taken. */
    uint64_t growth;
    /* It sticks: after an error, nothing more is expanded. */
    bool failed;
};

/* Makes an undefined one, if need be. Pointers to other macros end their life. */
struct hlsl_macro *macro_table_intern(struct macro_table *table, struct span name);
/* NULL if the file has not named it in a #define so far. */
struct hlsl_macro *macro_table_find(const struct macro_table *table, struct span name);

/* Reports the error, unless the table has failed already. */
void macro_table_fail(struct macro_table *table, struct place place, const char *message);

void token_list_add(struct macro_table *table, struct token_list *list, struct token token);
/* Uses the list up. The result counts only if the table has not failed. */
struct token_list token_list_expand(struct macro_table *table, struct token_list list);

#endif
