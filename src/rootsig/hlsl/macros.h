/* C's macros: with and without parameters, with # and ##. */
#ifndef DXCY_ROOTSIG_HLSL_MACROS_H
#define DXCY_ROOTSIG_HLSL_MACROS_H

#include "base/dictionary.h"
#include "rootsig/hlsl/lexer.h"

/*
 * A condition that a compiler might decide otherwise: it tests a macro that the compiler itself or
 * a missing file may define, or it cannot be parsed. That matters only if the signature rests on
 * it.
 */
struct doubt {
    /* The whole line, as in "#if __SHADER_TARGET_MAJOR >= 6". */
    struct span directive;
    struct place place;
    /* The macro whose definition is not known. Empty if the condition cannot be parsed. */
    struct span name;
    /* A branch that was turned off has an #include, whose file may define anything. */
    bool skips_include;
};

struct hlsl_macro {
    struct span name;
    /* The rest of the #define's line, straight after the name. It is lexed anew at each use. */
    struct placed_text definition;
    bool is_defined;
    /* An #undef or the caller has said so, and then no missing file can have defined it. */
    bool is_known_undefined;
    /* While it is being expanded, its name stands for itself. */
    bool is_busy;
    /* Where a condition turned off a definition of this macro, if it did. */
    struct place skipped_at;
    /* If set, these conditions decide whether it is defined, and which definition it has. */
    struct doubt *defined_doubt;
    struct doubt *value_doubt;
    /* What the latest #pragma push_macro saved. */
    const struct hlsl_macro *pushed;
    /*
     * Where a string follows on the line after the definition, which means that a backslash is
     * missing.
     */
    struct place stray_piece;
    /* What macro_yields_attribute() found when the table had had this many `changes`. */
    size_t searched_at;
    bool yields_attribute;
};

struct token_link {
    struct token token;
    struct token_link *next;
    /*
     * The token named a macro inside that macro's own expansion. As in C, it is then never
     * expanded.
     */
    bool is_spent;
    /* If set, this link is no token, but marks the end of that macro's expansion. */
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
    /* The last doubt on which an expansion rested. */
    struct doubt *doubt;
    /* The first #include whose file was not found. */
    struct span missing_include;
    /* A file is missing, or a doubt turned its #include off. It may have defined any name. */
    bool lacks_file;
    /* The line of an #if is being expanded, so the name after `defined` must stay as it is. */
    bool is_in_condition;
    /* The names that macro_yields_attribute() has looked up, defined or not. */
    struct dictionary searched_names;
    /* How often one of those has been defined or undefined since, which voids what was found. */
    size_t changes;
    /* Some definition has the word RootSignature. */
    bool names_attribute;
    /* How many calls are waiting for an argument to be expanded. */
    unsigned depth;
    /* The memory that all tokens so far have taken. */
    uint64_t growth;
    /* After an error, nothing more is expanded. */
    bool failed;
};

/* Adds the name as an undefined macro if it is new. Earlier pointers to macros become invalid. */
struct hlsl_macro *macro_table_intern(struct macro_table *table, struct span name);
/* NULL if the file has not named it in a #define so far. */
struct hlsl_macro *macro_table_find(const struct macro_table *table, struct span name);

bool macro_has_parameters(const struct hlsl_macro *macro);

/* Counts memory or work towards LIMIT_GROWTH_BYTES, past which the table fails. */
void macro_table_charge(struct macro_table *table, struct place place, uint64_t size);
/* Reports the error, unless the table has failed already. */
void macro_table_fail(struct macro_table *table, struct place place, const char *message);

void token_list_add(struct macro_table *table, struct token_list *list, struct token token);
/*
 * Expands the macros in `list`, whose links it reuses. The result is valid unless the table has
 * failed.
 */
struct token_list token_list_expand(struct macro_table *table, struct token_list list);

/* In condition.c: the expression of an #if. */
struct condition {
    bool holds;
    /* NULL if every compiler would agree. */
    struct doubt *doubt;
};

/* `own` describes the directive. It is filled in and returned if the doubt starts here. */
struct condition condition_defined(const struct macro_table *table, struct span name,
                                   struct doubt *own);
struct condition condition_evaluate(struct macro_table *table, struct token_list line,
                                    struct doubt *own);

#endif
