/* The elements of a root signature and their arguments, listed once for HLSL and for metadata. */
#ifndef DXCY_ROOTSIG_ELEMENTS_H
#define DXCY_ROOTSIG_ELEMENTS_H

#include "rootsig/model.h"

/* keywords.c: HLSL's words follow from LLVM's names. Pixel is SHADER_VISIBILITY_PIXEL. */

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
extern const struct vocabulary address_mode_words;
extern const struct vocabulary comparison_words;

struct keyword {
    /* Empty if neither compiler has a word for the value. */
    char text[64];
};

struct keyword keyword_of(const struct vocabulary *vocabulary, uint32_t value);

/* "0", or keywords joined by " | ". Bits that have none are left in hex. */
const char *flags_text(struct arena *arena, const struct vocabulary *vocabulary, uint32_t flags);

/* What was typed for a web page's curly quote, space or dash. NULL for any other character. */
const char *lookalike_original(uint32_t code);
/* The text as it was typed. */
struct span lookalikes_undo(struct arena *arena, struct span text);

enum argument_kind {
    ARGUMENT_REGISTER,
    ARGUMENT_NUMBER,
    ARGUMENT_FLOAT,
    ARGUMENT_ENUM,
    ARGUMENT_FLAGS,
};

struct argument {
    /* As in HLSL, such as "space". A register and the root flags are written without theirs. */
    const char *name;
    enum argument_kind kind;
    /* Where the argument's uint32_t lies in the element's model. */
    uint32_t offset;
    const struct vocabulary *vocabulary;
    /* HLSL's word for the value 0xFFFFFFFF, such as "unbounded", or NULL. */
    const char *all_ones;
    bool required;
};

enum element_kind {
    ELEMENT_ROOT_FLAGS,
    ELEMENT_PARAMETER,
    ELEMENT_RANGE,
    ELEMENT_SAMPLER,
};

struct element {
    const char *hlsl_name;
    const char *metadata_name;
    enum element_kind kind;
    /* An enum parameter_type or range_type. */
    uint32_t type;
    char register_letter;
    /* In the order of the metadata's operands. */
    const struct argument *arguments;
    size_t argument_count;
};

union element_model {
    uint32_t root_flags;
    struct root_parameter parameter;
    struct descriptor_range range;
    struct static_sampler sampler;
};

/* Ends with an element that has no name. */
extern const struct element elements[];

/* NULL for a type that does not exist. */
const struct element *element_of(enum element_kind kind, uint32_t type);
bool element_is_table(const struct element *element);

uint32_t argument_get(const struct argument *argument, const void *model);
void argument_set(const struct argument *argument, void *model, uint32_t value);
/* NULL if the element has none. */
const struct argument *element_flags(const struct element *element);

/* Version 1.0 stores no flags. These are the flags that it implies for the element. */
uint32_t element_implied_flags(const struct element *element);
/* With HLSL's defaults, and no flags. */
union element_model element_new(const struct element *element, struct place place);

/* A signature that a reader is putting together. */
struct assembly {
    struct diagnostics *diagnostics;
    struct root_signature *signature;
    bool has_root_flags;
};

/* Adds an element, or a range to `parent`. Flags that the version lacks are an error. */
void assembly_add(struct assembly *assembly, const struct element *element,
                  const union element_model *model, struct place place,
                  struct descriptor_table *parent);

#endif
