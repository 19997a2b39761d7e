/* How the parts of a module refer to each other. */
#ifndef DXCY_CODE_DXIL_MODEL_VALUE_H
#define DXCY_CODE_DXIL_MODEL_VALUE_H

#include "base/span.h"

struct dxil_module;

/* Indexes of the module's lists, in which 0 means none. */
typedef uint32_t dxil_type_id;
typedef uint32_t dxil_attribute_set_id;
typedef uint32_t dxil_attribute_list_id;
typedef uint32_t dxil_metadata_id;
typedef uint32_t dxil_attachments_id;

/* An operand: its kind in the low three bits, and above them an index. 0 means none. */
typedef uint32_t dxil_value;

enum dxil_value_kind {
    DXIL_VALUE_NONE,
    /* Indexes of the module's `globals`, `constants` and `metadata`. */
    DXIL_VALUE_GLOBAL,
    DXIL_VALUE_CONSTANT,
    DXIL_VALUE_METADATA,
    /* Indexes, from 0, of the lists of the body that uses the value. */
    DXIL_VALUE_ARGUMENT,
    DXIL_VALUE_INSTRUCTION,
    DXIL_VALUE_BLOCK,
    /* The index itself: a position in an aggregate, for extractvalue and insertvalue. */
    DXIL_VALUE_POSITION,
};

enum {
    /* The greatest index that a value can hold. */
    DXIL_LARGEST_INDEX = (1 << 29) - 1,
    /* How deep types may nest, and constants. Whoever makes one checks its `depth`. */
    DXIL_LIMIT_DEPTH = 64,
};

static inline dxil_value dxil_value_of(enum dxil_value_kind kind, size_t index)
{
    return (dxil_value)index << 3 | (dxil_value)kind;
}

static inline enum dxil_value_kind dxil_kind_of(dxil_value value)
{
    return (enum dxil_value_kind)(value & 7);
}

static inline uint32_t dxil_index_of(dxil_value value)
{
    return value >> 3;
}

/* Whether the value has a meaning only inside one function. */
static inline bool dxil_is_local(dxil_value value)
{
    return dxil_kind_of(value) >= DXIL_VALUE_ARGUMENT && dxil_kind_of(value) <= DXIL_VALUE_BLOCK;
}

/* An alignment is stored as in bitcode: 0 for none, else 1 more than its logarithm. */
enum {
    DXIL_LARGEST_ALIGNMENT = 30
};

static inline uint32_t dxil_alignment_bytes(uint8_t alignment)
{
    return UINT32_C(1) << alignment >> 1;
}

#endif
