/* How single values are spelled in YAML. */
#ifndef DXCY_TREE_SCALAR_H
#define DXCY_TREE_SCALAR_H

#include "text/number.h"
#include "tree/node.h"

/* true, yes, y, on and their opposites, in any letter case. False if it is none of them. */
bool scalar_read_bool(struct span text, bool *value);
/* C's spellings with an optional f, YAML's .inf and .nan, FLT_MAX, and nan(BITS). */
enum number_status scalar_read_float(struct arena *arena, struct span text, uint32_t *bits);

/* A number, bool or float, or the name that stands for it. */
void scalar_append_bare(struct buffer *out, const struct node *node);
/* The same, with a float spelled so that every YAML reader takes it for one. */
void scalar_append_yaml(struct buffer *out, const struct node *node);
/* The name of an enum's value, quoted if other readers would take it for null or a boolean. */
void scalar_append_name(struct buffer *out, const char *name);

enum notation {
    NOTATION_YAML,
    NOTATION_JSON,
};

/* Whether a string must be written as `{ hex: ... }`. */
bool scalar_needs_hex(struct span text);
/* Hex digits on one line, quoted if they could be read as a number. */
void scalar_append_hex(struct buffer *out, struct span bytes);
/* A string of any bytes on one line, quoted if it could be read as anything else. */
void scalar_append_text(struct buffer *out, struct span text);
/* What goes between double quotes. The text must be UTF-8. */
void scalar_append_escaped(struct buffer *out, struct span text, enum notation notation);
/*
 * The offset of the next character that is escaped although it is printable, or the text's size.
 * That is the second bracket of `[[`, which could start a macro, or a space in a very long run.
 */
size_t scalar_find_disguise(struct span text, size_t from);
/* Whether a literal block can hold the text, which may be any bytes. */
bool scalar_fits_block(struct span text);

#endif
