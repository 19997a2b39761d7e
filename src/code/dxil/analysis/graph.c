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

/* A depth-first search. It numbers nodes from 1 as it enters them, and again as it leaves them. */
struct search {
    uint32_t entered;
    uint32_t left;
    /* By node. */
    uint32_t *preorder;
    uint32_t *postorder;
    uint32_t *next_edges;
    /* By preorder number: the node, and the preorder number of the node that led to it. */
    uint32_t *nodes;
    uint32_t *parents;
};

static uint32_t *new_table(struct arena *arena, struct graph graph)
{
    return NEW_ARRAY(arena, uint32_t, (size_t)graph.count + 1);
}

static uint32_t enter(struct search *search, struct graph graph, uint32_t node, uint32_t parent)
{
    const uint32_t number = search->preorder[node] = ++search->entered;
    search->next_edges[node] = graph.starts[node];
    search->nodes[number] = node;
    search->parents[number] = parent;
    return number;
}

/* Searches from each of the first `roots` nodes in turn. */
static struct search search_graph(struct arena *arena, struct graph graph, uint32_t roots)
{
    struct search search = { .preorder = new_table(arena, graph),
                             .postorder = new_table(arena, graph),
                             .next_edges = new_table(arena, graph),
                             .nodes = new_table(arena, graph),
                             .parents = new_table(arena, graph) };
    for (uint32_t root = 0; root < roots; root++) {
        for (uint32_t at = search.preorder[root] ? 0 : enter(&search, graph, root, 0); at != 0;) {
            const uint32_t node = search.nodes[at];
            if (search.next_edges[node] == graph.starts[node + 1]) {
                search.postorder[node] = ++search.left;
                at = search.parents[at];
                continue;
            }
            const uint32_t target = graph.targets[search.next_edges[node]++];
            if (!search.preorder[target])
                at = enter(&search, graph, target, at);
        }
    }
    return search;
}

/* Kosaraju's method: the node that a search of the reversed graph leaves last is in a sink. */
struct graph_components graph_components(struct arena *arena, struct graph graph)
{
    const struct search search = search_graph(arena, graph_reversed(arena, graph), graph.count);
    uint32_t *const by_postorder = new_table(arena, graph);
    for (uint32_t node = 0; node < graph.count; node++)
        by_postorder[search.postorder[node]] = node;
    uint32_t *const numbers = new_table(arena, graph);
    struct graph_nodes order = { 0 };
    for (uint32_t number = graph.count; number > 0; number--)
        graph_flood(arena, graph, by_postorder[number], numbers, number, &order);
    return (struct graph_components){ numbers, order.list.items };
}

/* The state of Lengauer and Tarjan's method. All of it is in preorder numbers, with 0 for none. */
struct forest {
    uint32_t *semidominators;
    uint32_t *ancestors;
    /* The node with the least semidominator on the way to the ancestor. */
    uint32_t *best;
    uint32_t *path;
};

/* The node with the least semidominator below the root of this one's tree. Shortens the path. */
static uint32_t evaluate(const struct forest *forest, uint32_t node)
{
    size_t depth = 0;
    for (uint32_t at = node; forest->ancestors[forest->ancestors[at]]; at = forest->ancestors[at])
        forest->path[depth++] = at;
    while (depth > 0) {
        const uint32_t at = forest->path[--depth];
        const uint32_t above = forest->ancestors[at];
        if (forest->semidominators[forest->best[above]] < forest->semidominators[forest->best[at]])
            forest->best[at] = forest->best[above];
        forest->ancestors[at] = forest->ancestors[above];
    }
    return forest->best[node];
}

/* The nearest dominator of each node other than itself, in preorder numbers. */
static const uint32_t *find_immediate_dominators(struct arena *arena, const struct search *search,
                                                 struct graph reversed)
{
    const struct forest forest = { new_table(arena, reversed), new_table(arena, reversed),
                                   new_table(arena, reversed), new_table(arena, reversed) };
    uint32_t *const semi = forest.semidominators;
    uint32_t *const dominators = new_table(arena, reversed);
    /* Linked lists of the nodes that have the same semidominator. */
    uint32_t *const buckets = new_table(arena, reversed);
    uint32_t *const next_in_bucket = new_table(arena, reversed);
    for (uint32_t at = 1; at <= search->entered; at++)
        semi[at] = forest.best[at] = at;
    for (uint32_t at = search->entered; at > 1; at--) {
        const uint32_t node = search->nodes[at];
        for (uint32_t edge = reversed.starts[node]; edge < reversed.starts[node + 1]; edge++) {
            const uint32_t from = search->preorder[reversed.targets[edge]];
            const uint32_t candidate = from ? semi[evaluate(&forest, from)] : at;
            semi[at] = candidate < semi[at] ? candidate : semi[at];
        }
        next_in_bucket[at] = buckets[semi[at]];
        buckets[semi[at]] = at;
        const uint32_t parent = forest.ancestors[at] = search->parents[at];
        for (uint32_t waiting = buckets[parent]; waiting; waiting = next_in_bucket[waiting]) {
            const uint32_t least = evaluate(&forest, waiting);
            dominators[waiting] = semi[least] < semi[waiting] ? least : parent;
        }
        buckets[parent] = 0;
    }
    for (uint32_t at = 2; at <= search->entered; at++)
        if (dominators[at] != semi[at])
            dominators[at] = dominators[dominators[at]];
    return dominators;
}

struct graph_dominators graph_dominators(struct arena *arena, struct graph graph,
                                         struct graph reversed)
{
    const struct search search = search_graph(arena, graph, graph.count > 0);
    const uint32_t *const dominators = find_immediate_dominators(arena, &search, reversed);
    uint32_t *const sizes = new_table(arena, graph);
    uint32_t *const starts = new_table(arena, graph);
    /* By preorder number: how much of the node's span its children have taken so far. */
    uint32_t *const taken = new_table(arena, graph);
    /* A dominator comes before its nodes in preorder, so two sweeps lay the tree out. */
    for (uint32_t at = search.entered; at > 0; at--) {
        const uint32_t size = ++sizes[search.nodes[at]];
        if (at > 1)
            sizes[search.nodes[dominators[at]]] += size;
    }
    for (uint32_t at = 2; at <= search.entered; at++) {
        starts[search.nodes[at]] = starts[search.nodes[dominators[at]]] + 1 + taken[dominators[at]];
        taken[dominators[at]] += sizes[search.nodes[at]];
    }
    return (struct graph_dominators){ starts, sizes, search.postorder };
}
