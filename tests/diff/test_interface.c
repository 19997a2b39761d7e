/* dxcy_diff(): the lines that say what changed for the application. */
#include "support/diff.h"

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
};

START_TEST(the_application_hears_first)
{
    const char *const text = changes_by(cases[_i].document, cases[_i].piece, cases[_i].replacement);
    const size_t length = strlen(cases[_i].text);
    ck_assert_str_eq(format("%.*s", (int)length, text), cases[_i].text);
    assert_has("RDEF ISGN SHEX", format("%.4s", text + length));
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
    assert_has(text, "Exports[missed]: removed, Miss\nExports[helper]: added, function\n");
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

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_application_hears_first, 0, COUNT_OF(cases));
    tcase_add_test(tests, json_has_the_interface_beside_the_fields);
    tcase_add_test(tests, long_names_are_told_apart);
    tcase_add_test(tests, an_ignored_part_says_nothing);
    tcase_add_test(tests, stripping_reflection_changes_no_binding);
    tcase_add_test(tests, a_library_tells_of_each_export);
    tcase_add_test(tests, a_new_root_signature_version_says_what_is_volatile);
}
