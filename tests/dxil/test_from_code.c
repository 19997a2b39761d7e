/* FromCode: the parts that follow from a DXIL module. */
#include "support/modules.h"

#include "derive/from_code/builders.h"
#include "derive/from_code/from_code.h"
#include "text/hex.h"

#define ANY_WAVE 0, UINT32_MAX
#define THREADS "!{i32 8, i32 4, i32 2}"
/* A float4 in register 0, with the given semantic name and kind. */
#define FLOAT4(name, kind)                                                                         \
    "!{i32 0, !\"" name "\", i8 9, i8 " #kind ", !{i32 0}, i8 0, i32 1, i8 4, i32 0, i8 0, null}"

enum {
    /* Line N of a listing is this much further down in its document. */
    LINES_BEFORE_LISTING = 5,
};

static const char *document(const char *name, const char *listing)
{
    return program_document(format("  - { Name: %s, FromCode: true }\n", name), listing);
}

static struct span made(const char *name, const char *listing)
{
    return part_of(build(document(name, listing)), name);
}

static const char *beside_bytes(const char *name, struct span program)
{
    return format("Parts: [ { Name: %s, FromCode: true }, { Name: DXIL, Data: '%s' } ]", name,
                  hex_string(test_arena(), program));
}

static struct span joined(struct span words, const char *names, size_t size)
{
    struct buffer out = { .arena = test_arena() };
    buffer_append(&out, words);
    buffer_append(&out, (struct span){ (const uint8_t *)names, size });
    return buffer_span(&out);
}

START_TEST(dxcs_parts_are_made_again)
{
    size_t compared = 0;
    for (const char *const *path = files_matching("tests/bin/dxc/*.dxbc"); *path; path++) {
        const struct span file = read_file(*path);
        const char *const text = dump(file);
        for (size_t i = 0; i < FROM_CODE_PARTS && strstr(text, "Name:            DXIL"); i++) {
            const char *const name = from_code_names[i];
            /* A compiled module no longer has its subobjects. */
            if (!strstr(text, format("Name:            %s", name)) ||
                (strcmp(name, "RDAT") == 0 && strstr(text, "Subobjects:")))
                continue;
            assert_same_bytes(part_of(build(beside_bytes(name, part_of(file, "DXIL"))), name),
                              part_of(file, name));
            compared++;
        }
    }
    ck_assert_uint_gt(compared, 90);
}
END_TEST

START_TEST(features_follow_the_flags)
{
    assert_same_bytes(made("SFI0", pixel_listing), WORDS(0x11, 0));
    assert_same_bytes(made("SFI0", listing_of("vs", "null", "!{i32 0, i64 u0x800020}")),
                      WORDS(0x40000, 0));
    /* All features but minimum precision and the reserved bit. */
    assert_same_bytes(made("SFI0", listing_of("lib", "null", "!{i32 0, i64 -1}")),
                      WORDS(0xF7FFFFEF, 0x301));
}
END_TEST

START_TEST(signatures_follow_the_validator_version)
{
    assert_same_bytes(made("ISG1", pixel_listing),
                      joined(WORDS(3, 8, 0, 104, 2, 0, 3, 0, 0x103, 0, 0, 104, 0, 0, 6, 0, 0xC0C, 1,
                                   0, 104, 3, 0, 3, 1, 0x103, 0),
                             "UV\0", 4));
    assert_same_bytes(made("ISG1", with_validator(pixel_listing, "i32 1, i32 4")),
                      joined(WORDS(3, 8, 0, 104, 2, 0, 3, 0, 3, 0, 0, 107, 0, 0, 6, 0, 0xC, 1, 0,
                                   104, 3, 0, 3, 1, 3, 0),
                             "UV\0UV", 6));
    const struct span outputs =
        joined(WORDS(2, 8, 0, 72, 0, 64, 3, 0, 0xC07, 0, 0, 82, 0, 65, 3, UINT32_MAX, 0xF01, 0),
               "SV_Target\0SV_Depth\0", 20);
    assert_same_bytes(made("OSG1", pixel_listing), outputs);
    assert_same_bytes(made("OSG1", with_validator(pixel_listing, "i32 1, i32 6")),
                      span_slice(outputs, 0, outputs.size - 1));
    ck_assert_uint_eq(made("OSG1", with_validator(pixel_listing, "i32 1, i32 4")).data[33], 0xF8);
    assert_same_bytes(made("PSG1", pixel_listing), WORDS(0, 8));
}
END_TEST

START_TEST(component_types_and_precisions_are_translated)
{
    static const struct {
        const char *component, *version, *flags;
        uint32_t type, precision;
    } cases[] = {
        { "1", "i32 1, i32 4", "0", 0, 0 },         { "1", "i32 1, i32 5", "0", 1, 0 },
        { "2", "i32 1, i32 8", "0", 5, 4 },         { "3", "i32 1, i32 8", "0", 4, 5 },
        { "8", "i32 1, i32 8", "u0x800000", 6, 0 }, { "14", "i32 1, i32 8", "0", 0, 0 },
        { "18", "i32 1, i32 8", "0", 1, 0 },        { "99", "i32 1, i32 8", "0", 0, 0 },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const inputs = replaced("!{!{" FLOAT4("A", 0) "}, null, null}", "i8 9",
                                            format("i8 %s", cases[i].component));
        const char *const listing =
            listing_of("vs", inputs, format("!{i32 0, i64 %s}", cases[i].flags));
        const struct span data = made("ISG1", with_validator(listing, cases[i].version));
        ck_assert_uint_eq(load_u32(data.data + 24), cases[i].type);
        ck_assert_uint_eq(load_u32(data.data + 36), cases[i].precision);
    }
}
END_TEST

START_TEST(a_system_value_can_be_plain_data)
{
    const char *const listing = listing_of(
        "vs", "!{!{" FLOAT4("sv_position", 3) "}, !{" FLOAT4("sv_position", 3) "}, null}", "null");
    assert_same_bytes(made("ISG1", listing),
                      joined(WORDS(1, 8, 0, 40, 0, 0, 3, 0, 0xF, 0), "sv_position", 12));
    assert_same_bytes(made("OSG1", listing),
                      joined(WORDS(1, 8, 0, 40, 0, 1, 3, 0, 0xF0F, 0), "SV_Position", 12));
}
END_TEST

START_TEST(isolines_have_a_density_and_a_detail)
{
    const char *const listing = listing_of(
        "ds",
        "!{null, null, !{!{i32 0, !\"SV_TessFactor\", i8 9, i8 25, !{i32 0, i32 1}, i8 0, i32 2, "
        "i8 1, i32 0, i8 3, !{i32 3, i32 1}}}}",
        "!{i32 2, !{i32 1, i32 4}}");
    assert_same_bytes(made("PSG1", listing), joined(WORDS(2, 8, 0, 72, 0, 16, 3, 0, 0x808, 0, 0, 72,
                                                          1, 15, 3, 1, 0x808, 0),
                                                    "SV_TessFactor\0\0", 16));
}
END_TEST

START_TEST(old_mesh_shaders_have_more_indices_than_rows)
{
    const char *const outputs =
        replaced("!{null, !{" FLOAT4("A", 0) "}, null}", "!{i32 0},", "!{i32 0, i32 1},");
    const char *const listing = with_validator(
        listing_of("ms", outputs, "!{i32 9, !{" THREADS ", i32 2, i32 1, i32 2, i32 0}}"),
        "i32 1, i32 6");
    assert_same_bytes(
        made("OSG1", listing),
        joined(WORDS(2, 8, 0, 72, 0, 0, 3, 0, 0xF0F, 0, 0, 72, 1, 0, 3, 0, 0xF0F, 0), "A", 2));
    assert_same_bytes(made("PSV0", listing),
                      WORDS(48, 0, 0, 0, 0x10002, ANY_WAVE, 0x200000D, 0x100, 1, 8, 4, 2, 0, 4,
                            0x4100, 2, 0, 1, 16, 1, 0, 0x440001, 3));
}
END_TEST

/* The order is what libstdc++'s std::sort gives for these keys. */
START_TEST(tied_rows_come_in_the_order_of_dxcs_sort)
{
    static const uint8_t gnu_order[] = { 1,  2,  3,  0,  4,  5,  6,  7,  8,  9,  10, 11,
                                         12, 15, 14, 13, 16, 17, 18, 19, 20, 21, 22, 23 };
    for (int is_gnu = 0; is_gnu <= 1; is_gnu++) {
        struct io_signature signature = { 0 };
        for (uint32_t i = 0; i < COUNT_OF(gnu_order); i++)
            *APPEND(test_arena(), signature.parameters) =
                (struct io_parameter){ .index = i, .first_register = i / 4 };
        sort_rows(test_arena(), &signature, is_gnu);
        for (size_t i = 0; i < COUNT_OF(gnu_order); i++)
            ck_assert_uint_eq(signature.parameters.items[i].index, is_gnu ? gnu_order[i] : i);
    }
}
END_TEST

START_TEST(the_pipeline_state_repeats_the_metadata)
{
    const struct span data = made("PSV0", pixel_listing);
    assert_same_bytes(span_slice(data, 0, 56),
                      WORDS(52, 0x101, 0, 0, 0, ANY_WAVE, 0, 0x2000202, 1, 0, 0, 0, 7));
    assert_same_bytes(span_slice(data, 56, 104),
                      WORDS(4, 24, 2, 0, 4, 4, 13, 0, 1, 0, 5, 5, 14, 0, 3, 2, 3, UINT32_MAX, 2, 0,
                            9, 0, 1, 2, 12, 1));
    assert_same_bytes(span_slice(data, 160, 16), joined(WORDS(12), "\0UV\0UV\0main", 12));
    assert_same_bytes(span_from(data, 176),
                      WORDS(3, 2, 3, 0, 16, 1, 0, 0x420002, 0x203, 4, 2, 0x620001, 0x10606, 0, 2,
                            0x10430001, 3, 0, 2, 0x11010001, 3, 1, 2, 4, 0, 7, 0, 0, 0));
}
END_TEST

START_TEST(an_srvs_shape_gives_its_type)
{
    enum {
        SRV_TYPE_AT = 112
    };
    /* Typed, raw and structured buffers, a tbuffer and an acceleration structure. */
    static const uint8_t cases[][2] = { { 10, 3 }, { 11, 4 }, { 12, 5 }, { 15, 3 }, { 16, 4 } };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const listing =
            replaced(pixel_listing, "i32 -1, i32 2,", format("i32 -1, i32 %d,", cases[i][0]));
        ck_assert_uint_eq(load_u32(made("PSV0", listing).data + SRV_TYPE_AT), cases[i][1]);
    }
}
END_TEST

START_TEST(a_64_bit_atomic_marks_its_uav_without_the_tag)
{
    enum {
        UAV_FLAGS_AT = 156
    };
    const char *const untagged = replaced(pixel_listing, "i32 16, i32 3, i32 1}", "i32 16}");
    ck_assert_uint_eq(load_u32(made("PSV0", untagged).data + UAV_FLAGS_AT), 0);
    const char *const used = replaced(
        untagged, "  ret void",
        "%raw = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217,\n"
        "  %dx.types.ResBind { i32 1, i32 2, i32 0, i8 1 }, i32 1, i1 false)\n"
        "%log = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %raw,\n"
        "  %dx.types.ResourceProperties { i32 4108, i32 16 })\n"
        "call i64 @dx.op.atomicBinOp.i64(i32 78, %dx.types.Handle %log, i32 0, i32 0, i32 0,\n"
        "  i32 undef, i64 1)\nret void");
    ck_assert_uint_eq(load_u32(made("PSV0", used).data + UAV_FLAGS_AT), 1);
}
END_TEST

START_TEST(a_container_inside_a_part_follows_its_own_code)
{
    const char *const inner =
        beside_bytes("SFI0", part_of(build(program_document("", pixel_listing)), "DXIL"));
    const struct span outer = build(format("Parts: [ { Name: PRIV, Container: { %s } } ]", inner));
    assert_same_bytes(part_of(part_of(outer, "PRIV"), "SFI0"), WORDS(0x11, 0));
}
END_TEST

START_TEST(a_dumps_layout_key_may_stay)
{
    const char *const text =
        replaced(document("ISG1", pixel_listing), "true", "true, Layout: old_dxc");
    assert_same_bytes(part_of(build(text), "ISG1"), made("ISG1", pixel_listing));
}
END_TEST

START_TEST(the_validator_version_selects_the_pipeline_states)
{
    static const struct {
        const char *version;
        uint32_t info_size;
    } cases[] = {
        { "i32 1, i32 0", 24 },  { "i32 1, i32 1", 36 }, { "i32 1, i32 5", 36 },
        { "i32 1, i32 6", 48 },  { "i32 1, i32 7", 48 }, { "i32 1, i32 9", 52 },
        { "i32 1, i32 10", 56 }, { "i32 0, i32 0", 56 }, { "i32 2, i32 0", 56 },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_uint_eq(
            load_u32(made("PSV0", with_validator(pixel_listing, cases[i].version)).data),
            cases[i].info_size);
    ck_assert_uint_eq(load_u32(made("PSV0", replaced(pixel_listing, "!dx.valver", "!other")).data),
                      24);
}
END_TEST

static struct span stage_words(const char *stage, const char *properties)
{
    return span_slice(made("PSV0", listing_of(stage, "null", properties)), 4, 24);
}

START_TEST(stages_have_their_properties)
{
    assert_same_bytes(stage_words("cs", "!{i32 4, " THREADS ", i32 11, !{i32 32}}"),
                      WORDS(0, 0, 0, 0, 32, 32));
    assert_same_bytes(stage_words("cs", "!{i32 4, " THREADS ", i32 23, !{i32 16, i32 64, i32 32}}"),
                      WORDS(0, 0, 0, 0, 16, 64));
    assert_same_bytes(stage_words("gs", "!{i32 1, !{i32 3, i32 9, i32 5, i32 1, i32 1}}"),
                      WORDS(3, 1, 5, 0, ANY_WAVE));
    assert_same_bytes(stage_words("gs", "!{i32 1, !{i32 3, i32 9, i32 0, i32 1, i32 1}}"),
                      WORDS(3, 0, 1, 0, ANY_WAVE));
    assert_same_bytes(stage_words("as", "!{i32 10, !{" THREADS ", i32 20}}"),
                      WORDS(20, 0, 0, 0, ANY_WAVE));
}
END_TEST

START_TEST(a_stale_view_id_state_is_pointed_out)
{
    const struct outcome moved = try_build(
        document("PSV0", replaced(pixel_listing, "i8 2, i32 0, i8 2,", "i8 2, i32 2, i8 2,")), 0);
    assert_has(moved.messages, format("in.yaml:%d:9: warning: !17: !dx.viewIdState counts other",
                                      LINES_BEFORE_LISTING + 26));
    const struct span data = part_of(moved.bytes, "PSV0");
    assert_same_bytes(span_from(data, data.size - 48), WORDS(1, 2, 4, 0, 7, 0, 0, 0, 0, 0, 0, 0));
    assert_refused(document("PSV0", replaced(pixel_listing, "[i32 6,", "[i32 7,")),
                   "!17: the array in !dx.viewIdState has 8 numbers, too few");
}
END_TEST

START_TEST(elements_that_no_part_can_hold_are_refused)
{
    static const char *const cases[][3] = {
        { "i8 8, i8 0,", "i8 8, i8 16,",
          "semantic kind 16, which that signature of a Pixel shader" },
        { "i8 8, i8 0,", "i8 8, i8 27,", "semantic kind 27, which is read by a dx.op call" },
        { "i8 8, i8 0,", "i8 8, i8 99,", "semantic kind 99" },
        { "i8 8, i8 0,", "i8 8, i8 3,", "has the semantic kind 3, but its name is of kind 0" },
        { "i8 6, i32 1,", "i8 6, i32 0,", "has 0 rows from row 0" },
        { "i8 6, i32 1,", "i8 6, i32 2,", "has 2 rows, but semantic indices for only 1" },
        { "i32 0, i8 2, !{i32 2,", "i32 255, i8 2, !{i32 2,", "from row 255" },
        { "i32 0, i8 2, !{i32 2,", "i32 0, i8 3, !{i32 2,", "has 2 columns from column 3" },
        { "!{i32 2, i32 1, i32 3, i32 3}", "!{i32 0, i32 4}", "is in stream 4" },
        { "i32 1, !\"UV\"", "i32 1, !\"UV\\00\"", "with no NUL" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const listing = replaced(pixel_listing, cases[i][0], cases[i][1]);
        assert_refused(document("PSV0", listing), cases[i][2]);
        assert_refused(document("ISG1", listing),
                       format("in.yaml:%d:9: error: !8: element 1 (UV", LINES_BEFORE_LISTING + 17));
    }
    assert_refused(document("ISG1", replaced(pixel_listing, "!\"UV\"", "!\"sv_clipdistance\"")),
                   "has the semantic kind 0, but its name is of kind 6");
    assert_refused(document("ISG1", replaced(pixel_listing, "!{!7, !8}",
                                             format("!{%s!8}", repeated("!8, ", 255)))),
                   "limit of 255 elements");
    assert_refused(document("PSV0", replaced(pixel_listing, "!\"main\"", "!\"ma\\00in\"")),
                   "!3: the entry point's name in !dx.entryPoints holds a NUL");
}
END_TEST

START_TEST(a_problem_in_bitcode_names_the_node_of_its_listing)
{
    const char *const listing = replaced(pixel_listing, "!{i32 1, i32 8}", "!{i32 1, !\"8\"}");
    const struct span program = part_of(build(program_document("", listing)), "DXIL");
    assert_refused(beside_bytes("PSV0", program), "in.yaml:1:24: error: !1: the minor version");
}
END_TEST

START_TEST(each_error_is_said_once)
{
    const char *const one =
        document("ISG1", replaced(pixel_listing, "i8 8, i8 0,", "i8 8, i8 99,"));
    const struct outcome outcome = try_build(
        format("%s  - { Name: PSV0, FromCode: true }\n  - { Name: ISG1, FromCode: true }\n", one),
        0);
    ck_assert_int_eq(outcome.status, DXCY_BAD_INPUT);
    assert_lacks(strstr(outcome.messages, "error:") + 1, "error:");
}
END_TEST

START_TEST(misplaced_keys_are_explained)
{
    assert_refused("Parts: [ { Name: PSV0, FromCode: false } ]", "FromCode can only be true");
    assert_refused("Parts: [ { Name: PSV0, FromCode: maybe } ]", "takes true or false");
    assert_refused("Parts: [ { Name: PSV0, FromCode: true } ]", "DXIL part, which is missing");
    assert_refused("Parts: [ { Name: RTS0, FromCode: true } ]",
                   "'FromCode' belongs in a part named SFI0");
    assert_refused("Parts: [ { Name: SFI0, FromCode: true, Flags: {} } ]", "cannot have both");
    assert_refused(beside_bytes("PSV0", WORDS(1, 2)),
                   "cannot read the DXIL part: its Data has no whole program header");
    assert_refused(beside_bytes("PSV0", WORDS(0x60, 7, 0x4C495844, 0x100, 16, 4, 0)),
                   "FromCode cannot read the DXIL part");
    assert_refused(document("PSV0", listing_of("lib", "null", "null")), "a library has no PSV0");
    assert_refused(document("RDAT", pixel_listing), "no library, and a single shader has no RDAT");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, dxcs_parts_are_made_again);
    tcase_add_test(tests, features_follow_the_flags);
    tcase_add_test(tests, signatures_follow_the_validator_version);
    tcase_add_test(tests, component_types_and_precisions_are_translated);
    tcase_add_test(tests, a_system_value_can_be_plain_data);
    tcase_add_test(tests, isolines_have_a_density_and_a_detail);
    tcase_add_test(tests, old_mesh_shaders_have_more_indices_than_rows);
    tcase_add_test(tests, tied_rows_come_in_the_order_of_dxcs_sort);
    tcase_add_test(tests, the_pipeline_state_repeats_the_metadata);
    tcase_add_test(tests, an_srvs_shape_gives_its_type);
    tcase_add_test(tests, a_64_bit_atomic_marks_its_uav_without_the_tag);
    tcase_add_test(tests, a_container_inside_a_part_follows_its_own_code);
    tcase_add_test(tests, a_dumps_layout_key_may_stay);
    tcase_add_test(tests, the_validator_version_selects_the_pipeline_states);
    tcase_add_test(tests, stages_have_their_properties);
    tcase_add_test(tests, a_stale_view_id_state_is_pointed_out);
    tcase_add_test(tests, elements_that_no_part_can_hold_are_refused);
    tcase_add_test(tests, a_problem_in_bitcode_names_the_node_of_its_listing);
    tcase_add_test(tests, each_error_is_said_once);
    tcase_add_test(tests, misplaced_keys_are_explained);
}
