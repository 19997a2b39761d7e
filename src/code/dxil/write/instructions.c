/* The records of instructions. */
#include "code/dxil/write/writer.h"

struct record {
    unsigned code;
    unsigned abbreviation;
};

static struct record plain(unsigned code)
{
    return (struct record){ code, UNABBREV_RECORD };
}

/* An operand counts back from the instruction's own number, modulo 2^32. */
static inline void add_value(struct writer *writer, dxil_value value)
{
    add_number(writer, (uint32_t)(writer->next_number - number_of(writer, value)));
}

/* The same, and its type if the reader has not met the value yet. False then. */
static inline bool add_typed(struct writer *writer, dxil_value value)
{
    const uint32_t number = number_of(writer, value);
    add_number(writer, (uint32_t)(writer->next_number - number));
    if (number >= writer->next_number)
        add_type_of(writer, value);
    return number < writer->next_number;
}

/* A record whose first operand has its type with it fits no abbreviation. */
static struct record abbreviated_if(bool fits, unsigned code, unsigned abbreviation)
{
    return (struct record){ code, fits ? abbreviation : UNABBREV_RECORD };
}

static struct record add_operator(struct writer *writer, const struct dxil_instruction *instruction,
                                  const dxil_value *operands)
{
    const bool fits = add_typed(writer, operands[0]);
    add_value(writer, operands[1]);
    add_number(writer, instruction->operation);
    if (instruction->flags)
        add_number(writer, instruction->flags);
    if (instruction->opcode == DXIL_OP_ICMP || instruction->opcode == DXIL_OP_FCMP)
        return plain(FUNCTION_COMPARE);
    return abbreviated_if(fits, FUNCTION_BINARY,
                          instruction->flags ? writer->blockinfo.binary_with_flags
                                             : writer->blockinfo.binary);
}

static struct record add_cast(struct writer *writer, const struct dxil_instruction *cast,
                              const dxil_value *operands)
{
    const bool fits = add_typed(writer, operands[0]);
    add_type(writer, cast->type);
    add_number(writer, cast->operation);
    return abbreviated_if(fits, FUNCTION_CAST, writer->blockinfo.cast);
}

static struct record add_select(struct writer *writer, const dxil_value *operands)
{
    add_typed(writer, operands[1]);
    add_value(writer, operands[2]);
    add_typed(writer, operands[0]);
    return plain(FUNCTION_SELECT);
}

static struct record add_phi(struct writer *writer, const struct dxil_instruction *phi,
                             const dxil_value *operands)
{
    add_type(writer, phi->type);
    for (size_t i = 0; i < phi->operand_count; i += 2) {
        add_signed(writer, (uint64_t)writer->next_number - number_of(writer, operands[i]));
        add_absolute(writer, operands[i + 1]);
    }
    return plain(FUNCTION_PHI);
}

static struct record add_call(struct writer *writer, const struct dxil_instruction *call,
                              const dxil_value *operands)
{
    const dxil_value callee = dxil_callee(writer->body, call);
    const dxil_type_id signature = dxil_pointee_of(writer->module, writer->body, callee);
    add_number(writer, writer->numbering.attribute_lists.ordinals[call->attributes]);
    add_number(writer, CALL_STATES_TYPE | (unsigned)call->convention << 1 |
                           (call->flags ? CALL_IS_TAIL : 0) |
                           (call->flags & DXIL_MUSTTAIL ? CALL_IS_MUSTTAIL : 0));
    add_type(writer, signature);
    add_typed(writer, callee);
    const size_t fixed = dxil_type(writer->module, signature)->member_count;
    for (size_t i = 0; i < fixed; i++)
        add_value(writer, operands[i]);
    for (size_t i = fixed; i + 1 < call->operand_count; i++)
        add_typed(writer, operands[i]);
    return plain(FUNCTION_CALL);
}

/* All operands in order. Bit n of `untyped` says that the reader knows the type of operand n. */
static void add_operands(struct writer *writer, const struct dxil_instruction *instruction,
                         const dxil_value *operands, unsigned untyped)
{
    for (size_t i = 0; i < instruction->operand_count; i++, untyped >>= 1) {
        if (dxil_kind_of(operands[i]) == DXIL_VALUE_POSITION)
            add_absolute(writer, operands[i]);
        else if (untyped & 1)
            add_value(writer, operands[i]);
        else
            add_typed(writer, operands[i]);
    }
}

static struct record add_getelementptr(struct writer *writer,
                                       const struct dxil_instruction *instruction,
                                       const dxil_value *operands)
{
    add_number(writer, instruction->flags & DXIL_INBOUNDS);
    add_pointee_of(writer, operands[0]);
    add_operands(writer, instruction, operands, 0);
    return (struct record){ FUNCTION_GETELEMENTPTR, writer->blockinfo.getelementptr };
}

static struct record add_alloca(struct writer *writer, const struct dxil_instruction *alloca,
                                const dxil_value *operands)
{
    add_type(writer, dxil_type(writer->module, alloca->type)->element);
    add_type_of(writer, operands[0]);
    add_absolute(writer, operands[0]);
    add_number(writer, (unsigned)alloca->alignment | ALLOCA_STATES_TYPE |
                           (alloca->flags & DXIL_INALLOCA ? ALLOCA_IS_INALLOCA : 0));
    return plain(FUNCTION_ALLOCA);
}

/* What ends each access of memory: whether it is volatile, and the ordering of an atomic one. */
static void add_ordering(struct writer *writer, const struct dxil_instruction *access)
{
    if (access->opcode != DXIL_OP_FENCE)
        add_number(writer, access->flags & DXIL_VOLATILE);
    if (access->ordering) {
        add_number(writer, access->ordering);
        add_number(writer, !(access->flags & DXIL_SINGLETHREAD));
    }
}

static struct record add_load(struct writer *writer, const struct dxil_instruction *load,
                              const dxil_value *operands)
{
    const bool fits = add_typed(writer, operands[0]);
    add_type(writer, load->type);
    add_number(writer, load->alignment);
    add_ordering(writer, load);
    return load->ordering ? plain(FUNCTION_ATOMIC_LOAD)
                          : abbreviated_if(fits, FUNCTION_LOAD, writer->blockinfo.load);
}

static struct record add_store(struct writer *writer, const struct dxil_instruction *store,
                               const dxil_value *operands)
{
    add_typed(writer, operands[1]);
    add_typed(writer, operands[0]);
    add_number(writer, store->alignment);
    add_ordering(writer, store);
    return plain(store->ordering ? FUNCTION_ATOMIC_STORE : FUNCTION_STORE);
}

static struct record add_ret(struct writer *writer, const dxil_value *operands)
{
    if (!operands)
        return (struct record){ FUNCTION_RET, writer->blockinfo.ret_void };
    return abbreviated_if(add_typed(writer, operands[0]), FUNCTION_RET,
                          writer->blockinfo.ret_value);
}

static struct record add_br(struct writer *writer, const dxil_value *operands, size_t count)
{
    if (count == 1) {
        add_absolute(writer, operands[0]);
    } else {
        add_absolute(writer, operands[1]);
        add_absolute(writer, operands[2]);
        add_value(writer, operands[0]);
    }
    return plain(FUNCTION_BR);
}

static struct record add_switch(struct writer *writer, const dxil_value *operands, size_t count)
{
    add_type_of(writer, operands[0]);
    add_value(writer, operands[0]);
    for (size_t i = 1; i < count; i++)
        add_absolute(writer, operands[i]);
    return plain(FUNCTION_SWITCH);
}

/* The instructions whose records are their operands in order, and then what makes them atomic. */
static struct record add_regular(struct writer *writer, const struct dxil_instruction *instruction,
                                 const dxil_value *operands)
{
    static const struct {
        uint8_t code;
        uint8_t untyped;
    } records[] = {
        [DXIL_OP_EXTRACTVALUE] = { FUNCTION_EXTRACTVALUE },
        [DXIL_OP_INSERTVALUE] = { FUNCTION_INSERTVALUE },
        [DXIL_OP_EXTRACTELEMENT] = { FUNCTION_EXTRACTELEMENT },
        [DXIL_OP_INSERTELEMENT] = { FUNCTION_INSERTELEMENT, 1 << 1 },
        [DXIL_OP_SHUFFLEVECTOR] = { FUNCTION_SHUFFLEVECTOR, 1 << 1 | 1 << 2 },
        [DXIL_OP_ATOMICRMW] = { FUNCTION_ATOMICRMW, 1 << 1 },
        [DXIL_OP_CMPXCHG] = { FUNCTION_CMPXCHG, 1 << 2 },
        [DXIL_OP_FENCE] = { FUNCTION_FENCE },
    };
    add_operands(writer, instruction, operands, records[instruction->opcode].untyped);
    if (instruction->opcode == DXIL_OP_ATOMICRMW)
        add_number(writer, instruction->operation);
    if (instruction->ordering)
        add_ordering(writer, instruction);
    if (instruction->opcode == DXIL_OP_CMPXCHG) {
        add_number(writer, instruction->failure_ordering);
        add_number(writer, (instruction->flags & DXIL_WEAK) != 0);
    }
    return plain(records[instruction->opcode].code);
}

static struct record add_instruction(struct writer *writer,
                                     const struct dxil_instruction *instruction)
{
    const dxil_value *const operands = dxil_operands(writer->body, instruction);
    switch (instruction->opcode) {
    case DXIL_OP_BINARY:
    case DXIL_OP_FLOATING_BINARY:
    case DXIL_OP_ICMP:
    case DXIL_OP_FCMP:
        return add_operator(writer, instruction, operands);
    case DXIL_OP_CAST:
        return add_cast(writer, instruction, operands);
    case DXIL_OP_SELECT:
        return add_select(writer, operands);
    case DXIL_OP_PHI:
        return add_phi(writer, instruction, operands);
    case DXIL_OP_CALL:
        return add_call(writer, instruction, operands);
    case DXIL_OP_GETELEMENTPTR:
        return add_getelementptr(writer, instruction, operands);
    case DXIL_OP_ALLOCA:
        return add_alloca(writer, instruction, operands);
    case DXIL_OP_LOAD:
        return add_load(writer, instruction, operands);
    case DXIL_OP_STORE:
        return add_store(writer, instruction, operands);
    case DXIL_OP_RET:
        return add_ret(writer, instruction->operand_count > 0 ? operands : NULL);
    case DXIL_OP_BR:
        return add_br(writer, operands, instruction->operand_count);
    case DXIL_OP_SWITCH:
        return add_switch(writer, operands, instruction->operand_count);
    case DXIL_OP_UNREACHABLE:
        return (struct record){ FUNCTION_UNREACHABLE, writer->blockinfo.unreachable };
    default:
        return add_regular(writer, instruction, operands);
    }
}

void write_instruction(struct writer *writer, const struct dxil_instruction *instruction)
{
    const struct record record = add_instruction(writer, instruction);
    output_abbreviated(&writer->output, record.code, record.abbreviation);
}
