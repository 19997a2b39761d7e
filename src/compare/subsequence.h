/*
 * What two sequences of numbers have in common. A result is an array of partners: for each item of
 * the old sequence, its index in the new one, or UNPAIRED.
 */
#ifndef DXCY_COMPARE_SUBSEQUENCE_H
#define DXCY_COMPARE_SUBSEQUENCE_H

#include "base/list.h"

#define UNPAIRED SIZE_MAX

enum side {
    SIDE_OLD,
    SIDE_NEW,
    SIDE_COUNT,
};

static inline enum side other_side(enum side side)
{
    return side == SIDE_OLD ? SIDE_NEW : SIDE_OLD;
}

struct sequence {
    uint64_t *items;
    size_t count;
    size_t capacity;
};

/* Adds a value to a hash. */
static inline uint64_t mix(uint64_t hash, uint64_t value)
{
    hash = (hash + 1) * UINT64_C(0x9E3779B97F4A7C15);
    hash = (hash ^ hash >> 32 ^ value) * UINT64_C(0xD6E8FEB86659FD93);
    return hash ^ hash >> 32;
}

uint64_t mix_bytes(uint64_t hash, struct span bytes);

/* An item's bytes, for use as a dictionary's key. They stay in the sequence. */
static inline struct span sequence_key(struct sequence sequence, size_t index)
{
    return (struct span){ (const uint8_t *)&sequence.items[index], sizeof *sequence.items };
}

/* An array in which every item is UNPAIRED. */
size_t *partners_new(struct arena *arena, size_t count);
/* A copy that keeps the largest set of pairs that are in the same order on both sides. */
size_t *partners_in_order(struct arena *arena, const size_t *partners, size_t count);

typedef size_t *sequence_pairer(struct arena *arena, struct sequence old, struct sequence new);

/* Pairs the numbers that occur exactly once on each side, in whatever order they are. */
sequence_pairer pair_unique_items;
/*
 * Pairs equal items, in order: the most possible if the two are a few hundred edits apart, and
 * otherwise as many as it finds in O(n log n).
 */
sequence_pairer common_subsequence;
/*
 * The same, but it prefers to leave the items of equally long sequences in their places: 2 1 4
 * becomes 1 1 5 by two replacements, where common_subsequence() may move the 1.
 */
sequence_pairer closest_alignment;

#endif
