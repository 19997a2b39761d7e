#include "parts/psv/tables.h"

#include "parts/program.h"

#include <stdlib.h>

enum {
    COMPONENTS = 4,
    VECTORS_IN_A_WORD = 8,
    MOST_BIT_ROWS = 2 * PIPELINE_STREAMS + 3,
};

struct string_use {
    struct span text;
    struct derived *offset;
    uint32_t computed;
};

/* Sorts by the reversed text, descending, so that "OR" comes right after "COLOR" and can share it.
 */
static int by_ending(const void *left, const void *right)
{
    const struct span a = ((const struct string_use *)left)->text;
    const struct span b = ((const struct string_use *)right)->text;
    for (size_t i = 1; i <= a.size && i <= b.size; i++)
        if (a.data[a.size - i] != b.data[b.size - i])
            return a.data[a.size - i] > b.data[b.size - i] ? -1 : 1;
    return a.size > b.size ? -1 : a.size < b.size;
}

static void append_string(struct buffer *table, struct string_use *use)
{
    use->computed = (uint32_t)table->size;
    buffer_append(table, use->text);
    buffer_byte(table, 0);
}

static void append_merged(struct buffer *table, struct string_use *uses, size_t count)
{
    qsort(uses, count, sizeof *uses, by_ending);
    struct span last = { NULL, 0 };
    for (size_t i = 0; i < count; i++) {
        const struct span text = uses[i].text;
        if (text.size <= last.size && span_equal(span_from(last, last.size - text.size), text)) {
            uses[i].computed = (uint32_t)(table->size - 1 - text.size);
        } else {
            append_string(table, &uses[i]);
            last = text;
        }
    }
}

static void append_each(struct buffer *table, struct string_use *uses, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (uses[i].text.size > 0)
            append_string(table, &uses[i]);
}

void pipeline_build_strings(const struct part_context *context, struct pipeline_state *state,
                            struct buffer *table)
{
    LIST_OF(struct string_use) uses = { NULL, 0 };
    for (size_t i = 0; i < PIPELINE_SIGNATURES; i++) {
        for (size_t j = 0; j < state->elements[i].list.count; j++) {
            struct pipeline_element *const element = &state->elements[i].list.items[j];
            *APPEND(context->arena, uses) =
                (struct string_use){ element->name, &element->name_offset };
        }
    }
    *APPEND(context->arena, uses) =
        (struct string_use){ state->entry_name, &state->entry_name_offset };

    buffer_byte(table, 0);
    if (context->layout == LAYOUT_LLVM)
        append_merged(table, uses.items, uses.count);
    else
        append_each(table, uses.items, uses.count);
    buffer_align(table, 0);

    for (const struct string_use *use = uses.items; use < uses.items + uses.count; use++) {
        /* An empty name may point at the table's first NUL, whatever the layout. */
        const bool is_first_nul = use->text.size == 0 && use->offset->value == 0;
        derive(context->diagnostics, use->offset, use->computed,
               is_first_nul ? KEEP_STATED : WRITE_COMPUTED);
    }
}

size_t pipeline_index_count(const struct pipeline_state *state)
{
    size_t count = state->index_table.count;
    for (size_t i = 0; i < PIPELINE_SIGNATURES; i++)
        for (size_t j = 0; j < state->elements[i].list.count; j++)
            count += state->elements[i].list.items[j].indices.count;
    return count;
}

static void append_words(struct buffer *out, const uint32_t *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        buffer_u32(out, words[i]);
}

/* Returns the position of an element's indices in the table, after appending them if need be. */
static uint32_t intern_run(struct buffer *table, const struct pipeline_element *element)
{
    const size_t end = table->size;
    append_words(table, element->indices.items, element->indices.count);
    const struct span wanted =
        span_slice(buffer_span(table), end, pipeline_row_count(element) * sizeof(uint32_t));
    for (size_t at = 0; at + wanted.size <= end; at += sizeof(uint32_t)) {
        if (span_equal(span_slice(buffer_span(table), at, wanted.size), wanted)) {
            table->size = end;
            return (uint32_t)(at / sizeof(uint32_t));
        }
    }
    return (uint32_t)(end / sizeof(uint32_t));
}

void pipeline_build_indices(struct diagnostics *diagnostics, struct pipeline_state *state,
                            struct buffer *table)
{
    append_words(table, state->index_table.items, state->index_table.count);
    for (size_t i = 0; i < PIPELINE_SIGNATURES; i++) {
        for (size_t j = 0; j < state->elements[i].list.count; j++) {
            struct pipeline_element *const element = &state->elements[i].list.items[j];
            derive(diagnostics, &element->indices_at, intern_run(table, element), WRITE_COMPUTED);
        }
    }
}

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

static void drop_optional_rows(struct rows *rows)
{
    for (size_t i = 0; i < rows->count; i++)
        if (rows->items[i].is_optional)
            rows->items[i].size = 0;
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
    struct vector_counts vectors = { state->input_vectors.value,
                                     state->patch_vectors.value,
                                     { 0 } };
    for (size_t i = 0; i < state->output_vectors.count; i++)
        vectors.outputs[i] = state->output_vectors.items[i].value;
    struct rows rows = list_rows(data->arena, state, &vectors);
    size_t words = 0;
    for (size_t i = 0; i < rows.count; i++)
        words += rows.items[i].size;
    if (words > cursor_left(data) / sizeof(uint32_t))
        drop_optional_rows(&rows);
    for (const struct row *row = rows.items; row < rows.items + rows.count; row++) {
        if (!cursor_fits(data, row->size, sizeof(uint32_t), row->key))
            return;
        load_words(data->arena, cursor_bytes(data, row->size * sizeof(uint32_t), row->key),
                   row->words);
    }
    count_streams(&state->output_masks);
    count_streams(&state->input_to_output);
}

void pipeline_encode_bits(const struct part_context *context, struct pipeline_state *state,
                          const struct vector_counts *vectors, struct buffer *out)
{
    struct rows rows = list_rows(context->arena, state, vectors);
    bool has_optional_rows = false;
    for (size_t i = 0; i < rows.count; i++)
        has_optional_rows |= rows.items[i].is_optional && rows.items[i].words->count > 0;
    if (!has_optional_rows)
        drop_optional_rows(&rows);
    for (const struct row *row = rows.items; row < rows.items + rows.count; row++) {
        const size_t given = row->words->count;
        /* Adding or removing an element changes the sizes. That should need no edit of the masks.
         */
        const bool is_adapted = state->input_vectors.state != DERIVED_STATED;
        const char *const change = given < row->size ? "zeros are added" : "the last are left out";
        if (given != row->size && given > 0)
            report(context->diagnostics, is_adapted ? SEVERITY_WARNING : SEVERITY_ERROR, row->place,
                   "a list of %s has %zu words, but the counts of vectors call for %zu; %s",
                   row->key, given, row->size,
                   is_adapted ? change : "change the list or the counts");
        const size_t kept = given < row->size ? given : row->size;
        append_words(out, row->words->items, kept);
        buffer_fill(out, 0, (row->size - kept) * sizeof(uint32_t));
    }
}
