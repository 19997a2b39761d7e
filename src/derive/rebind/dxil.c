/* Moves resources in a DXIL module: their records, and the calls that make handles of them. */
#include "derive/rebind/rebind.h"

#include "code/dxil/analysis/analysis.h"
#include "code/dxil/analysis/uses.h"
#include "code/dxil/bitcode/bitcode.h"
#include "code/dxil/shader/strip.h"

/* Operands of a record in dx.resources. */
enum {
    RECORD_SPACE = 3,
    RECORD_REGISTER = 4,
};

enum {
    /* createHandle(opcode, class, record, register, non-uniform), up to model 6.5. */
    HANDLE_CLASS = 1,
    HANDLE_RECORD = 2,
    HANDLE_REGISTER = 3,
    /* createHandleFromBinding(opcode, binding, register, non-uniform). */
    BINDING_CONSTANT = 1,
    BINDING_REGISTER = 2,
    /* The code of `add` among dxil_integer_operators. */
    OPERATOR_ADD = 0,
};

/*
 * A handle names its register absolutely, also where an array is indexed at run time. In a library
 * it is made from a global variable instead, and only the records change.
 */
struct rebinder {
    struct dxil_module *module;
    const struct dxil_shader *shader;
    const struct moves *moves;
    /* Of the values of the function at hand. */
    const uint32_t *uses;
    bool is_changed;
    const char *problem;
};

static dxil_value word(struct dxil_module *module, uint64_t number)
{
    return dxil_number(module, DXIL_I32, number);
}

/* Returns what the record's move adds to its registers, modulo 2^32. */
static uint32_t move_record(struct rebinder *rebinder, enum resource_class resource_class,
                            size_t index)
{
    struct dxil_module *const module = rebinder->module;
    const struct dxil_resource *const record =
        &rebinder->shader->resources[resource_class].list.items[index];
    uint32_t space = record->space;
    uint32_t first = record->first_register;
    if (move_range(rebinder->moves, resource_class, &space, &first, NULL)) {
        uint64_t *const fields = dxil_metadata(module, record->node)->fields;
        fields[RECORD_SPACE] = dxil_metadata_value(module, word(module, space));
        fields[RECORD_REGISTER] = dxil_metadata_value(module, word(module, first));
        rebinder->is_changed = true;
    }
    return first - record->first_register;
}

/* The same for the record that a call of createHandle names. */
static uint32_t move_named_record(struct rebinder *rebinder, const dxil_value *arguments)
{
    uint64_t resource_class = 0;
    uint64_t index = 0;
    if (dxil_integer_value(rebinder->module, arguments[HANDLE_CLASS], &resource_class) &&
        dxil_integer_value(rebinder->module, arguments[HANDLE_RECORD], &index) &&
        resource_class < CLASS_COUNT &&
        index < rebinder->shader->resources[resource_class].list.count)
        return move_record(rebinder, (enum resource_class)resource_class, (size_t)index);
    rebinder->problem = "a call of createHandle names no record of !dx.resources";
    return 0;
}

/* The same for the constant that describes the resource to createHandleFromBinding. */
static uint32_t move_binding(struct rebinder *rebinder, dxil_value *binding)
{
    struct dxil_module *const module = rebinder->module;
    const struct dxil_constant *const constant = dxil_as_constant(module, *binding);
    const dxil_type_id type = constant ? constant->type : DXIL_VOID;
    uint32_t members[DXIL_BOUND_MEMBERS];
    for (size_t i = 0; i < DXIL_BOUND_MEMBERS; i++) {
        uint64_t member = 0;
        if (dxil_type(module, type)->member_count != DXIL_BOUND_MEMBERS ||
            !dxil_integer_part(module, *binding, i, &member)) {
            rebinder->problem = "a call of createHandleFromBinding has no constant binding";
            return 0;
        }
        members[i] = (uint32_t)member;
    }
    const uint32_t first = members[DXIL_BOUND_FIRST];
    if (!move_range(rebinder->moves, (enum resource_class)members[DXIL_BOUND_CLASS],
                    &members[DXIL_BOUND_SPACE], &members[DXIL_BOUND_FIRST],
                    &members[DXIL_BOUND_LAST]))
        return 0;
    dxil_value values[DXIL_BOUND_MEMBERS];
    for (size_t i = 0; i < DXIL_BOUND_MEMBERS; i++)
        values[i] = dxil_number(module, dxil_type(module, type)->members[i], members[i]);
    *binding = dxil_aggregate(module, type, values, DXIL_BOUND_MEMBERS);
    return members[DXIL_BOUND_FIRST] - first;
}

/*
 * DXC computes a register as `add i32 %index, FIRST`, for each handle anew. Moving that constant
 * gives the code that DXC would write. If the register is no such sum, this returns it as it is.
 */
static dxil_value *constant_of_sum(const struct rebinder *rebinder, const struct dxil_body *body,
                                   dxil_value *value)
{
    if (dxil_kind_of(*value) != DXIL_VALUE_INSTRUCTION)
        return value;
    const struct dxil_instruction *const sum = &body->instructions.items[dxil_index_of(*value)];
    const bool is_own_sum = sum->opcode == DXIL_OP_BINARY && sum->operation == OPERATOR_ADD &&
                            sum->flags == 0 &&
                            rebinder->uses[dxil_local_position(body, *value)] == 1;
    return is_own_sum ? &body->operands.items[sum->first_operand + 1] : value;
}

/*
 * Moves the register of an instruction, if that makes a handle. If it has no constant to change,
 * this appends `add i32 %register, DISTANCE` to the body, and returns true.
 */
static bool move_handle(struct rebinder *rebinder, struct dxil_body *body, uint32_t index)
{
    struct dxil_module *const module = rebinder->module;
    const uint32_t opcode = dxil_call_at(module, body, index).opcode;
    const bool has_binding = opcode == DX_CREATE_HANDLE_FROM_BINDING;
    if (!has_binding && opcode != DX_CREATE_HANDLE)
        return false;
    const struct dxil_instruction call = body->instructions.items[index];
    dxil_value *const arguments = body->operands.items + call.first_operand;
    dxil_value *const argument = &arguments[has_binding ? BINDING_REGISTER : HANDLE_REGISTER];
    const dxil_value unmoved = *argument;
    const uint32_t distance = has_binding ? move_binding(rebinder, &arguments[BINDING_CONSTANT])
                                          : move_named_record(rebinder, arguments);
    if (dxil_type_of(module, body, unmoved) != DXIL_I32)
        rebinder->problem = "a call that makes a handle has a register that is no i32";
    if (rebinder->problem || distance == 0)
        return false;
    uint64_t number = 0;
    dxil_value *const constant = constant_of_sum(rebinder, body, argument);
    if (dxil_integer_value(module, *constant, &number)) {
        *constant = word(module, number + distance);
        return false;
    }
    *argument = dxil_value_of(DXIL_VALUE_INSTRUCTION, (uint32_t)body->instructions.count);
    *APPEND(module->arena, body->instructions) = (struct dxil_instruction){
        DXIL_OP_BINARY,     OPERATOR_ADD,
        .type = DXIL_I32,   .first_operand = (uint32_t)body->operands.count,
        .operand_count = 2, .location = call.location
    };
    *APPEND(module->arena, body->operands) = unmoved;
    *APPEND(module->arena, body->operands) = word(module, distance);
    return true;
}

static void move_handles(struct rebinder *rebinder, struct dxil_body *body)
{
    struct arena *const arena = rebinder->module->arena;
    const size_t count = body->instructions.count;
    LIST_OF(uint32_t) order = { NULL, 0 };
    /* These hints are about the uses of constants, some of which the body may no longer have. */
    body->orders.use_lists.count = 0;
    rebinder->uses = dxil_count_local_uses(arena, body);
    for (uint32_t i = 0; i < count; i++) {
        if (move_handle(rebinder, body, i))
            *APPEND(arena, order) = (uint32_t)body->instructions.count - 1;
        *APPEND(arena, order) = i;
    }
    if (order.count > count)
        dxil_reorder(rebinder->module, body, order.items, order.count);
}

const char *rebind_dxil(const struct moves *moves, struct span bitcode, struct buffer *out)
{
    const char *problem = NULL;
    struct dxil_module *const module = dxil_read(out->arena, bitcode, &problem);
    if (!module)
        return problem;
    struct rebinder rebinder = { module, dxil_read_shader(out->arena, module), moves };
    if (rebinder.shader->problem.message)
        return rebinder.shader->problem.message;
    for (enum resource_class i = 0; i < CLASS_COUNT; i++)
        for (size_t j = 0; j < rebinder.shader->resources[i].list.count; j++)
            move_record(&rebinder, i, j);
    for (size_t i = 0; i < module->globals.count && rebinder.is_changed; i++)
        if (module->globals.items[i].body)
            move_handles(&rebinder, module->globals.items[i].body);
    if (rebinder.is_changed)
        dxil_write(module, out);
    else
        buffer_append(out, bitcode);
    return rebinder.problem;
}
