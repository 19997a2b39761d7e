/*
 * yaml2obj's macros: [[NAME]] and [[NAME=default]], replaced in one pass over the whole text.
 *
 * Source code has double brackets of its own, so two rules protect a YAML block (`|` or `>`).
 * Inside one, NAME must be an identifier, which leaves [[vk::binding(0)]] alone. And a block that
 * is tagged !!str has no macros at all.
 */
#ifndef DXCY_TREE_MACROS_H
#define DXCY_TREE_MACROS_H

#include "tree/spliced.h"

/* In JSON, only the macros that are given count, and no defaults. False after an error. */
bool macros_expand(struct diagnostics *diagnostics, struct span text,
                   const struct named_list *macros, struct source *source);

/* Whether a block with this text needs the tag !!str to stay as it is, whatever is defined. */
bool macros_could_change_block(struct span text);

#endif
