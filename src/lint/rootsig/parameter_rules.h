/* What D3D12 demands of a root parameter, and of the ranges in a table. */
#ifndef DXCY_LINT_ROOTSIG_PARAMETER_RULES_H
#define DXCY_LINT_ROOTSIG_PARAMETER_RULES_H

#include "lint/findings.h"
#include "rootsig/model.h"

void check_parameter(struct findings *findings, const struct path *path,
                     const struct root_parameter *parameter, uint32_t version);

#endif
