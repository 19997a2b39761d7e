/* The parts that a view is filled from. Each reader sets only what its source tells. */
#ifndef DXCY_REFLECT_READERS_H
#define DXCY_REFLECT_READERS_H

#include "code/dxil/shader/annotations.h"
#include "code/fxc/sm4/model.h"
#include "parts/io_signature.h"
#include "reflect/view.h"

enum {
    /* A constant buffer is an array of registers, each of four 32-bit components. */
    REGISTER_BYTES = 16,
    /* How deeply structures may nest. */
    LIMIT_MEMBER_DEPTH = 48,
};

struct view_builder {
    struct arena *arena;
    /*
     * How many more bytes the view may take when it is printed. Members and exports share types and
     * names, so without this limit a small file could describe an enormous report.
     */
    uint64_t budget;
    bool is_cut_short;
    /* Leaves out members, signatures and exports, for a caller that only compares bindings. */
    bool is_brief;
    /* Set while a structured buffer's element is read, whose members do not fill registers. */
    bool is_tight;
};

struct view_builder view_builder_for(struct arena *arena, const struct container *container);
/* Takes one entry, with `text_size` bytes of names, from the budget. False if it does not fit. */
bool view_spend(struct view_builder *builder, size_t text_size);

/* The count of the registers from `first` to `last`, where a `last` of all ones is no bound. */
uint32_t view_count_between(uint32_t first, uint32_t last);
/* Sets the kind, and whether it is typed, from DXIL's number for a resource kind. */
void view_set_kind(struct view_binding *binding, uint32_t kind);
/* Sets the component type from a D3D_RESOURCE_RETURN_TYPE. */
void view_set_return_type(struct view_binding *binding, uint32_t return_type);
/* Appends a binding. A buffer that has no contents gets contents that are unknown. */
void view_add_binding(struct view_builder *builder, struct shader_view *view,
                      struct view_binding binding, struct view_origin origin);

/* Orders bindings by class, space and first register. */
int view_compare_slots(const struct view_binding *a, const struct view_binding *b);
void view_sort_bindings(struct shader_view *view);

/* A stage's number, as a part gives it. */
static inline enum shader_kind known_stage(uint32_t stage)
{
    return stage < SHADER_INVALID ? (enum shader_kind)stage : SHADER_INVALID;
}

static inline bool has_patch_signature(uint32_t stage)
{
    return stage == SHADER_HULL || stage == SHADER_DOMAIN || stage == SHADER_MESH;
}

/* The part that holds this signature, under any of its names. NULL if there is no readable one. */
const struct part *signature_part(const struct container *container, enum signature_role role);
struct view_signature view_signature_of(struct view_builder *builder,
                                        const struct io_signature *source);

/* Each is false if the container has no readable part of that kind. */

/* The stage, the shader model, the bindings and the buffers' members. */
bool view_take_rdef(struct view_builder *builder, const struct container *container,
                    struct shader_view *view);
/* The stage, the shader model, the stage's limits and, unless the view has some, the bindings. */
bool view_take_declarations(struct view_builder *builder, const struct container *container,
                            struct shader_view *view);
/* All that the module in the part of this name tells, but for signatures that the view has. */
bool view_take_module(struct view_builder *builder, const struct container *container,
                      const char *name, struct shader_view *view);
/* The stage, the entry point, the stage's limits and the bindings, which have no names. */
bool view_take_psv(struct view_builder *builder, const struct container *container,
                   struct shader_view *view);
/* A library's bindings, unless the view has them already, and its exports. */
bool view_take_rdat(struct view_builder *builder, const struct container *container,
                    struct shader_view *view);

/* The first SHEX or SHDR part, and its program. NULL if there is no readable one. */
const struct part *fxc_code_of(struct arena *arena, const struct container *container,
                               struct sm4_program *program);

/* types.c: HLSL's names for types, and the room that each takes in a buffer. */

struct numeric_type {
    /* As in "float". NULL if it is not known. */
    const char *scalar;
    uint32_t scalar_bytes;
    /* A scalar has no columns, and only a matrix has rows. */
    uint32_t columns;
    uint32_t rows;
    bool is_row_major;
};

/* As in "float" for a `count` of 1, and "float3". NULL if the scalar is. */
const char *vector_name(struct arena *arena, const char *scalar, uint32_t count);

/* This and the next set the type, size and alignment. `elements` is 0 for what is no array. */
void member_set_numeric(const struct view_builder *builder, struct view_member *member,
                        struct numeric_type type, uint32_t elements);
/* The member has its own members already. `name` is empty if the structure has none. */
void member_set_structure(const struct view_builder *builder, struct view_member *member,
                          struct span name, uint32_t elements);

/* Where the last of the members ends, or `start` if none goes further. */
uint64_t members_end(const struct view_members *members, uint64_t start);
uint64_t rounded_up(uint64_t bytes, uint32_t unit);

/* annotated.c: what a buffer or texture holds, from a DXIL module's types and their annotations. */

struct annotated_types {
    struct view_builder *builder;
    const struct dxil_shader *shader;
    const struct dxil_annotations *annotations;
};

/* Without the snorm or unorm. */
uint32_t plain_component(uint32_t component);
void take_contents(const struct annotated_types *types, const struct dxil_resource *resource,
                   struct view_binding *binding);

#endif
