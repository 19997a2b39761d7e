/* The list of part kinds, and the steps between a part's bytes and its body. */
#ifndef DXCY_CONTAINER_KINDS_H
#define DXCY_CONTAINER_KINDS_H

#include "container/container.h"

/* The `body` of each kind, and then NULL. */
extern const struct field *const part_bodies[];

/* `FromCode: true`. It has no bytes of its own: from_code_fill() replaces it with `Data`. */
extern const struct part_kind from_code_part;

static inline const struct part_kind *kind_of_body(const struct field *body)
{
    return (const struct part_kind *)body;
}

bool kind_has_name(const struct part_kind *kind, struct span name);
/* The kind that a part with this name and data is decoded as; `Data`, if there is no other. */
const struct part_kind *kind_of_part(struct span name, struct span data);
/*
 * The layout to use when the Layout key is `stated`: the kind's first if the key is absent, and
 * LAYOUT_UNSTATED if the kind has no such layout.
 */
enum compiler_layout kind_layout(const struct part_kind *kind, enum compiler_layout stated);

/* Makes each part `Data`, ready for part_decode() to find a body that encodes to the same bytes. */
void body_prepare_all(struct file_context *file_context, struct container *container);

/* Settles the `size` of a part that has this much content, and returns it with its padding. */
size_t body_derive_size(struct diagnostics *diagnostics, struct part *part, size_t content_size);

#endif
