/*
 * The type of a variable in RDEF. In the bytes, variables share their type records. In this model
 * each variable has its own.
 */
#ifndef DXCY_PARTS_RDEF_TYPE_H
#define DXCY_PARTS_RDEF_TYPE_H

#include "schema/mapper.h"

/* D3D_SHADER_VARIABLE_CLASS. */
enum type_class {
    CLASS_SCALAR,
    CLASS_VECTOR,
    CLASS_MATRIX_ROWS,
    CLASS_MATRIX_COLUMNS,
    CLASS_OBJECT,
    CLASS_STRUCT,
    CLASS_INTERFACE,
    CLASS_INTERFACE_POINTER,
};

/* How the 32-bit words of a variable's Default are written. */
enum number_kind {
    NUMBERS_OTHER,
    NUMBERS_FLOAT,
    NUMBERS_SIGNED,
    NUMBERS_UNSIGNED,
};

/* What a name such as float4x4 says about a type. */
struct type_shape {
    uint16_t type_class;
    /* D3D_SHADER_VARIABLE_TYPE. */
    uint16_t base_type;
    uint16_t rows;
    /* For a struct, how many numbers all its members hold together. */
    uint16_t columns;
};

/*
 * The `copy` of a type that has no Copy key. fxc usually writes a type once for the variables that
 * have it and once more for the members that have it.
 */
enum usual_copy {
    VARIABLE_COPY,
    MEMBER_COPY,
    FIRST_OTHER_COPY,
};

struct reflection_member {
    struct span name;
    uint32_t name_at;
    uint32_t offset;
    struct reflection_type *type;
    uint32_t type_at;
};

struct reflection_type {
    struct place place;
    struct span name;
    uint32_t name_at;
    struct type_shape shape;
    uint16_t elements;
    /* Types that are equal in everything, this number included, share one record. */
    uint32_t copy;
    struct reflection_type *subtype;
    uint32_t subtype_at;
    /* NULL if there is no base class, and also if it is the type of the first member, $super. */
    struct reflection_type *base_class;
    uint32_t base_class_at;
    LIST_OF(struct reflection_type *) interfaces;
    uint32_t interface_count;
    uint32_t interfaces_at;
    LIST_OF(struct reflection_member) members;
    uint16_t member_count;
    uint32_t members_at;
};

/* D3D_SHADER_VARIABLE_CLASS and D3D_SHADER_VARIABLE_TYPE. */
extern const struct names variable_class_names;
extern const struct names variable_type_names;
extern const struct record reflection_type_record;
extern const struct record reflection_member_record;
/* For a pointer to a type, which a document may give by its name alone. */
extern const struct custom reflection_type_custom;

/* Whether the type's first member is $super, in which fxc keeps the base class. */
bool type_inherits(const struct reflection_type *type);
enum number_kind type_number_kind(const struct reflection_type *type);
/* Whether it is made of floats or doubles, or has a member that is. */
bool type_holds_floats(const struct reflection_type *type);
/* Whether a dump needs more than a line for it. */
bool type_is_nested(const struct reflection_type *type);

/* False unless `name` is one of HLSL's scalars, vectors and matrices. */
bool shape_of_name(struct span name, struct type_shape *shape);
/* Empty if the shape has no such name. */
struct span name_of_shape(struct arena *arena, struct type_shape shape);

#endif
