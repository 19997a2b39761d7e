/* What a file is taken for, and the containers that are found in wrappers. */
#include "support/arrays.h"

#include "base/md5.h"

/* Made by DXC. Each digest is the MD5 of the container inside. */
static const struct {
    const char *path;
    const char *digest;
    const char *comment;
} compiled[] = {
    { "tests/wrapped/dxc-header.inc", "667fbbe417a566b5f1a6a77de2a67e59", "array g_main" },
    { "tests/wrapped/slim.pdb", "f591f9e23581a6692b686efc4bb80609", "PDB stream 5" },
    { "tests/wrapped/shader.refl", "0566ba925692f47d7e3591930fa7de92", "reflection data" },
    { "tests/wrapped/library.refl", "19e5557be443e05503f05fd3070af472", "reflection data" },
};

START_TEST(dxcs_own_files_are_opened)
{
    const struct span file = read_file(compiled[_i].path);
    const struct outcome dumped = try_dump(file, DXCY_VERIFY | DXCY_STRICT);
    assert_has(dumped.text, format("--- !dxcontainer\n# From %s\n", compiled[_i].comment));
    const struct digest digest = md5_of(build(dumped.text));
    assert_same_bytes(digest_span(&digest), from_hex(compiled[_i].digest));
    assert_round_trip(file, DXCY_SALVAGE);
    assert_has(try_dump(file, DXCY_SALVAGE).messages, "the bytes of the whole file are taken");
}
END_TEST

static const struct {
    /* The @ stands for the elements. */
    const char *source;
    size_t width;
    char style;
    const char *element;
    const char *between;
} styles[] = {
    { "#if 0\n// odd \" quote\ndcl { 68, 88 }\n#endif\nconst BYTE code[] =\n{\n@\n};", 1, 'd', " @",
      ",\r\n" },
    { "#if 0\r\nNote: as YAML\r\n#endif\r\nconst unsigned char code[] = {@};", 1, 'x', "0x@", "," },
    { "unsigned char code[52] = { @, };\nunsigned int code_len = 52;", 1, 'x', "0X@",
      ", // \"'/*\n" },
    { "static const signed char code[] = { @ };", 1, '-', "@", ", /* , 1, */ " },
    { "const char code[] = { @ };", 1, 'x', "(char)0x@", ", " },
    { "const char code[] = { @ };", 1, '-', "static_cast<char>(@)", ", " },
    { "const char code[] = { @ };", 1, 'x', "'\\x@'", ", " },
    { "const char code[] = { @ };", 1, 'o', "0@", ", " },
    { "constexpr std::array<std::byte, 52> code = { @ };", 1, 'x', "std::byte{ 0x@ }", ", " },
    { "inline constexpr std::array<uint8_t, 52> code{ { @ } };", 1, 'd', "uint8_t(@u)", "," },
    { "std::vector<uint8_t> code({ @ });", 1, 'x', "0x0'0@", "," },
    { "alignas(4) const BYTE A::code[SIZE] __attribute__((aligned(4))) = { @ };", 1, 'd', "@",
      "," },
    { "int a = 1; const BYTE code[] ALIGNED(4) = { @ };", 1, 'd', "@", "," },
    { "struct shader s = { .size = 52, .code = { @ } };", 1, 'd', "@", "," },
    { "#include <a//b>\n#line 1 \"/*\"\n#define code { \\\n@ }", 1, 'd', "@", ", \\\n" },
    { "void f(int n = 1.5f / 2) { static const DWORD code[] = {\n# if (0) // HLSL\n#ifdef "
      "A\n#else\n1,\n#endif\n#else\n@\n#endif\n}; }",
      4, 'x', "0x@U", ", " },
    { "const int32_t code[] = { @ };", 4, '-', "@L", ", " },
    { "const uint16_t code[] = { @ };", 2, 'x', "0x@", ", " },
    { "const char *code = \"@\";", 1, 'x', "\\x@", "\"\n    \"" },
    { "const char code[] = \"@\";", 1, 'o', "\\@", "\\\r\n" },
    { "#error don't\n#if 0 || A\nconst BYTE code[] = { @ };\n#endif", 1, 'd', "@", "," },
    { "private static readonly byte[] code = new byte[] { @ };", 1, 'd', "@", "," },
    { "pub static code: [u8; 52] = [@];", 1, 'x', "0x@_u8", "," },
    { "\xEF\xBB\xBF/* caf\xE9 */ BYTE code[] = { @ };", 1, 'd', "@", ",\r" },
};

START_TEST(arrays_are_read_in_every_style)
{
    const char *const elements =
        spelled_bytes(sample_container(0x81), styles[_i].width, styles[_i].style,
                      styles[_i].element, styles[_i].between);
    ck_assert_str_eq(list_containers(span_of(replaced(styles[_i].source, "@", elements)), 0, 1),
                     "");
    assert_same_bytes(listed_container(0), sample_container(0x81));
    ck_assert_str_eq(dxcy_item_name(test_context(), 0), "code");
}
END_TEST

START_TEST(rarer_spellings_are_read)
{
    const struct span container =
        container_of("PRIV", from_hex("07 0d 09 22 5c 3f 00 01 00 00 00 80"));
    list_containers(span_of(format("s = \"DXBC%s\\a\\r\\t\\\"\\\\\\?\\0\\1\\0\\0\\0\\200\";",
                                   spelled_bytes(span_slice(container, 4, 40), 1, 'o', "\\@", ""))),
                    0, 1);
    assert_same_bytes(listed_container(0), container);
    list_containers(
        span_of(format("{ 'D', 0b1011000, +66, %s }", hex_list(span_from(container, 3)))), 0, 1);
    assert_same_bytes(listed_container(0), container);
    list_containers(span_of(spelled_bytes(container, 8, 'x', "0x@ULL", ",\n")), 0, 1);
    assert_same_bytes(listed_container(0), container);
}
END_TEST

START_TEST(a_name_is_cut_short)
{
    list_containers(span_of(array_of(repeated("n", 5000), sample_container(1))), 0, 1);
    ck_assert_str_eq(dxcy_item_name(test_context(), 0), repeated("n", 255));
}
END_TEST

START_TEST(utf16_source_is_read)
{
    struct buffer wide = { .arena = test_arena() };
    buffer_text(&wide, "\xFF\xFE");
    for (const char *c = array_of("code", sample_container(1)); *c; c++)
        buffer_append(&wide, (struct span){ (const uint8_t[]){ (uint8_t)*c, 0 }, 2 });
    list_containers(buffer_span(&wide), 0, 1);
    assert_same_bytes(listed_container(0), sample_container(1));
}
END_TEST

static const char *const not_arrays[] = {
    "/* BYTE a[] = { @ }; */",
    "// @",
    "#if 0\nBYTE a[] = { @ };\n#endif",
    "#if false\n#if 1\n#else\n@\n#endif\n",
    "#pragma message @",
    "const char *text = \"@\\",
    "Parts: [ { Name: PRIV, Data: [ @ ] } ]",
    "/* @",
};

START_TEST(what_a_compiler_would_skip_is_skipped)
{
    list_containers(span_of(replaced(not_arrays[_i], "@", hex_list(sample_container(1)))), 0, 0);
}
END_TEST

START_TEST(a_magic_alone_is_no_container)
{
    assert_has(list_containers(
                   span_of("const BYTE magic[] = { 68, 88, 66, 67 }, *text = \"DXBC is the first "
                           "word of each container\"; float f[] = { 1.0, 2, 3e4, x };"),
                   0, 0),
               "it seems to be C source, but none of its arrays holds a container");
}
END_TEST

START_TEST(each_container_says_where_it_is_from)
{
    const struct span pair =
        joined_bytes(joined_bytes(span_of("hdr"), sample_container(4)), sample_container(5));
    const struct span file =
        span_of(format("%s%s%s{ %s };\n%s", array_of("vs", sample_container(1)),
                       array_of("ps", sample_container(2)), array_of("ps", sample_container(2)),
                       hex_list(sample_container(3)), array_of("both", pair)));
    list_containers(file, 0, 6);
    assert_same_bytes(listed_container(5), sample_container(5));
    ck_assert_uint_eq(dxcy_item_offset(test_context(), 0), strlen("const BYTE vs[] = { "));

    static const char *const origins[] = {
        "array vs\n",        "array ps at line 2\n",     "array ps at line 3\n",
        "array at line 4\n", "array both, offset 0x3\n", "array both, offset 0x37\n"
    };
    const char *text = try_dump(file, DXCY_VERIFY).text;
    for (size_t i = 0; i < COUNT_OF(origins); i++) {
        assert_has(text, format("# From %s", origins[i]));
        text = strstr(text, origins[i]);
    }
    assert_has(try_dump(file, DXCY_NAME_INPUT).text, "# From in.dxbc (array vs)\n");
    assert_has(try_dump(file, DXCY_LLVM).text, "--- !dxcontainer\n# From array vs\nHeader:");
    assert_lacks(try_dump(file, DXCY_JSON).text, "From");
}
END_TEST

START_TEST(one_container_is_chosen_by_number)
{
    dxcy_context *const context = test_context();
    const char *const file =
        format("%s%s", array_of("vs", sample_container(1)), array_of("ps", sample_container(2)));
    dxcy_select_part(context, "PRIV");
    assert_has(outcome_of(context, dxcy_extract(context, "in", file, strlen(file), 0)).messages,
               "holds 2 containers (array vs, array ps), but only one can be taken; choose with");
    dxcy_set_document(context, 2);
    assert_same_bytes(outcome_of(context, dxcy_extract(context, "in", file, strlen(file), 0)).bytes,
                      part_of(sample_container(2), "PRIV"));
    ck_assert_int_eq(dxcy_list_parts(context, "in", file, strlen(file), 0), DXCY_OK);
    ck_assert_str_eq(dxcy_item_name(context, 0), "PRIV");
    dxcy_set_document(context, 3);
    assert_has(list_containers(span_of(file), 0, 0), "there is no container 3: the file holds 2");
}
END_TEST

START_TEST(a_damaged_array_does_not_cost_the_others)
{
    const char *const cut = array_of("cut", span_slice(sample_container(1), 0, 48));
    const struct span file = span_of(format("%s%s", cut, array_of("whole", sample_container(2))));
    const struct outcome some = try_dump(file, 0);
    ck_assert_int_eq(some.status, DXCY_FOUND);
    assert_has(some.messages, "in.dxbc: error: array cut: part 0 (PRIV) at offset 0x24 claims 8");
    assert_same_bytes(build(some.text), sample_container(2));
    ck_assert_int_eq(try_dump(span_of(cut), 0).status, DXCY_BAD_INPUT);
    assert_same_bytes(try_build(try_dump(span_of(cut), DXCY_SALVAGE | DXCY_SCAN).text, 0).bytes,
                      span_slice(sample_container(1), 0, 48));
    assert_has(list_containers(
                   span_of(array_of("pack", joined_bytes(sample_container(2),
                                                         span_slice(sample_container(1), 0, 48)))),
                   0, 1),
               "warning: in the array at line 1, the container at offset 0x34 is cut short");
}
END_TEST

START_TEST(an_array_keeps_the_bytes_after_its_container)
{
    const struct span longer = joined_bytes(sample_container(1), span_of("end"));
    assert_same_bytes(build(try_dump(span_of(array_of("code", longer)), 0).text), longer);
}
END_TEST

START_TEST(bundles_are_opened_only_on_request)
{
    const struct span nesting = container_of("LIBF", sample_container(2));
    const struct span header = joined_bytes(WORDS(2), span_of("DXBC."));
    const struct span file = joined_bytes(joined_bytes(header, sample_container(1)),
                                          joined_bytes(span_of("x"), nesting));
    assert_has(list_containers(file, 0, 0),
               "not a container, but one starts at offset 0x9; DXCY_SCAN opens");
    assert_has(outcome_of(test_context(), dxcy_build(test_context(), "in", file.data, file.size, 0))
                   .messages,
               "one starts at offset 0x9");
    ck_assert_str_eq(list_containers(file, DXCY_SCAN, 2), "");
    assert_same_bytes(listed_container(0), sample_container(1));
    assert_same_bytes(listed_container(1), nesting);
    ck_assert_uint_eq(dxcy_item_offset(test_context(), 1), 62);
    assert_has(try_dump(file, DXCY_SCAN).text, "# From offset 0x3e\n");
    assert_has(
        list_containers(span_slice(file, 0, file.size - 60), DXCY_SCAN, 1),
        "the container at offset 0x3e is cut short, damaged or compressed, and is passed over");
    assert_has(list_containers(header, DXCY_SCAN, 0), "has none inside unless it is compressed");
}
END_TEST

START_TEST(containers_that_follow_each_other_are_split_by_a_scan)
{
    list_containers(joined_bytes(sample_container(1), sample_container(2)), 0, 1);
    list_containers(joined_bytes(sample_container(1), sample_container(2)), DXCY_SCAN, 2);
    assert_same_bytes(listed_container(0), sample_container(1));
    list_containers(joined_bytes(span_of("DXBC pack"), sample_container(2)), DXCY_SCAN, 1);
    assert_same_bytes(listed_container(0), sample_container(2));
    list_containers(joined_bytes(sample_container(1), span_of("end")), DXCY_SCAN, 1);
    assert_same_bytes(listed_container(0), joined_bytes(sample_container(1), span_of("end")));
}
END_TEST

/* The version, the size, the part count, a part's offset and its size. */
static const uint32_t false_words[][2] = {
    { 20, 2 },  { 24, 53 }, { 24, 51 }, { 28, 6 },          { 28, 0x40000001 },
    { 32, 32 }, { 32, 45 }, { 40, 9 },  { 40, UINT32_MAX },
};

START_TEST(a_scan_takes_only_whole_containers)
{
    list_containers(joined_bytes(WORDS(0), with_word(sample_container(1), false_words[_i][0],
                                                     false_words[_i][1])),
                    DXCY_SCAN, 0);
}
END_TEST

/* DXC's directory is block 4: the count, six sizes, then the blocks of streams 1 and 5. */
enum {
    DIRECTORY_AT = 4 * 512,
    STREAM_5_SIZE_AT = DIRECTORY_AT + 24,
    STREAM_5_BLOCKS_AT = DIRECTORY_AT + 32,
};

START_TEST(a_pdbs_blocks_may_be_in_any_order)
{
    const struct span pdb = read_file("tests/wrapped/slim.pdb");
    const size_t first = 512 * (size_t)load_u32(pdb.data + STREAM_5_BLOCKS_AT);
    struct span moved = joined_bytes(pdb, span_slice(pdb, first, 512));
    moved = with_word(with_word(moved, first, 0), STREAM_5_BLOCKS_AT, (uint32_t)pdb.size / 512);
    list_containers(with_word(moved, DIRECTORY_AT + 4, UINT32_MAX), 0, 1);
    assert_same_bytes(listed_container(0),
                      span_slice(pdb, first, load_u32(pdb.data + STREAM_5_SIZE_AT)));
}
END_TEST

static const struct {
    size_t offset;
    uint32_t word;
    const char *message;
} bad_pdbs[] = {
    { 32, 0, "the PDB is damaged: the block size is 0" },
    { 44, 0x7FFFFFFF, "a stream claims 2147483647 bytes" },
    { 44, 8, "the PDB's directory is damaged" },
    { 52, 99, "the PDB is damaged" },
    { DIRECTORY_AT, 5, "a PDB without a container" },
    { STREAM_5_SIZE_AT, 0, "a PDB without a container" },
    { STREAM_5_BLOCKS_AT, 99, "the PDB is damaged" },
};

START_TEST(a_pdb_without_a_container_is_explained)
{
    /* Cut, so that a scan finds nothing either. */
    const struct span pdb = span_slice(read_file("tests/wrapped/slim.pdb"), 0, 3000);
    assert_has(list_containers(with_word(pdb, bad_pdbs[_i].offset, bad_pdbs[_i].word), 0, 0),
               bad_pdbs[_i].message);
}
END_TEST

START_TEST(loose_parts_must_be_whole)
{
    assert_has(list_containers(span_slice(read_file("tests/wrapped/shader.refl"), 0, 100), 0, 0),
               "the reflection data is damaged at offset 0x8");
    const struct span signature = read_file("tests/bin/samplers-1.2.dxbc");
    list_containers(part_of(signature, "RTS0"), 0, 1);
    assert_same_bytes(listed_container(0), signature);
    list_containers(WORDS(1, 2, 3, 4, 5, 6, 7), 0, 0);
    list_containers(WORDS(1, 0, 0, 0, 0, 0, 0), 0, 0);
}
END_TEST

static const struct {
    const char *file;
    dxcy_content content;
    /* What a build says of it. */
    const char *message;
} kinds[] = {
    { "DXBC", DXCY_CONTENT_CONTAINER, "this is a container, not YAML" },
    { "# RUN: x\n--- !dxcontainer\nHeader: [", DXCY_CONTENT_DOCUMENT, "in.yaml:" },
    { "{ \"Header\": {}, \"Parts\": 1 }", DXCY_CONTENT_DOCUMENT, "in.yaml:1:" },
    { "parts:\n- { name: SV_Position\n", DXCY_CONTENT_DOCUMENT, "in.yaml:" },
    { "parts\n- name: SV_Position\n", DXCY_CONTENT_DOCUMENT, "in.yaml:2:" },
    { "jobs: { float4: SV_ }", DXCY_CONTENT_OTHER, "unknown key 'jobs'" },
    { "float4 main() : SV_Target { return 0; }", DXCY_CONTENT_OTHER, "HLSL source" },
    { "#include <a.h>\nint f();", DXCY_CONTENT_OTHER, "C or HLSL source" },
    { "define void @main() {\n}", DXCY_CONTENT_OTHER, "LLVM assembly; DXCY_IR builds" },
    { "version https://git-lfs.github.com/spec/v1", DXCY_CONTENT_OTHER, "run git lfs pull" },
    { "\xFF\xFE\x01\xD8", DXCY_CONTENT_OTHER, "half a character" },
    { "BC\xC0\xDE", DXCY_CONTENT_BINARY, "bare LLVM bitcode" },
};

static dxcy_content content_of(struct span file, unsigned flags)
{
    dxcy_content content;
    ck_assert_int_eq(dxcy_identify(test_context(), file.data, file.size, flags, &content), DXCY_OK);
    return content;
}

START_TEST(other_files_are_told_apart)
{
    ck_assert_int_eq(content_of(span_of(kinds[_i].file), 0), kinds[_i].content);
    assert_has(try_build(kinds[_i].file, 0).messages, kinds[_i].message);
}
END_TEST

START_TEST(wrappers_are_told_from_other_files)
{
    const struct span bundle = joined_bytes(from_hex("556e697479465300 01"), sample_container(1));
    ck_assert_int_eq(content_of(bundle, 0), DXCY_CONTENT_BINARY);
    ck_assert_int_eq(content_of(bundle, DXCY_SCAN), DXCY_CONTENT_WRAPPER);
    ck_assert_int_eq(content_of(span_of(array_of("a", sample_container(1))), 0),
                     DXCY_CONTENT_WRAPPER);
    assert_has(try_build(array_of("a", sample_container(1)), 0).messages,
               "holds a container, not YAML");
}
END_TEST

START_TEST(a_broken_document_is_not_taken_for_the_code_in_it)
{
    assert_refused(
        "```yaml\nParts:\n- Name: DXIL\n  Program:\n    IR: |\n      define void @main() {\n",
        "1:1: error: '```' is Markdown");
}
END_TEST

static const char *const intruders[] = { "\n<<<<<<< HEAD\n", " BASE + ", " BASE - " };

START_TEST(what_is_no_cast_breaks_an_array)
{
    dxcy_set_c_array(test_context(), "g");
    const char *const header = text_of(build("Parts: [ { Name: PRIV, Data: '77000000' } ]"));
    ck_assert_int_eq(try_dump(span_of(header), 0).status, DXCY_OK);
    const char *const broken =
        replaced(header, " 0x77, 0x00,", format(" 0x77,%s0x00,", intruders[_i]));
    assert_has(try_dump(span_of(broken), 0).messages,
               "error: array g: the container cannot be read past");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, what_is_no_cast_breaks_an_array, 0, COUNT_OF(intruders));
    tcase_add_test(tests, a_broken_document_is_not_taken_for_the_code_in_it);
    tcase_add_loop_test(tests, dxcs_own_files_are_opened, 0, COUNT_OF(compiled));
    tcase_add_loop_test(tests, arrays_are_read_in_every_style, 0, COUNT_OF(styles));
    tcase_add_test(tests, rarer_spellings_are_read);
    tcase_add_test(tests, a_name_is_cut_short);
    tcase_add_test(tests, utf16_source_is_read);
    tcase_add_loop_test(tests, what_a_compiler_would_skip_is_skipped, 0, COUNT_OF(not_arrays));
    tcase_add_test(tests, a_magic_alone_is_no_container);
    tcase_add_test(tests, each_container_says_where_it_is_from);
    tcase_add_test(tests, one_container_is_chosen_by_number);
    tcase_add_test(tests, a_damaged_array_does_not_cost_the_others);
    tcase_add_test(tests, an_array_keeps_the_bytes_after_its_container);
    tcase_add_test(tests, bundles_are_opened_only_on_request);
    tcase_add_test(tests, containers_that_follow_each_other_are_split_by_a_scan);
    tcase_add_loop_test(tests, a_scan_takes_only_whole_containers, 0, COUNT_OF(false_words));
    tcase_add_test(tests, a_pdbs_blocks_may_be_in_any_order);
    tcase_add_loop_test(tests, a_pdb_without_a_container_is_explained, 0, COUNT_OF(bad_pdbs));
    tcase_add_test(tests, loose_parts_must_be_whole);
    tcase_add_loop_test(tests, other_files_are_told_apart, 0, COUNT_OF(kinds));
    tcase_add_test(tests, wrappers_are_told_from_other_files);
}
