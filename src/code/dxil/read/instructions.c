/* The records of instructions. Few state their result's type, which follows from the operands. */
#include "code/dxil/read/reader.h"

#include <inttypes.h>

struct typed_value {
    dxil_value value;
    dxil_type_id type;
};

static inline void push(struct reader *reader, dxil_value operand)
{
    *APPEND(reader->arena, reader->body->operands) = operand;
}

static dxil_value defer(struct reader *reader, struct forward_value forward)
{
    *APPEND(reader->arena, reader->forward) = forward;
    return dxil_value_of(DXIL_VALUE_NONE, reader->forward.count);
}

static inline dxil_value value_at(struct reader *reader, uint64_t number, dxil_type_id type)
{
    if (number >= reader->values.count)
        return defer(reader, (struct forward_value){ number, type, false });
    const dxil_value value = reader->values.items[number];
    check_type(reader, dxil_type_of(reader->module, reader->body, value), type);
    return value;
}

/* An operand counts back from the instruction's own number, modulo 2^32. */
static inline uint32_t take_number(struct reader *reader)
{
    return (uint32_t)(reader->values.count - input_take(&reader->input));
}

/* An operand whose type is known. */
static inline dxil_value take_value(struct reader *reader, dxil_type_id type)
{
    return value_at(reader, take_number(reader), type);
}

/* An operand of any type, which the record states if the value comes later. */
static inline struct typed_value take_typed(struct reader *reader)
{
    const uint32_t number = take_number(reader);
    if (number >= reader->values.count) {
        const dxil_type_id type = take_data_type(reader);
        return (struct typed_value){ value_at(reader, number, type), type };
    }
    const dxil_value value = reader->values.items[number];
    return (struct typed_value){ value, dxil_type_of(reader->module, reader->body, value) };
}

static inline dxil_type_id push_typed(struct reader *reader)
{
    const struct typed_value operand = take_typed(reader);
    push(reader, operand.value);
    return operand.type;
}

static dxil_type_id pointee_of(struct reader *reader, dxil_type_id pointer)
{
    const dxil_type_id pointee =
        check_kind(reader, pointer, DXIL_TYPE_POINTER, "a pointer")->element;
    if (!dxil_is_data_type(reader->module, pointee))
        input_fail(&reader->input, "an instruction accesses a function as memory");
    return pointee;
}

static dxil_value take_block(struct reader *reader)
{
    const uint64_t number = input_take(&reader->input);
    check_number(reader, number, reader->block_count, "block");
    return dxil_value_of(DXIL_VALUE_BLOCK, (size_t)number);
}

static void read_binary(struct reader *reader, struct dxil_instruction *instruction)
{
    const dxil_type_id type = instruction->type = push_typed(reader);
    push(reader, take_value(reader, type));
    instruction->operation = take_operator(reader, type, &instruction->opcode);
    instruction->flags = take_flags(reader, instruction->opcode, instruction->operation);
}

static void read_comparison(struct reader *reader, struct dxil_instruction *instruction)
{
    const dxil_type_id type = push_typed(reader);
    push(reader, take_value(reader, type));
    instruction->operation = take_predicate(reader, type, &instruction->opcode);
    instruction->flags = take_flags(reader, instruction->opcode, instruction->operation);
    instruction->type = dxil_comparison_type(reader->module, type);
}

static void read_cast(struct reader *reader, struct dxil_instruction *instruction)
{
    push_typed(reader);
    instruction->type = take_data_type(reader);
    instruction->operation = take_code(reader, &dxil_casts, "cast");
}

static void read_select(struct reader *reader, struct dxil_instruction *instruction)
{
    const struct typed_value chosen = take_typed(reader);
    const dxil_value otherwise = take_value(reader, chosen.type);
    const dxil_type_id condition = push_typed(reader);
    if (condition != DXIL_I1)
        check_type(reader, condition, dxil_comparison_type(reader->module, chosen.type));
    push(reader, chosen.value);
    push(reader, otherwise);
    instruction->type = chosen.type;
}

static void read_phi(struct reader *reader, struct dxil_instruction *instruction)
{
    instruction->type = take_data_type(reader);
    while (input_left(&reader->input) > 0) {
        const uint64_t number = reader->values.count - decode_signed(input_take(&reader->input));
        push(reader, value_at(reader, number, instruction->type));
        push(reader, take_block(reader));
    }
}

static dxil_value take_metadata(struct reader *reader)
{
    const uint32_t number = take_number(reader);
    if (!check_number(reader, number, reader->metadata.count, "metadata"))
        return 0;
    const struct numbered_metadata *const metadata = &reader->metadata.items[number];
    return metadata->id ? dxil_value_of(DXIL_VALUE_METADATA, metadata->id)
                        : defer(reader, metadata->local);
}

static void read_call(struct reader *reader, struct dxil_instruction *instruction)
{
    struct bit_input *const input = &reader->input;
    instruction->attributes = take_attribute_list(reader);
    const uint64_t bits = input_take(input);
    instruction->convention = (uint16_t)(bits >> 1 & DXIL_LARGEST_CONVENTION);
    if (bits & (CALL_IS_TAIL | CALL_IS_MUSTTAIL))
        instruction->flags = bits & CALL_IS_MUSTTAIL ? DXIL_MUSTTAIL : DXIL_TAIL;
    const dxil_type_id stated = bits & CALL_STATES_TYPE ? take_type(reader) : 0;
    const struct typed_value callee = take_typed(reader);
    const dxil_type_id called =
        check_kind(reader, callee.type, DXIL_TYPE_POINTER, "a function")->element;
    if (stated)
        check_type(reader, stated, called);
    const struct dxil_type *const signature =
        check_kind(reader, called, DXIL_TYPE_FUNCTION, "a function");
    for (size_t i = 0; i < signature->member_count && input_ok(input); i++) {
        const dxil_type_id type = signature->members[i];
        push(reader, type == DXIL_METADATA ? take_metadata(reader) : take_value(reader, type));
    }
    while (signature->variadic && input_left(input) > 0)
        push_typed(reader);
    push(reader, callee.value);
    instruction->type = signature->element;
}

/* Takes the positions that end an extractvalue or insertvalue, and gives the type they lead to. */
static dxil_type_id push_positions(struct reader *reader, dxil_type_id type)
{
    do {
        const uint64_t position = input_take(&reader->input);
        const struct dxil_type *const whole = dxil_type(reader->module, type);
        const bool possible = whole->kind != DXIL_TYPE_VECTOR && position <= DXIL_LARGEST_INDEX;
        check_number(reader, position, possible ? dxil_part_count(whole) : 0, "member");
        type = dxil_part_type(whole, position);
        push(reader, dxil_value_of(DXIL_VALUE_POSITION, (size_t)position));
    } while (input_left(&reader->input) > 0);
    return type;
}

static void read_extractvalue(struct reader *reader, struct dxil_instruction *instruction)
{
    instruction->type = push_positions(reader, push_typed(reader));
}

static void read_insertvalue(struct reader *reader, struct dxil_instruction *instruction)
{
    instruction->type = push_typed(reader);
    const dxil_type_id inserted = push_typed(reader);
    check_type(reader, inserted, push_positions(reader, instruction->type));
}

static dxil_type_id element_of(struct reader *reader, dxil_type_id vector)
{
    return check_kind(reader, vector, DXIL_TYPE_VECTOR, "a vector")->element;
}

static void read_extractelement(struct reader *reader, struct dxil_instruction *instruction)
{
    instruction->type = element_of(reader, push_typed(reader));
    check_kind(reader, push_typed(reader), DXIL_TYPE_INTEGER, "an integer");
}

static void read_insertelement(struct reader *reader, struct dxil_instruction *instruction)
{
    instruction->type = push_typed(reader);
    push(reader, take_value(reader, element_of(reader, instruction->type)));
    check_kind(reader, push_typed(reader), DXIL_TYPE_INTEGER, "an integer");
}

static void read_shufflevector(struct reader *reader, struct dxil_instruction *instruction)
{
    const dxil_type_id vector = push_typed(reader);
    push(reader, take_value(reader, vector));
    const dxil_type_id mask = push_typed(reader);
    check_type(reader, element_of(reader, mask), DXIL_I32);
    instruction->type = dxil_vector_type(reader->module, element_of(reader, vector),
                                         (uint32_t)dxil_type(reader->module, mask)->size);
}

static void read_getelementptr(struct reader *reader, struct dxil_instruction *instruction)
{
    const struct dxil_body *const body = reader->body;
    instruction->flags = input_take(&reader->input) ? DXIL_INBOUNDS : 0;
    const dxil_type_id stated = take_type(reader);
    const dxil_type_id base = push_typed(reader);
    while (input_left(&reader->input) > 0)
        push_typed(reader);
    const size_t first_index = instruction->first_operand + 1;
    instruction->type = dxil_address_type(reader->module, base, body->operands.items + first_index,
                                          body->operands.count - first_index);
    if (!instruction->type)
        input_fail(&reader->input, "a getelementptr has no pointer, or an index selects nothing");
    check_type(reader, stated, dxil_scalar_type(reader->module, base)->element);
}

static void read_alloca(struct reader *reader, struct dxil_instruction *instruction)
{
    const dxil_type_id stated = take_data_type(reader);
    const dxil_type_id count_type = take_type(reader);
    check_kind(reader, count_type, DXIL_TYPE_INTEGER, "an integer");
    push(reader, value_at(reader, input_take(&reader->input), count_type));
    const uint64_t bits = input_take(&reader->input);
    instruction->flags = bits & ALLOCA_IS_INALLOCA ? DXIL_INALLOCA : 0;
    instruction->alignment =
        check_alignment(reader, bits & ~(uint64_t)(ALLOCA_IS_INALLOCA | ALLOCA_STATES_TYPE));
    const dxil_type_id allocated = bits & ALLOCA_STATES_TYPE ? stated : pointee_of(reader, stated);
    instruction->type = dxil_pointer_type(reader->module, allocated, 0);
}

static void take_volatile(struct reader *reader, struct dxil_instruction *instruction)
{
    instruction->flags = input_take(&reader->input) ? DXIL_VOLATILE : 0;
}

static void take_ordering(struct reader *reader, struct dxil_instruction *instruction)
{
    instruction->ordering = take_code(reader, &dxil_orderings, "atomic ordering");
    if (input_take(&reader->input) == 0)
        instruction->flags |= DXIL_SINGLETHREAD;
}

static void take_access(struct reader *reader, struct dxil_instruction *instruction, bool atomic)
{
    instruction->alignment = check_alignment(reader, input_take(&reader->input));
    take_volatile(reader, instruction);
    if (atomic)
        take_ordering(reader, instruction);
}

static void read_load(struct reader *reader, struct dxil_instruction *instruction)
{
    const bool atomic = reader->input.code == FUNCTION_ATOMIC_LOAD;
    instruction->type = pointee_of(reader, push_typed(reader));
    if (input_left(&reader->input) > (atomic ? 4 : 2))
        check_type(reader, take_type(reader), instruction->type);
    take_access(reader, instruction, atomic);
}

static void read_store(struct reader *reader, struct dxil_instruction *instruction)
{
    const struct typed_value pointer = take_typed(reader);
    const dxil_type_id stored = push_typed(reader);
    check_type(reader, stored, pointee_of(reader, pointer.type));
    push(reader, pointer.value);
    take_access(reader, instruction, reader->input.code == FUNCTION_ATOMIC_STORE);
}

static void read_atomicrmw(struct reader *reader, struct dxil_instruction *instruction)
{
    instruction->type = pointee_of(reader, push_typed(reader));
    push(reader, take_value(reader, instruction->type));
    instruction->operation = take_code(reader, &dxil_atomic_operations, "atomic operation");
    take_volatile(reader, instruction);
    take_ordering(reader, instruction);
}

static inline void add_instruction(struct reader *reader, struct dxil_instruction *instruction)
{
    struct dxil_body *const body = reader->body;
    const size_t index = body->instructions.count;
    if (index == 0 || dxil_is_terminator(&body->instructions.items[index - 1]))
        APPEND(reader->arena, body->blocks)->first_instruction = (uint32_t)index;
    instruction->operand_count = (uint32_t)body->operands.count - instruction->first_operand;
    *APPEND(reader->arena, body->instructions) = *instruction;
}

/* Mesa writes a cmpxchg from before LLVM 3.5, which gave the old value alone and not a pair. */
static void extract_old_value(struct reader *reader, struct dxil_instruction *instruction,
                              dxil_type_id type)
{
    add_instruction(reader, instruction);
    *instruction =
        (struct dxil_instruction){ DXIL_OP_EXTRACTVALUE, .type = type,
                                   .first_operand = (uint32_t)reader->body->operands.count };
    push(reader, dxil_value_of(DXIL_VALUE_INSTRUCTION, reader->body->instructions.count - 1));
    push(reader, dxil_value_of(DXIL_VALUE_POSITION, 0));
}

static void read_cmpxchg(struct reader *reader, struct dxil_instruction *instruction)
{
    /* A failed exchange stores nothing, so it has the ordering without the release. */
    static const uint8_t without_release[] = { 0, 1, 2, 3, 2, 3, 6 };
    struct bit_input *const input = &reader->input;
    const dxil_type_id type = pointee_of(reader, push_typed(reader));
    if (input->code == FUNCTION_OLD_CMPXCHG)
        push(reader, take_value(reader, type));
    else
        check_type(reader, push_typed(reader), type);
    push(reader, take_value(reader, type));
    take_volatile(reader, instruction);
    take_ordering(reader, instruction);
    instruction->failure_ordering = input_left(input) > 0
                                        ? take_code(reader, &dxil_orderings, "atomic ordering")
                                        : without_release[instruction->ordering];
    const dxil_type_id pair[] = { type, DXIL_I1 };
    instruction->type = dxil_struct_type(reader->module, pair, COUNT_OF(pair), false);
    if (input_left(input) == 0)
        extract_old_value(reader, instruction, type);
    else if (input_take(input))
        instruction->flags |= DXIL_WEAK;
}

static void read_ret(struct reader *reader, struct dxil_instruction *instruction)
{
    (void)instruction;
    const dxil_type_id returned = input_left(&reader->input) > 0 ? push_typed(reader) : DXIL_VOID;
    check_type(reader, returned, reader->result_type);
}

static void read_br(struct reader *reader, struct dxil_instruction *instruction)
{
    (void)instruction;
    const dxil_value target = take_block(reader);
    if (input_left(&reader->input) == 0) {
        push(reader, target);
        return;
    }
    const dxil_value otherwise = take_block(reader);
    push(reader, take_value(reader, DXIL_I1));
    push(reader, target);
    push(reader, otherwise);
}

static void read_switch(struct reader *reader, struct dxil_instruction *instruction)
{
    (void)instruction;
    const dxil_type_id type = take_type(reader);
    check_kind(reader, type, DXIL_TYPE_INTEGER, "an integer");
    push(reader, take_value(reader, type));
    push(reader, take_block(reader));
    while (input_left(&reader->input) > 0) {
        const dxil_value value = value_at(reader, input_take(&reader->input), type);
        if (dxil_kind_of(value) != DXIL_VALUE_CONSTANT)
            input_fail(&reader->input, "a case of a switch is no constant");
        push(reader, value);
        push(reader, take_block(reader));
    }
}

static const struct instruction_record {
    enum dxil_opcode opcode;
    void (*read)(struct reader *reader, struct dxil_instruction *instruction);
} records[FUNCTION_RECORDS] = {
    [FUNCTION_BINARY] = { DXIL_OP_BINARY, read_binary },
    [FUNCTION_CAST] = { DXIL_OP_CAST, read_cast },
    [FUNCTION_COMPARE] = { DXIL_OP_ICMP, read_comparison },
    [FUNCTION_SELECT] = { DXIL_OP_SELECT, read_select },
    [FUNCTION_PHI] = { DXIL_OP_PHI, read_phi },
    [FUNCTION_CALL] = { DXIL_OP_CALL, read_call },
    [FUNCTION_EXTRACTVALUE] = { DXIL_OP_EXTRACTVALUE, read_extractvalue },
    [FUNCTION_INSERTVALUE] = { DXIL_OP_INSERTVALUE, read_insertvalue },
    [FUNCTION_EXTRACTELEMENT] = { DXIL_OP_EXTRACTELEMENT, read_extractelement },
    [FUNCTION_INSERTELEMENT] = { DXIL_OP_INSERTELEMENT, read_insertelement },
    [FUNCTION_SHUFFLEVECTOR] = { DXIL_OP_SHUFFLEVECTOR, read_shufflevector },
    [FUNCTION_GETELEMENTPTR] = { DXIL_OP_GETELEMENTPTR, read_getelementptr },
    [FUNCTION_ALLOCA] = { DXIL_OP_ALLOCA, read_alloca },
    [FUNCTION_LOAD] = { DXIL_OP_LOAD, read_load },
    [FUNCTION_ATOMIC_LOAD] = { DXIL_OP_LOAD, read_load },
    [FUNCTION_STORE] = { DXIL_OP_STORE, read_store },
    [FUNCTION_ATOMIC_STORE] = { DXIL_OP_STORE, read_store },
    [FUNCTION_ATOMICRMW] = { DXIL_OP_ATOMICRMW, read_atomicrmw },
    [FUNCTION_CMPXCHG] = { DXIL_OP_CMPXCHG, read_cmpxchg },
    [FUNCTION_OLD_CMPXCHG] = { DXIL_OP_CMPXCHG, read_cmpxchg },
    [FUNCTION_FENCE] = { DXIL_OP_FENCE, take_ordering },
    [FUNCTION_RET] = { DXIL_OP_RET, read_ret },
    [FUNCTION_BR] = { DXIL_OP_BR, read_br },
    [FUNCTION_SWITCH] = { DXIL_OP_SWITCH, read_switch },
    [FUNCTION_UNREACHABLE] = { DXIL_OP_UNREACHABLE, NULL },
};

void read_instruction(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    if (input->code >= FUNCTION_RECORDS || records[input->code].opcode == DXIL_OP_NONE) {
        refuse_record(reader);
        return;
    }
    const struct instruction_record *const record = &records[input->code];
    struct dxil_body *const body = reader->body;
    struct dxil_instruction instruction = { (uint8_t)record->opcode, .type = DXIL_VOID,
                                            .first_operand = (uint32_t)body->operands.count };
    if (record->read)
        record->read(reader, &instruction);
    if (input_left(input) > 0)
        input_fail(input, "an instruction has too many operands");
    add_instruction(reader, &instruction);
    const size_t index = body->instructions.count - 1;
    *APPEND(reader->arena, reader->recorded) = (uint32_t)index;
    if (instruction.type != DXIL_VOID)
        *APPEND(reader->arena, reader->values) = dxil_value_of(DXIL_VALUE_INSTRUCTION, index);
}
