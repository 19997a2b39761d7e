/*
 * A block of constants. A constant may refer to a later one, so aggregates and expressions are
 * made only at the end of the block.
 */
#include "code/dxil/read/reader.h"

#include <inttypes.h>

/* An aggregate or expression whose operands are still numbers. */
struct unresolved {
    struct dxil_constant constant;
    size_t first_operand;
    uint64_t item_at;
};

struct constant_block {
    struct reader *reader;
    dxil_type_id type;
    /* Until such a constant is made, `values` has a DXIL_VALUE_NONE with its index here. */
    LIST_OF(struct unresolved) unresolved;
    /*
     * The operands of those: value numbers at first, and values once they are resolved. Each must
     * have the type at the same index of the next list.
     */
    LIST_OF(dxil_value) operands;
    LIST_OF(dxil_type_id) operand_types;
};

static void take_operand(struct constant_block *block, dxil_type_id type)
{
    struct reader *const reader = block->reader;
    const uint64_t number = input_take(&reader->input);
    check_number(reader, number, UINT32_MAX, "value");
    *APPEND(reader->arena, block->operands) = (uint32_t)number;
    *APPEND(reader->arena, block->operand_types) = type;
}

static dxil_type_id take_typed_operand(struct constant_block *block)
{
    const dxil_type_id type = take_data_type(block->reader);
    take_operand(block, type);
    return type;
}

static bool check_length(struct constant_block *block, uint64_t count)
{
    struct reader *const reader = block->reader;
    const uint64_t wanted = dxil_part_count(dxil_type(reader->module, block->type));
    if (count != wanted || count == 0)
        input_fail(&reader->input, "a constant has %" PRIu64 " elements, but its type has %" PRIu64,
                   count, wanted);
    return input_ok(&reader->input);
}

static void read_aggregate(struct constant_block *block)
{
    struct reader *const reader = block->reader;
    check_length(block, input_left(&reader->input));
    for (size_t i = 0; input_left(&reader->input) > 0; i++)
        take_operand(block, dxil_part_type(dxil_type(reader->module, block->type), i));
}

static void read_binary(struct constant_block *block, struct dxil_constant *constant)
{
    constant->operation = take_operator(block->reader, block->type, &constant->opcode);
    take_operand(block, block->type);
    take_operand(block, block->type);
    if (constant->opcode == DXIL_OP_BINARY)
        constant->flags = take_flags(block->reader, constant->opcode, constant->operation);
}

static void read_address(struct constant_block *block, struct dxil_constant *constant)
{
    struct reader *const reader = block->reader;
    constant->opcode = DXIL_OP_GETELEMENTPTR;
    constant->flags = reader->input.code == CONSTANT_INBOUNDS_ADDRESS ? DXIL_INBOUNDS : 0;
    const dxil_type_id pointee = input_left(&reader->input) % 2 == 1 ? take_type(reader) : 0;
    const dxil_type_id base = take_typed_operand(block);
    if (pointee)
        check_type(reader, pointee, dxil_scalar_type(reader->module, base)->element);
    while (input_left(&reader->input) > 0)
        take_typed_operand(block);
}

static void read_comparison(struct constant_block *block, struct dxil_constant *constant)
{
    struct reader *const reader = block->reader;
    const dxil_type_id compared = take_typed_operand(block);
    take_operand(block, compared);
    constant->operation = take_predicate(reader, compared, &constant->opcode);
    check_type(reader, block->type, dxil_comparison_type(reader->module, compared));
}

static void read_vector_operation(struct constant_block *block, struct dxil_constant *constant)
{
    struct reader *const reader = block->reader;
    const uint64_t code = reader->input.code;
    const bool states_type = code == CONSTANT_EXTRACTELEMENT || code == CONSTANT_RESIZING_SHUFFLE;
    const dxil_type_id vector = states_type ? take_type(reader) : block->type;
    const dxil_type_id element = check_kind(reader, vector, DXIL_TYPE_VECTOR, "a vector")->element;
    take_operand(block, vector);
    if (code == CONSTANT_EXTRACTELEMENT) {
        constant->opcode = DXIL_OP_EXTRACTELEMENT;
        check_type(reader, block->type, element);
        take_typed_operand(block);
    } else if (code == CONSTANT_INSERTELEMENT) {
        constant->opcode = DXIL_OP_INSERTELEMENT;
        take_operand(block, element);
        take_typed_operand(block);
    } else {
        constant->opcode = DXIL_OP_SHUFFLEVECTOR;
        const uint64_t length = check_kind(reader, block->type, DXIL_TYPE_VECTOR, "a vector")->size;
        take_operand(block, vector);
        take_operand(block, dxil_vector_type(reader->module, DXIL_I32, (uint32_t)length));
    }
}

static void read_operands(struct constant_block *block, struct dxil_constant *constant)
{
    switch (block->reader->input.code) {
    case CONSTANT_AGGREGATE:
        read_aggregate(block);
        break;
    case CONSTANT_BINARY:
        read_binary(block, constant);
        break;
    case CONSTANT_CAST:
        constant->opcode = DXIL_OP_CAST;
        constant->operation = take_code(block->reader, &dxil_casts, "cast");
        take_typed_operand(block);
        break;
    case CONSTANT_ADDRESS:
    case CONSTANT_INBOUNDS_ADDRESS:
        read_address(block, constant);
        break;
    case CONSTANT_SELECT:
        constant->opcode = DXIL_OP_SELECT;
        /* The condition may be one i1 or a vector of them, and the record does not say. */
        take_operand(block, 0);
        take_operand(block, block->type);
        take_operand(block, block->type);
        break;
    case CONSTANT_COMPARE:
        read_comparison(block, constant);
        break;
    case CONSTANT_EXTRACTELEMENT:
    case CONSTANT_INSERTELEMENT:
    case CONSTANT_SHUFFLEVECTOR:
    case CONSTANT_RESIZING_SHUFFLE:
        read_vector_operation(block, constant);
        break;
    default:
        refuse_record(block->reader);
    }
}

static dxil_value read_unresolved(struct constant_block *block)
{
    struct unresolved next = { { .type = block->type },
                               block->operands.count,
                               block->reader->input.item_at };
    read_operands(block, &next.constant);
    next.constant.count = (uint32_t)(block->operands.count - next.first_operand);
    *APPEND(block->reader->arena, block->unresolved) = next;
    return dxil_value_of(DXIL_VALUE_NONE, block->unresolved.count - 1);
}

static dxil_value read_integer(struct constant_block *block)
{
    struct reader *const reader = block->reader;
    struct bit_input *const input = &reader->input;
    const uint64_t width = check_kind(reader, block->type, DXIL_TYPE_INTEGER, "an integer")->size;
    if (width > DXIL_WIDEST_CONSTANT)
        input_fail(input, "an integer has more than %d bits", DXIL_WIDEST_CONSTANT);
    const uint64_t first = decode_signed(input_take(input));
    if (input->code == CONSTANT_INTEGER || !input_ok(input))
        return dxil_number(reader->module, block->type, first);
    for (size_t i = 0; i < input->count; i++)
        input->operands[i] = decode_signed(input->operands[i]);
    return dxil_wide_integer(reader->module, block->type, input->operands, input->count);
}

static dxil_value read_float(struct constant_block *block)
{
    struct reader *const reader = block->reader;
    if (!dxil_is_floating(dxil_type(reader->module, block->type)))
        check_type(reader, block->type, DXIL_FLOAT);
    return dxil_number(reader->module, block->type, input_take(&reader->input));
}

static dxil_value read_data(struct constant_block *block)
{
    struct reader *const reader = block->reader;
    struct bit_input *const input = &reader->input;
    const size_t count = input->count + (input->code == CONSTANT_C_STRING);
    if (!dxil_holds_data(reader->module, block->type))
        input_fail(input, "a constant is a list of plain numbers, but its type is not");
    if (!check_length(block, count))
        return 0;
    uint64_t *const numbers = arena_array(reader->arena, count, sizeof *numbers);
    for (size_t i = 0; i < count; i++)
        numbers[i] = input_take_optional(input);
    return dxil_data(reader->module, block->type, numbers, count);
}

static dxil_value read_constant(struct constant_block *block)
{
    switch (block->reader->input.code) {
    case CONSTANT_ZERO:
        return dxil_zero(block->reader->module, block->type);
    case CONSTANT_UNDEF:
        return dxil_undef(block->reader->module, block->type);
    case CONSTANT_INTEGER:
    case CONSTANT_WIDE_INTEGER:
        return read_integer(block);
    case CONSTANT_FLOAT:
        return read_float(block);
    case CONSTANT_STRING:
    case CONSTANT_C_STRING:
    case CONSTANT_DATA:
        return read_data(block);
    default:
        return read_unresolved(block);
    }
}

static dxil_value make(struct reader *reader, struct dxil_constant constant)
{
    struct dxil_module *const module = reader->module;
    if (constant.opcode == DXIL_OP_NONE)
        return dxil_aggregate(module, constant.type, constant.operands, constant.count);
    if (constant.opcode == DXIL_OP_GETELEMENTPTR &&
        constant.type != dxil_address_type(module, dxil_type_of(module, NULL, constant.operands[0]),
                                           constant.operands + 1, constant.count - 1))
        input_fail(&reader->input, "the indexes of a getelementptr do not lead to its type");
    return dxil_expression(module, constant);
}

static dxil_value refuse_depth(struct reader *reader)
{
    input_fail(&reader->input, "a constant holds itself, or constants nest more than %d deep",
               DXIL_LIMIT_DEPTH);
    return 0;
}

/* The constant with this number, which is made first if need be. */
static dxil_value resolve(struct constant_block *block, uint32_t number, unsigned depth)
{
    struct reader *const reader = block->reader;
    const size_t known = reader->values.count;
    if (!check_number(reader, number, known, "value") ||
        !check_number(reader, number, dxil_is_local(reader->values.items[number]) ? 0 : known,
                      "constant"))
        return 0;
    const dxil_value entry = reader->values.items[number];
    if (block->unresolved.count == 0 || dxil_kind_of(entry) != DXIL_VALUE_NONE)
        return entry;
    if (depth == DXIL_LIMIT_DEPTH)
        return refuse_depth(reader);

    /* The operands stay numbers until all are made, because a cycle comes back to them. */
    struct unresolved *const next = &block->unresolved.items[dxil_index_of(entry)];
    dxil_value *const operands = block->operands.items + next->first_operand;
    for (size_t i = 0; i < next->constant.count && input_ok(&reader->input); i++) {
        reader->input.item_at = next->item_at;
        resolve(block, operands[i], depth + 1);
    }
    for (size_t i = 0; i < next->constant.count && input_ok(&reader->input); i++) {
        const dxil_type_id wanted = block->operand_types.items[next->first_operand + i];
        operands[i] = reader->values.items[operands[i]];
        if (wanted)
            check_type(reader, dxil_type_of(reader->module, NULL, operands[i]), wanted);
    }
    if (!input_ok(&reader->input))
        return 0;
    next->constant.operands = operands;
    const dxil_value made = reader->values.items[number] = make(reader, next->constant);
    return reader->module->constants.items[dxil_index_of(made)].depth > DXIL_LIMIT_DEPTH
               ? refuse_depth(reader)
               : made;
}

void read_constants(struct reader *reader)
{
    struct constant_block block = { reader, DXIL_I32 };
    const size_t first = reader->values.count;
    while (input_next_record(&reader->input)) {
        if (reader->input.code == CONSTANT_TYPE)
            block.type = take_data_type(reader);
        else
            *APPEND(reader->arena, reader->values) = read_constant(&block);
    }
    for (size_t i = first; i < reader->values.count; i++)
        *APPEND(reader->arena, reader->constant_order) = resolve(&block, (uint32_t)i, 0);
}
