/* C's preprocessor, as far as finding a root signature needs it. */
#ifndef DXCY_ROOTSIG_HLSL_PREPROCESSOR_H
#define DXCY_ROOTSIG_HLSL_PREPROCESSOR_H

#include "rootsig/hlsl/hlsl.h"

/*
 * A condition that a compiler might decide otherwise, because it cannot be parsed or tests a macro
 * that the compiler or a missing file may define. That matters only if the signature rests on it.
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

/* All zeros is an empty one. */
struct token_list {
    struct token *first;
    struct token *last;
};

struct definition {
    bool exists;
    /* An #undef or the caller has said so, and then no missing file can have defined it. */
    bool is_known_absent;
    /* The rest of the #define's line, with any parameters. */
    const struct token *tokens;
    /* If set, these conditions decide whether it exists, and which tokens it has. */
    struct doubt *existence_doubt;
    struct doubt *value_doubt;
    /* Where a string follows on the next line, which means that a backslash is missing. */
    struct place stray_piece;
    /* What the latest #pragma push_macro saved. */
    const struct definition *pushed;
};

/* A name that a directive has mentioned. */
struct hlsl_macro {
    struct span name;
    struct definition definition;
    /* While it is being expanded, its name stands for itself. */
    bool is_busy;
    /* Where a condition turned off a definition of this macro, if it did. */
    struct place skipped_at;
    /* Its expansion may have the word RootSignature, and so may those of the macros that name it.
     */
    bool yields_attribute;
    LIST_OF(struct hlsl_macro *) users;
};

struct open_file {
    struct lexer lexer;
    const char *path;
    /* As in struct included_file. */
    const char *identity;
    /* The file that includes it, how many files lead to it, and the doubt on which that rests. */
    struct open_file *outer;
    size_t depth;
    struct doubt *doubt;
    struct token next;
    /* The innermost #if of this file that has not ended. */
    struct if_group *group;
};

struct preprocessor {
    struct arena *arena;
    struct diagnostics *diagnostics;
    const struct hlsl_options *options;
    struct includes *includes;
    struct open_file *file;
    /* The identities of the files that have said #pragma once. */
    struct dictionary once;
    LIST_OF(struct hlsl_macro *) macros;
    struct dictionary macro_index;

    /* The first #include whose file was not found. */
    struct span missing_include;
    /* A file is missing, or a doubt turned its #include off. It may have defined any name. */
    bool lacks_file;
    /* The last doubt on which an expansion rested. */
    struct doubt *doubt;
    /* The first doubt that turned off a signature or a piece of its string. */
    const struct doubt *code_doubt;
    /* Where a condition first turned off a signature in the code, and one in a #define. */
    struct place skipped_signature;
    struct place skipped_macro;
    /* Set by the reader while the tokens that it takes are pieces of a root signature's string. */
    bool is_in_signature;
    /* The line of an #if is being expanded, so the name after `defined` must stay as it is. */
    bool is_in_condition;

    /* How many calls are waiting for an argument to be expanded. */
    unsigned depth;
    /* The memory that all tokens have taken, and the bytes of all included files and paths. */
    uint64_t growth;
    uint64_t included_bytes;
    /* After an error, nothing more is read or expanded. */
    bool failed;
};

/* In preprocessor.c: the directives. */
void preprocessor_start(struct preprocessor *preprocessor, struct lexer lexer,
                        const struct hlsl_options *options);
/* The next token that is in no directive and that no condition turns off. Nothing is expanded. */
struct token preprocessor_next(struct preprocessor *preprocessor);
/* Reports the error, unless there has been one. */
void preprocessor_fail(struct preprocessor *preprocessor, struct place place, const char *format,
                       ...) PRINTF_LIKE(3);
/* Reports that the signature cannot be known: an error, unless the options say to go on. */
void preprocessor_refuse(struct preprocessor *preprocessor, struct place place,
                         const char *message);
/* The end of a message about a condition, which says how to change its outcome. */
const char *preprocessor_advice(const struct preprocessor *preprocessor);

/* In macros.c. A name that is new gets a macro without a definition. */
struct hlsl_macro *macro_named(struct preprocessor *preprocessor, struct span name);
/* NULL if no directive has mentioned the name. */
struct hlsl_macro *macro_find(const struct preprocessor *preprocessor, struct span name);
bool macro_has_parameters(const struct hlsl_macro *macro);
/* Adds a copy of the token, which counts towards LIMIT_GROWTH_BYTES. */
void token_list_add(struct preprocessor *preprocessor, struct token_list *list,
                    const struct token *token);
/* Expands the macros in a list, whose tokens it reuses. The result is of no use after an error. */
struct token_list tokens_expand(struct preprocessor *preprocessor, struct token *rest);

/* In condition.c. `own` describes the directive. It is the result's doubt if that starts here. */
struct condition {
    bool holds;
    /* NULL if every compiler would agree. */
    struct doubt *doubt;
};

struct condition condition_defined(const struct preprocessor *preprocessor, struct span name,
                                   struct doubt *own);
struct condition condition_evaluate(struct preprocessor *preprocessor, struct token *line,
                                    struct doubt *own);

/* In includes.c. The file that the "name" or <name> at `token` stands for, or NULL. */
const struct included_file *include_find(struct preprocessor *preprocessor,
                                         const struct token *token, struct span *name);
/* Counts bytes that are read towards LIMIT_HLSL_BYTES. False after an error. */
bool include_charge(struct preprocessor *preprocessor, struct place place, uint64_t size);

#endif
