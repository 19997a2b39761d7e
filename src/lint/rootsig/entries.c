/* What D3D12 demands of the root flags, and of each parameter, range and static sampler. */
#include "lint/rootsig/rules.h"
#include "text/number.h"

#include <inttypes.h>

#define ROOT_FLAGS (UINT32_C(0xFFF) | ALLOW_LOW_TIER_CB_LIMIT)
#define LAST_OFFSET UINT32_MAX
#define LEAST_LOD_BIAS (-16.0F)
#define GREATEST_LOD_BIAS 15.99F

enum {
    DATA_FLAGS = DATA_VOLATILE | DATA_STATIC_WHILE_SET_AT_EXECUTE | DATA_STATIC,
    RANGE_FLAGS = DATA_FLAGS | DESCRIPTORS_VOLATILE | DESCRIPTORS_STATIC_KEEPING_BOUNDS_CHECKS,
    /* DATA_STATIC in a draft of LLVM's format, which also swapped a range's flags and offset. */
    DRAFT_DATA_STATIC = 0x10,
    GREATEST_ANISOTROPY = 16,
};

/* The checks name its fields by their YAML keys, which `record` turns into values. */
struct entry_check {
    struct findings *findings;
    const struct path *path;
    const struct record *record;
    const void *model;
};

static const struct field *field_of(const struct entry_check *entry, const char *key)
{
    const struct field *field = entry->record->fields;
    while (!field->key || strcmp(field->key, key) != 0)
        field++;
    return field;
}

static uint32_t value_of(const struct entry_check *entry, const char *key)
{
    const struct field *const field = field_of(entry, key);
    return (uint32_t)field_load(field, (const char *)entry->model + field->offset);
}

static const char *float_text(struct arena *arena, uint32_t bits)
{
    if (float_is_nan(bits))
        return "NaN";
    if (!float_is_finite(bits))
        return bits & FLOAT_SIGN_BIT ? "-infinity" : "infinity";
    struct buffer text = { .arena = arena };
    append_float(&text, bits);
    return buffer_string(&text);
}

/* The message is "the NOUN is VALUE, but ", and then the formatted words. */
PRINTF_LIKE(5)
static void blame(const struct entry_check *entry, enum rule rule, const char *key,
                  const char *noun, const char *format, ...)
{
    struct findings *const findings = entry->findings;
    const struct field *const field = field_of(entry, key);
    const char *const value = field->kind == FIELD_FLOAT
                                  ? float_text(findings->arena, value_of(entry, key))
                                  : findings_name(findings, field->names, value_of(entry, key));
    va_list arguments;
    va_start(arguments, format);
    findings_add(findings, rule, PATH_KEY(entry->path, key), value, "the %s is %s, but %s", noun,
                 value, arena_vprintf(findings->arena, format, arguments));
    va_end(arguments);
}

/* Here and below, true means that there is no finding. */
static bool check_enum(const struct entry_check *entry, enum rule rule, const char *key,
                       const char *noun, uint32_t first, uint32_t last)
{
    const struct names *const names = field_of(entry, key)->names;
    const bool is_valid = value_of(entry, key) - first <= last - first;
    if (!is_valid)
        blame(entry, rule, key, noun, "must be from %" PRIu32 " (%s) to %" PRIu32 " (%s)", first,
              names_text(names, first), last, names_text(names, last));
    return is_valid;
}

static bool check_known_flags(const struct entry_check *entry, enum rule rule, uint32_t known)
{
    const uint32_t unknown = value_of(entry, "OtherFlags") & ~known;
    if (unknown != 0)
        findings_add(entry->findings, rule, PATH_KEY(entry->path, "OtherFlags"),
                     findings_hex(entry->findings, unknown),
                     "the flag bits 0x%" PRIX32 " are unknown; only those in 0x%" PRIX32
                     " may be set",
                     unknown, known);
    return unknown == 0;
}

static void check_register(const struct entry_check *entry, const char *key)
{
    if (value_of(entry, key) == LAST_REGISTER)
        blame(entry, RULE_RESERVED_REGISTER, key, "register",
              "that one is reserved; use a lower one");
    if (value_of(entry, "RegisterSpace") >= FIRST_DRIVER_SPACE)
        blame(entry, RULE_RESERVED_SPACE, "RegisterSpace", "space",
              "that one is reserved; use one below %" PRIu32, FIRST_DRIVER_SPACE);
}

static uint32_t lowest_bit(uint32_t bits)
{
    return bits & (0 - bits);
}

/* Reports if the entry has the flag `one`, and also any of the `others`. */
static bool check_apart(const struct entry_check *entry, enum rule rule, uint32_t one,
                        uint32_t others)
{
    const uint32_t flags = value_of(entry, "OtherFlags");
    if (!(flags & one) || !(flags & others))
        return true;
    const char *const name = names_text(&range_flag_names, lowest_bit(flags & others));
    findings_add(entry->findings, rule, PATH_KEY(entry->path, name), name,
                 "%s cannot be combined with %s; keep one of them", name,
                 names_text(&range_flag_names, one));
    return false;
}

static bool check_one_data_flag(const struct entry_check *entry, enum rule rule)
{
    const uint32_t first = lowest_bit(value_of(entry, "OtherFlags") & DATA_FLAGS);
    return check_apart(entry, rule, first, DATA_FLAGS & ~first);
}

static bool check_range_flags(const struct entry_check *entry, const struct descriptor_range *range)
{
    /* With unknown bits it is probably no set of flags, so its combinations are not checked. */
    if (!check_known_flags(entry, RULE_RANGE_FLAGS, RANGE_FLAGS))
        return false;
    bool is_valid = false;
    if (range->type == CLASS_SAMPLER && (range->flags & DATA_FLAGS)) {
        const char *const name =
            names_text(&range_flag_names, lowest_bit(range->flags & DATA_FLAGS));
        findings_add(entry->findings, RULE_SAMPLER_DATA_FLAG, PATH_KEY(entry->path, name), name,
                     "samplers point at no data, so their range cannot be %s", name);
    } else {
        is_valid = check_one_data_flag(entry, RULE_RANGE_FLAGS);
        is_valid &=
            check_apart(entry, RULE_VOLATILE_STATIC_DATA, DESCRIPTORS_VOLATILE, DATA_STATIC);
    }
    return check_apart(entry, RULE_VOLATILE_BOUNDS_CHECKS, DESCRIPTORS_VOLATILE,
                       DESCRIPTORS_STATIC_KEEPING_BOUNDS_CHECKS) &&
           is_valid;
}

/* For a range whose flags are wrong: whether they seem to have changed places with its offset. */
static bool seems_swapped(const struct descriptor_range *range)
{
    const bool offset_is_like_flags =
        !(range->offset & ~(uint32_t)(RANGE_FLAGS | DRAFT_DATA_STATIC));
    const bool flags_are_like_offset = (range->flags & ~(uint32_t)RANGE_FLAGS) != 0;
    /* In a text the flags are written by name, so they cannot have been swapped with the offset. */
    const bool may_be_misplaced = range->offset != 0 && range->place.line == 0;
    return offset_is_like_flags && (flags_are_like_offset || may_be_misplaced);
}

/*
 * `end` is the offset at which an appended range starts, or UINT64_MAX after an unbounded one.
 * Returns the same for the next range. After a mistake that is 0, so that it is not blamed too.
 */
static uint64_t check_offset(const struct entry_check *entry, const struct descriptor_range *range,
                             uint64_t end)
{
    static const char key[] = "OffsetInDescriptorsFromTableStart";
    const uint64_t start = range->offset == RANGE_APPEND ? end : range->offset;
    const bool is_unbounded = range->count == RANGE_UNBOUNDED;
    if (start == UINT64_MAX)
        blame(entry, RULE_APPEND_AFTER_UNBOUNDED, key, "offset",
              "the range before is unbounded; give this one a number, or put that one last");
    else if (start > LAST_OFFSET)
        blame(entry, RULE_APPEND_OVERFLOW, key, "offset",
              "the range before ends at a table's last offset; give this one a number");
    else if (!is_unbounded && range->count > LAST_OFFSET - start + 1)
        blame(entry, RULE_OFFSET_OVERFLOW, "NumDescriptors", "number of descriptors",
              "from offset %" PRIu64 " on, a table has room for %" PRIu64, start,
              LAST_OFFSET - start + 1);
    else if (!is_unbounded)
        return start + range->count;
    return is_unbounded ? UINT64_MAX : 0;
}

static void check_table(struct findings *findings, const struct path *table_path,
                        const struct descriptor_table *table, uint32_t version)
{
    /* The first range of a known type decides what kind of table it is. */
    const struct descriptor_range *first = NULL;
    uint64_t end = 0;
    for (size_t i = 0; i < table->ranges.count; i++) {
        const struct descriptor_range *const range = &table->ranges.items[i];
        const struct path path = { table_path, "Ranges", i, range->place };
        const struct entry_check entry = { findings, &path, &descriptor_range_record, range };
        if (check_enum(&entry, RULE_RANGE_TYPE, "RangeType", "type", CLASS_SRV, CLASS_SAMPLER)) {
            first = first ? first : range;
            if ((range->type == CLASS_SAMPLER) != (first->type == CLASS_SAMPLER))
                blame(&entry, RULE_MIXED_TABLE, "RangeType", "type",
                      "that of an earlier range is %s; give the samplers a table of their own",
                      names_text(&range_type_names, first->type));
        }
        const uint64_t room = (uint64_t)LAST_REGISTER - range->base_register + 1;
        if (range->count == 0)
            blame(&entry, RULE_EMPTY_RANGE, "NumDescriptors", "number of descriptors",
                  "must be at least 1");
        else if (range->count != RANGE_UNBOUNDED && range->count > room)
            blame(&entry, RULE_REGISTER_OVERFLOW, "NumDescriptors", "number of descriptors",
                  "from register %" PRIu32 " on there is room for %" PRIu64, range->base_register,
                  room);
        check_register(&entry, "BaseShaderRegister");
        end = check_offset(&entry, range, end);
        if (version >= ROOT_SIGNATURE_1_1 && !check_range_flags(&entry, range) &&
            seems_swapped(range))
            findings_add(findings, RULE_SWAPPED_RANGE_FIELDS, &path,
                         findings_hex(findings, range->flags),
                         "the flags (0x%" PRIX32 ") and the offset in the table (0x%" PRIX32
                         ") look swapped; a range stores its flags first",
                         range->flags, range->offset);
    }
}

static void check_parameter(const struct entry_check *entry, const struct root_parameter *parameter,
                            uint32_t version)
{
    const struct entry_check constants = { entry->findings, PATH_KEY(entry->path, "Constants"),
                                           &root_constants_record, &parameter->constants };
    const struct entry_check descriptor = { entry->findings, PATH_KEY(entry->path, "Descriptor"),
                                            &root_descriptor_record, &parameter->descriptor };
    check_enum(entry, RULE_PARAMETER_TYPE, "ParameterType", "type", PARAMETER_TABLE, PARAMETER_UAV);
    check_enum(entry, RULE_VISIBILITY, "ShaderVisibility", "visibility", 0, VISIBLE_TO_MESH);
    if (parameter->type == PARAMETER_TABLE) {
        check_table(entry->findings, PATH_KEY(entry->path, "Table"), &parameter->table, version);
    } else if (parameter->type == PARAMETER_CONSTANTS) {
        check_register(&constants, "ShaderRegister");
    } else if (parameter->type <= PARAMETER_UAV) {
        check_register(&descriptor, "ShaderRegister");
        if (version >= ROOT_SIGNATURE_1_1 &&
            check_known_flags(&descriptor, RULE_DESCRIPTOR_FLAGS, DATA_FLAGS))
            check_one_data_flag(&descriptor, RULE_DESCRIPTOR_FLAGS);
    }
}

static void check_filter(const struct entry_check *entry, const struct static_sampler *sampler)
{
    const uint32_t base = filter_base(sampler->filter);
    const bool compares = (sampler->filter & FILTER_REDUCTION_MASK) == FILTER_COMPARISON;
    if (!names_text(&filter_names, sampler->filter))
        blame(entry, RULE_FILTER, "Filter", "filter",
              "must be one such as MinMagMipLinear or Anisotropic");
    else if (base == FILTER_MIN_MAG_ANISOTROPIC_MIP_POINT)
        blame(entry, RULE_RECENT_FILTER, "Filter", "filter",
              "only recent runtimes know it, and DXC and clang refuse it");
    if ((sampler->flags & SAMPLER_NON_NORMALIZED_COORDINATES) &&
        (compares || (base != FILTER_MIN_MAG_MIP_POINT && base != FILTER_MIN_MAG_LINEAR_MIP_POINT)))
        blame(entry, RULE_NON_NORMALIZED_COORDINATES, "Filter", "filter",
              "NON_NORMALIZED_COORDINATES needs MinMagMipPoint or MinMagLinearMipPoint with no "
              "comparison");

    /* The runtime itself writes 0 where the filter does not compare. */
    if (compares)
        check_enum(entry, RULE_COMPARISON, "ComparisonFunc", "function of a comparison filter",
                   COMPARISON_NEVER, COMPARISON_ALWAYS);
    else if (sampler->comparison < COMPARISON_NEVER || sampler->comparison > COMPARISON_ALWAYS)
        blame(entry, RULE_UNUSED_COMPARISON, "ComparisonFunc", "comparison function",
              "clang and LLVM refuse that even if the filter does not compare; LessEqual suits "
              "them all");
}

static void check_addresses(const struct entry_check *entry, bool is_normalized)
{
    static const char *const keys[] = { "AddressU", "AddressV", "AddressW" };
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const uint32_t mode = value_of(entry, keys[i]);
        check_enum(entry, RULE_ADDRESS_MODE, keys[i], "address mode", ADDRESS_WRAP,
                   ADDRESS_MIRROR_ONCE);
        if (!is_normalized && i < 2 && mode != ADDRESS_CLAMP && mode != ADDRESS_BORDER)
            blame(entry, RULE_NON_NORMALIZED_COORDINATES, keys[i], "address mode",
                  "NON_NORMALIZED_COORDINATES needs Clamp or Border");
    }
}

static void check_lod_limit(const struct entry_check *entry, const char *key, bool is_normalized)
{
    if (float_is_nan(value_of(entry, key)))
        blame(entry, RULE_LOD_CLAMP, key, "LOD limit", "must be a number or infinity");
    if (!is_normalized && (value_of(entry, key) & ~FLOAT_SIGN_BIT))
        blame(entry, RULE_NON_NORMALIZED_COORDINATES, key, "LOD limit",
              "NON_NORMALIZED_COORDINATES needs 0");
}

static void check_sampler(const struct entry_check *entry, const struct static_sampler *sampler,
                          uint32_t version)
{
    const bool is_normalized = !(sampler->flags & SAMPLER_NON_NORMALIZED_COORDINATES);
    check_addresses(entry, is_normalized);
    check_filter(entry, sampler);
    const float bias = float_from_bits(sampler->lod_bias);
    /* The cast drops any excess precision. */
    if (!(bias >= LEAST_LOD_BIAS && bias <= (float)GREATEST_LOD_BIAS))
        blame(entry, RULE_LOD_BIAS, "MipLODBias", "LOD bias", "must be from -16 to 15.99");
    if (sampler->max_anisotropy > GREATEST_ANISOTROPY)
        blame(entry, RULE_MAX_ANISOTROPY, "MaxAnisotropy", "anisotropy", "must be at most %d",
              GREATEST_ANISOTROPY);
    const bool is_integer = sampler->border_color >= BORDER_OPAQUE_BLACK_UINT;
    /* Before 1.2 there is no flag to agree with. */
    if (check_enum(entry, RULE_BORDER_COLOR, "BorderColor", "border colour",
                   BORDER_TRANSPARENT_BLACK, BORDER_OPAQUE_WHITE_UINT) &&
        version >= ROOT_SIGNATURE_1_2 && sampler->border_color != BORDER_TRANSPARENT_BLACK &&
        is_integer != ((sampler->flags & SAMPLER_UINT_BORDER_COLOR) != 0))
        blame(entry, RULE_UINT_BORDER_COLOR, "BorderColor", "border colour",
              "that %s the flag UINT_BORDER_COLOR", is_integer ? "needs" : "does not go with");
    check_lod_limit(entry, "MinLOD", is_normalized);
    check_lod_limit(entry, "MaxLOD", is_normalized);
    check_register(entry, "ShaderRegister");
    check_enum(entry, RULE_VISIBILITY, "ShaderVisibility", "visibility", 0, VISIBLE_TO_MESH);
    check_known_flags(entry, RULE_SAMPLER_FLAGS,
                      SAMPLER_UINT_BORDER_COLOR | SAMPLER_NON_NORMALIZED_COORDINATES);
}

void rules_check_entries(struct findings *findings, const struct path *path,
                         const struct root_signature *signature)
{
    check_known_flags(&(struct entry_check){ findings, path, &root_signature_record, signature },
                      RULE_ROOT_FLAGS, ROOT_FLAGS);
    for (size_t i = 0; i < signature->parameters.count; i++) {
        const struct root_parameter *const parameter = &signature->parameters.items[i];
        const struct path step = { path, "Parameters", i, parameter->place };
        const struct entry_check entry = { findings, &step, &root_parameter_record, parameter };
        check_parameter(&entry, parameter, signature->version);
    }
    for (size_t i = 0; i < signature->samplers.count; i++) {
        const struct static_sampler *const sampler = &signature->samplers.items[i];
        const struct path step = { path, "Samplers", i, sampler->place };
        const struct entry_check entry = { findings, &step, &static_sampler_record, sampler };
        check_sampler(&entry, sampler, signature->version);
    }
}
