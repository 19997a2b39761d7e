/* The rules that all keys share, tried on a root signature, whose bytes are worked out by hand. */
#include "support/parts.h"

enum {
    LOD_BIAS_AT = 40,
    RANGE_AT = 44,
};

static const char *signature(const char *keys)
{
    return part_document("RTS0", format("RootSignature: { %s }", keys));
}

static const char *range(const char *keys)
{
    return signature(format("Parameters: [ { ParameterType: DescriptorTable, Table: { Ranges: [ "
                            "{ BaseShaderRegister: 0, %s } ] } } ]",
                            keys));
}

static struct span data_of(const char *yaml)
{
    return part_of(build(yaml), "RTS0");
}

#define EVERY_KIND                                                                                 \
    "Parameters: ["                                                                                \
    "{ ParameterType: Constants32Bit, Constants: { Num32BitValues: 1, ShaderRegister: 2, "         \
    "RegisterSpace: 3 } },"                                                                        \
    "{ ParameterType: UAV, ShaderVisibility: Pixel, Descriptor: { ShaderRegister: 4 } },"          \
    "{ ParameterType: DescriptorTable, Table: { Ranges: [ { RangeType: CBV, "                      \
    "BaseShaderRegister: 5, OffsetInDescriptorsFromTableStart: 6 } ] } } ],"                       \
    "Samplers: [ { ShaderRegister: 7 } ], AllowStreamOutput: true"
#define DEFAULT_SAMPLER 0x55, 1, 1, 1, 0, 16, 4, 2, 0, 0x7F7FFFFF, 7, 0, 0

START_TEST(each_version_has_its_record_sizes)
{
    assert_same_bytes(data_of(signature("Version: 1, " EVERY_KIND)),
                      WORDS(1, 3, 24, 1, 108, 0x40, 1, 0, 60, 4, 5, 72, 0, 0, 80, 2, 3, 1, 4, 0, 1,
                            88, 2, 1, 5, 0, 6, DEFAULT_SAMPLER));
    assert_same_bytes(data_of(signature(EVERY_KIND)),
                      WORDS(2, 3, 24, 1, 116, 0x40, 1, 0, 60, 4, 5, 72, 0, 0, 84, 2, 3, 1, 4, 0, 0,
                            1, 92, 2, 1, 5, 0, 0, 6, DEFAULT_SAMPLER));
    assert_same_bytes(data_of(signature("Version: 1.2, Samplers: [ { ShaderRegister: 7, "
                                        "UINT_BORDER_COLOR: true } ]")),
                      WORDS(3, 0, 24, 1, 24, 0, DEFAULT_SAMPLER, 1));
}
END_TEST

static const struct {
    const char *keys;
    uint32_t type;
    uint32_t count;
    uint32_t flags;
} ranges[] = {
    { "RangeType: CBuffer, NumDescriptors: -1", 2, UINT32_MAX, 0 },
    { "range_type: cbv, numdescriptors: UNBOUNDED", 2, UINT32_MAX, 0 },
    { "RangeType: D3D12_DESCRIPTOR_RANGE_TYPE_UAV, NumDescriptors: 4294967295", 1, UINT32_MAX, 0 },
    { "RangeType: 9, NumDescriptors: 010, DataVolatile: true, NONE: true", 9, 8, 2 },
    { "RangeType: SRV, NumDescriptors: '0b11', OtherFlags: 0x100, DATA_STATIC: y", 0, 3, 0x108 },
    { "RangeType: +1, NumDescriptors: 4.0, OtherFlags: 0x100U, DATA_STATIC: 1, DATA_VOLATILE: 0", 1,
      4, 0x108 },
    { "RangeType: SRV, NumDescriptors: <none>", 0, 1, 0 },
    { "<<: [ { RangeType: UAV, DATA_STATIC: true }, { NumDescriptors: 2 } ], DATA_STATIC: false", 1,
      2, 0 },
};

START_TEST(values_are_read_as_people_type_them)
{
    assert_same_bytes(span_from(data_of(range(ranges[_i].keys)), RANGE_AT),
                      WORDS(ranges[_i].type, ranges[_i].count, 0, 0, ranges[_i].flags, UINT32_MAX));
}
END_TEST

static const struct {
    const char *typed;
    uint32_t bits;
    const char *printed;
} floats[] = {
    { "0.1", 0x3DCCCCCD, "0.1" },     { "1.5f", 0x3FC00000, "1.5" },
    { "-0", 0x80000000, "-0" },       { "FLT_MAX", 0x7F7FFFFF, "3.4028235e+38" },
    { "-.inf", 0xFF800000, "-.inf" }, { "nan(0x7FC00001)", 0x7FC00001, "nan(0x7FC00001)" },
};

START_TEST(floats_keep_their_bits)
{
    const struct span data = data_of(
        signature(format("Samplers: [ { ShaderRegister: 0, MipLODBias: %s } ]", floats[_i].typed)));
    ck_assert_uint_eq(load_u32(data.data + LOD_BIAS_AT), floats[_i].bits);
    assert_has(dump_part("RTS0", data), format("MipLODBias:      %s", floats[_i].printed));
}
END_TEST

static const char *const wrong_ranges[][2] = {
    { "RangeType: SVR", "unknown RangeType 'SVR'; did you mean 'SRV'?" },
    { "RangeType: Texture", "give SRV, UAV, CBuffer, Sampler, or a number" },
    { "RangeType: []", "RangeType takes a name or a number, not a list" },
    { "NumDescriptors: 1", "a descriptor range needs the key 'RangeType'" },
    { "RangeTipe: SRV",
      "unknown key 'RangeTipe' in a descriptor range; did you mean 'RangeType'?" },
    { "RangeType: SRV, Colour: red", "see dxcyaml(5)" },
    { "RangeType: SRV, 'RegisterSpace:1': x", "put a space after the colon" },
    { "RangeType: SRV, range_type: UAV",
      "duplicate key 'RangeType'; it is already given on line 1" },
    { "RangeType: SRV, DATA_STATIC: true, DataStatic: true", "duplicate key 'DATA_STATIC'" },
    { "RangeType: SRV, DATA_STATIC: 8", "DATA_STATIC takes true or false, not '8'" },
    { "RangeType: SRV, RegisterSpace: 4294967296", "takes 0 to 4294967295, not '4294967296'" },
    { "RangeType: SRV, RegisterSpace: -2", "takes 0 to 4294967295, not '-2'" },
    { "RangeType: SRV, RegisterSpace: 08", "a leading 0 means octal" },
    { "RangeType: SRV, NumDescriptors: 1.5", "NumDescriptors takes a whole number, not '1.5'" },
    { "RangeType: SRV, RegisterSpace: ", "takes a number, not nothing" },
    { "RangeType: SRV, RegisterSpace: { force: 1 }", "takes a number, not a map" },
    { "RangeType: SRV, RegisterSpace: [[SPACE]]", "but [[SPACE]] is not defined" },
    { "RangeType: '[[TYPE]]'", "define the macro with dxcy_define_macro" },
};

START_TEST(a_wrong_value_is_explained)
{
    assert_refused(range(wrong_ranges[_i][0]), wrong_ranges[_i][1]);
}
END_TEST

static const char *const wrong_signatures[][2] = {
    { "Parameters: { ParameterType: CBV }", "takes a list, with '- ' before each item, not a map" },
    { "Version: 1.10", "unknown Version '1.10'; give 1.0, 1.1, 1.2, or a number" },
    { "Parameters: [ { ParameterType: Constants16Bit } ]", "'Constants16Bit'; give " },
    { "Parameters: [ 7 ]", "takes the keys of a root parameter, not '7'" },
    { "Parameters: [ { ParameterType: CBV, ShaderRegister: 0 } ]",
      "it belongs inside 'Descriptor'" },
    { "Parameters: [ { ParameterType: CBV, Table: {} } ]",
      "'Table' is only for ParameterType DescriptorTable" },
    { "NumRootParameters: { forced: 1 }", "takes a number or { force: NUMBER }, not a map" },
    { "Samplers: [ { ShaderRegister: 0, MinLOD: low } ]", "takes a number such as 1.5, not 'low'" },
    { "Samplers: [ { ShaderRegister: 0, Filter: Sharp } ]", "give a number, or a name such as" },
    { "Samplers: [ { ShaderRegister: 0, UINT_BORDER_COLOR: true } ]",
      "needs Version 3 or later, but Version is 2" },
};

START_TEST(a_wrong_shape_is_explained)
{
    assert_refused(signature(wrong_signatures[_i][0]), wrong_signatures[_i][1]);
}
END_TEST

START_TEST(wrong_bytes_are_explained)
{
    assert_refused(part_document("TEST", "Data: 0x12"),
                   "1:31: error: 'x' in Data is not a hex digit");
    assert_refused("Parts:\n- Name: TEST\n  Data: |\n    0000\n    00z0\n", "5:7: error: 'z'");
    assert_refused("Parts:\n- Name: TEST\n  Data: |\n    0000\n    00 000\n    00\n",
                   "5:8: error: Data has an odd number");
    assert_refused(part_document("TEST", "Data: [ 256 ]"), "a byte of Data takes 0 to 255");
    assert_refused(part_document("TEST", "Data: {}"), "takes hex digits or a list of bytes");
    assert_refused(part_document("[]", "Size: 0"), "Name takes a string, not a list");
    assert_refused("just words", "a container takes keys and values");
}
END_TEST

START_TEST(all_errors_come_in_one_run)
{
    const struct outcome outcome = try_build("Parts:\n"
                                             "  - Name: RTS0\n"
                                             "    Sise: 4\n"
                                             "  - Name: SFI0\n"
                                             "    Flags: { Dubles: true }\n",
                                             0);
    ck_assert_str_eq(outcome.messages,
                     "in.yaml:3:5: error: unknown key 'Sise' in a part; did you mean 'Size'?\n"
                     "in.yaml:5:14: error: unknown key 'Dubles' in a set of feature flags; did you "
                     "mean 'Doubles'?\n");
}
END_TEST

START_TEST(a_changed_value_is_never_silent)
{
    assert_has(
        try_build(signature("Samplers: [ { ShaderRegister: 0, MaxLOD: 1e39 } ]"), 0).messages,
        "'1e39' is too large for a float");
    assert_has(try_build("Parts: []\n---\nParts: []", 0).messages, "choose with");
    assert_has(
        try_build(signature("Samplers: [ { ShaderRegister: 0, MinLOD: 1e-50 } ]"), 0).messages,
        "'1e-50' is too small for a float");
    build(signature("Samplers: [ { ShaderRegister: 0, MinLOD: 0.0e5f, MaxLOD: 0x0p1 } ]"));
}
END_TEST

START_TEST(a_version_is_a_name_or_a_number)
{
    static const struct {
        const char *text;
        uint32_t version;
    } versions[] = { { "1.0", 1 }, { "1.1", 2 }, { "2.0", 2 }, { "3.00", 3 }, { "3", 3 } };
    for (size_t i = 0; i < COUNT_OF(versions); i++)
        assert_same_bytes(data_of(signature(format("Version: %s", versions[i].text))),
                          WORDS(versions[i].version, 0, 24, 0, 24, 0));
    ck_assert_uint_eq(part_of(build("Parts: [ { Name: TEST, Size: 010.0 } ]"), "TEST").size, 10);
}
END_TEST

static struct span debug_name(const char *value)
{
    return part_of(build(part_document("ILDN", format("DebugName: { DebugName: %s }", value))),
                   "ILDN");
}

START_TEST(null_is_an_empty_value)
{
    static const char *const nulls[] = { "null", "Null", "NULL", "~" };
    for (size_t i = 0; i < COUNT_OF(nulls); i++) {
        assert_same_bytes(debug_name(nulls[i]), debug_name("''"));
        assert_same_bytes(build(part_document("TEST", format("Data: %s", nulls[i]))),
                          build(part_document("TEST", "Data: ''")));
    }
    assert_same_bytes(span_slice(debug_name("'null'"), 4, 5), from_hex("6e756c6c00"));
    assert_same_bytes(debug_name("!!str null"), debug_name("'null'"));
    assert_same_bytes(debug_name("nu_ll"), debug_name("'nu_ll'"));
}
END_TEST

static uint32_t feature_flags(const char *keys)
{
    const char *const yaml = part_document("SFI0", format("Flags: { %s }", keys));
    return load_u32(part_of(build(yaml), "SFI0").data);
}

START_TEST(a_false_flag_is_never_ignored)
{
    assert_refused(part_document("SFI0", "Flags: { Doubles: false, OtherFlags: 3 }"),
                   "'Doubles' is false, but 'OtherFlags' on line 1 sets the same bit");
    assert_refused(signature("Version: 3, Samplers: [ { ShaderRegister: 0, UINT_BORDER_COLOR: no, "
                             "SAMPLER_FLAG_UINT_BORDER_COLOR: yes } ]"),
                   "'UINT_BORDER_COLOR' is false, but 'SAMPLER_FLAG_UINT_BORDER_COLOR'");
    ck_assert_uint_eq(feature_flags("Doubles: false, OtherFlags: 2"), 2);
    ck_assert_uint_eq(feature_flags("<<: { OtherFlags: 3 }, Doubles: false"), 2);
    ck_assert_uint_eq(feature_flags("<<: { Doubles: false }, OtherFlags: 3"), 3);
    ck_assert_uint_eq(feature_flags("Doubles: <none>, OtherFlags: 1"), 1);
}
END_TEST

START_TEST(a_file_size_beyond_the_end_is_written_with_a_warning)
{
    const struct outcome outcome = try_build("Header: { FileSize: 500 }\nParts: []", 0);
    assert_has(outcome.messages, "1:21: warning: FileSize is 500, but should be 32");
    ck_assert_uint_eq(load_u32(outcome.bytes.data + 24), 500);
    assert_refused("Header: { FileSize: 31 }\nParts: []",
                   "FileSize is 31, but must be at least 32");
}
END_TEST

START_TEST(forcing_changes_one_word)
{
    assert_same_bytes(
        data_of(signature("NumRootParameters: { force: 9 }, StaticSamplersOffset: 0")),
        WORDS(2, 9, 24, 0, 0, 0));
    assert_has(dump_part("RTS0", WORDS(2, 0, 24, 0, 0, 0)), "StaticSamplersOffset: 0\n");
}
END_TEST

START_TEST(a_name_that_is_no_text_is_hex)
{
    assert_has(dump_part("\xFF\x01\x02\x03", WORDS(1)), "Name:            { hex: ff010203 }");
    assert_lacks(dump_part("\033[2J", WORDS(1)), "\033");
}
END_TEST

START_TEST(a_signature_out_of_order_stays_bytes)
{
    assert_kept_as_data("RTS0", WORDS(2, 1, 36, 0, 48, 0, 7, 0, 0, 2, 0, 24),
                        "not laid out as any known compiler");
    assert_kept_as_data("RTS0", WORDS(4, 0, 24, 0, 24, 0), "its version is 4");
    assert_kept_as_data("RTS0", WORDS(2, 9, 24, 0, 24, 0), "would take 9 x 12 bytes, but 0 remain");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_version_has_its_record_sizes);
    tcase_add_loop_test(tests, values_are_read_as_people_type_them, 0, COUNT_OF(ranges));
    tcase_add_loop_test(tests, floats_keep_their_bits, 0, COUNT_OF(floats));
    tcase_add_loop_test(tests, a_wrong_value_is_explained, 0, COUNT_OF(wrong_ranges));
    tcase_add_loop_test(tests, a_wrong_shape_is_explained, 0, COUNT_OF(wrong_signatures));
    tcase_add_test(tests, wrong_bytes_are_explained);
    tcase_add_test(tests, all_errors_come_in_one_run);
    tcase_add_test(tests, a_changed_value_is_never_silent);
    tcase_add_test(tests, a_version_is_a_name_or_a_number);
    tcase_add_test(tests, null_is_an_empty_value);
    tcase_add_test(tests, a_false_flag_is_never_ignored);
    tcase_add_test(tests, a_file_size_beyond_the_end_is_written_with_a_warning);
    tcase_add_test(tests, forcing_changes_one_word);
    tcase_add_test(tests, a_name_that_is_no_text_is_hex);
    tcase_add_test(tests, a_signature_out_of_order_stays_bytes);
}
