/*
 * Directed graphs, for the blocks of a function and for the calls of a module. Nodes are numbered
 * from 0. Nothing here recurses, and nothing takes more than E log N steps.
 */
#ifndef DXCY_CODE_DXIL_ANALYSIS_GRAPH_H
#define DXCY_CODE_DXIL_ANALYSIS_GRAPH_H

#include "base/list.h"

/* The edges of node N lead to targets[starts[N]] and on, up to starts[N + 1]. They may repeat. */
struct graph {
    uint32_t count;
    const uint32_t *starts;
    const uint32_t *targets;
};

struct graph graph_reversed(struct arena *arena, struct graph graph);

struct graph_nodes {
    LIST_OF(uint32_t) list;
};

/*
 * Gives `mark` to `root` and to all that it reaches, and appends those nodes to `reached`. The
 * search does not enter a node that has this mark or a greater one already.
 */
void graph_flood(struct arena *arena, struct graph graph, uint32_t root, uint32_t *marks,
                 uint32_t mark, struct graph_nodes *reached);

/* The strongly connected components: the largest sets of nodes that all reach each other. */
struct graph_components {
    /* By node: a number that it shares with the others of its component. */
    const uint32_t *numbers;
    /* All nodes, a component at a time. An edge never leads to a later component. */
    const uint32_t *order;
};

struct graph_components graph_components(struct arena *arena, struct graph graph);

/*
 * One node dominates another if every path from node 0 to the other passes through it. Paths here
 * take no edge that graph_leads_back(). That changes nothing if each such edge leads to a dominator
 * of its start, which is what makes a graph reducible.
 */
struct graph_dominators {
    /* By node: its nearest dominator, a further one to skip to, and how many it has in all. */
    uint32_t *parents;
    uint32_t *jumps;
    uint32_t *depths;
    /* By node: from 1, the order in which a depth-first search leaves them. 0 if unreachable. */
    const uint32_t *postorder;
};

struct graph_dominators graph_dominators(struct arena *arena, struct graph graph,
                                         struct graph reversed);

static inline bool graph_reaches(const struct graph_dominators *dominators, uint32_t node)
{
    return dominators->postorder[node] != 0;
}

/* A node dominates itself, and anything dominates a node that cannot be reached. */
bool graph_dominates(const struct graph_dominators *dominators, uint32_t above, uint32_t below);

/* Whether this edge closes a cycle of reachable nodes. Each such cycle has one that does. */
static inline bool graph_leads_back(const struct graph_dominators *dominators, uint32_t from,
                                    uint32_t to)
{
    return graph_reaches(dominators, from) &&
           dominators->postorder[to] >= dominators->postorder[from];
}

#endif
