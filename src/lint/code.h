/* Whether a shader's parts agree with its code. */
#ifndef DXCY_LINT_CODE_H
#define DXCY_LINT_CODE_H

#include "lint/agreement.h"

/* For a container that has a DXIL part. */
void lint_dxil(struct findings *findings, const struct lint_subject *subject);
/* For any other. It does nothing unless there is a readable SHEX or SHDR part. */
void lint_fxc(struct findings *findings, const struct lint_subject *subject);

/*
 * How many bytes the code reads of each constant buffer, counted from the buffer's start, under the
 * numbers { space, register }. An index that is computed at run time counts as 0.
 */
void dxil_constant_reads(const struct container *container, struct dictionary *reads);
void fxc_constant_reads(const struct container *container, struct dictionary *reads);
void note_constant_read(struct dictionary *reads, uint64_t space, uint64_t register_number,
                        uint64_t end);

#endif
