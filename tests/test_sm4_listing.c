/* Disassembly. The tokens are put together by hand from the fields of Direct3D's token format. */
#include "support/support.h"

#include "parts/shader_code.h"

#include <stdlib.h>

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

    /* What is joined to an opcode. */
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

    /* Custom data. */
    { "2035 a 200102 1 3 1 2 10000a 1 a7525", "printf \"%u\\n\", r1.x" },
    { "2035 8 200103 1 3 0 0 ff5c1b", "errorf \"\\x1B\\\\\\xFF\"" },
};

/* Tokens that no text assembles to, and the comment that they get. */
static const char *const raw_listings[][2] = {
    { "0100006b", "unknown opcode 107" },
    { "010007ff", "unknown opcode 2047" },
    { "1835 3 0", "customdata immediateConstantBuffer" },
    { "2835 2", "customdata clipPlaneMappings" },
    { "06000036" R0 "501e46 1 2", "mov r0.xyzw, v4294967298.xyzw" },
    { "08000036" R0 "1109e46 1 2" FROM_R1_Y, "mov r0.xyzw, icb[r1.y + 4294967298].xyzw" },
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
static struct span program_of(const char *hex)
{
    struct buffer data = { .arena = test_arena() };
    buffer_append(&data, WORDS(0x50, 0));
    char *end = NULL;
    for (const char *next = hex;; next = end) {
        const unsigned long token = strtoul(next, &end, 16);
        if (end == next)
            break;
        buffer_u32(&data, (uint32_t)token);
    }
    buffer_set_u32(&data, 4, (uint32_t)(data.size / 4));
    return buffer_span(&data);
}

static const char *listing_of(struct span program)
{
    struct cursor data = cursor_over(test_arena(), program);
    struct buffer text = { .arena = test_arena() };
    ck_assert(shader_code_listing(&data, &text));
    return buffer_string(&text);
}

START_TEST(an_instruction_is_spelled_as_in_fxc)
{
    const struct span program = program_of(listings[_i][0]);
    ck_assert_str_eq(listing_of(program), format("ps_5_0\n%s\n", listings[_i][1]));
    assert_round_trip(container_of("SHEX", program), DXCY_DISASSEMBLE);
}
END_TEST

START_TEST(what_would_not_assemble_back_is_raw_tokens)
{
    const struct span program = program_of(raw_listings[_i][0]);
    struct buffer tokens = { .arena = test_arena() };
    for (size_t at = 8; at < program.size; at += 4)
        buffer_printf(&tokens, "%08x ", (unsigned)load_u32(program.data + at));
    ck_assert_str_eq(listing_of(program),
                     format("ps_5_0\n%s // %s\n", buffer_string(&tokens), raw_listings[_i][1]));
    assert_round_trip(container_of("SHEX", program), DXCY_DISASSEMBLE);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_instruction_is_spelled_as_in_fxc, 0, COUNT_OF(listings));
    tcase_add_loop_test(tests, what_would_not_assemble_back_is_raw_tokens, 0,
                        COUNT_OF(raw_listings));
}
