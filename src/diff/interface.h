/* What changed for the application: the stage, limits, signatures, bindings and buffers. */
#ifndef DXCY_DIFF_INTERFACE_H
#define DXCY_DIFF_INTERFACE_H

#include "diff/diff.h"

/*
 * Nothing is said of what either container does not tell, as when its reflection was stripped. If
 * one is NULL, all of the other is added or removed.
 */
struct interface_changes diff_interfaces(struct arena *arena, const struct container *old,
                                         const struct container *new);

#endif
