/* ILDN, VERS and SRCI. */
#include "support/support.h"

#include "base/limits.h"

#include <zlib.h>

#define PDB "tests/bin/dxc/pixel-slim-pdb.dxbc"

/* Where that file's SRCI has them. */
enum {
    NAMES_TYPE_AT = 12,
    FIRST_NAME_SIZE_AT = 34,
    CONTENTS_TYPE_AT = 100,
    STORED_SIZE_AT = 104,
    INFLATED_SIZE_AT = 108,
    CONTENTS_COUNT_AT = 112,
    STREAM_AT = 116,
};

static const char *document(const char *name, const char *body)
{
    return format("Parts: [ { Name: %s, %s } ]", name, body);
}

static struct span built(const char *name, const char *body)
{
    return part_of(build(document(name, body)), name);
}

static const char *dumped(const char *name, struct span data)
{
    const struct outcome outcome = assert_round_trip(container_of(name, data), 0);
    ck_assert_str_eq(outcome.messages, "");
    return outcome.text;
}

static void assert_falls_back(const char *name, struct span data, const char *cause)
{
    const struct outcome outcome = assert_round_trip(container_of(name, data), 0);
    assert_has(outcome.text, "\n    Data:");
    assert_has(outcome.messages, cause);
}

START_TEST(a_debug_name_is_dxcs)
{
    const struct span name = part_of(read_file(PDB), "ILDN");
    assert_same_bytes(built("ILDN", "DebugName: { DebugName: side.pdb }"), name);
    assert_has(dumped("ILDN", name), "ILDN\n    DebugName:\n      DebugName:       side.pdb\n...");
}
END_TEST

START_TEST(a_debug_name_is_padded_unless_its_size_is_stated)
{
    const char *const body = "DebugName: { Flags: 2, DebugName: ab }";
    assert_same_bytes(built("ILDN", body), from_hex("0200 0200 6162 00 00"));
    assert_same_bytes(built("ILDN", format("Size: 7, %s", body)), from_hex("0200 0200 6162 00"));
    assert_has(dumped("ILDN", from_hex("0200 0200 6162 00")), "Size:            7\n");
}
END_TEST

START_TEST(a_wrong_debug_name_is_explained)
{
    assert_falls_back("ILDN", from_hex("0000 0300 61626364"), "does not end in a NUL");
    assert_falls_back("ILDN", from_hex("0000 0900 61626300"), "would take 9 bytes, but 4 remain");
    assert_refused(document("ILDN", format("DebugName: { DebugName: %s }", repeated("x", 65536))),
                   "DebugName has 65536 bytes");
}
END_TEST

START_TEST(a_compiler_version_is_dxcs)
{
    const struct span version = part_of(read_file(PDB), "VERS");
    assert_same_bytes(
        built("VERS", "CompilerVersion: { Minor: 10, CustomVersionString: 1.9.2607.0 }"), version);
    assert_has(dumped("VERS", version), "CustomVersionString: '1.9.2607.0'\n");
}
END_TEST

START_TEST(a_compiler_version_has_flags_and_a_commit)
{
    assert_same_bytes(built("VERS", "CompilerVersion: { Major: 2, Minor: 3, IsValidated: true, "
                                    "CommitCount: 9, CommitSha: ab, CustomVersionString: c }"),
                      from_hex("0200 0300 02000000 09000000 05000000 616200 6300 000000"));
}
END_TEST

START_TEST(a_list_of_strings_may_stop_early)
{
    assert_has(dumped("VERS", WORDS(0x60001, 0, 7, 4, 0x636261)), "ContentSizeInBytes: 4\n");
    assert_has(dumped("VERS", WORDS(0x60001, 0, 7, 0)), "ContentSizeInBytes: 0\n");
    assert_refused(document("VERS", "CompilerVersion: { ContentSizeInBytes: 3, CommitSha: abc }"),
                   "ContentSizeInBytes is 3, but must be at least 5");
    assert_refused(document("VERS", "CompilerVersion: { ContentSizeInBytes: 0xF0000000 }"),
                   "the strings would take 4026531840 bytes");
}
END_TEST

static const char *sources(const char *name, const char *type, const char *content)
{
    return format("SourceInfo: { Names: { Entries: [ { FileName: %s } ] }, "
                  "Contents: { Header: { Type: %s }, Entries: [ { FileContent: %s } ] }, "
                  "Args: { Args: [ { Arg: T, Value: cs } ] } }",
                  name, type, content);
}

START_TEST(plain_sources_have_llvms_bytes)
{
    const struct span expected = from_hex(
        "78000000 0000 0300"
        "28000000 0000 0100  00000000 01000000 1400  14000000 00000000 02000000 03000000 61000000"
        "0000"
        "2c000000 0000 0000  24000000 0000 0000 10000000 10000000 01000000"
        "10000000 00000000 03000000 68690000"
        "1c000000 0000 0200  00000000 05000000 01000000  5400 637300 000000");
    assert_same_bytes(built("SRCI", sources("a", "None", "hi")), expected);
    assert_has(dumped("SRCI", expected), "FileContent:     hi  # a\n");
}
END_TEST

START_TEST(untouched_sources_keep_dxcs_stream)
{
    const char *const text = dumped("SRCI", part_of(read_file(PDB), "SRCI"));
    assert_has(text, "|  # pixel.hlsl\n              // profiles: ps_6_0 ps_6_6\n");
    assert_has(text, "- { Arg: T, Value: ps_6_0 }\n");
}
END_TEST

static struct span inflated(struct span info)
{
    uLongf size = load_u32(info.data + INFLATED_SIZE_AT);
    uint8_t *const plain = NEW_ARRAY(test_arena(), uint8_t, size);
    ck_assert_int_eq(
        uncompress(plain, &size, info.data + STREAM_AT, load_u32(info.data + STORED_SIZE_AT)),
        Z_OK);
    return (struct span){ plain, size };
}

static const char *const edits[] = { "// profileS", "// p", "// several profiles" };

START_TEST(edited_sources_are_deflated_afresh)
{
    const struct span original = read_file(PDB);
    const struct span edited = build(replaced(dump(original), "// profiles", edits[_i]));
    const struct span text = span_from(inflated(part_of(edited, "SRCI")), 12);
    ck_assert(span_starts_with(text, format("%s: ps_6_0", edits[_i])));
    assert_lacks(dump(edited), "force");
    assert_same_bytes(part_of(edited, "VERS"), part_of(original, "VERS"));
}
END_TEST

static const char *const odd_texts[] = {
    "\"a\\r\\n\\tb \\r\\n\"", "\"\\x5B[a=b]]\\n\"", "\"\\uFEFF a\\n\\n\"", "\"a\\0b\"", "''",
    "{ hex: 2f2fe90a }",
};

START_TEST(any_text_survives)
{
    assert_has(dumped("SRCI", built("SRCI", sources(odd_texts[_i], "Zlib", odd_texts[_i]))),
               "FileContent:");
}
END_TEST

static const struct {
    size_t at;
    uint32_t word;
    const char *cause;
} damages[] = {
    { NAMES_TYPE_AT, 0x20000, "a section of type 2 stands where SourceNames should" },
    { FIRST_NAME_SIZE_AT, 3, "a file's name does not end in a NUL" },
    { CONTENTS_TYPE_AT, 0x20000, "unknown compression type 2" },
    { CONTENTS_COUNT_AT, 3, "2 file names, but 3 contents" },
    { STORED_SIZE_AT, 100, "the stream does not end" },
    { STORED_SIZE_AT, 100000, "the compressed sources would take 100000 bytes" },
    { INFLATED_SIZE_AT, 100, "the stream holds more" },
    { INFLATED_SIZE_AT, 100000, "the stream holds fewer" },
    { INFLATED_SIZE_AT, LIMIT_INFLATED_BYTES, "the stream is too short for that" },
    { INFLATED_SIZE_AT, LIMIT_INFLATED_BYTES + 1, "the limit for a file is 256 MiB" },
    { STREAM_AT, 0, "do not inflate to 2168 bytes" },
};

START_TEST(damaged_sources_stay_bytes)
{
    const struct span info = part_of(read_file(PDB), "SRCI");
    assert_falls_back("SRCI", with_word(info, damages[_i].at, damages[_i].word), damages[_i].cause);
}
END_TEST

START_TEST(damage_inside_the_stream_is_located)
{
    const char *const body = sources("a", "Zlib", "hi, ContentSizeInBytes: { force: 99 }");
    assert_falls_back("SRCI", built("SRCI", body), "at byte 12 of the inflated sources");
}
END_TEST

START_TEST(wrong_sources_are_refused)
{
    assert_refused(document("SRCI", "SourceInfo: { Names: { Entries: [ { FileName: a } ] } }"),
                   "Names has 1 entries, but Contents has 0");
    assert_refused(document("SRCI", sources(repeated("x", 65536), "None", "a")),
                   "the file names take 65556 bytes");
}
END_TEST

START_TEST(the_size_of_many_names_wraps_as_in_dxc)
{
    const char *const body = replaced(sources(repeated("x", 65536), "None", "a"), "Names: {",
                                      "Names: { Header: { EntriesSizeInBytes: { force: 20 } },");
    assert_has(dumped("SRCI", built("SRCI", body)), "EntriesSizeInBytes: { force: 20 }");
}
END_TEST

START_TEST(any_changed_word_comes_back)
{
    const struct span parts[] = { built("SRCI", sources("a", "None", "hi")),
                                  part_of(read_file(PDB), "VERS"),
                                  part_of(read_file(PDB), "ILDN") };
    const char *const names[] = { "SRCI", "VERS", "ILDN" };
    const uint32_t words[] = { 0, 1, 0x18, UINT32_MAX };
    for (size_t at = 0; at + 4 <= parts[_i].size; at += 2)
        for (size_t i = 0; i < COUNT_OF(words); i++)
            assert_round_trip(container_of(names[_i], with_word(parts[_i], at, words[i])), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_debug_name_is_dxcs);
    tcase_add_test(tests, a_debug_name_is_padded_unless_its_size_is_stated);
    tcase_add_test(tests, a_wrong_debug_name_is_explained);
    tcase_add_test(tests, a_compiler_version_is_dxcs);
    tcase_add_test(tests, a_compiler_version_has_flags_and_a_commit);
    tcase_add_test(tests, a_list_of_strings_may_stop_early);
    tcase_add_test(tests, plain_sources_have_llvms_bytes);
    tcase_add_test(tests, untouched_sources_keep_dxcs_stream);
    tcase_add_loop_test(tests, edited_sources_are_deflated_afresh, 0, COUNT_OF(edits));
    tcase_add_loop_test(tests, any_text_survives, 0, COUNT_OF(odd_texts));
    tcase_add_loop_test(tests, damaged_sources_stay_bytes, 0, COUNT_OF(damages));
    tcase_add_test(tests, damage_inside_the_stream_is_located);
    tcase_add_test(tests, wrong_sources_are_refused);
    tcase_add_test(tests, the_size_of_many_names_wraps_as_in_dxc);
    tcase_add_loop_test(tests, any_changed_word_comes_back, 0, 3);
}
