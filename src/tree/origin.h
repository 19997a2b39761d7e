/* Where the bytes of a YAML scalar stand in the text that it was read from. */
#ifndef DXCY_TREE_ORIGIN_H
#define DXCY_TREE_ORIGIN_H

#include "text/scanner.h"

struct origin;

/* `start` is the offset of the scalar in `source`, or of the anchor or tag before it. */
struct origin *origin_new(struct arena *arena, const struct located_text *source, size_t start,
                          struct span value);
/* The `locate` function of a located_text, for a struct origin. */
struct place origin_locate(void *origin, size_t offset);

#endif
