/* From documents and listings to containers, and back. All of these report their errors. */
#ifndef DXCY_API_BUILD_H
#define DXCY_API_BUILD_H

#include "api/document.h"

struct built_containers {
    LIST_OF(struct loaded) list;
};

/*
 * Builds each document of a YAML file, in order, or only the one of dxcy_set_document(). It passes
 * over `Validate`, so that a report can look at an invalid shader. False after an error.
 */
bool document_load_all(dxcy_context *context, const struct input *input,
                       struct built_containers *built);
/* The same for one document. It warns if it was not chosen and another follows. */
bool document_load_first(dxcy_context *context, const struct input *input, struct loaded *loaded);
/* Encodes a model that is complete, and decodes the bytes again. False after an error. */
bool document_encode(dxcy_context *context, struct file_context *file_context,
                     struct container *model, struct loaded *loaded);

/* Each document as dxcy_build() builds one: it takes a listing with DXCY_IR, and obeys `Validate`.
 */
bool build_all(dxcy_context *context, const struct input *input, struct built_containers *built);

/* What dxcy_dump() prints for one container, by the context's flags. NULL after an error. */
struct node *dump_tree(dxcy_context *context, const struct subject *subject);

#endif
