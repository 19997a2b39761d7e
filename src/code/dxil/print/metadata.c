/* Metadata: operands, tuples, debug nodes and attachments. */
#include "code/dxil/print/printer.h"

#include "code/dxil/model/nodes.h"

void put_metadata(struct printer *printer, dxil_metadata_id id)
{
    const struct dxil_metadata *const metadata = dxil_metadata(printer->module, id);
    if (metadata->kind == DXIL_METADATA_NULL) {
        put(printer, "null");
    } else if (metadata->kind == DXIL_METADATA_VALUE) {
        put_typed(printer, metadata->value);
    } else if (metadata->kind == DXIL_METADATA_STRING) {
        put(printer, "!");
        put_quoted(printer, metadata->string);
    } else {
        const uint32_t start = offset_reached(printer);
        put_number(printer, "!", printer->nodes.ordinals[id] - 1);
        note_reference(printer, start, dxil_value_of(DXIL_VALUE_METADATA, id), false);
    }
}

static void put_operands(struct printer *printer, const struct dxil_metadata *node, size_t first)
{
    put(printer, "{");
    for (size_t i = first; i < node->count; i++) {
        put_comma(printer, i - first);
        put_metadata(printer, (dxil_metadata_id)node->fields[i]);
    }
    put(printer, "}");
}

static void put_debug_flags(struct printer *printer, uint64_t flags)
{
    const char *separator = "";
    for (size_t i = 0; i < dxil_debug_flags.count; i++) {
        const struct name *const flag = &dxil_debug_flags.items[i];
        if ((flags & flag->value) != flag->value)
            continue;
        put(printer, separator);
        put(printer, flag->text);
        flags -= flag->value;
        separator = " | ";
    }
    if (flags != 0)
        put_number(printer, separator, flags);
}

static void put_field(struct printer *printer, const struct dxil_node_field *field, uint64_t value)
{
    put(printer, field->name);
    put(printer, ": ");
    switch (field->form) {
    case DXIL_FIELD_NUMBER:
        put_word_or_number(printer, field->words, value);
        break;
    case DXIL_FIELD_SIGNED:
        put_signed(printer, value);
        break;
    case DXIL_FIELD_BOOLEAN:
        put(printer, value ? "true" : "false");
        break;
    case DXIL_FIELD_FLAGS:
        put_debug_flags(printer, value);
        break;
    case DXIL_FIELD_STRING:
        put_quoted(printer, dxil_string_of(printer->module, (dxil_metadata_id)value));
        break;
    case DXIL_FIELD_METADATA:
        put_metadata(printer, (dxil_metadata_id)value);
        break;
    }
}

static bool is_printed(const struct dxil_metadata *node, const struct dxil_node_field *field,
                       uint64_t value)
{
    if (field->always || value != field->fallback)
        return true;
    /* A parameter shows its position even when that is 0. */
    return node->kind == DXIL_DI_LOCAL_VARIABLE && strcmp(field->name, "arg") == 0 &&
           dxil_node_field(node, "tag") != DXIL_DW_TAG_AUTO_VARIABLE;
}

static void put_fields(struct printer *printer, const struct dxil_metadata *node)
{
    const struct dxil_node_layout *const layout = &dxil_node_layouts[node->kind];
    for (size_t i = 0, count = 0; i < layout->field_count; i++) {
        if (is_printed(node, &layout->fields[i], node->fields[i])) {
            put_comma(printer, count++);
            put_field(printer, &layout->fields[i], node->fields[i]);
        }
    }
    if (node->count > layout->field_count) {
        put(printer, ", operands: ");
        put_operands(printer, node, layout->field_count);
    }
}

/* How many elements an operation of a DIExpression takes, itself included. */
static size_t length_of(uint64_t operation)
{
    if (operation == DXIL_DW_OP_BIT_PIECE)
        return 3;
    return operation == DXIL_DW_OP_PLUS ? 2 : 1;
}

static bool is_well_formed(const struct dxil_metadata *expression)
{
    size_t at = 0;
    while (at < expression->count && names_text(&dxil_dwarf_operations, expression->fields[at])) {
        const uint64_t operation = expression->fields[at];
        at += length_of(operation);
        if (operation == DXIL_DW_OP_BIT_PIECE)
            break;
    }
    return at == expression->count;
}

static void put_elements(struct printer *printer, const struct dxil_metadata *expression)
{
    size_t next_operation = is_well_formed(expression) ? 0 : SIZE_MAX;
    for (size_t i = 0; i < expression->count; i++) {
        put_comma(printer, i);
        const bool is_operation = i == next_operation;
        put_word_or_number(printer, is_operation ? &dxil_dwarf_operations : NULL,
                           expression->fields[i]);
        if (is_operation)
            next_operation += length_of(expression->fields[i]);
    }
}

void put_node(struct printer *printer, const struct dxil_metadata *node)
{
    put(printer, "!");
    if (node->kind == DXIL_METADATA_TUPLE) {
        put_operands(printer, node, 0);
        return;
    }
    put(printer, dxil_node_layouts[node->kind].name);
    put(printer, "(");
    if (node->kind == DXIL_DI_EXPRESSION)
        put_elements(printer, node);
    else
        put_fields(printer, node);
    put(printer, ")");
}

void put_node_definition(struct printer *printer, dxil_metadata_id id)
{
    const struct dxil_metadata *const node = dxil_metadata(printer->module, id);
    put_number(printer, "!", printer->nodes.ordinals[id] - 1);
    end_name(printer);
    put(printer, node->distinct ? " = distinct " : " = ");
    put_node(printer, node);
}

void put_attachments(struct printer *printer, const char *separator,
                     dxil_attachments_id attachments)
{
    for (const struct dxil_attachment *next = dxil_attached(printer->module, attachments);
         next->node; next++) {
        put(printer, separator);
        put(printer, "!");
        put_metadata_name(printer, printer->module->kinds.items[next->kind]);
        put(printer, " ");
        put_metadata(printer, next->node);
    }
}
