/* Functions and variables: which may be declared, their types, and groupshared memory's size. */
#include "code/dxil/analysis/uses.h"
#include "lint/dxil/code/code.h"

#include <inttypes.h>

enum {
    GROUP_SHARED_BYTES = 32768,
    MESH_GROUP_SHARED_BYTES = 28672,
    /* A library's entries may all reach the same long chain of calls. Real ones need thousands. */
    MOST_SEARCH_STEPS = 1 << 24,
};

/* The struct that a parameter or result is, or leads to. NULL if there is none. */
static const struct dxil_type *struct_in(const struct dxil_module *module, dxil_type_id id)
{
    const struct dxil_type *type = dxil_type(module, id);
    while (type->kind == DXIL_TYPE_POINTER || type->kind == DXIL_TYPE_ARRAY)
        type = dxil_type(module, type->element);
    return type->kind == DXIL_TYPE_STRUCT ? type : NULL;
}

static void check_parameters(struct code_check *check, uint32_t index)
{
    const struct dxil_module *const module = check->module;
    const dxil_type_id id = dxil_type(module, module->globals.items[index].type)->element;
    const struct dxil_type *const type = dxil_type(module, id);
    const struct dxil_entry *const entry = check->analysis->functions[index].entry;
    const bool takes_payload =
        entry && entry->stage >= SHADER_ANY_HIT && entry->stage <= SHADER_CALLABLE;
    if (entry && (type->element != DXIL_VOID || (type->member_count > 0 && !takes_payload)))
        blame(check->lint, at_global(index), RULE_FUNCTION_SIGNATURE,
              "the runtime calls this function, so it must be 'void ()', not '%s'; a shader has "
              "dx.op calls for its inputs and outputs",
              type_text(check, id));
    for (size_t i = 0; i <= type->member_count; i++) {
        const dxil_type_id part = i < type->member_count ? type->members[i] : type->element;
        const struct dxil_type *const inner = struct_in(module, part);
        if (inner && span_starts_with(inner->name, "dx.types."))
            blame(check->lint, at_global(index), RULE_FUNCTION_SIGNATURE,
                  "only DXIL's operations may take or return %s; inline this function",
                  type_text(check, part));
        else if (inner && i < type->member_count && !check->is_library)
            blame(check->lint, at_global(index), RULE_FUNCTION_SIGNATURE,
                  "outside a library, no function may take a struct such as %s; pass its members",
                  type_text(check, part));
    }
}

static bool is_known_attribute(const struct dxil_attribute *attribute)
{
    if (span_is(attribute->key, "fp32-denorm-mode"))
        return span_is(attribute->value, "any") || span_is(attribute->value, "ftz") ||
               span_is(attribute->value, "preserve");
    return attribute->code != 0 || span_is(attribute->key, "waveops-include-helper-lanes");
}

static void check_attributes(struct code_check *check, uint32_t index)
{
    const struct dxil_module *const module = check->module;
    const struct dxil_attribute_set set = module->attribute_sets.items[dxil_attributes_at(
        module, module->globals.items[index].attributes, DXIL_SLOT_FUNCTION)];
    /* Strings sort last and only two are known, so this loop is short. */
    for (size_t i = set.count; i-- > 0 && set.items[i].code == 0;) {
        if (is_known_attribute(&set.items[i]))
            continue;
        blame(check->lint, at_global(index), RULE_FUNCTION_SIGNATURE,
              "DXIL has no attribute \"%s\"=\"%s\"; it has \"waveops-include-helper-lanes\", and "
              "\"fp32-denorm-mode\" of \"any\", \"ftz\" or \"preserve\"",
              text_excerpt(check->arena, set.items[i].key),
              text_excerpt(check->arena, set.items[i].value));
        return;
    }
}

static void check_declared_function(struct code_check *check, uint32_t index)
{
    const struct dxil_global *const function = &check->module->globals.items[index];
    if (span_starts_with(function->name, DXIL_OPERATION_PREFIX) ||
        span_starts_with(function->name, "llvm.dbg."))
        return;
    if (span_starts_with(function->name, "llvm.lifetime."))
        require_model(check, at_global(index), check->is_library ? 0 : 6, "a lifetime marker");
    else if (!check->is_library)
        blame(check->lint, at_global(index), RULE_FUNCTION_SIGNATURE,
              "'%s' is no dx.op function, and nothing is linked to a shader; define it, or remove "
              "it",
              spelled(check, at_global(index).subject));
}

void check_globals(struct code_check *check)
{
    const struct dxil_module *const module = check->module;
    for (size_t i = 0; i < module->variables.count; i++)
        if (dxil_is_own_variable(module, dxil_variable(module, i)))
            check_memory_type(check, at_global(module->variables.items[i]),
                              dxil_type(module, dxil_variable(module, i)->type)->element);
    for (size_t i = 0; i < module->functions.count; i++) {
        const uint32_t index = module->functions.items[i];
        const struct dxil_body *const body = dxil_function(module, i)->body;
        if (!body) {
            check_declared_function(check, index);
            continue;
        }
        check_parameters(check, index);
        if (!check->is_library)
            check_attributes(check, index);
        if (body->attachments)
            blame(
                check->lint, at_global(index), RULE_INSTRUCTION_METADATA,
                "in DXIL a function has no metadata; remove its !%s",
                text_excerpt(check->arena,
                             module->kinds.items[dxil_attached(module, body->attachments)->kind]));
    }
}

static void check_group_shared_size(struct code_check *check, const struct dxil_entry *entry,
                                    const struct graph_nodes *reached)
{
    const uint32_t usual =
        entry->stage == SHADER_MESH ? MESH_GROUP_SHARED_BYTES : GROUP_SHARED_BYTES;
    const uint32_t limit = entry->group_shared_limit ? entry->group_shared_limit : usual;
    uint64_t total = 0;
    uint64_t greatest = 0;
    uint32_t largest = 0;
    for (size_t i = 0; i < reached->list.count; i++) {
        const uint32_t node = reached->list.items[i];
        const uint64_t size =
            node < check->module->globals.count
                ? dxil_group_shared_size(check->layout, &check->module->globals.items[node])
                : 0;
        total += size;
        largest = size > greatest ? node : largest;
        greatest = size > greatest ? size : greatest;
    }
    if (total > limit)
        blame(check->lint, at_global(largest), RULE_GROUP_SHARED_SIZE,
              "'%s' uses %" PRIu64
              " bytes of groupshared memory, of which this variable has %" PRIu64
              "; it may use %" PRIu32,
              spelled(check, entry->function), total, greatest, limit);
}

void check_group_shared_sizes(struct code_check *check)
{
    const struct graph graph = check->analysis->references;
    uint32_t *const marks = NEW_ARRAY(check->arena, uint32_t, graph.count);
    struct graph_nodes reached = { 0 };
    size_t steps = 0;
    for (uint32_t i = 1; i < check->module->globals.count; i++) {
        const struct dxil_function_facts *const facts = &check->analysis->functions[i];
        if (!facts->entry || !(DXIL_STAGE(facts->entry->stage) & DXIL_GROUP_STAGES))
            continue;
        if (steps > MOST_SEARCH_STEPS) {
            blame(check->lint, at_global(i), RULE_SUSPECT_CODE,
                  "the library has too many calls for the groupshared memory of this and later "
                  "entry points to be added up; split it");
            return;
        }
        reached.list.count = 0;
        graph_flood(check->arena, graph, i, marks, i, &reached);
        for (size_t k = 0; k < reached.list.count; k++)
            steps += graph.starts[reached.list.items[k] + 1] - graph.starts[reached.list.items[k]];
        check_group_shared_size(check, facts->entry, &reached);
    }
}

void check_unused(struct code_check *check)
{
    const struct dxil_module *const module = check->module;
    const uint32_t *const uses = dxil_count_uses(module).globals;
    for (uint32_t i = 1; i < module->globals.count; i++) {
        const struct dxil_global *const global = &module->globals.items[i];
        const bool needs_use = dxil_is_function(module, global)
                                   ? !global->body && !span_starts_with(global->name, "llvm.")
                                   : !check->is_library && dxil_is_own_variable(module, global);
        if (needs_use && uses[i] == 0)
            blame(check->lint, at_global(i), RULE_UNUSED_DECLARATION,
                  "the %s %s is declared but never used; delete its line",
                  dxil_is_function(module, global) ? "function" : "variable",
                  spelled(check, at_global(i).subject));
    }
}
