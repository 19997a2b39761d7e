/* The string form of a root signature: its grammar, how it is written, and the HLSL key. */
#include "support/conversion.h"

#define ALL_ONES UINT32_MAX
#define FLOAT_MAX 0x7F7FFFFF

static const char every_argument[] =
    "RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT | CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED),\n"
    "RootConstants(b1, num32BitConstants=3, space=2, visibility=SHADER_VISIBILITY_VERTEX),\n"
    "UAV(u4, space=5, flags=DATA_STATIC),\n"
    "DescriptorTable(CBV(b6, flags=0), SRV(t8, numDescriptors=unbounded, space=9, offset=10, "
    "flags=DESCRIPTORS_VOLATILE | DATA_VOLATILE), visibility=SHADER_VISIBILITY_PIXEL),\n"
    "StaticSampler(s11, filter=FILTER_COMPARISON_MIN_MAG_MIP_LINEAR, "
    "addressU=TEXTURE_ADDRESS_MIRROR, addressV=TEXTURE_ADDRESS_CLAMP, "
    "addressW=TEXTURE_ADDRESS_BORDER, mipLODBias=-1.5f, maxAnisotropy=13, "
    "comparisonFunc=COMPARISON_GREATER, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK, "
    "minLOD=0.25f, maxLOD=14.0f, space=12, visibility=SHADER_VISIBILITY_HULL)\n";

START_TEST(each_argument_reaches_its_word)
{
    /* clang-format off */
    assert_same_bytes(compiled(every_argument), WORDS(
        2, 3, 24, 1, 140, 0x401,
        1, 1, 60,   4, 0, 72,   0, 5, 84,
        1, 2, 3,
        4, 5, 8,
        2, 92,   2, 1, 6, 0, 0, ALL_ONES,   0, ALL_ONES, 8, 9, 3, 10,
        0x95, 2, 3, 4, 0xBFC00000, 13, 5, 1, 0x3E800000, 0x41600000, 11, 12, 2));
    /* clang-format on */
    ck_assert_str_eq(converted(every_argument, DXCY_FORM_HLSL, 0).text, every_argument);
}
END_TEST

START_TEST(the_container_is_the_one_that_dxc_writes)
{
    const struct outcome outcome = converted("RootFlags(0), DescriptorTable(UAV(space = 7, u5, "
                                             "flags = 0), UAV(u172, space=4294967279, flags=0))",
                                             DXCY_FORM_CONTAINER, 0);
    assert_same_bytes(
        outcome.bytes,
        from_hex("445842432c7b06e51663fc816ef1fe23e8fdf74e01000000880000000100000024000000"
                 "525453305c000000020000000100000018000000000000005c0000000000000000000000"
                 "0000000024000000020000002c0000000100000001000000050000000700000000000000"
                 "ffffffff0100000001000000ac000000efffffff00000000ffffffff"));
}
END_TEST

START_TEST(a_sampler_has_hlsls_defaults)
{
    assert_same_bytes(compiled("StaticSampler(s3)"),
                      WORDS(2, 0, 24, 1, 24, 0, 0x55, 1, 1, 1, 0, 16, 4, 2, 0, FLOAT_MAX, 3, 0, 0));
}
END_TEST

START_TEST(omitted_flags_are_the_chosen_compilers)
{
    const char *const text =
        "CBV(b0), UAV(u0), DescriptorTable(SRV(t0), UAV(u1)), DescriptorTable(Sampler(s0))";
    ck_assert_str_eq(converted(text, DXCY_FORM_HLSL, DXCY_CLANG_DEFAULTS).text,
                     "CBV(b0, flags=DATA_STATIC_WHILE_SET_AT_EXECUTE),\n"
                     "UAV(u0, flags=DATA_VOLATILE),\n"
                     "DescriptorTable(SRV(t0, flags=DATA_STATIC_WHILE_SET_AT_EXECUTE), UAV(u1, "
                     "flags=DATA_VOLATILE)),\n"
                     "DescriptorTable(Sampler(s0, flags=0))\n");
    assert_lacks(converted(text, DXCY_FORM_HLSL, 0).text, "DATA_");
    assert_has(converted(text, DXCY_FORM_METADATA, 0).text,
               "\"RootCBV\", i32 0, i32 0, i32 0, i32 4}");
    assert_has(converted(text, DXCY_FORM_METADATA, DXCY_DXC_DEFAULTS).text,
               "\"RootCBV\", i32 0, i32 0, i32 0, i32 0}");
}
END_TEST

static const struct {
    const char *typed;
    const char *plain;
} spellings[] = {
    { "cbv ( SPACE\t= +1 ,\r\nb0 , ) ,", "CBV(b0, space=1)" },
    { "CBV(b0), // per frame\rSRV(t0 /* the scene */)", "CBV(b0), SRV(t0)" },
    { "CBV(b0), \\\n SRV(t0) \\", "CBV(b0), SRV(t0)" },
    { "\xEF\xBB\xBF"
      "CBV(b0,\xC2\xA0space\xE2\x80\x8B=1)",
      "CBV(b0, space=1)" },
    { "StaticSampler(s0, minLOD=\xE2\x88\x92"
      "1)",
      "StaticSampler(s0, minLOD=-1.0)" },
    { "RootFlags()", "RootFlags(0)" },
    { "CBV(b007, space=08, flags=00)", "CBV(b7, space=8)" },
    { "CBV(b0, visibility=shader_visibility_Mesh)", "CBV(b0, visibility=SHADER_VISIBILITY_MESH)" },
    { "DescriptorTable(visibility=SHADER_VISIBILITY_ALL, SRV(t0, "
      "offset=DESCRIPTOR_RANGE_OFFSET_APPEND))",
      "DescriptorTable(SRV(t0))" },
    { "StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRRORONCE)",
      "StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRROR_ONCE)" },
    { "StaticSampler(s0, minLOD=.5F, maxLOD=+1E+1, mipLODBias=-0)",
      "StaticSampler(s0, minLOD=0.5, maxLOD=10)" },
    { "StaticSampler(s0, maxLOD=3.402823466e+38f)", "StaticSampler(s0)" },
};

START_TEST(spellings_mean_the_same)
{
    assert_same_bytes(compiled(spellings[_i].typed), compiled(spellings[_i].plain));
}
END_TEST

START_TEST(a_leading_zero_is_reported)
{
    const struct span text = span_of("CBV(b010, flags=0)");
    const struct outcome dxc = try_convert(text, DXCY_FORM_HLSL, DXCY_FORM_HLSL, 0);
    ck_assert_str_eq(dxc.text, "CBV(b10, flags=0)\n");
    assert_has(dxc.messages, "in:1:5: warning: 'b010' is 10 to DXC but 8, in octal, to clang");
    ck_assert_str_eq(try_convert(text, DXCY_FORM_HLSL, DXCY_FORM_HLSL, DXCY_CLANG_DEFAULTS).text,
                     "CBV(b8, flags=0)\n");
    ck_assert_int_eq(try_convert(text, DXCY_FORM_HLSL, DXCY_FORM_HLSL, DXCY_STRICT).status,
                     DXCY_BAD_INPUT);
}
END_TEST

static const struct mistake mistakes[] = {
    { "CVB(b0)", "1:1: error: expected an element, but found 'CVB'; did you mean 'CBV'?" },
    { "CBV(b0),\r\n  ,", "2:3: error: expected an element, but found ','; there are RootFlags," },
    { "Sampler(s0)", "1:1: error: a Sampler range belongs inside a DescriptorTable" },
    { "CBV(b0)\nSRV(t0)", "2:1: error: expected ',' between elements, but found 'SRV'" },
    { "/* \xC3\xA9 */ CBV b0", "1:13: error: expected '(' after CBV" },
    { "CBV(b0\n\n", "1:7: error: expected ',' or the ')' of CBV, but found the end" },
    { "CBV(b0, SRV(t0)",
      "1:9: error: expected an argument of CBV, but found 'SRV'; is a ')' missing" },
    { "CBV(B0)", "1:5: error: CBV takes a register such as b0, not 'B0'" },
    { "CBV(b0x10)", "it takes a register such as b0, visibility, space, flags" },
    { "CBV(space=1)", "1:1: error: CBV needs a register, such as b0" },
    { "RootConstants(b0)", "RootConstants needs num32BitConstants=N" },
    { "CBV(b0, b1)", "1:9: error: this CBV has its register already" },
    { "CBV(b0, spcae=1)", "did you mean 'space'?" },
    { "CBV(b0, space 1)", "1:15: error: expected '=' after space" },
    { "CBV(b0, space=0x10)", "expected a whole decimal number for space, but found '0x10'" },
    { "CBV(b4294967296)", "'b4294967296' is too large; the most is 4294967295" },
    { "DescriptorTable(t0)", "it takes CBV, SRV, UAV and Sampler ranges, visibility" },
    { "DescriptorTable(SRV(t0, numDescriptors=-1))", "number or unbounded for numDescriptors" },
    { "CBV(b0, visibility=pixel)", "did you mean 'SHADER_VISIBILITY_PIXEL'?" },
    { "CBV(b0, visibility=5)", "there are SHADER_VISIBILITY_ALL, SHADER_VISIBILITY_VERTEX," },
    { "CBV(b0, flags=0 | DATA_STATIC)", "1:17: error: 0 cannot be joined to flags" },
    { "CBV(b0, flags=DATA_STATIK)", "did you mean 'DATA_STATIC'?" },
    { "RootFlags(0), RootFlags(0)", "1:15: error: RootFlags is given twice" },
    { "RootFlags(ALLOW_STREAM_OUTPUT, 0)", "expected '|' or the ')' of RootFlags" },
    { "StaticSampler(s0, filter=FILTER_MIN_MAG_ANISOTROPIC_MIP_POINT)",
      "neither DXC nor clang knows" },
    { "StaticSampler(s0, maxLOD=FLT_MAX)", "the largest is 3.402823466e+38f" },
    { "StaticSampler(s0, maxLOD=3.4028235e+38f)", "is too large for a float" },
    { "StaticSampler(s0, maxLOD=0x1p3)", "expected a decimal number for maxLOD" },
    { "StaticSampler(s0, flags=UINT_BORDER_COLOR)", "need root signature version 1.2" },
    { "CBV(b0) /* ", "1:9: error: this comment has no closing */" },
    { "CBV(b0),\x1B[0m", "found '\\x1B'" },
    { "CBV(b0),\nRootConstants(b0, num32BitConstants=1)", "2:1: error: CBV b0 in space 0" },
    { "RootConstants(b0, num32BitConstants=65)", "[signature-size]" },
};

START_TEST(a_mistake_is_named_and_placed)
{
    assert_not_converted(mistakes[_i].text, mistakes[_i].message);
}
END_TEST

START_TEST(each_element_gets_one_error)
{
    const struct outcome outcome =
        try_convert(span_of("CBV(t0, x, y),\nSRV(t0),\nDescriptorTable(UAV(b0), UAV(b1))"),
                    DXCY_FORM_HLSL, DXCY_FORM_YAML, 0);
    ck_assert_str_eq(outcome.messages,
                     "in:1:5: error: CBV takes a register such as b0, not 't0'\n"
                     "in:3:21: error: UAV takes a register such as u0, not 'b0'\n");
}
END_TEST

START_TEST(version_1_0_takes_only_the_flags_that_it_implies)
{
    dxcy_set_signature_version(test_context(), 1);
    assert_same_bytes(
        compiled("CBV(b1, flags=DATA_VOLATILE), DescriptorTable(SRV(t2))"),
        WORDS(1, 2, 24, 0, 84, 0, 2, 0, 48, 0, 0, 56, 1, 0, 1, 64, 0, 1, 2, 0, ALL_ONES));
    ck_assert_str_eq(converted("CBV(b1)", DXCY_FORM_HLSL, 0).text, "CBV(b1)\n");
    assert_not_converted("CBV(b1, flags=0)", "flags 0 need root signature version 1.1 or later");
}
END_TEST

static struct outcome printed(const char *keys, unsigned flags)
{
    const char *const yaml = format("Parts: [ { Name: RTS0, RootSignature: { %s } } ]", keys);
    return try_convert(span_of(yaml), DXCY_FORM_YAML, DXCY_FORM_HLSL, flags);
}

static const struct {
    const char *keys;
    /* Empty if it is refused. */
    const char *text;
    const char *message;
} awkward[] = {
    { "", "RootFlags(0)\n", "" },
    { "Version: 1.0", "RootFlags(0)\n", "compile this as rootsig_1_0" },
    { "OtherFlags: 0x80000000", "", "has no word in HLSL" },
    { "Parameters: [ { ParameterType: DescriptorTable, ShaderVisibility: Hull, Table: {} } ]",
      "DescriptorTable(visibility=SHADER_VISIBILITY_HULL)\n", "which DXC does not compile" },
    { "Samplers: [ { ShaderRegister: 0, MaxLOD: .inf } ]", "",
      "is infinite, which HLSL cannot say" },
    { "Samplers: [ { ShaderRegister: 0, Filter: 0x54 } ]", "",
      "the filter of static sampler 0 has no word" },
    { "Samplers: [ { ShaderRegister: 0, ComparisonFunc: 0 } ]",
      "StaticSampler(s0, comparisonFunc=COMPARISON_NONE)\n", "clang 22 does not know" },
    { "Samplers: [ { ShaderRegister: 0, AddressU: 5 } ]",
      "StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRROR_ONCE)\n", "clang 22 spells it" },
    { "Version: 1.2, Samplers: [ { ShaderRegister: 0, AddressU: 5 } ]",
      "StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRRORONCE)\n", "rootsig_1_2" },
    { "Samplers: [ { ShaderRegister: 0, MinLOD: -3.4028235e38, MipLODBias: -0.0 } ]",
      "StaticSampler(s0, mipLODBias=-0.0f, minLOD=-3.402823466e+38f)\n", "" },
    /* By way of a double, these digits would round to the next float. */
    { "Samplers: [ { ShaderRegister: 0, MinLOD: 7.038531e-26 } ]",
      "StaticSampler(s0, minLOD=7.03853069e-26f)\n", "" },
};

START_TEST(what_hlsl_says_badly_is_reported)
{
    const struct outcome outcome = printed(awkward[_i].keys, 0);
    ck_assert_str_eq(outcome.text, awkward[_i].text);
    assert_has(outcome.messages, awkward[_i].message);
    ck_assert_int_eq(outcome.messages[0] == '\0', awkward[_i].message[0] == '\0');
}
END_TEST

START_TEST(a_named_compiler_gets_its_own_spelling)
{
    const char *const keys = "Samplers: [ { ShaderRegister: 0, AddressU: MirrorOnce } ]";
    assert_has(printed(keys, DXCY_STRICT | DXCY_DXC_DEFAULTS).text, "_MIRROR_ONCE)");
    assert_has(printed(keys, DXCY_STRICT | DXCY_CLANG_DEFAULTS).text, "_MIRRORONCE)");
}
END_TEST

START_TEST(a_macro_is_written_as_pieces)
{
    dxcy_set_signature_macro(test_context(), "RS");
    ck_assert_str_eq(converted("CBV(b0), StaticSampler(s0)", DXCY_FORM_HLSL, 0).text,
                     "#define RS \\\n"
                     "    \"CBV(b0, flags=0), \" \\\n"
                     "    \"StaticSampler(s0)\"\n");
}
END_TEST

static const char *with_key(const char *value)
{
    return format("Parts:\n- Name: RTS0\n  RootSignature:\n    HLSL: %s\n", value);
}

START_TEST(the_key_builds_a_signature)
{
    assert_same_bytes(part_of(build(with_key("CBV(b7)")), "RTS0"),
                      WORDS(2, 1, 24, 0, 48, 0, 2, 0, 36, 7, 0, 0));
    assert_same_bytes(
        part_of(build(with_key("|\n      CBV(b7) // (frame)\n    Version: 1.0")), "RTS0"),
        WORDS(1, 1, 24, 0, 44, 0, 2, 0, 36, 7, 0));
    assert_has(dump(build(with_key("RootConstants(b0, num32BitConstants=65)"))),
               "Num32BitValues:  65");
    assert_refused(with_key("CBV(b7)\n    Parameters: []"), "a signature that has no HLSL key");
}
END_TEST

static const struct mistake mistakes_in_keys[] = {
    { "CBV(b0), SRV(x0)", "in:4:24: error: SRV takes" },
    { "\"CBV(b0), SRV(x0)\"", "in:4:25: error: SRV takes" },
    { "CBV(b0),\r\n      SRV(x0)", "in:5:11: error: SRV takes" },
    { "&name !!str |- # SRV\n      CBV(b0), /* \xC3\xA9 */\n\n        SRV(x0)",
      "in:7:13: error: SRV takes" },
    { ">\n      CBV(b0),\n      SRV(x0)", "in:6:11: error: SRV takes" },
    { "'CBV(b0), /* it''s */ SRV(x0)'", "in:4:37: error: SRV takes" },
    { "\"\\\"CBV(b0),\\\"\\n\\\n      \\\"SRV(x0)\\\"\"", "in:5:13: error: SRV takes" },
    { "CBV(b[[NUMBER=0]]), SRV(x0)", "in:4:35: error: SRV takes" },
    { "\"CBV(b0)\\x2C SRV(x0)\"", "in:4:28: error: SRV takes" },
    { "CBV(b0", "in:4:17: error: expected ',' or the ')'" },
    { "|\n      CBV(b0),\n      DescriptorTable(\n        CBV(b0))", "in:7:9: error: CBV b0" },
    { "|\n      CBV(b0),\n      SRV(t0, space=4294967295)", "in:6:7: error:" },
    { "|\n      CBV(b0),\n      StaticSampler(s0, maxAnisotropy=17)", "in:6:7: error:" },
};

START_TEST(a_mistake_in_the_key_is_placed_in_the_file)
{
    assert_not_converted(with_key(mistakes_in_keys[_i].text), mistakes_in_keys[_i].message);
}
END_TEST

START_TEST(a_key_is_found_anywhere_in_a_long_file)
{
    for (size_t lines = 0; lines < 300; lines += 7) {
        const char *const yaml =
            format("%s%s", repeated("# \xC3\xA9\r\n", lines), with_key("SRV(x0)"));
        assert_refused(yaml, format("in.yaml:%zu:15: error: SRV takes", lines + 4));
    }
}
END_TEST

START_TEST(a_folded_comment_is_reported)
{
    assert_has(try_build(with_key(">\n      CBV(b0), // frame\n      SRV(t0)"), 0).messages,
               "in.yaml:6:7: warning: a backslash, or YAML's folding, makes this line part of");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_argument_reaches_its_word);
    tcase_add_test(tests, the_container_is_the_one_that_dxc_writes);
    tcase_add_test(tests, a_sampler_has_hlsls_defaults);
    tcase_add_test(tests, omitted_flags_are_the_chosen_compilers);
    tcase_add_loop_test(tests, spellings_mean_the_same, 0, COUNT_OF(spellings));
    tcase_add_test(tests, a_leading_zero_is_reported);
    tcase_add_loop_test(tests, a_mistake_is_named_and_placed, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, each_element_gets_one_error);
    tcase_add_test(tests, version_1_0_takes_only_the_flags_that_it_implies);
    tcase_add_loop_test(tests, what_hlsl_says_badly_is_reported, 0, COUNT_OF(awkward));
    tcase_add_test(tests, a_named_compiler_gets_its_own_spelling);
    tcase_add_test(tests, a_macro_is_written_as_pieces);
    tcase_add_test(tests, the_key_builds_a_signature);
    tcase_add_loop_test(tests, a_mistake_in_the_key_is_placed_in_the_file, 0,
                        COUNT_OF(mistakes_in_keys));
    tcase_add_test(tests, a_key_is_found_anywhere_in_a_long_file);
    tcase_add_test(tests, a_folded_comment_is_reported);
}
