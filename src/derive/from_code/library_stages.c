/*
 * RDAT's experimental tables, which say of a library's graphics and compute shaders what PSV0 says
 * of a single one. DXC writes them for a preview of a shader model, and for validator 0.0.
 */
#include "code/dxil/shader/semantics.h"
#include "derive/from_code/builders.h"
#include "parts/rdat/tables.h"

enum {
    /* The offset and size of a mask of dependencies, which DXC leaves empty. */
    MASK_SIZE = 8,
    NO_ROW = 0xFF,
};

struct stage_source {
    const struct dxil_entry *entry;
    uint32_t group_shared_size;
};

/* A row starts with the signatures from `first` on, the masks, and perhaps the thread group. */
static const struct stage_format {
    enum table_type table;
    uint8_t first;
    uint8_t signatures;
    uint8_t masks;
    bool has_group;
} formats[SHADER_INVALID + 1] = {
    [SHADER_VERTEX] = { TABLE_VERTEX_SHADERS, DXIL_INPUTS, 2, 1 },
    [SHADER_PIXEL] = { TABLE_PIXEL_SHADERS, DXIL_INPUTS, 2, 0 },
    [SHADER_HULL] = { TABLE_HULL_SHADERS, DXIL_INPUTS, 3, 4 },
    [SHADER_DOMAIN] = { TABLE_DOMAIN_SHADERS, DXIL_INPUTS, 3, 3 },
    [SHADER_GEOMETRY] = { TABLE_GEOMETRY_SHADERS, DXIL_INPUTS, 2, 2 },
    [SHADER_COMPUTE] = { TABLE_COMPUTE_SHADERS, .has_group = true },
    [SHADER_MESH] = { TABLE_MESH_SHADERS, DXIL_OUTPUTS, 2, 2, .has_group = true },
    [SHADER_AMPLIFICATION] = { TABLE_AMPLIFICATION_SHADERS, .has_group = true },
};

static void append_bytes(struct buffer *row, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint8_t bytes[] = { (uint8_t)a, (uint8_t)b, (uint8_t)c, (uint8_t)d };
    buffer_append(row, (struct span){ bytes, sizeof bytes });
}

static uint32_t write_element(struct table_writer *writer, const struct dxil_element *element,
                              enum dxil_semantic semantic)
{
    struct buffer row = { .arena = writer->context->arena };
    buffer_u32(&row, write_string(writer, element->name));
    buffer_u32(&row, write_array(writer, element->indices.items, element->indices.count));
    append_bytes(&row, semantic, element->component, element->interpolation,
                 element->is_allocated ? element->start_row : NO_ROW);
    append_bytes(&row,
                 ((element->columns - 1) & 3) | (element->start_column & 3) << 2 |
                     (element->stream & 3) << 4,
                 (element->usage_mask & 0xF) | element->dynamic_mask << 4, 0, 0);
    return write_shared_row(writer, TABLE_SIGNATURE_ELEMENTS, buffer_span(&row));
}

static uint32_t write_signature(struct table_writer *writer, const struct dxil_entry *entry,
                                enum dxil_signature_kind kind)
{
    const size_t count = entry->signatures[kind].elements.count;
    uint32_t *const rows = NEW_ARRAY(writer->context->arena, uint32_t, count);
    for (size_t i = 0; i < count; i++) {
        const struct dxil_element *const element = &entry->signatures[kind].elements.items[i];
        rows[i] = write_element(writer, element,
                                dxil_meaning_of(element->semantic, entry->stage, kind).semantic);
    }
    return write_array(writer, rows, count);
}

static uint32_t streams_written(const struct dxil_signature *outputs)
{
    uint32_t mask = 0;
    for (size_t i = 0; i < outputs->elements.count; i++)
        mask |= UINT32_C(1) << (outputs->elements.items[i].stream & 3);
    return mask;
}

static uint32_t write_stage(struct table_writer *writer, const void *info)
{
    const struct stage_source *const source = info;
    const struct dxil_entry *const entry = source->entry;
    const struct stage_format *const format = &formats[entry->stage];
    struct buffer row = { .arena = writer->context->arena };
    for (unsigned i = 0; i < format->signatures; i++)
        buffer_u32(&row, write_signature(writer, entry, format->first + i));
    buffer_fill(&row, 0, (size_t)format->masks * MASK_SIZE);
    if (format->has_group) {
        buffer_u32(&row, write_array(writer, entry->threads, COUNT_OF(entry->threads)));
        buffer_u32(&row, source->group_shared_size);
    }
    if (entry->stage == SHADER_HULL) {
        append_bytes(&row, entry->input_control_points, entry->output_control_points, entry->domain,
                     entry->tessellator_output);
    } else if (entry->stage == SHADER_DOMAIN) {
        append_bytes(&row, entry->input_control_points, entry->domain, 0, 0);
    } else if (entry->stage == SHADER_GEOMETRY) {
        /* The topology is that of stream 0. */
        append_bytes(&row, entry->input_primitive,
                     entry->stream_mask & 1 ? entry->output_topology : 0, entry->max_vertices,
                     streams_written(&entry->signatures[DXIL_OUTPUTS]));
    } else if (entry->stage == SHADER_MESH) {
        /* The groupshared bytes that depend on SV_ViewID, which DXC does not count. */
        buffer_u32(&row, 0);
        buffer_u32(&row, entry->payload_bytes);
        buffer_u32(&row, (entry->max_vertices & UINT16_MAX) | entry->max_primitives << 16);
        append_bytes(&row, entry->output_topology, 0, 0, 0);
    } else if (entry->stage == SHADER_AMPLIFICATION) {
        buffer_u32(&row, entry->payload_bytes);
    }
    return format->table ? write_shared_row(writer, format->table, buffer_span(&row)) : NULL_REF;
}

void stage_from_code(struct arena *arena, const struct dxil_entry *entry,
                     uint32_t group_shared_size, struct library_function *function)
{
    struct stage_source *const source = NEW(arena, struct stage_source);
    *source = (struct stage_source){ entry, group_shared_size };
    function->write_info = write_stage;
    function->info = source;
    struct stage_info info = { 0 };
    note_signatures(entry, &info);
    if (entry->stage == SHADER_PIXEL)
        function->flags |= (uint16_t)((info.runs_per_sample ? FUNCTION_RUNS_PER_SAMPLE : 0) |
                                      (info.writes_depth ? FUNCTION_WRITES_DEPTH : 0));
    else if (entry->stage != SHADER_HULL && info.writes_position)
        function->flags |= FUNCTION_WRITES_POSITION;
}
