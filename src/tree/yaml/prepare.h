/* What is done to a text before libyaml sees it. */
#ifndef DXCY_TREE_YAML_PREPARE_H
#define DXCY_TREE_YAML_PREPARE_H

#include "tree/node.h"
#include "tree/spliced.h"

/* The one line of text that is left of a block that was taken out. */
#define BLOCK_PLACEHOLDER "x"

struct taken_block {
    /* The offset of the placeholder in the prepared text. */
    size_t at;
    struct node value;
};

struct prepared {
    struct source source;
    LIST_OF(struct taken_block) blocks;
};

/*
 * Respells what libyaml would misread, and refuses what would take it too long. With
 * `takes_blocks`, literal blocks are read here and taken out. `source` must last as long as the
 * result. False after an error.
 */
bool yaml_prepare(struct diagnostics *diagnostics, const struct source *source, bool takes_blocks,
                  struct prepared *prepared);

/* Quick looks for what would cost too much to parse, or be misread. False after an error. */
bool yaml_screen(struct diagnostics *diagnostics, const struct source *source);

#endif
