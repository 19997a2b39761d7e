/* yaml2obj's macros: [[NAME]] and [[NAME=default]], replaced in one pass over the whole text. */
#ifndef DXCY_TREE_MACROS_H
#define DXCY_TREE_MACROS_H

#include "text/scanner.h"

struct macro {
    struct span name;
    struct span value;
};

/* A text to parse, and the way back from its places to those in the user's file. */
struct source {
    struct span text;
    LIST_OF(struct replacement) replacements;
};

/* In JSON, only the macros that are given count. False after an error. */
bool macros_expand(struct diagnostics *diagnostics, struct span text, const struct macro *macros,
                   size_t macro_count, struct source *source);

/* A place inside a macro's value becomes the place of the macro. */
struct place source_original_place(const struct source *source, struct place place);
/* The same for an offset in the text. It takes time in proportion to that. */
struct place source_place_at(const struct source *source, size_t offset);
/* The same for many offsets. The source must last as long as the result. */
struct located_text source_located(struct arena *arena, const struct source *source);

#endif
