#include "derive/from_code/problem.h"

#include "code/dxil/print/print.h"

#include <inttypes.h>

/* The `!21` that a listing has at that offset. Empty for a node that is written in line. */
static struct span label_at(struct span listing, size_t offset)
{
    size_t end = offset + 1;
    while (end < listing.size && is_digit(listing.data[end]))
        end++;
    return span_slice(listing, offset, end > offset + 1 ? end - offset : 0);
}

static uint32_t source_at_of(const struct dxil_module *module, struct dxil_problem problem)
{
    if (problem.node != 0)
        return dxil_metadata(module, problem.node)->source_at;
    const struct dxil_named_metadata *const root =
        problem.root ? dxil_find_named(module, problem.root) : NULL;
    return root ? root->source_at : 0;
}

void report_problem(struct diagnostics *diagnostics, enum severity severity,
                    const struct dxil_module *module, struct place place,
                    struct dxil_problem problem)
{
    const char *label = "";
    const uint32_t source_at = source_at_of(module, problem);
    if (source_at != 0) {
        place = located_place(&module->source, source_at - 1);
        label = text_excerpt(diagnostics->arena, label_at(module->source.text, source_at - 1));
    } else if (problem.node != 0) {
        label = arena_printf(diagnostics->arena, "!%" PRIu32,
                             dxil_node_ordinal(module, problem.node) - 1);
    }
    report(diagnostics, severity, place, "%s%s%s", label, *label ? ": " : "", problem.message);
}

bool report_expected(struct diagnostics *diagnostics, const struct dxil_module *module,
                     struct place place, const struct expected_part *part)
{
    if (part->warning.message)
        report_problem(diagnostics, SEVERITY_WARNING, module, place, part->warning);
    if (part->problem.message)
        report_problem(diagnostics, SEVERITY_ERROR, module, place, part->problem);
    return !part->problem.message;
}
