/* dx.typeAnnotations: the HLSL names, types and offsets of the members of LLVM's struct types. */
#ifndef DXCY_CODE_DXIL_SHADER_ANNOTATIONS_H
#define DXCY_CODE_DXIL_SHADER_ANNOTATIONS_H

#include "code/dxil/shader/shader.h"

struct dxil_member {
    struct span name;
    /* Its LLVM type, which gives array lengths, vector lengths and nested structs. */
    dxil_type_id type;
    /* In bytes from the start of its struct, by the packing rules of constant buffers. */
    uint32_t offset;
    /* An enum dxil_component. DXIL_COMPONENT_INVALID for a struct or a resource. */
    uint32_t component;
    /* Both 0 unless it is a matrix, or an array of them. */
    uint32_t matrix_rows;
    uint32_t matrix_columns;
    bool is_row_major;
    /* 0 unless stated, as it is where the LLVM type has an array in place of a vector. */
    uint32_t vector_size;
    /* The code reads this member of a constant buffer. Stated from validator 1.5 on. */
    bool is_used;
    /* Those that share this member. Each has only a name, a component and a width. */
    LIST_OF(struct dxil_member) bit_fields;
    uint32_t width;
};

struct dxil_struct {
    /* In bytes, in a constant buffer. */
    uint32_t size;
    /* One for each member of the LLVM struct, or none for a struct that is empty in HLSL. */
    LIST_OF(struct dxil_member) members;
};

struct dxil_annotations {
    /* An item for each type of the module. */
    LIST_OF(const struct dxil_struct *) by_type;
    struct dxil_problem problem;
};

/* A module that was stripped of reflection has no structs, which is not a problem. */
const struct dxil_annotations *dxil_read_annotations(struct arena *arena,
                                                     const struct dxil_module *module);

/* NULL if the type has no annotation. */
static inline const struct dxil_struct *dxil_find_struct(const struct dxil_annotations *annotations,
                                                         dxil_type_id type)
{
    return type < annotations->by_type.count ? annotations->by_type.items[type] : NULL;
}

#endif
