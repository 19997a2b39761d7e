/* Whether a root signature gives a shader everything that it binds. */
#ifndef DXCY_LINT_ROOTSIG_COVERAGE_H
#define DXCY_LINT_ROOTSIG_COVERAGE_H

#include "d3d/shader_kind.h"
#include "lint/rootsig/claims.h"

/* What a root descriptor, being only an address, cannot stand for. */
enum binding_need {
    NEEDS_NOTHING,
    NEEDS_FORMAT,
    NEEDS_COUNTER,
};

struct binding {
    /* An array with no bound runs to LAST_REGISTER. */
    struct registers registers;
    enum binding_need need;
    /* Empty where the shader does not say. */
    struct span name;
    /* In the shader's own list. */
    size_t index;
};

struct shader_bindings {
    enum shader_kind kind;
    /* The map that has the shader's own list, and that list's key. */
    const struct path *path;
    const char *key;
    LIST_OF(struct binding) list;
};

void coverage_check(struct findings *findings, const struct shader_bindings *shader,
                    const struct root_signature *signature);

#endif
