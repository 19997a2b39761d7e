/* The header, the part table and the hash, with the layouts that no compiler writes. */
#include "support/parts.h"

#include "base/limits.h"

enum {
    SIZE_AT = 24,
    COUNT_AT = 28,
    TABLE_AT = 32,
    DXBC = 0x43425844,
    AAAA = 0x41414141,
    BBBB = 0x42424242,
};

#define HEADER(size, count) DXBC, 0, 0, 0, 0, 1, (size), (count)
#define UNSIGNED "Header: { Hash: zero"

static struct span two_parts(void)
{
    return WORDS(HEADER(64, 2), 40, 52, AAAA, 4, 1, BBBB, 4, 2);
}

static struct span hash_of(struct span container)
{
    return span_slice(container, 4, 16);
}

/* From an independent implementation, around the length at which the ending takes two blocks. */
static const struct {
    unsigned size;
    const char *retail;
    const char *debug;
} hashes[] = {
    { 0, "241ff2381a07b6ee5d4c97e68ffe70c4", "2ad6909c35da907420b48313508d8ab4" },
    { 31, "9257c058739be2013a443ffc37a48076", "1083af5b6d1229e91572edf2b77750d0" },
    { 32, "dbf2357c396953f7afa1c2bacd9ac0e2", "257ded30938a1c7e9ed3c09bccfae653" },
    { 39, "5f4fff50cf16dc3ed5441acc8e5c50d5", "04ebf881efdf93022df9c9f88a6ba4be" },
    { 40, "8bb50b0ad4282f885a4c72b87c2c1e5a", "08c3ba3d82033ce645433d4b94f9232f" },
    { 41, "f6067ebc5bdccf710e1946d1c419dfc9", "c726353aa86ee9bbffeebb6dc3c2d771" },
};

START_TEST(hashes_are_computed_and_recognised)
{
    const char *const parts = part_document("TEST", format("Size: %u", hashes[_i].size));
    const struct span retail = build(parts);
    const struct span debug = build(format("Header: { Hash: debug }\n%s", parts));
    assert_same_bytes(hash_of(retail), from_hex(hashes[_i].retail));
    assert_same_bytes(hash_of(debug), from_hex(hashes[_i].debug));
    assert_lacks(dump(retail), "Hash");
    assert_has(dump(debug), "Hash:            debug\n");
    assert_has(try_dump(retail, DXCY_LAYOUT).text, format("%s  # retail\n", hashes[_i].retail));
}
END_TEST

START_TEST(special_hashes_have_names)
{
    static const char *const names[] = { "zero", "bypass", "preview" };
    const struct span file = build(format("Header: { Hash: %s }\nParts: []", names[_i]));
    ck_assert(span_is_all(hash_of(file), (uint8_t)_i));
    assert_has(dump(file), names[_i]);
}
END_TEST

START_TEST(a_stale_hash_is_kept)
{
    static const char digits[] = "000102030405060708090a0b0c0d0e0f";
    const struct outcome stated = try_build(format("Header: { Hash: %s }\nParts: []", digits), 0);
    assert_has(stated.messages, "in.yaml:1:17: warning: Hash 0001");
    assert_same_bytes(hash_of(stated.bytes), from_hex(digits));
    assert_has(assert_round_trip(stated.bytes, 0).text, format("{ force: %s }", digits));
    assert_refused("Header: { Hash: signed }\nParts: []", "unknown Hash 'signed'; give retail");
}
END_TEST

static const struct {
    const char *yaml;
    uint32_t words[20];
    size_t count;
    const char *warning;
} layouts[] = {
    { UNSIGNED " }\nParts: []", { HEADER(32, 0) }, 8, "" },
    { UNSIGNED " }\nParts: [ { Name: AAAA }, { Name: AAAA, Size: 4 } ]",
      { HEADER(60, 2), 40, 48, AAAA, 0, AAAA, 4, 0 },
      15,
      "" },
    { UNSIGNED ", PartOffsets: [ 44 ] }\nParts: [ { Name: AAAA } ]",
      { HEADER(52, 1), 44, 0, 0, AAAA, 0 },
      13,
      "8 bytes at offset 0x24, before part 0 (AAAA)" },
    { UNSIGNED " }\nParts: [ { Name: AAAA, Gap: '07000000' } ]",
      { HEADER(48, 1), 40, 7, AAAA, 0 },
      12,
      "belong to no part" },
    { UNSIGNED " }\nParts: []\nTrailer: '07000000'",
      { HEADER(36, 0), 7 },
      9,
      "after the last part" },
    { UNSIGNED " }\nParts: []\nTail: '07000000'", { HEADER(32, 0), 7 }, 9, "" },
    { UNSIGNED ", FileSize: { force: 99 } }\nParts: []",
      { HEADER(99, 0) },
      8,
      "claims 99 bytes, but the file has 32" },
    { UNSIGNED ", FileSize: { force: 8 } }\nParts: []",
      { HEADER(8, 0) },
      8,
      "the parts end at 32" },
    /* Unsorted, repeated, and overlapping. */
    { UNSIGNED ", PartOffsets: [ { force: 48 }, { force: 40 } ] }\n"
               "Parts: [ { Name: AAAA }, { Name: BBBB } ]",
      { HEADER(56, 2), 48, 40, AAAA, 0, BBBB, 0 },
      14,
      "not in the order of the file" },
    { UNSIGNED " }\nParts: [ { Name: AAAA }, { OffsetOnly: 40 } ]",
      { HEADER(48, 2), 40, 40, AAAA, 0 },
      12,
      "part 1 is said to be at offset 0x28" },
    { UNSIGNED " }\nParts: [ { Name: AAAA, Size: { force: 8 } }, { Name: BBBB } ]",
      { HEADER(56, 2), 40, 48, AAAA, 8, BBBB, 0 },
      14,
      "but 0 remain before the next part" },
};

START_TEST(odd_layouts_build_and_come_back)
{
    const struct span expected = from_words(layouts[_i].words, layouts[_i].count);
    assert_same_bytes(build(layouts[_i].yaml), expected);
    const char *const messages = assert_round_trip(expected, 0).messages;
    assert_has(messages, layouts[_i].warning);
    ck_assert_int_eq(messages[0] == '\0', layouts[_i].warning[0] == '\0');
    assert_round_trip(expected, DXCY_LAYOUT);
}
END_TEST

START_TEST(parts_need_not_be_aligned)
{
    const struct span file =
        build(UNSIGNED " }\nParts: [ { Name: AAAA, Data: '01' }, { Name: BBBB } ]");
    assert_same_bytes(span_from(file, SIZE_AT), from_hex("39000000 02000000 28000000 31000000 "
                                                         "41414141 01000000 01 42424242 00000000"));
    assert_round_trip(file, 0);
}
END_TEST

static const struct {
    size_t at;
    uint32_t word;
    const char *error;
} damages[] = {
    { 0, AAAA, "starts with 'AAAA' where 'DXBC' belongs" },
    { COUNT_AT, 1000, "claims 1000 parts, whose table takes 4000 bytes, but 32 remain" },
    { COUNT_AT, 3, "the part at offset 0x28 leaves room for a table of 2" },
    { TABLE_AT + 4, 60, "part 1 is said to be at offset 0x3c, but its header would end past" },
    { 56, 472, "part 1 (BBBB) at offset 0x34 claims 472 bytes, but 4 remain; DXCY_SALVAGE" },
};

START_TEST(damage_is_located_and_salvaged)
{
    const struct span file = with_word(two_parts(), damages[_i].at, damages[_i].word);
    const struct outcome refused = try_dump(file, 0);
    ck_assert_int_eq(refused.status, DXCY_BAD_INPUT);
    assert_has(refused.messages, damages[_i].error);
    assert_has(assert_round_trip(file, DXCY_SALVAGE).text, "Name:            AAAA");
}
END_TEST

START_TEST(many_flaws_do_not_hide_damage)
{
    struct buffer file = { .arena = test_arena() };
    const uint32_t count = 3 * LIMIT_DIAGNOSTICS;
    const uint32_t start = TABLE_AT + 4 * count;
    buffer_append(&file, WORDS(HEADER(start + 8, count)));
    for (uint32_t i = 1; i <= count; i++)
        buffer_u32(&file, i < count ? start : UINT32_MAX);
    buffer_append(&file, WORDS(AAAA, 0));
    ck_assert_int_eq(try_dump(buffer_span(&file), 0).status, DXCY_BAD_INPUT);
    assert_round_trip(buffer_span(&file), DXCY_SALVAGE);
}
END_TEST

static const char *const other_files[][2] = {
    { "", "the file is empty" },
    { "DXB", "header takes 32 bytes, but the file has 3" },
    { "\x03\x02\x23\x07", "SPIR-V" },
    { "\x01\x02\xFF\xFF", "a Direct3D 9 shader" },
    { "float4 main() : SV_Target { return 0; }", "HLSL source" },
    { "CBV(b0)", "which dxcrootsig reads" },
    { "Parts: []", "which yaml2dxc builds" },
    { "\xEF\xBB\xBF"
      "DXBC",
      "saved as text" },
    { "hello", "it seems to be text" },
    { "\x80\x81\x82\x83", "starts with the bytes 80818283" },
};

START_TEST(other_files_are_told_what_they_are)
{
    const struct span file = span_of(other_files[_i][0]);
    const struct outcome refused = try_dump(file, 0);
    ck_assert_int_eq(refused.status, DXCY_BAD_INPUT);
    assert_has(refused.messages, other_files[_i][1]);
    assert_round_trip(file, DXCY_SALVAGE);
}
END_TEST

static const char *const mistakes[][2] = {
    { "\x03\x02\x23\x07", "in.yaml: error: neither a container nor YAML: it seems to be SPIR-V" },
    { "DXBC", "this is a container, not YAML" },
    { "--- !ELF\nParts: []", "tagged '!ELF'" },
    { "Header: { Magic: X }\nParts: []", "Magic is exactly 4 bytes, but 'X' has 1" },
    { "Header: { FileSize: 31 }\nParts: []", "FileSize is 31, but must be at least 32" },
    { "Header: { PartOffsets: [] }\nParts: [ { Name: AAAA } ]",
      "0 offsets, but there are 1 parts" },
    { "Header: { PartOffsets: [ 40, 44 ] }\nParts: [ { Name: AAAA }, { Name: BBBB } ]",
      "the offset of part 1 (BBBB) is 44, but must be at least 48" },
    { "Header: { PartOffsets: [ 0xFFFFFFF0 ] }\nParts: [ { Name: AAAA } ]", "the limit is" },
    { "Parts: [ { Name: PRIV, Size: 4294967295 } ]", "write { force: N }" },
    { "Parts: [ &a { Name: LIBF, Container: { Parts: [ { Name: AAAA, Size: 600000000 } ] } }, *a ]",
      "at least 1200000000 bytes, but the limit is 1073741824" },
    { "Parts: [ { Name: AAAA, Data: '', Flags: {} } ]", "cannot have both 'Flags' and 'Data'" },
    { "Parts: [ { Name: AAAA, Signature: {} } ]", "ISGN or OSGN or OSG5 or PCSG or ISG1" },
    { "Parts: [ { Name: SFI0, Layout: fxc, Flags: {} } ]", "only one Layout; remove the key" },
    { "Parts: [ { Name: PSV0, Layout: fxc, PSVInfo: { Version: 0, ShaderStage: 5 } } ]",
      "has no such Layout; give llvm or dxc" },
    { "Parts: [ { OffsetOnly: 4, Name: AAAA } ]", "only for a part that has no OffsetOnly key" },
    { "Data: '00'\nParts: []", "only for a document that is not just Data" },
};

START_TEST(wrong_documents_are_refused)
{
    assert_refused(mistakes[_i][0], mistakes[_i][1]);
}
END_TEST

START_TEST(a_wrong_count_is_corrected_unless_forced)
{
    const struct outcome stated = try_build("Header: { PartCount: 2 }\nParts: []", 0);
    assert_has(stated.messages, "PartCount is 2, but the true value is 0, which is written");
    ck_assert_uint_eq(load_u32(stated.bytes.data + COUNT_AT), 0);
    const struct span forced = build("Header: { PartCount: { force: 2 } }\nParts: []");
    ck_assert_uint_eq(load_u32(forced.data + COUNT_AT), 2);
    ck_assert_int_eq(try_build("Header: { PartCount: 2 }\nParts: []", DXCY_STRICT).status,
                     DXCY_BAD_INPUT);
}
END_TEST

START_TEST(bytes_after_a_body_are_kept)
{
    assert_has(dump_part("SFI0", WORDS(1, 0, 0)), "Size:            12\n");
    assert_has(dump_part("SFI0", WORDS(1, 0, 7)), "Trailing:        '07000000'\n");
    assert_kept_as_data("SFI0", WORDS(1), "part 0 (SFI0) is kept as Data: at offset 0x2c");
    assert_has(dump_part("FX10", WORDS(1)), "# a compiled effect");
}
END_TEST

START_TEST(a_container_inside_a_part_is_a_document)
{
    const char *const text = dump_part("LIBF", two_parts());
    assert_has(text, "    Container:\n      Header:\n");
    const struct span edited = build(replaced(text, "'01000000'", "'0100000009000000'"));
    assert_same_bytes(part_of(edited, "LIBF"),
                      WORDS(HEADER(68, 2), 40, 56, AAAA, 8, 1, 9, BBBB, 4, 2));
    assert_has(dump_part("PRIV", two_parts()), "Container:");
    assert_has(dump_part("PRIV", with_word(two_parts(), SIZE_AT, 60)), "PrivateData:");
    assert_kept_as_data("LIBF", with_word(two_parts(), 56, 99), "in the container that it holds");
    assert_has(assert_round_trip(container_of("LIBF", with_word(two_parts(), 36, 40)), 0).messages,
               "inside part 0 (LIBF), part 1 is said");
}
END_TEST

START_TEST(nesting_has_a_limit)
{
    struct span file = two_parts();
    const char *yaml = "{ Parts: [] }";
    for (int depth = 0; depth <= LIMIT_CONTAINER_DEPTH; depth++) {
        file = container_of("LIBF", file);
        yaml = format("{ Parts: [ { Name: LIBF, Container: %s } ] }", yaml);
    }
    assert_has(assert_round_trip(file, 0).messages, "nested deeper than the limit of 8");
    assert_refused(yaml, "deeper than the limit of 8; give this one as Data");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, hashes_are_computed_and_recognised, 0, COUNT_OF(hashes));
    tcase_add_loop_test(tests, special_hashes_have_names, 0, 3);
    tcase_add_test(tests, a_stale_hash_is_kept);
    tcase_add_loop_test(tests, odd_layouts_build_and_come_back, 0, COUNT_OF(layouts));
    tcase_add_test(tests, parts_need_not_be_aligned);
    tcase_add_loop_test(tests, damage_is_located_and_salvaged, 0, COUNT_OF(damages));
    tcase_add_test(tests, many_flaws_do_not_hide_damage);
    tcase_add_loop_test(tests, other_files_are_told_what_they_are, 0, COUNT_OF(other_files));
    tcase_add_loop_test(tests, wrong_documents_are_refused, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, a_wrong_count_is_corrected_unless_forced);
    tcase_add_test(tests, bytes_after_a_body_are_kept);
    tcase_add_test(tests, a_container_inside_a_part_is_a_document);
    tcase_add_test(tests, nesting_has_a_limit);
}
