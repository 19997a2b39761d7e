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

void append_tokens(struct buffer *out, struct span tokens)
{
    for (size_t at = 0; at < tokens.size; at += TOKEN_SIZE) {
        const uint32_t token = load_u32(tokens.data + at);
        buffer_text(out, at > 0 ? " " : "");
        uint8_t *const text = buffer_extend(out, TOKEN_DIGITS);
        for (unsigned i = 0; i < TOKEN_DIGITS; i++)
            text[i] = (uint8_t) "0123456789abcdef"[token >> (28 - 4 * i) & 0xF];
    }
}

/* In both languages, the start of an instruction's name says whether it opens or closes a block. */
static void append_indentation(struct buffer *out, size_t *depth, struct span line)
{
    const bool is_else = span_starts_with(line, "else");
    *depth -= *depth > 0 && (is_else || span_starts_with(line, "end"));
    buffer_fill(out, ' ', INDENT * (*depth < DEEPEST_INDENTED ? *depth : DEEPEST_INDENTED));
    *depth += is_else || span_starts_with(line, "if") || span_starts_with(line, "loop") ||
              span_starts_with(line, "rep") || span_starts_with(line, "switch");
}

static bool assembles_to(struct assembler *checker, struct span line, struct span tokens)
{
    checker->scanner = (struct scanner){ .source = { line } };
    checker->has_failed = false;
    checker->tokens.size = 0;
    checker->language->instruction(checker);
    return !checker->has_failed && scanner_at_end(&checker->scanner) &&
           span_equal(buffer_span(&checker->tokens), tokens);
}

void print_listing(struct buffer *out, uint32_t version, struct span code,
                   struct assembler *checker,
                   void (*print)(struct buffer *line, struct span tokens, void *state), void *state)
{
    const char *const profile = names_text(checker->language->profiles, version);
    if (profile)
        buffer_printf(out, "%s\n", profile);
    else
        buffer_printf(out, "// The version token, 0x%08" PRIx32 ", is no known profile.\n",
                      version);
    struct buffer line = { .arena = out->arena };
    checker->tokens.arena = out->arena;
    for (size_t depth = 0; code.size > 0; line.size = 0) {
        const struct span tokens =
            span_slice(code, 0, (size_t)checker->language->stated_size(code));
        code = span_from(code, tokens.size);
        print(&line, tokens, state);
        append_indentation(out, &depth, buffer_span(&line));
        if (!assembles_to(checker, buffer_span(&line), tokens)) {
            append_tokens(out, tokens);
            buffer_text(out, "  // ");
        }
        buffer_append(out, buffer_span(&line));
        buffer_byte(out, '\n');
    }
}
