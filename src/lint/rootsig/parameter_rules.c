/* What D3D12 demands of a root parameter, and of the ranges in a table. */
#include "lint/rootsig/claims.h"
#include "lint/rootsig/field_rules.h"

#include <inttypes.h>

#define LAST_OFFSET UINT32_MAX

enum {
    DATA_FLAGS = DATA_VOLATILE | DATA_STATIC_WHILE_SET_AT_EXECUTE | DATA_STATIC,
    RANGE_FLAGS = DATA_FLAGS | DESCRIPTORS_VOLATILE | DESCRIPTORS_STATIC_KEEPING_BOUNDS_CHECKS,
    /* DATA_STATIC in a draft of LLVM's format, which also swapped a range's flags and offset. */
    DRAFT_DATA_STATIC = 0x10,
};

static uint32_t lowest_bit(uint32_t bits)
{
    return bits & (0 - bits);
}

static const char *flag_name(uint32_t flags)
{
    return names_text(&range_flag_names, lowest_bit(flags));
}

/* True unless `flags` has one of `these` and also one of `those`. */
static bool check_apart(struct findings *findings, const struct path *entry, enum rule rule,
                        uint32_t flags, uint32_t these, uint32_t those)
{
    if (!(flags & these) || !(flags & those))
        return true;
    const char *const name = flag_name(flags & those);
    findings_add(findings, rule, PATH_KEY(entry, name), name,
                 "%s cannot be combined with %s; keep one of them", name, flag_name(flags & these));
    return false;
}

static bool check_one_data_flag(struct findings *findings, const struct path *entry, enum rule rule,
                                uint32_t flags)
{
    const uint32_t first = lowest_bit(flags & DATA_FLAGS);
    return check_apart(findings, entry, rule, flags, first, DATA_FLAGS & ~first);
}

static bool check_range_flags(struct findings *findings, const struct path *path,
                              const struct descriptor_range *range)
{
    const uint32_t flags = range->flags;
    /* With unknown bits it is probably no set of flags, so its combinations are not checked. */
    if (!check_known_flags(findings, path, RULE_RANGE_FLAGS, flags, RANGE_FLAGS))
        return false;

    bool valid = false;
    if (range->type == CLASS_SAMPLER && (flags & DATA_FLAGS)) {
        const char *const name = flag_name(flags & DATA_FLAGS);
        findings_add(findings, RULE_SAMPLER_DATA_FLAG, PATH_KEY(path, name), name,
                     "samplers point at no data, so their range cannot be %s", name);
    } else {
        valid = check_one_data_flag(findings, path, RULE_RANGE_FLAGS, flags);
        valid &= check_apart(findings, path, RULE_VOLATILE_STATIC_DATA, flags, DESCRIPTORS_VOLATILE,
                             DATA_STATIC);
    }
    valid &= check_apart(findings, path, RULE_VOLATILE_BOUNDS_CHECKS, flags, DESCRIPTORS_VOLATILE,
                         DESCRIPTORS_STATIC_KEEPING_BOUNDS_CHECKS);
    return valid;
}

/* If a range's flags are wrong, says whether they seem to have changed places with its offset. */
static void check_swapped(struct findings *findings, const struct path *path,
                          const struct descriptor_range *range)
{
    const bool offset_is_like_flags =
        !(range->offset & ~(uint32_t)(RANGE_FLAGS | DRAFT_DATA_STATIC));
    const bool flags_are_like_offset = (range->flags & ~(uint32_t)RANGE_FLAGS) != 0;
    /* In a text the flags are written by name, so they cannot have been swapped with the offset. */
    const bool may_be_misplaced = range->offset != 0 && range->place.line == 0;
    if (!offset_is_like_flags || !(flags_are_like_offset || may_be_misplaced))
        return;
    const char *const flags = findings_hex(findings, range->flags);
    findings_add(findings, RULE_SWAPPED_RANGE_FIELDS, path, flags,
                 "the flags (%s) and the offset in the table (0x%" PRIX32 ") look swapped; a range "
                 "stores its flags first",
                 flags, range->offset);
}

static void check_count(struct findings *findings, const struct path *field,
                        const struct descriptor_range *range)
{
    if (range->count == 0) {
        findings_add(findings, RULE_EMPTY_RANGE, field, "0",
                     "the range has 0 descriptors, but needs at least one");
    } else if (range->count != RANGE_UNBOUNDED &&
               range->count - 1 > LAST_REGISTER - range->base_register) {
        const char *const count = findings_number(findings, range->count);
        findings_add(findings, RULE_REGISTER_OVERFLOW, field, count,
                     "%s descriptors from register %" PRIu32 " run past the last register; there "
                     "is room for %" PRIu32,
                     count, range->base_register, LAST_REGISTER - range->base_register + 1);
    }
}

/* The offset in a table at which an appended range would start. */
struct table_end {
    uint64_t offset;
    bool is_unbounded;
};

static void check_offset(struct findings *findings, const struct path *path,
                         const struct descriptor_range *range, struct table_end *end)
{
    const struct path *const field = PATH_KEY(path, "OffsetInDescriptorsFromTableStart");
    const bool appends = range->offset == RANGE_APPEND;
    const uint64_t start = appends ? end->offset : range->offset;
    struct table_end next = { .is_unbounded = range->count == RANGE_UNBOUNDED };

    /* After a mistake the offsets start again from 0, so that later ranges are not blamed too. */
    if (appends && end->is_unbounded) {
        findings_add(findings, RULE_APPEND_AFTER_UNBOUNDED, field, "append",
                     "a range cannot be appended to an unbounded one; give it an offset, or put "
                     "the unbounded range last");
    } else if (start > LAST_OFFSET) {
        findings_add(findings, RULE_APPEND_OVERFLOW, field, "append",
                     "a range cannot be appended to one that ends at the table's last offset, "
                     "%" PRIu32 "; give it an offset",
                     LAST_OFFSET);
    } else if (!next.is_unbounded && start + range->count > (uint64_t)LAST_OFFSET + 1) {
        const char *const count = findings_number(findings, range->count);
        findings_add(findings, RULE_OFFSET_OVERFLOW, PATH_KEY(path, "NumDescriptors"), count,
                     "%s descriptors from offset %" PRIu64 " run past the end of a table; there "
                     "is room for %" PRIu64,
                     count, start, LAST_OFFSET - start + 1);
    } else {
        next.offset = start + range->count;
    }
    *end = next;
}

/* The first range of a known type decides what kind of table it is. */
static void check_range_type(struct findings *findings, const struct path *field,
                             const struct descriptor_range *range,
                             const struct descriptor_range **first)
{
    static const struct enum_rule rule = { RULE_RANGE_TYPE, "range type", &range_type_names,
                                           CLASS_SRV, CLASS_SAMPLER };
    if (!check_enum(findings, field, &rule, range->type))
        return;
    if (!*first)
        *first = range;
    if ((range->type == CLASS_SAMPLER) == ((*first)->type == CLASS_SAMPLER))
        return;
    const char *const name = names_text(&range_type_names, range->type);
    findings_add(findings, RULE_MIXED_TABLE, field, name,
                 "%s and %s ranges cannot share a table; give the samplers one of their own",
                 names_text(&range_type_names, (*first)->type), name);
}

static void check_table(struct findings *findings, const struct path *table_path,
                        const struct descriptor_table *table, uint32_t version)
{
    const struct descriptor_range *first = NULL;
    struct table_end end = { 0 };
    for (size_t i = 0; i < table->ranges.count; i++) {
        const struct descriptor_range *const range = &table->ranges.items[i];
        const struct path path = { table_path, "Ranges", i, range->place };
        check_range_type(findings, PATH_KEY(&path, "RangeType"), range, &first);
        check_count(findings, PATH_KEY(&path, "NumDescriptors"), range);
        check_register(findings, PATH_KEY(&path, "BaseShaderRegister"), range->base_register);
        check_space(findings, &path, range->space);
        check_offset(findings, &path, range, &end);
        if (version >= ROOT_SIGNATURE_1_1 && !check_range_flags(findings, &path, range))
            check_swapped(findings, &path, range);
    }
}

/* Root constants are checked as a descriptor with no flags. */
static void check_descriptor(struct findings *findings, const struct path *path,
                             struct root_descriptor descriptor, uint32_t version)
{
    check_space(findings, path, descriptor.space);
    check_register(findings, PATH_KEY(path, "ShaderRegister"), descriptor.shader_register);
    if (version >= ROOT_SIGNATURE_1_1 &&
        check_known_flags(findings, path, RULE_DESCRIPTOR_FLAGS, descriptor.flags, DATA_FLAGS))
        check_one_data_flag(findings, path, RULE_DESCRIPTOR_FLAGS, descriptor.flags);
}

void check_parameter(struct findings *findings, const struct path *path,
                     const struct root_parameter *parameter, uint32_t version)
{
    static const struct enum_rule rule = { RULE_PARAMETER_TYPE, "parameter type",
                                           &parameter_type_names, PARAMETER_TABLE, PARAMETER_UAV };
    const bool is_known =
        check_enum(findings, PATH_KEY(path, "ParameterType"), &rule, parameter->type);
    check_visibility(findings, path, parameter->visibility);
    if (parameter->type == PARAMETER_TABLE)
        check_table(findings, PATH_KEY(path, "Table"), &parameter->table, version);
    else if (parameter->type == PARAMETER_CONSTANTS)
        check_descriptor(findings, PATH_KEY(path, "Constants"),
                         (struct root_descriptor){ parameter->constants.shader_register,
                                                   parameter->constants.space },
                         version);
    else if (is_known)
        check_descriptor(findings, PATH_KEY(path, "Descriptor"), parameter->descriptor, version);
}
