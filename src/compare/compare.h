/* What changed between two trees that were written from a model. */
#ifndef DXCY_COMPARE_COMPARE_H
#define DXCY_COMPARE_COMPARE_H

#include "compare/hunks.h"
#include "tree/node.h"

/* One key or list index on the path to a value. The steps before it are reached by `parent`. */
struct step {
    /* NULL for a key of the root. */
    const struct step *parent;
    /* Empty for a list's item. */
    struct span key;
    /* The item's index on each side, or UNPAIRED. */
    size_t index[SIDE_COUNT];
    /* What the item is called, safe to show, or NULL if it has only its index. */
    const char *label;
    /* The value at this step on each side, or NULL if that side has none. */
    const struct node *value[SIDE_COUNT];
};

enum change_kind {
    /* A value was replaced, added or removed. It is NULL on the side that lacks it. */
    CHANGE_VALUE,
    /* `count` neighbouring items of a list, the first of which is at `path`, have new indexes. */
    CHANGE_MOVE,
    /* Some `lines` were replaced. The values are both texts, or both lists of texts. */
    CHANGE_LINES,
};

struct change {
    enum change_kind kind;
    /* NULL for the root. */
    const struct step *path;
    const struct node *value[SIDE_COUNT];
    /* The index of the first moved item or changed line, counted from 0. */
    size_t start[SIDE_COUNT];
    size_t count;
    struct rows lines;
    /* The caller may set this once it has described the change in a better way. */
    bool is_explained;
};

struct changes {
    struct change *items;
    size_t count;
    size_t capacity;
};

struct tree_comparison {
    struct arena *arena;
    /* Changes are appended in the order in which the trees have their values. */
    struct changes *changes;
    /*
     * Called before the values at a step are compared. It may fill in a value that one side leaves
     * out, or return true to skip the step. It may be NULL if neither value is a map or a list.
     */
    bool (*intercept)(struct tree_comparison *comparison, struct step *step);
    void *state;
};

/* Adds the changes between two values, of which one may be NULL. `path` must outlive them. */
void compare_values(struct tree_comparison *comparison, const struct step *path,
                    const struct node *old, const struct node *new);

const struct step *step_copy(struct arena *arena, const struct step *step);
/*
 * Follows the steps of `path` that come after `start` through `tree`, with the list indexes of that
 * side. Returns NULL if the tree has no such value.
 */
const struct node *path_follow(const struct step *path, enum side side, const struct step *start,
                               const struct node *tree);

/* pairing.c: finds, for each item of an old list, the item of a new list that it has become. */

/* Comments and style do not count. False if either is NULL. */
bool nodes_equal(const struct node *a, const struct node *b);
/* The value of a key in a map, or NULL. */
const struct node *value_of_key(const struct node *map, struct span key);

struct pairing {
    /* For each item of a side: its index on the other side, or UNPAIRED. */
    size_t *partners[SIDE_COUNT];
    /* From pair_items(): as the old side's partners, but UNPAIRED if it moved past others. */
    size_t *in_order;
};

/* Runs `pairer` on the hashes of the items that are still unpaired. All zeros has no pairs yet. */
void pair_leftovers(struct arena *arena, struct pairing *pairing,
                    const struct sequence hashes[SIDE_COUNT], sequence_pairer *pairer);
/*
 * Pairs equal items first, then items with the same identity, such as a name. Last it pairs items
 * in the same place that were only renamed, or that have no identity.
 */
struct pairing pair_items(struct arena *arena, const struct node *old, const struct node *new);

#endif
