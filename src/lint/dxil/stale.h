/* Whether the parts that describe a DXIL module still say what the module does. */
#ifndef DXCY_LINT_DXIL_STALE_H
#define DXCY_LINT_DXIL_STALE_H

#include "lint/agreement.h"

/* SFI0, the signatures and PSV0, which DXC's validator makes again from the module and compares. */
void check_derived_parts(struct findings *findings, const struct lint_subject *subject,
                         const struct dxil_shader *shader);
/* A library's RDAT, and the module in STAT. */
void check_reflection(struct findings *findings, const struct lint_subject *subject,
                      const struct dxil_shader *shader);

#endif
