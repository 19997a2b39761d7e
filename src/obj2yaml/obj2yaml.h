/*
 * What LLVM's obj2yaml and yaml2obj do differently from our tools. Lower layers offer only neutral
 * switches for that: the llvm layout, struct yaml_style, and the mapper's `drops_flags`.
 */
#ifndef DXCY_OBJ2YAML_OBJ2YAML_H
#define DXCY_OBJ2YAML_OBJ2YAML_H

#include "container/container.h"
#include "tree/read.h"

/* Whether yaml2obj could read this: it has the tag, and states all that yaml2obj cannot compute. */
bool llvm_could_read(const struct document *document);
/* Makes a model that was read from such a document build what yaml2obj would. */
void llvm_adjust_model(struct container *container);

/* Appends obj2yaml 22's text for any bytes, with a warning for each loss, or reports why not. */
void llvm_dump(struct file_context *file_context, struct span file, struct buffer *out);

/* A decoded body as obj2yaml shows it. What that leaves out is listed in `lost`, with commas. */
struct node *llvm_body(const struct part *part, struct buffer *lost);
/* A string as obj2yaml quotes it. */
void llvm_append_text(struct buffer *out, struct span text);

#endif
