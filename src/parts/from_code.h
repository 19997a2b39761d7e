/* `FromCode: true`, which stands in place of a body and makes the part from the DXIL module. */
#ifndef DXCY_PARTS_FROM_CODE_H
#define DXCY_PARTS_FROM_CODE_H

#include "parts/part.h"

/*
 * Its body is a struct span, which from_code_fill() sets before the container is encoded. It
 * decodes nothing, so in the list of kinds it must follow those that decode its names.
 */
extern const struct part_kind from_code_part;

#endif
