/* Writes the blocks and records of a bitstream. */
#ifndef DXCY_CODE_DXIL_BITCODE_OUTPUT_H
#define DXCY_CODE_DXIL_BITCODE_OUTPUT_H

#include "base/buffer.h"
#include "code/dxil/bitcode/codes.h"

struct bit_output {
    struct buffer *out;
    /* The bits that do not fill a 32-bit word yet. */
    uint64_t pending;
    unsigned pending_count;

    struct bit_level levels[BLOCK_LEVELS];
    size_t depth;
    struct abbreviations blockinfo[BLOCK_IDS];
    /* In a BLOCKINFO block: the block that definitions are for. */
    enum block_id defined_for;

    /* The operands of the next record. */
    LIST_OF(uint64_t) operands;
};

/* The fields of an abbreviation. */
/* clang-format off */
#define LITERAL(value) { BITS_LITERAL, value }
#define FIXED(width) { BITS_FIXED, width }
#define VBR(width) { BITS_VBR, width }
#define CHAR6 { BITS_CHAR6, 0 }
#define ARRAY_OF(...) { BITS_ARRAY, 0 }, __VA_ARGS__
/* clang-format on */

/* Defines an abbreviation with these fields. */
#define ABBREVIATE(output, ...)                                                                    \
    output_define(output, (const struct bit_field[]){ __VA_ARGS__ },                               \
                  COUNT_OF(((const struct bit_field[]){ __VA_ARGS__ })))

/* Writes the magic number. The stream is complete whenever no block is open. */
void output_open(struct bit_output *output, struct buffer *out);
void output_enter(struct bit_output *output, enum block_id block, unsigned id_width);
void output_leave(struct bit_output *output);

/* In a BLOCKINFO block, makes the next definitions apply to all blocks of that kind. */
void output_setbid(struct bit_output *output, enum block_id block);
void output_define(struct bit_output *output, const struct bit_field *fields, size_t count);

static inline void output_operand(struct bit_output *output, uint64_t operand)
{
    *APPEND(output->out->arena, output->operands) = operand;
}

/* An operand for each byte, with those from 128 up sign-extended to `width` bits as DXC has them.
 */
void output_signed_text(struct bit_output *output, struct span text, unsigned width);

static inline void output_text(struct bit_output *output, struct span text)
{
    output_signed_text(output, text, 8);
}

/* Writes a record of the operands so far, with the last abbreviation that they fit, if any. */
void output_record(struct bit_output *output, unsigned code);
void output_unabbreviated(struct bit_output *output, unsigned code);

/* How many bits it takes to write this number: 0 for 0, and 3 for 4. */
unsigned bits_needed(uint64_t number);

#endif
