/* A root signature from one version to another. */
#include "rootsig/elements.h"

#include <inttypes.h>

/* Sets `*flags` to what version 1.0 implies. Unless the signature is 1.0, that may be a loss. */
static void imply_flags(struct diagnostics *diagnostics, struct place place, const char *path,
                        const struct element *element, bool is_lifted, uint32_t *flags)
{
    const struct vocabulary *const words = element_flags(element)->vocabulary;
    const uint32_t implied = element_implied_flags(element);
    if (!is_lifted && *flags != implied)
        report_warning(diagnostics, place,
                       "%s: version 1.0 cannot keep flags=%s, and always means %s", path,
                       flags_text(diagnostics->arena, words, *flags),
                       flags_text(diagnostics->arena, words, implied));
    *flags = implied;
}

static void convert_parameter(struct diagnostics *diagnostics, struct root_parameter *parameter,
                              size_t index, bool is_lifted)
{
    const struct element *const element = element_of(ELEMENT_PARAMETER, parameter->type);
    const char *const path = arena_printf(diagnostics->arena, "Parameters[%zu]", index);
    if (element_flags(element))
        imply_flags(diagnostics, parameter->place, path, element, is_lifted,
                    &parameter->descriptor.flags);
    for (size_t i = 0; i < parameter->table.ranges.count; i++) {
        struct descriptor_range *const range = &parameter->table.ranges.items[i];
        imply_flags(diagnostics, range->place,
                    arena_printf(diagnostics->arena, "%s.Table.Ranges[%zu]", path, i),
                    element_of(ELEMENT_RANGE, range->type), is_lifted, &range->flags);
    }
}

static void drop_sampler_flags(struct diagnostics *diagnostics, struct static_sampler *sampler,
                               size_t index, uint32_t version)
{
    const bool matters = (sampler->flags & SAMPLER_NON_NORMALIZED_COORDINATES) != 0;
    if (sampler->flags != 0)
        report(
            diagnostics, matters ? SEVERITY_ERROR : SEVERITY_WARNING, sampler->place,
            "Samplers[%zu]: version 1.%" PRIu32 " cannot keep %s", index, version - 1,
            matters
                ? "NON_NORMALIZED_COORDINATES, and without it the sampler would read other texels"
                : "UINT_BORDER_COLOR");
    sampler->flags = 0;
}

bool version_convert(struct diagnostics *diagnostics, struct root_signature *signature,
                     uint32_t version)
{
    const size_t errors = diagnostics->errors;
    const bool is_lifted = signature->version == ROOT_SIGNATURE_1_0;
    if (is_lifted || version == ROOT_SIGNATURE_1_0)
        for (size_t i = 0; i < signature->parameters.count; i++)
            convert_parameter(diagnostics, &signature->parameters.items[i], i, is_lifted);
    if (version < ROOT_SIGNATURE_1_2)
        for (size_t i = 0; i < signature->samplers.count; i++)
            drop_sampler_flags(diagnostics, &signature->samplers.items[i], i, version);
    signature->version = version;
    return diagnostics->errors == errors;
}
