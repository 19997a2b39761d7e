/* The comparison of two listings, in each language. The changes have no location yet. */
#ifndef DXCY_DIFF_CODE_CODE_H
#define DXCY_DIFF_CODE_CODE_H

#include "diff/code/ir_listing.h"
#include "diff/steps.h"

struct ir_comparison {
    struct arena *arena;
    size_t context_lines;
    /*
     * The hashes of the changes that were shown for the container's earlier modules. STAT and ILDB
     * are copies of DXIL with more or less in them, and those changes are not shown again.
     */
    struct dictionary *shown;
    /* From told_names(). The annotations of these members are not shown again either. */
    const struct dictionary *told;
    /* See ir_rows_of_function(). */
    bool folds;

    /* The rest is the result. */
    struct code_changes changes;
    bool has_repeats;
    bool has_debug_info;
};

void ir_compare(struct ir_comparison *comparison, const struct ir_text texts[SIDE_COUNT],
                enum ir_detail detail);

/*
 * fxc's assembly, whose registers keep their numbers: a change for each hull shader phase or
 * subroutine that differs. `title` names the code before the first of those, and may be empty.
 */
struct code_changes assembly_compare(struct arena *arena, struct span old, struct span new,
                                     struct span title, size_t context_lines);
size_t assembly_count_instructions(struct span text);

#endif
