/* What changed in a container's code, as lines of DXIL or of fxc's assembly. */
#ifndef DXCY_DIFF_CODE_CODE_H
#define DXCY_DIFF_CODE_CODE_H

#include "diff/fields.h"

/* Also sets `is_explained` in the field changes that only say the same as bytes or as tokens. */
struct code_changes diff_code(const struct diff_options *options, struct field_diff *fields);

/* Declarations and debug information do not count. Code that cannot be read counts as none. */
uint64_t count_instructions(struct arena *arena, const struct container *container);

#endif
