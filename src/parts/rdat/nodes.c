/* The work graph nodes of an RDAT. */
#include "parts/rdat/tables.h"

static const struct field id_fields[] = {
    { "Name", AS_STRING(struct node_id, name), WIRE(0, 4), .required = true },
    { "Index", AS_NUMBER(struct node_id, index), WIRE(4, 4) },
};
const struct record node_id_record = { "a node's ID", RECORD_OF(struct node_id, id_fields) };

/* These are DXIL's component types, which a signature part numbers differently. */
static const struct names grid_type_names = NAMES({ "UInt16", 3 }, { "UInt32", 5 });

static const struct field grid_fields[] = {
    { "ByteOffset", AS_NUMBER(struct record_grid, offset), WIRE(0, 2) },
    { "NumComponents", AS_NUMBER(struct record_grid, components), WIRE_BITS(2, 2, 0, 2),
      .required = true },
    { "ComponentType", AS_ENUM(struct record_grid, type, grid_type_names), WIRE_BITS(2, 2, 2, 14),
      .required = true },
};
static const struct record grid_record = { "a record's dispatch grid",
                                           RECORD_OF(struct record_grid, grid_fields) };

static const struct names io_kind_names = NAMES(
    { "EmptyNodeInput", 0x09 }, { "ThreadNodeInputRecord", 0x21 },
    { "RWThreadNodeInputRecord", 0x25 }, { "GroupNodeInputRecords", 0x41 },
    { "RWGroupNodeInputRecords", 0x45 }, { "DispatchNodeInputRecord", 0x61 },
    { "RWDispatchNodeInputRecord", 0x65 }, { "NodeOutput", 0x06 }, { "NodeOutputArray", 0x16 },
    { "EmptyNodeOutput", 0x0A }, { "EmptyNodeOutputArray", 0x1A },
    { "ThreadNodeOutputRecords", 0x26 }, { "GroupNodeOutputRecords", 0x46 });

static const struct names io_flag_names =
    NAMES({ "TrackRWInputSharing", 0x1 }, { "GloballyCoherent", 0x2 });

static bool has_output_id(const void *model)
{
    return ((const struct node_io *)model)->output != NULL;
}

static const struct field io_fields[] = {
    { "Kind", AS_ENUM(struct node_io, kind, io_kind_names), WIRE(0, 1), .required = true },
    { "OtherFlags", AS_FLAGS(struct node_io, flags, io_flag_names), WIRE(1, 3) },
    { "OutputID", AS_POINTER(struct node_io, output, node_id_record), ATTRIBUTE(1), .flow = true,
      .identifies = true },
    { "OutputArraySize", AS_NUMBER(struct node_io, array_size), ATTRIBUTE(6), .quiet = true,
      .when = has_output_id, .only_for = "an output with an OutputID" },
    { "MaxRecords", AS_NUMBER(struct node_io, max_records), ATTRIBUTE(2), .quiet = true },
    { "MaxRecordsSharedWith", AS_NUMBER(struct node_io, shared_with), ATTRIBUTE(3),
      .default_value = NULL_REF, .quiet = true },
    { "AllowSparseNodes", AS_BOOL(struct node_io, allows_sparse), ATTRIBUTE(7), .quiet = true },
    { "RecordSizeInBytes", AS_NUMBER(struct node_io, record_size), ATTRIBUTE(4), .quiet = true },
    { "RecordDispatchGrid", AS_POINTER(struct node_io, grid, grid_record), ATTRIBUTE(5),
      .flow = true },
    { "RecordAlignmentInBytes", AS_NUMBER(struct node_io, record_alignment), ATTRIBUTE(8),
      .quiet = true },
};
const struct record node_io_record = { "a node's input or output",
                                       RECORD_OF(struct node_io, io_fields) };

const struct names node_launch_names =
    NAMES({ "Broadcasting", 1 }, { "Coalescing", 2 }, { "Thread", 3 }, { "Mesh", 4 });

#define AS_GRID(member)                                                                            \
    AS_LIST(struct node_shader, member, .kind = FIELD_NUMBER), .flow = true, .quiet = true

static const struct field shader_fields[] = {
    { "LaunchType", AS_ENUM(struct node_shader, launch, node_launch_names), WIRE(0, 4),
      .required = true },
    { "GroupSharedBytesUsed", AS_NUMBER(struct node_shader, group_shared_size), WIRE(4, 4),
      .quiet = true },
    { "ID", AS_POINTER(struct node_shader, id, node_id_record), ATTRIBUTE(1), .flow = true },
    { "NumThreads", AS_GRID(threads), ATTRIBUTE(2) },
    { "LocalRootArgumentsTableIndex", AS_NUMBER(struct node_shader, root_table_index), ATTRIBUTE(6),
      .default_value = NULL_REF, .quiet = true },
    { "ShareInputOf", AS_POINTER(struct node_shader, shares_input_of, node_id_record), ATTRIBUTE(3),
      .flow = true },
    { "DispatchGrid", AS_GRID(grid), ATTRIBUTE(4) },
    { "MaxRecursionDepth", AS_NUMBER(struct node_shader, max_recursion_depth), ATTRIBUTE(5),
      .quiet = true },
    { "MaxDispatchGrid", AS_GRID(max_grid), ATTRIBUTE(7) },
    { "Inputs", AS_RECORDS(struct node_shader, inputs, node_io_record), WIRE(16, 4),
      .quiet = true },
    { "Outputs", AS_RECORDS(struct node_shader, outputs, node_io_record), WIRE(12, 4),
      .quiet = true, .positional = true },
};
const struct record node_shader_record = { "a work graph node",
                                           RECORD_OF(struct node_shader, shader_fields) };

const uint32_t *node_shader_threads(const struct node_shader *node)
{
    return node->threads.count == 3 ? node->threads.items : NULL;
}
