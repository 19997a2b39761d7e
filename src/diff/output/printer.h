/* The pieces of the text output. None of these functions ends its last line. */
#ifndef DXCY_DIFF_OUTPUT_PRINTER_H
#define DXCY_DIFF_OUTPUT_PRINTER_H

#include "diff/diff.h"

#define COLOR_TITLE "\033[1m"
#define COLOR_FILE "\033[1;33m"
#define COLOR_HUNK "\033[36m"

struct printer {
    struct arena *arena;
    struct buffer *out;
    bool color;
    /* The title of a change that has no path: "File", or the name of a container in it. */
    const char *whole;
};

static inline struct printer printer_of(struct buffer *out, bool color)
{
    return (struct printer){ out->arena, out, color, "File" };
}

/* "removed" or "added". */
const char *verb_of(enum side side);

void put_in_color(const struct printer *printer, const char *color, const char *text);
/* In red for the old side, and in green for the new. */
void put_colored(const struct printer *printer, enum side side, const char *text);
/* "old -> new". */
void put_arrow(const struct printer *printer, const char *old, const char *new);
/* The two texts and a colon, in bold. */
void put_title(const struct printer *printer, const char *title, const char *suffix);

/* Starts a new line: indented, and with a space after its sign. */
void put_row(const struct printer *printer, const struct row *row);
/* Starts a new line in the form that patch(1) reads. */
void put_patch_row(const struct printer *printer, const struct row *row);
/* Appends whole lines, each with two more spaces before it. */
void append_indented(struct buffer *out, struct span lines);

void put_interface_change(const struct printer *printer, const struct interface_change *change);
/* As in "DXIL @main". */
const char *code_change_title(struct arena *arena, const struct code_change *change);
void put_field_change(const struct printer *printer, const struct change *change);

#endif
