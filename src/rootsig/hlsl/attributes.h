/*
 * Source code in which a macro may produce the RootSignature attribute:
 *
 *     #define BLUR_RS [RootSignature("CBV(b0)")]
 *     BLUR_RS void main() {}
 *
 * Only such macros are expanded. The rest of a shader may use whatever its compiler understands.
 */
#ifndef DXCY_ROOTSIG_HLSL_ATTRIBUTES_H
#define DXCY_ROOTSIG_HLSL_ATTRIBUTES_H

#include "rootsig/hlsl/preprocessor.h"

/* Start one with preprocessor_start(). */
struct code_reader {
    struct preprocessor preprocessor;
    /* Tokens that come before the preprocessor's next, and are not to be expanded again. */
    struct token_link *pending;
    /* The doubt on which the macro that `pending` came from rests, if any. */
    const struct doubt *doubt;
};

struct token code_reader_next(struct code_reader *reader);

/* Whether the token names a macro whose expansion may have the word RootSignature. */
bool macro_yields_attribute(struct macro_table *table, const struct token *name);
/* What stands in the brackets of RootSignature(...), if the list has that. Otherwise all of it. */
struct token_list attribute_argument(struct token_list tokens);

#endif
