/* The two tables of attributes: groups, each for one slot, and lists of such groups. */
#include "code/dxil/read/reader.h"

#include <inttypes.h>

static struct span take_terminated(struct bit_input *input)
{
    size_t length = 0;
    while (length < input_left(input) && input->operands[input->taken + length] != 0)
        length++;
    const struct span text = input_take_text(input, length);
    (void)input_take(input);
    return text;
}

static struct dxil_attribute take_attribute(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    struct dxil_attribute attribute = { 0 };
    const uint64_t form = input_take(input);
    if (form == ATTRIBUTE_KEY || form == ATTRIBUTE_KEY_AND_VALUE) {
        attribute.key = take_terminated(input);
        if (form == ATTRIBUTE_KEY_AND_VALUE)
            attribute.value = take_terminated(input);
        return attribute;
    }
    attribute.code = take_code(reader, &dxil_attribute_words, "attribute");
    const bool has_number = dxil_attribute_has_number(attribute.code);
    if (form != (has_number ? ATTRIBUTE_WITH_NUMBER : ATTRIBUTE_PLAIN))
        input_fail(input, "attribute %" PRIu32 " cannot have the form %" PRIu64, attribute.code,
                   form);
    else if (has_number)
        attribute.number = input_take(input);
    return attribute;
}

void read_attribute_groups(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    LIST_OF(struct dxil_attribute) attributes = { 0 };
    while (input_next_record(input)) {
        if (input->code != ATTRIBUTE_GROUP)
            refuse_record(reader);
        const uint64_t number = input_take(input);
        if (number != reader->attribute_groups.count + 1)
            input_fail(input, "group %" PRIu64 " is out of order", number);
        const uint32_t slot = (uint32_t)input_take(input);
        for (attributes.count = 0; input_left(input) > 0;)
            *APPEND(reader->arena, attributes) = take_attribute(reader);
        *APPEND(reader->arena, reader->attribute_groups) = (struct dxil_attribute_group){
            slot, dxil_attribute_set(reader->module, attributes.items, attributes.count)
        };
    }
}

void read_attribute_lists(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    LIST_OF(struct dxil_attribute_group) groups = { 0 };
    while (input_next_record(input)) {
        if (input->code != ATTRIBUTE_LIST)
            refuse_record(reader);
        for (groups.count = 0; input_left(input) > 0;) {
            const uint64_t number = input_take(input);
            const size_t known = number > 0 ? reader->attribute_groups.count + 1 : 0;
            if (check_number(reader, number, known, "attribute group"))
                *APPEND(reader->arena, groups) = reader->attribute_groups.items[number - 1];
        }
        const dxil_attribute_list_id id =
            dxil_attribute_list(reader->module, groups.items, groups.count);
        const struct dxil_attribute_list list = reader->module->attribute_lists.items[id];
        for (size_t i = 1; i < list.count; i++)
            if (list.groups[i].slot == list.groups[i - 1].slot)
                input_fail(input, "a list has two groups for slot %" PRIu32, list.groups[i].slot);
        *APPEND(reader->arena, reader->attribute_lists) = id;
    }
}
