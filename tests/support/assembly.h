/* For the tests of fxc's two assemblers. */
#ifndef DXCY_TESTS_ASSEMBLY_H
#define DXCY_TESTS_ASSEMBLY_H

#include "parts.h"

#include <stdlib.h>

/* Tokens from hex words with spaces between them. */
static inline struct span tokens_of(const char *hex)
{
    struct buffer tokens = { .arena = test_arena() };
    char *end = NULL;
    for (const char *next = hex;; next = end) {
        const unsigned long token = strtoul(next, &end, 16);
        if (end == next)
            return buffer_span(&tokens);
        buffer_u32(&tokens, (uint32_t)token);
    }
}

/* The line that a listing has for tokens that no text assembles to. */
static inline const char *raw_line(struct span tokens, const char *comment)
{
    const char *line = "";
    for (size_t at = 0; at < tokens.size; at += 4)
        line = format("%s%08x ", line, (unsigned)load_u32(tokens.data + at));
    return format("%s // %s", line, comment);
}

/* A document with one part. The text starts on line 5, in column 7. */
static inline const char *assembly_document(const char *name, const char *body, const char *text)
{
    struct buffer document = { .arena = test_arena() };
    buffer_printf(&document, "Parts:\n- Name: %s\n  %s:\n    Assembly: |2\n      ", name, body);
    for (; *text; text++) {
        buffer_byte(&document, (uint8_t)*text);
        buffer_text(&document, *text == '\n' ? "      " : "");
    }
    return buffer_string(&document);
}

/*
 * Fails unless the document draws exactly one message, which holds `wanted`. In the document, '^'
 * marks the place that the message must give, and is taken out.
 */
static inline void assert_one_message(const char *marked, const char *wanted)
{
    unsigned line = 1;
    unsigned column = 1;
    for (const char *c = marked; *c && *c != '^'; c++) {
        line += *c == '\n';
        column = *c == '\n' ? 1 : column + 1;
    }
    const struct outcome built = try_build(replaced(marked, "^", ""), 0);
    assert_has(built.messages, format("in.yaml:%u:%u: ", line, column));
    assert_has(built.messages, wanted);
    assert_lacks(built.messages, "\nin.yaml");
    ck_assert_int_eq(built.status, strstr(wanted, "warning: ") ? DXCY_OK : DXCY_BAD_INPUT);
}

#endif
