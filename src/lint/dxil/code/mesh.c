/* The calls that a mesh or amplification shader makes once, and its payload. */
#include "lint/dxil/code/code.h"

#include <inttypes.h>

enum {
    MOST_PAYLOAD_BYTES = 16384,
    PAYLOAD_ARGUMENT = 4,
};

#define NO_CALL SIZE_MAX

static size_t find_only_call(struct code_check *check, uint32_t opcode)
{
    size_t first = NO_CALL;
    for (size_t i = 0; i < check->body->instructions.count; i++) {
        if (dxil_call_at(check->module, check->body, i).opcode != opcode)
            continue;
        if (first == NO_CALL)
            first = i;
        else
            blame(check->lint, once_for(opcode, at_instruction(check->function, i)),
                  RULE_MESH_CALLS, "a shader may call %s only once, and %s does so already",
                  opcode_name(check, opcode),
                  site_text(check->lint, at_instruction(check->function, first)));
    }
    return first;
}

static void check_payload(struct code_check *check, size_t call, dxil_type_id pointer)
{
    const struct dxil_entry *const entry = check->facts->entry;
    const dxil_type_id type = dxil_type(check->module, pointer)->element;
    const uint64_t size = dxil_size_of(check->layout, type);
    const uint64_t greater = size > entry->payload_bytes ? size : entry->payload_bytes;
    /* For an amplification shader, DXC compares the declared size with that of the pointer. */
    const bool is_missed = entry->stage == SHADER_AMPLIFICATION &&
                           entry->payload_bytes >= dxil_size_of(check->layout, pointer);
    if (greater > MOST_PAYLOAD_BYTES)
        blame(check->lint, at_instruction(check->function, call), RULE_GROUP_SHARED_SIZE,
              "a payload may have %d bytes, but %s has %" PRIu64
              ", and the entry point declares %" PRIu32,
              MOST_PAYLOAD_BYTES, type_text(check, type), size, entry->payload_bytes);
    else if (size > entry->payload_bytes ||
             (entry->stage == SHADER_AMPLIFICATION && !is_missed && size > 0))
        blame(check->lint, at_instruction(check->function, call),
              is_missed ? RULE_SUSPECT_CODE : RULE_GROUP_SHARED_SIZE,
              "the payload %s has %" PRIu64 " bytes, but the entry point declares %" PRIu32
              "; write 'i32 %" PRIu64 "' there",
              type_text(check, type), size, entry->payload_bytes, size);
}

static void check_mesh_shader(struct code_check *check)
{
    const size_t faults = check->lint->faults;
    const size_t counts = find_only_call(check, DX_SET_MESH_OUTPUT_COUNTS);
    const size_t payload = find_only_call(check, DX_GET_MESH_PAYLOAD);
    for (size_t i = 0; i < check->body->instructions.count && check->lint->faults == faults; i++) {
        const uint32_t opcode = dxil_call_at(check->module, check->body, i).opcode;
        if ((opcode == DX_EMIT_INDICES || opcode == DX_STORE_VERTEX_OUTPUT ||
             opcode == DX_STORE_PRIMITIVE_OUTPUT) &&
            (counts == NO_CALL || !dxil_comes_before(&check->flow, counts, i)))
            blame(check->lint, at_instruction(check->function, i), RULE_MESH_CALLS,
                  "this output can be reached without a call of SetMeshOutputCounts (168); call "
                  "that first, on every path");
    }
    if (payload != NO_CALL)
        check_payload(check, payload, check->body->instructions.items[payload].type);
}

static void check_amplification_shader(struct code_check *check)
{
    const struct graph graph = check->flow.successors;
    const size_t dispatch = find_only_call(check, DX_DISPATCH_MESH);
    /* The blocks that can be reached without passing that of the call. */
    uint32_t *const marks = NEW_ARRAY(check->arena, uint32_t, graph.count);
    struct graph_nodes reached = { 0 };
    if (dispatch != NO_CALL)
        marks[check->flow.blocks[dispatch]] = 1;
    graph_flood(check->arena, graph, 0, marks, 1, &reached);
    for (size_t i = 0; i < reached.list.count; i++) {
        const size_t last = dxil_block_end(check->body, reached.list.items[i]) - 1;
        if (check->body->instructions.items[last].opcode == DXIL_OP_RET)
            blame(check->lint, once_for(DX_DISPATCH_MESH, at_instruction(check->function, last)),
                  RULE_MESH_CALLS,
                  "the shader can end here without a call of DispatchMesh (173); call that "
                  "once, on every path");
    }
    if (dispatch != NO_CALL)
        check_payload(check, dispatch,
                      type_of(check, dxil_call_at(check->module, check->body, dispatch)
                                         .arguments[PAYLOAD_ARGUMENT]));
}

void check_mesh_calls(struct code_check *check)
{
    if (check->facts->entry->stage == SHADER_MESH)
        check_mesh_shader(check);
    else if (check->facts->entry->stage == SHADER_AMPLIFICATION)
        check_amplification_shader(check);
}
