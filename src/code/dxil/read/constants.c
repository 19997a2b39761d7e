/*
 * A block of constants. A constant may refer to a later one, so aggregates and expressions are
 * made only at the end of the block.
 */
#include "code/dxil/read/reader.h"

struct unresolved {
    struct dxil_instruction form;
    dxil_type_id type;
    uint64_t item_at;
};

struct constant_block {
    struct reader *reader;
    dxil_type_id type;
    /* Until such a constant is made, `values` has a DXIL_VALUE_NONE with its index here, plus 1. */
    LIST_OF(struct unresolved) unresolved;
};

static dxil_value read_integer(struct reader *reader, dxil_type_id type)
{
    struct bit_input *const input = &reader->input;
    const uint64_t width = check_kind(reader, type, DXIL_TYPE_INTEGER, "an integer")->size;
    if (width > DXIL_WIDEST_CONSTANT)
        input_fail(input, "an integer has more than %d bits", DXIL_WIDEST_CONSTANT);
    const uint64_t first = decode_signed(input_take(input));
    if (input->code == CONSTANT_INTEGER || !input_ok(input))
        return dxil_number(reader->module, type, first);
    for (size_t i = 0; i < input->count; i++)
        input->operands[i] = decode_signed(input->operands[i]);
    return dxil_wide_integer(reader->module, type, input->operands, input->count);
}

static dxil_value read_data(struct reader *reader, dxil_type_id type)
{
    struct bit_input *const input = &reader->input;
    const size_t count = input->count + (input->code == CONSTANT_C_STRING);
    if (!dxil_holds_data(reader->module, type) || count != dxil_type(reader->module, type)->size) {
        input_fail(input, "a constant is a list of %zu plain numbers, but its type is not", count);
        return 0;
    }
    uint64_t *const numbers = NEW_ARRAY(reader->arena, uint64_t, count);
    for (size_t i = 0; i < count; i++)
        numbers[i] = input_take_optional(input);
    return dxil_data(reader->module, type, numbers, count);
}

static dxil_value read_constant(struct constant_block *block)
{
    struct reader *const reader = block->reader;
    switch (reader->input.code) {
    case CONSTANT_ZERO:
        return dxil_zero(reader->module, block->type);
    case CONSTANT_UNDEF:
        return dxil_undef(reader->module, block->type);
    case CONSTANT_INTEGER:
    case CONSTANT_WIDE_INTEGER:
        return read_integer(reader, block->type);
    case CONSTANT_FLOAT:
        if (!dxil_is_floating(dxil_type(reader->module, block->type)))
            check_type(reader, block->type, DXIL_FLOAT);
        return dxil_number(reader->module, block->type, input_take(&reader->input));
    case CONSTANT_STRING:
    case CONSTANT_C_STRING:
    case CONSTANT_DATA:
        return read_data(reader, block->type);
    default: {
        struct unresolved *const next = APPEND(reader->arena, block->unresolved);
        *next = (struct unresolved){ { .type = block->type }, block->type, reader->input.item_at };
        read_layout(reader, constant_layouts, &next->form);
        return dxil_value_of(DXIL_VALUE_NONE, block->unresolved.count);
    }
    }
}

static dxil_value refuse_depth(struct reader *reader)
{
    input_fail(&reader->input, "a constant holds itself, or constants nest more than %d deep",
               DXIL_LIMIT_DEPTH);
    return 0;
}

/* The constant with this number, which is made first if need be. */
static dxil_value resolve(struct constant_block *block, uint64_t number, unsigned depth)
{
    struct reader *const reader = block->reader;
    if (!check_number(reader, number, reader->values.count, "value"))
        return 0;
    const dxil_value entry = reader->values.items[number];
    if (!block->unresolved.items || dxil_kind_of(entry) != DXIL_VALUE_NONE)
        return entry;
    if (depth == DXIL_LIMIT_DEPTH)
        return refuse_depth(reader);

    struct unresolved *const next = &block->unresolved.items[dxil_index_of(entry) - 1];
    struct dxil_operand *const operands = reader->operands.items + next->form.first_operand;
    for (size_t i = 0; i < next->form.operand_count && input_ok(&reader->input); i++) {
        dxil_value value = operands[i].value;
        if (dxil_kind_of(value) == DXIL_VALUE_NONE)
            value = resolve(block, forward_of(reader, value)->number, depth + 1);
        reader->input.item_at = next->item_at;
        if (dxil_is_local(value))
            input_fail(&reader->input, "a constant holds a value that is local to a function");
        const dxil_type_id type = dxil_type_of(reader->module, reader->body, value);
        check_type(reader, type, operands[i].type ? operands[i].type : type);
        operands[i] = (struct dxil_operand){ type, value };
    }
    if (!apply_types(reader, &next->form))
        return 0;
    check_type(reader, next->form.type, next->type);
    /* A constant has no fast-math flags. */
    if (next->form.opcode == DXIL_OP_FLOATING_BINARY)
        next->form.flags = 0;
    const dxil_value made = dxil_compound_constant(reader->module, &next->form, operands);
    reader->values.items[number] = made;
    return reader->module->constants.items[dxil_index_of(made)].depth > DXIL_LIMIT_DEPTH
               ? refuse_depth(reader)
               : made;
}

void read_constants(struct reader *reader)
{
    struct constant_block block = { reader, DXIL_I32 };
    const size_t first = reader->values.count;
    while (input_next_record(&reader->input)) {
        if (reader->input.code == CONSTANT_TYPE) {
            block.type = take_data_type(reader);
        } else {
            const dxil_value constant = read_constant(&block);
            *APPEND(reader->arena, reader->values) = constant;
        }
    }
    for (size_t i = first; i < reader->values.count; i++)
        *APPEND(reader->arena, reader->constant_order) = resolve(&block, i, 0);
}
