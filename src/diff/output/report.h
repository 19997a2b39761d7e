/* The report on one pair of files, and on many, such as those of two folders. */
#ifndef DXCY_DIFF_OUTPUT_REPORT_H
#define DXCY_DIFF_OUTPUT_REPORT_H

#include "diff/output/output.h"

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
    bool is_markdown;
    bool has_color;
};

/* What is kept of two files' containers once they have been compared: their changes, in words. */
struct file_report {
    struct report_style style;
    struct file_diff diff;
    struct pieces pieces;
    /* For JSON, in place of the pieces. */
    struct json_lists lists;
};

/* As diff_files(). */
bool report_compare(const struct diff_options *options, struct diff_input inputs[SIDE_COUNT],
                    struct report_style style, struct file_report *file);
/* The whole report, if there are no other files. */
void report_write_alone(const struct file_report *file, struct buffer *out);

/* All zeros is an empty report. */
struct report {
    size_t totals[VERDICT_COUNT];
    /* For JSON: the map of each pair that differs. */
    LIST_OF(struct node *) files;
    struct summary summary;
    struct folds folds;
};

/*
 * Copies what the end of the report needs into `keep`, which must be the same arena in each call.
 * Appends to `out` the text that can be printed at once.
 */
void report_add(struct arena *keep, struct report *report, const char *path,
                const struct file_report *file, struct buffer *out);
/* `skipped` is how many files were not compared. */
void report_finish(const struct report *report, struct report_style style, size_t skipped,
                   struct buffer *out);

#endif
