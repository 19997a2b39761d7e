/* What D3D12 demands of a root signature by itself. dxclint(1) lists the rules. */
#ifndef DXCY_LINT_ROOTSIG_RULES_H
#define DXCY_LINT_ROOTSIG_RULES_H

#include "lint/findings.h"
#include "rootsig/model.h"

/* Adds a finding for each broken rule. `path` leads to the signature. */
void rules_check(struct findings *findings, const struct path *path,
                 const struct root_signature *signature);
/* For a signature that was decoded from `size` bytes: where its empty lists claim to be. */
void rules_check_offsets(struct findings *findings, const struct path *path,
                         const struct root_signature *signature, size_t size);
/* Checks only the version, for bytes that cannot be decoded. True if it is a known one. */
bool rules_check_version(struct findings *findings, const struct path *path, uint32_t version);
/* Checks that the LocalRootSignature flag is set if, and only if, the signature is used as one. */
void rules_check_use(struct findings *findings, const struct path *path,
                     const struct root_signature *signature, bool as_local);

/* Reports each broken rule at its element's place, with the rule's name. False after an error. */
bool rules_enforce(struct diagnostics *diagnostics, const struct root_signature *signature);

/* The steps of rules_check() in entries.c. The first is true if there is no finding. */
bool check_known_flags(struct findings *findings, const struct path *entry, enum rule rule,
                       uint32_t flags, uint32_t known);
void check_parameter(struct findings *findings, const struct path *path,
                     const struct root_parameter *parameter, uint32_t version);
void check_sampler(struct findings *findings, const struct path *path,
                   const struct static_sampler *sampler, uint32_t version);

#endif
