/* The block of a function's body, apart from its instructions. */
#include "code/dxil/read/reader.h"

#include <inttypes.h>

static void add_arguments(struct reader *reader, dxil_type_id signature)
{
    const struct dxil_type *const type = dxil_type(reader->module, signature);
    reader->result_type = type->element;
    /* Many functions may share one long list of parameters. */
    if (!input_charge(&reader->input, type->member_count))
        return;
    ALLOCATE(reader->arena, reader->body->arguments, type->member_count);
    for (size_t i = 0; i < type->member_count; i++) {
        if (type->members[i] == DXIL_METADATA)
            input_fail(&reader->input, "a function that takes metadata has a body");
        reader->body->arguments.items[i].type = type->members[i];
        *APPEND(reader->arena, reader->values) = dxil_value_of(DXIL_VALUE_ARGUMENT, i);
    }
}

static block_reader *const inner_blocks[BLOCK_IDS + 1] = {
    [BLOCK_CONSTANTS] = read_constants, [BLOCK_SYMBOLS] = read_symbols,
    [BLOCK_METADATA] = read_metadata,   [BLOCK_ATTACHMENTS] = read_attachments,
    [BLOCK_USE_LISTS] = read_use_lists,
};

static void read_body_record(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    if (input->code == FUNCTION_LOCATION || input->code == FUNCTION_SAME_LOCATION)
        read_location(reader);
    else if (input->code != FUNCTION_BLOCK_COUNT)
        read_instruction(reader);
    else if (reader->block_count == 0)
        reader->block_count = input_take(input);
    else
        input_fail(input, "the number of blocks is stated twice");
}

static dxil_value resolve_forward(struct reader *reader, struct forward_value forward)
{
    if (!check_number(reader, forward.number, reader->values.count, "value"))
        return 0;
    const dxil_value value = reader->values.items[forward.number];
    check_type(reader, dxil_type_of(reader->module, reader->body, value), forward.type);
    return forward.wrapped
               ? dxil_value_of(DXIL_VALUE_METADATA, dxil_metadata_value(reader->module, value))
               : value;
}

static void finish_body(struct reader *reader)
{
    struct dxil_body *const body = reader->body;
    const size_t count = body->instructions.count;
    if (count == 0 || !dxil_is_terminator(&body->instructions.items[count - 1]))
        input_fail(&reader->input, "a function's last block has no terminator");
    if (body->blocks.count != reader->block_count)
        input_fail(&reader->input, "a function claims %" PRIu64 " blocks, but has %zu",
                   reader->block_count, body->blocks.count);
    if (reader->forward.count == 0 || !input_ok(&reader->input))
        return;
    for (size_t i = 0; i < body->operands.count; i++) {
        dxil_value *const operand = &body->operands.items[i];
        if (dxil_kind_of(*operand) == DXIL_VALUE_NONE)
            *operand = resolve_forward(reader, *forward_of(reader, *operand));
    }
}

void read_body(struct reader *reader, uint32_t function)
{
    if (reader->skips_bodies) {
        input_skip(&reader->input);
        return;
    }
    input_enter(&reader->input);
    const struct dxil_global *const global = &reader->module->globals.items[function];
    const size_t module_values = reader->values.count;
    const size_t module_metadata = reader->metadata.count;
    reader->body = global->body;
    reader->block_count = reader->forward.count = reader->recorded.count = 0;
    reader->last_location = 0;
    add_arguments(reader, dxil_type(reader->module, global->type)->element);
    for (enum input_item item; (item = input_next(&reader->input)) != INPUT_END;) {
        if (item == INPUT_BLOCK)
            read_block(reader, inner_blocks);
        else
            read_body_record(reader);
    }
    finish_body(reader);
    reader->values.count = module_values;
    reader->metadata.count = module_metadata;
    reader->body = NULL;
}
