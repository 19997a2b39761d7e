#include "parts/rdat/tables.h"

#include <inttypes.h>

enum {
    RDAT_VERSION = 0x10,
    /* A table starts with two words: its row count and its stride. */
    ROWS_HEADER_SIZE = 8,
};

/* In the order in which DXC writes them. */
static const struct names table_type_names = NAMES(
    { "Strings", TABLE_STRINGS }, { "Resources", TABLE_RESOURCES },
    { "Functions", TABLE_FUNCTIONS }, { "IndexArrays", TABLE_ARRAYS }, { "RawBytes", TABLE_BYTES },
    { "Subobjects", TABLE_SUBOBJECTS }, { "NodeIDs", TABLE_NODE_IDS },
    { "NodeShaderAttributes", TABLE_NODE_ATTRIBUTES }, { "NodeIOAttributes", TABLE_IO_ATTRIBUTES },
    { "NodeIOs", TABLE_NODE_IOS }, { "NodeShaders", TABLE_NODE_SHADERS },
    { "SignatureElements", TABLE_SIGNATURE_ELEMENTS }, { "VertexShaders", TABLE_VERTEX_SHADERS },
    { "PixelShaders", TABLE_PIXEL_SHADERS }, { "HullShaders", TABLE_HULL_SHADERS },
    { "DomainShaders", TABLE_DOMAIN_SHADERS }, { "GeometryShaders", TABLE_GEOMETRY_SHADERS },
    { "ComputeShaders", TABLE_COMPUTE_SHADERS }, { "MeshShaders", TABLE_MESH_SHADERS },
    { "AmplificationShaders", TABLE_AMPLIFICATION_SHADERS });

static const uint8_t least_strides[TABLE_FIRST_UNKNOWN] = {
    [TABLE_RESOURCES] = RESOURCE_SIZE,
    [TABLE_FUNCTIONS] = OLD_FUNCTION_SIZE,
    [TABLE_SUBOBJECTS] = SUBOBJECT_SIZE,
    [TABLE_NODE_IDS] = 8,
    [TABLE_IO_ATTRIBUTES] = ATTRIBUTE_SIZE,
    [TABLE_NODE_ATTRIBUTES] = ATTRIBUTE_SIZE,
    [TABLE_NODE_IOS] = 8,
    [TABLE_NODE_SHADERS] = 20,
};

static const struct field kept_table_fields[] = {
    { NULL, AS_PLACE(struct kept_table, place) },
    { "Type", AS_ENUM(struct kept_table, type, table_type_names), .required = true,
      .identifies = true },
    { "Data", AS_BYTES(struct kept_table, data), .quiet = true },
};
const struct record kept_table_record = { "a table",
                                          RECORD_OF(struct kept_table, kept_table_fields) };

static const char *name_of(uint32_t type)
{
    return names_text(&table_type_names, type);
}

static bool is_known(uint32_t type)
{
    return type >= TABLE_STRINGS && type < TABLE_FIRST_UNKNOWN;
}

static bool is_pool(uint32_t type)
{
    return type == TABLE_STRINGS || type == TABLE_ARRAYS || type == TABLE_BYTES;
}

size_t known_size(enum table_type type, size_t stride)
{
    return type == TABLE_FUNCTIONS && stride >= FUNCTION_SIZE ? FUNCTION_SIZE : least_strides[type];
}

void tables_open(struct table_reader *reader, struct runtime_data *library)
{
    struct cursor *const data = reader->data;
    const uint32_t version = cursor_u32(data, "the version");
    if (version != RDAT_VERSION)
        cursor_fail(data, "its version is 0x%" PRIX32 ", and only 0x%X is known", version,
                    RDAT_VERSION);
    const uint32_t count = cursor_u32(data, "the table count");
    const struct span offsets = cursor_bytes(data, UINT64_C(4) * count, "the tables' offsets");
    for (size_t i = 0; i < offsets.size && cursor_ok(data); i += 4) {
        cursor_seek(data, load_u32(offsets.data + i), "a table");
        const uint32_t type = cursor_u32(data, "a table's type");
        if (is_known(type) && reader->tables[type].size > 0)
            cursor_fail(data, "there is a second table of %s", name_of(type));
        const struct span bytes = cursor_bytes(data, cursor_u32(data, "a table's size"), "a table");
        if (is_known(type))
            reader->tables[type] = bytes;
        if (reader->keeping == KEEP_NOTHING)
            continue;
        struct kept_table *const kept = APPEND(data->arena, library->tables);
        kept->type = type;
        if (!is_known(type) || is_pool(type) ||
            (type >= TABLE_NODE_IDS && reader->keeping == KEEP_NODES))
            kept->data = bytes;
    }
}

/* Moves to a stretch of a table, and fails unless all of it is there. */
static bool seek_within(struct table_reader *reader, enum table_type type, uint64_t start,
                        uint64_t size, const char *what)
{
    const struct span table = reader->tables[type];
    if (start > table.size || size > table.size - start)
        cursor_fail(reader->data,
                    "%s would take bytes %" PRIu64 " to %" PRIu64 " of %s, which has %zu", what,
                    start, start + size, name_of(type), table.size);
    else if (table.size > 0)
        cursor_seek(reader->data, (uint64_t)(table.data - reader->data->bytes.data) + start, what);
    return cursor_ok(reader->data);
}

uint32_t count_rows(struct table_reader *reader, enum table_type type, uint16_t *stride)
{
    const struct span table = reader->tables[type];
    if (table.size == 0 || !seek_within(reader, type, 0, ROWS_HEADER_SIZE, "the header"))
        return 0;
    const uint32_t count = load_u32(table.data);
    const uint32_t size = load_u32(table.data + 4);
    if (size < least_strides[type] || size > UINT16_MAX)
        cursor_fail(reader->data, "the stride of %s is %" PRIu32 ", but must be from %d to %d",
                    name_of(type), size, least_strides[type], UINT16_MAX);
    if (!seek_within(reader, type, ROWS_HEADER_SIZE, (uint64_t)count * size, "the rows"))
        return 0;
    *stride = (uint16_t)size;
    return count;
}

struct span read_within(struct table_reader *reader, enum table_type type, uint64_t start,
                        uint64_t size, const char *what)
{
    seek_within(reader, type, start, size, what);
    return cursor_bytes(reader->data, size, what);
}

struct span read_row(struct table_reader *reader, enum table_type type, uint32_t row)
{
    uint16_t stride = 0;
    if (row >= count_rows(reader, type, &stride))
        cursor_fail(reader->data, "%s has no row %" PRIu32, name_of(type), row);
    return read_within(reader, type, ROWS_HEADER_SIZE + (uint64_t)row * stride, stride, "a row");
}

struct span read_array(struct table_reader *reader, uint32_t ref, const char *what)
{
    const uint64_t start = UINT64_C(4) * ref;
    if (ref == NULL_REF || !seek_within(reader, TABLE_ARRAYS, start, 4, what))
        return (struct span){ NULL, 0 };
    const uint64_t size = UINT64_C(4) * cursor_u32(reader->data, what);
    return read_within(reader, TABLE_ARRAYS, start + 4, size, what);
}

/* The size of the string or array that a pool's bytes begin with; 0 if it is cut off. */
static size_t value_size(uint32_t type, struct span rest)
{
    if (type == TABLE_STRINGS) {
        const size_t end = span_find(rest, 0, 0);
        return end < rest.size ? end + 1 : 0;
    }
    const bool fits = type == TABLE_ARRAYS && rest.size >= 4 && load_u32(rest.data) < rest.size / 4;
    return fits ? 4 * ((size_t)load_u32(rest.data) + 1) : 0;
}

/*
 * A kept pool's bytes stay where they are, since unknown tables may point at them. New values are
 * appended.
 */
static void start_pool(struct table_output *pool, const struct kept_table *kept)
{
    buffer_append(&pool->bytes, kept->data);
    buffer_align(&pool->bytes, 0);
    for (size_t at = 0, size = 0; at < kept->data.size; at += size) {
        size = value_size(kept->type, span_from(kept->data, at));
        if (size == 0)
            break;
        if (kept->type == TABLE_STRINGS)
            dictionary_intern(&pool->shared, span_slice(kept->data, at, size - 1), at);
        else
            dictionary_intern(&pool->shared, span_slice(kept->data, at, size), at / 4);
    }
}

void tables_start(struct table_writer *writer)
{
    struct arena *const arena = writer->context->arena;
    for (size_t type = 0; type < TABLE_TYPES; type++)
        writer->tables[type] = (struct table_output){ .bytes.arena = arena, .shared.arena = arena };
    for (size_t i = 0; i < writer->library->tables.count; i++) {
        const struct kept_table *const kept = &writer->library->tables.items[i];
        if (!is_known(kept->type))
            continue;
        struct table_output *const table = &writer->tables[kept->type];
        if (table->listed)
            report_error(writer->context->diagnostics, kept->place,
                         "Tables lists %s twice; remove one", name_of(kept->type));
        else if (is_pool(kept->type))
            start_pool(table, kept);
        table->listed = kept;
    }
    if (writer->tables[TABLE_STRINGS].bytes.size == 0)
        write_string(writer, span_of(""));
}

bool plan_rows(struct table_writer *writer, enum table_type type, size_t count, uint16_t stride)
{
    const struct part_context *const context = writer->context;
    writer->tables[type].stride = stride;
    if (stride < least_strides[type])
        report_error(context->diagnostics, context->place,
                     "the stride of %s is %u, but must be at least %d", name_of(type), stride,
                     least_strides[type]);
    else if ((uint64_t)count * stride > context->file->room)
        report_error(context->diagnostics, context->place,
                     "%s would take %zu x %u bytes, but the container has room for %" PRIu64,
                     name_of(type), count, stride, context->file->room);
    else
        return true;
    return false;
}

void write_row(struct table_writer *writer, enum table_type type, const void *model,
               struct span extra, struct place place)
{
    const struct span known = row_encode(writer, type, model);
    struct table_output *const table = &writer->tables[type];
    const size_t size = known.size + extra.size;
    if (size > table->stride) {
        report_error(writer->context->diagnostics, place,
                     "with Extra this row takes %zu bytes, but the stride of %s is %u; raise it",
                     size, name_of(type), table->stride);
        return;
    }
    buffer_append(&table->bytes, known);
    buffer_append(&table->bytes, extra);
    buffer_fill(&table->bytes, 0, table->stride - size);
    table->row_count++;
}

/* Adds a value unless the table has it, and returns its offset divided by `unit`. */
static uint32_t share(struct table_output *table, struct span value, size_t unit)
{
    const size_t *const known = dictionary_find(&table->shared, value);
    if (known)
        return (uint32_t)*known;
    const size_t ref = table->bytes.size / unit;
    dictionary_intern(&table->shared, arena_copy(table->bytes.arena, value), ref);
    buffer_append(&table->bytes, value);
    return (uint32_t)ref;
}

uint32_t write_shared_row(struct table_writer *writer, enum table_type type, struct span row)
{
    struct table_output *const table = &writer->tables[type];
    const uint32_t ref = share(table, row, row.size);
    table->row_count = (uint32_t)table->shared.count;
    table->stride = (uint16_t)row.size;
    return ref;
}

uint32_t write_string(struct table_writer *writer, struct span text)
{
    struct table_output *const pool = &writer->tables[TABLE_STRINGS];
    const size_t known = pool->shared.count;
    const uint32_t ref = share(pool, text, 1);
    if (pool->shared.count > known)
        buffer_byte(&pool->bytes, 0);
    return ref;
}

uint32_t write_array(struct table_writer *writer, const uint32_t *words, size_t count)
{
    struct buffer array = { .arena = writer->context->arena };
    buffer_u32(&array, (uint32_t)count);
    for (size_t i = 0; i < count; i++)
        buffer_u32(&array, words[i]);
    return share(&writer->tables[TABLE_ARRAYS], buffer_span(&array), 4);
}

uint32_t write_bytes(struct table_writer *writer, struct span bytes, uint32_t kept_ref)
{
    struct table_output *const pool = &writer->tables[TABLE_BYTES];
    if (kept_ref != NULL_REF &&
        span_equal(span_slice(buffer_span(&pool->bytes), kept_ref, bytes.size), bytes))
        return kept_ref;
    if (writer->context->layout != LAYOUT_OLD_DXC)
        return share(pool, bytes, 1);
    buffer_append(&pool->bytes, bytes);
    return (uint32_t)(pool->bytes.size - bytes.size);
}

static void append_table(struct table_writer *writer, const struct kept_table *entry,
                         struct buffer *out)
{
    /* Type 0 is that of no table, so it stands for those that are never made here. */
    const struct table_output *const table =
        &writer->tables[entry->type < TABLE_TYPES ? entry->type : 0];
    if (is_pool(entry->type)) {
        buffer_append(out, buffer_span(&table->bytes));
    } else if (table->row_count == 0 && (entry->data.size > 0 || !is_known(entry->type))) {
        buffer_append(out, entry->data);
    } else if (entry->data.size == 0) {
        buffer_u32(out, table->row_count);
        buffer_u32(out, table->stride);
        buffer_append(out, buffer_span(&table->bytes));
    } else {
        report_error(writer->context->diagnostics, entry->place,
                     "%s has both Data and rows that other keys describe; remove either",
                     name_of(entry->type));
    }
}

void tables_finish(struct table_writer *writer, struct buffer *out)
{
    const struct runtime_data *const library = writer->library;
    LIST_OF(struct kept_table) order = { library->tables.items, library->tables.count };
    for (size_t i = 0; i < table_type_names.count; i++) {
        const uint32_t type = (uint32_t)table_type_names.items[i].value;
        if (!writer->tables[type].listed && writer->tables[type].bytes.size > 0)
            APPEND(out->arena, order)->type = type;
    }
    buffer_u32(out, RDAT_VERSION);
    buffer_u32(out, (uint32_t)order.count);
    const size_t offsets = out->size;
    buffer_fill(out, 0, 4 * order.count);
    for (size_t i = 0; i < order.count; i++) {
        buffer_set_u32(out, offsets + 4 * i, (uint32_t)out->size);
        buffer_u32(out, order.items[i].type);
        buffer_u32(out, 0);
        const size_t start = out->size;
        append_table(writer, &order.items[i], out);
        buffer_align(out, 0);
        buffer_set_u32(out, start - 4, (uint32_t)(out->size - start));
    }
}

bool encodes_to(struct part_context context, const struct part_kind *kind, void *body,
                struct span bytes, bool allows_rest)
{
    struct diagnostics scratch = { .arena = context.arena };
    context.diagnostics = &scratch;
    struct buffer encoded = { .arena = context.arena };
    kind->encode(&context, body, &encoded);
    const bool is_same =
        span_equal(allows_rest ? span_slice(bytes, 0, encoded.size) : bytes, buffer_span(&encoded));
    return is_same && scratch.errors == 0;
}
