/* RTS0: a serialized root signature. */
#ifndef DXCY_PARTS_ROOT_SIGNATURE_H
#define DXCY_PARTS_ROOT_SIGNATURE_H

#include "parts/part.h"
#include "rootsig/model.h"

/* Its decode and encode also serve the bare signatures inside other parts. */
extern const struct part_kind root_signature_part;

#endif
