/* The way from the bytes of a YAML value back to their lines and columns. */
#include "support/support.h"

#include "schema/mapper.h"
#include "tree/read.h"

static const struct node *read_root(const char *yaml)
{
    struct diagnostics found = { .arena = test_arena() };
    struct named_bytes macro = { "V", span_of("x\n  y") };
    struct source source;
    struct document document;
    ck_assert(macros_expand(&found, span_of(yaml), &(struct named_list){ { &macro, 1 } }, &source));
    ck_assert(yaml_read(&found, &source, 1, &document));
    return document.root;
}

static struct located_text value_of_k(const char *yaml)
{
    return node_located_text(test_arena(), node_get(read_root(yaml), "k"));
}

static const char *place_text(struct place place)
{
    return format("%u:%u", place.line, place.column);
}

/* Each '$' of the value must be placed at the same '$' of the file. */
static void assert_marks_are_placed(const char *yaml)
{
    const struct located_text value = value_of_k(yaml);
    const struct span file = span_of(yaml);
    struct place place = { 1, 1 };
    size_t passed = 0;
    size_t at = span_find(value.text, 0, '$');
    ck_assert_uint_lt(at, value.text.size);
    for (size_t mark = 0; (mark = span_find(file, mark, '$')) < file.size; mark++) {
        place = text_advance(place, span_slice(file, passed, mark - passed));
        passed = mark;
        ck_assert_str_eq(place_text(located_place(&value, at)), place_text(place));
        at = span_find(value.text, at + 1, '$');
    }
    ck_assert_uint_eq(at, value.text.size);
}

static const char *const marked[] = {
    "k: $a $",
    "k: '$a $'",
    "\xC3\xA9: \xC3\xA9\nk: \xC3\xA9 $",
    "k: a $  \n\n\n   $ b\n $",
    "k: 'it''s $ ''''$\n\n  $'",
    "k: \"\\n$\\t\\x41$\\u00E9$\\U0001F600$\\\\$\\\"$\\L$\"",
    "k: \"a \\\n   \\ $\\\n\n  $ \n \\ $\"",
    "{\"j\": \"\\n\", \"k\": \"a\\n  $b\\n$\"}",
    "k: |\n  $a\n\n    $b \t$\n  # $\n  $",
    "k: |+  # note\r\n\r\n   $a\r\n \r\n    $\r\n\r\nl: m",
    "j:\n  - a\nk: |2\n     $a\n  $b\n",
    "k: |\n  \t$a\n  $b\n",
    "k: >\n  a $\n  b $\n\n  c $\n\n    d $\n  $\n",
    "k: &name !!str # note\n  |\n  $\n",
    "k: &a-1 !!str # note\n  '$ $'",
    "k: &a:$",
    "j: &name |\n  a\n  $\nk: *name",
    "j: &name { k: \"a\\n$\" }\n<<: *name",
    "j: [[W=long value]]\nk: a [[V]] $ [[W=b]] $",
    "k: |\n  $ [[V]] $\n  [[W=]]$\n",
};

START_TEST(bytes_are_placed_in_every_style)
{
    assert_marks_are_placed(marked[_i]);
}
END_TEST

START_TEST(bytes_are_placed_in_long_blocks)
{
    const char *const hex = repeated("  00010203 04050607 08090a0b 0c0d0e0f "
                                     "10111213 14151617 18191a1b 1c1d1e1f\n",
                                     20);
    assert_marks_are_placed(
        format("j: |\n%sk: |\n%s", hex, repeated("  a $\n\n    \xC3\xA9$\n", 500)));
    assert_marks_are_placed(format("j: |\n%sk: \"a\\n\n  $\"", hex));
    assert_marks_are_placed(format("j: |\n%sk: a $", hex));
    assert_marks_are_placed(format("k: |\r\n%s", repeated("  [[V]] $\r\n", 500)));
}
END_TEST

START_TEST(a_macros_value_is_placed_at_the_macro)
{
    const struct located_text value = value_of_k("k: |\n  ab [[V]] c\n");
    assert_same_bytes(value.text, span_of("ab x\ny c\n"));
    ck_assert_str_eq(place_text(located_place(&value, 5)), "2:6");
}
END_TEST

START_TEST(the_end_of_a_block_is_on_its_last_line)
{
    const struct located_text value = value_of_k("k: |\n  a\n  bc\nl: m\n");
    ck_assert_str_eq(place_text(located_place(&value, value.text.size)), "3:5");
}
END_TEST

START_TEST(other_nodes_have_an_empty_text)
{
    const struct located_text value = value_of_k("j: a\nk: [ b ]");
    ck_assert_uint_eq(value.text.size, 0);
    ck_assert_str_eq(place_text(located_place(&value, 0)), "2:4");
    const struct located_text made =
        node_located_text(test_arena(), node_text(test_arena(), span_of("a\nb")));
    ck_assert_str_eq(place_text(located_place(&made, 2)), "0:0");
}
END_TEST

struct program {
    struct located_text code;
};

static const struct field program_fields[] = { { "Code", AS_TEXT(struct program, code) } };
static const struct record program_record = { "a program",
                                              RECORD_OF(struct program, program_fields) };

static struct program read_program(const char *yaml, const struct node **written)
{
    struct diagnostics found = { .arena = test_arena() };
    struct mapper mapper = { .arena = test_arena(), .diagnostics = &found };
    struct program program = { { { NULL, 0 } } };
    record_read(&mapper, &program_record, read_root(yaml), &program);
    ck_assert_uint_eq(found.errors, 0);
    *written = node_get(record_write(&mapper, &program_record, &program), "Code");
    return program;
}

START_TEST(a_text_field_keeps_its_places)
{
    const struct node *written = NULL;
    struct program program = read_program("Code: |\n  a\n  b\n", &written);
    ck_assert_str_eq(place_text(located_place(&program.code, 2)), "3:3");
    assert_same_bytes(written->text, span_of("a\nb\n"));

    program = read_program("\nCode:", &written);
    ck_assert_str_eq(place_text(located_place(&program.code, 0)), "2:1");
    ck_assert_uint_eq(written->text.size, 0);

    ck_assert(!read_program("{}", &written).code.locate);
    ck_assert_ptr_null(written);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, bytes_are_placed_in_every_style, 0, COUNT_OF(marked));
    tcase_add_test(tests, bytes_are_placed_in_long_blocks);
    tcase_add_test(tests, a_macros_value_is_placed_at_the_macro);
    tcase_add_test(tests, the_end_of_a_block_is_on_its_last_line);
    tcase_add_test(tests, other_nodes_have_an_empty_text);
    tcase_add_test(tests, a_text_field_keeps_its_places);
}
