#include "parts/psv/pipeline_state.h"

#include "parts/program.h"

#include <inttypes.h>

enum {
    OUTPUT_VECTORS_AT = 32,
};

/* The size of the runtime info in each version. The part stores this size, and no version. */
static const uint8_t info_sizes[PIPELINE_LAST_VERSION + 1] = { 24, 36, 48, 52, 56 };

/* The elements of all three signatures, in the order of the bytes. */
struct all_elements {
    LIST_OF(struct pipeline_element *) list;
    /* Their semantic indices, and those of `index_table`. */
    size_t index_count;
    size_t longest_tail;
};

static struct all_elements all_elements(struct arena *arena, const struct pipeline_state *state)
{
    struct all_elements all = { .index_count = state->index_table.count };
    for (size_t i = 0; i < PIPELINE_SIGNATURES; i++) {
        for (size_t j = 0; j < state->elements[i].list.count; j++) {
            struct pipeline_element *const element = &state->elements[i].list.items[j];
            *APPEND(arena, all.list) = element;
            all.index_count += element->indices.count;
            if (element->tail.size > all.longest_tail)
                all.longest_tail = element->tail.size;
        }
    }
    return all;
}

/* Appends each element's indices to the table, unless it has that run already. */
static void build_indices(struct diagnostics *diagnostics, const struct all_elements *elements,
                          struct buffer *table)
{
    for (size_t i = 0; i < elements->list.count; i++) {
        struct pipeline_element *const element = elements->list.items[i];
        const size_t end = table->size;
        for (size_t j = 0; j < element->indices.count; j++)
            buffer_u32(table, element->indices.items[j]);
        const struct span run =
            span_slice(buffer_span(table), end, pipeline_row_count(element) * sizeof(uint32_t));
        size_t at = 0;
        while (at + run.size <= end &&
               !span_equal(span_slice(buffer_span(table), at, run.size), run))
            at += sizeof(uint32_t);
        if (at + run.size <= end)
            table->size = end;
        else
            at = end;
        derive(diagnostics, &element->indices_at, at / sizeof(uint32_t), WRITE_COMPUTED);
    }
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
static uint32_t decode_stride(struct cursor *data, const struct record *record, size_t count,
                              const char *what)
{
    const size_t known = record_wire_size(record, 0);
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
    const uint32_t stride =
        decode_stride(data, &pipeline_resource_record, count, "the list of resources");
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

static void decode_elements(struct cursor *data, struct pipeline_state *state)
{
    const uint32_t strings_size = cursor_u32(data, "the size of the string table");
    if (strings_size % 4 != 0)
        cursor_fail(data, "the string table claims %" PRIu32 " bytes, which is no multiple of 4",
                    strings_size);
    const struct span strings = cursor_bytes(data, strings_size, "the string table");
    uint64_t index_count = cursor_u32(data, "the length of the index table");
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
    const struct all_elements all = all_elements(data->arena, state);
    const uint32_t stride =
        all.list.count > 0
            ? decode_stride(data, &pipeline_element_record, all.list.count, "the list of elements")
            : 0;
    for (size_t i = 0; i < all.list.count && cursor_ok(data); i++) {
        decode_element(data, stride, strings, indices, all.list.items[i]);
        index_count += all.list.items[i]->indices.count;
    }
    struct buffer built = { .arena = data->arena };
    if (index_count > PIPELINE_MOST_INDICES)
        cursor_fail(data, "there are %" PRIu64 " semantic indices, and the limit is %d",
                    index_count, PIPELINE_MOST_INDICES);
    if (cursor_ok(data))
        build_indices(NULL, &all, &built);
    /* A dump needs the index table only if the elements do not give it back. */
    if (!span_equal(buffer_span(&built), indices))
        load_words(data->arena, indices, &state->index_table);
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
    struct program program;
    const bool is_known = (program_of(context->arena, context->shader->data, &program) ||
                           program_of(context->arena, context->debug_shader->data, &program)) &&
                          program.shader_kind <= UINT8_MAX;
    pipeline_state_decode(data, is_known ? (enum shader_kind)program.shader_kind : SHADER_INVALID,
                          body);
}

/* Sets the counts of elements and of their rows, which must each fit a byte. False if not. */
static bool count_elements(const struct part_context *context, struct pipeline_state *state,
                           const struct all_elements *all)
{
    const size_t errors = context->diagnostics->errors;
    for (size_t i = 0; i < PIPELINE_SIGNATURES; i++) {
        struct pipeline_elements *const elements = &state->elements[i];
        derive(context->diagnostics, &elements->count, elements->list.count, WRITE_COMPUTED);
        if (elements->list.count > UINT8_MAX)
            report_error(context->diagnostics, elements->list.items[UINT8_MAX].place,
                         "a signature has room for %d elements, not %zu", UINT8_MAX,
                         elements->list.count);
    }
    for (size_t i = 0; i < all->list.count; i++) {
        struct pipeline_element *const element = all->list.items[i];
        derive(context->diagnostics, &element->rows, pipeline_row_count(element), WRITE_COMPUTED);
        if (pipeline_row_count(element) > UINT8_MAX)
            report_error(context->diagnostics, element->place,
                         "an element has room for %d Indices, not %zu", UINT8_MAX,
                         element->indices.count);
    }
    if (all->index_count > PIPELINE_MOST_INDICES)
        report_error(context->diagnostics, context->place,
                     "there are %zu semantic indices, and the limit is %d; give the part as Data",
                     all->index_count, PIPELINE_MOST_INDICES);
    return context->diagnostics->errors == errors;
}

struct string_use {
    struct span text;
    struct derived *offset;
};

/* By the reversed text, descending, so that "OR" comes right after "COLOR" and can share it. */
static int by_ending(const void *left, const void *right)
{
    const struct span a = ((const struct string_use *)left)->text;
    const struct span b = ((const struct string_use *)right)->text;
    for (size_t i = 1; i <= a.size && i <= b.size; i++)
        if (a.data[a.size - i] != b.data[b.size - i])
            return compare_numbers(b.data[b.size - i], a.data[a.size - i]);
    return compare_numbers(b.size, a.size);
}

/* DXC stores each name in turn. LLVM stores none that is the end of another. */
static void build_strings(const struct part_context *context, struct pipeline_state *state,
                          const struct all_elements *elements, struct buffer *table)
{
    const bool merges = context->layout == LAYOUT_LLVM;
    LIST_OF(struct string_use) uses = { NULL, 0 };
    for (size_t i = 0; i < elements->list.count; i++)
        *APPEND(context->arena, uses) =
            (struct string_use){ elements->list.items[i]->name,
                                 &elements->list.items[i]->name_offset };
    *APPEND(context->arena, uses) =
        (struct string_use){ state->entry_name, &state->entry_name_offset };
    if (merges)
        SORT(uses, by_ending);

    struct span last = { NULL, 0 };
    buffer_byte(table, 0);
    for (const struct string_use *use = uses.items; use < uses.items + uses.count; use++) {
        const struct span text = use->text;
        const bool ends_last = span_equal(span_from(last, last.size - text.size), text);
        if (text.size > 0 && !(merges && ends_last)) {
            buffer_append(table, text);
            buffer_byte(table, 0);
            last = text;
        }
        /* An empty name may point at the table's first NUL, whatever the layout. */
        derive(context->diagnostics, use->offset,
               merges || text.size > 0 ? table->size - 1 - text.size : 0,
               text.size == 0 && use->offset->value == 0 ? KEEP_STATED : WRITE_COMPUTED);
    }
    buffer_align(table, 0);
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

/* Starts a list whose records all grow to the size of the longest. False if it is too large. */
static bool encode_stride(const struct part_context *context, uint32_t written, size_t count,
                          size_t stride, struct buffer *out)
{
    const bool fits = count <= context->file->room / stride;
    if (!fits)
        report_error(
            context->diagnostics, context->place,
            "%zu records of %zu bytes are more than the container has room for; shorten Tail",
            count, stride);
    if (count > 0)
        buffer_u32(out, written);
    return fits;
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
    if (!encode_stride(context, state->resource_stride.written, count, stride, out))
        return;
    for (size_t i = 0; i < count; i++)
        encode_item(out, &pipeline_resource_record, version, &state->resources.items[i],
                    state->resources.items[i].tail, stride);
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    struct diagnostics *const diagnostics = context->diagnostics;
    struct pipeline_state *const state = body;
    const struct all_elements all = all_elements(context->arena, state);
    struct buffer bits = { .arena = context->arena };
    struct buffer strings = { .arena = context->arena };
    struct buffer indices = { .arena = context->arena };
    if (!count_elements(context, state, &all))
        return;
    /* These come first, because they settle counts and offsets in the runtime info. */
    pipeline_encode_bits(context, state, &bits);
    build_strings(context, state, &all, &strings);
    encode_info(context, state, out);
    encode_resources(context, state, out);
    if (state->version == 0)
        return;

    for (size_t i = 0; i < state->index_table.count; i++)
        buffer_u32(&indices, state->index_table.items[i]);
    build_indices(diagnostics, &all, &indices);
    buffer_u32(out, derive(diagnostics, &state->strings_size, strings.size, WRITE_COMPUTED));
    buffer_append(out, buffer_span(&strings));
    buffer_u32(out, derive(diagnostics, &state->index_count, indices.size / sizeof(uint32_t),
                           WRITE_COMPUTED));
    buffer_append(out, buffer_span(&indices));

    const size_t stride = record_wire_size(&pipeline_element_record, 0) + all.longest_tail;
    derive(diagnostics, &state->element_stride, stride, WRITE_COMPUTED);
    if (!encode_stride(context, state->element_stride.written, all.list.count, stride, out))
        return;
    for (size_t i = 0; i < all.list.count; i++)
        encode_item(out, &pipeline_element_record, 0, all.list.items[i], all.list.items[i]->tail,
                    stride);
    buffer_append(out, buffer_span(&bits));
}

const struct part_kind pipeline_state_part = {
    BODY("PSVInfo", struct pipeline_state, pipeline_state_record),
    .names = "PSV0",
    .layouts = { LAYOUT_LLVM, LAYOUT_DXC },
    .decode = decode,
    .encode = encode,
};
