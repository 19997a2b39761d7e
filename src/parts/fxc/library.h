/*
 * fxc's libraries and class linkage. A library has a LIBF part for each function, which is a
 * container with that function's code and its parameters (LFS0), and then the list of all functions
 * (LIBH).
 */
#ifndef DXCY_PARTS_FXC_LIBRARY_H
#define DXCY_PARTS_FXC_LIBRARY_H

#include "parts/part.h"

extern const struct part_kind library_header_part;
extern const struct part_kind function_signature_part;
/* IFCE: the classes, class instances and interface slots of a shader that uses class linkage. */
extern const struct part_kind class_linkage_part;

/* The name of the function that an LFS0 part's data describes. Empty if that is damaged. */
struct span library_function_name(struct arena *arena, struct span data);

#endif
