/* Symbol tables and use lists, of the module or of a body. */
#include "code/dxil/read/reader.h"

static struct dxil_orders *current_orders(struct reader *reader)
{
    return reader->body ? &reader->body->orders : &reader->module->orders;
}

/* The value or block that the current record is about. */
static dxil_value take_subject(struct reader *reader)
{
    const bool is_block = reader->input.code == ENTRY_FOR_BLOCK;
    const size_t blocks = reader->body ? reader->body->blocks.count : 0;
    if (!is_block && reader->input.code != ENTRY_FOR_VALUE)
        refuse_record(reader);
    const uint32_t number = is_block ? take_below(reader, blocks, "block")
                                     : take_below(reader, reader->values.count, "value");
    if (!input_ok(&reader->input))
        return 0;
    return is_block ? dxil_value_of(DXIL_VALUE_BLOCK, number) : reader->values.items[number];
}

static void set_name(struct reader *reader, dxil_value value, struct span name)
{
    struct dxil_module *const module = reader->module;
    struct dxil_body *const body = reader->body;
    const uint32_t index = dxil_index_of(value);
    const enum dxil_value_kind kind = dxil_kind_of(value);
    if (name.size == 0 || dxil_name_of(module, body, value).size > 0)
        input_fail(&reader->input, "a symbol is empty, or names a value for the second time");
    else if (!body && kind == DXIL_VALUE_GLOBAL)
        module->globals.items[index].name = name;
    else if (body && kind == DXIL_VALUE_ARGUMENT)
        body->arguments.items[index].name = dxil_add_name(module, name);
    else if (body && kind == DXIL_VALUE_INSTRUCTION)
        body->instructions.items[index].name = dxil_add_name(module, name);
    else if (body && kind == DXIL_VALUE_BLOCK)
        body->blocks.items[index].name = dxil_add_name(module, name);
    else
        input_fail(&reader->input, "a symbol names a value that cannot have a name here");
}

void read_symbols(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    struct dxil_orders *const orders = current_orders(reader);
    bool sorted = true;
    struct span previous = { 0 };
    while (input_next_record(input)) {
        const dxil_value value = take_subject(reader);
        const struct span name = input_take_text(input, input_left(input));
        set_name(reader, value, name);
        *APPEND(reader->arena, orders->symbols) = value;
        sorted = sorted && dxil_compare_names(previous, name) <= 0;
        previous = name;
    }
    /* DXC has sorted them since 2019, and then no hint is needed. */
    if (sorted)
        orders->symbols.count = 0;
}

static const uint32_t *take_permutation(struct reader *reader, size_t count)
{
    uint32_t *const order = NEW_ARRAY(reader->arena, uint32_t, count);
    bool *const seen = NEW_ARRAY(reader->arena, bool, count);
    for (size_t i = 0; i < count; i++) {
        const uint64_t position = input_take(&reader->input);
        if (position >= count || seen[position]) {
            input_fail(&reader->input, "a use list is no permutation of 0 to %zu", count - 1);
            break;
        }
        seen[position] = true;
        order[i] = (uint32_t)position;
    }
    return order;
}

void read_use_lists(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    while (input_next_record(input)) {
        const size_t count = input->count > 1 ? input->count - 1 : 1;
        const uint32_t *const order = take_permutation(reader, count);
        const dxil_value value = take_subject(reader);
        *APPEND(reader->arena, current_orders(reader)->use_lists) =
            (struct dxil_use_list){ value, (uint32_t)count, order };
    }
}
