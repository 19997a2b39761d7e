/* The model of shader models 4 and 5 to tokens. */
#include "code/fxc/sm4/declarations.h"

static uint32_t components_of(const struct sm4_operand *operand)
{
    if (operand->selection >= SM4_NO_COMPONENTS)
        return operand->selection == SM4_SCALAR ? SM4_ONE_COMPONENT : SM4_ZERO_COMPONENTS;
    return SM4_FOUR_COMPONENTS | bits_put(operand->selection, SM4_SELECTION_BITS) |
           bits_put(operand->components, SM4_COMPONENTS_BITS);
}

/* fxc prints [r0.x + 0], but does not store the 0. */
static enum sm4_index_form form_of(const struct sm4_index *index)
{
    if (!index->is_relative)
        return SM4_INDEX_32;
    return index->offset == 0 ? SM4_INDEX_REGISTER : SM4_INDEX_32_AND_REGISTER;
}

static void write_operand(struct buffer *out, const struct sm4_instruction *instruction,
                          const struct sm4_operand *operand)
{
    const uint32_t modifiers = operand->modifiers;
    uint32_t token = components_of(operand) | bits_put(operand->type, SM4_TYPE_BITS) |
                     bits_put(operand->index_count, SM4_INDEX_COUNT_BITS);
    for (unsigned i = 0; i < operand->index_count; i++)
        token |= bits_put(form_of(&operand->indices[i]), SM4_INDEX_FORM_BITS(i));
    buffer_u32(out, modifiers ? token | SM4_EXTENDED : token);
    if (modifiers)
        buffer_u32(out, modifiers | SM4_HAS_MODIFIERS);

    for (unsigned i = 0; sm4_is_literal(operand) && i < sm4_value_count(operand); i++)
        buffer_u32(out, operand->values[i]);
    for (unsigned i = 0; i < operand->index_count; i++) {
        const struct sm4_index *const index = &operand->indices[i];
        if (form_of(index) != SM4_INDEX_REGISTER)
            buffer_u32(out, (uint32_t)index->offset);
        if (index->is_relative)
            write_operand(out, instruction,
                          &instruction->index_registers.items[index->relative_to]);
    }
}

static void write_operands(struct buffer *out, const struct sm4_instruction *instruction)
{
    for (size_t i = 0; i < instruction->operands.count; i++)
        write_operand(out, instruction, &instruction->operands.items[i]);
}

static void add_bits(struct buffer *out, size_t at, uint32_t bits)
{
    buffer_set_u32(out, at, load_u32(out->data + at) | bits);
}

static uint32_t tokens_since(const struct buffer *out, size_t start)
{
    return (uint32_t)((out->size - start) / TOKEN_SIZE);
}

/* Appends a token, and marks the one before it as extended. */
static void write_extension(struct buffer *out, uint32_t token)
{
    add_bits(out, out->size - TOKEN_SIZE, SM4_EXTENDED);
    buffer_u32(out, token);
}

static void write_operation(struct buffer *out, const struct sm4_instruction *instruction)
{
    for (size_t kind = SM4_EXTENSION_OFFSETS; kind < SM4_EXTENSION_COUNT; kind++)
        if (instruction->extensions[kind])
            write_extension(out, instruction->extensions[kind]);
    if (instruction->opcode == SM4_FCALL)
        buffer_u32(out, instruction->numbers[0]);
    write_operands(out, instruction);
    uint32_t stray = 0;
    if (sm4_stray_token(instruction, &stray))
        buffer_u32(out, stray);
}

static void write_custom_data(struct buffer *out, const struct sm4_instruction *instruction)
{
    const size_t start = out->size;
    const bool is_table = instruction->opcode == SM4_DCL_IMMEDIATE_BUFFER;
    buffer_u32(out, SM4_CUSTOM_DATA | bits_put(is_table ? SM4_DATA_TABLE : SM4_DATA_MESSAGE,
                                               SM4_DATA_CLASS_BITS));
    buffer_u32(out, 0);
    if (!is_table) {
        buffer_u32(out, instruction->opcode == SM4_ERRORF ? SM4_ERRORF_ID : SM4_PRINTF_ID);
        buffer_u32(out, SM4_PRINTF_FORMAT);
        buffer_u32(out, (uint32_t)instruction->data.size);
        buffer_u32(out, (uint32_t)instruction->operands.count);
        buffer_u32(out, 0);
        const size_t operands = out->size;
        write_operands(out, instruction);
        buffer_set_u32(out, operands - TOKEN_SIZE, tokens_since(out, operands));
    }
    buffer_append(out, instruction->data);
    if (!is_table)
        buffer_fill(out, 0, TOKEN_SIZE - instruction->data.size % TOKEN_SIZE);
    buffer_set_u32(out, start + TOKEN_SIZE, tokens_since(out, start));
}

/* A function table or an interface may be too long for the length field, and then has a token. */
static void write_declaration(struct buffer *out, const struct sm4_instruction *declaration)
{
    const size_t number_count = sm4_number_count(declaration);
    const size_t length = 1 + number_count + declaration->data.size / TOKEN_SIZE;
    if (length > SM4_LONGEST_INSTRUCTION)
        write_extension(out, (uint32_t)length + 1);
    write_operands(out, declaration);
    for (size_t i = 0; i < number_count; i++)
        buffer_u32(out, declaration->numbers[i]);
    buffer_append(out, declaration->data);
}

bool sm4_write_instruction(struct buffer *out, const struct sm4_instruction *instruction)
{
    if (instruction->opcode > SM4_UNKNOWN) {
        write_custom_data(out, instruction);
        return true;
    }
    const size_t start = out->size;
    buffer_u32(out, instruction->opcode | instruction->controls);
    if (sm4_opcode_info(instruction->opcode)->pieces)
        write_declaration(out, instruction);
    else
        write_operation(out, instruction);
    if (tokens_since(out, start) > SM4_LONGEST_INSTRUCTION)
        return instruction->data.size > 0;
    add_bits(out, start, bits_put(tokens_since(out, start), SM4_LENGTH_BITS));
    return true;
}
