/* The report on one pair of files or on many, as text, JSON, a summary or Markdown. */
#ifndef DXCY_DIFF_OUTPUT_OUTPUT_H
#define DXCY_DIFF_OUTPUT_OUTPUT_H

#include "diff/steps.h"

#define COLOR_TITLE "\033[1m"
#define COLOR_FILE "\033[1;33m"

/* pieces.c: each change is worded once, and knows the containers or files that have it. */

/* Each is a bit, so that several can be asked for. */
enum piece_kind {
    PIECE_OTHER = 1 << 0,
    /* The application has to follow it. */
    PIECE_APPLICATION = 1 << 1,
    /* Lines of code, which "..." sets apart from the hunk before. */
    PIECE_HUNK = 1 << 2,
    /* It is about a container as a whole, and continues the line that names that. */
    PIECE_WHOLE = 1 << 3,
    /* A summary lists it only if several files have it, because a few lines say little alone. */
    PIECE_SHARED_EDIT = 1 << 4,
    ALL_PIECES = (1 << 5) - 1,
};

struct piece {
    enum piece_kind kind;
    /* One or more lines, of which the last has no end. */
    const char *text;
    /* So many bytes at its start need not be repeated if the piece before starts with them too. */
    size_t title_size;
    /* For a summary: the path of the field that changed, or NULL. */
    const char *field;
    /* Rising indexes of the `owners` of its struct pieces. */
    LIST_OF(size_t) owners;
    /* From pieces_grouped(): the next piece that has exactly the same owners. */
    const struct piece *next;
};

struct owner {
    /* Safe to show. NULL for a file's only container. */
    const char *name;
    /* In a report on many files, that of the file. */
    const char *path;
};

/* Start with `{ .indexes.arena = arena }`. That arena gets a copy of all that is added. */
struct pieces {
    struct dictionary indexes;
    /* In the order in which they were first met. */
    LIST_OF(struct piece) list;
    LIST_OF(struct owner) owners;
};

struct piece_list {
    LIST_OF(struct piece *) list;
};

size_t pieces_add_owner(struct pieces *pieces, const char *name, const char *path);
/* Pieces with the same text and the same `variant` are one. */
struct piece *pieces_add(struct pieces *pieces, struct arena *scratch, struct piece piece,
                         const char *variant, size_t owner);
/* Links the pieces of these kinds that have the same owners, and gives the first of each chain. */
struct piece_list pieces_grouped(struct arena *arena, const struct pieces *pieces, unsigned kinds);
/* As in "array a, array b", on several lines if it is long. Those after `most` are counted. NULL
 * for a file's only container. */
const char *owners_text(struct arena *arena, const struct pieces *pieces, const struct piece *piece,
                        size_t most);

/* text.c. Only the last of these functions ends its last line. */

enum row_style {
    ROWS_INDENTED,
    /* Markdown colours a line of a diff only if its sign comes first. */
    ROWS_FLUSH_LEFT,
    /* In the form that patch(1) reads. */
    ROWS_AS_PATCH,
};

struct printer {
    struct arena *arena;
    struct buffer *out;
    bool color;
    enum row_style style;
};

struct printer printer_for(const struct diff_options *options, struct buffer *out);
/* "removed" or "added". */
const char *verb_of(enum side side);
void put_in_color(const struct printer *printer, const char *color, const char *text);
/* In red for the old side, and in green for the new. */
void put_colored(const struct printer *printer, enum side side, const char *text);
/* Starts a new line. */
void put_row(const struct printer *printer, const struct row *row);
/* Appends whole lines, each with two more spaces before it. */
void append_indented(struct buffer *out, struct span lines);
/* Writes nothing if the files are the same. */
void put_file(const struct diff_options *options, const struct file_diff *diff, unsigned kinds,
              struct buffer *out);

/* words.c */

enum {
    MOST_RANGES = 4,
};

struct byte_range {
    size_t offset;
    size_t size;
};

/* Moves `range`, which starts as zeros, to the next stretch in which an opaque change's values
 * differ. */
bool next_difference(const struct change *change, struct byte_range *range);
/* The name of the source file whose lines changed. Empty if there is none. */
const char *change_source(struct arena *arena, const struct change *change);
/* Adds a shader's changes to the pieces of its file. */
void word_shader(const struct diff_options *options, struct pieces *pieces,
                 const struct shader_diff *shader);

/* report.c */

enum verdict {
    VERDICT_CHANGED,
    VERDICT_ADDED,
    VERDICT_REMOVED,
    VERDICT_SAME,
    VERDICT_COUNT,
};

extern const char *const verdict_names[VERDICT_COUNT];

/* What the end of a report needs of a file that differs. */
struct reported_file {
    const char *path;
    enum verdict verdict;
    uint64_t bytes[SIDE_COUNT];
    uint64_t instructions[SIDE_COUNT];
    struct node *json;
    /* For Markdown: the start of its changes, and how many lines they have in all. */
    struct span text;
    size_t line_count;
};

/* Start with `{ .changes.indexes.arena = arena }`. That arena gets a copy of all that is kept. */
struct report {
    size_t totals[VERDICT_COUNT];
    LIST_OF(struct reported_file) files;
    /* Of all files, also those that are the same. */
    struct reported_file total;
    /* An owner is a file, or for the application some containers in it: "a.h (array g_blur)". */
    struct pieces changes;
};

/* For diff_files(). The second keeps a shader's changes, if it has any, in the first one's arena.
 */
struct file_diff report_start_file(struct arena *arena, const char *old_name, const char *new_name);
void report_shader(const struct diff_options *options, struct file_diff *file,
                   const struct shader_diff *shader);
/* The whole report, if there are no other files. */
void report_write_alone(const struct diff_options *options, const struct file_diff *diff,
                        struct buffer *out);
/* Appends to `out` the text that can be printed at once. */
void report_add(const struct diff_options *options, struct report *report, const char *path,
                const struct file_diff *diff, struct buffer *out);
/* `skipped` is how many files were not compared. */
void report_finish(const struct diff_options *options, const struct report *report, size_t skipped,
                   struct buffer *out);

/* json.c */

/* Adds copies in `keep` to the lists in a map. */
void json_add_shader(struct arena *keep, struct node *lists, struct arena *scratch,
                     const struct shader_diff *shader);
struct node *file_as_json(const struct diff_options *options, const struct file_diff *diff);
struct node *report_as_json(const struct diff_options *options, const struct report *report,
                            size_t skipped);

/* summary.c: many pairs of files, as after a compiler upgrade. */

/* Takes those of a changed file's pieces that are of these kinds. */
void summary_add(struct pieces *changes, const char *path, const struct file_diff *diff,
                 unsigned kinds);
/* The changes for the application, and then the others that are worth listing, the most common
 * first. */
struct piece_list summary_listed_changes(struct arena *arena, const struct pieces *changes);
/* Each heading is `start` and the files that have the changes below it. */
void put_application_changes(const struct printer *printer, const struct pieces *changes,
                             const char *start, size_t most_files);
/* A brief summary has no line for each file. */
void put_summary(const struct printer *printer, const struct report *report, bool is_brief);

/* markdown.c */

/* Copies into `keep` as much of the changes of the report's next file as a comment can have. */
void markdown_keep(struct arena *keep, const struct report *report, struct reported_file *file,
                   struct span text);
void markdown_write(struct buffer *out, const char *totals, const struct report *report);

#endif
