/* Puts containers into C source and other wrappers. */
#ifndef DXCY_WRAPPERS_WRITE_H
#define DXCY_WRAPPERS_WRITE_H

#include "text/scanner.h"
#include "wrappers/input.h"

/* Reports, and returns false for, a kind of file that is never written, such as a PDB. */
bool wrapper_is_writable(struct diagnostics *diagnostics, const struct input_file *file);
/*
 * Appends such a file, with `containers[i]` in place of its container i, to an empty buffer. It
 * reads the result back to check it. If that cannot be done safely, it reports why and returns
 * false.
 */
bool wrapper_rewrite(struct diagnostics *diagnostics, const struct input_file *file,
                     const struct span *containers, struct buffer *out);

/* Appends the definition of a new array, whose elements are 1 or 4 bytes wide. */
void c_array_write(struct diagnostics *diagnostics, const char *name, size_t width,
                   struct span bytes, struct buffer *out);

/* Whether an `#if 0` block holds a compiler's listing of a shader. */
bool c_block_is_listing(struct span block);

/* The rest serves wrapper_rewrite(). */

/* One for each array of a source that holds containers. */
struct array_change {
    const struct c_array *array;
    /* As in "array g_blur". */
    const char *origin;
    /* What its bytes are to be. They may be the old ones. */
    struct span bytes;
};

struct text_edit {
    size_t start;
    size_t end;
    struct span text;
};

struct source_change {
    struct diagnostics *diagnostics;
    struct located_text source;
    LIST_OF(struct array_change) arrays;
    /* In any order. None overlaps another. */
    LIST_OF(struct text_edit) edits;
};

/* Each of these adds edits. */
void c_rewrite_elements(struct source_change *change, const struct array_change *changed);
/* The numbers that state how long the arrays are. It reports those that it cannot be sure of. */
void c_rewrite_lengths(struct source_change *change);

/* `value` as a C integer, in the base and with the suffix of `model`. */
struct span c_spell_like(struct arena *arena, struct span model, uint64_t value);

#endif
