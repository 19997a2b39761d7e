/* Samples, loads and stores: the class and kind of their resource, and what arguments fit it. */
#include "lint/dxil/code/code.h"

#include <inttypes.h>

#define KIND(name) (UINT32_C(1) << KIND_##name)
#define COMPONENT(name) (UINT32_C(1) << DXIL_COMPONENT_##name)

/* Sets of kinds. */
enum {
    CUBES = KIND(TEXTURE_CUBE) | KIND(TEXTURE_CUBE_ARRAY),
    GATHERED = CUBES | KIND(TEXTURE_2D) | KIND(TEXTURE_2D_ARRAY),
    COMPARED = GATHERED | KIND(TEXTURE_1D) | KIND(TEXTURE_1D_ARRAY),
    SAMPLED = COMPARED | KIND(TEXTURE_3D),
    MULTISAMPLED = KIND(TEXTURE_2D_MS) | KIND(TEXTURE_2D_MS_ARRAY),
    LOADED = (SAMPLED | MULTISAMPLED) & ~CUBES,
    UNTYPED = KIND(RAW_BUFFER) | KIND(STRUCTURED_BUFFER),
    BUFFERS = UNTYPED | KIND(TYPED_BUFFER) | KIND(TBUFFER),
    ANY_KIND = INT32_MAX,
};

/* Sets of classes. */
enum {
    SRV = 1 << CLASS_SRV,
    UAV = 1 << CLASS_UAV,
    CBV = 1 << CLASS_CBV,
};

/* Each operation here has its resource as argument 1. These are the other fixed positions. */
enum {
    SAMPLER = 2,
    COORDINATES = 3,
    SAMPLE_OFFSETS = 7,
    MIP_LEVEL = 2,
    LOAD_OFFSETS = 6,
    ELEMENT_OFFSET = 3,
};

/* By the kind of texture. */
static const struct {
    uint8_t coordinates;
    /* Without the array's slice, as for CalculateLOD. */
    uint8_t dimensions;
    uint8_t offsets;
    /* How many of the first three results of GetDimensions it has. */
    uint8_t sizes;
} shapes[] = {
    [KIND_TEXTURE_1D] = { 1, 1, 1, 1 },         [KIND_TEXTURE_2D] = { 2, 2, 2, 2 },
    [KIND_TEXTURE_2D_MS] = { 2, 2, 2, 2 },      [KIND_TEXTURE_3D] = { 3, 3, 3, 3 },
    [KIND_TEXTURE_CUBE] = { 3, 3, 0, 2 },       [KIND_TEXTURE_1D_ARRAY] = { 2, 1, 1, 2 },
    [KIND_TEXTURE_2D_ARRAY] = { 3, 2, 2, 3 },   [KIND_TEXTURE_2D_MS_ARRAY] = { 3, 2, 2, 3 },
    [KIND_TEXTURE_CUBE_ARRAY] = { 4, 3, 0, 3 },
};

/* One call, with the resource that it acts on. */
struct access {
    struct code_check *check;
    struct dxil_view view;
    const struct dxil_resource *record;
    /* The same for all handles of one record or annotation: a slip in that upsets them all. */
    uint64_t cause;
    bool compares;
};

static struct access access_to(struct code_check *check, dxil_value value)
{
    const struct dxil_handle handle = dxil_handle_of(check->analysis, check->function, value);
    const struct dxil_resource *const record = handle.record.resource;
    const uint64_t properties = handle.annotation.operation ? handle.annotation.arguments[2] : 0;
    return (struct access){ check, handle.view, handle.annotation.operation ? NULL : record,
                            properties << 32 | (record ? record->node : 0) };
}

static bool is_in(uint32_t set, uint32_t member)
{
    return member < 32 && set >> member & 1;
}

static bool is_given(const struct code_check *check, uint32_t argument)
{
    return !is_undef(check, check->operands[argument]);
}

static void blame_resource(const struct access *access, uint32_t argument, enum rule rule,
                           const char *wanted)
{
    struct code_check *const check = access->check;
    blame(check->lint, once_for(access->cause, argument_here(check, argument)), rule,
          "%s takes %s as its %s, but '%s' is a %s%s", call_name(check), wanted,
          parameter_name(check, argument), spelled(check, check->operands[argument]),
          view_text(check, access->view),
          access->record ? arena_printf(check->arena, " (%s)",
                                        spelled(check, at_node(access->record->node).subject))
                         : "");
}

/* Of `count` arguments from `first` on, the first `wanted` must be given, and the rest be undef. */
static void require_given(const struct access *access, uint32_t first, uint32_t count,
                          uint32_t wanted)
{
    struct code_check *const check = access->check;
    for (uint32_t i = first; i < first + count; i++)
        if (is_given(check, i) != (i < first + wanted))
            blame(check->lint, once_for(access->cause, argument_here(check, i)),
                  RULE_RESOURCE_ARGUMENTS, "%s of a %s %s its %s; %s", call_name(check),
                  view_text(check, access->view), is_given(check, i) ? "does not use" : "needs",
                  parameter_name(check, i),
                  is_given(check, i) ? "write undef" : "give it a value in place of undef");
}

/* DXC passes a first offset for a cube, and later offsets whose first is undef. */
static void check_offsets(const struct access *access, uint32_t first)
{
    struct code_check *const check = access->check;
    const uint32_t count =
        shapes[access->view.kind].offsets ? shapes[access->view.kind].offsets : 1;
    require_given(access, first + count, 3 - count, 0);
    if (!is_given(check, first))
        return;
    require_given(access, first, count, count);
    for (uint32_t i = first; i < first + count && check->model < 7; i++) {
        uint64_t offset = 0;
        if (!dxil_integer_value(check->module, check->operands[i], &offset) ||
            (uint32_t)(offset + 8) > 15)
            blame(
                check->lint, argument_here(check, i), RULE_CONSTANT_ARGUMENT,
                "before shader model 6.7, a texel offset must be a literal from -8 to 7, not '%s'",
                spelled(check, check->operands[i]));
    }
}

static void check_sampler(const struct access *access, bool takes_either)
{
    const struct access sampler = access_to(access->check, access->check->operands[SAMPLER]);
    if (sampler.view.resource_class != CLASS_SAMPLER ||
        (sampler.view.compares != access->compares && !takes_either))
        blame_resource(&sampler, SAMPLER, RULE_OPERAND_CLASS,
                       access->compares ? "a SamplerComparisonState" : "a SamplerState");
}

static void check_bias(struct code_check *check, uint32_t argument)
{
    /* The bits of the floats -16 and 15.99, and of infinity. */
    const uint32_t least = 0xC1800000;
    const uint32_t most = 0x417FD70A;
    const uint32_t infinity = 0x7F800000;
    const struct dxil_constant *const bias =
        dxil_as_constant(check->module, check->operands[argument]);
    if (bias && bias->kind == DXIL_CONSTANT_NUMBER && (bias->bits & INT32_MAX) <= infinity &&
        bias->bits > (bias->bits >> 31 ? least : most))
        blame(check->lint, argument_here(check, argument), RULE_CONSTANT_ARGUMENT,
              "a literal bias must be from -16 to 15.99, not %s",
              spelled(check, check->operands[argument]));
}

static void check_sample(const struct access *access)
{
    struct code_check *const check = access->check;
    const uint32_t floats = COMPONENT(F16) | COMPONENT(F32) | COMPONENT(SNORM_F16) |
                            COMPONENT(UNORM_F16) | COMPONENT(SNORM_F32) | COMPONENT(UNORM_F32);
    const uint32_t integers = COMPONENT(I16) | COMPONENT(U16) | COMPONENT(I32) | COMPONENT(U32);
    const bool takes_integers = check->model >= 7 && !access->compares;
    check_sampler(access, false);
    if (!is_in(takes_integers ? floats | integers : floats, access->view.component))
        blame(check->lint, once_for(access->cause, argument_here(check, 1)), RULE_OPERAND_CLASS,
              "%s needs a texture of 16 or 32-bit %s, but the element type of '%s' is %" PRIu32
              "; 9 is float",
              call_name(check), takes_integers ? "numbers" : "floats",
              spelled(check, check->operands[1]), access->view.component);
    require_given(access, COORDINATES, 4, shapes[access->view.kind].coordinates);
    check_offsets(access, SAMPLE_OFFSETS);
    if (check->call.opcode == DX_SAMPLE_BIAS || check->call.opcode == DX_SAMPLE_CMP_BIAS)
        check_bias(check, (uint32_t)check->call.count - 2);
}

static void check_gather(const struct access *access)
{
    const uint32_t offsets = shapes[access->view.kind].offsets;
    check_sampler(access, false);
    require_given(access, COORDINATES, 4, shapes[access->view.kind].coordinates);
    if (offsets == 0 || is_given(access->check, SAMPLE_OFFSETS))
        require_given(access, SAMPLE_OFFSETS, 2, offsets);
}

static void check_lod(const struct access *access)
{
    check_sampler(access, access->check->model >= 8);
    require_given(access, COORDINATES, 3, shapes[access->view.kind].dimensions);
}

static void check_texture_load(const struct access *access)
{
    const bool has_samples = is_in(MULTISAMPLED, access->view.kind);
    if (has_samples || access->view.resource_class == CLASS_UAV)
        require_given(access, MIP_LEVEL, 1, has_samples);
    if (access->view.resource_class == CLASS_UAV)
        require_given(access, LOAD_OFFSETS, 3, 0);
    else
        check_offsets(access, LOAD_OFFSETS);
}

static void check_buffer_load(const struct access *access)
{
    require_given(access, ELEMENT_OFFSET, 1, access->view.kind == KIND_STRUCTURED_BUFFER);
}

/* A store has four values, and then its mask. */
static void check_mask(const struct access *access, uint32_t argument)
{
    struct code_check *const check = access->check;
    uint64_t mask = 0;
    uint32_t given = 0;
    for (uint32_t i = 0; i < 4; i++)
        given |= (uint32_t)is_given(check, argument - 4 + i) << i;
    if (!require_literal(check, argument, &mask))
        return;
    if (!is_in(UNTYPED, access->view.kind) && (mask != 15 || given != 15))
        blame(check->lint, once_for(access->cause, argument_here(check, argument)),
              RULE_RESOURCE_ARGUMENTS,
              "a store to a %s writes all four components, so it needs 'i8 15' and four "
              "values; repeat one where the element has fewer",
              view_text(check, access->view));
    else if (given == 0 || (given & (given + 1)) != 0)
        blame(check->lint, here(check), RULE_RESOURCE_ARGUMENTS,
              "a store writes its first 1 to 4 values, so only the last ones may be undef; split "
              "it where there is a gap");
    else if (mask != given)
        blame(check->lint, argument_here(check, argument), RULE_RESOURCE_ARGUMENTS,
              "the mask is %" PRIu64 ", but it must cover just the values that are not undef; "
              "write 'i8 %" PRIu32 "', or change the values",
              mask, given);
}

static void check_texture_store(const struct access *access)
{
    check_mask(access, 9);
}

static void check_buffer_store(const struct access *access)
{
    check_buffer_load(access);
    if (access->check->call.opcode == DX_RAW_BUFFER_VECTOR_STORE)
        require_given(access, 4, 1, 1);
    else
        check_mask(access, 8);
}

static void check_constant_load(const struct access *access)
{
    struct code_check *const check = access->check;
    const uint32_t step = check->call.opcode == DX_CBUFFER_LOAD_LEGACY ? 16 : 1;
    uint64_t index = 0;
    dxil_integer_value(check->module, check->operands[2], &index);
    /* DXC compares signed numbers. */
    const uint32_t offset = (uint32_t)index * step;
    if (access->view.size > 0 && offset >= access->view.size && offset <= INT32_MAX)
        blame(check->lint, once_for(access->cause, argument_here(check, 2)),
              RULE_RESOURCE_ARGUMENTS,
              "this reads at byte %" PRIu32 ", but the constant buffer '%s' has only %" PRIu32
              " bytes; read below that, or raise its size in !dx.resources%s",
              offset, spelled(check, check->operands[1]), access->view.size,
              access->record ? "" : " and in AnnotateHandle");
}

static void check_counter(const struct access *access)
{
    struct code_check *const check = access->check;
    uint64_t step = 0;
    if (!access->view.has_counter)
        blame_resource(access, 1, RULE_OPERAND_CLASS, "a buffer that is declared with a counter");
    if (!require_literal(check, 2, &step) || !access->record || check->is_library)
        return;
    struct dxil_site *const calls =
        check->counter_calls[access->record - check->shader->resources[CLASS_UAV].list.items];
    const struct dxil_site other = calls[step == 1];
    calls[step != 1] = (struct dxil_site){ check->function, (uint32_t)check->index };
    if (other.function)
        blame(check->lint, once_for(access->cause, argument_here(check, 2)),
              RULE_RESOURCE_ARGUMENTS,
              "a shader may move a counter up or down, but %s moves this one the other way",
              site_text(check->lint, at_instruction(other.function, other.instruction)));
}

static void check_dimensions_level(const struct access *access)
{
    if (is_in(BUFFERS, access->view.kind))
        require_given(access, MIP_LEVEL, 1, 0);
}

struct access_rule {
    uint8_t classes;
    uint32_t kinds;
    /* For messages. */
    const char *wanted;
    void (*check)(const struct access *);
    bool compares;
};

static const struct access_rule
    sample = { SRV, SAMPLED, "an SRV texture without multisampling", check_sample },
    comparison = { SRV, COMPARED, "a 1D, 2D or cube SRV texture", check_sample, true },
    gather = { SRV, GATHERED, "a 2D or cube SRV texture", check_gather },
    gather_comparison = { SRV, GATHERED, "a 2D or cube SRV texture", check_gather, true },
    lod = { SRV, SAMPLED, "an SRV texture without multisampling", check_lod },
    texture_load = { SRV | UAV, LOADED, "a texture that is no cube", check_texture_load },
    texture_store = { UAV, LOADED, "an RWTexture", check_texture_store },
    buffer_load = { SRV | UAV, BUFFERS, "an SRV or UAV buffer", check_buffer_load },
    buffer_store = { UAV, BUFFERS, "a UAV buffer", check_buffer_store },
    raw_load = { SRV | UAV, UNTYPED, "a raw or structured buffer", check_buffer_load },
    raw_store = { UAV, UNTYPED, "a raw or structured UAV", check_buffer_store },
    constant_load = { CBV, ANY_KIND, "a constant buffer", check_constant_load },
    counter = { UAV, KIND(STRUCTURED_BUFFER), "an RWStructuredBuffer", check_counter },
    dimensions = { SRV | UAV, SAMPLED | LOADED | BUFFERS, "a texture or buffer",
                   check_dimensions_level },
    atomic = { UAV, ANY_KIND, "a UAV" };

static const struct access_rule *const rules[] = {
    [DX_CBUFFER_LOAD] = &constant_load,
    [DX_CBUFFER_LOAD_LEGACY] = &constant_load,
    [DX_SAMPLE] = &sample,
    [DX_SAMPLE_BIAS] = &sample,
    [DX_SAMPLE_LEVEL] = &sample,
    [DX_SAMPLE_GRAD] = &sample,
    [DX_SAMPLE_CMP] = &comparison,
    [DX_SAMPLE_CMP_LEVEL_ZERO] = &comparison,
    [DX_SAMPLE_CMP_LEVEL] = &comparison,
    [DX_SAMPLE_CMP_GRAD] = &comparison,
    [DX_SAMPLE_CMP_BIAS] = &comparison,
    [DX_TEXTURE_GATHER] = &gather,
    [DX_TEXTURE_GATHER_CMP] = &gather_comparison,
    [DX_CALCULATE_LOD] = &lod,
    [DX_TEXTURE_LOAD] = &texture_load,
    [DX_TEXTURE_STORE] = &texture_store,
    [DX_BUFFER_LOAD] = &buffer_load,
    [DX_BUFFER_STORE] = &buffer_store,
    [DX_RAW_BUFFER_LOAD] = &raw_load,
    [DX_RAW_BUFFER_VECTOR_LOAD] = &raw_load,
    [DX_RAW_BUFFER_STORE] = &raw_store,
    [DX_RAW_BUFFER_VECTOR_STORE] = &raw_store,
    [DX_BUFFER_UPDATE_COUNTER] = &counter,
    [DX_GET_DIMENSIONS] = &dimensions,
    [DX_ATOMIC_BIN_OP] = &atomic,
    [DX_ATOMIC_COMPARE_EXCHANGE] = &atomic,
};

static void check_status(struct code_check *check)
{
    const dxil_value status = check->operands[1];
    if (dxil_kind_of(status) == DXIL_VALUE_INSTRUCTION) {
        const struct dxil_instruction *const source =
            &check->body->instructions.items[dxil_index_of(status)];
        const dxil_value *const operands = dxil_operands(check->body, source);
        const struct dxil_type *const result =
            dxil_type(check->module,
                      source->opcode == DXIL_OP_EXTRACTVALUE ? type_of(check, operands[0]) : 0);
        if (span_starts_with(result->name, "dx.types.ResRet.") &&
            dxil_index_of(operands[1]) + 1 == result->member_count)
            return;
    }
    blame(check->lint, argument_here(check, 1), RULE_OPERAND_CLASS,
          "CheckAccessFullyMapped takes the status of a load or sample, but '%s' is not an "
          "extractvalue of the last member of a %%dx.types.ResRet",
          spelled(check, status));
}

void check_resource_access(struct code_check *check)
{
    const uint32_t opcode = check->call.opcode;
    const struct access_rule *const rule = opcode < COUNT_OF(rules) ? rules[opcode] : NULL;
    if (opcode == DX_CHECK_ACCESS_FULLY_MAPPED)
        check_status(check);
    if (!rule)
        return;
    struct access access = access_to(check, check->operands[1]);
    access.compares = rule->compares;
    if (!is_in(rule->classes, access.view.resource_class) ||
        !is_in(rule->kinds, access.view.kind)) {
        /* DXC does not look at the handle of a constant buffer whose row is computed. */
        const bool is_missed = rule == &constant_load && dxil_is_local(check->operands[2]);
        blame_resource(&access, 1, is_missed ? RULE_SUSPECT_CODE : RULE_OPERAND_CLASS,
                       rule->wanted);
    } else if (rule->check) {
        rule->check(&access);
    }
}

/* A texture's fourth result is its number of mip levels or samples. */
void check_dimension(struct code_check *check)
{
    const struct dxil_call call =
        dxil_call_giving(check->module, check->body,
                         dxil_origin_of(check->analysis, check->function, check->operands[0]));
    if (call.opcode != DX_GET_DIMENSIONS)
        return;
    const struct access access = access_to(check, call.arguments[1]);
    const uint32_t position = dxil_index_of(check->operands[1]);
    const bool is_texture = is_in(SAMPLED | LOADED, access.view.kind);
    if (is_texture ? position >= shapes[access.view.kind].sizes && position < 3
                   : is_in(BUFFERS, access.view.kind) && position > 0)
        blame(check->lint, once_for(access.cause, here(check)), RULE_RESOURCE_ARGUMENTS,
              "GetDimensions gives no member %" PRIu32 " for a %s", position,
              view_text(check, access.view));
}
