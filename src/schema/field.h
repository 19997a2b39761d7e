/*
 * Field tables. A record's fields are listed once, in the order in which a dump prints them. Its
 * fixed bytes (wire.h), its nodes (mapper.h) and the JSON Schema all follow from that list.
 */
#ifndef DXCY_SCHEMA_FIELD_H
#define DXCY_SCHEMA_FIELD_H

#include "schema/derived.h"
#include "schema/names.h"
#include "tree/node.h"

/* Each comment starts with the type that the model's member has. */
enum field_kind {
    /* Any of uint8_t to uint64_t. With `names`, an enum. */
    FIELD_NUMBER,
    /* bool. */
    FIELD_BOOL,
    /* An unsigned integer. Each of `names` is a boolean key, and `key` holds the unnamed bits. */
    FIELD_FLAGS,
    /* uint32_t, the float's bits. */
    FIELD_FLOAT,
    /* struct derived. */
    FIELD_DERIVED,
    /* struct span. */
    FIELD_STRING,
    /*
     * struct located_text: a string that the record's `check` parses, such as HLSL or assembly.
     * If the key is absent, `locate` is NULL. To write it, set `text`; NULL data leaves the key
     * out.
     */
    FIELD_TEXT,
    /* struct span. */
    FIELD_BYTES,
    /* The struct that `record` describes. Absent, it holds its fields' defaults. */
    FIELD_RECORD,
    /* A pointer to that struct, NULL when absent. */
    FIELD_POINTER,
    /* LIST_OF whatever `item` describes. */
    FIELD_LIST,
    /* struct choice. At most one of the `choices` is a key of the record. */
    FIELD_CHOICE,
    /* Whatever `custom` reads and writes. */
    FIELD_CUSTOM,
    /* struct place: where the value of `key` stands, or NOWHERE. With no key, where the record
     * does. */
    FIELD_PLACE,
};

/* Where a number lies in a record's bytes. A `size` of 0 means nowhere, and `bits` of 0 all bits.
 */
struct wire {
    uint16_t at;
    uint8_t size;
    uint8_t shift;
    uint8_t bits;
};

/*
 * The members are as narrow as they can be. The loader has to copy each page of a table that holds
 * pointers, and that is a good share of a small shader's time.
 */
struct field {
    /* NULL for a number that is in the bytes but not in YAML, such as the offset of a string. */
    const char *key;
    /* An enum field_kind. */
    uint8_t kind;
    /* For FIELD_BYTES that must have exactly this size. 0 allows any. */
    uint8_t byte_count;
    uint16_t offset;
    uint16_t size;
    struct wire wire;

    /* The field exists from version `since` up to, and without, version `before` (0: no end). */
    uint8_t since;
    uint8_t before;

    bool required : 1;
    /* A dump leaves the key out when its value is the default, false or empty. */
    bool quiet : 1;
    bool hex : 1;
    /* An enum whose names are accepted in YAML, but which a dump prints as a number. */
    bool numeric : 1;
    /* A dump prints this list or record on one line. */
    bool flow : 1;
    /* Hints for diffs, which struct node explains. */
    bool identifies : 1;
    bool positional : 1;
    /* The value becomes the version for the later fields, and for the records inside them. */
    bool sets_version : 1;
    /* A string whose length is stored, so that it may hold a NUL. */
    bool allows_nul : 1;

    /* The value of an absent number, flags or float. */
    uint64_t default_value;
    /* The field exists only if this returns true. It may look at the fields before this one. */
    bool (*when)(const void *model);
    /* That condition in words, for the message "'Key' is only for ...". */
    const char *only_for;

    const struct names *names;
    /* The kind says which of these there is. */
    union {
        const struct record *record;
        const struct field *item;
        /* Ends with NULL. */
        const struct field *const *choices;
        const struct custom *custom;
    };
};

struct mapper;

struct record {
    /* For messages, with its article: "a root parameter". */
    const char *noun;
    size_t size;
    const struct field *fields;
    size_t field_count;
    /* Runs once all fields were read without an error. */
    void (*check)(struct mapper *mapper, void *model);
    /* Runs once all fields were written, to add comments. */
    void (*annotate)(struct mapper *mapper, const void *model, struct node *map);
    /* If not 0, reading refuses this record inside more than that many records with such a limit.
     */
    unsigned most_nested;
};

struct choice {
    /* NULL if none was given. */
    const struct field *field;
    /* `field->size` bytes. */
    void *value;
    struct place place;
};

struct custom {
    /* Not called for an absent key, whose value stays all zeros. */
    void (*read)(struct mapper *mapper, const struct field *field, const struct node *node,
                 void *value);
    /* Returns NULL to leave the key out. */
    struct node *(*write)(struct mapper *mapper, const struct field *field, const void *value);
    /* The shapes that `read` takes, for the JSON Schema. */
    const struct field *forms;
    size_t form_count;
};

#define RECORD_OF(type, table)                                                                     \
    .size = sizeof(type), .fields = (table), .field_count = COUNT_OF(table)

#define MEMBER(type, member, field_kind)                                                           \
    .kind = (field_kind), .offset = offsetof(type, member), .size = sizeof(((type *)0)->member)

#define AS_NUMBER(type, member) MEMBER(type, member, FIELD_NUMBER)
#define AS_ENUM(type, member, table) AS_NUMBER(type, member), .names = &(table)
#define AS_BOOL(type, member) MEMBER(type, member, FIELD_BOOL)
#define AS_FLAGS(type, member, table) MEMBER(type, member, FIELD_FLAGS), .names = &(table)
#define AS_FLOAT(type, member) MEMBER(type, member, FIELD_FLOAT)
#define AS_DERIVED(type, member) MEMBER(type, member, FIELD_DERIVED)
#define AS_STRING(type, member) MEMBER(type, member, FIELD_STRING)
#define AS_TEXT(type, member) MEMBER(type, member, FIELD_TEXT)
#define AS_BYTES(type, member) MEMBER(type, member, FIELD_BYTES)
#define AS_RECORD(type, member, table) MEMBER(type, member, FIELD_RECORD), .record = &(table)
#define AS_POINTER(type, member, table)                                                            \
    .kind = FIELD_POINTER, .offset = offsetof(type, member), .size = sizeof(void *),               \
    .record = &(table)
#define AS_CUSTOM(type, member, table) MEMBER(type, member, FIELD_CUSTOM), .custom = &(table)
#define AS_PLACE(type, member) MEMBER(type, member, FIELD_PLACE)

/* The arguments after the member describe one item, as in `.kind = FIELD_NUMBER, .hex = true`. */
#define AS_LIST(type, member, ...)                                                                 \
    MEMBER(type, member, FIELD_LIST), .item = &(const struct field)                                \
    {                                                                                              \
        .size = sizeof(*((type *)0)->member.items), __VA_ARGS__                                    \
    }
#define AS_RECORDS(type, member, table)                                                            \
    AS_LIST(type, member, .kind = FIELD_RECORD, .record = &(table))
/* The same with each record on one line. */
#define AS_ROWS(type, member, table)                                                               \
    AS_LIST(type, member, .kind = FIELD_RECORD, .record = &(table), .flow = true)

#define WIRE(offset, bytes) .wire = { .at = (offset), .size = (bytes) }
#define WIRE_BITS(offset, bytes, first, count)                                                     \
    .wire = { .at = (offset), .size = (bytes), .shift = (first), .bits = (count) }

/* How a LIST_OF any type lies in memory. Copy it in and out with memcpy. */
struct any_list {
    void *items;
    size_t count;
    size_t capacity;
};

/* The record of a FIELD_RECORD or FIELD_POINTER, and NULL for any other kind. */
static inline const struct record *field_record(const struct field *field)
{
    return field->kind == FIELD_RECORD || field->kind == FIELD_POINTER ? field->record : NULL;
}

/* Option `index` of a FIELD_CHOICE. NULL after the last, and for any other kind. */
static inline const struct field *field_option(const struct field *field, size_t index)
{
    return field->kind == FIELD_CHOICE ? field->choices[index] : NULL;
}

static inline bool field_in_version(const struct field *field, uint32_t version)
{
    return version >= field->since && (field->before == 0 || version < field->before);
}

static inline bool field_applies(const struct field *field, uint32_t version, const void *model)
{
    return field_in_version(field, version) && (!field->when || field->when(model));
}

/* The greatest number that the field has room for, in the model and in the bytes. */
uint64_t field_maximum(const struct field *field);

/* For numbers, bools, flags and floats. `value` points at the member, not at its record. */
uint64_t field_load(const struct field *field, const void *value);
void field_store(const struct field *field, void *value, uint64_t number);

/* Gives each field of a zeroed model its default value. */
void record_set_defaults(const struct record *record, void *model);

#endif
