/* Compares two containers field by field, with the keys that a dump prints. */
#ifndef DXCY_DIFF_FIELDS_H
#define DXCY_DIFF_FIELDS_H

#include "diff/diff.h"

/* Two versions of a part whose bytes differ, in the container or in one nested in it. */
struct part_pair {
    const struct step *path;
    const struct part *part[SIDE_COUNT];
    /* In an fxc library, the name of the function that it belongs to. Otherwise empty. */
    struct span function;
    /* Its changes are those from this index up to, and without, `end_change`. */
    size_t first_change;
    size_t end_change;
};

struct field_diff {
    struct changes changes;
    LIST_OF(struct part_pair) parts;
};

/* Whether the options name the part. `ignores_debug` does not count. */
bool part_is_ignored_by_name(const struct diff_options *options, struct span name);
/* The code that the driver gets, as against a copy of it for debuggers or for reflection. */
bool part_is_main_code(const struct part *part);

/*
 * Both containers have been examined, and neither is raw. One may be NULL. Only the parts whose
 * bytes differ are decoded.
 */
struct field_diff diff_fields(const struct diff_options *options, const struct container *old,
                              const struct container *new);

#endif
