/* The control flow of one function. The nodes of its graphs are the blocks, and 0 is the entry. */
#ifndef DXCY_CODE_DXIL_ANALYSIS_FLOW_H
#define DXCY_CODE_DXIL_ANALYSIS_FLOW_H

#include "code/dxil/analysis/graph.h"
#include "code/dxil/model/body.h"

struct dxil_flow {
    /* A switch has an edge for each case, also where several lead to one block. */
    struct graph successors;
    struct graph predecessors;
    struct graph_dominators dominators;
    /* By instruction: the block that it is in. */
    const uint32_t *blocks;
};

struct dxil_flow dxil_flow_of(struct arena *arena, const struct dxil_body *body);

/* Whether every path to the instruction `later` has run the instruction `earlier` before. */
static inline bool dxil_comes_before(const struct dxil_flow *flow, size_t earlier, size_t later)
{
    const uint32_t block = flow->blocks[later];
    if (flow->blocks[earlier] == block)
        return earlier < later || !graph_reaches(&flow->dominators, block);
    return graph_dominates(&flow->dominators, flow->blocks[earlier], block);
}

#endif
