/* ILDN: the name of the file that holds a shader's debug information. */
#ifndef DXCY_PARTS_DEBUG_NAME_H
#define DXCY_PARTS_DEBUG_NAME_H

#include "parts/part.h"

struct debug_name {
    uint16_t flags;
    struct derived length;
    struct span name;
    struct place name_place;
};

extern const struct part_kind debug_name_part;

#endif
