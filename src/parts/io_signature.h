/* The input, output and patch constant signatures. */
#ifndef DXCY_PARTS_IO_SIGNATURE_H
#define DXCY_PARTS_IO_SIGNATURE_H

#include "parts/part.h"

extern const struct names component_type_names;

/* The same body, in the parts that only fxc writes, and in those that every compiler does. */
extern const struct part_kind fxc_io_signature_part;
extern const struct part_kind io_signature_part;

#endif
