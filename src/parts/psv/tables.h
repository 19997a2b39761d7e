/* PSV0's string table, its semantic index table, and its tables of dependency bits. */
#ifndef DXCY_PARTS_PSV_TABLES_H
#define DXCY_PARTS_PSV_TABLES_H

#include "parts/psv/pipeline_state.h"

/* Builds the string table in an empty buffer, and sets the offset of each name. */
void pipeline_build_strings(const struct part_context *context, struct pipeline_state *state,
                            struct buffer *table);
/* The same for the index table. pipeline_index_count() must be at most PIPELINE_MOST_INDICES. */
void pipeline_build_indices(struct diagnostics *diagnostics, struct pipeline_state *state,
                            struct buffer *table);
/* The number of semantic indices in the elements and in `index_table` together. */
size_t pipeline_index_count(const struct pipeline_state *state);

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

void pipeline_decode_bits(struct cursor *data, struct pipeline_state *state);
void pipeline_encode_bits(const struct part_context *context, struct pipeline_state *state,
                          const struct vector_counts *vectors, struct buffer *out);

#endif
