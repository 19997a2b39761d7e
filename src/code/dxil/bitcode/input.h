/*
 * Reads the blocks and records of an untrusted bitstream. The first failure sticks: from then on
 * each block seems to end, so a caller needs to test input_ok() only before it indexes.
 */
#ifndef DXCY_CODE_DXIL_BITCODE_INPUT_H
#define DXCY_CODE_DXIL_BITCODE_INPUT_H
#include "code/dxil/bitcode/codes.h"

struct bit_input {
    struct arena *arena;
    struct span bytes;
    /* In bits. */
    uint64_t at;
    uint64_t item_at;
    /* How many more records and operands it may give. An abbreviation can make them of no bits. */
    uint64_t allowance;
    const char *problem;

    struct bit_level levels[BLOCK_LEVELS];
    size_t depth;
    struct abbreviations blockinfo[BLOCK_IDS + 1];

    /* After INPUT_BLOCK: the block that starts. Its id is BLOCK_IDS if it is any greater. */
    struct bit_level found;
    /* After INPUT_RECORD: its code and operands, and how many of them have been taken. */
    uint64_t code;
    uint64_t *operands;
    size_t count;
    size_t taken;
    size_t capacity;
};

enum input_item {
    /* The current block has ended, and the one around it is current again. */
    INPUT_END,
    /* Call input_enter() or input_skip(). */
    INPUT_BLOCK,
    INPUT_RECORD,
};

/* Checks the magic number, and enters the module's block. */
void input_open(struct bit_input *input, struct arena *arena, struct span bytes);

/* Reads definitions of abbreviations by itself. */
enum input_item input_next(struct bit_input *input);
/* The same, but it skips blocks. False at the end. */
bool input_next_record(struct bit_input *input);
void input_enter(struct bit_input *input);
/* Reads the rest of a BLOCKINFO block. */
void input_read_blockinfo(struct bit_input *input);

/* Records a problem with the current item, unless there is one already. */
void input_fail(struct bit_input *input, const char *format, ...) PRINTF_LIKE(2);
/* Counts work against the allowance. False if that is used up. */
bool input_charge(struct bit_input *input, uint64_t count);

static inline void input_skip(struct bit_input *input)
{
    input->at = input->found.bound;
}

static inline bool input_ok(const struct bit_input *input)
{
    return input->problem == NULL;
}

static inline uint64_t input_bits_left(const struct bit_input *input)
{
    const uint64_t end = input->levels[input->depth].bound;
    return input->at < end ? end - input->at : 0;
}

/* How many operands of the record have not been taken. None after a failure. */
static inline size_t input_left(const struct bit_input *input)
{
    return input->count - input->taken;
}

/* The record's next operand. */
static inline uint64_t input_take(struct bit_input *input)
{
    if (input->taken < input->count)
        return input->operands[input->taken++];
    input_fail(input, "a record has too few operands");
    return 0;
}

/* The same, but 0 if the record has ended. */
static inline uint64_t input_take_optional(struct bit_input *input)
{
    return input->taken < input->count ? input->operands[input->taken++] : 0;
}

/* The next `count` operands as bytes in the arena. Some writers sign-extend them. */
struct span input_take_text(struct bit_input *input, uint64_t count);

#endif
