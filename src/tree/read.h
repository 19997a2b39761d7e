/* Reads YAML or JSON text into a tree. The folder yaml/ holds the steps around libyaml. */
#ifndef DXCY_TREE_READ_H
#define DXCY_TREE_READ_H

#include "tree/macros.h"
#include "tree/node.h"

struct document {
    struct node *root;
    /* Empty if the root has none. */
    struct span tag;
    /* Where the next document starts, if there is one. */
    struct place next;
};

enum long_lists {
    /* Every item stays a node, for a caller that looks items up by their index. */
    KEEP_LONG_LISTS,
    /* A long list becomes a NODE_LAZY_LIST, which takes a fraction of the memory. */
    PACK_LONG_LISTS,
};

/*
 * Reads the document of that number, counted from 1. An alias shares its anchor's node. Entries
 * from merge keys follow a map's own, so the first of equal keys is the one that counts.
 * The source's text must last as long as the tree. False after an error.
 */
bool yaml_read(struct diagnostics *diagnostics, const struct source *source, size_t number,
               enum long_lists long_lists, struct document *document);

#endif
