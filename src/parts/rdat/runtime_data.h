/*
 * RDAT: the resources, functions and subobjects that a library offers to the runtime. Where the
 * bytes have an offset or a row number, the model has the value itself.
 */
#ifndef DXCY_PARTS_RDAT_RUNTIME_DATA_H
#define DXCY_PARTS_RDAT_RUNTIME_DATA_H

#include "parts/part.h"
#include "rootsig/model.h"

typedef LIST_OF(struct span) string_list;
typedef struct word_list number_list;

/* In each record, `extra` has the bytes of its row after the known fields, less trailing zeros. */

enum library_resource_flag {
    LIBRARY_GLOBALLY_COHERENT = 0x1,
    LIBRARY_HAS_COUNTER = 0x2,
    LIBRARY_RASTERIZER_ORDERED = 0x4,
    LIBRARY_DYNAMIC_INDEXING = 0x8,
    LIBRARY_USED_BY_ATOMIC64 = 0x10,
    LIBRARY_REORDER_COHERENT = 0x20,
};

struct library_resource {
    struct place place;
    struct span name;
    uint32_t resource_class;
    uint32_t kind;
    uint32_t id;
    uint32_t space;
    uint32_t lower_bound;
    uint32_t upper_bound;
    uint32_t flags;
    struct span extra;
};

/* A bit for each enum shader_kind. Unless it is stated, it follows from the function's kind. */
struct stage_mask {
    bool stated;
    uint32_t bits;
};

struct shader_target {
    uint8_t major;
    uint8_t minor;
    struct derived kind;
};

/* A work graph node takes five tables in the bytes, and is one tree here. */

struct node_id {
    struct span name;
    uint32_t index;
};

/* Where a node's input record holds its SV_DispatchGrid. */
struct record_grid {
    uint16_t offset;
    uint8_t components;
    uint16_t type;
};

struct node_io {
    uint8_t kind;
    uint32_t flags;
    struct node_id *output;
    uint32_t array_size;
    uint32_t max_records;
    uint32_t shared_with;
    bool allows_sparse;
    uint32_t record_size;
    struct record_grid *grid;
    uint32_t record_alignment;
};

typedef LIST_OF(struct node_io) io_list;

struct node_shader {
    uint32_t launch;
    uint32_t group_shared_size;
    struct node_id *id;
    number_list threads;
    uint32_t root_table_index;
    struct node_id *shares_input_of;
    number_list grid;
    uint32_t max_recursion_depth;
    number_list max_grid;
    io_list inputs;
    io_list outputs;
};

enum function_flag {
    FUNCTION_IS_PROGRAM_ENTRY = 0x1,
    FUNCTION_WRITES_POSITION = 0x2,
    FUNCTION_WRITES_DEPTH = 0x4,
    FUNCTION_RUNS_PER_SAMPLE = 0x8,
    FUNCTION_USES_VIEW_ID = 0x10,
};

struct table_writer;

struct library_function {
    struct place place;
    struct span name;
    /* Empty, with the place NOWHERE, if it is what unmangled() gives for `name`. */
    struct span unmangled_name;
    struct place unmangled_name_place;
    uint32_t kind;
    string_list resources;
    struct place resources_place;
    /* Row numbers in place of `resources`, if several resources share a name. */
    number_list resource_rows;
    string_list dependencies;
    uint32_t payload_size;
    uint32_t attribute_size;
    uint64_t features;
    struct stage_mask stages;
    struct shader_target target;
    uint8_t min_wave_size;
    uint8_t max_wave_size;
    uint16_t flags;
    struct node_shader *node;
    /* If there is no `node`: the function's row in its stage's table, which is kept as bytes. */
    uint32_t info_row;
    /* FromCode makes that row while the function is encoded, since it adds to the pools. */
    uint32_t (*write_info)(struct table_writer *writer, const void *info);
    const void *info;
    struct span extra;
};

enum subobject_kind {
    SUBOBJECT_STATE_OBJECT_CONFIG,
    SUBOBJECT_GLOBAL_ROOT_SIGNATURE,
    SUBOBJECT_LOCAL_ROOT_SIGNATURE,
    SUBOBJECT_ASSOCIATION = 8,
    SUBOBJECT_SHADER_CONFIG,
    SUBOBJECT_PIPELINE_CONFIG,
    SUBOBJECT_HIT_GROUP,
    SUBOBJECT_PIPELINE_CONFIG_1,
};

/* Each kind of subobject uses only some of these members. */
struct subobject {
    struct place place;
    struct span name;
    /* An enum subobject_kind. */
    uint32_t kind;

    /* NULL for other kinds, and if the bytes are no root signature: `problem` then says why. */
    struct root_signature *root_signature;
    const char *problem;
    /* The root signature's bytes, if encoding `root_signature` would give other ones. */
    struct span signature_data;
    /* Their place in the byte pool. `kept_offset` is the same, if that pool is kept as it is. */
    uint32_t signature_offset;
    uint32_t signature_size;
    uint32_t kept_offset;

    uint32_t state_flags;
    struct span associated;
    string_list exports;
    uint32_t max_payload_size;
    uint32_t max_attribute_size;
    uint32_t max_recursion_depth;
    uint32_t pipeline_flags;
    uint32_t hit_group_type;
    struct span any_hit;
    struct span closest_hit;
    struct span intersection;
    struct span extra;
};

typedef LIST_OF(struct subobject) subobject_list;

/* A table or pool that is kept as bytes. Without `data`, it only fixes the order of the tables. */
struct kept_table {
    struct place place;
    uint32_t type;
    struct span data;
};

struct runtime_data {
    uint16_t resource_stride;
    uint16_t function_stride;
    uint16_t subobject_stride;
    LIST_OF(struct library_resource) resources;
    /* The order of the called functions' names in the string pool. Empty for that of first use. */
    string_list dependency_order;
    LIST_OF(struct library_function) functions;
    subobject_list subobjects;
    /* Empty if every table can be made from the members above. */
    LIST_OF(struct kept_table) tables;
};

extern const struct names node_launch_names;
extern const struct part_kind runtime_data_part;

/* The name in the source: "main" for "\1?main@@YAXXZ". Any other name stays as it is. */
struct span unmangled(struct span name);
/* A work graph node's NumThreads, or NULL if it has none. */
const uint32_t *node_shader_threads(const struct node_shader *node);

#endif
