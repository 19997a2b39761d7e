/* Names as people type them: letter case and underscores make no difference. */
#ifndef DXCY_TEXT_SPELLING_H
#define DXCY_TEXT_SPELLING_H

#include "base/arena.h"
#include "base/span.h"

/* The rest of spelled_like(). */
bool spelled_like_throughout(struct span typed, const char *name);

static inline bool spelled_like(struct span typed, const char *name)
{
    /* A key is compared with every name of its record, and most differ in their first letter. */
    const bool may_start_alike = typed.size == 0 || (typed.data[0] | 0x20) == (name[0] | 0x20) ||
                                 typed.data[0] == '_' || name[0] == '_';
    return may_start_alike && spelled_like_throughout(typed, name);
}

/* What follows `prefix` in `typed`, or all of `typed` if it does not start so. */
struct span without_prefix(struct span typed, const char *prefix);

/* Finds the known name that is closest to a misspelt one. Start with `{ .typed = typed }`. */
struct suggestion {
    struct span typed;
    /* NULL while no name was close enough. */
    const char *best;
    size_t distance;
};

void suggestion_consider(struct suggestion *suggestion, const char *name);

/* The end of a message: "; did you mean 'name'?", or nothing for NULL. */
const char *did_you_mean(struct arena *arena, const char *name);

#endif
