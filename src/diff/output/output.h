/* What the writers of text, JSON, summaries and Markdown share. */
#ifndef DXCY_DIFF_OUTPUT_OUTPUT_H
#define DXCY_DIFF_OUTPUT_OUTPUT_H

#include "base/dictionary.h"
#include "diff/diff.h"

#define COLOR_TITLE "\033[1m"
#define COLOR_FILE "\033[1;33m"
#define COLOR_HUNK "\033[36m"

struct printer {
    struct arena *arena;
    struct buffer *out;
    bool color;
    /* Markdown colours a line of a diff only if its sign comes first, so nothing is indented. */
    bool is_flush_left;
};

/* printer.c. None of these functions ends its last line. */

/* "removed" or "added". */
const char *verb_of(enum side side);

void put_in_color(const struct printer *printer, const char *color, const char *text);
/* In red for the old side, and in green for the new. */
void put_colored(const struct printer *printer, enum side side, const char *text);
/* "old -> new". */
void put_arrow(const struct printer *printer, const char *old, const char *new);
/* The two texts and a colon, in bold. */
void put_title(const struct printer *printer, const char *title, const char *suffix);

/* Untrusted text made safe, but for its tabs, with which sources are indented. */
void put_keeping_tabs(const struct printer *printer, struct span line);
/* Starts a new line: indented, and with a space after its sign. */
void put_row(const struct printer *printer, const struct row *row);
/* Starts a new line in the form that patch(1) reads. */
void put_patch_row(const struct printer *printer, const struct row *row);
/* Appends whole lines, each with two more spaces before it. */
void append_indented(struct buffer *out, struct span lines);

/* pieces.c: each change is worded once, and knows the containers or files that have it. */

enum piece_kind {
    PIECE_OTHER,
    /* The application has to follow it. */
    PIECE_APPLICATION,
    /* Lines of code, which "..." sets apart from the hunk before. */
    PIECE_HUNK,
    /* It is about a container as a whole, and continues the line that names that. */
    PIECE_WHOLE,
    /* A summary lists it only if several files have it, because a few lines say little alone. */
    PIECE_SHARED_EDIT,
};

/* Rising indexes of the `owners` of a struct pieces. */
struct owners {
    size_t *items;
    size_t count;
    size_t capacity;
};

struct piece {
    enum piece_kind kind;
    /* One or more lines, of which the last has no end. */
    const char *text;
    /* So many bytes at its start need not be repeated if the piece before starts with them too. */
    size_t title_size;
    /* For a summary: the path of the field that changed, or NULL. */
    const char *field;
    struct owners owners;
};

/* Start with `{ .indexes.arena = arena }`. That arena gets a copy of all that is added. */
struct pieces {
    struct dictionary indexes;
    /* In the order in which they were first met. */
    LIST_OF(struct piece) list;
    /* Their names, safe to show. That of a file's only container is NULL. */
    LIST_OF(const char *) owners;
};

/* The pieces that have exactly the same owners. */
struct piece_group {
    struct owners owners;
    LIST_OF(const struct piece *) pieces;
};

struct piece_groups {
    struct piece_group *items;
    size_t count;
    size_t capacity;
};

/* Turns what its printer prints into the pieces of one container. */
struct wording {
    struct printer printer;
    struct pieces *pieces;
    size_t owner;
    /*
     * How often the container has had each text, since an unrolled loop has the same hunk many
     * times. NULL in a summary, which counts a text once.
     */
    struct dictionary *copies;
    /* A container that was added or removed is shown in one place, with only its exact copies. */
    uint64_t lone_hash;
};

/* Adds a piece whose text is what has been printed since the last one. */
void end_piece(const struct wording *wording, struct piece piece);
size_t pieces_add_owner(struct pieces *pieces, const char *name);
/* Pieces with the same text and the same `variant` are one. */
struct piece *pieces_add(struct pieces *pieces, struct arena *scratch, struct piece piece,
                         const char *variant, size_t owner);
/* `kinds` has a bit for each kind that is wanted. */
struct piece_groups pieces_grouped(struct arena *arena, const struct pieces *pieces,
                                   unsigned kinds);
/* As in "array a, array b", on several lines if it is long. Those after `most` are counted. */
const char *owners_text(struct arena *arena, const struct pieces *pieces, struct owners owners,
                        size_t most);

/* text.c and fields_text.c */

void word_shader(struct wording wording, const struct shader_diff *shader);
/* Writes nothing if the files are the same. `kinds` is as for pieces_grouped(). */
void put_file(const struct printer *printer, const struct file_diff *diff,
              const struct pieces *pieces, unsigned kinds);
/* Only "Files a and b differ", if they do. */
void put_verdict(const struct printer *printer, const struct file_diff *diff);
void put_interface_change(const struct printer *printer, const struct interface_change *change);
/* As in "DXIL @main". */
const char *code_change_title(struct arena *arena, const struct code_change *change);
/* The title of a change that has no path is empty, for the caller to put a name before. */
void put_field_change(const struct printer *printer, const struct change *change);
enum piece_kind kind_of_field_change(struct arena *arena, const struct change *change);

/* json.c */

struct json_lists {
    struct node *fields;
    struct node *interface;
    struct node *code;
};

/* Adds copies in `keep` to those lists. */
void json_add_shader(struct arena *keep, struct json_lists *lists, struct arena *scratch,
                     const struct shader_diff *shader);
/* Without `lists`, it has only the names and whether the files are the same. */
struct node *diff_as_json(struct arena *arena, const struct file_diff *diff,
                          const struct json_lists *lists);
/* A file's name, or null for NULL. */
struct node *name_as_json(struct arena *arena, const char *name);

/* summary.c and summary_write.c: many pairs of files, as after a compiler upgrade. */

struct summary_file {
    const char *path;
    bool exists[SIDE_COUNT];
    uint64_t bytes[SIDE_COUNT];
    uint64_t instructions[SIDE_COUNT];
};

/* All zeros is an empty summary. */
struct summary {
    /* Those that differ. */
    LIST_OF(struct summary_file) files;
    /* Of all files, also those that are the same. */
    struct summary_file total;
    /* An owner is a file, or for the application some containers in it: "a.h (array g_blur)". */
    struct pieces changes;
    /* For each owner, the path of its file. */
    LIST_OF(const char *) paths;
};

/* As word_shader(), but so that a change reads the same in every file that has it. */
void word_shader_for_summary(const struct wording *wording, const struct shader_diff *shader);
/* Takes the pieces of these `kinds`. `keep` must be the same arena in each call. */
void summary_add(struct arena *keep, struct summary *summary, const char *path,
                 const struct file_diff *diff, const struct pieces *pieces, unsigned kinds);
/* The changes for the application, and then those of the rest that are worth listing, the most
 * common first. */
struct piece_group summary_listed_changes(struct arena *arena, const struct summary *summary);
/* Each heading is `start` and the files that have the changes below it. */
void put_application_changes(const struct printer *printer, const struct summary *summary,
                             const char *start, size_t most_files);
/* A brief summary has no line for each file. */
void put_summary(const struct printer *printer, const struct summary *summary, bool is_brief);
void summary_add_json(struct arena *arena, const struct summary *summary, struct node *map);

/* markdown.c */

/* A file's changes, which a reader unfolds. */
struct fold {
    const char *verdict;
    const char *path;
    /* The start of the text, and how many lines all of it has. */
    struct span text;
    size_t line_count;
};

/* All zeros is empty. */
struct folds {
    /* Only as many as a comment can have. */
    LIST_OF(struct fold) list;
    size_t file_count;
};

/* Copies what it needs into `keep`. */
void folds_add(struct arena *keep, struct folds *folds, const char *verdict, const char *path,
               struct span text);
void markdown_write(struct buffer *out, const char *totals, const struct summary *summary,
                    const struct folds *folds);

#endif
