/* Reports a problem with the dx.* metadata at the node that it is about. */
#ifndef DXCY_DERIVE_FROM_CODE_PROBLEM_H
#define DXCY_DERIVE_FROM_CODE_PROBLEM_H

#include "derive/from_code/from_code.h"

/*
 * The message starts with the node's number, as in "!21: ", which for bitcode is a listing's. What
 * has no line in a text is reported at `place`.
 */
void report_problem(struct diagnostics *diagnostics, enum severity severity,
                    const struct dxil_module *module, struct place place,
                    struct dxil_problem problem);
/* Reports the part's warning and its problem, if it has them. False if it has a problem. */
bool report_expected(struct diagnostics *diagnostics, const struct dxil_module *module,
                     struct place place, const struct expected_part *part);

#endif
