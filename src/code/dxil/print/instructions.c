/* An instruction, from its name to its last operand. */
#include "code/dxil/print/printer.h"

static void put_phi(struct printer *printer, const struct dxil_instruction *phi,
                    const dxil_value *operands)
{
    put_type(printer, phi->type);
    for (size_t i = 0; i < phi->operand_count; i += 2) {
        put(printer, i > 0 ? ", [ " : " [ ");
        put_value(printer, operands[i]);
        put(printer, ", ");
        put_value(printer, operands[i + 1]);
        put(printer, " ]");
    }
}

static void continue_on_next_line(struct printer *printer)
{
    end_code(printer);
    put(printer, "\n  ");
    start_line(printer, DXIL_LINE_INSTRUCTION, 0);
}

static void put_switch(struct printer *printer, const dxil_value *operands, size_t count)
{
    put_typed_list(printer, operands, 2);
    put(printer, " [");
    for (size_t i = 2; i < count; i += 2) {
        continue_on_next_line(printer);
        put(printer, "  ");
        put_typed_list(printer, operands + i, 2);
    }
    continue_on_next_line(printer);
    put(printer, "]");
}

static void put_call(struct printer *printer, const struct dxil_instruction *call,
                     const dxil_value *operands)
{
    const struct dxil_module *const module = printer->module;
    const dxil_value callee = dxil_callee(printer->body, call);
    const dxil_type_id signature = dxil_pointee_of(printer->module, printer->body, callee);
    /* Most calls have attributes only for the function as a whole. */
    const struct dxil_attribute_list *const list = &module->attribute_lists.items[call->attributes];
    const bool has_slots = list->count > 0 && list->groups[0].slot != DXIL_SLOT_FUNCTION;
    if (call->flags)
        put(printer, call->flags & DXIL_MUSTTAIL ? "musttail " : "tail ");
    put(printer, "call");
    put_convention(printer, call->convention);
    if (has_slots)
        put_slot(printer, call->attributes, DXIL_SLOT_RESULT);
    put(printer, " ");
    put_type(printer, dxil_type(module, signature)->variadic ? signature : call->type);
    put(printer, " ");
    put_value(printer, callee);
    put(printer, "(");
    for (uint32_t i = 0; i + 1 < call->operand_count; i++) {
        put_comma(printer, i);
        put_type(printer, dxil_type_of(module, printer->body, operands[i]));
        if (has_slots)
            put_slot(printer, call->attributes, i + 1);
        put(printer, " ");
        put_value(printer, operands[i]);
    }
    put(printer, ")");
    put_attribute_number(printer, call->attributes);
}

static void put_alloca(struct printer *printer, const struct dxil_instruction *alloca,
                       dxil_value count)
{
    if (alloca->flags & DXIL_INALLOCA)
        put(printer, "inalloca ");
    put_type(printer, dxil_type(printer->module, alloca->type)->element);
    const struct dxil_constant *const constant = dxil_as_constant(printer->module, count);
    if (!constant || constant->kind != DXIL_CONSTANT_NUMBER || constant->type != DXIL_I32 ||
        constant->bits != 1) {
        put(printer, ", ");
        put_typed(printer, count);
    }
}

/* A load, a store, or an atomic operation. */
static void put_access(struct printer *printer, const struct dxil_instruction *access,
                       const dxil_value *operands)
{
    if (access->ordering && access->opcode <= DXIL_OP_STORE)
        put(printer, "atomic ");
    if (access->flags & DXIL_WEAK)
        put(printer, "weak ");
    if (access->flags & DXIL_VOLATILE)
        put(printer, "volatile ");
    if (access->opcode == DXIL_OP_ATOMICRMW)
        put_word(printer, "", &dxil_atomic_operations, access->operation, " ");
    if (access->opcode == DXIL_OP_LOAD) {
        put_type(printer, access->type);
        put(printer, ", ");
    }
    put_typed_list(printer, operands, access->operand_count);
    if (access->ordering) {
        if (access->operand_count > 0)
            put(printer, " ");
        if (access->flags & DXIL_SINGLETHREAD)
            put(printer, "singlethread ");
        put(printer, names_text(&dxil_orderings, access->ordering));
        put_word(printer, " ", &dxil_orderings, access->failure_ordering, "");
    }
}

static void put_operands(struct printer *printer, const struct dxil_instruction *instruction,
                         const dxil_value *operands)
{
    switch (instruction->opcode) {
    case DXIL_OP_BINARY:
    case DXIL_OP_FLOATING_BINARY:
    case DXIL_OP_ICMP:
    case DXIL_OP_FCMP:
        put_typed(printer, operands[0]);
        put(printer, ", ");
        put_value(printer, operands[1]);
        break;
    case DXIL_OP_CAST:
        put_typed(printer, operands[0]);
        put(printer, " to ");
        put_type(printer, instruction->type);
        break;
    case DXIL_OP_PHI:
        put_phi(printer, instruction, operands);
        break;
    case DXIL_OP_GETELEMENTPTR:
        put_type(printer, dxil_pointee_of(printer->module, printer->body, operands[0]));
        put(printer, ", ");
        put_typed_list(printer, operands, instruction->operand_count);
        break;
    case DXIL_OP_ALLOCA:
        put_alloca(printer, instruction, operands[0]);
        break;
    case DXIL_OP_LOAD:
    case DXIL_OP_STORE:
    case DXIL_OP_ATOMICRMW:
    case DXIL_OP_CMPXCHG:
    case DXIL_OP_FENCE:
        put_access(printer, instruction, operands);
        break;
    case DXIL_OP_SWITCH:
        put_switch(printer, operands, instruction->operand_count);
        break;
    default:
        if (instruction->operand_count == 0)
            put(printer, "void");
        put_typed_list(printer, operands, instruction->operand_count);
    }
}

void put_instruction(struct printer *printer, const struct dxil_instruction *instruction)
{
    const dxil_value *const operands = dxil_operands(printer->body, instruction);
    if (instruction->opcode == DXIL_OP_CALL) {
        put_call(printer, instruction, operands);
    } else if (instruction->opcode == DXIL_OP_UNREACHABLE) {
        put(printer, "unreachable");
    } else {
        put_operation(printer, instruction->opcode, instruction->operation, instruction->flags);
        put_operands(printer, instruction, operands);
    }
    if (instruction->alignment)
        put_number(printer, ", align ", dxil_alignment_bytes(instruction->alignment));
}
