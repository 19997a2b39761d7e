/* The assembler of shader models 4 and 5, on text that people type and paste. */
#include "support/assembly.h"

#include "code/fxc/sm4/assembly.h"

static const char *document(const char *text)
{
    return assembly_document("SHEX", "Code", text);
}

/* The instructions' tokens, without the version and the length. */
static struct span assembled(const char *text)
{
    return span_from(part_of(build(document(text)), "SHEX"), 8);
}

/* Text that fxc never prints, and its tokens, worked out by hand. */
static const char *const spellings[][2] = {
    { "mov r0, r1", "05000036 1000f2 0 100e46 1" },
    { "\tMOV  R0.XY ,R1.xyz\t// a comment", "05000036 100032 0 100a46 1" },
    { "mov r0.ra, r1.bgra  # a comment", "05000036 100092 0 100c66 1" },
    { "dp2 r0.w, r1.xy, r1.xy", "0700000f 100082 0 100546 1 100546 1" },
    { "mov r0.x, icb[r1.y].x", "06000036 100012 0 90900a 10001a 1" },
    { "mov r0.x, icb[r1.y - 1].x", "07000036 100012 0 d0900a ffffffff 10001a 1" },

    { "mov r0.x, x0[x0[1].y + 0x10].x", "09000036 100012 0 620300a 0 10 20301a 0 1" },
    { "mov o[4].x, vThreadID.x", "04000036 102012 4 2000a" },
    { "mov r0, l(2.0f, +1, -0x10, 1e3)", "08000036 1000f2 0 4002 40000000 1 fffffff0 447a0000" },
    { "mov r0, l(-2147483648, 4294967295, .5, -1.#INF00)",
      "08000036 1000f2 0 4002 80000000 ffffffff 3f000000 ff800000" },
    { "mul r0.x, r0.x, l(0)", "07000038 100012 0 10000a 0 4001 0" },
    { "mul r0.x, r0.x, l(0.000000)", "07000038 100012 0 10000a 0 4001 0" },
    { "dmov r0, d(2, 1.#INF00l)", "080000c7 1000f2 0 5002 0 40000000 0 7ff00000" },
    { "sample r0, v0, t1, s2", "09000045 1000f2 0 101e46 0 107e46 1 106000 2" },
    { "store_uav_typed u1, r0, r1", "070000a4 11e0f2 1 100e46 0 100e46 1" },
    { "ld_aoffimmi(1,0,0) [precise] r0, r1, t0", "8878002d 201 1000f2 0 100e46 1 107e46 0" },
    { "ld(-1,2,0) r0, r1, t0", "8800002d 5e01 1000f2 0 100e46 1 107e46 0" },
    { "ld_indexable(1,0,0)(texture2d)(sint,sint,sint,sint) r0, r1, t0",
      "8a00002d 80000201 800000c2 cccc3 1000f2 0 100e46 1 107e46 0" },
    { "ld_raw_indexable(12, stride=4) r0, r1.x, t0", "880000a5 2302 1000f2 0 10000a 1 107e46 0" },
    { "sync_sat_ugroup_g_t", "010038be" },
    { "dcl_constantbuffer CB2[8], immediateIndexed", "04000059 208e46 2 8" },
    { "and r0.x, r0.x, l(1.0)", "07000001 100012 0 10000a 0 4001 3f800000" },
    { "sample r0.zw, v0.xy, t1, s2", "09000045 1000c2 0 101546 0 107e46 1 106000 2" },
    { "dcl_input_ps_sgv v1.x, primitive_id", "04000863 101012 1 7" },
    { "dcl_input_ps linear\tnoperspective  sample v1", "03003862 1010f2 1" },
    { "dcl_resource_texture2dms (sint,sint,sint,sint) t0", "04002058 107000 0 3333" },
    { "dcl_inputprimitive patch32", "0101385d" },
    { "dcl_immediateConstantBuffer\n{\n  { 1, 2, // low\n    3, 4 },\n\n}", "1835 6 1 2 3 4" },
    { "errorf \"\\x41\\t\" // none", "2035 8 200103 1 2 0 0 941" },
    { "0100003e", "0100003e" },
    { "abcde835, 0x2  # as in a dump", "abcde835 2" },
    { "1835 a 1 2 3 4\n5 6 7 8\nret", "1835 a 1 2 3 4 5 6 7 8 0100003e" },
};

START_TEST(other_spellings_are_read)
{
    assert_same_bytes(assembled(format("ps_5_0\n%s", spellings[_i][0])),
                      tokens_of(spellings[_i][1]));
}
END_TEST

/* '^' marks the place of the message. */
static const char *const mistakes[][2] = {
    /* Opcodes. */
    { "^mvo r0.x, r1.x", "unknown instruction 'mvo'; did you mean 'mov'?" },
    { "^smaple_l_aoffimmi(1,1,0) r0, v0, t0, s0, l(0)", "did you mean 'sample'?" },
    { "^sub_sat r0.x, r1.x, r2.x", "subtract by adding a negated source" },
    { "^ps_6_0", "unknown profile 'ps_6_0'" },
    { "^#define X 1", "expected an instruction, but found '#'; a statement ends with its line" },
    { "mov^_sta r0.x, r1.x", "mov has no suffix '_sta'; it takes aoffimmi, indexable, sat" },
    { "sample^_info r0.x, t0.x", "did you mean 'sampleinfo'?" },
    { "^if r0.x", "if needs a suffix, as in if_z or if_nz" },
    { "if_z^_nz r0.x", "_nz contradicts _z" },
    { "ld_indexable(^texture2)(uint,uint,uint,uint) r0, r1, t0", "did you mean 'texture2d'?" },
    { "ld_indexable(buffer)(uint,uint^) r0, r1, t0", "write it as in 'ld_indexable(texture2d)(" },
    { "ld^(buffer) r0, r1, t0", "expected an operand, but found '('" },
    { "ld_aoffimmi(0,^8,0) r0, r1, t0", "the texel offset 8 is outside -8 to 7" },
    { "ld_aoffimmi(^0.5,0,0) r0, r1, t0", "'0.5' is no integer" },
    { "^ld_aoffimmi(0,0,0)_indexable(buffer) r0, r1, t0", "must come before the brackets" },
    { "mov [precise(^yx)] r0.x, r1.x", "'yx' is no mask" },

    /* Operands. */
    { "mov r0.x^", "mov takes 2 operands (dest, source), but has 1" },
    { "mov r0.x, ^// r1.x", "but has 1" },
    { "if_z r0.x^, r1.x", "if takes 1 operand (condition), but has more" },
    { "ret ^r0", "ret takes no operands" },
    { "mov r0.x ^r1.x", "expected ',' before the next operand, but found 'r1'" },
    { "mov r0.x, r1.x^;", "a comment starts with //" },
    { "mov r0.^xx, r1.x", "each letter may come once, in the order xyzw" },
    { "mov r0.x, r1.x^q", "'q' in '.xq' is no component" },
    { "mov r0.x, r1.^xyzwx", "'.xyzwx' has 5 letters" },
    { "mov r0.^, r1.x", "expected some of the letters x, y, z and w, but found ','" },
    { "mov r0.zw, r1.^xy", "warning: a swizzle of 2 letters repeats its last" },
    { "ftou r0.zw, r1.^xy", "warning: a swizzle of 2 letters" },
    { "udiv null, r0.yzw, r1.^xyz, r2.xyz", "warning: a swizzle of 3 letters" },
    { "sample r0.zw, v0.xy, t0.^xy, s0", "warning: a swizzle of 2 letters" },
    { "mov r0.x, cb0[r1.^xy].x", "an index is one component" },
    { "mov ^l(1), r0.x", "a destination must be a register" },
    { "mov ^-r0.x, r1.x", "a destination cannot have '-' or '|'" },
    { "mov r0.x, |r1.x^", "expected '|', but found the end of the line" },
    { "mov r0.x, ^\xE2\x88\x92r1.x", "expected an operand, but found '\xE2\x88\x92'" },
    { "mov r0.x, ^q1.x", "unknown register 'q'; the usual ones are" },
    { "mov r0.x, ^vThreadIdx.x", "did you mean 'vThreadID'?" },
    { "mov r0.x, ^cb0.x", "too few indices; write it as in cb0[3]" },
    { "mov r0.x, ^r0[1].x", "too many indices" },
    { "mov ^oDepth0, r0.x", "oDepth takes no number and no index" },
    { "mov r^4294967296.x, r0.x", "4294967296 is too large for a register number" },
    { "mov r0.x, cb0[r1^].x", "expected the component to index with" },
    { "mov r0.x, cb0[4 ^+ r1.x].x", "an index has its register first" },
    { "mov r0.x, cb0[4^.x", "expected ']'" },
    { "switch r[r[r[r[r[r[r[r[r[^r0.x].x].x].x].x].x].x].x].x].x", "nest more than 8 deep" },
    { "mov r0.x, r1.x {^min16}", "'min16' is not a precision; did you mean 'min16f'?" },
    { "fcall ^fp0", "the number of the call site" },

    /* Literals. */
    { "mov r0.x, ^1.0", "a literal in the form l(1.0)" },
    { "mov r0.xy, ^l(1.0, 2.0)", "l() takes 1 value or 4, but has 2; fill it up with zeros" },
    { "dmov r0, ^d(1, 2, 3)", "d() takes 1 value or 2, but has 3" },
    { "mov r0.x, l(^)", "expected a number, but found ')'" },
    { "mov r0.x, l(1 ^2)", "expected ',' or ')'" },
    { "mov r0.x, l(^1.0.0)", "'1.0.0' is no number" },
    { "mov r0.x, l(^1e99)", "'1e99' is too large for a float" },
    { "mov r0.x, l(^-2147483649)", "does not fit in 32 bits" },
    { "mov r0.x, l(^1.#QNAN0)", "a NaN whose bits the listing does not give" },
    { "dmov r0, d(^0x1, 0)", "the bits of a double are 0x and 16 hex digits" },
    { "dmov r0, d(^1e999l, 0)", "'1e999l' is no finite double" },
    { "mul r0, r0, l(0, ^2, 3, 4)", "warning: mul takes floats, but 2 is an integer" },
    { "add r0.x, r0.x, l(^-0)", "warning: add takes floats, but -0 is an integer" },
    { "ishl r0.x, r0.x, l(^2.0)", "warning: ishl takes integers, but 2.0 is a float" },
    { "ld r0, l(0.0, ^1.0, 0, 0), t0", "warning: ld takes integers, but 1.0 is a float" },
    { "dcl_hs_max_tessfactor l(^64)", "warning: dcl_hs_max_tessfactor takes floats" },
    { "mov r0, l(0,^0.000000,0.000000,0)", "warning: fxc lists a true zero as 0 in mov" },

    /* Declarations. */
    { "dcl_temps ^-1",
      "expected a number of registers, but found '-'; write it as in 'dcl_temps 2'" },
    { "dcl_thread_group 8, 8^", "expected ',', but found the end of the line" },
    { "dcl_input_control_point_count ^64", "which can be at most 63" },
    { "dcl_sampler s0, ^linear", "use one of: mode_default, mode_comparison, mode_mono" },
    { "dcl_sampler S0[1^], mode_default", "as in 'dcl_sampler S0[2:5], mode_default, space=0'" },
    { "dcl_uav_raw u0^, space=1", "only a range has a register space" },
    { "^dcl_uav_raw U0[1:1], space=0", "warning: ps_5_0 binds single registers, not ranges" },
    { "dcl_resource_raw ^u0", "expected 't', but found 'u0'" },
    { "^dcl_resource t0", "needs a suffix, as in dcl_resource_texture2d" },
    { "dcl_input_ps ^lineer v0", "did you mean 'linear'?" },
    { "dcl_input_ps ^linear centroid noperspective v0", "are not an interpolation mode" },
    { "dcl_output o0^, position", "takes no system value; dcl_output_siv and" },
    { "dcl_output ^l(0)", "what is declared must be a register" },
    { "dcl_immediateConstantBuffer { ^{ 1, 2, 3 },\n{ 1, 2, 3, 4 }\n}", "this one has 3" },
    { "dcl_immediateConstantBuffer { { 1, 2, 3, 4 }\n^ret", "or '}' after the last" },
    { "dcl_immediateConstantBuffer { ^1, 2, 3, 4 }", "expected '{' before a row" },
    { "dcl_immediateConstantBuffer ^1", "expected '{'" },
    { "printf ^\"abc", "no closing quotation mark" },
    { "printf \"a^\\q\"", "unknown escape" },
    { "printf \"a^\\\"", "unknown escape" },

    { "mul r0, r0, l(^-0.01e-50)", "warning: -0.01e-50 is too small for a float, and becomes 0" },
    { "dmov r0, d(^1e-400l)", "warning: 1e-400l is too small for a double, and becomes 0" },
    { "dcl_globalFlags refactoringAllowed^, skipOptimization", "flags have '|' between them" },

    /* Raw tokens and profiles. */
    { "0200003e ^zz", "expected a raw token of up to 8 hex digits, but found 'zz'" },
    { "^0300003e 1\nret", "warning: this instruction gives its length as 3, but has 2 tokens" },
    { "^1835 a 1 2 3 4\n0100003e", "warning: this instruction gives its length as 10" },
    { "^#if 0\nnop\n#endif\nret", "#if 0 may only come before a whole listing" },
    { "ret\n#endif\n// next\n^const BYTE a[] =\n{\n68, 88\n};", "the listing ended at #endif" },
    { "ret\n^lib_4_0\nnonsense", "lib_4_0 starts a second program, after ps_5_0 on line 5" },
};

START_TEST(a_mistake_is_explained_at_its_place)
{
    assert_one_message(document(format("ps_5_0\n%s\n", mistakes[_i][0])), mistakes[_i][1]);
}
END_TEST

START_TEST(every_wrong_line_is_reported)
{
    const struct outcome built = try_build(document("ps_5_0\nmvo\nret\nmov r0\n"), 0);
    assert_has(built.messages, "in.yaml:6:7: error: ");
    assert_has(built.messages, "in.yaml:8:13: error: ");
}
END_TEST

START_TEST(what_its_length_cannot_count_is_refused)
{
    const char *operand = "r0.x";
    for (int i = 0; i < 4; i++)
        operand = format("cb[%s][%s][%s].x", operand, operand, operand);
    assert_one_message(document(format("ps_5_0\n^switch %s", operand)), "more than 127 tokens");
    assert_one_message(
        document(format("ps_5_0\ndcl_interface fp0[1][1] = ^{%sft0}", repeated("ft0,", 65535))),
        "this set has 65536 members, but can have at most 65535");
}
END_TEST

START_TEST(the_profile_is_a_line_or_a_key)
{
    const struct span wanted = WORDS(0x00050051, 3, 0x0100003E);
    assert_same_bytes(build_part("SHEX", "Code: { Assembly: \"cs_5_1\\nret\" }"), wanted);
    assert_same_bytes(build_part("SHEX", "Code: { Profile: cs_5_1, Assembly: ret }"), wanted);
    assert_same_bytes(build_part("SHEX", "Code: { Profile: cs_5_1, Assembly: \"cs_5_1\\nret\" }"),
                      wanted);
    assert_one_message(format("%s\n    Profile: cs_5_0", document("^ps_5_0")),
                       "the assembly is for ps_5_0, but Profile on line 6 says cs_5_0");
    assert_one_message(format("%s\n    Profile: 0x60", document("^ps_5_0")), "says 0x60");
    assert_one_message(document("ret\n^ps_5_0"), "must come before the first instruction");
    assert_one_message(document("^ps_2_0\nmov oC0, t0"), "belongs in an Aon9 part");
    assert_refused(document("ret"), "this code has no profile");
    assert_refused(part_document("SHEX", "Code: { Instructions: [] }"), "this code has no profile");
    assert_refused(replaced(document("ps_5_0\nret"), "|2", ">"),
                   "only a block that starts with '|'");
}
END_TEST

START_TEST(model_5_1_binds_ranges)
{
    assert_same_bytes(assembled("ps_5_1\ndcl_sampler s0[1 : *] , mode_default, space = 2"),
                      tokens_of("0600005a 306e46 0 1 ffffffff 2"));
    assert_one_message(document("ps_5_1\n^dcl_sampler s0, mode_default"),
                       "warning: ps_5_1 binds ranges of registers; write it as in 'dcl_sampler "
                       "S0[2:5], mode_default, space=0'");
}
END_TEST

START_TEST(code_is_given_once)
{
    assert_one_message(format("%s\n    Instructions: ^[ 0100003e ]", document("ps_5_0")),
                       "Instructions and Assembly both give the code");
}
END_TEST

START_TEST(a_listing_is_pasted_whole)
{
    const struct span tokens = assembled("\xEF\xBB\xBF#if 0\r\n"
                                         "//\r\n"
                                         "// Level9 shader bytecode:\r\n"
                                         "//\r\n"
                                         "    ps_2_x\r\n"
                                         "    dcl t0\r\n"
                                         "    mov oC0, t0\r\n"
                                         "\r\n"
                                         "// XNA shader bytecode:\r\n"
                                         "    ps_2_0\r\n"
                                         "ps_4_0\r\n"
                                         "#line 21 \"C:\\shaders\\a.hlsl\"\r\n"
                                         "   0: nop \r\n"
                                         "   1  0x000000a4: ret \r\n"
                                         "// Approximately 2 instruction slots used\r\n"
                                         "#endif\r\n");
    assert_same_bytes(tokens, WORDS(0x0100003A, 0x0100003E));
}
END_TEST

START_TEST(renderdocs_text_is_named)
{
    assert_one_message(document("^Shader hash 01234567-89abcdef\n\nps_5_0\n0: add r0, abs(r1), r1"),
                       "this is RenderDoc's disassembly");
}
END_TEST

START_TEST(an_edited_dump_builds_with_its_new_length)
{
    const struct span shader = build(document("vs_4_0\nret"));
    const char *const text = assert_round_trip(shader, DXCY_DISASSEMBLE).text;
    assert_has(text, "    Code:\n      Assembly:        |\n        vs_4_0\n        ret\n");
    assert_same_bytes(part_of(build(replaced(text, "ret", "nop\n        ret")), "SHEX"),
                      WORDS(0x00010040, 4, 0x0100003A, 0x0100003E));
    assert_has(assert_round_trip(shader, DXCY_DISASSEMBLE | DXCY_LAYOUT).text, "Length:");
    assert_has(assert_round_trip(shader, DXCY_DISASSEMBLE | DXCY_JSON).text, "\"vs_4_0\\nret\\n\"");
}
END_TEST

START_TEST(each_statement_is_found_in_the_text)
{
    const struct span text = span_of("ps_5_0\n// one\ndcl_temps 1\n  0100003e\n");
    struct diagnostics diagnostics = { .arena = test_arena() };
    const struct assembled found = sm4_assemble(&diagnostics, located_file(test_arena(), text));
    ck_assert_uint_eq(assembled_place(&found, 4).line, 3);
    ck_assert_uint_eq(assembled_place(&found, 8).line, 4);
    ck_assert_uint_eq(assembled_place(&found, 8).column, 3);
}
END_TEST

START_TEST(rebinding_does_not_cut_an_index_of_64_bits)
{
    save("wide.cso", build(document("ps_5_0\ndcl_constantbuffer cb0[4], immediateIndexed\n"
                                    "06000036 d000 220800a 0 1 2")));
    assert_has(run("dxcedit --no-validate --rebind b0=b1 wide.cso -o out.cso").messages,
               "cannot be read");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, rebinding_does_not_cut_an_index_of_64_bits);
    tcase_add_test(tests, each_statement_is_found_in_the_text);
    tcase_add_loop_test(tests, other_spellings_are_read, 0, COUNT_OF(spellings));
    tcase_add_loop_test(tests, a_mistake_is_explained_at_its_place, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, every_wrong_line_is_reported);
    tcase_add_test(tests, what_its_length_cannot_count_is_refused);
    tcase_add_test(tests, the_profile_is_a_line_or_a_key);
    tcase_add_test(tests, model_5_1_binds_ranges);
    tcase_add_test(tests, code_is_given_once);
    tcase_add_test(tests, a_listing_is_pasted_whole);
    tcase_add_test(tests, renderdocs_text_is_named);
    tcase_add_test(tests, an_edited_dump_builds_with_its_new_length);
}
