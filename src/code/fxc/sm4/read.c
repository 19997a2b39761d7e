#include "code/fxc/sm4/read.h"

#include "code/fxc/sm4/declarations.h"

#include <inttypes.h>

/* The tokens of one instruction that are still to be read. */
struct decoder {
    struct arena *arena;
    struct sm4_instruction *instruction;
    struct span rest;
};

static void give_up(struct decoder *decoder)
{
    decoder->instruction->is_malformed = true;
    decoder->rest.size = 0;
}

static struct span take_bytes(struct decoder *decoder, uint64_t size)
{
    if (size > decoder->rest.size)
        give_up(decoder);
    const struct span bytes = span_slice(decoder->rest, 0, (size_t)size);
    decoder->rest = span_from(decoder->rest, bytes.size);
    return bytes;
}

/* A missing token reads as 0. */
static inline uint32_t take(struct decoder *decoder)
{
    const struct span token = take_bytes(decoder, TOKEN_SIZE);
    return token.data ? load_u32(token.data) : 0;
}

static void read_components(struct decoder *decoder, uint32_t token, struct sm4_operand *operand)
{
    static const uint8_t used_bits[] = { [SM4_MASK] = 0xF, [SM4_SWIZZLE] = 0xFF, [SM4_SELECT] = 3 };
    const uint32_t count = bits_get(token, SM4_COMPONENT_COUNT_BITS);
    const uint32_t selection = bits_get(token, SM4_SELECTION_BITS);
    if (count < SM4_FOUR_COMPONENTS) {
        operand->selection = count == SM4_ONE_COMPONENT ? SM4_SCALAR : SM4_NO_COMPONENTS;
    } else if (count == SM4_FOUR_COMPONENTS && selection < COUNT_OF(used_bits)) {
        operand->selection = (enum sm4_selection)selection;
        operand->components =
            (uint8_t)(bits_get(token, SM4_COMPONENTS_BITS) & used_bits[selection]);
    } else {
        give_up(decoder);
    }
}

static void read_operand(struct decoder *decoder, struct sm4_operand *operand, unsigned depth);

static void read_index(struct decoder *decoder, uint32_t form, struct sm4_index *index,
                       unsigned depth)
{
    /* An index of 64 bits has its high half first. No register lies so far out. */
    if ((form == SM4_INDEX_64 || form == SM4_INDEX_64_AND_REGISTER) && take(decoder) != 0)
        give_up(decoder);
    if (form != SM4_INDEX_REGISTER)
        index->offset = take(decoder);
    if (form < SM4_INDEX_REGISTER)
        return;
    if (form > SM4_INDEX_64_AND_REGISTER || depth == SM4_INDEX_DEPTH_LIMIT) {
        give_up(decoder);
        return;
    }
    struct sm4_operand inner = { 0 };
    read_operand(decoder, &inner, depth + 1);
    index->is_relative = true;
    index->relative_to = (uint32_t)decoder->instruction->index_registers.count;
    *APPEND(decoder->arena, decoder->instruction->index_registers) = inner;
}

/* `operand` must be zeroed. */
static void read_operand(struct decoder *decoder, struct sm4_operand *operand, unsigned depth)
{
    const uint32_t token = take(decoder);
    if (bits_get(token, SM4_TYPE_BITS) >= SM4_REGISTER_TYPE_COUNT) {
        give_up(decoder);
        return;
    }
    operand->type = (enum sm4_register_type)bits_get(token, SM4_TYPE_BITS);
    read_components(decoder, token, operand);
    if (token & SM4_EXTENDED)
        operand->modifiers = take(decoder) & ~(uint32_t)SM4_HAS_MODIFIERS;
    if (operand->modifiers & SM4_EXTENDED)
        give_up(decoder);
    if (sm4_is_literal(operand)) {
        for (unsigned i = 0; i < sm4_value_count(operand); i++)
            operand->values[i] = take(decoder);
        return;
    }
    operand->index_count = (uint8_t)bits_get(token, SM4_INDEX_COUNT_BITS);
    for (unsigned i = 0; i < operand->index_count; i++)
        read_index(decoder, bits_get(token, SM4_INDEX_FORM_BITS(i)), &operand->indices[i], depth);
}

static void add_operand(struct decoder *decoder)
{
    read_operand(decoder, APPEND(decoder->arena, decoder->instruction->operands), 0);
}

static void read_extensions(struct decoder *decoder, uint32_t token)
{
    while (token & SM4_EXTENDED) {
        token = take(decoder);
        const uint32_t kind = bits_get(token, SM4_EXTENSION_BITS);
        if (kind < SM4_EXTENSION_COUNT)
            decoder->instruction->extensions[kind] = token & ~SM4_EXTENDED;
        else
            give_up(decoder);
    }
}

static void read_operation(struct decoder *decoder, const struct sm4_opcode_info *info)
{
    struct sm4_instruction *const instruction = decoder->instruction;
    if (instruction->opcode == SM4_FCALL)
        instruction->numbers[0] = take(decoder);
    for (unsigned i = 0; i < info->operand_count; i++)
        add_operand(decoder);
    uint32_t stray = 0;
    if (decoder->rest.size == TOKEN_SIZE && sm4_stray_token(instruction, &stray))
        take(decoder);
}

static void read_declaration(struct decoder *decoder, const struct sm4_opcode_info *info)
{
    struct sm4_instruction *const instruction = decoder->instruction;
    if (info->operand_count > 0) {
        add_operand(decoder);
        if (sm4_is_literal(&instruction->operands.items[0]))
            give_up(decoder);
    }
    const size_t count = sm4_number_count(instruction);
    for (size_t i = 0; i < count; i++)
        instruction->numbers[i] = take(decoder);
    for (const struct sm4_piece *piece = info->pieces; piece->kind != SM4_PIECE_END; piece++)
        if (piece->kind == SM4_PIECE_SET)
            instruction->data = take_bytes(
                decoder, (uint64_t)sm4_field_get(instruction, &piece->field) * TOKEN_SIZE);
}

/* HLSL's printf and errorf. Their text comes after their operands. */
static void read_message(struct decoder *decoder)
{
    struct sm4_instruction *const instruction = decoder->instruction;
    instruction->opcode = take(decoder) == SM4_ERRORF_ID ? SM4_ERRORF : SM4_PRINTF;
    /* The format, and below the number of operands, which their size implies. */
    take(decoder);
    const uint32_t text_size = take(decoder);
    take(decoder);
    const struct span operands = take_bytes(decoder, (uint64_t)take(decoder) * TOKEN_SIZE);
    instruction->data = take_bytes(decoder, text_size);
    if (!instruction->is_malformed)
        decoder->rest = operands;
    while (decoder->rest.size > 0)
        add_operand(decoder);
}

static void read_custom_data(struct decoder *decoder, uint32_t first)
{
    struct sm4_instruction *const instruction = decoder->instruction;
    const uint32_t data_class = bits_get(first, SM4_DATA_CLASS_BITS);
    instruction->controls = bits_put(data_class, SM4_DATA_CLASS_BITS);
    if (data_class == SM4_DATA_MESSAGE) {
        read_message(decoder);
        return;
    }
    const struct span data = instruction->data = take_bytes(decoder, decoder->rest.size);
    if (data_class == SM4_DATA_TABLE && data.size > 0 && data.size % TABLE_ROW_SIZE == 0)
        instruction->opcode = SM4_DCL_IMMEDIATE_BUFFER;
}

/* Whether the instruction's length is its second token, not a field of this first one. */
static bool has_length_token(uint32_t first)
{
    const uint32_t opcode = bits_get(first, SM4_OPCODE_BITS);
    return opcode == SM4_CUSTOM_DATA ||
           (first & SM4_EXTENDED &&
            (opcode == SM4_DCL_FUNCTION_TABLE || opcode == SM4_DCL_INTERFACE));
}

static void read_instruction(struct decoder *decoder)
{
    struct sm4_instruction *const instruction = decoder->instruction;
    const uint32_t first = take(decoder);
    const uint32_t number = bits_get(first, SM4_OPCODE_BITS);
    const struct sm4_opcode_info *const info =
        sm4_opcode_info(number < SM4_UNKNOWN ? (enum sm4_opcode)number : SM4_UNKNOWN);
    if (!info->name) {
        instruction->opcode = SM4_UNKNOWN;
        instruction->numbers[0] = number;
        return;
    }
    instruction->opcode = (enum sm4_opcode)number;
    instruction->controls = first & SM4_CONTROLS_MASK;
    if (has_length_token(first))
        take(decoder);
    else
        read_extensions(decoder, first);

    if (number == SM4_CUSTOM_DATA)
        read_custom_data(decoder, first);
    else if (info->pieces)
        read_declaration(decoder, info);
    else
        read_operation(decoder, info);
    instruction->has_extra_tokens = decoder->rest.size > 0;
}

uint64_t sm4_stated_size(struct span tokens)
{
    const uint32_t first = tokens.size >= TOKEN_SIZE ? load_u32(tokens.data) : 0;
    if (!has_length_token(first))
        return (uint64_t)bits_get(first, SM4_LENGTH_BITS) * TOKEN_SIZE;
    const uint64_t length = tokens.size >= 2 * TOKEN_SIZE ? load_u32(tokens.data + TOKEN_SIZE) : 0;
    return length >= 2 ? length * TOKEN_SIZE : 0;
}

bool sm4_next(struct sm4_reader *reader)
{
    const uint64_t size = sm4_stated_size(reader->rest);
    if (size == 0 || size > reader->rest.size)
        return false;
    reader->tokens = span_slice(reader->rest, 0, (size_t)size);
    reader->rest = span_from(reader->rest, (size_t)size);
    sm4_clear(&reader->instruction);
    read_instruction(&(struct decoder){ reader->arena, &reader->instruction, reader->tokens });
    return true;
}

bool sm4_read_program(struct cursor *data, struct sm4_program *program)
{
    program->version = cursor_u32(data, "the code's version");
    const uint32_t total = cursor_u32(data, "the code's length");
    if (total < SM4_HEADER_TOKENS)
        cursor_fail(data,
                    "the code gives its length as %" PRIu32 ", but its header alone has %d tokens",
                    total, SM4_HEADER_TOKENS);
    program->tokens =
        cursor_bytes(data, (uint64_t)(total - SM4_HEADER_TOKENS) * TOKEN_SIZE, "the instructions");
    for (struct span rest = program->tokens; rest.size > 0;) {
        const uint64_t size = sm4_stated_size(rest);
        if (size == 0 || size > rest.size) {
            data->at -= rest.size;
            cursor_fail(data,
                        "an instruction gives its length as %" PRIu64 ", with %zu tokens left",
                        size / TOKEN_SIZE, rest.size / TOKEN_SIZE);
            break;
        }
        rest = span_from(rest, (size_t)size);
    }
    return cursor_ok(data);
}
