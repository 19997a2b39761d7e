/* How changed fields are described: what the text and the JSON output share. */
#ifndef DXCY_DIFF_CHANGES_H
#define DXCY_DIFF_CHANGES_H

#include "base/buffer.h"
#include "compare/compare.h"

#define PARTS_KEY "Parts"

enum {
    MOST_RANGES = 4,
};

/* As in "RTS0" and "Parameters[2].Table". Either may be empty. */
struct location {
    const char *part;
    const char *path;
};

struct byte_range {
    size_t offset;
    size_t size;
};

struct byte_ranges {
    struct byte_range items[MOST_RANGES];
    size_t count;
    bool has_more;
};

/* Whether the step leads to a part, of the container or of one inside it. */
bool step_is_part(const struct step *step);
/* The two with a space between them. */
const char *location_text(struct arena *arena, struct location location);
struct location step_location(struct arena *arena, const struct step *step);
/* The move of a nameless item is located at its list. */
struct location change_location(struct arena *arena, const struct change *change);
/* The name of the source file whose lines changed, cut short if it is very long; or NULL. */
const char *change_source(struct arena *arena, const struct change *change);

/* Whether a whole part or file was added or removed. The value is its bytes. */
bool change_is_whole(const struct change *change);
/* Whether both values are bytes or text, and too long to show. */
bool change_is_opaque(const struct change *change);
/* The first stretches in which the two differ. */
struct byte_ranges differing_ranges(struct span old, struct span new);
/* A text to stand in a value's place, or NULL to keep the value. */
typedef const char *node_summary(struct arena *arena, const struct node *node);
/* A copy that borrows nothing. `summary_of` may be NULL. */
struct node *copy_tree(struct arena *arena, const struct node *node, node_summary *summary_of);
/* A copy that gives only the size of long bytes, texts and rows of values. */
struct node *abridged(struct arena *arena, const struct node *node);
/* A map as YAML, without the markers of a document. */
struct span yaml_lines(struct arena *arena, const struct node *map);
/* A side's lines without their ends, which are named if only they tell a line from the other
 * side's. */
struct node *readable_lines(struct arena *arena, const struct change *change, enum side side);

#endif
