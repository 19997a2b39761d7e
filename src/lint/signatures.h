/* The rules for input, output and patch constant signatures. */
#ifndef DXCY_LINT_SIGNATURES_H
#define DXCY_LINT_SIGNATURES_H

#include "lint/agreement.h"

/* Which row of a signature occupies each component of each register. */
struct occupancy {
    const struct io_signature *signature;
    struct dictionary rows;
};

struct occupancy occupancy_of(struct arena *arena, const struct io_signature *signature);
/* The first row that has the component, which is 0 for x. NULL if there is none. */
const struct io_parameter *occupant(const struct occupancy *occupancy, uint32_t stream,
                                    uint32_t register_number, uint32_t component);

/* As in "TEXCOORD3". */
const char *semantic_text(struct arena *arena, const struct io_parameter *parameter);

/* Reports each row that shares a component with an earlier row. */
void check_row_overlaps(struct findings *findings, const struct lint_subject *subject);

#endif
