/*
 * Aon9, XNAS and XNAP: a shader's Direct3D 9 code for feature level 9, with the tables that map its
 * constant buffers, textures and samplers to Direct3D 9's registers.
 */
#ifndef DXCY_PARTS_FXC_LEVEL9_H
#define DXCY_PARTS_FXC_LEVEL9_H

#include "parts/part.h"

extern const struct part_kind level9_part;

/* Appends the assembly of such a part's data. If that is damaged, fails the cursor instead. */
bool level9_listing(struct cursor *data, struct buffer *out);

#endif
