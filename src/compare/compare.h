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

/* The last step of a path from the root. */
struct step {
    /* NULL at the root's own keys. */
    const struct step *parent;
    /* Empty for a list's item. */
    struct span key;
    /* The item's index on each side, or UNPAIRED. */
    size_t index[SIDE_COUNT];
    /* What the item is called, safe to show, or NULL if it has only its index. */
    const char *label;
    /* Where the step leads on each side, or NULL. */
    const struct node *value[SIDE_COUNT];
};

enum change_kind {
    /* A value is NULL on the side that lacks it. */
    CHANGE_VALUE,
    /* The item at `path`, and those that follow it, `count` in all. */
    CHANGE_MOVE,
    /* Each value is a list of texts: a run of a list's items, or of the lines of a text. */
    CHANGE_LINES,
};

struct change {
    enum change_kind kind;
    /* NULL for the root. */
    const struct step *path;
    const struct node *value[SIDE_COUNT];
    /* Where a run starts, counted from 0. */
    size_t start[SIDE_COUNT];
    size_t count;
    /* The lines are those of one text, with their line ends. */
    bool in_text;
};

struct changes {
    struct change *items;
    size_t count;
    size_t capacity;
};

struct tree_comparison {
    struct arena *arena;
    /* Grows in the order of the trees. */
    struct changes *changes;
    /*
     * Sees each step first, and may fill in a value that one side leaves out. True if it has dealt
     * with the step. Two single values need none.
     */
    bool (*intercept)(struct tree_comparison *comparison, struct step *step);
    void *state;
};

/* Adds the changes between two values, of which one may be NULL. `path` must outlive them. */
void compare_values(struct tree_comparison *comparison, const struct step *path,
                    const struct node *old, const struct node *new);

const struct step *step_copy(struct arena *arena, const struct step *step);
/* The node that `path` leads to in a tree of that side's shape which lies at `start`, or NULL. */
const struct node *path_follow(const struct step *path, enum side side, const struct step *start,
                               const struct node *tree);

#endif
