/*
 * The shader flags that a module needs. DXC's validator wants exactly the value that it computes,
 * so this keeps to its counting, with the slips that each validator version has.
 */
#include "code/dxil/analysis/analysis.h"
#include "code/dxil/model/vocabulary.h"
#include "code/dxil/shader/semantics.h"

enum {
    /* Direct3D 11.0 has this many UAV registers. */
    FEW_UAVS = 8,
    LOAD_OFFSETS = 6,
    SAMPLE_OFFSETS = 7,
};

#define FUNCTION_FLAGS (DXIL_FLAG_USES_DERIVATIVES | DXIL_FLAG_REQUIRES_GROUP)

uint32_t dxil_model_for_flags(uint64_t flags)
{
    if (flags & (DXIL_FLAG_SAMPLE_CMP_GRADIENT | DXIL_FLAG_EXTENDED_COMMAND_INFO))
        return 8;
    if (flags & (DXIL_FLAG_ADVANCED_TEXTURE_OPS | DXIL_FLAG_WRITABLE_MSAA))
        return 7;
    if (flags & (DXIL_FLAG_ATOMIC64_TYPED | DXIL_FLAG_ATOMIC64_GROUP_SHARED |
                 DXIL_FLAG_ATOMIC64_HEAP | DXIL_FLAG_RESOURCE_HEAP | DXIL_FLAG_SAMPLER_HEAP))
        return 6;
    if (flags & (DXIL_FLAG_RAYTRACING_1_1 | DXIL_FLAG_SAMPLER_FEEDBACK))
        return 5;
    if (flags & DXIL_FLAG_SHADING_RATE)
        return 4;
    if (flags & DXIL_FLAG_LOW_PRECISION && flags & DXIL_FLAG_NATIVE_16_BITS)
        return 2;
    return flags & (DXIL_FLAG_VIEW_ID | DXIL_FLAG_BARYCENTRICS) ? 1 : 0;
}

static uint64_t flag_if(bool holds, uint64_t flag)
{
    return holds ? flag : 0;
}

static bool is_before(const struct dxil_analysis *analysis, uint32_t validator_minor)
{
    return dxil_validator_before(&analysis->shader->target, validator_minor);
}

/* Only scalars count: a vector of doubles needs no flag. */
static uint64_t type_flags(const struct dxil_module *module, dxil_type_id id)
{
    static const uint64_t scalars[] = { [DXIL_HALF] = DXIL_FLAG_LOW_PRECISION,
                                        [DXIL_DOUBLE] = DXIL_FLAG_DOUBLES,
                                        [DXIL_I16] = DXIL_FLAG_LOW_PRECISION,
                                        [DXIL_I64] = DXIL_FLAG_INT64 };
    if (id < COUNT_OF(scalars))
        return scalars[id];
    const struct dxil_type *const type = dxil_type(module, id);
    return flag_if(type->kind == DXIL_TYPE_POINTER && type->size == DXIL_GROUP_SHARED_SPACE,
                   DXIL_FLAG_REQUIRES_GROUP);
}

static bool is_typed(uint32_t kind)
{
    return kind >= KIND_TEXTURE_1D && kind <= KIND_TYPED_BUFFER;
}

static uint64_t uav_flags(uint32_t kind)
{
    return DXIL_FLAG_NO_ALIASING |
           flag_if(kind == KIND_TEXTURE_2D_MS || kind == KIND_TEXTURE_2D_MS_ARRAY,
                   DXIL_FLAG_WRITABLE_MSAA);
}

/* What DXC knows of a handle if it is a UAV's. It does not see into a library's arrays. */
static struct dxil_view uav_view(const struct dxil_handle *handle)
{
    const bool is_known = handle->annotation.operation || !handle->is_element;
    return is_known && handle->view.resource_class == CLASS_UAV ? handle->view
                                                                : (struct dxil_view){ 0 };
}

static uint64_t offset_flags(const dxil_value *offsets)
{
    return flag_if(dxil_is_local(offsets[0]) || dxil_is_local(offsets[1]) ||
                       dxil_is_local(offsets[2]),
                   DXIL_FLAG_ADVANCED_TEXTURE_OPS);
}

/* The clamp is a sample's last argument. */
static uint64_t clamp_flags(const struct dxil_analysis *analysis, const struct dxil_call *call)
{
    const struct dxil_constant *const clamp =
        dxil_as_constant(analysis->module, call->arguments[call->count - 1]);
    const bool is_off =
        clamp && (clamp->kind == DXIL_CONSTANT_UNDEF ||
                  (clamp->kind == DXIL_CONSTANT_NUMBER && (clamp->bits & INT32_MAX) == 0));
    return flag_if(!is_off && !is_before(analysis, 8), DXIL_FLAG_TILED_RESOURCES);
}

static uint64_t load_flags(const struct dxil_analysis *analysis, uint32_t function,
                           const struct dxil_call *call)
{
    const struct dxil_handle handle = dxil_handle_of(analysis, function, call->arguments[1]);
    const struct dxil_view uav = uav_view(&handle);
    return flag_if(is_before(analysis, 1) ? uav.kind != KIND_INVALID
                                          : is_typed(uav.kind) && uav.has_several_components,
                   DXIL_FLAG_TYPED_UAV_LOADS);
}

/* DXC takes a UAV that it cannot trace to an annotated binding for one from the heap. */
static uint64_t note_atomic64(struct dxil_analysis *analysis, uint32_t function,
                              const struct dxil_call *call)
{
    const struct dxil_handle handle = dxil_handle_of(analysis, function, call->arguments[1]);
    const bool is_traced = handle.annotation.operation && !handle.is_element &&
                           handle.record.resource && handle.record.resource_class == CLASS_UAV;
    if (is_traced)
        analysis->is_used_by_atomic64[handle.record.resource -
                                      analysis->shader->resources[CLASS_UAV].list.items] = true;
    return flag_if(!is_traced, DXIL_FLAG_ATOMIC64_HEAP) |
           flag_if(is_typed(uav_view(&handle).kind), DXIL_FLAG_ATOMIC64_TYPED);
}

/* The flags that depend on a call's arguments. `types` has those of the types in it. */
static uint64_t argument_flags(struct dxil_analysis *analysis, struct dxil_site site,
                               const struct dxil_call *call, uint64_t types)
{
    switch (call->opcode) {
    case DX_SAMPLE:
    case DX_SAMPLE_BIAS:
    case DX_SAMPLE_GRAD:
    case DX_SAMPLE_CMP:
    case DX_SAMPLE_CMP_GRAD:
    case DX_SAMPLE_CMP_BIAS:
        /* DXC assigns this flag where it should add it, so the last of these calls decides. */
        analysis->functions[site.function].own_flags &= ~DXIL_FLAG_SAMPLE_CMP_GRADIENT;
        return offset_flags(call->arguments + SAMPLE_OFFSETS) | clamp_flags(analysis, call);
    case DX_SAMPLE_LEVEL:
    case DX_SAMPLE_CMP_LEVEL_ZERO:
        return offset_flags(call->arguments + SAMPLE_OFFSETS);
    case DX_TEXTURE_LOAD:
        return offset_flags(call->arguments + LOAD_OFFSETS) |
               load_flags(analysis, site.function, call);
    case DX_BUFFER_LOAD:
        return load_flags(analysis, site.function, call);
    case DX_ATOMIC_BIN_OP:
    case DX_ATOMIC_COMPARE_EXCHANGE:
        return types & DXIL_FLAG_INT64 ? note_atomic64(analysis, site.function, call) : 0;
    case DX_CREATE_HANDLE_FROM_HEAP:
        return dxil_is_zero(analysis->module, call->arguments[2]) ? DXIL_FLAG_RESOURCE_HEAP
                                                                  : DXIL_FLAG_SAMPLER_HEAP;
    case DX_CREATE_HANDLE:
    case DX_CREATE_HANDLE_FOR_LIB:
    case DX_ANNOTATE_HANDLE: {
        const struct dxil_handle handle = dxil_handle_of(
            analysis, site.function, dxil_value_of(DXIL_VALUE_INSTRUCTION, site.instruction));
        const uint32_t kind = uav_view(&handle).kind;
        return kind == KIND_INVALID || is_before(analysis, 8) ? 0 : uav_flags(kind);
    }
    default:
        return 0;
    }
}

static bool extends_doubles(const struct dxil_instruction *instruction)
{
    if (instruction->opcode == DXIL_OP_CAST)
        return instruction->operation >= DXIL_FPTOUI && instruction->operation <= DXIL_SITOFP;
    return instruction->opcode == DXIL_OP_FLOATING_BINARY && instruction->operation == DXIL_SDIV;
}

static uint64_t instruction_flags(struct dxil_analysis *analysis, const struct dxil_body *body,
                                  struct dxil_site site)
{
    const struct dxil_module *const module = analysis->module;
    const struct dxil_instruction *const instruction = &body->instructions.items[site.instruction];
    const enum dxil_opcode opcode = instruction->opcode;
    const struct dxil_call call = dxil_call_at(module, body, site.instruction);
    if ((opcode == DXIL_OP_CALL && !call.operation) || opcode == DXIL_OP_EXTRACTELEMENT ||
        opcode == DXIL_OP_INSERTELEMENT)
        return 0;
    uint64_t flags = type_flags(module, instruction->type);
    for (size_t i = 0; i < instruction->operand_count; i++)
        flags |=
            type_flags(module, dxil_type_of(module, body, dxil_operands(body, instruction)[i]));
    if (call.operation)
        flags |= dxil_call_limits(module, body, &call).flags |
                 argument_flags(analysis, site, &call, flags);
    if (flags & DXIL_FLAG_INT64 && (opcode == DXIL_OP_ATOMICRMW || opcode == DXIL_OP_CMPXCHG))
        flags |= DXIL_FLAG_ATOMIC64_GROUP_SHARED;
    if (!(flags & DXIL_FLAG_DOUBLES))
        return flags & ~DXIL_FLAG_DOUBLE_EXTENSIONS;
    return flags | flag_if(extends_doubles(instruction), DXIL_FLAG_DOUBLE_EXTENSIONS);
}

static uint64_t element_flags(const struct dxil_analysis *analysis, enum shader_kind stage,
                              bool is_input, uint32_t semantic)
{
    const bool tessellates = stage == SHADER_HULL || stage == SHADER_DOMAIN;
    switch (semantic) {
    case SEMANTIC_RENDER_TARGET_INDEX:
    case SEMANTIC_VIEWPORT_INDEX:
        return flag_if(is_input
                           ? stage == SHADER_GEOMETRY || (tessellates && !is_before(analysis, 4))
                           : stage == SHADER_VERTEX || tessellates,
                       DXIL_FLAG_ARRAY_INDEX);
    case SEMANTIC_SHADING_RATE:
        return DXIL_FLAG_SHADING_RATE;
    case SEMANTIC_BARYCENTRICS:
        return flag_if(is_input, DXIL_FLAG_BARYCENTRICS);
    case SEMANTIC_STENCIL_REF:
        return flag_if(!is_input && stage == SHADER_PIXEL, DXIL_FLAG_STENCIL_REF);
    default:
        return 0;
    }
}

static bool is_mesh_stage(enum shader_kind stage)
{
    return stage == SHADER_MESH || stage == SHADER_AMPLIFICATION;
}

static uint64_t entry_flags(const struct dxil_analysis *analysis, const struct dxil_entry *entry,
                            uint64_t code_flags)
{
    const enum shader_kind stage =
        is_before(analysis, 8) ? analysis->shader->target.stage : entry->stage;
    uint64_t flags = flag_if(code_flags & DXIL_FLAG_USES_DERIVATIVES && is_mesh_stage(stage),
                             DXIL_FLAG_MESH_DERIVATIVES);
    for (enum dxil_signature_kind kind = DXIL_INPUTS; kind <= DXIL_OUTPUTS; kind++)
        for (size_t i = 0; i < entry->signatures[kind].elements.count; i++)
            flags |= element_flags(analysis, entry->stage, kind == DXIL_INPUTS,
                                   entry->signatures[kind].elements.items[i].semantic);
    return flags;
}

/* The flags that this validator version, or this module, never has. */
static uint64_t unknown_flags(const struct dxil_analysis *analysis)
{
    const struct dxil_shader *const shader = analysis->shader;
    return flag_if(is_before(analysis, 6), DXIL_FLAG_BARYCENTRICS) |
           flag_if(is_before(analysis, 8), FUNCTION_FLAGS) |
           flag_if(is_before(analysis, 9), DXIL_FLAG_SAMPLER_FEEDBACK) |
           flag_if(shader->target.dxil.minor < 7 || !(shader->main.flags & DXIL_FLAG_NO_ALIASING),
                   DXIL_FLAG_NO_ALIASING);
}

/* `flags` are those that every function has. */
static void find_own_flags(struct dxil_analysis *analysis, uint32_t function, uint64_t flags)
{
    const struct dxil_body *const body = analysis->module->globals.items[function].body;
    struct dxil_function_facts *const facts = &analysis->functions[function];
    facts->own_flags = flags;
    for (struct dxil_site site = { function, 0 }; site.instruction < body->instructions.count;
         site.instruction++) {
        const uint64_t needed = instruction_flags(analysis, body, site);
        for (size_t bit = 0; needed & ~facts->own_flags && bit < DXIL_FLAG_COUNT; bit++)
            if (needed >> bit & 1 && !analysis->first_needs[bit].function)
                analysis->first_needs[bit] = site;
        facts->own_flags |= needed;
    }
    if (facts->entry && !facts->is_patch_function)
        facts->own_flags |= entry_flags(analysis, facts->entry, facts->own_flags);
    facts->own_flags &= ~unknown_flags(analysis);
}

static void pass_flags_up(struct arena *arena, struct dxil_analysis *analysis)
{
    const struct graph graph = analysis->references;
    const size_t globals = analysis->module->globals.count;
    const uint32_t *const numbers = analysis->components.numbers;
    uint64_t *const by_component = NEW_ARRAY(arena, uint64_t, (size_t)graph.count + 1);
    for (size_t i = 0; i < graph.count; i++) {
        const uint32_t node = analysis->components.order[i];
        by_component[numbers[node]] |= node < globals ? analysis->functions[node].own_flags : 0;
        for (uint32_t edge = graph.starts[node]; edge < graph.starts[node + 1]; edge++)
            by_component[numbers[node]] |= by_component[numbers[graph.targets[edge]]];
    }
    for (size_t i = 1; i < globals; i++) {
        struct dxil_function_facts *const facts = &analysis->functions[i];
        facts->flags = by_component[numbers[i]];
        if (facts->entry && !facts->is_patch_function)
            facts->flags |=
                entry_flags(analysis, facts->entry, facts->flags) & ~unknown_flags(analysis);
    }
}

static uint64_t resource_flags(const struct dxil_analysis *analysis)
{
    const struct dxil_shader *const shader = analysis->shader;
    const enum shader_kind stage = shader->target.stage;
    uint64_t flags = 0;
    uint64_t uavs = 0;
    for (enum resource_class each = CLASS_SRV; each <= CLASS_UAV; each++) {
        for (size_t i = 0; i < shader->resources[each].list.count; i++) {
            const struct dxil_resource *const resource = &shader->resources[each].list.items[i];
            flags |= flag_if(resource->kind == KIND_RAW_BUFFER ||
                                 resource->kind == KIND_STRUCTURED_BUFFER,
                             DXIL_FLAG_RAW_BUFFERS);
            if (each == CLASS_UAV)
                uavs += is_before(analysis, 6) ? 1 : resource->count;
        }
    }
    const bool is_rare_stage = is_before(analysis, 8)
                                   ? stage != SHADER_PIXEL && stage != SHADER_COMPUTE
                                   : stage >= SHADER_VERTEX && stage <= SHADER_DOMAIN;
    return flags | flag_if(uavs > FEW_UAVS, DXIL_FLAG_64_UAVS) |
           flag_if(uavs > 0 && is_rare_stage, DXIL_FLAG_UAVS_AT_EVERY_STAGE);
}

void dxil_find_flags(struct arena *arena, struct dxil_analysis *analysis)
{
    const struct dxil_module *const module = analysis->module;
    const struct dxil_resources *const uavs = &analysis->shader->resources[CLASS_UAV];
    const uint64_t stated = analysis->shader->main.flags;
    analysis->is_used_by_atomic64 = NEW_ARRAY(arena, bool, uavs->list.count);
    /* Before validator 1.8, a UAV counts for every function, whether that uses it or not. */
    uint64_t shared = stated & DXIL_FLAG_NATIVE_16_BITS;
    for (size_t i = 0; i < uavs->list.count && is_before(analysis, 8); i++)
        shared |= uav_flags(uavs->list.items[i].kind);
    for (uint32_t i = 1; i < module->globals.count; i++)
        if (module->globals.items[i].body)
            find_own_flags(analysis, i, shared);
    pass_flags_up(arena, analysis);

    uint64_t flags = resource_flags(analysis) | (stated & DXIL_FREE_FLAGS);
    for (size_t i = 1; i < module->globals.count; i++)
        flags |= analysis->functions[i].flags;
    flags |=
        flag_if(flags & DXIL_FLAG_USES_DERIVATIVES && is_mesh_stage(analysis->shader->target.stage),
                DXIL_FLAG_MESH_DERIVATIVES);
    /* These validators set it for subobjects too, which a finished module no longer has. */
    if (!is_before(analysis, 5) && is_before(analysis, 8))
        flags |= stated & DXIL_FLAG_RAYTRACING_1_1;
    analysis->flags = flags & ~FUNCTION_FLAGS;
}
