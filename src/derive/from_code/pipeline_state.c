/* PSV0. */
#include "code/dxil/analysis/analysis.h"
#include "code/dxil/analysis/sizes.h"
#include "code/dxil/shader/semantics.h"
#include "d3d/resource_names.h"
#include "derive/from_code/builders.h"
#include "text/text.h"

enum {
    COMPONENTS = 4,
    ALL_STREAMS = (1 << PIPELINE_STREAMS) - 1,
    /* D3D_INTERPOLATION_MODE. */
    INTERPOLATION_SAMPLE = 6,
    INTERPOLATION_NOPERSPECTIVE_SAMPLE = 7,
    INTERPOLATION_INVALID = 8,
};

_Static_assert((int)DXIL_OUTPUTS == (int)PIPELINE_OUTPUTS && (int)DXIL_PATCH == (int)PIPELINE_PATCH,
               "both models list the signatures in the same order");

static uint32_t version_for(const struct dxil_target *target)
{
    /* The minor version of the validator that brought in PSV0's versions 1, 2, 3 and 4. */
    static const uint8_t first_validators[PIPELINE_LAST_VERSION] = { 1, 6, 8, 10 };
    uint32_t version = 0;
    while (version < PIPELINE_LAST_VERSION &&
           !dxil_validator_before(target, first_validators[version]))
        version++;
    return version;
}

static enum resource_type type_of(const struct dxil_resource *resource, bool is_uav)
{
    switch (resource->kind) {
    case KIND_SAMPLER:
        return RESOURCE_SAMPLER;
    case KIND_CBUFFER:
        return RESOURCE_CBV;
    case KIND_ACCELERATION_STRUCTURE:
        return RESOURCE_SRV_RAW;
    case KIND_RAW_BUFFER:
        return is_uav ? RESOURCE_UAV_RAW : RESOURCE_SRV_RAW;
    case KIND_STRUCTURED_BUFFER:
        if (resource->has_counter)
            return RESOURCE_UAV_WITH_COUNTER;
        return is_uav ? RESOURCE_UAV_STRUCTURED : RESOURCE_SRV_STRUCTURED;
    default:
        return is_uav ? RESOURCE_UAV_TYPED : RESOURCE_SRV_TYPED;
    }
}

const enum resource_class resource_class_order[CLASS_COUNT] = { CLASS_CBV, CLASS_SAMPLER, CLASS_SRV,
                                                                CLASS_UAV };

static void add_resources(struct arena *arena, const struct dxil_shader *shader,
                          struct pipeline_state *state)
{
    const bool *const has_atomic64_call = shader->resources[CLASS_UAV].list.count > 0
                                              ? dxil_analyze(arena, shader)->is_used_by_atomic64
                                              : NULL;
    for (size_t i = 0; i < CLASS_COUNT; i++) {
        const struct dxil_resources *const resources = &shader->resources[resource_class_order[i]];
        const bool is_uav = resource_class_order[i] == CLASS_UAV;
        for (size_t j = 0; j < resources->list.count; j++) {
            const struct dxil_resource *const resource = &resources->list.items[j];
            *APPEND(arena, state->resources) = (struct pipeline_resource){
                .type = type_of(resource, is_uav),
                .space = resource->space,
                .lower_bound = resource->first_register,
                .upper_bound = upper_bound_of(resource),
                .kind = resource->kind,
                .flags = { resource->is_used_by_atomic64 ||
                           (is_uav && has_atomic64_call && has_atomic64_call[j]) },
            };
        }
    }
}

static struct pipeline_element element_of(const struct dxil_shader *shader,
                                          enum dxil_signature_kind kind,
                                          const struct dxil_element *element)
{
    const enum dxil_semantic semantic =
        dxil_meaning_of(element->semantic, shader->target.stage, kind).semantic;
    return (struct pipeline_element){
        .name = semantic == SEMANTIC_ARBITRARY ? element->name : (struct span){ NULL, 0 },
        .indices = { element->indices.items, element->indices.count },
        .surplus_indices = element->indices.count - element->rows,
        .start_row = (uint8_t)(element->is_allocated ? element->start_row : 0),
        .columns = (uint8_t)element->columns,
        .start_column = (uint8_t)(element->is_allocated ? element->start_column : 0),
        .is_allocated = element->is_allocated,
        .kind = (uint8_t)semantic,
        .component_type = signature_component_type(&shader->target, element),
        .interpolation =
            (uint8_t)(element->interpolation < INTERPOLATION_INVALID ? element->interpolation
                                                                     : INTERPOLATION_INVALID),
        .dynamic_mask = (uint8_t)element->dynamic_mask,
        .stream = (uint8_t)element->stream,
    };
}

void note_signatures(const struct dxil_entry *entry, struct stage_info *info)
{
    for (enum dxil_signature_kind kind = DXIL_INPUTS; kind <= DXIL_OUTPUTS; kind++) {
        for (size_t i = 0; i < entry->signatures[kind].elements.count; i++) {
            const struct dxil_element *const element = &entry->signatures[kind].elements.items[i];
            const enum dxil_semantic semantic =
                dxil_meaning_of(element->semantic, entry->stage, kind).semantic;
            if (kind == DXIL_INPUTS) {
                info->runs_per_sample |=
                    semantic == SEMANTIC_SAMPLE_INDEX ||
                    element->interpolation == INTERPOLATION_SAMPLE ||
                    element->interpolation == INTERPOLATION_NOPERSPECTIVE_SAMPLE;
            } else {
                info->writes_position |= semantic == SEMANTIC_POSITION;
                info->writes_depth |=
                    semantic >= SEMANTIC_DEPTH && semantic <= SEMANTIC_DEPTH_GREATER_EQUAL;
            }
        }
    }
}

/* The encoder writes only those of the stage's properties that apply to it. */
static void set_properties(const struct dxil_entry *entry, struct pipeline_state *state)
{
    /* A geometry shader's streams and topology count only together. D3D12 expects some stream. */
    const uint32_t streams = entry->output_topology != 0 ? entry->stream_mask & ALL_STREAMS : 0;
    state->info = (struct stage_info){
        .input_primitive = entry->input_primitive,
        .output_topology = streams != 0 ? entry->output_topology : 0,
        .stream_mask = streams != 0 ? streams : 1,
        .max_vertex_count = (uint16_t)entry->max_vertices,
        .input_control_points = entry->input_control_points,
        .output_control_points = entry->output_control_points,
        .domain = entry->domain,
        .tessellator_primitive = entry->tessellator_output,
        .group_shared_bytes = state->group_shared_bytes,
        .payload_bytes = entry->payload_bytes,
        .max_output_vertices = (uint16_t)entry->max_vertices,
        .max_output_primitives = (uint16_t)entry->max_primitives,
        .mesh_topology = (uint8_t)entry->output_topology,
    };
    note_signatures(entry, &state->info);
    state->greatest_wave_size = UINT32_MAX;
    if (entry->stage == SHADER_COMPUTE && entry->least_wave_size != 0) {
        state->least_wave_size = entry->least_wave_size;
        state->greatest_wave_size =
            entry->greatest_wave_size != 0 ? entry->greatest_wave_size : entry->least_wave_size;
    }
}

/*
 * dx.viewIdState is a list of words: the number of input components, and then for each output
 * stream the number of its components, a mask of those that depend on SV_ViewID if the shader uses
 * that, and for each input a mask of the outputs that it affects. Patch constants or primitives
 * follow in the same way. PSV0 has the same masks, with the counts rounded up to whole registers.
 */
struct view_state {
    struct arena *arena;
    const uint32_t *words;
    size_t left;
    bool is_short;
    /* Whether its counts are not those of the signatures. */
    bool is_stale;
};

/* A number of components in dx.viewIdState, and of registers in the signature that it is about. */
struct extent {
    uint64_t components;
    size_t vectors;
};

static uint64_t vectors_for(uint64_t components)
{
    return (components + COMPONENTS - 1) / COMPONENTS;
}

/* Takes `count` words, and gives a list of `size` that starts with them, as DXC's copy does. */
static struct word_list take_words(struct view_state *view, uint64_t count, size_t size)
{
    struct word_list list;
    ALLOCATE(view->arena, list, size);
    view->is_short |= count > view->left;
    if (view->is_short)
        return list;
    for (size_t i = 0; i < count && i < size; i++)
        list.items[i] = view->words[i];
    view->words += count;
    view->left -= (size_t)count;
    return list;
}

static struct extent take_extent(struct view_state *view, size_t vectors)
{
    const struct extent extent = { take_words(view, 1, 1).items[0], vectors };
    view->is_stale |= vectors_for(extent.components) != vectors;
    return extent;
}

/* Takes `count` masks of the outputs, and gives a list that has room for `room` of them. */
static struct word_list take_masks(struct view_state *view, uint64_t count, size_t room,
                                   struct extent outputs)
{
    const size_t size = room * pipeline_mask_size(outputs.vectors);
    const size_t mask_size = pipeline_mask_size((size_t)vectors_for(outputs.components));
    return take_words(view, size > 0 ? count * mask_size : 0, size);
}

/* Takes a mask of the outputs for each of the inputs. */
static struct word_list take_map(struct view_state *view, struct extent inputs,
                                 struct extent outputs)
{
    return take_masks(view, inputs.components, inputs.vectors * COMPONENTS, outputs);
}

static void take_tables(struct view_state *view, struct pipeline_state *state)
{
    const struct extent inputs =
        take_extent(view, pipeline_vector_count(state, PIPELINE_INPUTS, 0));
    const size_t patch_vectors = pipeline_vector_count(state, PIPELINE_PATCH, 0);
    struct extent outputs = { 0, 0 };
    for (size_t i = 0; i < (state->stage == SHADER_GEOMETRY ? PIPELINE_STREAMS : 1); i++) {
        outputs = take_extent(view, pipeline_vector_count(state, PIPELINE_OUTPUTS, i));
        *APPEND(view->arena, state->output_masks.streams) =
            take_masks(view, 1, state->uses_view_id, outputs);
        *APPEND(view->arena, state->input_to_output.streams) = take_map(view, inputs, outputs);
    }
    if (state->stage == SHADER_HULL || state->stage == SHADER_MESH) {
        const struct extent patch = take_extent(view, patch_vectors);
        state->patch_masks.words = take_masks(view, 1, state->uses_view_id, patch);
        state->input_to_patch.words = take_map(view, inputs, patch);
    } else if (state->stage == SHADER_DOMAIN) {
        state->patch_to_output.words = take_map(view, take_extent(view, patch_vectors), outputs);
    }
}

static void add_dependencies(struct arena *arena, const struct dxil_shader *shader,
                             struct pipeline_state *state, struct expected_part *part)
{
    struct view_state view = { arena, shader->view_id_state.items, shader->view_id_state.count };
    take_tables(&view, state);
    if (view.is_short)
        part->problem = (struct dxil_problem){
            arena_printf(arena,
                         "the array in !dx.viewIdState has %zu numbers, too few for the masks that "
                         "its counts of inputs and outputs call for; complete it, or remove "
                         "!dx.viewIdState",
                         shader->view_id_state.count),
            shader->view_id_node
        };
    else if (view.is_stale || view.left > 0)
        part->warning = (struct dxil_problem){
            "!dx.viewIdState counts other inputs or outputs than the signatures have, so PSV0 may "
            "be wrong about which outputs depend on which inputs; update it, or remove it",
            shader->view_id_node
        };
}

static uint32_t group_shared_bytes(struct arena *arena, const struct dxil_module *module,
                                   struct dxil_problem *problem)
{
    struct dxil_layout *const layout = dxil_layout_of(arena, module);
    uint64_t total = 0;
    for (size_t i = 0; i < module->variables.count && total < DXIL_NO_SIZE; i++) {
        const struct dxil_global *const variable = dxil_variable(module, i);
        total += dxil_group_shared_size(layout, variable);
        if (total >= DXIL_NO_SIZE)
            problem->message = arena_printf(
                arena,
                "the groupshared variable @%s has no size, or brings the shader's groupshared "
                "memory to 4 GiB or more; its type may be opaque, hold itself or nest too deeply",
                text_excerpt(arena, variable->name));
    }
    return (uint32_t)total;
}

struct pipeline_state *pipeline_state_from_code(struct arena *arena,
                                                const struct dxil_shader *shader,
                                                struct expected_part *part)
{
    const struct dxil_entry *const entry = &shader->main;
    struct pipeline_state *const state = NEW(arena, struct pipeline_state);
    state->version = version_for(&shader->target);
    state->stage = (uint8_t)entry->stage;
    state->uses_view_id = (entry->flags & DXIL_FLAG_VIEW_ID) != 0;
    if (state->version >= 3)
        state->entry_name = entry->name;
    if (span_has(state->entry_name, 0))
        part->problem = (struct dxil_problem){
            "the entry point's name in !dx.entryPoints holds a NUL, which would end it early",
            entry->node
        };
    if (entry->stage == SHADER_COMPUTE || entry->stage == SHADER_MESH ||
        entry->stage == SHADER_AMPLIFICATION) {
        memcpy(state->threads, entry->threads, sizeof state->threads);
        state->group_shared_bytes = group_shared_bytes(arena, shader->module, &part->problem);
    }
    set_properties(entry, state);
    add_resources(arena, shader, state);
    for (enum dxil_signature_kind kind = 0; kind < DXIL_SIGNATURE_KINDS; kind++)
        for (size_t i = 0; i < entry->signatures[kind].elements.count; i++)
            *APPEND(arena, state->elements[kind].list) =
                element_of(shader, kind, &entry->signatures[kind].elements.items[i]);
    if (state->version > 0 && shader->view_id_state.count > 0)
        add_dependencies(arena, shader, state, part);
    return part->problem.message ? NULL : state;
}
