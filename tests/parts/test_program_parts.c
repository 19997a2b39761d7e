/* DXIL, SFI0 and HASH. */
#include "support/parts.h"

#define PROGRAM                                                                                    \
    "Program: { MajorVersion: 6, MinorVersion: 5, ShaderKind: compute, DXILMajorVersion: 1, "      \
    "DXILMinorVersion: 2"
/* RFC 1321 gives the MD5 of "abc". */
#define ABC PROGRAM ", DXIL: '616263' }"
#define MD5_OF_ABC "900150983cd24fb0d6963f7d28e17f72"

enum {
    DXIL = 0x4C495844,
};

static const char *with_hash(const char *program_name, const char *keys)
{
    return format("Parts: [ { Name: HASH, Hash: { %s } }, { Name: %s, " ABC " } ]", keys,
                  program_name);
}

START_TEST(a_programs_size_counts_words)
{
    const struct span expected = WORDS(0x50065, 7, DXIL, 0x102, 16, 4, 0xDEC04342);
    assert_same_bytes(build_part("DXIL", PROGRAM ", DXIL: 4243c0de }"), expected);
    assert_same_bytes(build_part("ILDB", PROGRAM ", DXIL: [ 0x42, 0x43, 0xC0, 0xDE ] }"), expected);
    assert_has(dump_part("STAT", expected), "ShaderKind:      Compute\n");
}
END_TEST

START_TEST(a_programs_stated_sizes_are_written_with_a_warning)
{
    const struct outcome outcome = try_build(part_document("DXIL", PROGRAM ", DXILSize: 8 }"), 0);
    assert_has(outcome.messages, "DXILSize is 8, but should be 0; it is written as stated");
    assert_same_bytes(part_of(outcome.bytes, "DXIL"), WORDS(0x50065, 8, DXIL, 0x102, 16, 8));
    assert_has(dump_part("DXIL", WORDS(0x50065, 9, DXIL, 0x102, 16, 0)), "{ force: 9 }");
}
END_TEST

START_TEST(a_damaged_program_stays_bytes)
{
    assert_kept_as_data("DXIL", WORDS(0x50065, 6, 0, 0x102, 16, 0), "where 'DXIL' belongs");
    assert_kept_as_data("DXIL", WORDS(0x50065, 6, DXIL, 0x102, 16, 4), "the bitcode would take");
    assert_kept_as_data("DXIL", WORDS(0x50165, 6, DXIL, 0x102, 16, 0), "at offset 0x2d, from here");
}
END_TEST

START_TEST(an_xbox_programs_own_data_has_keys)
{
    const struct span data = WORDS(0x50065, 10, DXIL, 0x102, 24, 4, 0x444E4556, 1, 0xDEC04342, 7);
    const char *const text = dump_part("DXIL", data);
    assert_has(text, "ShaderKind:      Compute\n");
    assert_lacks(text, "Size");
    assert_same_bytes(build_part("DXIL",
                                 PROGRAM ", BeforeBitcode: 56454e44 01000000, DXIL: 4243c0de, "
                                         "AfterBitcode: '07000000' }"),
                      data);
    assert_has(dump_part("DXIL", WORDS(0x50065, 7, DXIL, 0x102, 16, 0, 7)), "AfterBitcode");
}
END_TEST

START_TEST(an_xbox_programs_digest_is_not_called_wrong)
{
    const char *const document = with_hash("DXIL", "Digest: ff0150983cd24fb0d6963f7d28e17f72");
    const struct span file = build(replaced(document, "DXIL: ", "BeforeBitcode: aabbccdd, DXIL: "));
    assert_lacks(dump(file), "force");
    ck_assert_str_eq(assert_round_trip(file, 0).messages, "");
}
END_TEST

START_TEST(feature_flags_have_64_bits)
{
    const struct span expected = WORDS(0x4001, 0x80000001);
    assert_same_bytes(build_part("SFI0",
                                 "Flags: { Doubles: true, wave_ops: yes, ROVs: false, "
                                 "ExtendedCommandInfo: on, OtherFlags: 0x8000000000000000 }"),
                      expected);
    assert_has(dump_part("SFI0", expected), "OtherFlags:      0x8000000000000000\n");
}
END_TEST

START_TEST(an_absent_digest_is_that_of_the_bitcode)
{
    const struct span file = build(with_hash("DXIL", ""));
    assert_same_bytes(part_of(file, "HASH"), from_hex("00000000" MD5_OF_ABC));
    assert_lacks(dump(file), "Digest");
    assert_same_bytes(part_of(build(with_hash("ILDB", "IncludesSource: true")), "HASH"),
                      from_hex("01000000" MD5_OF_ABC));
    assert_has(try_build(with_hash("ILDB", ""), 0).messages, "there is no DXIL program");
}
END_TEST

START_TEST(a_wrong_digest_is_kept_and_marked)
{
    const struct outcome outcome =
        try_build(with_hash("DXIL", "Digest: ff0150983cd24fb0d6963f7d28e17f72"), 0);
    assert_has(outcome.messages, "Digest is not the MD5 of the bitcode, " MD5_OF_ABC);
    assert_has(assert_round_trip(outcome.bytes, 0).text, "}  # not the MD5 of the bitcode");
    assert_has(dump_part("HASH", WORDS(2, 0, 0, 0, 1)), "false\n      OtherFlags:      0x2\n");
}
END_TEST

static struct outcome extract(struct span file, unsigned flags)
{
    return outcome_of(test_context(),
                      dxcy_extract(test_context(), "in.dxbc", file.data, file.size, flags));
}

START_TEST(bitcode_is_taken_from_one_program)
{
    ck_assert_str_eq(extract(build(with_hash("DXIL", "")), DXCY_BITCODE).text, "abc");
    ck_assert_str_eq(extract(build(part_document("ILDB", ABC)), DXCY_BITCODE).text, "abc");
    assert_has(extract(build("Parts: []"), DXCY_BITCODE).messages, "the container has none");
    assert_has(extract(container_of("DXIL", WORDS(1)), DXCY_BITCODE).messages, "no whole DXIL");
    assert_has(extract(build("Parts: [ &a { Name: DXIL, " ABC " }, *a ]"), DXCY_BITCODE).messages,
               "2 parts are selected");
    ck_assert_int_eq(extract(build("Parts: []"), 0).status, DXCY_BAD_USAGE);
}
END_TEST

START_TEST(a_selected_hash_stands_alone)
{
    const struct span file = build(with_hash("DXIL", ""));
    dxcy_select_part(test_context(), "HASH");
    assert_has(dump(file), MD5_OF_ABC);
    assert_lacks(dump(file), "Program");
    assert_same_bytes(extract(file, 0).bytes, from_hex("00000000" MD5_OF_ABC));
    ck_assert_int_eq(try_dump(file, DXCY_VERIFY).status, DXCY_BAD_USAGE);
    dxcy_select_part(test_context(), "RTS0");
    assert_has(try_dump(file, 0).messages, "there is no part RTS0; the container has HASH, DXIL");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_programs_size_counts_words);
    tcase_add_test(tests, a_programs_stated_sizes_are_written_with_a_warning);
    tcase_add_test(tests, a_damaged_program_stays_bytes);
    tcase_add_test(tests, an_xbox_programs_own_data_has_keys);
    tcase_add_test(tests, an_xbox_programs_digest_is_not_called_wrong);
    tcase_add_test(tests, feature_flags_have_64_bits);
    tcase_add_test(tests, an_absent_digest_is_that_of_the_bitcode);
    tcase_add_test(tests, a_wrong_digest_is_kept_and_marked);
    tcase_add_test(tests, bitcode_is_taken_from_one_program);
    tcase_add_test(tests, a_selected_hash_stands_alone);
}
