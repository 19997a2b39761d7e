/*
 * LLVM's rules for the types of operands and results. The assembler and the bitcode reader both
 * make their instructions and compound constants here, so a module has the same guarantees from
 * either.
 */
#ifndef DXCY_CODE_DXIL_TYPING_H
#define DXCY_CODE_DXIL_TYPING_H

#include "code/dxil/model/module.h"

struct dxil_operand {
    /* 0 for a value that bitcode defines later. dxil_apply_types() then sets what it must be. */
    dxil_type_id type;
    dxil_value value;
    /* In text, the offsets of the type and of the value. */
    uint32_t at;
    uint32_t value_at;
};

struct dxil_misfit {
    /* NULL if all is well. */
    const char *message;
    /* The `at` of the operand that is to blame, or 0. */
    uint32_t at;
};

/*
 * Checks the `operand_count` operands of an instruction, or with DXIL_OP_NONE of an aggregate.
 *
 * Its `type` is at first the one that it states, and afterwards that of its result. A cast, a phi
 * and an aggregate state their result; load, getelementptr, alloca and call state a pointee; and
 * for ret it is the function's result. Bitcode may leave a pointee 0.
 */
struct dxil_misfit dxil_apply_types(struct dxil_module *module,
                                    struct dxil_instruction *instruction,
                                    struct dxil_operand *operands);

/* These take what dxil_apply_types() has passed. An expression is not folded. */
void dxil_add_instruction(struct arena *arena, struct dxil_body *body,
                          const struct dxil_instruction *instruction,
                          const struct dxil_operand *operands);
dxil_value dxil_compound_constant(struct dxil_module *module, const struct dxil_instruction *form,
                                  const struct dxil_operand *operands);

/* The name of a cast between these types that keeps the number, or NULL. */
const char *dxil_fitting_cast(const struct dxil_module *module, dxil_type_id from, dxil_type_id to);

#endif
