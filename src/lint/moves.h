/* Whether the moves of dxcy_rebind() fit a shader. These report errors, and are false after one. */
#ifndef DXCY_LINT_MOVES_H
#define DXCY_LINT_MOVES_H

#include "derive/rebind/rebind.h"

/*
 * Sets each move's `count` from the shader's resources. It is an error if two resources would
 * overlap, and unless `may_be_absent` also if a move finds none.
 */
bool moves_match(struct diagnostics *diagnostics, const struct container *shader,
                 const struct moves *moves, bool may_be_absent);
/*
 * An application may give a library any root signatures, so the lint cannot ask that the library's
 * own cover it. But a resource that they bind must stay bound after the matched moves.
 */
bool moves_stay_bound(struct diagnostics *diagnostics, const struct container *library,
                      const struct moves *moves);

#endif
