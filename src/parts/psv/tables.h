/* The tables of PSV0 that follow from its elements: strings, semantic indices and bits. */
#ifndef DXCY_PARTS_PSV_TABLES_H
#define DXCY_PARTS_PSV_TABLES_H

#include "parts/psv/pipeline_state.h"

/* Fills an empty buffer, and settles the offsets of all names. */
void pipeline_build_strings(const struct part_context *context, struct pipeline_state *state,
                            struct buffer *table);
/* The same for the indices, of which there must be at most PIPELINE_MOST_INDICES. */
void pipeline_build_indices(struct pipeline_state *state, struct buffer *table);
/* How many semantic indices the elements and the start of the table have together. */
size_t pipeline_index_count(const struct pipeline_state *state);

/* The rows of each signature that are in use, which give the bit tables their sizes. */
struct vector_counts {
    size_t inputs;
    size_t patch;
    size_t outputs[PIPELINE_STREAMS];
};

void pipeline_decode_bits(struct cursor *data, struct pipeline_state *state);
void pipeline_encode_bits(const struct part_context *context, struct pipeline_state *state,
                          const struct vector_counts *vectors, struct buffer *out);

#endif
