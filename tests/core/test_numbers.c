/* Integers, floats and booleans, from text and to text. */
#include "support/support.h"

#include "tree/scalar.h"

#include <stdlib.h>

static const struct {
    const char *text;
    enum number_status status;
    uint64_t value;
} integers[] = {
    { "0", NUMBER_OK, 0 },
    { "90", NUMBER_OK, 90 },
    { "0xfF", NUMBER_OK, 255 },
    { "0X10", NUMBER_OK, 16 },
    { "0b101", NUMBER_OK, 5 },
    { "0o17", NUMBER_OK, 15 },
    { "017", NUMBER_OK, 15 },
    { "0x000000000000000000001", NUMBER_OK, 1 },
    { "18446744073709551615", NUMBER_OK, UINT64_MAX },
    { "18446744073709551616", NUMBER_TOO_LARGE },
    { "0x100000000000000000", NUMBER_TOO_LARGE },
    { "99999999999999999999x", NUMBER_MALFORMED },
    { "", NUMBER_MALFORMED },
    { "0x", NUMBER_MALFORMED },
    { "08", NUMBER_MALFORMED },
    { "0b2", NUMBER_MALFORMED },
    { "1a", NUMBER_MALFORMED },
    { "-1", NUMBER_MALFORMED },
    { "1 ", NUMBER_MALFORMED },
};

START_TEST(integers_are_read_as_llvm_spells_them)
{
    uint64_t value = 0;
    ck_assert_int_eq(parse_unsigned(span_of(integers[_i].text), &value), integers[_i].status);
    if (integers[_i].status == NUMBER_OK)
        ck_assert_uint_eq(value, integers[_i].value);
}
END_TEST

static const char *written(struct node node)
{
    struct buffer out = { .arena = test_arena() };
    scalar_append_bare(&out, &node);
    return buffer_string(&out);
}

static const char *float_text(uint32_t bits)
{
    return written((struct node){ .kind = NODE_FLOAT, .number = bits });
}

static uint32_t float_bits(const char *text)
{
    uint32_t bits = 0;
    ck_assert_msg(scalar_read_float(test_arena(), span_of(text), &bits) == NUMBER_OK, "%s", text);
    return bits;
}

START_TEST(integers_are_written_in_full)
{
    ck_assert_str_eq(written((struct node){ .kind = NODE_NUMBER }), "0");
    ck_assert_str_eq(written((struct node){ .kind = NODE_NUMBER, .number = UINT64_MAX }),
                     "18446744073709551615");
    ck_assert_str_eq(written((struct node){ .kind = NODE_NUMBER, .hex = true, .number = 171 }),
                     "0xAB");
}
END_TEST

struct spelled_float {
    const char *text;
    uint32_t bits;
};

static const struct spelled_float our_floats[] = {
    { "0", 0 },
    { "-0", 0x80000000 },
    { "0.1", 0x3DCCCCCD },
    { "-1.5", 0xBFC00000 },
    { "1000", 0x447A0000 },
    { "1.0000001", 0x3F800001 },
    { "16777216", 0x4B800000 },
    { "1e+10", 0x501502F9 },
    { "1e-45", 1 },
    { "1.1754944e-38", 0x00800000 },
    { "3.4028235e+38", 0x7F7FFFFF },
    { ".inf", 0x7F800000 },
    { "-.inf", 0xFF800000 },
    { ".nan", 0x7FC00000 },
    { "nan(0x7F800001)", 0x7F800001 },
    { "nan(0xFFC00000)", 0xFFC00000 },
};

START_TEST(floats_have_their_shortest_spelling)
{
    ck_assert_str_eq(float_text(our_floats[_i].bits), our_floats[_i].text);
    ck_assert_uint_eq(float_bits(our_floats[_i].text), our_floats[_i].bits);
}
END_TEST

static const struct spelled_float typed_floats[] = {
    { "1.5f", 0x3FC00000 },
    { "+1.5F", 0x3FC00000 },
    { "15E-1", 0x3FC00000 },
    { "0x1.8p0", 0x3FC00000 },
    { "0X.Cp+1f", 0x3FC00000 },
    { "0x1f", 0x41F80000 },
    { ".5", 0x3F000000 },
    { "2.", 0x40000000 },
    { "010", 0x41200000 },
    { "-FLT_MAX", 0xFF7FFFFF },
    { "D3D12_FLOAT32_MAX", 0x7F7FFFFF },
    { "3.402823466e+38f", 0x7F7FFFFF },
    { "Infinity", 0x7F800000 },
    { "NaN", 0x7FC00000 },
    { "1e-99999999999999999999", 0 },
    /* Just above the middle between two floats. By way of a double, it would round down. */
    { "1.00000005960464477539062500000001", 0x3F800001 },
};

START_TEST(floats_are_read_as_people_type_them)
{
    ck_assert_uint_eq(float_bits(typed_floats[_i].text), typed_floats[_i].bits);
}
END_TEST

START_TEST(other_text_is_no_float)
{
    static const char *const others[] = { "",
                                          "f",
                                          ".",
                                          "-",
                                          "1,5",
                                          "1.2.3",
                                          "1e",
                                          "e1",
                                          "1ff",
                                          "0x",
                                          "--1",
                                          " 1",
                                          "nan(",
                                          "nan(1)",
                                          "nan(0x17FC00000)",
                                          "nan(0x7FC00000" };
    uint32_t bits = 0;
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ck_assert_msg(scalar_read_float(test_arena(), span_of(others[i]), &bits) ==
                          NUMBER_MALFORMED,
                      "%s", others[i]);
    ck_assert_int_eq(scalar_read_float(test_arena(), span_of("-1e39"), &bits), NUMBER_TOO_LARGE);
    ck_assert_uint_eq(bits, 0xFF800000);
}
END_TEST

START_TEST(doubles_keep_their_precision)
{
    double value = 0;
    ck_assert_int_eq(parse_double(test_arena(), span_of("1677721.7e1"), &value), NUMBER_OK);
    ck_assert_uint_eq((uint32_t)value, 16777217);
    ck_assert_int_eq(parse_double(test_arena(), span_of("1f"), &value), NUMBER_MALFORMED);
}
END_TEST

START_TEST(any_float_comes_back_also_through_the_c_library)
{
    uint64_t seed = 1;
    for (int i = 0; i < 5000; i++) {
        const uint32_t bits = next_random(&seed);
        const char *const text = float_text(bits);
        ck_assert_uint_eq(float_bits(text), bits);
        if (float_is_finite(bits))
            ck_assert_uint_eq(float_to_bits(strtof(text, NULL)), bits);
    }
}
END_TEST

START_TEST(booleans_have_yamls_spellings)
{
    static const char *const words[] = { "False", "TRUE", "no", "Yes", "N", "y", "off", "On" };
    bool value = false;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        ck_assert(scalar_read_bool(span_of(words[i]), &value));
        ck_assert_uint_eq(value, i % 2);
    }
    ck_assert(!scalar_read_bool(span_of("truth"), &value) &&
              !scalar_read_bool(span_of(""), &value));
}
END_TEST

START_TEST(short_constants_round_as_in_the_c_library)
{
    uint64_t seed = 1;
    for (int round = 0; round < 20000; round++) {
        const uint32_t whole = next_random(&seed) % (round % 2 ? 10 : 10000);
        const uint32_t fraction = next_random(&seed) % (round % 2 ? 1000000 : 10000);
        const char *const text = format("%s%u.%04u00e%d", round % 3 ? "" : "-", whole, fraction,
                                        (int)(next_random(&seed) % 12) - 7);
        uint32_t bits = 0;
        double value = 0;
        parse_float(test_arena(), span_of(text), &bits);
        parse_double(test_arena(), span_of(text), &value);
        if (bits != float_to_bits(strtof(text, NULL)) || value != strtod(text, NULL))
            ck_abort_msg("%s is read as 0x%08X and as %a", text, bits, value);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, short_constants_round_as_in_the_c_library);
    tcase_add_loop_test(tests, integers_are_read_as_llvm_spells_them, 0, COUNT_OF(integers));
    tcase_add_test(tests, integers_are_written_in_full);
    tcase_add_loop_test(tests, floats_have_their_shortest_spelling, 0, COUNT_OF(our_floats));
    tcase_add_loop_test(tests, floats_are_read_as_people_type_them, 0, COUNT_OF(typed_floats));
    tcase_add_test(tests, other_text_is_no_float);
    tcase_add_test(tests, doubles_keep_their_precision);
    tcase_add_test(tests, any_float_comes_back_also_through_the_c_library);
    tcase_add_test(tests, booleans_have_yamls_spellings);
}
