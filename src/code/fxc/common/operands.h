/* The pieces of operands that both of fxc's assembly languages have: numbers, names and letters. */
#ifndef DXCY_CODE_FXC_COMMON_OPERANDS_H
#define DXCY_CODE_FXC_COMMON_OPERANDS_H

#include "code/fxc/common/assembler.h"

/* `noun` says what is wanted, as in "a stride". A number is decimal, or hex after 0x. */
uint32_t assembler_number(struct assembler *assembler, const char *noun, uint32_t maximum);
/* The decimal digits that come next, as in a register's name. 0 if there are none. */
uint32_t assembler_digits(struct assembler *assembler, const char *noun, uint32_t maximum);
/* One of the names, or a number. `names` may be NULL. */
uint32_t assembler_named_value(struct assembler *assembler, const char *noun,
                               const struct names *names, uint32_t maximum);

/* The operands that an opcode takes. */
struct operand_list {
    const char *opcode;
    unsigned count;
    /* Their roles, as in "dest, a, b". */
    const char *roles;
};

/*
 * Passes over the comma before the operand at `position`. False after the last operand, and after
 * an error, such as too few or too many of them.
 */
bool assembler_next_operand(struct assembler *assembler, const struct operand_list *list,
                            unsigned position);

/* Passes over what may be a literal's text: a sign, digits, letters, points and an exponent. */
struct span assembler_numeral(struct assembler *assembler);
bool numeral_is_hex(struct span numeral);
/* These two convert the numeral that was passed over last. An integer may be negative. */
uint32_t assembler_integer(struct assembler *assembler, struct span numeral);
uint32_t assembler_float(struct assembler *assembler, struct span numeral);
/* Warns unless that numeral, which has given a float or double of 0, is itself 0. */
void assembler_check_zero(struct assembler *assembler, struct span numeral, const char *type);

/* The letters after a register's point. */
struct components {
    /* 0 if no point came next. */
    unsigned count;
    /* Two bits for each letter, with the last one repeated up to four. */
    uint8_t swizzle;
    size_t at;
};

struct components assembler_letters(struct assembler *assembler);
/* A point and its letters, if a point comes next. If not, the swizzle is xyzw. */
struct components assembler_components(struct assembler *assembler);
/* Fails unless the letters are in order, and each is there only once. */
uint8_t assembler_mask(struct assembler *assembler, struct components components);

#endif
