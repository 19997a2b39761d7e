/* HLSL's words for enums and flags. They follow from LLVM's: Pixel is SHADER_VISIBILITY_PIXEL. */
#ifndef DXCY_ROOTSIG_KEYWORDS_H
#define DXCY_ROOTSIG_KEYWORDS_H

#include "base/buffer.h"
#include "schema/names.h"

/* clang 22 knows this word in place of TEXTURE_ADDRESS_MIRROR_ONCE, which is DXC's. */
#define CLANG_MIRROR_ONCE "TEXTURE_ADDRESS_MIRRORONCE"
/* FLT_MAX. Its shortest spelling is a little larger, so both compilers refuse that. */
#define HLSL_FLOAT_MAX "3.402823466e+38f"

struct vocabulary {
    /* For messages, with its article. */
    const char *noun;
    const struct names *names;
    const char *prefix;
};

extern const struct vocabulary visibility_words;
extern const struct vocabulary root_flag_words;
extern const struct vocabulary descriptor_flag_words;
extern const struct vocabulary range_flag_words;
extern const struct vocabulary sampler_flag_words;
extern const struct vocabulary filter_words;
extern const struct vocabulary address_mode_words;
extern const struct vocabulary comparison_words;
extern const struct vocabulary border_color_words;

struct keyword {
    /* Empty if neither compiler has a word for the value. */
    char text[64];
};

struct keyword keyword_of(const struct vocabulary *vocabulary, uint32_t value);

/* "0", or keywords joined by " | ". Bits that have none are left in hex. */
const char *flags_text(struct arena *arena, const struct vocabulary *vocabulary, uint32_t flags);

/* The quotes, spaces and dashes that a web page or a word processor makes of typed ones. */

/* What was typed for `code`, which may be nothing at all. NULL if it is no lookalike. */
const char *lookalike_original(uint32_t code);
/* The text as it was typed. */
struct span lookalikes_undo(struct arena *arena, struct span text);

#endif
