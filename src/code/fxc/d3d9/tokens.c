#include "code/fxc/d3d9/tokens.h"

#include "code/fxc/common/tokens.h"

/* An instruction's first token. */
#define OPCODE_BITS BITS(0, 16)
#define CODE_BITS BITS(0, 24)
#define LENGTH_BITS BITS(24, 4)
#define COMMENT_LENGTH_BITS BITS(16, 15)

/* Every further token but a value has this bit. */
#define PARAMETER UINT32_C(0x80000000)

/* An operand. The five bits of its type lie in two places. */
#define NUMBER_BITS BITS(0, 11)
#define LOW_TYPE_BITS BITS(28, 3)
#define HIGH_TYPE_BITS BITS(11, 2)
#define RELATIVE_BITS BITS(13, 1)
#define PRECISION_BITS BITS(14, 2)
#define MASK_BITS BITS(16, 4)
#define RESULT_MODIFIER_BITS BITS(20, 3)
#define SWIZZLE_BITS BITS(16, 8)
#define SOURCE_MODIFIER_BITS BITS(24, 4)

/* The token that follows a dcl's opcode. */
#define USAGE_BITS BITS(0, 5)
#define USAGE_INDEX_BITS BITS(16, 4)
#define SAMPLER_KIND_BITS BITS(27, 4)

enum {
    COMMENT_OPCODE = 0xFFFE,
    END_TOKEN = 0xFFFF,
};

bool d3d9_is_comment(uint32_t first)
{
    return bits_get(first, OPCODE_BITS) == COMMENT_OPCODE;
}

size_t d3d9_stated_size(uint32_t first)
{
    const size_t following =
        bits_get(first, d3d9_is_comment(first) ? COMMENT_LENGTH_BITS : LENGTH_BITS);
    return (1 + following) * TOKEN_SIZE;
}

static uint32_t comment_token(size_t size)
{
    return COMMENT_OPCODE | bits_put((uint32_t)(size / TOKEN_SIZE), COMMENT_LENGTH_BITS);
}

bool d3d9_read_program(struct cursor *data, struct d3d9_program *program)
{
    *program = (struct d3d9_program){ cursor_u32(data, "the code's version") };
    size_t start = data->at;
    while (cursor_ok(data)) {
        const size_t at = data->at;
        const uint32_t first = cursor_u32(data, "an instruction, or the code's end token");
        if (first == END_TOKEN) {
            program->tokens = span_slice(data->bytes, start, at - start);
            break;
        }
        const struct span rest =
            cursor_bytes(data, d3d9_stated_size(first) - TOKEN_SIZE, "an instruction's operands");
        if (at == start && program->comment.size == 0 && rest.size > 0 &&
            first == comment_token(rest.size)) {
            program->comment = rest;
            start = data->at;
        }
    }
    return cursor_ok(data);
}

void d3d9_write_program(struct buffer *out, const struct d3d9_program *program)
{
    buffer_u32(out, program->version);
    if (program->comment.size > 0)
        buffer_u32(out, comment_token(program->comment.size));
    buffer_append(out, program->comment);
    buffer_append(out, program->tokens);
    buffer_u32(out, END_TOKEN);
}

static struct d3d9_register register_of(uint32_t token, struct bits components)
{
    return (struct d3d9_register){
        (uint8_t)(bits_get(token, HIGH_TYPE_BITS) << 3 | bits_get(token, LOW_TYPE_BITS)),
        (uint16_t)bits_get(token, NUMBER_BITS),
        (uint8_t)bits_get(token, components),
    };
}

static uint32_t token_of(struct d3d9_register base, struct bits components)
{
    return PARAMETER | bits_put(base.type, LOW_TYPE_BITS) |
           bits_put(base.type >> 3U, HIGH_TYPE_BITS) | bits_put(base.number, NUMBER_BITS) |
           bits_put(base.components, components);
}

static void read_operand(struct cursor *data, struct d3d9_instruction *instruction,
                         unsigned position)
{
    struct d3d9_operand *const operand = &instruction->registers[position];
    const uint32_t token = cursor_u32(data, "an operand");
    if (d3d9_is_value(instruction->opcode, position)) {
        instruction->values[position] = token;
        return;
    }
    operand->precision = (uint8_t)bits_get(token, PRECISION_BITS);
    if (d3d9_is_destination(instruction->opcode, position)) {
        operand->base = register_of(token, MASK_BITS);
        instruction->result_modifiers = (uint8_t)bits_get(token, RESULT_MODIFIER_BITS);
    } else {
        operand->base = register_of(token, SWIZZLE_BITS);
        operand->modifier = (enum d3d9_source_modifier)bits_get(token, SOURCE_MODIFIER_BITS);
        operand->is_relative = bits_get(token, RELATIVE_BITS);
        if (operand->is_relative)
            operand->index = register_of(cursor_u32(data, "an index"), SWIZZLE_BITS);
    }
}

static void write_operand(struct buffer *out, const struct d3d9_instruction *instruction,
                          unsigned position)
{
    const struct d3d9_operand *const operand = &instruction->registers[position];
    const uint32_t precision = bits_put(operand->precision, PRECISION_BITS);
    if (d3d9_is_value(instruction->opcode, position)) {
        buffer_u32(out, instruction->values[position]);
    } else if (d3d9_is_destination(instruction->opcode, position)) {
        buffer_u32(out, token_of(operand->base, MASK_BITS) | precision |
                            bits_put(instruction->result_modifiers, RESULT_MODIFIER_BITS));
    } else {
        buffer_u32(out, token_of(operand->base, SWIZZLE_BITS) | precision |
                            bits_put(operand->modifier, SOURCE_MODIFIER_BITS) |
                            bits_put(operand->is_relative, RELATIVE_BITS));
        if (operand->is_relative)
            buffer_u32(out, token_of(operand->index, SWIZZLE_BITS));
    }
}

bool d3d9_read_instruction(struct arena *arena, struct span tokens,
                           struct d3d9_instruction *instruction)
{
    struct cursor data = cursor_over(arena, tokens);
    const uint32_t code = bits_get(cursor_u32(&data, "an opcode"), CODE_BITS);
    const struct d3d9_opcode *opcode = d3d9_opcodes;
    while (opcode->name && opcode->code != code)
        opcode++;
    *instruction = (struct d3d9_instruction){ opcode };
    if (opcode->form == D3D9_DECLARATION) {
        const uint32_t token = cursor_u32(&data, "a usage");
        instruction->usage = (uint8_t)bits_get(token, USAGE_BITS);
        instruction->usage_index = (uint8_t)bits_get(token, USAGE_INDEX_BITS);
        instruction->sampler_kind = (uint8_t)bits_get(token, SAMPLER_KIND_BITS);
    }
    for (unsigned i = 0; i < opcode->operand_count; i++)
        read_operand(&data, instruction, i);
    return opcode->name && cursor_ok(&data);
}

void d3d9_write_instruction(struct buffer *out, const struct d3d9_instruction *instruction)
{
    const struct d3d9_opcode *const opcode = instruction->opcode;
    const size_t start = out->size;
    buffer_u32(out, 0);
    if (opcode->form == D3D9_DECLARATION)
        buffer_u32(out, PARAMETER | bits_put(instruction->usage, USAGE_BITS) |
                            bits_put(instruction->usage_index, USAGE_INDEX_BITS) |
                            bits_put(instruction->sampler_kind, SAMPLER_KIND_BITS));
    for (unsigned i = 0; i < opcode->operand_count; i++)
        write_operand(out, instruction, i);
    const size_t following = (out->size - start) / TOKEN_SIZE - 1;
    buffer_set_u32(out, start, opcode->code | bits_put((uint32_t)following, LENGTH_BITS));
}
