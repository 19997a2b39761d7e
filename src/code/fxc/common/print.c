#include "code/fxc/common/print.h"

#include "text/number.h"

#include <inttypes.h>

enum {
    INDENT = 2,
    /* Deeper blocks are not indented further, so that the text stays in proportion to the code. */
    DEEPEST_INDENTED = 32,
};

static const char component_letters[] = "xyzw";

void append_name(struct buffer *out, const struct names *names, uint32_t value)
{
    const char *const name = names_text(names, value);
    if (name)
        buffer_text(out, name);
    else
        append_decimal(out, value);
}

void append_mask(struct buffer *out, uint32_t mask)
{
    for (unsigned i = 0; i < 4; i++)
        if (mask >> i & 1)
            buffer_byte(out, (uint8_t)component_letters[i]);
}

void append_swizzle(struct buffer *out, uint32_t swizzle, unsigned count)
{
    uint8_t *const text = buffer_extend(out, 1 + count);
    text[0] = '.';
    for (unsigned i = 0; i < count; i++)
        text[1 + i] = (uint8_t)component_letters[swizzle >> 2 * i & 3];
}

#define PAIRS(high)                                                                                \
    high "0" high "1" high "2" high "3" high "4" high "5" high "6" high "7" high "8" high "9" high \
         "a" high "b" high "c" high "d" high "e" high "f"

/* Two digits at a time, since a dump without assembly is mostly these. */
static inline void store_hex(uint8_t *text, uint32_t token)
{
    static const char pairs[] =
        PAIRS("0") PAIRS("1") PAIRS("2") PAIRS("3") PAIRS("4") PAIRS("5") PAIRS("6") PAIRS("7")
            PAIRS("8") PAIRS("9") PAIRS("a") PAIRS("b") PAIRS("c") PAIRS("d") PAIRS("e") PAIRS("f");
    memcpy(text, &pairs[2 * (size_t)(token >> 24)], 2);
    memcpy(text + 2, &pairs[2 * (size_t)(token >> 16 & 0xFF)], 2);
    memcpy(text + 4, &pairs[2 * (size_t)(token >> 8 & 0xFF)], 2);
    memcpy(text + 6, &pairs[2 * (size_t)(token & 0xFF)], 2);
}

void append_token(struct buffer *out, uint32_t token)
{
    store_hex(buffer_extend(out, TOKEN_DIGITS), token);
}

void append_tokens(struct buffer *out, struct span tokens)
{
    uint8_t *text = buffer_extend(out, tokens.size / TOKEN_SIZE * (TOKEN_DIGITS + 1));
    for (size_t at = 0; at < tokens.size; at += TOKEN_SIZE, text += TOKEN_DIGITS + 1) {
        store_hex(text, load_u32(tokens.data + at));
        text[TOKEN_DIGITS] = ' ';
    }
    out->size--;
}

void replace_with_tokens(struct buffer *out, size_t start, struct span tokens)
{
    const struct span text = arena_copy(out->arena, span_from(buffer_span(out), start));
    out->size = start;
    append_tokens(out, tokens);
    buffer_text(out, "  // ");
    buffer_append(out, text);
}

void append_indentation(struct buffer *out, size_t *depth, enum nesting nesting)
{
    if (*depth > 0 && (nesting == NESTING_DIVIDES || nesting == NESTING_CLOSES))
        --*depth;
    buffer_fill(out, ' ', INDENT * (*depth < DEEPEST_INDENTED ? *depth : DEEPEST_INDENTED));
    if (nesting == NESTING_OPENS || nesting == NESTING_DIVIDES)
        ++*depth;
}

void append_profile_line(struct buffer *out, const struct names *profiles, uint32_t version)
{
    const char *const name = names_text(profiles, version);
    if (name)
        buffer_printf(out, "%s\n", name);
    else
        buffer_printf(out, "// The version token, 0x%08" PRIx32 ", is no known profile.\n",
                      version);
}
