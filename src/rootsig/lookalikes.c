/* The quotes, spaces and dashes that a web page or a word processor makes of typed ones. */
#include "rootsig/keywords.h"

#include "text/text.h"

const char *lookalike_original(uint32_t code)
{
    static const struct {
        uint32_t first;
        uint32_t last;
        const char *typed;
    } lookalikes[] = {
        { 0x00A0, 0x00A0, " " }, { 0x2000, 0x200A, " " },  { 0x200B, 0x200D, "" },
        { 0x2010, 0x2013, "-" }, { 0x201C, 0x201E, "\"" }, { 0x202F, 0x202F, " " },
        { 0x2212, 0x2212, "-" }, { 0x3000, 0x3000, " " },  { 0xFEFF, 0xFEFF, "" },
    };
    for (size_t i = 0; i < COUNT_OF(lookalikes) && code >= lookalikes[i].first; i++)
        if (code <= lookalikes[i].last)
            return lookalikes[i].typed;
    return NULL;
}

struct span lookalikes_undo(struct arena *arena, struct span text)
{
    struct buffer out = { .arena = arena };
    size_t copied = 0;
    for (size_t at = 0; at < text.size; at++) {
        uint32_t code = 0;
        const size_t size = utf8_decode(text, at, &code);
        const char *const typed = size > 1 ? lookalike_original(code) : NULL;
        if (!typed)
            continue;
        buffer_append(&out, span_slice(text, copied, at - copied));
        buffer_text(&out, typed);
        copied = at + size;
    }
    if (copied == 0)
        return text;
    buffer_append(&out, span_from(text, copied));
    return buffer_span(&out);
}
