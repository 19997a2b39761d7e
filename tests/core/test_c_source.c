/* C source is read as a compiler reads it, or else refused at the line that cannot be decided. */
#include "support/arrays.h"

static const char *elements(size_t start, size_t end)
{
    return hex_list(span_slice(sample_container(7), start, end - start));
}

/* The @ stands for the element at offset 44, which is 7. */
static const char *const decided[] = {
    "\n#if 0\n8,\n#else\n@,\n#endif\n",
    "\n#if 1\n@,\n#else\n8,\n#endif\n",
    "\n#if 1\n@,\n#elif OTHER\n8,\n#if A\n9,\n#endif\n#else\n9,\n#endif\n",
    "\n#if 0\n8,\n#elif false\n8,\n#elif (1) // yes\n@,\n#else\n9,\n#endif\n",
    "\n#pragma warning(disable : 4309)\n#line 5\n@,",
    " uint8_t(@),",
    " char(UINT8_C(@)),",
    " // goes on \\\n8,\n@,",
};

START_TEST(what_a_compiler_decides_alone_is_decided)
{
    const char *const source = format("BYTE a[] = { %s,%s %s };", elements(0, 44),
                                      replaced(decided[_i], "@", "7"), elements(45, 52));
    ck_assert_str_eq(list_containers(span_of(source), 0, 1), "");
    assert_same_bytes(listed_container(0), sample_container(7));
}
END_TEST

static const struct {
    const char *element;
    const char *message;
} obstacles[] = {
    { "\n#ifdef SLOT\n1,\n#else\n0,\n#endif\n", "in:2:1: error: array a: '#ifdef SLOT' stands" },
    { "\n#if 0\n1,\n#elif N > 2\n0,\n#endif\n", "in:4:1: error: array a: '#elif N > 2' stands" },
    { "\n#include \"rest.inc\"\n", "'#include \"rest.inc\"' stands inside the container" },
    { "\nSLOT,", "in:2:1: error: array a: the container cannot be read past 'SLOT'" },
    { "\nSLOT(1),", "in:2:1: error: array a: the container cannot be read past 'SLOT'" },
    { "\n(BYTE)MAX(1, 2),", "in:2:1: error: array a: the container cannot be read past '('" },
    { "\n0x100,", "in:2:1: error: array a: the container cannot be read past '0x100'; its elements "
                  "must be plain integers of 8 bits" },
    { "\n0x10000000000000044,", "cannot be read past '0x10000000000000044'" },
    { "\n09,", "cannot be read past '09'" },
    { "\n'ab',", "cannot be read past ''ab''" },
    { "\n1 << 2,", "in:2:3: error: array a: the container cannot be read past '<'" },
    { "\n1\n", "with commas between them" },
    { "\n- -1,", "in:2:1: error: array a: the container cannot be read past '-'" },
};

/* In the hash, the size, the part's data, and the last but one. */
static const size_t places[] = { 4, 10, 25, 44, 50 };

START_TEST(an_element_that_cannot_be_decided_is_named)
{
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const char *const source = format("BYTE a[52] = { %s,%s %s };", elements(0, places[i]),
                                          obstacles[_i].element, elements(places[i] + 1, 52));
        assert_has(list_containers(span_of(source), 0, 0), obstacles[_i].message);
    }
}
END_TEST

START_TEST(a_bad_last_element_is_not_taken_for_a_zero)
{
    assert_has(
        list_containers(span_of(format("BYTE a[52] = { %s, LAST };", elements(0, 51))), 0, 0),
        "past 'LAST'");
    assert_has(list_containers(span_of(format("BYTE a[] = { %s + 1 };", elements(0, 52))), 0, 0),
               "past '+'");
}
END_TEST

START_TEST(a_bad_element_in_the_magic_does_not_hide_the_array)
{
    static const char *const sources[] = { "{ D, 0x58, 0x42, 0x43, @ }", "{ 68, 88, 666, 67, @ }",
                                           "{ 68, 88, 66, 76, @ }", "{ MAGIC, @ }" };
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        assert_has(list_containers(span_of(replaced(sources[i], "@", elements(4, 52))), 0, 0),
                   "its first elements do not spell 'DXBC'");
    assert_has(list_containers(
                   span_of(format("a[] = {\n#ifdef A\n68,\n#endif\n%s }", elements(1, 52))), 0, 0),
               "in:5:1: error: array a: the array has a container's header, but");
}
END_TEST

START_TEST(a_bad_element_among_casts_in_braces_is_named)
{
    const char *const rest =
        spelled_bytes(span_from(sample_container(7), 6), 1, 'x', "byte{ 0x@ }", ", ");
    assert_has(list_containers(span_of(format("a = { %s, X, %s };", elements(0, 5), rest)), 0, 0),
               "past 'X'");
}
END_TEST

START_TEST(a_slip_among_words_is_named)
{
    const char *const words = spelled_bytes(sample_container(7), 4, 'x', "0x@", ", ");
    assert_has(list_containers(span_of(replaced(words, "0x34", "0x340000000")), 0, 0),
               "'0x340000000'; its elements must be plain integers of 32 bits");
    assert_has(list_containers(span_of(replaced(words, "0x00", "HASH")), 0, 0), "past 'HASH'");
}
END_TEST

START_TEST(an_unreadable_array_does_not_cost_the_others)
{
    const struct span file =
        span_of(format("BYTE bad[] = { %s, X, %s };\n%s", elements(0, 44), elements(45, 52),
                       array_of("good", sample_container(1))));
    const struct outcome dumped = try_dump(file, 0);
    ck_assert_int_eq(dumped.status, DXCY_FOUND);
    assert_has(dumped.messages, "error: array bad: the container cannot be read past 'X'");
    assert_same_bytes(build(dumped.text), sample_container(1));
    assert_has(list_containers(file, DXCY_SALVAGE, 2), "warning: array bad:");
    assert_same_bytes(listed_container(0), span_slice(sample_container(7), 0, 44));
    dxcy_choose_container(test_context(), "good");
    ck_assert_str_eq(list_containers(file, 0, 1), "");
}
END_TEST

START_TEST(each_branch_may_hold_a_whole_container)
{
    list_containers(span_of(format("BYTE a[] = {\n#ifdef A\n%s,\n#else\n%s,\n#endif\n};",
                                   hex_list(sample_container(1)), hex_list(sample_container(2)))),
                    0, 2);
    assert_same_bytes(listed_container(0), sample_container(1));
    assert_same_bytes(listed_container(1), sample_container(2));
}
END_TEST

START_TEST(a_size_may_come_before_the_bytes)
{
    list_containers(span_of(format("struct blob b = { 5200, %s };", elements(0, 52))), 0, 1);
    assert_same_bytes(listed_container(0), sample_container(7));
}
END_TEST

static const char *const harmless[] = {
    "const char *usage = R\"(\n pack shaders/*.cso\n)\";",
    "auto s = u8R\"x(\n)\" /* \n#if 0\n)x\";",
    "auto s = LR\"(\")\", *t = R\"\"; int R;",
    "if (tag == 0x43425844 || f(1, 2, 3, 4, 5, 6, 7, 8, 9)) return;",
    "#define TAG 0x43425844\n#define OTHER 1\nint t[] = { 1, 2, 3, 4, 5, 6, 7, 8, 9 };",
    "int tag = MAKEFOURCC('D', 'X', 'B', 'C'), next = other;",
    "const char *s = \"\" \"\", *t = \"DXBC\" SUFFIX;",
};

START_TEST(other_code_neither_hides_nor_invents_an_array)
{
    const char *const source = format("%s\n%s", harmless[_i], array_of("a", sample_container(1)));
    ck_assert_str_eq(list_containers(span_of(source), 0, 1), "");
    assert_same_bytes(listed_container(0), sample_container(1));
}
END_TEST

/* Its bytes from offset 45 on are zero. */
static struct span ending_in_zeros(void)
{
    return container_of("PRIV", from_hex("09 00 00 00 00 00 00 00"));
}

static const char *const padded[] = {
    "BYTE a[52] = { @ };",
    "BYTE a[4096] = { @, };",
    "#define SIZE 0x34\nBYTE a[SIZE] = { @ };",
    "constexpr size_t size = 52;\nstd::array<uint8_t, size> a{ { @ } };",
    "BYTE a[][52] = { { @ } };",
};

START_TEST(trailing_zeros_may_be_left_out)
{
    const char *const written = hex_list(span_slice(ending_in_zeros(), 0, 45));
    ck_assert_str_eq(list_containers(span_of(replaced(padded[_i], "@", written)), 0, 1), "");
    assert_same_bytes(listed_container(0), ending_in_zeros());
}
END_TEST

static const char *const not_padded[] = {
    "BYTE a[] = { @ };",
    "BYTE a[51] = { @ };",
    "BYTE a[UNKNOWN] = { @ };",
    "#define SIZE 52 - 4\nBYTE a[SIZE] = { @ };",
    "struct shader a[52] = { { { @ } } };",
};

START_TEST(no_zeros_are_made_up)
{
    const char *const written = hex_list(span_slice(ending_in_zeros(), 0, 45));
    assert_has(try_dump(span_of(replaced(not_padded[_i], "@", written)), 0).messages,
               "claims 8 bytes");
}
END_TEST

START_TEST(a_string_has_zeros_of_its_own)
{
    const char *const most = spelled_bytes(span_slice(ending_in_zeros(), 0, 51), 1, 'o', "\\@", "");
    const char *const some = spelled_bytes(span_slice(ending_in_zeros(), 0, 45), 1, 'o', "\\@", "");
    list_containers(span_of(format("char a[] = \"%s\", b[52] = \"%s\";", most, some)), 0, 2);
    assert_same_bytes(listed_container(0), ending_in_zeros());
    assert_same_bytes(listed_container(1), ending_in_zeros());
}
END_TEST

START_TEST(rows_are_joined_and_filled)
{
    const struct span bytes = ending_in_zeros();
    list_containers(
        span_of(format("BYTE a[4][16] = { { %s }, { %s, }, { %s }, { 0 } };",
                       hex_list(span_slice(bytes, 0, 4)), hex_list(span_slice(bytes, 16, 13)),
                       hex_list(span_slice(bytes, 32, 13)))),
        0, 1);
    assert_same_bytes(listed_container(0), bytes);
    list_containers(span_of(format("BYTE all[2][64] = { { %s }, { %s } };", elements(0, 52),
                                   hex_list(span_slice(bytes, 0, 45)))),
                    0, 2);
    assert_same_bytes(listed_container(0), sample_container(7));
    assert_same_bytes(listed_container(1), bytes);
}
END_TEST

START_TEST(rows_of_unknown_length_are_not_guessed)
{
    const char *const source = format("BYTE a[][ROW] = { { %s },\n{ %s }, { %s } };",
                                      elements(0, 16), elements(16, 32), elements(32, 52));
    assert_has(list_containers(span_of(source), 0, 0), "goes on in another pair of braces");
}
END_TEST

START_TEST(long_rows_do_not_make_a_small_file_large)
{
    list_containers(
        span_of(format("BYTE a[][1000000000] = { { 1 }, { 2 }, { %s } };", elements(0, 52))), 0, 1);
    assert_same_bytes(listed_container(0), sample_container(7));
}
END_TEST

START_TEST(a_huge_text_is_searched_only_at_its_start)
{
    struct buffer text = { .arena = test_arena() };
    buffer_text(&text, "/*");
    buffer_fill(&text, 'x', 65 << 20);
    buffer_printf(&text, "*/ %s", array_of("late", sample_container(1)));
    assert_has(list_containers(buffer_span(&text), 0, 0), "no C array in the first 8 MiB");
    buffer_insert(&text, 0, span_of(array_of("early", sample_container(1))));
    list_containers(buffer_span(&text), 0, 2);
}
END_TEST

START_TEST(a_container_is_chosen_by_name_or_number)
{
    dxcy_context *const context = test_context();
    const struct span file =
        span_of(format("%s%s%s", array_of("vs", sample_container(1)),
                       array_of("ps", sample_container(2)), array_of("ps", sample_container(3))));
    dxcy_choose_container(context, "vs");
    assert_same_bytes(build(try_dump(file, 0).text), sample_container(1));
    dxcy_choose_container(context, "3");
    assert_same_bytes(build(try_dump(file, DXCY_SALVAGE).text), sample_container(3));
    assert_same_bytes(build(try_dump(file, 0).text), sample_container(3));
    dxcy_choose_container(context, "ps");
    assert_has(try_dump(file, 0).messages, "2 containers are named ps, so give a number: 2, 3");
    dxcy_choose_container(context, "cs");
    assert_has(try_dump(file, 0).messages,
               "there is no container cs: the file holds 3 containers (array vs,");
    assert_has(try_dump(sample_container(1), 0).messages,
               "the file holds 1 container (the whole file)");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, what_a_compiler_decides_alone_is_decided, 0, COUNT_OF(decided));
    tcase_add_loop_test(tests, an_element_that_cannot_be_decided_is_named, 0, COUNT_OF(obstacles));
    tcase_add_test(tests, a_bad_last_element_is_not_taken_for_a_zero);
    tcase_add_test(tests, a_bad_element_in_the_magic_does_not_hide_the_array);
    tcase_add_test(tests, a_bad_element_among_casts_in_braces_is_named);
    tcase_add_test(tests, a_slip_among_words_is_named);
    tcase_add_test(tests, an_unreadable_array_does_not_cost_the_others);
    tcase_add_test(tests, each_branch_may_hold_a_whole_container);
    tcase_add_test(tests, a_size_may_come_before_the_bytes);
    tcase_add_loop_test(tests, other_code_neither_hides_nor_invents_an_array, 0,
                        COUNT_OF(harmless));
    tcase_add_loop_test(tests, trailing_zeros_may_be_left_out, 0, COUNT_OF(padded));
    tcase_add_loop_test(tests, no_zeros_are_made_up, 0, COUNT_OF(not_padded));
    tcase_add_test(tests, a_string_has_zeros_of_its_own);
    tcase_add_test(tests, rows_are_joined_and_filled);
    tcase_add_test(tests, rows_of_unknown_length_are_not_guessed);
    tcase_add_test(tests, long_rows_do_not_make_a_small_file_large);
    tcase_add_test(tests, a_huge_text_is_searched_only_at_its_start);
    tcase_add_test(tests, a_container_is_chosen_by_name_or_number);
}
