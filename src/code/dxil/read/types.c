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

static dxil_type_id take_any(struct reader *reader)
{
    const uint64_t number = input_take(&reader->input);
    return check_number(reader, number, reader->types.count, "type")
               ? struct_at(reader, (size_t)number)
               : 0;
}

static dxil_type_id check_part(struct reader *reader, enum dxil_type_kind whole, dxil_type_id part)
{
    if (input_ok(&reader->input) && !dxil_type_may_hold(reader->module, whole, part))
        input_fail(&reader->input, "a type has %s as a part, which its kind cannot hold",
                   dxil_type_text(reader->module, part));
    return part;
}

static void take_members(struct type_table *table, enum dxil_type_kind whole)
{
    struct reader *const reader = table->reader;
    table->members.count = 0;
    while (input_left(&reader->input) > 0)
        *APPEND(reader->arena, table->members) = check_part(reader, whole, take_any(reader));
}

static uint32_t take_size(struct reader *reader, uint32_t least, uint32_t most, const char *what)
{
    const uint64_t size = input_take(&reader->input);
    if (size < least || size > most)
        input_fail(&reader->input, "%s is %" PRIu64, what, size);
    return (uint32_t)size;
}

static dxil_type_id read_pointer(struct reader *reader)
{
    const dxil_type_id pointee = check_part(reader, DXIL_TYPE_POINTER, take_any(reader));
    const uint32_t space =
        input_left(&reader->input) > 0
            ? take_size(reader, 0, DXIL_LARGEST_ADDRESS_SPACE, "an address space")
            : 0;
    return dxil_pointer_type(reader->module, pointee, space);
}

static dxil_type_id read_array(struct reader *reader)
{
    const uint64_t length = input_take(&reader->input);
    const dxil_type_id element = check_part(reader, DXIL_TYPE_ARRAY, take_any(reader));
    return dxil_array_type(reader->module, element, length);
}

static dxil_type_id read_vector(struct reader *reader)
{
    const uint32_t length = take_size(reader, 1, UINT32_MAX, "the length of a vector");
    const dxil_type_id element = check_part(reader, DXIL_TYPE_VECTOR, take_any(reader));
    return dxil_vector_type(reader->module, element, length);
}

static dxil_type_id read_function_type(struct type_table *table)
{
    struct reader *const reader = table->reader;
    const bool variadic = input_take(&reader->input) != 0;
    const dxil_type_id result = take_any(reader);
    if (result != DXIL_VOID)
        check_part(reader, DXIL_TYPE_STRUCT, result);
    take_members(table, DXIL_TYPE_FUNCTION);
    return dxil_function_type(reader->module, result, table->members.items, table->members.count,
                              variadic);
}

static dxil_type_id read_struct(struct type_table *table)
{
    struct reader *const reader = table->reader;
    const bool packed = input_take(&reader->input) != 0;
    take_members(table, DXIL_TYPE_STRUCT);
    if (reader->input.code == TYPE_LITERAL_STRUCT)
        return dxil_struct_type(reader->module, table->members.items, table->members.count, packed);
    const dxil_type_id type = struct_at(reader, table->defined);
    reader->module->types.items[type].name = table->next_name;
    table->next_name = (struct span){ 0 };
    if (reader->input.code == TYPE_IDENTIFIED_STRUCT)
        dxil_set_members(reader->module, type, table->members.items, table->members.count, packed);
    return type;
}

static dxil_type_id read_type(struct type_table *table)
{
    struct reader *const reader = table->reader;
    for (dxil_type_id simple = DXIL_VOID; simple <= DXIL_DOUBLE; simple++)
        if (reader->input.code == simple_type_code(simple))
            return simple;
    switch (reader->input.code) {
    case TYPE_INTEGER:
        return dxil_integer_type(
            reader->module, take_size(reader, 1, DXIL_WIDEST_INTEGER, "the width of an integer"));
    case TYPE_POINTER:
        return read_pointer(reader);
    case TYPE_ARRAY:
        return read_array(reader);
    case TYPE_VECTOR:
        return read_vector(reader);
    case TYPE_FUNCTION:
        return read_function_type(table);
    case TYPE_LITERAL_STRUCT:
    case TYPE_IDENTIFIED_STRUCT:
    case TYPE_OPAQUE:
        return read_struct(table);
    default:
        refuse_record(reader);
        return 0;
    }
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
