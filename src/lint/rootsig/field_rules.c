#include "lint/rootsig/field_rules.h"

#include "lint/rootsig/claims.h"

#include <inttypes.h>

#define FIRST_SYSTEM_SPACE UINT32_C(0xFFFFFFF8)

bool check_enum(struct findings *findings, const struct path *field, const struct enum_rule *rule,
                uint32_t value)
{
    if (value >= rule->first && value <= rule->last)
        return true;
    const char *const text = findings_name(findings, rule->names, value);
    findings_add(findings, rule->rule, field, text,
                 "%s is not a valid %s; they run from %" PRIu32 " (%s) to %" PRIu32 " (%s)", text,
                 rule->noun, rule->first, names_text(rule->names, rule->first), rule->last,
                 names_text(rule->names, rule->last));
    return false;
}

bool check_known_flags(struct findings *findings, const struct path *entry, enum rule rule,
                       uint32_t flags, uint32_t known)
{
    if ((flags & ~known) == 0)
        return true;
    const char *const unknown = findings_hex(findings, flags & ~known);
    findings_add(findings, rule, PATH_KEY(entry, "OtherFlags"), unknown,
                 "the flag bits %s are unknown; only those in 0x%" PRIX32 " may be set", unknown,
                 known);
    return false;
}

void check_visibility(struct findings *findings, const struct path *entry, uint32_t visibility)
{
    static const struct enum_rule rule = { RULE_VISIBILITY, "visibility", &visibility_names,
                                           VISIBLE_TO_ALL, VISIBLE_TO_MESH };
    check_enum(findings, PATH_KEY(entry, "ShaderVisibility"), &rule, visibility);
}

void check_register(struct findings *findings, const struct path *field, uint32_t number)
{
    if (number != LAST_REGISTER)
        return;
    const char *const text = findings_number(findings, number);
    findings_add(findings, RULE_RESERVED_REGISTER, field, text,
                 "register %s is reserved; use a lower one", text);
}

void check_space(struct findings *findings, const struct path *entry, uint32_t space)
{
    if (space < FIRST_DRIVER_SPACE)
        return;
    const char *const text = findings_number(findings, space);
    findings_add(findings, RULE_RESERVED_SPACE, PATH_KEY(entry, "RegisterSpace"), text,
                 "space %s is reserved for %s; use one below %" PRIu32, text,
                 space < FIRST_SYSTEM_SPACE ? "drivers" : "the system", FIRST_DRIVER_SPACE);
}
