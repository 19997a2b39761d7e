/* A root signature as LLVM's !dx.rootsignatures metadata. Nothing here applies D3D12's rules. */
#ifndef DXCY_ROOTSIG_METADATA_METADATA_H
#define DXCY_ROOTSIG_METADATA_METADATA_H

#include "rootsig/model.h"

/* Whether any line is one that only LLVM's text has. */
bool metadata_recognise(struct arena *arena, struct span text);

/*
 * Fills in a zeroed signature from a .ll file, or from its metadata lines. `*function` picks the
 * entry, and may be empty if there is only one; it is then set to that entry's. False after an
 * error.
 */
bool metadata_read(struct diagnostics *diagnostics, struct span text, struct span *function,
                   struct root_signature *signature);

/* Writes the metadata as clang 22 does. The signature must obey D3D12's rules. */
void metadata_write(const struct root_signature *signature, struct span function,
                    struct buffer *out);

#endif
