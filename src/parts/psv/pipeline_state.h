/* PSV0: a summary of the shader, from which D3D12 validates a pipeline without reading bitcode. */
#ifndef DXCY_PARTS_PSV_PIPELINE_STATE_H
#define DXCY_PARTS_PSV_PIPELINE_STATE_H

#include "d3d/shader_kind.h"
#include "parts/part.h"

enum {
    PIPELINE_LAST_VERSION = 4,
    PIPELINE_STREAMS = 4,
    PIPELINE_STAGE_BYTES = 16,
    /* Of semantic indices. Real shaders have a few dozen, and the search for a run is quadratic. */
    PIPELINE_MOST_INDICES = 4096,
};

enum pipeline_signature {
    PIPELINE_INPUTS,
    PIPELINE_OUTPUTS,
    PIPELINE_PATCH,
    PIPELINE_SIGNATURES,
};

/* Bit masks of output components, such as those that each input affects, for each output stream. */
struct bit_table {
    LIST_OF(struct word_list) streams;
    struct place place;
};

/* The same for the patch constant or primitive signature, which has no streams. */
struct bit_row {
    struct word_list words;
    struct place place;
};

struct resource_flags {
    uint32_t bits;
};

struct pipeline_resource {
    struct place place;
    /* An enum resource_type. */
    uint32_t type;
    uint32_t space;
    uint32_t lower_bound;
    /* The last register, or all ones for an unbounded array. */
    uint32_t upper_bound;
    uint32_t kind;
    struct resource_flags flags;
    /* The bytes that a newer version of the record has after the known fields. */
    struct span tail;
};

struct pipeline_element {
    struct place place;
    struct span name;
    struct derived name_offset;
    struct word_list indices;
    /* How many of the last `indices` have no row. Only old DXC's mesh shaders have any. */
    size_t surplus_indices;
    struct derived indices_at;
    struct derived rows;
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

static inline size_t pipeline_row_count(const struct pipeline_element *element)
{
    return element->indices.count - element->surplus_indices;
}

struct pipeline_elements {
    LIST_OF(struct pipeline_element) list;
    struct derived count;
};

struct listed_string {
    struct span text;
    uint32_t offset;
};

/* The properties that only some stages have. */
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
    /*
     * PSV0 starts with a 16-byte union that each stage uses only in part. If an unused byte is not
     * zero, this holds all 16, with zeros in place of the stage's own fields.
     */
    struct span unused;
};

struct pipeline_state {
    uint32_t version;
    struct place version_place;
    /*
     * An enum shader_kind. Version 0 does not store it, so decoding takes it from the DXIL part,
     * and gives SHADER_INVALID if there is none.
     */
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

    /* The resources have the 16-byte record of versions 0 and 1, in a part of a later version. */
    bool has_short_resources;
    struct derived resource_stride;
    struct derived resource_count;
    LIST_OF(struct pipeline_resource) resources;
    /* LLVM's StringTable key. It is accepted and not used: the table is built from the names. */
    LIST_OF(struct listed_string) listed_strings;
    struct place listed_strings_place;
    struct derived strings_size;
    struct derived index_count;
    struct derived element_stride;
    /* The first entries of the semantic index table. Elements append the runs that it lacks. */
    struct word_list index_table;
    struct pipeline_elements elements[PIPELINE_SIGNATURES];

    struct bit_table output_masks;
    struct bit_row patch_masks;
    struct bit_table input_to_output;
    struct bit_row input_to_patch;
    struct bit_row patch_to_output;
};

/* D3D_INTERPOLATION_MODE. */
extern const struct names interpolation_names;
extern const struct record pipeline_resource_record;
extern const struct record pipeline_element_record;
extern const struct record pipeline_state_record;
extern const struct part_kind pipeline_state_part;

/* Fills a zeroed model in. `stage` counts only in version 0, which does not store one. */
void pipeline_state_decode(struct cursor *data, enum shader_kind stage,
                           struct pipeline_state *state);

/* The number of registers that each signature spans. The sizes of the bit tables follow from it. */
struct vector_counts {
    size_t inputs;
    size_t patch;
    size_t outputs[PIPELINE_STREAMS];
};

/* That number for one stream of a signature, up to 255. */
size_t pipeline_vector_count(const struct pipeline_state *state, enum pipeline_signature which,
                             size_t stream);
/* The number of words in a mask with a bit for each component of so many registers. */
size_t pipeline_mask_size(size_t vectors);

/* The steps of decoding and encoding in dependencies.c. The second settles the counts of vectors.
 */
void pipeline_decode_bits(struct cursor *data, struct pipeline_state *state);
void pipeline_encode_bits(const struct part_context *context, struct pipeline_state *state,
                          struct buffer *out);

#endif
