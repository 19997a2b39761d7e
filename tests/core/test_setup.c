/* `make deps`, against a package manager that only takes notes, and the totals of `make test`. */
#include "support/support.h"

static void save_script(const char *name, const char *body)
{
    save(name, span_of(format("#!/bin/sh\n%s\n", body)));
    ck_assert_int_eq(run("chmod +x %s", name).status, 0);
}

/* A machine where pkg-config does not know `module` until something has been installed. */
static void fake_machine_without(const char *module)
{
    save_script("pkg-config", format("[ \"$2\" != %s ] || [ -e \"$HERE/installed\" ]", module));
    save_script("apt-get", "[ \"$1\" != install ] || echo \"$*\" >\"$HERE/installed\"");
    save_script("sudo", "exec \"$@\"");
}

static struct outcome make(const char *goals)
{
    return run("unset MAKEFLAGS MAKELEVEL; "
               "export HERE=\"$PWD\" PATH=\"$PWD:$PATH\" PKG_CONFIG=pkg-config; "
               "cd \"$TOP\" && make BUILD=\"$HERE/build\" %s",
               goals);
}

START_TEST(plain_make_says_what_is_missing)
{
    fake_machine_without("yaml-0.1");
    const struct outcome outcome = make("-j4");
    ck_assert_int_ne(outcome.status, 0);
    assert_has(outcome.messages, "Missing: libyaml. 'make deps' installs");
    assert_lacks(outcome.text, "CC");
    ck_assert_int_ne(run("test -e installed").status, 0);
}
END_TEST

START_TEST(deps_installs_what_is_missing_first)
{
    fake_machine_without("zlib");
    const struct outcome outcome = make("-j4 \"$HERE/build/can-build\" deps");
    ck_assert_msg(outcome.status == 0, "%s", outcome.messages);
    const char *const installed = run("cat installed").text;
    ck_assert_str_eq(installed, "install -y -qq --no-install-recommends zlib1g-dev\n");
    assert_has(outcome.text, format("apt-get %s", installed));
}
END_TEST

START_TEST(deps_runs_nothing_if_nothing_is_missing)
{
    fake_machine_without("nothing");
    ck_assert_str_eq(make("deps").text, "Every dependency is installed.\n");
}
END_TEST

START_TEST(a_program_that_dies_counts_as_a_failure)
{
    save_script("good", "echo '100%: Checks: 3, Failures: 0, Errors: 0'");
    save_script("bad", "echo '40%: Checks: 5, Failures: 1, Errors: 2'; exit 1");
    save_script("dead", "exit 1");
    const struct outcome good = run("\"$TOP/tests/run.sh\" ./good ./good");
    ck_assert_int_eq(good.status, 0);
    assert_has(good.text, "\n6 passed, 0 failed\n");
    const struct outcome mixed = run("\"$TOP/tests/run.sh\" ./bad ./dead ./good");
    ck_assert_int_eq(mixed.status, 1);
    assert_has(mixed.text, "\n5 passed, 4 failed\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, plain_make_says_what_is_missing);
    tcase_add_test(tests, deps_installs_what_is_missing_first);
    tcase_add_test(tests, deps_runs_nothing_if_nothing_is_missing);
    tcase_add_test(tests, a_program_that_dies_counts_as_a_failure);
}
