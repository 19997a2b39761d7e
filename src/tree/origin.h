/* Where the bytes of a YAML scalar stand in the text that it was read from. */
#ifndef DXCY_TREE_ORIGIN_H
#define DXCY_TREE_ORIGIN_H

#include "text/scanner.h"

/* From this offset of the value on, its bytes match the source's one for one. */
struct segment {
    size_t value_at;
    size_t source_at;
};

struct origin {
    struct arena *arena;
    const struct located_text *source;
    /* The offset of the scalar in the source, or of the anchor or tag before it. */
    size_t start;
    struct span value;
    /* Empty until a place is asked for. */
    LIST_OF(struct segment) segments;
};

/* The `locate` function of a located_text, for a struct origin. */
struct place origin_locate(void *origin, size_t offset);

#endif
