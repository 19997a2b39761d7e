/* A block of constants. */
#include "code/dxil/write/writer.h"

static void write_data(struct writer *writer, const struct dxil_constant *constant)
{
    const struct dxil_type *const type = dxil_type(writer->module, constant->type);
    size_t zeros = 0;
    for (size_t i = 0; i < constant->count; i++) {
        add_number(writer, constant->numbers[i]);
        zeros += constant->numbers[i] == 0;
    }
    const bool is_string = type->kind == DXIL_TYPE_ARRAY && type->element == DXIL_I8;
    if (is_string && zeros == 1 && constant->numbers[constant->count - 1] == 0) {
        writer->output.operands.count--;
        output_record(&writer->output, CONSTANT_C_STRING);
    } else {
        output_record(&writer->output, is_string ? CONSTANT_STRING : CONSTANT_DATA);
    }
}

static void write_compound(struct writer *writer, const struct dxil_constant *constant)
{
    const struct dxil_instruction form = { constant->opcode, constant->operation, constant->flags,
                                           .operand_count = constant->count };
    const bool resizes =
        form.opcode == DXIL_OP_SHUFFLEVECTOR &&
        constant->type != dxil_type_of(writer->module, NULL, constant->operands[0]);
    write_layout(writer, constant_layouts, &form, constant->operands,
                 resizes || (form.opcode == DXIL_OP_GETELEMENTPTR && form.flags & DXIL_INBOUNDS));
}

static void write_constant(struct writer *writer, dxil_value value)
{
    const struct dxil_constant *const constant =
        &writer->module->constants.items[dxil_index_of(value)];
    const struct dxil_type *const type = dxil_type(writer->module, constant->type);
    if (constant->kind == DXIL_CONSTANT_UNDEF) {
        output_record(&writer->output, CONSTANT_UNDEF);
    } else if (dxil_is_zero(writer->module, value)) {
        /* DXC defines an abbreviation for this, and never uses it. */
        output_unabbreviated(&writer->output, CONSTANT_ZERO);
    } else if (dxil_has_operands(constant)) {
        write_compound(writer, constant);
    } else if (constant->kind == DXIL_CONSTANT_DATA) {
        write_data(writer, constant);
    } else if (constant->kind == DXIL_CONSTANT_WIDE) {
        for (size_t i = 0; i < constant->count; i++)
            add_signed(writer, constant->numbers[i]);
        output_record(&writer->output, CONSTANT_WIDE_INTEGER);
    } else if (dxil_is_floating(type)) {
        add_number(writer, constant->bits);
        output_record(&writer->output, CONSTANT_FLOAT);
    } else {
        add_signed(writer, dxil_sign_extend(constant->bits, type->size));
        output_record(&writer->output, CONSTANT_INTEGER);
    }
}

void write_constants(struct writer *writer)
{
    const struct numbering *const numbering = &writer->numbering;
    struct bit_output *const output = &writer->output;
    if (numbering->constants.count == 0)
        return;
    output_enter(output, BLOCK_CONSTANTS, 4);
    if (!writer->body) {
        ABBREVIATE(output, LITERAL(CONSTANT_AGGREGATE),
                   ARRAY_OF(FIXED(bits_needed(numbering->module_value_count))));
        ABBREVIATE(output, LITERAL(CONSTANT_STRING), ARRAY_OF(FIXED(8)));
        ABBREVIATE(output, LITERAL(CONSTANT_C_STRING), ARRAY_OF(FIXED(7)));
        ABBREVIATE(output, LITERAL(CONSTANT_C_STRING), ARRAY_OF(CHAR6));
    }
    dxil_type_id type = 0;
    for (size_t i = 0; i < numbering->constants.count; i++) {
        const dxil_value value = numbering->constants.items[i];
        if (dxil_type_of(writer->module, NULL, value) != type) {
            type = dxil_type_of(writer->module, NULL, value);
            add_type(writer, type);
            output_record(output, CONSTANT_TYPE);
        }
        write_constant(writer, value);
    }
    output_leave(output);
}
