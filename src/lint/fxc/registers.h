/* Whether fxc's code declares the registers that it uses, and its signatures have them. */
#ifndef DXCY_LINT_FXC_REGISTERS_H
#define DXCY_LINT_FXC_REGISTERS_H

#include "lint/agreement.h"

/* An instruction's operands, and then the registers inside their indices. NULL after the last. */
const struct sm4_operand *any_operand(const struct sm4_instruction *instruction, size_t position);

/* `part` is the one that holds `program`. */
void check_undeclared(struct findings *findings, const struct lint_subject *subject,
                      const struct part *part, const struct sm4_program *program);
void check_declared_signatures(struct findings *findings, const struct lint_subject *subject,
                               const struct sm4_program *program);

/* The components that an operand names, as a mask in which x is bit 0. */
unsigned operand_components(const struct sm4_operand *operand);

#endif
