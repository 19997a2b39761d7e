/* The types of a module. */
#ifndef DXCY_CODE_DXIL_MODEL_TYPES_H
#define DXCY_CODE_DXIL_MODEL_TYPES_H

#include "code/dxil/model/value.h"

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

/* The element of a vector, or else the type itself. */
const struct dxil_type *dxil_scalar_type(const struct dxil_module *module, dxil_type_id type);

static inline bool dxil_is_floating(const struct dxil_type *type)
{
    return type->kind >= DXIL_TYPE_HALF && type->kind <= DXIL_TYPE_DOUBLE;
}

/* How many parts a struct, array or vector has. 0 for other types. */
uint64_t dxil_part_count(const struct dxil_type *type);
/* The type of one of them, or 0 if there is no such part. */
dxil_type_id dxil_part_type(const struct dxil_type *type, uint64_t position);

#endif
