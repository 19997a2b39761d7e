/* HLSL's names for types, and the room that each takes in a constant or structured buffer. */
#include "reflect/readers.h"

#include <inttypes.h>

/* As in "float3" and "row_major float3x4". */
static const char *numeric_name(struct arena *arena, struct numeric_type type)
{
    if (!type.scalar || type.columns == 0)
        return type.scalar;
    if (type.rows == 0)
        return arena_printf(arena, type.columns <= 4 ? "%s%" PRIu32 : "vector<%s, %" PRIu32 ">",
                            type.scalar, type.columns);
    return arena_printf(arena, "%s%s%" PRIu32 "x%" PRIu32, type.is_row_major ? "row_major " : "",
                        type.scalar, type.rows, type.columns);
}

const char *vector_name(struct arena *arena, const char *scalar, uint32_t count)
{
    return numeric_name(arena, (struct numeric_type){ scalar, .columns = count > 1 ? count : 0 });
}

uint64_t rounded_up(uint64_t bytes, uint32_t unit)
{
    return (bytes + unit - 1) / unit * unit;
}

/* In a constant buffer each item starts a register, but the last is not padded. */
static uint64_t repeated_size(const struct view_builder *builder, uint64_t size, uint32_t count)
{
    if (size > UINT32_MAX)
        return VIEW_UNKNOWN;
    const uint64_t step = builder->is_tight ? size : rounded_up(size, REGISTER_BYTES);
    const uint64_t total = count > 1 ? step * (count - 1) + size : size;
    return total > UINT32_MAX ? VIEW_UNKNOWN : total;
}

static struct span array_name(struct arena *arena, struct span element, uint32_t elements)
{
    if (elements == 0)
        return element;
    struct buffer name = { .arena = arena };
    buffer_append(&name, element);
    buffer_printf(&name, "[%" PRIu32 "]", elements);
    return buffer_span(&name);
}

void member_set_numeric(const struct view_builder *builder, struct view_member *member,
                        struct numeric_type type, uint32_t elements)
{
    struct arena *const arena = builder->arena;
    const char *const name = numeric_name(arena, type);
    member->size = VIEW_UNKNOWN;
    member->alignment = name ? type.scalar_bytes : 1;
    if (!name)
        return;
    const bool by_column = type.rows > 0 && !type.is_row_major;
    const uint64_t scalars = by_column ? type.rows : type.columns;
    const uint64_t vector = type.scalar_bytes * (scalars > 0 ? scalars : 1);
    member->type = array_name(arena, span_of(name), elements);
    member->size = repeated_size(
        builder, repeated_size(builder, vector, by_column ? type.columns : type.rows), elements);
}

uint64_t members_end(const struct view_members *members, uint64_t start)
{
    uint64_t end = start;
    for (size_t i = 0; i < members->list.count; i++) {
        const struct view_member *const member = &members->list.items[i];
        if (member->size != VIEW_UNKNOWN && member->offset + member->size > end)
            end = member->offset + member->size;
    }
    return end;
}

void member_set_structure(const struct view_builder *builder, struct view_member *member,
                          struct span name, uint32_t elements)
{
    member->type = array_name(builder->arena, name.size > 0 ? name : span_of("struct"), elements);
    member->alignment = 1;
    for (size_t i = 0; i < member->members.list.count; i++)
        if (member->members.list.items[i].alignment > member->alignment)
            member->alignment = member->members.list.items[i].alignment;
    const uint64_t size = members_end(&member->members, member->offset) - member->offset;
    member->size = repeated_size(
        builder, builder->is_tight ? rounded_up(size, member->alignment) : size, elements);
}
