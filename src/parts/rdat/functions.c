/* The functions of an RDAT, and the resources that they use. */
#include "parts/rdat/tables.h"

#include "base/limits.h"
#include "d3d/resource_names.h"
#include "d3d/shader_kind.h"
#include "parts/features.h"
#include "text/spelling.h"
#include "text/text.h"

#include <inttypes.h>

enum {
    STAGE_BITS = 32,
    ALL_STAGES = (2 << SHADER_NODE) - 1,
};

/* In a dictionary of resource rows by name: several resources have this name. */
#define AMBIGUOUS SIZE_MAX

static const struct names class_names = NAMES({ "SRV", 0 }, { "UAV", 1 }, { "CBV", 2 },
                                              { "CBuffer", 2 }, { "Sampler", 3 }, { "Invalid", 4 });

static const struct names bound_names = NAMES({ "unbounded", UINT32_MAX });

static const struct names resource_flag_names = NAMES(
    { "GloballyCoherent", LIBRARY_GLOBALLY_COHERENT }, { "HasCounter", LIBRARY_HAS_COUNTER },
    { "RasterizerOrdered", LIBRARY_RASTERIZER_ORDERED },
    { "DynamicIndexing", LIBRARY_DYNAMIC_INDEXING }, { "UsedByAtomic64", LIBRARY_USED_BY_ATOMIC64 },
    { "ReorderCoherent", LIBRARY_REORDER_COHERENT });

static const struct field resource_fields[] = {
    { NULL, AS_PLACE(struct library_resource, place) },
    { "Name", AS_STRING(struct library_resource, name), WIRE(24, 4), .required = true,
      .identifies = true },
    { "Class", AS_ENUM(struct library_resource, resource_class, class_names), WIRE(0, 4),
      .required = true },
    { "Kind", AS_ENUM(struct library_resource, kind, resource_kind_names), WIRE(4, 4),
      .required = true },
    { "ID", AS_NUMBER(struct library_resource, id), WIRE(8, 4) },
    { "Space", AS_NUMBER(struct library_resource, space), WIRE(12, 4) },
    { "LowerBound", AS_NUMBER(struct library_resource, lower_bound), WIRE(16, 4),
      .required = true },
    { "UpperBound", AS_ENUM(struct library_resource, upper_bound, bound_names), WIRE(20, 4),
      .required = true },
    { "OtherFlags", AS_FLAGS(struct library_resource, flags, resource_flag_names), WIRE(28, 4) },
    { "Extra", AS_BYTES(struct library_resource, extra), .quiet = true },
};
const struct record library_resource_record = {
    "a library's resource", RECORD_OF(struct library_resource, resource_fields)
};

/* The stage masks that DXC writes for a plain function, from validator 1.8, 1.5 and 1.3 on. */
static const struct names stage_set_names =
    NAMES({ "All", ALL_STAGES }, { "AllBeforeNode", (1 << SHADER_NODE) - 1 },
          { "AllBeforeMesh", (1 << SHADER_MESH) - 1 });

static const struct field stage_field = { .kind = FIELD_NUMBER,
                                          .size = sizeof(uint32_t),
                                          .names = &shader_kind_names };
static const struct field stage_forms[] = {
    { .kind = FIELD_NUMBER, .size = sizeof(uint32_t), .names = &stage_set_names },
    { .kind = FIELD_LIST, .item = &stage_field, .flow = true },
};

static void read_stages(struct mapper *mapper, const struct field *field, const struct node *node,
                        void *value)
{
    struct stage_mask *const mask = value;
    mask->stated = true;
    if (node->kind == NODE_TEXT) {
        field_read(mapper, &stage_forms[0], field->key, node, &mask->bits);
        return;
    }
    number_list stages = { 0 };
    field_read(mapper, &stage_forms[1], field->key, node, &stages);
    for (size_t i = 0; i < stages.count; i++) {
        if (stages.items[i] < STAGE_BITS)
            mask->bits |= UINT32_C(1) << stages.items[i];
        else
            report_error(mapper->diagnostics, node->place,
                         "%s lists %" PRIu32 ", but has room only for stages below %d", field->key,
                         stages.items[i], STAGE_BITS);
    }
}

static struct node *write_stages(struct mapper *mapper, const struct field *field,
                                 const void *value)
{
    (void)field;
    const struct stage_mask *const mask = value;
    if (!mask->stated)
        return NULL;
    if (names_text(&stage_set_names, mask->bits))
        return field_write(mapper, &stage_forms[0], &mask->bits);
    uint32_t kinds[STAGE_BITS];
    number_list stages = { kinds, 0 };
    for (uint32_t kind = 0; kind < STAGE_BITS; kind++)
        if (mask->bits >> kind & 1)
            kinds[stages.count++] = kind;
    return field_write(mapper, &stage_forms[1], &stages);
}

static const struct custom stages_custom = { read_stages, write_stages, stage_forms,
                                             COUNT_OF(stage_forms) };

static const struct field target_fields[] = {
    { "Major", AS_NUMBER(struct shader_target, major), WIRE_BITS(0, 1, 4, 4), .default_value = 6 },
    { "Minor", AS_NUMBER(struct shader_target, minor), WIRE_BITS(0, 1, 0, 4) },
    { "ShaderKind", AS_DERIVED(struct shader_target, kind), WIRE(2, 2),
      .names = &shader_kind_names },
};
static const struct record target_record = { "a shader model",
                                             RECORD_OF(struct shader_target, target_fields) };

static const struct names function_flag_names = NAMES(
    { "NodeProgramEntry", FUNCTION_IS_PROGRAM_ENTRY },
    { "OutputPositionPresent", FUNCTION_WRITES_POSITION }, { "DepthOutput", FUNCTION_WRITES_DEPTH },
    { "SampleFrequency", FUNCTION_RUNS_PER_SAMPLE }, { "UsesViewID", FUNCTION_USES_VIEW_ID });

static bool is_node(const void *function)
{
    return ((const struct library_function *)function)->kind == SHADER_NODE;
}

static bool has_no_node(const void *function)
{
    return ((const struct library_function *)function)->node == NULL;
}

static bool names_no_resources(const void *function)
{
    return ((const struct library_function *)function)->resources.count == 0;
}

static const struct field function_fields[] = {
    { NULL, AS_PLACE(struct library_function, place) },
    { "Name", AS_STRING(struct library_function, name), WIRE(0, 4), .required = true,
      .identifies = true },
    { "UnmangledName", AS_STRING(struct library_function, unmangled_name), WIRE(4, 4),
      .quiet = true },
    { "UnmangledName", AS_PLACE(struct library_function, unmangled_name_place) },
    { "ShaderKind", AS_ENUM(struct library_function, kind, shader_kind_names), WIRE(16, 4),
      .required = true },
    { "MinShaderModel", AS_RECORD(struct library_function, target, target_record), WIRE(40, 4),
      .flow = true },
    { "Stages", AS_CUSTOM(struct library_function, stages, stages_custom) },
    { NULL, AS_NUMBER(struct library_function, stages.bits), WIRE(36, 4) },
    { "Features", AS_RECORD(struct library_function, features, features_record), WIRE(28, 8),
      .flow = true, .quiet = true },

    { "Resources", AS_LIST(struct library_function, resources, .kind = FIELD_STRING), .flow = true,
      .quiet = true },
    { "Resources", AS_PLACE(struct library_function, resources_place) },
    { "ResourceRows", AS_LIST(struct library_function, resource_rows, .kind = FIELD_NUMBER),
      WIRE(8, 4), .flow = true, .quiet = true, .when = names_no_resources,
      .only_for = "a function without Resources" },
    { "Dependencies", AS_LIST(struct library_function, dependencies, .kind = FIELD_STRING),
      WIRE(12, 4), .quiet = true },
    { "PayloadSizeInBytes", AS_NUMBER(struct library_function, payload_size), WIRE(20, 4),
      .quiet = true },
    { "AttributeSizeInBytes", AS_NUMBER(struct library_function, attribute_size), WIRE(24, 4),
      .quiet = true },

    { "MinimumWaveLaneCount", AS_NUMBER(struct library_function, min_wave_size), WIRE(44, 1),
      .quiet = true },
    { "MaximumWaveLaneCount", AS_NUMBER(struct library_function, max_wave_size), WIRE(45, 1),
      .quiet = true },
    { "OtherFlags", AS_FLAGS(struct library_function, flags, function_flag_names), WIRE(46, 2) },
    { "Node", AS_POINTER(struct library_function, node, node_shader_record), .when = is_node,
      .only_for = "ShaderKind Node" },
    { "InfoRow", AS_NUMBER(struct library_function, info_row), WIRE(48, 4),
      .default_value = NULL_REF, .quiet = true, .when = has_no_node,
      .only_for = "a function without a Node" },
    { "Extra", AS_BYTES(struct library_function, extra), .quiet = true },
};
const struct record library_function_record = {
    "a library's function", RECORD_OF(struct library_function, function_fields)
};

struct span unmangled(struct span name)
{
    const struct span rest = span_from(name, 2);
    return span_starts_with(name, "\1?") ? span_slice(rest, 0, span_find(rest, 0, '@')) : name;
}

static uint32_t usual_stages(uint32_t kind)
{
    if (kind == SHADER_LIBRARY)
        return ALL_STAGES;
    return kind < STAGE_BITS ? UINT32_C(1) << kind : 0;
}

static struct dictionary rows_by_name(struct arena *arena, const struct runtime_data *library)
{
    struct dictionary rows = { .arena = arena };
    for (size_t i = 0; i < library->resources.count; i++) {
        size_t *const row = dictionary_intern(&rows, library->resources.items[i].name, i);
        if (*row != i)
            *row = AMBIGUOUS;
    }
    return rows;
}

/*
 * In the bytes a function lists its resources by row number, and this turns those into names.
 * Functions can share one long list, so past an `allowance` of bytes of names they keep the
 * numbers.
 */
static void name_resources(const struct runtime_data *library,
                           const struct dictionary *rows_by_name, uint64_t *allowance,
                           struct library_function *function)
{
    string_list names = { NULL };
    for (size_t i = 0; i < function->resource_rows.count; i++) {
        const uint32_t row = function->resource_rows.items[i];
        if (row >= library->resources.count)
            return;
        const struct span name = library->resources.items[row].name;
        if (name.size > *allowance)
            return;
        *allowance -= name.size;
        if (*dictionary_find(rows_by_name, name) == AMBIGUOUS)
            return;
        *APPEND(rows_by_name->arena, names) = name;
    }
    function->resources = names;
    function->resource_rows = (number_list){ NULL };
}

static void decode_function(struct table_reader *reader, uint32_t row,
                            struct library_function *function)
{
    function->extra = row_decode(reader, TABLE_FUNCTIONS, row, function);
    if (span_equal(function->unmangled_name, unmangled(function->name)))
        function->unmangled_name.size = 0;
    function->stages.stated = function->stages.bits != usual_stages(function->kind);
    /* A preview of DXC 1.8 had its nodes in tables of other types. */
    if (is_node(function) && function->info_row != NULL_REF && reader->keeping < KEEP_NODES &&
        reader->tables[TABLE_NODE_SHADERS].size > 0) {
        function->node = NEW(reader->data->arena, struct node_shader);
        row_decode(reader, TABLE_NODE_SHADERS, function->info_row, function->node);
    }
}

static int compare_positions(const void *left, const void *right)
{
    const uint8_t *const a = ((const struct span *)left)->data;
    const uint8_t *const b = ((const struct span *)right)->data;
    return (a > b) - (a < b);
}

/*
 * DXC adds the names of called functions to the string pool in the order of their declarations.
 * Only the pool records that order, so it is recovered from the strings' positions.
 */
static void find_dependency_order(struct arena *arena, struct runtime_data *library)
{
    struct dictionary seen = { .arena = arena };
    string_list order = { 0 };
    bool is_usual = true;
    for (size_t i = 0; i < library->functions.count; i++) {
        const string_list names = library->functions.items[i].dependencies;
        for (size_t j = 0; j < names.count; j++) {
            if (*dictionary_intern(&seen, names.items[j], order.count) < order.count)
                continue;
            is_usual &= order.count == 0 || order.items[order.count - 1].data < names.items[j].data;
            *APPEND(arena, order) = names.items[j];
        }
    }
    if (!is_usual) {
        SORT(order, compare_positions);
        library->dependency_order = order;
    }
}

void functions_decode(struct table_reader *reader, struct runtime_data *library)
{
    struct arena *const arena = reader->data->arena;
    const struct dictionary rows = rows_by_name(arena, library);
    uint64_t allowance = (uint64_t)reader->data->bytes.size * LIMIT_REREADS;
    ALLOCATE(arena, library->functions,
             count_rows(reader, TABLE_FUNCTIONS, &library->function_stride));
    for (uint32_t i = 0; i < library->functions.count && cursor_ok(reader->data); i++) {
        decode_function(reader, i, &library->functions.items[i]);
        name_resources(library, &rows, &allowance, &library->functions.items[i]);
    }
    if (reader->keeping == KEEP_NOTHING && cursor_ok(reader->data))
        find_dependency_order(arena, library);
}

static void report_unknown_resource(const struct table_writer *writer, struct place place,
                                    struct span name)
{
    struct arena *const arena = writer->context->arena;
    struct suggestion suggestion = { .typed = name };
    /* A suggestion takes a pass over all resources, so only the first error has one. */
    const bool is_first = writer->context->diagnostics->errors == 0;
    for (size_t i = 0; is_first && i < writer->library->resources.count; i++)
        suggestion_consider(&suggestion,
                            text_excerpt(arena, writer->library->resources.items[i].name));
    report_error(writer->context->diagnostics, place, "the library has no resource '%s'; %s",
                 text_excerpt(arena, name),
                 suggestion.best ? arena_printf(arena, "did you mean '%s'?", suggestion.best)
                                 : "add it to the library's Resources, or remove it here");
}

static number_list find_resources(const struct table_writer *writer,
                                  const struct dictionary *rows_by_name,
                                  const struct library_function *function)
{
    if (names_no_resources(function))
        return function->resource_rows;
    struct diagnostics *const diagnostics = writer->context->diagnostics;
    number_list rows;
    ALLOCATE(writer->context->arena, rows, function->resources.count);
    for (size_t i = 0; i < rows.count && !diagnostics_full(diagnostics); i++) {
        const struct span name = function->resources.items[i];
        const size_t *const row = dictionary_find(rows_by_name, name);
        if (!row)
            report_unknown_resource(writer, function->resources_place, name);
        else if (*row == AMBIGUOUS)
            report_error(diagnostics, function->resources_place,
                         "the library has several resources called '%s'; rename one, or give "
                         "ResourceRows in place of these Resources",
                         text_excerpt(writer->context->arena, name));
        else
            rows.items[i] = (uint32_t)*row;
    }
    return rows;
}

static void encode_function(struct table_writer *writer, number_list resource_rows,
                            struct library_function *function)
{
    struct diagnostics *const diagnostics = writer->context->diagnostics;
    derive(diagnostics, &function->target.kind, (uint16_t)function->kind, KEEP_STATED);
    /* The row has all that the document may leave out, and numbers in place of names and the node.
     */
    struct library_function row = *function;
    row.resources.count = 0;
    row.resource_rows = resource_rows;
    row.node = NULL;
    if (row.unmangled_name.size == 0 && row.unmangled_name_place.line == 0)
        row.unmangled_name = unmangled(row.name);
    if (!row.stages.stated)
        row.stages.bits = usual_stages(row.kind);
    if (function->node || function->write_info) {
        /* DXC adds the function's own values to the pools before those of its stage. */
        row_encode(writer, TABLE_FUNCTIONS, &row);
        row.info_row =
            function->node
                ? write_shared_row(writer, TABLE_NODE_SHADERS,
                                   row_encode(writer, TABLE_NODE_SHADERS, function->node))
                : function->write_info(writer, function->info);
    }
    if (writer->library->function_stride < FUNCTION_SIZE &&
        (row.min_wave_size > 0 || row.max_wave_size > 0 || row.flags != 0 ||
         row.info_row != NULL_REF))
        report_error(diagnostics, row.place,
                     "wave sizes, flags, Node and InfoRow need a FunctionStride of %d, but it is "
                     "%u; leave FunctionStride out",
                     FUNCTION_SIZE, writer->library->function_stride);
    write_row(writer, TABLE_FUNCTIONS, &row, row.extra, row.place);
}

static void write_each(struct table_writer *writer, string_list texts)
{
    for (size_t i = 0; i < texts.count; i++)
        write_string(writer, texts.items[i]);
}

void functions_encode(struct table_writer *writer, struct runtime_data *library)
{
    if (!plan_rows(writer, TABLE_FUNCTIONS, library->functions.count, library->function_stride))
        return;
    write_each(writer, library->dependency_order);
    for (size_t i = 0; i < library->functions.count; i++)
        write_each(writer, library->functions.items[i].dependencies);
    const struct dictionary rows = rows_by_name(writer->context->arena, library);
    for (size_t i = 0; i < library->functions.count; i++) {
        struct library_function *const function = &library->functions.items[i];
        encode_function(writer, find_resources(writer, &rows, function), function);
    }
}
