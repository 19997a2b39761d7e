/* Removes and adds whole parts, and signs the result. The other parts' bytes never change. */
#ifndef DXCY_CONTAINER_EDIT_H
#define DXCY_CONTAINER_EDIT_H

#include "container/container.h"

struct edited_part {
    struct span name;
    struct span data;
};

/* For a new container, start one with `{ .arena = arena }`. It borrows all that it is given. */
struct container_edit {
    struct arena *arena;
    LIST_OF(struct edited_part) parts;
    /* NULL for a new container. */
    const struct container *original;
    struct span original_bytes;
    /* Until a part is removed or added, the result keeps the original's layout too. */
    bool is_changed;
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

/*
 * Appends the container to an empty buffer, with the debug hash if the original had that, and else
 * the retail hash. Reports the original's flaws, and returns false if they lose any part's bytes.
 */
bool edit_finish(struct file_context *file_context, const struct container_edit *edit,
                 struct buffer *out);

#endif
