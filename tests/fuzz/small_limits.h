/*
 * Read before each file of a fuzzer. Growing to the real limit takes seconds under the sanitizers,
 * and runs no other code than growing to this one.
 */
#include "base/limits.h"

#undef LIMIT_GROWTH_BYTES
#define LIMIT_GROWTH_BYTES MIB
