/* What D3D12 demands of each entry of a root signature: a parameter, a range or a static sampler.
 */
#include "lint/rootsig/claims.h"
#include "lint/rootsig/rules.h"
#include "text/number.h"

#include <inttypes.h>

#define FIRST_SYSTEM_SPACE UINT32_C(0xFFFFFFF8)
#define LAST_OFFSET UINT32_MAX
#define LEAST_LOD_BIAS (-16.0F)
#define GREATEST_LOD_BIAS 15.99F

enum {
    DATA_FLAGS = DATA_VOLATILE | DATA_STATIC_WHILE_SET_AT_EXECUTE | DATA_STATIC,
    RANGE_FLAGS = DATA_FLAGS | DESCRIPTORS_VOLATILE | DESCRIPTORS_STATIC_KEEPING_BOUNDS_CHECKS,
    /* DATA_STATIC in a draft of LLVM's format, which also swapped a range's flags and offset. */
    DRAFT_DATA_STATIC = 0x10,
    GREATEST_ANISOTROPY = 16,
    COMPARISON_FIRST = 1,
    COMPARISON_LAST = 8,
};

/* An enum whose valid values are those from `first` to `last`. */
struct enum_rule {
    enum rule rule;
    const char *noun;
    const struct names *names;
    uint32_t first;
    uint32_t last;
};

/* Here and below, `field` is the path to the value and `entry` that to its map. True means no
 * finding. */
static bool check_enum(struct findings *findings, const struct path *field,
                       const struct enum_rule *rule, uint32_t value)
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

static void check_visibility(struct findings *findings, const struct path *entry,
                             uint32_t visibility)
{
    static const struct enum_rule rule = { RULE_VISIBILITY, "visibility", &visibility_names,
                                           VISIBLE_TO_ALL, VISIBLE_TO_MESH };
    check_enum(findings, PATH_KEY(entry, "ShaderVisibility"), &rule, visibility);
}

static void check_register(struct findings *findings, const struct path *field, uint32_t number)
{
    if (number != LAST_REGISTER)
        return;
    const char *const text = findings_number(findings, number);
    findings_add(findings, RULE_RESERVED_REGISTER, field, text,
                 "register %s is reserved; use a lower one", text);
}

static void check_space(struct findings *findings, const struct path *entry, uint32_t space)
{
    if (space < FIRST_DRIVER_SPACE)
        return;
    const char *const text = findings_number(findings, space);
    findings_add(findings, RULE_RESERVED_SPACE, PATH_KEY(entry, "RegisterSpace"), text,
                 "space %s is reserved for %s; use one below %" PRIu32, text,
                 space < FIRST_SYSTEM_SPACE ? "drivers" : "the system", FIRST_DRIVER_SPACE);
}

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

static const char *float_text(const struct findings *findings, uint32_t bits)
{
    if (float_is_nan(bits))
        return "NaN";
    if (!float_is_finite(bits))
        return bits & FLOAT_SIGN_BIT ? "-infinity" : "infinity";
    struct buffer text = { .arena = findings->arena };
    append_float(&text, bits);
    return buffer_string(&text);
}

static bool compares(uint32_t filter)
{
    return (filter & FILTER_REDUCTION_MASK) == FILTER_COMPARISON;
}

static void check_filter(struct findings *findings, const struct path *field, uint32_t filter)
{
    const char *const name = names_text(&filter_names, filter);
    if (!name) {
        const char *const text = findings_number(findings, filter);
        findings_add(findings, RULE_FILTER, field, text,
                     "%s is not a valid filter; use one such as MinMagMipLinear or Anisotropic",
                     text);
    } else if (filter_base(filter) == FILTER_MIN_MAG_ANISOTROPIC_MIP_POINT) {
        findings_add(findings, RULE_RECENT_FILTER, field, name,
                     "only recent runtimes know the filter %s, and DXC and clang refuse it", name);
    }
}

static void check_lod_bias(struct findings *findings, const struct path *field, uint32_t bits)
{
    const float bias = float_from_bits(bits);
    /* The cast drops any excess precision. */
    if (bias >= LEAST_LOD_BIAS && bias <= (float)GREATEST_LOD_BIAS)
        return;
    const char *const text = float_text(findings, bits);
    findings_add(findings, RULE_LOD_BIAS, field, text,
                 "the LOD bias is %s, but must be from -16 to 15.99", text);
}

static void check_anisotropy(struct findings *findings, const struct path *field, uint32_t value)
{
    if (value <= GREATEST_ANISOTROPY)
        return;
    const char *const text = findings_number(findings, value);
    findings_add(findings, RULE_MAX_ANISOTROPY, field, text,
                 "the anisotropy is %s, but must be at most %d", text, GREATEST_ANISOTROPY);
}

/* The runtime itself writes 0 where the filter does not compare. */
static void check_comparison(struct findings *findings, const struct path *field,
                             const struct static_sampler *sampler)
{
    static const struct enum_rule rule = { RULE_COMPARISON, "function for a comparison filter",
                                           &comparison_names, COMPARISON_FIRST, COMPARISON_LAST };
    if (compares(sampler->filter)) {
        check_enum(findings, field, &rule, sampler->comparison);
    } else if (sampler->comparison < rule.first || sampler->comparison > rule.last) {
        const char *const text = findings_name(findings, &comparison_names, sampler->comparison);
        findings_add(findings, RULE_UNUSED_COMPARISON, field, text,
                     "clang and LLVM refuse the comparison function %s, though this filter does "
                     "not use it; LessEqual suits them all",
                     text);
    }
}

static void check_lod_clamp(struct findings *findings, const struct path *field, uint32_t bits)
{
    if (float_is_nan(bits))
        findings_add(findings, RULE_LOD_CLAMP, field, float_text(findings, bits),
                     "the LOD limit is NaN, but must be a number or infinity");
}

static void check_border(struct findings *findings, const struct path *field,
                         const struct static_sampler *sampler, uint32_t version)
{
    static const struct enum_rule rule = { RULE_BORDER_COLOR, "border colour", &border_color_names,
                                           BORDER_TRANSPARENT_BLACK, BORDER_OPAQUE_WHITE_UINT };
    const uint32_t color = sampler->border_color;
    /* Before 1.2 there is no flag to agree with. */
    if (!check_enum(findings, field, &rule, color) || version < ROOT_SIGNATURE_1_2)
        return;
    const bool is_integer = color >= BORDER_OPAQUE_BLACK_UINT;
    const bool has_flag = (sampler->flags & SAMPLER_UINT_BORDER_COLOR) != 0;
    if (is_integer == has_flag || color == BORDER_TRANSPARENT_BLACK)
        return;
    const char *const name = names_text(&border_color_names, color);
    findings_add(findings, RULE_UINT_BORDER_COLOR, field, name,
                 "the border colour %s %s the flag UINT_BORDER_COLOR", name,
                 is_integer ? "needs" : "is not an integer one, so it does not go with");
}

static void check_unnormalized(struct findings *findings, const struct path *path,
                               const struct static_sampler *sampler)
{
    const uint32_t base = filter_base(sampler->filter);
    const bool is_plain =
        base == FILTER_MIN_MAG_MIP_POINT || base == FILTER_MIN_MAG_LINEAR_MIP_POINT;
    const uint32_t u = sampler->address_u;
    const uint32_t v = sampler->address_v;
    const struct {
        const char *key;
        bool is_met;
        const char *value;
        const char *wanted;
    } needs[] = {
        { "Filter", is_plain && !compares(sampler->filter),
          findings_name(findings, &filter_names, sampler->filter),
          "MinMagMipPoint or MinMagLinearMipPoint with no comparison" },
        { "AddressU", u == ADDRESS_CLAMP || u == ADDRESS_BORDER,
          findings_name(findings, &address_mode_names, u), "Clamp or Border" },
        { "AddressV", v == ADDRESS_CLAMP || v == ADDRESS_BORDER,
          findings_name(findings, &address_mode_names, v), "Clamp or Border" },
        { "MinLOD", !(sampler->min_lod & ~FLOAT_SIGN_BIT), float_text(findings, sampler->min_lod),
          "0" },
        { "MaxLOD", !(sampler->max_lod & ~FLOAT_SIGN_BIT), float_text(findings, sampler->max_lod),
          "0" },
    };
    for (size_t i = 0; i < COUNT_OF(needs); i++)
        if (!needs[i].is_met)
            findings_add(findings, RULE_NON_NORMALIZED_COORDINATES, PATH_KEY(path, needs[i].key),
                         needs[i].value,
                         "NON_NORMALIZED_COORDINATES needs %s to be %s, but it is %s", needs[i].key,
                         needs[i].wanted, needs[i].value);
}

void check_sampler(struct findings *findings, const struct path *path,
                   const struct static_sampler *sampler, uint32_t version)
{
    static const struct enum_rule address = { RULE_ADDRESS_MODE, "address mode",
                                              &address_mode_names, ADDRESS_WRAP,
                                              ADDRESS_MIRROR_ONCE };
    check_filter(findings, PATH_KEY(path, "Filter"), sampler->filter);
    check_enum(findings, PATH_KEY(path, "AddressU"), &address, sampler->address_u);
    check_enum(findings, PATH_KEY(path, "AddressV"), &address, sampler->address_v);
    check_enum(findings, PATH_KEY(path, "AddressW"), &address, sampler->address_w);
    check_lod_bias(findings, PATH_KEY(path, "MipLODBias"), sampler->lod_bias);
    check_anisotropy(findings, PATH_KEY(path, "MaxAnisotropy"), sampler->max_anisotropy);
    check_comparison(findings, PATH_KEY(path, "ComparisonFunc"), sampler);
    check_border(findings, PATH_KEY(path, "BorderColor"), sampler, version);
    check_lod_clamp(findings, PATH_KEY(path, "MinLOD"), sampler->min_lod);
    check_lod_clamp(findings, PATH_KEY(path, "MaxLOD"), sampler->max_lod);
    check_register(findings, PATH_KEY(path, "ShaderRegister"), sampler->shader_register);
    check_space(findings, path, sampler->space);
    check_visibility(findings, path, sampler->visibility);
    check_known_flags(findings, path, RULE_SAMPLER_FLAGS, sampler->flags,
                      SAMPLER_UINT_BORDER_COLOR | SAMPLER_NON_NORMALIZED_COORDINATES);
    if (sampler->flags & SAMPLER_NON_NORMALIZED_COORDINATES)
        check_unnormalized(findings, path, sampler);
}
