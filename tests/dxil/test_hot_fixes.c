/* The worked hot-fixes of dxcyaml-dxil(5) do what the page says, played from its own text. */
#include "support/hot_fixes.h"

START_TEST(the_five_hot_fixes_work)
{
    save("lit.cso", read_file("tests/bin/dxc/pixel-ps_6_0.dxbc"));
    save("blur.cso", read_file("tests/bin/dxc/compute-cs_6_0.dxbc"));
    ck_assert_int_eq(play_hot_fixes("man/dxcyaml-dxil.5"), 5);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_five_hot_fixes_work);
}
