/* Which resource a handle stands for. */
#include "code/dxil/analysis/analysis.h"

/* The two words of a %dx.types.ResourceProperties. */
enum {
    PROPERTY_KIND = 0xFF,
    PROPERTY_UAV = 1 << 12,
    PROPERTY_GLOBALLY_COHERENT = 1 << 14,
    PROPERTY_COUNTER_OR_COMPARISON = 1 << 15,
    PROPERTY_REORDER_COHERENT = 1 << 16,
    PROPERTY_COMPONENT = 0xFF,
    PROPERTY_COMPONENT_COUNT = 0xFF00,
    PROPERTY_ONE_COMPONENT = 0x100,
};

enum {
    COMPARISON_SAMPLER = 1
};

void dxil_index_records(struct arena *arena, struct dxil_analysis *analysis)
{
    const struct dxil_module *const module = analysis->module;
    analysis->records_by_symbol = NEW_ARRAY(arena, struct dxil_record, module->globals.count);
    analysis->records_by_binding.arena = arena;
    for (enum resource_class each = 0; each < CLASS_COUNT; each++) {
        const struct dxil_resources *const resources = &analysis->shader->resources[each];
        for (size_t i = 0; i < resources->list.count; i++) {
            const struct dxil_resource *const resource = &resources->list.items[i];
            const dxil_value symbol = dxil_origin_of(analysis, 0, resource->symbol);
            if (dxil_as_global(module, symbol))
                analysis->records_by_symbol[dxil_index_of(symbol)] =
                    (struct dxil_record){ resource, each };
            uint64_t *const bound = NEW_ARRAY(arena, uint64_t, DXIL_BOUND_MEMBERS);
            bound[DXIL_BOUND_FIRST] = resource->first_register;
            bound[DXIL_BOUND_LAST] = resource->count == UINT32_MAX
                                         ? UINT32_MAX
                                         : resource->first_register + resource->count - 1;
            bound[DXIL_BOUND_SPACE] = resource->space;
            bound[DXIL_BOUND_CLASS] = each;
            dictionary_intern(&analysis->records_by_binding, DXIL_BYTES(bound, DXIL_BOUND_MEMBERS),
                              i);
        }
    }
}

/* A resource's type is a struct, or an array of them, whose first member is its element. */
static bool has_several_components(const struct dxil_module *module, dxil_type_id resource)
{
    const struct dxil_type *type = dxil_type(module, resource);
    while (type->kind == DXIL_TYPE_ARRAY)
        type = dxil_type(module, type->element);
    for (unsigned depth = 0; depth < DXIL_LIMIT_DEPTH && dxil_part_count(type) > 0; depth++) {
        type = dxil_type(module, dxil_part_type(type, 0));
        if (dxil_part_count(type) > 1)
            return true;
    }
    return false;
}

struct dxil_view dxil_view_of(const struct dxil_module *module, struct dxil_record record)
{
    const struct dxil_resource *const resource = record.resource;
    if (!resource)
        return (struct dxil_view){ .kind = KIND_INVALID };
    return (struct dxil_view){
        .resource_class = record.resource_class,
        .kind = resource->kind,
        .component = resource->component,
        .has_several_components = has_several_components(module, resource->type),
        .size = resource->size,
        .stride = resource->stride,
        .is_globally_coherent = resource->is_globally_coherent,
        .has_counter = resource->has_counter,
        .compares = resource->sampler_mode == COMPARISON_SAMPLER,
        .is_reorder_coherent = resource->is_reorder_coherent,
    };
}

static struct dxil_view annotated_view(const struct dxil_module *module, dxil_value properties)
{
    uint64_t basic = 0;
    uint64_t detail = 0;
    dxil_integer_part(module, properties, 0, &basic);
    dxil_integer_part(module, properties, 1, &detail);
    struct dxil_view view = { basic & PROPERTY_UAV ? CLASS_UAV : CLASS_SRV, basic & PROPERTY_KIND };
    if (view.kind == KIND_CBUFFER) {
        view.resource_class = CLASS_CBV;
        view.size = (uint32_t)detail;
    } else if (view.kind == KIND_SAMPLER) {
        view.resource_class = CLASS_SAMPLER;
        view.compares = basic & PROPERTY_COUNTER_OR_COMPARISON;
    } else if (view.kind == KIND_STRUCTURED_BUFFER) {
        view.stride = (uint32_t)detail;
    } else if (view.kind <= KIND_TYPED_BUFFER) {
        view.component = detail & PROPERTY_COMPONENT;
        view.has_several_components = (detail & PROPERTY_COMPONENT_COUNT) > PROPERTY_ONE_COMPONENT;
    }
    view.has_counter = view.kind != KIND_SAMPLER && basic & PROPERTY_COUNTER_OR_COMPARISON;
    view.is_globally_coherent = basic & PROPERTY_GLOBALLY_COHERENT;
    view.is_reorder_coherent = basic & PROPERTY_REORDER_COHERENT;
    return view;
}

static struct dxil_record record_at(const struct dxil_shader *shader, uint64_t resource_class,
                                    uint64_t position)
{
    if (resource_class >= CLASS_COUNT || position >= shader->resources[resource_class].list.count)
        return (struct dxil_record){ NULL };
    return (struct dxil_record){ &shader->resources[resource_class].list.items[position],
                                 (enum resource_class)resource_class };
}

static struct dxil_record created_record(const struct dxil_analysis *analysis,
                                         const dxil_value *arguments)
{
    uint64_t resource_class = CLASS_COUNT;
    uint64_t position = UINT64_MAX;
    dxil_integer_value(analysis->module, arguments[1], &resource_class);
    dxil_integer_value(analysis->module, arguments[2], &position);
    return record_at(analysis->shader, resource_class, position);
}

static struct dxil_record bound_record(const struct dxil_analysis *analysis, dxil_value binding)
{
    uint64_t bound[DXIL_BOUND_MEMBERS] = { [DXIL_BOUND_CLASS] = CLASS_COUNT };
    for (size_t i = 0; i < DXIL_BOUND_MEMBERS; i++)
        dxil_integer_part(analysis->module, binding, i, &bound[i]);
    const size_t *const position =
        dictionary_find(&analysis->records_by_binding, DXIL_BYTES(bound, DXIL_BOUND_MEMBERS));
    return record_at(analysis->shader, bound[DXIL_BOUND_CLASS], position ? *position : UINT64_MAX);
}

/* A library loads a resource from its variable, and makes a handle of what it loaded. */
static void find_loaded_record(const struct dxil_analysis *analysis, uint32_t function,
                               struct dxil_handle *handle)
{
    const struct dxil_body *const body = analysis->module->globals.items[function].body;
    const dxil_value loaded = dxil_origin_of(analysis, function, handle->maker.arguments[1]);
    if (dxil_kind_of(loaded) != DXIL_VALUE_INSTRUCTION ||
        body->instructions.items[dxil_index_of(loaded)].opcode != DXIL_OP_LOAD)
        return;
    const dxil_value pointer =
        dxil_operands(body, &body->instructions.items[dxil_index_of(loaded)])[0];
    const dxil_value variable = dxil_origin_of(analysis, function, pointer);
    if (dxil_as_global(analysis->module, variable))
        handle->record = analysis->records_by_symbol[dxil_index_of(variable)];
    handle->is_element = variable != pointer;
}

struct dxil_handle dxil_handle_of(const struct dxil_analysis *analysis, uint32_t function,
                                  dxil_value value)
{
    const struct dxil_module *const module = analysis->module;
    const struct dxil_body *const body = module->globals.items[function].body;
    const struct dxil_call none = dxil_call_giving(module, body, 0);
    struct dxil_handle handle = {
        dxil_call_giving(module, body, dxil_origin_of(analysis, function, value)), none
    };
    if (handle.maker.opcode == DX_ANNOTATE_HANDLE) {
        handle.annotation = handle.maker;
        handle.maker = dxil_call_giving(
            module, body, dxil_origin_of(analysis, function, handle.annotation.arguments[1]));
    }
    if (handle.maker.opcode == DX_CREATE_HANDLE)
        handle.record = created_record(analysis, handle.maker.arguments);
    else if (handle.maker.opcode == DX_CREATE_HANDLE_FROM_BINDING)
        handle.record = bound_record(analysis, handle.maker.arguments[1]);
    else if (handle.maker.opcode == DX_CREATE_HANDLE_FOR_LIB)
        find_loaded_record(analysis, function, &handle);
    else if (handle.maker.opcode != DX_CREATE_HANDLE_FROM_HEAP)
        handle.maker = none;

    if (handle.annotation.operation)
        handle.view = annotated_view(module, handle.annotation.arguments[2]);
    else if (handle.maker.opcode != DX_CREATE_HANDLE_FROM_BINDING)
        handle.view = dxil_view_of(module, handle.record);
    return handle;
}
