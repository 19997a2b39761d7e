/* How far a DXIL shader reads its constant buffers. */
#include "code/dxil/analysis/analysis.h"
#include "lint/agreement.h"
#include "parts/program.h"
#include "reflect/types.h"

/* The code loads a whole register, and then extracts the components that it needs. */
static void note_extraction(const struct dxil_analysis *analysis, uint32_t function,
                            const dxil_value *operands, struct dictionary *reads)
{
    const struct dxil_module *const module = analysis->module;
    const struct dxil_body *const body = module->globals.items[function].body;
    const struct dxil_call load = dxil_call_giving(module, body, operands[0]);
    if (load.opcode != DX_CBUFFER_LOAD_LEGACY)
        return;
    const struct dxil_handle handle = dxil_handle_of(analysis, function, load.arguments[1]);
    const size_t index = handle.maker.opcode == DX_CREATE_HANDLE ? 3 : 2;
    uint64_t register_number = 0;
    uint64_t row = 0;
    if (!handle.record.resource || handle.maker.count <= index ||
        !dxil_integer_value(module, handle.maker.arguments[index], &register_number))
        return;
    const uint64_t components =
        dxil_part_count(dxil_type(module, dxil_type_of(module, body, operands[0])));
    if (!dxil_integer_value(module, load.arguments[2], &row))
        row = 0;
    note_constant_read(reads, handle.record.resource->space, register_number,
                       ((uint64_t)(uint32_t)row * components + dxil_index_of(operands[1]) + 1) *
                           REGISTER_BYTES / components);
}

void dxil_constant_reads(const struct container *container, struct dictionary *reads)
{
    const struct program_code *const code = container_code(reads->arena, container, "DXIL");
    if (!code || !code->module || code->shader->problem.message)
        return;
    const struct dxil_analysis *const analysis = dxil_analyze(reads->arena, code->shader);
    for (uint32_t i = 1; i < code->module->globals.count; i++) {
        const struct dxil_body *const body = code->module->globals.items[i].body;
        for (size_t j = 0; body && j < body->instructions.count; j++) {
            const struct dxil_instruction *const instruction = &body->instructions.items[j];
            if (instruction->opcode == DXIL_OP_EXTRACTVALUE && instruction->operand_count == 2)
                note_extraction(analysis, i, dxil_operands(body, instruction), reads);
        }
    }
}
