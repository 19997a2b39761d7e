/* How the parts of a module refer to each other, and its types. */
#ifndef DXCY_CODE_DXIL_MODEL_TYPES_H
#define DXCY_CODE_DXIL_MODEL_TYPES_H

#include "base/list.h"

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

enum dxil_type_kind {
    DXIL_TYPE_NONE,
    DXIL_TYPE_VOID,
    DXIL_TYPE_LABEL,
    DXIL_TYPE_METADATA,
    DXIL_TYPE_HALF,
    DXIL_TYPE_FLOAT,
    DXIL_TYPE_DOUBLE,
    DXIL_TYPE_INTEGER,
    DXIL_TYPE_POINTER,
    DXIL_TYPE_ARRAY,
    DXIL_TYPE_VECTOR,
    DXIL_TYPE_STRUCT,
    DXIL_TYPE_FUNCTION,
};

/* The types that have the same index in every module. Up to DXIL_DOUBLE, it is their kind. */
enum {
    DXIL_VOID = DXIL_TYPE_VOID,
    DXIL_LABEL,
    DXIL_METADATA,
    DXIL_HALF,
    DXIL_FLOAT,
    DXIL_DOUBLE,
    DXIL_I1,
    DXIL_I8,
    DXIL_I16,
    DXIL_I32,
    DXIL_I64,
};

enum {
    DXIL_WIDEST_INTEGER = (1 << 23) - 1,
    DXIL_LARGEST_ADDRESS_SPACE = (1 << 24) - 1,
    /* The address space of groupshared variables. */
    DXIL_GROUP_SHARED_SPACE = 3,
};

struct dxil_type {
    enum dxil_type_kind kind;
    /* The pointee of a pointer, the element of an array or vector, the result of a function. */
    dxil_type_id element;
    /* The bits of a number, the address space of a pointer, the length of an array or vector. */
    uint64_t size;
    /* The members of a struct, or the parameters of a function. */
    const dxil_type_id *members;
    uint32_t member_count;
    /* How many types nest in its spelling. An identified struct is spelled by name: it has 0. */
    uint32_t depth;
    bool variadic;
    bool packed;
    /* A struct such as %dx.types.Handle, which equals no other. Without a name it is %0, %1... */
    bool identified;
    bool opaque;
    struct span name;
};

/* Any type but an identified struct. The caller checks the parts, with dxil_type_may_hold(). */
dxil_type_id dxil_make_type(struct dxil_module *module, struct dxil_type type);
dxil_type_id dxil_pointer_type(struct dxil_module *module, dxil_type_id pointee, uint32_t space);
dxil_type_id dxil_vector_type(struct dxil_module *module, dxil_type_id element, uint32_t length);

/* A new identified struct, which is opaque until it is given members. It may hold itself. */
dxil_type_id dxil_add_struct(struct dxil_module *module, struct span name);
void dxil_set_members(struct dxil_module *module, dxil_type_id identified,
                      const dxil_type_id *members, size_t count, bool packed);

/* Whether `part` may be a pointee, element, member or (for a function) parameter of that kind. */
bool dxil_type_may_hold(const struct dxil_module *module, enum dxil_type_kind kind,
                        dxil_type_id part);
/* Whether a constant, a variable or an instruction's result may have this type. */
bool dxil_is_data_type(const struct dxil_module *module, dxil_type_id type);

static inline bool dxil_is_floating(const struct dxil_type *type)
{
    return type->kind >= DXIL_TYPE_HALF && type->kind <= DXIL_TYPE_DOUBLE;
}

/* How many parts a struct, array or vector has. 0 for other types. */
uint64_t dxil_part_count(const struct dxil_type *type);
/* The type of one of them, or 0 if there is no such part. */
dxil_type_id dxil_part_type(const struct dxil_type *type, uint64_t position);

#endif
