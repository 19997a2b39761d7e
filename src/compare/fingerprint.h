/*
 * Equality and likeness of trees that were written from a model. Comments and style do not count.
 * Fingerprints can collide, so they may guide a choice but never prove two nodes equal.
 */
#ifndef DXCY_COMPARE_FINGERPRINT_H
#define DXCY_COMPARE_FINGERPRINT_H

#include "compare/subsequence.h"
#include "tree/node.h"

enum {
    /* A sketch has no more values than this, so that comparing two takes constant time. */
    LARGEST_SKETCH = 256,
    FULL_LIKENESS = 1000,
};

/* Adds bytes to a hash. */
uint64_t mix_bytes(uint64_t hash, struct span bytes);

/* False if either is NULL. */
bool nodes_equal(const struct node *a, const struct node *b);
uint64_t fingerprint(const struct node *node);

/* Whether the node is a map in which some value has `identifies` set, as a binding's name does. */
bool has_identity(const struct node *node);
/* The fingerprint of either the identifying entries of a map, or all its other entries. */
uint64_t entries_fingerprint(const struct node *map, bool identifying);

/* A sketch is a sorted sample of hashes. A node's has its first values and lines of text. */
struct sequence sketch_of(struct arena *arena, const struct node *node);
/* Makes a sketch of any hashes, by sorting them in place. */
struct sequence sketch_finish(struct sequence values);
/* From 0 if two sketches share nothing, to FULL_LIKENESS if they are the same. */
size_t sketch_likeness(struct sequence a, struct sequence b);

#endif
