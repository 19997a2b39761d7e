/* RDEF: what fxc tells an application about a shader's resources and constants. */
#ifndef DXCY_PARTS_RDEF_REFLECTION_H
#define DXCY_PARTS_RDEF_REFLECTION_H

#include "parts/program.h"

/* D3D_SHADER_INPUT_TYPE. */
enum input_type {
    INPUT_CBUFFER,
    INPUT_TBUFFER,
    INPUT_TEXTURE,
    INPUT_SAMPLER,
    INPUT_RW_TYPED,
    INPUT_STRUCTURED,
    INPUT_RW_STRUCTURED,
    INPUT_BYTE_ADDRESS,
    INPUT_RW_BYTE_ADDRESS,
    INPUT_APPEND_STRUCTURED,
    INPUT_CONSUME_STRUCTURED,
    INPUT_RW_STRUCTURED_WITH_COUNTER,
    INPUT_ACCELERATION_STRUCTURE,
    INPUT_FEEDBACK_TEXTURE,
};

/* D3D_SHADER_VARIABLE_CLASS. */
enum type_class {
    TYPE_SCALAR,
    TYPE_VECTOR,
    TYPE_MATRIX_ROWS,
    TYPE_MATRIX_COLUMNS,
    TYPE_OBJECT,
    TYPE_STRUCT,
    TYPE_INTERFACE,
    TYPE_INTERFACE_POINTER,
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

/* In these structs, a member that ends in `_at` is an offset in the part, which has no YAML key. */

struct reflection_member {
    struct span name;
    uint32_t name_at;
    uint32_t offset;
    struct reflection_type *type;
    uint32_t type_at;
};

/* In the bytes, variables share their type records. In this model each has its own. */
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

struct reflection_binding {
    struct place place;
    struct span name;
    uint32_t name_at;
    /* An enum input_type. */
    uint32_t type;
    uint32_t first_register;
    /* An array with no bound has 0, or all ones if it is of constant buffers. */
    uint32_t count;
    uint32_t space;
    uint32_t range_id;
    uint32_t dimension;
    uint32_t return_type;
    uint32_t components;
    uint32_t samples;
    uint32_t stride;
    uint32_t flags;
};

struct reflection_variable {
    struct place place;
    struct span name;
    uint32_t name_at;
    uint32_t offset;
    uint32_t size;
    uint32_t flags;
    struct reflection_type *type;
    uint32_t type_at;
    /* None, or `size` bytes. */
    struct word_list default_words;
    uint32_t default_at;
    uint32_t first_texture;
    uint32_t texture_count;
    uint32_t first_sampler;
    uint32_t sampler_count;
};

struct reflection_buffer {
    struct place place;
    struct span name;
    uint32_t name_at;
    uint32_t kind;
    struct derived size;
    uint32_t flags;
    LIST_OF(struct reflection_variable) variables;
    uint32_t variable_count;
    uint32_t variables_at;
};

struct reflection {
    struct place place;
    /* The stage and shader model. */
    uint32_t profile;
    /* An enum reflection_format. */
    uint8_t format;
    struct span creator;
    uint32_t creator_at;
    /* An enum reflection_ending. */
    uint8_t ending;
    uint32_t compile_flags;
    uint32_t interface_slots;
    struct derived binding_count;
    struct derived bindings_offset;
    LIST_OF(struct reflection_binding) bindings;
    struct derived buffer_count;
    struct derived buffers_offset;
    LIST_OF(struct reflection_buffer) buffers;
};

extern const struct part_kind reflection_part;

/* A variable's Default, as its type says. A negative integer has its text as its name. */
struct node *default_node(struct mapper *mapper, const struct reflection_variable *variable);
/* SHADER_LIBRARY for a library's function, and SHADER_INVALID for a stage that fxc lacks. */
enum shader_kind reflection_stage(const struct reflection *reflection);

/* type.c */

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
