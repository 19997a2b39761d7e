/* The expression of an #if. */
#ifndef DXCY_ROOTSIG_HLSL_CONDITION_H
#define DXCY_ROOTSIG_HLSL_CONDITION_H

#include "rootsig/hlsl/macros.h"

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
