/* The tables of attributes and of types. */
#include "code/dxil/write/writer.h"

static void add_attribute(struct writer *writer, const struct dxil_attribute *attribute)
{
    if (attribute->code != 0) {
        const bool has_number = dxil_attribute_has_number(attribute->code);
        add_number(writer, has_number ? ATTRIBUTE_WITH_NUMBER : ATTRIBUTE_PLAIN);
        add_number(writer, attribute->code);
        if (has_number)
            add_number(writer, attribute->number);
        return;
    }
    add_number(writer, attribute->value.size > 0 ? ATTRIBUTE_KEY_AND_VALUE : ATTRIBUTE_KEY);
    output_signed_text(&writer->output, attribute->key, 64);
    add_number(writer, 0);
    if (attribute->value.size > 0) {
        output_signed_text(&writer->output, attribute->value, 64);
        add_number(writer, 0);
    }
}

/* Numbers the groups of a list, and writes those that are new. */
static void write_groups(struct writer *writer, struct dictionary *numbers,
                         const struct dxil_attribute_list *list)
{
    for (const struct dxil_attribute_group *group = list->groups;
         group < list->groups + list->count; group++) {
        const size_t next = numbers->count + 1;
        if (*dictionary_intern(numbers, DXIL_BYTES(group, 1), next) != next)
            continue;
        add_number(writer, next);
        add_number(writer, group->slot);
        const struct dxil_attribute_set *const set =
            &writer->module->attribute_sets.items[group->set];
        for (size_t i = 0; i < set->count; i++)
            add_attribute(writer, &set->items[i]);
        output_record(&writer->output, ATTRIBUTE_GROUP);
    }
}

void write_attributes(struct writer *writer)
{
    const struct dxil_attribute_list *const lists = writer->module->attribute_lists.items;
    const struct dxil_order *const used = &writer->numbering.attribute_lists;
    if (used->ids.count == 0)
        return;
    struct dictionary numbers = { .arena = writer->module->arena };
    output_enter(&writer->output, BLOCK_ATTRIBUTE_GROUPS, 3);
    for (size_t i = 0; i < used->ids.count; i++)
        write_groups(writer, &numbers, &lists[used->ids.items[i]]);
    output_leave(&writer->output);

    output_enter(&writer->output, BLOCK_ATTRIBUTE_LISTS, 3);
    for (size_t i = 0; i < used->ids.count; i++) {
        const struct dxil_attribute_list *const list = &lists[used->ids.items[i]];
        for (size_t k = 0; k < list->count; k++)
            add_number(writer, *dictionary_find(&numbers, DXIL_BYTES(&list->groups[k], 1)));
        output_record(&writer->output, ATTRIBUTE_LIST);
    }
    output_leave(&writer->output);
}

static void write_type(struct writer *writer, const struct dxil_type *type)
{
    if (type->name.size > 0) {
        output_signed_text(&writer->output, type->name, 32);
        output_record(&writer->output, TYPE_STRUCT_NAME);
    }
    for (const char *field = type_layouts[type->kind].fields; *field; field++) {
        if (*field == 'n')
            add_number(writer, type->size);
        else if (*field == 'e')
            add_type(writer, type->element);
        else if (*field != 'm')
            add_number(writer, *field == 'p' ? type->packed : type->variadic);
    }
    for (size_t i = 0; i < type->member_count; i++)
        add_type(writer, type->members[i]);
    const unsigned identified = type->opaque ? TYPE_OPAQUE : TYPE_IDENTIFIED_STRUCT;
    output_record(&writer->output, type->identified ? identified : type_layouts[type->kind].code);
}

void write_types(struct writer *writer)
{
    struct bit_output *const output = &writer->output;
    const struct dxil_order *const types = &writer->numbering.types;
    const struct bit_field type = FIXED(writer->type_width);
    output_enter(output, BLOCK_TYPES, 4);
    ABBREVIATE(output, LITERAL(TYPE_POINTER), type, LITERAL(0));
    ABBREVIATE(output, LITERAL(TYPE_FUNCTION), FIXED(1), ARRAY_OF(type));
    ABBREVIATE(output, LITERAL(TYPE_LITERAL_STRUCT), FIXED(1), ARRAY_OF(type));
    ABBREVIATE(output, LITERAL(TYPE_STRUCT_NAME), ARRAY_OF(CHAR6));
    ABBREVIATE(output, LITERAL(TYPE_IDENTIFIED_STRUCT), FIXED(1), ARRAY_OF(type));
    ABBREVIATE(output, LITERAL(TYPE_ARRAY), VBR(8), type);
    add_number(writer, types->ids.count);
    output_record(output, TYPE_COUNT);
    for (size_t i = 0; i < types->ids.count; i++)
        write_type(writer, dxil_type(writer->module, types->ids.items[i]));
    output_leave(output);
}
