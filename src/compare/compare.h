/* What changed between two trees that were written from a model. */
#ifndef DXCY_COMPARE_COMPARE_H
#define DXCY_COMPARE_COMPARE_H

#include "tree/node.h"

enum side {
    SIDE_OLD,
    SIDE_NEW,
    SIDE_COUNT,
};

static inline enum side other_side(enum side side)
{
    return side == SIDE_OLD ? SIDE_NEW : SIDE_OLD;
}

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
    /* A run of lines was replaced. Each value is a list of texts, and may be empty. */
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
    /* The lines were split from one text, and have their line ends. If not, they are list items. */
    bool in_text;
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

#endif
