/* What the checks of DXIL and of fxc's code share, and how the container's checks call them. */
#ifndef DXCY_LINT_AGREEMENT_H
#define DXCY_LINT_AGREEMENT_H

#include "base/dictionary.h"
#include "lint/lint.h"
#include "lint/rootsig/claims.h"
#include "reflect/readers.h"

/* Makes later findings name the part. Returns the path to its body, or to it if it has none. */
const struct path *lint_turn_to(struct findings *findings, const struct lint_subject *subject,
                                const struct part *part);
/* The same for the part that lists a binding, and the path to the binding. */
const struct path *lint_turn_to_binding(struct findings *findings,
                                        const struct lint_subject *subject,
                                        const struct view_binding *binding);

struct registers binding_registers(const struct view_binding *binding);
/* As in "SRV t0 in space 0 ('albedo')". The name may be empty. */
const char *named_registers_text(struct arena *arena, struct registers registers, struct span name);
const char *binding_text(struct arena *arena, const struct view_binding *binding);

/* For a container that has a DXIL part. */
void lint_dxil(struct findings *findings, const struct lint_subject *subject);
/* For any other. It does nothing unless there is a readable SHEX or SHDR part. */
void lint_fxc(struct findings *findings, const struct lint_subject *subject);
struct fxc_checker;
void lint_rdef(struct fxc_checker *checker);

/*
 * How many bytes the code reads of each constant buffer, counted from the buffer's start, under the
 * numbers { space, register }. An index that is computed at run time counts as 0.
 */
void fxc_constant_reads(const struct container *container, struct dictionary *reads);
void note_constant_read(struct dictionary *reads, uint64_t space, uint64_t register_number,
                        uint64_t end);

/* The key of a dictionary that is indexed by up to four numbers. */
struct numbers {
    uint32_t values[4];
};

size_t *numbers_find(const struct dictionary *dictionary, struct numbers key);
size_t *numbers_intern(struct dictionary *dictionary, struct numbers key, size_t value);

#endif
