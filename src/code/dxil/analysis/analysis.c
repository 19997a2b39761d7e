#include "code/dxil/analysis/analysis.h"

#include "code/dxil/model/vocabulary.h"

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

/* Where `origins` leads from a value: to the value itself, if it has no source. */
static dxil_value follow(const dxil_value *origins, dxil_value value)
{
    const bool has_source =
        dxil_kind_of(value) == DXIL_VALUE_INSTRUCTION && origins[dxil_index_of(value)];
    return has_source ? origins[dxil_index_of(value)] : value;
}

static dxil_value *find_origins(struct arena *arena, const struct dxil_module *module,
                                const struct dxil_body *body)
{
    dxil_value *const origins = NEW_ARRAY(arena, dxil_value, body->instructions.count);
    size_t links = 0;
    for (size_t i = 0; i < body->instructions.count; i++) {
        origins[i] = source_of(module, body, i);
        links += origins[i] != 0;
    }
    /* Each round at least halves every chain. */
    for (; links > 1; links = (links + 1) / 2)
        for (size_t i = 0; i < body->instructions.count; i++)
            origins[i] = follow(origins, origins[i]);
    return origins;
}

dxil_value dxil_origin_of(const struct dxil_analysis *analysis, uint32_t function, dxil_value value)
{
    const dxil_value *const origins = analysis->functions[function].origins;
    value = follow(origins, value);
    /* Only in a cycle does that have a source again. */
    if (dxil_kind_of(value) == DXIL_VALUE_INSTRUCTION && origins[dxil_index_of(value)])
        return 0;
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
