/*
 * Lists whose items become nodes one at a time. The nodes of a record take far more memory than its
 * model or its text, so a dump and a build never hold all those of a long list.
 */
#ifndef DXCY_TREE_LAZY_LIST_H
#define DXCY_TREE_LAZY_LIST_H

#include "tree/node.h"

/* The first member of a struct that holds whatever the items are made from. */
struct lazy_list {
    /* Never 0. */
    size_t count;
    /* Makes the item at `*position`, which is 0 for the first, and moves that to the next item. */
    struct node *(*make_item)(const struct lazy_list *list, struct arena *arena, size_t *position);
};

struct node *node_lazy_list(struct arena *arena, const struct lazy_list *list);

static inline bool node_is_list(const struct node *node)
{
    return node->kind == NODE_LIST || node->kind == NODE_LAZY_LIST;
}

static inline size_t node_item_count(const struct node *list)
{
    return list->kind == NODE_LAZY_LIST ? list->lazy->count : list->list.count;
}

/* One pass over a list of either kind. */
struct item_walk {
    const struct node *list;
    /* How many items are still to come. */
    size_t left;
    size_t position;
    struct arena *scratch;
    struct arena_mark mark;
};

struct item_walk item_walk_start(struct arena *arena, const struct node *list);
/*
 * The next item, or NULL after the last. Its nodes last only until the next call, so keep no
 * pointer to them. The texts of a document that was read stay valid.
 */
const struct node *item_walk_next(struct item_walk *walk);

/* Makes all the items at once, as a NODE_LIST. */
struct node *lazy_list_expand(struct arena *arena, const struct node *list);

#endif
