/*
 * A way around libyaml for the long hex blocks of a dump, on which it would spend most of a build's
 * time and memory. Each is read here, and leaves a placeholder of one line in the text.
 *
 * Only libyaml can tell whether such lines are a block, or a part of some other value. They are if
 * every placeholder comes back as the whole of a literal block; otherwise, read the original text.
 */
#ifndef DXCY_TREE_HEX_BLOCKS_H
#define DXCY_TREE_HEX_BLOCKS_H

#include "base/list.h"

/* A character for private use. No block is taken out of a text that has one like it. */
#define HEX_PLACEHOLDER "\xF3\xB0\x80\x80\n"

struct hex_block {
    struct span bytes;
    /* How many lines shorter the text has become. */
    size_t lines_saved;
};

struct hex_blocks {
    struct span rest;
    LIST_OF(struct hex_block) list;
};

/* `rest` is the text with placeholders, if the list is not empty. */
struct hex_blocks hex_blocks_take_out(struct arena *arena, struct span text);

#endif
