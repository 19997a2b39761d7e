/* What a file is, when it is no container. */
#ifndef DXCY_INPUT_IDENTIFY_H
#define DXCY_INPUT_IDENTIFY_H

#include "base/arena.h"

/* A message that says so, what it seems to be, and what to do with it. */
const char *identify_other_file(struct arena *arena, struct span file);

/* The same if the file is plainly no YAML document either; otherwise NULL. */
const char *identify_foreign_file(struct arena *arena, struct span file);

#endif
