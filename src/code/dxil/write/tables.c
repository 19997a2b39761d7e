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

struct type_abbreviations {
    unsigned pointer;
    unsigned function;
    unsigned literal_struct;
    unsigned struct_name;
    unsigned identified_struct;
    unsigned array;
};

static void add_members(struct writer *writer, const struct dxil_type *type)
{
    for (size_t i = 0; i < type->member_count; i++)
        add_type(writer, type->members[i]);
}

static void write_struct(struct writer *writer, const struct type_abbreviations *ids,
                         const struct dxil_type *type)
{
    struct bit_output *const output = &writer->output;
    if (type->name.size > 0) {
        output_signed_text(output, type->name, 32);
        const bool fits = output_character_width(output, 0) == FITS_CHAR6;
        output_abbreviated(output, TYPE_STRUCT_NAME, fits ? ids->struct_name : UNABBREV_RECORD);
    }
    add_number(writer, type->packed);
    add_members(writer, type);
    if (type->opaque)
        output_record(output, TYPE_OPAQUE);
    else if (type->identified)
        output_abbreviated(output, TYPE_IDENTIFIED_STRUCT, ids->identified_struct);
    else
        output_abbreviated(output, TYPE_LITERAL_STRUCT, ids->literal_struct);
}

static void write_type(struct writer *writer, const struct type_abbreviations *ids,
                       const struct dxil_type *type)
{
    struct bit_output *const output = &writer->output;
    switch (type->kind) {
    case DXIL_TYPE_INTEGER:
        add_number(writer, type->size);
        output_record(output, TYPE_INTEGER);
        break;
    case DXIL_TYPE_POINTER:
        add_type(writer, type->element);
        add_number(writer, type->size);
        output_abbreviated(output, TYPE_POINTER, type->size == 0 ? ids->pointer : UNABBREV_RECORD);
        break;
    case DXIL_TYPE_ARRAY:
    case DXIL_TYPE_VECTOR:
        add_number(writer, type->size);
        add_type(writer, type->element);
        if (type->kind == DXIL_TYPE_ARRAY)
            output_abbreviated(output, TYPE_ARRAY, ids->array);
        else
            output_record(output, TYPE_VECTOR);
        break;
    case DXIL_TYPE_STRUCT:
        write_struct(writer, ids, type);
        break;
    case DXIL_TYPE_FUNCTION:
        add_number(writer, type->variadic);
        add_type(writer, type->element);
        add_members(writer, type);
        output_abbreviated(output, TYPE_FUNCTION, ids->function);
        break;
    default:
        output_record(output, simple_type_code(type->kind));
    }
}

void write_types(struct writer *writer)
{
    struct bit_output *const output = &writer->output;
    const struct dxil_order *const types = &writer->numbering.types;
    const struct bit_field type = FIXED(writer->type_width);
    struct type_abbreviations ids;
    output_enter(output, BLOCK_TYPES, 4);
    ids.pointer = ABBREVIATE(output, LITERAL(TYPE_POINTER), type, LITERAL(0));
    ids.function = ABBREVIATE(output, LITERAL(TYPE_FUNCTION), FIXED(1), ARRAY_OF(type));
    ids.literal_struct = ABBREVIATE(output, LITERAL(TYPE_LITERAL_STRUCT), FIXED(1), ARRAY_OF(type));
    ids.struct_name = ABBREVIATE(output, LITERAL(TYPE_STRUCT_NAME), ARRAY_OF(CHAR6));
    ids.identified_struct =
        ABBREVIATE(output, LITERAL(TYPE_IDENTIFIED_STRUCT), FIXED(1), ARRAY_OF(type));
    ids.array = ABBREVIATE(output, LITERAL(TYPE_ARRAY), VBR(8), type);
    add_number(writer, types->ids.count);
    output_record(output, TYPE_COUNT);
    for (size_t i = 0; i < types->ids.count; i++)
        write_type(writer, &ids, dxil_type(writer->module, types->ids.items[i]));
    output_leave(output);
}
