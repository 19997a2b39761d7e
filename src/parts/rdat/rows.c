/*
 * A record and its row in an RDAT. Numbers lie in the row itself. For a string, a list or another
 * record, the field's WIRE() is a word that refers to a pool or to another table.
 */
#include "parts/rdat/tables.h"

static const struct row_format {
    const struct record *record;
    /* Where the fields with ATTRIBUTE() go, and the offset of the word that lists their rows. */
    enum table_type attributes;
    uint8_t attributes_at;
} formats[TABLE_FIRST_UNKNOWN] = {
    [TABLE_RESOURCES] = { &library_resource_record },
    [TABLE_FUNCTIONS] = { &library_function_record },
    [TABLE_SUBOBJECTS] = { &subobject_record },
    [TABLE_NODE_IDS] = { &node_id_record },
    [TABLE_NODE_IOS] = { &node_io_record, TABLE_IO_ATTRIBUTES, 4 },
    [TABLE_NODE_SHADERS] = { &node_shader_record, TABLE_NODE_ATTRIBUTES, 8 },
};

/* TABLE_FIRST_UNKNOWN for a record that has no table, because it fits in a word. */
static enum table_type table_of(const struct record *record)
{
    enum table_type type = TABLE_STRINGS;
    while (type < TABLE_FIRST_UNKNOWN && formats[type].record != record)
        type++;
    return type;
}

static bool is_reference(const struct field *field)
{
    return field->kind == FIELD_STRING || field->kind == FIELD_LIST;
}

/* Whether the field lies in the first `room` bytes of a row. If so, `used` grows to cover it. */
static bool takes_room(const struct field *field, const void *model, size_t room, size_t *used)
{
    const size_t end = (size_t)field->wire.at + field->wire.size;
    const bool lies_there = field->wire.size > 0 && end <= room && field_applies(field, 0, model);
    *used = lies_there && end > *used ? end : *used;
    return lies_there;
}

/* 0 for a field that is no attribute. */
static uint32_t attribute_kind(const struct field *field)
{
    return field->wire.size == 0 ? field->wire.shift : 0;
}

static void decode_word(struct table_reader *reader, const struct field *field, const char *key,
                        const uint8_t *word, void *value)
{
    struct arena *const arena = reader->data->arena;
    const struct record *const record = field_record(field);
    if (field->kind == FIELD_POINTER) {
        void *const pointee = arena_array(arena, 1, record->size);
        memcpy(value, &pointee, sizeof pointee);
        value = pointee;
    }
    if (record && table_of(record) == TABLE_FIRST_UNKNOWN) {
        record_load(record, 0, (struct span){ word, 4 }, value);
    } else if (record) {
        row_decode(reader, table_of(record), load_u32(word), value);
    } else if (field->kind == FIELD_STRING) {
        *(struct span *)value =
            cursor_string(reader->data, reader->tables[TABLE_STRINGS], load_u32(word), key);
    } else if (field->kind == FIELD_LIST) {
        const struct span words = read_array(reader, load_u32(word), key);
        char *const items = arena_array(arena, words.size / 4, field->item->size);
        for (size_t i = 0; i < words.size / 4 && cursor_ok(reader->data); i++)
            decode_word(reader, field->item, key, words.data + 4 * i,
                        items + i * field->item->size);
        memcpy(value, &(struct any_list){ items, words.size / 4 }, sizeof(struct any_list));
    } else {
        field_store(field, value, load_u32(word));
    }
}

/* An unknown attribute raises the reader's `needed`, so that the node tables are kept as bytes. */
static void decode_attributes(struct table_reader *reader, const struct row_format *format,
                              uint32_t ref, char *model)
{
    const struct field *const end = format->record->fields + format->record->field_count;
    const struct span rows = read_array(reader, ref, "the attributes");
    for (size_t at = 0; at < rows.size; at += 4) {
        const struct span row = read_row(reader, format->attributes, load_u32(rows.data + at));
        if (!cursor_ok(reader->data))
            return;
        const struct field *field = format->record->fields;
        while (field < end && attribute_kind(field) != load_u32(row.data))
            field++;
        if (field == end || attribute_kind(field) == 0) {
            reader->needed = KEEP_NODES;
            return;
        }
        decode_word(reader, field, field->key, row.data + 4, model + field->offset);
    }
}

struct span row_decode(struct table_reader *reader, enum table_type type, uint32_t index,
                       void *model)
{
    const struct row_format *const format = &formats[type];
    const struct span row = read_row(reader, type, index);
    const size_t room = known_size(type, row.size);
    size_t used = format->attributes ? room : 0;
    record_set_defaults(format->record, model);
    if (format->attributes && cursor_ok(reader->data))
        decode_attributes(reader, format, load_u32(row.data + format->attributes_at), model);
    for (size_t i = 0; i < format->record->field_count && cursor_ok(reader->data); i++) {
        const struct field *const field = &format->record->fields[i];
        if (!takes_room(field, model, room, &used))
            continue;
        if (is_reference(field))
            decode_word(reader, field, field->key, row.data + field->wire.at,
                        (char *)model + field->offset);
        else
            record_load(&(struct record){ .fields = field, .field_count = 1 }, 0, row, model);
    }
    struct span extra = span_from(row, used);
    while (extra.size > 0 && extra.data[extra.size - 1] == 0)
        extra.size--;
    if (extra.size > 0 && reader->needed < KEEP_POOLS)
        reader->needed = KEEP_POOLS;
    return extra;
}

/* Whether a list or a pointer holds anything, or a number is one that DXC writes. */
static bool is_given(const struct field *field, const char *model)
{
    struct any_list list = { NULL };
    if (field->kind != FIELD_LIST && field->kind != FIELD_POINTER)
        return field->when ? field->when(model)
                           : field_load(field, model + field->offset) != field->default_value;
    memcpy(&list, model + field->offset, field->size);
    return field->kind == FIELD_LIST ? list.count > 0 : list.items != NULL;
}

static uint32_t encode_word(struct table_writer *writer, const struct field *field,
                            const void *value)
{
    const struct record *const record = field_record(field);
    if (field->kind == FIELD_POINTER)
        memcpy(&value, value, sizeof value);
    if (record && table_of(record) == TABLE_FIRST_UNKNOWN) {
        uint8_t word[4] = { 0 };
        record_store(record, 0, value, word, sizeof word);
        return load_u32(word);
    }
    if (record)
        return write_shared_row(writer, table_of(record),
                                row_encode(writer, table_of(record), value));
    if (field->kind == FIELD_STRING)
        return write_string(writer, *(const struct span *)value);
    if (field->kind != FIELD_LIST)
        return (uint32_t)field_load(field, value);
    struct any_list list;
    memcpy(&list, value, sizeof list);
    uint32_t *const words = NEW_ARRAY(writer->context->arena, uint32_t, list.count);
    for (size_t i = 0; i < list.count; i++)
        words[i] = encode_word(writer, field->item, (char *)list.items + i * field->item->size);
    return write_array(writer, words, list.count);
}

static uint32_t encode_attributes(struct table_writer *writer, const struct row_format *format,
                                  const char *model)
{
    number_list rows = { NULL };
    for (size_t i = 0; i < format->record->field_count; i++) {
        const struct field *const field = &format->record->fields[i];
        if (attribute_kind(field) == 0 || !is_given(field, model))
            continue;
        uint8_t row[ATTRIBUTE_SIZE];
        store_le(row, 4, attribute_kind(field));
        store_le(row + 4, 4, encode_word(writer, field, model + field->offset));
        *APPEND(writer->context->arena, rows) =
            write_shared_row(writer, format->attributes, (struct span){ row, sizeof row });
    }
    return write_array(writer, rows.items, rows.count);
}

struct span row_encode(struct table_writer *writer, enum table_type type, const void *model)
{
    const struct row_format *const format = &formats[type];
    const size_t room = known_size(type, writer->tables[type].stride);
    uint8_t *const row = NEW_ARRAY(writer->context->arena, uint8_t, room);
    if (format->attributes)
        store_le(row + format->attributes_at, 4, encode_attributes(writer, format, model));
    size_t used = format->attributes ? room : 0;
    for (size_t i = 0; i < format->record->field_count; i++) {
        const struct field *const field = &format->record->fields[i];
        if (!takes_room(field, model, room, &used))
            continue;
        if (!is_reference(field))
            record_store(&(struct record){ .fields = field, .field_count = 1 }, 0, model, row,
                         room);
        /* Only a function has no array for an empty list. */
        else if (type == TABLE_FUNCTIONS && field->kind == FIELD_LIST && !is_given(field, model))
            store_le(row + field->wire.at, 4, NULL_REF);
        else
            store_le(row + field->wire.at, 4,
                     encode_word(writer, field, (const char *)model + field->offset));
    }
    return (struct span){ row, used };
}
