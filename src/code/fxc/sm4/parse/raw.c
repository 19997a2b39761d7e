/* Instructions that are typed as raw tokens, and the lengths that they state. */
#include "code/fxc/sm4/parse/parse.h"
#include "code/fxc/sm4/read.h"
#include "code/fxc/sm4/tokens.h"

#include <inttypes.h>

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

void sm4_end_raw_lines(struct sm4_raw_lines *raw)
{
    const struct span tokens = span_slice(buffer_span(raw->tokens), raw->start, raw->size);
    const size_t count = tokens.size / TOKEN_SIZE;
    if (tokens.data && count != sm4_stated_length(tokens))
        report_warning(raw->diagnostics, raw->place,
                       "this instruction gives its length as %" PRIu32 ", but has %zu tokens; %s",
                       sm4_stated_length(tokens), count,
                       length_advice(raw->diagnostics->arena, load_u32(tokens.data), count));
}

/* Whether the tokens begin a constant table, and it still lacks a row. */
static bool lacks_row(struct span tokens)
{
    return tokens.size % SM4_TABLE_ROW_SIZE == SM4_TABLE_HEAD_SIZE &&
           load_u32(tokens.data) ==
               (SM4_CUSTOM_DATA | bits_put(SM4_DATA_TABLE, SM4_DATA_CLASS_BITS)) &&
           tokens.size / TOKEN_SIZE < sm4_stated_length(tokens);
}

void sm4_add_raw_line(struct sm4_raw_lines *raw, size_t start, struct place place)
{
    const size_t size = raw->tokens->size - start;
    if (raw->start + raw->size == start && size == SM4_TABLE_ROW_SIZE &&
        lacks_row(span_slice(buffer_span(raw->tokens), raw->start, raw->size))) {
        raw->size += size;
        return;
    }
    sm4_end_raw_lines(raw);
    *raw = (struct sm4_raw_lines){ raw->diagnostics, raw->tokens, start, size, place };
}
