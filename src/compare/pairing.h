/* Which items of two lists are the same thing, before and after. */
#ifndef DXCY_COMPARE_PAIRING_H
#define DXCY_COMPARE_PAIRING_H

#include "compare/subsequence.h"
#include "tree/node.h"

struct pairing {
    size_t old_count;
    size_t new_count;
    /* The partners of the old items, and of the new ones. */
    size_t *forward;
    size_t *backward;
    /* `forward` without the items that left their order. */
    size_t *in_order;
};

/* The items that lie between two pairs in order. The `end`s are the second pair, or the counts. */
struct gap {
    size_t old;
    size_t old_end;
    size_t new;
    size_t new_end;
};

/* Pairs only equal items, in order, as suits lines of text. */
struct pairing pair_equal_items(struct arena *arena, const struct node *old,
                                const struct node *new);
/* Pairs equal items, then those of one identity, then neighbours that were renamed or have none. */
struct pairing pair_items(struct arena *arena, const struct node *old, const struct node *new);

/* Use these as `for (gap = first_gap(p); is_gap(p, gap); gap = next_gap(p, gap))`. */
struct gap first_gap(const struct pairing *pairing);
struct gap next_gap(const struct pairing *pairing, struct gap gap);

static inline bool is_gap(const struct pairing *pairing, struct gap gap)
{
    return gap.old <= pairing->old_count;
}

#endif
