/*
 * RDEF in fxc's order. Each string, array and type is written once, where it is first needed; only
 * types that differ in their `copy` are repeated. Counts and offsets that have no key are always
 * computed, never taken from decoding, because a dump could not bring them back.
 */
#include "base/dictionary.h"
#include "parts/rdef/wire.h"
#include "text/text.h"

#include <inttypes.h>

enum {
    FXC_PADDING = 0xAB,
    REGISTER_SIZE = 16,
};

/* The Offset that fxc gives an interface pointer that is not used. */
#define NO_OFFSET UINT32_MAX

struct encoder {
    struct arena *arena;
    struct diagnostics *diagnostics;
    struct buffer *out;
    const struct record_sizes *sizes;
    uint8_t padding;
    /* Each maps bytes that have been written to their offset. */
    struct dictionary strings;
    struct dictionary arrays;
    struct dictionary types;
};

static uint32_t encode_string(struct encoder *encoder, struct span text)
{
    const size_t at = *dictionary_intern(&encoder->strings, text, encoder->out->size);
    if (at == encoder->out->size) {
        buffer_append(encoder->out, text);
        buffer_byte(encoder->out, 0);
    }
    return (uint32_t)at;
}

/* The offset of the first `size` bytes of `key`. They are appended if the key is new to `pool`. */
static uint32_t share(struct encoder *encoder, struct dictionary *pool, struct span key,
                      size_t size)
{
    const size_t known = pool->count;
    const size_t at = *dictionary_intern(pool, key, align4(encoder->out->size));
    if (pool->count > known) {
        buffer_align(encoder->out, encoder->padding);
        buffer_append(encoder->out, span_slice(key, 0, size));
    }
    return (uint32_t)at;
}

static uint32_t share_array(struct encoder *encoder, const uint8_t *bytes, size_t size)
{
    return share(encoder, &encoder->arrays, (struct span){ bytes, size }, size);
}

/* Appends zeros for records that are filled in later, once the offsets in them are known. */
static uint32_t reserve(struct encoder *encoder, enum reflection_record kind, size_t count)
{
    buffer_align(encoder->out, encoder->padding);
    const size_t at = encoder->out->size;
    buffer_fill(encoder->out, 0, count * encoder->sizes->of[kind]);
    return (uint32_t)at;
}

static void refuse(struct encoder *encoder, struct place place, const char *key, const char *model)
{
    report_error(encoder->diagnostics, place,
                 "%s is stored only from shader model %s; raise the Profile, or leave it out", key,
                 model);
}

/* Writes a record as item `index` of `array`, and refuses values that it has no room for. */
static void store(struct encoder *encoder, enum reflection_record kind, const void *model,
                  struct place place, uint8_t *array, size_t index)
{
    const struct record *const record = reflection_records[kind];
    const size_t size = encoder->sizes->of[kind];
    record_store(record, 0, model, array + index * size, size);
    for (size_t i = 0; i < record->field_count; i++) {
        const struct field *const field = &record->fields[i];
        if (field->key && field->wire.at >= size &&
            field_load(field, (const char *)model + field->offset) != field->default_value)
            refuse(encoder, place, field->key, kind == RECORD_BINDING ? "5.1" : "5.0");
    }
}

static uint32_t encode_type(struct encoder *encoder, struct reflection_type *type);

static void encode_relatives(struct encoder *encoder, struct reflection_type *type)
{
    type->subtype_at = type->subtype ? encode_type(encoder, type->subtype) : 0;
    type->base_class_at = type->base_class ? encode_type(encoder, type->base_class) : 0;
    if (type_inherits(type)) {
        struct reflection_member *const base = &type->members.items[0];
        base->type_at = encode_type(encoder, base->type);
        if (!type->base_class)
            type->base_class_at = base->type_at;
    }
    const size_t count = type->interfaces.count;
    uint8_t *const offsets = arena_array(encoder->arena, count, 4);
    for (size_t i = 0; i < count; i++)
        store_le(offsets + 4 * i, 4, encode_type(encoder, type->interfaces.items[i]));
    type->interface_count = (uint32_t)count;
    type->interfaces_at = count > 0 ? share_array(encoder, offsets, 4 * count) : 0;
}

static void encode_members(struct encoder *encoder, struct reflection_type *type)
{
    const size_t count = type->members.count;
    type->member_count = (uint16_t)count;
    type->members_at = 0;
    if (count == 0 && type->shape.type_class != TYPE_STRUCT &&
        type->shape.type_class != TYPE_INTERFACE)
        return;
    if (count > UINT16_MAX)
        report_error(encoder->diagnostics, type->place,
                     "this type has %zu Members, but there is room for only %d", count, UINT16_MAX);
    const size_t size = encoder->sizes->of[RECORD_MEMBER];
    uint8_t *const records = arena_array(encoder->arena, count, size);
    for (size_t i = 0; i < count; i++) {
        struct reflection_member *const member = &type->members.items[i];
        member->name_at = encode_string(encoder, member->name);
        if (i > 0 || !type_inherits(type))
            member->type_at = encode_type(encoder, member->type);
        store(encoder, RECORD_MEMBER, member, type->place, records, i);
    }
    type->members_at = share_array(encoder, records, count * size);
}

/*
 * Refuses what shader model 4's type record has no room for. A name such as float3 is fine, since
 * it only stands for the class, rows and columns.
 */
static void check_short_type(struct encoder *encoder, const struct reflection_type *type)
{
    struct type_shape shape;
    if (type->name.size > 0 && !shape_of_name(type->name, &shape))
        refuse(encoder, type->place,
               arena_printf(encoder->arena, "the type's Name '%s'",
                            text_excerpt(encoder->arena, type->name)),
               "5.0");
    if (type->subtype)
        refuse(encoder, type->place, "Subtype", "5.0");
    if (type->base_class)
        refuse(encoder, type->place, "BaseClass", "5.0");
    /* Only those of a structure can be found again: see find_interfaces() in decode.c. */
    if (type->interfaces.count > 0 && type->shape.type_class != TYPE_STRUCT)
        refuse(encoder, type->place, "a list of Interfaces for a type that is no Struct", "5.0");
    for (size_t i = 0; i < type->interfaces.count; i++)
        if (type->interfaces.items[i]->shape.type_class != TYPE_INTERFACE)
            refuse(encoder, type->interfaces.items[i]->place,
                   "an item of Interfaces whose Class is not InterfaceClass", "5.0");
}

/* Returns the type's offset. If an equal type was written before, no bytes are added. */
static uint32_t encode_type(struct encoder *encoder, struct reflection_type *type)
{
    if (!encoder->sizes->tag)
        check_short_type(encoder, type);
    else
        type->name_at = type->name.size > 0 ? encode_string(encoder, type->name) : 0;
    encode_relatives(encoder, type);
    encode_members(encoder, type);

    /* The key is the type's record, and then its `copy`. */
    const size_t size = encoder->sizes->of[RECORD_TYPE];
    uint8_t *const key = arena_array(encoder->arena, 1, size + 4);
    store(encoder, RECORD_TYPE, type, type->place, key, 0);
    store_le(key + size, 4, type->copy);
    return share(encoder, &encoder->types, (struct span){ key, size + 4 }, size);
}

static void encode_variable(struct encoder *encoder, struct reflection_variable *variable)
{
    variable->name_at = encode_string(encoder, variable->name);
    variable->type_at = encode_type(encoder, variable->type);
    const size_t count = variable->default_words.count;
    uint8_t *const words = arena_array(encoder->arena, count, 4);
    for (size_t i = 0; i < count; i++)
        store_le(words + 4 * i, 4, variable->default_words.items[i]);
    variable->default_at = count > 0 ? share_array(encoder, words, 4 * count) : 0;
}

/* Where its last variable ends, in whole registers unless it is a structured buffer's element. */
static uint64_t needed_size(const struct reflection_buffer *buffer)
{
    uint64_t size = 0;
    for (size_t i = 0; i < buffer->variables.count; i++) {
        const struct reflection_variable *const variable = &buffer->variables.items[i];
        const uint64_t end = (uint64_t)variable->offset + variable->size;
        if (variable->offset != NO_OFFSET && end > size)
            size = end;
    }
    const uint64_t unit = buffer->kind == BUFFER_OF_ELEMENT ? 1 : REGISTER_SIZE;
    return (size + unit - 1) / unit * unit;
}

static void encode_buffer(struct encoder *encoder, struct reflection_buffer *buffer)
{
    buffer->name_at = encode_string(encoder, buffer->name);
    const uint64_t size = needed_size(buffer);
    if (size > UINT32_MAX && buffer->size.state == DERIVED_ABSENT)
        report_error(encoder->diagnostics, buffer->place,
                     "the variables of '%s' need %" PRIu64
                     " bytes, but a buffer has less than 4 GiB; lower an Offset or a Size",
                     text_excerpt(encoder->arena, buffer->name), size);
    derive(encoder->diagnostics, &buffer->size, size, KEEP_LARGER);
    buffer->variable_count = (uint32_t)buffer->variables.count;
    buffer->variables_at = reserve(encoder, RECORD_VARIABLE, buffer->variables.count);
    for (size_t i = 0; i < buffer->variables.count; i++) {
        struct reflection_variable *const variable = &buffer->variables.items[i];
        encode_variable(encoder, variable);
        store(encoder, RECORD_VARIABLE, variable, variable->place,
              encoder->out->data + buffer->variables_at, i);
    }
}

static void encode_bindings(struct encoder *encoder, struct reflection *reflection)
{
    const size_t count = reflection->bindings.count;
    const uint32_t at = reserve(encoder, RECORD_BINDING, count);
    for (size_t i = 0; i < count; i++) {
        struct reflection_binding binding = reflection->bindings.items[i];
        binding.name_at = encode_string(encoder, binding.name);
        binding.flags |= (binding.components - 1) << COMPONENTS_SHIFT;
        store(encoder, RECORD_BINDING, &binding, binding.place, encoder->out->data + at, i);
    }
    derive_list(encoder->diagnostics, &reflection->binding_count, &reflection->bindings_offset,
                count, at);
}

static void encode_buffers(struct encoder *encoder, struct reflection *reflection)
{
    const size_t count = reflection->buffers.count;
    const uint32_t at = count > 0 ? reserve(encoder, RECORD_BUFFER, count) : 0;
    for (size_t i = 0; i < count; i++) {
        struct reflection_buffer *const buffer = &reflection->buffers.items[i];
        encode_buffer(encoder, buffer);
        store(encoder, RECORD_BUFFER, buffer, buffer->place, encoder->out->data + at, i);
    }
    derive_list(encoder->diagnostics, &reflection->buffer_count, &reflection->buffers_offset, count,
                at);
}

void reflection_encode(struct part_context *context, void *body, struct buffer *out)
{
    struct reflection *const reflection = body;
    const size_t format = reflection->format != FORMAT_USUAL ? reflection->format
                                                             : reflection_usual_format(reflection);
    struct encoder encoder = { .arena = context->arena,
                               .diagnostics = context->diagnostics,
                               .out = out,
                               .sizes = &reflection_sizes[format],
                               .padding = context->layout == LAYOUT_FXC ? FXC_PADDING : 0,
                               .strings.arena = context->arena,
                               .arrays.arena = context->arena,
                               .types.arena = context->arena };
    reserve(&encoder, RECORD_HEADER, 1);
    encode_bindings(&encoder, reflection);
    encode_buffers(&encoder, reflection);
    reflection->creator_at = encode_string(&encoder, reflection->creator);
    if (reflection->ending != ENDING_NONE)
        buffer_align(out, reflection->ending == ENDING_ZEROS ? 0 : encoder.padding);

    store(&encoder, RECORD_HEADER, reflection, reflection->place, out->data, 0);
    if (!encoder.sizes->tag)
        return;
    memcpy(out->data + REFLECTION_TAG_AT, encoder.sizes->tag, 4);
    for (size_t i = 0; i < RECORD_COUNT; i++)
        buffer_set_u32(out, REFLECTION_TAG_AT + 4 + 4 * i, encoder.sizes->of[i]);
}
