/* What changed between two containers: the interface, the code, and the fields of each part. */
#ifndef DXCY_DIFF_SHADERS_H
#define DXCY_DIFF_SHADERS_H

#include "diff/diff.h"

/* A container and the file that it is from. */
struct shader_input {
    const char *file_name;
    /* NULL if this side has no such container. */
    const struct found_container *found;
};

/* The two differ if the result has any `fields`. Damage is reported as warnings. */
struct shader_diff diff_shaders(const struct diff_options *options,
                                const struct shader_input inputs[SIDE_COUNT]);
/* One change that replaces all of `old` with all of `new`, or their lines. Either may be NULL. */
struct changes diff_wholes(struct arena *arena, const struct node *old, const struct node *new);

uint64_t shader_instructions(const struct diff_options *options, struct span bytes);

#endif
