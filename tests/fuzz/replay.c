/* Runs one fuzzer's entry point on each input in tests/fuzz/finds with which it once found a bug.
 */
#include "../support/support.h"
#include "checks.h"

#include <stdio.h>

/* The Makefile names the fuzzer. */
#ifndef FUZZER
#define FUZZER "*"
#endif

/* The fuzzer's own checks abort if a promise is broken. The last name in the log is the culprit. */
START_TEST(earlier_finds_stay_mended)
{
    for (const char *const *path = files_matching("tests/fuzz/finds/" FUZZER "/*"); *path; path++) {
        const struct span input = read_file(*path);
        fprintf(stderr, "%s\n", *path);
        ck_assert_int_eq(LLVMFuzzerTestOneInput(input.data, input.size), 0);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, earlier_finds_stay_mended);
}
