/* Literals as fxc prints them, with more digits wherever its six places would lose bits. */
#ifndef DXCY_CODE_FXC_SM4_LITERALS_H
#define DXCY_CODE_FXC_SM4_LITERALS_H

#include "base/buffer.h"
#include "code/fxc/sm4/opcodes.h"

void sm4_print_literal(struct buffer *out, uint32_t bits, enum sm4_literal_type type);
void sm4_print_double(struct buffer *out, uint64_t bits);

#endif
