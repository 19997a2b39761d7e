/*
 * Tokens to the model of shader models 4 and 5:
 *
 *     struct cursor data = cursor_over(arena, part_data);
 *     struct sm4_program program;
 *     if (sm4_read_program(&data, &program))
 *         for (struct sm4_reader reader = { arena, program.tokens }; sm4_next(&reader);)
 *             use(&reader.instruction);
 */
#ifndef DXCY_CODE_FXC_SM4_READ_H
#define DXCY_CODE_FXC_SM4_READ_H

#include "base/cursor.h"
#include "code/fxc/sm4/model.h"

/* Reads a part's header and checks that the instructions' lengths add up, or fails the cursor. */
bool sm4_read_program(struct cursor *data, struct sm4_program *program);

/* Start one with `{ arena, program.tokens }`. */
struct sm4_reader {
    struct arena *arena;
    struct span rest;
    /* The instruction that was read last, and its tokens. The next one reuses its memory. */
    struct sm4_instruction instruction;
    struct span tokens;
};

/* Reads the next instruction. False at the end, or where a length does not fit. */
bool sm4_next(struct sm4_reader *reader);

/* The size in bytes that the first instruction says it has; 0 if it does not say. */
uint64_t sm4_stated_size(struct span tokens);

#endif
