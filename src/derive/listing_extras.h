/*
 * What a compiler moves out of a module: a shader's root signature, and a library's subobjects. A
 * listing carries them in comments that hold YAML, so that a build from the listing has them too.
 */
#ifndef DXCY_DERIVE_LISTING_EXTRAS_H
#define DXCY_DERIVE_LISTING_EXTRAS_H

#include "container/container.h"
#include "parts/rdat/runtime_data.h"

struct listing_extras {
    /* The data of RTS0, or nothing. */
    struct span root_signature;
    subobject_list subobjects;
    /* Where the comments start. */
    struct place place;
};

/* Appends the comments, unless the container has neither. */
void listing_extras_write(const struct container *container, struct buffer *out);
/* Finds them among the lines of a listing. False after an error. */
bool listing_extras_read(struct diagnostics *diagnostics, struct span listing,
                         struct listing_extras *extras);

#endif
