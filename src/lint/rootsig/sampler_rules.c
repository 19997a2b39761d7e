/* What D3D12 demands of a static sampler. */
#include "lint/rootsig/field_rules.h"
#include "text/number.h"

#define LEAST_LOD_BIAS (-16.0F)
#define GREATEST_LOD_BIAS 15.99F

enum {
    GREATEST_ANISOTROPY = 16,
    COMPARISON_FIRST = 1,
    COMPARISON_LAST = 8,
};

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
