/* Quick looks at a text, for what would cost too much to parse or would be read unexpectedly. */
#ifndef DXCY_TREE_YAML_SCREENING_H
#define DXCY_TREE_YAML_SCREENING_H

#include "tree/spliced.h"

/* False after an error. */
bool yaml_screen(struct diagnostics *diagnostics, const struct source *source);

#endif
