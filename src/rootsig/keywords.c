/* HLSL's words for enums and flags, and the characters that a web page makes of typed ones. */
#include "rootsig/elements.h"
#include "text/spelling.h"
#include "text/text.h"

#include <inttypes.h>

const struct vocabulary visibility_words = { "a visibility", &visibility_names,
                                             "SHADER_VISIBILITY_" };
const struct vocabulary root_flag_words = { "a root flag", &root_flag_names, "" };
const struct vocabulary address_mode_words = { "an address mode", &address_mode_names,
                                               "TEXTURE_ADDRESS_" };
const struct vocabulary comparison_words = { "a comparison", &comparison_names, "COMPARISON_" };

static bool is_lower(uint8_t c)
{
    return c >= 'a' && c <= 'z';
}

/* The name from which HLSL's keyword is spelled. It is LLVM's name, with a few exceptions. */
static struct span name_for(const struct vocabulary *vocabulary, uint32_t value)
{
    if (vocabulary == &root_flag_words && value == RESOURCE_HEAP_INDEXED)
        return span_of("CbvSrvUavHeapDirectlyIndexed");
    const char *const name = names_text(vocabulary->names, value);
    if (!name || (vocabulary == &root_flag_words && value == ALLOW_LOW_TIER_CB_LIMIT) ||
        (vocabulary->names == &filter_names &&
         filter_base(value) == FILTER_MIN_MAG_ANISOTROPIC_MIP_POINT))
        return span_of("");
    return without_prefix(span_of(name), "SAMPLER_FLAG");
}

struct keyword keyword_of(const struct vocabulary *vocabulary, uint32_t value)
{
    struct keyword keyword = { { 0 } };
    const struct span name = name_for(vocabulary, value);
    size_t size = name.size > 0 ? strlen(vocabulary->prefix) : 0;
    memcpy(keyword.text, vocabulary->prefix, size);
    for (size_t i = 0; i < name.size && size + 2 < sizeof keyword.text; i++) {
        const uint8_t c = name.data[i];
        if (i > 0 && is_lower(name.data[i - 1]) && !is_lower(c))
            keyword.text[size++] = '_';
        keyword.text[size++] = (char)(is_lower(c) ? c - 'a' + 'A' : c);
    }
    return keyword;
}

const char *flags_text(struct arena *arena, const struct vocabulary *vocabulary, uint32_t flags)
{
    if (flags == 0)
        return "0";
    struct buffer text = { .arena = arena };
    for (uint32_t bit = 1; bit != 0; bit <<= 1) {
        if ((flags & bit) == 0)
            continue;
        const struct keyword keyword = keyword_of(vocabulary, bit);
        buffer_text(&text, text.size > 0 ? " | " : "");
        if (*keyword.text)
            buffer_text(&text, keyword.text);
        else
            buffer_printf(&text, "0x%" PRIX32, bit);
    }
    return buffer_string(&text);
}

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
