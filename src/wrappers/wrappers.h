/* A reader for each kind of wrapper. They add to the file's `containers`, or set its `damage`. */
#ifndef DXCY_WRAPPERS_WRAPPERS_H
#define DXCY_WRAPPERS_WRAPPERS_H

#include "wrappers/input.h"

/*
 * Finds containers at any offset of `bytes`, and sets their `bytes`, `start` and `end`. If `bytes`
 * starts with a container and has no other, that one takes in all that follows it.
 */
void scan_for_containers(struct arena *arena, struct span bytes, struct input_file *file);

/* Reads the arrays in the file's `text`. */
void unwrap_c_source(struct arena *arena, struct input_file *file);

/* Each of these returns whether the file is of its kind. */
bool unwrap_pdb(struct arena *arena, struct input_file *file);
bool unwrap_reflection(struct arena *arena, struct input_file *file);
bool unwrap_root_signature(struct arena *arena, struct input_file *file);

#endif
