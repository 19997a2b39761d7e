#include "tree/hex_blocks.h"

#include "text/hex.h"

enum {
    LEAST_BYTES = 256,
};

struct hex_blocks hex_blocks_take_out(struct arena *arena, struct span text)
{
    struct hex_blocks blocks = { 0 };
    if (span_has(text, (uint8_t)HEX_PLACEHOLDER[0]))
        return blocks;
    struct buffer rest = { .arena = arena };
    struct buffer bytes = { .arena = arena };
    size_t copied = 0;
    for (size_t at = 0; (at = span_find(text, at, '|')) < text.size;) {
        if (!span_starts_with(span_from(text, ++at), "\n"))
            continue;
        const struct span lines = span_from(text, ++at);
        size_t indent = 0;
        while (indent < lines.size && lines.data[indent] == ' ')
            indent++;
        bytes.size = 0;
        const size_t size = hex_read_block(&bytes, lines, indent);
        if (bytes.size < LEAST_BYTES)
            continue;
        *APPEND(arena, blocks.list) =
            (struct hex_block){ buffer_span(&bytes), (bytes.size - 1) / HEX_LINE_BYTES };
        bytes = (struct buffer){ .arena = arena };
        buffer_append(&rest, span_slice(text, copied, at + indent - copied));
        buffer_text(&rest, HEX_PLACEHOLDER);
        copied = at += size;
    }
    if (copied > 0)
        buffer_append(&rest, span_from(text, copied));
    blocks.rest = buffer_span(&rest);
    return blocks;
}
