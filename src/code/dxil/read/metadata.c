/* Blocks of metadata, and what attaches it to functions and instructions. */
#include "code/dxil/read/reader.h"

#include "code/dxil/model/nodes.h"

#include <inttypes.h>

/* The metadata for a reference, which is its number plus 1. */
static dxil_metadata_id referenced(struct reader *reader, uint64_t reference)
{
    if (reference == 0 || !check_number(reader, reference - 1, reader->metadata.count, "metadata"))
        return 0;
    const dxil_metadata_id id = reader->metadata.items[reference - 1].id;
    if (id == 0)
        input_fail(&reader->input, "a node holds a value that is local to a function");
    return id;
}

static dxil_metadata_id check_node(struct reader *reader, dxil_metadata_id id)
{
    if (!dxil_is_node(dxil_metadata(reader->module, id)))
        input_fail(&reader->input, "metadata that must be a node is a string, a value or null");
    return id;
}

static dxil_metadata_id take_node(struct reader *reader)
{
    return check_node(reader, referenced(reader, input_take(&reader->input) + 1));
}

/* Turns the references of a node into the module's own. They may have pointed ahead. */
static void resolve_node(struct reader *reader, dxil_metadata_id id)
{
    const struct dxil_metadata node = *dxil_metadata(reader->module, id);
    const struct dxil_node_layout *const layout = &dxil_node_layouts[node.kind];
    for (size_t i = 0; i < node.count; i++) {
        if (dxil_holds_metadata(&node, i))
            node.fields[i] = referenced(reader, node.fields[i]);
        if (i >= layout->field_count || layout->fields[i].form != DXIL_FIELD_STRING)
            continue;
        const struct dxil_metadata *const string =
            dxil_metadata(reader->module, (dxil_metadata_id)node.fields[i]);
        if (node.fields[i] && string->kind != DXIL_METADATA_STRING)
            input_fail(&reader->input, "the %s of a debug node is no string",
                       layout->fields[i].name);
        else if (string->string.size == 0)
            node.fields[i] = 0;
    }
    if (node.kind == DXIL_DI_LOCATION) {
        check_node(reader, (dxil_metadata_id)node.fields[DXIL_LOCATION_SCOPE]);
        if (!node.distinct)
            dxil_location(reader->module, node.fields, id);
    }
}

/* Puts the named fields of a debug record into the order of its layout, and gives their start. */
static size_t arrange_fields(struct bit_input *input, enum dxil_metadata_kind kind)
{
    const struct dxil_node_layout *const layout = &dxil_node_layouts[kind];
    const size_t length = dxil_node_record_length(layout);
    if (input->count < length || (input->count > length && layout->rest == DXIL_REST_NONE)) {
        input_fail(input, "a %s has %zu operands, but should have %zu", layout->name, input->count,
                   length);
        return 0;
    }
    uint64_t fields[DXIL_MOST_NODE_FIELDS];
    for (size_t i = 0; i < layout->field_count; i++) {
        const uint64_t stored = input->operands[layout->fields[i].position];
        if (layout->fields[i].rotated)
            fields[i] = stored & 1 ? ~(stored >> 1) : stored >> 1;
        else
            fields[i] = layout->fields[i].form == DXIL_FIELD_BOOLEAN ? stored != 0 : stored;
    }
    /* A location's scope cannot be null, so bitcode stores its number without adding 1. */
    if (kind == DXIL_DI_LOCATION)
        fields[DXIL_LOCATION_SCOPE] = input->operands[1 + DXIL_LOCATION_SCOPE] + 1;
    const size_t start = length - layout->field_count;
    memcpy(input->operands + start, fields, layout->field_count * sizeof *fields);
    return start;
}

static dxil_metadata_id read_node(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    bool distinct = input->code == METADATA_DISTINCT_TUPLE;
    const enum dxil_metadata_kind kind =
        distinct ? DXIL_METADATA_TUPLE : (enum dxil_metadata_kind)input->code;
    if (input->code >= DXIL_METADATA_KINDS || !dxil_node_layouts[kind].name) {
        refuse_record(reader);
        return 0;
    }
    size_t start = 0;
    if (kind != DXIL_METADATA_TUPLE) {
        distinct = input_take(input) & 1;
        start = arrange_fields(input, kind);
    }
    const dxil_metadata_id node = dxil_add_node(reader->module);
    if (input_ok(input))
        dxil_set_node(reader->module, node, kind, distinct,
                      input->count > 0 ? input->operands + start : NULL, input->count - start);
    return node;
}

static struct numbered_metadata read_value(struct reader *reader)
{
    const dxil_type_id type = take_data_type(reader);
    const uint64_t number = input_take(&reader->input);
    const size_t known = reader->values.count;
    if (reader->body && (number >= known || dxil_is_local(reader->values.items[number])))
        return (struct numbered_metadata){ .local = { number, type, true } };
    if (!check_number(reader, number, known, "value"))
        return (struct numbered_metadata){ 0 };
    return (struct numbered_metadata){ dxil_metadata_value(reader->module,
                                                           reader->values.items[number]) };
}

static void read_named(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    struct dxil_named_metadata named = { input_take_text(input, input_left(input)) };
    if (named.name.size == 0 || !input_next_record(input) || input->code != METADATA_NAMED)
        input_fail(input, "named metadata lacks its name or its operands");
    while (input_left(input) > 0)
        *APPEND(reader->arena, named.operands) = take_node(reader);
    *APPEND(reader->arena, reader->module->named_metadata) = named;
}

static void read_kind(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    const uint64_t number = input_take(input);
    if (number != reader->kinds.count || input_left(input) == 0)
        input_fail(input, "attachment kind %" PRIu64 " is out of order or has no name", number);
    const struct span name = input_take_text(input, input_left(input));
    *APPEND(reader->arena, reader->kinds) = dxil_attachment_kind(reader->module, name);
}

void read_metadata(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    const size_t first = reader->module->metadata.count;
    while (input_next_record(input)) {
        if (input->code == METADATA_NAME) {
            read_named(reader);
        } else if (input->code == METADATA_KIND) {
            read_kind(reader);
        } else if (input->code == DXIL_METADATA_VALUE) {
            *APPEND(reader->arena, reader->metadata) = read_value(reader);
        } else if (input->code == DXIL_METADATA_STRING) {
            const struct span string = input_take_text(input, input_left(input));
            APPEND(reader->arena, reader->metadata)->id =
                dxil_metadata_string(reader->module, string);
        } else {
            APPEND(reader->arena, reader->metadata)->id = read_node(reader);
        }
    }
    for (size_t id = first; id < reader->module->metadata.count && input_ok(input); id++)
        if (dxil_is_node(&reader->module->metadata.items[id]))
            resolve_node(reader, (dxil_metadata_id)id);
}

void read_location(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    if (input->code == FUNCTION_LOCATION) {
        uint64_t fields[DXIL_LOCATION_FIELDS];
        fields[DXIL_LOCATION_LINE] = input_take(input);
        fields[DXIL_LOCATION_COLUMN] = input_take(input);
        fields[DXIL_LOCATION_SCOPE] = check_node(reader, referenced(reader, input_take(input)));
        fields[DXIL_LOCATION_INLINED_AT] = referenced(reader, input_take(input));
        reader->last_location = dxil_location(reader->module, fields, 0);
    }
    struct dxil_body *const body = reader->body;
    if (body->instructions.count == 0)
        input_fail(input, "a source location comes before any instruction");
    else
        body->instructions.items[body->instructions.count - 1].location = reader->last_location;
}

/* Where the attachments of the current record go. One for an instruction starts with its index. */
static dxil_attachments_id *take_target(struct reader *reader)
{
    if (input_left(&reader->input) % 2 == 1) {
        const uint64_t index = input_take(&reader->input);
        if (check_number(reader, index, reader->recorded.count, "instruction"))
            return &reader->body->instructions.items[reader->recorded.items[index]].attachments;
    }
    return &reader->body->attachments;
}

static void check_kinds(struct reader *reader, const dxil_attachments_id *target)
{
    const struct dxil_attachment *next = dxil_attached(reader->module, *target);
    if (next->node && next->kind == DXIL_KIND_DBG && target != &reader->body->attachments)
        input_fail(&reader->input, "an instruction's !dbg is an attachment and not a location");
    for (; next->node; next++)
        if (next[1].node && next[1].kind == next->kind)
            input_fail(&reader->input, "two attachments have the same kind");
}

void read_attachments(struct reader *reader)
{
    struct bit_input *const input = &reader->input;
    LIST_OF(struct dxil_attachment) attachments = { 0 };
    while (input_next_record(input)) {
        if (input->code != METADATA_ATTACHMENT)
            refuse_record(reader);
        dxil_attachments_id *const target = take_target(reader);
        if (*target != 0)
            input_fail(input, "two records attach metadata to the same place");
        for (attachments.count = 0; input_left(input) > 0;) {
            const uint64_t kind = input_take(input);
            if (check_number(reader, kind, reader->kinds.count, "attachment kind"))
                *APPEND(reader->arena, attachments) =
                    (struct dxil_attachment){ reader->kinds.items[kind], take_node(reader) };
        }
        *target = dxil_add_attachments(reader->module, attachments.items, attachments.count);
        check_kinds(reader, target);
    }
}
