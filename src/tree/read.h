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

/*
 * Reads the document of that number, counted from 1. An alias shares its anchor's node. Entries
 * from merge keys follow a map's own, so the first of equal keys is the one that counts.
 * The source's text must last as long as the tree. False after an error.
 */
bool yaml_read(struct diagnostics *diagnostics, const struct source *source, size_t number,
               struct document *document);

struct documents {
    LIST_OF(struct document) list;
};

/* The same for every document that is not empty. There must be one. */
bool yaml_read_all(struct diagnostics *diagnostics, const struct source *source,
                   struct documents *documents);

#endif
