#include "parts/fxc/library.h"

#include "parts/fxc/rows.h"
#include "parts/psv/pipeline_state.h"
#include "parts/rdef/reflection.h"

struct library_function {
    uint32_t level9_code;
    struct span name;
    uint32_t name_at;
};

struct library_header {
    uint32_t version;
    struct span creator;
    uint32_t creator_at;
    uint32_t flags;
    uint32_t count;
    uint32_t functions_at;
    LIST_OF(struct library_function) functions;
};

/* D3D12_PARAMETER_DESC. */
struct parameter {
    struct span name;
    uint32_t name_at;
    /* Empty if there is none. */
    struct span semantic;
    uint32_t semantic_at;
    uint32_t base_type;
    uint32_t type_class;
    uint32_t rows;
    uint32_t columns;
    uint32_t interpolation;
    uint32_t flags;
    uint32_t in_register;
    uint32_t in_component;
    uint32_t out_register;
    uint32_t out_component;
};

struct function_signature {
    uint32_t count;
    uint32_t parameters_at;
    LIST_OF(struct parameter) parameters;
};

static const struct names level9_flag_names =
    NAMES({ "HasLevel9Vertex", 1 }, { "HasLevel9Pixel", 2 });

static const struct field function_fields[] = {
    { "Name", AS_STRING(struct library_function, name), .required = true, .identifies = true },
    { "OtherFlags", AS_FLAGS(struct library_function, level9_code, level9_flag_names), WIRE(0, 4),
      .quiet = true },
    { NULL, AS_NUMBER(struct library_function, name_at), WIRE(4, 4) },
};
static const struct record function_record = {
    "a library's function", RECORD_OF(struct library_function, function_fields)
};

static const struct field header_fields[] = {
    { "Version", AS_NUMBER(struct library_header, version), WIRE(0, 4), .default_value = 1,
      .quiet = true },
    { "Creator", AS_STRING(struct library_header, creator) },
    { NULL, AS_NUMBER(struct library_header, creator_at), WIRE(4, 4) },
    { "Flags", AS_NUMBER(struct library_header, flags), WIRE(8, 4), .hex = true, .quiet = true },
    { NULL, AS_NUMBER(struct library_header, count), WIRE(12, 4) },
    { NULL, AS_NUMBER(struct library_header, functions_at), WIRE(16, 4) },
    { "Functions", AS_ROWS(struct library_header, functions, function_record) },
};
static const struct record header_record = { "a library's header",
                                             RECORD_OF(struct library_header, header_fields) };

static const struct names direction_names = NAMES({ "In", 1 }, { "Out", 2 });

/* All ones where the parameter is no input, or no output. */
#define PLACEMENT(member, at)                                                                      \
    AS_NUMBER(struct parameter, member), WIRE(at, 4), .default_value = UINT32_MAX, .quiet = true

static const struct field parameter_fields[] = {
    { "Name", AS_STRING(struct parameter, name), .required = true, .identifies = true },
    { NULL, AS_NUMBER(struct parameter, name_at), WIRE(0, 4) },
    { "Semantic", AS_STRING(struct parameter, semantic), .quiet = true },
    { NULL, AS_NUMBER(struct parameter, semantic_at), WIRE(4, 4) },
    { "Class", AS_ENUM(struct parameter, type_class, variable_class_names), WIRE(12, 4) },
    { "BaseType", AS_ENUM(struct parameter, base_type, variable_type_names), WIRE(8, 4) },
    { "Rows", AS_NUMBER(struct parameter, rows), WIRE(16, 4) },
    { "Columns", AS_NUMBER(struct parameter, columns), WIRE(20, 4) },
    { "Interpolation", AS_ENUM(struct parameter, interpolation, interpolation_names), WIRE(24, 4),
      .quiet = true },
    { "OtherFlags", AS_FLAGS(struct parameter, flags, direction_names), WIRE(28, 4),
      .quiet = true },
    { "InRegister", PLACEMENT(in_register, 32) },
    { "InComponent", PLACEMENT(in_component, 36) },
    { "OutRegister", PLACEMENT(out_register, 40) },
    { "OutComponent", PLACEMENT(out_component, 44) },
};
static const struct record parameter_record = { "a function's parameter",
                                                RECORD_OF(struct parameter, parameter_fields) };

static const struct field signature_fields[] = {
    { NULL, AS_NUMBER(struct function_signature, count), WIRE(0, 4) },
    { NULL, AS_NUMBER(struct function_signature, parameters_at), WIRE(4, 4) },
    { "Parameters", AS_RECORDS(struct function_signature, parameters, parameter_record) },
};
static const struct record signature_record = {
    "a function's signature", RECORD_OF(struct function_signature, signature_fields)
};

static void decode_header(struct part_context *context, struct cursor *data, void *body)
{
    (void)context;
    struct library_header *const header = body;
    record_decode(data, &header_record, 0, header);
    header->creator = cursor_string(data, data->bytes, header->creator_at, "the creator");
    decode_rows(data, header->functions_at, header->count, &function_record, &header->functions);
    for (size_t i = 0; i < header->functions.count; i++) {
        struct library_function *const function = &header->functions.items[i];
        function->name = cursor_string(data, data->bytes, function->name_at, "a function's name");
    }
}

/* Unlike fxc's other parts, this one has no padding at its end. */
static void encode_header(struct part_context *context, void *body, struct buffer *out)
{
    (void)context;
    struct library_header *const header = body;
    record_encode(out, &header_record, 0, header);
    header->count = (uint32_t)header->functions.count;
    header->functions_at = encode_rows(out, out->size, &function_record, &header->functions);
    header->creator_at = encode_string(out, header->creator);
    for (size_t i = 0; i < header->functions.count; i++)
        header->functions.items[i].name_at = encode_string(out, header->functions.items[i].name);
    record_rewrite(out, 0, &header_record, 0, header);
    encode_rows(out, header->functions_at, &function_record, &header->functions);
}

static void decode_signature(struct part_context *context, struct cursor *data, void *body)
{
    (void)context;
    struct function_signature *const signature = body;
    record_decode(data, &signature_record, 0, signature);
    decode_rows(data, signature->parameters_at, signature->count, &parameter_record,
                &signature->parameters);
    for (size_t i = 0; i < signature->parameters.count; i++) {
        struct parameter *const parameter = &signature->parameters.items[i];
        parameter->name =
            cursor_string(data, data->bytes, parameter->name_at, "a parameter's name");
        if (parameter->semantic_at != 0)
            parameter->semantic =
                cursor_string(data, data->bytes, parameter->semantic_at, "a semantic");
    }
}

static void encode_signature(struct part_context *context, void *body, struct buffer *out)
{
    (void)context;
    struct function_signature *const signature = body;
    record_encode(out, &signature_record, 0, signature);
    signature->count = (uint32_t)signature->parameters.count;
    signature->parameters_at =
        encode_rows(out, out->size, &parameter_record, &signature->parameters);
    for (size_t i = 0; i < signature->parameters.count; i++) {
        struct parameter *const parameter = &signature->parameters.items[i];
        parameter->name_at = encode_string(out, parameter->name);
        parameter->semantic_at =
            parameter->semantic.size ? encode_string(out, parameter->semantic) : 0;
    }
    buffer_align(out, FXC_PADDING);
    record_rewrite(out, 0, &signature_record, 0, signature);
    encode_rows(out, signature->parameters_at, &parameter_record, &signature->parameters);
}

/* The first record is the function itself, with its return value. */
struct span library_function_name(struct arena *arena, struct span data)
{
    struct cursor cursor = cursor_over(arena, data);
    struct function_signature signature = { 0 };
    decode_signature(NULL, &cursor, &signature);
    return signature.parameters.count > 0 ? signature.parameters.items[0].name : span_of("");
}

const struct part_kind library_header_part = {
    BODY("Library", struct library_header, header_record),
    .names = "LIBH",
    .decode = decode_header,
    .encode = encode_header,
};

const struct part_kind function_signature_part = {
    BODY("Function", struct function_signature, signature_record),
    .names = "LFS0",
    .decode = decode_signature,
    .encode = encode_signature,
};
