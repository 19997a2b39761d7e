#include "parts/psv/pipeline_state.h"

#include "parts/program.h"
#include "parts/psv/tables.h"

#include <inttypes.h>

enum {
    OUTPUT_VECTORS_AT = 32,
};

/* The size of the runtime info in each version. The part stores this size, and no version. */
static const uint8_t info_sizes[PIPELINE_LAST_VERSION + 1] = { 24, 36, 48, 52, 56 };

static enum shader_kind stage_of_program(const struct part_context *context)
{
    struct program program;
    const bool is_known = program_of(context->arena, context->shader->data, &program) ||
                          program_of(context->arena, context->debug_shader->data, &program);
    return is_known && program.shader_kind <= UINT8_MAX ? (enum shader_kind)program.shader_kind
                                                        : SHADER_INVALID;
}

static struct span unused_stage_bytes(struct arena *arena, const struct pipeline_state *state,
                                      struct span info)
{
    uint8_t *const bytes = NEW_ARRAY(arena, uint8_t, PIPELINE_STAGE_BYTES);
    record_store(&pipeline_state_record, state->version, state, bytes, PIPELINE_STAGE_BYTES);
    for (size_t i = 0; i < PIPELINE_STAGE_BYTES; i++)
        bytes[i] ^= info.data[i];
    const struct span unused = { bytes, PIPELINE_STAGE_BYTES };
    return span_is_all(unused, 0) ? (struct span){ NULL, 0 } : unused;
}

static void decode_info(struct cursor *data, struct pipeline_state *state)
{
    const uint32_t size = cursor_u32(data, "the size of the runtime info");
    if (size < info_sizes[0])
        cursor_fail(data, "the runtime info claims %" PRIu32 " bytes, but has at least %d", size,
                    info_sizes[0]);
    const struct span info = cursor_bytes(data, size, "the runtime info");
    if (!cursor_ok(data))
        return;
    while (state->version < PIPELINE_LAST_VERSION && size >= info_sizes[state->version + 1])
        state->version++;
    record_load(&pipeline_state_record, state->version,
                span_slice(info, 0, info_sizes[state->version]), state);
    state->info.unused = unused_stage_bytes(data->arena, state, info);
    state->tail = span_from(info, info_sizes[state->version]);
    ALLOCATE(data->arena, state->output_vectors, state->version > 0 ? PIPELINE_STREAMS : 0);
    for (size_t i = 0; i < state->output_vectors.count; i++)
        state->output_vectors.items[i] = derived_from_bytes(info.data[OUTPUT_VECTORS_AT + i]);
}

/* Reads the size of each of `count` records. It must hold version 0's fields, and all must fit. */
static uint32_t decode_stride(struct cursor *data, const struct record *record, size_t count)
{
    const size_t known = record_wire_size(record, 0);
    const char *const what =
        record == &pipeline_resource_record ? "the list of resources" : "the list of elements";
    const uint32_t stride = cursor_u32(data, what);
    if (stride < known)
        cursor_fail(data, "%s claims %" PRIu32 " bytes, but has at least %zu", record->noun, stride,
                    known);
    cursor_fits(data, count, stride, what);
    return stride;
}

/* Reads one record, and returns the bytes that it has after the known fields. */
static struct span decode_item(struct cursor *data, const struct record *record, uint32_t version,
                               uint32_t stride, void *model)
{
    const struct span bytes = cursor_bytes(data, stride, record->noun);
    record_load(record, version, bytes, model);
    return span_from(bytes, record_wire_size(record, version));
}

/* The size of a resource record says which fields it has, whatever the version of the part. */
static uint32_t resource_version(const struct pipeline_state *state)
{
    return state->has_short_resources ? 0 : state->version;
}

static void decode_resources(struct cursor *data, struct pipeline_state *state)
{
    const uint32_t count = cursor_u32(data, "the count of resources");
    if (count == 0)
        return;
    const uint32_t stride = decode_stride(data, &pipeline_resource_record, count);
    state->has_short_resources =
        stride < record_wire_size(&pipeline_resource_record, state->version);
    ALLOCATE(data->arena, state->resources, cursor_ok(data) ? count : 0);
    for (size_t i = 0; i < state->resources.count; i++) {
        struct pipeline_resource *const resource = &state->resources.items[i];
        resource->tail =
            decode_item(data, &pipeline_resource_record, resource_version(state), stride, resource);
    }
}

static void decode_element(struct cursor *data, uint32_t stride, struct span strings,
                           struct span indices, struct pipeline_element *element)
{
    element->tail = decode_item(data, &pipeline_element_record, 0, stride, element);
    element->name = cursor_string(data, strings, element->name_offset.value, "an element's name");
    const size_t first = element->indices_at.value;
    const size_t rows = element->rows.value;
    const size_t known = indices.size / sizeof(uint32_t);
    if ((uint64_t)first + rows > known)
        cursor_fail(data, "an element has %zu indices from position %zu of a table of %zu", rows,
                    first, known);
    else if (cursor_charge(data, rows * sizeof(uint32_t)))
        load_words(data->arena,
                   span_slice(indices, first * sizeof(uint32_t), rows * sizeof(uint32_t)),
                   &element->indices);
    /* The dump leaves the offsets out, because they would be wrong once an element is edited. */
    element->name_offset = element->indices_at = (struct derived){ DERIVED_ABSENT };
}

static size_t element_count(const struct pipeline_state *state)
{
    size_t count = 0;
    for (size_t i = 0; i < PIPELINE_SIGNATURES; i++)
        count += state->elements[i].list.count;
    return count;
}

/* Keeps the semantic index table for the dump, unless encoding the elements rebuilds it. */
static void keep_index_table(struct cursor *data, struct pipeline_state *state, struct span indices)
{
    const size_t count = pipeline_index_count(state) + indices.size / sizeof(uint32_t);
    if (count > PIPELINE_MOST_INDICES) {
        cursor_fail(data, "there are %zu semantic indices, and the limit is %d", count,
                    PIPELINE_MOST_INDICES);
        return;
    }
    struct buffer built = { .arena = data->arena };
    pipeline_build_indices(NULL, state, &built);
    if (!span_equal(buffer_span(&built), indices))
        load_words(data->arena, indices, &state->index_table);
}

static void decode_elements(struct cursor *data, struct pipeline_state *state)
{
    const uint32_t strings_size = cursor_u32(data, "the size of the string table");
    if (strings_size % 4 != 0)
        cursor_fail(data, "the string table claims %" PRIu32 " bytes, which is no multiple of 4",
                    strings_size);
    const struct span strings = cursor_bytes(data, strings_size, "the string table");
    const uint64_t index_count = cursor_u32(data, "the length of the index table");
    const struct span indices =
        cursor_bytes(data, index_count * sizeof(uint32_t), "the index table");
    if (state->version >= 3)
        state->entry_name =
            cursor_string(data, strings, state->entry_name_offset.value, "the entry point's name");
    /* The dump leaves the offset out, because it would be wrong once a name is edited. */
    if (state->entry_name.size > 0)
        state->entry_name_offset = (struct derived){ .state = DERIVED_ABSENT };

    for (size_t i = 0; i < PIPELINE_SIGNATURES && cursor_ok(data); i++)
        ALLOCATE(data->arena, state->elements[i].list, state->elements[i].count.value);
    const size_t count = element_count(state);
    const uint32_t stride = count > 0 ? decode_stride(data, &pipeline_element_record, count) : 0;
    for (size_t i = 0; i < PIPELINE_SIGNATURES && cursor_ok(data); i++) {
        struct pipeline_elements *const elements = &state->elements[i];
        for (size_t j = 0; j < elements->list.count; j++)
            decode_element(data, stride, strings, indices, &elements->list.items[j]);
    }
    if (cursor_ok(data))
        keep_index_table(data, state, indices);
}

void pipeline_state_decode(struct cursor *data, enum shader_kind stage,
                           struct pipeline_state *state)
{
    state->stage = (uint8_t)stage;
    decode_info(data, state);
    decode_resources(data, state);
    if (state->version == 0)
        return;
    decode_elements(data, state);
    pipeline_decode_bits(data, state);
}

static void decode(struct part_context *context, struct cursor *data, void *body)
{
    pipeline_state_decode(data, stage_of_program(context), body);
}

/* Sets the counts of elements and of their rows, which must each fit a byte. False if not. */
static bool count_elements(const struct part_context *context, struct pipeline_state *state)
{
    const size_t errors = context->diagnostics->errors;
    for (size_t i = 0; i < PIPELINE_SIGNATURES; i++) {
        struct pipeline_elements *const elements = &state->elements[i];
        derive(context->diagnostics, &elements->count, elements->list.count, WRITE_COMPUTED);
        if (elements->list.count > UINT8_MAX)
            report_error(context->diagnostics, elements->list.items[UINT8_MAX].place,
                         "a signature has room for %d elements, not %zu", UINT8_MAX,
                         elements->list.count);
        for (size_t j = 0; j < elements->list.count; j++) {
            struct pipeline_element *const element = &elements->list.items[j];
            derive(context->diagnostics, &element->rows, pipeline_row_count(element),
                   WRITE_COMPUTED);
            if (pipeline_row_count(element) > UINT8_MAX)
                report_error(context->diagnostics, element->place,
                             "an element has room for %d Indices, not %zu", UINT8_MAX,
                             element->indices.count);
        }
    }
    if (pipeline_index_count(state) > PIPELINE_MOST_INDICES)
        report_error(context->diagnostics, context->place,
                     "there are %zu semantic indices, and the limit is %d; give the part as Data",
                     pipeline_index_count(state), PIPELINE_MOST_INDICES);
    return context->diagnostics->errors == errors;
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
    struct vector_counts counts;
    const size_t given = state->output_vectors.count;
    struct derived *const outputs = NEW_ARRAY(context->arena, struct derived, PIPELINE_STREAMS);
    for (size_t i = 0; i < PIPELINE_STREAMS; i++) {
        if (i < given)
            outputs[i] = state->output_vectors.items[i];
        else if (state->output_vectors_place.line != 0)
            outputs[i].state = DERIVED_STATED;
        counts.outputs[i] = count_vectors(context, state, PIPELINE_OUTPUTS, i, &outputs[i]);
    }
    state->output_vectors.items = outputs;
    state->output_vectors.count = PIPELINE_STREAMS;
    counts.inputs = count_vectors(context, state, PIPELINE_INPUTS, 0, &state->input_vectors);
    counts.patch = count_vectors(context, state, PIPELINE_PATCH, 0, &state->patch_vectors);
    return counts;
}

static void encode_info(const struct part_context *context, struct pipeline_state *state,
                        struct buffer *out)
{
    const size_t size = info_sizes[state->version];
    buffer_u32(out, derive(context->diagnostics, &state->info_size, size + state->tail.size,
                           WRITE_COMPUTED));
    const size_t start = out->size;
    buffer_append(out, state->info.unused);
    buffer_fill(out, 0, size - state->info.unused.size);
    record_rewrite(out, start, &pipeline_state_record, state->version, state);
    for (size_t i = 0; i < PIPELINE_STREAMS && state->version > 0; i++)
        out->data[start + OUTPUT_VECTORS_AT + i] = (uint8_t)state->output_vectors.items[i].written;
    buffer_append(out, state->tail);
}

/* All records grow to the size of the one with the longest Tail, so check the total first. */
static bool has_room(const struct part_context *context, size_t count, size_t stride)
{
    if (count <= context->file->room / stride)
        return true;
    report_error(context->diagnostics, context->place,
                 "%zu records of %zu bytes are more than the container has room for; shorten Tail",
                 count, stride);
    return false;
}

static void encode_item(struct buffer *out, const struct record *record, uint32_t version,
                        const void *model, struct span tail, size_t stride)
{
    const size_t start = record_encode(out, record, version, model);
    buffer_append(out, tail);
    buffer_fill(out, 0, start + stride - out->size);
}

static void encode_resources(const struct part_context *context, struct pipeline_state *state,
                             struct buffer *out)
{
    const size_t count = state->resources.count;
    size_t tail_size = 0;
    for (size_t i = 0; i < count; i++)
        if (state->resources.items[i].tail.size > tail_size)
            tail_size = state->resources.items[i].tail.size;
    const uint32_t version = resource_version(state);
    const size_t stride = record_wire_size(&pipeline_resource_record, version) + tail_size;
    buffer_u32(out, derive(context->diagnostics, &state->resource_count, count, WRITE_COMPUTED));
    derive(context->diagnostics, &state->resource_stride, stride,
           count > 0 ? WRITE_COMPUTED : KEEP_STATED);
    if (count == 0 || !has_room(context, count, stride))
        return;
    buffer_u32(out, state->resource_stride.written);
    for (size_t i = 0; i < count; i++)
        encode_item(out, &pipeline_resource_record, version, &state->resources.items[i],
                    state->resources.items[i].tail, stride);
}

static void encode_elements(const struct part_context *context, struct pipeline_state *state,
                            struct buffer *out)
{
    size_t tail_size = 0;
    for (size_t i = 0; i < PIPELINE_SIGNATURES; i++)
        for (size_t j = 0; j < state->elements[i].list.count; j++)
            if (state->elements[i].list.items[j].tail.size > tail_size)
                tail_size = state->elements[i].list.items[j].tail.size;
    const size_t stride = record_wire_size(&pipeline_element_record, 0) + tail_size;
    derive(context->diagnostics, &state->element_stride, stride, WRITE_COMPUTED);
    if (element_count(state) == 0 || !has_room(context, element_count(state), stride))
        return;
    buffer_u32(out, state->element_stride.written);
    for (size_t i = 0; i < PIPELINE_SIGNATURES; i++) {
        for (size_t j = 0; j < state->elements[i].list.count; j++) {
            const struct pipeline_element *const element = &state->elements[i].list.items[j];
            encode_item(out, &pipeline_element_record, 0, element, element->tail, stride);
        }
    }
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    struct pipeline_state *const state = body;
    struct buffer strings = { .arena = context->arena };
    struct buffer indices = { .arena = context->arena };
    if (!count_elements(context, state))
        return;
    const struct vector_counts vectors = settle_vectors(context, state);
    pipeline_build_strings(context, state, &strings);
    pipeline_build_indices(context->diagnostics, state, &indices);

    encode_info(context, state, out);
    encode_resources(context, state, out);
    if (state->version > 0) {
        buffer_u32(
            out, derive(context->diagnostics, &state->strings_size, strings.size, WRITE_COMPUTED));
        buffer_append(out, buffer_span(&strings));
        buffer_u32(out, derive(context->diagnostics, &state->index_count,
                               indices.size / sizeof(uint32_t), WRITE_COMPUTED));
        buffer_append(out, buffer_span(&indices));
        encode_elements(context, state, out);
        pipeline_encode_bits(context, state, &vectors, out);
    }
}

const struct part_kind pipeline_state_part = {
    BODY("PSVInfo", struct pipeline_state, pipeline_state_record),
    .names = "PSV0",
    .layouts = { LAYOUT_LLVM, LAYOUT_DXC },
    .decode = decode,
    .encode = encode,
};
