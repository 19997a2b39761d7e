/* A part's code as text, in whichever language it is: DXIL, or one of fxc's two assemblies. */
#ifndef DXCY_CONTAINER_LISTING_H
#define DXCY_CONTAINER_LISTING_H

#include "container/container.h"

/* Whether the part is of a kind that holds code. It may be damaged all the same. */
bool part_has_code(const struct part *part);
/* What starts a comment in the code of such a part. */
const char *part_comment_mark(const struct part *part);
/*
 * Appends the code of such a part, which need not be decoded, and returns NULL. Or it returns a
 * phrase that says why the code cannot be read, and what it appended is of no use.
 */
const char *part_listing(const struct part *part, struct buffer *out);

#endif
