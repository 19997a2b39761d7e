/* `FromCode: true`, which stands in place of a body and makes the part from the DXIL module. */
#ifndef DXCY_PARTS_FROM_CODE_H
#define DXCY_PARTS_FROM_CODE_H

#include "parts/part.h"

/* It is only built. In the list of kinds it must follow those that decode its five names. */
extern const struct part_kind from_code_part;

#endif
