/* Reports a problem with the dx.* metadata at the node that it is about. */
#ifndef DXCY_DERIVE_FROM_CODE_PROBLEM_H
#define DXCY_DERIVE_FROM_CODE_PROBLEM_H

#include "derive/from_code/from_code.h"
#include "text/scanner.h"

struct module_origin {
    const struct dxil_module *module;
    /* The listing that the module was parsed from. All zeros if it was read from bitcode. */
    struct located_text listing;
    /* Where to report what has no line in a listing. */
    struct place place;
};

/* The message starts with the node's number, as in "!21: ", which for bitcode is a listing's. */
void report_problem(struct diagnostics *diagnostics, enum severity severity,
                    const struct module_origin *origin, struct dxil_problem problem);
/* Reports the part's warning and its problem, if it has them. False if it has a problem. */
bool report_expected(struct diagnostics *diagnostics, const struct module_origin *origin,
                     const struct expected_part *part);

#endif
