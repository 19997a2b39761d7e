/* Direct3D 9's code as text, spelled as fxc spells it. */
#ifndef DXCY_CODE_FXC_D3D9_PRINT_H
#define DXCY_CODE_FXC_D3D9_PRINT_H

#include "base/buffer.h"
#include "code/fxc/d3d9/model.h"

/*
 * Appends the profile and then the instructions, a line each, without the program's `comment`. Each
 * line is assembled again, and one that does not give its tokens back is printed as raw tokens.
 */
void d3d9_print_listing(struct buffer *out, const struct d3d9_program *program);

#endif
