/* `FromCode: true` in documents: making those parts for a build, and finding them for a dump. */
#ifndef DXCY_DERIVE_FROM_CODE_FILL_H
#define DXCY_DERIVE_FROM_CODE_FILL_H

#include "container/container.h"

/*
 * Gives each FromCode part of a document's model its bytes, also in the containers inside it. False
 * after an error.
 */
bool from_code_fill(struct diagnostics *diagnostics, struct container *model);

/* Makes a part of a model `Data`, with bytes that were made from the code. */
void from_code_set(struct arena *arena, struct part *part, struct span data);

/* Sets `is_from_code` of each decoded part that FromCode gives back byte for byte, in silence. */
void from_code_recognize(struct arena *arena, struct container *container);
/* Replaces the bodies of those parts with FromCode. */
void from_code_abbreviate(struct container *container);

#endif
