/* A block of constants. */
#include "code/dxil/write/writer.h"

/* Only the module's block defines these. In a function's they are UNABBREV_RECORD. */
struct constant_abbreviations {
    unsigned aggregate;
    unsigned string;
    /* By enum character_width. */
    unsigned c_string[3];
};

static void write_data(struct writer *writer, const struct constant_abbreviations *ids,
                       const struct dxil_constant *constant)
{
    struct bit_output *const output = &writer->output;
    const struct dxil_type *const type = dxil_type(writer->module, constant->type);
    size_t zeros = 0;
    for (size_t i = 0; i < constant->count; i++) {
        add_number(writer, constant->numbers[i]);
        zeros += constant->numbers[i] == 0;
    }
    if (type->kind != DXIL_TYPE_ARRAY || type->element != DXIL_I8) {
        output_record(output, CONSTANT_DATA);
    } else if (zeros == 1 && constant->numbers[constant->count - 1] == 0) {
        output->operands.count--;
        output_abbreviated(output, CONSTANT_C_STRING,
                           ids->c_string[output_character_width(output, 0)]);
    } else {
        output_abbreviated(output, CONSTANT_STRING, ids->string);
    }
}

/* Bit n of `typed` says that operand n has its type before it. Bit 2 stands for all later ones. */
static void add_operands(struct writer *writer, const struct dxil_constant *constant,
                         unsigned typed)
{
    for (size_t i = 0; i < constant->count; i++) {
        if (typed >> (i < 2 ? i : 2) & 1)
            add_type_of(writer, constant->operands[i]);
        add_absolute(writer, constant->operands[i]);
    }
}

/* Adds the operands of an expression's record, and gives its code. */
static unsigned add_expression(struct writer *writer, const struct dxil_constant *constant)
{
    enum {
        NONE_TYPED = 0,
        FIRST_TYPED = 1,
        THIRD_TYPED = 4,
        ALL_TYPED = 7,
    };
    const bool keeps_type =
        constant->type == dxil_type_of(writer->module, NULL, constant->operands[0]);
    switch (constant->opcode) {
    case DXIL_OP_CAST:
        add_number(writer, constant->operation);
        add_operands(writer, constant, FIRST_TYPED);
        return CONSTANT_CAST;
    case DXIL_OP_GETELEMENTPTR:
        add_pointee_of(writer, constant->operands[0]);
        add_operands(writer, constant, ALL_TYPED);
        return constant->flags & DXIL_INBOUNDS ? CONSTANT_INBOUNDS_ADDRESS : CONSTANT_ADDRESS;
    case DXIL_OP_ICMP:
    case DXIL_OP_FCMP:
        add_operands(writer, constant, FIRST_TYPED);
        add_number(writer, constant->operation);
        return CONSTANT_COMPARE;
    case DXIL_OP_SELECT:
        add_operands(writer, constant, NONE_TYPED);
        return CONSTANT_SELECT;
    case DXIL_OP_EXTRACTELEMENT:
        add_operands(writer, constant, ALL_TYPED);
        return CONSTANT_EXTRACTELEMENT;
    case DXIL_OP_INSERTELEMENT:
        add_operands(writer, constant, THIRD_TYPED);
        return CONSTANT_INSERTELEMENT;
    case DXIL_OP_SHUFFLEVECTOR:
        add_operands(writer, constant, keeps_type ? NONE_TYPED : FIRST_TYPED);
        return keeps_type ? CONSTANT_SHUFFLEVECTOR : CONSTANT_RESIZING_SHUFFLE;
    default:
        add_number(writer, constant->operation);
        add_operands(writer, constant, NONE_TYPED);
        if (constant->opcode == DXIL_OP_BINARY && constant->flags)
            add_number(writer, constant->flags);
        return CONSTANT_BINARY;
    }
}

static void write_number(struct writer *writer, const struct dxil_constant *constant)
{
    const struct dxil_type *const type = dxil_type(writer->module, constant->type);
    if (constant->bits == 0) {
        output_record(&writer->output, CONSTANT_ZERO);
    } else if (dxil_is_floating(type)) {
        add_number(writer, constant->bits);
        output_record(&writer->output, CONSTANT_FLOAT);
    } else {
        add_signed(writer, dxil_sign_extend(constant->bits, type->size));
        output_abbreviated(&writer->output, CONSTANT_INTEGER, writer->blockinfo.integer);
    }
}

static void write_constant(struct writer *writer, const struct constant_abbreviations *ids,
                           const struct dxil_constant *constant)
{
    struct bit_output *const output = &writer->output;
    switch (constant->kind) {
    case DXIL_CONSTANT_UNDEF:
        output_record(output, CONSTANT_UNDEF);
        break;
    case DXIL_CONSTANT_ZERO:
        output_record(output, CONSTANT_ZERO);
        break;
    case DXIL_CONSTANT_NUMBER:
        write_number(writer, constant);
        break;
    case DXIL_CONSTANT_WIDE:
        for (size_t i = 0; i < constant->count; i++)
            add_signed(writer, constant->numbers[i]);
        output_record(output, CONSTANT_WIDE_INTEGER);
        break;
    case DXIL_CONSTANT_DATA:
        write_data(writer, ids, constant);
        break;
    case DXIL_CONSTANT_AGGREGATE:
        add_operands(writer, constant, 0);
        output_abbreviated(output, CONSTANT_AGGREGATE, ids->aggregate);
        break;
    default:
        output_abbreviated(output, add_expression(writer, constant),
                           constant->opcode == DXIL_OP_CAST ? writer->blockinfo.constant_cast
                                                            : UNABBREV_RECORD);
    }
}

static void abbreviate(struct bit_output *output, struct constant_abbreviations *ids,
                       uint32_t value_count)
{
    ids->aggregate =
        ABBREVIATE(output, LITERAL(CONSTANT_AGGREGATE), ARRAY_OF(FIXED(bits_needed(value_count))));
    ids->string = ABBREVIATE(output, LITERAL(CONSTANT_STRING), ARRAY_OF(FIXED(8)));
    ids->c_string[FITS_7_BITS] = ABBREVIATE(output, LITERAL(CONSTANT_C_STRING), ARRAY_OF(FIXED(7)));
    ids->c_string[FITS_CHAR6] = ABBREVIATE(output, LITERAL(CONSTANT_C_STRING), ARRAY_OF(CHAR6));
}

void write_constants(struct writer *writer)
{
    const struct numbering *const numbering = &writer->numbering;
    if (numbering->constants.count == 0)
        return;
    const unsigned plain = UNABBREV_RECORD;
    struct constant_abbreviations ids = { plain, plain, { plain, plain, plain } };
    output_enter(&writer->output, BLOCK_CONSTANTS, 4);
    if (!writer->body)
        abbreviate(&writer->output, &ids, numbering->module_value_count);
    dxil_type_id type = 0;
    for (size_t i = 0; i < numbering->constants.count; i++) {
        const struct dxil_constant *const constant =
            &writer->module->constants.items[dxil_index_of(numbering->constants.items[i])];
        if (constant->type != type) {
            type = constant->type;
            add_type(writer, type);
            output_abbreviated(&writer->output, CONSTANT_TYPE, writer->blockinfo.constant_type);
        }
        write_constant(writer, &ids, constant);
    }
    output_leave(&writer->output);
}
