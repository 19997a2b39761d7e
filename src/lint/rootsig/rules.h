/* What D3D12 demands of a root signature, alone and with a shader. dxclint(1) lists the rules. */
#ifndef DXCY_LINT_ROOTSIG_RULES_H
#define DXCY_LINT_ROOTSIG_RULES_H

#include "container/edit.h"
#include "lint/rootsig/claims.h"

/* Adds a finding for each broken rule. `path` leads to the signature. */
void rules_check(struct findings *findings, const struct path *path,
                 const struct root_signature *signature);
/* For a signature that was decoded from `size` bytes: where its empty lists claim to be. */
void rules_check_offsets(struct findings *findings, const struct path *path,
                         const struct root_signature *signature, size_t size);
/* Checks only the version, for bytes that cannot be decoded. True if it is a known one. */
bool rules_check_version(struct findings *findings, const struct path *path, uint32_t version);
/* Checks that the LocalRootSignature flag is set if, and only if, the signature is used as one. */
void rules_check_use(struct findings *findings, const struct path *path,
                     const struct root_signature *signature, bool as_local);

/* Reports each broken rule at its element's place, with the rule's name. False after an error. */
bool rules_enforce(struct diagnostics *diagnostics, const struct root_signature *signature);

/* entries.c: the step of rules_check() that looks at each entry by itself. */
void rules_check_entries(struct findings *findings, const struct path *path,
                         const struct root_signature *signature);

/* coverage.c: whether a root signature gives a shader everything that it binds. */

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

/* embedded.c. Both are false after an error. */

/*
 * The container's RTS0 part, or a subobject of its RDAT part, which `wanted` may name. `*source` is
 * NULL or the container's YAML, and becomes the map that holds the signature.
 */
bool signature_take_out(struct diagnostics *diagnostics, const struct container *container,
                        const char *wanted, const struct node **source,
                        struct root_signature *signature);
/* Writes the shader, which may have no parts, with the signature. Warns of what that leaves
 * unbound. */
bool signature_put_in(struct file_context *file, struct container_edit *shader,
                      struct root_signature *signature, struct buffer *out);

#endif
