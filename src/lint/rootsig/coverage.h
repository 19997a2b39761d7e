/* Whether a root signature gives a shader everything that it binds. */
#ifndef DXCY_LINT_ROOTSIG_COVERAGE_H
#define DXCY_LINT_ROOTSIG_COVERAGE_H

#include "d3d/shader_kind.h"
#include "lint/rootsig/claims.h"

/* A root descriptor is only an address: it cannot give a resource a format or a counter. */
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
    const struct path *path;
    /* Of a constant buffer: how far the code reads it, and the member that it reads there. */
    size_t bytes_read;
    struct span last_member_read;
};

struct shader_bindings {
    enum shader_kind kind;
    LIST_OF(struct binding) list;
};

/* The visibility that only this stage has. Compute shaders and libraries have none: it is ALL. */
enum visibility visibility_of(enum shader_kind kind);

void coverage_check(struct findings *findings, const struct shader_bindings *shader,
                    const struct root_signature *signature);

#endif
