/* A view from the parts that DXC writes for the runtime: PSV0, and a library's RDAT. */
#include "parts/psv/pipeline_state.h"
#include "parts/rdat/runtime_data.h"
#include "reflect/readers.h"

enum {
    /* In the flags of an RDAT resource. */
    RESOURCE_HAS_COUNTER = 0x2,
};

static struct view_binding pipeline_binding(const struct pipeline_resource *resource)
{
    /* PSV0 has a resource's own kind only from version 2 on. */
    static const struct {
        enum resource_class binding_class;
        enum resource_kind implied_kind;
        bool is_typed;
    } types[] = {
        [RESOURCE_SAMPLER] = { CLASS_SAMPLER, KIND_SAMPLER },
        [RESOURCE_CBV] = { CLASS_CBV, KIND_CBUFFER },
        [RESOURCE_SRV_TYPED] = { CLASS_SRV, KIND_INVALID, true },
        [RESOURCE_SRV_RAW] = { CLASS_SRV, KIND_RAW_BUFFER },
        [RESOURCE_SRV_STRUCTURED] = { CLASS_SRV, KIND_STRUCTURED_BUFFER },
        [RESOURCE_UAV_TYPED] = { CLASS_UAV, KIND_INVALID, true },
        [RESOURCE_UAV_RAW] = { CLASS_UAV, KIND_RAW_BUFFER },
        [RESOURCE_UAV_STRUCTURED] = { CLASS_UAV, KIND_STRUCTURED_BUFFER },
        [RESOURCE_UAV_WITH_COUNTER] = { CLASS_UAV, KIND_STRUCTURED_BUFFER },
    };
    struct view_binding binding = {
        .binding_class = types[resource->type].binding_class,
        .first_register = resource->lower_bound,
        .space = resource->space,
        .count = view_count_between(resource->lower_bound, resource->upper_bound),
        .has_counter = resource->type == RESOURCE_UAV_WITH_COUNTER,
    };
    view_set_kind(&binding, resource->kind != KIND_INVALID ? resource->kind
                                                           : types[resource->type].implied_kind);
    binding.is_typed = types[resource->type].is_typed;
    return binding;
}

/* PSV0 lacks the partitioning, the greatest tessellation factor and the number of instances. */
static void take_properties(const struct pipeline_state *pipeline, struct shader_view *view)
{
    const struct stage_info *const info = &pipeline->info;
    const bool takes_any_wave = pipeline->greatest_wave_size == UINT32_MAX;
    memcpy(view->threads, pipeline->threads, sizeof view->threads);
    view_set_property(view, PROPERTY_INPUT_PRIMITIVE, info->input_primitive);
    view_set_property(view, PROPERTY_DOMAIN, info->domain);
    view_set_property(view, PROPERTY_GEOMETRY_TOPOLOGY, info->output_topology);
    view_set_property(view, PROPERTY_HULL_TOPOLOGY, info->tessellator_primitive);
    view_set_property(view, PROPERTY_INPUT_CONTROL_POINTS, info->input_control_points);
    view_set_property(view, PROPERTY_OUTPUT_CONTROL_POINTS, info->output_control_points);
    view_set_property(view, PROPERTY_MAX_PRIMITIVES, info->max_output_primitives);
    view_set_property(view, PROPERTY_PAYLOAD_SIZE, info->payload_bytes);
    view_set_property(view, PROPERTY_MIN_WAVE_SIZE, pipeline->least_wave_size);
    view_set_property(view, PROPERTY_MAX_WAVE_SIZE,
                      takes_any_wave ? 0 : pipeline->greatest_wave_size);
    if (pipeline->version == 0)
        return;
    view_set_property(view, PROPERTY_MESH_TOPOLOGY, info->mesh_topology);
    view_set_property(view, PROPERTY_MAX_VERTICES,
                      view->stage == SHADER_MESH ? info->max_output_vertices
                                                 : info->max_vertex_count);
}

bool view_take_psv(struct view_builder *builder, const struct container *container,
                   struct shader_view *view)
{
    const struct pipeline_state *const pipeline =
        container_find(container, "PSV0", &pipeline_state_part);
    if (!pipeline)
        return false;
    view->stage = known_stage(pipeline->stage);
    view->entry = pipeline->entry_name;
    take_properties(pipeline, view);
    view->has_bindings = true;
    const struct part *const part = container_part(container, span_of("PSV0"));
    for (size_t i = 0; i < pipeline->resources.count; i++) {
        const struct pipeline_resource *const resource = &pipeline->resources.items[i];
        if (resource->type != RESOURCE_INVALID && resource->type <= RESOURCE_UAV_WITH_COUNTER)
            view_add_binding(builder, view, pipeline_binding(resource),
                             (struct view_origin){ part, "Resources", i });
    }
    return true;
}

struct library {
    struct view_builder *builder;
    const struct part *part;
    const struct runtime_data *data;
    /* What a module told of the library, if there is one. */
    struct shader_view module;
    /* Where each class starts in the module's bindings, which are in the order of their IDs. */
    size_t class_starts[CLASS_COUNT];
    /* By name: the module's entry points, and RDAT's resources. */
    struct dictionary entries;
    struct dictionary rows;
};

/* Each export that uses a buffer prints its members again. False if they do not fit the budget. */
static bool members_spend(struct view_builder *builder, const struct view_members *members)
{
    for (size_t i = 0; i < members->list.count; i++) {
        const struct view_member *const member = &members->list.items[i];
        if (!view_spend(builder, member->name.size + member->type.size) ||
            !members_spend(builder, &member->members))
            return false;
    }
    return true;
}

static void add_resource(struct library *library, struct shader_view *view, size_t row)
{
    if (row >= library->data->resources.count)
        return;
    const struct library_resource *const resource = &library->data->resources.items[row];
    if (resource->resource_class >= CLASS_COUNT)
        return;
    struct view_binding binding = {
        .name = resource->name,
        .binding_class = (enum resource_class)resource->resource_class,
        .first_register = resource->lower_bound,
        .space = resource->space,
        .count = view_count_between(resource->lower_bound, resource->upper_bound),
        .has_counter = (resource->flags & RESOURCE_HAS_COUNTER) != 0,
    };
    view_set_kind(&binding, resource->kind);

    /* Only the module has a buffer's members, and an array's size before it has a register. */
    const uint64_t index = (uint64_t)library->class_starts[binding.binding_class] + resource->id;
    const struct view_binding *const known =
        index < library->module.bindings.count ? &library->module.bindings.items[index] : NULL;
    if (known && view_compare_slots(known, &binding) == 0 &&
        span_equal(known->name, binding.name) &&
        members_spend(library->builder, known->buffer ? &known->buffer->members : &known->members))
        view_add_binding(library->builder, view, *known, known->origin);
    else
        view_add_binding(library->builder, view, binding,
                         (struct view_origin){ library->part, "Resources", row });
}

static struct shader_view export_of(struct library *library,
                                    const struct library_function *function)
{
    struct shader_view view = { .major = library->module.major, .minor = library->module.minor };
    size_t *const entry = dictionary_find(&library->entries, function->name);
    /* An entry point is taken once, so that its signatures are printed once. */
    if (entry && *entry != SIZE_MAX) {
        view = library->module.exports.items[*entry];
        *entry = SIZE_MAX;
    }
    view.stage = known_stage(function->kind);
    view.entry = function->unmangled_name.size > 0 ? function->unmangled_name : function->name;
    const uint32_t *const threads = function->node ? node_shader_threads(function->node) : NULL;
    if (threads)
        memcpy(view.threads, threads, sizeof view.threads);
    view.features = (struct view_number){ true, function->features };
    if (view.stage >= SHADER_ANY_HIT && view.stage <= SHADER_CALLABLE) {
        view_set_property(&view, PROPERTY_PAYLOAD_SIZE, function->payload_size);
        view_set_property(&view, PROPERTY_ATTRIBUTE_SIZE, function->attribute_size);
    } else if (function->node) {
        view_set_property(&view, PROPERTY_LAUNCH_MODE, function->node->launch);
        view_set_property(&view, PROPERTY_MIN_WAVE_SIZE, function->min_wave_size);
        view_set_property(&view, PROPERTY_MAX_WAVE_SIZE, function->max_wave_size);
    }
    view.has_bindings = true;
    for (size_t i = 0; i < function->resource_rows.count; i++)
        add_resource(library, &view, function->resource_rows.items[i]);
    for (size_t i = 0; i < function->resources.count; i++) {
        const size_t *const row = dictionary_find(&library->rows, function->resources.items[i]);
        add_resource(library, &view, row ? *row : SIZE_MAX);
    }
    return view;
}

bool view_take_rdat(struct view_builder *builder, const struct container *container,
                    struct shader_view *view)
{
    const struct runtime_data *const data = container_find(container, "RDAT", &runtime_data_part);
    if (!data)
        return false;
    struct library library = { builder, container_part(container, span_of("RDAT")), data, *view };
    library.entries.arena = library.rows.arena = builder->arena;
    for (size_t i = view->bindings.count; i-- > 0;)
        library.class_starts[view->bindings.items[i].binding_class] = i;
    for (size_t i = 0; i < view->exports.count; i++)
        dictionary_intern(&library.entries, view->exports.items[i].entry, i);
    for (size_t i = 0; i < data->resources.count; i++) {
        dictionary_intern(&library.rows, data->resources.items[i].name, i);
        if (!library.module.has_bindings)
            add_resource(&library, view, i);
    }

    view->stage = SHADER_LIBRARY;
    view->has_bindings = true;
    ALLOCATE(builder->arena, view->exports, 0);
    for (size_t i = 0; i < data->functions.count && !builder->is_brief && !builder->is_cut_short;
         i++)
        *APPEND(builder->arena, view->exports) = export_of(&library, &data->functions.items[i]);
    return true;
}
