/* A root signature from one version to another. */
#ifndef DXCY_ROOTSIG_VERSIONS_H
#define DXCY_ROOTSIG_VERSIONS_H

#include "rootsig/model.h"

/*
 * Converts as D3D12 does: a later version spells out the flags that 1.0 implies, and an earlier one
 * drops flags. Each loss is a warning, or an error if it changes what a shader computes. The
 * signature must obey D3D12's rules. False after an error.
 */
bool version_convert(struct diagnostics *diagnostics, struct root_signature *signature,
                     uint32_t version);

#endif
