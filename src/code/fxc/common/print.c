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

void append_token(struct buffer *out, uint32_t token)
{
    uint8_t *const text = buffer_extend(out, TOKEN_DIGITS);
    for (unsigned i = 0; i < TOKEN_DIGITS; i++)
        text[i] = (uint8_t) "0123456789abcdef"[token >> (28 - 4 * i) & 0xF];
}

void append_tokens(struct buffer *out, struct span tokens)
{
    for (size_t at = 0; at < tokens.size; at += TOKEN_SIZE) {
        buffer_text(out, at > 0 ? " " : "");
        append_token(out, load_u32(tokens.data + at));
    }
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
