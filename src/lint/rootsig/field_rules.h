/* The rules for one entry of a root signature, and for the fields that several kinds of entry have.
 */
#ifndef DXCY_LINT_ROOTSIG_FIELD_RULES_H
#define DXCY_LINT_ROOTSIG_FIELD_RULES_H

#include "lint/findings.h"
#include "rootsig/model.h"

/* An enum whose valid values are those from `first` to `last`. */
struct enum_rule {
    enum rule rule;
    const char *noun;
    const struct names *names;
    uint32_t first;
    uint32_t last;
};

/*
 * `field` is the path to the value, `entry` that to its map. True means that there is no finding.
 */

bool check_enum(struct findings *findings, const struct path *field, const struct enum_rule *rule,
                uint32_t value);
bool check_known_flags(struct findings *findings, const struct path *entry, enum rule rule,
                       uint32_t flags, uint32_t known);
void check_visibility(struct findings *findings, const struct path *entry, uint32_t visibility);
void check_register(struct findings *findings, const struct path *field, uint32_t number);
void check_space(struct findings *findings, const struct path *entry, uint32_t space);

/* parameter_rules.c and sampler_rules.c */

void check_parameter(struct findings *findings, const struct path *path,
                     const struct root_parameter *parameter, uint32_t version);
void check_sampler(struct findings *findings, const struct path *path,
                   const struct static_sampler *sampler, uint32_t version);

#endif
