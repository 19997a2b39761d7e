/* The records of instructions and compound constants, by their struct record_layout. */
#include "code/dxil/read/reader.h"

static inline void push(struct reader *reader, dxil_type_id type, dxil_value value)
{
    *APPEND(reader->arena, reader->operands) = (struct dxil_operand){ type, value };
}

static dxil_value defer(struct reader *reader, struct forward_value forward)
{
    *APPEND(reader->arena, reader->forward) = forward;
    return dxil_value_of(DXIL_VALUE_NONE, reader->forward.count);
}

/* `type` is 0 if the record does not say. */
static inline void push_numbered(struct reader *reader, uint64_t number, dxil_type_id type)
{
    const dxil_value value = number < reader->values.count ? reader->values.items[number] : 0;
    const dxil_type_id own = dxil_type_of(reader->module, reader->body, value);
    if (own && type && own != type)
        check_type(reader, own, type);
    if (own)
        push(reader, own, value);
    else
        push(reader, type, defer(reader, (struct forward_value){ number, type }));
}

/* An operand counts back from the instruction's own number, modulo 2^32. */
static inline uint32_t take_number(struct reader *reader)
{
    return (uint32_t)(reader->values.count - input_take(&reader->input));
}

static inline void push_typed(struct reader *reader)
{
    const uint32_t number = take_number(reader);
    push_numbered(reader, number, number < reader->values.count ? 0 : take_data_type(reader));
}

static void push_metadata(struct reader *reader)
{
    const uint32_t number = take_number(reader);
    if (!check_number(reader, number, reader->metadata.count, "metadata"))
        return;
    const struct numbered_metadata *const metadata = &reader->metadata.items[number];
    push(reader, DXIL_METADATA,
         metadata->id ? dxil_value_of(DXIL_VALUE_METADATA, metadata->id)
                      : defer(reader, metadata->local));
}

static void read_call(struct reader *reader, struct dxil_instruction *call)
{
    struct bit_input *const input = &reader->input;
    call->attributes = take_attribute_list(reader);
    const uint64_t bits = input_take(input);
    call->convention = (uint16_t)(bits >> 1 & DXIL_LARGEST_CONVENTION);
    if (bits & (CALL_IS_TAIL | CALL_IS_MUSTTAIL))
        call->flags = bits & CALL_IS_MUSTTAIL ? DXIL_MUSTTAIL : DXIL_TAIL;
    const dxil_type_id stated = bits & CALL_STATES_TYPE ? take_type(reader) : 0;
    push_typed(reader);
    const struct dxil_operand callee = reader->operands.items[--reader->operands.count];
    call->type = stated ? stated : dxil_type(reader->module, callee.type)->element;
    const struct dxil_type *const signature =
        check_kind(reader, call->type, DXIL_TYPE_FUNCTION, "a function");
    for (size_t i = 0; i < signature->member_count && input_ok(input); i++) {
        if (signature->members[i] == DXIL_METADATA)
            push_metadata(reader);
        else
            push_numbered(reader, take_number(reader), signature->members[i]);
    }
    while (signature->variadic && input_left(input) > 0)
        push_typed(reader);
    push(reader, callee.type, callee.value);
}

static void read_alloca(struct reader *reader, struct dxil_instruction *alloca)
{
    alloca->type = take_data_type(reader);
    const dxil_type_id count_type = take_data_type(reader);
    push_numbered(reader, input_take(&reader->input), count_type);
    const uint64_t bits = input_take(&reader->input);
    alloca->flags = bits & ALLOCA_IS_INALLOCA ? DXIL_INALLOCA : 0;
    alloca->alignment =
        check_alignment(reader, bits & ~(uint64_t)(ALLOCA_IS_INALLOCA | ALLOCA_STATES_TYPE));
    if (!(bits & ALLOCA_STATES_TYPE))
        alloca->type = check_kind(reader, alloca->type, DXIL_TYPE_POINTER, "a pointer")->element;
    check_data_type(reader, alloca->type);
}

static void end_cmpxchg(struct reader *reader, struct dxil_instruction *exchange)
{
    /* A failed exchange stores nothing, so it has the ordering without the release. */
    static const uint8_t without_release[] = { 0, 1, 2, 3, 2, 3, 6 };
    exchange->failure_ordering = input_left(&reader->input) > 0
                                     ? take_code(reader, &dxil_orderings, "atomic ordering")
                                     : without_release[exchange->ordering];
    reader->gives_old_value = input_left(&reader->input) == 0;
    exchange->flags |= input_take_optional(&reader->input) ? DXIL_WEAK : 0;
}

/* Older writers leave the pointee out of a load, and out of a constant. */
static bool states_pointee(const struct reader *reader, const char *rest)
{
    const size_t left = input_left(&reader->input);
    return *rest == 'Y' ? left % 2 == 1 : left > strlen(rest);
}

static void read_fields(struct reader *reader, const char *field,
                        struct dxil_instruction *instruction)
{
    struct bit_input *const input = &reader->input;
    for (; *field; field++) {
        const dxil_type_id type = *field == 'Y' ? take_data_type(reader) : 0;
        field += *field == 'Y';
        switch (*field) {
        case 't':
            push_typed(reader);
            break;
        case 'v':
            push_numbered(reader, take_number(reader), type);
            break;
        case 'a':
            push_numbered(reader, input_take(input), type);
            break;
        case 's':
            push_numbered(reader, reader->values.count - decode_signed(input_take(input)), 0);
            break;
        case 'b':
            push(reader, DXIL_LABEL,
                 dxil_value_of(DXIL_VALUE_BLOCK, take_below(reader, reader->block_count, "block")));
            break;
        case 'p':
            push(reader, 0,
                 dxil_value_of(DXIL_VALUE_POSITION,
                               take_below(reader, DXIL_LARGEST_INDEX + 1, "member")));
            break;
        case 'R':
            instruction->type = take_data_type(reader);
            break;
        case 'P':
            instruction->type = states_pointee(reader, field + 1) ? take_data_type(reader) : 0;
            break;
        case 'O':
            instruction->operation = (uint8_t)take_below(reader, UINT8_MAX, "operation");
            break;
        case 'F':
            instruction->flags = (uint8_t)input_take_optional(input);
            break;
        case 'I':
        case 'V':
            instruction->flags = input_take(input) ? DXIL_INBOUNDS | DXIL_VOLATILE : 0;
            break;
        case 'A':
            instruction->alignment = check_alignment(reader, input_take(input));
            break;
        case 'M':
            instruction->ordering = take_code(reader, &dxil_orderings, "atomic ordering");
            break;
        case 'S':
            instruction->flags |= input_take(input) ? 0 : DXIL_SINGLETHREAD;
            break;
        case 'C':
            read_call(reader, instruction);
            break;
        case 'L':
            read_alloca(reader, instruction);
            break;
        default:
            end_cmpxchg(reader, instruction);
        }
    }
}

void read_layout(struct reader *reader, const struct record_layout *layout,
                 struct dxil_instruction *instruction)
{
    struct bit_input *const input = &reader->input;
    while (layout->code && layout->code != input->code)
        layout++;
    if (!layout->code)
        refuse_record(reader);
    const size_t first = reader->operands.count;
    instruction->opcode = layout->opcode;
    instruction->flags =
        layout->is_variant && layout->opcode == DXIL_OP_GETELEMENTPTR ? DXIL_INBOUNDS : 0;
    read_fields(reader, layout->fields, instruction);
    for (bool repeats = *layout->repeated; repeats && input_left(input) > 0;
         repeats = layout->opcode != DXIL_OP_RET && layout->opcode != DXIL_OP_BR)
        read_fields(reader, layout->repeated, instruction);
    if (input_left(input) > 0)
        input_fail(input, "a record has too many operands");
    const size_t count = reader->operands.count - first;
    instruction->first_operand = (uint32_t)first;
    instruction->operand_count = (uint32_t)count;
    if (layout->is_rotated) {
        struct dxil_operand *const operands = reader->operands.items + first;
        const struct dxil_operand last = operands[count - 1];
        memmove(operands + 1, operands, (count - 1) * sizeof *operands);
        operands[0] = last;
    }
}

/* Integers and floats share their records. Like LLVM, this ignores flags that do not apply. */
static void settle_operator(struct reader *reader, struct dxil_instruction *instruction)
{
    const dxil_type_id type = reader->operands.items[instruction->first_operand].type;
    if (dxil_is_floating(dxil_scalar_type(reader->module, type)))
        instruction->opcode =
            instruction->opcode == DXIL_OP_BINARY ? DXIL_OP_FLOATING_BINARY : DXIL_OP_FCMP;
    const struct names *const flags = dxil_flag_words(instruction->opcode, instruction->operation);
    uint64_t possible = 0;
    for (size_t i = 0; i < flags->count; i++)
        possible |= flags->items[i].value;
    instruction->flags &= (uint8_t)possible;
}

bool apply_types(struct reader *reader, struct dxil_instruction *instruction)
{
    if (instruction->opcode == DXIL_OP_BINARY || instruction->opcode == DXIL_OP_ICMP)
        settle_operator(reader, instruction);
    const struct names *const operations = dxil_operation_words(instruction->opcode);
    if (operations->count > 0 && !names_text(operations, instruction->operation))
        input_fail(&reader->input, "there is no operation %u", instruction->operation);
    if (!input_ok(&reader->input))
        return false;
    const struct dxil_misfit misfit = dxil_apply_types(
        reader->module, instruction, reader->operands.items + instruction->first_operand);
    if (misfit.message)
        input_fail(&reader->input, "%s", misfit.message);
    return !misfit.message;
}

/* Mesa writes a cmpxchg from before LLVM 3.5, which gave the old value alone and not a pair. */
static void extract_old_value(struct reader *reader, dxil_type_id type)
{
    const struct dxil_instruction extraction = { DXIL_OP_EXTRACTVALUE, .type = type,
                                                 .operand_count = 2 };
    const struct dxil_operand operands[] = {
        { .value = dxil_value_of(DXIL_VALUE_INSTRUCTION, reader->body->instructions.count - 1) },
        { .value = dxil_value_of(DXIL_VALUE_POSITION, 0) },
    };
    dxil_add_instruction(reader->arena, reader->body, &extraction, operands);
}

void read_instruction(struct reader *reader)
{
    struct dxil_body *const body = reader->body;
    const size_t first_forward = reader->forward.count;
    struct dxil_instruction instruction = { .type = reader->result_type };
    reader->operands.count = 0;
    reader->gives_old_value = false;
    read_layout(reader, instruction_layouts, &instruction);
    if (!apply_types(reader, &instruction))
        return;
    const struct dxil_operand *const operands = reader->operands.items;
    for (size_t i = 0; i < instruction.operand_count && reader->forward.count > first_forward; i++)
        if (dxil_kind_of(operands[i].value) == DXIL_VALUE_NONE && operands[i].type != DXIL_METADATA)
            forward_of(reader, operands[i].value)->type = operands[i].type;

    const size_t count = body->instructions.count;
    if (count == 0 || dxil_is_terminator(&body->instructions.items[count - 1]))
        APPEND(reader->arena, body->blocks)->first_instruction = (uint32_t)count;
    dxil_add_instruction(reader->arena, body, &instruction, operands);
    if (reader->gives_old_value)
        extract_old_value(reader, operands[1].type);
    const size_t index = body->instructions.count - 1;
    *APPEND(reader->arena, reader->recorded) = (uint32_t)index;
    if (instruction.type != DXIL_VOID)
        *APPEND(reader->arena, reader->values) = dxil_value_of(DXIL_VALUE_INSTRUCTION, index);
}
