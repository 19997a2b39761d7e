/* Merges equal nodes. Except in a cycle, a node's operands are merged before the node. */
#include "code/dxil/model/nodes.h"
#include "code/dxil/parse/parser.h"

struct merger {
    struct dxil_module *module;
    /* What each item becomes: 0 until it is reached, and then itself until it is merged. */
    dxil_metadata_id *replacements;
    /* Here a turn is the index of a field. */
    LIST_OF(struct dxil_node_step) stack;
    bool has_merged;
};

static dxil_metadata_id replaced(const struct merger *merger, uint64_t id)
{
    return merger->replacements[id] ? merger->replacements[id] : (dxil_metadata_id)id;
}

/* As in LLVM, a node that names itself becomes distinct. */
static void replace_operands(const struct merger *merger, dxil_metadata_id id)
{
    struct dxil_metadata *const node = &merger->module->metadata.items[id];
    for (size_t i = 0; dxil_is_node(node) && i < node->count; i++) {
        if (!dxil_holds_metadata(node, i))
            continue;
        node->fields[i] = replaced(merger, node->fields[i]);
        node->distinct |= node->fields[i] == id;
    }
}

static void finish_node(struct merger *merger, dxil_metadata_id id)
{
    replace_operands(merger, id);
    const struct dxil_metadata *const node = dxil_metadata(merger->module, id);
    if (node->distinct)
        return;
    struct span fields = DXIL_BYTES(node->fields, node->count);
    merger->replacements[id] =
        dxil_intern(merger->module, DXIL_MERGED_NODES, (uint64_t[2]){ node->kind }, &fields, id);
    merger->has_merged |= merger->replacements[id] != id;
}

static void reach(struct merger *merger, dxil_metadata_id id)
{
    if (merger->replacements[id] || !dxil_is_node(dxil_metadata(merger->module, id)))
        return;
    merger->replacements[id] = id;
    *APPEND(merger->module->arena, merger->stack) = (struct dxil_node_step){ id, 0 };
}

static void merge_from(struct merger *merger, dxil_metadata_id root)
{
    reach(merger, root);
    while (merger->stack.count > 0) {
        struct dxil_node_step *const top = &merger->stack.items[merger->stack.count - 1];
        const struct dxil_metadata *const node = dxil_metadata(merger->module, top->node);
        const size_t field = top->turn++;
        if (field == node->count)
            finish_node(merger, merger->stack.items[--merger->stack.count].node);
        else if (dxil_holds_metadata(node, field))
            reach(merger, (dxil_metadata_id)node->fields[field]);
    }
}

static void replace_in_body(const struct merger *merger, struct dxil_body *body)
{
    for (size_t i = 0; i < body->instructions.count; i++)
        body->instructions.items[i].location =
            replaced(merger, body->instructions.items[i].location);
    for (size_t i = 0; i < body->operands.count; i++) {
        dxil_value *const operand = &body->operands.items[i];
        if (dxil_kind_of(*operand) == DXIL_VALUE_METADATA)
            *operand =
                dxil_value_of(DXIL_VALUE_METADATA, replaced(merger, dxil_index_of(*operand)));
    }
}

static void replace_everywhere(const struct merger *merger)
{
    struct dxil_module *const module = merger->module;
    /* In a cycle, a node is finished before one of its operands. */
    for (dxil_metadata_id id = 1; id < module->metadata.count; id++)
        replace_operands(merger, id);
    for (size_t i = 0; i < module->attachments.count; i++)
        module->attachments.items[i].node = replaced(merger, module->attachments.items[i].node);
    for (size_t i = 0; i < module->named_metadata.count; i++) {
        const struct dxil_named_metadata *const named = &module->named_metadata.items[i];
        for (size_t j = 0; j < named->operands.count; j++)
            named->operands.items[j] = replaced(merger, named->operands.items[j]);
    }
    for (size_t i = 0; i < module->globals.count; i++)
        if (module->globals.items[i].body)
            replace_in_body(merger, module->globals.items[i].body);
}

void ir_merge_nodes(struct dxil_module *module)
{
    struct merger merger = { module, arena_array(module->arena, module->metadata.count,
                                                 sizeof(dxil_metadata_id)) };
    for (dxil_metadata_id id = 1; id < module->metadata.count; id++)
        merge_from(&merger, id);
    if (merger.has_merged)
        replace_everywhere(&merger);
}
