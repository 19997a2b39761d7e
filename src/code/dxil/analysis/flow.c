#include "code/dxil/analysis/flow.h"

struct dxil_flow dxil_flow_of(struct arena *arena, const struct dxil_body *body)
{
    const uint32_t count = (uint32_t)body->blocks.count;
    uint32_t *const blocks = NEW_ARRAY(arena, uint32_t, body->instructions.count);
    uint32_t *const starts = NEW_ARRAY(arena, uint32_t, (size_t)count + 1);
    struct graph_nodes targets = { 0 };
    for (uint32_t block = 0; block < count; block++) {
        const size_t end = dxil_block_end(body, block);
        for (size_t i = body->blocks.items[block].first_instruction; i < end; i++)
            blocks[i] = block;
        const struct dxil_instruction *const last = &body->instructions.items[end - 1];
        for (size_t i = 0; i < last->operand_count; i++)
            if (dxil_kind_of(dxil_operands(body, last)[i]) == DXIL_VALUE_BLOCK)
                *APPEND(arena, targets.list) = dxil_index_of(dxil_operands(body, last)[i]);
        starts[block + 1] = (uint32_t)targets.list.count;
    }
    const struct graph successors = { count, starts, targets.list.items };
    const struct graph predecessors = graph_reversed(arena, successors);
    return (struct dxil_flow){ successors, predecessors,
                               graph_dominators(arena, successors, predecessors), blocks };
}
