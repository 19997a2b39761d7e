/* How far a DXIL shader reads its constant buffers. */
#include "lint/code.h"
#include "lint/dxil/calls.h"
#include "parts/program.h"
#include "reflect/types.h"

enum {
    CBUFFER_LOAD_LEGACY = 59,
    ANNOTATE_HANDLE = 216,
};

struct function {
    const struct dxil_shader *shader;
    const struct dxil_body *body;
};

/* The arguments of the call that gives `value`, if it is that operation and has so many. */
static const dxil_value *arguments_of(const struct function *function, dxil_value value,
                                      uint64_t opcode, size_t count)
{
    if (dxil_kind_of(value) != DXIL_VALUE_INSTRUCTION)
        return NULL;
    const struct operation_call call =
        operation_call_of(function->shader->module, function->body,
                          &function->body->instructions.items[dxil_index_of(value)]);
    return call.count == count && call.opcode == opcode ? call.arguments : NULL;
}

/* False unless the handle is that of one constant buffer, whose register the code names. */
static bool find_buffer(const struct function *function, dxil_value handle, uint64_t *space,
                        uint64_t *register_number)
{
    const struct dxil_module *const module = function->shader->module;
    const struct dxil_resources *const buffers = &function->shader->resources[CLASS_CBV];
    const dxil_value *const annotated = arguments_of(function, handle, ANNOTATE_HANDLE, 3);
    const dxil_value *const bound =
        annotated ? arguments_of(function, annotated[1], CREATE_HANDLE_FROM_BINDING, 4) : NULL;
    if (bound)
        return dxil_integer_part(module, bound[1], BOUND_SPACE, space) &&
               dxil_integer_value(module, bound[2], register_number);

    const dxil_value *const created = arguments_of(function, handle, CREATE_HANDLE, 5);
    uint64_t id = 0;
    if (!created || !dxil_integer_value(module, created[2], &id) || id >= buffers->list.count)
        return false;
    *space = buffers->list.items[id].space;
    return dxil_integer_value(module, created[3], register_number);
}

/* The code loads a whole register, and then extracts the components that it needs. */
static void note_extraction(const struct function *function, const dxil_value *operands,
                            struct dictionary *reads)
{
    const struct dxil_module *const module = function->shader->module;
    const dxil_value *const load = arguments_of(function, operands[0], CBUFFER_LOAD_LEGACY, 3);
    uint64_t space = 0;
    uint64_t register_number = 0;
    uint64_t row = 0;
    if (!load || !find_buffer(function, load[1], &space, &register_number))
        return;
    const uint64_t components =
        dxil_part_count(dxil_type(module, dxil_type_of(module, function->body, operands[0])));
    if (!dxil_integer_value(module, load[2], &row))
        row = 0;
    note_constant_read(reads, space, register_number,
                       ((uint64_t)(uint32_t)row * components + dxil_index_of(operands[1]) + 1) *
                           REGISTER_BYTES / components);
}

void dxil_constant_reads(const struct container *container, struct dictionary *reads)
{
    const struct program_code *const code = container_code(reads->arena, container, "DXIL");
    if (!code || !code->module)
        return;
    const struct dxil_module *const module = code->module;
    struct function function = { code->shader };
    for (size_t i = 1; i < module->globals.count; i++) {
        function.body = module->globals.items[i].body;
        for (size_t j = 0; function.body && j < function.body->instructions.count; j++) {
            const struct dxil_instruction *const instruction =
                &function.body->instructions.items[j];
            if (instruction->opcode == DXIL_OP_EXTRACTVALUE && instruction->operand_count == 2)
                note_extraction(&function, dxil_operands(function.body, instruction), reads);
        }
    }
}
