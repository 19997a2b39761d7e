/* The records of instructions and compound constants, by their struct record_layout. */
#include "code/dxil/write/writer.h"

/* An operand counts back from the instruction's own number, modulo 2^32. */
static inline void add_value(struct writer *writer, dxil_value value)
{
    add_number(writer, (uint32_t)(writer->next_number - number_of(writer, value)));
}

/* The same, and its type if the reader has not met the value yet. */
static inline void add_typed(struct writer *writer, dxil_value value)
{
    const uint32_t number = number_of(writer, value);
    add_number(writer, (uint32_t)(writer->next_number - number));
    if (number >= writer->next_number)
        add_type_of(writer, value);
}

static void add_call(struct writer *writer, const struct dxil_instruction *call,
                     const dxil_value *operands)
{
    const dxil_value callee = dxil_callee(writer->body, call);
    const dxil_type_id signature = dxil_pointee_of(writer->module, writer->body, callee);
    add_number(writer, writer->numbering.attribute_lists.ordinals[call->attributes]);
    add_number(writer, CALL_STATES_TYPE | (unsigned)call->convention << 1 |
                           (call->flags ? CALL_IS_TAIL : 0) |
                           (call->flags & DXIL_MUSTTAIL ? CALL_IS_MUSTTAIL : 0));
    add_type(writer, signature);
    add_typed(writer, callee);
    const size_t fixed = dxil_type(writer->module, signature)->member_count;
    for (size_t i = 0; i < fixed; i++)
        add_value(writer, operands[i]);
    for (size_t i = fixed; i + 1 < call->operand_count; i++)
        add_typed(writer, operands[i]);
}

static void add_alloca(struct writer *writer, const struct dxil_instruction *alloca,
                       const dxil_value *operands)
{
    add_type(writer, dxil_type(writer->module, alloca->type)->element);
    add_type_of(writer, operands[0]);
    add_absolute(writer, operands[0]);
    add_number(writer, (unsigned)alloca->alignment | ALLOCA_STATES_TYPE |
                           (alloca->flags & DXIL_INALLOCA ? ALLOCA_IS_INALLOCA : 0));
}

static inline void add_operand(struct writer *writer, char field, dxil_value value)
{
    if (field == 't')
        add_typed(writer, value);
    else if (field == 'v')
        add_value(writer, value);
    else if (field == 's')
        add_signed(writer, (uint64_t)writer->next_number - number_of(writer, value));
    else
        add_absolute(writer, value);
}

static void add_detail(struct writer *writer, char field, const struct dxil_instruction *form,
                       const dxil_value *operands)
{
    switch (field) {
    case 'R':
        add_type(writer, form->type);
        break;
    case 'P':
        add_type(writer, dxil_pointee_of(writer->module, writer->body, operands[0]));
        break;
    case 'O':
        add_number(writer, form->operation);
        break;
    case 'F':
        if (form->flags)
            add_number(writer, form->flags);
        break;
    case 'I':
    case 'V':
        add_number(writer, form->flags & (DXIL_INBOUNDS | DXIL_VOLATILE));
        break;
    case 'A':
        add_number(writer, form->alignment);
        break;
    case 'M':
        add_number(writer, form->ordering);
        break;
    case 'S':
        add_number(writer, !(form->flags & DXIL_SINGLETHREAD));
        break;
    case 'C':
        add_call(writer, form, operands);
        break;
    case 'L':
        add_alloca(writer, form, operands);
        break;
    default:
        add_number(writer, form->failure_ordering);
        add_number(writer, (form->flags & DXIL_WEAK) != 0);
    }
}

void write_layout(struct writer *writer, const struct record_layout *layout,
                  const struct dxil_instruction *form, const dxil_value *operands, bool is_variant)
{
    while (layout->opcode != form->opcode || layout->is_variant != is_variant)
        layout++;
    const char *field = layout->fields;
    for (size_t done = 0; *field || (done < form->operand_count && *layout->repeated); field++) {
        field = *field ? field : layout->repeated;
        const size_t next =
            done + layout->is_rotated < form->operand_count ? done + layout->is_rotated : 0;
        if (*field == 'Y')
            add_type_of(writer, operands[next]);
        else if (*field >= 'a')
            add_operand(writer, *field, operands[next]);
        else
            add_detail(writer, *field, form, operands);
        done += *field >= 'a';
    }
    /* With the type of a later value, this could be taken for a record that has flags. */
    if (layout->code == FUNCTION_BINARY && number_of(writer, operands[0]) >= writer->next_number)
        output_unabbreviated(&writer->output, layout->code);
    else
        output_record(&writer->output, layout->code);
}
