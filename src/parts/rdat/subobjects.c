/* The subobjects of an RDAT: the pieces of a ray tracing pipeline that a library declares. */
#include "parts/rdat/tables.h"

static const struct names kind_names = PREFIXED_NAMES(
    "STATE_SUBOBJECT_TYPE_", { "StateObjectConfig", SUBOBJECT_STATE_OBJECT_CONFIG },
    { "GlobalRootSignature", SUBOBJECT_GLOBAL_ROOT_SIGNATURE },
    { "LocalRootSignature", SUBOBJECT_LOCAL_ROOT_SIGNATURE },
    { "SubobjectToExportsAssociation", SUBOBJECT_ASSOCIATION },
    { "RaytracingShaderConfig", SUBOBJECT_SHADER_CONFIG },
    { "RaytracingPipelineConfig", SUBOBJECT_PIPELINE_CONFIG }, { "HitGroup", SUBOBJECT_HIT_GROUP },
    { "RaytracingPipelineConfig1", SUBOBJECT_PIPELINE_CONFIG_1 });

static const struct names state_flag_names = PREFIXED_NAMES(
    "STATE_OBJECT_FLAG_", { "AllowLocalDependenciesOnExternalDefinitions", 0x1 },
    { "AllowExternalDependenciesOnLocalDefinitions", 0x2 }, { "AllowStateObjectAdditions", 0x4 });

static const struct names pipeline_flag_names =
    PREFIXED_NAMES("RAYTRACING_PIPELINE_FLAG_", { "SkipTriangles", 0x100 },
                   { "SkipProceduralPrimitives", 0x200 }, { "AllowOpacityMicromaps", 0x400 });

static const struct names hit_group_type_names =
    PREFIXED_NAMES("HIT_GROUP_TYPE_", { "Triangles", 0 }, { "ProceduralPrimitive", 1 });

static uint32_t kind_of(const void *subobject)
{
    return ((const struct subobject *)subobject)->kind;
}

static bool is_state_config(const void *model)
{
    return kind_of(model) == SUBOBJECT_STATE_OBJECT_CONFIG;
}

static bool is_signature(const void *model)
{
    return kind_of(model) == SUBOBJECT_GLOBAL_ROOT_SIGNATURE ||
           kind_of(model) == SUBOBJECT_LOCAL_ROOT_SIGNATURE;
}

static bool is_decoded_signature(const void *model)
{
    return is_signature(model) && ((const struct subobject *)model)->signature_data.size == 0;
}

static bool is_association(const void *model)
{
    return kind_of(model) == SUBOBJECT_ASSOCIATION;
}

static bool is_shader_config(const void *model)
{
    return kind_of(model) == SUBOBJECT_SHADER_CONFIG;
}

static bool has_pipeline_flags(const void *model)
{
    return kind_of(model) == SUBOBJECT_PIPELINE_CONFIG_1;
}

static bool is_pipeline_config(const void *model)
{
    return kind_of(model) == SUBOBJECT_PIPELINE_CONFIG || has_pipeline_flags(model);
}

static bool is_hit_group(const void *model)
{
    return kind_of(model) == SUBOBJECT_HIT_GROUP;
}

#define FOR_SIGNATURE .when = is_signature, .only_for = "a global or local root signature"
#define FOR_ASSOCIATION .when = is_association, .only_for = "a SubobjectToExportsAssociation"
#define FOR_SHADER_CONFIG .when = is_shader_config, .only_for = "a RaytracingShaderConfig"
#define FOR_HIT_GROUP .when = is_hit_group, .only_for = "a HitGroup"

static const struct field subobject_fields[] = {
    { NULL, AS_PLACE(struct subobject, place) },
    { "Name", AS_STRING(struct subobject, name), WIRE(4, 4), .required = true, .identifies = true },
    { "Kind", AS_ENUM(struct subobject, kind, kind_names), WIRE(0, 4), .required = true },

    { "OtherStateFlags", AS_FLAGS(struct subobject, state_flags, state_flag_names), WIRE(8, 4),
      .when = is_state_config, .only_for = "a StateObjectConfig" },

    { NULL, AS_NUMBER(struct subobject, signature_offset), WIRE(8, 4), FOR_SIGNATURE },
    { NULL, AS_NUMBER(struct subobject, signature_size), WIRE(12, 4), FOR_SIGNATURE },
    { "KeptOffset", AS_NUMBER(struct subobject, kept_offset), .default_value = NULL_REF,
      .quiet = true, FOR_SIGNATURE },
    { "Data", AS_BYTES(struct subobject, signature_data), .quiet = true, FOR_SIGNATURE },
    { "RootSignature", AS_POINTER(struct subobject, root_signature, root_signature_record),
      .when = is_decoded_signature, .only_for = "a global or local root signature without Data" },

    { "Subobject", AS_STRING(struct subobject, associated), WIRE(8, 4), .required = true,
      FOR_ASSOCIATION },
    { "Exports", AS_LIST(struct subobject, exports, .kind = FIELD_STRING), WIRE(12, 4),
      .flow = true, FOR_ASSOCIATION },

    { "MaxPayloadSizeInBytes", AS_NUMBER(struct subobject, max_payload_size), WIRE(8, 4),
      FOR_SHADER_CONFIG },
    { "MaxAttributeSizeInBytes", AS_NUMBER(struct subobject, max_attribute_size), WIRE(12, 4),
      FOR_SHADER_CONFIG },

    { "MaxTraceRecursionDepth", AS_NUMBER(struct subobject, max_recursion_depth), WIRE(8, 4),
      .when = is_pipeline_config, .only_for = "a RaytracingPipelineConfig or Config1" },
    { "OtherPipelineFlags", AS_FLAGS(struct subobject, pipeline_flags, pipeline_flag_names),
      WIRE(12, 4), .when = has_pipeline_flags, .only_for = "a RaytracingPipelineConfig1" },

    { "Type", AS_ENUM(struct subobject, hit_group_type, hit_group_type_names), WIRE(8, 4),
      FOR_HIT_GROUP },
    { "AnyHit", AS_STRING(struct subobject, any_hit), WIRE(12, 4), .quiet = true, FOR_HIT_GROUP },
    { "ClosestHit", AS_STRING(struct subobject, closest_hit), WIRE(16, 4), .quiet = true,
      FOR_HIT_GROUP },
    { "Intersection", AS_STRING(struct subobject, intersection), WIRE(20, 4), .quiet = true,
      FOR_HIT_GROUP },

    { "Extra", AS_BYTES(struct subobject, extra), .quiet = true },
};

static void explain_data(struct mapper *mapper, const void *model, struct node *map)
{
    (void)mapper;
    struct node *const data = node_get(map, "Data");
    if (data)
        data->comment = ((const struct subobject *)model)->problem;
}

const struct record subobject_record = { "a subobject",
                                         RECORD_OF(struct subobject, subobject_fields),
                                         .annotate = explain_data };

/* A root signature that is damaged or oddly laid out stays bytes; the rest of RDAT is decoded. */
static void decode_signature(struct part_context *context, struct table_reader *reader,
                             struct subobject *subobject)
{
    const struct span bytes = read_within(reader, TABLE_BYTES, subobject->signature_offset,
                                          subobject->signature_size, "a root signature");
    if (reader->keeping != KEEP_NOTHING)
        subobject->kept_offset = subobject->signature_offset;
    struct root_signature *const signature = NEW(context->arena, struct root_signature);
    struct cursor inner = cursor_over(context->arena, bytes);
    root_signature_decode(&inner, signature);
    /* Subobjects can share a signature's bytes, so what it read counts against RDAT's own limit. */
    const uint64_t read = cursor_charged(&inner);
    cursor_charge(reader->data, read > bytes.size ? read - bytes.size : 0);
    subobject->problem = inner.problem;
    if (cursor_ok(&inner)) {
        subobject->root_signature = signature;
        if (!encodes_to(*context, &root_signature_part, signature, bytes, false))
            subobject->problem = "its fields would not give these bytes back";
    }
    if (subobject->problem)
        subobject->signature_data = bytes;
}

void subobjects_decode(struct part_context *context, struct table_reader *reader,
                       struct runtime_data *library)
{
    ALLOCATE(context->arena, library->subobjects,
             count_rows(reader, TABLE_SUBOBJECTS, &library->subobject_stride));
    for (uint32_t i = 0; i < library->subobjects.count && cursor_ok(reader->data); i++) {
        struct subobject *const subobject = &library->subobjects.items[i];
        subobject->extra = row_decode(reader, TABLE_SUBOBJECTS, i, subobject);
        if (is_signature(subobject))
            decode_signature(context, reader, subobject);
    }
}

static void encode_signature(struct table_writer *writer, struct subobject *subobject)
{
    struct buffer bytes = { .arena = writer->context->arena };
    if (subobject->signature_data.size > 0)
        buffer_append(&bytes, subobject->signature_data);
    else if (subobject->root_signature)
        root_signature_encode(writer->context->diagnostics, subobject->root_signature, &bytes);
    else
        report_error(writer->context->diagnostics, subobject->place,
                     "a %s needs a RootSignature, or its bytes as Data",
                     names_text(&kind_names, subobject->kind));
    subobject->signature_offset = write_bytes(writer, buffer_span(&bytes), subobject->kept_offset);
    subobject->signature_size = (uint32_t)bytes.size;
}

void subobjects_encode(struct table_writer *writer, struct runtime_data *library)
{
    if (!plan_rows(writer, TABLE_SUBOBJECTS, library->subobjects.count, library->subobject_stride))
        return;
    for (size_t i = 0; i < library->subobjects.count; i++) {
        struct subobject *const subobject = &library->subobjects.items[i];
        if (is_signature(subobject))
            encode_signature(writer, subobject);
        write_row(writer, TABLE_SUBOBJECTS, subobject, subobject->extra, subobject->place);
    }
}
