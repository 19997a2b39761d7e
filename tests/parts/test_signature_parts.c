/* ISGN and its relatives. */
#include "support/parts.h"

#define FLOATS "CompType: Float32, Mask: 15"
#define UV "{ Name: UV, Register: 1, " FLOATS " }"
#define COLOR "{ Name: COL, Register: 0, Index: 2, ExclusiveMask: 3, " FLOATS " }"
/* The words after the name's offset. */
#define UV_CORE "00000000 00000000 03000000 01000000 0f000000"
#define COLOR_CORE "02000000 00000000 03000000 00000000 0f030000"

static struct span built(const char *name, const char *layout, const char *parameters)
{
    return build_part(name,
                      format("Layout: %s, Signature: { Parameters: [ %s ] }", layout, parameters));
}

START_TEST(fxc_shares_names_and_pads_with_ab)
{
    const struct span expected = from_hex("03000000 08000000 50000000" UV_CORE "53000000" COLOR_CORE
                                          "50000000" UV_CORE "555600 434f4c00 ab");
    assert_same_bytes(built("ISGN", "<none>", UV "," COLOR "," UV), expected);
    const char *const text = dump_part("PCSG", expected);
    assert_has(text, "Signature:\n      Parameters:\n        - Name:            UV\n");
    assert_lacks(text, "Layout");
    assert_lacks(text, "MinPrecision");
}
END_TEST

START_TEST(osg5_has_a_stream)
{
    const struct span expected = from_hex("01000000 08000000 02000000 24000000" UV_CORE "555600ab");
    assert_same_bytes(built("OSG5", "fxc", "{ Stream: 2, Name: UV, Register: 1, " FLOATS " }"),
                      expected);
    assert_has(dump_part("OSG5", expected), "Stream:          2\n");
}
END_TEST

START_TEST(llvm_sorts_by_register_and_does_not_pad)
{
    const struct span expected =
        from_hex("02000000 08000000 00000000 4b000000" COLOR_CORE
                 "00000000 00000000 48000000" UV_CORE "00000000 555600 434f4c00");
    assert_same_bytes(built("OSG1", "<none>", UV "," COLOR), expected);
    assert_has(dump_part("OSG1", expected), "COL\n          NameSlot:        2\n");
    assert_same_bytes(build_part("ISG1", "Size: 8"), WORDS(0, 8));
    assert_same_bytes(build_part("ISGN", "Size: 8"), WORDS(0, 0));
}
END_TEST

START_TEST(dxc_pads_with_zeros_and_once_repeated_names)
{
    assert_same_bytes(span_from(built("ISG1", "dxc", UV "," UV), 72), from_hex("55560000"));
    const struct span old = built("ISG1", "old_dxc", UV "," UV);
    assert_same_bytes(span_from(old, 72), from_hex("555600 555600"));
    assert_has(dump_part("ISG1", old), "Layout:          old_dxc\n");
}
END_TEST

START_TEST(slots_order_and_share_names)
{
    const struct span data =
        built("ISGN", "old_dxc",
              "{ Name: C, Register: 0, " FLOATS " }, { Name: A, NameSlot: 2, Register: 0, " FLOATS
              " }, { Name: B, NameSlot: 2, Register: 0, " FLOATS " }, { Name: A, NameSlot: 1, "
              "Register: 0, " FLOATS " }, { Name: A, NameSlot: 2, Register: 0, " FLOATS " }");
    assert_same_bytes(span_from(data, 128), from_hex("4100 4100 4200 4300"));
    static const uint32_t offsets[] = { 134, 130, 132, 128, 130 };
    for (size_t i = 0; i < COUNT_OF(offsets); i++)
        ck_assert_uint_eq(load_u32(data.data + 8 + 24 * i), offsets[i]);
    dump_part("ISGN", data);
}
END_TEST

START_TEST(a_renamed_semantic_leaves_the_other_parts_alone)
{
    const struct span before = read_file("tests/bin/dxc/vertex-vs_6_0.dxbc");
    const struct span after = build(replaced(dump(before), "BLENDWEIGHT", "BLENDWEIGHTS"));
    assert_same_bytes(
        span_from(part_of(after, "ISG1"), 104),
        (struct span){ (const uint8_t *)"POSITION\0BLENDWEIGHTS\0SV_InstanceID", 36 });
    assert_same_bytes(part_of(after, "DXIL"), part_of(before, "DXIL"));
    assert_lacks(dump(after), "\n  Hash:");
}
END_TEST

START_TEST(a_name_is_never_a_macro)
{
    const struct span data =
        built("ISGN", "fxc", "{ Name: \"\\x5B[a=b]]\", Register: 0, " FLOATS " }");
    assert_same_bytes(span_from(data, 32), (struct span){ (const uint8_t *)"[[a=b]]", 8 });
    dxcy_define_macro(test_context(), "a", "c");
    assert_lacks(dump_part("ISGN", data), "[[");
}
END_TEST

START_TEST(what_a_part_has_no_room_for_is_refused)
{
    static const char *const cases[][2] = {
        { "Name: A, Stream: 1", "no room for a Stream" },
        { "Name: A, MinPrecision: Float16", "no room for a MinPrecision" },
        { "Name: \"A\\0B\"", "holds a NUL" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(
            part_document("OSGN",
                          format("Signature: { Parameters: [ { %s, Register: 0, " FLOATS " } ] }",
                                 cases[i][0])),
            cases[i][1]);
}
END_TEST

START_TEST(a_damaged_signature_stays_bytes)
{
    assert_kept_as_data("ISGN", WORDS(1, 8), "would take 1 x 24 bytes, but 0 remain");
    assert_kept_as_data("ISGN", WORDS(1, 8, 99, 0, 0, 0, 0, 0), "a parameter's name");
}
END_TEST

START_TEST(masks_take_letters)
{
    const char *const keys =
        "Signature: { Parameters: [ { Name: A, CompType: Float32, Register: 0, "
        "Mask: xyz, ExclusiveMask: Y } ] }";
    const struct span data = build_part("ISGN", keys);
    assert_same_bytes(data, WORDS(1, 8, 32, 0, 0, 3, 0, 0x0207, 0xABAB0041));
    assert_has(dump_part("ISGN", data), "Mask:            7\n");
    assert_refused(part_document("ISGN", replaced(keys, "xyz", "xq")), "unknown Mask 'xq'");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, masks_take_letters);
    tcase_add_test(tests, fxc_shares_names_and_pads_with_ab);
    tcase_add_test(tests, osg5_has_a_stream);
    tcase_add_test(tests, llvm_sorts_by_register_and_does_not_pad);
    tcase_add_test(tests, dxc_pads_with_zeros_and_once_repeated_names);
    tcase_add_test(tests, slots_order_and_share_names);
    tcase_add_test(tests, a_renamed_semantic_leaves_the_other_parts_alone);
    tcase_add_test(tests, a_name_is_never_a_macro);
    tcase_add_test(tests, what_a_part_has_no_room_for_is_refused);
    tcase_add_test(tests, a_damaged_signature_stays_bytes);
}
