/* Dominators and components, against their definitions on random graphs. */
#include "code/dxil/analysis/graph.h"
#include "support/support.h"

enum {
    MOST_NODES = 14,
    MOST_EDGES = 3,
    NO_NODE = MOST_NODES,
};

static struct graph random_graph(uint64_t *state)
{
    const uint32_t count = 1 + next_random(state) % MOST_NODES;
    uint32_t *const starts = NEW_ARRAY(test_arena(), uint32_t, MOST_NODES + 1);
    uint32_t *const targets = NEW_ARRAY(test_arena(), uint32_t, (size_t)MOST_NODES * MOST_EDGES);
    for (uint32_t node = 0; node < count; node++) {
        starts[node + 1] = starts[node] + next_random(state) % (MOST_EDGES + 1);
        for (uint32_t edge = starts[node]; edge < starts[node + 1]; edge++)
            targets[edge] = next_random(state) % count;
    }
    return (struct graph){ count, starts, targets };
}

/* Whether some path leads there without touching `avoided`. */
static bool has_path(struct graph graph, uint32_t from, uint32_t to, uint32_t avoided)
{
    bool is_reached[MOST_NODES] = { false };
    is_reached[from] = from != avoided;
    for (uint32_t round = 0; round < graph.count; round++)
        for (uint32_t node = 0; node < graph.count; node++)
            for (uint32_t edge = graph.starts[node]; edge < graph.starts[node + 1]; edge++)
                is_reached[graph.targets[edge]] |=
                    is_reached[node] && graph.targets[edge] != avoided;
    return is_reached[to];
}

/* The graph with each edge that leads back bent to node 0, where it opens no new path. */
static struct graph forward_part(struct graph graph, const struct graph_dominators *dominators)
{
    uint32_t *const targets = NEW_ARRAY(test_arena(), uint32_t, graph.starts[graph.count]);
    for (uint32_t node = 0; node < graph.count; node++)
        for (uint32_t edge = graph.starts[node]; edge < graph.starts[node + 1]; edge++)
            if (!graph_leads_back(dominators, node, graph.targets[edge]))
                targets[edge] = graph.targets[edge];
    return (struct graph){ graph.count, graph.starts, targets };
}

static bool is_reducible(struct graph graph, const struct graph_dominators *dominators)
{
    for (uint32_t node = 0; node < graph.count; node++)
        for (uint32_t edge = graph.starts[node]; edge < graph.starts[node + 1]; edge++)
            if (graph_leads_back(dominators, node, graph.targets[edge]) &&
                !graph_dominates(dominators, graph.targets[edge], node))
                return false;
    return true;
}

START_TEST(a_node_dominates_what_cannot_be_reached_without_it)
{
    uint64_t state = 1;
    size_t wrong = 0;
    for (size_t i = 0; i < 1000; i++) {
        const struct graph graph = random_graph(&state);
        const struct graph_dominators dominators =
            graph_dominators(test_arena(), graph, graph_reversed(test_arena(), graph));
        const struct graph paths =
            is_reducible(graph, &dominators) ? graph : forward_part(graph, &dominators);
        for (uint32_t below = 0; below < graph.count; below++) {
            wrong += graph_reaches(&dominators, below) != has_path(graph, 0, below, NO_NODE);
            for (uint32_t above = 0; above < graph.count; above++)
                wrong +=
                    graph_dominates(&dominators, above, below) == has_path(paths, 0, below, above);
        }
    }
    ck_assert_uint_eq(wrong, 0);
}
END_TEST

START_TEST(a_component_is_what_reaches_each_other_and_comes_after_what_it_reaches)
{
    uint64_t state = 2;
    size_t wrong = 0;
    for (size_t i = 0; i < 1000; i++) {
        const struct graph graph = random_graph(&state);
        const struct graph_components found = graph_components(test_arena(), graph);
        for (uint32_t early = 0; early < graph.count; early++) {
            for (uint32_t late = early + 1; late < graph.count; late++) {
                const uint32_t a = found.order[early];
                const uint32_t b = found.order[late];
                const bool are_together = found.numbers[a] == found.numbers[b];
                wrong += a == b || are_together != has_path(graph, a, b, NO_NODE) ||
                         (are_together && !has_path(graph, b, a, NO_NODE));
            }
        }
    }
    ck_assert_uint_eq(wrong, 0);
}
END_TEST

START_TEST(a_long_ring_needs_no_stack)
{
    const uint32_t count = 300000;
    uint32_t *const starts = NEW_ARRAY(test_arena(), uint32_t, (size_t)count + 1);
    uint32_t *const targets = NEW_ARRAY(test_arena(), uint32_t, count);
    for (uint32_t node = 0; node < count; node++) {
        starts[node + 1] = node + 1;
        targets[node] = node + 1 < count ? node + 1 : 1;
    }
    const struct graph graph = { count, starts, targets };
    const struct graph_dominators dominators =
        graph_dominators(test_arena(), graph, graph_reversed(test_arena(), graph));
    ck_assert(graph_dominates(&dominators, 1, count - 1));
    ck_assert(graph_leads_back(&dominators, count - 1, 1));
    ck_assert(!graph_leads_back(&dominators, 1, 2));
    const uint32_t *const numbers = graph_components(test_arena(), graph).numbers;
    ck_assert_uint_eq(numbers[1], numbers[count - 1]);
    ck_assert_uint_ne(numbers[0], numbers[1]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_node_dominates_what_cannot_be_reached_without_it);
    tcase_add_test(tests, a_component_is_what_reaches_each_other_and_comes_after_what_it_reaches);
    tcase_add_test(tests, a_long_ring_needs_no_stack);
}
