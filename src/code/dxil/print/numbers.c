/* The walks that decide which structs, attribute groups and nodes the text lists, and their order.
 */
#include "code/dxil/print/printer.h"

#include "code/dxil/model/nodes.h"

struct walk {
    struct printer *printer;
    const struct dxil_module *module;
    bool *seen_types;
    bool *seen_constants;
    /* The nodes that the search for types has been through. It takes other roots than !N does. */
    struct dxil_order searched;
    LIST_OF(dxil_type_id) type_stack;
    LIST_OF(struct dxil_node_step) node_stack;
    /* The next attachment kind that the assembler would number by itself. */
    uint32_t next_kind;
};

static inline void push_type(struct walk *walk, dxil_type_id type)
{
    if (!walk->seen_types[type])
        *APPEND(walk->module->arena, walk->type_stack) = type;
    walk->seen_types[type] = true;
}

/* A type is marked when it is pushed, as in LLVM, which gives another order than recursion. */
static void search_type(struct walk *walk, dxil_type_id root)
{
    push_type(walk, root);
    while (walk->type_stack.count > 0) {
        const dxil_type_id id = walk->type_stack.items[--walk->type_stack.count];
        const struct dxil_type *const type = dxil_type(walk->module, id);
        if (type->name.size > 0)
            *APPEND(walk->module->arena, walk->printer->named_structs) = id;
        else if (type->identified)
            dxil_order_add(walk->module->arena, &walk->printer->unnamed_structs, id);
        for (size_t i = type->member_count; i-- > 0;)
            push_type(walk, type->members[i]);
        push_type(walk, type->element);
    }
}

static void search_constant(struct walk *walk, dxil_value value)
{
    const struct dxil_constant *const constant = dxil_as_constant(walk->module, value);
    if (!constant || walk->seen_constants[dxil_index_of(value)])
        return;
    walk->seen_constants[dxil_index_of(value)] = true;
    search_type(walk, constant->type);
    for (size_t i = 0; dxil_has_operands(constant) && i < constant->count; i++)
        search_constant(walk, constant->operands[i]);
}

static inline void enter(struct walk *walk, struct dxil_order *nodes, dxil_metadata_id id)
{
    const struct dxil_metadata *const metadata = dxil_metadata(walk->module, id);
    if (metadata->kind == DXIL_METADATA_VALUE && nodes == &walk->searched)
        search_constant(walk, metadata->value);
    else if (dxil_is_node(metadata) && dxil_order_add(walk->module->arena, nodes, id))
        APPEND(walk->module->arena, walk->node_stack)->node = id;
}

/* Adds to `nodes` those that `root` reaches, each before its operands. */
static void list_nodes(struct walk *walk, struct dxil_order *nodes, dxil_metadata_id root)
{
    enter(walk, nodes, root);
    while (walk->node_stack.count > 0) {
        struct dxil_node_step *const step = &walk->node_stack.items[walk->node_stack.count - 1];
        dxil_metadata_id operand = 0;
        if (!dxil_node_operand(dxil_metadata(walk->module, step->node), step->turn++, &operand))
            walk->node_stack.count--;
        else if (operand != 0)
            enter(walk, nodes, operand);
    }
}

static void visit_attachments(struct walk *walk, dxil_attachments_id attachments, bool search)
{
    for (const struct dxil_attachment *next = dxil_attached(walk->module, attachments); next->node;
         next++) {
        walk->printer->needs_kinds_hint |= next->kind > walk->next_kind;
        walk->next_kind += next->kind == walk->next_kind;
        list_nodes(walk, &walk->printer->nodes, next->node);
        if (search)
            list_nodes(walk, &walk->searched, next->node);
    }
}

static void visit_attributes(struct walk *walk, dxil_attribute_list_id list)
{
    const dxil_attribute_set_id set =
        list ? dxil_attributes_at(walk->module, list, DXIL_SLOT_FUNCTION) : 0;
    if (set != 0)
        dxil_order_add(walk->module->arena, &walk->printer->attribute_sets, set);
}

static void visit_instruction(struct walk *walk, const struct dxil_body *body,
                              const struct dxil_instruction *instruction)
{
    if (!walk->seen_types[instruction->type])
        search_type(walk, instruction->type);
    const dxil_value *const operands = dxil_operands(body, instruction);
    for (size_t i = 0; i < instruction->operand_count; i++) {
        const uint32_t index = dxil_index_of(operands[i]);
        if (dxil_kind_of(operands[i]) == DXIL_VALUE_METADATA) {
            list_nodes(walk, &walk->printer->nodes, index);
            list_nodes(walk, &walk->searched, index);
        } else if (dxil_kind_of(operands[i]) == DXIL_VALUE_CONSTANT &&
                   !walk->seen_constants[index]) {
            search_constant(walk, operands[i]);
        }
    }
    visit_attributes(walk, instruction->attributes);
    if (instruction->location)
        list_nodes(walk, &walk->printer->nodes, instruction->location);
    if (instruction->attachments)
        visit_attachments(walk, instruction->attachments, true);
}

static void visit_globals(struct walk *walk)
{
    const struct dxil_module *const module = walk->module;
    for (size_t i = 0; i < module->variables.count; i++) {
        const struct dxil_global *const variable = dxil_variable(module, i);
        if (variable->name.size == 0)
            dxil_order_add(walk->module->arena, &walk->printer->unnamed_globals,
                           module->variables.items[i]);
        search_type(walk, variable->type);
        search_constant(walk, variable->initializer);
    }
    for (size_t i = 0; i < module->functions.count; i++) {
        if (dxil_function(module, i)->name.size == 0)
            dxil_order_add(walk->module->arena, &walk->printer->unnamed_globals,
                           module->functions.items[i]);
        visit_attributes(walk, dxil_function(module, i)->attributes);
    }
}

static void visit_named_metadata(struct walk *walk, struct dxil_order *nodes)
{
    for (size_t i = 0; i < walk->module->named_metadata.count; i++) {
        const struct dxil_named_metadata *const named = &walk->module->named_metadata.items[i];
        for (size_t k = 0; k < named->operands.count; k++)
            list_nodes(walk, nodes, named->operands.items[k]);
    }
}

static void visit_function(struct walk *walk, const struct dxil_global *function)
{
    search_type(walk, function->type);
    const struct dxil_body *const body = function->body;
    if (!body)
        return;
    visit_attachments(walk, body->attachments, false);
    for (size_t i = 0; i < body->instructions.count; i++)
        visit_instruction(walk, body, &body->instructions.items[i]);
}

void find_numbers(struct printer *printer)
{
    const struct dxil_module *const module = printer->module;
    struct arena *const arena = module->arena;
    printer->unnamed_structs.ordinals = NEW_ARRAY(arena, uint32_t, module->types.count);
    printer->unnamed_globals.ordinals = NEW_ARRAY(arena, uint32_t, module->globals.count);
    printer->attribute_sets.ordinals = NEW_ARRAY(arena, uint32_t, module->attribute_sets.count);
    printer->nodes.ordinals = NEW_ARRAY(arena, uint32_t, module->metadata.count);
    struct walk walk = {
        .printer = printer,
        .module = module,
        .seen_types = NEW_ARRAY(arena, bool, module->types.count),
        .seen_constants = NEW_ARRAY(arena, bool, module->constants.count),
        .searched.ordinals = NEW_ARRAY(arena, uint32_t, module->metadata.count),
        .next_kind = DXIL_FIXED_KINDS,
    };
    visit_globals(&walk);
    visit_named_metadata(&walk, &printer->nodes);
    for (size_t i = 0; i < module->functions.count; i++)
        visit_function(&walk, dxil_function(module, i));
    visit_named_metadata(&walk, &walk.searched);
    /* DXC stops here, and so may use a struct that it never defines. */
    for (size_t i = 0; i < printer->nodes.ids.count; i++)
        list_nodes(&walk, &walk.searched, printer->nodes.ids.items[i]);
    printer->needs_kinds_hint |= walk.next_kind < module->kinds.count;
}

uint32_t dxil_node_ordinal(const struct dxil_module *module, dxil_metadata_id node)
{
    struct printer printer = { module };
    find_numbers(&printer);
    return printer.nodes.ordinals[node];
}

void number_locals(struct printer *printer, const struct dxil_body *body)
{
    const size_t count = dxil_local_count(body);
    printer->body = body;
    printer->local_numbers = arena_resize(printer->module->arena, printer->local_numbers,
                                          count * sizeof *printer->local_numbers);
    uint32_t *const of_arguments = printer->local_numbers;
    uint32_t *const of_blocks = of_arguments + body->arguments.count;
    uint32_t *const of_instructions = of_blocks + body->blocks.count;
    uint32_t next = 0;
    for (size_t i = 0; i < body->arguments.count; i++)
        of_arguments[i] = body->arguments.items[i].name ? LOCAL_HAS_NAME : next++;
    for (size_t block = 0; block < body->blocks.count; block++) {
        of_blocks[block] = body->blocks.items[block].name ? LOCAL_HAS_NAME : next++;
        const size_t end = dxil_block_end(body, block);
        for (size_t i = body->blocks.items[block].first_instruction; i < end; i++) {
            const struct dxil_instruction *const instruction = &body->instructions.items[i];
            of_instructions[i] =
                instruction->name || instruction->type == DXIL_VOID ? LOCAL_HAS_NAME : next++;
        }
    }
}
