/* Parts that are only bytes. The body is a struct span. */
#ifndef DXCY_PARTS_OPAQUE_H
#define DXCY_PARTS_OPAQUE_H

#include "parts/part.h"

/* `Data`, which any part may have. */
extern const struct part_kind data_part;
/* PRIV: whatever the compiler's user put there. */
extern const struct part_kind private_data_part;

#endif
