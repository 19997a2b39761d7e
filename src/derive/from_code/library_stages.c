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

static uint32_t write_element(struct table_writer *writer, const struct dxil_element *element,
                              enum dxil_semantic semantic)
{
    struct buffer row = { .arena = writer->context->arena };
    buffer_u32(&row, write_string(writer, element->name));
    buffer_u32(
        &row, write_array(writer, (number_list){ element->indices.items, element->indices.count }));
    const uint8_t bytes[8] = {
        (uint8_t)semantic,
        (uint8_t)element->component,
        (uint8_t)element->interpolation,
        (uint8_t)(element->is_allocated ? element->start_row : NO_ROW),
        (uint8_t)(((element->columns - 1) & 3) | (element->start_column & 3) << 2 |
                  (element->stream & 3) << 4),
        (uint8_t)((element->usage_mask & 0xF) | element->dynamic_mask << 4),
    };
    buffer_append(&row, (struct span){ bytes, sizeof bytes });
    return write_shared_row(writer, TABLE_SIGNATURE_ELEMENTS, buffer_span(&row));
}

/* Appends a reference for each signature from `first` to `last`, and then the empty masks. */
static void append_signatures(struct table_writer *writer, const struct dxil_entry *entry,
                              enum dxil_signature_kind first, enum dxil_signature_kind last,
                              size_t masks, struct buffer *row)
{
    for (enum dxil_signature_kind kind = first; kind <= last; kind++) {
        number_list rows;
        ALLOCATE(row->arena, rows, entry->signatures[kind].elements.count);
        for (size_t i = 0; i < rows.count; i++) {
            const struct dxil_element *const element = &entry->signatures[kind].elements.items[i];
            rows.items[i] = write_element(
                writer, element, dxil_meaning_of(element->semantic, entry->stage, kind).semantic);
        }
        buffer_u32(row, write_array(writer, rows));
    }
    buffer_fill(row, 0, masks * MASK_SIZE);
}

static void append_group(struct table_writer *writer, const struct stage_source *source,
                         struct buffer *row)
{
    uint32_t threads[3];
    memcpy(threads, source->entry->threads, sizeof threads);
    buffer_u32(row, write_array(writer, (number_list){ threads, COUNT_OF(threads) }));
    buffer_u32(row, source->group_shared_size);
}

static void append_bytes(struct buffer *row, uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint8_t bytes[] = { (uint8_t)a, (uint8_t)b, (uint8_t)c, (uint8_t)d };
    buffer_append(row, (struct span){ bytes, sizeof bytes });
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
    struct buffer row = { .arena = writer->context->arena };
    switch (entry->stage) {
    case SHADER_VERTEX:
        append_signatures(writer, entry, DXIL_INPUTS, DXIL_OUTPUTS, 1, &row);
        return write_shared_row(writer, TABLE_VERTEX_SHADERS, buffer_span(&row));
    case SHADER_PIXEL:
        append_signatures(writer, entry, DXIL_INPUTS, DXIL_OUTPUTS, 0, &row);
        return write_shared_row(writer, TABLE_PIXEL_SHADERS, buffer_span(&row));
    case SHADER_HULL:
        append_signatures(writer, entry, DXIL_INPUTS, DXIL_PATCH, 4, &row);
        append_bytes(&row, entry->input_control_points, entry->output_control_points, entry->domain,
                     entry->tessellator_output);
        return write_shared_row(writer, TABLE_HULL_SHADERS, buffer_span(&row));
    case SHADER_DOMAIN:
        append_signatures(writer, entry, DXIL_INPUTS, DXIL_PATCH, 3, &row);
        append_bytes(&row, entry->input_control_points, entry->domain, 0, 0);
        return write_shared_row(writer, TABLE_DOMAIN_SHADERS, buffer_span(&row));
    case SHADER_GEOMETRY:
        append_signatures(writer, entry, DXIL_INPUTS, DXIL_OUTPUTS, 2, &row);
        /* The topology is that of stream 0. */
        append_bytes(&row, entry->input_primitive,
                     entry->stream_mask & 1 ? entry->output_topology : 0, entry->max_vertices,
                     streams_written(&entry->signatures[DXIL_OUTPUTS]));
        return write_shared_row(writer, TABLE_GEOMETRY_SHADERS, buffer_span(&row));
    case SHADER_COMPUTE:
        append_group(writer, source, &row);
        return write_shared_row(writer, TABLE_COMPUTE_SHADERS, buffer_span(&row));
    case SHADER_MESH:
        append_signatures(writer, entry, DXIL_OUTPUTS, DXIL_PATCH, 2, &row);
        append_group(writer, source, &row);
        /* The groupshared bytes that depend on SV_ViewID, which DXC does not count. */
        buffer_u32(&row, 0);
        buffer_u32(&row, entry->payload_bytes);
        buffer_u32(&row, (entry->max_vertices & UINT16_MAX) | entry->max_primitives << 16);
        append_bytes(&row, entry->output_topology, 0, 0, 0);
        return write_shared_row(writer, TABLE_MESH_SHADERS, buffer_span(&row));
    case SHADER_AMPLIFICATION:
        append_group(writer, source, &row);
        buffer_u32(&row, entry->payload_bytes);
        return write_shared_row(writer, TABLE_AMPLIFICATION_SHADERS, buffer_span(&row));
    default:
        return NULL_REF;
    }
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
