/*
 * Shader models 4 and 5 from tokens to text and back. The tokens are put together by hand from the
 * fields of Direct3D's token format.
 */
#include "support/assembly.h"

#include "code/fxc/sm4/declarations.h"
#include "code/fxc/sm4/read.h"
#include "parts/shader_code.h"
#include "text/number.h"

#define R0_X " 100012 0 "
#define R0 " 1000f2 0 "
#define FROM_R1 " 100e46 1 "
#define FROM_R1_Y " 10001a 1 "

static const char *const listings[][2] = {
    /* Operands. */
    { "07000000 100072 2 101106 3 1001b6 4", "add r2.xyz, v3.xxyx, r4.wzyx" },
    { "09002038" R0 "80100e46 41 1 80100e46 c1 2", "mul_sat r0.xyzw, -r1.xyzw, -|r2.xyzw|" },
    { "08000036" R0 "6208e46 1 4" FROM_R1_Y, "mov r0.xyzw, cb1[r1.y + 4].xyzw" },
    { "06000036" R0 "909e46" FROM_R1_Y, "mov r0.xyzw, icb[r1.y + 0].xyzw" },
    { "07000036" R0 "d09e46 ffffffff" FROM_R1_Y, "mov r0.xyzw, icb[r1.y + -1].xyzw" },
    { "05000036" R0 "109e46 2", "mov r0.xyzw, icb[2].xyzw" },
    { "06000036" R0 "201e46 2 1", "mov r0.xyzw, v[2][1].xyzw" },
    { "07000036 2030c2 1 5 219e46 2 0", "mov x1[5].zw, vicp[2][0].xyzw" },
    { "04000036 c001" FROM_R1_Y, "mov oDepth, r1.y" },
    { "07000036" R0 "308e46 0 1 2", "mov r0.xyzw, CB0[1][2].xyzw" },
    { "0c000045" R0 FROM_R1 "80207e46 20001 3 4 206000 0 1",
      "sample r0.xyzw, r1.xyzw, T3[4].xyzw { nonuniform }, S0[1]" },
    { "09000000 80100012 4001 0" FROM_R1_Y "8010000a 4001 2",
      "add r0.x {min16f}, r1.y {def32 as min16f}, r2.x {min16f}" },
    { "0a000037 80100012 10001 0" FROM_R1_Y "4001 1 4001 2",
      "movc r0.x {min16i}, r1.y, l(1) {def32 as min16i}, l(2) {def32 as min16i}" },

    /* Literals. */
    { "08000036" R0 "4002 3fc00000 80000000 fffffffe 8000",
      "mov r0.xyzw, l(1.500000,-0.000000,-2,0x00008000)" },
    { "0a00001e" R0 FROM_R1 "4002 2710 2711 ffffd8f0 3f800000",
      "iadd r0.xyzw, r1.xyzw, l(10000, 0x00002711, -10000, 0x3f800000)" },
    { "0800004b" R0 "4002 0 3c000000 3f7fffff bdcccccd",
      "sqrt r0.xyzw, l(0.000000, 0.0078125, 0.99999994, -0.100000)" },
    { "0800004b" R0 "4002 5f800000 ff800000 7fc00000 4b800000",
      "sqrt r0.xyzw, l(18446744073709551616.000000, 0xff800000, 0x7fc00000, 16777216.000000)" },
    { "080000c7" R0 "5002 0 3ff80000 0 c0000000", "dmov r0.xyzw, d(1.500000l, -2.000000l)" },
    { "0800004b" R0 "4002 3eaaaaab 3b808081 33800000 1",
      "sqrt r0.xyzw, l(0.33333334, 0.003921569, 5.9604645e-08, 1e-45)" },
    { "080000c7" R0 "5002 60000000 c0116666 1 7ff80000",
      "dmov r0.xyzw, d(-4.349999904632568l, 0x7ff8000000000001)" },
    { "060000c7" R0 "5001 1 0", "dmov r0.xyzw, d(5e-324l)" },

    /* Registers without letters. */
    { "04000036 f001" FROM_R1_Y, "mov oMask, r1.y" },
    { "02000065 f000", "dcl_output oMask" },
    { "02000065 26001", "dcl_output oDepthGE" },
    { "04000036" R0_X "b001", "mov r0.x, vPrim" },
    { "0200005f 1c000", "dcl_input vDomain" },
    { "08000026 d000" R0_X FROM_R1_Y FROM_R1_Y, "imul null, r0.x, r1.y, r1.y" },
    { "070000ad 11f000 2" FROM_R1_Y "4001 1", "atomic_iadd g2, r1.y, l(1)" },
    { "050000b2" R0_X "11e000 3", "imm_atomic_alloc r0.x, u3" },

    /* The token that fxc adds after these, and does not list. */
    { "900000e4 800000c2 155543" R0 R0_X FROM_R1 "107e46 0 106000 0" FROM_R1_Y "0",
      "sample_l_s_indexable(texture2d)(float,float,float,float) r0.xyzw, r0.x, r1.xyzw, t0.xyzw, "
      "s0, r1.y" },
    { "8f0000e4 80000182 155543" R0 R0_X FROM_R1 "107e46 0 106000 0" FROM_R1_Y,
      "sample_l_s_indexable(texturecube)(float,float,float,float) r0.xyzw, r0.x, r1.xyzw, t0.xyzw, "
      "s0, r1.y" },
    { "940000e8 800000c2 155543" R0 R0_X FROM_R1 "107e46 0 106000 0" FROM_R1 FROM_R1 FROM_R1_Y
      "2000",
      "sample_d_cl_s_indexable(texture2d)(float,float,float,float) r0.xyzw, r0.x, r1.xyzw, "
      "t0.xyzw, s0, r1.xyzw, r1.xyzw, r1.y" },

    /* What is joined to an opcode. */
    { "8900083d 800000c2 155543" R0 "4001 0 107e46 1",
      "resinfo_indexable(texture2d)(float,float,float,float)_rcpFloat r0.xyzw, l(0), t1.xyzw" },
    { "8918103d 800000c2 155543" R0 "4001 0 107e46 1",
      "resinfo_indexable [precise(xy)](texture2d)(float,float,float,float)_uint r0.xyzw, l(0), "
      "t1.xyzw" },
    { "05082036" R0 FROM_R1, "mov_sat [precise(x)] r0.xyzw, r1.xyzw" },
    { "010020be", "sync_ugroup" },
    { "0304001f" FROM_R1_Y, "if_nz r1.y" },
    { "05000005" FROM_R1_Y "10a000 2", "callc_z r1.y, l2" },
    { "05180036" R0 FROM_R1, "mov [precise(xy)] r0.xyzw, r1.xyzw" },
    { "05780036" R0 FROM_R1, "mov [precise] r0.xyzw, r1.xyzw" },
    { "8a00002d 80011e01 800000c2 155543" R0 FROM_R1 "107e46 2",
      "ld_aoffimmi_indexable(-1,-8,0)(texture2d)(float,float,float,float) r0.xyzw, r1.xyzw, "
      "t2.xyzw" },
    { "87000079 80008302 199983" R0_X "11e006 1",
      "bufinfo_indexable(structured_buffer, stride=16)(mixed,mixed,mixed,mixed) r0.x, u1.xxxx" },
    { "0700103d" R0 "4001 0 107e46 1", "resinfo_uint r0.xyzw, l(0), t1.xyzw" },
    { "0400086f" R0_X "e00a", "sampleinfo_uint r0.x, rasterizer.x" },
    { "0600006e" R0 "e046 4001 1", "samplepos r0.xyzw, rasterizer.xyxx, l(1)" },
    { "0800006e" R0 "107046 2 4001 1 0", "samplepos r0.xyzw, t2.xyxx, l(1)" },
    { "010058be", "sync_uglobal_g_t" },
    { "05000078 2 213000 1 3", "fcall fp1[3][2]" },
    { "050000ea" R0_X FROM_R1_Y, "check_access_fully_mapped r0.x, r1.y" },

    /* Declarations. */
    { "0100286a", "dcl_globalFlags refactoringAllowed | forceEarlyDepthStencil" },
    { "0100006a", "dcl_globalFlags" },
    { "0400009b 8 4 1", "dcl_thread_group 8, 4, 1" },
    { "0200005f 20072", "dcl_input vThreadID.xyz" },
    { "0200005f 24000", "dcl_input vThreadIDInGroupFlattened" },
    { "04002064 101032 0 1", "dcl_input_ps_siv linear noperspective v0.xy, position" },
    { "04000067 102012 3 63", "dcl_output_siv o3.x, 99" },
    { "0400005b 102012 1 3", "dcl_indexrange o1.x 3" },
    { "04000069 1 c 4", "dcl_indexableTemp x1[12], 4" },
    { "04000859 208e46 2 9", "dcl_constantbuffer cb2[9], dynamicIndexed" },
    { "07000059 308e46 1 2 ffffffff 9 3",
      "dcl_constantbuffer CB1[2:*][9], immediateIndexed, space=3" },
    { "0300085a 106000 4", "dcl_sampler s4, mode_comparison" },
    { "0600005a 306e46 0 1 2 3", "dcl_sampler S0[1:2], mode_default, space=3" },
    { "04082058 107000 1 4321", "dcl_resource_texture2dms(8) (unorm,snorm,sint,uint) t1" },
    { "0703089c 31ee46 0 1 1 5555 2",
      "dcl_uav_typed_buffer_glc_rov (float,float,float,float) U0[1:1], space=2" },
    { "0480009e 11e000 1 20", "dcl_uav_structured_opc u1, 32" },
    { "070000a2 307e46 1 2 3 10 4", "dcl_resource_structured T1[2:3], 16, space=4" },
    { "050000a0 11f000 0 10 40", "dcl_tgsm_structured g0, 16, 64" },
    { "0100385d", "dcl_inputprimitive triangleadj" },
    { "0100505d", "dcl_inputprimitive patch3" },
    { "0100285c", "dcl_outputtopology trianglestrip" },
    { "01010094", "dcl_output_control_point_count 32" },
    { "01000895", "dcl_tessellator_domain domain_isoline" },
    { "01002096", "dcl_tessellator_partitioning partitioning_fractional_even" },
    { "01002097", "dcl_tessellator_output_primitive output_triangle_ccw" },
    { "02000098 41100000", "dcl_hs_max_tessfactor l(9.000000)" },
    { "02000090 5", "dcl_function_body fb5" },
    { "06000892 1 4 30002 6 7", "dcl_interface_dynamicindexed fp1[3][4] = {ft6, ft7}" },
    { "03000091 1 0", "dcl_function_table ft1 = {}" },
    { "0300008f 110000 1", "dcl_stream m1" },
    { "04000863 101012 1 9", "dcl_input_ps_sgv constant v1.x, is_front_face" },
    { "04000063 101012 1 9", "dcl_input_ps_sgv undefined v1.x, is_front_face" },
    { "03000062 101012 1", "dcl_input_ps v1.x" },
    { "0110086a", "dcl_globalFlags refactoringAllowed | 512" },

    /* Custom data. */
    { "1835 a 3f800000 0 7 ffffffff 1 2 3 12345",
      "dcl_immediateConstantBuffer { { 1.000000, 0, 7, -1},\n"
      "                              { 1, 2, 3, 0x00012345} }" },
    { "2035 9 200102 1 4 0 0 222f2f22 0", "printf \"\"//\"\"" },
    { "2035 a 200102 1 3 1 2 10000a 1 a7525", "printf \"%u\\n\", r1.x" },
    { "2035 8 200103 1 3 0 0 ff5c1b", "errorf \"\\x1B\\\\\\xFF\"" },
};

/* Tokens that no text assembles to, and the comment that they get. */
static const char *const raw_listings[][2] = {
    { "0100006b", "unknown opcode 107" },
    { "010007ff", "unknown opcode 2047" },
    { "1835 3 0", "customdata immediateConstantBuffer" },
    { "2835 2", "customdata clipPlaneMappings" },
    { "06000036" R0 "501e46 0 2", "mov r0.xyzw, v2.xyzw" },
    { "06000036" R0 "501e46 1 2", "mov (malformed)" },
    { "08000036" R0 "1109e46 0 2" FROM_R1_Y, "mov r0.xyzw, icb[r1.y + 2].xyzw" },
    { "0100083e", "ret" },
    { "8200003e 0", "ret" },
    { "0200005f 24002", "dcl_input vThreadIDInGroupFlattened" },
    { "07000036" R0 "d09e46 0" FROM_R1_Y, "mov r0.xyzw, icb[r1.y + 0].xyzw" },
    { "05000036" R0 "1000f2 1", "mov r0.xyzw, r1.xyzw" },
    { "0500006e" R0 "e046 4001", "samplepos (malformed)" },
    { "01000068", "dcl_temps (malformed)" },
    { "03000090 1 2", "dcl_function_body fb1 (and extra tokens)" },
    { "04000091 1 2 3", "dcl_function_table (malformed)" },
    { "0300005f 4001 1", "dcl_input (malformed)" },
    { "02000036 100012", "mov (malformed)" },
    { "02000036 ff000", "mov (malformed)" },
    { "0300004c 100003 0", "switch (malformed)" },
    { "0300004c 10000e 0", "switch (malformed)" },
    { "0300004c 1d00012 0", "switch (malformed)" },
    { "0500004c 8010000a 80000001 0 0", "switch (malformed)" },
    { "8200003e 3f", "ret (malformed)" },
    { "2035 7 200102 0 1 0 0", "printf (malformed)" },
    { "0b00004c 900000 900000 900000 900000 900000 900000 900000 900000 900000 900000",
      "switch (malformed)" },
};

/* The data of a SHEX part that has only these tokens. */
static struct span program_for(uint32_t version, const char *hex)
{
    struct buffer data = { .arena = test_arena() };
    buffer_append(&data, WORDS(version, 0));
    buffer_append(&data, tokens_of(hex));
    buffer_set_u32(&data, 4, (uint32_t)(data.size / 4));
    return buffer_span(&data);
}

static struct span program_of(const char *hex)
{
    return program_for(0x50, hex);
}

static const char *listing_of(struct span program)
{
    struct cursor data = cursor_over(test_arena(), program);
    struct buffer text = { .arena = test_arena() };
    ck_assert(shader_code_part.list(&data, &text));
    return buffer_string(&text);
}

START_TEST(an_instruction_is_spelled_as_in_fxc)
{
    /* Only model 5.1 has register spaces. */
    const unsigned minor = strstr(listings[_i][1], "space=") != NULL;
    const struct span program = program_for(0x50 + minor, listings[_i][0]);
    ck_assert_str_eq(listing_of(program), format("ps_5_%u\n%s\n", minor, listings[_i][1]));
    assert_round_trip(container_of("SHEX", program), DXCY_DISASSEMBLE);
}
END_TEST

START_TEST(what_would_not_assemble_back_is_raw_tokens)
{
    const struct span program = program_of(raw_listings[_i][0]);
    ck_assert_str_eq(listing_of(program),
                     format("ps_5_0\n%s\n", raw_line(span_from(program, 8), raw_listings[_i][1])));
    assert_round_trip(container_of("SHEX", program), DXCY_DISASSEMBLE);
}
END_TEST

START_TEST(blocks_are_indented)
{
    const struct span program =
        program_of("01000030 0300001f" FROM_R1_Y "01000002 01000012 01000015 01000016 01000016 "
                   "0300004c" FROM_R1_Y "0100000a 01000017");
    ck_assert_str_eq(listing_of(program), "ps_5_0\nloop\n  if_z r1.y\n    break\n  else\n  endif\n"
                                          "endloop\nendloop\nswitch r1.y\n  default\nendswitch\n");
    const char *const deep = listing_of(program_of(repeated("01000030 ", 1000)));
    assert_has(deep, format("\n%sloop\n", repeated(" ", 64)));
    assert_lacks(deep, repeated(" ", 65));
}
END_TEST

START_TEST(a_long_set_has_a_token_for_its_length)
{
    const char *const longest = format("7f000091 1 7c %s", repeated("5 ", 124));
    const char *const longer = format("80000091 81 1 7d %s", repeated("5 ", 125));
    ck_assert_str_eq(listing_of(program_of(longest)),
                     format("ps_5_0\ndcl_function_table ft1 = {%sfb5}\n", repeated("fb5, ", 123)));
    ck_assert_str_eq(listing_of(program_of(longer)),
                     format("ps_5_0\ndcl_function_table ft1 = {%sfb5}\n", repeated("fb5, ", 124)));
}
END_TEST

START_TEST(the_c_library_reads_each_float_back)
{
    uint64_t state = 1;
    for (int i = 0; i < 2000; i++) {
        /* Every other one is a power of two, where the gap to the next float changes. */
        const uint32_t bits = next_random(&state) & (i % 2 ? 0xFFFFFFFF : 0xFF800000);
        const char *const text = listing_of(program_of(format("02000098 %x", (unsigned)bits)));
        assert_lacks(text, "//");
        if (float_is_finite(bits))
            ck_assert_uint_eq(float_to_bits(strtof(strchr(text, '(') + 1, NULL)), bits);
    }
}
END_TEST

START_TEST(a_version_without_a_name_is_a_key)
{
    const struct span program = with_word(program_of("0100003e"), 0, 0x60);
    const char *const text =
        assert_round_trip(container_of("SHEX", program), DXCY_DISASSEMBLE).text;
    assert_has(text, "Profile:         0x60\n");
    assert_has(text, "// The version token, 0x00000060, is no known profile.\n        ret\n");
}
END_TEST

static const struct {
    const char *tokens;
    struct sm4_binding binding;
} bindings[] = {
    { "04000859 208e46 2 9", { SM4_CONSTANT_BUFFER, 2, 2, 2, .size = 9 } },
    { "07000059 308e46 1 2 ffffffff 9 3", { SM4_CONSTANT_BUFFER, 1, 2, UINT32_MAX, 3, .size = 9 } },
    { "0600085a 306e46 0 1 2 3", { SM4_SAMPLER, 0, 1, 2, 3, .is_comparison_sampler = true } },
    { "04082058 107000 1 4321", { SM4_RESOURCE, 1, 1, 1, 0, SM4_TEXTURE_2D_MS } },
    { "0302009d 11e000 4", { SM4_UAV, 4, 4, 4, 0, SM4_RAW_BUFFER, .is_rasterizer_ordered = true } },
    { "0780009e 31ee46 1 2 3 10 4",
      { SM4_UAV, 1, 2, 3, 4, SM4_STRUCTURED_BUFFER, 16, .has_counter = true } },
};

static const char *describe_binding(const struct sm4_binding *binding)
{
    return format("%d %u %u:%u %u %d %u %d%d%d", binding->type, (unsigned)binding->id,
                  (unsigned)binding->first, (unsigned)binding->last, (unsigned)binding->space,
                  binding->dimension, (unsigned)binding->size, binding->is_comparison_sampler,
                  binding->has_counter, binding->is_rasterizer_ordered);
}

START_TEST(a_declaration_gives_its_binding)
{
    struct sm4_reader reader = { test_arena(),
                                 tokens_of(format("%s 0400009f 11f000 0 4", bindings[_i].tokens)) };
    struct sm4_binding binding;
    ck_assert(sm4_next(&reader) && sm4_binding_of(&reader.instruction, &binding));
    ck_assert_str_eq(describe_binding(&binding), describe_binding(&bindings[_i].binding));
    ck_assert(sm4_next(&reader) && !sm4_binding_of(&reader.instruction, &binding));
    ck_assert(!sm4_next(&reader));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_instruction_is_spelled_as_in_fxc, 0, COUNT_OF(listings));
    tcase_add_loop_test(tests, what_would_not_assemble_back_is_raw_tokens, 0,
                        COUNT_OF(raw_listings));
    tcase_add_test(tests, blocks_are_indented);
    tcase_add_test(tests, a_long_set_has_a_token_for_its_length);
    tcase_add_test(tests, the_c_library_reads_each_float_back);
    tcase_add_test(tests, a_version_without_a_name_is_a_key);
    tcase_add_loop_test(tests, a_declaration_gives_its_binding, 0, COUNT_OF(bindings));
}
