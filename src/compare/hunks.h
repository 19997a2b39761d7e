/* Changed lines with the unchanged lines around them, as a unified diff groups them. */
#ifndef DXCY_COMPARE_HUNKS_H
#define DXCY_COMPARE_HUNKS_H

#include "compare/subsequence.h"

/* The value is the character that a diff puts before such a line. */
enum row_kind {
    ROW_SAME = ' ',
    ROW_REMOVED = '-',
    ROW_ADDED = '+',
};

struct row {
    enum row_kind kind;
    /* The line numbers from 1. On a side that lacks the line, that of the next line. */
    uint32_t line[SIDE_COUNT];
    /* It may have its line end. For an unchanged line, it is the new side's text. */
    struct span text;
    /* A remark to print after the line, such as "moved", or NULL. It is safe for a terminal. */
    const char *note;
};

struct rows {
    struct row *items;
    size_t count;
    size_t capacity;
};

/* Each hunk is a slice of the rows that it was cut from. */
struct hunks {
    struct rows *items;
    size_t count;
    size_t capacity;
};

static inline enum row_kind row_kind_of(enum side side)
{
    return side == SIDE_OLD ? ROW_REMOVED : ROW_ADDED;
}

static inline enum side row_side(const struct row *row)
{
    return row->kind == ROW_REMOVED ? SIDE_OLD : SIDE_NEW;
}

/* Every line of two texts, as unchanged, removed or added. With `trims`, the white space around a
 * line does not count. */
struct rows rows_of_texts(struct arena *arena, struct span old, struct span new, bool trims);
/* The changed rows, each with up to `context` unchanged ones before and after it. */
struct hunks hunks_of(struct arena *arena, struct rows rows, size_t context);
/* Where two lines of a hunk differ only in their ends, gives each a note such as "CRLF". */
void note_line_ends(struct arena *arena, struct rows hunk);

/* A line without the LF or CRLF at its end. */
struct span without_line_end(struct span line);

/* The texts of one side that are compared by lines. Each line takes up to a kilobyte for that. */
struct text_tally {
    size_t lines;
    uint64_t bytes;
};

/* Counts one more text. False past LIMIT_COMPARED_LINES or LIMIT_LISTED_BYTES. */
bool tally_add(struct text_tally *tally, struct span text);

#endif
