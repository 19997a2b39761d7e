/* A dx.op call by itself: its opcode, its function, its stage and model, and its literals. */
#include "lint/dxil/code/code.h"

#include <inttypes.h>

const char *parameter_name(const struct code_check *check, uint32_t argument)
{
    struct span rest = span_of(check->call.operation->parameters);
    for (uint32_t i = 1; i < argument; i++)
        rest = span_from(rest, span_find(rest, 0, ',') + 1);
    return text_safe(check->arena, span_slice(rest, 0, span_find(rest, 0, ',')));
}

const char *stages_text(const struct code_check *check, uint32_t stages)
{
    struct buffer text = { .arena = check->arena };
    for (unsigned stage = 0; stages >> stage; stage++)
        if (stages >> stage & 1)
            buffer_printf(&text, "%s%s",
                          text.size == 0        ? ""
                          : stages >> stage > 1 ? ", "
                                                : " or ",
                          stage_text(check->lint->findings, stage));
    return buffer_string(&text);
}

bool require_literal(struct code_check *check, uint32_t argument, uint64_t *value)
{
    if (dxil_integer_value(check->module, check->operands[argument], value))
        return true;
    blame(check->lint, argument_here(check, argument), RULE_CONSTANT_ARGUMENT,
          "the %s of %s must be a literal number, not '%s'", parameter_name(check, argument),
          call_name(check), spelled(check, check->operands[argument]));
    return false;
}

/* As the text spells it. NULL for any type. */
static const char *shape_text(const struct code_check *check, struct dxil_shape shape)
{
    if (!shape.scalar)
        return shape.struct_name ? arena_join(check->arena, "%", shape.struct_name) : NULL;
    const char *const text =
        arena_join(check->arena, type_text(check, shape.scalar), shape.is_pointer ? "*" : "");
    return shape.lanes ? arena_printf(check->arena, "<%" PRIu32 " x %s>", shape.lanes, text) : text;
}

/* Whether the function has the name and the types that DXC would give it. */
static bool check_callee(struct code_check *check, dxil_value function, struct span suffix,
                         uint32_t opcode)
{
    const struct dxil_operation *const operation = dxil_operation(opcode);
    const char *const letters = operation->signature;
    if (!check->call.operation || type_of(check, check->operands[0]) != DXIL_I32) {
        blame(check->lint, here(check), RULE_WRONG_OVERLOAD,
              "%s takes an i32 opcode and %zu more arguments (%s), but this call has %" PRIu32
              " more",
              opcode_name(check, opcode), strlen(letters) - 1, operation->parameters,
              check->instruction->operand_count - 2);
        return false;
    }
    /* The names of the operations on rays, nodes and matrices may end with that of any struct. */
    if (!strchr(letters, '*') &&
        (operation->overloads ? !dxil_overload_named(suffix).scalar : suffix.size > 0)) {
        blame(check->lint, operand_here(check, function), RULE_WRONG_OVERLOAD,
              "the function of %s is @%s%s, not '%s'", call_name(check),
              dxil_function_name(check->arena, opcode),
              operation->overloads ? " and a type, such as .f32" : "", spelled(check, function));
        return false;
    }
    for (uint32_t i = 0; letters[i]; i++) {
        const char *const wanted =
            shape_text(check, dxil_shape_of(check->arena, letters[i], suffix));
        const char *const own =
            type_text(check, i ? type_of(check, check->operands[i]) : check->instruction->type);
        /* A row of 16-bit values is CBufRet.f16 or CBufRet.f16.8. */
        if (!wanted ||
            (letters[i] == 'C' ? span_starts_with(span_of(own), wanted) : !strcmp(own, wanted)))
            continue;
        blame(check->lint, i ? argument_here(check, i) : here(check), RULE_WRONG_OVERLOAD,
              "the %s of '%s' must be %s, not %s; change the type, or the end of the name",
              i ? parameter_name(check, i) : "result", spelled(check, function), wanted, own);
        return false;
    }
    return true;
}

/* As in "; this function is for 54 (Dot2)". Empty if DXIL has no such class. */
static const char *opcodes_text(const struct code_check *check, struct span class_name)
{
    struct enumeration opcodes = { .text.arena = check->arena };
    for (uint32_t opcode = 0; dxil_operation(opcode); opcode = dxil_next_opcode(opcode))
        if (dxil_has_class(opcode, class_name))
            enumeration_add(&opcodes, span_of(arena_printf(check->arena, "%" PRIu32 " (%s)", opcode,
                                                           opcode_name(check, opcode))));
    return opcodes.count
               ? arena_join(check->arena, "; this function is for ", buffer_string(&opcodes.text))
               : "";
}

/* NULL unless the opcode and the function belong together. */
static const struct callee *check_opcode(struct code_check *check, dxil_value function)
{
    struct callee *const callee = &check->callees[dxil_index_of(function)];
    uint64_t number = UINT64_MAX;
    dxil_integer_value(check->module, check->operands[0], &number);
    const struct dxil_operation *const operation = dxil_operation(number);
    const uint32_t opcode = (uint32_t)number;
    if (operation && dxil_has_class(opcode, callee->class_name))
        return callee->is_sound && check->call.operation ? callee : NULL;
    struct span suffix;
    const struct span class_name =
        dxil_operation_class(dxil_as_global(check->module, function)->name, &suffix);
    if (!operation) {
        blame(check->lint, argument_here(check, 0), RULE_WRONG_OPCODE,
              "'%s' is not the opcode of any operation%s", spelled(check, check->operands[0]),
              opcodes_text(check, class_name));
    } else if (!dxil_has_class(opcode, class_name)) {
        blame(check->lint, argument_here(check, 0), RULE_WRONG_OPCODE,
              "opcode %" PRIu32 " is %s(%s), which needs @%s and not '%s'%s", opcode,
              opcode_name(check, opcode), operation->parameters,
              dxil_function_name(check->arena, opcode), spelled(check, function),
              opcodes_text(check, class_name));
    } else {
        *callee = (struct callee){ class_name, dxil_overload_named(suffix),
                                   check_callee(check, function, suffix, opcode) };
        return callee->is_sound ? callee : NULL;
    }
    return NULL;
}

static bool check_overload(struct code_check *check, struct dxil_shape overload)
{
    const uint32_t overloads = check->call.operation->overloads;
    const bool has_shape = overload.lanes ? overloads & DXIL_VECTOR_OVERLOADS
                                          : !(overloads & DXIL_NO_SCALAR_OVERLOADS);
    if (!overload.scalar || !overloads || (has_shape && overloads >> overload.scalar & 1))
        return true;
    struct enumeration known = { .text.arena = check->arena };
    for (dxil_type_id each = DXIL_HALF; each <= DXIL_I64; each++)
        if (overloads >> each & 1)
            enumeration_add(&known, span_of(type_text(check, each)));
    blame(check->lint, argument_here(check, 0), RULE_WRONG_OVERLOAD,
          "opcode %" PRIu32 " is %s, which does not exist for %s; it takes %s%s",
          check->call.opcode, call_name(check), shape_text(check, overload),
          overloads & DXIL_NO_SCALAR_OVERLOADS ? "vectors of " : "", buffer_string(&known.text));
    return false;
}

/* The stages that the function runs in. Before validator 1.8, a library's callers do not count. */
static uint32_t own_stages(const struct code_check *check)
{
    const struct dxil_target *const target = &check->shader->target;
    const struct dxil_entry *const entry = check->facts->entry;
    return DXIL_STAGE(entry ? entry->stage : target->stage) |
           (dxil_validator_before(target, 8) ? 0 : check->facts->stages);
}

static bool check_stage(struct code_check *check, struct dxil_limits limits)
{
    const uint32_t opcode = check->call.opcode;
    const uint32_t wrong = own_stages(check) & ~limits.stages;
    const bool is_misplaced_handle =
        opcode == (check->is_library ? DX_CREATE_HANDLE : DX_CREATE_HANDLE_FOR_LIB);
    if (is_misplaced_handle)
        blame(check->lint, once_for(opcode, here(check)), RULE_WRONG_STAGE,
              "a library makes its handles with CreateHandleForLib, and no other shader does");
    else if (wrong)
        blame(check->lint, once_for(limits.stages, here(check)), RULE_WRONG_STAGE,
              "%s%s is for a %s shader, but this is a %s shader", call_name(check),
              limits.stages == dxil_limits_of(opcode).stages ? "" : " with these flags",
              stages_text(check, limits.stages & ~DXIL_STAGE(SHADER_LIBRARY)),
              stages_text(check, wrong));
    return !is_misplaced_handle && !wrong;
}

static bool check_model(struct code_check *check, struct dxil_limits limits, dxil_type_id overload)
{
    const uint32_t opcode = check->call.opcode;
    const char *kind = limits.model == dxil_limits_of(opcode).model ? "" : " with these arguments";
    if (opcode == DX_CREATE_HANDLE && check->model >= 6) {
        blame(check->lint, once_for(0, here(check)), RULE_SHADER_MODEL,
              "CreateHandle ends with shader model 6.5; in 6.%" PRIu32
              ", call CreateHandleFromBinding (217) and then AnnotateHandle (216)",
              check->model);
        return false;
    }
    if (limits.flags & DXIL_FLAG_USES_DERIVATIVES && own_stages(check) & DXIL_GROUP_STAGES &&
        limits.model < 6) {
        limits.model = 6;
        kind = ", which takes derivatives outside a pixel shader,";
    } else if ((opcode == DX_RAW_BUFFER_LOAD || opcode == DX_RAW_BUFFER_STORE) &&
               (overload == DXIL_DOUBLE || overload == DXIL_I64)) {
        limits.model = 3;
        kind = " of 64 bits";
    } else if (opcode >= DX_IS_NAN && opcode <= DX_IS_NORMAL && overload == DXIL_HALF &&
               !dxil_validator_before(&check->shader->target, 9)) {
        /* Earlier compilers wrote this, and their validators passed it. */
        limits.model = 9;
        kind = " of half";
    }
    /* lib_6_1 and lib_6_2, which are never validated, have no other way to make a handle. */
    return limits.model <= check->model || opcode == DX_CREATE_HANDLE_FOR_LIB ||
           require_model(check, here(check), limits.model,
                         arena_join(check->arena, call_name(check), kind));
}

/* Arguments that have a few possible values. DXC's validator looks only at those with an error. */
static const struct {
    uint16_t first_opcode;
    uint16_t last_opcode;
    uint8_t argument;
    uint32_t most;
    enum rule rule;
    bool may_be_computed;
} ranges[] = {
    { DX_TEXTURE_GATHER, DX_TEXTURE_GATHER_CMP, 9, 3, RULE_SUSPECT_CODE },
    { DX_ATOMIC_BIN_OP, DX_ATOMIC_BIN_OP, 2, 8, RULE_SUSPECT_CODE },
    { DX_THREAD_ID, DX_THREAD_ID_IN_GROUP, 1, 2, RULE_SUSPECT_CODE, true },
    { DX_WAVE_ACTIVE_OP, DX_WAVE_ACTIVE_OP, 2, 3, RULE_SUSPECT_CODE },
    { DX_WAVE_ACTIVE_BIT, DX_WAVE_ACTIVE_BIT, 2, 2, RULE_SUSPECT_CODE },
    { DX_WAVE_PREFIX_OP, DX_WAVE_PREFIX_OP, 2, 1, RULE_SUSPECT_CODE },
    { DX_QUAD_OP, DX_QUAD_OP, 2, 2, RULE_SUSPECT_CODE },
    { DX_RAW_BUFFER_LOAD, DX_RAW_BUFFER_LOAD, 5, UINT32_MAX, RULE_CONSTANT_ARGUMENT },
    { DX_RAW_BUFFER_STORE, DX_RAW_BUFFER_STORE, 9, UINT32_MAX, RULE_CONSTANT_ARGUMENT },
    { DX_ALLOCATE_RAY_QUERY, DX_ALLOCATE_RAY_QUERY, 1, UINT32_MAX, RULE_CONSTANT_ARGUMENT },
    { DX_CREATE_HANDLE_FROM_HEAP, DX_CREATE_HANDLE_FROM_HEAP, 2, 1, RULE_CONSTANT_ARGUMENT },
    { DX_BARRIER_BY_MEMORY_TYPE, DX_BARRIER_BY_MEMORY_TYPE, 1, 15, RULE_CONSTANT_ARGUMENT },
    { DX_BARRIER_BY_MEMORY_TYPE, DX_BARRIER_BY_NODE_RECORD_HANDLE, 2, 15, RULE_CONSTANT_ARGUMENT },
    { DX_ALLOCATE_RAY_QUERY2, DX_ALLOCATE_RAY_QUERY2, 1, UINT32_MAX, RULE_CONSTANT_ARGUMENT },
    { DX_ALLOCATE_RAY_QUERY2, DX_ALLOCATE_RAY_QUERY2, 2, UINT32_MAX, RULE_CONSTANT_ARGUMENT },
    { DX_RAW_BUFFER_VECTOR_LOAD, DX_RAW_BUFFER_VECTOR_LOAD, 4, UINT32_MAX, RULE_CONSTANT_ARGUMENT },
    { DX_RAW_BUFFER_VECTOR_STORE, DX_RAW_BUFFER_VECTOR_STORE, 5, UINT32_MAX,
      RULE_CONSTANT_ARGUMENT },
};

static void check_ranges(struct code_check *check)
{
    const uint32_t opcode = check->call.opcode;
    for (size_t i = 0; i < COUNT_OF(ranges) && ranges[i].first_opcode <= opcode; i++) {
        const uint32_t argument = ranges[i].argument;
        uint64_t number = 0;
        if (opcode > ranges[i].last_opcode ||
            (dxil_integer_value(check->module, check->operands[argument], &number)
                 ? number <= ranges[i].most
                 : ranges[i].may_be_computed))
            continue;
        blame(check->lint, argument_here(check, argument), ranges[i].rule,
              "the %s of %s must be a literal number%s, not '%s'", parameter_name(check, argument),
              call_name(check),
              ranges[i].most == UINT32_MAX
                  ? ""
                  : arena_printf(check->arena, " from 0 to %" PRIu32, ranges[i].most),
              spelled(check, check->operands[argument]));
    }
}

static void check_barrier_mode(struct code_check *check)
{
    enum {
        GLOBAL_FENCE = 2,
        GROUP_FENCE = 4,
        SHARED_FENCE = 8,
        UAV_FENCES = GLOBAL_FENCE | GROUP_FENCE,
    };
    uint64_t mode = 0;
    if (require_literal(check, 1, &mode) &&
        (!(mode & (UAV_FENCES | SHARED_FENCE)) || (mode & UAV_FENCES) == UAV_FENCES))
        blame(check->lint, argument_here(check, 1), RULE_CONSTANT_ARGUMENT,
              "a barrier's mode needs a fence: 8 for groupshared memory, or for UAVs either 2 "
              "(device) or 4 (group); write 'i32 %" PRIu64 "', not %" PRIu64,
              mode & UAV_FENCES ? mode - GROUP_FENCE : mode + SHARED_FENCE, mode);
}

static void check_finite(struct code_check *check)
{
    const struct dxil_constant *const value = dxil_as_constant(check->module, check->operands[1]);
    if (value && value->kind == DXIL_CONSTANT_NUMBER &&
        (value->type == DXIL_HALF ? (value->bits & 0x7FFF) == 0x7C00
                                  : (value->bits & INT32_MAX) == 0x7F800000))
        blame(check->lint, argument_here(check, 1), RULE_UNDEFINED_VALUE,
              "%s of infinity is undefined; give it a finite number", call_name(check));
}

bool check_operation(struct code_check *check)
{
    if (check->instruction->opcode != DXIL_OP_CALL)
        return false;
    const dxil_value function = dxil_callee(check->body, check->instruction);
    const struct dxil_global *const global = dxil_as_global(check->module, function);
    if (!global)
        blame(check->lint, here(check), RULE_ILLEGAL_INSTRUCTION,
              "DXIL has no calls through a pointer; name the function");
    const struct callee *const callee =
        global && span_starts_with(global->name, DXIL_OPERATION_PREFIX)
            ? check_opcode(check, function)
            : NULL;
    if (!callee)
        return false;
    const uint32_t opcode = check->call.opcode;
    const struct dxil_limits limits = dxil_call_limits(check->module, check->body, &check->call);
    if (!check_overload(check, callee->overload) || !check->trusts_metadata ||
        !check_stage(check, limits) || !check_model(check, limits, callee->overload.scalar))
        return false;
    check_ranges(check);
    if (opcode == DX_BARRIER)
        check_barrier_mode(check);
    if (opcode == DX_ACOS || opcode == DX_ASIN || opcode == DX_LOG ||
        (opcode >= DX_DERIV_COARSE_X && opcode <= DX_DERIV_FINE_Y))
        check_finite(check);
    return true;
}
