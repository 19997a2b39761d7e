/* A text that was made from the user's file by replacing pieces, and the way back to that file. */
#ifndef DXCY_TREE_SPLICED_H
#define DXCY_TREE_SPLICED_H

#include "text/scanner.h"

struct stretch {
    struct place start;
    struct place end;
};

struct replacement {
    struct stretch original;
    struct stretch rewritten;
};

struct source {
    struct span text;
    LIST_OF(struct replacement) replacements;
    /* The text in which the replacements were made. NULL if that is the user's file. */
    const struct source *parent;
};

/* The place in the user's file. A place inside a replacement becomes the start of what it replaced.
 */
struct place source_original_place(const struct source *source, struct place place);
/* The same for an offset in the text. It takes time in proportion to that offset. */
struct place source_place_at(const struct source *source, size_t offset);
/* The same for many offsets. The source must last as long as the result. */
struct located_text source_located(struct arena *arena, const struct source *source);

/* Makes a source from a text, by replacements that go from its start to its end. */
struct rewriter {
    struct source source;
    struct buffer out;
    /* How much of the original text has been copied or replaced. */
    size_t done;
    struct replacement last;
};

struct rewriter rewriter_start(struct arena *arena, struct span text, const struct source *parent);
void rewriter_replace(struct rewriter *rewriter, size_t at, size_t size, struct span with);
/* The same for whole lines that the caller has counted, so that they are not read again. */
void rewriter_replace_lines(struct rewriter *rewriter, size_t at, size_t size, size_t line_count,
                            struct span with);
/* If nothing was replaced, the result shares the original text. */
struct source rewriter_finish(struct rewriter *rewriter);

/* Where the bytes of a YAML scalar stand in the text that it was read from. */

struct origin;

/* `start` is the offset of the scalar in `source`, or of the anchor or tag before it. */
struct origin *origin_new(struct arena *arena, const struct located_text *source, size_t start,
                          struct span value);
/* The `locate` function of a located_text, for a struct origin. */
struct place origin_locate(void *origin, size_t offset);

#endif
