/* What D3D12 demands of a static sampler. */
#ifndef DXCY_LINT_ROOTSIG_SAMPLER_RULES_H
#define DXCY_LINT_ROOTSIG_SAMPLER_RULES_H

#include "lint/findings.h"
#include "rootsig/model.h"

void check_sampler(struct findings *findings, const struct path *path,
                   const struct static_sampler *sampler, uint32_t version);

#endif
