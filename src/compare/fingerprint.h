/*
 * Equality and hashes of trees that were written from a model. Comments and style do not count.
 * Fingerprints can collide, so they may guide a choice but never prove two nodes equal.
 */
#ifndef DXCY_COMPARE_FINGERPRINT_H
#define DXCY_COMPARE_FINGERPRINT_H

#include "compare/subsequence.h"
#include "tree/node.h"

/* Adds bytes to a hash. */
uint64_t mix_bytes(uint64_t hash, struct span bytes);

/* False if either is NULL. */
bool nodes_equal(const struct node *a, const struct node *b);
uint64_t fingerprint(const struct node *node);

/* Whether the node is a map in which some value has `identifies` set, as a binding's name does. */
bool has_identity(const struct node *node);
/* The fingerprint of either the identifying entries of a map, or all its other entries. */
uint64_t entries_fingerprint(const struct node *map, bool identifying);

#endif
