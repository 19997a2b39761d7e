/* Direct3D 9's code to and from text, spelled as fxc spells it. */
#ifndef DXCY_CODE_FXC_D3D9_TEXT_H
#define DXCY_CODE_FXC_D3D9_TEXT_H

#include "code/fxc/common/assembler.h"
#include "code/fxc/d3d9/model.h"

/* Assembles a program, or a whole listing from fxc. The result is of no use after an error. */
struct assembled d3d9_assemble(struct diagnostics *diagnostics, struct located_text text);

/* Whether the text of one instruction assembles to exactly these tokens. Reports nothing. */
bool d3d9_assembles_to(struct arena *arena, struct span text, struct span tokens);

/*
 * Appends the profile and then the instructions, a line each, without the program's `comment`. Each
 * line is assembled again, and one that does not give its tokens back is printed as raw tokens.
 */
void d3d9_print_listing(struct buffer *out, const struct d3d9_program *program);

#endif
