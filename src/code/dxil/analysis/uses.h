/* How often each value is an operand. Metadata that names a value does not use it. */
#ifndef DXCY_CODE_DXIL_ANALYSIS_USES_H
#define DXCY_CODE_DXIL_ANALYSIS_USES_H

#include "code/dxil/model/module.h"

/* By the index of each global and constant. */
struct dxil_uses {
    uint32_t *globals;
    uint32_t *constants;
};

/*
 * Counts the uses in instructions and initializers. As in LLVM, the operands of a constant count
 * once, however often the constant itself is used.
 */
struct dxil_uses dxil_count_uses(const struct dxil_module *module);

/* By dxil_local_position(). As in LLVM, a phi does not use the blocks that it names. */
const uint32_t *dxil_count_local_uses(struct arena *arena, const struct dxil_body *body);

#endif
