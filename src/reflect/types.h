/* HLSL's names for types, and the room that each takes in a constant buffer or a structured buffer.
 */
#ifndef DXCY_REFLECT_TYPES_H
#define DXCY_REFLECT_TYPES_H

#include "code/dxil/shader/annotations.h"
#include "reflect/readers.h"

enum {
    /* A constant buffer is an array of registers, each of four 32-bit components. */
    REGISTER_BYTES = 16,
    /* How deeply structures may nest. */
    LIMIT_MEMBER_DEPTH = 48,
};

enum numeric_shape {
    SHAPE_SCALAR,
    SHAPE_VECTOR,
    SHAPE_ROW_MAJOR,
    SHAPE_COLUMN_MAJOR,
};

struct numeric_type {
    /* As in "float". NULL if it is not known. */
    const char *scalar;
    uint32_t scalar_bytes;
    enum numeric_shape shape;
    uint32_t rows;
    uint32_t columns;
};

/* As in "float3" and "row_major float3x4". NULL if the scalar is not known. */
const char *numeric_type_name(struct arena *arena, struct numeric_type type);

/* Both set a member's type, size and alignment. `elements` is 0 for what is no array. */

void member_set_numeric(const struct view_builder *builder, struct view_member *member,
                        struct numeric_type type, uint32_t elements);
/* The member has its own members already. `name` is empty if the structure has none. */
void member_set_structure(const struct view_builder *builder, struct view_member *member,
                          struct span name, uint32_t elements);

/* Where the last of the members ends, or `start` if none goes further. */
uint64_t members_end(const struct view_members *members, uint64_t start);
uint64_t whole_registers(uint64_t bytes);
/* Moves a member that was laid out at offset 0 to its first aligned offset from `end` on. */
void member_place_after(struct view_member *member, uint64_t end);
/* As in "float4", for the element of a texture whose component type is known. */
void view_set_components(struct arena *arena, struct view_binding *binding, const char *scalar,
                         uint32_t count);

/* Takes members that were built before from the budget again. False if they do not fit. */
bool members_spend(struct view_builder *builder, const struct view_members *members);

/* annotated.c: what a buffer or texture holds, from a DXIL module's types and their annotations. */

struct annotated_types {
    struct view_builder *builder;
    const struct dxil_shader *shader;
    const struct dxil_annotations *annotations;
};

void take_contents(const struct annotated_types *types, const struct dxil_resource *resource,
                   struct view_binding *binding);

#endif
