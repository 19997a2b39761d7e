/* vkd3d-compiler, which checks the hash, translates shaders that were edited or assembled. */
#include "support/support.h"

/* float4 main(float4 uv : TEXCOORD) : SV_Target { return uv * scales[2]; } */
static const char source[] =
    "Parts:\n"
    "- Name: RDEF\n"
    "  Reflection:\n"
    "    Profile: ps_5_0\n"
    "    Bindings: [ { Name: $Globals, Type: CBuffer, Register: 0 } ]\n"
    "    Buffers:\n"
    "    - Name: $Globals\n"
    "      Variables:\n"
    "      - { Name: scales, Offset: 0, Size: 48, Type: { Name: float4, Elements: 3 } }\n"
    "- Name: ISGN\n"
    "  Signature:\n"
    "    Parameters:\n"
    "    - { Name: TEXCOORD, Index: 0, SystemValue: Undefined, CompType: Float32,\n"
    "        Register: 0, Mask: 15, ExclusiveMask: 15 }\n"
    "- Name: OSGN\n"
    "  Signature:\n"
    "    Parameters:\n"
    "    - { Name: SV_Target, Index: 0, SystemValue: Undefined, CompType: Float32,\n"
    "        Register: 0, Mask: 15, ExclusiveMask: 0 }\n"
    "- Name: SHEX\n"
    "  Code:\n"
    "    Profile: ps_5_0\n"
    "    Instructions:\n"
    "    - 04000059 00208e46 00000000 00000003\n"
    "    - 03001062 001010f2 00000000\n"
    "    - 03000065 001020f2 00000000\n"
    "    - 08000038 001020f2 00000000 00101e46 00000000 00208e46 00000000 00000002\n"
    "    - 0100003e\n"
    "- Name: STAT\n"
    "  Statistics: { Instructions: 2 }\n";

static struct outcome translate(struct span shader)
{
    save("shader.dxbc", shader);
    return run("vkd3d-compiler -x dxbc-tpf -b spirv-binary shader.dxbc");
}

static struct span spirv_of(struct span shader)
{
    const struct outcome translated = translate(shader);
    ck_assert_msg(translated.status == 0, "%s", translated.messages);
    assert_same_bytes(span_slice(translated.bytes, 0, 4), WORDS(0x07230203));
    return translated.bytes;
}

static struct span edited(const char *old, const char *new)
{
    return build(replaced(dump(build(source)), old, new));
}

START_TEST(a_shader_is_taken_without_its_statistics)
{
    const struct span shader = edited("  - Name:            STAT\n"
                                      "    Statistics:\n"
                                      "      Instructions:    2\n",
                                      "");
    ck_assert_uint_eq(shader.size, build(source).size - (4 + 8 + 148));
    assert_same_bytes(spirv_of(shader), spirv_of(build(source)));
}
END_TEST

START_TEST(a_shader_is_taken_with_a_semantic_renamed)
{
    const struct span shader = edited("TEXCOORD", "SURFACE_COORDINATE");
    ck_assert_str_eq(text_of(span_from(part_of(shader, "ISGN"), 32)), "SURFACE_COORDINATE");
    assert_same_bytes(spirv_of(shader), spirv_of(build(source)));
}
END_TEST

START_TEST(a_changed_token_changes_the_translation)
{
    const struct span shader = edited("00000002  # mul o0.xyzw, v0.xyzw, cb0[2]", "00000001  #");
    ck_assert(!span_equal(spirv_of(shader), spirv_of(build(source))));
}
END_TEST

START_TEST(an_edit_of_the_bytes_alone_is_refused)
{
    const struct span shader = build(source);
    ck_assert_int_ne(translate(with_word(shader, shader.size - 4, 1)).status, 0);
}
END_TEST

/* The shader with this text in place of its tokens. */
static struct span assembled(const char *text)
{
    const char *const start = strstr(source, "    Instructions:\n");
    const char *const code =
        text_of(span_slice(span_of(start), 0, (size_t)(strstr(start, "- Name") - start)));
    return build(replaced(source, code, format("    Assembly: |\n%s", text)));
}

START_TEST(assembly_is_translated_as_its_tokens_are)
{
    const struct span shader = assembled("      dcl_constantbuffer cb0[3], immediateIndexed\n"
                                         "      dcl_input_ps linear v0\n"
                                         "      dcl_output o0\n"
                                         "      mul o0, v0, cb0[2]\n"
                                         "      ret\n");
    assert_same_bytes(spirv_of(shader), spirv_of(build(source)));
}
END_TEST

/* How many instructions of a SPIR-V module have this opcode, and end in these words. */
static size_t count_instructions(struct span module, uint32_t opcode, struct span ending)
{
    size_t count = 0;
    for (struct span rest = span_from(module, 20); rest.size > 0;) {
        const size_t size = (size_t)(load_u32(rest.data) >> 16) * 4;
        ck_assert_uint_gt(size, 0);
        count += (load_u32(rest.data) & 0xFFFF) == opcode && size > ending.size &&
                 span_equal(span_slice(rest, size - ending.size, ending.size), ending);
        rest = span_from(rest, size);
    }
    return count;
}

START_TEST(assembly_means_to_vkd3d_what_it_says)
{
    enum {
        OP_CONSTANT = 43,
        OP_IMAGE_SAMPLE_IMPLICIT_LOD = 87,
        OP_F_NEGATE = 127,
        OP_I_ADD = 128,
        OP_LOOP_MERGE = 246,
        OP_KILL = 252,
    };
    const struct span module = spirv_of(
        assembled("      dcl_globalFlags refactoringAllowed\n"
                  "      dcl_immediateConstantBuffer { { 0.25, 0, 0, 0 }, { 0.75, 0, 0, 0 } }\n"
                  "      dcl_sampler s0, mode_default\n"
                  "      dcl_resource_texture2d (float,float,float,float) t0\n"
                  "      dcl_input_ps linear v0.xy\n"
                  "      dcl_output o0\n"
                  "      dcl_temps 2\n"
                  "      sample_indexable(texture2d)(float,float,float,float) r0, v0.xyxx, t0, s0\n"
                  "      mov r1.x, l(0)\n"
                  "      loop\n"
                  "        mad r0, -r0, icb[r1.x].xxxx, l(0.33333334, 0.0, 0.0, 0.0)\n"
                  "        breakc_nz r1.x\n"
                  "        iadd r1.x, r1.x, l(12345)\n"
                  "      endloop\n"
                  "      discard_z r0.w\n"
                  "      mov_sat o0, r0\n"
                  "      ret\n"));
    const struct span any = { NULL, 0 };
    ck_assert_uint_eq(count_instructions(module, OP_IMAGE_SAMPLE_IMPLICIT_LOD, any), 1);
    ck_assert_uint_eq(count_instructions(module, OP_LOOP_MERGE, any), 1);
    ck_assert_uint_eq(count_instructions(module, OP_F_NEGATE, any), 1);
    ck_assert_uint_eq(count_instructions(module, OP_I_ADD, any), 1);
    ck_assert_uint_eq(count_instructions(module, OP_KILL, any), 1);
    ck_assert_uint_eq(count_instructions(module, OP_CONSTANT, WORDS(0x3EAAAAAB)), 1);
    ck_assert_uint_eq(count_instructions(module, OP_CONSTANT, WORDS(0x3F400000)), 1);
    ck_assert_uint_eq(count_instructions(module, OP_CONSTANT, WORDS(12345)), 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, assembly_is_translated_as_its_tokens_are);
    tcase_add_test(tests, assembly_means_to_vkd3d_what_it_says);
    tcase_add_test(tests, a_shader_is_taken_without_its_statistics);
    tcase_add_test(tests, a_shader_is_taken_with_a_semantic_renamed);
    tcase_add_test(tests, a_changed_token_changes_the_translation);
    tcase_add_test(tests, an_edit_of_the_bytes_alone_is_refused);
}
