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

/* The D3D_SRV_DIMENSION of typed, structured and byte address buffers. */
enum {
    DIMENSION_BUFFER = 1
};

/* In these structs, a member that ends in `_at` is an offset in the part, which has no YAML key. */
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

/* SHADER_LIBRARY for a library's function, and SHADER_INVALID for a stage that fxc lacks. */
enum shader_kind reflection_stage(const struct reflection *reflection);

#endif
