/* The parts of RDAT that only repeat metadata: work graph nodes, and subobjects. */
#include "code/dxil/shader/tuples.h"
#include "derive/from_code/builders.h"
#include "parts/rdat/tables.h"

#include <inttypes.h>

/* Of an entry point's properties. */
enum node_tag {
    TAG_THREADS = 4,
    TAG_IS_PROGRAM_ENTRY = 14,
    TAG_ID,
    TAG_ROOT_TABLE_INDEX,
    TAG_SHARES_INPUT_OF,
    TAG_GRID,
    TAG_MAX_RECURSION_DEPTH,
    TAG_INPUTS,
    TAG_OUTPUTS,
    TAG_MAX_GRID,
};

enum io_tag {
    TAG_OUTPUT_ID,
    TAG_IO_FLAGS,
    TAG_RECORD_TYPE,
    TAG_MAX_RECORDS,
    TAG_SHARED_WITH,
    TAG_ARRAY_SIZE,
    TAG_ALLOWS_SPARSE,
};

enum record_tag {
    TAG_RECORD_SIZE,
    TAG_RECORD_GRID,
    TAG_RECORD_ALIGNMENT,
};

/* Bits of node_io.kind. */
enum {
    IO_INPUT = 0x1,
    IO_OUTPUT = 0x2,
    IO_GRANULARITY = 0x60,
};

static uint32_t number_at(struct tuple pairs, uint32_t tag, const char *what, uint32_t absent)
{
    const size_t index = tuple_tagged(pairs, tag);
    return index > 0 ? tuple_u32(pairs, index, what) : absent;
}

/* Empty if the list lacks the tag. */
static struct tuple tuple_at(struct tuple pairs, uint32_t tag, struct tuple_shape shape)
{
    const size_t index = tuple_tagged(pairs, tag);
    return index > 0 ? tuple_child(pairs, index, &shape) : (struct tuple){ pairs.reader };
}

/* NULL for an ID without a name, unless `is_required`. */
static struct node_id *id_at(struct tuple pairs, uint32_t tag, bool is_required)
{
    const struct tuple tuple = tuple_at(pairs, tag, (struct tuple_shape){ "a node's ID", 2 });
    struct node_id *const id = NEW(pairs.reader->arena, struct node_id);
    id->name = tuple_string(tuple, 0, "the name");
    id->index = tuple_u32(tuple, 1, "the index");
    return is_required || id->name.size > 0 ? id : NULL;
}

/* Three counts, of threads or of groups. RDAT leaves them out if all are zero. */
static number_list grid_at(struct tuple pairs, uint32_t tag)
{
    const struct tuple grid = tuple_at(pairs, tag, (struct tuple_shape){ "a dispatch grid", 3 });
    uint32_t *const counts = NEW_ARRAY(pairs.reader->arena, uint32_t, 3);
    for (size_t i = 0; i < 3; i++)
        counts[i] = tuple_u32(grid, i, "a count");
    return (number_list){ counts, (counts[0] | counts[1] | counts[2]) != 0 ? 3 : 0 };
}

static void read_record_type(struct tuple type, struct node_io *io)
{
    io->record_size = tuple_tagged_u32(type, TAG_RECORD_SIZE, "the size");
    if (io->record_size == 0)
        return;
    io->record_alignment = tuple_tagged_u32(type, TAG_RECORD_ALIGNMENT, "the alignment");
    const struct tuple grid =
        tuple_at(type, TAG_RECORD_GRID, (struct tuple_shape){ "a record's SV_DispatchGrid", 3 });
    struct record_grid *const found = NEW(type.reader->arena, struct record_grid);
    found->offset = (uint16_t)tuple_u32(grid, 0, "the offset");
    found->type = (uint16_t)tuple_u32(grid, 1, "the component type");
    found->components = tuple_u8(grid, 2, "the component count");
    io->grid = found->type != DXIL_COMPONENT_INVALID ? found : NULL;
}

static struct node_io read_io(struct tuple pairs)
{
    const uint32_t flags = tuple_tagged_u32(pairs, TAG_IO_FLAGS, "the flags");
    struct node_io io = { .kind = (uint8_t)flags, .flags = flags >> 8, .shared_with = NULL_REF };
    const bool is_output = (flags & (IO_OUTPUT | IO_GRANULARITY)) == IO_OUTPUT;
    if (is_output || (flags & IO_INPUT))
        io.max_records = tuple_tagged_u32(pairs, TAG_MAX_RECORDS, "MaxRecords");
    if (is_output) {
        io.output = id_at(pairs, TAG_OUTPUT_ID, true);
        io.array_size = tuple_tagged_u32(pairs, TAG_ARRAY_SIZE, "the array size");
        io.allows_sparse = tuple_tagged_u32(pairs, TAG_ALLOWS_SPARSE, "AllowSparseNodes") != 0;
    }
    if (is_output && io.max_records == 0)
        io.shared_with = number_at(pairs, TAG_SHARED_WITH, "MaxRecordsSharedWith", NULL_REF);
    read_record_type(tuple_at(pairs, TAG_RECORD_TYPE,
                              (struct tuple_shape){ "a record type", .has_pairs = true }),
                     &io);
    return io;
}

static io_list ios_at(struct tuple pairs, uint32_t tag, const char *noun)
{
    static const struct tuple_shape shape = { "a node's input or output", .has_pairs = true };
    const struct tuple list = tuple_at(pairs, tag, (struct tuple_shape){ noun });
    io_list ios;
    ALLOCATE(pairs.reader->arena, ios, list.count);
    for (size_t i = 0; i < ios.count; i++)
        ios.items[i] = read_io(tuple_child(list, i, &shape));
    return ios;
}

void node_from_code(struct tuple_reader *reader, const struct dxil_entry *entry,
                    struct library_function *function)
{
    static const struct tuple_shape shape = { "the list of properties", .has_pairs = true };
    reader->root = "dx.entryPoints";
    const struct tuple pairs = tuple_open(reader, entry->properties, &shape);
    if (tuple_tagged_u32(pairs, TAG_IS_PROGRAM_ENTRY, "the program entry flag") != 0)
        function->flags |= FUNCTION_IS_PROGRAM_ENTRY;
    struct node_shader *const node = function->node = NEW(reader->arena, struct node_shader);
    node->launch = entry->launch;
    node->id = id_at(pairs, TAG_ID, false);
    node->threads = grid_at(pairs, TAG_THREADS);
    node->root_table_index = number_at(pairs, TAG_ROOT_TABLE_INDEX, "the table index", NULL_REF);
    node->shares_input_of = id_at(pairs, TAG_SHARES_INPUT_OF, false);
    node->grid = grid_at(pairs, TAG_GRID);
    node->max_recursion_depth = tuple_tagged_u32(pairs, TAG_MAX_RECURSION_DEPTH, "the depth");
    node->max_grid = grid_at(pairs, TAG_MAX_GRID);
    node->inputs = ios_at(pairs, TAG_INPUTS, "a node's list of inputs");
    node->outputs = ios_at(pairs, TAG_OUTPUTS, "a node's list of outputs");
}

static void read_signature(struct tuple tuple, struct subobject *subobject)
{
    static const struct tuple_shape shape = { "a root signature", 1 };
    const struct dxil_constant *const array =
        tuple_array(tuple_child(tuple, 2, &shape), 0, "the data", DXIL_I8);
    struct buffer bytes = { .arena = tuple.reader->arena };
    for (size_t i = 0; array && i < array->count; i++)
        buffer_byte(&bytes, (uint8_t)array->numbers[i]);
    subobject->signature_data = buffer_span(&bytes);
}

static void read_subobject(struct tuple tuple, struct subobject *subobject)
{
    record_set_defaults(&subobject_record, subobject);
    subobject->name = tuple_string(tuple, 0, "the name");
    subobject->kind = tuple_u32(tuple, 1, "the kind");
    switch (subobject->kind) {
    case SUBOBJECT_STATE_OBJECT_CONFIG:
        subobject->state_flags = tuple_u32(tuple, 2, "the flags");
        break;
    case SUBOBJECT_GLOBAL_ROOT_SIGNATURE:
    case SUBOBJECT_LOCAL_ROOT_SIGNATURE:
        read_signature(tuple, subobject);
        break;
    case SUBOBJECT_ASSOCIATION: {
        subobject->associated = tuple_string(tuple, 2, "the associated subobject");
        const struct tuple exports =
            tuple_child(tuple, 3, &(struct tuple_shape){ "a list of exports" });
        for (size_t i = 0; i < exports.count; i++)
            *APPEND(tuple.reader->arena, subobject->exports) =
                tuple_string(exports, i, "an export");
        break;
    }
    case SUBOBJECT_SHADER_CONFIG:
        subobject->max_payload_size = tuple_u32(tuple, 2, "the payload size");
        subobject->max_attribute_size = tuple_u32(tuple, 3, "the attribute size");
        break;
    case SUBOBJECT_PIPELINE_CONFIG:
    case SUBOBJECT_PIPELINE_CONFIG_1:
        subobject->max_recursion_depth = tuple_u32(tuple, 2, "the recursion depth");
        if (subobject->kind == SUBOBJECT_PIPELINE_CONFIG_1)
            subobject->pipeline_flags = tuple_u32(tuple, 3, "the flags");
        break;
    case SUBOBJECT_HIT_GROUP:
        subobject->hit_group_type = tuple_u32(tuple, 2, "the type");
        subobject->intersection = tuple_string(tuple, 3, "the intersection shader");
        subobject->any_hit = tuple_string(tuple, 4, "the any-hit shader");
        subobject->closest_hit = tuple_string(tuple, 5, "the closest-hit shader");
        break;
    default:
        tuple_fail(tuple.reader, tuple.id,
                   "a subobject in !" SUBOBJECTS_ROOT " has the kind %" PRIu32
                   ", but the kinds are 0 to 2 and 8 to 12",
                   subobject->kind);
    }
}

subobject_list subobjects_from_code(struct tuple_reader *reader)
{
    static const struct tuple_shape shape = { "a subobject" };
    const struct dxil_named_metadata *const root = tuple_find_root(reader, SUBOBJECTS_ROOT);
    subobject_list subobjects;
    ALLOCATE(reader->arena, subobjects, root ? root->operands.count : 0);
    for (size_t i = 0; root && i < subobjects.count; i++)
        read_subobject(tuple_open(reader, root->operands.items[i], &shape), &subobjects.items[i]);
    return subobjects;
}
