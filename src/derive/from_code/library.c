/* RDAT: a library's resources, and what each function uses and needs. */
#include "code/dxil/analysis/analysis.h"
#include "code/dxil/analysis/sizes.h"
#include "code/dxil/shader/tuples.h"
#include "derive/from_code/builders.h"
#include "parts/rdat/tables.h"

enum {
    /* Shader models after 6.9, and their validators, are previews. */
    LAST_RELEASED_MINOR = 9,
    ALLOWS_STATE_OBJECT_ADDITIONS = 0x4,
    EXTERNAL_LINKAGE = 0,
    /* Functions can share what they refer to, so following it for each could be quadratic. */
    MOST_REFERENCES = 1 << 24,
};

/* The least shader model 6.`model`, and the stages, in which a function can run. */
struct needs {
    uint32_t model;
    uint32_t stages;
};

struct library_builder {
    struct arena *arena;
    const struct dxil_shader *shader;
    const struct dxil_module *module;
    const struct dxil_analysis *analysis;
    struct dxil_layout *layout;
    struct tuple_reader reader;
    struct runtime_data *library;
    /* The row of the first resource of each class. */
    uint32_t first_rows[CLASS_COUNT];
    /* The shader flags that the subobjects give every function. */
    uint64_t shared_flags;
    /* By global: what a function needs, and its position among the module's functions. */
    struct needs *needs;
    uint32_t *positions;
    /* By position: whether a function is called that another library must supply. */
    bool *is_imported;
    /* For find_references(): by node of the analysis's references, the last search that met it. */
    uint32_t *marks;
    uint32_t searches;
    size_t references;
    struct graph_nodes found;
};

static bool is_before(const struct library_builder *builder, uint32_t minor)
{
    return dxil_validator_before(&builder->shader->target, minor);
}

static uint32_t greater(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

static uint32_t resource_flags(const struct dxil_resource *uav, bool is_used_by_atomic64)
{
    return (uav->is_globally_coherent ? LIBRARY_GLOBALLY_COHERENT : 0U) |
           (uav->has_counter ? LIBRARY_HAS_COUNTER : 0U) |
           (uav->is_rasterizer_ordered ? LIBRARY_RASTERIZER_ORDERED : 0U) |
           (uav->is_used_by_atomic64 || is_used_by_atomic64 ? LIBRARY_USED_BY_ATOMIC64 : 0U) |
           (uav->is_reorder_coherent ? LIBRARY_REORDER_COHERENT : 0U);
}

static void add_resources(struct library_builder *builder)
{
    for (size_t i = 0; i < CLASS_COUNT; i++) {
        const enum resource_class kind = resource_class_order[i];
        builder->first_rows[kind] = (uint32_t)builder->library->resources.count;
        for (size_t j = 0; j < builder->shader->resources[kind].list.count; j++) {
            const struct dxil_resource *const resource =
                &builder->shader->resources[kind].list.items[j];
            *APPEND(builder->arena, builder->library->resources) = (struct library_resource){
                .name = resource->name,
                .resource_class = kind,
                .kind = resource->kind,
                .id = resource->id,
                .space = resource->space,
                .lower_bound = resource->first_register,
                .upper_bound = upper_bound_of(resource),
                .flags = kind == CLASS_UAV
                             ? resource_flags(resource, builder->analysis->is_used_by_atomic64[j])
                             : 0,
            };
        }
    }
}

/* Whether a barrier of shader model 6.8 says something that the older operation can say too. */
static bool has_old_form(const struct dxil_module *module, const struct dxil_call *barrier)
{
    enum {
        UAV_MEMORY = 1,
        GROUP_SHARED_MEMORY = 2,
        ALL_MEMORY = 15,
        GROUP_SYNC = 1,
        OLD_SCOPES = 2 | 4,
    };
    uint64_t memory = 0;
    uint64_t semantics = 0;
    dxil_integer_value(module, barrier->arguments[1], &memory);
    dxil_integer_value(module, barrier->arguments[2], &semantics);
    if ((memory > (UAV_MEMORY | GROUP_SHARED_MEMORY) && memory != ALL_MEMORY) ||
        semantics > (GROUP_SYNC | OLD_SCOPES))
        return false;
    return (memory & GROUP_SHARED_MEMORY) || (semantics & GROUP_SYNC) ||
           ((memory & UAV_MEMORY) && (semantics & OLD_SCOPES));
}

/* Whether the linker can translate a call down to shader model 6.0. */
static bool is_translated(const struct library_builder *builder, const struct dxil_call *call)
{
    switch (call->opcode) {
    case DX_RAW_BUFFER_LOAD:
    case DX_RAW_BUFFER_STORE:
    case DX_CREATE_HANDLE_FOR_LIB:
    case DX_QUAD_VOTE:
        return true;
    case DX_ANNOTATE_HANDLE:
    case DX_CREATE_HANDLE_FROM_BINDING:
        /* Validator 1.6 alone does not know that it can. */
        return is_before(builder, 6) || !is_before(builder, 7);
    case DX_BARRIER_BY_MEMORY_TYPE:
        return has_old_form(builder->module, call);
    default:
        return false;
    }
}

static struct needs needs_of_call(const struct library_builder *builder,
                                  const struct dxil_body *body, const struct dxil_call *call)
{
    const bool is_oldest = is_before(builder, 5);
    const struct dxil_limits limits =
        is_oldest ? dxil_limits_of(call->opcode) : dxil_call_limits(builder->module, body, call);
    struct needs needs = { is_translated(builder, call) ? 0 : limits.model, limits.stages };
    if (is_before(builder, 8) && (limits.flags & DXIL_FLAG_USES_DERIVATIVES))
        needs.stages &= ~(uint32_t)DXIL_GROUP_STAGES;
    else if (is_oldest && (limits.flags & DXIL_FLAG_WAVE_OPS))
        needs.stages = DXIL_ALL_STAGES;
    return needs;
}

/* From validator 1.8 a function needs what its callees need, so those are visited first. */
static void find_needs(struct library_builder *builder)
{
    const struct dxil_module *const module = builder->module;
    for (size_t i = 0; i < module->globals.count; i++)
        builder->needs[i].stages = DXIL_ALL_STAGES;
    for (size_t i = 0; i < builder->analysis->references.count; i++) {
        const uint32_t index = builder->analysis->components.order[i];
        const struct dxil_body *const body =
            index < module->globals.count ? module->globals.items[index].body : NULL;
        for (size_t j = 0; body && j < body->instructions.count; j++) {
            if (body->instructions.items[j].opcode != DXIL_OP_CALL)
                continue;
            const struct dxil_call call = dxil_call_at(module, body, j);
            const dxil_value callee = dxil_callee(body, &body->instructions.items[j]);
            if (!call.operation && (is_before(builder, 8) || !dxil_as_global(module, callee)))
                continue;
            const struct needs more = call.operation ? needs_of_call(builder, body, &call)
                                                     : builder->needs[dxil_index_of(callee)];
            builder->needs[index].model = greater(builder->needs[index].model, more.model);
            builder->needs[index].stages &= more.stages;
        }
    }
}

/* Lists the nodes that a function refers to, and if `follows_calls` those of its callees too. */
static void find_references(struct library_builder *builder, uint32_t function, bool follows_calls)
{
    const struct graph graph = builder->analysis->references;
    builder->found.list.count = 0;
    *APPEND(builder->arena, builder->found.list) = function;
    builder->marks[function] = ++builder->searches;
    for (size_t i = 0; i < builder->found.list.count; i++) {
        const uint32_t node = builder->found.list.items[i];
        if (i > 0 && node < builder->module->globals.count && !follows_calls)
            continue;
        builder->references += graph.starts[node + 1] - graph.starts[node];
        for (uint32_t edge = graph.starts[node]; edge < graph.starts[node + 1]; edge++) {
            if (builder->marks[graph.targets[edge]] != builder->searches)
                *APPEND(builder->arena, builder->found.list) = graph.targets[edge];
            builder->marks[graph.targets[edge]] = builder->searches;
        }
    }
    if (builder->references > MOST_REFERENCES)
        tuple_fail(&builder->reader, 0,
                   "the library's functions refer to variables and to each other more often than "
                   "the limit of %d",
                   MOST_REFERENCES);
}

static int compare_items(const void *left, const void *right)
{
    return compare_numbers(*(const uint32_t *)left, *(const uint32_t *)right);
}

static bool is_import(const struct dxil_module *module, const struct dxil_global *global)
{
    const dxil_type_id pointee = dxil_type(module, global->type)->element;
    return dxil_type(module, pointee)->kind == DXIL_TYPE_FUNCTION && !global->body &&
           global->linkage == EXTERNAL_LINKAGE && !span_starts_with(global->name, "llvm.") &&
           !span_starts_with(global->name, DXIL_OPERATION_PREFIX);
}

/* The resources and imports that the function's own code names, each in the module's order. */
static void add_uses(struct library_builder *builder, uint32_t index,
                     struct library_function *function)
{
    const struct dxil_module *const module = builder->module;
    number_list imports = { 0 };
    find_references(builder, index, false);
    for (size_t i = 0; i < builder->found.list.count; i++) {
        const uint32_t node = builder->found.list.items[i];
        if (node >= module->globals.count)
            continue;
        const struct dxil_record record = builder->analysis->records_by_symbol[node];
        if (record.resource)
            *APPEND(builder->arena, function->resource_rows) =
                builder->first_rows[record.resource_class] +
                (uint32_t)(record.resource -
                           builder->shader->resources[record.resource_class].list.items);
        else if (is_import(module, &module->globals.items[node]))
            *APPEND(builder->arena, imports) = builder->positions[node];
    }
    SORT(function->resource_rows, compare_items);
    SORT(imports, compare_items);
    for (size_t i = 0; i < imports.count; i++) {
        builder->is_imported[imports.items[i]] = true;
        *APPEND(builder->arena, function->dependencies) =
            dxil_function(module, imports.items[i])->name;
    }
}

static uint32_t group_shared_size(struct library_builder *builder, uint32_t function)
{
    uint64_t size = 0;
    find_references(builder, function, true);
    for (size_t i = 0; i < builder->found.list.count; i++)
        if (builder->found.list.items[i] < builder->module->globals.count)
            size += dxil_group_shared_size(
                builder->layout, &builder->module->globals.items[builder->found.list.items[i]]);
    if (size >= DXIL_NO_SIZE)
        tuple_fail(&builder->reader, builder->analysis->functions[function].entry->node,
                   "the groupshared variables of this entry point have no size, or take 4 GiB or "
                   "more");
    return (uint32_t)size;
}

/* What an entry point's stage and wave size add to the needs of its code, from validator 1.8. */
static uint32_t model_for_entry(const struct dxil_entry *entry, uint64_t flags)
{
    const bool is_mesh = entry->stage == SHADER_MESH || entry->stage == SHADER_AMPLIFICATION;
    if (entry->stage == SHADER_NODE || entry->greatest_wave_size != 0)
        return 8;
    if (entry->least_wave_size != 0 ||
        ((flags & DXIL_FLAG_USES_DERIVATIVES) && (is_mesh || entry->stage == SHADER_COMPUTE)))
        return 6;
    if (is_mesh)
        return 5;
    return entry->stage >= SHADER_RAY_GENERATION && entry->stage <= SHADER_CALLABLE ? 3 : 0;
}

/* Sets the features, the stages and the least shader model. Returns the function's shader flags. */
static uint64_t set_needs(const struct library_builder *builder, uint32_t index,
                          const struct dxil_entry *entry, struct library_function *function)
{
    const struct dxil_function_facts *const facts = &builder->analysis->functions[index];
    const bool is_old = is_before(builder, 8);
    uint64_t flags = (is_old ? facts->own_flags : facts->flags) | builder->shared_flags;
    uint32_t model = builder->needs[index].model;
    if (entry && !is_old) {
        model = greater(model, model_for_entry(entry, flags));
        if ((flags & DXIL_FLAG_USES_DERIVATIVES) &&
            (entry->stage == SHADER_MESH || entry->stage == SHADER_AMPLIFICATION))
            flags |= DXIL_FLAG_MESH_DERIVATIVES;
    }
    const uint64_t known_to_old = DXIL_FLAG_LOW_PRECISION | DXIL_FLAG_NATIVE_16_BITS |
                                  DXIL_FLAG_VIEW_ID | DXIL_FLAG_BARYCENTRICS;
    model = greater(model, dxil_model_for_flags(is_old ? flags & known_to_old : flags));
    function->target = (struct shader_target){ 6, (uint8_t)model };
    function->features = features_from_flags(flags);

    const enum shader_kind newer_stage = is_old ? SHADER_NODE : SHADER_INVALID;
    const uint32_t known = DXIL_STAGE(is_before(builder, 5) ? SHADER_MESH : newer_stage) - 1;
    function->stages = (struct stage_mask){ true, builder->needs[index].stages &
                                                      (entry ? DXIL_STAGE(entry->stage) : known) };
    return flags;
}

static void describe_entry(struct library_builder *builder, uint32_t index,
                           const struct dxil_entry *entry, uint64_t flags,
                           struct library_function *function)
{
    const struct dxil_target *const target = &builder->shader->target;
    const bool is_hit = entry->stage == SHADER_ANY_HIT || entry->stage == SHADER_CLOSEST_HIT;
    function->kind = entry->stage;
    if (is_hit || entry->stage == SHADER_MISS || entry->stage == SHADER_CALLABLE)
        function->payload_size = entry->payload_bytes;
    function->attribute_size = is_hit ? entry->attribute_bytes : 0;
    if (is_before(builder, 8))
        return;
    function->min_wave_size = (uint8_t)entry->least_wave_size;
    function->max_wave_size = (uint8_t)greater(entry->least_wave_size, entry->greatest_wave_size);
    if (entry->stage == SHADER_NODE) {
        node_from_code(&builder->reader, entry, function);
        function->node->group_shared_size = group_shared_size(builder, index);
    } else if (target->validator.major == 0 || (!is_before(builder, LAST_RELEASED_MINOR + 1) &&
                                                target->shader_model.minor > LAST_RELEASED_MINOR)) {
        function->flags = flags & DXIL_FLAG_VIEW_ID ? FUNCTION_USES_VIEW_ID : 0;
        stage_from_code(builder->arena, entry, group_shared_size(builder, index), function);
    }
}

static void add_function(struct library_builder *builder, uint32_t index)
{
    const struct dxil_global *const global = &builder->module->globals.items[index];
    const struct dxil_function_facts *const facts = &builder->analysis->functions[index];
    const struct dxil_entry *const entry =
        facts->is_patch_function || !facts->entry || facts->entry->stage == SHADER_LIBRARY
            ? NULL
            : facts->entry;
    if (global->body->instructions.count == 0)
        tuple_fail(&builder->reader, 0, "the bodies of the library's functions cannot be read");
    struct library_function function = { .name = global->name,
                                         .kind = SHADER_LIBRARY,
                                         .info_row = NULL_REF };
    add_uses(builder, index, &function);
    const uint64_t flags = set_needs(builder, index, entry, &function);
    if (entry)
        describe_entry(builder, index, entry, flags, &function);
    *APPEND(builder->arena, builder->library->functions) = function;
}

static void add_functions(struct library_builder *builder)
{
    const struct dxil_module *const module = builder->module;
    for (size_t i = 0; i < module->functions.count; i++)
        builder->positions[module->functions.items[i]] = (uint32_t)i;
    find_needs(builder);
    for (size_t i = 0; i < module->functions.count && !builder->reader.problem->message; i++)
        if (dxil_function(module, i)->body)
            add_function(builder, module->functions.items[i]);
    for (size_t i = 0; i < module->functions.count; i++)
        if (builder->is_imported[i])
            *APPEND(builder->arena, builder->library->dependency_order) =
                dxil_function(module, i)->name;
}

static void add_subobjects(struct library_builder *builder, subobject_list others)
{
    subobject_list *const subobjects = &builder->library->subobjects;
    *subobjects = subobjects_from_code(&builder->reader);
    if (subobjects->count == 0)
        *subobjects = others;
    if (subobjects->count > 0 && is_before(builder, 4))
        tuple_fail(&builder->reader, 0, "subobjects need 1.4 or later in !dx.valver");
    for (size_t i = 0; i < subobjects->count && !is_before(builder, 5) && is_before(builder, 8);
         i++)
        if (subobjects->items[i].kind == SUBOBJECT_PIPELINE_CONFIG_1 ||
            (subobjects->items[i].state_flags & ALLOWS_STATE_OBJECT_ADDITIONS))
            builder->shared_flags = DXIL_FLAG_RAYTRACING_1_1;
}

struct runtime_data *runtime_data_from_code(struct arena *arena, const struct dxil_shader *shader,
                                            subobject_list subobjects, struct dxil_problem *problem)
{
    const struct dxil_module *const module = shader->module;
    const struct dxil_analysis *const analysis = dxil_analyze(arena, shader);
    struct library_builder builder = {
        .arena = arena,
        .shader = shader,
        .module = module,
        .analysis = analysis,
        .layout = dxil_layout_of(arena, module),
        .reader = tuple_reader_over(arena, module, problem),
        .library = NEW(arena, struct runtime_data),
        .needs = NEW_ARRAY(arena, struct needs, module->globals.count),
        .positions = NEW_ARRAY(arena, uint32_t, module->globals.count),
        .is_imported = NEW_ARRAY(arena, bool, module->functions.count),
        .marks = NEW_ARRAY(arena, uint32_t, analysis->references.count),
    };
    record_set_defaults(runtime_data_part.body.record, builder.library);
    if (is_before(&builder, 8))
        builder.library->function_stride = OLD_FUNCTION_SIZE;
    add_resources(&builder);
    add_subobjects(&builder, subobjects);
    add_functions(&builder);
    return problem->message ? NULL : builder.library;
}
