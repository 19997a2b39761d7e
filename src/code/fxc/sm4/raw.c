#include "code/fxc/sm4/tokens.h"

#include "base/buffer.h"
#include "code/fxc/sm4/read.h"

#include <inttypes.h>

bool sm4_is_next_row(struct span tokens, size_t size)
{
    return size == SM4_TABLE_ROW_SIZE && tokens.size % SM4_TABLE_ROW_SIZE == SM4_TABLE_HEAD_SIZE &&
           load_u32(tokens.data) ==
               (SM4_CUSTOM_DATA | bits_put(SM4_DATA_TABLE, SM4_DATA_CLASS_BITS)) &&
           tokens.size / TOKEN_SIZE < sm4_stated_length(tokens);
}

static const char *length_advice(struct arena *arena, uint32_t first, size_t count)
{
    if (sm4_has_length_token(first))
        return count < 2 ? "add the token that holds its length"
                         : arena_printf(arena, "change its second token to %08zx", count);
    if (count > SM4_LONGEST_INSTRUCTION)
        return "give each instruction a line of its own";
    const uint32_t others = first & ~bits_put(UINT32_MAX, SM4_LENGTH_BITS);
    return arena_printf(arena, "if it is one instruction, change its first token to %08" PRIx32,
                        others | bits_put((uint32_t)count, SM4_LENGTH_BITS));
}

const char *sm4_length_warning(struct arena *arena, struct span instruction)
{
    const size_t count = instruction.size / TOKEN_SIZE;
    if (count == sm4_stated_length(instruction))
        return NULL;
    return arena_printf(arena,
                        "this instruction gives its length as %" PRIu32 ", but has %zu tokens; %s",
                        sm4_stated_length(instruction), count,
                        length_advice(arena, load_u32(instruction.data), count));
}
