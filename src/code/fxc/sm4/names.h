/* The words of fxc's assembly, other than the opcodes. */
#ifndef DXCY_CODE_FXC_SM4_NAMES_H
#define DXCY_CODE_FXC_SM4_NAMES_H

#include "code/fxc/sm4/model.h"
#include "schema/names.h"

/* A pointer to the names that are given in place, as in SM4_NAMES({ "z", 0 }, { "nz", 1 }). */
#define SM4_NAMES(...) (&(const struct names)NAMES(__VA_ARGS__))
/* The struct sm4_field of a suffix that sets one bit of the first token. */
#define SM4_FLAG_SUFFIX(text, bit)                                                                 \
    {                                                                                              \
        .bits = { bit, 1 }, .names = SM4_NAMES({ text, 1 })                                        \
    }

extern const struct names sm4_dimension_names;
extern const struct names sm4_return_type_names;
extern const struct names sm4_precision_names;

/* The bytes that the text of a printf escapes, and the letter after the backslash for each. */
#define SM4_ESCAPED_BYTES "\\\n\r\t\b"
#define SM4_ESCAPE_LETTERS "\\nrtb"

/* What a register is when it is written with no component letters. */
enum sm4_bare_form {
    SM4_BARE_EMPTY,
    SM4_BARE_SCALAR,
    /* A scalar in instructions, and without components in its declaration. */
    SM4_BARE_SCALAR_IN_USE,
    /* Short for .xyzw, which fxc always spells out. */
    SM4_BARE_VECTOR,
    /* The same, except in an atomic instruction, where it has no components. */
    SM4_BARE_MEMORY,
};

struct sm4_register_info {
    const char *name;
    enum sm4_bare_form bare_form;
    uint8_t fewest_indices;
    uint8_t most_indices;
    /* For messages: a register of the type with its indices. NULL if it takes none. */
    const char *example;
    /* From shader model 5.1: the name of a range, which then has the most indices. */
    const char *range_name;
    /* Whether it may be an ordinary source, and a destination. A resource is neither. */
    bool is_readable;
    bool is_writable;
    uint8_t stages;
    /* The first shader model that has it, such as 41. 0 for all. */
    uint8_t model;
    uint16_t features;
};

extern const struct sm4_register_info sm4_registers[SM4_REGISTER_TYPE_COUNT];

#endif
