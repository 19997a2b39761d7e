#include "parts/io_signature.h"

#include "base/dictionary.h"

/* ISGN's element is the core. OSG5 adds a stream to it, and ISG1 a minimum precision as well. */
enum form {
    FORM_CORE,
    FORM_STREAM,
    FORM_PRECISION,
};

enum {
    STREAM_SIZE = 4,
    CORE_SIZE = 24,
    FXC_PADDING = 0xAB,
};

#define VALUE_PREFIXES "NAME_", "SV_"
const struct names system_value_names = PREFIXED_NAMES(
    VALUE_PREFIXES, { "Undefined", 0 }, { "Position", 1 }, { "ClipDistance", 2 },
    { "CullDistance", 3 }, { "RenderTargetArrayIndex", 4 }, { "ViewPortArrayIndex", 5 },
    { "VertexID", 6 }, { "PrimitiveID", 7 }, { "InstanceID", 8 }, { "IsFrontFace", 9 },
    { "SampleIndex", 10 }, { "FinalQuadEdgeTessfactor", 11 }, { "FinalQuadInsideTessfactor", 12 },
    { "FinalTriEdgeTessfactor", 13 }, { "FinalTriInsideTessfactor", 14 },
    { "FinalLineDetailTessfactor", 15 }, { "FinalLineDensityTessfactor", 16 },
    { "Barycentrics", 23 }, { "ShadingRate", 24 }, { "CullPrimitive", 25 }, { "Target", 64 },
    { "Depth", 65 }, { "Coverage", 66 }, { "DepthGE", 67 }, { "DepthLE", 68 }, { "StencilRef", 69 },
    { "InnerCoverage", 70 }, { "DepthGreaterEqual", 67 }, { "DepthLessEqual", 68 });

const struct names component_type_names = PREFIXED_NAMES(
    "REGISTER_COMPONENT_", { "Unknown", COMPONENT_UNKNOWN }, { "UInt32", COMPONENT_UINT32 },
    { "SInt32", COMPONENT_SINT32 }, { "Float32", COMPONENT_FLOAT32 },
    { "UInt16", COMPONENT_UINT16 }, { "SInt16", COMPONENT_SINT16 },
    { "Float16", COMPONENT_FLOAT16 }, { "UInt64", COMPONENT_UINT64 },
    { "SInt64", COMPONENT_SINT64 }, { "Float64", COMPONENT_FLOAT64 });

static const struct names precision_names = PREFIXED_NAMES(
    "MIN_PRECISION_", { "Default", PRECISION_DEFAULT }, { "Float16", PRECISION_FLOAT16 },
    { "Float2_8", 2 }, { "Reserved", 3 }, { "SInt16", PRECISION_SINT16 },
    { "UInt16", PRECISION_UINT16 }, { "Any16", 0xF0 }, { "Any10", 0xF1 });

const struct names component_mask_names =
    NAMES({ "x", 0x1 }, { "xy", 0x3 }, { "xyz", 0x7 }, { "xyzw", 0xF }, { "y", 0x2 }, { "yz", 0x6 },
          { "yzw", 0xE }, { "z", 0x4 }, { "zw", 0xC }, { "w", 0x8 }, { "xz", 0x5 }, { "xw", 0x9 },
          { "yw", 0xA }, { "xyw", 0xB }, { "xzw", 0xD });

static bool has_stream(const void *parameter)
{
    return !((const struct io_parameter *)parameter)->lacks_stream;
}

static bool has_precision(const void *parameter)
{
    return !((const struct io_parameter *)parameter)->lacks_precision;
}

/* In the forms that have a stream, it is the first word, and these offsets count from after it. */
static const struct field parameter_fields[] = {
    { NULL, AS_PLACE(struct io_parameter, place) },
    { "Stream", AS_NUMBER(struct io_parameter, stream), .when = has_stream },
    { "Name", AS_STRING(struct io_parameter, name), .required = true, .identifies = true },
    { "NameSlot", AS_NUMBER(struct io_parameter, name_slot), .quiet = true },
    { "NameOffset", AS_DERIVED(struct io_parameter, name_offset), WIRE(0, 4) },
    { "Index", AS_NUMBER(struct io_parameter, index), WIRE(4, 4), .identifies = true },
    { "SystemValue", AS_ENUM(struct io_parameter, system_value, system_value_names), WIRE(8, 4) },
    { "CompType", AS_ENUM(struct io_parameter, component_type, component_type_names), WIRE(12, 4),
      .required = true },
    { "Register", AS_NUMBER(struct io_parameter, first_register), WIRE(16, 4), .required = true },
    { "Mask", AS_COMPONENT_MASK(struct io_parameter, mask), WIRE(20, 1), .required = true },
    { "ExclusiveMask", AS_COMPONENT_MASK(struct io_parameter, exclusive_mask), WIRE(21, 1) },
    { "Padding", AS_NUMBER(struct io_parameter, padding), WIRE(22, 2), .quiet = true, .hex = true },
    { "MinPrecision", AS_ENUM(struct io_parameter, precision, precision_names), WIRE(CORE_SIZE, 4),
      .when = has_precision },
};
static const struct record parameter_record = { "a signature's parameter",
                                                RECORD_OF(struct io_parameter, parameter_fields) };

static const struct field signature_fields[] = {
    { "NumParameters", AS_DERIVED(struct io_signature, count), WIRE(0, 4) },
    { "ParametersOffset", AS_DERIVED(struct io_signature, offset), WIRE(4, 4) },
    { "Parameters", AS_RECORDS(struct io_signature, parameters, parameter_record) },
};
static const struct record signature_record = { "a signature",
                                                RECORD_OF(struct io_signature, signature_fields) };

static enum form form_of(struct span part_name)
{
    if (part_name.data[3] == '1')
        return FORM_PRECISION;
    return part_name.data[3] == '5' ? FORM_STREAM : FORM_CORE;
}

static size_t parameter_size(enum form form)
{
    return CORE_SIZE + sizeof(uint32_t) * form;
}

enum order {
    AS_LISTED,
    BY_SLOT,
    BY_NAME_OFFSET,
    BY_REGISTER,
};

/* A parameter and its sort keys, the most significant first. */
struct rank {
    uint32_t keys[3];
    struct io_parameter *parameter;
};

static int by_rank(const void *left, const void *right)
{
    const struct rank *const a = left;
    const struct rank *const b = right;
    for (size_t i = 0; i < COUNT_OF(a->keys); i++)
        if (a->keys[i] != b->keys[i])
            return compare_numbers(a->keys[i], b->keys[i]);
    return (a->parameter > b->parameter) - (a->parameter < b->parameter);
}

/* A stable sort: parameters with equal keys keep their order. */
static const struct rank *sorted(struct arena *arena, const struct io_signature *signature,
                                 enum order order)
{
    LIST_OF(struct rank) ranks;
    ALLOCATE(arena, ranks, signature->parameters.count);
    for (size_t i = 0; i < ranks.count; i++) {
        struct io_parameter *const each = &signature->parameters.items[i];
        const uint32_t keys[][3] = {
            [BY_SLOT] = { each->name_slot == 0, each->name_slot },
            [BY_NAME_OFFSET] = { each->name_offset.value },
            [BY_REGISTER] = { each->stream, each->first_register, each->name_offset.written },
        };
        ranks.items[i] = (struct rank){ { keys[order][0], keys[order][1], keys[order][2] }, each };
    }
    SORT(ranks, by_rank);
    return ranks.items;
}

/* Builds the string table, which will start at offset `start`, and sets each name's offset. */
static void lay_out_names(const struct part_context *context, struct io_signature *signature,
                          size_t start, struct buffer *names)
{
    const struct rank *const order = sorted(context->arena, signature, BY_SLOT);
    struct dictionary written = { .arena = context->arena };
    for (size_t i = 0; i < signature->parameters.count; i++) {
        struct io_parameter *const parameter = order[i].parameter;
        const size_t end = start + names->size;
        if (parameter->name_slot != 0 && i > 0 &&
            parameter->name_slot != order[i - 1].parameter->name_slot)
            written = (struct dictionary){ .arena = context->arena };
        const bool is_shared = parameter->name_slot != 0 || parameter->system_value != 0 ||
                               context->layout != LAYOUT_OLD_DXC;
        const size_t offset = is_shared ? *dictionary_intern(&written, parameter->name, end) : end;
        if (offset == end) {
            buffer_append(names, parameter->name);
            buffer_byte(names, 0);
        }
        derive(context->diagnostics, &parameter->name_offset, offset, WRITE_COMPUTED);
    }
}

/* If the layout would put a name at another offset, records the order of all names as NameSlot. */
static void find_slots(struct part_context *context, struct io_signature *signature, size_t start)
{
    struct buffer names = { .arena = context->arena };
    lay_out_names(context, signature, start, &names);
    for (size_t i = 0; i < signature->parameters.count; i++)
        context->needs_extra_keys |=
            signature->parameters.items[i].name_offset.state != DERIVED_ABSENT;

    const struct rank *const order = sorted(context->arena, signature, BY_NAME_OFFSET);
    uint32_t slot = 0;
    for (size_t i = 0; i < signature->parameters.count; i++) {
        if (context->needs_extra_keys && (i == 0 || order[i].keys[0] != order[i - 1].keys[0]))
            slot++;
        order[i].parameter->name_slot = slot;
        /* The dump leaves the offset out, because it would be wrong once a name is edited. */
        order[i].parameter->name_offset = (struct derived){ .state = DERIVED_ABSENT };
    }
}

static void decode(struct part_context *context, struct cursor *data, void *body)
{
    struct io_signature *const signature = body;
    const enum form form = form_of(context->name);
    const size_t core_size = parameter_size(form) - (form >= FORM_STREAM ? STREAM_SIZE : 0);
    record_decode(data, &signature_record, 0, signature);
    if (signature->count.value > 0)
        cursor_seek(data, signature->offset.value, "the list of parameters");
    if (!cursor_fits(data, signature->count.value, parameter_size(form), "the list of parameters"))
        return;
    ALLOCATE(context->arena, signature->parameters, signature->count.value);
    for (size_t i = 0; i < signature->parameters.count && cursor_ok(data); i++) {
        struct io_parameter *const parameter = &signature->parameters.items[i];
        parameter->lacks_stream = form < FORM_STREAM;
        parameter->lacks_precision = form < FORM_PRECISION;
        if (form >= FORM_STREAM)
            parameter->stream = cursor_u32(data, "a stream");
        record_load(&parameter_record, 0, cursor_bytes(data, core_size, "a parameter"), parameter);
        parameter->name =
            cursor_string(data, data->bytes, parameter->name_offset.value, "a parameter's name");
    }
    if (cursor_ok(data))
        find_slots(context, signature, data->at);
}

static void encode_parameter(const struct part_context *context,
                             const struct io_parameter *parameter, struct buffer *out)
{
    const enum form form = form_of(context->name);
    if (parameter->stream != 0 && form < FORM_STREAM)
        report_error(context->diagnostics, parameter->place,
                     "this part has no room for a Stream; OSG5, ISG1, OSG1 and PSG1 have");
    if (parameter->precision != 0 && form < FORM_PRECISION)
        report_error(context->diagnostics, parameter->place,
                     "this part has no room for a MinPrecision; ISG1, OSG1 and PSG1 have");
    const size_t end = out->size + parameter_size(form);
    if (form >= FORM_STREAM)
        buffer_u32(out, parameter->stream);
    const size_t start = out->size;
    buffer_fill(out, 0, end - start);
    record_rewrite(out, start, &parameter_record, 0, parameter);
}

static void encode(struct part_context *context, void *body, struct buffer *out)
{
    struct io_signature *const signature = body;
    const size_t count = signature->parameters.count;
    const size_t head_size = record_wire_size(&signature_record, 0);
    derive_list(context->diagnostics, &signature->count, &signature->offset, count, head_size);
    record_encode(out, &signature_record, 0, signature);

    struct buffer names = { .arena = context->arena };
    lay_out_names(context, signature, head_size + count * parameter_size(form_of(context->name)),
                  &names);
    const struct rank *const order =
        sorted(context->arena, signature, context->layout == LAYOUT_LLVM ? BY_REGISTER : AS_LISTED);
    for (size_t i = 0; i < signature->parameters.count; i++)
        encode_parameter(context, order[i].parameter, out);
    buffer_append(out, buffer_span(&names));
    if (context->layout == LAYOUT_FXC || context->layout == LAYOUT_DXC)
        buffer_align(out, context->layout == LAYOUT_FXC ? FXC_PADDING : 0);
}

const struct part_kind fxc_io_signature_part = {
    BODY("Signature", struct io_signature, signature_record),
    .names = "ISGN OSGN OSG5 PCSG",
    .layouts = { LAYOUT_FXC, LAYOUT_DXC, LAYOUT_OLD_DXC, LAYOUT_LLVM },
    .decode = decode,
    .encode = encode,
};

const struct part_kind io_signature_part = {
    BODY("Signature", struct io_signature, signature_record),
    .names = "ISG1 OSG1 PSG1",
    .layouts = { LAYOUT_LLVM, LAYOUT_DXC, LAYOUT_OLD_DXC, LAYOUT_FXC },
    .decode = decode,
    .encode = encode,
    .implied = true,
};
