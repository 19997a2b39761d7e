/*
 * Sums up many pairs of files, as after a compiler upgrade: their sizes and instruction counts, and
 * each change once with the number of files that have it.
 */
#ifndef DXCY_DIFF_OUTPUT_SUMMARY_H
#define DXCY_DIFF_OUTPUT_SUMMARY_H

#include "base/dictionary.h"
#include "diff/diff.h"

struct summary_file {
    const char *path;
    bool exists[SIDE_COUNT];
    uint64_t bytes[SIDE_COUNT];
    uint64_t instructions[SIDE_COUNT];
};

struct summary_change {
    /* One or more lines, without the numbers that differ from file to file. */
    const char *text;
    /*
     * The path of the field that changed, or NULL. It is listed in place of `text` if the field has
     * another new value in each file.
     */
    const char *field;
    /* It is listed only if several files have it, because a few lines of code say little alone. */
    bool must_be_shared;
    size_t file_count;
    /* Indexes of the summary's files. */
    size_t first_file;
    size_t last_file;
};

struct summary_changes {
    struct summary_change *items;
    size_t count;
    size_t capacity;
};

/* All zeros is an empty summary. */
struct summary {
    /* Those that differ. */
    LIST_OF(struct summary_file) files;
    /* Of all files, also those that are the same. */
    struct summary_file total;
    /* In the order in which they were first met. */
    struct summary_changes changes;
    /* From a change's text to its index. */
    struct dictionary indexes;
};

/* Copies what it needs into `keep`, which must be the same arena in each call. */
void summary_add(struct arena *keep, struct summary *summary, const char *path,
                 const struct file_diff *diff, struct arena *scratch);

/* The changes that are worth listing, those that the most files have first. */
struct summary_changes summary_listed_changes(struct arena *arena, const struct summary *summary);

/* A brief summary has no line for each file. */
void summary_write_text(struct buffer *out, const struct summary *summary, bool is_brief,
                        bool color);
void summary_add_json(struct arena *arena, const struct summary *summary, struct node *map);

#endif
