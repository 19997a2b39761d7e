/* -w, for tests that compare standard output and standard error together. */
#include "support/support.h"

START_TEST(warnings_are_silenced_and_the_result_stays)
{
    save("odd", container_of("RTS0", WORDS(9)));
    const struct outcome loud = run("dxc2yaml odd");
    assert_has(loud.messages, "odd: warning: part 0 (RTS0) is kept as Data");
    const struct outcome quiet = run("dxc2yaml -w odd 2>&1");
    ck_assert_int_eq(quiet.status, 0);
    ck_assert_str_eq(quiet.text, loud.text);

    save("wrong.yaml", span_of("Header: { Hash: 0123456789ABCDEF0123456789ABCDEF }\nParts: []\n"));
    assert_has(run("yaml2dxc wrong.yaml -o loud").messages, "wrong.yaml:1:17: warning:");
    ck_assert_str_eq(run("yaml2dxc --no-warnings wrong.yaml -o quiet && cmp loud quiet").messages,
                     "");
}
END_TEST

START_TEST(errors_are_never_silenced)
{
    save("odd", container_of("RTS0", WORDS(9)));
    const struct outcome strict = run("dxc2yaml -w --strict odd");
    ck_assert_int_eq(strict.status, 1);
    assert_has(strict.messages, "odd: error: part 0 (RTS0)");
    assert_has(run("echo 'Prats: []' | yaml2dxc -w").messages, "error: unknown key 'Prats'");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, warnings_are_silenced_and_the_result_stays);
    tcase_add_test(tests, errors_are_never_silenced);
}
