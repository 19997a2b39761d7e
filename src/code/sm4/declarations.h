/* The dcl_ instructions, as fxc spells them. */
#ifndef DXCY_CODE_SM4_DECLARATIONS_H
#define DXCY_CODE_SM4_DECLARATIONS_H

#include "code/sm4/operands.h"

/* Lists all that follows the opcode's name. */
void list_declaration(struct listing *listing);

#endif
