/*
 * Reads RDEF. A type that several variables share is read again for each, because a dump spells it
 * out each time. So limits are needed, for types that hold themselves and for those whose text
 * would double at each level.
 */
#include "base/dictionary.h"
#include "parts/rdef/wire.h"

#include <inttypes.h>

enum {
    TYPE_DEPTH_LIMIT = 48,
    /* How many more types a dump may show than the part has room to refer to. */
    REPEATED_TYPE_LIMIT = 32768,
};

struct decoder {
    struct cursor *data;
    const struct record_sizes *sizes;
    /* From a type's offset to its `copy`. */
    struct dictionary copy_at;
    /*
     * From a type's bytes to the `copy` numbers that equal types have used: a bit for each enum
     * usual_copy, and above those bits a count of the further copies.
     */
    struct dictionary copies;
    /* The end of all that has been read. fxc only appends, so its next record starts here. */
    size_t written;
    unsigned depth;
    size_t types_left;
};

static void reach(struct decoder *decoder, size_t end)
{
    if (end > decoder->written)
        decoder->written = end;
}

static struct span decode_string(struct decoder *decoder, uint32_t at, const char *what)
{
    const struct span text = cursor_string(decoder->data, decoder->data->bytes, at, what);
    reach(decoder, at + text.size + 1);
    return text;
}

/* An array's bytes, or none if it does not fit. An empty one may be anywhere. */
static struct span array_at(struct decoder *decoder, uint32_t at, uint32_t count, uint32_t stride,
                            const char *what)
{
    if (count == 0)
        return (struct span){ NULL, 0 };
    cursor_seek(decoder->data, at, what);
    cursor_fits(decoder->data, count, stride, what);
    return cursor_bytes(decoder->data, (uint64_t)count * stride, what);
}

/* Fills a LIST_OF such records in, and returns where they end. */
static size_t decode_records(struct decoder *decoder, enum reflection_record kind, uint32_t at,
                             uint32_t count, const char *what, void *list)
{
    const struct record *const record = reflection_records[kind];
    const uint32_t stride = decoder->sizes->of[kind];
    const struct span bytes = array_at(decoder, at, count, stride, what);
    struct any_list records = { .count = bytes.size / stride };
    records.items = arena_array(decoder->data->arena, records.count, record->size);
    for (size_t i = 0; i < records.count; i++) {
        void *const model = (char *)records.items + i * record->size;
        record_set_defaults(record, model);
        record_load(record, 0, span_slice(bytes, i * stride, stride), model);
    }
    memcpy(list, &records, sizeof records);
    return bytes.size > 0 ? at + bytes.size : 0;
}

static uint32_t copy_number(struct decoder *decoder, uint32_t at, struct span record,
                            enum usual_copy usual)
{
    const struct span offset = { (const uint8_t *)&at, sizeof at };
    const size_t *const known = dictionary_find(&decoder->copy_at, offset);
    if (known)
        return (uint32_t)*known;
    size_t *const taken = dictionary_intern(&decoder->copies, record, 0);
    const bool is_other = (*taken >> usual & 1) != 0;
    const size_t copy = is_other ? FIRST_OTHER_COPY + (*taken >> FIRST_OTHER_COPY) : usual;
    *taken += (size_t)1 << (is_other ? FIRST_OTHER_COPY : usual);
    dictionary_intern(&decoder->copy_at, arena_copy(decoder->data->arena, offset), copy);
    return (uint32_t)copy;
}

static bool is_interface(const struct decoder *decoder, size_t at)
{
    const struct span start = span_slice(decoder->data->bytes, at, 4);
    return start.size == 4 && load_u32(start.data) == TYPE_INTERFACE;
}

/*
 * Shader model 4's type record has no field for a class's interfaces, yet fxc writes those types
 * and the array of their offsets. Nothing points at them, so they are found by position: straight
 * after all that was written before.
 */
static void find_interfaces(struct decoder *decoder, uint32_t type_at, struct reflection_type *type)
{
    const uint32_t size = decoder->sizes->of[RECORD_TYPE];
    size_t at = align4(decoder->written);
    while (at < type_at && is_interface(decoder, at) && cursor_charge(decoder->data, size))
        at += size;
    type->interfaces_at = (uint32_t)at;
    for (; at + 4 <= type_at && cursor_charge(decoder->data, 4); at += 4) {
        const uint32_t target = load_u32(decoder->data->bytes.data + at);
        if (target < REFLECTION_TAG_AT || target >= at || !is_interface(decoder, target))
            break;
        type->interface_count++;
    }
}

static struct reflection_type *decode_type(struct decoder *decoder, uint32_t at,
                                           enum usual_copy usual);

static void decode_interfaces(struct decoder *decoder, struct reflection_type *type)
{
    const struct span offsets =
        array_at(decoder, type->interfaces_at, type->interface_count, 4, "a type's interfaces");
    ALLOCATE(decoder->data->arena, type->interfaces, offsets.size / 4);
    for (size_t i = 0; i < type->interfaces.count; i++)
        type->interfaces.items[i] =
            decode_type(decoder, load_u32(offsets.data + 4 * i), VARIABLE_COPY);
    if (offsets.size > 0)
        reach(decoder, type->interfaces_at + offsets.size);
}

/* In the order in which fxc writes them. */
static void decode_inner_types(struct decoder *decoder, uint32_t at, struct reflection_type *type)
{
    decode_records(decoder, RECORD_MEMBER, type->members_at, type->member_count, "a type's members",
                   &type->members);
    struct reflection_member *const members = type->members.items;
    for (size_t i = 0; i < type->members.count; i++)
        members[i].name = cursor_string(decoder->data, decoder->data->bytes, members[i].name_at,
                                        "a member's name");
    const bool inherits = type_inherits(type);

    if (type->subtype_at != 0)
        type->subtype = decode_type(decoder, type->subtype_at, VARIABLE_COPY);
    if (type->base_class_at != 0 && !(inherits && type->base_class_at == members[0].type_at))
        type->base_class = decode_type(decoder, type->base_class_at, VARIABLE_COPY);
    if (inherits)
        members[0].type = decode_type(decoder, members[0].type_at, MEMBER_COPY);
    if (!decoder->sizes->tag && type->shape.type_class == TYPE_STRUCT)
        find_interfaces(decoder, at, type);
    decode_interfaces(decoder, type);
    for (size_t i = 0; i < type->members.count; i++) {
        reach(decoder, members[i].name_at + members[i].name.size + 1);
        if (!members[i].type)
            members[i].type = decode_type(decoder, members[i].type_at, MEMBER_COPY);
    }
}

/* NULL after a failure. */
static struct reflection_type *decode_type(struct decoder *decoder, uint32_t at,
                                           enum usual_copy usual)
{
    const struct span record = array_at(decoder, at, 1, decoder->sizes->of[RECORD_TYPE], "a type");
    if (decoder->depth == TYPE_DEPTH_LIMIT)
        cursor_fail(decoder->data, "the type at offset %" PRIu32 " is nested more than %d deep", at,
                    TYPE_DEPTH_LIMIT);
    if (decoder->types_left-- == 0)
        cursor_fail(decoder->data, "its shared types would be repeated more than %d times",
                    REPEATED_TYPE_LIMIT);
    if (!cursor_ok(decoder->data))
        return NULL;
    struct reflection_type *const type = NEW(decoder->data->arena, struct reflection_type);
    record_load(&reflection_type_record, 0, record, type);
    type->copy = copy_number(decoder, at, record, usual);
    if (!decoder->sizes->tag)
        type->name = name_of_shape(decoder->data->arena, type->shape);
    else if (type->name_at != 0)
        type->name = decode_string(decoder, type->name_at, "a type's name");
    decoder->depth++;
    decode_inner_types(decoder, at, type);
    decoder->depth--;
    reach(decoder, at + record.size);
    return type;
}

static void decode_variable(struct decoder *decoder, struct reflection_variable *variable)
{
    variable->name = decode_string(decoder, variable->name_at, "a variable's name");
    variable->type = decode_type(decoder, variable->type_at, VARIABLE_COPY);
    if (variable->default_at == 0)
        return;
    const struct span words =
        array_at(decoder, variable->default_at, variable->size / 4, 4, "a default value");
    if (variable->size % 4 != 0)
        cursor_fail(decoder->data, "a default value of %" PRIu32 " bytes is not whole words",
                    variable->size);
    load_words(decoder->data->arena, words, &variable->default_words);
    reach(decoder, variable->default_at + words.size);
}

static void decode_buffer(struct decoder *decoder, struct reflection_buffer *buffer)
{
    buffer->name = decode_string(decoder, buffer->name_at, "a buffer's name");
    reach(decoder,
          decode_records(decoder, RECORD_VARIABLE, buffer->variables_at, buffer->variable_count,
                         "a buffer's variables", &buffer->variables));
    for (size_t i = 0; i < buffer->variables.count; i++)
        decode_variable(decoder, &buffer->variables.items[i]);
}

static void decode_binding(struct decoder *decoder, struct reflection_binding *binding)
{
    binding->name = decode_string(decoder, binding->name_at, "a binding's name");
    binding->components = (binding->flags >> COMPONENTS_SHIFT & COMPONENTS_MASK) + 1;
    binding->flags &= ~(uint32_t)(COMPONENTS_MASK << COMPONENTS_SHIFT);
}

/* The records' sizes follow from the tag in the header, such as RD11, not from the shader model. */
static enum reflection_format format_of(struct span data)
{
    for (enum reflection_format format = FORMAT_SM5; format < FORMAT_COUNT; format++)
        if (span_starts_with(span_from(data, REFLECTION_TAG_AT), reflection_sizes[format].tag))
            return format;
    return FORMAT_SM4;
}

void reflection_decode(struct part_context *context, struct cursor *data, void *body)
{
    struct reflection *const reflection = body;
    const enum reflection_format format = format_of(data->bytes);
    struct decoder decoder = { .data = data,
                               .sizes = &reflection_sizes[format],
                               .types_left =
                                   data->bytes.size / reflection_sizes[format].of[RECORD_MEMBER] +
                                   REPEATED_TYPE_LIMIT,
                               .copy_at.arena = context->arena,
                               .copies.arena = context->arena };
    record_load(reflection_records[RECORD_HEADER], 0,
                cursor_bytes(data, decoder.sizes->of[RECORD_HEADER], "the header"), reflection);
    if (format != reflection_usual_format(reflection))
        reflection->format = (uint8_t)format;

    decode_records(&decoder, RECORD_BINDING, reflection->bindings_offset.value,
                   reflection->binding_count.value, "the bindings", &reflection->bindings);
    for (size_t i = 0; i < reflection->bindings.count; i++)
        decode_binding(&decoder, &reflection->bindings.items[i]);
    decode_records(&decoder, RECORD_BUFFER, reflection->buffers_offset.value,
                   reflection->buffer_count.value, "the buffers", &reflection->buffers);
    for (size_t i = 0; i < reflection->buffers.count; i++)
        decode_buffer(&decoder, &reflection->buffers.items[i]);
    reflection->creator = decode_string(&decoder, reflection->creator_at, "the creator's name");

    const size_t end = reflection->creator_at + reflection->creator.size + 1;
    const struct span padding = span_slice(data->bytes, end, align4(end) - end);
    if (end + padding.size < align4(end))
        reflection->ending = ENDING_NONE;
    else if (padding.size > 0 && span_is_all(padding, 0) && context->layout == LAYOUT_FXC)
        reflection->ending = ENDING_ZEROS;
}
