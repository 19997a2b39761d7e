#include "rootsig/model.h"

#include "rootsig/hlsl/hlsl.h"
#include "text/number.h"

#include <inttypes.h>

static const struct field constants_fields[] = {
    { "Num32BitValues", AS_NUMBER(struct root_constants, count), WIRE(8, 4), .required = true },
    { "RegisterSpace", AS_NUMBER(struct root_constants, space), WIRE(4, 4), .identifies = true },
    { "ShaderRegister", AS_NUMBER(struct root_constants, shader_register), WIRE(0, 4),
      .required = true, .identifies = true },
};
const struct record root_constants_record = { "a set of root constants",
                                              RECORD_OF(struct root_constants, constants_fields) };

static const struct field descriptor_fields[] = {
    { "RegisterSpace", AS_NUMBER(struct root_descriptor, space), WIRE(4, 4), .identifies = true },
    { "ShaderRegister", AS_NUMBER(struct root_descriptor, shader_register), WIRE(0, 4),
      .required = true, .identifies = true },
    { "OtherFlags", AS_FLAGS(struct root_descriptor, flags, descriptor_flag_names), WIRE(8, 4),
      .since = ROOT_SIGNATURE_1_1 },
};
const struct record root_descriptor_record = {
    "a root descriptor", RECORD_OF(struct root_descriptor, descriptor_fields)
};

static const struct names count_names = NAMES({ "unbounded", RANGE_UNBOUNDED });
static const struct names offset_names =
    PREFIXED_NAMES("DESCRIPTOR_RANGE_OFFSET", { "append", RANGE_APPEND });

static const struct field range_fields[] = {
    { NULL, AS_PLACE(struct descriptor_range, place) },
    { "RangeType", AS_ENUM(struct descriptor_range, type, range_type_names), WIRE(0, 4),
      .required = true, .identifies = true },
    { "NumDescriptors", AS_ENUM(struct descriptor_range, count, count_names), WIRE(4, 4),
      .default_value = 1 },
    { "BaseShaderRegister", AS_NUMBER(struct descriptor_range, base_register), WIRE(8, 4),
      .required = true, .identifies = true },
    { "RegisterSpace", AS_NUMBER(struct descriptor_range, space), WIRE(12, 4), .identifies = true },
    { "OffsetInDescriptorsFromTableStart", AS_ENUM(struct descriptor_range, offset, offset_names),
      WIRE(16, 4), .default_value = RANGE_APPEND, .before = ROOT_SIGNATURE_1_1 },
    /* Version 1.1 put the flags before the offset. */
    { "OffsetInDescriptorsFromTableStart", AS_ENUM(struct descriptor_range, offset, offset_names),
      WIRE(20, 4), .default_value = RANGE_APPEND, .since = ROOT_SIGNATURE_1_1 },
    { "OtherFlags", AS_FLAGS(struct descriptor_range, flags, range_flag_names), WIRE(16, 4),
      .since = ROOT_SIGNATURE_1_1 },
};
const struct record descriptor_range_record = { "a descriptor range",
                                                RECORD_OF(struct descriptor_range, range_fields) };

static const struct field table_fields[] = {
    { "NumRanges", AS_DERIVED(struct descriptor_table, range_count), WIRE(0, 4) },
    { "RangesOffset", AS_DERIVED(struct descriptor_table, ranges_offset), WIRE(4, 4) },
    { "Ranges", AS_RECORDS(struct descriptor_table, ranges, descriptor_range_record) },
};
static const struct record table_record = { "a descriptor table",
                                            RECORD_OF(struct descriptor_table, table_fields) };

static bool is_table(const void *parameter)
{
    return ((const struct root_parameter *)parameter)->type == PARAMETER_TABLE;
}

static bool is_constants(const void *parameter)
{
    return ((const struct root_parameter *)parameter)->type == PARAMETER_CONSTANTS;
}

static bool is_descriptor(const void *parameter)
{
    const uint32_t type = ((const struct root_parameter *)parameter)->type;
    return type >= PARAMETER_CBV && type <= PARAMETER_UAV;
}

static const struct field parameter_fields[] = {
    { NULL, AS_PLACE(struct root_parameter, place) },
    { "ParameterType", AS_ENUM(struct root_parameter, type, parameter_type_names), WIRE(0, 4),
      .required = true, .identifies = true },
    { "ShaderVisibility", AS_ENUM(struct root_parameter, visibility, visibility_names),
      WIRE(4, 4) },
    { "ParameterOffset", AS_DERIVED(struct root_parameter, payload_offset), WIRE(8, 4) },
    { "Constants", AS_RECORD(struct root_parameter, constants, root_constants_record),
      .required = true, .when = is_constants, .only_for = "ParameterType Constants32Bit" },
    { "Descriptor", AS_RECORD(struct root_parameter, descriptor, root_descriptor_record),
      .required = true, .when = is_descriptor, .only_for = "ParameterType CBV, SRV or UAV" },
    { "Table", AS_RECORD(struct root_parameter, table, table_record), .required = true,
      .when = is_table, .only_for = "ParameterType DescriptorTable" },
};
const struct record root_parameter_record = { "a root parameter",
                                              RECORD_OF(struct root_parameter, parameter_fields) };

static const struct field sampler_fields[] = {
    { NULL, AS_PLACE(struct static_sampler, place) },
    { "Filter", AS_ENUM(struct static_sampler, filter, filter_names), WIRE(0, 4),
      .default_value = FILTER_ANISOTROPIC },
    { "AddressU", AS_ENUM(struct static_sampler, address_u, address_mode_names), WIRE(4, 4),
      .default_value = ADDRESS_WRAP },
    { "AddressV", AS_ENUM(struct static_sampler, address_v, address_mode_names), WIRE(8, 4),
      .default_value = ADDRESS_WRAP },
    { "AddressW", AS_ENUM(struct static_sampler, address_w, address_mode_names), WIRE(12, 4),
      .default_value = ADDRESS_WRAP },
    { "MipLODBias", AS_FLOAT(struct static_sampler, lod_bias), WIRE(16, 4) },
    { "MaxAnisotropy", AS_NUMBER(struct static_sampler, max_anisotropy), WIRE(20, 4),
      .default_value = 16 },
    { "ComparisonFunc", AS_ENUM(struct static_sampler, comparison, comparison_names), WIRE(24, 4),
      .default_value = COMPARISON_LESS_EQUAL },
    { "BorderColor", AS_ENUM(struct static_sampler, border_color, border_color_names), WIRE(28, 4),
      .default_value = BORDER_OPAQUE_WHITE },
    { "MinLOD", AS_FLOAT(struct static_sampler, min_lod), WIRE(32, 4) },
    { "MaxLOD", AS_FLOAT(struct static_sampler, max_lod), WIRE(36, 4),
      .default_value = FLOAT_MAX_BITS },
    { "ShaderRegister", AS_NUMBER(struct static_sampler, shader_register), WIRE(40, 4),
      .required = true, .identifies = true },
    { "RegisterSpace", AS_NUMBER(struct static_sampler, space), WIRE(44, 4), .identifies = true },
    { "ShaderVisibility", AS_ENUM(struct static_sampler, visibility, visibility_names),
      WIRE(48, 4) },
    { "OtherFlags", AS_FLAGS(struct static_sampler, flags, sampler_flag_names), WIRE(52, 4),
      .since = ROOT_SIGNATURE_1_2 },
};
const struct record static_sampler_record = { "a static sampler",
                                              RECORD_OF(struct static_sampler, sampler_fields) };

static bool is_spelled_out(const void *signature)
{
    return ((const struct root_signature *)signature)->hlsl.locate == NULL;
}

#define WITHOUT_HLSL .when = is_spelled_out, .only_for = "a signature that has no HLSL key"

/* People know the versions by these names, but the dump keeps to LLVM's numbers. */
static const struct names version_names = NAMES(
    { "1.0", ROOT_SIGNATURE_1_0 }, { "1.1", ROOT_SIGNATURE_1_1 }, { "1.2", ROOT_SIGNATURE_1_2 });

static const struct field signature_fields[] = {
    { NULL, AS_PLACE(struct root_signature, place) },
    { "Version", AS_ENUM(struct root_signature, version, version_names), WIRE(0, 4),
      .default_value = ROOT_SIGNATURE_1_1, .sets_version = true, .numeric = true },
    { "HLSL", AS_TEXT(struct root_signature, hlsl) },
    { "NumRootParameters", AS_DERIVED(struct root_signature, parameter_count), WIRE(4, 4) },
    { "RootParametersOffset", AS_DERIVED(struct root_signature, parameters_offset), WIRE(8, 4) },
    { "NumStaticSamplers", AS_DERIVED(struct root_signature, sampler_count), WIRE(12, 4) },
    { "StaticSamplersOffset", AS_DERIVED(struct root_signature, samplers_offset), WIRE(16, 4) },
    { "Parameters", AS_RECORDS(struct root_signature, parameters, root_parameter_record),
      .positional = true, WITHOUT_HLSL },
    { "Samplers", AS_RECORDS(struct root_signature, samplers, static_sampler_record), .quiet = true,
      WITHOUT_HLSL },
    { "OtherFlags", AS_FLAGS(struct root_signature, flags, root_flag_names), WIRE(20, 4),
      WITHOUT_HLSL },
};

static void compile_hlsl(struct mapper *mapper, void *model)
{
    struct root_signature *const signature = model;
    if (is_spelled_out(signature))
        return;
    hlsl_read(mapper->diagnostics, signature->hlsl,
              &(struct hlsl_options){ COMPILER_DXC, .is_in_document = true }, signature);
    signature->hlsl = (struct located_text){ .locate = NULL };
}

const struct record root_signature_record = { "a root signature",
                                              RECORD_OF(struct root_signature, signature_fields),
                                              .check = compile_hlsl };

/* The offset of an empty list means nothing, and writers differ in it. */
static void decode_list(struct cursor *data, const struct record *record, uint32_t version,
                        const struct derived *count, const struct derived *offset, void *list)
{
    if (count->value > 0) {
        cursor_seek(data, offset->value, record->noun);
        record_decode_list(data, record, version, count->value, list);
    }
}

static void decode_payload(struct cursor *data, uint32_t version, struct root_parameter *parameter)
{
    if (parameter->type <= PARAMETER_UAV)
        cursor_seek(data, parameter->payload_offset.value, "a root parameter's content");
    if (is_constants(parameter)) {
        record_decode(data, &root_constants_record, version, &parameter->constants);
    } else if (is_descriptor(parameter)) {
        record_decode(data, &root_descriptor_record, version, &parameter->descriptor);
    } else if (is_table(parameter)) {
        struct descriptor_table *const table = &parameter->table;
        record_decode(data, &table_record, version, table);
        decode_list(data, &descriptor_range_record, version, &table->range_count,
                    &table->ranges_offset, &table->ranges);
    }
}

void root_signature_decode(struct cursor *data, struct root_signature *signature)
{
    record_decode(data, &root_signature_record, 0, signature);
    const uint32_t version = signature->version;
    if (cursor_ok(data) && (version < ROOT_SIGNATURE_1_0 || version > ROOT_SIGNATURE_1_2)) {
        data->at = 0;
        cursor_fail(data, "its version is %" PRIu32 ", and only 1, 2 and 3 are known", version);
    }
    decode_list(data, &root_parameter_record, version, &signature->parameter_count,
                &signature->parameters_offset, &signature->parameters);
    for (size_t i = 0; i < signature->parameters.count && cursor_ok(data); i++)
        decode_payload(data, version, &signature->parameters.items[i]);
    decode_list(data, &static_sampler_record, version, &signature->sampler_count,
                &signature->samplers_offset, &signature->samplers);
}

static void encode_payload(struct diagnostics *diagnostics, uint32_t version,
                           struct root_parameter *parameter, struct buffer *out)
{
    derive(diagnostics, &parameter->payload_offset, out->size, WRITE_COMPUTED);
    if (is_constants(parameter)) {
        record_encode(out, &root_constants_record, version, &parameter->constants);
    } else if (is_descriptor(parameter)) {
        record_encode(out, &root_descriptor_record, version, &parameter->descriptor);
    } else if (is_table(parameter)) {
        struct descriptor_table *const table = &parameter->table;
        derive_list(diagnostics, &table->range_count, &table->ranges_offset, table->ranges.count,
                    out->size + record_wire_size(&table_record, version));
        record_encode(out, &table_record, version, table);
        for (size_t i = 0; i < table->ranges.count; i++)
            record_encode(out, &descriptor_range_record, version, &table->ranges.items[i]);
    }
}

void root_signature_encode(struct diagnostics *diagnostics, struct root_signature *signature,
                           struct buffer *out)
{
    const uint32_t version = signature->version;
    record_encode(out, &root_signature_record, version, signature);

    const size_t first = out->size;
    const size_t stride = record_wire_size(&root_parameter_record, version);
    derive_list(diagnostics, &signature->parameter_count, &signature->parameters_offset,
                signature->parameters.count, first);
    buffer_fill(out, 0, signature->parameters.count * stride);
    for (size_t i = 0; i < signature->parameters.count; i++) {
        encode_payload(diagnostics, version, &signature->parameters.items[i], out);
        record_rewrite(out, first + i * stride, &root_parameter_record, version,
                       &signature->parameters.items[i]);
    }

    derive_list(diagnostics, &signature->sampler_count, &signature->samplers_offset,
                signature->samplers.count, out->size);
    for (size_t i = 0; i < signature->samplers.count; i++)
        record_encode(out, &static_sampler_record, version, &signature->samplers.items[i]);
    record_rewrite(out, 0, &root_signature_record, version, signature);
}

/* Forced counts can make the decoded lists longer or shorter than those that were typed. */
void root_signature_locate(struct arena *arena, struct root_signature *model,
                           const struct node *holder)
{
    const struct node *const body = node_get(holder, "RootSignature");
    struct diagnostics reported = { .arena = arena };
    struct root_signature typed = { .place = holder->place };
    if (body)
        record_read(&(struct mapper){ arena, &reported }, &root_signature_record, body, &typed);
    model->place = typed.place;
    for (size_t i = 0; i < model->parameters.count; i++) {
        struct root_parameter *const parameter = &model->parameters.items[i];
        const struct root_parameter source = i < typed.parameters.count
                                                 ? typed.parameters.items[i]
                                                 : (struct root_parameter){ typed.place };
        parameter->place = source.place;
        for (size_t j = 0; j < parameter->table.ranges.count; j++)
            parameter->table.ranges.items[j].place =
                j < source.table.ranges.count ? source.table.ranges.items[j].place : source.place;
    }
    for (size_t i = 0; i < model->samplers.count; i++)
        model->samplers.items[i].place =
            i < typed.samplers.count ? typed.samplers.items[i].place : typed.place;
}
