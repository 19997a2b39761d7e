/* A function's blocks, with the comments that list their predecessors, and the hints on orders. */
#include "code/dxil/print/printer.h"

#include "code/dxil/analysis/flow.h"

enum {
    PREDECESSORS_COLUMN = 50
};

/*
 * The predecessors stand in the order of the block's use list. Unless the module has an `order` for
 * that, the latest use comes first.
 */
static void put_predecessors(struct printer *printer, struct graph predecessors, size_t block,
                             const struct dxil_use_list *order)
{
    const uint32_t end = predecessors.starts[block + 1];
    const uint32_t count = end - predecessors.starts[block];
    uint32_t *const blocks = NEW_ARRAY(printer->module->arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++)
        blocks[order && order->count == count ? order->order[i] : i] =
            predecessors.targets[end - 1 - i];
    put(printer, count > 0 ? " ; preds = " : " ; No predecessors!");
    for (size_t i = 0; i < count; i++) {
        put_comma(printer, i);
        put_value(printer, dxil_value_of(DXIL_VALUE_BLOCK, blocks[i]));
    }
}

/* A block without a name has a label only if another branches to it. */
static void put_heading(struct printer *printer, struct graph predecessors, size_t block,
                        const struct dxil_use_list *order)
{
    const bool has_name = printer->body->blocks.items[block].name != 0;
    const bool has_label = has_name || predecessors.starts[block] < predecessors.starts[block + 1];
    put(printer, has_label ? "\n" : "");
    const uint32_t start = offset_reached(printer);
    start_line(printer, DXIL_LINE_LABEL, dxil_value_of(DXIL_VALUE_BLOCK, block));
    if (has_label) {
        put(printer, has_name ? "" : "; <label>:");
        start_name(printer);
        put_label(printer, dxil_value_of(DXIL_VALUE_BLOCK, block));
        end_name(printer);
        put(printer, has_name ? ":" : "");
    }
    if (has_label || block > 0)
        end_code(printer);
    if (block > 0) {
        const size_t column = offset_reached(printer) - start + 1;
        buffer_fill(printer->out, ' ',
                    column < PREDECESSORS_COLUMN ? PREDECESSORS_COLUMN - column : 0);
        put_predecessors(printer, predecessors, block, order);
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
        start_name(printer);
        put_label(printer, value);
        end_name(printer);
        put(printer, " = ");
    }
    put_instruction(printer, instruction);
    if (instruction->location) {
        const uint32_t start = offset_reached(printer);
        put_number(printer, ", !dbg !", printer->nodes.ordinals[instruction->location] - 1);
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
    struct arena *const arena = printer->module->arena;
    const struct graph predecessors = dxil_flow_of(arena, body).predecessors;
    const struct dxil_use_list **const orders =
        NEW_ARRAY(arena, const struct dxil_use_list *, body->blocks.count);
    for (size_t i = 0; i < body->orders.use_lists.count; i++) {
        const struct dxil_use_list *const list = &body->orders.use_lists.items[i];
        if (dxil_kind_of(list->value) == DXIL_VALUE_BLOCK)
            orders[dxil_index_of(list->value)] = list;
    }
    for (size_t block = 0; block < body->blocks.count; block++) {
        put_heading(printer, predecessors, block, orders[block]);
        const size_t end = dxil_block_end(body, block);
        for (size_t i = body->blocks.items[block].first_instruction; i < end && !is_full(printer);
             i++)
            put_line(printer, i);
    }
    put_order_hints(printer, "  ", &body->orders);
}

/* Numbers that rise or fall by one are a run: "7-14 4-6 3-0". */
static void put_runs(struct printer *printer, const uint32_t *order, size_t count)
{
    for (size_t first = 0, last = 0; first < count; first = ++last) {
        /* No number comes twice, so a run cannot turn round. */
        while (last + 1 < count &&
               (order[last + 1] == order[last] + 1 || order[last + 1] + 1 == order[last]))
            last++;
        put_number(printer, " ", order[first]);
        if (last > first)
            put_number(printer, "-", order[last]);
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
