/*
 * Finds which line of a new DXIL listing each line of the old one has become.
 *
 * The pairing is a guess, made with hashes. A poor guess makes the diff longer, but cannot hide a
 * change: ir_lines_agree() checks every pair exactly.
 */
#ifndef DXCY_DIFF_CODE_IR_PAIRING_H
#define DXCY_DIFF_CODE_IR_PAIRING_H

#include "compare/compare.h"
#include "compare/subsequence.h"
#include "diff/code/ir_listing.h"
#include "diff/hunks.h"

struct ir_side {
    struct ir_listing listing;
    /* For each line: the index of its partner on the other side, or UNPAIRED. */
    size_t *partners;
    /* For each line: whether it is an instruction or label that has moved past others. */
    bool *has_moved;
    /* For each line: the hash by which the current round of pairing knows it. */
    uint64_t *keys;
};

struct ir_pairing {
    struct arena *arena;
    struct ir_shapes shapes;
    struct ir_side sides[SIDE_COUNT];
};

/* Some lines of each side: from `start` up to, and without, `end`. */
struct ir_range {
    size_t start[SIDE_COUNT];
    size_t end[SIDE_COUNT];
};

struct ir_pairing *ir_pair(struct arena *arena, const struct ir_text texts[SIDE_COUNT],
                           enum ir_detail detail);

/* Whether an old line is paired with one of the same shape whose references are paired too. */
bool ir_lines_agree(const struct ir_pairing *pairing, size_t old);

static inline const struct ir_line *ir_line_at(const struct ir_pairing *pairing, enum side side,
                                               size_t index)
{
    return &pairing->sides[side].listing.lines.items[index];
}

static inline struct span ir_shape_text(const struct ir_pairing *pairing,
                                        const struct ir_line *line)
{
    return pairing->shapes.texts.items[line->shape];
}

/* A line's index on each side. It is UNPAIRED on one side if the line was removed or added. */
struct ir_edit {
    size_t line[SIDE_COUNT];
};

/* One or two rows of a diff for a line outside the functions. */
struct rows ir_rows_of_line(const struct ir_pairing *pairing, struct ir_edit edit);
/*
 * The rows for all the lines of a function. With `folds`, a change that repeats the row before is
 * named in that row's note, and is not marked itself: the rest of a run of moved lines, and further
 * instructions in which the same operand was replaced.
 */
struct rows ir_rows_of_function(const struct ir_pairing *pairing, struct ir_edit definition,
                                bool folds);

/* The rest is shared by ir_pairing.c and ir_body.c. */

/* Gives each unpaired line the hash of its shape as its key, and both lines of a pair one key. */
void ir_reset_keys(struct ir_pairing *pairing, struct ir_range range);
/*
 * Mixes into each unpaired line's key the keys of the lines that it refers to. Going `forward`
 * through a function, where operands come first, a key ends up covering all that the value is
 * computed from. Going backward, it reaches one level further than before.
 */
void ir_mix_references(struct ir_pairing *pairing, struct ir_range range, bool forward);
/* Runs `pairer` on the keys of the unpaired lines, and joins what it pairs. */
void ir_pair_by_keys(struct ir_pairing *pairing, struct ir_range range, sequence_pairer *pairer);

/* Pairs the labels and instructions of two functions. */
void ir_pair_bodies(struct ir_pairing *pairing, struct ir_range bodies);

#endif
