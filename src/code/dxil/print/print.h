/* A module as the text that `dxc -dumpbin` prints from `target datalayout` on, and its hints. */
#ifndef DXCY_CODE_DXIL_PRINT_PRINT_H
#define DXCY_CODE_DXIL_PRINT_PRINT_H

#include "base/buffer.h"
#include "code/dxil/model/module.h"

/*
 * Appends the text, which is printable UTF-8 and line ends, and returns NULL.
 *
 * Bitcode spells a type, constant or name once and the text at each use, so a small module can have
 * a vast text. At a limit this gives up, appends nothing, and returns a phrase that says so.
 */
const char *dxil_print(const struct dxil_module *module, struct buffer *out);

enum dxil_line_kind {
    DXIL_LINE_TARGET,
    DXIL_LINE_TYPE,
    DXIL_LINE_GLOBAL,
    DXIL_LINE_DECLARATION,
    DXIL_LINE_NAMED_METADATA,
    /* The `define` line. The function's labels and instructions follow it. */
    DXIL_LINE_DEFINITION,
    DXIL_LINE_LABEL,
    DXIL_LINE_INSTRUCTION,
    /* Other lines refer to these two kinds by number. */
    DXIL_LINE_ATTRIBUTES,
    DXIL_LINE_NODE,
};

/* Offsets into the text. */
struct dxil_stretch {
    uint32_t start;
    uint32_t end;
};

/* A mention of a local value, a node or an attribute set, given as for a line's `subject`. */
struct dxil_reference {
    dxil_value target;
    struct dxil_stretch text;
    /* The text is all of `, !dbg !7`. */
    bool is_location;
};

struct dxil_line {
    enum dxil_line_kind kind;
    /*
     * The function, block, instruction or node that it defines, or else 0, as in the further lines
     * of a switch. The index of an attribute set is given as a DXIL_VALUE_POSITION.
     */
    dxil_value subject;
    /* All but its indentation and its comment. */
    struct dxil_stretch code;
    /* As in "@main" or "!7". The name of a block or an instruction has no %. */
    struct dxil_stretch name;
    LIST_OF(struct dxil_reference) references;
};

typedef void dxil_line_listener(void *user, const struct dxil_line *line);

/* Says what each line of dxil_print()'s text is, but for comments, hints and `}`. */
void dxil_outline(const struct dxil_module *module, dxil_line_listener *listener, void *user);

/* For messages: "<4 x float>*". A very long one is cut short. */
const char *dxil_type_text(const struct dxil_module *module, dxil_type_id type);
/* For messages: 1 more than the N of a node's !N, or 0 if the text does not list the node. */
uint32_t dxil_node_ordinal(const struct dxil_module *module, dxil_metadata_id node);

/*
 * Quotes pieces of the text for messages, as dxil_print() would number them. Each is one printable
 * line, which ends in "..." if it was cut short. Making a quoter walks the whole module, and so
 * does each change of `body` walk that function.
 */
struct dxil_quoter *dxil_quoter_new(const struct dxil_module *module);
/* "%9 = fmul fast float %8, %2", without attachments and comments. */
const char *dxil_quote_instruction(struct dxil_quoter *quoter, const struct dxil_body *body,
                                   size_t index);
/* "%9", "@main", "3" or "!4", without its type. `body` may be NULL unless the value is local. */
const char *dxil_quote_value(struct dxil_quoter *quoter, const struct dxil_body *body,
                             dxil_value value);
/* "!4 = !{i32 1, i32 16}". Empty if the text does not list the node. */
const char *dxil_quote_node(struct dxil_quoter *quoter, dxil_metadata_id node);

#endif
