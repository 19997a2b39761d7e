#include "code/dxil/model/types.h"

#include "code/dxil/model/module.h"

dxil_type_id dxil_make_type(struct dxil_module *module, struct dxil_type type)
{
    const uint64_t head[] = { (uint64_t)type.element << 8 | (uint64_t)type.kind << 2 |
                                  (uint64_t)type.variadic << 1 | type.packed,
                              type.size };
    struct span members = DXIL_BYTES(type.members, type.member_count);
    const dxil_type_id id = dxil_intern(module, DXIL_TYPES, head, &members, module->types.count);
    if (id < module->types.count)
        return id;

    uint32_t deepest = dxil_type(module, type.element)->depth;
    for (size_t i = 0; i < type.member_count; i++)
        if (dxil_type(module, type.members[i])->depth > deepest)
            deepest = dxil_type(module, type.members[i])->depth;
    type.depth = type.kind == DXIL_TYPE_INTEGER ? 0 : deepest + 1;
    type.members = (const void *)members.data;
    *APPEND(module->arena, module->types) = type;
    return id;
}

dxil_type_id dxil_pointer_type(struct dxil_module *module, dxil_type_id pointee, uint32_t space)
{
    return dxil_make_type(module, (struct dxil_type){ DXIL_TYPE_POINTER, pointee, space });
}

dxil_type_id dxil_vector_type(struct dxil_module *module, dxil_type_id element, uint32_t length)
{
    return dxil_make_type(module, (struct dxil_type){ DXIL_TYPE_VECTOR, element, length });
}

dxil_type_id dxil_add_struct(struct dxil_module *module, struct span name)
{
    *APPEND(module->arena, module->types) =
        (struct dxil_type){ DXIL_TYPE_STRUCT, .identified = true, .opaque = true, .name = name };
    return (dxil_type_id)module->types.count - 1;
}

void dxil_set_members(struct dxil_module *module, dxil_type_id identified,
                      const dxil_type_id *members, size_t count, bool packed)
{
    struct dxil_type *const type = &module->types.items[identified];
    type->members = (const void *)arena_copy(module->arena, DXIL_BYTES(members, count)).data;
    type->member_count = (uint32_t)count;
    type->packed = packed;
    type->opaque = false;
}

bool dxil_is_data_type(const struct dxil_module *module, dxil_type_id type)
{
    const enum dxil_type_kind kind = dxil_type(module, type)->kind;
    return kind >= DXIL_TYPE_HALF && kind <= DXIL_TYPE_STRUCT;
}

bool dxil_type_may_hold(const struct dxil_module *module, enum dxil_type_kind kind,
                        dxil_type_id part)
{
    const enum dxil_type_kind held = dxil_type(module, part)->kind;
    if (kind == DXIL_TYPE_VECTOR)
        return held >= DXIL_TYPE_HALF && held <= DXIL_TYPE_POINTER;
    return dxil_is_data_type(module, part) ||
           (kind == DXIL_TYPE_POINTER && held == DXIL_TYPE_FUNCTION) ||
           (kind == DXIL_TYPE_FUNCTION && held == DXIL_TYPE_METADATA);
}

uint64_t dxil_part_count(const struct dxil_type *type)
{
    if (type->kind == DXIL_TYPE_STRUCT)
        return type->member_count;
    return type->kind == DXIL_TYPE_ARRAY || type->kind == DXIL_TYPE_VECTOR ? type->size : 0;
}

dxil_type_id dxil_part_type(const struct dxil_type *type, uint64_t position)
{
    if (position >= dxil_part_count(type))
        return 0;
    return type->kind == DXIL_TYPE_STRUCT ? type->members[position] : type->element;
}
