#include "code/dxil/analysis/uses.h"

/* This recurses no deeper than DXIL_LIMIT_DEPTH. */
static void count_use(const struct dxil_module *module, struct dxil_uses *uses, dxil_value value)
{
    const struct dxil_constant *const constant = dxil_as_constant(module, value);
    if (dxil_kind_of(value) == DXIL_VALUE_GLOBAL)
        uses->globals[dxil_index_of(value)]++;
    if (!constant || uses->constants[dxil_index_of(value)]++ > 0)
        return;
    for (size_t i = 0; dxil_has_operands(constant) && i < constant->count; i++)
        count_use(module, uses, constant->operands[i]);
}

struct dxil_uses dxil_count_uses(const struct dxil_module *module)
{
    struct dxil_uses uses = { NEW_ARRAY(module->arena, uint32_t, module->globals.count),
                              NEW_ARRAY(module->arena, uint32_t, module->constants.count) };
    for (size_t i = 0; i < module->variables.count; i++)
        count_use(module, &uses, dxil_variable(module, i)->initializer);
    for (size_t i = 0; i < module->functions.count; i++) {
        const struct dxil_body *const body = dxil_function(module, i)->body;
        for (size_t k = 0; body && k < body->instructions.count; k++) {
            const struct dxil_instruction *const instruction = &body->instructions.items[k];
            for (size_t n = 0; n < instruction->operand_count; n++)
                count_use(module, &uses, dxil_operands(body, instruction)[n]);
        }
    }
    return uses;
}

const uint32_t *dxil_count_local_uses(struct arena *arena, const struct dxil_body *body)
{
    uint32_t *const uses = NEW_ARRAY(arena, uint32_t, dxil_local_count(body));
    for (size_t i = 0; i < body->instructions.count; i++) {
        const struct dxil_instruction *const instruction = &body->instructions.items[i];
        const dxil_value *const operands = dxil_operands(body, instruction);
        const size_t step = instruction->opcode == DXIL_OP_PHI ? 2 : 1;
        for (size_t k = 0; k < instruction->operand_count; k += step)
            if (dxil_is_local(operands[k]))
                uses[dxil_local_position(body, operands[k])]++;
    }
    return uses;
}
