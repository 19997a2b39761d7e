/* What the printers of shader model 4 and of Direct3D 9 share. */
#ifndef DXCY_CODE_FXC_COMMON_PRINT_H
#define DXCY_CODE_FXC_COMMON_PRINT_H

#include "code/fxc/common/assembler.h"

/* The name of a value, or the number if it has none. */
void append_name(struct buffer *out, const struct names *names, uint32_t value);
/* The letters of "xyzw" whose bits are set. */
void append_mask(struct buffer *out, uint32_t mask);
/* A point and `count` letters, for two bits each. */
void append_swizzle(struct buffer *out, uint32_t swizzle, unsigned count);
/* Eight hex digits for each token, with a space between tokens. */
void append_tokens(struct buffer *out, struct span tokens);

/*
 * Appends the profile and then the instructions, a line each and indented as by fxc. `checker`,
 * which has no diagnostics, assembles each line again. One that does not give its tokens back is
 * printed as raw tokens, with the text as a comment.
 */
void print_listing(struct buffer *out, uint32_t version, struct span code,
                   struct assembler *checker,
                   void (*print)(struct buffer *line, struct span tokens, void *state),
                   void *state);

#endif
