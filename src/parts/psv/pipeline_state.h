/* PSV0: what the runtime checks a pipeline against, so that it need not read the bitcode. */
#ifndef DXCY_PARTS_PSV_PIPELINE_STATE_H
#define DXCY_PARTS_PSV_PIPELINE_STATE_H

#include "parts/part.h"

enum {
    PIPELINE_LAST_VERSION = 4,
    PIPELINE_STREAMS = 4,
    PIPELINE_STAGE_BYTES = 16,
    /* Real shaders have a few dozen. The bound keeps the search for equal runs quick. */
    PIPELINE_MOST_INDICES = 4096,
};

enum pipeline_signature {
    PIPELINE_INPUTS,
    PIPELINE_OUTPUTS,
    PIPELINE_PATCH,
    PIPELINE_SIGNATURES,
};

/* Bits that say which components depend on which: a list of words for each stream. */
struct bit_table {
    LIST_OF(struct word_list) streams;
    struct place place;
};

/* The same where there are no streams. */
struct bit_row {
    struct word_list words;
    struct place place;
};

struct resource_flags {
    uint32_t bits;
};

struct pipeline_resource {
    /* An enum resource_type. */
    uint32_t type;
    uint32_t space;
    uint32_t lower_bound;
    /* Inclusive. All ones if there is no bound. */
    uint32_t upper_bound;
    uint32_t kind;
    struct resource_flags flags;
    /* What a newer record has after the fields that are known. */
    struct span tail;
};

struct pipeline_element {
    struct place place;
    struct span name;
    uint32_t name_offset;
    struct word_list indices;
    uint32_t indices_at;
    uint8_t rows;
    uint8_t start_row;
    uint8_t columns;
    uint8_t start_column;
    bool is_allocated;
    uint8_t kind;
    uint8_t component_type;
    uint8_t interpolation;
    uint8_t dynamic_mask;
    uint8_t stream;
    uint8_t reserved;
    struct span tail;
};

struct pipeline_elements {
    LIST_OF(struct pipeline_element) list;
    uint8_t count;
};

struct listed_string {
    struct span text;
    uint32_t offset;
};

/* Each stage has some of these. */
struct stage_info {
    uint8_t writes_depth;
    uint8_t runs_per_sample;
    uint8_t writes_position;
    uint32_t input_primitive;
    uint32_t output_topology;
    uint32_t stream_mask;
    uint16_t max_vertex_count;
    uint32_t input_control_points;
    uint32_t output_control_points;
    uint32_t domain;
    uint32_t tessellator_primitive;
    uint32_t group_shared_bytes;
    uint32_t view_dependent_bytes;
    uint32_t payload_bytes;
    uint16_t max_output_vertices;
    uint16_t max_output_primitives;
    uint8_t mesh_topology;
    /* The bytes that the fields above lie over, unless they leave only zeros. */
    struct span unused;
};

struct pipeline_state {
    uint32_t version;
    struct place version_place;
    /* An enum shader_kind. SHADER_INVALID if version 0 has no program beside it to say. */
    uint8_t stage;
    struct stage_info info;
    uint32_t least_wave_size;
    uint32_t greatest_wave_size;
    uint8_t uses_view_id;
    struct derived patch_vectors;
    struct derived input_vectors;
    LIST_OF(struct derived) output_vectors;
    struct place output_vectors_place;
    uint32_t threads[3];
    struct span entry_name;
    struct derived entry_name_offset;
    uint32_t group_shared_bytes;
    struct span tail;
    struct derived info_size;

    struct derived resource_stride;
    struct derived resource_count;
    LIST_OF(struct pipeline_resource) resources;
    /* Only read: the strings follow from the names. */
    LIST_OF(struct listed_string) listed_strings;
    struct place listed_strings_place;
    /* What the table of semantic indices starts with. */
    struct word_list index_table;
    struct pipeline_elements elements[PIPELINE_SIGNATURES];

    struct bit_table output_masks;
    struct bit_row patch_masks;
    struct bit_table input_to_output;
    struct bit_row input_to_patch;
    struct bit_row patch_to_output;
};

extern const struct record pipeline_resource_record;
extern const struct record pipeline_element_record;
extern const struct record pipeline_state_record;
extern const struct part_kind pipeline_state_part;

#endif
