/* Where in a YAML document each element of a root signature was written. */
#ifndef DXCY_ROOTSIG_PLACES_H
#define DXCY_ROOTSIG_PLACES_H

#include "rootsig/model.h"

/*
 * D3D12's rules are checked on the bytes that a document builds, in which forced values count. This
 * gives the signature that was decoded from those bytes the document's lines, for messages.
 * `holder` is the map that has the RootSignature key.
 */
void root_signature_locate(struct arena *arena, struct root_signature *model,
                           const struct node *holder);

/* Item `index` of the list under `key`. NULL if there is none, or if `map` is NULL. */
const struct node *document_item(const struct node *map, const char *key, size_t index);

#endif
