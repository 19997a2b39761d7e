/* From a part's bytes to its body, the typed model that a dump prints. */
#ifndef DXCY_CONTAINER_BODY_H
#define DXCY_CONTAINER_BODY_H

#include "container/container.h"

/* Makes each part `Data`, ready for part_decode() to find a body that encodes to the same bytes. */
void body_prepare_all(struct file_context *file_context, struct container *container);

/* Settles the `size` of a part that has this much content, and returns it with its padding. */
size_t body_derive_size(struct diagnostics *diagnostics, struct part *part, size_t content_size);

#endif
