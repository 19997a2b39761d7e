/* fxc's STAT. */
#include "support/parts.h"

static const char *document(const char *keys)
{
    return part_document("STAT", format("Statistics: { %s }", keys));
}

/* The words 1, 2, 3 and so on. */
static struct span counting(uint32_t count)
{
    struct buffer data = { .arena = test_arena() };
    for (uint32_t word = 1; word <= count; word++)
        buffer_u32(&data, word);
    return buffer_span(&data);
}

START_TEST(each_key_has_its_word)
{
    const char *const keys =
        "Instructions: 1, TempRegisters: 2, Defines: 3, Declarations: 4, FloatInstructions: 5, "
        "IntInstructions: 6, UIntInstructions: 7, StaticFlowControl: 8, DynamicFlowControl: 9, "
        "MacroInstructions: 10, TempArrays: 11, ArrayInstructions: 12, CutInstructions: 13, "
        "EmitInstructions: 14, TextureSamples: 15, TextureLoads: 16, TextureComparisons: 17, "
        "TextureBiases: 18, TextureGradients: 19, MovInstructions: 20, MovcInstructions: 21, "
        "Conversions: 22, BitwiseInstructions: 23, InputPrimitive: Patch17, OutputTopology: 25, "
        "MaxOutputVertices: 26, TextureGathers: 27, LODInstructions: 28, SampleFrequency: 29, "
        "GeometryInstances: 30, ControlPoints: 31, OutputPrimitive: 32, Partitioning: 33, "
        "Domain: 34, Barriers: 35, Atomics: 36, Stores: 37";
    assert_same_bytes(part_of(build(document(keys)), "STAT"), counting(37));
}
END_TEST

START_TEST(a_dump_names_values_and_leaves_zeros_out)
{
    const uint32_t words[37] = { 6, [23] = 10, 5, [31] = 4, 3, 2 };
    assert_has(dump_part("STAT", from_words(words, 37)), "    Statistics:\n"
                                                         "      Instructions:    6\n"
                                                         "      InputPrimitive:  Patch3\n"
                                                         "      OutputTopology:  TriangleStrip\n"
                                                         "      OutputPrimitive: TriangleCCW\n"
                                                         "      Partitioning:    FractionalOdd\n"
                                                         "      Domain:          Tri\n"
                                                         "...");
}
END_TEST

static const struct {
    uint32_t words;
    const char *dumped;
} sizes[] = {
    { 27, "Data:" },
    { 28, "Words:           28\n" },
    { 29, "Words:           29\n" },
    { 30, "SampleFrequency: 29\n    Trailing" },
    { 38, "Stores:          37\n    Trailing" },
};

START_TEST(any_size_comes_back)
{
    const struct outcome dumped =
        assert_round_trip(container_of("STAT", counting(sizes[_i].words)), 0);
    assert_has(dumped.text, sizes[_i].dumped);
}
END_TEST

START_TEST(dxcs_stat_is_a_program)
{
    const char *const text = dump(container_of("STAT", WORDS(0x60, 6, 0x4C495844, 0x100, 16, 0)));
    assert_has(text, "Program:");
}
END_TEST

START_TEST(a_value_needs_its_word)
{
    assert_refused(document("Words: 29, Stores: 1"), "'Stores' is only for statistics of 37 Words");
    assert_refused(document("Words: 28, SampleFrequency: 1"), "of 29 or 37 Words");
    assert_refused(document("Words: 30"), "Words is 30, but must be 28 or 29");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_key_has_its_word);
    tcase_add_test(tests, a_dump_names_values_and_leaves_zeros_out);
    tcase_add_loop_test(tests, any_size_comes_back, 0, COUNT_OF(sizes));
    tcase_add_test(tests, dxcs_stat_is_a_program);
    tcase_add_test(tests, a_value_needs_its_word);
}
