/* What the checks of DXIL and of fxc's code share, to compare a shader's parts with its code. */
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

/* What a part such as RDEF says of a shader, and what the code itself declares. */
struct description {
    const struct part *part;
    struct shader_view described;
    struct shader_view declared;
    enum rule rule;
    /* How to mend the part. It ends each message. */
    const char *remedy;
};

/* Reports each binding that only one side has, or that is of another kind or size. */
void check_bindings_agree(struct findings *findings, const struct lint_subject *subject,
                          struct description *description);

/* The key of a dictionary that is indexed by up to four numbers. */
struct numbers {
    uint32_t values[4];
};

size_t *numbers_find(const struct dictionary *dictionary, struct numbers key);
size_t *numbers_intern(struct dictionary *dictionary, struct numbers key, size_t value);

#endif
