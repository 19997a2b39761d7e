/* What changed between two listings of fxc's assembly. Its registers keep their numbers. */
#ifndef DXCY_DIFF_CODE_ASSEMBLY_H
#define DXCY_DIFF_CODE_ASSEMBLY_H

#include "diff/diff.h"

/*
 * A change for each hull shader phase or subroutine that differs. `title` names the code before the
 * first of those, and may be empty. The changes have no location yet.
 */
struct code_changes assembly_compare(struct arena *arena, struct span old, struct span new,
                                     struct span title, size_t context_lines);
size_t assembly_count_instructions(struct span text);

#endif
