/* dxcy_diff(): the lines that say what changed for the application. */
#include "support/diff.h"

#include "diff/steps.h"

static const char pixel_shader[] =
    "Parts:\n"
    "- Name: RDEF\n"
    "  Reflection:\n"
    "    Profile: ps_5_1\n"
    "    Bindings:\n"
    "    - { Name: albedo, Type: Texture, Dimension: Texture2D, Register: 3 }\n"
    "    - { Name: Frame, Type: CBuffer, Register: 0 }\n"
    "    Buffers:\n"
    "    - Name: Frame\n"
    "      Size: 48\n"
    "      Variables:\n"
    "      - { Name: tint, Offset: 0, Size: 12, Type: float3 }\n"
    "      - { Name: sun, Offset: 16, Size: 8, Type: { Name: Light, Members: [\n"
    "          { Name: power, Offset: 0, Type: float }, { Name: range, Offset: 4, Type: float } ] "
    "} }\n"
    "- Name: ISGN\n"
    "  Signature:\n"
    "    Parameters:\n"
    "    - { Name: TEXCOORD, Index: 1, CompType: Float32, Register: 2, Mask: 3 }\n"
    "- Name: SHEX\n"
    "  Code: { Assembly: \"ps_5_1\\nret\\n\" }\n";

/* Reflection is stripped from this one. */
static const char compute_shader[] = "Parts:\n"
                                     "- Name: SHEX\n"
                                     "  Code:\n"
                                     "    Assembly: |\n"
                                     "      cs_5_0\n"
                                     "      dcl_constantbuffer CB0[2], immediateIndexed\n"
                                     "      dcl_resource_texture2d (float,float,float,float) t3\n"
                                     "      dcl_uav_raw u1\n"
                                     "      dcl_thread_group 8, 8, 1\n"
                                     "      ret\n";

static const char hull_shader[] =
    "Parts:\n"
    "- Name: RDEF\n"
    "  Reflection:\n"
    "    Profile: hs_5_0\n"
    "    Bindings:\n"
    "    - { Name: point, Type: Sampler, Register: 0 }\n"
    "    - { Name: items, Type: Structured, Register: 0, Stride: 8 }\n"
    "    - { Name: height, Type: Texture, Dimension: Texture2D, Register: 1, ReturnType: Float, "
    "Components: 2 }\n"
    "    Buffers:\n"
    "    - Name: items\n"
    "      Type: ResourceBindInfo\n"
    "      Variables:\n"
    "      - { Name: $Element, Offset: 0, Size: 8, Type: { Name: Item, Members: [\n"
    "          { Name: size, Offset: 0, Type: float }, { Name: age, Offset: 4, Type: uint } ] } }\n"
    "- { Name: SFI0, Flags: { Doubles: true } }\n"
    "- Name: SHEX\n"
    "  Code: { Assembly: \"hs_5_0\\nhs_decls\\ndcl_tessellator_domain domain_tri\\n\" }\n";

static const struct {
    const char *document;
    const char *piece;
    const char *replacement;
    /* All that comes before the first line about a part. */
    const char *text;
} cases[] = {
    { pixel_shader, "Register: 3", "Register: 11", "Bindings[albedo]: t3 -> t11\n" },
    { pixel_shader, "Register: 3", "Register: 3, Count: 4, Space: 1",
      "Bindings[albedo]: t3 -> t3..t6 in space1\n" },
    { pixel_shader, "Register: 3", "Register: 3, Count: 0",
      "Bindings[albedo]: t3 -> t3..unbounded\n" },
    { pixel_shader, "Texture2D", "TextureCube", "Bindings[albedo]: Texture2D -> TextureCube\n" },
    { pixel_shader, "Texture2D, Register: 3", "Texture3D, Register: 4",
      "Bindings[albedo]: Texture2D at t3 -> Texture3D at t4\n" },
    { pixel_shader, "Name: albedo", "Name: \"\\e[2J\"",
      "Bindings[albedo]: name albedo -> name \\x1B[2J\n" },
    { pixel_shader, "albedo, Type: Texture, Dimension: Texture2D, Register: 3",
      "normals, Type: Texture, Dimension: Texture2D, Register: 4",
      "Bindings[albedo]: removed, Texture2D at t3\nBindings[normals]: added, Texture2D at t4\n" },
    { pixel_shader, "Size: 48", "Size: 64", "ConstantBuffers[Frame]: 48 bytes -> 64 bytes\n" },
    { pixel_shader, "float3 }\n",
      "float3 }\n      - { Name: fog, Offset: 12, Size: 4, Type: float }\n",
      "ConstantBuffers[Frame].fog: added, float at offset 12\n" },
    /* A structure's members do not move with it. */
    { pixel_shader, "Offset: 16", "Offset: 32",
      "ConstantBuffers[Frame].sun: offset 16 -> offset 32\n" },
    { pixel_shader, "Offset: 4", "Offset: 8",
      "ConstantBuffers[Frame].sun.range: offset +4 -> offset +8\n" },
    { pixel_shader, "Mask: 3", "Mask: 7",
      "Inputs[TEXCOORD1]: float2 at register 2.xy -> float3 at register 2.xyz\n" },
    { pixel_shader, "Index: 1", "Index: 0",
      "Inputs[TEXCOORD1]: name TEXCOORD1 -> name TEXCOORD\n" },
    { pixel_shader, "TEXCOORD", "TexCoord", "" },
    { pixel_shader, "TEXCOORD, Index: 1, CompType: Float32", "TexCoord, Index: 1, CompType: UInt32",
      "Inputs[TEXCOORD1]: float2 -> uint2\n" },
    { compute_shader, "8, 8, 1", "16, 4, 1", "Threads: 8x8x1 -> 16x4x1\n" },
    { compute_shader, "cs_5_0", "cs_4_1", "ShaderModel: 5.0 -> 4.1\n" },
    { compute_shader, ") t3", ") t4", "Bindings[t3]: t3 -> t4\n" },
    { compute_shader, "dcl_uav_raw u1", "dcl_uav_structured u1, 4",
      "Bindings[u1]: RWRawBuffer -> RWStructuredBuffer\n" },
    { compute_shader, "(float,float,float,float)", "(uint,uint,uint,uint)",
      "Bindings[t3]: components float -> components uint\n" },
    { pixel_shader, "Type: float3", "Type: float3, Used: true",
      "ConstantBuffers[Frame].tint: unused -> used\n" },
    { pixel_shader, "Type: float3", "Type: float3, Default: [1, 0.5, 0]",
      "ConstantBuffers[Frame].tint: no default -> default { 1, 0.5, 0 }\n" },
    { pixel_shader, "CompType:", "SystemValue: ClipDistance, CompType:",
      "Inputs[TEXCOORD1]: no system value -> ClipDistance\n" },
    { hull_shader, "Stride: 8", "Stride: 16", "Bindings[items]: stride 8 -> stride 16\n" },
    { hull_shader, "Offset: 4, Type: uint", "Offset: 4, Type: int",
      "Bindings[items].age: uint -> int\n" },
    { hull_shader, "Name: Item", "Name: Spark",
      "Bindings[items]: element Item -> element Spark\n" },
    /* The element's type says all that the component type would. */
    { hull_shader, "ReturnType: Float", "ReturnType: UNorm",
      "Bindings[height]: element float2 -> element unorm float2\n" },
    { hull_shader, "Type: Sampler", "Type: Sampler, ComparisonSampler: true",
      "Bindings[point]: no comparison -> comparison\n" },
    { hull_shader, "domain_tri", "domain_quad", "Domain: Tri -> Quad\n" },
    { hull_shader, "hs_decls", "hs_decls\\ndcl_hs_max_tessfactor l(7.5)",
      "MaxTessFactor: 64 -> 7.5\n" },
    { hull_shader, "Doubles", "WaveOps", "Features: removed, Doubles\nFeatures: added, WaveOps\n" },
};

START_TEST(the_application_hears_first)
{
    const char *const text = changes_by(cases[_i].document, cases[_i].piece, cases[_i].replacement);
    const size_t length = strlen(cases[_i].text);
    ck_assert_str_eq(format("%.*s", (int)length, text), cases[_i].text);
    assert_has("RDEF ISGN SHEX SFI0", format("%.4s", text + length));
}
END_TEST

/* A line for each change, as in "path: old -> new". */
static const char *interface_of(struct span old, struct span new)
{
    const struct span sides[SIDE_COUNT] = { old, new };
    struct container containers[SIDE_COUNT];
    struct diagnostics diagnostics = { .arena = test_arena() };
    struct file_context decoding = { .diagnostics = &diagnostics };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        container_examine(&decoding, sides[side], &containers[side]);
    const struct interface_changes found =
        diff_interfaces(test_arena(), old.size ? &containers[SIDE_OLD] : NULL,
                        new.size ? &containers[SIDE_NEW] : NULL);
    const char *text = "";
    for (size_t i = 0; i < found.count; i++) {
        const char *const *const value = found.items[i].value;
        text = format("%s%s: %s -> %s\n", text, found.items[i].path,
                      value[SIDE_OLD] ? value[SIDE_OLD] : "none",
                      value[SIDE_NEW] ? value[SIDE_NEW] : "none");
    }
    return text;
}

START_TEST(a_shader_without_a_partner_is_listed_whole)
{
    ck_assert_str_eq(interface_of(span_of(""), build(hull_shader)),
                     "Stage: none -> Hull\nShaderModel: none -> 5.0\nDomain: none -> "
                     "Tri\nMaxTessFactor: none -> 64\nFeatures: none -> Doubles\n"
                     "Bindings[point]: none -> Sampler at s0\n"
                     "Bindings[items]: none -> StructuredBuffer at t0, stride 8, element Item\n"
                     "Bindings[items].size: none -> float at offset 0\n"
                     "Bindings[items].age: none -> uint at offset 4\n"
                     "Bindings[height]: none -> Texture2D at t1, element float2\n");
    assert_has(interface_of(build(pixel_shader), span_of("")),
               "ConstantBuffers[Frame]: 48 bytes -> none\n"
               "ConstantBuffers[Frame].tint: float3 at offset 0 -> none\n"
               "ConstantBuffers[Frame].sun: Light at offset 16 -> none\n"
               "ConstantBuffers[Frame].sun.power: float at offset +0 -> none\n");
    const char *const library = interface_of(span_of(""), dxc_shader("raytracing-lib_6_6"));
    assert_has(library, "Exports[missed]: none -> Miss\nExports[missed].PayloadSize: none -> "
                        "8\nExports[missed].Bindings[Frame]: none -> CBuffer at b0\n");
    assert_lacks(library, "].ConstantBuffers");
}
END_TEST

START_TEST(a_resource_without_a_register_has_no_number)
{
    const struct span library =
        build("Parts: [{ Name: RDAT, RuntimeData: { Resources: [{ Name: a, Class: SRV, Kind: "
              "RawBuffer, Space: -1, LowerBound: -1, UpperBound: 1 }] } }]");
    assert_has(interface_of(span_of(""), library), "Bindings[a]: none -> RawBuffer at t?[3]\n");
}
END_TEST

START_TEST(json_has_the_interface_beside_the_fields)
{
    const struct span new = span_of(replaced(pixel_shader, "Register: 3", "Register: 11"));
    const char *const text = changes(span_of(pixel_shader), new, DXCY_JSON);
    assert_has(text, "\"path\": \"Bindings[albedo].Register\", \"old\": 3, \"new\": 11 }");
    assert_has(text,
               "\"interface\": [\n    { \"kind\": \"changed\", \"path\": \"Bindings[albedo]\", "
               "\"old\": \"t3\", \"new\": \"t11\" }\n  ]");
}
END_TEST

START_TEST(long_names_are_told_apart)
{
    const char *const stem = repeated("a", 100);
    const char *const old = replaced(pixel_shader, "albedo", format("%s_1", stem));
    assert_has(changes_by(old, "_1,", "_2,"), format("name %s_1 -> name %s_2\n", stem, stem));
    assert_has(changes_by(old, "_1,", format("%s,", repeated("a", 200))),
               format(" -> name %s...\n", repeated("a", 255)));
}
END_TEST

START_TEST(an_ignored_part_says_nothing)
{
    const char *const new = replaced(pixel_shader, "Register: 3", "Register: 11");
    ck_assert_int_eq(dxcy_ignore_part(test_context(), "RDEF"), DXCY_OK);
    assert_same(span_of(pixel_shader), span_of(new), 0);
    assert_lacks(changes(span_of(pixel_shader), span_of(replaced(new, "Mask: 3", "Mask: 7")), 0),
                 "albedo");
}
END_TEST

static struct span edited(struct span shader, unsigned flags)
{
    return outcome_of(test_context(),
                      dxcy_edit(test_context(), "in", shader.data, shader.size, flags))
        .bytes;
}

START_TEST(stripping_reflection_changes_no_binding)
{
    const struct span shader = dxc_shader("compute-cs_6_0");
    const char *const text = changes(shader, edited(shader, DXCY_STRIP_REFLECTION), 0);
    ck_assert_str_eq(text, format("STAT: removed, %zu bytes\n", part_of(shader, "STAT").size));
}
END_TEST

START_TEST(a_layout_that_only_stat_has_is_no_mere_rebuild)
{
    const struct span shader = dxc_shader("compute-cs_6_0");
    const char *const yaml = try_dump(shader, DXCY_DISASSEMBLE).text;
    const char *const moved =
        replaced(yaml, "!\"time\", i32 3, i32 120", "!\"time\", i32 3, i32 124");
    assert_has(changes(shader, try_build(moved, DXCY_NO_VALIDATE).bytes, DXCY_IGNORE_DEBUG),
               "ConstantBuffers[Frame].time: offset 120 -> offset 124\n");
    assert_same(shader, edited(shader, DXCY_STRIP_REFLECTION), DXCY_IGNORE_DEBUG);
}
END_TEST

START_TEST(a_library_tells_of_each_export)
{
    const char *const library =
        "Parts:\n"
        "- Name: RDAT\n"
        "  RuntimeData:\n"
        "    Resources:\n"
        "    - { Name: scene, Class: SRV, Kind: Texture2D, ID: 0, Space: 0, LowerBound: 4, "
        "UpperBound: 4 }\n"
        "    Functions:\n"
        "    - { Name: hit, ShaderKind: ClosestHit, Resources: [ scene ] }\n"
        "    - { Name: missed, ShaderKind: Miss }\n";
    const char *text = changes_by(library, "4, UpperBound: 4", "5, UpperBound: 5");
    assert_has(text, "Bindings[scene]: t4 -> t5\nRDAT ");
    assert_lacks(text, "Exports");
    assert_has(changes_by(library, "Miss", "Miss, Resources: [ scene ]"),
               "Exports[missed].Bindings[scene]: added, Texture2D at t4\nRDAT ");
    text = changes_by(library, "missed, ShaderKind: Miss", "helper, ShaderKind: Library");
    assert_has(text, "Exports[missed]: removed, Miss\nExports[missed].PayloadSize: removed, 0\n"
                     "Exports[helper]: added, function\n");
}
END_TEST

static struct span signature(const char *version, const char *text)
{
    return span_of(format("Parts: [ { Name: RTS0, RootSignature: { Version: %s, HLSL: '%s' } } ]",
                          version, text));
}

START_TEST(a_new_root_signature_version_says_what_is_volatile)
{
    const char *const text = "CBV(b0), UAV(u0), DescriptorTable(SRV(t0), UAV(u1))";
    const struct span old = signature("1.0", text);
    assert_has(
        changes(old, signature("1.1", text), 0),
        "RootSignature: version 1.0 -> version 1.1; descriptors are no longer volatile in 2 of 2 "
        "ranges; data is no longer volatile in 2 ranges or root descriptors\nRTS0 Version: 1 -> "
        "2\n");
    assert_has(changes(signature("1.2", text), old, DXCY_JSON),
               "\"note\": \"descriptors are now volatile in 2 of 2 ranges;");
    assert_has(
        changes(old, signature("1.1", "DescriptorTable(UAV(u1, flags=DESCRIPTORS_VOLATILE))"), 0),
        "; descriptors and data stay volatile\n");
    assert_lacks(changes(signature("1.1", text), signature("1.2", text), 0), "volatile");
}
END_TEST

START_TEST(stale_reflection_hides_no_change_of_the_code)
{
    const char *const shader =
        "Parts:\n"
        "- { Name: RDEF, Reflection: { Profile: cs_5_0, Bindings: [\n"
        "    { Name: sums, Type: RWByteAddress, Register: 1 } ] } }\n"
        "- Name: SHEX\n"
        "  Code: { Assembly: \"cs_5_0\\ndcl_uav_raw u1\\ndcl_thread_group 8, 8, 1\\nret\" }\n";
    assert_has(changes_by(shader, "u1\\ndcl_thread_group 8", "u5\\ndcl_thread_group 4"),
               "Threads: 8x8x1 -> 4x8x1\n"
               "Bindings[u1]: u1 -> u5; in the code, whose reflection data is stale\nSHEX:");
}
END_TEST

START_TEST(a_stripped_buffer_tells_how_much_the_code_needs)
{
    assert_has(changes_by(compute_shader, "CB0[2]", "CB0[3]"),
               "ConstantBuffers[b0]: at least 32 bytes -> at least 48 bytes\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_application_hears_first, 0, COUNT_OF(cases));
    tcase_add_test(tests, a_shader_without_a_partner_is_listed_whole);
    tcase_add_test(tests, a_resource_without_a_register_has_no_number);
    tcase_add_test(tests, json_has_the_interface_beside_the_fields);
    tcase_add_test(tests, long_names_are_told_apart);
    tcase_add_test(tests, an_ignored_part_says_nothing);
    tcase_add_test(tests, stripping_reflection_changes_no_binding);
    tcase_add_test(tests, a_layout_that_only_stat_has_is_no_mere_rebuild);
    tcase_add_test(tests, stale_reflection_hides_no_change_of_the_code);
    tcase_add_test(tests, a_stripped_buffer_tells_how_much_the_code_needs);
    tcase_add_test(tests, a_library_tells_of_each_export);
    tcase_add_test(tests, a_new_root_signature_version_says_what_is_volatile);
}
