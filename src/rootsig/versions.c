/* A root signature from one version to another. */
#include "rootsig/model.h"

#include "rootsig/elements.h"

#include <inttypes.h>

/* Sets `*flags` to what version 1.0 implies. Returns whether that loses flags that it had. */
static bool imply(const struct element *element, bool is_lifted, uint32_t *flags)
{
    const bool differs = !is_lifted && *flags != element_implied_flags(element);
    *flags = element_implied_flags(element);
    return differs;
}

static void report_dropped(struct diagnostics *diagnostics, struct place place, const char *path,
                           const struct element *element, uint32_t flags)
{
    const struct vocabulary *const words = element_flags(element)->vocabulary;
    report_warning(diagnostics, place, "%s: version 1.0 cannot keep flags=%s, and always means %s",
                   path, flags_text(diagnostics->arena, words, flags),
                   flags_text(diagnostics->arena, words, element_implied_flags(element)));
}

static void convert_parameter(struct diagnostics *diagnostics, struct root_parameter *parameter,
                              size_t index, bool is_lifted)
{
    const struct element *element = element_of(ELEMENT_PARAMETER, parameter->type);
    uint32_t flags = parameter->descriptor.flags;
    if (element_flags(element) && imply(element, is_lifted, &parameter->descriptor.flags))
        report_dropped(diagnostics, parameter->place,
                       arena_printf(diagnostics->arena, "Parameters[%zu]", index), element, flags);

    for (size_t i = 0; i < parameter->table.ranges.count; i++) {
        struct descriptor_range *const range = &parameter->table.ranges.items[i];
        element = element_of(ELEMENT_RANGE, range->type);
        flags = range->flags;
        if (imply(element, is_lifted, &range->flags))
            report_dropped(
                diagnostics, range->place,
                arena_printf(diagnostics->arena, "Parameters[%zu].Table.Ranges[%zu]", index, i),
                element, flags);
    }
}

static void drop_sampler_flags(struct diagnostics *diagnostics, struct static_sampler *sampler,
                               size_t index, uint32_t version)
{
    if (sampler->flags & SAMPLER_NON_NORMALIZED_COORDINATES)
        report_error(diagnostics, sampler->place,
                     "Samplers[%zu]: version 1.%" PRIu32 " cannot keep NON_NORMALIZED_COORDINATES, "
                     "and without it the sampler would read other texels",
                     index, version - 1);
    else if (sampler->flags != 0)
        report_warning(diagnostics, sampler->place,
                       "Samplers[%zu]: version 1.%" PRIu32 " cannot keep UINT_BORDER_COLOR", index,
                       version - 1);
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
