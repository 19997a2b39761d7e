/* dxcy_diff(): what is said of each kind of changed field. */
#include "support/diff.h"

#define SIGNATURE(keys) "Parts: [ { Name: RTS0, RootSignature: { " keys " } } ]"
#define PARAMETERS(items) SIGNATURE("Parameters: [ " items " ]")
#define CBV(number) "{ ParameterType: CBV, Descriptor: { ShaderRegister: " #number " } },"
#define UAV(number) "{ ParameterType: UAV, Descriptor: { ShaderRegister: " #number " } },"
#define TABLE(ranges) "{ ParameterType: DescriptorTable, Table: { Ranges: [ " ranges " ] } },"
#define RANGE(base, count)                                                                         \
    "{ RangeType: SRV, BaseShaderRegister: " #base ", NumDescriptors: " #count " },"
#define PART(name, hex) "{ Name: " #name ", Data: '" hex "' },"
#define PARTS(items) "Parts: [ " items " ]"
#define NESTED(items) "{ Name: LIBF, Container: { " PARTS(items) " } },"
#define FEATURES(flags) "{ Name: SFI0, Flags: { " flags " } },"
#define REFLECTION(keys) PARTS("{ Name: RDEF, Reflection: { Profile: ps_5_0, " keys " } }")
#define BINDING(keys) "Bindings: [ { Name: t, Type: Texture, Register: 0, " keys " } ]"
#define VARIABLE(type)                                                                             \
    REFLECTION("Buffers: [ { Name: b, Variables: [ { Name: v, Offset: 0, Size: 128, Type: " type   \
               " } ] } ]")
#define ZEROS "00000000 00000000 00000000 00000000 "

static const struct {
    const char *old;
    const char *new;
    const char *text;
} cases[] = {
    { PARAMETERS(CBV(0) CBV(1) TABLE(RANGE(0, 4))), PARAMETERS(CBV(0) CBV(1) TABLE(RANGE(0, 8))),
      "RTS0 Parameters[2].Table.Ranges[0].NumDescriptors: 4 -> 8\n" },
    /* No size, count, offset or hash follows an insertion. */
    { PARAMETERS(TABLE(RANGE(0, 1) RANGE(1, 1)) CBV(0)),
      PARAMETERS(TABLE(RANGE(7, 2) RANGE(0, 1) RANGE(1, 1)) CBV(0)),
      "RTS0 Parameters[0].Table.Ranges[0]: added { RangeType: SRV, NumDescriptors: 2, "
      "BaseShaderRegister: 7, RegisterSpace: 0, OffsetInDescriptorsFromTableStart: append }\n" },
    { PARAMETERS(TABLE(RANGE(0, 1) RANGE(1, 1))), PARAMETERS(TABLE(RANGE(0, 1) RANGE(5, 1))),
      "RTS0 Parameters[0].Table.Ranges[1].BaseShaderRegister: 1 -> 5\n" },
    { PARAMETERS(UAV(9) CBV(0) CBV(1)), PARAMETERS(CBV(0) CBV(1)),
      "RTS0 Parameters[0]: removed { ParameterType: UAV, ShaderVisibility: All, "
      "Descriptor: { RegisterSpace: 0, ShaderRegister: 9 } }\n"
      "RTS0 Parameters[1..2]: moved to [0..1]\n" },
    { PARAMETERS(CBV(0) CBV(1)), PARAMETERS(CBV(1) CBV(0)),
      "RTS0 Parameters[1]: moved to [0]\nRTS0 Parameters[0]: moved to [1]\n" },
    /* The table that changed is told from the one that was put before it. */
    { PARAMETERS(TABLE(RANGE(3, 4))), PARAMETERS(TABLE("") TABLE(RANGE(3, 8))),
      "RTS0 Parameters[0]: added { ParameterType: DescriptorTable, ShaderVisibility: All, "
      "Table: { Ranges: [] } }\n"
      "RTS0 Parameters[0]: moved to [1]\n"
      "RTS0 Parameters[1].Table.Ranges[0].NumDescriptors: 4 -> 8\n" },
    { SIGNATURE(""), SIGNATURE("AllowStreamOutput: true"),
      "RTS0 AllowStreamOutput: false -> true\n" },
    { SIGNATURE("Samplers: [ { ShaderRegister: 0, MinLOD: 0.0 } ]"),
      SIGNATURE("Samplers: [ { ShaderRegister: 0, MinLOD: -0.0 } ]"),
      "RTS0 Samplers[0].MinLOD: 0 -> -0.0\n" },
    { REFLECTION(BINDING("")), REFLECTION(BINDING("Count: 4")),
      "Bindings[t]: t0 -> t0..t3\nRDEF: follows the changes above\n" },

    /* An item that became like its neighbour has not moved. */
    { PARAMETERS(CBV(0) CBV(1) CBV(2)), PARAMETERS(CBV(0) CBV(2) CBV(2)),
      "RTS0 Parameters[1].Descriptor.ShaderRegister: 1 -> 2\n" },
    { PARAMETERS(CBV(2) CBV(2) CBV(3) CBV(4) CBV(5)),
      PARAMETERS(CBV(1) CBV(2) CBV(3) CBV(5) CBV(5)),
      "RTS0 Parameters[0].Descriptor.ShaderRegister: 2 -> 1\n"
      "RTS0 Parameters[3].Descriptor.ShaderRegister: 4 -> 5\n" },
    { PARAMETERS(TABLE(RANGE(0, 1) RANGE(1, 1) RANGE(2, 1))),
      PARAMETERS(TABLE(RANGE(0, 1) RANGE(2, 1) RANGE(2, 1))),
      "RTS0 Parameters[0].Table.Ranges[1].BaseShaderRegister: 1 -> 2\n" },
    { PARAMETERS(TABLE(RANGE(3, 1))), PARAMETERS(TABLE(RANGE(11, 2))),
      "RTS0 Parameters[0].Table.Ranges[0].NumDescriptors: 1 -> 2\n"
      "RTS0 Parameters[0].Table.Ranges[0].BaseShaderRegister: 3 -> 11\n" },

    /* A value that a dump leaves out is shown all the same. */
    { SIGNATURE(""), SIGNATURE("OtherFlags: 0x10000"), "RTS0 OtherFlags: 0x0 -> 0x10000\n" },
    { VARIABLE("{ Name: float4x4, Elements: 2 }"),
      VARIABLE("{ Name: float4x4, Elements: 2, Rows: 3 }"),
      "RDEF Buffers[b].Variables[v].Type.Rows: 4 -> 3\n" },
    { "Header: { Hash: zero, Magic: XXBC }\n" PARTS(""), "Header: { Hash: zero }\n" PARTS(""),
      "Header.Magic: XXBC -> DXBC\n" },

    { PARAMETERS(CBV(0)),
      SIGNATURE("RootParametersOffset: 24, StaticSamplersOffset: 0, Parameters: [" CBV(0) "]"),
      "RTS0 StaticSamplersOffset: 48 -> 0\n" },
    { PARTS(FEATURES("")), PARTS("{ Name: SFI0, Size: 12, Flags: {} }"), "SFI0 Size: 8 -> 12\n" },
    { "Header: { FileSize: { force: 5 } }\n" PARTS(""),
      "Header: { FileSize: { force: 6 } }\n" PARTS(""),
      "Header.FileSize: { force: 5 } -> { force: 6 }\n" },
    { PARTS(PART(AAAA, "")), "Header: { PartOffsets: [ 40 ] }\n" PARTS(PART(AAAA, "")),
      "Header.PartOffsets: [ 36 ] -> [ 40 ]\n" },
    { "Header: { Hash: zero }\n" PARTS(""), "Header: { Hash: bypass }\n" PARTS(""),
      "Header.Hash: zero -> bypass\n" },

    { PARTS(PART(AAAA, "01")), PARTS(PART(BBBB, "0203") PART(AAAA, "01")),
      "BBBB: added, 2 bytes\n" },
    { PARTS(PART(AAAA, "0a") PART(AAAA, "0d")), PARTS(PART(AAAA, "0a") PART(AAAA, "0c")),
      "AAAA#2 Data: 0d -> 0c\n" },
    { PARTS(PART(AAAA, "01") PART(BBBB, "02") PART(CCCC, "03")),
      PARTS(PART(CCCC, "03") PART(AAAA, "01") PART(BBBB, "02")), "CCCC: moved from [2] to [0]\n" },
    { PARTS(PART(AAAA, "01")), PARTS(PART(BBBB, "01")), "AAAA Name: AAAA -> BBBB\n" },
    { PARTS("{ Name: \"\\e[2J\", Data: 0a }"), PARTS(""), "\\x1B[2J: removed, 1 byte\n" },
    { PARTS(NESTED(FEATURES(""))), PARTS(NESTED(FEATURES("Doubles: true"))),
      "LIBF Parts[SFI0].Doubles: false -> true\n" },

    { PARTS(PART(AAAA, ZEROS ZEROS)),
      PARTS(PART(AAAA, "00ab0000" ZEROS "01020304 05000000 00000000")),
      "AAAA Data: 32 bytes, differing at 0x1 (00 -> ab), 0x14..0x18\n" },
    { PARTS(PART(AAAA, ZEROS ZEROS)), PARTS(PART(AAAA, ZEROS)),
      "AAAA Data: 32 -> 16 bytes, differing at 0x10..0x1f\n" },
    { PARTS(PART(AAAA, ZEROS "00" ZEROS "00" ZEROS "00" ZEROS "00" ZEROS "00")),
      PARTS(PART(AAAA, ZEROS "01" ZEROS "02" ZEROS "03" ZEROS "04" ZEROS "05")),
      "AAAA Data: 85 bytes, differing at 0x10 (00 -> 01), 0x21 (00 -> 02), 0x32 (00 -> 03), "
      "0x43 (00 -> 04) and further on\n" },
    /* One side does not decode. */
    { PARTS(FEATURES("Doubles: true")), PARTS(PART(SFI0, "0a")),
      "SFI0 Data: '0100000000000000' -> 0a\n" },
};

START_TEST(each_change_is_told_once)
{
    const struct span old = span_of(cases[_i].old);
    const struct span new = span_of(cases[_i].new);
    ck_assert_str_eq(changes(old, new, 0), cases[_i].text);
    ck_assert_str_eq(changes(build(cases[_i].old), new, 0), cases[_i].text);
    ck_assert_str_eq(changes(old, new, DXCY_BRIEF), "Files a and b differ\n");
    assert_same(build(cases[_i].old), old, 0);
}
END_TEST

START_TEST(a_large_item_is_a_block)
{
    const char *const text = changes(span_of(PARAMETERS("")),
                                     span_of(PARAMETERS(TABLE(RANGE(0, 1) RANGE(1, 1) RANGE(
                                         2, 1) RANGE(3, 1) RANGE(4, 1) RANGE(5, 1)))),
                                     0);
    assert_has(text, "RTS0 Parameters[0]: added\n  + ParameterType:   DescriptorTable\n");
    assert_has(text, "\n  +       BaseShaderRegister: 5\n");
}
END_TEST

static struct span with_source(const char *text)
{
    return build(format(
        PARTS("{ Name: SRCI, SourceInfo: { Names: { Entries: [ { FileName: x.hlsl } ] },"
              "Contents: { Header: { Type: Zlib }, Entries: [ { FileContent: \"%s\" } ] } } }"),
        text));
}

START_TEST(sources_change_by_lines)
{
    const struct span old = with_source("one\\ntwo\\nthree\\n");
    ck_assert_str_eq(changes(old, with_source("one\\n\\t2\\e\\nthree\\n\\n"), 0),
                     "SRCI Contents.Entries[0].FileContent, line 2 of x.hlsl:\n"
                     "  - two\n  + \t2\\x1B\n"
                     "SRCI Contents.Entries[0].FileContent, line 4 of x.hlsl:\n  +\n");
    assert_has(changes(old, with_source("one\\ntwo\\r\\nthree"), 0),
               "  - two  (LF)\n  - three  (LF)\n  + two  (CRLF)\n  + three  (no line end)\n");
    assert_has(changes(old, with_source("one\\nthree\\n"), DXCY_JSON),
               "\"source\": \"x.hlsl\", \"old_line\": 2, \"old\": [ \"two\" ], \"new_line\": 2, "
               "\"new\": [] }");
}
END_TEST

START_TEST(a_source_is_known_by_its_lines)
{
#define SOURCES(names, contents)                                                                   \
    PARTS("{ Name: SRCI, SourceInfo: { Names: { Entries: [ " names " ] }, "                        \
          "Contents: { Entries: [ " contents " ] } } }")
    const char *const text =
        changes(span_of(SOURCES("{ FileName: b }", "{ FileContent: \"x\\ny\\n\" }")),
                span_of(SOURCES("{ FileName: a }, { FileName: b }",
                                "{ FileContent: other }, { FileContent: \"x\\nz\\n\" }")),
                0);
    ck_assert_str_eq(text, "SRCI Names.Entries[a]: added { FileName: a }\n"
                           "SRCI Contents.Entries[0]: added { FileContent: other }\n"
                           "SRCI Contents.Entries[1].FileContent, line 2 of b:\n  - y\n  + z\n");
}
END_TEST

START_TEST(a_long_file_name_is_not_repeated_in_full)
{
    const char *const document =
        format(SOURCES("{ FileName: %s }", "{ FileContent: \"x\\ny\\n\" }"), repeated("f", 1000));
    const struct span new = span_of(replaced(document, "y\\n", "z\\n"));
    assert_has(changes(span_of(document), new, 0), format(" of %s...:\n", repeated("f", 255)));
    assert_has(changes(span_of(document), new, DXCY_JSON), format("\"%s...\"", repeated("f", 255)));
}
END_TEST

START_TEST(json_has_changed_instructions_only_as_code)
{
#define MOVE(index) 0x06000036, 0x001020F2, 0, 0x00208E46, 0, (index)
#define RETURN 0x0100003E
    const struct span old = container_of("SHEX", WORDS(0x50, 15, MOVE(0), MOVE(2), RETURN));
    assert_has(changes(old, container_of("SHEX", WORDS(0x50, 9, MOVE(0), RETURN)), DXCY_JSON),
               "\"changes\": [],");
    /* No assembly spells this bit, so the listing has the token. */
    assert_has(changes(old, with_word(old, old.size - 4, RETURN | 0x800), DXCY_JSON), "0100083e");
}
END_TEST

START_TEST(only_parts_that_differ_are_decoded)
{
    const struct outcome outcome = try_diff(span_of(PARTS(PART(RTS0, "01") PART(AAAA, "0a"))),
                                            span_of(PARTS(PART(RTS0, "01") PART(AAAA, "0c"))), 0);
    ck_assert_str_eq(outcome.text, "AAAA Data: 0a -> 0c\n");
    ck_assert_str_eq(outcome.messages, "");
}
END_TEST

START_TEST(a_long_row_of_numbers_changes_by_index)
{
#define DEFAULTS(last)                                                                             \
    REFLECTION("Buffers: [ { Name: b, Size: 48, Variables: [ { Name: v, Offset: 0, Size: 36, "     \
               "Type: float3x3, Default: [ 1, 0, 0, 0, 1, 0, 0, 0, " last " ] } ] } ]")
    ck_assert_str_eq(changes(span_of(DEFAULTS("1")), span_of(DEFAULTS("0.5")), 0),
                     "RDEF Buffers[b].Variables[v].Default[8]: 1 -> 0.5\n");
}
END_TEST

START_TEST(a_long_row_that_is_new_is_only_counted)
{
#define ROW(words)                                                                                 \
    REFLECTION("Buffers: [ { Name: b, Size: 144, Variables: [ { Name: v, Offset: 0, Size: 144, "   \
               "Type: { Name: uint4, Elements: 9 }, Default: [ " words " ] } ] } ]")
#define TWELVE "1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, "
    ck_assert_str_eq(changes(span_of(ROW("")), span_of(ROW(TWELVE TWELVE TWELVE)), 0),
                     "RDEF Buffers[b].Variables[v].Default: [  ] -> 36 values\n");
}
END_TEST

START_TEST(a_part_that_is_laid_out_oddly_is_still_read)
{
    /* A root CBV, with a word between the parameter and its content. */
    const struct span odd = container_of("RTS0", WORDS(1, 1, 24, 0, 48, 0, 2, 0, 40, 0, 3, 0));
    const struct outcome outcome = try_diff(odd, with_word(odd, 44 + 40, 4), 0);
    ck_assert_str_eq(outcome.text, "RTS0 Parameters[0].Descriptor.ShaderRegister: 3 -> 4\n");
    assert_has(outcome.messages, "a: warning: part 0 (RTS0) is kept as Data");
    ck_assert_str_eq(changes(odd, with_word(odd, 44 + 36, 0xAB), 0),
                     "RTS0 Data: 48 bytes, differing at 0x24 (00 -> ab)\n");
}
END_TEST

START_TEST(hashes_appear_when_they_go_wrong)
{
    const struct span old = dxc_shader("vertex-stripped");
    const char *const text = changes(old, with_word(old, old.size - 8, 0xABABABAB), 0);
    assert_has(text, " (retail) -> { force: ");
    assert_has(text, " } (not the hash of these bytes)\nHASH Digest: ");
    assert_has(text, " } (not the MD5 of the bitcode)\nDXIL DXIL: ");
}
END_TEST

START_TEST(parts_are_ignored_at_any_depth)
{
    const struct span old = span_of(PARTS(PART(AAAA, "01") NESTED(PART(AAAA, "02")) FEATURES("")));
    ck_assert_int_eq(dxcy_ignore_part(test_context(), "AAAA"), DXCY_OK);
    assert_same(old, span_of(PARTS(NESTED(PART(AAAA, "0304")) FEATURES("") PART(AAAA, ""))), 0);
    ck_assert_str_eq(changes(old, span_of(PARTS(NESTED(""))), 0), "SFI0: removed, 8 bytes\n");
}
END_TEST

START_TEST(what_describes_the_build_is_ignored_on_request)
{
    const struct span plain = dxc_shader("pixel-ps_6_0");
    assert_has(changes(plain, dxc_shader("pixel-debug"), 0), "ILDB: added");
    assert_same(plain, dxc_shader("pixel-debug"), DXCY_IGNORE_DEBUG);
    assert_same(plain, dxc_shader("pixel-debug"), DXCY_IGNORE_DEBUG | DXCY_BRIEF);
    assert_has(changes(plain, dxc_shader("pixel-unsigned"), DXCY_IGNORE_DEBUG), "-> zero\n");
    assert_lacks(changes(plain, dxc_shader("pixel-val14"), DXCY_IGNORE_DEBUG), "Layout");

    const struct span old = span_of(REFLECTION("Creator: fxc 9"));
    const struct span new = span_of(REFLECTION("Creator: fxc 10, CompileFlags: { Debug: true }"));
    ck_assert_str_eq(changes(old, new, 0),
                     "RDEF Creator: fxc 9 -> fxc 10\nRDEF CompileFlags.Debug: false -> true\n");
    assert_same(old, new, DXCY_IGNORE_DEBUG);
    assert_has(changes(old, span_of(REFLECTION(BINDING(""))), DXCY_IGNORE_DEBUG),
               "Bindings[t]: added");
}
END_TEST

START_TEST(json_has_each_kind_of_change)
{
    const struct span old =
        span_of(PARTS(PART(AAAA, ZEROS ZEROS) PART(BBBB, "01") PART(CCCC, "02") FEATURES("")));
    const struct span new =
        span_of(PARTS(FEATURES("Doubles: true") PART(AAAA, ZEROS) PART(CCCC, "02") PART(DDDD, "")));
    ck_assert_str_eq(
        changes(old, new, DXCY_JSON),
        "{\n  \"old\": \"a\",\n  \"new\": \"b\",\n  \"same\": false,\n  \"changes\": [\n"
        "    { \"kind\": \"moved\", \"part\": \"SFI0\", \"path\": \"\", \"old_index\": 3, "
        "\"new_index\": 0, \"count\": 1 },\n"
        "    { \"kind\": \"changed\", \"part\": \"SFI0\", \"path\": \"Doubles\", \"old\": false, "
        "\"new\": true },\n"
        "    { \"kind\": \"bytes\", \"part\": \"AAAA\", \"path\": \"Data\", \"old_size\": 32, "
        "\"new_size\": 16, \"ranges\": [ { \"offset\": 16, \"size\": 16 } ], "
        "\"more_ranges\": false },\n"
        "    { \"kind\": \"removed\", \"part\": \"BBBB\", \"path\": \"\", \"old_size\": 1 },\n"
        "    { \"kind\": \"added\", \"part\": \"DDDD\", \"path\": \"\", \"new_size\": 0 }\n"
        "  ],\n  \"interface\": [],\n  \"code\": []\n}\n");
    ck_assert_str_eq(try_diff(old, old, DXCY_JSON | DXCY_BRIEF).text,
                     "{\n  \"old\": \"a\",\n  \"new\": \"b\",\n  \"same\": true\n}\n");
}
END_TEST

START_TEST(colours_mark_the_two_sides)
{
    ck_assert_str_eq(changes(span_of(PARTS(FEATURES(""))),
                             span_of(PARTS(FEATURES("Doubles: true"))), DXCY_COLOR),
                     "\033[1mSFI0 Doubles:\033[m \033[31mfalse\033[m -> \033[32mtrue\033[m\n");
}
END_TEST

static struct outcome added(struct span file, unsigned flags)
{
    return outcome_of(test_context(),
                      dxcy_diff(test_context(), NULL, NULL, 0, "b", file.data, file.size, flags));
}

START_TEST(a_file_may_be_absent)
{
    ck_assert_str_eq(added(span_of(PARTS(FEATURES(""))), 0).text, "SFI0: added, 8 bytes\n");
    ck_assert_str_eq(added(span_of(PARTS("")), 0).text, "File: added, 32 bytes\n");
    ck_assert_str_eq(added(span_of(""), 0).text, "File: added, 0 bytes\n");
    ck_assert_str_eq(added(span_of(""), DXCY_BRIEF).text, "Files (none) and b differ\n");
    assert_has(added(span_of(""), DXCY_JSON).text, "\"old\": null,");
    ck_assert_int_eq(dxcy_diff(test_context(), NULL, NULL, 0, NULL, NULL, 0, 0), DXCY_OK);
}
END_TEST

START_TEST(other_files_are_refused_unless_salvaged)
{
    const struct span good = span_of("Parts:\n  - Name: AAAA\n");
    const struct span wrong = span_of("Parts:\n  - Nmae: AAAA\n");
    const struct span spirv = WORDS(0x07230203, 0x10000, 0, 1, 0);
    struct outcome outcome = try_diff(good, wrong, 0);
    ck_assert_int_eq(outcome.status, DXCY_BAD_INPUT);
    assert_has(outcome.messages, "b:2:5: error: unknown key 'Nmae'");
    ck_assert_int_eq(try_diff(wrong, wrong, 0).status, DXCY_BAD_INPUT);
    outcome = try_diff(spirv, good, 0);
    ck_assert_int_eq(outcome.status, DXCY_BAD_INPUT);
    assert_has(outcome.messages, "SPIR-V");

    outcome = try_diff(good, wrong, DXCY_SALVAGE);
    ck_assert_str_eq(outcome.text, "File, line 2:\n  -   - Name: AAAA\n  +   - Nmae: AAAA\n");
    assert_has(outcome.messages, "b:2:5: warning: compared as text, because: unknown key");
    ck_assert_str_eq(changes(spirv, with_word(spirv, 12, 0xB), DXCY_SALVAGE),
                     "File: 20 bytes, differing at 0xc (01 -> 0b)\n");
}
END_TEST

START_TEST(no_damage_goes_unnoticed)
{
    uint64_t state = 1;
    for (const char *const *path = files_matching("tests/bin/*/*.dxbc"); *path; path++) {
        const struct span file = read_file(*path);
        for (int round = 0; round < 24; round++) {
            const size_t at = next_random(&state) % (round % 2 ? file.size - 3 : file.size / 8);
            const uint32_t word = load_u32(file.data + at) ^ 1U << next_random(&state) % 32;
            const struct span damaged =
                round % 4 ? with_word(file, at, word) : span_slice(file, 0, at);
            const char *const text = changes(file, damaged, 0);
            ck_assert_msg(*text && (at < 32 || !strstr(text, "File:")), "%s at %zu", *path, at);
            /* The other way round, and where the hash has nothing to add. */
            if (at >= 20 && round % 4)
                ck_assert_str_ne(changes(with_word(damaged, 4, 0), with_word(file, 4, 0), 0), "");
        }
    }
}
END_TEST

START_TEST(every_cut_and_bit_of_a_small_file_is_noticed)
{
    const struct span file = read_file("tests/bin/minimal.dxbc");
    for (size_t size = 0; size < file.size; size++) {
        const struct outcome outcome = try_diff(file, span_slice(file, 0, size), 0);
        ck_assert_int_eq(outcome.status, DXCY_FOUND);
        assert_has(outcome.messages, "b: warning: ");
    }
    const struct span stale = with_word(file, 4, 0);
    for (size_t bit = 0; bit < 8 * stale.size; bit++) {
        const size_t at = bit / 32 * 4;
        const uint32_t word = load_u32(stale.data + at) ^ 1U << bit % 32;
        assert_lacks(changes(stale, with_word(stale, at, word), 0), "File:");
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_change_is_told_once, 0, COUNT_OF(cases));
    tcase_add_test(tests, a_large_item_is_a_block);
    tcase_add_test(tests, sources_change_by_lines);
    tcase_add_test(tests, a_source_is_known_by_its_lines);
    tcase_add_test(tests, a_long_file_name_is_not_repeated_in_full);
    tcase_add_test(tests, json_has_changed_instructions_only_as_code);
    tcase_add_test(tests, only_parts_that_differ_are_decoded);
    tcase_add_test(tests, a_long_row_of_numbers_changes_by_index);
    tcase_add_test(tests, a_long_row_that_is_new_is_only_counted);
    tcase_add_test(tests, a_part_that_is_laid_out_oddly_is_still_read);
    tcase_add_test(tests, hashes_appear_when_they_go_wrong);
    tcase_add_test(tests, parts_are_ignored_at_any_depth);
    tcase_add_test(tests, what_describes_the_build_is_ignored_on_request);
    tcase_add_test(tests, json_has_each_kind_of_change);
    tcase_add_test(tests, colours_mark_the_two_sides);
    tcase_add_test(tests, a_file_may_be_absent);
    tcase_add_test(tests, other_files_are_refused_unless_salvaged);
    tcase_add_test(tests, no_damage_goes_unnoticed);
    tcase_add_test(tests, every_cut_and_bit_of_a_small_file_is_noticed);
}
