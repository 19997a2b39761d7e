#include "code/dxil/analysis/graph.h"

struct graph graph_reversed(struct arena *arena, struct graph graph)
{
    const uint32_t edges = graph.starts[graph.count];
    uint32_t *const starts = NEW_ARRAY(arena, uint32_t, (size_t)graph.count + 2);
    uint32_t *const targets = NEW_ARRAY(arena, uint32_t, edges);
    for (uint32_t edge = 0; edge < edges; edge++)
        starts[graph.targets[edge] + 2]++;
    for (uint32_t node = 0; node < graph.count; node++)
        starts[node + 2] += starts[node + 1];
    /* Filling a node's edges moves starts[node + 1] from their start to their end. */
    for (uint32_t node = 0; node < graph.count; node++)
        for (uint32_t edge = graph.starts[node]; edge < graph.starts[node + 1]; edge++)
            targets[starts[graph.targets[edge] + 1]++] = node;
    return (struct graph){ graph.count, starts, targets };
}

void graph_flood(struct arena *arena, struct graph graph, uint32_t root, uint32_t *marks,
                 uint32_t mark, struct graph_nodes *reached)
{
    if (marks[root] >= mark)
        return;
    marks[root] = mark;
    *APPEND(arena, reached->list) = root;
    for (size_t i = reached->list.count - 1; i < reached->list.count; i++) {
        const uint32_t node = reached->list.items[i];
        for (uint32_t edge = graph.starts[node]; edge < graph.starts[node + 1]; edge++) {
            const uint32_t target = graph.targets[edge];
            if (marks[target] < mark) {
                marks[target] = mark;
                *APPEND(arena, reached->list) = target;
            }
        }
    }
}

/* The order in which a depth-first search leaves the nodes, counted from 1. */
struct postorder {
    uint32_t count;
    uint32_t *numbers;
    uint32_t *nodes;
};

static uint32_t *new_table(struct arena *arena, struct graph graph)
{
    return NEW_ARRAY(arena, uint32_t, (size_t)graph.count + 1);
}

/* Searches from each of the first `roots` nodes in turn. */
static struct postorder search_graph(struct arena *arena, struct graph graph, uint32_t roots)
{
    struct postorder order = { 0, new_table(arena, graph), new_table(arena, graph) };
    uint32_t *const stack = new_table(arena, graph);
    /* By node: how often it has been on top of the stack. It follows one edge each time. */
    uint32_t *const turns = new_table(arena, graph);
    for (uint32_t root = 0; root < roots; root++) {
        stack[0] = root;
        for (size_t depth = turns[root] == 0; depth > 0;) {
            const uint32_t node = stack[depth - 1];
            const uint32_t edge = graph.starts[node] + turns[node]++;
            if (edge == graph.starts[node + 1]) {
                order.numbers[node] = ++order.count;
                order.nodes[order.count] = stack[--depth];
            } else if (turns[graph.targets[edge]] == 0) {
                stack[depth++] = graph.targets[edge];
            }
        }
    }
    return order;
}

/* Kosaraju's method: the node that a search of the reversed graph leaves last is in a sink. */
struct graph_components graph_components(struct arena *arena, struct graph graph)
{
    const struct postorder left = search_graph(arena, graph_reversed(arena, graph), graph.count);
    uint32_t *const numbers = new_table(arena, graph);
    struct graph_nodes order = { 0 };
    for (uint32_t number = graph.count; number > 0; number--)
        graph_flood(arena, graph, left.nodes[number], numbers, number, &order);
    return (struct graph_components){ numbers, order.list.items };
}

/* The node's dominator at this depth, or the node itself if it is no deeper. */
static uint32_t climb(const struct graph_dominators *tree, uint32_t node, uint32_t depth)
{
    while (tree->depths[node] > depth)
        node = tree->depths[tree->jumps[node]] >= depth ? tree->jumps[node] : tree->parents[node];
    return node;
}

static uint32_t common_dominator(const struct graph_dominators *tree, uint32_t a, uint32_t b)
{
    a = climb(tree, a, tree->depths[b]);
    b = climb(tree, b, tree->depths[a]);
    while (a != b) {
        const uint32_t *const up = tree->jumps[a] == tree->jumps[b] ? tree->parents : tree->jumps;
        a = up[a];
        b = up[b];
    }
    return a;
}

struct graph_dominators graph_dominators(struct arena *arena, struct graph graph,
                                         struct graph reversed)
{
    const struct postorder order = search_graph(arena, graph, 1);
    const struct graph_dominators tree = { new_table(arena, graph), new_table(arena, graph),
                                           new_table(arena, graph), order.numbers };
    /* In this order a node comes after its predecessors, but for those that lead back. */
    for (uint32_t number = order.count - 1; number > 0; number--) {
        const uint32_t node = order.nodes[number];
        uint32_t parent = node;
        for (uint32_t edge = reversed.starts[node]; edge < reversed.starts[node + 1]; edge++) {
            const uint32_t from = reversed.targets[edge];
            if (order.numbers[from] > number)
                parent = parent == node ? from : common_dominator(&tree, parent, from);
        }
        /* Two jumps of equal length join into one, so that any climb takes log N steps. */
        const uint32_t once = tree.jumps[parent];
        const uint32_t twice = tree.jumps[once];
        const bool joins = tree.depths[parent] + tree.depths[twice] == 2 * tree.depths[once];
        tree.parents[node] = parent;
        tree.jumps[node] = joins ? twice : parent;
        tree.depths[node] = tree.depths[parent] + 1;
    }
    return tree;
}

bool graph_dominates(const struct graph_dominators *dominators, uint32_t above, uint32_t below)
{
    return !graph_reaches(dominators, below) ||
           climb(dominators, below, dominators->depths[above]) == above;
}
