/* Instructions that are typed as raw tokens, and the lengths that they state. */
#ifndef DXCY_CODE_FXC_SM4_RAW_H
#define DXCY_CODE_FXC_SM4_RAW_H

#include "base/arena.h"

/* Whether a line of `size` bytes is a row that the constant table begun in `tokens` still lacks. */
bool sm4_is_next_row(struct span tokens, size_t size);
/*
 * The words of a warning if the tokens state another length than they have, and otherwise NULL. A
 * wrong length is built as it is, since the tokens are the truth, but it derails all that follows.
 */
const char *sm4_length_warning(struct arena *arena, struct span instruction);

#endif
