/* Which stages make a pipeline, and the root signature that they share. */
#include "lint/pipeline/pipeline.h"

#include "lint/agreement.h"
#include "lint/rootsig/rules.h"
#include "rootsig/hlsl/hlsl.h"
#include "text/text.h"

#include <inttypes.h>

/* The kinds of pipeline. */
enum {
    WITH_VERTICES = 1 << 0,
    WITH_MESHES = 1 << 1,
    FOR_COMPUTE = 1 << 2,
};

/* In the order in which they run. */
static const struct stage_traits {
    enum shader_kind stage;
    const char *word;
    unsigned pipelines;
    /* The stage that it cannot do without, or itself. */
    enum shader_kind partner;
} stages[] = {
    { SHADER_VERTEX, "vertex", WITH_VERTICES, SHADER_VERTEX },
    { SHADER_HULL, "hull", WITH_VERTICES, SHADER_DOMAIN },
    { SHADER_DOMAIN, "domain", WITH_VERTICES, SHADER_HULL },
    { SHADER_GEOMETRY, "geometry", WITH_VERTICES, SHADER_GEOMETRY },
    { SHADER_AMPLIFICATION, "amplification", WITH_MESHES, SHADER_MESH },
    { SHADER_MESH, "mesh", WITH_MESHES, SHADER_MESH },
    { SHADER_PIXEL, "pixel", WITH_VERTICES | WITH_MESHES, SHADER_PIXEL },
    { SHADER_COMPUTE, "compute", FOR_COMPUTE, SHADER_COMPUTE },
};

/* NULL for a library, and if the stage is not known. */
static const struct stage_traits *traits_of(enum shader_kind stage)
{
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        if (stages[i].stage == stage)
            return &stages[i];
    return NULL;
}

const char *stage_word(enum shader_kind stage)
{
    return traits_of(stage)->word;
}

const char *stage_title(struct arena *arena, const struct pipeline_stage *stage)
{
    return arena_printf(arena, "the %s shader in %s", stage_word(stage->view.stage), stage->label);
}

struct findings *findings_of(struct pipeline_stage *stage)
{
    stage->verdict.findings.part = NO_PART;
    return &stage->verdict.findings;
}

static const struct part *signature_part_of(const struct pipeline_stage *stage)
{
    return container_part(stage->subject.container, span_of("RTS0"));
}

bool is_signature_alone(const struct pipeline_stage *stage)
{
    return !stage->is_shader && signature_part_of(stage);
}

/* Puts each shader under its stage. False after a finding. */
static bool line_up(struct pipeline *pipeline, struct pipeline_stage **by_stage)
{
    bool is_clear = true;
    for (size_t i = 0; i < pipeline->stages.count; i++) {
        struct pipeline_stage *const stage = &pipeline->stages.items[i];
        const enum shader_kind kind = stage->view.stage;
        if (is_signature_alone(stage) && pipeline->stages.count > 1)
            continue;
        is_clear &= traits_of(kind) && !by_stage[kind];
        if (!traits_of(kind))
            findings_add(findings_of(stage), RULE_PIPELINE_STAGES, NULL, NULL, "%s",
                         kind == SHADER_LIBRARY
                             ? "a library is no stage of a pipeline; link or compile each of its "
                               "entry points for its own stage"
                             : "the container holds no shader whose stage can be told");
        else if (by_stage[kind])
            findings_add(findings_of(stage), RULE_PIPELINE_STAGES, NULL, stage_word(kind),
                         "a pipeline has one %s shader, but %s is one too%s", stage_word(kind),
                         by_stage[kind]->label,
                         stage->verdict.origin ? pipeline->how_to_choose : "");
        else
            by_stage[kind] = stage;
    }
    return is_clear;
}

/* `first` is the earliest stage, maybe `stage` itself. False if that does not belong here. */
static bool check_company(struct pipeline_stage *const *by_stage,
                          const struct pipeline_stage *first, struct pipeline_stage *stage)
{
    struct findings *const findings = findings_of(stage);
    const struct stage_traits *const own = traits_of(stage->view.stage);
    const char *const other = stage_title(findings->arena, first);
    static const char *const languages[] = { "fxc's code", "DXIL" };
    const bool is_dxil = stage->view.major >= 6;
    const char *fault = NULL;
    if (!(own->pipelines & traits_of(first->view.stage)->pipelines))
        fault = arena_printf(findings->arena, "cannot share a pipeline with %s", other);
    else if (!by_stage[own->partner])
        fault = arena_printf(findings->arena, "needs a %s shader too", stage_word(own->partner));
    else if (stage == first && own->pipelines & WITH_VERTICES && own->stage != SHADER_VERTEX)
        fault = own->stage == SHADER_PIXEL ? "needs a vertex or mesh shader before it"
                                           : "needs a vertex shader before it";
    if (fault)
        findings_add(findings, RULE_PIPELINE_STAGES, NULL, own->word, "the %s shader %s", own->word,
                     fault);
    else if (stage->view.major != 0 && first->view.major != 0 &&
             is_dxil != (first->view.major >= 6))
        findings_add(
            findings, RULE_MIXED_COMPILERS, NULL, languages[is_dxil],
            "the %s shader is %s, but %s is %s; compile all stages with DXC, or all with fxc",
            own->word, languages[is_dxil], other, languages[!is_dxil]);
    return !fault;
}

static void check_stages(struct pipeline *pipeline)
{
    struct pipeline_stage *by_stage[SHADER_INVALID] = { NULL };
    bool is_clear = line_up(pipeline, by_stage);
    LIST_OF(struct pipeline_stage *) order = { NULL };
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        if (by_stage[stages[i].stage])
            *APPEND(pipeline->arena, order) = by_stage[stages[i].stage];
    for (size_t i = 0; i < order.count; i++)
        is_clear &= check_company(by_stage, order.items[0], order.items[i]);
    /* Otherwise it is open which stage follows which. */
    if (!is_clear)
        return;
    for (size_t i = 1; i < order.count; i++)
        check_linkage(order.items[i - 1], order.items[i]);
    if (by_stage[SHADER_HULL] && by_stage[SHADER_GEOMETRY])
        check_agreement(by_stage[SHADER_HULL], PROPERTY_HULL_TOPOLOGY, by_stage[SHADER_GEOMETRY],
                        PROPERTY_INPUT_PRIMITIVE);
    struct pipeline_stage *const mesh = by_stage[SHADER_MESH];
    const uint64_t payload = mesh ? mesh->view.properties[PROPERTY_PAYLOAD_SIZE].value : 0;
    if (payload > 0 && !by_stage[SHADER_AMPLIFICATION])
        findings_add(findings_of(mesh), RULE_DOUBTFUL_LINK, NULL, NULL,
                     "the mesh shader takes a payload of %" PRIu64
                     " bytes, but there is no amplification shader to send one",
                     payload);
}

/* NULL if there is none, or if it is damaged, which the lint of its container reports. */
static const struct root_signature *embedded_signature(const struct pipeline_stage *stage)
{
    return container_find(stage->subject.container, "RTS0", &root_signature_part);
}

/* Its version, and then a line for each element. Empty if it is too wrong to be written. */
static struct span signature_lines(struct arena *arena, const struct root_signature *signature)
{
    struct diagnostics unheard = { .arena = arena };
    struct buffer text = { .arena = arena };
    if (rules_enforce(&unheard, signature)) {
        buffer_printf(&text, "version 1.%" PRIu32 "\n", signature->version - ROOT_SIGNATURE_1_0);
        hlsl_write(&unheard, signature, &(struct hlsl_options){ COMPILER_DXC }, &text);
    }
    return buffer_span(&text);
}

/* The next line, without the comma and the line end after it. */
static const char *take_element(struct arena *arena, struct span *lines)
{
    struct span line = text_trim(text_take_line(lines));
    line.size -= span_ends_with(line, ",");
    return line.size > 0 ? text_safe(arena, line) : "nothing more";
}

static void blame_signature(struct pipeline_stage *stage, const struct pipeline_stage *first,
                            struct span theirs)
{
    struct findings *const findings = &stage->verdict.findings;
    struct arena *const arena = findings->arena;
    struct span ours = signature_lines(arena, embedded_signature(stage));
    const bool are_written = ours.size > 0 && theirs.size > 0;
    const char *difference = "";
    const char *own = NULL;
    while (are_written && !*difference && ours.size + theirs.size > 0) {
        own = take_element(arena, &ours);
        const char *const other = take_element(arena, &theirs);
        if (strcmp(own, other) != 0)
            difference = arena_printf(arena, ": it has %s where that has %s", own, other);
    }
    findings_add(
        findings, RULE_DIFFERENT_SIGNATURES,
        lint_turn_to(findings, &stage->subject, signature_part_of(stage)), *difference ? own : NULL,
        "the root signature is not the same as that in %s%s; embed the same one in all stages",
        first->label, difference);
}

/* The first stage that embeds a root signature, or NULL. Reports those that embed another. */
static const struct pipeline_stage *check_embedded(struct pipeline *pipeline)
{
    const struct pipeline_stage *first = NULL;
    struct span lines = { NULL, 0 };
    for (size_t i = 0; i < pipeline->stages.count; i++) {
        struct pipeline_stage *const stage = &pipeline->stages.items[i];
        if (!embedded_signature(stage))
            continue;
        if (!first) {
            first = stage;
            lines = signature_lines(pipeline->arena, embedded_signature(first));
        } else if (!span_equal(signature_part_of(stage)->data, signature_part_of(first)->data)) {
            blame_signature(stage, first, lines);
        }
    }
    return first;
}

static void check_coverage(struct pipeline_stage *stage, const struct root_signature *given,
                           const struct pipeline_stage *embedder)
{
    const struct root_signature *const own = given ? NULL : embedded_signature(stage);
    const struct root_signature *const other = embedder ? embedded_signature(embedder) : given;
    const struct root_signature *const signature = own ? own : other;
    /* A container with only a root signature is how an application passes one. */
    if (!given && !own && embedder && embedder->is_shader)
        findings_add(findings_of(stage), RULE_ABSENT_SIGNATURE, NULL, NULL,
                     "the shader embeds no root signature, so the application must pass one; it is "
                     "checked against that in %s",
                     embedder->label);
    else if (!signature && stage->view.bindings.count > 0)
        findings_add(
            findings_of(stage), RULE_ABSENT_SIGNATURE, NULL, NULL,
            "no root signature is embedded or given, so the shader's bindings were not checked%s",
            stage->view.major * 10 + stage->view.minor <= 50 ? "; Direct3D 11 needs none" : "");
    stage->verdict.bindings =
        lint_shader(&stage->verdict.findings, stage->subject.container, own ? NULL : other);
    if (signature && needs_input_layout(&stage->view) && !(signature->flags & ALLOW_INPUT_LAYOUT))
        findings_add(findings_of(stage), RULE_INPUT_LAYOUT_FLAG, NULL, NULL,
                     "the vertex shader reads vertex attributes, so the root signature needs "
                     "RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT)");
}

void lint_pipeline(struct pipeline *pipeline, const struct root_signature *given)
{
    check_stages(pipeline);
    /* A signature that the application passes replaces those in the shaders. */
    const struct pipeline_stage *const embedder = given ? NULL : check_embedded(pipeline);
    for (size_t i = 0; i < pipeline->stages.count; i++)
        if (pipeline->stages.items[i].is_shader)
            check_coverage(&pipeline->stages.items[i], given, embedder);
}
