/*
 * The inside of an RDAT: tables of rows, and three pools that the rows point into. Like DXC, the
 * writer adds a value to its pool at its first use, so the order of the calls decides the bytes.
 */
#ifndef DXCY_PARTS_RDAT_TABLES_H
#define DXCY_PARTS_RDAT_TABLES_H

#include "base/dictionary.h"
#include "parts/rdat/runtime_data.h"

#define NULL_REF UINT32_MAX

/*
 * For a field of a node that is a row of an attribute table, in place of WIRE(). It gets a row if
 * its value is not the default, or if it has a `when` condition that is met. Rows follow the
 * fields' order.
 */
#define ATTRIBUTE(kind) .wire = { .shift = (kind) }

enum {
    RESOURCE_SIZE = 32,
    FUNCTION_SIZE = 52,
    /* The size of a function's row before validator 1.8. */
    OLD_FUNCTION_SIZE = 44,
    SUBOBJECT_SIZE = 24,
    /* An attribute's row has two words: its kind and its value. */
    ATTRIBUTE_SIZE = 8,
};

enum table_type {
    TABLE_STRINGS = 1,
    TABLE_ARRAYS,
    TABLE_RESOURCES,
    TABLE_FUNCTIONS,
    TABLE_BYTES,
    TABLE_SUBOBJECTS,
    TABLE_NODE_IDS,
    TABLE_IO_ATTRIBUTES,
    TABLE_NODE_ATTRIBUTES,
    TABLE_NODE_IOS,
    TABLE_NODE_SHADERS,
    TABLE_FIRST_UNKNOWN,
    /* DXC is still free to change the rows of these, so they have no keys. Only FromCode makes
     * them. */
    TABLE_SIGNATURE_ELEMENTS = 13,
    TABLE_VERTEX_SHADERS,
    TABLE_PIXEL_SHADERS,
    TABLE_HULL_SHADERS,
    TABLE_DOMAIN_SHADERS,
    TABLE_GEOMETRY_SHADERS,
    TABLE_COMPUTE_SHADERS,
    TABLE_MESH_SHADERS,
    TABLE_AMPLIFICATION_SHADERS,
    TABLE_TYPES,
};

/* Which known tables a dump keeps as bytes. Each level includes the one before. */
enum keeping {
    KEEP_NOTHING,
    KEEP_POOLS,
    KEEP_NODES,
};

struct table_reader {
    struct cursor *data;
    enum keeping keeping;
    /* By type. A table that the part lacks is empty. */
    struct span tables[TABLE_FIRST_UNKNOWN];
    /*
     * The level that the content calls for. Unknown fields may point into a pool, which must then
     * be kept as it is.
     */
    enum keeping needed;
};

/* How many bytes of a row with this stride have known fields. */
size_t known_size(enum table_type type, size_t stride);

/* Finds the tables, and lists them in the model if anything is to be kept. */
void tables_open(struct table_reader *reader, struct runtime_data *library);
/* Fails unless all rows are there, each long enough. Sets `*stride` if there is such a table. */
uint32_t count_rows(struct table_reader *reader, enum table_type type, uint16_t *stride);
/* These three give nothing after a failure. */
struct span read_row(struct table_reader *reader, enum table_type type, uint32_t row);
/* The words of an array. A null reference has none. */
struct span read_array(struct table_reader *reader, uint32_t ref, const char *what);
struct span read_within(struct table_reader *reader, enum table_type type, uint64_t start,
                        uint64_t size, const char *what);
/* Fills a zeroed model in. Returns the bytes after its fields, less trailing zeros. */
struct span row_decode(struct table_reader *reader, enum table_type type, uint32_t index,
                       void *model);

struct table_output {
    struct buffer bytes;
    /* For each value in the table, its reference, so that equal values are stored once. */
    struct dictionary shared;
    uint32_t row_count;
    uint16_t stride;
    /* The table's entry under the key `Tables`, or NULL. */
    const struct kept_table *listed;
};

struct table_writer {
    struct part_context *context;
    const struct runtime_data *library;
    struct table_output tables[TABLE_TYPES];
};

/* Starts each pool with the bytes that the model keeps for it. */
void tables_start(struct table_writer *writer);
void tables_finish(struct table_writer *writer, struct buffer *out);
/* Sets the stride of a table that will have `count` rows. False after an error. */
bool plan_rows(struct table_writer *writer, enum table_type type, size_t count, uint16_t stride);
/* The bytes of a model's fields. What they refer to is added to the other tables. */
struct span row_encode(struct table_writer *writer, enum table_type type, const void *model);
/* Adds a row to a table that was planned: the fields, `extra`, and zeros up to the stride. */
void write_row(struct table_writer *writer, enum table_type type, const void *model,
               struct span extra, struct place place);

/* Each of these returns the reference to its value. */
uint32_t write_shared_row(struct table_writer *writer, enum table_type type, struct span row);
uint32_t write_string(struct table_writer *writer, struct span text);
uint32_t write_array(struct table_writer *writer, const uint32_t *words, size_t count);
/* If a kept pool has these bytes at the offset `kept_ref`, they are not added again. */
uint32_t write_bytes(struct table_writer *writer, struct span bytes, uint32_t kept_ref);

/* Whether a decoded body encodes to these bytes, or to their start if `allows_rest`. */
bool encodes_to(struct part_context context, const struct part_kind *kind, void *body,
                struct span bytes, bool allows_rest);

extern const struct record kept_table_record;
extern const struct record library_resource_record;
extern const struct record library_function_record;
extern const struct record subobject_record;
extern const struct record node_id_record;
extern const struct record node_io_record;
extern const struct record node_shader_record;

/* Functions refer to resources, so those come first. */
void functions_decode(struct table_reader *reader, struct runtime_data *library);
void functions_encode(struct table_writer *writer, struct runtime_data *library);
void subobjects_decode(struct part_context *context, struct table_reader *reader,
                       struct runtime_data *library);
void subobjects_encode(struct table_writer *writer, struct runtime_data *library);

#endif
