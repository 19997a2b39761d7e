/* The tables of opcodes and registers, which drive the reader, the writer, the printer and the
 * parser. */
#ifndef DXCY_CODE_FXC_SM4_OPCODES_H
#define DXCY_CODE_FXC_SM4_OPCODES_H

#include "code/fxc/sm4/tokens.h"
#include "schema/names.h"

/* A number that lies in an instruction's `controls`, `numbers` or `extensions`. */
struct sm4_field {
    /* For messages, with its article: "a sampler mode". */
    const char *noun;
    /* 0 for `controls`, 1 for the first of `numbers`, and so on through `extensions`. */
    uint8_t word;
    struct bits bits;
    /* The words that stand for its values. NULL if it is written as a number. */
    const struct names *names;
    /* For a suffix: the opcode cannot be written without it. */
    bool is_required;
    /* For a suffix: fxc prints it last, after any brackets. */
    bool is_last;
    /* For SM4_PIECE_OPTIONAL: the value when the text has none. */
    uint8_t default_value;
};

/* The text after a declaration's name is a row of pieces. */
enum sm4_piece_kind {
    SM4_PIECE_END,
    /* Fixed text, such as punctuation. */
    SM4_PIECE_TEXT,
    SM4_PIECE_FIELD,
    /* A field's word and a space, or nothing. */
    SM4_PIECE_OPTIONAL,
    /* The words for a field's bits, joined by " | ". */
    SM4_PIECE_FLAGS,
    SM4_PIECE_FLOAT,
    /* "(float,float,float,float)". */
    SM4_PIECE_RETURN_TYPES,
    /* "(4)", for a multisampled texture only. */
    SM4_PIECE_SAMPLE_COUNT,
    /* A register with a mask. */
    SM4_PIECE_REGISTER,
    /* A register of the opcode's `binds` type: "t5", "cb2[8]" or "T0[3:9]". */
    SM4_PIECE_BINDING,
    /* "{fb1, fb2}": the instruction's `data`, each after `text`. The field counts them. */
    SM4_PIECE_SET,
};

struct sm4_piece {
    enum sm4_piece_kind kind;
    const char *text;
    struct sm4_field field;
    /* It is there only if the declaration binds a range. */
    bool is_for_range;
};

/* A literal has no type of its own, so fxc prints it as the opcode suggests. */
enum sm4_literal_type {
    /* Printed as integers, although a float makes sense too, as in `and`. */
    SM4_BITS,
    SM4_INTEGERS,
    SM4_FLOATS,
    /* The opcode only moves or stores it, and the type is guessed from the bits. */
    SM4_UNTYPED,
};

enum {
    SM4_MOST_SUFFIXES = 4,
    SM4_FIRST_EXTENSION_WORD = 1 + SM4_MOST_NUMBERS,
};

struct sm4_opcode_info {
    const char *name;
    /*
     * What follows the name: an example of a declaration, or the operands' roles. A role such as
     * "sampler" also tells the lint which registers may stand there.
     */
    const char *usage;
    uint8_t operand_count;
    /* How many of the operands are written to. These come first. */
    uint8_t destination_count;
    /* The operands from this one on are converted to the result's precision. 0 if none is. */
    uint8_t first_converted;
    /* An enum sm4_literal_type. */
    uint8_t literals;
    uint8_t stages;
    /* Opcodes are numbered in the order of the models that added them, but model 4 has this one. */
    bool is_in_model_4;
    uint16_t features;
    /* A bit for each enum sm4_dimension that its resource may have. 0 for any. */
    uint16_t dimensions;
    /* For a declaration of a binding: its type, and an example that binds a range. */
    enum sm4_register_type binds;
    const char *range_usage;
    /* The fields whose words are joined to the name, as in mov_sat. See sm4_suffix(). */
    const struct sm4_field *const *suffixes;
    /* NULL unless it is a declaration. */
    const struct sm4_piece *pieces;
};

#define SM4_SUFFIXES(...)                                                                          \
    .suffixes = (const struct sm4_field *const[SM4_MOST_SUFFIXES + 1])                             \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }

/* NULL after the opcode's last suffix. */
static inline const struct sm4_field *sm4_suffix(const struct sm4_opcode_info *info, size_t index)
{
    return info->suffixes ? info->suffixes[index] : NULL;
}

/* Takes any number below SM4_OPCODE_COUNT. The name is NULL if no opcode has that number. */
const struct sm4_opcode_info *sm4_opcode_info(enum sm4_opcode opcode);

static inline uint32_t sm4_field_get(const struct sm4_instruction *instruction,
                                     const struct sm4_field *field)
{
    if (field->word >= SM4_FIRST_EXTENSION_WORD)
        return bits_get(instruction->extensions[field->word - SM4_FIRST_EXTENSION_WORD],
                        field->bits);
    return bits_get(field->word ? instruction->numbers[field->word - 1] : instruction->controls,
                    field->bits);
}

/*
 * fxc ends some instructions with a token that means nothing and that it does not list. Says
 * whether this is such an instruction, and gives the token.
 */
bool sm4_stray_token(const struct sm4_instruction *instruction, uint32_t *token);

/* A pointer to the names that are given in place, as in SM4_NAMES({ "z", 0 }, { "nz", 1 }). */
#define SM4_NAMES(...) (&(const struct names)NAMES(__VA_ARGS__))
/* The struct sm4_field of a suffix that sets one bit of the first token. */
#define SM4_FLAG_SUFFIX(text, bit)                                                                 \
    {                                                                                              \
        .bits = { bit, 1 }, .names = SM4_NAMES({ text, 1 })                                        \
    }

extern const struct names sm4_profile_names;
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
