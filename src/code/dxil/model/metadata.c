#include "code/dxil/model/metadata.h"

#include "code/dxil/model/module.h"

#include <stdlib.h>

static struct span contents_of(const struct dxil_metadata *metadata)
{
    if (metadata->kind == DXIL_METADATA_STRING)
        return metadata->string;
    return dxil_is_node(metadata) ? DXIL_BYTES(metadata->fields, metadata->count)
                                  : DXIL_BYTES(&metadata->value, 1);
}

struct wanted_metadata {
    enum dxil_metadata_kind kind;
    struct span contents;
};

static bool same_metadata(const struct dxil_module *module, uint32_t id, const void *wanted)
{
    const struct dxil_metadata *const a = dxil_metadata(module, id);
    const struct wanted_metadata *const b = wanted;
    return a->kind == b->kind && span_equal(contents_of(a), b->contents);
}

static dxil_metadata_id find(struct dxil_module *module, struct wanted_metadata wanted, size_t next)
{
    const uint64_t hash = dxil_hash_bytes(dxil_hash_start(module, wanted.kind), wanted.contents);
    return dxil_index_intern(module, &module->metadata_index,
                             (struct dxil_query){ hash, &wanted, same_metadata }, next);
}

static dxil_metadata_id intern(struct dxil_module *module, struct dxil_metadata metadata)
{
    const struct wanted_metadata wanted = { metadata.kind, contents_of(&metadata) };
    const dxil_metadata_id id = find(module, wanted, module->metadata.count);
    if (id == module->metadata.count)
        *APPEND(module->arena, module->metadata) = metadata;
    return id;
}

dxil_metadata_id dxil_metadata_string(struct dxil_module *module, struct span string)
{
    return intern(module, (struct dxil_metadata){ DXIL_METADATA_STRING, .string = string });
}

dxil_metadata_id dxil_metadata_value(struct dxil_module *module, dxil_value value)
{
    return intern(module, (struct dxil_metadata){ DXIL_METADATA_VALUE, .value = value });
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
    const struct wanted_metadata wanted = { DXIL_DI_LOCATION,
                                            DXIL_BYTES(fields, DXIL_LOCATION_FIELDS) };
    const dxil_metadata_id id =
        find(module, wanted, candidate ? candidate : module->metadata.count);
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
    return (a->kind > b->kind) - (a->kind < b->kind);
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

const struct dxil_named_metadata *dxil_find_named(const struct dxil_module *module,
                                                  const char *name)
{
    for (size_t i = 0; i < module->named_metadata.count; i++)
        if (span_is(module->named_metadata.items[i].name, name))
            return &module->named_metadata.items[i];
    return NULL;
}
