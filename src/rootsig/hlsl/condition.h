/* The expression of an #if. */
#ifndef DXCY_ROOTSIG_HLSL_CONDITION_H
#define DXCY_ROOTSIG_HLSL_CONDITION_H

#include "rootsig/hlsl/macros.h"

struct condition {
    bool holds;
    /* It rests on what this file does not say, or could not be worked out and counts as false. */
    bool is_doubtful;
};

/* With `after_include`, a name that is not defined here may be defined for a compiler. */
struct condition condition_defined(const struct macro_table *table, struct span name,
                                   bool after_include);
struct condition condition_evaluate(struct macro_table *table, struct token_list line,
                                    struct place place, bool after_include);

#endif
