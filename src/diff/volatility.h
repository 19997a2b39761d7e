/*
 * In a root signature of version 1.0, descriptors and data are always volatile. From 1.1 on they
 * are static unless a flag says otherwise. So a change of version alone can break an application,
 * and no changed field shows that.
 */
#ifndef DXCY_DIFF_VOLATILITY_H
#define DXCY_DIFF_VOLATILITY_H

#include "diff/diff.h"

/* Adds a change if exactly one of the two containers has a root signature of version 1.0. */
void diff_volatility(struct arena *arena, const struct container *old_container,
                     const struct container *new_container, struct interface_changes *changes);

#endif
