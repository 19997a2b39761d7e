/* A whole shader or library from a bare DXIL module, as DXC's assembler would make it. */
#ifndef DXCY_DERIVE_FROM_MODULE_H
#define DXCY_DERIVE_FROM_MODULE_H

#include "container/container.h"
#include "parts/rdat/runtime_data.h"

/*
 * Makes a model that is ready to be encoded: the module, the parts that follow from it, its root
 * signature and its debug information. It takes `bitcode` unless that is empty. False after an
 * error.
 *
 * If the listing has the comments below, `source` becomes a tree in which a finding about the root
 * signature has their lines.
 */
bool container_from_module(struct diagnostics *diagnostics, struct span bitcode,
                           struct span listing, struct container *model,
                           const struct node **source);

/*
 * listing_extras.c. A compiler moves a shader's root signature and a library's subobjects out of
 * the module. A listing carries them in comments that hold YAML, so that a build from it has them
 * too.
 */

struct listing_extras {
    struct root_signature *signature;
    /* The data of RTS0, or nothing. The comments have it only if no fields give it back. */
    struct span signature_data;
    subobject_list subobjects;
    /* Their YAML, or NULL if the listing has none. */
    struct node *root;
};

/* Appends the comments, unless the container has neither. */
void listing_extras_write(const struct container *container, struct buffer *out);
/* Finds them among the lines of a listing. False after an error. */
bool listing_extras_read(struct diagnostics *diagnostics, struct span listing,
                         struct listing_extras *extras);

#endif
