/* Branches, loops, phis, and the order of definitions and uses. */
#include "lint/dxil/code/code.h"

static const char *label(const struct code_check *check, uint32_t block)
{
    return spelled(check, dxil_value_of(DXIL_VALUE_BLOCK, block));
}

static struct site at_branch(const struct code_check *check, uint32_t from, uint32_t to)
{
    return at_operand(check->function, dxil_block_end(check->body, from) - 1,
                      dxil_value_of(DXIL_VALUE_BLOCK, to));
}

/* What is known of one block that may branch to the block of a phi. */
struct incoming {
    /* Its branches that the phi has given no value yet. */
    uint32_t open_edges;
    dxil_value value;
};

/* `edges` is all zeros before, and again afterwards if this is true. */
static bool check_phi(struct code_check *check, size_t index, struct incoming *edges)
{
    const struct graph graph = check->flow.predecessors;
    const uint32_t block = check->flow.blocks[index];
    const struct dxil_instruction *const phi = &check->body->instructions.items[index];
    const dxil_value *const operands = dxil_operands(check->body, phi);
    for (uint32_t edge = graph.starts[block]; edge < graph.starts[block + 1]; edge++)
        edges[graph.targets[edge]].open_edges++;
    for (size_t i = 0; i < phi->operand_count; i += 2) {
        const uint32_t from = dxil_index_of(operands[i + 1]);
        struct incoming *const edge = &edges[from];
        if (edge->open_edges-- == 0 || (edge->value && edge->value != operands[i])) {
            blame(check->lint, at_operand(check->function, index, operands[i + 1]), RULE_PHI_EDGES,
                  edge->value ? "this phi has a second value for '%s', which branches to '%s' with "
                                "only one; remove one of them"
                              : "this phi has a value for '%s', which does not branch to '%s'; "
                                "name a block that does, or remove the value",
                  label(check, from), label(check, block));
            return false;
        }
        edge->value = operands[i];
    }
    for (uint32_t edge = graph.starts[block]; edge < graph.starts[block + 1]; edge++) {
        const uint32_t from = graph.targets[edge];
        if (edges[from].open_edges > 0) {
            blame(check->lint, at_instruction(check->function, index), RULE_PHI_EDGES,
                  "this phi has no value for the branch at %s; add '[ VALUE, %s ]'",
                  site_text(check->lint, at_branch(check, from, block)), label(check, from));
            return false;
        }
        edges[from].value = 0;
    }
    if (phi->operand_count == 0)
        blame(check->lint, at_instruction(check->function, index), RULE_PHI_EDGES,
              "this phi has no values, since nothing branches to its block; remove it");
    return phi->operand_count > 0;
}

/* A changed branch upsets each phi of a block, so this stops at the first. */
static bool check_phis(struct code_check *check)
{
    const struct dxil_instruction *const instructions = check->body->instructions.items;
    struct incoming *const edges =
        NEW_ARRAY(check->arena, struct incoming, check->body->blocks.count);
    for (size_t i = 0; i < check->body->instructions.count; i++) {
        if (instructions[i].opcode != DXIL_OP_PHI)
            continue;
        if (i > 0 && instructions[i - 1].opcode != DXIL_OP_PHI &&
            !dxil_is_terminator(&instructions[i - 1])) {
            blame(check->lint, at_instruction(check->function, i), RULE_PHI_EDGES,
                  "phis must come first in their block, but %s is before this one; move that down",
                  site_text(check->lint, at_instruction(check->function, i - 1)));
            return false;
        }
        if (!check_phi(check, i, edges))
            return false;
    }
    return true;
}

/* The outermost loops are the components of the graph that have a cycle. */
static void check_loop_exits(struct code_check *check)
{
    const struct graph graph = check->flow.successors;
    const uint32_t *const loops = graph_components(check->arena, graph).numbers;
    bool *const is_settled = NEW_ARRAY(check->arena, bool, (size_t)graph.count + 1);
    for (uint32_t from = 0; from < graph.count; from++)
        for (uint32_t edge = graph.starts[from]; edge < graph.starts[from + 1]; edge++)
            is_settled[loops[from]] |= loops[graph.targets[edge]] != loops[from];
    for (uint32_t from = 0; from < graph.count; from++) {
        for (uint32_t edge = graph.starts[from]; edge < graph.starts[from + 1]; edge++) {
            const uint32_t to = graph.targets[edge];
            if (is_settled[loops[from]] || !graph_leads_back(&check->flow.dominators, from, to))
                continue;
            is_settled[loops[from]] = true;
            blame(check->lint, at_branch(check, from, to), RULE_CONTROL_FLOW,
                  "the loop that this branch back to '%s' closes has no exit; give it a "
                  "conditional branch to a block outside",
                  label(check, to));
        }
    }
}

bool check_control_flow(struct code_check *check)
{
    const struct graph graph = check->flow.successors;
    const size_t faults = check->lint->faults;
    bool has_loop = false;
    for (uint32_t from = 0; from < graph.count; from++) {
        for (uint32_t edge = graph.starts[from]; edge < graph.starts[from + 1]; edge++) {
            const uint32_t to = graph.targets[edge];
            const bool leads_back = graph_leads_back(&check->flow.dominators, from, to);
            has_loop |= leads_back;
            if (to != 0 && (!leads_back || graph_dominates(&check->flow.dominators, to, from)))
                continue;
            blame(check->lint, at_branch(check, from, to), RULE_CONTROL_FLOW,
                  to == 0 ? "'%s' is the function's first block, to which nothing may branch; "
                            "start the loop in a second block"
                          : "this branch to '%s' closes a loop that can also be entered at "
                            "another block; a loop must have one entry",
                  label(check, to));
            return false;
        }
    }
    if (has_loop)
        check_loop_exits(check);
    return check->lint->faults == faults && check_phis(check);
}

static void blame_order(struct code_check *check, dxil_value value, size_t user)
{
    const size_t definition = dxil_index_of(value);
    const char *const name = spelled(check, value);
    const char *const place = site_text(check->lint, at_instruction(check->function, definition));
    const uint32_t block = check->flow.blocks[definition];
    const bool is_near = block == check->flow.blocks[user];
    const dxil_value cause = is_near ? value : dxil_value_of(DXIL_VALUE_BLOCK, block);
    const struct site site =
        once_for((uint64_t)check->function << 32 | cause, operand_here(check, value));
    if (definition == user)
        blame(check->lint, site, RULE_USE_BEFORE_DEFINITION,
              "'%s' is used to compute itself; only a phi may do that", name);
    else
        blame(
            check->lint, site, RULE_USE_BEFORE_DEFINITION,
            is_near
                ? "'%s' is used here, before %s defines it"
                : "'%s' is used here, but not every path to this use passes %s, which defines it; "
                  "define it earlier, or merge the paths with a phi",
            name, place);
}

void check_order(struct code_check *check)
{
    const bool is_phi = check->instruction->opcode == DXIL_OP_PHI;
    for (size_t i = 0; i < check->instruction->operand_count; i++) {
        const dxil_value value = check->operands[i];
        if (dxil_kind_of(value) != DXIL_VALUE_INSTRUCTION)
            continue;
        /* A phi uses each value at the end of the block that the value comes from. */
        const size_t user =
            is_phi ? dxil_block_end(check->body, dxil_index_of(check->operands[i + 1])) - 1
                   : check->index;
        if (!dxil_comes_before(&check->flow, dxil_index_of(value), user))
            blame_order(check, value, user);
    }
}
