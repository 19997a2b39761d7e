/* dxcy_generate_signature(). The expected signatures are worked out by hand. */
#include "support/stages.h"

#include "text/text.h"

static struct outcome try_generate(const char *const *documents, dxcy_form form)
{
    give_stages(documents);
    return outcome_of(test_context(), dxcy_generate_signature(test_context(), form, 0));
}

/* Also without the default flags, which HLSL output spells out. */
static const char *without_spaces(const char *text)
{
    struct buffer out = { .arena = test_arena() };
    while (strstr(text, ", flags=0"))
        text = replaced(text, ", flags=0", "");
    for (; *text; text++)
        if (!is_space((uint8_t)*text))
            buffer_byte(&out, (uint8_t)*text);
    return buffer_string(&out);
}

#define SHADER(stage, resources) "Parts:\n" DXIL_SHADER(stage, resources)
#define SRV(space, first, last) RESOURCE("SRVTyped", space, first, last)
#define FOR(stage) ", visibility = SHADER_VISIBILITY_" stage ")"
#define UNBOUNDED "numDescriptors = unbounded"
#define AT_START "offset = 0, flags = DESCRIPTORS_VOLATILE)"

static const struct {
    const char *shaders[4];
    const char *signature;
} cases[] = {
    { { SHADER("Compute", "") }, "RootFlags(0)" },
    { { SHADER("Compute", SRV("0", "3", "4") SRV("0", "0", "0") SRV("0", "1", "1")
                              SRV("1", "5", "5") RESOURCE("UAVRaw", "0", "2", "2") RESOURCE(
                                  "Sampler", "0", "1", "1") RESOURCE("CBV", "0", "0", "0")) },
      "DescriptorTable(CBV(b0), SRV(t0, numDescriptors = 2), SRV(t3, numDescriptors = 2), SRV(t5, "
      "space = 1), UAV(u2)), DescriptorTable(Sampler(s1))" },
    { { SHADER("Pixel", SRV("0", "0", "3")), SHADER("Vertex", SRV("0", "0", "0")),
        SHADER("Pixel", SRV("0", "1", "1") SRV("0", "4", "4")) },
      "DescriptorTable(SRV(t0)" FOR("VERTEX") ", DescriptorTable(SRV(t0, numDescriptors = 5)" FOR(
          "PIXEL") },
    { { SHADER("Mesh", SRV("0", "0", "0")), SHADER("Compute", SRV("0", "0", "1")) },
      "DescriptorTable(SRV(t0, numDescriptors = 2))" },
    { { SHADER("Compute", SRV("0", "0", "0") SRV("0", "1", "-1") SRV("1", "0", "-1")
                              SRV("2", "0", "0") RESOURCE("UAVRaw", "0", "0", "-1")) },
      "DescriptorTable(SRV(t0), SRV(t0, space = 2)), DescriptorTable(SRV(t1, " UNBOUNDED
      ", " AT_START ", SRV(t0, " UNBOUNDED ", space = 1, " AT_START
      "), DescriptorTable(UAV(u0, " UNBOUNDED ", " AT_START ")" },
    { { SHADER("Compute", SRV("0", "0", "3")), SHADER("Compute", SRV("0", "2", "-1")) },
      "DescriptorTable(SRV(t0, " UNBOUNDED ", " AT_START ")" },
    { { "Parts:\n" HLSL_SIGNATURE("CBV(b7)"), SHADER("Pixel", SRV("0", "0", "0")) },
      "DescriptorTable(SRV(t0)" FOR("PIXEL") },
    { { STAGE("Vertex", "", ROW("POSITION", "0", "7", ""), "") },
      "RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT)" },
    { { SHADER("Compute", "") "- { Name: SFI0, Flags: { SamplerDescriptorHeapIndexing: true } }" },
      "RootFlags(SAMPLER_HEAP_DIRECTLY_INDEXED)" },
    { { "Parts:\n" ASSEMBLY("gs_5_0\\ndcl_constantbuffer cb2[4], immediateIndexed") },
      "DescriptorTable(CBV(b2)" FOR("GEOMETRY") },
    { { "Parts:\n" FXC_SHADER("cs_5_1", "{ Name: a, Type: Sampler, Register: 0, Unused: true }") },
      "RootFlags(0)" },
};

START_TEST(the_signature_has_just_what_the_shaders_bind)
{
    const struct outcome outcome = try_generate(cases[_i].shaders, DXCY_FORM_HLSL);
    ck_assert_str_eq(outcome.messages, "");
    ck_assert_str_eq(without_spaces(outcome.text), without_spaces(cases[_i].signature));
}
END_TEST

START_TEST(the_bytes_are_those_of_the_format)
{
    const char *const shaders[] = { SHADER("Pixel", SRV("2", "5", "-1")), NULL };
    dxcy_set_signature_version(test_context(), 1);
    /* Version 1.0 with one table for the pixel shader, whose one range has no flags. */
    assert_same_bytes(part_of(try_generate(shaders, DXCY_FORM_CONTAINER).bytes, "RTS0"),
                      WORDS(1, 1, 24, 0, 64, 0, 0, 5, 36, 1, 44, 0, UINT32_MAX, 5, 2, 0));
    assert_has(try_generate(shaders, DXCY_FORM_YAML).text, "BaseShaderRegister: 5");
    assert_has(try_generate(shaders, DXCY_FORM_METADATA).text, "!\"DescriptorTable\", i32 5");
    ck_assert_int_eq(try_generate(shaders, DXCY_FORM_ANY).status, DXCY_BAD_USAGE);
}
END_TEST

static const char *const refusals[][2] = {
    { SHADER("Pixel", SRV("0xFFFFFFF0", "0", "0")),
      "a: error: no root signature can bind SRV t0 in space 4294967280, because" },
    { "Parts: [{ Name: RDAT, RuntimeData: { Resources: [{ Name: scene, Class: SRV, Kind: "
      "RawBuffer, Space: -1, LowerBound: -1, UpperBound: -1 }] } }]",
      "can bind 'scene', which has no register" },
    { "Parts:\n" HLSL_SIGNATURE(""), "holds no shader" },
    { "Parts: [{ Name: SHEX, Data: '00' }]", "bindings are not known" },
    { SHADER("Pixel", SRV("0", "0", "0xF0000000") SRV("1", "0", "0xF0000000")),
      "[offset-overflow]" },
};

START_TEST(if_none_can_cover_them_the_error_says_why)
{
    const struct outcome outcome =
        try_generate((const char *[]){ refusals[_i][0], NULL }, DXCY_FORM_HLSL);
    ck_assert_int_eq(outcome.status, DXCY_BAD_INPUT);
    assert_has(outcome.messages, refusals[_i][1]);
}
END_TEST

START_TEST(one_signature_serves_all_of_dxcs_shaders)
{
    ck_assert_str_eq(run("mkdir all && cp \"$TOP\"/tests/bin/dxc/*s_6_*.dxbc all && dxcrootsig "
                         "--generate all --to hlsl --define RS -o rs.h && "
                         "dxclint --strict -q --root-signature rs.h all && echo covered")
                         .text,
                     "covered\n");
    assert_has(
        run("dxcrootsig --generate \"$TOP\"/tests/bin/dxc/raytracing-lib_6_6.dxbc --to hlsl").text,
        "CBV(b1, space=2,");
}
END_TEST

START_TEST(the_program_puts_it_into_a_shader_and_replaces_no_input)
{
    run("cp \"$TOP\"/tests/bin/dxc/pixel-ps_6_0.dxbc ps.cso");
    ck_assert_int_eq(run("dxcrootsig --generate ps.cso -o ps.cso").status, 2);
    ck_assert_int_eq(run("dxcrootsig --generate ps.cso --from hlsl").status, 2);
    ck_assert_int_eq(run("dxcrootsig --generate ps.cso absent.cso").status, 1);
    assert_has(
        run("dxcrootsig --generate ps.cso --into ps.cso -o ps.cso && dxcrootsig ps.cso --to hlsl")
            .text,
        "DescriptorTable(SRV(t0, numDescriptors=2,");
}
END_TEST

START_TEST(a_shader_of_a_header_gets_it_by_way_of_yaml)
{
    run("for n in vertex-vs_6_0 pixel-ps_6_0; do dxc2yaml \"$TOP\"/tests/bin/dxc/$n.dxbc | "
        "yaml2dxc --c-array g_${n%%-*}; done > all.h && cp all.h old.h");
    ck_assert_int_eq(run("dxcrootsig --generate all.h --to hlsl -o main.rs && "
                         "dxcrootsig main.rs --into all.h --at g_pixel --to yaml | "
                         "yaml2dxc --into all.h --at g_pixel -o all.h")
                         .status,
                     0);
    ck_assert_str_eq(run("dxcrootsig all.h --at g_pixel --to hlsl").text, run("cat main.rs").text);
    ck_assert_int_eq(run("dxcdiff old.h all.h --at g_vertex").status, 0);
    assert_has(run("dxcrootsig main.rs --into all.h --to yaml").messages, "choose with --at");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_signature_has_just_what_the_shaders_bind, 0, COUNT_OF(cases));
    tcase_add_test(tests, the_bytes_are_those_of_the_format);
    tcase_add_loop_test(tests, if_none_can_cover_them_the_error_says_why, 0, COUNT_OF(refusals));
    tcase_add_test(tests, one_signature_serves_all_of_dxcs_shaders);
    tcase_add_test(tests, a_shader_of_a_header_gets_it_by_way_of_yaml);
    tcase_add_test(tests, the_program_puts_it_into_a_shader_and_replaces_no_input);
}
