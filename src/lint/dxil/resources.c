/* The rules on the records of !dx.resources. */
#include "lint/dxil/metadata.h"
#include "text/text.h"

/* The operands of a record. From RECORD_KIND on, they depend on its class. */
enum {
    RECORD_ID,
    RECORD_SYMBOL,
    RECORD_REGISTER = 4,
    RECORD_COUNT,
    RECORD_KIND,
    RECORD_SIZE = RECORD_KIND,
    RECORD_SAMPLER_MODE = RECORD_KIND,
    RECORD_SAMPLE_COUNT,
    RECORD_COUNTER,
    RECORD_ROV,
};

static const char *resource_text(struct arena *arena, enum resource_class type,
                                 const struct dxil_resource *resource)
{
    const uint32_t first = resource->first_register;
    /* A library may leave the register to the linker. */
    if (first == UINT32_MAX)
        return arena_printf(arena, "%s '%s'", resource_class_name(type),
                            text_excerpt(arena, resource->name));
    const struct registers all = { type, resource->space, first,
                                   last_register(first, resource->count) };
    return named_registers_text(arena, all, resource->name);
}

/* The size of the first member of the HLSL type, such as the float4 of Texture2D<float4>. */
static uint64_t texel_bytes(const struct dxil_module *module, struct dxil_layout *layout,
                            dxil_type_id id)
{
    const struct dxil_type *type = dxil_type(module, id);
    while (type->kind == DXIL_TYPE_ARRAY)
        type = dxil_type(module, type->element);
    const dxil_type_id texel = dxil_part_type(type, 0);
    return texel ? dxil_size_of(layout, texel) : 0;
}

/* For an SRV or a UAV. The fields that only the other has are zero. */
static void check_view(struct module_lint *lint, struct dxil_layout *layout,
                       enum resource_class type, const struct dxil_resource *view, const char *name)
{
    const struct dxil_target *const target = &lint->shader->target;
    const uint32_t kind = view->kind;
    const bool is_structured = kind == KIND_STRUCTURED_BUFFER;
    const bool is_feedback = kind >= KIND_FEEDBACK_TEXTURE_2D;
    const bool is_multisampled = kind == KIND_TEXTURE_2D_MS || kind == KIND_TEXTURE_2D_MS_ARRAY;
    const bool has_16_bits = lint->shader->main.flags & DXIL_FLAG_NATIVE_16_BITS;
    const bool lacks_element_type =
        !is_structured && !is_feedback && kind != KIND_RAW_BUFFER &&
        (view->component < DXIL_COMPONENT_I16 || view->component > DXIL_COMPONENT_F64) &&
        view->component != DXIL_COMPONENT_SNORM_F32 && view->component != DXIL_COMPONENT_UNORM_F32;
    const bool has_type_tag = at_tagged(lint, view->properties, DXIL_TAG_ELEMENT_TYPE).subject;
    const uint32_t aligned_stride = (view->stride + 3) / 4 * 4;
    const struct field_rule rules[] = {
        { kind == KIND_INVALID || kind == KIND_CBUFFER || kind == KIND_SAMPLER ||
              kind > KIND_FEEDBACK_TEXTURE_2D_ARRAY,
          RECORD_KIND, RULE_RESOURCE_RECORD,
          "its kind; write 1 to 9 for a texture (2 is Texture2D), 10 to 12 for a typed, raw or "
          "structured buffer, or 15 to 18" },
        { type == CLASS_UAV && (kind == KIND_TEXTURE_CUBE || kind == KIND_TEXTURE_CUBE_ARRAY),
          RECORD_KIND, RULE_RESOURCE_RECORD,
          "its kind, since only an SRV can be a cube; write 'i32 7' for a Texture2DArray" },
        { view->has_counter && !is_structured, RECORD_COUNTER, RULE_RESOURCE_RECORD,
          "its counter flag, since it is no StructuredBuffer; write 'i1 false'" },
        { view->has_counter && (view->is_globally_coherent || view->is_reorder_coherent),
          RECORD_COUNTER, RULE_RESOURCE_RECORD,
          "its counter flag while it is coherent; clear one of the two" },
        { view->is_rasterizer_ordered && target->stage != SHADER_PIXEL &&
              target->stage != SHADER_LIBRARY,
          RECORD_ROV, RULE_WRONG_STAGE, "its ROV flag outside a pixel shader; write 'i1 false'" },
        { view->is_reorder_coherent && target->shader_model.minor < 9, TAGGED + DXIL_TAG_REORDER,
          RULE_SHADER_MODEL, "its reordercoherent flag, which needs shader model 6.9" },
        { view->sample_count > 0 && kind < KIND_ACCELERATION_STRUCTURE && !is_multisampled,
          RECORD_SAMPLE_COUNT, RULE_RESOURCE_RECORD,
          "its sample count, since it is no multisampled texture; write 'i32 0'" },
        { is_structured && view->stride > 2048, TAGGED + DXIL_TAG_STRIDE, RULE_OVER_LIMIT,
          "its stride; the limit is 2048" },
        { is_structured && view->stride != aligned_stride && !has_16_bits, TAGGED + DXIL_TAG_STRIDE,
          RULE_RESOURCE_RECORD, "its stride, which without 16-bit types is a multiple of 4",
          &aligned_stride },
        { is_feedback && view->feedback_type > 1, TAGGED + DXIL_TAG_FEEDBACK, RULE_RESOURCE_RECORD,
          "its feedback type; write 0 (MinMip) or 1 (MipRegionUsed)" },
        { lacks_element_type && !has_type_tag, RECORD_KIND, RULE_RESOURCE_RECORD,
          "its kind without an element type; for float, end its record with '!{i32 0, i32 9}'" },
        { lacks_element_type && has_type_tag, TAGGED + DXIL_TAG_ELEMENT_TYPE, RULE_RESOURCE_RECORD,
          "its element type; write 9 (float), 14 (unorm), 13 (snorm), 4 (int), 5 (uint), or "
          "another from 2 to 10" },
        { kind <= KIND_TYPED_BUFFER && texel_bytes(lint->module, layout, view->type) > 16,
          RECORD_SYMBOL, RULE_RESOURCE_RECORD,
          "its symbol, since the elements of a texture or typed buffer have at most 16 bytes" },
    };
    check_fields(lint, view->node, name, rules, COUNT_OF(rules));
    check_tags(lint, view->properties, type == CLASS_UAV ? DXIL_TAG_REORDER : DXIL_TAG_STRIDE,
               type == CLASS_UAV ? "a UAV" : "an SRV");
}

static void check_record(struct module_lint *lint, struct dxil_layout *layout,
                         enum resource_class type, uint32_t position)
{
    const struct dxil_resource *const resource =
        &lint->shader->resources[type].list.items[position];
    const char *const name = resource_text(lint->arena, type, resource);
    const struct dxil_type *const symbol = dxil_type(lint->module, resource->type);
    const bool is_array = symbol->kind == DXIL_TYPE_ARRAY;
    const struct dxil_type *const contents =
        is_array ? dxil_type(lint->module, symbol->element) : symbol;
    const struct field_rule rules[] = {
        { resource->id != position, RECORD_ID, RULE_RESOURCE_RECORD,
          "its ID, since IDs count from 0 in the order of each class's list", &position },
        { type == CLASS_CBV && contents->kind != DXIL_TYPE_STRUCT, RECORD_SYMBOL,
          RULE_RESOURCE_RECORD,
          "its symbol; write a pointer to a struct, or to an array of structs" },
        { type == CLASS_CBV && resource->count != 1 && !is_array, RECORD_COUNT,
          RULE_RESOURCE_RECORD,
          "its count while its symbol is one struct; write 'i32 1', or point at an array" },
        { resource->size > 65536, RECORD_SIZE, RULE_OVER_LIMIT, "its size; the limit is 65536" },
        /* DXC's validator knows only 3 as an invalid mode. */
        { resource->sampler_mode > 2, RECORD_SAMPLER_MODE,
          resource->sampler_mode == 3 ? RULE_RESOURCE_RECORD : RULE_SUSPECT_CODE,
          "its mode; write 0, or 1 for a comparison sampler" },
        { resource->count == 0, RECORD_COUNT, RULE_SUSPECT_CODE,
          "its count; write 'i32 1', or 'i32 -1' for an unbounded array" },
    };
    check_fields(lint, resource->node, name, rules, COUNT_OF(rules));
    if (type == CLASS_CBV)
        check_tags(lint, resource->properties, DXIL_TAG_TBUFFER, "a constant buffer");
    else if (type != CLASS_SAMPLER)
        check_view(lint, layout, type, resource, name);
}

static int by_register(const void *left, const void *right)
{
    const struct dxil_resource *const a = left;
    const struct dxil_resource *const b = right;
    const int order = compare_numbers((uint64_t)a->space << 32 | a->first_register,
                                      (uint64_t)b->space << 32 | b->first_register);
    return order != 0 ? order : compare_numbers(a->id, b->id);
}

/* An array that has grown over several others is blamed, and so only once. */
static void check_overlaps(struct module_lint *lint, enum resource_class type)
{
    const struct dxil_resources *const resources = &lint->shader->resources[type];
    LIST_OF(struct dxil_resource) sorted = { NULL };
    for (size_t i = 0; i < resources->list.count; i++)
        if (resources->list.items[i].first_register != UINT32_MAX && resources->list.items[i].count)
            *APPEND(lint->arena, sorted) = resources->list.items[i];
    SORT(sorted, by_register);
    for (size_t i = 1; i < sorted.count; i++) {
        const struct dxil_resource *const low = &sorted.items[i - 1];
        const struct dxil_resource *const high = &sorted.items[i];
        const uint32_t room = high->first_register - low->first_register;
        if (low->space == high->space && room < low->count)
            blame(lint, at_field(low->node, room > 0 ? RECORD_COUNT : RECORD_REGISTER),
                  RULE_RESOURCE_OVERLAP, "%s overlaps %s (%s); move one of them%s",
                  resource_text(lint->arena, type, low), resource_text(lint->arena, type, high),
                  site_text(lint, at_node(high->node)),
                  room > 0
                      ? arena_printf(lint->arena, ", or write the count 'i32 %" PRIu32 "'", room)
                      : " to a free register");
    }
}

void check_resources(struct module_lint *lint, struct dxil_layout *layout)
{
    for (enum resource_class type = CLASS_SRV; type < CLASS_COUNT; type++) {
        const struct dxil_resources *const resources = &lint->shader->resources[type];
        const size_t faults = lint->faults;
        /* After a record that was removed, all IDs are one too high. */
        for (uint32_t i = 0; i < resources->list.count; i++)
            if (lint->faults == faults || resources->list.items[i].id == i)
                check_record(lint, layout, type, i);
        check_overlaps(lint, type);
    }
}
