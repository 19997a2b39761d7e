/* IFCE: the classes, class instances and interface slots of a shader that uses class linkage. */
#ifndef DXCY_PARTS_FXC_LINKAGE_H
#define DXCY_PARTS_FXC_LINKAGE_H

#include "parts/part.h"

extern const struct part_kind class_linkage_part;

#endif
