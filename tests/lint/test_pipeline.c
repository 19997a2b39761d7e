/* dxcy_lint_pipeline(). The verdicts follow from D3D12's specifications and debug messages. */
#include "support/stages.h"

#define DXC(name) "\"$TOP/tests/bin/dxc/" name ".dxbc\""

static struct outcome try_pipeline(const char *const *documents, unsigned flags)
{
    give_stages(documents);
    return outcome_of(test_context(), dxcy_lint_pipeline(test_context(), flags));
}

#define VS(outputs) STAGE("Vertex", "", "", POSITION outputs)
#define PS(inputs) STAGE("Pixel", "", POSITION inputs, "")
#define GS(primitive, outputs)                                                                     \
    STAGE("Geometry", "InputPrimitive: " primitive ",", POSITION, POSITION outputs)
#define AS(payload) STAGE("Amplification", "PayloadSizeInBytes: " payload ",", "", "")
#define MS(payload, vertices, primitives)                                                          \
    STAGE("Mesh", "PayloadSizeInBytes: " payload ",", "", POSITION vertices)                       \
    IO_SIGNATURE("PSG1", primitives)
#define HS(outputs, constants)                                                                     \
    STAGE("Hull",                                                                                  \
          "TessellatorDomain: Tri, OutputControlPointCount: 3, TessellatorOutputPrimitive: "       \
          "TriangleCCW,",                                                                          \
          POSITION, POSITION outputs)                                                              \
    IO_SIGNATURE("PSG1", constants)
#define DS_WITH(info, inputs, constants)                                                           \
    STAGE("Domain", info, POSITION inputs, POSITION) IO_SIGNATURE("PSG1", constants)
#define DS(inputs, constants)                                                                      \
    DS_WITH("TessellatorDomain: Tri, InputControlPointCount: 3,", inputs, constants)
#define CS STAGE("Compute", "", "", "")

#define UV(number, mask) ROW("TEXCOORD", number, mask, "")
#define UINT_ROW(name, number, more)                                                               \
    "{ Name: " name ", CompType: UInt32, Mask: 1, Register: " number ", " more " },"
#define PRIMITIVE_ID(number) UINT_ROW("SV_PrimitiveID", number, "SystemValue: PrimitiveID")
#define FACTOR(kind) ROW("SV_TessFactor", "0", "1", "SystemValue: Final" kind "EdgeTessfactor")

#define BINDING(stage)                                                                             \
    STAGE(stage, "Resources: [" RESOURCE("CBV", "0", "0", "0") "],", "", POSITION)

static const struct {
    const char *stages[6];
    /* The rules of all findings, and a piece of their text. */
    const char *rules;
    const char *piece;
} cases[] = {
    /* Sound pipelines. */
    { { PS(UV("1", "3")), VS(UV("1", "3")) }, "" },
    { { VS(UV("1", "15") ROW("COLOR", "2", "15", "")), PS(ROW("TexCoord", "1", "3", "")) }, "" },
    { { VS("") }, "" },
    { { CS }, "" },
    { { VS(""), PS(PRIMITIVE_ID("1") UINT_ROW("SV_IsFrontFace", "2", "SystemValue: IsFrontFace")) },
      "" },
    { { VS(UINT_ROW("SV_InstanceID", "1", "")),
        PS(UINT_ROW("SV_InstanceID", "1", "SystemValue: InstanceID")) },
      "" },
    { { PS(""), GS("Triangle", ""), DS(UV("1", "3"), FACTOR("Tri")),
        HS(UV("1", "3"), FACTOR("Tri")), VS("") },
      "" },
    { { AS("8"), MS("8", UV("1", "3"), PRIMITIVE_ID("2")), PS(PRIMITIVE_ID("1") UV("2", "12")) },
      "" },

    /* Each input against the stage before. */
    { { VS(UV("1", "3")), PS(ROW("TEXCORD", "1", "3", "")) },
      "missing-output ",
      "b:3:130: error: Parts[1].Signature.Parameters[1]: the pixel shader takes TEXCORD0, but the "
      "vertex shader in a does not output it; did you mean 'TEXCOORD0'?" },
    { { VS(UV("1", "3") ROW("COLOR", "2", "15", "")), PS(ROW("NORMAL", "1", "7", "")) },
      "missing-output ",
      "; no input takes its TEXCOORD0, COLOR0 [" },
    { { VS(UV("1", "3")), PS(UV("1", "3") ROW("TEXCOORD", "2", "3", "Index: 1")) },
      "missing-output ",
      "TEXCOORD1, but the vertex shader in a does not output it [" },
    { { VS(UV("2", "3")), PS(UV("1", "3")) },
      "link-register ",
      "takes TEXCOORD0 as float2 in register 1.xy, but the vertex shader in a outputs it as float2 "
      "in register 2.xy; declare" },
    { { VS(UV("1", "12")), PS(UV("1", "3")) }, "link-register ", "in register 1.zw" },
    { { VS(UV("1", "3")), PS(UV("1", "7")) },
      "link-components ",
      "as float3 in register 1.xyz, but" },
    { { VS(UV("1", "1")), PS(UINT_ROW("TEXCOORD", "1", "")) },
      "link-type ",
      "as uint in register 1.x, but" },
    { { VS(UV("1", "3")), PS(ROW("TEXCOORD", "1", "3", "MinPrecision: Float16")) },
      "link-type ",
      "min16float2" },
    { { VS(UV("1", "1")), PS(ROW("TEXCOORD", "1", "1", "SystemValue: ClipDistance")) },
      "link-system-value ",
      "as ClipDistance, but the vertex shader in a outputs it as plain data" },
    { { VS(ROW("A", "1", "14", "ExclusiveMask: 13")), PS(ROW("A", "1", "14", "ExclusiveMask: 6")) },
      "unwritten-input ",
      "reads A0.y, which the vertex shader in a declares but never writes" },
    { { VS(ROW("A", "1", "7", "ExclusiveMask: 12")), PS(ROW("A", "1", "7", "ExclusiveMask: 3")) },
      "" },
    { { VS(""), GS("Point", ""), PS(PRIMITIVE_ID("1")) },
      "missing-output ",
      "SV_PrimitiveID, but the geometry shader in b" },
    { { VS(""), GS("Point", ROW("A", "1", "1", "Stream: 2")), PS(ROW("A", "1", "1", "")) },
      "doubtful-link ",
      "warning: Parts[1].Signature.Parameters[1]: the pixel shader takes A0, which the geometry "
      "shader in b outputs in stream 2" },
    { { STAGE("Vertex", "", "", ""), STAGE("Pixel", "", "", "") },
      "missing-output ",
      "the rasterizer, which needs SV_Position" },
    { { STAGE("Vertex", "", "", ""), PS("") }, "missing-output ", "takes SV_Position, but" },
    { { "Parts:\n" DXIL_SHADER("Vertex", ""), PS("") },
      "doubtful-link ",
      "was not checked against the vertex shader in a: the output signature" },

    /* Meshes. */
    { { MS("0", "", ""), PS(PRIMITIVE_ID("1")) }, "missing-output ", "SV_PrimitiveID" },
    { { MS("0", UV("1", "3"), ""), PS(UV("1", "7")) }, "link-components ", "float3" },
    { { MS("0", UV("1", "7"), ""), PS(UV("1", "3")) }, "doubtful-link ", "float3" },
    { { MS("0", ROW("A", "1", "12", "ExclusiveMask: 8"), ""),
        PS(ROW("A", "2", "3", "ExclusiveMask: 2")) },
      "unwritten-input ",
      "A0.y" },
    { { AS("16"), MS("8", "", "") },
      "stage-mismatch ",
      "b:1:1: error: the mesh shader has PayloadSize 8, but the amplification shader in a has "
      "PayloadSize 16" },
    { { MS("8", "", "") },
      "doubtful-link ",
      "a payload of 8 bytes, but there is no amplification shader" },

    /* Tessellation. */
    { { VS(""), HS(UV("1", "7"), ""), DS(UV("1", "3"), "") },
      "link-components ",
      "the domain shader takes TEXCOORD0 as float2" },
    { { VS(""), HS(UV("1", "3"), ""), DS("", "") },
      "undeclared-hull-output ",
      "does not declare TEXCOORD0, which the hull shader in b outputs" },
    { { VS(""), HS("", FACTOR("Tri")), DS("", "") }, "undeclared-hull-output ", "SV_TessFactor" },
    { { VS(""), HS("", ROW("BULGE", "0", "1", "")), DS("", ROW("BULG", "0", "1", "")) },
      "missing-output ",
      "did you mean 'BULGE0'?" },
    { { VS(""), HS("", FACTOR("Tri")),
        DS_WITH("TessellatorDomain: Quad, InputControlPointCount: 3,", "", FACTOR("Quad")) },
      "stage-mismatch ",
      "has Domain Quad, but the hull shader in b has Domain Tri" },
    { { VS(""), HS("", ""), DS_WITH("TessellatorDomain: Tri, InputControlPointCount: 4,", "", "") },
      "stage-mismatch ",
      "InputControlPoints 4, but the hull shader in b has OutputControlPoints 3" },
    { { VS(""), HS("", ""), DS("", ""), GS("Line", "") },
      "stage-mismatch ",
      "InputPrimitive Line, but the hull shader in b has OutputTopology TriangleCCW" },

    /* The set of stages. Links are not checked then, because they would only add noise. */
    { { PS("") }, "pipeline-stages ", "the pixel shader needs a vertex or mesh shader before it" },
    { { GS("Point", ""), PS(UV("1", "3")) },
      "pipeline-stages ",
      "the geometry shader needs a vertex shader" },
    { { VS(""), HS("", "") }, "pipeline-stages ", "the hull shader needs a domain shader too" },
    { { VS(""), DS("", "") }, "pipeline-stages ", "the domain shader needs a hull shader too" },
    { { AS("4"), PS("") }, "pipeline-stages ", "the amplification shader needs a mesh shader too" },
    { { VS(""), VS(""), PS(UV("1", "3")) },
      "pipeline-stages ",
      "b:1:1: error: a pipeline has one vertex shader, but a is one too" },
    { { VS(""), MS("0", "", ""), PS("") },
      "pipeline-stages ",
      "the mesh shader cannot share a pipeline with the vertex shader in a" },
    { { CS, VS("") }, "pipeline-stages ", "the compute shader cannot share a pipeline" },
    { { "Parts: [{ Name: RDAT, RuntimeData: {} }]" }, "pipeline-stages ", "a library is no stage" },
    { { "Parts:\n" HLSL_SIGNATURE("") }, "pipeline-stages ", "holds no shader" },

    /* One root signature. */
    { { BINDING("Vertex") HLSL_SIGNATURE("CBV(b0)"), BINDING("Pixel") HLSL_SIGNATURE("CBV(b0)") },
      "" },
    { { BINDING("Vertex"), BINDING("Pixel"), "Parts:\n" HLSL_SIGNATURE("CBV(b0)") }, "" },
    { { BINDING("Vertex") HLSL_SIGNATURE("CBV(b0), DescriptorTable(SRV(t0))"),
        BINDING("Pixel") HLSL_SIGNATURE("CBV(b0), DescriptorTable(SRV(t1))") },
      "different-root-signatures ",
      "not the same as that in a: it has DescriptorTable(SRV(t1, flags=0)) where that has "
      "DescriptorTable(SRV(t0, flags=0));" },
    { { BINDING("Vertex") HLSL_SIGNATURE("CBV(b0), SRV(t0)"),
        BINDING("Pixel") HLSL_SIGNATURE("CBV(b0)") },
      "different-root-signatures ",
      "it has nothing more where that has SRV(t0, flags=0);" },
    { { BINDING("Vertex") HLSL_SIGNATURE("CBV(b0)"),
        BINDING("Pixel") "- { Name: RTS0, RootSignature: { Version: 1, HLSL: CBV(b0) } }" },
      "different-root-signatures ",
      "it has version 1.0 where that has version 1.1" },
    { { BINDING("Vertex") HLSL_SIGNATURE("CBV(b0, visibility=SHADER_VISIBILITY_VERTEX)"),
        BINDING("Pixel") },
      "absent-root-signature invisible-binding ",
      "it is checked against that in a" },
    { { BINDING("Vertex") }, "absent-root-signature ", "bindings were not checked" },
    { { STAGE("Vertex", "", UV("0", "3"), "") HLSL_SIGNATURE("") },
      "input-layout-flag ",
      "ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT" },
    { { STAGE("Vertex", "", UV("0", "3"), "")
            HLSL_SIGNATURE("RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT)") },
      "" },
    { { STAGE("Vertex", "", UINT_ROW("SV_VertexID", "0", "SystemValue: VertexID"), "")
            HLSL_SIGNATURE("") },
      "" },
};

START_TEST(each_mistake_gives_its_finding)
{
    const struct outcome outcome = try_pipeline(cases[_i].stages, DXCY_BRIEF);
    ck_assert_str_eq(outcome.messages, "");
    ck_assert_msg(strcmp(rules_of(outcome.text), cases[_i].rules) == 0, "%s", outcome.text);
    assert_has(outcome.text, cases[_i].piece ? cases[_i].piece : "");
    ck_assert_int_eq(outcome.status, strstr(outcome.text, ": error: ") ? DXCY_FOUND : DXCY_OK);
}
END_TEST

START_TEST(a_given_signature_replaces_the_embedded_ones)
{
    const char *const stages[] = { BINDING("Vertex") HLSL_SIGNATURE("CBV(b0)"),
                                   BINDING("Pixel") HLSL_SIGNATURE("CBV(b1)"), NULL };
    give_signature(span_of("CBV(b0), SRV(t0)"));
    ck_assert_str_eq(try_pipeline(stages, DXCY_BRIEF).text, "");
    give_signature(span_of("CBV(b0, visibility=SHADER_VISIBILITY_PIXEL), SRV(t0), SRV(t0)"));
    ck_assert_str_eq(rules_of(try_pipeline(stages, DXCY_BRIEF).text),
                     "invisible-binding register-overlap ");
}
END_TEST

START_TEST(json_has_a_value_for_each_stage)
{
    const char *const stages[] = { VS(UV("1", "3")), PS(ROW("TEXCORD", "1", "3", "")), NULL };
    const char *const json = try_pipeline(stages, DXCY_JSON).text;
    assert_has(json, "{\n  \"file\": \"a\",");
    assert_has(json, "\"rule\": \"missing-output\",");
    assert_has(json, "\"part\": \"ISG1\",");
    assert_has(json, "\"value\": \"TEXCORD0\",");
}
END_TEST

START_TEST(rules_can_be_allowed_and_made_strict)
{
    const char *const stages[] = { MS("8", "", ""), NULL };
    ck_assert_int_eq(try_pipeline(stages, DXCY_STRICT).status, DXCY_FOUND);
    dxcy_allow_rule(test_context(), "doubtful-link");
    ck_assert_int_eq(try_pipeline(stages, DXCY_STRICT).status, DXCY_OK);
}
END_TEST

START_TEST(what_cannot_be_read_is_no_verdict)
{
    ck_assert_int_eq(try_pipeline((const char *[]){ NULL }, 0).status, DXCY_BAD_USAGE);
    const struct outcome outcome = try_pipeline((const char *[]){ VS(""), "Parts: 3", NULL }, 0);
    ck_assert_int_eq(outcome.status, DXCY_BAD_INPUT);
    assert_has(outcome.messages, "b:1:");
}
END_TEST

START_TEST(dxcs_own_stages_are_checked_in_any_form)
{
    /* Both were compiled from one file, and share its structure of varyings. */
    assert_has(run("dxclint --pipeline " DXC("amplification-as_6_5") " " DXC(
                       "mesh-ms_6_5") " && echo linked")
                   .text,
               "linked");
    const struct outcome outcome =
        run("dxc2yaml --listing " DXC("vertex-vs_6_0") " > vs.ll && dxc2yaml -d " DXC(
            "hull-hs_6_0") " > hs.yaml && "
                           "dxclint --pipeline vs.ll hs.yaml " DXC("domain-ds_6_0"));
    ck_assert_int_eq(outcome.status, 1);
    assert_has(
        run("dxc2yaml --bitcode " DXC("pixel-ps_6_0") " > ps.bc && dxclint --pipeline vs.ll ps.bc")
            .text,
        "ps.bc (bare bitcode): 0 errors, 1 warning; no container");
    assert_has(outcome.text, "has Domain Quad, but the hull shader in hs.yaml has Domain Tri");
}
END_TEST

START_TEST(fxcs_code_does_not_go_with_dxil)
{
    save("ps.yaml", span_of("Parts:\n" IO_SIGNATURE("ISGN", "") IO_SIGNATURE("OSGN", "")
                                ASSEMBLY("ps_5_0\\nret")));
    assert_has(run("dxclint --pipeline ps.yaml " DXC("vertex-vs_6_0")).text,
               "is DXIL; compile all stages with DXC, or all with fxc [mixed-compilers]");
    /* A PDB has no DXIL part, and is DXC's all the same. */
    ck_assert_int_eq(
        run("dxclint --pipeline " DXC("vertex-stripped") " " DXC("pixel-slim-pdb")).status, 0);
}
END_TEST

START_TEST(arrays_of_a_header_are_chosen_by_name_or_number)
{
    save("all.yaml",
         span_of("---\n" VS(UV("1", "3")) "---\n" PS(UV("1", "3")) "---\n" PS(UV("2", "3"))));
    assert_has(run("dxclint --pipeline all.yaml").text,
               "all.yaml:12:1: error: a pipeline has one pixel shader, but all.yaml "
               "(document 2) is one too");
    run("for n in 1 2 3; do yaml2dxc all.yaml --docnum $n --c-array g_$n; done > all.h");
    assert_has(run("dxclint --pipeline all.h").text, "is one too; name the stages with --at,");
    ck_assert_int_eq(run("dxclint --pipeline all.h --at g_1,g_2").status, 0);
    assert_has(run("dxclint --pipeline all.h --at 3,g_1").text,
               "all.h (array g_3): error: Parts[1].Signature.Parameters[1]: the pixel shader takes "
               "TEXCOORD0 as float2 in register 2.xy, but the vertex shader in all.h (array g_1)");
    assert_has(run("dxclint --pipeline all.h --at g_1,g_4").messages,
               "'g_4' was chosen, but no file has");
    assert_has(run("dxclint --pipeline all.h --at g_4").messages, "none of them was chosen");
    ck_assert_int_eq(run("dxclint --pipeline all.h --docnum 1").status, 0);
}
END_TEST

/* Both calls must end in order, whatever a stage's signatures, PSV0 or root signature hold. */
START_TEST(damaged_stages_are_survived)
{
    static const char *const names[] = { "vertex-vs_6_0", "hull-hs_6_0", "domain-ds_6_0",
                                         "geometry-gs_6_0", "pixel-ps_6_0" };
    dxcy_context *const context = test_context();
    struct span shaders[COUNT_OF(names)];
    for (size_t i = 0; i < COUNT_OF(names); i++)
        shaders[i] = read_file(format("tests/bin/dxc/%s.dxbc", names[i]));
    uint64_t seed = 27;
    for (size_t round = 0; round < 200; round++) {
        dxcy_add_stage(context, NULL, NULL, 0);
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            const size_t words = (size_t)(part_of(shaders[i], "STAT").data - shaders[i].data) / 4;
            const size_t at = (1 + next_random(&seed) % (words - 1)) * 4;
            const uint32_t flipped = load_u32(shaders[i].data + at) ^ 1U << next_random(&seed) % 8;
            const struct span shader = with_word(shaders[i], at, flipped);
            dxcy_add_stage(context, names[i], shader.data, shader.size);
        }
        const struct outcome verdict = outcome_of(context, dxcy_lint_pipeline(context, 0));
        ck_assert(
            strstr(verdict.status == DXCY_FOUND ? verdict.text : verdict.messages, ": error: "));
        const struct outcome made =
            outcome_of(context, dxcy_generate_signature(context, DXCY_FORM_HLSL, 0));
        ck_assert(made.status == DXCY_OK || strstr(made.messages, ": error: "));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_mistake_gives_its_finding, 0, COUNT_OF(cases));
    tcase_add_test(tests, a_given_signature_replaces_the_embedded_ones);
    tcase_add_test(tests, damaged_stages_are_survived);
    tcase_add_test(tests, json_has_a_value_for_each_stage);
    tcase_add_test(tests, rules_can_be_allowed_and_made_strict);
    tcase_add_test(tests, what_cannot_be_read_is_no_verdict);
    tcase_add_test(tests, dxcs_own_stages_are_checked_in_any_form);
    tcase_add_test(tests, fxcs_code_does_not_go_with_dxil);
    tcase_add_test(tests, arrays_of_a_header_are_chosen_by_name_or_number);
}
