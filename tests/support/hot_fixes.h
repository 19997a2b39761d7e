/*
 * Plays the worked hot-fixes of a man page in the test's folder. A line with `$` is a command, and
 * the lines after it are what it prints. `@@` names a part of the last dump, in which the text
 * after
 * `-` is replaced with the lines after `+`. Three dots stand for any text.
 */
#ifndef DXCY_TESTS_HOT_FIXES_H
#define DXCY_TESTS_HOT_FIXES_H

#include "support.h"

/* Returns the number of builds that succeeded. Each must give a patched.cso that lints clean. */
int play_hot_fixes(const char *page);

#endif
