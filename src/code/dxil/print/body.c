/* A function's blocks, with the comments that list their predecessors, and the hints on orders. */
#include "code/dxil/print/printer.h"

enum {
    PREDECESSORS_COLUMN = 50
};

/* The blocks that branch to block b are those from starts[b] up to starts[b + 1]. */
struct predecessors {
    uint32_t *starts;
    uint32_t *blocks;
};

static const struct dxil_instruction *terminator_of(const struct dxil_body *body, size_t block)
{
    return &body->instructions.items[dxil_block_end(body, block) - 1];
}

/* Counts each edge at its target, or with `blocks` files it there, from the back to the front. */
static void visit_edges(const struct dxil_body *body, struct predecessors predecessors)
{
    for (uint32_t block = 0; block < body->blocks.count; block++) {
        const struct dxil_instruction *const terminator = terminator_of(body, block);
        const dxil_value *const operands = dxil_operands(body, terminator);
        for (size_t i = 0; i < terminator->operand_count; i++) {
            if (dxil_kind_of(operands[i]) != DXIL_VALUE_BLOCK)
                continue;
            uint32_t *const start = &predecessors.starts[dxil_index_of(operands[i])];
            if (predecessors.blocks)
                predecessors.blocks[--*start] = block;
            else
                ++*start;
        }
    }
}

static void apply_use_list(struct arena *arena, struct predecessors predecessors,
                           const struct dxil_use_list *list)
{
    if (dxil_kind_of(list->value) != DXIL_VALUE_BLOCK)
        return;
    const uint32_t *const start = &predecessors.starts[dxil_index_of(list->value)];
    if (start[1] - start[0] != list->count)
        return;
    uint32_t *const blocks = predecessors.blocks + start[0];
    uint32_t *const before = NEW_ARRAY(arena, uint32_t, list->count);
    memcpy(before, blocks, list->count * sizeof *before);
    for (size_t i = 0; i < list->count; i++)
        blocks[list->order[i]] = before[i];
}

/* In the order of each block's use list, in which the latest use comes first. */
static struct predecessors find_predecessors(struct arena *arena, const struct dxil_body *body)
{
    struct predecessors predecessors = { NEW_ARRAY(arena, uint32_t, body->blocks.count + 1) };
    visit_edges(body, predecessors);
    for (size_t i = 0; i < body->blocks.count; i++)
        predecessors.starts[i + 1] += predecessors.starts[i];
    predecessors.blocks = NEW_ARRAY(arena, uint32_t, predecessors.starts[body->blocks.count]);
    visit_edges(body, predecessors);
    for (size_t i = 0; i < body->orders.use_lists.count; i++)
        apply_use_list(arena, predecessors, &body->orders.use_lists.items[i]);
    return predecessors;
}

static void put_own_label(struct printer *printer, dxil_value value)
{
    const size_t start = printer->out->size;
    put_label(printer, value);
    note_name(printer, start);
}

static void put_heading(struct printer *printer, size_t block, struct predecessors predecessors)
{
    const uint32_t first = predecessors.starts[block];
    const uint32_t end = predecessors.starts[block + 1];
    const bool has_name = printer->body->blocks.items[block].name != 0;
    size_t line = printer->out->size;
    if (has_name || first < end) {
        put(printer, "\n");
        line = printer->out->size;
        start_line(printer, DXIL_LINE_LABEL, dxil_value_of(DXIL_VALUE_BLOCK, block));
        put(printer, has_name ? "" : "; <label>:");
        put_own_label(printer, dxil_value_of(DXIL_VALUE_BLOCK, block));
        put(printer, has_name ? ":" : "");
        end_code(printer);
    }
    if (block > 0) {
        for (size_t column = printer->out->size - line + 1; column < PREDECESSORS_COLUMN; column++)
            put(printer, " ");
        put(printer, first < end ? " ; preds = " : " ; No predecessors!");
        for (size_t i = first; i < end; i++) {
            put(printer, i > first ? ", " : "");
            put_value(printer, dxil_value_of(DXIL_VALUE_BLOCK, predecessors.blocks[i]));
        }
    }
    put(printer, "\n");
}

static void put_line(struct printer *printer, size_t index)
{
    const struct dxil_instruction *const instruction = &printer->body->instructions.items[index];
    const dxil_value value = dxil_value_of(DXIL_VALUE_INSTRUCTION, index);
    put(printer, "  ");
    start_line(printer, DXIL_LINE_INSTRUCTION, value);
    if (instruction->type != DXIL_VOID) {
        put(printer, "%");
        put_own_label(printer, value);
        put(printer, " = ");
    }
    put_instruction(printer, instruction);
    if (instruction->location) {
        const size_t start = printer->out->size;
        put(printer, ", !dbg ");
        put_node_number(printer, instruction->location);
        note_reference(printer, start, dxil_value_of(DXIL_VALUE_METADATA, instruction->location),
                       true);
    }
    if (instruction->attachments)
        put_attachments(printer, ", ", instruction->attachments);
    end_code(printer);
    put_comments(printer, instruction);
    put(printer, "\n");
}

void put_body(struct printer *printer)
{
    const struct dxil_body *const body = printer->body;
    const struct predecessors predecessors = find_predecessors(printer->module->arena, body);
    put(printer, " {");
    end_code(printer);
    for (size_t block = 0; block < body->blocks.count; block++) {
        put_heading(printer, block, predecessors);
        const size_t end = dxil_block_end(body, block);
        for (size_t i = body->blocks.items[block].first_instruction; i < end && !printer->full; i++)
            put_line(printer, i);
    }
    put_order_hints(printer, "  ", &body->orders);
    put(printer, "}");
}

/* Numbers that rise or fall by one are a run: "7-14 4-6 3-0". */
static void put_runs(struct printer *printer, const uint32_t *order, size_t count)
{
    for (size_t first = 0, last = 0; first < count; first = ++last) {
        /* No number comes twice, so a run cannot turn round. */
        while (last + 1 < count &&
               (order[last + 1] == order[last] + 1 || order[last + 1] + 1 == order[last]))
            last++;
        put(printer, " ");
        put_unsigned(printer, order[first]);
        if (last > first) {
            put(printer, "-");
            put_unsigned(printer, order[last]);
        }
    }
}

void put_order_hints(struct printer *printer, const char *indent, const struct dxil_orders *orders)
{
    for (size_t i = 0; i < orders->use_lists.count; i++) {
        const struct dxil_use_list *const list = &orders->use_lists.items[i];
        put(printer, indent);
        put(printer, ";! uses ");
        if (dxil_kind_of(list->value) == DXIL_VALUE_CONSTANT)
            put_typed(printer, list->value);
        else
            put_value(printer, list->value);
        put(printer, " =");
        put_runs(printer, list->order, list->count);
        put(printer, "\n");
    }
    if (orders->symbols.count == 0)
        return;
    put(printer, indent);
    put(printer, ";! symbols");
    for (size_t i = 0; i < orders->symbols.count; i++) {
        put(printer, " ");
        put_value(printer, orders->symbols.items[i]);
    }
    put(printer, "\n");
}
