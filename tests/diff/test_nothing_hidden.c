/* Files that differ are never called the same, and the report says what differs. */
#include "support/diff.h"
#include "support/ir.h"

static struct span tiny(unsigned byte)
{
    return build(format("Parts: [ { Name: AAAA, Data: '%02x' } ]", byte));
}

static struct span joined(struct span first, struct span second)
{
    struct buffer bytes = { .arena = test_arena() };
    buffer_append(&bytes, first);
    buffer_append(&bytes, second);
    return buffer_span(&bytes);
}

static struct span with_other_byte(struct span bytes, size_t at, uint64_t *seed)
{
    uint8_t *const copy =
        memcpy(NEW_ARRAY(test_arena(), uint8_t, bytes.size), bytes.data, bytes.size);
    copy[at] ^= (uint8_t)(1 + next_random(seed) % 255);
    return (struct span){ copy, bytes.size };
}

static void assert_reported(struct span old, struct span new, size_t at, uint64_t *seed)
{
    static const struct {
        unsigned flags;
        const char *wanted;
    } forms[] = {
        { 0, "\n" },
        { DXCY_BRIEF, " differ\n" },
        { DXCY_JSON, "\"same\": false" },
        { DXCY_STAT, "1 changed" },
        { DXCY_MARKDOWN, "```diff\n" },
    };
    const size_t form = next_random(seed) % COUNT_OF(forms);
    const struct outcome outcome = try_diff(old, new, forms[form].flags | DXCY_SALVAGE);
    ck_assert_msg(outcome.status == DXCY_FOUND && strstr(outcome.text, forms[form].wanted),
                  "byte %zu, form %zu: status %d", at, form, outcome.status);
}

static const char *const samples[] = {
    "tests/bin/minimal.dxbc",
    "tests/bin/raw-parts.dxbc",
    "tests/bin/odd-layout.dxbc",
    "tests/bin/dxc/pixel-debug.dxbc",
    "tests/bin/dxc/raytracing-lib_6_6.dxbc",
    "tests/bin/dxc/hull-hs_6_0.dxbc",
};

START_TEST(any_changed_byte_of_a_container_is_reported)
{
    const size_t count = COUNT_OF(samples);
    const struct span old =
        read_file((size_t)_i < count ? samples[_i]
                                     : files_matching("tests/bin/fxc-*.dxbc")[(size_t)_i - count]);
    uint64_t seed = (uint64_t)_i + 1;
    for (size_t round = 0; round < 200; round++) {
        /* The header and the part table decide how all the rest is read, so each byte is tried. */
        const size_t at = round < 64 ? round : next_random(&seed) % old.size;
        assert_reported(old, with_other_byte(old, at, &seed), at, &seed);
    }
}
END_TEST

START_TEST(any_changed_byte_of_an_array_or_an_engines_file_is_reported)
{
    const struct span old =
        joined(packed("u_color", tiny(0xa), "a_uv"), packed("", tiny(0xa), "end"));
    const char *const other = as_array("g_other", tiny(0xa));
    uint64_t seed = 1;
    for (size_t at = 0; at < old.size; at++) {
        const struct span new = with_other_byte(old, at, &seed);
        assert_reported(old, new, at, &seed);
        assert_reported(span_of(as_array("g_a", old)), span_of(as_array("g_a", new)), at, &seed);
        assert_reported(span_of(format("%s%s", as_array("g_a", new), other)),
                        span_of(format("%s%s", as_array("g_a", old), other)), at, &seed);
    }
}
END_TEST

START_TEST(other_elements_of_an_array_are_shown)
{
    const struct span old = span_of(as_array("g_a", packed("u_color", tiny(0xa), "")));
    const char *const new = as_array("g_a", packed("u_cover", tiny(0xa), ""));
    const char *const text = changes(old, span_of(new), 0);
    assert_has(text, "The bytes around the containers changed:\n");
    assert_has(text, "\n  +   01000000755f636f766572            ....u_cover\n");
    assert_has(changes(old, span_of(format("%sint n;\n", new)), 0),
               "The text and the bytes around the containers changed:\n");
    ck_assert_str_eq(changes(span_of(as_array("g_a", packed("ab", tiny(0xa), ""))),
                             span_of(as_array("g_a", packed("a", tiny(0xa), "b"))), 0),
                     "The containers changed places\n");
}
END_TEST

START_TEST(an_archives_other_bytes_are_too_many_to_show)
{
    const char *const filler = repeated("texture ", 10000);
    ck_assert_str_eq(changes(packed(filler, tiny(0xa), "1"), packed(filler, tiny(0xa), "2"), 0),
                     "The bytes around the containers changed\n");
}
END_TEST

START_TEST(hunks_of_a_binary_file_have_no_line_numbers)
{
    const char *const filler = repeated("texture ", 40);
    const char *const text = changes(packed(format("1%s", filler), tiny(0xa), "1"),
                                     packed(format("2%s", filler), tiny(0xa), "2"), 0);
    assert_has(text, "\n  ...\n");
    assert_lacks(text, "@@");
}
END_TEST

START_TEST(a_directive_inside_an_array_counts)
{
    const char *const old = replaced(as_array("g_a", tiny(0xa)), ",\n", ",\n#if 0\n1,\n#endif\n");
    assert_has(changes(span_of(old), span_of(replaced(old, "0\n1,", "0\n2,")), 0),
               "\n  - 1,\n  + 2,\n");
    /* Only a compiler knows what follows this one, so the rest is compared as text. */
    const char *const open = replaced(as_array("g_a", tiny(0xa)), ",\n", ",\n#ifdef A\n");
    assert_has(changes(span_of(open), span_of(replaced(open, "def A", "def B")), DXCY_SALVAGE),
               "\n  - #ifdef A\n  + #ifdef B\n");
}
END_TEST

START_TEST(every_document_is_compared)
{
#define DOCUMENT(data) "---\nParts: [ { Name: AAAA, Data: '" data "' } ]\n"
    const struct span old = span_of(DOCUMENT("0a") DOCUMENT("0d"));
    const struct outcome outcome = try_diff(old, span_of(DOCUMENT("0a") DOCUMENT("0c")), 0);
    ck_assert_str_eq(outcome.text, "document 2:\n  AAAA Data: 0d -> 0c\n");
    ck_assert_str_eq(outcome.messages, "");
    assert_has(changes(old, span_of(DOCUMENT("0a")), 0), "document 2: removed, 45 bytes\n");
    ck_assert_str_eq(changes(old, span_of(DOCUMENT("0d") DOCUMENT("0a")), 0),
                     "The containers changed places\n");
    assert_same(old, span_of(format("%s%s", as_array("a", tiny(0xa)), as_array("b", tiny(0xd)))),
                0);
}
END_TEST

START_TEST(the_digits_of_a_name_count_if_nothing_else_changed)
{
    const char *const document =
        ir_document(format("%s" IR_TARGET, ir_main("  %lane = add i32 1, 2\n")));
    assert_has(changes_by(document, "%lane", "%lane43"), "\n  + %lane43 = add i32 1, 2\n");
}
END_TEST

START_TEST(a_layout_counts_although_it_lies_in_a_part_that_is_ignored)
{
    const struct span old = read_file("tests/bin/edits/member-old.dxbc");
    const char *const document = try_dump(old, DXCY_DISASSEMBLE).text;
    const struct span new =
        try_build(replaced(document, "!\"spare\"", "!\"extra\""), DXCY_NO_VALIDATE).bytes;
    assert_has(changes(old, new, DXCY_IGNORE_DEBUG),
               "ConstantBuffers[Frame].spare: name spare -> name extra\n");
    ck_assert_str_eq(changes(old, new, DXCY_IGNORE_DEBUG | DXCY_BRIEF), "Files a and b differ\n");
    ck_assert_int_eq(dxcy_ignore_part(test_context(), "STAT"), DXCY_OK);
    assert_same(old, new, DXCY_IGNORE_DEBUG);
}
END_TEST

START_TEST(a_pdb_differs_by_more_than_its_container)
{
    const struct span old = read_file(files_matching("tests/wrapped/*.pdb")[0]);
    const struct span new = joined(old, span_of("more"));
    ck_assert_str_eq(changes(old, new, 0), "The bytes around the containers changed\n");
    assert_same(old, new, DXCY_IGNORE_DEBUG);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, any_changed_byte_of_a_container_is_reported, 0,
                        COUNT_OF(samples) + 2);
    tcase_add_test(tests, any_changed_byte_of_an_array_or_an_engines_file_is_reported);
    tcase_add_test(tests, other_elements_of_an_array_are_shown);
    tcase_add_test(tests, an_archives_other_bytes_are_too_many_to_show);
    tcase_add_test(tests, hunks_of_a_binary_file_have_no_line_numbers);
    tcase_add_test(tests, a_directive_inside_an_array_counts);
    tcase_add_test(tests, every_document_is_compared);
    tcase_add_test(tests, the_digits_of_a_name_count_if_nothing_else_changed);
    tcase_add_test(tests, a_layout_counts_although_it_lies_in_a_part_that_is_ignored);
    tcase_add_test(tests, a_pdb_differs_by_more_than_its_container);
}
