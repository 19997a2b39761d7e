/* The block of a function's body, apart from its instructions. */
#include "code/dxil/write/writer.h"

static void number_instructions(struct writer *writer)
{
    const struct dxil_body *const body = writer->body;
    writer->instruction_numbers = arena_resize(writer->module->arena, writer->instruction_numbers,
                                               body->instructions.count * sizeof(uint32_t));
    uint32_t next = writer->numbering.first_constant + (uint32_t)writer->numbering.constants.count;
    for (size_t i = 0; i < body->instructions.count; i++) {
        writer->instruction_numbers[i] = next;
        next += body->instructions.items[i].type != DXIL_VOID;
    }
}

/* Local values that are passed as metadata are numbered after the module's, for this body alone. */
static void write_local_metadata(struct writer *writer)
{
    const struct dxil_body *const body = writer->body;
    struct dxil_order *const numbered = &writer->numbering.metadata;
    const size_t first = numbered->ids.count;
    for (size_t i = 0; i < body->instructions.count; i++) {
        const struct dxil_instruction *const call = &body->instructions.items[i];
        for (size_t k = 0; call->opcode == DXIL_OP_CALL && k < call->operand_count; k++) {
            const dxil_value argument = dxil_operands(body, call)[k];
            if (dxil_kind_of(argument) == DXIL_VALUE_METADATA)
                dxil_order_add(writer->module->arena, numbered, dxil_index_of(argument));
        }
    }
    if (numbered->ids.count == first)
        return;
    output_enter(&writer->output, BLOCK_METADATA, 3);
    for (size_t i = first; i < numbered->ids.count; i++)
        write_numbered_metadata(writer, numbered->ids.items[i]);
    output_leave(&writer->output);
}

static void write_location(struct writer *writer, const uint64_t *fields, const uint64_t *previous)
{
    if (previous && memcmp(fields, previous, DXIL_LOCATION_FIELDS * sizeof *fields) == 0) {
        output_record(&writer->output, FUNCTION_SAME_LOCATION);
        return;
    }
    add_number(writer, fields[DXIL_LOCATION_LINE]);
    add_number(writer, fields[DXIL_LOCATION_COLUMN]);
    add_reference(writer, fields[DXIL_LOCATION_SCOPE]);
    add_reference(writer, fields[DXIL_LOCATION_INLINED_AT]);
    output_record(&writer->output, FUNCTION_LOCATION);
}

/* Says whether any instruction has attachments. */
static bool write_instructions(struct writer *writer)
{
    const uint64_t *previous = NULL;
    bool has_attachments = false;
    for (size_t i = 0; i < writer->body->instructions.count; i++) {
        const struct dxil_instruction *const instruction = &writer->body->instructions.items[i];
        writer->next_number = writer->instruction_numbers[i];
        write_layout(writer, instruction_layouts, instruction,
                     dxil_operands(writer->body, instruction),
                     instruction->ordering && instruction->opcode <= DXIL_OP_STORE);
        has_attachments |= instruction->attachments != 0;
        if (instruction->location) {
            const uint64_t *const fields =
                dxil_metadata(writer->module, instruction->location)->fields;
            write_location(writer, fields, previous);
            previous = fields;
        }
    }
    return has_attachments;
}

static void write_attached(struct writer *writer, dxil_attachments_id attachments)
{
    for (const struct dxil_attachment *next = dxil_attached(writer->module, attachments);
         next->node; next++) {
        add_number(writer, next->kind);
        add_absolute(writer, dxil_value_of(DXIL_VALUE_METADATA, next->node));
    }
    output_record(&writer->output, METADATA_ATTACHMENT);
}

static void write_attachments(struct writer *writer)
{
    const struct dxil_body *const body = writer->body;
    output_enter(&writer->output, BLOCK_ATTACHMENTS, 3);
    if (body->attachments)
        write_attached(writer, body->attachments);
    for (size_t i = 0; i < body->instructions.count; i++) {
        if (body->instructions.items[i].attachments) {
            add_number(writer, i);
            write_attached(writer, body->instructions.items[i].attachments);
        }
    }
    output_leave(&writer->output);
}

void write_body(struct writer *writer, const struct dxil_body *body)
{
    struct dxil_order *const metadata = &writer->numbering.metadata;
    const size_t module_metadata = metadata->ids.count;
    writer->body = body;
    number_body_constants(&writer->numbering, body);
    number_instructions(writer);

    output_enter(&writer->output, BLOCK_FUNCTION, 4);
    add_number(writer, body->blocks.count);
    output_record(&writer->output, FUNCTION_BLOCK_COUNT);
    write_constants(writer);
    write_local_metadata(writer);
    const bool has_attachments = write_instructions(writer);
    write_symbols(writer);
    if (has_attachments || body->attachments)
        write_attachments(writer);
    write_use_lists(writer);
    output_leave(&writer->output);

    while (metadata->ids.count > module_metadata)
        metadata->ordinals[metadata->ids.items[--metadata->ids.count]] = 0;
}
