/* The steps between text, model and bytes that the public calls share. All report their errors. */
#ifndef DXCY_API_DOCUMENT_H
#define DXCY_API_DOCUMENT_H

#include "api/context.h"
#include "container/container.h"

#define DOCUMENT_TAG "!dxcontainer"

/* One for each file. */
struct file_context *document_file_context(dxcy_context *context);

/* Whether a container may be so large. */
bool document_fits(dxcy_context *context, struct span bytes);

/* A YAML file as UTF-8, with the context's macros expanded. False after an error. */
bool document_expand(dxcy_context *context, const struct input *input, struct source *source);
/* A YAML file to bytes, which it appends to an empty buffer. NULL after an error. */
const struct node *document_build(dxcy_context *context, const struct input *input,
                                  struct buffer *out);

/* A container that was given either as bytes or as YAML. */
struct loaded {
    struct span bytes;
    /* Always decoded from `bytes`, as a salvage, so that it holds whatever is wrong with them. */
    struct container container;
    /* The YAML's tree, with its lines; NULL if bytes were given. */
    const struct node *source;
};

/*
 * Takes the input for YAML unless it starts like a container. Decoding reports nothing: see the
 * container's flaws and its parts' problems. False after an error in the YAML.
 */
bool document_load(dxcy_context *context, const struct input *input, struct loaded *loaded);
/* The same for bytes that are not YAML, whatever they start with. */
void document_salvage(dxcy_context *context, struct span bytes, struct container *container);

/* The tree that a dump prints for a decoded container. `shows_derived` adds every derived value. */
struct node *document_tree(struct arena *arena, const struct container *container,
                           bool shows_derived);

#endif
