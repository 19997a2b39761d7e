/* LLVM's own instructions: which DXIL has, on which types, and on which memory. */
#include "lint/dxil/code/code.h"

#include <inttypes.h>

enum {
    GENERIC_SPACE = 4,
    NODE_RECORD_SPACE = 6,
};

static const struct dxil_type *without_arrays(const struct dxil_module *module, dxil_type_id id)
{
    while (dxil_type(module, id)->kind == DXIL_TYPE_ARRAY)
        id = dxil_type(module, id)->element;
    return dxil_type(module, id);
}

static bool is_odd_integer(const struct dxil_type *type)
{
    return type->kind == DXIL_TYPE_INTEGER && type->size != 1 && type->size != 16 &&
           type->size != 32 && type->size != 64;
}

static const char *part_fault(struct code_check *check, dxil_type_id id, unsigned depth);

static const char *struct_fault(struct code_check *check, const struct dxil_type *type,
                                unsigned depth)
{
    if (span_is(type->name, "dx.types.Handle") || span_is(type->name, "dx.types.HitObject") ||
        span_starts_with(type->name, "dx.types.LinAlgMatrix"))
        return "";
    if (span_starts_with(type->name, "dx."))
        return "a struct named dx.* belongs to DXIL's operations; keep its members instead";
    const char **const fault = &check->struct_faults[type - check->module->types.items];
    if (!*fault) {
        *fault = "";
        for (size_t i = 0; i < type->member_count && depth < DXIL_LIMIT_DEPTH && !**fault; i++)
            *fault = part_fault(check, type->members[i], depth + 1);
    }
    return *fault;
}

/* Why memory cannot hold this type, or else "". */
static const char *part_fault(struct code_check *check, dxil_type_id id, unsigned depth)
{
    const struct dxil_type *const type = without_arrays(check->module, id);
    if (type->kind == DXIL_TYPE_STRUCT)
        return struct_fault(check, type, depth);
    if (type->kind == DXIL_TYPE_POINTER)
        return "DXIL has no pointers inside other types; keep an index instead";
    if (is_odd_integer(type) && type->size != 8)
        return "DXIL's integers have 1, 16, 32 or 64 bits";
    if (type->kind != DXIL_TYPE_VECTOR || check->is_library)
        return "";
    if (check->model < 9)
        return "vectors need shader model 6.9; use an array";
    return type->size > 1 ? "" : "a vector needs at least two elements";
}

void check_memory_type(struct code_check *check, struct site site, dxil_type_id id)
{
    const struct dxil_type *const whole = dxil_type(check->module, id);
    const dxil_type_id held = whole->kind == DXIL_TYPE_POINTER ? whole->element : id;
    const struct dxil_type *const type = dxil_type(check->module, held);
    const char *const fault =
        type->kind == DXIL_TYPE_ARRAY &&
                dxil_type(check->module, type->element)->kind == DXIL_TYPE_ARRAY
            ? "DXIL has no arrays of arrays; flatten it"
            : part_fault(check, held, 0);
    if (*fault)
        blame(check->lint, once_for((uintptr_t)fault, site), RULE_ILLEGAL_TYPE,
              "memory cannot hold %s: %s", type_text(check, id), fault);
}

static void check_integer_width(struct code_check *check, const struct dxil_type *type)
{
    if (is_odd_integer(type))
        blame(check->lint, once_for(type->size, here(check)), RULE_ILLEGAL_TYPE,
              "DXIL does not compute with i%" PRIu64 "; use i1, i16, i32 or i64", type->size);
}

/* Only a constant's own operands are looked at, as in DXC. */
static bool has_undef(const struct code_check *check, dxil_value value)
{
    const struct dxil_constant *const constant = dxil_as_constant(check->module, value);
    for (size_t i = 0; constant && constant->kind == DXIL_CONSTANT_EXPRESSION &&
                       i < constant->count && i < DXIL_LIMIT_DEPTH;
         i++)
        if (is_undef(check, constant->operands[i]))
            return true;
    return is_undef(check, value);
}

static bool may_be_undef(const struct code_check *check, dxil_value value)
{
    const enum dxil_opcode opcode = check->instruction->opcode;
    if (opcode == DXIL_OP_STORE || opcode == DXIL_OP_INSERTELEMENT)
        return value == check->operands[0];
    return opcode == DXIL_OP_PHI ||
           (opcode == DXIL_OP_SHUFFLEVECTOR && value == check->operands[1]);
}

static void check_global_use(struct code_check *check, dxil_value value, bool is_callee)
{
    const struct dxil_module *const module = check->module;
    const struct dxil_analysis *const analysis = check->analysis;
    const struct dxil_global *const global = dxil_as_global(module, value);
    const uint32_t *const components = analysis->components.numbers;
    if (!dxil_is_function(module, global)) {
        const bool is_resource = analysis->records_by_symbol[dxil_index_of(value)].resource ||
                                 span_is(global->name, "dx.ishelper");
        if (!dxil_is_own_variable(module, global) && !(check->is_library && is_resource))
            blame(check->lint, once_for(value, operand_here(check, value)), RULE_MEMORY_ACCESS,
                  "'%s' is neither static nor groupshared, so the shader cannot use it; "
                  "define it as 'internal', or in 'addrspace(3)'",
                  spelled(check, value));
    } else if (!is_callee && !global->body) {
        blame(check->lint, operand_here(check, value), RULE_ILLEGAL_INSTRUCTION,
              "'%s' can only be called; DXIL has no function pointers", spelled(check, value));
    } else if (components[dxil_index_of(value)] == components[check->function] &&
               (check->facts->stages || check->is_library)) {
        blame(check->lint, once_for(components[check->function], operand_here(check, value)),
              RULE_CONTROL_FLOW,
              "this call of '%s' leads back to '%s', but DXIL has no recursion; use a loop",
              spelled(check, value), spelled(check, at_global(check->function).subject));
    }
}

/* The pointer itself if it comes from no variable. */
static dxil_value variable_behind(const struct code_check *check, dxil_value pointer)
{
    const dxil_value origin = dxil_origin_of(check->analysis, check->function, pointer);
    return dxil_as_global(check->module, origin) ? origin : pointer;
}

static void check_operands(struct code_check *check)
{
    const bool is_call = check->instruction->opcode == DXIL_OP_CALL;
    const size_t count = check->instruction->operand_count;
    const uint32_t stages = check->facts->stages & ~(uint32_t)DXIL_GROUP_STAGES;
    for (size_t i = 0; i < count; i++) {
        const dxil_value value = check->operands[i];
        const struct dxil_type *const type = dxil_type(check->module, type_of(check, value));
        if (dxil_kind_of(value) == DXIL_VALUE_GLOBAL)
            check_global_use(check, value, is_call && i + 1 == count);
        if (type->kind == DXIL_TYPE_POINTER && type->size == DXIL_GROUP_SHARED_SPACE && stages &&
            check->trusts_metadata)
            blame(check->lint, once_for(0, operand_here(check, value)), RULE_WRONG_STAGE,
                  "a %s shader has no groupshared memory; make '%s' a static variable",
                  stages_text(check, stages), spelled(check, variable_behind(check, value)));
        if (is_call)
            continue;
        check_integer_width(check, type);
        if (has_undef(check, value) && !may_be_undef(check, value))
            blame(check->lint, operand_here(check, value), RULE_UNDEFINED_VALUE,
                  "this instruction computes with undef; give it a value");
    }
}

/* What to do in place of an instruction that DXIL does not have. NULL for one that it has. */
static const char *advice_against(const struct code_check *check, bool is_lenient)
{
    const struct dxil_instruction *const instruction = check->instruction;
    if (instruction->opcode == DXIL_OP_FENCE)
        return "call @dx.op.barrier";
    if (instruction->opcode == DXIL_OP_INSERTVALUE)
        return "keep each member in a value of its own";
    if (instruction->opcode == DXIL_OP_CAST &&
        (instruction->operation == DXIL_PTRTOINT || instruction->operation == DXIL_INTTOPTR))
        return "use an index";
    if (instruction->opcode != DXIL_OP_UNREACHABLE)
        return NULL;
    const struct dxil_operation *const before =
        check->index > 0 ? dxil_call_at(check->module, check->body, check->index - 1).operation
                         : NULL;
    return is_lenient && before && before->effect == DXIL_ATTRIBUTE_NORETURN
               ? NULL
               : "end the block with ret or br";
}

static bool check_allowed(struct code_check *check)
{
    const enum dxil_opcode opcode = check->instruction->opcode;
    const enum shader_kind stage = check->shader->target.stage;
    const bool is_lenient =
        check->is_library || stage == SHADER_MESH || stage == SHADER_AMPLIFICATION;
    if (opcode >= DXIL_OP_EXTRACTELEMENT && opcode <= DXIL_OP_SHUFFLEVECTOR && !is_lenient &&
        check->model < 9)
        return require_model(check, here(check), 9,
                             arena_printf(check->arena, "'%s'", names_text(&dxil_opcodes, opcode)));
    const char *const advice = advice_against(check, is_lenient);
    if (advice)
        blame(check->lint, once_for(opcode, here(check)), RULE_ILLEGAL_INSTRUCTION,
              "DXIL has no '%s'; %s",
              opcode == DXIL_OP_CAST ? names_text(&dxil_casts, check->instruction->operation)
                                     : names_text(&dxil_opcodes, opcode),
              advice);
    return !advice;
}

static void check_extraction(struct code_check *check)
{
    const dxil_value whole = check->operands[0];
    const struct span name = dxil_type(check->module, type_of(check, whole))->name;
    const bool is_exchange =
        dxil_kind_of(whole) == DXIL_VALUE_INSTRUCTION &&
        check->body->instructions.items[dxil_index_of(whole)].opcode == DXIL_OP_CMPXCHG;
    if (span_is(name, "dx.types.Dimensions") && check->trusts_metadata)
        check_dimension(check);
    else if (!is_exchange &&
             (!span_starts_with(name, "dx.types.") || span_is(name, "dx.types.ResBind") ||
              span_is(name, "dx.types.ResourceProperties")))
        blame(check->lint, here(check), RULE_ILLEGAL_INSTRUCTION,
              "extractvalue is only for the results of dx.op calls and cmpxchg, not for %s; load "
              "the member through getelementptr",
              type_text(check, type_of(check, whole)));
}

/* DXC objects only if the address leaves the whole variable, and misses the element before it. */
static void check_indices(struct code_check *check)
{
    const struct dxil_module *const module = check->module;
    dxil_type_id whole = dxil_pointee_of(module, check->body, check->operands[0]);
    uint64_t index = 0;
    for (size_t i = 1; i < check->instruction->operand_count; i++)
        if (!dxil_integer_value(module, check->operands[i], &index))
            return;
    bool is_at_end = true;
    for (size_t i = 1; i < check->instruction->operand_count; i++) {
        const dxil_value value = check->operands[i];
        const uint64_t count = i == 1 ? 1 : dxil_part_count(dxil_type(module, whole));
        dxil_integer_value(module, value, &index);
        if (index >= count) {
            const uint64_t width = dxil_type(module, type_of(check, value))->size;
            const bool leaves = is_at_end && dxil_sign_extend(index, width) != UINT64_MAX;
            blame(check->lint, here(check), leaves ? RULE_MEMORY_ACCESS : RULE_SUSPECT_CODE,
                  "the index %s is outside %s%s; it must be below %" PRIu64, spelled(check, value),
                  i == 1 ? "the one " : "", type_text(check, whole), count);
            return;
        }
        is_at_end &= index + 1 == count;
        whole = i == 1 ? whole : dxil_part_type(dxil_type(module, whole), index);
    }
}

static bool is_narrow(const struct code_check *check, const struct dxil_type *type)
{
    if (type->kind == DXIL_TYPE_INTEGER || dxil_is_floating(type))
        return type->size <= 24;
    return dxil_size_of(check->layout, (dxil_type_id)(type - check->module->types.items)) < 4;
}

static void check_bitcast(struct code_check *check)
{
    const struct dxil_module *const module = check->module;
    dxil_type_id from = type_of(check, check->operands[0]);
    dxil_type_id to = check->instruction->type;
    if (dxil_type(module, to)->kind == DXIL_TYPE_POINTER) {
        from = dxil_type(module, from)->element;
        to = dxil_type(module, to)->element;
        if (dxil_size_of(check->layout, from) != dxil_size_of(check->layout, to))
            blame(check->lint, here(check), RULE_MEMORY_ACCESS,
                  "a bitcast must keep the size of what a pointer points at, but %s has %" PRIu64
                  " bytes and %s has %" PRIu64,
                  type_text(check, from), dxil_size_of(check->layout, from), type_text(check, to),
                  dxil_size_of(check->layout, to));
    }
    const struct dxil_type *const sides[] = { without_arrays(module, from),
                                              without_arrays(module, to) };
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        if (sides[i]->kind == DXIL_TYPE_STRUCT && !check->is_library)
            blame(check->lint, here(check), RULE_MEMORY_ACCESS,
                  "a bitcast cannot involve a struct; reach its member with getelementptr");
        else if (is_narrow(check, sides[i]) &&
                 !(check->shader->main.flags & DXIL_FLAG_NATIVE_16_BITS))
            blame(check->lint, once_for(0, here(check)), RULE_ILLEGAL_TYPE,
                  "without the shader flag for native 16-bit types (0x800000), %s has no fixed "
                  "width and so no bitcast; convert it to 32 bits first",
                  type_text(check, from));
    }
}

static uint64_t space_of(const struct code_check *check, dxil_type_id pointer)
{
    return dxil_scalar_type(check->module, pointer)->size;
}

static void check_atomic(struct code_check *check)
{
    const dxil_value pointer = check->operands[0];
    const uint64_t space = space_of(check, type_of(check, pointer));
    const dxil_value origin = variable_behind(check, pointer);
    const struct dxil_global *const variable = dxil_as_global(check->module, origin);
    if (type_of(check, check->operands[1]) == DXIL_I64)
        require_model(check, here(check), 6, "a 64-bit atomic operation");
    if (space != DXIL_GROUP_SHARED_SPACE && space != NODE_RECORD_SPACE)
        blame(check->lint, operand_here(check, pointer), RULE_MEMORY_ACCESS,
              "an atomic instruction needs groupshared memory, but '%s' is not in addrspace(3); "
              "use load and store, or @dx.op.atomicBinOp for a UAV",
              spelled(check, pointer));
    else if (variable && variable->is_constant)
        blame(check->lint, once_for(origin, operand_here(check, pointer)), RULE_MEMORY_ACCESS,
              "this atomic instruction writes '%s', which is 'constant'; make it 'global'",
              spelled(check, origin));
}

static void check_result(struct code_check *check)
{
    const struct dxil_type *const type = dxil_type(check->module, check->instruction->type);
    const bool is_pointer = type->kind == DXIL_TYPE_POINTER;
    check_integer_width(
        check,
        without_arrays(check->module, is_pointer ? type->element : check->instruction->type));
    if (!is_pointer || type->size != DXIL_GROUP_SHARED_SPACE)
        return;
    const dxil_value origin = dxil_origin_of(check->analysis, check->function,
                                             dxil_value_of(DXIL_VALUE_INSTRUCTION, check->index));
    if (!dxil_as_global(check->module, origin))
        blame(check->lint, once_for((uint64_t)check->function << 32 | origin, here(check)),
              RULE_MEMORY_ACCESS,
              "a groupshared pointer must come from one variable, by getelementptr and "
              "bitcast alone; choose between indices, not between pointers");
}

static void check_cast(struct code_check *check)
{
    const struct dxil_instruction *const cast = check->instruction;
    if (cast->operation == DXIL_BITCAST)
        check_bitcast(check);
    else if (cast->operation == DXIL_ADDRSPACECAST &&
             space_of(check, cast->type) != GENERIC_SPACE &&
             space_of(check, type_of(check, check->operands[0])) != GENERIC_SPACE)
        blame(check->lint, here(check), RULE_MEMORY_ACCESS,
              "an addrspacecast must go to or from addrspace(4); copy the value instead");
}

/* The i8* that a lifetime marker takes. */
static bool is_lifetime_cast(const struct code_check *check)
{
    const struct dxil_type *const type = dxil_type(check->module, check->instruction->type);
    return check->instruction->opcode == DXIL_OP_CAST && check->model >= 6 &&
           check->instruction->operation == DXIL_BITCAST && type->kind == DXIL_TYPE_POINTER &&
           type->element == DXIL_I8 && type->size == 0;
}

void check_instruction(struct code_check *check)
{
    const struct dxil_instruction *const instruction = check->instruction;
    if (!check_allowed(check))
        return;
    check_operands(check);
    if (instruction->opcode == DXIL_OP_CALL || is_lifetime_cast(check))
        return;
    check_result(check);
    switch (instruction->opcode) {
    case DXIL_OP_BINARY:
        if ((instruction->operation == DXIL_UDIV || instruction->operation == DXIL_SDIV) &&
            dxil_type(check->module, instruction->type)->kind == DXIL_TYPE_INTEGER &&
            dxil_is_zero(check->module, check->operands[1]))
            blame(check->lint, here(check), RULE_UNDEFINED_VALUE, "this divides an integer by 0");
        break;
    case DXIL_OP_CAST:
        check_cast(check);
        break;
    case DXIL_OP_SELECT:
        if (span_is(dxil_type(check->module, instruction->type)->name, "dx.types.Dimensions"))
            blame(check->lint, here(check), RULE_ILLEGAL_INSTRUCTION,
                  "select cannot take the result of GetDimensions; select between its members");
        break;
    case DXIL_OP_EXTRACTVALUE:
        check_extraction(check);
        break;
    case DXIL_OP_GETELEMENTPTR:
        check_memory_type(check, here(check),
                          dxil_scalar_type(check->module, instruction->type)->element);
        check_indices(check);
        break;
    case DXIL_OP_ALLOCA:
        check_memory_type(check, here(check), dxil_type(check->module, instruction->type)->element);
        break;
    case DXIL_OP_LOAD:
        check_memory_type(check, here(check), instruction->type);
        break;
    case DXIL_OP_STORE:
        check_memory_type(check, here(check), type_of(check, check->operands[0]));
        break;
    case DXIL_OP_ATOMICRMW:
    case DXIL_OP_CMPXCHG:
        check_atomic(check);
        break;
    default:
        break;
    }
}
