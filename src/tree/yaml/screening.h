/* Quick looks at a text, for what would cost too much to parse or would be read unexpectedly. */
#ifndef DXCY_TREE_YAML_SCREENING_H
#define DXCY_TREE_YAML_SCREENING_H

#include "tree/spliced.h"

/* False after an error. */
bool yaml_screen(struct diagnostics *diagnostics, const struct source *source);

/*
 * Estimates the memory for the keys and list items of a text. Returns the offset at which that
 * passes `budget`, or the size of the text if it never does.
 */
size_t yaml_find_excess(struct span text, uint64_t budget);

#endif
