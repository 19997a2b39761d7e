/* The worked hot-fixes of dxcyaml-fxc(5) do what the page says, played from its own text. */
#include "support/hot_fixes.h"

#define PAGE "man/dxcyaml-fxc.5"

/* Builds the document that follows the shader's name in the page. */
static void save_fixture(const char *name)
{
    const char *const mention = strstr(text_of(read_file(PAGE)), format(".Pa %s ,", name));
    ck_assert_ptr_nonnull(mention);
    const char *const start = strstr(mention, "Parts:");
    save(name, build(format("%.*s", (int)(strstr(start, ".Ed") - start), start)));
}

START_TEST(the_five_hot_fixes_work)
{
    save_fixture("tint.cso");
    save_fixture("clear.cso");
    ck_assert_int_eq(play_hot_fixes(PAGE), 5);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_five_hot_fixes_work);
}
