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

#include "base/buffer.h"
#include "base/dictionary.h"
#include "base/list.h"

#define NO_LINE UINT32_MAX

enum ir_line_kind {
    IR_TARGET,
    IR_TYPE,
    IR_GLOBAL,
    IR_DECLARATION,
    IR_NAMED_METADATA,
    /* The `define` line. The function's labels and instructions follow it. */
    IR_DEFINITION,
    IR_LABEL,
    IR_INSTRUCTION,
    /* Only these two kinds have no name: other lines refer to them by number. */
    IR_ATTRIBUTES,
    IR_NODE,
};

struct ir_line {
    struct span text;
    enum ir_line_kind kind;
    /* In the listing's text, from 1. */
    uint32_t number;
    /* An index into struct ir_shapes. */
    uint32_t shape;
    /* Where its references start in the listing's `references`, and how many it has. */
    uint32_t first_reference;
    uint32_t reference_count;
    /* For IR_ATTRIBUTES and IR_NODE: the first named line that leads to it, or NO_LINE if none. */
    uint32_t root;
};

/* The shapes of two listings, so that equal shapes have the same index. */
struct ir_shapes {
    struct dictionary indexes;
    LIST_OF(struct span) texts;
};

struct ir_listing {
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
    IR_WITH_DEBUG_INFO,
};

/* The listing borrows `text`. Whatever is not understood in it stays part of a line's shape. */
struct ir_listing ir_listing_of(struct ir_shapes *shapes, struct span text, enum ir_detail detail);
size_t ir_count_instructions(struct span text);

/* The name that a line defines, as in "@main", "%struct.Light" or "!dx.version". */
struct span ir_line_name(const struct ir_line *line);
/* The name that a label or an instruction defines, without the %. Empty for any other line. */
struct span ir_local_name(const struct ir_line *line);
/* Returns what the next `!"..."` has in its quotes, and moves `*text` past it. */
struct span ir_take_string(struct span *text);

static inline const uint32_t *ir_references(const struct ir_listing *listing, size_t line)
{
    const struct ir_line *const item = &listing->lines.items[line];
    return item->reference_count > 0 ? &listing->references.items[item->first_reference] : NULL;
}

static inline bool ir_is_in_body(const struct ir_line *line)
{
    return line->kind == IR_LABEL || line->kind == IR_INSTRUCTION;
}

static inline bool ir_is_numbered(const struct ir_line *line)
{
    return line->kind == IR_ATTRIBUTES || line->kind == IR_NODE;
}

/* The index of the first line after the function whose `define` line is given. */
size_t ir_body_end(const struct ir_listing *listing, size_t definition);

#endif
