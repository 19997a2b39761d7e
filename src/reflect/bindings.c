/* What every source of bindings needs. */
#include "reflect/readers.h"

#include "base/limits.h"

#include <stdlib.h>

enum {
    /* About what a line of the report takes, without its names. */
    ENTRY_COST = 64,
};

/* Compilers list constant buffers first, then samplers, SRVs and UAVs. */
static const uint8_t class_ranks[CLASS_COUNT] = {
    [CLASS_CBV] = 0, [CLASS_SAMPLER] = 1, [CLASS_SRV] = 2, [CLASS_UAV] = 3
};

struct view_builder view_builder_for(struct arena *arena, const struct container *container)
{
    struct view_builder builder = { arena, LIMIT_GROWTH_BYTES };
    for (size_t i = 0; i < container->parts.count; i++)
        builder.budget += (uint64_t)LIMIT_REREADS * container->parts.items[i].data.size;
    return builder;
}

bool view_spend(struct view_builder *builder, size_t text_size)
{
    const uint64_t cost = (uint64_t)text_size + ENTRY_COST;
    const bool fits = cost <= builder->budget;
    builder->budget = fits ? builder->budget - cost : 0;
    builder->is_cut_short |= !fits;
    return fits;
}

uint32_t view_count_between(uint32_t first, uint32_t last)
{
    /* For a resource with no register yet, the last one has wrapped around. */
    return last == UINT32_MAX && first != VIEW_UNASSIGNED ? VIEW_UNBOUNDED : last - first + 1;
}

void view_set_kind(struct view_binding *binding, uint32_t kind)
{
    binding->kind = kind == KIND_INVALID ? NULL : names_text(&resource_kind_names, kind);
    binding->is_typed = (kind >= KIND_TEXTURE_1D && kind <= KIND_TYPED_BUFFER) ||
                        kind == KIND_TBUFFER || kind == KIND_FEEDBACK_TEXTURE_2D ||
                        kind == KIND_FEEDBACK_TEXTURE_2D_ARRAY;
}

bool view_is_kind(const struct view_binding *binding, enum resource_kind kind)
{
    return binding->kind == names_text(&resource_kind_names, kind);
}

void view_set_return_type(struct view_binding *binding, uint32_t return_type)
{
    static const char *const names[] = { NULL,   "unorm float", "snorm float", "int",
                                         "uint", "float",       NULL,          "double" };
    binding->component_type = return_type < COUNT_OF(names) ? names[return_type] : NULL;
}

void view_add_binding(struct view_builder *builder, struct shader_view *view,
                      struct view_binding binding, struct view_origin origin)
{
    static const struct view_buffer unknown = { .size = VIEW_UNKNOWN };
    if (binding.binding_class == CLASS_CBV)
        view_set_kind(&binding, KIND_CBUFFER);
    if (binding.binding_class == CLASS_SAMPLER)
        view_set_kind(&binding, KIND_SAMPLER);
    const bool is_tbuffer = view_is_kind(&binding, KIND_TBUFFER);
    if (!binding.buffer && (binding.binding_class == CLASS_CBV || is_tbuffer))
        binding.buffer = &unknown;
    /* The lint needs every binding, so only the name depends on the budget. */
    if (!view_spend(builder, binding.name.size + binding.element_type.size))
        binding.name = binding.element_type = (struct span){ NULL, 0 };
    binding.origin = origin;
    *APPEND(builder->arena, view->bindings) = binding;
}

int view_compare_slots(const struct view_binding *a, const struct view_binding *b)
{
    if (a->binding_class != b->binding_class)
        return compare_numbers(class_ranks[a->binding_class], class_ranks[b->binding_class]);
    return a->space != b->space ? compare_numbers(a->space, b->space)
                                : compare_numbers(a->first_register, b->first_register);
}

/* Resources that have no register yet share a slot, and qsort() is not stable. */
static int by_slot_and_name(const void *left, const void *right)
{
    const struct view_binding *const a = left;
    const struct view_binding *const b = right;
    const int order = view_compare_slots(a, b);
    if (order != 0)
        return order;
    const size_t same = span_common_prefix(a->name, b->name);
    if (same < a->name.size && same < b->name.size)
        return compare_numbers(a->name.data[same], b->name.data[same]);
    return a->name.size != b->name.size ? compare_numbers(a->name.size, b->name.size)
                                        : compare_numbers(a->origin.index, b->origin.index);
}

void view_sort_bindings(struct shader_view *view)
{
    SORT(view->bindings, by_slot_and_name);
}

const struct view_binding *view_binding_at(const struct shader_view *view,
                                           const struct view_binding *wanted)
{
    size_t after = 0;
    for (size_t end = view->bindings.count; after < end;) {
        const size_t middle = after + (end - after) / 2;
        if (view_compare_slots(&view->bindings.items[middle], wanted) <= 0)
            after = middle + 1;
        else
            end = middle;
    }
    const struct view_binding *const last = after > 0 ? &view->bindings.items[after - 1] : NULL;
    const bool has_it = last && last->binding_class == wanted->binding_class &&
                        last->space == wanted->space &&
                        wanted->first_register - last->first_register < last->count;
    return has_it ? last : NULL;
}
