/* IFCE, LIBH and LFS0. Their bytes are laid out by hand. */
#include "support/parts.h"

#include "parts/fxc/library.h"

#define NONE 0xFFFFFFFF

static struct span linkage(void)
{
    return WORDS(1, 1, 1, 3, 64, 52, 36, 0x4E47534F, 0x00100020,
                 /* A slot, a type and an instance. */
                 3, 1, 80, 84, 92, 0x00020000, 0x00040003, 88, 0x00050000, 0x00070006, 0xFFFF0008,
                 /* The slot's arrays, and the names. */
                 0xABAB0000, 9, 0x00796B73, 0x746F7053, 0xABABAB00);
}

static struct span library(void)
{
    return span_slice(WORDS(1, 36, 0, 2, 20, 0, 40, 3, 42, 0x00637866, 0x00670066, 0), 0, 44);
}

static struct span function(void)
{
    return WORDS(2, 8, 104, 0, 0, 0, 0, 0, 0, 0, NONE, NONE, NONE, NONE,
                 /* inout float3 p : UV */
                 106, 108, 3, 1, 1, 3, 2, 3, 4, 1, 5, 0, 0x00700066, 0xAB005655);
}

static const char *disassembled(const char *name, struct span data)
{
    const struct outcome dumped = assert_round_trip(container_of(name, data), DXCY_DISASSEMBLE);
    ck_assert_str_eq(dumped.messages, "");
    return dumped.text;
}

START_TEST(class_linkage_is_fields)
{
    assert_has(disassembled("IFCE", linkage()),
               "    ClassLinkage:\n"
               "      Types:\n"
               "        - { Name: Spot, Stride: 2, Textures: 3, Samplers: 4 }\n"
               "      Instances:\n"
               "        - { Name: sky, Type: 0, Elements: 5, Buffer: 6, Register: 7, Texture: 8 }\n"
               "      Slots:\n"
               "        - Span:            3\n"
               "          Types:           [ 0 ]\n"
               "          Tables:          [ 9 ]\n");
    assert_has(disassembled("IFCE", with_word(linkage(), 32, 0)), "Reserved:        0x4E47534F\n");
    assert_has(disassembled("IFCE", with_word(linkage(), 12, 9)), "TotalSlots:      { force: 9 }");
}
END_TEST

START_TEST(a_slot_has_a_table_for_each_type)
{
    assert_refused(part_document("IFCE", "ClassLinkage: { Slots: [ { Types: [ 0, 1 ] } ] }"),
                   "this slot has 2 Types and 0 Tables");
}
END_TEST

START_TEST(a_library_header_is_fields)
{
    assert_has(disassembled("LIBH", library()),
               "    Library:\n"
               "      Creator:         fxc\n"
               "      Functions:\n"
               "        - { Name: f }\n"
               "        - { Name: g, HasLevel9Vertex: true, HasLevel9Pixel: true }\n");
    assert_same_bytes(build_part("LIBH", "Library: { Creator: ab }"),
                      span_slice(WORDS(1, 20, 0, 0, 20, 0x6261), 0, 23));
}
END_TEST

START_TEST(a_function_signature_is_fields)
{
    const char *const text = disassembled("LFS0", function());
    assert_has(text, "        - Name:            f\n"
                     "          Class:           Scalar\n"
                     "          BaseType:        Void\n");
    assert_has(text, "        - Name:            p\n"
                     "          Semantic:        UV\n"
                     "          Class:           Vector\n"
                     "          BaseType:        Float\n"
                     "          Rows:            1\n"
                     "          Columns:         3\n"
                     "          Interpolation:   Linear\n"
                     "          In:              true\n"
                     "          Out:             true\n"
                     "          InRegister:      4\n"
                     "          InComponent:     1\n"
                     "          OutRegister:     5\n"
                     "          OutComponent:    0\n");
    ck_assert_str_eq(text_of(library_function_name(test_arena(), function())), "f");
    ck_assert_uint_eq(library_function_name(test_arena(), WORDS(9, 8)).size, 0);
}
END_TEST

static const struct {
    const char *name;
    struct span (*sample)(void);
} parts[] = { { "IFCE", linkage }, { "LIBH", library }, { "LFS0", function } };

START_TEST(a_plain_dump_has_the_fields)
{
    assert_lacks(dump_part(parts[_i].name, parts[_i].sample()), "    Data:");
}
END_TEST

START_TEST(any_word_may_be_damaged)
{
    static const uint32_t words[] = { 0, 5, 0x10000000, NONE };
    const struct span sample = parts[_i].sample();
    for (size_t at = 0; at < sample.size; at += 4) {
        for (size_t i = 0; i < COUNT_OF(words); i++) {
            const struct outcome dumped = assert_round_trip(
                container_of(parts[_i].name, with_word(sample, at, words[i])), DXCY_DISASSEMBLE);
            ck_assert((strstr(dumped.text, " Data:") != NULL) == (*dumped.messages != '\0'));
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, class_linkage_is_fields);
    tcase_add_test(tests, a_slot_has_a_table_for_each_type);
    tcase_add_test(tests, a_library_header_is_fields);
    tcase_add_test(tests, a_function_signature_is_fields);
    tcase_add_loop_test(tests, a_plain_dump_has_the_fields, 0, COUNT_OF(parts));
    tcase_add_loop_test(tests, any_word_may_be_damaged, 0, COUNT_OF(parts));
}
