/* The files under tests/yaml and tests/bin. */
#include "support/support.h"

#include <stdlib.h>

/* NAME.yaml, and NAME.json or NAME.layout.yaml, are in `folder` as NAME.dxbc. */
static void assert_all_build(const char *pattern, const char *folder)
{
    for (const char *const *path = files_matching(pattern); *path; path++) {
        const char *const name = strrchr(*path, '/') + 1;
        const char *const variant = strstr(name, ".layout.");
        const char *const end = variant ? variant : strrchr(name, '.');
        const struct outcome outcome = try_build(text_of(read_file(*path)), 0);
        ck_assert_msg(outcome.status == DXCY_OK, "%s: %s", *path, outcome.messages);
        assert_same_bytes(outcome.bytes,
                          read_file(format("%s/%.*s.dxbc", folder, (int)(end - name), name)));
    }
}

START_TEST(each_document_builds_its_bytes)
{
    assert_all_build("tests/yaml/*.yaml", "tests/bin");
}
END_TEST

/* These dumps are a promise to users. Add to them; never write them again. */
START_TEST(released_dumps_build_the_same_bytes)
{
    assert_all_build("tests/yaml/released/*/*.yaml", "tests/bin");
    assert_all_build("tests/yaml/released/*/dxc/*", "tests/bin/dxc");
}
END_TEST

/* Each starts with "# error: line N names WORD". */
START_TEST(each_mistake_is_explained_on_its_line)
{
    for (const char *const *path = files_matching("tests/yaml/mistakes/*.yaml"); *path; path++) {
        const char *const text = text_of(read_file(*path));
        char *rest = NULL;
        const unsigned long line = strtoul(text + strlen("# error: line "), &rest, 10);
        const char *const word = rest + strlen(" names ");
        ck_assert_int_eq(try_build(text, 0).status, DXCY_BAD_INPUT);
        ck_assert_uint_eq(dxcy_diagnostic_line(test_context(), 0), line);
        assert_has(dxcy_diagnostic_message(test_context(), 0),
                   format("%.*s", (int)strcspn(word, " \n"), word));
    }
}
END_TEST

static const unsigned dump_flags[] = { DXCY_VERIFY, DXCY_LAYOUT, DXCY_JSON, DXCY_SALVAGE };

/* No warning means that no part fell back to Data. */
START_TEST(every_compiled_shader_is_decoded_and_comes_back)
{
    for (const char *const *path = files_matching("tests/bin/*/*.dxbc"); *path; path++)
        ck_assert_str_eq(assert_round_trip(read_file(*path), dump_flags[_i]).messages, "");
}
END_TEST

START_TEST(a_compiled_shader_needs_no_derived_value)
{
    const char *const text = dump(read_file("tests/bin/dxc/pixel-ps_6_0.dxbc"));
    static const char *const derived[] = { " Size:", "Offset:",   "Count: 8", "Digest",
                                           "force",  "\n  Hash:", "Vectors" };
    for (size_t i = 0; i < COUNT_OF(derived); i++)
        assert_lacks(text, derived[i]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_document_builds_its_bytes);
    tcase_add_test(tests, released_dumps_build_the_same_bytes);
    tcase_add_test(tests, each_mistake_is_explained_on_its_line);
    tcase_add_loop_test(tests, every_compiled_shader_is_decoded_and_comes_back, 0,
                        COUNT_OF(dump_flags));
    tcase_add_test(tests, a_compiled_shader_needs_no_derived_value);
}
