/* From documents and listings to containers, and back. Each call is false after an error. */
#ifndef DXCY_API_BUILD_H
#define DXCY_API_BUILD_H

#include "api/document.h"

struct built_containers {
    LIST_OF(struct loaded) list;
};

enum purpose {
    /* A report looks at the container, even if it is invalid. */
    TO_EXAMINE,
    /* Only its `bytes` are needed, and `Validate` is obeyed. */
    TO_WRITE,
};

/* Builds each document of a YAML file in order, or only the one that was chosen, TO_EXAMINE. */
bool document_load_all(dxcy_context *context, const struct input *input,
                       struct built_containers *built);
/* Builds a whole shader or library from a listing or bitcode, as with DXCY_IR. */
bool build_from_module(dxcy_context *context, const struct input *input, enum purpose purpose,
                       struct loaded *loaded);
/* Builds each document as dxcy_build() builds one, or with DXCY_IR the one listing. */
bool build_all(dxcy_context *context, const struct input *input, struct built_containers *built);

/* What dxcy_dump() prints for one container, but for the key `Validate`. NULL after an error. */
struct node *dump_tree(dxcy_context *context, const struct subject *subject);

#endif
