/* The report of dxcy_reflect(). The expected values are those in the compilers' own listings. */
#include "support/lint.h"

#include "text/text.h"

#define DXC(name) "tests/bin/dxc/" name ".dxbc"

static struct outcome try_reflect(struct span input, unsigned flags)
{
    dxcy_context *const context = test_context();
    return outcome_of(context, dxcy_reflect(context, "in", input.data, input.size, flags));
}

/* The text without each stretch from `start` up to, but not including, the next `end`. */
static const char *cut(const char *text, const char *start, const char *end)
{
    for (const char *at; (at = strstr(text, start));)
        text = format("%.*s%s", (int)(at - text), text, strstr(at + strlen(start), end));
    return text;
}

/*
 * The report, with one space in place of each run of spaces and line ends, and without the keys
 * that test_reflect_details.c checks.
 */
static const char *reflected(struct span input)
{
    const struct outcome outcome = try_reflect(input, 0);
    ck_assert_str_eq(outcome.messages, "");
    struct buffer text = { .arena = test_arena() };
    for (const char *at = outcome.text; *at; at++)
        if (!is_space((uint8_t)*at) || !is_space((uint8_t)at[1]))
            buffer_byte(&text, is_space((uint8_t)*at) ? ' ' : (uint8_t)*at);
    const char *report = cut(buffer_string(&text), " Hash: ", " Stage: ");
    report = cut(cut(report, " PayloadSize: ", " Features: "), " MinWaveSize: ", " Features: ");
    report = cut(cut(report, " Features: ", " Inputs: "), ", Stride: ", " }");
    return cut(cut(report, ", Used: ", " }"), " Used: ", " Members: ");
}

static const char *reflected_parts(const char *parts)
{
    return reflected(build(format("Parts:\n%s", parts)));
}

/* `names` has a space after each. */
static struct span without(struct span container, const char *names)
{
    dxcy_context *const context = test_context();
    dxcy_clear_parts(context);
    for (; *names; names += sizeof "NAME")
        dxcy_remove_part(context, format("%.4s", names));
    return outcome_of(context, dxcy_edit(context, "in", container.data, container.size, 0)).bytes;
}

#define COMPUTE_BINDINGS                                                                           \
    "Bindings: - { Name: Frame, Class: CBV, Kind: CBuffer, Register: 0, Space: 0, Count: 1 } "     \
    "- { Name: albedo, Class: SRV, Kind: Texture2D, Register: 0, Space: 0, Count: 1 } "            \
    "- { Name: counters, Class: UAV, Kind: StructuredBuffer, Register: 1, Space: 0, Count: 1 } "   \
    "- { Name: target, Class: UAV, Kind: Texture2D, Register: 2, Space: 0, Count: 1 } "
#define FRAME                                                                                      \
    "ConstantBuffers: - Name: Frame Size: 128 Members: "                                           \
    "- { Name: viewProjection, Type: float4x4, Offset: 0, Size: 64 } "                             \
    "- Name: lights Type: 'Light[2]' Offset: 64 Size: 56 Members: "                                \
    "- { Name: direction, Type: float3, Offset: 64, Size: 12 } "                                   \
    "- { Name: range, Type: float, Offset: 76, Size: 4 } "                                         \
    "- { Name: tint, Type: float2, Offset: 80, Size: 8 } "                                         \
    "- { Name: time, Type: float, Offset: 120, Size: 4 } "
#define COMPUTE_HEAD(model, entry)                                                                 \
    "--- File: in Origin: null Stage: Compute ShaderModel: '" model "' EntryPoint: " entry         \
    " Threads: [ 8, 8, 2 ] Inputs: [] Outputs: [] PatchConstants: [] "

START_TEST(a_shader_from_dxc_has_every_key)
{
    ck_assert_str_eq(reflected(read_file(_i ? DXC("compute-val10") : DXC("compute-cs_6_0"))),
                     COMPUTE_HEAD("6.0", "main") COMPUTE_BINDINGS FRAME "Exports: [] ... ");
}
END_TEST

START_TEST(the_same_shader_from_fxc_reads_the_same)
{
    const char *const report =
        reflected_parts("- Name: RDEF\n"
                        "  Reflection:\n"
                        "    Profile: cs_5_0\n"
                        "    Bindings:\n"
                        "    - { Name: albedo, Type: Texture, Register: 0, Dimension: Texture2D }\n"
                        "    - { Name: counters, Type: RWStructuredWithCounter, Register: 1 }\n"
                        "    - { Name: target, Type: RWTyped, Register: 2, Dimension: Texture2D }\n"
                        "    - { Name: Frame, Type: CBuffer, Register: 0 }\n"
                        "    Buffers:\n"
                        "    - { Name: counters, Type: ResourceBindInfo }\n"
                        "    - Name: Frame\n"
                        "      Variables:\n"
                        "      - { Name: viewProjection, Offset: 0, Size: 64, Type: float4x4 }\n"
                        "      - { Name: lights, Offset: 64, Size: 56, Type: { Name: Light, "
                        "Elements: 2, Members: [\n"
                        "          { Name: direction, Offset: 0, Type: float3 },\n"
                        "          { Name: range, Offset: 12, Type: float },\n"
                        "          { Name: tint, Offset: 16, Type: float2 } ] } }\n"
                        "      - { Name: time, Offset: 120, Size: 4, Type: float }\n" ASSEMBLY(
                            "cs_5_0\\ndcl_thread_group 8, 8, 2"));
    ck_assert_str_eq(report, COMPUTE_HEAD("5.0", "null") COMPUTE_BINDINGS FRAME "Exports: [] ... ");
}
END_TEST

static const struct {
    const char *file;
    const char *removed;
    const char *piece;
} real_shaders[] = {
    { DXC("compute-cs_6_0"), "STAT ",
      "{ Name: null, Class: UAV, Kind: Texture2D, Register: 2, Space: 0, Count: 1 } "
      "ConstantBuffers: - Name: null Size: 128 Members: [] " },
    { DXC("compute-cs_6_0"), "STAT DXIL ",
      "Stage: Compute ShaderModel: null EntryPoint: main Threads: [ 8, 8, 2 ]" },
    { DXC("compute-cs_6_0"), "STAT DXIL ",
      "{ Name: null, Class: UAV, Kind: Texture2D, Register: 2, Space: 0, Count: 1 } "
      "ConstantBuffers: - Name: null Size: null Members: [] " },
    { DXC("compute-val10"), "STAT DXIL ", "{ Name: null, Class: SRV, Kind: null, Register: 0," },
    { DXC("compute-cs_6_0"), "STAT DXIL PSV0 ", "Bindings: null ConstantBuffers: null " },
    { DXC("pixel-debug"), "STAT ", "- { Name: albedo, Class: SRV," },
    { DXC("vertex-vs_6_0"), "",
      "- { Name: SV_InstanceID, Index: 0, SystemValue: InstanceID, Type: uint, Register: 2, "
      "Components: x, Stream: 0 } Outputs: " },
    { DXC("vertex-vs_6_0"), "",
      "- { Name: DETAIL, Index: 3, SystemValue: null, Type: float2, Register: 2, Components: zw," },
    { DXC("hull-hs_6_0"), "",
      "PatchConstants: - { Name: SV_TessFactor, Index: 0, SystemValue: Final" },
    { DXC("raytracing-lib_6_3"), "",
      "- Stage: RayGeneration ShaderModel: '6.3' EntryPoint: generate Threads: null Inputs: [] "
      "Outputs: [] PatchConstants: [] Bindings: - { Name: Frame," },
    { DXC("raytracing-lib_6_3"), "",
      "- Stage: Library ShaderModel: '6.3' EntryPoint: attenuate Threads: null Inputs: [] Outputs: "
      "[] PatchConstants: [] Bindings: - { Name: Frame, Class: CBV, Kind: CBuffer, Register: 0, "
      "Space: 0, Count: 1 } " FRAME "- Stage: " },
    { DXC("raytracing-lib_6_3"), "STAT DXIL ",
      "- { Name: scene, Class: SRV, Kind: RTAccelerationStructure, Register: 4, Space: 0, Count: 1 "
      "}" },
    { DXC("raytracing-lib_6_3"), "RDAT ",
      "- Stage: Miss ShaderModel: '6.3' EntryPoint: missed Threads: null Inputs: [] Outputs: [] "
      "PatchConstants: [] Bindings: null " },
    { DXC("workgraph-lib_6_8"), "",
      "EntryPoint: shade Threads: null Inputs: - { Name: SV_Position," },
    { DXC("workgraph-lib_6_8"), "STAT DXIL ",
      "- Stage: Node ShaderModel: null EntryPoint: gather Threads: [ 1, 1, 1 ]" },
};

START_TEST(whichever_parts_are_left_tell_what_they_know)
{
    const struct span shader = without(read_file(real_shaders[_i].file), real_shaders[_i].removed);
    assert_has(reflected(shader), real_shaders[_i].piece);
}
END_TEST

START_TEST(a_module_gives_the_same_signatures_as_their_parts)
{
    for (const char *const *file = files_matching(DXC("*_6_*")); *file; file++) {
        const struct span whole = read_file(*file);
        if (!strstr(*file, "-lib_"))
            ck_assert_str_eq(reflected(without(whole, "ISG1 OSG1 ")), reflected(whole));
    }
}
END_TEST

#define TEXTURE(name, number)                                                                      \
    "{ Name: '" name "', Type: Texture, Dimension: Buffer, Register: " number " },"
#define VARIABLES(binding, variables)                                                              \
    "- { Name: RDEF, Reflection: { Profile: ps_5_1, Bindings: [{ Name: B, Register: 0, " binding   \
    " }], Buffers: [{ Name: B, Variables: [" variables "] }] } }\n"
#define VARIABLE(type)                                                                             \
    VARIABLES("Type: CBuffer", "{ Name: v, Offset: 16, Size: 4, Type: " type " }")
#define FUNCTION(name, bindings)                                                                   \
    "- { Name: LIBF, Container: { Parts: [{ Name: LFS0, Function: { Parameters: [{ Name: " name    \
    " }] } }, { Name: RDEF, Reflection: { Profile: lib_5_0, Bindings: [" bindings "] } }] } }\n"

static const struct {
    const char *parts;
    const char *piece;
} written_shaders[] = {
    /* Sizes as in fxc's listings. */
    { VARIABLE("dword"), "Type: uint, Offset: 16, Size: 4 }" },
    { VARIABLE("{ Name: float, Elements: 4 }"), "Type: 'float[4]', Offset: 16, Size: 52 }" },
    { VARIABLE("float3x4"), "Type: float3x4, Offset: 16, Size: 60 }" },
    { VARIABLE("{ Name: float3x4, Class: MatrixRows }"),
      "Type: row_major float3x4, Offset: 16, Size: 48" },
    { VARIABLE("{ Name: double3, Elements: 2 }"), "Type: 'double3[2]', Offset: 16, Size: 56 }" },
    { VARIABLE("{ Class: Scalar, BaseType: String }"), "Type: null, Offset: 16, Size: null }" },
    { VARIABLE("{ Members: [{ Name: t, Offset: 0, Type: { Class: Object, BaseType: Texture2D } }, "
               "{ Name: f, Offset: 4, Type: float }] }"),
      "Type: struct Offset: 16 Size: 8 Members: - { Name: f, Type: float, Offset: 20, Size: 4 } "
      "Ex" },
    { VARIABLE("{ Name: D, Members: [{ Name: $super, Offset: 0, Type: { Name: Base, Members: ["
               "{ Name: f, Offset: 0, Type: float }] } }] }"),
      "Members: - Name: Base Type: Base Offset: 16 Size: 4 " },
    { VARIABLE("{ Name: C, Interfaces: [{ Name: I, Class: InterfaceClass }], Members: ["
               "{ Name: f, Offset: 16, Type: float }] }"),
      "Size: 4 Members: - { Name: f, Type: float, Offset: 16, Size: 4 }" },
    { VARIABLES("Type: CBuffer, Count: -1",
                "{ Name: B, Offset: 0, Size: 4, Type: { Name: float, Elements: 1 } }"),
      "Count: unbounded } ConstantBuffers: - Name: B Size: 16 Members: - { Name: B, Type: float," },
    { VARIABLES("Type: TBuffer", ""),
      "Class: SRV, Kind: TBuffer, Register: 0, Space: 0, Count: 1 } "
      "ConstantBuffers: - Name: B" },
    { FXC_SHADER("ps_5_0", TEXTURE("a[0]", "1") TEXTURE("a[1]", "2") TEXTURE("a[3]", "4")),
      "{ Name: a, Class: SRV, Kind: TypedBuffer, Register: 1, Space: 0, Count: 2 } - { Name: "
      "'a[3]'," },
    { FXC_SHADER("ps_5_0", TEXTURE("b", "1") TEXTURE("ab", "1") TEXTURE("a", "1")),
      "Bindings: - { Name: a, Class: SRV, Kind: TypedBuffer, Register: 1, Space: 0, Count: 1 } - { "
      "Name: ab," },

    { ASSEMBLY("ps_5_0\\ndcl_resource_texturecube (float,float,float,float) t3\\n"
               "dcl_sampler s1, mode_default\\ndcl_constantbuffer cb2[4], immediateIndexed"),
      "Inputs: null Outputs: null PatchConstants: [] Bindings: "
      "- { Name: null, Class: CBV, Kind: CBuffer, Register: 2, Space: 0, Count: 1 } "
      "- { Name: null, Class: Sampler, Kind: Sampler, Register: 1, Space: 0, Count: 1 } "
      "- { Name: null, Class: SRV, Kind: TextureCube, Register: 3, Space: 0, Count: 1 } "
      "ConstantBuffers: - Name: null Size: null Members: [] " },
    { ASSEMBLY("cs_5_1\\ndcl_uav_raw U0[3:9], space=2\\ndcl_uav_structured U1[4:*], 8, space=1"),
      "Kind: StructuredBuffer, Register: 4, Space: 1, Count: unbounded } "
      "- { Name: null, Class: UAV, Kind: RawBuffer, Register: 3, Space: 2, Count: 7 }" },
    { ASSEMBLY("vs_4_1\\ndcl_resource_buffer (mixed,mixed,mixed,mixed) t0"), "Kind: TBuffer," },

    { IO_SIGNATURE("OSGN", ROW("SV_TARGET", "1", "7", "Index: 1") ROW("sv_depth", "-1", "1", "")),
      "Outputs: - { Name: SV_Target, Index: 1, SystemValue: Target, Type: float3, Register: 1, "
      "Components: xyz, Stream: 0 } - { Name: SV_Depth, Index: 0, SystemValue: Depth, Type: float, "
      "Register: null," },
    { IO_SIGNATURE("ISG1", ROW("A", "0", "12", "MinPrecision: Float16")), "Type: min16float2," },
    { FUNCTION("first", TEXTURE("a", "0")) FUNCTION("second", TEXTURE("a", "0") TEXTURE("b", "1")),
      "Bindings: - { Name: a, Class: SRV, Kind: TypedBuffer, Register: 0, Space: 0, Count: 1 } - { "
      "Name: b, Class: SRV, Kind: TypedBuffer, Register: 1, Space: 0, Count: 1 } ConstantBuffers: "
      "[] "
      "Exports: - Stage: Library ShaderModel: '5.0' EntryPoint: first " },
    { "- { Name: DXIL, Program: { IR: '!dx.shaderModel = !{!0} !dx.version = !{!1} "
      "!0 = !{!\"lib\", i32 6, i32 15} !1 = !{i32 1, i32 9} !dx.entryPoints = !{!2} "
      "!2 = !{null, !\"\", null, null, null}' } }",
      "Stage: Library ShaderModel: 6.x" },
    { "- { Name: RDAT, RuntimeData: { Resources: [{ Name: a, Class: SRV, Kind: RawBuffer, Space: "
      "-1, "
      "LowerBound: -1, UpperBound: 1 }] } }",
      "{ Name: a, Class: SRV, Kind: RawBuffer, Register: null, Space: null, Count: 3 }" },
};

START_TEST(each_form_of_type_and_binding_is_described)
{
    assert_has(reflected_parts(written_shaders[_i].parts), written_shaders[_i].piece);
}
END_TEST

/* A module whose constant buffer is a %B. `annotations` are pairs of a type and its node. */
static const char *module_with(const char *types, const char *annotations, const char *nodes)
{
    const char *const more =
        format("%s\\n!dx.resources = !{!10}\\n!dx.typeAnnotations = !{!13}\\n"
               "!10 = !{null, null, !11, null}\\n!11 = !{!12}\\n"
               "!12 = !{i32 0, %%B* undef, !\\\"B\\\", i32 0, i32 0, i32 1, i32 16, null}\\n"
               "!13 = !{i32 0, %s}\\n%s",
               types, annotations, nodes);
    return replaced(format("Parts:\n" EMPTY_MODULE("", "%s"), more), "null, null, !4",
                    "null, !10, !4");
}

static const struct {
    /* The member's LLVM type, the tags of its annotation after its name, and the report's words. */
    const char *type;
    const char *tags;
    const char *piece;
} members[] = {
    { "i32", "i32 7, i32 1", "Type: bool, Offset: 0, Size: 4 }" },
    { "<3 x half>", "i32 7, i32 8", "Type: min16float3, Offset: 0, Size: 12 }" },
    { "[2 x [3 x i64]]", "i32 7, i32 7", "Type: 'uint64_t[6]', Offset: 0, Size: 88 }" },
    { "[1 x <2 x float>]", "i32 7, i32 9", "Type: 'float2[1]', Offset: 0, Size: 8 }" },
    { "[2 x [3 x float]]", "i32 7, i32 9, i32 13, i32 3",
      "Type: 'float3[2]', Offset: 0, Size: 28 }" },
    { "<8 x float>", "i32 7, i32 9", "Type: 'vector<float, 8>'," },
    /* !30 says 2 by 3, row major. */
    { "[2 x <3 x float>]", "i32 7, i32 9, i32 2, !30",
      "Type: row_major float2x3, Offset: 0, Size: 28" },
    { "[1 x [2 x <3 x float>]]", "i32 7, i32 9, i32 2, !30", "Type: 'row_major float2x3[1]'," },
    { "[2 x %class.matrix.float.2.3]", "i32 7, i32 9, i32 2, !30",
      "Type: 'row_major float2x3[2]', Offset: 0, Size: 60 }" },
    { "i32", "i32 7, i32 5, i32 11, !31",
      "Members: - { Name: low, Type: 'uint : 3', Offset: 0, Size: 4 } - { Name: high, Type: 'int : "
      "5'," },
    { "%hostlayout.struct.Empty.1", "i32 8, i1 true", "Type: Empty, Offset: 0, Size: 0 }" },
    { "%\\\"class.RWTexture2D<float>\\\"", "i32 8, i1 true", "Members: [] " },
};

START_TEST(a_modules_types_get_their_hlsl_names)
{
    const char *const types =
        format("%%class.matrix.float.2.3 = type { [2 x <3 x float>] }\\n"
               "%%hostlayout.struct.Empty.1 = type {}\\n"
               "%%\\\"class.RWTexture2D<float>\\\" = type { float }\\n%%B = type { %s }",
               members[_i].type);
    const char *const nodes =
        format("!kept = !{!30, !31}\\n"
               "!20 = !{i32 16, !21}\\n!21 = !{i32 6, !\\\"v\\\", i32 3, i32 0, %s}\\n"
               "!30 = !{i32 2, i32 3, i32 1}\\n!31 = !{!32, !33}\\n"
               "!32 = !{i32 6, !\\\"low\\\", i32 7, i32 5, i32 12, i32 3}\\n"
               "!33 = !{i32 6, !\\\"high\\\", i32 7, i32 4, i32 12, i32 5}",
               members[_i].tags);
    assert_has(reflected(build(module_with(types, "%B undef, !20", nodes))), members[_i].piece);
}
END_TEST

/* %B holds `width` of %S1, which holds as many of %S2, and so on. */
static struct span nested_structures(int depth, int width)
{
    const char *types = format("%%S%d = type {}", depth);
    const char *annotations = "%B undef, !20";
    for (int level = depth - 1; level >= 0; level--) {
        const char *const inner = format("%%S%d", level + 1);
        types = format("%s\\n%s = type { %s%s }", types, level ? format("%%S%d", level) : "%B",
                       inner, repeated(format(", %s", inner), (size_t)width - 1));
        annotations = level ? format("%s, %%S%d undef, !20", annotations, level) : annotations;
    }
    return build(module_with(types, annotations,
                             format("!20 = !{i32 16%s}\\n!21 = !{i32 6, !\\\"%s\\\"}",
                                    repeated(", !21", (size_t)width), repeated("v", 1000))));
}

START_TEST(types_that_nest_or_repeat_without_measure_are_refused)
{
    ck_assert_int_eq(try_reflect(nested_structures(48, 1), DXCY_JSON).status, DXCY_OK);
    assert_has(try_reflect(nested_structures(49, 1), 0).messages, "nest more than 48 deep");
    const struct span bomb = nested_structures(40, 2);
    assert_has(try_reflect(bomb, 0).messages, "error: the report would be too large");
    give_signature(span_of("CBV(b1)"));
    assert_has(try_lint(bomb, 0).text, "[missing-binding]");
}
END_TEST

START_TEST(a_damaged_part_gives_a_warning_and_the_next_source_is_used)
{
    const struct span whole = read_file(DXC("compute-cs_6_0"));
    const struct span stat = part_of(whole, "STAT");
    const struct outcome outcome =
        try_reflect(with_word(whole, (size_t)(stat.data - whole.data) + 28, 0), 0);
    assert_has(outcome.messages, "in: warning: part 5 (STAT) cannot be read, so the report may be");
    assert_has(outcome.text, "{ Name: null, Class: CBV,");

    const struct outcome stripped = try_reflect(
        build("Parts:\n- { Name: RDEF, Data: '00' }\n" ASSEMBLY("ps_5_0\\ndcl_resource_raw t1")),
        0);
    assert_has(stripped.messages, "warning: part 0 (RDEF) cannot be read");
    assert_has(stripped.text, "Kind: RawBuffer, Register: 1,");
}
END_TEST

static const struct {
    const char *parts;
    const char *warning;
} damaged_code[] = {
    { "- { Name: SHEX, Data: '50000000 09000000' }", "warning: part 0 (SHEX) cannot be read" },
    { "- { Name: SHEX, Code: { Profile: ps_5_0, Instructions: ['01000059'] } }", "make no sense" },
    { "- { Name: LIBF, Container: { Parts: [{ Name: SHDR, Data: '' }] } }",
      "warning: in part 0 (LIBF), part 0 (SHDR) cannot be read" },
};

START_TEST(damage_in_the_code_of_fxc_gives_a_warning)
{
    const struct outcome outcome =
        try_reflect(build(format("Parts:\n%s", damaged_code[_i].parts)), 0);
    ck_assert_int_eq(outcome.status, DXCY_OK);
    assert_has(outcome.messages, damaged_code[_i].warning);
}
END_TEST

START_TEST(reflection_that_the_code_has_left_behind_gives_a_warning)
{
    const char *const words = "warning: the report follows the container's reflection data, but";
    const char *const yaml = try_dump(read_file(DXC("compute-cs_6_0")), DXCY_DISASSEMBLE).text;
    const char *const edited = replaced(yaml, "!{i32 8, i32 8, i32 2}", "!{i32 4, i32 8, i32 2}");
    assert_has(try_reflect(try_build(edited, DXCY_NO_VALIDATE).bytes, 0).messages, words);
    assert_has(
        try_reflect(
            build("Parts:\n" FXC_SHADER("ps_5_0", "") ASSEMBLY("ps_5_0\\ndcl_resource_raw t1")), 0)
            .messages,
        words);
}
END_TEST

START_TEST(a_container_without_a_shader_is_an_error)
{
    ck_assert_str_eq(try_reflect(build("Parts:\n" HLSL_SIGNATURE("")), 0).messages,
                     "in: error: the container holds no shader to describe\n");
}
END_TEST

START_TEST(json_has_null_and_names_the_origin)
{
    const struct outcome outcome =
        run("yaml2dxc --c-array g_vs -o a.h %s && dxc2yaml --reflect --json a.h",
            save("a.yaml", span_of("Parts:\n" ASSEMBLY("vs_4_0"))));
    assert_has(outcome.text, "{\n  \"File\": \"a.h\",\n  \"Origin\": \"array g_vs\",\n");
    assert_has(outcome.text,
               "\"Stage\": \"Vertex\",\n  \"ShaderModel\": \"4.0\",\n  \"EntryPoint\": null,\n");
}
END_TEST

START_TEST(the_manual_has_every_key)
{
    const char *const manual = text_of(read_file("man/dxcyaml-reflect.5"));
    const char *const json = try_reflect(read_file(DXC("workgraph-lib_6_8")), DXCY_JSON).text;
    for (const char *end = strstr(json, "\":"); end; end = strstr(end + 1, "\":")) {
        const char *start = end;
        while (start[-1] != '"')
            start--;
        const char *const key = format("%.*s", (int)(end - start), start);
        ck_assert_msg(strstr(manual, format("Ic %s", key)) ||
                          strstr(manual, format(" , %s\n", key)),
                      "the manual lacks %s", key);
    }
}
END_TEST

/* Both calls must end in order, and name the damage or ignore it. */
static void assert_survives(struct span shader)
{
    const struct outcome report = try_reflect(shader, DXCY_JSON);
    ck_assert(report.status == DXCY_OK || strstr(report.messages, ": error: "));
    const struct outcome verdict = try_lint(shader, 0);
    ck_assert_int_eq(verdict.status, strstr(verdict.text, ": error: ") ? DXCY_FOUND : DXCY_OK);
}

/* Replaces the number after a random "i32 " or "!" in the metadata of a dump. */
static const char *with_other_number(const char *yaml, uint64_t *seed)
{
    static const char *const numbers[] = { "0", "1", "2", "3", "7", "13", "15", "-1", "65536" };
    const char *const start = strstr(yaml, "!0 = ");
    const char *at = start + next_random(seed) % (strlen(start) / 8 * 7);
    while (*at && !(is_digit((uint8_t)at[1]) && (*at == '!' || strncmp(at - 3, "i32 ", 4) == 0)))
        at++;
    return format("%.*s%s%s", (int)(at + 1 - yaml), yaml,
                  numbers[next_random(seed) % COUNT_OF(numbers)],
                  *at ? at + 1 + strspn(at + 1, "0123456789") : "");
}

static const char *const damaged_files[] = { DXC("compute-val10"), DXC("geometry-val11"),
                                             DXC("domain-val14"), DXC("raytracing-val14") };

START_TEST(damaged_metadata_is_survived)
{
    const struct span shader = without(read_file(damaged_files[_i]), "STAT ");
    const char *yaml = try_dump(shader, DXCY_DISASSEMBLE).text;
    /* FromCode would refuse much of the damage before it is read back. */
    while (strstr(yaml, "FromCode: true"))
        yaml = replaced(yaml, "FromCode: true", "Data: ''");
    uint64_t seed = 7;
    size_t built = 0;
    give_signature(span_of("RootConstants(b0, num32BitConstants=1)"));
    for (int round = 0; round < 200; round++) {
        const struct outcome damaged = try_build(with_other_number(yaml, &seed), DXCY_NO_VALIDATE);
        if (damaged.status == DXCY_OK)
            assert_survives(damaged.bytes);
        built += damaged.status == DXCY_OK;
    }
    ck_assert_uint_gt(built, 75);
}
END_TEST

START_TEST(damaged_code_is_survived)
{
    const struct span whole =
        _i ? read_file(DXC("compute-val10"))
           : build(
                 "Parts:\n" FXC_SHADER("hs_5_1", TEXTURE("a", "1"))
                     IO_SIGNATURE("ISGN", ROW("A", "0", "15", "")) ASSEMBLY(
                         "hs_5_1\\ndcl_constantbuffer CB0[0:0][4], dynamicIndexed, space=0\\n"
                         "dcl_uav_structured U0[1:2], 4, space=0\\nhs_fork_phase\\n"
                         "dcl_input vicp[3][0].xy\\ndcl_temps 1\\ndcl_indexableTemp x0[2], 4\\n"
                         "imm_atomic_alloc r0.x, U0[1]\\nmov x0[r0.x + 1].x, CB0[0][r0.x + 2].y"));
    uint64_t seed = 9;
    give_signature(span_of("RootConstants(b0, num32BitConstants=1)"));
    for (int round = 0; round < 1500; round++) {
        const size_t at = 4 + next_random(&seed) % (whole.size / 4 - 1) * 4;
        assert_survives(
            with_word(whole, at, load_u32(whole.data + at) ^ 1U << next_random(&seed) % 32));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_shader_from_dxc_has_every_key, 0, 2);
    tcase_add_test(tests, the_same_shader_from_fxc_reads_the_same);
    tcase_add_loop_test(tests, whichever_parts_are_left_tell_what_they_know, 0,
                        COUNT_OF(real_shaders));
    tcase_add_test(tests, a_module_gives_the_same_signatures_as_their_parts);
    tcase_add_loop_test(tests, each_form_of_type_and_binding_is_described, 0,
                        COUNT_OF(written_shaders));
    tcase_add_loop_test(tests, a_modules_types_get_their_hlsl_names, 0, COUNT_OF(members));
    tcase_add_test(tests, types_that_nest_or_repeat_without_measure_are_refused);
    tcase_add_test(tests, a_damaged_part_gives_a_warning_and_the_next_source_is_used);
    tcase_add_loop_test(tests, damage_in_the_code_of_fxc_gives_a_warning, 0,
                        COUNT_OF(damaged_code));
    tcase_add_test(tests, reflection_that_the_code_has_left_behind_gives_a_warning);
    tcase_add_test(tests, a_container_without_a_shader_is_an_error);
    tcase_add_test(tests, json_has_null_and_names_the_origin);
    tcase_add_test(tests, the_manual_has_every_key);
    tcase_add_loop_test(tests, damaged_metadata_is_survived, 0, COUNT_OF(damaged_files));
    tcase_add_loop_test(tests, damaged_code_is_survived, 0, 2);
}
