/* SRCI: the source files and the arguments that a shader was compiled from. */
#ifndef DXCY_PARTS_SOURCE_INFO_H
#define DXCY_PARTS_SOURCE_INFO_H

#include "parts/part.h"

extern const struct part_kind source_info_part;

/* That kind's body. */
struct source_info;

struct named_text {
    struct span name;
    struct span text;
};

/* Each returns false past the last one. */
bool source_info_file(const struct source_info *info, size_t index, struct named_text *file);
/* An option without its dash, as in "T", and its value. The input file has no name. */
bool source_info_argument(const struct source_info *info, size_t index,
                          struct named_text *argument);

#endif
