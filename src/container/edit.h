/*
 * Removes, adds and replaces whole parts. The other parts' bytes stay, except that HASH follows the
 * code, and the header's hash stays of the kind that it was.
 */
#ifndef DXCY_CONTAINER_EDIT_H
#define DXCY_CONTAINER_EDIT_H

#include "container/container.h"

struct edited_part {
    struct span name;
    struct span data;
    /* The part as it was decoded, or NULL if `data` comes from the edit. */
    struct part *original;
};

/* For a new container, start one with `{ .arena = arena }`. It borrows all that it is given. */
struct container_edit {
    struct arena *arena;
    LIST_OF(struct edited_part) parts;
    /* NULL for a new container. */
    const struct container *original;
    struct span original_bytes;
    /* Until a part is changed, the result keeps the original's layout too. */
    bool is_changed;
    /* The result is signed even if the original was not, or had a stale hash. */
    bool signs;
};

/* Starts from `bytes`, which container_examine() made `original` of. */
struct container_edit edit_start(struct arena *arena, struct span bytes,
                                 const struct container *original);

/* The index of the first part of that name, or the number of parts. */
size_t edit_find(const struct container_edit *edit, struct span name);
/* Removes the parts that have any of these enum part_trait. */
void edit_strip(struct container_edit *edit, unsigned traits);
/* Removes the parts of this name, and returns how many there were. */
size_t edit_remove(struct container_edit *edit, struct span name);
/*
 * Replaces the first part of this name, or if there is none inserts one at `index`, which may be
 * the number of parts. Any further parts of the name are removed; returns how many.
 */
size_t edit_put(struct container_edit *edit, struct span name, struct span data, size_t index);
/* The same for a part that goes as near the end as it can without being misaligned. */
size_t edit_add(struct container_edit *edit, struct span name, struct span data);

/* These give one of the edit's parts new data: any bytes, */
void edit_replace(struct container_edit *edit, struct edited_part *part, struct span data);
/* the encoding of its original's `body`, which the caller has changed, */
void edit_replace_body(struct file_context *file_context, struct container_edit *edit,
                       struct edited_part *part);
/* or that of a body which is a program, with other bitcode. */
void edit_replace_bitcode(struct file_context *file_context, struct container_edit *edit,
                          struct edited_part *part, struct span bitcode);

/*
 * Appends the container to an empty buffer. Reports the original's flaws, and returns false if they
 * lose any part's bytes, or if its hash is stale.
 */
bool edit_finish(struct file_context *file_context, const struct container_edit *edit,
                 struct buffer *out);

#endif
