/*
 * YAML's block scalars (`Key: |` and the indented lines after it), found and read without libyaml,
 * which is some twenty times slower on the megabytes of hex or code that they hold.
 *
 * The search looks at one line at a time, so it can mistake a line inside a quoted string for the
 * start of a block. events.c has libyaml confirm each block before it is used.
 */
#ifndef DXCY_TREE_YAML_BLOCKS_H
#define DXCY_TREE_YAML_BLOCKS_H

#include "tree/node.h"

struct block {
    /* Offsets in the text: of the `|` or `>`, of the line after that, and of the line after all. */
    size_t header;
    size_t start;
    size_t end;
    size_t line_count;
    size_t indent;
    bool states_indent;
    /* '-', '+' or 0: whether the final line ends are dropped, kept, or cut down to one. */
    uint8_t chomping;
    bool is_folded;
    bool is_tagged_str;
};

/* Start one with `{ text }`. */
struct block_finder {
    struct span text;
    size_t at;
    /* The column of the latest key or dash, counted from 1. A block is indented beyond it. */
    size_t parent_column;
};

/* False at the end of the text. */
bool block_find(struct block_finder *finder, struct block *block);

/*
 * Gives `node` the block's value: NODE_BYTES if it is hex as a dump writes it, or else NODE_TEXT.
 * False if the block is left to libyaml: a folded one, or one with a character that YAML forbids
 * or takes for a line end.
 */
bool block_read(struct arena *arena, struct span text, const struct block *block,
                struct node *node);

/* Whether the line starts with a tab and holds only white space, as editors leave it. */
bool line_is_idle_tabs(struct span line);

#endif
