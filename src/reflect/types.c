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

void view_set_components(struct arena *arena, struct view_binding *binding, const char *scalar,
                         uint32_t count)
{
    const struct numeric_type type = { scalar, .shape = count > 1 ? SHAPE_VECTOR : SHAPE_SCALAR,
                                       .columns = count };
    if (scalar)
        binding->element_type = span_of(numeric_type_name(arena, type));
}

static uint64_t rounded_up(uint64_t bytes, uint32_t unit)
{
    return (bytes + unit - 1) / unit * unit;
}

uint64_t whole_registers(uint64_t bytes)
{
    return rounded_up(bytes, REGISTER_BYTES);
}

/*
 * In a constant buffer each item starts a register, but the last is not padded, so another member
 * may follow it.
 */
static uint64_t repeated_size(const struct view_builder *builder, uint64_t size, uint32_t count)
{
    if (size > UINT32_MAX)
        return VIEW_UNKNOWN;
    const uint64_t step = builder->is_tight ? size : whole_registers(size);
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
    const char *const name = numeric_type_name(arena, type);
    member->size = VIEW_UNKNOWN;
    member->alignment = name ? type.scalar_bytes : 1;
    if (!name)
        return;
    const bool by_column = type.shape == SHAPE_COLUMN_MAJOR;
    const uint64_t vector = (uint64_t)type.scalar_bytes * (by_column ? type.rows : type.columns);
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

static void shift(struct view_member *member, uint64_t distance)
{
    member->offset += distance;
    for (size_t i = 0; i < member->members.list.count; i++)
        shift(&member->members.list.items[i], distance);
}

void member_place_after(struct view_member *member, uint64_t end)
{
    shift(member, rounded_up(end, member->alignment));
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
