/* Finds, for each item of an old list, the item of a new list that it has become. */
#ifndef DXCY_COMPARE_PAIRING_H
#define DXCY_COMPARE_PAIRING_H

#include "compare/subsequence.h"
#include "tree/node.h"

struct pairing {
    size_t old_count;
    size_t new_count;
    /* For each old item its new index, and for each new item its old index; or UNPAIRED. */
    size_t *forward;
    size_t *backward;
    /* Like `forward`, but an item that moved past others is UNPAIRED. */
    size_t *in_order;
};

/*
 * The items between two neighbouring pairs of `in_order`. The two ends are the indexes of the
 * second pair or, in the last gap, the lengths of the lists.
 */
struct gap {
    size_t old;
    size_t old_end;
    size_t new;
    size_t new_end;
};

/* A pairing in which nothing is paired yet. Its `in_order` is NULL. */
struct pairing pairing_new(struct arena *arena, size_t old_count, size_t new_count);
/* Runs `pairer` on the hashes of the items that are still unpaired, and adds its pairs. */
void pair_leftovers(struct arena *arena, struct pairing *pairing, struct sequence old,
                    struct sequence new, sequence_pairer *pairer);

/* Pairs only equal items, in order, as suits lines of text. */
struct pairing pair_equal_items(struct arena *arena, const struct node *old,
                                const struct node *new);
/*
 * Pairs equal items first, then items with the same identity, such as a name. Last it pairs items
 * in the same place that were only renamed, or that have no identity.
 */
struct pairing pair_items(struct arena *arena, const struct node *old, const struct node *new);

/* Use these as `for (gap = first_gap(p); is_gap(p, gap); gap = next_gap(p, gap))`. */
struct gap first_gap(const struct pairing *pairing);
struct gap next_gap(const struct pairing *pairing, struct gap gap);

static inline bool is_gap(const struct pairing *pairing, struct gap gap)
{
    return gap.old <= pairing->old_count;
}

#endif
