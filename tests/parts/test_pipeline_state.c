/* PSV0. */
#include "support/parts.h"

#define VERTEX "Version: 3, ShaderStage: Vertex, "
#define FOUR "Cols: 4, ComponentType: Float32"
#define ANY_WAVE 0, UINT32_MAX

enum {
    /* In a version 3 part with no resources. */
    ENTRY_NAME_AT = 52,
    STRINGS_SIZE_AT = 60,
};

static const char *document(const char *keys)
{
    return part_document("PSV0", format("PSVInfo: { %s }", keys));
}

static struct span built(const char *keys)
{
    return part_of(build(document(keys)), "PSV0");
}

START_TEST(version_0_needs_no_program_beside_it)
{
    const struct span expected = WORDS(24, 3, 1, 2, 0, ANY_WAVE, 1, 16, 2, 0, 5, UINT32_MAX);
    assert_same_bytes(
        built("Version: 0, ShaderStage: Domain, InputControlPointCount: 3, "
              "OutputPositionPresent: 1, TessellatorDomain: tri, Resources: [ { Type: "
              "CBV, LowerBound: 5, UpperBound: unbounded } ]"),
        expected);
    assert_has(dump_part("PSV0", expected), "StageBytes:      '03000000010000000200000000000000'");
    assert_has(dump(read_file("tests/bin/dxc/compute-val10.dxbc")),
               "Version:         0\n      ShaderStage:     Compute\n");
}
END_TEST

START_TEST(a_newer_records_tail_is_kept)
{
    const struct span expected = WORDS(60, 0, 0, 0, 0, ANY_WAVE, 5, 0, 0, 8, 4, 2, 0, 64, 0xAA, 2,
                                       28, 1, 0, 0, 0, 14, 1, 0xBB, 1, 0, 1, 1, 0, 0, 0, 4, 0, 0);
    assert_same_bytes(
        built("Version: 4, ShaderStage: Compute, NumThreadsX: 8, NumThreadsY: 4, NumThreadsZ: 2, "
              "NumBytesGroupSharedMemory: 64, Tail: aa000000, Resources: [ { Type: Sampler, "
              "LowerBound: 0, UpperBound: 0, Kind: Sampler, Flags: { UsedByAtomic64: true }, Tail: "
              "bb000000 }, { Type: Sampler, LowerBound: 1, UpperBound: 1 } ]"),
        expected);
    assert_has(dump_part("PSV0", expected), "Tail:            bb000000\n");
    assert_has(dump_part("PSV0",
                         built(VERTEX "SigInputElements: [ { Indices: [], Tail: cc, " FOUR " } ]")),
               "Tail:            cc\n");
}
END_TEST

#define NAMED                                                                                      \
    VERTEX "EntryName: main, SigInputElements: [ { Name: COLOR, Indices: [ 0, 1 ], " FOUR " }, "   \
           "{ Name: NORMAL, Indices: [ 1 ], " FOUR " }, { Indices: [ 1, 2 ], " FOUR " }, "         \
           "{ Name: OR, Indices: [ 0 ], " FOUR " } ]"

static void assert_tables(struct span data, struct span strings, const uint32_t *offsets)
{
    ck_assert_uint_eq(load_u32(data.data + STRINGS_SIZE_AT), strings.size);
    const struct span rest = span_from(data, STRINGS_SIZE_AT + 4 + strings.size);
    assert_same_bytes(span_slice(data, STRINGS_SIZE_AT + 4, strings.size), strings);
    assert_same_bytes(rest,
                      WORDS(4, 0, 1, 1, 2, 16, offsets[0], 0, 0x440002, 3, offsets[1], 1, 0x440001,
                            3, offsets[2], 2, 0x440002, 3, offsets[3], 0, 0x440001, 3));
    ck_assert_uint_eq(load_u32(data.data + ENTRY_NAME_AT), offsets[4]);
    dump_part("PSV0", data);
}

START_TEST(each_producer_has_its_string_table)
{
    assert_tables(built(NAMED), (struct span){ (const uint8_t *)"\0main\0COLOR\0NORMAL\0", 20 },
                  (const uint32_t[]){ 6, 12, 18, 9, 1 });
    assert_tables(build_part("PSV0", "Layout: dxc, PSVInfo: { " NAMED " }"),
                  (struct span){ (const uint8_t *)"\0COLOR\0NORMAL\0OR\0main\0\0", 24 },
                  (const uint32_t[]){ 1, 7, 0, 14, 17 });
}
END_TEST

START_TEST(unused_indices_are_kept)
{
    const struct span data =
        built(VERTEX "IndexTable: [ 7, 0 ], SigInputElements: [ { Indices: [ 0 ], " FOUR " } ]");
    assert_same_bytes(span_from(data, STRINGS_SIZE_AT),
                      WORDS(4, 0, 2, 7, 0, 16, 0, 1, 0x440001, 3));
    assert_has(dump_part("PSV0", data), "IndexTable:      [ 7, 0 ]\n");
}
END_TEST

START_TEST(bit_tables_follow_in_order)
{
    const struct span data =
        built("Version: 1, ShaderStage: Hull, UsesViewID: 1, SigPatchConstOrPrimVectors: 1, "
              "SigInputVectors: 1, SigOutputVectors: [ 9 ], OutputVectorMasks: [ [ 1, 2 ] ], "
              "PatchOrPrimMasks: [ 3 ], InputPatchMap: [ 4, 5, 6, 7 ]");
    assert_same_bytes(data, WORDS(36, 0, 0, 0, 0, ANY_WAVE, 0x10103, 0x1000000, 9, 0, 4, 0, 0, 1, 2,
                                  3, 0, 0, 0, 0, 0, 0, 0, 0, 4, 5, 6, 7));
    assert_has(dump_part("PSV0", data), "SigOutputVectors: [ 9, 0, 0, 0 ]\n");
}
END_TEST

START_TEST(an_added_input_needs_no_other_edit)
{
    const struct span before = read_file("tests/bin/dxc/vertex-vs_6_0.dxbc");
    const struct outcome after =
        try_build(replaced(dump(before), "      SigOutputElements:",
                           "        - { Name: NEW, Indices: [ 0 ], StartRow: 3, " FOUR
                           " }\n      SigOutputElements:"),
                  0);
    assert_has(after.messages,
               "has 12 words, but the counts of vectors call for 16; zeros are added");
    const struct span data = part_of(after.bytes, "PSV0");
    /* The count of inputs, and of their vectors. */
    ck_assert_uint_eq(data.data[4 + 28], 4);
    ck_assert_uint_eq(data.data[4 + 31], 4);
    ck_assert_uint_eq(data.size, part_of(before, "PSV0").size + 4 + 16 + 16);
    assert_lacks(dump(after.bytes), "Vectors");
}
END_TEST

START_TEST(a_forced_count_changes_nothing_else)
{
    const struct span plain = built(VERTEX "SigOutputVectors: [ 1 ]");
    assert_same_bytes(built(VERTEX "SigOutputVectors: [ 1 ], SigInputVectors: { force: 2 }"),
                      with_word(plain, 4 + 28, 0x2000000));
}
END_TEST

START_TEST(patches_and_masks_have_names)
{
    const struct span expected = WORDS(24, 10, 0, 0, 0, ANY_WAVE, 0);
    static const char *const spellings[] = { "Patch3", "ControlPointPatch3",
                                             "D3D_PRIMITIVE_3_CONTROL_POINT_PATCH" };
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        assert_same_bytes(
            built(format("Version: 0, ShaderStage: Geometry, InputPrimitive: %s", spellings[i])),
            expected);
    assert_has(dump_part("PSV0", built("Version: 1, ShaderStage: Geometry, InputPrimitive: 39")),
               "InputPrimitive:  Patch32\n");

    const struct span data =
        built(VERTEX "SigInputElements: [ { Indices: [], DynamicMask: yw, " FOUR " } ]");
    ck_assert_uint_eq(data.data[data.size - 2], 0xA);
    assert_has(dump_part("PSV0", data), "DynamicMask:     0xA\n");
}
END_TEST

START_TEST(resource_records_have_their_own_version)
{
    const struct span data =
        WORDS(48, 0, 0, 0, 0, ANY_WAVE, 5, 0, 0, 0, 0, 0, 1, 16, 2, 0, 3, 3, 4, 0, 0);
    assert_has(dump_part("PSV0", data), "ShortResources:  true\n");
    const char *const keys = "Version: 2, ShaderStage: Compute, ShortResources: true, Resources: "
                             "[ { Type: CBV, LowerBound: 3, UpperBound: 3 } ]";
    assert_same_bytes(built(keys), data);
    assert_refused(document(replaced(keys, "CBV", "CBV, Kind: CBuffer")),
                   "no room for Kind and Flags");
}
END_TEST

START_TEST(tables_that_d3d12_does_not_read_are_optional)
{
    static const char *const keys[] = {
        "Version: 1, ShaderStage: Mesh, SigInputVectors: 1, SigOutputVectors: [ 1 ]",
        "Version: 1, ShaderStage: Vertex, SigInputVectors: 1, SigOutputVectors: [ 0, 1 ]",
    };
    static const char *const tables[] = { "[ 1, 2, 4, 8 ]", "[], [ 1, 2, 4, 8 ]" };
    const size_t size_without_tables = 56;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        ck_assert_uint_eq(built(keys[i]).size, size_without_tables);
        assert_lacks(dump_part("PSV0", built(keys[i])), "InputOutputMap");
        const struct span longer = built(format("%s, InputOutputMap: [ %s ]", keys[i], tables[i]));
        assert_same_bytes(span_from(longer, size_without_tables), WORDS(1, 2, 4, 8));
        assert_has(dump_part("PSV0", longer), "[ 0x1, 0x2, 0x4, 0x8 ]");
    }
}
END_TEST

START_TEST(wrong_states_are_refused)
{
    assert_refused(document("Version: 5, ShaderStage: 5"), "the last one known is 4");
    assert_refused(document("Version: 1, ShaderStage: 5, NumThreadsX: 1"),
                   "needs Version 2 or later");
    assert_refused(document(VERTEX "DepthOutput: 1"), "'DepthOutput' is only for a pixel shader");
    assert_refused(document(VERTEX "InputOutputMap: [ [], [], [], [], [] ]"), "only 4 streams");
    assert_refused(document(VERTEX "SigOutputVectors: [ 256 ]"), "takes 0 to 255");
    assert_refused(document(VERTEX "SigInputVectors: 0, InputOutputMap: [ [ 1 ] ]"),
                   "has 1 words, but the counts of vectors call for 0; change the list");
    assert_refused(document(VERTEX "SigInputElements: [ { Indices: [], Cols: 16 } ]"), "0 to 15");
    assert_refused(document(format(VERTEX "SigInputElements: [ %s ]",
                                   repeated("{ Indices: [], " FOUR " }, ", 256))),
                   "room for 255 elements, not 256");
    assert_refused(document(format(VERTEX "SigInputElements: [ { Indices: [ %s ], " FOUR " } ]",
                                   repeated("1, ", 256))),
                   "room for 255 Indices, not 256");
    assert_refused(document(format(VERTEX "IndexTable: [ %s ]", repeated("1, ", 4097))),
                   "the limit is 4096");
    dxcy_set_max_size(test_context(), 100);
    assert_refused(document(format(VERTEX "Resources: [ %s ]",
                                   repeated("{ Type: 1, LowerBound: 0, UpperBound: 0 }, ", 5))),
                   "5 records of 24 bytes are more than the container has room for");
}
END_TEST

START_TEST(a_damaged_state_stays_bytes)
{
    const struct span data = built(VERTEX "SigInputElements: [ { Indices: [ 0 ], " FOUR " } ]");
    assert_kept_as_data("PSV0", with_word(data, 0, 20), "claims 20 bytes, but has at least 24");
    assert_kept_as_data("PSV0", with_word(data, 76, 12), "claims 12 bytes, but has at least 16");
    assert_kept_as_data("PSV0", with_word(data, STRINGS_SIZE_AT, 2), "no multiple of 4");
    assert_kept_as_data("PSV0", with_word(data, 84, 1),
                        "1 indices from position 1 of a table of 1");
    assert_kept_as_data("PSV0", with_word(data, 4 + 32, 1),
                        "InputOutputMap would take 4 x 4 bytes");

    struct buffer long_table = { .arena = test_arena() };
    buffer_append(&long_table, WORDS(36, 0, 0, 0, 0, ANY_WAVE, 5, 0, 0, 0, 4, 0, 5000));
    buffer_fill(&long_table, 0, 20000);
    assert_kept_as_data("PSV0", buffer_span(&long_table), "5000 semantic indices");
}
END_TEST

/* One input, "A", with the index 7: the tables take 4 bytes each, and the element 16. */
static const struct {
    const char *state_key;
    const char *element_key;
    size_t offset;
    uint8_t usual;
} derived_values[] = {
    { "NumSigInputElements", NULL, 32, 1 },
    { "NumSigOutputElements", NULL, 33, 0 },
    { "NumSigPatchOrPrimElements", NULL, 34, 0 },
    { "StringTableSize", NULL, STRINGS_SIZE_AT, 4 },
    { "NumIndices", NULL, STRINGS_SIZE_AT + 8, 1 },
    { "ElementStride", NULL, STRINGS_SIZE_AT + 16, 16 },
    { NULL, "NameOffset", STRINGS_SIZE_AT + 20, 1 },
    { NULL, "IndicesOffset", STRINGS_SIZE_AT + 24, 0 },
    { NULL, "Rows", STRINGS_SIZE_AT + 28, 1 },
};

START_TEST(each_size_count_and_offset_can_be_forced)
{
    static const char keys[] =
        VERTEX "%s SigInputElements: [ { %s Name: A, Indices: [ 7 ], " FOUR " } ]";
    const bool is_of_element = derived_values[_i].element_key != NULL;
    const char *const key =
        is_of_element ? derived_values[_i].element_key : derived_values[_i].state_key;
    const char *const forced = format("%s: { force: 99 },", key);
    const struct span usual = built(format(keys, "", ""));
    const size_t offset = derived_values[_i].offset;
    const uint32_t word = load_u32(usual.data + offset);
    ck_assert_int_eq(word & 0xFF, derived_values[_i].usual);
    assert_same_bytes(built(format(keys, is_of_element ? "" : forced, is_of_element ? forced : "")),
                      with_word(usual, offset, (word & ~UINT32_C(0xFF)) | 99));

    const struct span whole = build(document(format(keys, "", "")));
    assert_has(assert_round_trip(whole, DXCY_LAYOUT | DXCY_JSON).text,
               format("\"%s\": %d", key, derived_values[_i].usual));
    assert_lacks(dump(whole), format(" %s:", key));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_size_count_and_offset_can_be_forced, 0,
                        COUNT_OF(derived_values));
    tcase_add_test(tests, version_0_needs_no_program_beside_it);
    tcase_add_test(tests, a_newer_records_tail_is_kept);
    tcase_add_test(tests, each_producer_has_its_string_table);
    tcase_add_test(tests, unused_indices_are_kept);
    tcase_add_test(tests, bit_tables_follow_in_order);
    tcase_add_test(tests, an_added_input_needs_no_other_edit);
    tcase_add_test(tests, a_forced_count_changes_nothing_else);
    tcase_add_test(tests, patches_and_masks_have_names);
    tcase_add_test(tests, resource_records_have_their_own_version);
    tcase_add_test(tests, tables_that_d3d12_does_not_read_are_optional);
    tcase_add_test(tests, wrong_states_are_refused);
    tcase_add_test(tests, a_damaged_state_stays_bytes);
}
