#include "lint/rootsig/rules.h"

#include <inttypes.h>

enum {
    GLOBAL_DWORDS = 64,
    /* A shader record has at most 4096 bytes, and its identifier takes 32. */
    LOCAL_DWORDS = (4096 - 32) / 4,
};

bool rules_check_version(struct findings *findings, const struct path *path, uint32_t version)
{
    if (version >= ROOT_SIGNATURE_1_0 && version <= ROOT_SIGNATURE_1_2)
        return true;
    const char *const text = findings_number(findings, version);
    findings_add(findings, RULE_SIGNATURE_VERSION, PATH_KEY(path, "Version"), text,
                 "%s is not a root signature version; 1, 2 and 3 stand for 1.0, 1.1 and 1.2", text);
    return false;
}

static const struct claim *find_clash(const struct claim_index *index, const struct claim *claim)
{
    struct registers start = claim->registers;
    start.last = start.first;
    for (enum visibility other = VISIBLE_TO_ALL; other < VISIBILITY_COUNT; other++) {
        const bool meets = other == claim->visibility || other == VISIBLE_TO_ALL ||
                           claim->visibility == VISIBLE_TO_ALL;
        const struct claim *const clash = meets ? claim_holding(index, start, other, claim) : NULL;
        if (clash)
            return clash;
    }
    return NULL;
}

/* One finding for each entry that starts inside another, and not one for each pair. */
static void check_overlaps(struct findings *findings, const struct path *path,
                           const struct root_signature *signature)
{
    struct arena *const arena = findings->arena;
    const struct claims claims = claims_of(arena, signature);
    const struct claim_index index = claim_index_of(arena, &claims, true);
    for (size_t i = 0; i < claims.list.count; i++) {
        const struct claim *const claim = &claims.list.items[i];
        const struct claim *const clash = find_clash(&index, claim);
        if (!clash || findings_only_count(findings, RULE_REGISTER_OVERLAP))
            continue;
        const char *const text = registers_text(arena, claim->registers);
        findings_add(findings, RULE_REGISTER_OVERLAP, claim_path(arena, claim, path), text,
                     "%s, visible to %s, overlaps %s, which binds %s for %s", text,
                     names_text(&visibility_names, claim->visibility), claim_name(arena, clash),
                     registers_text(arena, clash->registers),
                     names_text(&visibility_names, clash->visibility));
    }
}

/* The size in dwords once this parameter is added. A shader record aligns its 64-bit values. */
static uint64_t size_with(uint64_t size, const struct root_parameter *parameter, bool is_local)
{
    if (parameter->type == PARAMETER_CONSTANTS)
        return size + parameter->constants.count;
    if (is_local)
        return size + size % 2 + 2;
    return size + (parameter->type == PARAMETER_TABLE ? 1 : 2);
}

/* Blames the first parameter that does not fit. */
static void check_size(struct findings *findings, const struct path *path,
                       const struct root_signature *signature)
{
    const bool is_local = (signature->flags & LOCAL_ROOT_SIGNATURE) != 0;
    const unsigned limit = is_local ? LOCAL_DWORDS : GLOBAL_DWORDS;
    uint64_t size = 0;
    size_t fitting = 0;
    for (size_t i = 0; i < signature->parameters.count; i++) {
        size = size_with(size, &signature->parameters.items[i], is_local);
        fitting += size <= limit;
    }
    if (size <= limit)
        return;
    const struct path blamed = { path, "Parameters", fitting,
                                 signature->parameters.items[fitting].place };
    const char *const text = findings_number(findings, size);
    findings_add(findings, RULE_SIGNATURE_SIZE, &blamed, text,
                 "the parameters take %s dwords, and from this one on exceed the %u of a %s "
                 "(a table takes %d, a root descriptor 2, and each constant 1)",
                 text, limit, is_local ? "local root signature" : "root signature",
                 is_local ? 2 : 1);
}

void rules_check(struct findings *findings, const struct path *path,
                 const struct root_signature *signature)
{
    if (!rules_check_version(findings, path, signature->version))
        return;
    rules_check_entries(findings, path, signature);
    check_size(findings, path, signature);
    check_overlaps(findings, path, signature);
}

static void check_empty_list(struct findings *findings, const struct path *offset_path,
                             uint64_t offset, size_t size)
{
    if (offset > size)
        findings_add(
            findings, RULE_EMPTY_LIST_OFFSET, offset_path, findings_number(findings, offset),
            "the list is empty, but its offset %" PRIu64 " lies outside the signature's %zu "
            "bytes, and some readers check it all the same; leave %s out",
            offset, size, offset_path->key);
}

void rules_check_offsets(struct findings *findings, const struct path *path,
                         const struct root_signature *signature, size_t size)
{
    const size_t range_size = record_wire_size(&descriptor_range_record, signature->version);
    check_empty_list(findings, PATH_KEY(path, "RootParametersOffset"),
                     signature->parameters_offset.value, size);
    check_empty_list(findings, PATH_KEY(path, "StaticSamplersOffset"),
                     signature->samplers_offset.value, size);
    for (size_t i = 0; i < signature->parameters.count; i++) {
        const struct root_parameter *const parameter = &signature->parameters.items[i];
        const uint64_t offset = parameter->table.ranges_offset.value;
        const struct path step = { path, "Parameters", i, parameter->place };
        if (parameter->type == PARAMETER_TABLE && offset + range_size > size)
            findings_add(findings, RULE_EMPTY_LIST_OFFSET, PATH_KEY(&step, "Table"),
                         findings_number(findings, offset),
                         "the table has no ranges, and the signature's %zu bytes leave no room for "
                         "one at offset %" PRIu64 ", which DXC's reader wants all the same; give "
                         "the table a range, or remove it",
                         size, offset);
    }
}

void rules_check_use(struct findings *findings, const struct path *path,
                     const struct root_signature *signature, bool as_local)
{
    if (as_local == ((signature->flags & LOCAL_ROOT_SIGNATURE) != 0))
        return;
    const char *const flag = names_text(&root_flag_names, LOCAL_ROOT_SIGNATURE);
    findings_add(findings, RULE_LOCAL_FLAG, PATH_KEY(path, flag), as_local ? "false" : "true",
                 "the root signature is used as a %s one, so %s should be %s",
                 as_local ? "local" : "global", flag, as_local ? "set" : "left out");
}

bool rules_enforce(struct diagnostics *diagnostics, const struct root_signature *signature)
{
    struct findings findings = { .arena = diagnostics->arena, .strict = diagnostics->strict };
    rules_check(&findings, NULL, signature);
    for (size_t i = 0; i < findings.list.count; i++) {
        const struct finding *const finding = &findings.list.items[i];
        const char *const rule = rule_traits[finding->rule].name;
        if (finding->place.line)
            report(diagnostics, finding->severity, finding->place, "%s [%s]", finding->message,
                   rule);
        else
            report(diagnostics, finding->severity, signature->place, "%s: %s [%s]",
                   path_text(diagnostics->arena, finding->path), finding->message, rule);
    }
    return findings.errors == 0;
}
