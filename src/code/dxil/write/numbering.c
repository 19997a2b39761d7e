/*
 * The numbers that DXC gives to a module's types, values, metadata and attributes. They all follow
 * from one walk of the module, in which each thing is numbered when it is first met.
 */
#include "code/dxil/write/writer.h"

/* The ordinal of a struct or node whose parts are being walked. */
#define ENTERED UINT32_MAX

/* The element or result first, then the members. 0 after the last. */
static dxil_type_id part_at(const struct dxil_type *type, uint32_t turn)
{
    if (type->element && turn-- == 0)
        return type->element;
    return turn < type->member_count ? type->members[turn] : 0;
}

static void enter_type(struct numbering *numbering, dxil_type_id type)
{
    /* Only an identified struct stops a cycle, so a pointer to it can be met again on the way. */
    if (dxil_type(numbering->module, type)->identified)
        numbering->types.ordinals[type] = ENTERED;
    *APPEND(numbering->module->arena, numbering->type_stack) = type;
}

/* Structs can chain to any length, so this keeps its own stack. */
static void walk_type(struct numbering *numbering, dxil_type_id root)
{
    const uint32_t *const ordinals = numbering->types.ordinals;
    enter_type(numbering, root);
    while (numbering->type_stack.count > 0) {
        const dxil_type_id type = numbering->type_stack.items[numbering->type_stack.count - 1];
        uint32_t *const done = &numbering->parts_done[type];
        const dxil_type_id part = part_at(dxil_type(numbering->module, type), *done);
        if (part == 0) {
            if (ordinals[type] == 0 || ordinals[type] == ENTERED)
                dxil_order_append(numbering->module->arena, &numbering->types, type);
            numbering->type_stack.count--;
        } else if (ordinals[part] == 0) {
            enter_type(numbering, part);
        } else {
            ++*done;
        }
    }
}

static inline void visit_type(struct numbering *numbering, dxil_type_id type)
{
    if (numbering->types.ordinals[type] == 0)
        walk_type(numbering, type);
}

static void visit_constant(struct numbering *numbering, dxil_value value)
{
    const struct dxil_constant *const constant = dxil_as_constant(numbering->module, value);
    if (!constant)
        return;
    const uint32_t id = dxil_index_of(value);
    if (numbering->constant_ordinals[id] != 0) {
        numbering->use_counts[id]++;
        return;
    }
    visit_type(numbering, constant->type);
    for (size_t i = 0; dxil_has_operands(constant) && i < constant->count; i++)
        visit_constant(numbering, constant->operands[i]);
    *APPEND(numbering->module->arena, numbering->constants) = value;
    numbering->constant_ordinals[id] = ENTERED;
    numbering->use_counts[id] = 1;
}

/* An instruction's constants are numbered later, with its body. Their types are numbered now. */
static void visit_constant_types(struct numbering *numbering, dxil_value value)
{
    const struct dxil_constant *const constant = dxil_as_constant(numbering->module, value);
    if (!constant || numbering->has_typed_operands[dxil_index_of(value)])
        return;
    numbering->has_typed_operands[dxil_index_of(value)] = true;
    visit_type(numbering, constant->type);
    for (size_t i = 0; dxil_has_operands(constant) && i < constant->count; i++)
        visit_constant_types(numbering, constant->operands[i]);
}

static void enter_metadata(struct numbering *numbering, dxil_metadata_id id)
{
    if (id == 0 || numbering->metadata.ordinals[id] != 0)
        return;
    const struct dxil_metadata *const metadata = dxil_metadata(numbering->module, id);
    if (dxil_is_node(metadata)) {
        numbering->metadata.ordinals[id] = ENTERED;
        APPEND(numbering->module->arena, numbering->node_stack)->node = id;
        return;
    }
    if (metadata->kind == DXIL_METADATA_VALUE) {
        if (dxil_is_local(metadata->value))
            return;
        visit_constant(numbering, metadata->value);
    }
    dxil_order_append(numbering->module->arena, &numbering->metadata, id);
}

static void visit_metadata(struct numbering *numbering, dxil_metadata_id root)
{
    enter_metadata(numbering, root);
    while (numbering->node_stack.count > 0) {
        struct dxil_node_step *const step =
            &numbering->node_stack.items[numbering->node_stack.count - 1];
        dxil_metadata_id operand = 0;
        if (dxil_node_operand(dxil_metadata(numbering->module, step->node), step->turn++,
                              &operand)) {
            enter_metadata(numbering, operand);
        } else {
            dxil_order_append(numbering->module->arena, &numbering->metadata, step->node);
            numbering->node_stack.count--;
        }
    }
}

static void visit_attachments(struct numbering *numbering, dxil_attachments_id attachments)
{
    for (const struct dxil_attachment *next = dxil_attached(numbering->module, attachments);
         next->node; next++)
        visit_metadata(numbering, next->node);
}

static inline void visit_attributes(struct numbering *numbering, dxil_attribute_list_id list)
{
    if (list != 0)
        dxil_order_add(numbering->module->arena, &numbering->attribute_lists, list);
}

static void visit_instruction(struct numbering *numbering, const struct dxil_body *body,
                              const struct dxil_instruction *instruction)
{
    const dxil_value *const operands = dxil_operands(body, instruction);
    for (size_t i = 0; i < instruction->operand_count; i++) {
        const enum dxil_value_kind kind = dxil_kind_of(operands[i]);
        const uint32_t index = dxil_index_of(operands[i]);
        if (kind == DXIL_VALUE_INSTRUCTION)
            visit_type(numbering, body->instructions.items[index].type);
        else if (kind == DXIL_VALUE_CONSTANT)
            visit_constant_types(numbering, operands[i]);
        else if (kind == DXIL_VALUE_METADATA)
            visit_metadata(numbering, index);
        else if (kind == DXIL_VALUE_BLOCK && instruction->opcode != DXIL_OP_PHI)
            visit_type(numbering, DXIL_LABEL);
    }
    visit_type(numbering, instruction->type);
    visit_attributes(numbering, instruction->attributes);
    if (instruction->attachments)
        visit_attachments(numbering, instruction->attachments);
    if (instruction->location) {
        const uint64_t *const fields =
            dxil_metadata(numbering->module, instruction->location)->fields;
        visit_metadata(numbering, (dxil_metadata_id)fields[DXIL_LOCATION_SCOPE]);
        visit_metadata(numbering, (dxil_metadata_id)fields[DXIL_LOCATION_INLINED_AT]);
    }
}

struct sort_key {
    uint32_t type;
    uint32_t uses;
    uint32_t position;
    dxil_value value;
};

static int compare_keys(const void *left, const void *right)
{
    const struct sort_key *const a = left;
    const struct sort_key *const b = right;
    if (a->type != b->type)
        return a->type < b->type ? -1 : 1;
    if (a->uses != b->uses)
        return a->uses > b->uses ? -1 : 1;
    return a->position < b->position ? -1 : 1;
}

static bool is_integral(const struct dxil_module *module, dxil_value value)
{
    return dxil_scalar_type(module, dxil_type_of(module, NULL, value))->kind == DXIL_TYPE_INTEGER;
}

/* This must swap as std::partition does in DXC: a stable partition gives other bytes. */
static void bring_integers_forward(const struct dxil_module *module, dxil_value *constants,
                                   size_t count)
{
    for (size_t front = 0, back = count; front < back;) {
        if (is_integral(module, constants[front])) {
            front++;
        } else if (is_integral(module, constants[--back])) {
            const dxil_value integer = constants[back];
            constants[back] = constants[front];
            constants[front++] = integer;
        }
    }
}

static void sort_constants(struct numbering *numbering)
{
    const struct dxil_module *const module = numbering->module;
    dxil_value *const constants = numbering->constants.items;
    const size_t count = numbering->constants.count;
    struct sort_key *const keys = arena_array(module->arena, count, sizeof *keys);
    for (uint32_t i = 0; i < count; i++)
        keys[i] =
            (struct sort_key){ numbering->types.ordinals[dxil_type_of(module, NULL, constants[i])],
                               numbering->use_counts[dxil_index_of(constants[i])], i,
                               constants[i] };
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 0; i < count; i++)
        constants[i] = keys[i].value;
    bring_integers_forward(module, constants, count);
}

static void number_constants(struct numbering *numbering, size_t first)
{
    if (!numbering->module->constants_unsorted)
        sort_constants(numbering);
    numbering->first_constant = (uint32_t)first;
    for (size_t i = 0; i < numbering->constants.count; i++)
        numbering->constant_ordinals[dxil_index_of(numbering->constants.items[i])] =
            (uint32_t)(first + i + 1);
}

static void visit_globals(struct numbering *numbering, const uint32_t *globals, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct dxil_global *const global = &numbering->module->globals.items[globals[i]];
        visit_type(numbering, global->type);
        visit_attributes(numbering, global->attributes);
        numbering->global_ordinals[globals[i]] = ++numbering->module_value_count;
    }
}

void number_module(struct numbering *numbering, const struct dxil_module *module)
{
    struct arena *const arena = module->arena;
    const size_t ordinal = sizeof(uint32_t);
    *numbering = (struct numbering){
        .module = module,
        .types.ordinals = arena_array(arena, module->types.count, ordinal),
        .metadata.ordinals = arena_array(arena, module->metadata.count, ordinal),
        .attribute_lists.ordinals = arena_array(arena, module->attribute_lists.count, ordinal),
        .global_ordinals = arena_array(arena, module->globals.count, ordinal),
        .constant_ordinals = arena_array(arena, module->constants.count, ordinal),
        .parts_done = arena_array(arena, module->types.count, sizeof(uint32_t)),
        .use_counts = arena_array(arena, module->constants.count, sizeof(uint32_t)),
        .has_typed_operands = arena_array(arena, module->constants.count, sizeof(bool)),
    };
    visit_globals(numbering, module->variables.items, module->variables.count);
    visit_globals(numbering, module->functions.items, module->functions.count);
    for (size_t i = 0; i < module->variables.count; i++)
        visit_constant(numbering, dxil_variable(module, i)->initializer);
    visit_type(numbering, DXIL_METADATA);
    for (size_t i = 0; i < module->named_metadata.count; i++)
        for (size_t k = 0; k < module->named_metadata.items[i].operands.count; k++)
            visit_metadata(numbering, module->named_metadata.items[i].operands.items[k]);
    for (size_t i = 0; i < module->functions.count; i++) {
        const struct dxil_body *const body = dxil_function(module, i)->body;
        if (!body)
            continue;
        visit_attachments(numbering, body->attachments);
        for (size_t k = 0; k < body->instructions.count; k++)
            visit_instruction(numbering, body, &body->instructions.items[k]);
    }
    number_constants(numbering, numbering->module_value_count);
    numbering->module_value_count += (uint32_t)numbering->constants.count;
}

void number_body_constants(struct numbering *numbering, const struct dxil_body *body)
{
    if (numbering->first_constant >= numbering->module_value_count)
        for (size_t i = 0; i < numbering->constants.count; i++)
            numbering->constant_ordinals[dxil_index_of(numbering->constants.items[i])] = 0;
    numbering->constants.count = 0;
    for (size_t i = 0; i < body->instructions.count; i++) {
        const struct dxil_instruction *const instruction = &body->instructions.items[i];
        const dxil_value *const operands = dxil_operands(body, instruction);
        for (size_t k = 0; k < instruction->operand_count; k++)
            if (dxil_kind_of(operands[k]) == DXIL_VALUE_CONSTANT)
                visit_constant(numbering, operands[k]);
    }
    number_constants(numbering, numbering->module_value_count + body->arguments.count);
}

bool dxil_writes_constants_as(const struct dxil_module *module, struct span order)
{
    struct numbering numbering;
    number_module(&numbering, module);
    for (size_t i = 0; i <= module->functions.count; i++) {
        const struct dxil_body *const body = i > 0 ? dxil_function(module, i - 1)->body : NULL;
        if (body)
            number_body_constants(&numbering, body);
        else if (i > 0)
            continue;
        const struct span next = DXIL_BYTES(numbering.constants.items, numbering.constants.count);
        if (!span_equal(span_slice(order, 0, next.size), next))
            return false;
        order = span_from(order, next.size);
    }
    return true;
}
