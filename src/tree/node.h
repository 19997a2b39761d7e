/* A document as a tree. It knows nothing of containers. */
#ifndef DXCY_TREE_NODE_H
#define DXCY_TREE_NODE_H

#include "base/arena.h"
#include "base/diagnostics.h"
#include "text/scanner.h"

/* Reading gives only the first five kinds: a number stays text until a field table parses it. */
enum node_kind {
    NODE_MAP,
    NODE_LIST,
    /* Any bytes. What is not UTF-8 is written as `{ hex: ... }`. */
    NODE_TEXT,
    /* Written as hex. Reading makes one of a long block of hex, which saves a copy. */
    NODE_BYTES,
    /* Nothing after the key. */
    NODE_EMPTY,
    NODE_NUMBER,
    NODE_BOOL,
    /* `number` holds the bits. */
    NODE_FLOAT,
};

struct entry {
    struct span key;
    struct place place;
    struct node *value;
    /* The map in which the entry was written. It is another one if a merge key brought it here. */
    const struct node *owner;
};

struct node {
    enum node_kind kind;
    /* A list or map that is written on one line. */
    bool flow : 1;
    /* A number that is written in hex. */
    bool hex : 1;
    /* A number below zero, whose magnitude is `number`. */
    bool negative : 1;
    /* Text that was read without quotes or a tag, so that `null` and `<none>` are keywords. */
    bool plain : 1;
    /* A value that tells its map from the others in a list, so that a diff can pair them. */
    bool identifies : 1;
    /* A list whose items are referred to by index, such as root parameters, so order matters. */
    bool positional : 1;
    struct place place;
    /* Written after the value in YAML, and never read. */
    const char *comment;
    union {
        LIST_OF(struct entry) entries;
        LIST_OF(struct node *) list;
        struct {
            union {
                struct span text;
                struct span bytes;
            };
            /* For node_located_text(). NULL if the text stands at `place` just as it is. */
            struct origin *origin;
        };
        struct {
            uint64_t number;
            /* Written in place of the number, if there is one. */
            const char *name;
        };
    };
};

struct node *node_new(struct arena *arena, enum node_kind kind);
struct node *node_text(struct arena *arena, struct span text);
struct node *node_bytes(struct arena *arena, struct span bytes);
struct node *node_number(struct arena *arena, uint64_t number);
struct node *node_bool(struct arena *arena, bool value);
/* `{ key: value }` on one line. */
struct node *node_wrap(struct arena *arena, const char *key, struct node *value);

void node_add(struct arena *arena, struct node *map, const char *key, struct node *value);
void node_push(struct arena *arena, struct node *list, struct node *item);

/* The first value whose key is spelled like `key`; NULL if there is none or `map` is no map. */
struct node *node_get(const struct node *map, const char *key);

/* Turns NODE_BYTES back into the text that was read. Any other node is returned as it is. */
const struct node *node_unpack(struct arena *arena, const struct node *node);

/*
 * A scalar's text, with the way from each of its bytes back to the user's file. It is empty for a
 * list, a map or a missing value. Nothing is worked out until a place is asked for.
 */
struct located_text node_located_text(struct arena *arena, const struct node *node);

#endif
