/* The assembler of Direct3D 9's code: fxc's text to the model, and so to tokens. */
#ifndef DXCY_CODE_FXC_D3D9_PARSE_H
#define DXCY_CODE_FXC_D3D9_PARSE_H

#include "code/fxc/common/assembler.h"

/* Assembles a program, or a whole listing from fxc. The result is of no use after an error. */
struct assembled d3d9_assemble(struct diagnostics *diagnostics, struct located_text text);

/* Whether the text of one instruction assembles to exactly these tokens. Reports nothing. */
bool d3d9_assembles_to(struct buffer *scratch, struct span text, struct span tokens);

#endif
