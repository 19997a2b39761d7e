/*
 * The comparison of code.
 *
 * In DXIL, numbering must not count. So each line of a listing is split into its shape, in which
 * values, blocks, attribute groups and metadata nodes have no names, and its references:
 *
 *     %7 = fmul fast float %5, %2, !dx.precise !9     has the shape
 *     % = fmul fast float %, %, !dx.precise !         and refers to the lines of %5, %2 and !9.
 *
 * Two lines mean the same if their shapes are equal and their references lead to paired lines. The
 * pairing is a guess, made with hashes. A poor guess makes the diff longer, but cannot hide a
 * change: ir_line_agrees() checks every pair exactly.
 */
#ifndef DXCY_DIFF_CODE_CODE_H
#define DXCY_DIFF_CODE_CODE_H

#include "code/dxil/print/print.h"
#include "diff/steps.h"

/* The code of all the parts of two containers. */
struct code_comparison {
    const struct diff_options *options;
    struct arena *arena;
    struct shader_diff *diff;
    /*
     * The hashes of the changes that were shown for the container's earlier modules. STAT and ILDB
     * are copies of DXIL with more or less in them, and those changes are not shown again.
     */
    struct dictionary shown;
    bool has_shown_function;
    struct text_tally listed[SIDE_COUNT];
    /* Of the part that is being compared. */
    struct location location;
};

/* A part's code as text. Only DXIL has a module. */
struct code_text {
    const struct dxil_module *module;
    struct span text;
};

enum ir_detail {
    /* Leaves out the calls to llvm.dbg.*, the !dbg attachments and nodes, and values' names. */
    IR_WITHOUT_DEBUG_INFO,
    /* LLVM makes names unique with numbers, as in %mul.i12, so the digits do not count. */
    IR_WITH_DEBUG_INFO,
    IR_WITH_EXACT_NAMES,
};

struct ir_line {
    /* An enum dxil_line_kind. */
    uint8_t kind;
    /* It is an instruction or a label, and has moved past others. */
    bool has_moved;
    dxil_value subject;
    /* In the listing's text, from 1. */
    uint32_t number;
    uint32_t reference_count;
    struct ir_line **references;
    /* Without its indentation. A label also loses its list of predecessors. */
    struct span text;
    /* As in struct dxil_line, but a node's name is its first string, such as a resource's name. */
    struct span name;
    /* Equal shapes have the same address. */
    const char *shape;
    /* For attributes and nodes: the first named line that leads to it, and its user on that way. */
    const struct ir_line *root;
    const struct ir_line *user;
    /* The line that it is on the other side, and the hash by which that is being looked for. */
    struct ir_line *partner;
    uint64_t key;
};

/* From `first` up to, and without, `end`. */
struct ir_lines {
    struct ir_line *first;
    struct ir_line *end;
};

static inline bool ir_is_in_body(const struct ir_line *line)
{
    return line->kind == DXIL_LINE_LABEL || line->kind == DXIL_LINE_INSTRUCTION;
}

static inline bool ir_is_numbered(const struct ir_line *line)
{
    return line->kind == DXIL_LINE_ATTRIBUTES || line->kind == DXIL_LINE_NODE;
}

/* code.c */

void add_code_change(struct code_comparison *comparison, enum code_change_kind kind,
                     const char *text, struct hunks hunks);

/* ir_listing.c */

/* Splits the lines of both texts. True if either has debug information, even if that is left out.
 */
bool ir_list(struct arena *arena, const struct code_text texts[SIDE_COUNT], enum ir_detail detail,
             struct ir_lines listings[SIDE_COUNT]);
/* The labels and instructions after a `define` line. */
struct ir_lines ir_body(struct ir_line *definition);
/* The tuple that a line defines, or NULL. */
const struct dxil_metadata *ir_tuple(const struct dxil_module *module, const struct ir_line *line);
/* Calls to llvm.dbg.* do not count. */
size_t ir_count_instructions(const struct dxil_module *module);

/* ir_pairing.c */

void ir_pair(struct arena *arena, const struct ir_lines listings[SIDE_COUNT]);
/* Whether a line is paired with one of the same shape whose references are paired too. */
bool ir_line_agrees(const struct ir_line *line);

/* ir_rows.c */

/*
 * The rows for a line and its partner, of which one may be NULL, and for a function's body. With
 * `folds`, a change that repeats an earlier row is named in that row's note and not marked itself:
 * the rest of a run of moved lines, and further instructions with the same operand replaced.
 */
struct rows ir_rows(struct arena *arena, struct ir_line *const lines[SIDE_COUNT], bool folds);

/* ir_changes.c. False if it found no change, not even one that had been shown. */
bool ir_compare(struct code_comparison *comparison, const struct code_text texts[SIDE_COUNT],
                enum ir_detail detail);

#endif
