/* The keys of PSV0. */
#include "d3d/resource_names.h"
#include "parts/io_signature.h"
#include "parts/program.h"
#include "parts/psv/pipeline_state.h"

#include <inttypes.h>

#define AS_WORDS(type, member, is_hex)                                                             \
    AS_LIST(type, member, .kind = FIELD_NUMBER, .hex = (is_hex)), .flow = true

static const struct names resource_flag_names = NAMES({ "UsedByAtomic64", 1 });
static const struct names bound_names = NAMES({ "unbounded", UINT32_MAX });

static const struct field resource_flag_fields[] = {
    { "OtherFlags", AS_FLAGS(struct resource_flags, bits, resource_flag_names), WIRE(0, 4) },
};
static const struct record resource_flags_record = {
    "a resource's flags", RECORD_OF(struct resource_flags, resource_flag_fields)
};

static const struct field resource_fields[] = {
    { NULL, AS_PLACE(struct pipeline_resource, place) },
    { "Type", AS_ENUM(struct pipeline_resource, type, resource_type_names), WIRE(0, 4),
      .required = true, .identifies = true },
    { "Space", AS_NUMBER(struct pipeline_resource, space), WIRE(4, 4), .identifies = true },
    { "LowerBound", AS_NUMBER(struct pipeline_resource, lower_bound), WIRE(8, 4), .required = true,
      .identifies = true },
    { "UpperBound", AS_ENUM(struct pipeline_resource, upper_bound, bound_names), WIRE(12, 4),
      .required = true },
    { "Kind", AS_ENUM(struct pipeline_resource, kind, resource_kind_names), WIRE(16, 4),
      .since = 2 },
    { "Flags", AS_RECORD(struct pipeline_resource, flags, resource_flags_record), WIRE(20, 4),
      .since = 2, .quiet = true },
    { "Tail", AS_BYTES(struct pipeline_resource, tail), .quiet = true },
};
const struct record pipeline_resource_record = { "a resource", RECORD_OF(struct pipeline_resource,
                                                                         resource_fields) };

/* The last is only read: LLVM's documents call 30 that. */
static const struct names semantic_kind_names = PREFIXED_NAMES(
    "SV_", { "Arbitrary", 0 }, { "VertexID", 1 }, { "InstanceID", 2 }, { "Position", 3 },
    { "RenderTargetArrayIndex", 4 }, { "ViewPortArrayIndex", 5 }, { "ClipDistance", 6 },
    { "CullDistance", 7 }, { "OutputControlPointID", 8 }, { "DomainLocation", 9 },
    { "PrimitiveID", 10 }, { "GSInstanceID", 11 }, { "SampleIndex", 12 }, { "IsFrontFace", 13 },
    { "Coverage", 14 }, { "InnerCoverage", 15 }, { "Target", 16 }, { "Depth", 17 },
    { "DepthLessEqual", 18 }, { "DepthGreaterEqual", 19 }, { "StencilRef", 20 },
    { "DispatchThreadID", 21 }, { "GroupID", 22 }, { "GroupIndex", 23 }, { "GroupThreadID", 24 },
    { "TessFactor", 25 }, { "InsideTessFactor", 26 }, { "ViewID", 27 }, { "Barycentrics", 28 },
    { "ShadingRate", 29 }, { "CullPrimitive", 30 }, { "StartVertexLocation", 31 },
    { "StartInstanceLocation", 32 }, { "Invalid", 30 });

const struct names interpolation_names = PREFIXED_NAMES(
    "INTERPOLATION_", { "Undefined", 0 }, { "Constant", 1 }, { "Linear", 2 },
    { "LinearCentroid", 3 }, { "LinearNoperspective", 4 }, { "LinearNoperspectiveCentroid", 5 },
    { "LinearSample", 6 }, { "LinearNoperspectiveSample", 7 }, { "Invalid", 8 });

static const struct field element_fields[] = {
    { NULL, AS_PLACE(struct pipeline_element, place) },
    { "Name", AS_STRING(struct pipeline_element, name), .identifies = true },
    { "NameOffset", AS_DERIVED(struct pipeline_element, name_offset), WIRE(0, 4) },
    { "Indices", AS_WORDS(struct pipeline_element, indices, false), .required = true },
    { "IndicesOffset", AS_DERIVED(struct pipeline_element, indices_at), WIRE(4, 4) },
    { "Rows", AS_DERIVED(struct pipeline_element, rows), WIRE(8, 1) },
    { "StartRow", AS_NUMBER(struct pipeline_element, start_row), WIRE(9, 1) },
    { "Cols", AS_NUMBER(struct pipeline_element, columns), WIRE_BITS(10, 1, 0, 4),
      .required = true },
    { "StartCol", AS_NUMBER(struct pipeline_element, start_column), WIRE_BITS(10, 1, 4, 2) },
    { "Allocated", AS_BOOL(struct pipeline_element, is_allocated), WIRE_BITS(10, 1, 6, 1),
      .default_value = true },
    { "Kind", AS_ENUM(struct pipeline_element, kind, semantic_kind_names), WIRE(11, 1),
      .identifies = true },
    { "ComponentType", AS_ENUM(struct pipeline_element, component_type, component_type_names),
      WIRE(12, 1), .required = true },
    { "Interpolation", AS_ENUM(struct pipeline_element, interpolation, interpolation_names),
      WIRE(13, 1) },
    { "DynamicMask", AS_COMPONENT_MASK(struct pipeline_element, dynamic_mask),
      WIRE_BITS(14, 1, 0, 4), .hex = true },
    { "Stream", AS_NUMBER(struct pipeline_element, stream), WIRE_BITS(14, 1, 4, 2) },
    { "Reserved", AS_NUMBER(struct pipeline_element, reserved), WIRE(15, 1), .quiet = true },
    { "Tail", AS_BYTES(struct pipeline_element, tail), .quiet = true },
};
const struct record pipeline_element_record = {
    "a signature's element", RECORD_OF(struct pipeline_element, element_fields)
};

static const struct field listed_string_fields[] = {
    { "String", AS_STRING(struct listed_string, text) },
    { "Offset", AS_NUMBER(struct listed_string, offset) },
};
static const struct record listed_string_record = {
    "a string of the table", RECORD_OF(struct listed_string, listed_string_fields)
};

#define STAGE_TEST(function, condition)                                                            \
    static bool function(const void *model)                                                        \
    {                                                                                              \
        const struct pipeline_state *const state = model;                                          \
        return condition;                                                                          \
    }

STAGE_TEST(is_pixel, state->stage == SHADER_PIXEL)
STAGE_TEST(is_vertex, state->stage == SHADER_VERTEX)
STAGE_TEST(is_geometry, state->stage == SHADER_GEOMETRY)
STAGE_TEST(is_hull, state->stage == SHADER_HULL)
STAGE_TEST(is_domain, state->stage == SHADER_DOMAIN)
STAGE_TEST(is_mesh, state->stage == SHADER_MESH)
STAGE_TEST(is_amplification, state->stage == SHADER_AMPLIFICATION)
STAGE_TEST(is_tessellation, is_hull(state) || is_domain(state))
STAGE_TEST(uses_view_id, state->uses_view_id != 0)
STAGE_TEST(has_patch_masks, uses_view_id(state) && (is_hull(state) || is_mesh(state)))

#define FOR_PIXEL .when = is_pixel, .only_for = "a pixel shader"
#define FOR_GEOMETRY .when = is_geometry, .only_for = "a geometry shader"
#define FOR_HULL .when = is_hull, .only_for = "a hull shader"
#define FOR_DOMAIN .when = is_domain, .only_for = "a domain shader"
#define FOR_TESSELLATION .when = is_tessellation, .only_for = "a hull or domain shader"
#define FOR_MESH .when = is_mesh, .only_for = "a mesh shader"

#define NUMBER(member) AS_NUMBER(struct pipeline_state, member)
#define ENUM(member, table) AS_ENUM(struct pipeline_state, member, table)
#define DERIVED(member) AS_DERIVED(struct pipeline_state, member)
#define PLACE(member) AS_PLACE(struct pipeline_state, member)
#define ELEMENTS(which)                                                                            \
    AS_RECORDS(struct pipeline_state, elements[which].list, pipeline_element_record), .since = 1
#define BIT_ROW(member) AS_WORDS(struct pipeline_state, member, true), .since = 1, .quiet = true
#define BIT_TABLE(member)                                                                          \
    AS_LIST(struct pipeline_state, member, .kind = FIELD_LIST, .item = &bit_word, .flow = true),   \
        .since = 1, .quiet = true, .positional = true

static const struct field bit_word = { .kind = FIELD_NUMBER,
                                       .size = sizeof(uint32_t),
                                       .hex = true };

/* The WIRE offsets count from the start of the runtime info, the part's first record. */
static const struct field state_fields[] = {
    { "Version", NUMBER(version), .required = true, .sets_version = true },
    { "Version", PLACE(version_place) },
    { "ShaderStage", ENUM(stage, shader_kind_names), WIRE(24, 1), .required = true },
    { "DepthOutput", NUMBER(info.writes_depth), WIRE(0, 1), FOR_PIXEL },
    { "SampleFrequency", NUMBER(info.runs_per_sample), WIRE(1, 1), FOR_PIXEL },
    { "InputPrimitive", ENUM(info.input_primitive, input_primitive_names), WIRE(0, 4),
      FOR_GEOMETRY },
    { "OutputTopology", ENUM(info.output_topology, topology_names), WIRE(4, 4), FOR_GEOMETRY },
    { "OutputStreamMask", NUMBER(info.stream_mask), WIRE(8, 4), FOR_GEOMETRY },
    { "InputControlPointCount", NUMBER(info.input_control_points), WIRE(0, 4), FOR_TESSELLATION },
    { "OutputControlPointCount", NUMBER(info.output_control_points), WIRE(4, 4), FOR_HULL },
    { "OutputPositionPresent", NUMBER(info.writes_position), WIRE(0, 1), .when = is_vertex,
      .only_for = "a vertex, geometry or domain shader" },
    { "OutputPositionPresent", NUMBER(info.writes_position), WIRE(12, 1), FOR_GEOMETRY },
    { "OutputPositionPresent", NUMBER(info.writes_position), WIRE(4, 1), FOR_DOMAIN },
    { "TessellatorDomain", ENUM(info.domain, tessellator_domain_names), WIRE(8, 4),
      FOR_TESSELLATION },
    { "TessellatorOutputPrimitive", ENUM(info.tessellator_primitive, tessellator_output_names),
      WIRE(12, 4), FOR_HULL },
    { "GroupSharedBytesUsed", NUMBER(info.group_shared_bytes), WIRE(0, 4), FOR_MESH },
    { "GroupSharedBytesDependentOnViewID", NUMBER(info.view_dependent_bytes), WIRE(4, 4),
      FOR_MESH },
    { "PayloadSizeInBytes", NUMBER(info.payload_bytes), WIRE(0, 4), .when = is_amplification,
      .only_for = "a mesh or amplification shader" },
    { "PayloadSizeInBytes", NUMBER(info.payload_bytes), WIRE(8, 4), FOR_MESH },
    { "MaxOutputVertices", NUMBER(info.max_output_vertices), WIRE(12, 2), FOR_MESH },
    { "MaxOutputPrimitives", NUMBER(info.max_output_primitives), WIRE(14, 2), FOR_MESH },
    { "StageBytes", AS_BYTES(struct pipeline_state, info.unused),
      .byte_count = PIPELINE_STAGE_BYTES, .quiet = true },
    { "MinimumWaveLaneCount", NUMBER(least_wave_size), WIRE(16, 4) },
    { "MaximumWaveLaneCount", NUMBER(greatest_wave_size), WIRE(20, 4),
      .default_value = UINT32_MAX },

    { "UsesViewID", NUMBER(uses_view_id), WIRE(25, 1), .since = 1 },
    { "MaxVertexCount", NUMBER(info.max_vertex_count), WIRE(26, 2), .since = 1, FOR_GEOMETRY },
    { "SigPatchConstOrPrimVectors", DERIVED(patch_vectors), WIRE(26, 1), .since = 1,
      FOR_TESSELLATION },
    { "SigPrimVectors", DERIVED(patch_vectors), WIRE(26, 1), .since = 1, FOR_MESH },
    { "MeshOutputTopology", ENUM(info.mesh_topology, mesh_topology_names), WIRE(27, 1), .since = 1,
      FOR_MESH },
    { "NumSigInputElements", DERIVED(elements[PIPELINE_INPUTS].count), WIRE(28, 1), .since = 1 },
    { "NumSigOutputElements", DERIVED(elements[PIPELINE_OUTPUTS].count), WIRE(29, 1), .since = 1 },
    { "NumSigPatchOrPrimElements", DERIVED(elements[PIPELINE_PATCH].count), WIRE(30, 1),
      .since = 1 },
    { "SigInputVectors", DERIVED(input_vectors), WIRE(31, 1), .since = 1 },
    { "SigOutputVectors",
      AS_LIST(struct pipeline_state, output_vectors, .kind = FIELD_DERIVED, WIRE(0, 1)), .since = 1,
      .flow = true },
    { "SigOutputVectors", PLACE(output_vectors_place) },
    { "NumThreadsX", NUMBER(threads[0]), WIRE(36, 4), .since = 2 },
    { "NumThreadsY", NUMBER(threads[1]), WIRE(40, 4), .since = 2 },
    { "NumThreadsZ", NUMBER(threads[2]), WIRE(44, 4), .since = 2 },
    { "EntryName", AS_STRING(struct pipeline_state, entry_name), .since = 3 },
    { "EntryNameOffset", DERIVED(entry_name_offset), WIRE(48, 4), .since = 3 },
    { "NumBytesGroupSharedMemory", NUMBER(group_shared_bytes), WIRE(52, 4), .since = 4 },
    { "Tail", AS_BYTES(struct pipeline_state, tail), .quiet = true },

    { "ShortResources", AS_BOOL(struct pipeline_state, has_short_resources), .since = 2,
      .quiet = true },
    { "ResourceStride", DERIVED(resource_stride) },
    { "RuntimeInfoSize", DERIVED(info_size) },
    { "StringTable", AS_RECORDS(struct pipeline_state, listed_strings, listed_string_record),
      .since = 1, .quiet = true },
    { "StringTable", PLACE(listed_strings_place) },
    { "NumResources", DERIVED(resource_count) },
    { "Resources", AS_RECORDS(struct pipeline_state, resources, pipeline_resource_record) },
    { "StringTableSize", DERIVED(strings_size), .since = 1 },
    { "NumIndices", DERIVED(index_count), .since = 1 },
    { "ElementStride", DERIVED(element_stride), .since = 1 },
    { "IndexTable", AS_WORDS(struct pipeline_state, index_table, false), .since = 1,
      .quiet = true },
    { "SigInputElements", ELEMENTS(PIPELINE_INPUTS) },
    { "SigOutputElements", ELEMENTS(PIPELINE_OUTPUTS) },
    { "SigPatchOrPrimElements", ELEMENTS(PIPELINE_PATCH) },
    { "OutputVectorMasks", BIT_TABLE(output_masks.streams), .when = uses_view_id,
      .only_for = "a shader whose UsesViewID is not 0" },
    { "OutputVectorMasks", PLACE(output_masks.place) },
    { "PatchOrPrimMasks", BIT_ROW(patch_masks.words), .when = has_patch_masks,
      .only_for = "a hull or mesh shader whose UsesViewID is not 0" },
    { "PatchOrPrimMasks", PLACE(patch_masks.place) },
    { "InputOutputMap", BIT_TABLE(input_to_output.streams) },
    { "InputOutputMap", PLACE(input_to_output.place) },
    { "InputPatchMap", BIT_ROW(input_to_patch.words), FOR_HULL },
    { "InputPatchMap", PLACE(input_to_patch.place) },
    { "PatchOutputMap", BIT_ROW(patch_to_output.words), FOR_DOMAIN },
    { "PatchOutputMap", PLACE(patch_to_output.place) },
};

static void check_streams(struct mapper *mapper, const char *key, size_t count, struct place place)
{
    if (count > PIPELINE_STREAMS)
        report_error(mapper->diagnostics, place,
                     "%s has %zu items, but there are only %d streams; give one for each", key,
                     count, PIPELINE_STREAMS);
}

static void check_state(struct mapper *mapper, void *model)
{
    const struct pipeline_state *const state = model;
    if (state->version > PIPELINE_LAST_VERSION)
        report_error(mapper->diagnostics, state->version_place,
                     "Version is %" PRIu32
                     ", but the last one known is %d; give that, and what is newer as Tail",
                     state->version, PIPELINE_LAST_VERSION);
    for (size_t i = 0; i < state->resources.count && state->has_short_resources; i++) {
        const struct pipeline_resource *const resource = &state->resources.items[i];
        if (resource->kind != 0 || resource->flags.bits != 0)
            report_error(mapper->diagnostics, resource->place,
                         "with ShortResources a resource has no room for Kind and Flags; remove "
                         "them, or remove ShortResources");
    }
    check_streams(mapper, "SigOutputVectors", state->output_vectors.count,
                  state->output_vectors_place);
    check_streams(mapper, "OutputVectorMasks", state->output_masks.streams.count,
                  state->output_masks.place);
    check_streams(mapper, "InputOutputMap", state->input_to_output.streams.count,
                  state->input_to_output.place);
}

const struct record pipeline_state_record = { "a pipeline state",
                                              RECORD_OF(struct pipeline_state, state_fields),
                                              .check = check_state };
