/* Runs one fuzzer's entry point on each input in tests/fuzz/finds with which it once found a bug.
 */
#include "../support/support.h"
#include "checks.h"

/* The Makefile names the fuzzer. */
#ifndef FUZZER
#define FUZZER "*"
#endif

static const char *const *finds(void)
{
    return files_matching("tests/fuzz/finds/" FUZZER "/*");
}

/* The fuzzer's own checks abort if a promise is broken. */
START_TEST(an_earlier_find_stays_mended)
{
    const struct span input = read_file(finds()[_i]);
    ck_assert_int_eq(LLVMFuzzerTestOneInput(input.data, input.size), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    int count = 0;
    for (const char *const *path = finds(); *path; path++)
        count++;
    tcase_add_loop_test(tests, an_earlier_find_stays_mended, 0, count);
}
