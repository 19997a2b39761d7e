#include "code/dxil/model/module.h"

static const char *const fixed_kinds[DXIL_FIXED_KINDS] = {
    "dbg",
    "tbaa",
    "prof",
    "fpmath",
    "range",
    "tbaa.struct",
    "invariant.load",
    "alias.scope",
    "noalias",
    "nontemporal",
    "llvm.mem.parallel_loop_access",
    "nonnull",
    "dereferenceable",
    "dereferenceable_or_null",
};

static void add_fixed_types(struct dxil_module *module)
{
    static const uint8_t floating_bits[DXIL_I1] = { [DXIL_HALF] = 16, 32, 64 };
    static const uint8_t integer_bits[] = { 1, 8, 16, 32, 64 };
    for (unsigned kind = 0; kind < DXIL_I1; kind++)
        *APPEND(module->arena, module->types) =
            (struct dxil_type){ (enum dxil_type_kind)kind, .size = floating_bits[kind] };
    for (size_t i = 0; i < COUNT_OF(integer_bits); i++)
        dxil_make_type(module, (struct dxil_type){ DXIL_TYPE_INTEGER, .size = integer_bits[i] });
}

struct dxil_module *dxil_module_new(struct arena *arena)
{
    struct dxil_module *const module = NEW(arena, struct dxil_module);
    module->arena = module->key.arena = arena;
    module->interned = module->kind_index = module->strings = (struct dictionary){ arena };
    ALLOCATE(arena, module->globals, 1);
    ALLOCATE(arena, module->comdats, 1);
    ALLOCATE(arena, module->constants, 1);
    ALLOCATE(arena, module->attribute_sets, 1);
    ALLOCATE(arena, module->attribute_lists, 1);
    ALLOCATE(arena, module->metadata, 1);
    ALLOCATE(arena, module->attachments, 1);
    ALLOCATE(arena, module->names, 1);
    add_fixed_types(module);
    for (size_t i = 0; i < DXIL_FIXED_KINDS; i++)
        dxil_attachment_kind(module, span_of(fixed_kinds[i]));
    return module;
}

uint32_t dxil_intern(struct dxil_module *module, enum dxil_family family, const uint64_t head[2],
                     struct span *contents, size_t next)
{
    /* The contents come first, so that their copy is aligned. */
    const uint64_t tail[] = { head[0] << 3 | family, head[1] };
    module->key.size = 0;
    buffer_append(&module->key, *contents);
    buffer_append(&module->key, DXIL_BYTES(tail, 2));
    const size_t *const known = dictionary_find(&module->interned, buffer_span(&module->key));
    if (known)
        return (uint32_t)*known;
    const struct span key = arena_copy(module->arena, buffer_span(&module->key));
    contents->data = key.data;
    return (uint32_t)*dictionary_intern(&module->interned, key, next);
}

uint32_t dxil_add_global(struct dxil_module *module)
{
    (void)APPEND(module->arena, module->globals);
    return (uint32_t)module->globals.count - 1;
}

uint32_t dxil_add_name(struct dxil_module *module, struct span name)
{
    *APPEND(module->arena, module->names) = name;
    return (uint32_t)module->names.count - 1;
}

dxil_type_id dxil_pointee_of(const struct dxil_module *module, const struct dxil_body *body,
                             dxil_value pointer)
{
    return dxil_scalar_type(module, dxil_type_of(module, body, pointer))->element;
}

struct span dxil_name_of(const struct dxil_module *module, const struct dxil_body *body,
                         dxil_value value)
{
    const uint32_t index = dxil_index_of(value);
    switch (dxil_kind_of(value)) {
    case DXIL_VALUE_GLOBAL:
        return module->globals.items[index].name;
    case DXIL_VALUE_ARGUMENT:
        return module->names.items[body->arguments.items[index].name];
    case DXIL_VALUE_INSTRUCTION:
        return module->names.items[body->instructions.items[index].name];
    case DXIL_VALUE_BLOCK:
        return module->names.items[body->blocks.items[index].name];
    default:
        return module->names.items[0];
    }
}

int dxil_compare_names(struct span a, struct span b)
{
    const size_t shorter = a.size < b.size ? a.size : b.size;
    const int order = shorter > 0 ? memcmp(a.data, b.data, shorter) : 0;
    return order != 0 ? order : compare_numbers(a.size, b.size);
}
