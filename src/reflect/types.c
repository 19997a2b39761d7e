#include "reflect/types.h"

#include <inttypes.h>

const char *numeric_type_name(struct arena *arena, struct numeric_type type)
{
    if (!type.scalar || type.shape == SHAPE_SCALAR)
        return type.scalar;
    if (type.shape == SHAPE_VECTOR)
        return arena_printf(arena, type.columns <= 4 ? "%s%" PRIu32 : "vector<%s, %" PRIu32 ">",
                            type.scalar, type.columns);
    return arena_printf(arena, "%s%s%" PRIu32 "x%" PRIu32,
                        type.shape == SHAPE_ROW_MAJOR ? "row_major " : "", type.scalar, type.rows,
                        type.columns);
}

uint64_t whole_registers(uint64_t bytes)
{
    return (bytes + REGISTER_BYTES - 1) / REGISTER_BYTES * REGISTER_BYTES;
}

/* Each item starts a register, but the last is not padded, so another member may follow it. */
static uint64_t repeated_size(uint64_t size, uint32_t count)
{
    if (size > UINT32_MAX)
        return VIEW_UNKNOWN;
    const uint64_t total = count > 1 ? whole_registers(size) * (count - 1) + size : size;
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

void member_set_numeric(struct arena *arena, struct view_member *member, struct numeric_type type,
                        uint32_t elements)
{
    const char *const name = numeric_type_name(arena, type);
    member->size = VIEW_UNKNOWN;
    if (!name)
        return;
    const bool by_column = type.shape == SHAPE_COLUMN_MAJOR;
    const uint64_t vector = (uint64_t)type.scalar_bytes * (by_column ? type.rows : type.columns);
    member->type = array_name(arena, span_of(name), elements);
    member->size =
        repeated_size(repeated_size(vector, by_column ? type.columns : type.rows), elements);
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

void member_set_structure(struct arena *arena, struct view_member *member, struct span name,
                          uint32_t elements)
{
    member->type = array_name(arena, name.size > 0 ? name : span_of("struct"), elements);
    member->size =
        repeated_size(members_end(&member->members, member->offset) - member->offset, elements);
}

bool members_spend(struct view_builder *builder, const struct view_members *members)
{
    for (size_t i = 0; i < members->list.count; i++) {
        const struct view_member *const member = &members->list.items[i];
        if (!view_spend(builder, member->name.size + member->type.size) ||
            !members_spend(builder, &member->members))
            return false;
    }
    return true;
}
