/* The table of opcodes, which drives the reader, the writer, the printer and the parser. */
#ifndef DXCY_CODE_FXC_SM4_OPCODES_H
#define DXCY_CODE_FXC_SM4_OPCODES_H

#include "code/fxc/common/tokens.h"
#include "code/fxc/sm4/model.h"
#include "schema/names.h"

/* A number that lies in an instruction's `controls` or `numbers`. */
struct sm4_field {
    /* For messages, with its article: "a sampler mode". */
    const char *noun;
    /* 0 for `controls`, 1 for the first of `numbers`, and so on. */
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
    SM4_MOST_SUFFIXES = 5,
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
    return bits_get(field->word ? instruction->numbers[field->word - 1] : instruction->controls,
                    field->bits);
}

/* The field must still be zero. */
static inline void sm4_field_set(struct sm4_instruction *instruction, const struct sm4_field *field,
                                 uint32_t value)
{
    *(field->word ? &instruction->numbers[field->word - 1] : &instruction->controls) |=
        bits_put(value, field->bits);
}

/*
 * fxc ends some instructions with a token that means nothing and that it does not list. Says
 * whether this is such an instruction, and gives the token.
 */
bool sm4_stray_token(const struct sm4_instruction *instruction, uint32_t *token);

#endif
