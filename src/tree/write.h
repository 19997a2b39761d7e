/* Writes a tree as YAML or JSON. */
#ifndef DXCY_TREE_WRITE_H
#define DXCY_TREE_WRITE_H

#include "base/buffer.h"
#include "tree/node.h"

/* How to imitate another program's YAML, such as obj2yaml's. */
struct yaml_style {
    /* Spells every string, on one line. */
    void (*append_text)(struct buffer *out, struct span text);
    /* Where a long list wraps, the comma's space stays at the end of the line. */
    bool space_before_wrap;
    /* Bytes are a list of numbers. */
    bool bytes_as_list;
};

/* One document whose root is a map, laid out as obj2yaml does it. `tag` may be empty, and `style`
 * NULL. */
void yaml_write(struct buffer *out, const struct node *root, const char *tag,
                const struct yaml_style *style);
/* Any node on one line, without comments. */
void yaml_write_inline(struct buffer *out, const struct node *node);

/* Indented, with a final line end. Infinity, NaN, -0 and integers above 2^53 are strings. */
void json_write(struct buffer *out, const struct node *root);

#endif
