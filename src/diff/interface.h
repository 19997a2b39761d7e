/* What changed for the application: the stage, thread counts, signatures, bindings and buffers. */
#ifndef DXCY_DIFF_INTERFACE_H
#define DXCY_DIFF_INTERFACE_H

#include "diff/diff.h"

/* Nothing is said of what either container does not tell, as when its reflection was stripped. */
struct interface_changes diff_interfaces(struct arena *arena, const struct container *old,
                                         const struct container *new);

#endif
