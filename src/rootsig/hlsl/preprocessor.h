/* The directives of an HLSL file. It has no files to read, so an #include adds nothing. */
#ifndef DXCY_ROOTSIG_HLSL_PREPROCESSOR_H
#define DXCY_ROOTSIG_HLSL_PREPROCESSOR_H

#include "rootsig/hlsl/macros.h"
#include "tree/macros.h"

struct preprocessor {
    struct macro_table table;
    bool has_included;

    struct lexer lexer;
    struct token next;
    /* The innermost #if that has not ended. */
    struct if_group *group;
};

void preprocessor_start(struct preprocessor *preprocessor, struct lexer lexer,
                        const struct macro *predefined, size_t count);
/*
 * The next token that is in no directive and that no condition turns off. Nothing is expanded. Once
 * the table has failed, that is the end.
 */
struct token preprocessor_next(struct preprocessor *preprocessor);

#endif
