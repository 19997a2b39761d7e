/* A report on many pairs of files, such as those of two folders. */
#ifndef DXCY_DIFF_OUTPUT_REPORT_H
#define DXCY_DIFF_OUTPUT_REPORT_H

#include "diff/output/summary.h"

enum verdict {
    VERDICT_CHANGED,
    VERDICT_ADDED,
    VERDICT_REMOVED,
    VERDICT_SAME,
    VERDICT_COUNT,
};

struct report_style {
    bool is_json;
    bool is_brief;
    /* Gives a struct summary in place of each file's changes. */
    bool is_summary;
    bool has_color;
};

/* All zeros is an empty report. */
struct report {
    size_t totals[VERDICT_COUNT];
    /* For JSON: the map of each pair that differs. */
    LIST_OF(struct node *) files;
    struct summary summary;
};

/*
 * Copies what the end of the report needs into `keep`, which must be the same arena in each call.
 * Appends to `out` the text that can be printed at once.
 */
void report_add(struct arena *keep, struct report *report, struct report_style style,
                const char *path, const struct file_diff *diff, struct buffer *out);
/* `skipped` is how many files were not compared. */
void report_finish(const struct report *report, struct report_style style, size_t skipped,
                   struct buffer *out);

#endif
