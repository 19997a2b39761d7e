/* The model of shader models 4 and 5 to tokens. */
#ifndef DXCY_CODE_FXC_SM4_WRITE_H
#define DXCY_CODE_FXC_SM4_WRITE_H

#include "base/buffer.h"
#include "code/fxc/sm4/model.h"

/*
 * Appends an instruction as fxc would encode it. False if it has more tokens than its length field
 * can count. Its indices must fit in 32 bits, as those from the parser do.
 */
bool sm4_write_instruction(struct buffer *out, const struct sm4_instruction *instruction);

#endif
