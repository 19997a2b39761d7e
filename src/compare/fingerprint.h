/*
 * Equality and likeness of trees that were written from a model. Comments and style do not count.
 * Fingerprints can collide, so they may guide a choice but never prove two nodes equal.
 */
#ifndef DXCY_COMPARE_FINGERPRINT_H
#define DXCY_COMPARE_FINGERPRINT_H

#include "compare/subsequence.h"
#include "tree/node.h"

/* False if either is NULL. */
bool nodes_equal(const struct node *a, const struct node *b);
uint64_t fingerprint(const struct node *node);

/* Whether this is a map with a value that `identifies` it. */
bool has_identity(const struct node *node);
/* Of those values alone. */
uint64_t identity_fingerprint(const struct node *map);
/* Of all its other values. */
uint64_t content_fingerprint(const struct node *map);

/* The fingerprints of a node's first values and lines of text, in order of size. */
struct sequence sketch_of(struct arena *arena, const struct node *node);
/* From 0 if the two share nothing, to 1000 if they are the same. */
size_t sketch_likeness(struct sequence a, struct sequence b);

#endif
