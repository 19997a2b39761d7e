/* The expression of an #if. */
#ifndef DXCY_ROOTSIG_HLSL_CONDITION_H
#define DXCY_ROOTSIG_HLSL_CONDITION_H

#include "rootsig/hlsl/macros.h"

struct condition {
    bool holds;
    /*
     * A compiler might decide otherwise: the condition tests a macro that a missing file or the
     * compiler itself may define, or it could not be parsed and counts as false.
     */
    bool is_doubtful;
    /* The last name in it that only the compiler or a missing file could have defined, if any. */
    struct span doubted_name;
};

struct condition condition_defined(const struct macro_table *table, struct span name);
struct condition condition_evaluate(struct macro_table *table, struct token_list line,
                                    struct place place);

#endif
