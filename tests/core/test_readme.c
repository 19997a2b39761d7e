/* The README's examples print what it shows. */
#include "support/support.h"

#include "text/text.h"

/* What `cat` shows is the file that later commands use. */
static void play(const char *command, const char *shown)
{
    if (span_starts_with(span_of(command), "cat "))
        save(command + strlen("cat "), span_of(shown));
    else
        ck_assert_str_eq(run("{ %s; } 2>&1", command).text, shown);
}

START_TEST(the_examples_are_true)
{
    ck_assert_int_eq(run("ln -s \"$TOP/tests\" tests").status, 0);
    const char *command = NULL;
    const char *shown = "";
    int played = 0;
    for (struct span rest = read_file("README.md"); rest.size > 0;) {
        const struct span line = text_take_line(&rest);
        const bool is_command = span_starts_with(line, "$ ");
        if (!is_command && !span_starts_with(line, "```")) {
            shown = command ? format("%s%s", shown, text_of(line)) : "";
            continue;
        }
        if (command) {
            play(command, shown);
            played++;
        }
        command = is_command ? text_of(span_slice(line, 2, line.size - 3)) : NULL;
        shown = "";
    }
    ck_assert_int_ge(played, 10);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_examples_are_true);
}
