/* What changed between two decoded containers. */
#ifndef DXCY_DIFF_CONTAINERS_H
#define DXCY_DIFF_CONTAINERS_H

#include "api/context.h"
#include "compare/compare.h"
#include "container/container.h"

/* Passes over what the context ignores. A container may be NULL; neither may be raw. */
struct changes diff_containers(dxcy_context *context, const struct container *old,
                               const struct container *new);

#endif
