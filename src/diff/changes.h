/* The changes between two containers, as text and as JSON. */
#ifndef DXCY_DIFF_CHANGES_H
#define DXCY_DIFF_CHANGES_H

#include "base/buffer.h"
#include "compare/compare.h"

#define PARTS_KEY "Parts"

void changes_write_text(struct buffer *out, struct changes changes, bool color);
/* A list with a map for each change. */
struct node *changes_as_json(struct arena *arena, struct changes changes);

/* The rest is what the two forms share. */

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
/* A move is located at its list. */
struct location change_location(struct arena *arena, const struct change *change);
/* The name of the file whose lines changed, or NULL. */
const char *change_source(const struct change *change);

/* Whether a whole part or file was added or removed. The value is its bytes. */
bool change_is_whole(const struct change *change);
/* Whether both values are bytes or text, and too long to show. */
bool change_is_opaque(const struct change *change);
/* The first stretches in which the two differ. */
struct byte_ranges differing_ranges(struct span old, struct span new);
/* A copy that gives only the size of long bytes, texts and rows of values. */
struct node *abridged(struct arena *arena, const struct node *node);
/*
 * A side's lines as people read them: by their comments, and without line ends. Where that would
 * hide the change, the rest is there too.
 */
struct node *readable_lines(struct arena *arena, const struct change *change, enum side side);

#endif
