/* What changed in a file that wraps containers, apart from those containers. */
#ifndef DXCY_DIFF_SURROUNDINGS_H
#define DXCY_DIFF_SURROUNDINGS_H

#include "diff/diff.h"

/*
 * Nothing is found unless both files are of one kind, so that a header can be compared with a .cso
 * file. The spelling of an array's numbers, the encoding and the line ends make no difference.
 */
struct surroundings diff_surroundings(const struct diff_options *options,
                                      const struct input_file *old, const struct input_file *new,
                                      bool shaders_differ);

#endif
