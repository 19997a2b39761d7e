/* Takes a shader's sources, and their paths, out of every place in which a compiler leaves them. */
#ifndef DXCY_DERIVE_STRIP_H
#define DXCY_DERIVE_STRIP_H

#include "container/edit.h"

/*
 * Removes the debug parts, and the debug information inside the other parts. What it finds but
 * cannot remove, or cannot read, is an error. False after one.
 */
bool strip_debug_info(struct file_context *file_context, struct container_edit *edit);

#endif
