/*
 * What dxcy_reflect() says beyond names and places: strides, element types, usage, defaults,
 * limits, features and the hash. The expected values are those in DXC's listings, or follow from
 * HLSL's packing rules.
 */
#include "support/lint.h"
#include "support/modules.h"

#include "text/text.h"

#define DXC(name) "tests/bin/dxc/" name ".dxbc"

/* The report, with one space in place of each run of spaces and line ends. */
static const char *reflected(struct span input)
{
    dxcy_context *const context = test_context();
    const struct outcome outcome =
        outcome_of(context, dxcy_reflect(context, "in", input.data, input.size, 0));
    ck_assert_str_eq(outcome.messages, "");
    struct buffer text = { .arena = test_arena() };
    for (const char *at = outcome.text; *at; at++)
        if (!is_space((uint8_t)*at) || !is_space((uint8_t)at[1]))
            buffer_byte(&text, is_space((uint8_t)*at) ? ' ' : (uint8_t)*at);
    return buffer_string(&text);
}

/* The container with these parts renamed, so that nothing reads them. `names` has spaces between.
 */
static struct span hiding(struct span container, const char *names)
{
    for (size_t at = 0; at < strlen(names); at += sizeof "NAME") {
        const struct span data = part_of(container, format("%.4s", names + at));
        container = with_word(container, (size_t)(data.data - container.data) - 8, 0x58585858);
    }
    return container;
}

static const struct {
    const char *file;
    const char *hidden;
    const char *piece;
} real_shaders[] = {
    { DXC("compute-cs_6_0"), "", "Origin: null Hash: 70a91ea2cc3e39d71902308a312b7c98 Stage: " },
    { DXC("compute-cs_6_0"), "",
      "MinWaveSize: 0 MaxWaveSize: 0 Features: [ Doubles, DX11_1_DoubleExtensions, WaveOps ] " },
    { DXC("compute-cs_6_0"), "SFI0", "Features: [ Doubles, DX11_1_DoubleExtensions, WaveOps ] " },
    { DXC("compute-cs_6_0"), "SFI0 STAT DXIL", "MaxWaveSize: 0 Features: null " },
    { DXC("compute-cs_6_0"), "",
      "Name: albedo, Class: SRV, Kind: Texture2D, Register: 0, Space: 0, Count: 1, Stride: null, "
      "ComponentType: float, ElementType: float4 }" },
    { DXC("compute-cs_6_0"), "", "Stride: 4, Counter: true, ElementType: uint, Members: [] }" },
    { DXC("compute-cs_6_0"), "", "Type: float4x4, Offset: 0, Size: 64, Used: false }" },
    { DXC("compute-cs_6_0"), "", "Name: range, Type: float, Offset: 76, Size: 4, Used: false }" },
    { DXC("compute-cs_6_0"), "", "Name: time, Type: float, Offset: 120, Size: 4, Used: true }" },
    { DXC("compute-cs_6_0"), "STAT", "Stride: 4, Counter: true, ElementType: null, Members: [] }" },
    { DXC("compute-cs_6_0"), "STAT", "ComponentType: float, ElementType: float4 }" },
    { DXC("compute-cs_6_0"), "STAT DXIL", "Stride: null, Counter: true, ElementType: null," },
    { DXC("pixel-ps_6_0"), "", "Stride: null, Comparison: false }" },
    { DXC("pixel-ps_6_0"), "STAT DXIL", "Stride: null, Comparison: null }" },
    { DXC("pixel-unsigned"), "HASH", "Hash: null " },
    { DXC("hull-hs_6_0"), "",
      "Threads: null Domain: Tri Partitioning: FractionalOdd OutputTopology: TriangleCW "
      "InputControlPoints: 3 OutputControlPoints: 3 MaxTessFactor: 64 Features: " },
    { DXC("hull-hs_6_0"), "STAT DXIL",
      "Domain: Tri Partitioning: null OutputTopology: TriangleCW InputControlPoints: 3 "
      "OutputControlPoints: 3 MaxTessFactor: null " },
    { DXC("domain-ds_6_0"), "", "Threads: null Domain: Quad InputControlPoints: 4 Features: " },
    { DXC("geometry-gs_6_0"), "",
      "InputPrimitive: Triangle OutputTopology: PointList MaxVertices: 5 Instances: 2 " },
    { DXC("geometry-gs_6_0"), "STAT DXIL",
      "InputPrimitive: Triangle OutputTopology: PointList MaxVertices: 5 Instances: null " },
    { DXC("mesh-ms_6_5"), "",
      "OutputTopology: Triangle MaxVertices: 32 MaxPrimitives: 16 PayloadSize: 8 Features: [ "
      "ViewID ] " },
    { DXC("mesh-ms_6_5"), "STAT DXIL",
      "OutputTopology: Triangle MaxVertices: 32 MaxPrimitives: 16 PayloadSize: 8 " },
    { DXC("amplification-as_6_5"), "STAT DXIL", "Threads: [ 2, 1, 1 ] PayloadSize: 8 " },
    { DXC("heaps-cs_6_9"), "", "MinWaveSize: 32 MaxWaveSize: 32 " },
    { DXC("heaps-cs_6_9"), "STAT DXIL", "MinWaveSize: 32 MaxWaveSize: 32 " },
    { DXC("raytracing-lib_6_6"), "RDAT",
      "EntryPoint: anyHit Threads: null PayloadSize: 8 AttributeSize: 8 Features: null " },
    { DXC("raytracing-lib_6_6"), "STAT DXIL",
      "EntryPoint: anyHit Threads: null PayloadSize: 8 AttributeSize: 8 Features: " },
    { DXC("workgraph-lib_6_8"), "RDAT",
      "EntryPoint: gather Threads: [ 1, 1, 1 ] LaunchMode: Thread " },
    { DXC("workgraph-lib_6_8"), "STAT DXIL",
      "EntryPoint: spread Threads: [ 8, 1, 1 ] LaunchMode: Broadcasting " },
};

START_TEST(dxcs_parts_tell_what_they_know)
{
    assert_has(reflected(hiding(read_file(real_shaders[_i].file), real_shaders[_i].hidden)),
               real_shaders[_i].piece);
}
END_TEST

START_TEST(without_a_hash_part_the_hash_is_the_containers)
{
    const struct span shader = build("Parts:\n" ASSEMBLY("vs_4_0"));
    const char *digits = "";
    for (size_t i = 4; i < 20; i++)
        digits = format("%s%02x", digits, shader.data[i]);
    assert_has(reflected(shader), format("Hash: %s ", digits));
}
END_TEST

#define RDEF(bindings, buffers)                                                                    \
    "- { Name: RDEF, Reflection: { Profile: ps_5_0, Bindings: [" bindings "], Buffers: [" buffers  \
    "] } }\n"
#define CONSTANT(more)                                                                             \
    RDEF("{ Name: B, Type: CBuffer, Register: 0 }",                                                \
         "{ Name: B, Variables: [{ Name: v, Offset: 0, " more " }] }")

static const struct {
    const char *parts;
    const char *piece;
} fxc_shaders[] = {
    { CONSTANT("Size: 4, Type: float, Used: true"), "Size: 4, Used: true }" },
    { CONSTANT("Size: 8, Type: float2, Default: [0.5, -2]"),
      "Used: false, Default: [ 0.5, -2 ] }" },
    { CONSTANT("Size: 8, Type: int2, Default: [7, 0xFFFFFFFD]"), "Default: [ 7, -3 ] }" },
    { CONSTANT("Size: 4, Type: uint, Default: [0xFFFFFFFD]"), "Default: [ 4294967293 ] }" },
    { CONSTANT("Size: 8, Type: double, Default: [0, 0x3FF00000]"),
      "Default: [ 0x0, 0x3FF00000 ] }" },
    { CONSTANT("Size: 4, Used: true, Type: { Members: [{ Name: f, Offset: 0, Type: float }] }"),
      "Used: true Members: - { Name: f, Type: float, Offset: 0, Size: 4, Used: null }" },
    { RDEF("{ Name: s, Type: Sampler, Register: 0, ComparisonSampler: true }", ""),
      "Comparison: true }" },
    { RDEF("{ Name: t, Type: RWTyped, Register: 0, Dimension: Texture2D, ReturnType: UNorm, "
           "Components: 2 }",
           ""),
      "ComponentType: unorm float, ElementType: unorm float2 }" },
    /* A cbuffer may have the name of a structured buffer. */
    { RDEF("{ Name: b, Type: CBuffer, Register: 0 }, { Name: b, Type: AppendStructured, Register: "
           "1, Stride: 56 }",
           "{ Name: b, Type: ResourceBindInfo, Variables: [{ Name: $Element, Offset: 0, Size: 56, "
           "Type: { Name: Item, Members: ["
           "{ Name: weights, Offset: 0, Type: { Name: float, Elements: 5 } }, { Name: turn, "
           "Offset: 20, Type: float3x3 }] } }] }, { Name: b, Size: 32 }"),
      "Stride: 56 Counter: true ElementType: Item Members: - { Name: weights, Type: 'float[5]', "
      "Offset: 0, Size: 20, Used: null } "
      "- { Name: turn, Type: float3x3, Offset: 20, Size: 36, Used: null } ConstantBuffers: - Name: "
      "b Size: 32 " },

    { ASSEMBLY("ps_5_0\\ndcl_sampler s1, mode_comparison"), "Features: [] " },
    { ASSEMBLY("ps_5_0\\ndcl_sampler s1, mode_comparison"), "Comparison: true }" },
    { ASSEMBLY("ps_5_0\\ndcl_resource_structured t1, 24"), "Stride: 24, ElementType: null," },
    { ASSEMBLY("ps_5_0\\ndcl_resource_texture2d (sint,sint,sint,sint) t1"),
      "ComponentType: int, ElementType: null }" },
    { ASSEMBLY("ps_5_0") "- { Name: SFI0, Flags: { StencilRef: true, OtherFlags: 0x1000000000 } }",
      "Features: [ StencilRef, '0x1000000000' ] " },
    { ASSEMBLY(
          "gs_5_0\\ndcl_inputprimitive lineadj\\ndcl_outputtopology trianglestrip\\ndcl_maxout 6"),
      "InputPrimitive: LineAdj OutputTopology: TriangleStrip MaxVertices: 6 Instances: 1 "
      "Features" },
    { ASSEMBLY("gs_5_0\\ndcl_gsinstances 4"), "MaxVertices: null Instances: 4 " },
    { ASSEMBLY(
          "hs_5_0\\nhs_decls\\ndcl_input_control_point_count 16\\ndcl_output_control_point_count "
          "4\\n"
          "dcl_tessellator_domain domain_quad\\ndcl_tessellator_partitioning partitioning_pow2\\n"
          "dcl_tessellator_output_primitive output_triangle_ccw\\ndcl_hs_max_tessfactor l(15.5)"),
      "Domain: Quad Partitioning: Pow2 OutputTopology: TriangleCCW InputControlPoints: 16 "
      "OutputControlPoints: 4 MaxTessFactor: 15.5 " },
    { ASSEMBLY("hs_5_0"), "MaxTessFactor: 64 " },
};

START_TEST(fxcs_parts_tell_what_they_know)
{
    assert_has(reflected(build(format("Parts:\n%s", fxc_shaders[_i].parts))),
               fxc_shaders[_i].piece);
}
END_TEST

/* A compute shader with these four lists of resources. `more` defines their types. */
static const char *reflected_module(const char *resources, const char *more)
{
    const char *const listing =
        replaced(listing_of("cs", "null", "!{i32 4, !{i32 1, i32 1, i32 1}}"),
                 "!\"main\", null, null", format("!\"main\", null, !{%s}", resources));
    return reflected(build(program_document("", format("%s\n%s", more, listing))));
}

#define MEMBER(name, offset, more) "!{i32 6, !\"" name "\", i32 3, i32 " offset more "}"

START_TEST(an_element_is_packed_tightly_whatever_its_annotations_say)
{
    /* struct Pair { double a; float b; }; struct Item { float w[3]; Pair pairs[2]; float2 uv; }; */
    const char *const report = reflected_module(
        "!{!{i32 0, [2 x %\"class.StructuredBuffer<Item>\"]* undef, "
        "!\"items\", i32 0, i32 0, "
        "i32 2, i32 12, i32 0, !{i32 1, i32 56}}}, null, null, null",
        "%struct.Pair = type { double, float }\n"
        "%struct.Item = type { [3 x float], [2 x %struct.Pair], <2 x "
        "float> }\n"
        "%\"class.StructuredBuffer<Item>\" = type { %struct.Item }\n"
        "!dx.typeAnnotations = !{!{i32 0, %struct.Pair undef, !{i32 "
        "12, " MEMBER("a", "0", ", i32 7, i32 10") ", " MEMBER(
            "b", "8", ", i32 7, i32 9") "}, "
                                        "%struct.Item undef, !{i32 "
                                        "88, " MEMBER("w", "0", ", i32 7, i32 9") ", " MEMBER(
                                            "pairs", "48",
                                            "") ", " MEMBER("uv", "80",
                                                            ", i32 7, i32 "
                                                            "9") "}, "
                                                                 "%\"class"
                                                                 ".Structu"
                                                                 "redBuffe"
                                                                 "r<Item>"
                                                                 "\" "
                                                                 "undef, "
                                                                 "!{i32 "
                                                                 "88,"
                                                                 " " MEMBER("h", "0", "") "}}}");
    assert_has(report, "Stride: 56 ElementType: Item Members: "
                       "- { Name: w, Type: 'float[3]', Offset: 0, Size: 12, Used: null } "
                       "- Name: pairs Type: 'Pair[2]' Offset: 16 Size: 32 Used: null Members: "
                       "- { Name: a, Type: double, Offset: 16, Size: 8, Used: null } "
                       "- { Name: b, Type: float, Offset: 24, Size: 4, Used: null } "
                       "- { Name: uv, Type: float2, Offset: 48, Size: 8, Used: null } ");
}
END_TEST

static const struct {
    const char *texel;
    int component;
    const char *piece;
} texels[] = {
    { "<2 x float>", 14, "ComponentType: unorm float, ElementType: unorm float2 }" },
    { "float", 13, "ComponentType: snorm float, ElementType: snorm float }" },
    { "i64", 5, "ComponentType: uint, ElementType: uint64_t }" },
    { "i64", 4, "ComponentType: int, ElementType: int64_t }" },
    { "<2 x double>", 5, "ComponentType: uint, ElementType: double2 }" },
    { "{ i32 }", 4, "ComponentType: int, ElementType: null }" },
};

START_TEST(a_texel_has_the_components_of_its_metadata_and_the_size_of_its_type)
{
    assert_has(reflected_module(format("!{!{i32 0, %%T* undef, !\"\", i32 0, i32 0, i32 1, i32 2, "
                                       "i32 0, !{i32 0, i32 %d}}}, null, null, null",
                                       texels[_i].component),
                                format("%%T = type { %s }", texels[_i].texel)),
               texels[_i].piece);
}
END_TEST

static const struct {
    const char *name;
    bool is_resource;
} member_types[] = {
    { "struct.AppendBuffer<float>", false },
    { "class.FeedbackBuffer<float>", false },
    { "class.ConsumeTexture2D<float>", false },
    { "class.RWTextureCube<float>", false },
    { "class.RasterizerOrderedTexture2DMS<float>", false },
    { "struct.RWSamplerState", false },
    { "struct.Buffer", false },
    { "class.AppendStructuredBuffer<float>", true },
    { "class.FeedbackTexture2DArray<0>", true },
    { "class.RasterizerOrderedTexture3D<float>", true },
    { "class.RWTexture2DMS<float, 0>", true },
    { "struct.RWByteAddressBuffer", true },
};

START_TEST(only_hlsls_own_resources_are_left_out_of_a_buffer)
{
    const char *const name = member_types[_i].name;
    const char *const report = reflected_module(
        "null, null, !{!{i32 0, %B* undef, !\"B\", i32 0, i32 0, i32 1, i32 4, null}}, null",
        format("%%\"%s\" = type { i32 }\n%%B = type { %%\"%s\" }\n"
               "!dx.typeAnnotations = !{!{i32 0, %%B undef, !{i32 4, " MEMBER("wrapped", "0",
                                                                              "") "}}}",
               name, name));
    ck_assert_int_eq(strstr(report, "Name: wrapped") == NULL, member_types[_i].is_resource);
}
END_TEST

START_TEST(usage_is_told_only_where_dxc_records_it)
{
    static const char buffer[] =
        "null, null, !{!{i32 0, %B* undef, !\"B\", i32 0, i32 0, i32 1, i32 4, null}}, null";
    assert_has(
        reflected_module(
            buffer,
            "%B = type { float }\n!dx.typeAnnotations = !{!{i32 0, %B undef, !{i32 4, " MEMBER(
                "only", "0", ", i32 7, i32 9") "}}}"),
        "Size: 4, Used: true }");
    /* STAT's validator version is 0.0. With 1.4, the lack of a mark says nothing. */
    const struct span shader = read_file(DXC("compute-cs_6_0"));
    const char *const yaml = try_dump(shader, DXCY_DISASSEMBLE).text;
    const struct span old =
        try_build(replaced(yaml, "!{i32 0, i32 0}", "!{i32 1, i32 4}"), DXCY_NO_VALIDATE).bytes;
    assert_has(reflected(old), "Offset: 0, Size: 64, Used: null }");
}
END_TEST

#define INPUT(component)                                                                           \
    "!{!{!{i32 0, !\"A\", i8 " component                                                           \
    ", i8 0, !{i32 0}, i8 0, i32 1, i8 3, i32 0, i8 0, null}}, null, null}"

static const struct {
    const char *signatures;
    const char *validator;
    const char *type;
} untyped_inputs[] = {
    { INPUT("13"), "i32 1, i32 8", "float3" },
    { INPUT("14"), "i32 1, i32 8", "float3" },
    { INPUT("12"), "i32 1, i32 8", "min16float3" },
    { INPUT("1"), "i32 1, i32 4", "uint3" },
};

START_TEST(the_module_tells_the_types_that_a_signature_part_cannot)
{
    const char *const listing = with_validator(
        listing_of("vs", untyped_inputs[_i].signatures, "null"), untyped_inputs[_i].validator);
    const struct span shader =
        build(program_document("  - { Name: ISG1, FromCode: true }\n", listing));
    assert_has(dump(shader), "Unknown");
    assert_has(reflected(shader), format("Type: %s,", untyped_inputs[_i].type));
}
END_TEST

#define LIBRARY(types, entries)                                                                    \
    types "\ndefine void @f() { ret void }\n!dx.version = !{!{i32 1, i32 6}}\n!dx.valver = "       \
          "!{!{i32 1, i32 8}}\n"                                                                   \
          "!dx.shaderModel = !{!{!\"lib\", i32 6, i32 6}}\n!dx.entryPoints = !{" entries "}\n"

START_TEST(an_export_has_its_librarys_16_bit_types)
{
    static const char listing[] =
        LIBRARY("", "!{null, !\"\", null, null, !{i32 0, i64 8388640}}, "
                    "!{void ()* @f, !\"f\", " INPUT("8") ", null, !{i32 8, i32 1}}");
    assert_has(reflected(build(program_document("", listing))), "Type: float16_t3,");
    assert_has(reflected(build(program_document("", replaced(listing, "8388640", "32")))),
               "Type: min16float3,");
}
END_TEST

START_TEST(an_export_gets_its_own_of_two_buffers_with_one_name)
{
    static const char listing[] =
        LIBRARY("%B = type { float }",
                "!{null, !\"\", null, !{null, null, !{!{i32 0, %B* undef, !\"B\", i32 -1, i32 -1, "
                "i32 1, i32 4, null}, "
                "!{i32 1, %B* undef, !\"B\", i32 -1, i32 -1, i32 1, i32 68, null}}, null}, null}");
#define BUFFER(id)                                                                                 \
    "{ Name: B, Class: CBV, Kind: CBuffer, ID: " id ", Space: -1, LowerBound: -1, UpperBound: -1 " \
    "},"
    const char *const report = reflected(build(
        program_document("  - { Name: RDAT, RuntimeData: { Resources: [" BUFFER("0")
                             BUFFER("1") "], Functions: ["
                                         "{ Name: f, ShaderKind: Library, ResourceRows: [1] }, { "
                                         "Name: g, ShaderKind: Library, ResourceRows: [0] }] } }\n",
                         listing)));
    assert_has(report, "ConstantBuffers: - Name: B Size: 80 Members: [] - Stage: Library "
                       "ShaderModel: '6.6' EntryPoint: g ");
    assert_has(report, "ConstantBuffers: - Name: B Size: 16 Members: [] ... ");
}
END_TEST

START_TEST(a_stride_that_only_stat_has_gives_a_warning)
{
    dxcy_context *const context = test_context();
    const char *const yaml = try_dump(read_file(DXC("compute-cs_6_0")), DXCY_DISASSEMBLE).text;
    const struct span edited =
        try_build(replaced(yaml, "!{i32 1, i32 4}", "!{i32 1, i32 8}"), DXCY_NO_VALIDATE).bytes;
    assert_has(
        outcome_of(context, dxcy_reflect(context, "in", edited.data, edited.size, 0)).messages,
        "the code has other bindings, strides or limits");
}
END_TEST

START_TEST(a_negative_default_keeps_its_sign_in_json)
{
    const struct span bytes =
        build(format("Parts:\n%s", CONSTANT("Size: 8, Type: int2, Default: [7, -3]")));
    dxcy_context *const context = test_context();
    assert_has(
        outcome_of(context, dxcy_reflect(context, "in", bytes.data, bytes.size, DXCY_JSON)).text,
        "\"Default\": [ 7, -3 ]");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_negative_default_keeps_its_sign_in_json);
    tcase_add_loop_test(tests, dxcs_parts_tell_what_they_know, 0, COUNT_OF(real_shaders));
    tcase_add_test(tests, without_a_hash_part_the_hash_is_the_containers);
    tcase_add_loop_test(tests, fxcs_parts_tell_what_they_know, 0, COUNT_OF(fxc_shaders));
    tcase_add_test(tests, an_element_is_packed_tightly_whatever_its_annotations_say);
    tcase_add_loop_test(tests, a_texel_has_the_components_of_its_metadata_and_the_size_of_its_type,
                        0, COUNT_OF(texels));
    tcase_add_loop_test(tests, only_hlsls_own_resources_are_left_out_of_a_buffer, 0,
                        COUNT_OF(member_types));
    tcase_add_loop_test(tests, the_module_tells_the_types_that_a_signature_part_cannot, 0,
                        COUNT_OF(untyped_inputs));
    tcase_add_test(tests, usage_is_told_only_where_dxc_records_it);
    tcase_add_test(tests, an_export_has_its_librarys_16_bit_types);
    tcase_add_test(tests, an_export_gets_its_own_of_two_buffers_with_one_name);
    tcase_add_test(tests, a_stride_that_only_stat_has_gives_a_warning);
}
