/* The steps of dxcy_lint(). dxclint(1) lists the rules. */
#ifndef DXCY_LINT_LINT_H
#define DXCY_LINT_LINT_H

#include "container/container.h"
#include "lint/findings.h"
#include "rootsig/model.h"

/* How a container is signed. The values below STATE_STALE are those of enum hash_kind. */
enum hash_state {
    STATE_STALE = HASH_LITERAL,
    /* The container of a PDB file, which nothing signs. */
    STATE_PDB,
    STATE_NO_CONTAINER,
    /* A container with more than LIMIT_PARTS parts, of which only the header was read. */
    STATE_NOT_READ,
};

#define UNCHECKED SIZE_MAX

/* The report on one container. */
struct verdict {
    const char *file;
    /* Where the file holds the container, as in "array g_blur". NULL if it is the whole file. */
    const char *origin;
    struct findings findings;
    enum hash_state hash;
    /* How many bindings were checked against a root signature, or UNCHECKED. */
    size_t bindings;
};

/* A container with the bytes that it was decoded from. */
struct lint_subject {
    const struct container *container;
    struct span bytes;
    /* The path to a container inside a part. NULL for the outermost container. */
    const struct path *path;
};

/*
 * Checks a container's structure, its hashes, its root signatures, whether its parts agree with its
 * code, and the containers that it holds.
 */
enum hash_state lint_container(struct findings *findings, const struct lint_subject *subject);

/*
 * Checks a container's shader against `signature` or, if that is NULL, against the container's own.
 * Returns how many bindings it has, or UNCHECKED.
 */
size_t lint_shader(struct findings *findings, const struct container *container,
                   const struct root_signature *signature);

/*
 * Reports the findings as a build does, each with its rule. `way_out` ends the first error. False
 * if there is an error.
 */
bool lint_enforce(struct diagnostics *diagnostics, const struct findings *findings,
                  const char *way_out);
void lint_write_text(struct buffer *out, const struct verdict *verdict, bool with_summary);
void lint_write_json(struct buffer *out, const struct verdict *verdict);

#endif
