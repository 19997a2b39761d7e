/* Metadata: strings, wrapped values, tuples and debug nodes. Nodes may form cycles. */
#ifndef DXCY_CODE_DXIL_MODEL_METADATA_H
#define DXCY_CODE_DXIL_MODEL_METADATA_H

#include "code/dxil/model/types.h"

/* Each is the code of its record in bitcode. */
enum dxil_metadata_kind {
    DXIL_METADATA_NULL,
    DXIL_METADATA_STRING,
    DXIL_METADATA_VALUE,
    /* The rest are nodes. nodes.c has their fields, and the kinds that no code singles out. */
    DXIL_METADATA_TUPLE,
    DXIL_DI_LOCATION = 7,
    DXIL_DI_GENERIC = 12,
    DXIL_DI_SUBPROGRAM = 21,
    DXIL_DI_LEXICAL_BLOCK,
    DXIL_DI_LEXICAL_BLOCK_FILE,
    DXIL_DI_LOCAL_VARIABLE = 28,
    DXIL_DI_EXPRESSION,
    DXIL_METADATA_KINDS = 33
};

struct dxil_metadata {
    /* An enum dxil_metadata_kind. */
    uint8_t kind;
    bool distinct;
    /* Of `fields`. */
    uint32_t count;
    /* 1 more than its offset in the module's `source`, or 0. See parse/places.h. */
    uint32_t source_at;
    union {
        struct span string;
        /* A global or a constant. Only the argument of a call may wrap a local value. */
        dxil_value value;
        /*
         * A tuple's operands, each a dxil_metadata_id. A debug node has one field for each of its
         * layout, in that order: a dxil_metadata_id, or a number in two's complement.
         */
        uint64_t *fields;
    };
};

/* The fields of a DILocation. */
enum {
    DXIL_LOCATION_LINE,
    DXIL_LOCATION_COLUMN,
    DXIL_LOCATION_SCOPE,
    DXIL_LOCATION_INLINED_AT,
    DXIL_LOCATION_FIELDS
};

/* Such as !dx.version. Its operands are nodes. */
struct dxil_named_metadata {
    struct span name;
    LIST_OF(dxil_metadata_id) operands;
    /* As for a node. */
    uint32_t source_at;
};

/* `, !dx.precise !7` after an instruction. */
struct dxil_attachment {
    /* An index of the module's `kinds`. */
    uint32_t kind;
    dxil_metadata_id node;
};

enum {
    DXIL_KIND_DBG = 0,
    /* The kinds that LLVM numbers itself. */
    DXIL_FIXED_KINDS = 14,
};

static inline bool dxil_is_node(const struct dxil_metadata *metadata)
{
    return metadata->kind >= DXIL_METADATA_TUPLE;
}

/* Equal strings are one item, and so are equal values. */
dxil_metadata_id dxil_metadata_string(struct dxil_module *module, struct span string);
dxil_metadata_id dxil_metadata_value(struct dxil_module *module, dxil_value value);

/* A new empty tuple. Others may refer to it before dxil_set_node() gives it its contents. */
dxil_metadata_id dxil_add_node(struct dxil_module *module);
/* Copies the fields. Equal nodes stay apart, as they were written. */
void dxil_set_node(struct dxil_module *module, dxil_metadata_id node, enum dxil_metadata_kind kind,
                   bool distinct, const uint64_t *fields, size_t count);
/*
 * A DILocation with these fields, which is the same one each time. If there is none yet, it is
 * `candidate`, an equal node that is not distinct; or a new node if that is 0.
 */
dxil_metadata_id dxil_location(struct dxil_module *module,
                               const uint64_t fields[DXIL_LOCATION_FIELDS],
                               dxil_metadata_id candidate);

/* The number of an attachment's name. A new name gets the next. */
uint32_t dxil_attachment_kind(struct dxil_module *module, struct span name);
/* Sorts the attachments by kind in place, and copies them. None give 0. */
dxil_attachments_id dxil_add_attachments(struct dxil_module *module,
                                         struct dxil_attachment *attachments, size_t count);

/* Whether a tuple has that operand, and it is an integer. If so, sets `bits`, zero-extended. */
bool dxil_integer_operand(const struct dxil_module *module, const struct dxil_metadata *tuple,
                          size_t index, uint64_t *bits);

/* NULL if the module has none of that name. */
const struct dxil_named_metadata *dxil_find_named(const struct dxil_module *module,
                                                  const char *name);

#endif
