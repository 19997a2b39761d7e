/* How single values are spelled in YAML. */
#ifndef DXCY_TREE_SCALAR_H
#define DXCY_TREE_SCALAR_H

#include "text/number.h"
#include "tree/node.h"

/* true, yes, y, on and their opposites, in any letter case. False if it is none of them. */
bool scalar_read_bool(struct span text, bool *value);
/* C's spellings with an optional f, YAML's .inf and .nan, FLT_MAX, and nan(BITS). */
enum number_status scalar_read_float(struct arena *arena, struct span text, uint32_t *bits);

/* A number, bool or float, none of which needs quotes. */
void scalar_append_bare(struct buffer *out, const struct node *node);

/*
 * UTF-8 text on one line, quoted if it could be read as anything else. Here and below, `[[` never
 * appears in the output, so that no macro expansion can change it, and nor does a gap that the
 * reader would refuse.
 */
void scalar_append_text(struct buffer *out, struct span text);
/* What goes between double quotes, in escapes that YAML and JSON share. */
void scalar_append_escaped(struct buffer *out, struct span text);
/* Whether a literal block can hold this UTF-8 text. */
bool scalar_fits_block(struct span text);

#endif
