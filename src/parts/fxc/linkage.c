#include "parts/fxc/library.h"

#include "parts/fxc/rows.h"

enum {
    NO_REGISTER = 0xFFFF,
};

/* fxc never initialises the header's last 8 bytes, but they mostly come out as these. */
#define USUAL_JUNK UINT64_C(0x001000204E47534F)

struct class_type {
    struct span name;
    uint32_t name_at;
    uint16_t id;
    uint16_t stride;
    uint16_t textures;
    uint16_t samplers;
};

struct class_instance {
    struct span name;
    uint32_t name_at;
    uint16_t type;
    uint16_t elements;
    uint16_t buffer;
    uint16_t offset;
    uint16_t texture;
    uint16_t sampler;
};

struct interface_slot {
    uint32_t span;
    uint32_t count;
    uint32_t types_at;
    uint32_t tables_at;
    LIST_OF(uint16_t) types;
    struct word_list tables;
    struct place place;
};

struct class_linkage {
    uint32_t instance_count;
    uint32_t type_count;
    uint32_t slot_count;
    struct derived total_slots;
    uint32_t instances_at;
    uint32_t types_at;
    uint32_t slots_at;
    uint64_t junk;
    LIST_OF(struct class_type) types;
    LIST_OF(struct class_instance) instances;
    LIST_OF(struct interface_slot) slots;
};

static const struct field type_fields[] = {
    { "Name", AS_STRING(struct class_type, name), .required = true, .identifies = true },
    { NULL, AS_NUMBER(struct class_type, name_at), WIRE(0, 4) },
    { "ID", AS_NUMBER(struct class_type, id), WIRE(4, 2), .quiet = true },
    { "Stride", AS_NUMBER(struct class_type, stride), WIRE(6, 2) },
    { "Textures", AS_NUMBER(struct class_type, textures), WIRE(8, 2), .quiet = true },
    { "Samplers", AS_NUMBER(struct class_type, samplers), WIRE(10, 2), .quiet = true },
};
static const struct record type_record = { "a class type",
                                           RECORD_OF(struct class_type, type_fields) };

static const struct field instance_fields[] = {
    { "Name", AS_STRING(struct class_instance, name), .required = true, .identifies = true },
    { NULL, AS_NUMBER(struct class_instance, name_at), WIRE(0, 4) },
    { "Type", AS_NUMBER(struct class_instance, type), WIRE(4, 2), .required = true },
    { "Elements", AS_NUMBER(struct class_instance, elements), WIRE(6, 2), .default_value = 1,
      .quiet = true },
    { "Buffer", AS_NUMBER(struct class_instance, buffer), WIRE(8, 2) },
    { "Register", AS_NUMBER(struct class_instance, offset), WIRE(10, 2) },
    { "Texture", AS_NUMBER(struct class_instance, texture), WIRE(12, 2),
      .default_value = NO_REGISTER, .quiet = true },
    { "Sampler", AS_NUMBER(struct class_instance, sampler), WIRE(14, 2),
      .default_value = NO_REGISTER, .quiet = true },
};
static const struct record instance_record = { "a class instance",
                                               RECORD_OF(struct class_instance, instance_fields) };

static void check_slot(struct mapper *mapper, void *model)
{
    const struct interface_slot *const slot = model;
    if (slot->types.count != slot->tables.count)
        report_error(
            mapper->diagnostics, slot->place,
            "this slot has %zu Types and %zu Tables, but needs one function table for each "
            "class type",
            slot->types.count, slot->tables.count);
}

static const struct field slot_fields[] = {
    { "Span", AS_NUMBER(struct interface_slot, span), WIRE(0, 4), .default_value = 1,
      .quiet = true },
    { NULL, AS_NUMBER(struct interface_slot, count), WIRE(4, 4) },
    { NULL, AS_NUMBER(struct interface_slot, types_at), WIRE(8, 4) },
    { NULL, AS_NUMBER(struct interface_slot, tables_at), WIRE(12, 4) },
    { "Types", AS_LIST(struct interface_slot, types, .kind = FIELD_NUMBER), .flow = true },
    { "Tables", AS_LIST(struct interface_slot, tables, .kind = FIELD_NUMBER), .flow = true },
    { NULL, AS_PLACE(struct interface_slot, place) },
};
static const struct record slot_record = { "an interface slot",
                                           RECORD_OF(struct interface_slot, slot_fields),
                                           .check = check_slot };

static const struct field linkage_fields[] = {
    { NULL, AS_NUMBER(struct class_linkage, instance_count), WIRE(0, 4) },
    { NULL, AS_NUMBER(struct class_linkage, type_count), WIRE(4, 4) },
    { NULL, AS_NUMBER(struct class_linkage, slot_count), WIRE(8, 4) },
    { "TotalSlots", AS_DERIVED(struct class_linkage, total_slots), WIRE(12, 4) },
    { NULL, AS_NUMBER(struct class_linkage, instances_at), WIRE(16, 4) },
    { NULL, AS_NUMBER(struct class_linkage, types_at), WIRE(20, 4) },
    { NULL, AS_NUMBER(struct class_linkage, slots_at), WIRE(24, 4) },
    { "Reserved", AS_NUMBER(struct class_linkage, junk), WIRE(28, 8), .default_value = USUAL_JUNK,
      .quiet = true, .hex = true },
    { "Types", AS_ROWS(struct class_linkage, types, type_record), .positional = true },
    { "Instances", AS_ROWS(struct class_linkage, instances, instance_record), .quiet = true },
    { "Slots", AS_RECORDS(struct class_linkage, slots, slot_record), .positional = true },
};
static const struct record linkage_record = { "a shader's class linkage",
                                              RECORD_OF(struct class_linkage, linkage_fields) };

static void decode_slot(struct cursor *data, struct interface_slot *slot)
{
    cursor_seek(data, slot->types_at, "a slot's class types");
    const struct span types =
        cursor_bytes(data, (uint64_t)slot->count * sizeof(uint16_t), "a slot's class types");
    ALLOCATE(data->arena, slot->types, types.size / sizeof(uint16_t));
    for (size_t i = 0; i < slot->types.count; i++)
        slot->types.items[i] =
            (uint16_t)load_le(types.data + i * sizeof(uint16_t), sizeof(uint16_t));
    cursor_seek(data, slot->tables_at, "a slot's function tables");
    load_words(
        data->arena,
        cursor_bytes(data, (uint64_t)slot->count * sizeof(uint32_t), "a slot's function tables"),
        &slot->tables);
}

static void decode(struct part_context *context, struct cursor *data, void *body)
{
    (void)context;
    struct class_linkage *const linkage = body;
    record_decode(data, &linkage_record, 0, linkage);
    decode_rows(data, linkage->slots_at, linkage->slot_count, &slot_record, &linkage->slots);
    decode_rows(data, linkage->types_at, linkage->type_count, &type_record, &linkage->types);
    decode_rows(data, linkage->instances_at, linkage->instance_count, &instance_record,
                &linkage->instances);
    for (size_t i = 0; i < linkage->slots.count; i++)
        decode_slot(data, &linkage->slots.items[i]);
    for (size_t i = 0; i < linkage->types.count; i++) {
        struct class_type *const type = &linkage->types.items[i];
        type->name = cursor_string(data, data->bytes, type->name_at, "a class type's name");
    }
    for (size_t i = 0; i < linkage->instances.count; i++) {
        struct class_instance *const instance = &linkage->instances.items[i];
        instance->name = cursor_string(data, data->bytes, instance->name_at, "an instance's name");
    }
}

static void encode_slot(struct buffer *out, struct interface_slot *slot)
{
    slot->count = (uint32_t)slot->types.count;
    slot->types_at = (uint32_t)out->size;
    for (size_t i = 0; i < slot->types.count; i++)
        store_le(buffer_extend(out, sizeof(uint16_t)), sizeof(uint16_t), slot->types.items[i]);
    buffer_align(out, FXC_PADDING);
    slot->tables_at = (uint32_t)out->size;
    for (size_t i = 0; i < slot->tables.count; i++)
        buffer_u32(out, slot->tables.items[i]);
}

static uint32_t encode_aligned_name(struct buffer *out, struct span name)
{
    const uint32_t at = encode_string(out, name);
    buffer_align(out, FXC_PADDING);
    return at;
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    struct class_linkage *const linkage = body;
    record_encode(out, &linkage_record, 0, linkage);
    linkage->slots_at = encode_rows(out, out->size, &slot_record, &linkage->slots);
    linkage->types_at = encode_rows(out, out->size, &type_record, &linkage->types);
    linkage->instances_at = encode_rows(out, out->size, &instance_record, &linkage->instances);

    uint64_t total_slots = 0;
    for (size_t i = 0; i < linkage->slots.count; i++) {
        encode_slot(out, &linkage->slots.items[i]);
        total_slots += linkage->slots.items[i].span;
    }
    for (size_t i = 0; i < linkage->instances.count; i++)
        linkage->instances.items[i].name_at =
            encode_aligned_name(out, linkage->instances.items[i].name);
    for (size_t i = 0; i < linkage->types.count; i++)
        linkage->types.items[i].name_at = encode_aligned_name(out, linkage->types.items[i].name);

    linkage->slot_count = (uint32_t)linkage->slots.count;
    linkage->type_count = (uint32_t)linkage->types.count;
    linkage->instance_count = (uint32_t)linkage->instances.count;
    derive(context->diagnostics, &linkage->total_slots, total_slots, WRITE_COMPUTED);
    record_rewrite(out, 0, &linkage_record, 0, linkage);
    encode_rows(out, linkage->slots_at, &slot_record, &linkage->slots);
    encode_rows(out, linkage->types_at, &type_record, &linkage->types);
    encode_rows(out, linkage->instances_at, &instance_record, &linkage->instances);
}

const struct part_kind class_linkage_part = {
    BODY("ClassLinkage", struct class_linkage, linkage_record),
    .names = "IFCE",
    .decode = decode,
    .encode = encode,
};
