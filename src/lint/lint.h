/* The steps of dxcy_lint(). */
#ifndef DXCY_LINT_LINT_H
#define DXCY_LINT_LINT_H

#include "api/context.h"
#include "container/container.h"
#include "lint/findings.h"

/* The first few are those of enum hash_kind. */
enum hash_state {
    STATE_STALE = HASH_LITERAL,
    /* The container of a PDB file, which nothing signs. */
    STATE_PDB,
    STATE_NO_CONTAINER,
};

#define UNCHECKED SIZE_MAX

/* What was learnt about one input. */
struct verdict {
    const char *file;
    struct findings findings;
    enum hash_state hash;
    /* How many were checked against a root signature, or UNCHECKED. */
    size_t bindings;
};

/* A container with the bytes that it was decoded from. */
struct lint_subject {
    dxcy_context *context;
    const struct container *container;
    struct span bytes;
    /* The way to it, which is NULL for the outermost. */
    const struct path *path;
};

/* Its structure, its hashes, its root signatures, and the containers that it holds. */
enum hash_state lint_container(struct findings *findings, const struct lint_subject *subject);

/*
 * Checks a container's shader against `signature` or, if that is NULL, against the container's own.
 * Returns how many bindings it has, or UNCHECKED.
 */
size_t lint_shader(struct findings *findings, const struct container *container,
                   const struct root_signature *signature);

void lint_write_text(struct buffer *out, const struct verdict *verdict, bool with_summary);
void lint_write_json(struct buffer *out, const struct verdict *verdict);

#endif
