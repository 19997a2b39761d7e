#include "derive/from_code/from_code.h"

#include "base/limits.h"
#include "code/dxil/parse/places.h"
#include "code/dxil/print/print.h"
#include "container/kinds.h"
#include "container/traits.h"
#include "derive/from_code/builders.h"
#include "parts/features.h"

#include <inttypes.h>

const char *const from_code_names[FROM_CODE_PARTS] = { "SFI0", "ISG1", "OSG1",
                                                       "PSG1", "PSV0", "RDAT" };

/* Each feature of SFI0 is a shader flag at another bit. The comments give the feature's key. */
static const struct {
    uint8_t flag;
    uint8_t feature;
} feature_bits[] = {
    { 2, 0 },   /* Doubles */
    { 6, 5 },   /* DX11_1_DoubleExtensions */
    { 7, 6 },   /* DX11_1_ShaderExtensions */
    { 9, 13 },  /* ViewportAndRTArrayIndexFromAnyShaderFeedingRasterizer */
    { 10, 10 }, /* InnerCoverage */
    { 11, 9 },  /* StencilRef */
    { 12, 8 },  /* TiledResources */
    { 13, 11 }, /* TypedUAVLoadAdditionalFormats */
    { 14, 7 },  /* LEVEL9ComparisonFiltering */
    { 15, 3 },  /* Max64UAVs */
    { 16, 2 },  /* UAVsAtEveryStage */
    { 17, 1 },  /* ComputeShadersPlusRawAndStructuredBuffers */
    { 18, 12 }, /* ROVs */
    { 19, 14 }, /* WaveOps */
    { 20, 15 }, /* Int64Ops */
    { 21, 16 }, /* ViewID */
    { 22, 17 }, /* Barycentrics */
    { 24, 19 }, /* ShadingRate */
    { 25, 20 }, /* Raytracing_Tier_1_1 */
    { 26, 21 }, /* SamplerFeedback */
    { 27, 22 }, /* AtomicInt64OnTypedResource */
    { 28, 23 }, /* AtomicInt64OnGroupShared */
    { 29, 24 }, /* DerivativesInMeshAndAmpShaders */
    { 30, 25 }, /* ResourceDescriptorHeapIndexing */
    { 31, 26 }, /* SamplerDescriptorHeapIndexing */
    { 32, 28 }, /* AtomicInt64OnHeapResource */
    { 34, 29 }, /* AdvancedTextureOps */
    { 35, 30 }, /* WriteableMSAATextures */
    { 37, 31 }, /* SampleCmpWithGradientOrBias */
    { 38, 32 }, /* ExtendedCommandInfo */
    { 39, 40 }, /* UsesDerivatives */
    { 40, 41 }, /* RequiresGroup */
};

uint64_t features_from_flags(uint64_t flags)
{
    enum {
        MINIMUM_PRECISION = 4,
        NATIVE_LOW_PRECISION = 18,
    };
    uint64_t bits = 0;
    for (size_t i = 0; i < COUNT_OF(feature_bits); i++)
        bits |= (flags >> feature_bits[i].flag & 1) << feature_bits[i].feature;
    if (flags & DXIL_FLAG_LOW_PRECISION)
        bits |= UINT64_C(1) << (flags & DXIL_FLAG_NATIVE_16_BITS ? NATIVE_LOW_PRECISION
                                                                 : MINIMUM_PRECISION);
    return bits;
}

/* NULL after a problem. */
static void *make_body(struct arena *arena, const struct dxil_shader *shader, struct span name,
                       struct expected_part *part)
{
    if (part->kind == &features_part) {
        uint64_t *const features = NEW(arena, uint64_t);
        *features = features_from_flags(shader->main.flags);
        return features;
    }
    /* PSV0 repeats all three signatures. */
    for (enum dxil_signature_kind kind = 0; kind < DXIL_SIGNATURE_KINDS; kind++) {
        if (part->kind == &io_signature_part && !span_is(name, from_code_names[1 + kind]))
            continue;
        part->problem = signature_problem(arena, &shader->main, kind);
        if (part->problem.message)
            return NULL;
        if (part->kind == &io_signature_part) {
            struct io_signature *const signature = NEW(arena, struct io_signature);
            io_signature_from_code(arena, shader, &shader->main, kind, signature);
            return signature;
        }
    }
    return pipeline_state_from_code(arena, shader, part);
}

/* Turns the model in `body` into bytes, and replaces it with what decoding those gives. */
static void encode_and_decode(struct arena *arena, const struct dxil_shader *shader,
                              struct span name, struct expected_part *part)
{
    struct diagnostics diagnostics = { .arena = arena };
    struct file_context file = { .diagnostics = &diagnostics, .room = LIMIT_CONTAINER_BYTES };
    const bool is_old =
        part->kind == &io_signature_part && dxil_validator_before(&shader->target, 7);
    struct part_context context = { arena, &diagnostics, &file, name,
                                    is_old ? LAYOUT_OLD_DXC : LAYOUT_DXC };
    struct buffer bytes = { .arena = arena };
    part->kind->encode(&context, part->body, &bytes);
    if (diagnostics.errors > 0) {
        part->problem.message = diagnostics.list.items[0].message;
        part->body = NULL;
        return;
    }
    part->data = buffer_span(&bytes);

    struct cursor cursor = cursor_over(arena, part->data);
    part->body = arena_array(arena, 1, part->kind->body.size);
    if (part->kind == &pipeline_state_part)
        pipeline_state_decode(&cursor, shader->target.stage, part->body);
    else
        part->kind->decode(&context, &cursor, part->body);
}

struct expected_part from_code_expect_library(struct arena *arena, const struct dxil_shader *shader,
                                              subobject_list subobjects)
{
    struct expected_part part = { &runtime_data_part, true, .problem = shader->problem };
    if (!part.problem.message)
        part.body = runtime_data_from_code(arena, shader, subobjects, &part.problem);
    if (part.body)
        encode_and_decode(arena, shader, span_of("RDAT"), &part);
    return part;
}

struct expected_part from_code_expect(struct arena *arena, const struct dxil_shader *shader,
                                      struct span name)
{
    const bool is_library = shader->target.stage == SHADER_LIBRARY;
    if (!part_has_trait(name, is_library ? TRAIT_IN_DXIL_LIBRARY : TRAIT_IN_DXIL_SHADER))
        return (struct expected_part){ NULL };
    if (span_is(name, "RDAT"))
        return from_code_expect_library(arena, shader, (subobject_list){ NULL });
    struct expected_part part = { kind_of_part(name, span_of("")), .problem = shader->problem };
    part.is_required =
        !span_is(name, "PSG1") || shader->main.signatures[DXIL_PATCH].elements.count > 0;
    if (!part.problem.message)
        part.body = make_body(arena, shader, name, &part);
    if (part.body)
        encode_and_decode(arena, shader, name, &part);
    return part;
}

void report_problem(struct diagnostics *diagnostics, enum severity severity,
                    const struct dxil_module *module, struct place place,
                    struct dxil_problem problem)
{
    const struct dxil_named_metadata *const root =
        problem.root && problem.node == 0 ? dxil_find_named(module, problem.root) : NULL;
    const uint32_t source_at =
        root ? root->source_at : dxil_metadata(module, problem.node)->source_at;
    const struct span token = dxil_token_at(module, source_at);
    /* A node that is written in line has no number. */
    const char *label = "";
    if (token.size > 1 && is_digit(token.data[1]))
        label = text_excerpt(diagnostics->arena, token);
    else if (source_at == 0 && problem.node != 0)
        label = arena_printf(diagnostics->arena, "!%" PRIu32,
                             dxil_node_ordinal(module, problem.node) - 1);
    report(diagnostics, severity, source_at != 0 ? dxil_place(module, source_at) : place, "%s%s%s",
           label, *label ? ": " : "", problem.message);
}

bool report_expected(struct diagnostics *diagnostics, const struct dxil_module *module,
                     struct place place, const struct expected_part *part)
{
    if (part->warning.message)
        report_problem(diagnostics, SEVERITY_WARNING, module, place, part->warning);
    if (part->problem.message)
        report_problem(diagnostics, SEVERITY_ERROR, module, place, part->problem);
    return !part->problem.message;
}
