/* JSON is read as YAML. These are the few places where the two differ. */
#ifndef DXCY_TREE_YAML_JSON_H
#define DXCY_TREE_YAML_JSON_H

#include "tree/spliced.h"

/*
 * Whether the text is JSON, and not YAML that only starts like it. It may have been edited loosely,
 * with a comment or a bare `0x10`, but every key is in double quotes and no macro has a default
 * outside a string.
 */
bool json_is_document(struct span text);

/* Respells whatever libyaml would refuse, or would read otherwise than JSON means it. */
void json_respell(struct rewriter *rewriter);

#endif
