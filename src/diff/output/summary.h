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
    size_t file_count;
    /* Indexes of the summary's files. */
    size_t first_file;
    size_t last_file;
};

/* All zeros is an empty summary. */
struct summary {
    /* Those that differ. */
    LIST_OF(struct summary_file) files;
    /* Of all files, also those that are the same. */
    struct summary_file total;
    LIST_OF(struct summary_change) changes;
    /* From a change's text to its index. */
    struct dictionary indexes;
};

/* Copies what it needs into `keep`, which must be the same arena in each call. */
void summary_add(struct arena *keep, struct summary *summary, const char *path,
                 const struct file_diff *diff, struct arena *scratch);

/* A brief summary has no line for each file. */
void summary_write_text(struct buffer *out, const struct summary *summary, bool is_brief,
                        bool color);
void summary_add_json(struct arena *arena, const struct summary *summary, struct node *map);

#endif
