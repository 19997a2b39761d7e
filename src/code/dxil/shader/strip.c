#include "code/dxil/shader/strip.h"

#include "code/dxil/analysis/uses.h"

#define MODULE_FLAGS "llvm.module.flags"

enum {
    /* A module flag is `!{i32 behaviour, !"name", value}`. */
    FLAG_NAME = 1,
};

static bool is_debug_node(const struct dxil_module *module, dxil_metadata_id id)
{
    return dxil_metadata(module, id)->kind > DXIL_METADATA_TUPLE;
}

static bool is_debug_root(const struct dxil_module *module, const struct dxil_named_metadata *root)
{
    for (size_t i = 0; i < root->operands.count; i++)
        if (is_debug_node(module, root->operands.items[i]))
            return true;
    return span_starts_with(root->name, "llvm.dbg.") ||
           span_starts_with(root->name, "dx.source.") || span_is(root->name, "llvm.commandline");
}

/* Removes the named metadata of this name, or for NULL all that tells of the source. */
static bool remove_roots(struct dxil_module *module, const char *name)
{
    const size_t count = module->named_metadata.count;
    module->named_metadata.count = 0;
    for (size_t i = 0; i < count; i++) {
        const struct dxil_named_metadata root = module->named_metadata.items[i];
        if (name ? !span_is(root.name, name) : !is_debug_root(module, &root))
            module->named_metadata.items[module->named_metadata.count++] = root;
    }
    return module->named_metadata.count < count;
}

bool dxil_remove_named(struct dxil_module *module, const char *name)
{
    return remove_roots(module, name);
}

bool dxil_has_traces_of_source(const struct dxil_module *module)
{
    for (dxil_metadata_id id = 0; id < module->metadata.count; id++)
        if (is_debug_node(module, id))
            return true;
    for (size_t i = 0; i < module->named_metadata.count; i++)
        if (is_debug_root(module, &module->named_metadata.items[i]))
            return true;
    return false;
}

static bool is_flag(const struct dxil_module *module, dxil_metadata_id id, const char *name)
{
    const struct dxil_metadata *const flag = dxil_metadata(module, id);
    if (flag->kind != DXIL_METADATA_TUPLE || flag->count <= FLAG_NAME)
        return false;
    const struct dxil_metadata *const key =
        dxil_metadata(module, (dxil_metadata_id)flag->fields[FLAG_NAME]);
    return key->kind == DXIL_METADATA_STRING && span_is(key->string, name);
}

bool dxil_has_debug_info(const struct dxil_module *module)
{
    const struct dxil_named_metadata *const flags = dxil_find_named(module, MODULE_FLAGS);
    for (size_t i = 0; flags && i < flags->operands.count; i++)
        if (is_flag(module, flags->operands.items[i], "Debug Info Version"))
            return true;
    return dxil_find_named(module, "llvm.dbg.cu") != NULL;
}

/* DXC makes the list of flags anew, so what is left of it comes after all other named metadata. */
static void strip_flags(struct dxil_module *module)
{
    const struct dxil_named_metadata *const flags = dxil_find_named(module, MODULE_FLAGS);
    struct dxil_named_metadata kept = { span_of(MODULE_FLAGS) };
    for (size_t i = 0; flags && i < flags->operands.count; i++) {
        const dxil_metadata_id flag = flags->operands.items[i];
        if (!is_flag(module, flag, "Debug Info Version") && !is_flag(module, flag, "Dwarf Version"))
            *APPEND(module->arena, kept.operands) = flag;
    }
    dxil_remove_named(module, MODULE_FLAGS);
    if (kept.operands.count > 0)
        *APPEND(module->arena, module->named_metadata) = kept;
}

static bool is_debug_function(const struct dxil_module *module, dxil_value value)
{
    const struct dxil_global *const global = dxil_as_global(module, value);
    return global && !global->body && span_starts_with(global->name, "llvm.dbg.");
}

void dxil_reorder(struct dxil_module *module, struct dxil_body *body, const uint32_t *order,
                  size_t count)
{
    const struct dxil_instruction *const old = body->instructions.items;
    uint32_t *const new_indexes = NEW_ARRAY(module->arena, uint32_t, body->instructions.count);
    ALLOCATE(module->arena, body->instructions, count);
    for (uint32_t i = 0, block = 1; i < count; i++) {
        body->instructions.items[i] = old[order[i]];
        new_indexes[order[i]] = i;
        if (dxil_is_terminator(&old[order[i]]) && block < body->blocks.count)
            body->blocks.items[block++].first_instruction = i + 1;
    }
    for (size_t i = 0; i < body->operands.count; i++) {
        dxil_value *const operand = &body->operands.items[i];
        const struct dxil_metadata *const wrapper = dxil_metadata(
            module, dxil_kind_of(*operand) == DXIL_VALUE_METADATA ? dxil_index_of(*operand) : 0);
        const bool is_wrapped = wrapper->kind == DXIL_METADATA_VALUE;
        dxil_value value = is_wrapped ? wrapper->value : *operand;
        if (dxil_kind_of(value) != DXIL_VALUE_INSTRUCTION)
            continue;
        value = dxil_value_of(DXIL_VALUE_INSTRUCTION, new_indexes[dxil_index_of(value)]);
        *operand = is_wrapped
                       ? dxil_value_of(DXIL_VALUE_METADATA, dxil_metadata_value(module, value))
                       : value;
    }
    body->orders = (struct dxil_orders){ { NULL } };
}

static dxil_attachments_id strip_attachments(struct dxil_module *module, dxil_attachments_id id)
{
    LIST_OF(struct dxil_attachment) kept = { NULL, 0 };
    for (const struct dxil_attachment *old = dxil_attached(module, id); old->node; old++)
        if (!is_debug_node(module, old->node))
            *APPEND(module->arena, kept) = *old;
    return dxil_add_attachments(module, kept.items, kept.count);
}

/* LLVM also keeps source locations in plain tuples, such as those that describe a loop. */
static void strip_tuples(struct dxil_module *module)
{
    for (size_t i = 0; i < module->metadata.count; i++) {
        struct dxil_metadata *const tuple = &module->metadata.items[i];
        if (tuple->kind != DXIL_METADATA_TUPLE)
            continue;
        const uint32_t count = tuple->count;
        tuple->count = 0;
        for (size_t j = 0; j < count; j++)
            if (!is_debug_node(module, (dxil_metadata_id)tuple->fields[j]))
                tuple->fields[tuple->count++] = tuple->fields[j];
    }
}

static void strip_body(struct dxil_module *module, struct dxil_body *body)
{
    LIST_OF(uint32_t) kept = { NULL, 0 };
    for (uint32_t i = 0; i < body->instructions.count; i++) {
        struct dxil_instruction *const instruction = &body->instructions.items[i];
        instruction->location = 0;
        instruction->attachments = strip_attachments(module, instruction->attachments);
        if (instruction->opcode != DXIL_OP_CALL || instruction->type != DXIL_VOID ||
            !is_debug_function(module, dxil_callee(body, instruction)))
            *APPEND(module->arena, kept) = i;
    }
    dxil_reorder(module, body, kept.items, kept.count);
    body->attachments = strip_attachments(module, body->attachments);
}

/* One that is still used, as it is if its address is taken, has to stay. */
static void remove_debug_functions(struct dxil_module *module)
{
    uint32_t *const uses = dxil_count_uses(module).globals;
    for (size_t i = 0; i < module->metadata.count; i++) {
        const struct dxil_metadata *const wrapper = &module->metadata.items[i];
        if (wrapper->kind == DXIL_METADATA_VALUE && dxil_as_global(module, wrapper->value))
            uses[dxil_index_of(wrapper->value)]++;
    }
    const size_t count = module->functions.count;
    module->functions.count = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t index = module->functions.items[i];
        if (uses[index] > 0 || !is_debug_function(module, dxil_value_of(DXIL_VALUE_GLOBAL, index)))
            module->functions.items[module->functions.count++] = index;
    }
}

void dxil_strip_debug_info(struct dxil_module *module)
{
    for (size_t i = 0; i < module->globals.count; i++)
        if (module->globals.items[i].body)
            strip_body(module, module->globals.items[i].body);
    remove_debug_functions(module);
    remove_roots(module, NULL);
    strip_tuples(module);
    dxil_remove_named(module, "dx.binding.table");
    strip_flags(module);
    /* The hints are about the module as it was. DXC writes the stripped one in its usual order. */
    module->orders = (struct dxil_orders){ { NULL } };
    module->constants_unsorted = false;
}
