/*
 * A DXIL listing, prepared for a comparison in which numbering does not count.
 *
 * Each line is split into its shape and its references. The shape is the line with the names of
 * values, blocks, attribute groups and metadata nodes blanked out:
 *
 *     %7 = fmul fast float %5, %2, !dx.precise !9     has the shape
 *     % = fmul fast float %, %, !dx.precise !         and refers to the lines of %5, %2 and !9.
 *
 * Two lines mean the same if their shapes are equal and their references lead to paired lines.
 */
#ifndef DXCY_DIFF_CODE_IR_LISTING_H
#define DXCY_DIFF_CODE_IR_LISTING_H

#include "base/dictionary.h"
#include "code/dxil/print/print.h"

#define NO_LINE UINT32_MAX

/* A module with its text. */
struct ir_text {
    const struct dxil_module *module;
    struct span text;
    struct dxil_outline outline;
};

struct ir_line {
    /* Without its indentation. A label also loses its list of predecessors. */
    struct span text;
    /* These three are as in struct dxil_line. */
    struct span name;
    enum dxil_line_kind kind;
    dxil_value subject;
    /* In the listing's text, from 1. */
    uint32_t number;
    /* An index into struct ir_shapes. */
    uint32_t shape;
    /* Where its references start in the listing's `references`, and how many it has. */
    uint32_t first_reference;
    uint32_t reference_count;
    /* For attributes and nodes: the first named line that leads to it, or NO_LINE if none. */
    uint32_t root;
    /* The line by which that root reaches it. */
    uint32_t user;
};

/* The shapes of two listings, so that equal shapes have the same index. */
struct ir_shapes {
    struct dictionary indexes;
    LIST_OF(struct span) texts;
};

struct ir_listing {
    const struct dxil_module *module;
    /* Without empty lines and comment lines. */
    LIST_OF(struct ir_line) lines;
    /* Indexes into `lines`. */
    LIST_OF(uint32_t) references;
    /* Whether the text has debug information, even if that was left out. */
    bool has_debug_info;
};

enum ir_detail {
    /* Leaves out the calls to llvm.dbg.*, the !dbg attachments and nodes, and values' names. */
    IR_WITHOUT_DEBUG_INFO,
    /* LLVM makes names unique with numbers, as in %mul.i12, so the digits of a name do not count.
     */
    IR_WITH_DEBUG_INFO,
    IR_WITH_EXACT_NAMES,
};

/* The listing borrows from `source`. */
struct ir_listing ir_listing_of(struct ir_shapes *shapes, const struct ir_text *source,
                                enum ir_detail detail);
/* Calls to llvm.dbg.* do not count. */
size_t ir_count_instructions(const struct dxil_module *module);

/* The tuple that a line defines, or NULL. */
const struct dxil_metadata *ir_tuple(const struct ir_listing *listing, const struct ir_line *line);
/* Its first string, such as the name of a resource or a member. Empty if there is none. */
struct span ir_first_string(const struct ir_listing *listing, const struct ir_line *line);

static inline const uint32_t *ir_references(const struct ir_listing *listing, size_t line)
{
    const struct ir_line *const item = &listing->lines.items[line];
    return item->reference_count > 0 ? &listing->references.items[item->first_reference] : NULL;
}

static inline bool ir_is_in_body(const struct ir_line *line)
{
    return line->kind == DXIL_LINE_LABEL || line->kind == DXIL_LINE_INSTRUCTION;
}

static inline bool ir_is_numbered(const struct ir_line *line)
{
    return line->kind == DXIL_LINE_ATTRIBUTES || line->kind == DXIL_LINE_NODE;
}

/* The index of the first line after the function whose `define` line is given. */
size_t ir_body_end(const struct ir_listing *listing, size_t definition);

#endif
