/* Moves resources in a DXIL module: their records, and the calls that make handles of them. */
#include "derive/rebind/rebind.h"

#include "code/dxil/analysis/analysis.h"
#include "code/dxil/analysis/uses.h"
#include "code/dxil/bitcode/bitcode.h"
#include "code/dxil/shader/strip.h"
#include "parts/program.h"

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
    const char *problem;
};

static dxil_value word(struct dxil_module *module, uint64_t number)
{
    return dxil_number(module, DXIL_I32, number);
}

static const struct move *move_of_record(const struct rebinder *rebinder, uint64_t resource_class,
                                         uint64_t index)
{
    const struct dxil_resource *const record =
        &rebinder->shader->resources[resource_class].list.items[index];
    return move_of(rebinder->moves, (struct slot){ (enum resource_class)resource_class,
                                                   record->space, record->first_register });
}

static bool move_records(const struct rebinder *rebinder)
{
    struct dxil_module *const module = rebinder->module;
    bool is_changed = false;
    for (size_t i = 0; i < CLASS_COUNT; i++) {
        for (size_t j = 0; j < rebinder->shader->resources[i].list.count; j++) {
            const struct dxil_resource *const record =
                &rebinder->shader->resources[i].list.items[j];
            const struct move *const move = move_of_record(rebinder, i, j);
            if (!move)
                continue;
            uint64_t *const fields = dxil_metadata(module, record->node)->fields;
            fields[RECORD_SPACE] = dxil_metadata_value(module, word(module, move->to.space));
            fields[RECORD_REGISTER] = dxil_metadata_value(
                module, word(module, record->first_register + move_distance(move)));
            is_changed = true;
        }
    }
    return is_changed;
}

static const struct move *move_of_handle(struct rebinder *rebinder, const dxil_value *arguments)
{
    uint64_t resource_class = 0;
    uint64_t index = 0;
    if (dxil_integer_value(rebinder->module, arguments[HANDLE_CLASS], &resource_class) &&
        dxil_integer_value(rebinder->module, arguments[HANDLE_RECORD], &index) &&
        resource_class < CLASS_COUNT &&
        index < rebinder->shader->resources[resource_class].list.count)
        return move_of_record(rebinder, resource_class, index);
    rebinder->problem = "a call of createHandle names no record of !dx.resources";
    return NULL;
}

/* Moves the constant that describes the resource to createHandleFromBinding. */
static const struct move *move_binding(struct rebinder *rebinder, dxil_value *binding)
{
    struct dxil_module *const module = rebinder->module;
    const struct dxil_constant *const constant = dxil_as_constant(module, *binding);
    uint64_t members[DXIL_BOUND_MEMBERS] = { 0 };
    bool is_read =
        constant && dxil_type(module, constant->type)->member_count == DXIL_BOUND_MEMBERS;
    for (size_t i = 0; i < DXIL_BOUND_MEMBERS && is_read; i++)
        is_read = dxil_integer_part(module, *binding, i, &members[i]);
    if (!is_read || members[DXIL_BOUND_CLASS] >= CLASS_COUNT) {
        rebinder->problem = "a call of createHandleFromBinding has no constant binding";
        return NULL;
    }
    const struct move *const move =
        move_of(rebinder->moves, (struct slot){ (enum resource_class)members[DXIL_BOUND_CLASS],
                                                (uint32_t)members[DXIL_BOUND_SPACE],
                                                (uint32_t)members[DXIL_BOUND_FIRST] });
    if (!move)
        return NULL;
    const dxil_type_id type = constant->type;
    members[DXIL_BOUND_FIRST] += move_distance(move);
    members[DXIL_BOUND_LAST] = moved_bound(move, (uint32_t)members[DXIL_BOUND_LAST]);
    members[DXIL_BOUND_SPACE] = move->to.space;
    dxil_value values[DXIL_BOUND_MEMBERS];
    for (size_t i = 0; i < DXIL_BOUND_MEMBERS; i++)
        values[i] = dxil_number(module, dxil_type(module, type)->members[i], members[i]);
    *binding = dxil_aggregate(module, type, values, DXIL_BOUND_MEMBERS);
    return move;
}

/* A register that a call takes from another instruction, or from an argument. */
struct computed_register {
    uint32_t call;
    /* An index of the body's `operands`. */
    uint32_t operand;
    uint32_t distance;
};

struct computed_registers {
    LIST_OF(struct computed_register) list;
};

/*
 * DXC computes a register as `add i32 %index, FIRST`, for each handle anew. Moving that constant
 * gives the code that DXC would write. NULL if the register is no such sum.
 */
static dxil_value *constant_of_sum(const struct rebinder *rebinder, const struct dxil_body *body,
                                   dxil_value value)
{
    if (dxil_kind_of(value) != DXIL_VALUE_INSTRUCTION)
        return NULL;
    const struct dxil_instruction *const sum = &body->instructions.items[dxil_index_of(value)];
    const bool is_own_sum = sum->opcode == DXIL_OP_BINARY && sum->operation == OPERATOR_ADD &&
                            sum->flags == 0 &&
                            rebinder->uses[dxil_local_position(body, value)] == 1;
    return is_own_sum ? &body->operands.items[sum->first_operand + 1] : NULL;
}

/* Moves a call's constants, or lists its register if that has none. */
static void move_call(struct rebinder *rebinder, struct dxil_body *body, uint32_t index,
                      struct computed_registers *computed)
{
    struct dxil_module *const module = rebinder->module;
    const uint32_t opcode = dxil_call_at(module, body, index).opcode;
    const bool has_binding = opcode == DX_CREATE_HANDLE_FROM_BINDING;
    if (!has_binding && opcode != DX_CREATE_HANDLE)
        return;
    const struct dxil_instruction *const call = &body->instructions.items[index];
    dxil_value *const arguments = body->operands.items + call->first_operand;
    const uint32_t position = has_binding ? BINDING_REGISTER : HANDLE_REGISTER;
    if (dxil_type_of(module, body, arguments[position]) != DXIL_I32) {
        rebinder->problem = "a call that makes a handle has a register that is no i32";
        return;
    }
    const uint32_t distance =
        move_distance(has_binding ? move_binding(rebinder, &arguments[BINDING_CONSTANT])
                                  : move_of_handle(rebinder, arguments));
    uint64_t number = 0;
    dxil_value *const summand = constant_of_sum(rebinder, body, arguments[position]);
    dxil_value *const constant = summand ? summand : &arguments[position];
    if (dxil_integer_value(module, *constant, &number))
        *constant = word(module, number + distance);
    else if (distance != 0)
        *APPEND(module->arena, computed->list) =
            (struct computed_register){ index, call->first_operand + position, distance };
}

/* Puts `add i32 %register, DISTANCE` before each of these calls. */
static void insert_sums(struct dxil_module *module, struct dxil_body *body,
                        const struct computed_registers *computed)
{
    const struct dxil_instruction *const old = body->instructions.items;
    const size_t count = body->instructions.count;
    uint32_t *const new_indexes = NEW_ARRAY(module->arena, uint32_t, count);
    ALLOCATE(module->arena, body->instructions, count + computed->list.count);
    for (size_t i = 0, inserted = 0; i < count; i++) {
        inserted += inserted < computed->list.count && computed->list.items[inserted].call == i;
        new_indexes[i] = (uint32_t)(i + inserted);
        body->instructions.items[i + inserted] = old[i];
    }
    dxil_renumber(module, body, new_indexes);
    for (size_t i = 0; i < computed->list.count; i++) {
        const struct computed_register item = computed->list.items[i];
        const dxil_value unmoved = body->operands.items[item.operand];
        const uint32_t index = new_indexes[item.call] - 1;
        body->instructions.items[index] = (struct dxil_instruction){
            DXIL_OP_BINARY,     OPERATOR_ADD,
            .type = DXIL_I32,   .first_operand = (uint32_t)body->operands.count,
            .operand_count = 2, .location = old[item.call].location
        };
        *APPEND(module->arena, body->operands) = unmoved;
        *APPEND(module->arena, body->operands) = word(module, item.distance);
        body->operands.items[item.operand] = dxil_value_of(DXIL_VALUE_INSTRUCTION, index);
    }
    /* A block that started with such a call now starts with its sum. */
    for (size_t i = 0; i < body->blocks.count; i++) {
        uint32_t *const first = &body->blocks.items[i].first_instruction;
        *first -= *first > 0 && !dxil_is_terminator(&body->instructions.items[*first - 1]);
    }
}

static void move_handles(struct rebinder *rebinder, struct dxil_body *body)
{
    struct computed_registers computed = { { NULL } };
    /* These hints are about the uses of constants, some of which the body may no longer have. */
    body->orders.use_lists.count = 0;
    rebinder->uses = dxil_count_local_uses(rebinder->module->arena, body);
    for (uint32_t i = 0; i < body->instructions.count; i++)
        move_call(rebinder, body, i, &computed);
    if (computed.list.count > 0)
        insert_sums(rebinder->module, body, &computed);
}

const char *rebind_dxil(struct container_edit *edit, struct edited_part *part,
                        const struct moves *moves)
{
    const struct program *const program = part->original->decoded.value;
    struct rebinder rebinder = { .moves = moves };
    struct dxil_module *const module = dxil_read(edit->arena, program->bitcode, &rebinder.problem);
    if (!module)
        return rebinder.problem;
    rebinder = (struct rebinder){ module, dxil_read_shader(edit->arena, module), moves };
    if (rebinder.shader->problem.message)
        return rebinder.shader->problem.message;
    if (!move_records(&rebinder))
        return NULL;
    for (size_t i = 0; i < module->globals.count; i++)
        if (module->globals.items[i].body)
            move_handles(&rebinder, module->globals.items[i].body);
    struct buffer bitcode = { .arena = edit->arena };
    dxil_write(module, &bitcode);
    edit_replace_bitcode(edit, part, buffer_span(&bitcode));
    return rebinder.problem;
}
