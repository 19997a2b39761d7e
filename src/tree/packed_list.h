/* A lazy list that keeps the items of a document as compact bytes, with their lines and columns. */
#ifndef DXCY_TREE_PACKED_LIST_H
#define DXCY_TREE_PACKED_LIST_H

#include "base/buffer.h"
#include "tree/lazy_list.h"

struct packed_list {
    struct lazy_list lazy;
    struct buffer bytes;
    bool points_at_nodes;
};

struct packed_list *packed_list_new(struct arena *arena);

/*
 * Adds the items of a NODE_LIST, whose nodes are then no longer needed. Adds nothing and returns
 * false if one has something that is not packed, such as a literal block or a merge key.
 */
bool packed_list_add(struct packed_list *packed, const struct node *batch);
/* Adds the items as they are, so their nodes must last. */
void packed_list_point_at(struct packed_list *packed, const struct node *batch);

#endif
