/* Encodes the parts of a container, lays them out after the header, and signs the result. */
#include "container/kinds.h"

#include <inttypes.h>

struct encoder {
    struct file_context *file;
    struct container *container;
    struct arena *arena;
    /* The data of each part. */
    struct buffer *parts;
    struct described_part shader;
    struct described_part debug_shader;
    /* The sum of the parts' sizes. */
    uint64_t used;
    bool is_full;
};

/* Refuses before anything of that size is allocated. */
static bool has_room(struct encoder *encoder, uint64_t size, struct place place)
{
    if (size > encoder->file->room && !encoder->is_full) {
        report_error(encoder->file->diagnostics, place,
                     "the container would be at least %" PRIu64 " bytes, but the limit is %" PRIu64
                     "%s",
                     size, encoder->file->room,
                     place.line ? "; to claim a size without the bytes, write { force: N }" : "");
        encoder->is_full = true;
    }
    return !encoder->is_full;
}

static uint64_t at_least(uint64_t size, const struct derived *stated)
{
    return stated->state == DERIVED_STATED && stated->value > size ? stated->value : size;
}

/* Stated sizes and offsets can ask for gigabytes of zeros, so they are checked before any work. */
static uint64_t check_stated_sizes(struct encoder *encoder, const struct container *container)
{
    uint64_t end = 0;
    for (size_t i = 0; i < container->parts.count && !encoder->is_full; i++) {
        const struct part *const part = &container->parts.items[i];
        const bool is_nested = part->body.field == &nested_container_part.body;
        if (i < container->header.part_offsets.count && !part->is_lone_offset)
            end = at_least(end, &container->header.part_offsets.items[i]);
        end += at_least(is_nested ? check_stated_sizes(encoder, part->body.value) : 0, &part->size);
        has_room(encoder, end, part->size.place.line ? part->size.place : part->place);
    }
    return end;
}

static void encode_part(struct encoder *encoder, struct part *part, struct buffer *data)
{
    data->arena = encoder->arena;
    const struct part_kind *const kind = kind_of_body(part->body.field);
    struct file_context file_context = *encoder->file;
    file_context.room -= encoder->used;
    struct part_context context = {
        .arena = encoder->arena,
        .diagnostics = file_context.diagnostics,
        .file = &file_context,
        .name = part->name,
        .layout = kind ? kind_layout(kind, part->layout) : LAYOUT_UNSTATED,
        .place = part->body.place,
        .shader = &encoder->shader,
        .debug_shader = &encoder->debug_shader,
    };
    if (kind)
        kind->encode(&context, part->body.value, data);
    encoder->file->inflate_left = file_context.inflate_left;
    buffer_append(data, part->trailing);

    const size_t size = body_derive_size(file_context.diagnostics, part, data->size);
    encoder->used += size;
    if (has_room(encoder, encoder->used, part->size.place.line ? part->size.place : part->place))
        buffer_fill(data, 0, size - data->size);
}

static void encode_parts(struct encoder *encoder, bool late)
{
    const struct container *const container = encoder->container;
    for (size_t i = 0; i < container->parts.count && !encoder->is_full; i++) {
        struct part *const part = &container->parts.items[i];
        if (part->is_lone_offset)
            continue;
        /* A part with no body holds zeros, unless its kind has an empty body, as ISG1 has. */
        const struct part_kind *const kind = part->body.field
                                                 ? kind_of_body(part->body.field)
                                                 : kind_of_part(part->name, span_of(""));
        if (!part->body.field && kind->implied)
            part->body =
                (struct choice){ &kind->body, arena_array(encoder->arena, 1, kind->body.size),
                                 part->place };
        if (kind->describes_others == late)
            encode_part(encoder, part, &encoder->parts[i]);
    }
}

static struct span data_of(const struct encoder *encoder, const char *name)
{
    const struct part *const part = container_part(encoder->container, span_of(name));
    return part ? buffer_span(&encoder->parts[part - encoder->container->parts.items])
                : span_of("");
}

static void place_part(struct encoder *encoder, size_t index, struct buffer *out)
{
    const struct part *const part = &encoder->container->parts.items[index];
    struct derived *const offset = &encoder->container->header.part_offsets.items[index];
    struct diagnostics *const diagnostics = encoder->file->diagnostics;
    if (part->is_lone_offset) {
        derive(diagnostics, offset, part->lone_offset, WRITE_COMPUTED);
        return;
    }
    buffer_append(out, part->gap);
    /* The decoder has chosen between a stated offset, which moves its part, and a forced one. */
    offset->from_bytes = false;
    if (offset->state == DERIVED_STATED)
        offset->key = arena_printf(encoder->arena, "the offset of %s",
                                   part_title(encoder->arena, encoder->container, index));
    derive(diagnostics, offset, out->size, KEEP_LARGER);
    const size_t start = offset->state == DERIVED_STATED ? offset->written : out->size;
    struct buffer *const data = &encoder->parts[index];
    if (!has_room(encoder, (uint64_t)start + PART_HEADER_SIZE + data->size,
                  offset->place.line ? offset->place : part->place))
        return;
    buffer_fill(out, 0, start - out->size);
    buffer_append(out, part->name);
    buffer_u32(out, part->size.written);
    buffer_append(out, buffer_span(data));
}

static void assemble(struct encoder *encoder, struct buffer *out)
{
    struct container *const container = encoder->container;
    struct container_header *const header = &container->header;
    struct diagnostics *const diagnostics = encoder->file->diagnostics;
    buffer_append(out, header->magic.size > 0 ? header->magic : span_of(CONTAINER_MAGIC));
    buffer_fill(out, 0, CONTAINER_HEADER_SIZE - NAME_SIZE + 4 * container->parts.count);
    for (size_t i = 0; i < container->parts.count && !encoder->is_full; i++) {
        place_part(encoder, i, out);
        buffer_set_u32(out, CONTAINER_HEADER_SIZE + 4 * i, header->part_offsets.items[i].written);
    }
    buffer_append(out, container->trailer);
    derive(diagnostics, &header->file_size, out->size, WARN_OF_LARGER);
    derive(diagnostics, &header->part_count, container->parts.count, WRITE_COMPUTED);
    buffer_append(out, container->tail);
    record_rewrite(out, 0, &container_header_record, 0, header);
    if (has_room(encoder, out->size, container->place))
        hash_encode(diagnostics, &header->hash, out);
}

bool container_encode(struct file_context *file_context, struct container *container,
                      struct buffer *out)
{
    const size_t errors = file_context->diagnostics->errors;
    struct encoder encoder = {
        .file = file_context,
        .container = container,
        .arena = out->arena,
        .parts = NEW_ARRAY(out->arena, struct buffer, container->parts.count),
    };
    if (container->is_raw) {
        if (has_room(&encoder, container->raw.size, container->raw_place))
            buffer_append(out, container->raw);
        return !encoder.is_full;
    }
    if (file_context->depth == 0)
        check_stated_sizes(&encoder, container);
    encode_parts(&encoder, false);
    encoder.shader.data = data_of(&encoder, "DXIL");
    encoder.debug_shader.data = data_of(&encoder, "ILDB");
    encode_parts(&encoder, true);
    struct container_header *const header = &container->header;
    if (header->part_offsets_place.line == 0 && header->part_offsets.count == 0)
        ALLOCATE(out->arena, header->part_offsets, container->parts.count);
    if (header->part_offsets.count != container->parts.count)
        report_error(file_context->diagnostics, header->part_offsets_place,
                     "PartOffsets has %zu offsets, but there are %zu parts; give one for each, or "
                     "leave it out to have them computed",
                     header->part_offsets.count, container->parts.count);
    /* After an error in a part, its size is a guess, and so is all that rests on it. */
    if (file_context->diagnostics->errors == errors)
        assemble(&encoder, out);
    return file_context->diagnostics->errors == errors;
}
