/* The type table. */
#include "code/dxil/read/reader.h"

#include "code/dxil/print/print.h"

#include <inttypes.h>

struct type_table {
    struct reader *reader;
    /* How many types are defined so far. A reference to a later one makes an opaque struct. */
    size_t defined;
    struct span next_name;
    LIST_OF(dxil_type_id) members;
};

static dxil_type_id struct_at(struct reader *reader, size_t number)
{
    if (reader->types.items[number] == 0)
        reader->types.items[number] = dxil_add_struct(reader->module, (struct span){ 0 });
    return reader->types.items[number];
}

static dxil_type_id take_part(struct reader *reader, enum dxil_type_kind whole, bool is_result)
{
    const uint64_t number = input_take(&reader->input);
    if (!check_number(reader, number, reader->types.count, "type"))
        return 0;
    const dxil_type_id part = struct_at(reader, (size_t)number);
    if (is_result ? part != DXIL_VOID && !dxil_is_data_type(reader->module, part)
                  : !dxil_type_may_hold(reader->module, whole, part))
        input_fail(&reader->input, "a type has %s as a part, which its kind cannot hold",
                   dxil_type_text(reader->module, part));
    return part;
}

static uint64_t take_size(struct bit_input *input, enum dxil_type_kind kind)
{
    const uint64_t size =
        kind == DXIL_TYPE_POINTER ? input_take_optional(input) : input_take(input);
    if (kind == DXIL_TYPE_POINTER && size > DXIL_LARGEST_ADDRESS_SPACE)
        input_fail(input, "an address space is %" PRIu64, size);
    if (kind == DXIL_TYPE_INTEGER && (size == 0 || size > DXIL_WIDEST_INTEGER))
        input_fail(input, "the width of an integer is %" PRIu64, size);
    if (kind == DXIL_TYPE_VECTOR && (size == 0 || size > UINT32_MAX))
        input_fail(input, "the length of a vector is %" PRIu64, size);
    return size;
}

static struct dxil_type read_fields(struct type_table *table, enum dxil_type_kind kind)
{
    struct reader *const reader = table->reader;
    struct dxil_type type = { kind };
    table->members.count = 0;
    for (const char *field = type_layouts[kind].fields; *field; field++) {
        if (*field == 'n')
            type.size = take_size(&reader->input, kind);
        else if (*field == 'e')
            type.element = take_part(reader, kind, kind == DXIL_TYPE_FUNCTION);
        else if (*field == 'p')
            type.packed = input_take(&reader->input) != 0;
        else if (*field == 'v')
            type.variadic = input_take(&reader->input) != 0;
        while (*field == 'm' && input_left(&reader->input) > 0)
            *APPEND(reader->arena, table->members) = take_part(reader, kind, false);
    }
    type.members = table->members.items;
    type.member_count = (uint32_t)table->members.count;
    return type;
}

static dxil_type_id read_type(struct type_table *table)
{
    struct reader *const reader = table->reader;
    const uint64_t code = reader->input.code;
    for (enum dxil_type_kind kind = DXIL_TYPE_VOID; kind <= DXIL_TYPE_FUNCTION; kind++)
        if (code == type_layouts[kind].code)
            return kind <= DXIL_TYPE_DOUBLE
                       ? (dxil_type_id)kind
                       : dxil_make_type(reader->module, read_fields(table, kind));
    if (code != TYPE_IDENTIFIED_STRUCT && code != TYPE_OPAQUE)
        refuse_record(reader);
    const struct dxil_type fields = read_fields(table, DXIL_TYPE_STRUCT);
    const dxil_type_id type = struct_at(reader, table->defined);
    reader->module->types.items[type].name = table->next_name;
    table->next_name = (struct span){ 0 };
    if (code == TYPE_IDENTIFIED_STRUCT)
        dxil_set_members(reader->module, type, fields.members, fields.member_count, fields.packed);
    return type;
}

static void define_next(struct type_table *table)
{
    struct reader *const reader = table->reader;
    if (table->defined == reader->types.count) {
        input_fail(&reader->input, "it has more than the %zu types that it claims", table->defined);
        return;
    }
    const dxil_type_id type = read_type(table);
    dxil_type_id *const entry = &reader->types.items[table->defined];
    if (*entry != 0 && *entry != type)
        input_fail(&reader->input, "type %zu is used before its definition, but is no named struct",
                   table->defined);
    check_depth(reader, type);
    *entry = type;
    table->defined++;
}

static void read_type_count(struct reader *reader)
{
    const uint64_t count = input_take(&reader->input);
    if (reader->types.count > 0)
        input_fail(&reader->input, "the number of types is stated twice");
    else if (count > input_bits_left(&reader->input))
        input_fail(&reader->input, "it claims %" PRIu64 " types, which do not fit", count);
    else
        ALLOCATE(reader->arena, reader->types, (size_t)count);
}

void read_types(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    struct type_table table = { reader, reader->types.count };
    while (input_next_record(input)) {
        if (input->code == TYPE_COUNT)
            read_type_count(reader);
        else if (input->code == TYPE_STRUCT_NAME)
            table.next_name = input_take_text(input, input_left(input));
        else
            define_next(&table);
    }
    if (table.defined < reader->types.count)
        input_fail(input, "the type table claims %zu types, but has %zu", reader->types.count,
                   table.defined);
}
