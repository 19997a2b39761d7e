/* The models of the five parts, from a shader whose metadata was read without a problem. */
#ifndef DXCY_DERIVE_FROM_CODE_BUILDERS_H
#define DXCY_DERIVE_FROM_CODE_BUILDERS_H

#include "derive/from_code/from_code.h"
#include "parts/psv/pipeline_state.h"

/* SFI0's bits for an entry point's flags. */
uint64_t features_from_flags(uint64_t flags);

/* The first thing about a signature that ISG1 and PSV0 have no room or no value for. */
struct dxil_problem signature_problem(struct arena *arena, const struct dxil_entry *entry,
                                      enum dxil_signature_kind kind);
/* The enum component_type that both of those give an element. */
uint8_t signature_component_type(const struct dxil_target *target,
                                 const struct dxil_element *element);

/*
 * The signatures must have no problem. `warning` says if dx.viewIdState is out of date. NULL after
 * a problem.
 */
struct pipeline_state *pipeline_state_from_code(struct arena *arena,
                                                const struct dxil_shader *shader,
                                                struct dxil_problem *problem,
                                                struct dxil_problem *warning);

#endif
