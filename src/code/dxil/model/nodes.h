/* The fields of each kind of metadata node, in bitcode and in text. */
#ifndef DXCY_CODE_DXIL_MODEL_NODES_H
#define DXCY_CODE_DXIL_MODEL_NODES_H

#include "code/dxil/model/metadata.h"
#include "code/dxil/model/vocabulary.h"

enum dxil_field_form {
    /* Unsigned, or one of the field's `words`. */
    DXIL_FIELD_NUMBER,
    DXIL_FIELD_SIGNED,
    DXIL_FIELD_BOOLEAN,
    /* The field's `words` joined by |, and a number for the bits that have none. */
    DXIL_FIELD_FLAGS,
    /* A metadata string, written without the !. The empty string is stored as 0. */
    DXIL_FIELD_STRING,
    /* What a tuple may hold: null, a node, a !"string" or a typed constant. */
    DXIL_FIELD_METADATA,
};

struct dxil_node_field {
    const char *name;
    enum dxil_field_form form;
    /* In the bitcode record, whose operand 0 says whether the node is distinct. */
    uint8_t position;
    /* From 1: when a walk visits it, which decides how nodes are numbered. 0 for a number. */
    uint8_t turn;
    /* The bitcode holds twice the value, with all bits inverted if it is negative. */
    bool rotated;
    /* Printed even when it has its fallback. */
    bool always;
    /* The text must state it. */
    bool required;
    /* Its value when the text leaves it out. */
    uint8_t fallback;
    const struct names *words;
};

/* What follows the named fields, in any number. */
enum dxil_node_rest {
    DXIL_REST_NONE,
    /* The operands of a tuple, and `operands: {...}` of a GenericDINode. */
    DXIL_REST_METADATA,
    /* The elements of a DIExpression. */
    DXIL_REST_NUMBERS,
};

struct dxil_node_layout {
    /* As in "DIFile". Empty for a tuple, and NULL for metadata that is no node. */
    const char *name;
    /* In the printed order. */
    const struct dxil_node_field *fields;
    size_t field_count;
    enum dxil_node_rest rest;
};

enum {
    DXIL_MOST_NODE_FIELDS = 18
};

/* By enum dxil_metadata_kind. */
extern const struct dxil_node_layout dxil_node_layouts[DXIL_METADATA_KINDS];

/* The names that debug info takes from DWARF, and LLVM's own debug flags: see dwarf.c. */
extern const struct names dxil_dwarf_tags;
extern const struct names dxil_dwarf_encodings;
extern const struct names dxil_dwarf_languages;
extern const struct names dxil_dwarf_virtualities;
/* Those that a DIExpression may hold. */
extern const struct names dxil_dwarf_operations;
/* In the printed order. DIFlagPublic has the bits of the two after it. */
extern const struct names dxil_debug_flags;

enum {
    DXIL_DW_TAG_AUTO_VARIABLE = 0x100,
    DXIL_DW_OP_DEREF = 0x06,
    DXIL_DW_OP_PLUS = 0x22,
    DXIL_DW_OP_BIT_PIECE = 0x9D,
};

/* How many operands a debug node's record has before its rest. */
size_t dxil_node_record_length(const struct dxil_node_layout *layout);
/* A field by its name, or 0 if this kind of metadata has none such. */
uint64_t dxil_node_field(const struct dxil_metadata *node, const char *name);

/* Whether the field with this index is a dxil_metadata_id, and no number. */
static inline bool dxil_holds_metadata(const struct dxil_metadata *node, size_t field)
{
    const struct dxil_node_layout *const layout = &dxil_node_layouts[node->kind];
    return field < layout->field_count ? layout->fields[field].turn != 0
                                       : layout->rest == DXIL_REST_METADATA;
}

/* A node on the stack of a walk. Nodes can chain to any length, so no walk of them recurses. */
struct dxil_node_step {
    dxil_metadata_id node;
    uint32_t turn;
};

/* Sets what a walk visits at this turn, counted from 0, which may be 0. False after the last. */
bool dxil_node_operand(const struct dxil_metadata *node, size_t turn, dxil_metadata_id *operand);

#endif
