/* SHDR and SHEX: the code of shader models 4 and 5, as tokens or as assembly. */
#ifndef DXCY_PARTS_SHADER_CODE_H
#define DXCY_PARTS_SHADER_CODE_H

#include "parts/part.h"

extern const struct part_kind shader_code_part;

/* Appends the assembly of such a part's data. If that is damaged, fails the cursor instead. */
bool shader_code_listing(struct cursor *data, struct buffer *out);

#endif
