#include "code/dxil/shader/strip.h"

#define MODULE_FLAGS "llvm.module.flags"

enum {
    /* A module flag is `!{i32 behaviour, !"name", value}`. */
    FLAG_NAME = 1,
};

static bool remove_named_if(struct dxil_module *module, bool (*matches)(struct span, const char *),
                            const char *text)
{
    const size_t count = module->named_metadata.count;
    module->named_metadata.count = 0;
    for (size_t i = 0; i < count; i++)
        if (!matches(module->named_metadata.items[i].name, text))
            module->named_metadata.items[module->named_metadata.count++] =
                module->named_metadata.items[i];
    return module->named_metadata.count < count;
}

bool dxil_remove_named(struct dxil_module *module, const char *name)
{
    return remove_named_if(module, span_is, name);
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
    return global && !global->body &&
           (span_is(global->name, "llvm.dbg.value") || span_is(global->name, "llvm.dbg.declare"));
}

/* Operands and blocks refer to instructions by index, so those that follow a removed one change. */
static void renumber(struct dxil_module *module, struct dxil_body *body,
                     const uint32_t *new_indexes)
{
    for (size_t i = 0; i < body->blocks.count; i++)
        body->blocks.items[i].first_instruction =
            new_indexes[body->blocks.items[i].first_instruction];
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
}

static void strip_body(struct dxil_module *module, struct dxil_body *body)
{
    const size_t count = body->instructions.count;
    uint32_t *const new_indexes = NEW_ARRAY(module->arena, uint32_t, count);
    body->instructions.count = 0;
    for (size_t i = 0; i < count; i++) {
        struct dxil_instruction instruction = body->instructions.items[i];
        new_indexes[i] = (uint32_t)body->instructions.count;
        instruction.location = 0;
        if (instruction.opcode != DXIL_OP_CALL || instruction.type != DXIL_VOID ||
            !is_debug_function(module, dxil_callee(body, &instruction)))
            body->instructions.items[body->instructions.count++] = instruction;
    }
    renumber(module, body, new_indexes);
    body->orders = (struct dxil_orders){ { NULL } };
}

static void mark_used(const dxil_value *values, size_t count, bool *is_used)
{
    for (size_t i = 0; i < count; i++)
        if (dxil_kind_of(values[i]) == DXIL_VALUE_GLOBAL)
            is_used[dxil_index_of(values[i])] = true;
}

/* An item for each global: whether an instruction, a constant or metadata refers to it. */
static const bool *find_used_globals(const struct dxil_module *module)
{
    bool *const is_used = NEW_ARRAY(module->arena, bool, module->globals.count);
    for (size_t i = 0; i < module->globals.count; i++) {
        const struct dxil_body *const body = module->globals.items[i].body;
        mark_used(&module->globals.items[i].initializer, 1, is_used);
        for (size_t j = 0; body && j < body->instructions.count; j++)
            mark_used(dxil_operands(body, &body->instructions.items[j]),
                      body->instructions.items[j].operand_count, is_used);
    }
    for (size_t i = 0; i < module->constants.count; i++)
        if (dxil_has_operands(&module->constants.items[i]))
            mark_used(module->constants.items[i].operands, module->constants.items[i].count,
                      is_used);
    for (size_t i = 0; i < module->metadata.count; i++)
        if (module->metadata.items[i].kind == DXIL_METADATA_VALUE)
            mark_used(&module->metadata.items[i].value, 1, is_used);
    return is_used;
}

/* One that is still used, as it is if its address is taken, has to stay. */
static void remove_debug_functions(struct dxil_module *module)
{
    const bool *const is_used = find_used_globals(module);
    const size_t count = module->functions.count;
    module->functions.count = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t index = module->functions.items[i];
        if (is_used[index] || !is_debug_function(module, dxil_value_of(DXIL_VALUE_GLOBAL, index)))
            module->functions.items[module->functions.count++] = index;
    }
}

void dxil_strip_debug_info(struct dxil_module *module)
{
    for (size_t i = 0; i < module->globals.count; i++)
        if (module->globals.items[i].body)
            strip_body(module, module->globals.items[i].body);
    remove_debug_functions(module);
    remove_named_if(module, span_starts_with, "llvm.dbg.");
    remove_named_if(module, span_starts_with, "dx.source.");
    dxil_remove_named(module, "dx.binding.table");
    strip_flags(module);
    /* The hints are about the module as it was. DXC writes the stripped one in its usual order. */
    module->orders = (struct dxil_orders){ { NULL } };
    module->constants_unsorted = false;
}
