/* Calls of DXIL's operations, and the graph of what each function refers to. */
#include "code/dxil/analysis/analysis.h"

enum {
    /* Barrier's one mode that needs no thread group: a fence for UAVs, on the whole device. */
    GLOBAL_UAV_FENCE = 2,
    /* The memory types and semantics of the barriers of shader model 6.8. */
    GROUP_SHARED_MEMORY = 2,
    NODE_MEMORY = 4 | 8,
    ALL_MEMORY = 15,
    GROUP_SEMANTICS = 1 | 2,
    REORDER_SEMANTICS = 8,
};

struct dxil_call dxil_call_at(const struct dxil_module *module, const struct dxil_body *body,
                              size_t instruction)
{
    const struct dxil_call none = { .opcode = UINT32_MAX };
    const struct dxil_instruction *const call = &body->instructions.items[instruction];
    if (call->opcode != DXIL_OP_CALL)
        return none;
    const struct dxil_global *const callee = dxil_as_global(module, dxil_callee(body, call));
    const dxil_value *const arguments = dxil_operands(body, call);
    uint64_t opcode = 0;
    if (!callee || !span_starts_with(callee->name, DXIL_OPERATION_PREFIX) ||
        !dxil_integer_value(module, arguments[0], &opcode))
        return none;
    /* The signature has a letter for the result, where the call has its opcode. */
    const struct dxil_operation *const operation = dxil_operation(opcode);
    const size_t count = call->operand_count - 1;
    return operation && strlen(operation->signature) == count
               ? (struct dxil_call){ operation, (uint32_t)opcode, arguments, count }
               : none;
}

struct dxil_call dxil_call_giving(const struct dxil_module *module, const struct dxil_body *body,
                                  dxil_value value)
{
    return dxil_kind_of(value) == DXIL_VALUE_INSTRUCTION
               ? dxil_call_at(module, body, dxil_index_of(value))
               : (struct dxil_call){ .opcode = UINT32_MAX };
}

static void narrow_barrier(const struct dxil_module *module, const struct dxil_call *call,
                           struct dxil_limits *limits)
{
    uint64_t mode = GLOBAL_UAV_FENCE;
    uint64_t memory = 0;
    uint64_t semantics = 0;
    dxil_integer_value(module, call->arguments[call->count - 1],
                       call->opcode == DX_BARRIER ? &mode : &semantics);
    /* All memory means whatever memory the stage has. */
    if (call->opcode == DX_BARRIER_BY_MEMORY_TYPE &&
        dxil_integer_value(module, call->arguments[1], &memory) && memory == ALL_MEMORY)
        memory = 0;
    const bool needs_group =
        mode != GLOBAL_UAV_FENCE || memory & GROUP_SHARED_MEMORY || semantics & GROUP_SEMANTICS;
    if (needs_group)
        limits->flags |= DXIL_FLAG_REQUIRES_GROUP;
    if (semantics & REORDER_SEMANTICS && call->opcode != DX_BARRIER_BY_NODE_RECORD_HANDLE) {
        limits->model = 9;
        limits->stages &= DXIL_STAGE(SHADER_LIBRARY) | DXIL_STAGE(SHADER_RAY_GENERATION);
    } else if (memory & NODE_MEMORY) {
        limits->stages &= DXIL_STAGE(SHADER_LIBRARY) | DXIL_STAGE(SHADER_NODE);
    } else if (needs_group) {
        limits->stages &= DXIL_STAGE(SHADER_LIBRARY) | DXIL_GROUP_STAGES;
    }
}

struct dxil_limits dxil_call_limits(const struct dxil_module *module, const struct dxil_body *body,
                                    const struct dxil_call *call)
{
    struct dxil_limits limits = dxil_limits_of(call->opcode);
    const uint32_t opcode = call->opcode;
    if (opcode == DX_BARRIER ||
        (opcode >= DX_BARRIER_BY_MEMORY_TYPE && opcode <= DX_BARRIER_BY_NODE_RECORD_HANDLE))
        narrow_barrier(module, call, &limits);
    if ((opcode == DX_ATOMIC_BIN_OP || opcode == DX_ATOMIC_COMPARE_EXCHANGE) &&
        dxil_type_of(module, body, call->arguments[call->count - 1]) == DXIL_I64)
        limits.model = 6;
    return limits;
}

struct references {
    struct arena *arena;
    const struct dxil_module *module;
    struct graph_nodes targets;
    /* By node: the last node that referred to it. This keeps edges from repeating. */
    uint32_t *last_users;
};

static void refer(struct references *references, uint32_t user, const dxil_value *values,
                  size_t count)
{
    const struct dxil_module *const module = references->module;
    for (size_t i = 0; i < count; i++) {
        const struct dxil_constant *const constant = dxil_as_constant(module, values[i]);
        if (constant ? !dxil_has_operands(constant) : !dxil_as_global(module, values[i]))
            continue;
        const size_t node = dxil_index_of(values[i]) + (constant ? module->globals.count : 0);
        if (references->last_users[node] != user)
            *APPEND(references->arena, references->targets.list) = (uint32_t)node;
        references->last_users[node] = user;
    }
}

struct graph dxil_find_references(struct arena *arena, const struct dxil_module *module)
{
    const size_t globals = module->globals.count;
    const uint32_t count = (uint32_t)(globals + module->constants.count);
    uint32_t *const starts = NEW_ARRAY(arena, uint32_t, (size_t)count + 1);
    struct references references = { arena, module,
                                     .last_users = NEW_ARRAY(arena, uint32_t, count) };
    for (uint32_t node = 1; node < count; node++) {
        const struct dxil_body *const body =
            node < globals ? module->globals.items[node].body : NULL;
        for (size_t i = 0; body && i < body->instructions.count; i++)
            refer(&references, node, dxil_operands(body, &body->instructions.items[i]),
                  body->instructions.items[i].operand_count);
        const struct dxil_constant *const constant =
            node < globals ? NULL : &module->constants.items[node - globals];
        if (constant && dxil_has_operands(constant))
            refer(&references, node, constant->operands, constant->count);
        starts[node + 1] = (uint32_t)references.targets.list.count;
    }
    return (struct graph){ count, starts, references.targets.list.items };
}
