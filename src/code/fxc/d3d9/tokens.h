/* Direct3D 9's tokens to the model, and back. */
#ifndef DXCY_CODE_FXC_D3D9_TOKENS_H
#define DXCY_CODE_FXC_D3D9_TOKENS_H

#include "base/buffer.h"
#include "base/cursor.h"
#include "code/fxc/d3d9/model.h"

enum {
    /* The most that a comment's token can count. */
    D3D9_LARGEST_COMMENT = 0x7FFF * 4,
};

/* Reads up to and with the end token, or fails the cursor. */
bool d3d9_read_program(struct cursor *data, struct d3d9_program *program);
/* The comment must be whole tokens, and no larger than D3D9_LARGEST_COMMENT. */
void d3d9_write_program(struct buffer *out, const struct d3d9_program *program);

/* The size in bytes of the instruction or comment that starts with this token. */
size_t d3d9_stated_size(uint32_t first);
bool d3d9_is_comment(uint32_t first);

/* False for a comment, an unknown opcode, and an instruction that lacks tokens. */
bool d3d9_read_instruction(struct arena *arena, struct span tokens,
                           struct d3d9_instruction *instruction);
void d3d9_write_instruction(struct buffer *out, const struct d3d9_instruction *instruction);

#endif
