/* The rules on the records of !dx.resources. */
#include "code/dxil/analysis/sizes.h"
#include "lint/dxil/metadata.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    LARGEST_CONSTANT_BUFFER = 65536,
    LARGEST_STRIDE = 2048,
    LARGEST_TEXEL = 16,
    LAST_SAMPLER_MODE = 2,
    LAST_FEEDBACK_TYPE = 1,
    FIRST_MODEL_WITH_REORDERING = 9,
};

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

static struct registers registers_of(enum resource_class resource_class,
                                     const struct dxil_resource *resource)
{
    return (struct registers){ resource_class, resource->space, resource->first_register,
                               last_register(resource->first_register, resource->count) };
}

static const char *resource_text(struct arena *arena, enum resource_class resource_class,
                                 const struct dxil_resource *resource)
{
    return named_registers_text(arena, registers_of(resource_class, resource), resource->name);
}

struct record_lint {
    struct module_lint *lint;
    enum resource_class resource_class;
    const struct dxil_resource *resource;
    struct dxil_layout *layout;
};

/* The message goes on from the resource's name. */
static PRINTF_LIKE(4) void refuse(const struct record_lint *record, struct site site,
                                  enum rule rule, const char *format, ...)
{
    struct arena *const arena = record->lint->findings->arena;
    if (is_blamed(record->lint, at_node(record->resource->node)))
        return;
    va_list arguments;
    va_start(arguments, format);
    blame(record->lint, site, rule, "%s %s",
          resource_text(arena, record->resource_class, record->resource),
          arena_vprintf(arena, format, arguments));
    va_end(arguments);
}

static bool is_element_type(uint32_t component)
{
    return (component >= DXIL_COMPONENT_I16 && component <= DXIL_COMPONENT_F64) ||
           component == DXIL_COMPONENT_SNORM_F32 || component == DXIL_COMPONENT_UNORM_F32;
}

/* The first member of the HLSL type, such as the float4 of Texture2D<float4>. */
static uint64_t texel_bytes(const struct record_lint *record)
{
    const struct dxil_module *const module = record->lint->module;
    const struct dxil_type *type = dxil_type(module, record->resource->type);
    while (type->kind == DXIL_TYPE_ARRAY)
        type = dxil_type(module, type->element);
    const dxil_type_id texel = dxil_part_type(type, 0);
    return texel ? dxil_size_of(record->layout, texel) : 0;
}

/* What an SRV or a UAV holds. */
static void check_contents(const struct record_lint *record, const char *kind_name)
{
    const struct module_lint *const lint = record->lint;
    const struct dxil_resource *const resource = record->resource;
    const struct site kind = at_field(resource->node, RECORD_KIND);
    if (resource->kind == KIND_STRUCTURED_BUFFER) {
        const struct site stride = at_tagged(lint, resource->properties, 1, resource->node);
        if (resource->stride > LARGEST_STRIDE)
            refuse(record, stride, RULE_OVER_LIMIT,
                   "has a stride of %" PRIu32 " bytes, but the limit is %d", resource->stride,
                   LARGEST_STRIDE);
        else if (resource->stride % 4 != 0 &&
                 !(lint->shader->main.flags & DXIL_FLAG_NATIVE_16_BITS))
            refuse(record, stride, RULE_RESOURCE_RECORD,
                   "has a stride of %" PRIu32 " bytes, but without 16-bit types that must be a "
                   "multiple of 4, such as 'i32 %" PRIu32 "'",
                   resource->stride, (resource->stride + 3) / 4 * 4);
    } else if (resource->kind >= KIND_FEEDBACK_TEXTURE_2D) {
        if (resource->feedback_type > LAST_FEEDBACK_TYPE)
            refuse(record, at_tagged(lint, resource->properties, 2, resource->node),
                   RULE_RESOURCE_RECORD,
                   "has the feedback type %" PRIu32 "; write 0 (MinMip) or 1 (MipRegionUsed)",
                   resource->feedback_type);
    } else if (resource->kind != KIND_RAW_BUFFER && !is_element_type(resource->component)) {
        const struct site type = at_tagged(lint, resource->properties, 0, 0);
        if (type.subject)
            refuse(record, type, RULE_RESOURCE_RECORD,
                   "cannot have elements of the type %" PRIu32 "; write 9 (float), 14 (unorm), 13 "
                   "(snorm), 4 (int), 5 (uint), or another from 2 to 10",
                   resource->component);
        else
            refuse(record, kind, RULE_RESOURCE_RECORD,
                   "is a %s, which needs an element type; for float, end its record with "
                   "'!{i32 0, i32 9}'",
                   kind_name);
    } else if (resource->kind <= KIND_TYPED_BUFFER && texel_bytes(record) > LARGEST_TEXEL) {
        refuse(record, at_field(resource->node, RECORD_SYMBOL), RULE_RESOURCE_RECORD,
               "has elements of %" PRIu64 " bytes, but those of a %s have at most %d",
               texel_bytes(record), kind_name, LARGEST_TEXEL);
    }
}

static void check_uav_flags(const struct record_lint *record, const char *kind_name)
{
    const struct dxil_target *const target = &record->lint->shader->target;
    const struct dxil_resource *const uav = record->resource;
    if (uav->kind == KIND_TEXTURE_CUBE || uav->kind == KIND_TEXTURE_CUBE_ARRAY)
        refuse(record, at_field(uav->node, RECORD_KIND), RULE_RESOURCE_RECORD,
               "is a %s, which only an SRV can be; write 'i32 %d' for a Texture2DArray", kind_name,
               KIND_TEXTURE_2D_ARRAY);
    if (uav->has_counter && uav->kind != KIND_STRUCTURED_BUFFER)
        refuse(record, at_field(uav->node, RECORD_COUNTER), RULE_RESOURCE_RECORD,
               "is a %s, but only a StructuredBuffer can have a counter; write 'i1 false'",
               kind_name);
    if (uav->has_counter && (uav->is_globally_coherent || uav->is_reorder_coherent))
        refuse(record, at_field(uav->node, RECORD_COUNTER), RULE_RESOURCE_RECORD,
               "cannot both be coherent and have a counter; clear one of the two");
    if (uav->is_rasterizer_ordered && target->stage != SHADER_PIXEL &&
        target->stage != SHADER_LIBRARY)
        refuse(record, at_field(uav->node, RECORD_ROV), RULE_WRONG_STAGE,
               "is rasterizer ordered, which needs a pixel shader; write 'i1 false'");
    if (uav->is_reorder_coherent && target->shader_model.minor < FIRST_MODEL_WITH_REORDERING)
        refuse(record, at_tagged(record->lint, uav->properties, 4, uav->node), RULE_SHADER_MODEL,
               "is reordercoherent, which needs shader model 6.%d", FIRST_MODEL_WITH_REORDERING);
}

static void check_view(const struct record_lint *record)
{
    const struct dxil_resource *const resource = record->resource;
    const char *const kind_name = names_text(&resource_kind_names, resource->kind);
    if (!kind_name || resource->kind == KIND_INVALID || resource->kind == KIND_CBUFFER ||
        resource->kind == KIND_SAMPLER)
        refuse(record, at_field(resource->node, RECORD_KIND), RULE_RESOURCE_RECORD,
               "cannot be of the kind %" PRIu32 "; write 1 to 9 for a texture (2 is Texture2D), 10 "
               "to 12 for a typed, raw or structured buffer, or 15 to 18",
               resource->kind);
    else if (record->resource_class == CLASS_UAV)
        check_uav_flags(record, kind_name);
    else if (resource->sample_count > 0 && resource->kind < KIND_ACCELERATION_STRUCTURE &&
             resource->kind != KIND_TEXTURE_2D_MS && resource->kind != KIND_TEXTURE_2D_MS_ARRAY)
        refuse(record, at_field(resource->node, RECORD_SAMPLE_COUNT), RULE_RESOURCE_RECORD,
               "is a %s, which has no samples; write 'i32 0'", kind_name);
    check_contents(record, kind_name);
    check_tags(record->lint, resource->properties, record->resource_class == CLASS_UAV ? 5 : 2,
               record->resource_class == CLASS_UAV ? "a UAV" : "an SRV");
}

static void check_constant_buffer(const struct record_lint *record)
{
    const struct dxil_module *const module = record->lint->module;
    const struct dxil_resource *const buffer = record->resource;
    const struct dxil_type *const type = dxil_type(module, buffer->type);
    const bool is_array = type->kind == DXIL_TYPE_ARRAY;
    if ((is_array ? dxil_type(module, type->element) : type)->kind != DXIL_TYPE_STRUCT)
        refuse(record, at_field(buffer->node, RECORD_SYMBOL), RULE_RESOURCE_RECORD,
               "needs a pointer to a struct, or to an array of structs, as its symbol");
    else if (buffer->count != 1 && !is_array)
        refuse(record, at_field(buffer->node, RECORD_COUNT), RULE_RESOURCE_RECORD,
               "is an array, but its symbol is one struct; write 'i32 1', or make the symbol a "
               "pointer to an array");
    if (buffer->size > LARGEST_CONSTANT_BUFFER)
        refuse(record, at_field(buffer->node, RECORD_SIZE), RULE_OVER_LIMIT,
               "has %" PRIu32 " bytes, but the limit is %d", buffer->size, LARGEST_CONSTANT_BUFFER);
    check_tags(record->lint, buffer->properties, 1, "a constant buffer");
}

static void check_record(const struct record_lint *record, size_t position)
{
    const struct dxil_resource *const resource = record->resource;
    if (resource->id != position)
        refuse(record, at_field(resource->node, RECORD_ID), RULE_RESOURCE_RECORD,
               "has the ID %" PRIu32 ", but IDs count from 0 in the order of each class's list; "
               "write 'i32 %zu'",
               resource->id, position);
    if (record->resource_class == CLASS_CBV)
        check_constant_buffer(record);
    else if (record->resource_class != CLASS_SAMPLER)
        check_view(record);
    else if (resource->sampler_mode > LAST_SAMPLER_MODE)
        refuse(record, at_field(resource->node, RECORD_SAMPLER_MODE),
               resource->sampler_mode == LAST_SAMPLER_MODE + 1 ? RULE_RESOURCE_RECORD
                                                               : RULE_SUSPECT_CODE,
               "has the mode %" PRIu32 "; write 0, or 1 for a comparison sampler",
               resource->sampler_mode);
    if (resource->count == 0)
        refuse(record, at_field(resource->node, RECORD_COUNT), RULE_SUSPECT_CODE,
               "has a count of 0; write 'i32 1', or 'i32 -1' for an unbounded array");
}

static int by_register(const void *left, const void *right)
{
    const struct dxil_resource *const a = *(const struct dxil_resource *const *)left;
    const struct dxil_resource *const b = *(const struct dxil_resource *const *)right;
    if (a->space != b->space)
        return a->space < b->space ? -1 : 1;
    if (a->first_register != b->first_register)
        return a->first_register < b->first_register ? -1 : 1;
    return a < b ? -1 : a > b;
}

/* An array that has grown over several others is blamed, and so only once. */
static void check_overlaps(struct module_lint *lint, enum resource_class resource_class)
{
    struct arena *const arena = lint->findings->arena;
    const struct dxil_resources *const resources = &lint->shader->resources[resource_class];
    LIST_OF(const struct dxil_resource *) sorted = { NULL };
    for (size_t i = 0; i < resources->list.count; i++)
        if (resources->list.items[i].first_register != UINT32_MAX && resources->list.items[i].count)
            *APPEND(arena, sorted) = &resources->list.items[i];
    if (sorted.count > 1)
        qsort((void *)sorted.items, sorted.count, sizeof *sorted.items, by_register);
    for (size_t i = 1; i < sorted.count; i++) {
        const struct dxil_resource *const low = sorted.items[i - 1];
        const struct dxil_resource *const high = sorted.items[i];
        if (low->space != high->space ||
            registers_of(resource_class, low).last < high->first_register)
            continue;
        const uint32_t room = high->first_register - low->first_register;
        refuse(&(struct record_lint){ lint, resource_class, low },
               at_field(low->node, room > 0 ? RECORD_COUNT : RECORD_REGISTER),
               RULE_RESOURCE_OVERLAP, "overlaps %s (%s); move one of them%s",
               resource_text(arena, resource_class, high), site_text(lint, at_node(high->node)),
               room > 0 ? arena_printf(arena, ", or write the count 'i32 %" PRIu32 "'", room)
                        : " to a free register");
    }
}

void check_resources(struct module_lint *lint)
{
    struct dxil_layout *const layout = dxil_layout_of(lint->findings->arena, lint->module);
    for (enum resource_class each = CLASS_SRV; each < CLASS_COUNT; each++) {
        const struct dxil_resources *const resources = &lint->shader->resources[each];
        const size_t faults = lint->faults;
        /* After a record that was removed, all IDs are one too high. */
        for (size_t i = 0; i < resources->list.count; i++)
            if (lint->faults == faults || resources->list.items[i].id == i)
                check_record(&(struct record_lint){ lint, each, &resources->list.items[i], layout },
                             i);
        check_overlaps(lint, each);
    }
}
