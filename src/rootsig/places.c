/* Where in a YAML document each element of a root signature was written. */
#include "rootsig/model.h"

#include "rootsig/hlsl/hlsl.h"

const struct node *document_item(const struct node *map, const char *key, size_t index)
{
    const struct node *const list = map ? node_get(map, key) : NULL;
    return list && list->kind == NODE_LIST && index < list->list.count ? list->list.items[index]
                                                                       : NULL;
}

/* Forced counts can make the decoded lists longer or shorter than those that were typed. */
static void take_hlsl_places(struct arena *arena, struct root_signature *model,
                             const struct node *hlsl)
{
    struct diagnostics reported = { .arena = arena };
    struct root_signature typed = { .version = model->version };
    hlsl_read(&reported, node_located_text(arena, hlsl),
              &(struct hlsl_options){ COMPILER_DXC, .is_in_document = true }, &typed);
    model->place = typed.place;
    for (size_t i = 0; i < model->parameters.count && i < typed.parameters.count; i++) {
        struct descriptor_table *const table = &model->parameters.items[i].table;
        const struct root_parameter *const parameter = &typed.parameters.items[i];
        model->parameters.items[i].place = parameter->place;
        for (size_t j = 0; j < table->ranges.count && j < parameter->table.ranges.count; j++)
            table->ranges.items[j].place = parameter->table.ranges.items[j].place;
    }
    for (size_t i = 0; i < model->samplers.count && i < typed.samplers.count; i++)
        model->samplers.items[i].place = typed.samplers.items[i].place;
}

void root_signature_locate(struct arena *arena, struct root_signature *model,
                           const struct node *holder)
{
    const struct node *const body = node_get(holder, "RootSignature");
    const struct node *const hlsl = body ? node_get(body, "HLSL") : NULL;
    model->place = (body ? body : holder)->place;
    for (size_t i = 0; i < model->parameters.count; i++) {
        struct root_parameter *const parameter = &model->parameters.items[i];
        const struct node *const node = document_item(body, "Parameters", i);
        parameter->place = node ? node->place : model->place;
        for (size_t j = 0; j < parameter->table.ranges.count; j++) {
            const struct node *const range =
                document_item(node ? node_get(node, "Table") : NULL, "Ranges", j);
            parameter->table.ranges.items[j].place = range ? range->place : parameter->place;
        }
    }
    for (size_t i = 0; i < model->samplers.count; i++) {
        const struct node *const node = document_item(body, "Samplers", i);
        model->samplers.items[i].place = node ? node->place : model->place;
    }
    if (hlsl && hlsl->kind == NODE_TEXT)
        take_hlsl_places(arena, model, hlsl);
}
