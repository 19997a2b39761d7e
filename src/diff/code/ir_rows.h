/* Paired lines of DXIL as the rows of a diff, with notes that help to read them. */
#ifndef DXCY_DIFF_CODE_IR_ROWS_H
#define DXCY_DIFF_CODE_IR_ROWS_H

#include "diff/code/ir_pairing.h"
#include "diff/hunks.h"

/* A line's index on each side. It is UNPAIRED on one side if the line was removed or added. */
struct ir_edit {
    size_t line[SIDE_COUNT];
};

/* One or two rows for a line outside the functions. */
struct rows ir_rows_of_line(const struct ir_pairing *pairing, struct ir_edit edit);
/*
 * The rows for all the lines of a function. With `folds`, a change that repeats the row before is
 * named in that row's note, and is not marked itself: the rest of a run of moved lines, and further
 * instructions in which the same operand was replaced.
 */
struct rows ir_rows_of_function(const struct ir_pairing *pairing, struct ir_edit definition,
                                bool folds);

#endif
