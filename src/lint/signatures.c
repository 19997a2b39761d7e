#include "lint/signatures.h"

#include "text/text.h"

#include <inttypes.h>

enum {
    COMPONENTS = 4
};

struct occupancy occupancy_of(struct arena *arena, const struct io_signature *signature)
{
    struct occupancy occupancy = { signature, { .arena = arena } };
    for (size_t i = 0; i < signature->parameters.count; i++) {
        const struct io_parameter *const row = &signature->parameters.items[i];
        for (uint32_t component = 0; component < COMPONENTS; component++)
            if (row->mask >> component & 1 && row->first_register != UINT32_MAX)
                numbers_intern(&occupancy.rows,
                               (struct numbers){ { row->stream, row->first_register, component } },
                               i);
    }
    return occupancy;
}

const struct io_parameter *occupant(const struct occupancy *occupancy, uint32_t stream,
                                    uint32_t register_number, uint32_t component)
{
    const size_t *const row =
        numbers_find(&occupancy->rows, (struct numbers){ { stream, register_number, component } });
    return row ? &occupancy->signature->parameters.items[*row] : NULL;
}

const char *semantic_text(struct arena *arena, const struct io_parameter *parameter)
{
    return arena_printf(arena, "%s%" PRIu32, text_excerpt(arena, parameter->name),
                        parameter->index);
}

static void check_row(struct findings *findings, const struct path *path,
                      const struct occupancy *occupancy)
{
    struct arena *const arena = findings->arena;
    const struct io_parameter *const row = &occupancy->signature->parameters.items[path->index];
    for (uint32_t component = 0; component < COMPONENTS; component++) {
        const struct io_parameter *const first =
            occupant(occupancy, row->stream, row->first_register, component);
        if (!(row->mask >> component & 1) || !first || first == row)
            continue;
        const char *const components = components_text(arena, row->mask);
        findings_add(findings, RULE_SIGNATURE_OVERLAP, PATH_KEY(path, "Mask"), components,
                     "%s takes .%s of register %" PRIu32 ", but %s has .%s of it already; give one "
                     "of them another Register or Mask",
                     semantic_text(arena, row), components, row->first_register,
                     semantic_text(arena, first), components_text(arena, first->mask));
        return;
    }
}

void check_row_overlaps(struct findings *findings, const struct lint_subject *subject)
{
    for (enum signature_role role = ROLE_INPUTS; role < ROLE_COUNT; role++) {
        const struct part *const part = signature_part(subject->container, role);
        if (!part)
            continue;
        const struct path *const body = lint_turn_to(findings, subject, part);
        const struct occupancy occupancy = occupancy_of(findings->arena, part->decoded.value);
        for (size_t i = 0; i < occupancy.signature->parameters.count; i++)
            check_row(findings, PATH_ITEM(body, "Parameters", i), &occupancy);
    }
}
