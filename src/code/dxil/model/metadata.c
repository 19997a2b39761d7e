#include "code/dxil/model/metadata.h"

#include "code/dxil/model/module.h"

dxil_metadata_id dxil_metadata_string(struct dxil_module *module, struct span string)
{
    const size_t id = *dictionary_intern(&module->strings, string, module->metadata.count);
    if (id == module->metadata.count)
        *APPEND(module->arena, module->metadata) =
            (struct dxil_metadata){ DXIL_METADATA_STRING, .string = string };
    return (dxil_metadata_id)id;
}

dxil_metadata_id dxil_metadata_value(struct dxil_module *module, dxil_value value)
{
    const dxil_metadata_id id = dxil_intern(module, DXIL_WRAPPED_VALUES, (uint64_t[2]){ value },
                                            &(struct span){ 0 }, module->metadata.count);
    if (id == module->metadata.count)
        *APPEND(module->arena, module->metadata) =
            (struct dxil_metadata){ DXIL_METADATA_VALUE, .value = value };
    return id;
}

dxil_metadata_id dxil_add_node(struct dxil_module *module)
{
    APPEND(module->arena, module->metadata)->kind = DXIL_METADATA_TUPLE;
    return (dxil_metadata_id)module->metadata.count - 1;
}

void dxil_set_node(struct dxil_module *module, dxil_metadata_id node, enum dxil_metadata_kind kind,
                   bool distinct, const uint64_t *fields, size_t count)
{
    uint64_t *const copy = NEW_ARRAY(module->arena, uint64_t, count);
    if (count > 0)
        memcpy(copy, fields, count * sizeof *copy);
    struct dxil_metadata *const item = &module->metadata.items[node];
    *item = (struct dxil_metadata){ (uint8_t)kind, distinct, (uint32_t)count, item->source_at,
                                    .fields = copy };
}

dxil_metadata_id dxil_location(struct dxil_module *module,
                               const uint64_t fields[DXIL_LOCATION_FIELDS],
                               dxil_metadata_id candidate)
{
    struct span contents = DXIL_BYTES(fields, DXIL_LOCATION_FIELDS);
    const dxil_metadata_id id = dxil_intern(module, DXIL_LOCATIONS, (uint64_t[2]){ 0 }, &contents,
                                            candidate ? candidate : module->metadata.count);
    if (id == module->metadata.count)
        dxil_set_node(module, dxil_add_node(module), DXIL_DI_LOCATION, false, fields,
                      DXIL_LOCATION_FIELDS);
    return id;
}

uint32_t dxil_attachment_kind(struct dxil_module *module, struct span name)
{
    const size_t kind = *dictionary_intern(&module->kind_index, name, module->kinds.count);
    if (kind == module->kinds.count)
        *APPEND(module->arena, module->kinds) = name;
    return (uint32_t)kind;
}

static int compare_kinds(const void *left, const void *right)
{
    const struct dxil_attachment *const a = left;
    const struct dxil_attachment *const b = right;
    return compare_numbers(a->kind, b->kind);
}

dxil_attachments_id dxil_add_attachments(struct dxil_module *module,
                                         struct dxil_attachment *attachments, size_t count)
{
    if (count == 0)
        return 0;
    qsort(attachments, count, sizeof *attachments, compare_kinds);
    const dxil_attachments_id first = (dxil_attachments_id)module->attachments.count;
    for (size_t i = 0; i < count; i++)
        *APPEND(module->arena, module->attachments) = attachments[i];
    APPEND(module->arena, module->attachments)->node = 0;
    return first;
}

bool dxil_integer_operand(const struct dxil_module *module, const struct dxil_metadata *tuple,
                          size_t index, uint64_t *bits)
{
    if (tuple->kind != DXIL_METADATA_TUPLE || index >= tuple->count)
        return false;
    const struct dxil_metadata *const operand =
        dxil_metadata(module, (dxil_metadata_id)tuple->fields[index]);
    return operand->kind == DXIL_METADATA_VALUE && dxil_integer_value(module, operand->value, bits);
}

const struct dxil_named_metadata *dxil_find_named(const struct dxil_module *module,
                                                  const char *name)
{
    for (size_t i = 0; i < module->named_metadata.count; i++)
        if (span_is(module->named_metadata.items[i].name, name))
            return &module->named_metadata.items[i];
    return NULL;
}
