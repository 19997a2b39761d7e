/* The differences between two files as text and as JSON. */
#ifndef DXCY_DIFF_OUTPUT_OUTPUT_H
#define DXCY_DIFF_OUTPUT_OUTPUT_H

#include "diff/diff.h"

/* Writes nothing if the files are the same. */
void diff_write_text(struct buffer *out, const struct file_diff *diff, bool color);
/* Only "Files a and b differ", if they do. */
void diff_write_verdict(struct buffer *out, const struct file_diff *diff);

/* A brief map has only the names and whether the files are the same. */
struct node *diff_as_json(struct arena *arena, const struct file_diff *diff, bool is_brief);
struct node *field_change_as_json(struct arena *arena, const struct change *change);
/* A file's name, or null for NULL. */
struct node *name_as_json(struct arena *arena, const char *name);

#endif
