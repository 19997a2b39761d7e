/* What changed between two DXIL listings, function by function. */
#ifndef DXCY_DIFF_CODE_IR_CHANGES_H
#define DXCY_DIFF_CODE_IR_CHANGES_H

#include "base/dictionary.h"
#include "diff/code/ir_listing.h"
#include "diff/diff.h"

struct ir_comparison {
    struct arena *arena;
    size_t context_lines;
    /*
     * The hashes of the changes that were shown for the container's earlier modules. STAT and ILDB
     * are copies of DXIL with more or less in them, and those changes are not shown again.
     */
    struct dictionary *shown;
    /* See ir_rows_of_function(). */
    bool folds;

    /* The rest is the result. The changes have no location yet. */
    struct code_changes changes;
    bool has_repeats;
    bool has_debug_info;
};

void ir_compare(struct ir_comparison *comparison, struct span old, struct span new,
                enum ir_detail detail);

#endif
