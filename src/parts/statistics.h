/* fxc's STAT: counts of a shader's instructions, and copies of some of its declarations. */
#ifndef DXCY_PARTS_STATISTICS_H
#define DXCY_PARTS_STATISTICS_H

#include "parts/part.h"

/* DXC's STAT is a program. This kind does not accept it, so that the program's kind gets it. */
extern const struct part_kind statistics_part;

#endif
