/*
 * What two sequences of numbers have in common. A result is an array of partners: for each item of
 * the old sequence, its index in the new one, or UNPAIRED.
 */
#ifndef DXCY_COMPARE_SUBSEQUENCE_H
#define DXCY_COMPARE_SUBSEQUENCE_H

#include "base/list.h"

#define UNPAIRED SIZE_MAX

struct sequence {
    uint64_t *items;
    size_t count;
    size_t capacity;
};

/* A number as a dictionary's key, which borrows it. */
static inline struct span sequence_key(struct sequence sequence, size_t index)
{
    return (struct span){ (const uint8_t *)&sequence.items[index], sizeof *sequence.items };
}

size_t *partners_new(struct arena *arena, size_t count);
/* A copy with the most pairs that can stay if none may cross another. */
size_t *partners_in_order(struct arena *arena, const size_t *partners, size_t count);

/*
 * Pairs equal items, in order: the most possible if the two are a few hundred edits apart, and
 * otherwise as many as it finds in O(n log n).
 */
size_t *common_subsequence(struct arena *arena, struct sequence old, struct sequence new);

#endif
