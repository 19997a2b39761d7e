/* The directives of an HLSL file: conditions, definitions and includes. */
#ifndef DXCY_ROOTSIG_HLSL_PREPROCESSOR_H
#define DXCY_ROOTSIG_HLSL_PREPROCESSOR_H

#include "rootsig/hlsl/hlsl.h"
#include "rootsig/hlsl/macros.h"

/* A file that is being read. */
struct open_file {
    struct lexer lexer;
    struct token next;
    /* The innermost #if of this file that has not ended. */
    struct if_group *group;
    /* Its `original` among the included files, or SIZE_MAX for the main file. */
    size_t identity;
    /* The doubt on which its #include rests, if any. */
    struct doubt *doubt;
};

struct preprocessor {
    struct macro_table table;
    const struct hlsl_options *options;
    /* The first attribute, subobject or signature's string that a condition turned off, if any. */
    struct place skipped_signature;
    /* The same for a macro whose definition has such a string. */
    struct place skipped_macro;
    /* Set by the reader while the tokens that it takes are pieces of a root signature's string. */
    bool is_in_signature;
    /* The first doubt that turned off a signature or such a piece, if any. */
    const struct doubt *code_doubt;

    struct includes *includes;
    struct open_file file;
    /* The files that wait for `file` to end, the outermost first. */
    LIST_OF(struct open_file) includers;
    /* The paths of those, and then that of `file`. */
    LIST_OF(const char *) paths;
    /* By `original`, whether an included file has said #pragma once. */
    LIST_OF(bool) is_once;
};

void preprocessor_start(struct preprocessor *preprocessor, struct lexer lexer,
                        const struct hlsl_options *options);
/* The end of a message about a condition, which says how to change its outcome. */
const char *preprocessor_advice(const struct preprocessor *preprocessor);
/* Reports that the signature cannot be known: an error, unless the options say to go on. */
void preprocessor_refuse(struct preprocessor *preprocessor, struct place place,
                         const char *message);
/*
 * The next token that is in no directive and that no condition turns off. Nothing is expanded. Once
 * the table has failed, that is the end.
 */
struct token preprocessor_next(struct preprocessor *preprocessor);

#endif
