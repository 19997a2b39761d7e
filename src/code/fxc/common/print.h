/* What the printers of shader model 4 and of Direct3D 9 share. */
#ifndef DXCY_CODE_FXC_COMMON_PRINT_H
#define DXCY_CODE_FXC_COMMON_PRINT_H

#include "base/buffer.h"
#include "code/fxc/common/tokens.h"
#include "schema/names.h"

/* The name of a value, or the number if it has none. */
void append_name(struct buffer *out, const struct names *names, uint32_t value);
/* The letters of "xyzw" whose bits are set. */
void append_mask(struct buffer *out, uint32_t mask);
/* A point and `count` letters, for two bits each. */
void append_swizzle(struct buffer *out, uint32_t swizzle, unsigned count);

/* Eight hex digits. */
void append_token(struct buffer *out, uint32_t token);
/* The same for each token, with a space between tokens. */
void append_tokens(struct buffer *out, struct span tokens);
/* Puts the raw tokens in front of the text from `start` on, and makes that text a comment. */
void replace_with_tokens(struct buffer *out, size_t start, struct span tokens);

/* How an instruction changes the indentation of a listing. */
enum nesting {
    NESTING_NONE,
    NESTING_OPENS,
    /* As `else` does. */
    NESTING_DIVIDES,
    NESTING_CLOSES,
};

/* Indents the line of such an instruction, and keeps `*depth` up to date. */
void append_indentation(struct buffer *out, size_t *depth, enum nesting nesting);
/* The line of a version token: its profile, or a comment if it has no name. */
void append_profile_line(struct buffer *out, const struct names *profiles, uint32_t version);

#endif
