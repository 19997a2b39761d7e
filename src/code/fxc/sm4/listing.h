/* A whole program of shader model 4 or 5 as text that assembles to the same tokens. */
#ifndef DXCY_CODE_FXC_SM4_LISTING_H
#define DXCY_CODE_FXC_SM4_LISTING_H

#include "base/buffer.h"
#include "code/fxc/sm4/model.h"

/*
 * Appends the profile and then the instructions, a line each and indented as by fxc. Each line is
 * assembled again, and one that does not give its tokens back is printed as raw tokens, with the
 * text as a comment.
 */
void sm4_print_listing(struct buffer *out, const struct sm4_program *program);

#endif
