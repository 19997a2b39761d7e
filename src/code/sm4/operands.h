/* Reads the tokens of one instruction, and spells its operands and numbers as fxc does. */
#ifndef DXCY_CODE_SM4_OPERANDS_H
#define DXCY_CODE_SM4_OPERANDS_H

#include "base/buffer.h"
#include "code/sm4/opcodes.h"

struct listing {
    struct buffer *out;
    const struct opcode *opcode;
    /* The instruction's first token, and those that are still to be read. */
    uint32_t first;
    struct span rest;
    /* Tokens were missing or made no sense. Missing ones read as 0. */
    bool is_malformed;
};

enum {
    /* For an operand whose precision is not converted. */
    OWN_PRECISION = 8
};

uint32_t listing_take(struct listing *listing);

static inline bool listing_has_more(const struct listing *listing)
{
    return listing->rest.size > 0 && !listing->is_malformed;
}

static inline uint32_t listing_controls(const struct listing *listing, unsigned count)
{
    return token_bits(listing->first, CONTROLS_AT, count);
}

/* The word for a value, or the number where the table has none. */
#define APPEND_WORD(out, words, value) append_word(out, words, COUNT_OF(words), value)
void append_word(struct buffer *out, const char *const *words, size_t count, uint32_t value);

/* Some of "xyzw". */
void append_mask(struct buffer *out, uint32_t mask);
void append_literal(struct buffer *out, uint32_t bits, enum literal_type type);
void append_dimension(struct buffer *out, uint32_t dimension);
/* Four of them, from the low bits on. */
void append_return_types(struct buffer *out, uint32_t types);

/* Whether it would be a numbered register that has no number. */
bool is_stray_token(uint32_t token);
/* Lists the next operand as one that is read at that precision, and returns its own. */
uint32_t list_operand(struct listing *listing, uint32_t read_as);
/* Lists the register that a declaration binds. True if it is a range, as from shader model 5.1. */
bool list_binding(struct listing *listing);

#endif
