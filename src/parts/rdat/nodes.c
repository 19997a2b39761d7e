#include "parts/rdat/nodes.h"

enum {
    /* An attribute's row has two words: its kind and its value. */
    ATTRIBUTE_SIZE = 8,
    LARGEST_ROW_SIZE = 20,
};

static const struct field id_fields[] = {
    { "Name", AS_STRING(struct node_id, name), .required = true },
    { NULL, AS_NUMBER(struct node_id, name_ref), WIRE(0, 4) },
    { "Index", AS_NUMBER(struct node_id, index), WIRE(4, 4) },
};
static const struct record id_record = { .noun = "a node's ID",
                                         RECORD_OF(struct node_id, id_fields) };

/* These are DXIL's component types, which a signature part numbers differently. */
static const struct name grid_types[] = { { "UInt16", 3 }, { "UInt32", 5 } };
static const struct names grid_type_names = { NAMES_OF(grid_types) };

static const struct field grid_fields[] = {
    { "ByteOffset", AS_NUMBER(struct record_grid, offset), WIRE(0, 2) },
    { "NumComponents", AS_NUMBER(struct record_grid, components), WIRE_BITS(2, 2, 0, 2),
      .required = true },
    { "ComponentType", AS_ENUM(struct record_grid, type, grid_type_names), WIRE_BITS(2, 2, 2, 14),
      .required = true },
};
static const struct record grid_record = { .noun = "a record's dispatch grid",
                                           RECORD_OF(struct record_grid, grid_fields) };

static const struct name io_kinds[] = {
    { "EmptyNodeInput", 0x09 },
    { "ThreadNodeInputRecord", 0x21 },
    { "RWThreadNodeInputRecord", 0x25 },
    { "GroupNodeInputRecords", 0x41 },
    { "RWGroupNodeInputRecords", 0x45 },
    { "DispatchNodeInputRecord", 0x61 },
    { "RWDispatchNodeInputRecord", 0x65 },
    { "NodeOutput", 0x06 },
    { "NodeOutputArray", 0x16 },
    { "EmptyNodeOutput", 0x0A },
    { "EmptyNodeOutputArray", 0x1A },
    { "ThreadNodeOutputRecords", 0x26 },
    { "GroupNodeOutputRecords", 0x46 },
};
static const struct names io_kind_names = { NAMES_OF(io_kinds) };

static const struct name io_flags[] = { { "TrackRWInputSharing", 0x1 },
                                        { "GloballyCoherent", 0x2 } };
static const struct names io_flag_names = { NAMES_OF(io_flags) };

static bool has_output_id(const void *model)
{
    return ((const struct node_io *)model)->output != NULL;
}

static const struct field io_fields[] = {
    { "Kind", AS_ENUM(struct node_io, kind, io_kind_names), WIRE(0, 1), .required = true },
    { "OtherFlags", AS_FLAGS(struct node_io, flags, io_flag_names), WIRE(1, 3) },
    { NULL, AS_NUMBER(struct node_io, attributes_ref), WIRE(4, 4) },
    { "OutputID", AS_POINTER(struct node_io, output, id_record), .flow = true, .identifies = true },
    { "OutputArraySize", AS_NUMBER(struct node_io, array_size), .quiet = true,
      .when = has_output_id, .only_for = "an output with an OutputID" },
    { "MaxRecords", AS_NUMBER(struct node_io, max_records), .quiet = true },
    { "MaxRecordsSharedWith", AS_NUMBER(struct node_io, shared_with), .default_value = NULL_REF,
      .quiet = true },
    { "AllowSparseNodes", AS_BOOL(struct node_io, allows_sparse), .quiet = true },
    { "RecordSizeInBytes", AS_NUMBER(struct node_io, record_size), .quiet = true },
    { "RecordDispatchGrid", AS_POINTER(struct node_io, grid, grid_record), .flow = true },
    { "RecordAlignmentInBytes", AS_NUMBER(struct node_io, record_alignment), .quiet = true },
};
static const struct record io_record = { .noun = "a node's input or output",
                                         RECORD_OF(struct node_io, io_fields) };

static const struct name launches[] = {
    { "Broadcasting", 1 }, { "Coalescing", 2 }, { "Thread", 3 }, { "Mesh", 4 }
};
const struct names node_launch_names = { NAMES_OF(launches) };

#define AS_GRID(member)                                                                            \
    AS_LIST(struct node_shader, member, .kind = FIELD_NUMBER), .flow = true, .quiet = true

static const struct field shader_fields[] = {
    { "LaunchType", AS_ENUM(struct node_shader, launch, node_launch_names), WIRE(0, 4),
      .required = true },
    { "GroupSharedBytesUsed", AS_NUMBER(struct node_shader, group_shared_size), WIRE(4, 4),
      .quiet = true },
    { NULL, AS_NUMBER(struct node_shader, attributes_ref), WIRE(8, 4) },
    { NULL, AS_NUMBER(struct node_shader, outputs_ref), WIRE(12, 4) },
    { NULL, AS_NUMBER(struct node_shader, inputs_ref), WIRE(16, 4) },
    { "ID", AS_POINTER(struct node_shader, id, id_record), .flow = true },
    { "NumThreads", AS_GRID(threads) },
    { "LocalRootArgumentsTableIndex", AS_NUMBER(struct node_shader, root_table_index),
      .default_value = NULL_REF, .quiet = true },
    { "ShareInputOf", AS_POINTER(struct node_shader, shares_input_of, id_record), .flow = true },
    { "DispatchGrid", AS_GRID(grid) },
    { "MaxRecursionDepth", AS_NUMBER(struct node_shader, max_recursion_depth), .quiet = true },
    { "MaxDispatchGrid", AS_GRID(max_grid) },
    { "Inputs", AS_RECORDS(struct node_shader, inputs, io_record), .quiet = true },
    { "Outputs", AS_RECORDS(struct node_shader, outputs, io_record), .quiet = true,
      .positional = true },
};
const struct record node_shader_record = { .noun = "a work graph node",
                                           RECORD_OF(struct node_shader, shader_fields) };

/*
 * In the bytes, each attribute of a node, such as NumThreads, is a row of an attribute table. In
 * YAML it is a key of the node, whose field gives its type. A key gets a row if its value is not
 * the default, or if its field has a `when` condition that is met.
 */
struct attribute {
    uint32_t kind;
    const char *key;
};

struct attribute_set {
    enum table_type table;
    const struct record *owner;
    /* In the order that DXC writes them. An item with no key ends the list. */
    struct attribute items[9];
};

static const struct attribute_set io_attributes = {
    TABLE_IO_ATTRIBUTES,
    &io_record,
    {
        { 1, "OutputID" },
        { 6, "OutputArraySize" },
        { 2, "MaxRecords" },
        { 3, "MaxRecordsSharedWith" },
        { 7, "AllowSparseNodes" },
        { 4, "RecordSizeInBytes" },
        { 5, "RecordDispatchGrid" },
        { 8, "RecordAlignmentInBytes" },
    },
};

static const struct attribute_set shader_attributes = {
    TABLE_NODE_ATTRIBUTES,
    &node_shader_record,
    {
        { 1, "ID" },
        { 2, "NumThreads" },
        { 6, "LocalRootArgumentsTableIndex" },
        { 3, "ShareInputOf" },
        { 4, "DispatchGrid" },
        { 5, "MaxRecursionDepth" },
        { 7, "MaxDispatchGrid" },
    },
};

static const struct field *field_of(const struct attribute_set *set,
                                    const struct attribute *attribute)
{
    const struct field *field = set->owner->fields;
    while (!field->key || strcmp(field->key, attribute->key) != 0)
        field++;
    return field;
}

static void decode_row(struct table_reader *reader, enum table_type type, uint32_t row,
                       const struct record *record, void *model)
{
    record_set_defaults(record, model);
    record_load(record, 0, read_row(reader, type, row, record_wire_size(record, 0)), model);
}

static void decode_value(struct table_reader *reader, const struct field *field, struct span word,
                         void *value)
{
    const uint32_t number = (uint32_t)load_le(word.data, word.size);
    if (field->kind == FIELD_LIST) {
        *(number_list *)value = read_array(reader, number, field->key);
    } else if (field->record == &id_record) {
        struct node_id *const id = NEW(reader->data->arena, struct node_id);
        decode_row(reader, TABLE_NODE_IDS, number, &id_record, id);
        id->name = read_string(reader, id->name_ref, "a node's name");
        *(struct node_id **)value = id;
    } else if (field->record == &grid_record) {
        struct record_grid *const grid = NEW(reader->data->arena, struct record_grid);
        record_load(&grid_record, 0, word, grid);
        *(struct record_grid **)value = grid;
    } else {
        field_store(field, value, number);
    }
}

static void decode_attributes(struct table_reader *reader, const struct attribute_set *set,
                              uint32_t ref, void *owner)
{
    const number_list rows = read_array(reader, ref, "the attributes");
    for (size_t i = 0; i < rows.count; i++) {
        const struct span row = read_row(reader, set->table, rows.items[i], ATTRIBUTE_SIZE);
        if (!cursor_ok(reader->data))
            return;
        const uint32_t kind = load_u32(row.data);
        const struct attribute *attribute = set->items;
        while (attribute->key && attribute->kind != kind)
            attribute++;
        if (!attribute->key) {
            reader->needed = KEEP_NODES;
            return;
        }
        const struct field *const field = field_of(set, attribute);
        decode_value(reader, field, span_slice(row, 4, 4), (char *)owner + field->offset);
    }
}

static io_list decode_ios(struct table_reader *reader, uint32_t ref, const char *what)
{
    const number_list rows = read_array(reader, ref, what);
    io_list ios;
    ALLOCATE(reader->data->arena, ios, rows.count);
    for (size_t i = 0; i < ios.count && cursor_ok(reader->data); i++) {
        decode_row(reader, TABLE_NODE_IOS, rows.items[i], &io_record, &ios.items[i]);
        decode_attributes(reader, &io_attributes, ios.items[i].attributes_ref, &ios.items[i]);
    }
    return ios;
}

struct node_shader *node_shader_decode(struct table_reader *reader, uint32_t row)
{
    struct node_shader *const node = NEW(reader->data->arena, struct node_shader);
    decode_row(reader, TABLE_NODE_SHADERS, row, &node_shader_record, node);
    decode_attributes(reader, &shader_attributes, node->attributes_ref, node);
    node->inputs = decode_ios(reader, node->inputs_ref, "the inputs");
    node->outputs = decode_ios(reader, node->outputs_ref, "the outputs");
    return node;
}

static uint32_t encode_row(struct table_writer *writer, enum table_type type,
                           const struct record *record, const void *model)
{
    uint8_t row[LARGEST_ROW_SIZE] = { 0 };
    record_store(record, 0, model, row, sizeof row);
    return write_shared_row(writer, type, (struct span){ row, record_wire_size(record, 0) });
}

/* Fills in the four bytes of an attribute's value. False if it needs no row. */
static bool encode_value(struct table_writer *writer, const struct field *field, void *owner,
                         uint8_t *word)
{
    void *const value = (char *)owner + field->offset;
    if (field->kind == FIELD_LIST) {
        const number_list *const numbers = value;
        if (numbers->count > 0)
            store_le(word, 4, write_array(writer, *numbers));
        return numbers->count > 0;
    }
    if (field->record == &id_record) {
        struct node_id *const id = *(struct node_id **)value;
        if (id) {
            id->name_ref = write_string(writer, id->name);
            store_le(word, 4, encode_row(writer, TABLE_NODE_IDS, &id_record, id));
        }
        return id != NULL;
    }
    if (field->record == &grid_record) {
        const struct record_grid *const grid = *(struct record_grid **)value;
        if (grid)
            record_store(&grid_record, 0, grid, word, 4);
        return grid != NULL;
    }
    const uint64_t number = field_load(field, value);
    store_le(word, 4, number);
    return field->when ? field->when(owner) : number != field->default_value;
}

static uint32_t encode_attributes(struct table_writer *writer, const struct attribute_set *set,
                                  void *owner)
{
    uint32_t rows[COUNT_OF(set->items)];
    size_t count = 0;
    for (const struct attribute *attribute = set->items; attribute->key; attribute++) {
        uint8_t row[ATTRIBUTE_SIZE] = { 0 };
        store_le(row, 4, attribute->kind);
        if (encode_value(writer, field_of(set, attribute), owner, row + 4))
            rows[count++] = write_shared_row(writer, set->table, (struct span){ row, sizeof row });
    }
    return write_array(writer, (number_list){ rows, count });
}

static uint32_t encode_ios(struct table_writer *writer, io_list ios)
{
    number_list rows;
    ALLOCATE(writer->context->arena, rows, ios.count);
    for (size_t i = 0; i < ios.count; i++) {
        ios.items[i].attributes_ref = encode_attributes(writer, &io_attributes, &ios.items[i]);
        rows.items[i] = encode_row(writer, TABLE_NODE_IOS, &io_record, &ios.items[i]);
    }
    return write_array(writer, rows);
}

uint32_t node_shader_encode(struct table_writer *writer, struct node_shader *node)
{
    node->attributes_ref = encode_attributes(writer, &shader_attributes, node);
    node->inputs_ref = encode_ios(writer, node->inputs);
    node->outputs_ref = encode_ios(writer, node->outputs);
    return encode_row(writer, TABLE_NODE_SHADERS, &node_shader_record, node);
}

const uint32_t *node_shader_threads(const struct node_shader *node)
{
    return node->threads.count == 3 ? node->threads.items : NULL;
}
