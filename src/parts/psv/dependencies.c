/* PSV0's bit tables, which say which outputs depend on which inputs, and the counts that size them.
 */
#include "parts/psv/pipeline_state.h"

enum {
    COMPONENTS = 4,
    VECTORS_IN_A_WORD = 8,
    MOST_BIT_ROWS = 2 * PIPELINE_STREAMS + 3,
};

/* One list of words in the bit tables, and the length that the vector counts give it. */
struct row {
    const char *key;
    struct place place;
    struct word_list *words;
    size_t size;
    /*
     * LLVM reads this row and D3D12 does not: a stream beyond 0 outside a geometry shader, or a
     * mesh shader's input-to-output table. Such rows are empty in every compiler's output. A part
     * has either all of them or none.
     */
    bool is_optional;
};

struct rows {
    struct row items[MOST_BIT_ROWS];
    size_t count;
};

size_t pipeline_vector_count(const struct pipeline_state *state, enum pipeline_signature which,
                             size_t stream)
{
    size_t count = 0;
    for (size_t i = 0; i < state->elements[which].list.count; i++) {
        const struct pipeline_element *const element = &state->elements[which].list.items[i];
        const size_t end = element->start_row + pipeline_row_count(element);
        if (element->is_allocated && element->stream == stream && end > count)
            count = end < UINT8_MAX ? end : UINT8_MAX;
    }
    return count;
}

size_t pipeline_mask_size(size_t vectors)
{
    return (vectors + VECTORS_IN_A_WORD - 1) / VECTORS_IN_A_WORD;
}

static void add_row(struct rows *rows, const char *key, struct bit_row *row, size_t size)
{
    rows->items[rows->count++] = (struct row){ key, row->place, &row->words, size };
}

/* Adds a row for each stream, of `masks` output masks. D3D12 reads the first `required` streams. */
static void add_streams(struct arena *arena, struct rows *rows, const struct vector_counts *vectors,
                        const char *key, struct bit_table *table, size_t masks, size_t required)
{
    struct word_list *const streams = NEW_ARRAY(arena, struct word_list, PIPELINE_STREAMS);
    for (size_t i = 0; i < table->streams.count; i++)
        streams[i] = table->streams.items[i];
    table->streams.items = streams;
    for (size_t i = 0; i < PIPELINE_STREAMS; i++)
        rows->items[rows->count++] =
            (struct row){ key, table->place, &streams[i],
                          masks * pipeline_mask_size(vectors->outputs[i]), i >= required };
}

/* In the order of the bytes. */
static struct rows list_rows(struct arena *arena, struct pipeline_state *state,
                             const struct vector_counts *vectors)
{
    struct rows rows = { .count = 0 };
    const size_t inputs = vectors->inputs * COMPONENTS;
    const size_t patch_mask = pipeline_mask_size(vectors->patch);
    const size_t streams = state->stage == SHADER_GEOMETRY ? PIPELINE_STREAMS : 1;
    if (state->uses_view_id)
        add_streams(arena, &rows, vectors, "OutputVectorMasks", &state->output_masks, 1, streams);
    if (state->uses_view_id && (state->stage == SHADER_HULL || state->stage == SHADER_MESH))
        add_row(&rows, "PatchOrPrimMasks", &state->patch_masks, patch_mask);
    add_streams(arena, &rows, vectors, "InputOutputMap", &state->input_to_output, inputs,
                state->stage == SHADER_MESH ? 0 : streams);
    if (state->stage == SHADER_HULL)
        add_row(&rows, "InputPatchMap", &state->input_to_patch, inputs * patch_mask);
    if (state->stage == SHADER_DOMAIN)
        add_row(&rows, "PatchOutputMap", &state->patch_to_output,
                vectors->patch * COMPONENTS * pipeline_mask_size(vectors->outputs[0]));
    return rows;
}

/* A dump prints the streams up to the last one that has words. */
static void count_streams(struct bit_table *table)
{
    for (size_t i = 0; table->streams.items && i < PIPELINE_STREAMS; i++)
        if (table->streams.items[i].count > 0)
            table->streams.count = i + 1;
}

void pipeline_decode_bits(struct cursor *data, struct pipeline_state *state)
{
    struct vector_counts vectors = { state->input_vectors.value, state->patch_vectors.value };
    for (size_t i = 0; i < state->output_vectors.count; i++)
        vectors.outputs[i] = state->output_vectors.items[i].value;
    const struct rows rows = list_rows(data->arena, state, &vectors);
    size_t words = 0;
    for (size_t i = 0; i < rows.count; i++)
        words += rows.items[i].size;
    const bool has_optional_rows = words <= cursor_left(data) / sizeof(uint32_t);
    for (const struct row *row = rows.items; row < rows.items + rows.count; row++) {
        const size_t size = row->is_optional && !has_optional_rows ? 0 : row->size;
        if (cursor_fits(data, size, sizeof(uint32_t), row->key))
            load_words(data->arena, cursor_bytes(data, size * sizeof(uint32_t), row->key),
                       row->words);
    }
    count_streams(&state->output_masks);
    count_streams(&state->input_to_output);
}

/* Sets a vector count, and returns the one that sizes the bit tables. A forced one does not. */
static size_t count_vectors(const struct part_context *context, const struct pipeline_state *state,
                            enum pipeline_signature which, size_t stream, struct derived *vectors)
{
    const size_t count = pipeline_vector_count(state, which, stream);
    derive(context->diagnostics, vectors, count, KEEP_STATED);
    return vectors->state == DERIVED_STATED ? vectors->written : count;
}

static struct vector_counts settle_vectors(const struct part_context *context,
                                           struct pipeline_state *state)
{
    struct vector_counts vectors = {
        count_vectors(context, state, PIPELINE_INPUTS, 0, &state->input_vectors),
        count_vectors(context, state, PIPELINE_PATCH, 0, &state->patch_vectors),
    };
    /* A list of SigOutputVectors that is too short states zeros for the other streams. */
    while (state->output_vectors.count < PIPELINE_STREAMS)
        APPEND(context->arena, state->output_vectors)->state =
            state->output_vectors_place.line != 0 ? DERIVED_STATED : DERIVED_ABSENT;
    for (size_t i = 0; i < PIPELINE_STREAMS; i++)
        vectors.outputs[i] =
            count_vectors(context, state, PIPELINE_OUTPUTS, i, &state->output_vectors.items[i]);
    return vectors;
}

void pipeline_encode_bits(const struct part_context *context, struct pipeline_state *state,
                          struct buffer *out)
{
    const struct vector_counts vectors = settle_vectors(context, state);
    const struct rows rows = list_rows(context->arena, state, &vectors);
    bool has_optional_rows = false;
    for (size_t i = 0; i < rows.count; i++)
        has_optional_rows |= rows.items[i].is_optional && rows.items[i].words->count > 0;
    /* Adding or removing an element changes the sizes. That should need no edit of the masks. */
    const bool is_adapted = state->input_vectors.state != DERIVED_STATED;
    for (const struct row *row = rows.items; row < rows.items + rows.count; row++) {
        const size_t size = row->is_optional && !has_optional_rows ? 0 : row->size;
        const size_t given = row->words->count;
        const char *const change = given < size ? "zeros are added" : "the last are left out";
        if (given != size && given > 0)
            report(context->diagnostics, is_adapted ? SEVERITY_WARNING : SEVERITY_ERROR, row->place,
                   "a list of %s has %zu words, but the counts of vectors call for %zu; %s",
                   row->key, given, size, is_adapted ? change : "change the list or the counts");
        for (size_t i = 0; i < size; i++)
            buffer_u32(out, i < given ? row->words->items[i] : 0);
    }
}
