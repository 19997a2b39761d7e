/* The module's two blocks of metadata: the nodes, and the names of the kinds of attachment. */
#include "code/dxil/write/writer.h"

static uint64_t encode_field(const struct writer *writer, const struct dxil_node_field *field,
                             uint64_t value)
{
    if (field->turn != 0)
        return writer->numbering.metadata.ordinals[value];
    if (field->rotated)
        return value >> 63 ? ~(value << 1) : value << 1;
    return value;
}

static void add_fields(struct writer *writer, const struct dxil_metadata *node)
{
    const struct dxil_node_layout *const layout = &dxil_node_layouts[node->kind];
    uint64_t record[1 + DXIL_MOST_NODE_FIELDS] = { node->distinct };
    for (size_t i = 0; i < layout->field_count; i++)
        record[layout->fields[i].position] =
            encode_field(writer, &layout->fields[i], node->fields[i]);
    /* It cannot be null, and so is stored as a number and not as a reference. */
    if (node->kind == DXIL_DI_LOCATION)
        record[1 + DXIL_LOCATION_SCOPE]--;
    for (size_t i = 0; i < dxil_node_record_length(layout); i++)
        add_number(writer, record[i]);
}

void write_numbered_metadata(struct writer *writer, dxil_metadata_id id)
{
    const struct dxil_metadata *const metadata = dxil_metadata(writer->module, id);
    const bool is_tuple = metadata->kind == DXIL_METADATA_TUPLE;
    if (metadata->kind == DXIL_METADATA_STRING) {
        output_text(&writer->output, metadata->string);
    } else if (metadata->kind == DXIL_METADATA_VALUE) {
        add_type_of(writer, metadata->value);
        add_absolute(writer, metadata->value);
    } else if (!is_tuple) {
        add_fields(writer, metadata);
    }
    for (size_t i = dxil_node_layouts[metadata->kind].field_count; i < metadata->count; i++) {
        if (dxil_holds_metadata(metadata, i))
            add_reference(writer, metadata->fields[i]);
        else
            add_number(writer, metadata->fields[i]);
    }
    output_record(&writer->output,
                  is_tuple && metadata->distinct ? METADATA_DISTINCT_TUPLE : metadata->kind);
}

/* Defines the abbreviations of the kinds that the module has. */
static void abbreviate(struct writer *writer)
{
    struct bit_output *const output = &writer->output;
    const struct dxil_order *const numbered = &writer->numbering.metadata;
    bool has[DXIL_METADATA_KINDS] = { false };
    for (size_t i = 0; i < numbered->ids.count; i++)
        has[dxil_metadata(writer->module, numbered->ids.items[i])->kind] = true;
    if (has[DXIL_METADATA_STRING])
        ABBREVIATE(output, LITERAL(DXIL_METADATA_STRING), ARRAY_OF(FIXED(8)));
    if (has[DXIL_DI_LOCATION])
        ABBREVIATE(output, LITERAL(DXIL_DI_LOCATION), FIXED(1), VBR(6), VBR(8), VBR(6), VBR(6));
    if (has[DXIL_DI_GENERIC])
        ABBREVIATE(output, LITERAL(DXIL_DI_GENERIC), FIXED(1), VBR(6), FIXED(1), VBR(6),
                   ARRAY_OF(VBR(6)));
    if (writer->module->named_metadata.count > 0)
        ABBREVIATE(output, LITERAL(METADATA_NAME), ARRAY_OF(FIXED(8)));
}

static void write_named(struct writer *writer, const struct dxil_named_metadata *named)
{
    output_text(&writer->output, named->name);
    output_record(&writer->output, METADATA_NAME);
    for (size_t i = 0; i < named->operands.count; i++)
        add_absolute(writer, dxil_value_of(DXIL_VALUE_METADATA, named->operands.items[i]));
    output_record(&writer->output, METADATA_NAMED);
}

void write_metadata(struct writer *writer)
{
    const struct dxil_module *const module = writer->module;
    const struct dxil_order *const numbered = &writer->numbering.metadata;
    if (numbered->ids.count == 0 && module->named_metadata.count == 0)
        return;
    output_enter(&writer->output, BLOCK_METADATA, 3);
    abbreviate(writer);
    for (size_t i = 0; i < numbered->ids.count; i++)
        write_numbered_metadata(writer, numbered->ids.items[i]);
    for (size_t i = 0; i < module->named_metadata.count; i++)
        write_named(writer, &module->named_metadata.items[i]);
    output_leave(&writer->output);
}

void write_kinds(struct writer *writer)
{
    output_enter(&writer->output, BLOCK_METADATA, 3);
    for (size_t i = 0; i < writer->module->kinds.count; i++) {
        add_number(writer, i);
        output_signed_text(&writer->output, writer->module->kinds.items[i], 64);
        output_record(&writer->output, METADATA_KIND);
    }
    output_leave(&writer->output);
}
