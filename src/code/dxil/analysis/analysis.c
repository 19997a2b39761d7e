#include "code/dxil/analysis/analysis.h"

#include "code/dxil/model/vocabulary.h"

/* Among `origins`, where no value of this kind belongs. */
#define BEING_FOLLOWED dxil_value_of(DXIL_VALUE_POSITION, 0)
#define IN_CYCLE dxil_value_of(DXIL_VALUE_POSITION, 1)

static bool derives_pointer(unsigned opcode, unsigned operation)
{
    return opcode == DXIL_OP_GETELEMENTPTR || (opcode == DXIL_OP_CAST && operation == DXIL_BITCAST);
}

/* One step towards the origin of an instruction's result. 0 if it is the origin. */
static dxil_value source_of(const struct dxil_module *module, const struct dxil_body *body,
                            size_t index)
{
    const struct dxil_instruction *const instruction = &body->instructions.items[index];
    const enum dxil_type_kind kind = dxil_type(module, instruction->type)->kind;
    if (kind == DXIL_TYPE_POINTER && derives_pointer(instruction->opcode, instruction->operation))
        return dxil_operands(body, instruction)[0];
    if (kind != DXIL_TYPE_STRUCT || instruction->operand_count == 0)
        return 0;
    if (instruction->opcode == DXIL_OP_PHI)
        return dxil_operands(body, instruction)[0];
    return instruction->opcode == DXIL_OP_SELECT ? dxil_operands(body, instruction)[1] : 0;
}

static dxil_value *origin_slot(dxil_value *origins, dxil_value value)
{
    return dxil_kind_of(value) == DXIL_VALUE_INSTRUCTION ? &origins[dxil_index_of(value)] : NULL;
}

/* Follows a chain to its end, and then again to note that end, so no link is followed thrice. */
static void follow_chain(const struct dxil_module *module, const struct dxil_body *body,
                         dxil_value *origins, dxil_value start)
{
    dxil_value end = start;
    dxil_value *slot = NULL;
    while ((slot = origin_slot(origins, end)) && !*slot) {
        const dxil_value source = source_of(module, body, dxil_index_of(end));
        *slot = source ? BEING_FOLLOWED : end;
        end = source ? source : end;
    }
    if (slot)
        end = *slot == BEING_FOLLOWED ? IN_CYCLE : *slot;
    for (dxil_value at = start; (slot = origin_slot(origins, at)) && *slot == BEING_FOLLOWED;
         at = source_of(module, body, dxil_index_of(at)))
        *slot = end;
}

static dxil_value *find_origins(struct arena *arena, const struct dxil_module *module,
                                const struct dxil_body *body)
{
    dxil_value *const origins = NEW_ARRAY(arena, dxil_value, body->instructions.count);
    for (size_t i = 0; i < body->instructions.count; i++)
        if (source_of(module, body, i))
            follow_chain(module, body, origins, dxil_value_of(DXIL_VALUE_INSTRUCTION, i));
    return origins;
}

dxil_value dxil_origin_of(const struct dxil_analysis *analysis, uint32_t function, dxil_value value)
{
    const dxil_value *const slot = origin_slot(analysis->functions[function].origins, value);
    if (slot && *slot)
        value = *slot == IN_CYCLE ? 0 : *slot;
    for (const struct dxil_constant *constant;
         (constant = dxil_as_constant(analysis->module, value)) &&
         constant->kind == DXIL_CONSTANT_EXPRESSION &&
         derives_pointer(constant->opcode, constant->operation);)
        value = constant->operands[0];
    return value;
}

static void note_entry(struct dxil_analysis *analysis, const struct dxil_entry *entry)
{
    const dxil_value functions[] = { entry->function, entry->patch_function };
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        const struct dxil_global *const global = dxil_as_global(analysis->module, functions[i]);
        if (!global || !global->body || entry->stage >= SHADER_INVALID)
            continue;
        struct dxil_function_facts *const facts = &analysis->functions[dxil_index_of(functions[i])];
        facts->stages |= DXIL_STAGE(entry->stage);
        if (!facts->entry) {
            facts->entry = entry;
            facts->is_patch_function = i > 0;
        }
    }
}

/* Callers come first here, so each function has all its stages before it passes them on. */
static void pass_stages_down(struct dxil_analysis *analysis)
{
    const struct graph graph = analysis->references;
    const size_t globals = analysis->module->globals.count;
    for (size_t i = graph.count; i-- > 0;) {
        const uint32_t node = analysis->components.order[i];
        for (uint32_t edge = graph.starts[node]; edge < graph.starts[node + 1]; edge++)
            if (node < globals && graph.targets[edge] < globals)
                analysis->functions[graph.targets[edge]].stages |= analysis->functions[node].stages;
    }
}

const struct dxil_analysis *dxil_analyze(struct arena *arena, const struct dxil_shader *shader)
{
    const struct dxil_module *const module = shader->module;
    struct dxil_analysis *const analysis = NEW(arena, struct dxil_analysis);
    analysis->shader = shader;
    analysis->module = module;
    analysis->functions = NEW_ARRAY(arena, struct dxil_function_facts, module->globals.count);
    for (size_t i = 1; i < module->globals.count; i++)
        if (module->globals.items[i].body)
            analysis->functions[i].origins =
                find_origins(arena, module, module->globals.items[i].body);
    note_entry(analysis, &shader->main);
    for (size_t i = 0; i < shader->library_entries.count; i++)
        note_entry(analysis, &shader->library_entries.items[i]);
    analysis->references = dxil_find_references(arena, module);
    analysis->components = graph_components(arena, analysis->references);
    pass_stages_down(analysis);
    dxil_index_records(arena, analysis);
    dxil_find_flags(arena, analysis);
    return analysis;
}
