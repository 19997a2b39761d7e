/* Whether the moves of dxcy_rebind() fit a shader. */
#ifndef DXCY_LINT_MOVES_H
#define DXCY_LINT_MOVES_H

#include "derive/rebind/rebind.h"

/*
 * Sets each move's `count` from the shader's resources, or reports an error and returns false.
 * `validates` also asks that a library's own root signatures go on binding what they bind.
 */
bool moves_match(struct diagnostics *diagnostics, const struct container *shader,
                 const struct moves *moves, bool may_be_absent, bool validates);

#endif
