/* The smallest plain root signature for some shaders: descriptor tables, and the root flags. */
#include "lint/agreement.h"
#include "lint/pipeline/pipeline.h"
#include "lint/rootsig/rules.h"
#include "parts/features.h"
#include "text/text.h"

struct need {
    enum visibility visibility;
    /* Which of that stage's tables it goes in: see table_for(). */
    uint32_t table;
    struct registers registers;
};

typedef LIST_OF(struct need) need_list;

/*
 * Samplers live in a heap of their own. An unbounded range leaves no room after it, so those of a
 * class share a table and all start at its start, as the arrays of a bindless renderer do.
 */
static uint32_t table_for(struct registers registers)
{
    return registers.last == LAST_REGISTER ? 2 + (uint32_t)registers.type
                                           : registers.type == CLASS_SAMPLER;
}

static int compare_needs(const void *left, const void *right)
{
    const struct need *const a = left;
    const struct need *const b = right;
    /* By the letter of their registers, CBVs come first, as people write them. */
    const int orders[] = {
        compare_numbers(a->visibility, b->visibility),
        compare_numbers(a->table, b->table),
        resource_class_letter(a->registers.type) - resource_class_letter(b->registers.type),
        compare_numbers(a->registers.space, b->registers.space),
    };
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i] != 0)
            return orders[i];
    return compare_numbers(a->registers.first, b->registers.first);
}

/* Ranges that overlap must become one. Those that touch do too, unless the second is unbounded. */
static bool can_absorb(const struct need *earlier, const struct need *later)
{
    const struct registers a = earlier->registers;
    const struct registers b = later->registers;
    return earlier->visibility == later->visibility && a.type == b.type && a.space == b.space &&
           b.first <= (uint64_t)a.last + (b.last != LAST_REGISTER);
}

static void merge_needs(need_list *needs)
{
    struct need *const items = needs->items;
    size_t kept = 0;
    SORT(*needs, compare_needs);
    for (size_t i = 0; i < needs->count; i++) {
        if (kept == 0 || !can_absorb(&items[kept - 1], &items[i]))
            items[kept++] = items[i];
        else if (items[i].registers.last > items[kept - 1].registers.last)
            items[kept - 1].registers.last = items[i].registers.last;
    }
    needs->count = kept;
    for (size_t i = 0; i < kept; i++)
        items[i].table = table_for(items[i].registers);
    SORT(*needs, compare_needs);
}

static void add_needs(struct diagnostics *diagnostics, const struct pipeline_stage *stage,
                      enum visibility visibility, need_list *needs)
{
    struct arena *const arena = diagnostics->arena;
    const char *const origin =
        stage->verdict.origin ? arena_join(arena, stage->verdict.origin, ": ") : "";
    diagnostics->file = stage->verdict.file;
    if (!stage->view.has_bindings)
        report_error(diagnostics, NOWHERE, "%s%s", origin,
                     stage->is_shader
                         ? "the shader's bindings are not known: neither its code nor "
                           "a part that lists them can be read"
                         : "the container holds no shader to make a root signature for");
    for (size_t i = 0; i < stage->view.bindings.count; i++) {
        const struct view_binding *const binding = &stage->view.bindings.items[i];
        const struct registers registers = binding_registers(binding);
        if (binding->is_unused)
            continue;
        if (binding->first_register == VIEW_UNASSIGNED)
            report_error(diagnostics, NOWHERE,
                         "%sno root signature can bind '%s', which has no register until the "
                         "library is linked; give it one, or compile with -auto-binding-space",
                         origin, text_excerpt(arena, binding->name));
        else if (binding->space >= FIRST_DRIVER_SPACE)
            report_error(diagnostics, NOWHERE,
                         "%sno root signature can bind %s, because D3D12 reserves the spaces from "
                         "0xFFFFFFF0 up; move the resource to another space",
                         origin, registers_text(arena, registers));
        *APPEND(arena, *needs) = (struct need){ visibility, 0, registers };
    }
}

static struct descriptor_range range_for(struct registers registers, uint32_t version)
{
    struct descriptor_range range = { .type = registers.type,
                                      .count = registers.last - registers.first + 1,
                                      .base_register = registers.first,
                                      .space = registers.space,
                                      .offset = RANGE_APPEND };
    if (registers.last == LAST_REGISTER) {
        range.count = RANGE_UNBOUNDED;
        range.offset = 0;
        /* Otherwise the driver may read every descriptor up to the end of the heap. */
        range.flags = version > ROOT_SIGNATURE_1_0 ? DESCRIPTORS_VOLATILE : 0;
    }
    return range;
}

static void add_tables(struct arena *arena, const need_list *needs,
                       struct root_signature *signature)
{
    struct root_parameter *parameter = NULL;
    for (size_t i = 0; i < needs->count; i++) {
        const struct need *const need = &needs->items[i];
        if (!parameter || need->visibility != need[-1].visibility ||
            need->table != need[-1].table) {
            parameter = APPEND(arena, signature->parameters);
            parameter->type = PARAMETER_TABLE;
            parameter->visibility = need->visibility;
        }
        *APPEND(arena, parameter->table.ranges) = range_for(need->registers, signature->version);
    }
}

static uint32_t heap_flags_for(uint64_t features)
{
    const uint64_t resources =
        names_find(&feature_names, span_of("ResourceDescriptorHeapIndexing"))->value;
    const uint64_t samplers =
        names_find(&feature_names, span_of("SamplerDescriptorHeapIndexing"))->value;
    return (features & resources ? RESOURCE_HEAP_INDEXED : 0U) |
           (features & samplers ? SAMPLER_HEAP_INDEXED : 0U);
}

bool pipeline_generate_signature(struct diagnostics *diagnostics, const struct pipeline *pipeline,
                                 struct root_signature *signature)
{
    const size_t errors = diagnostics->errors;
    /* What a compute shader or a library sees, all stages see, and none may bind a second time. */
    bool is_shared = false;
    bool has_shader = false;
    for (size_t i = 0; i < pipeline->stages.count; i++) {
        const struct pipeline_stage *const stage = &pipeline->stages.items[i];
        is_shared |= stage->is_shader && visibility_of(stage->view.stage) == VISIBLE_TO_ALL;
        has_shader |= stage->is_shader;
    }
    need_list needs = { NULL };
    for (size_t i = 0; i < pipeline->stages.count; i++) {
        const struct pipeline_stage *const stage = &pipeline->stages.items[i];
        /* Projects keep compiled root signatures in the same folder as their shaders. */
        if (has_shader && is_signature_alone(stage))
            continue;
        add_needs(diagnostics, stage, is_shared ? VISIBLE_TO_ALL : visibility_of(stage->view.stage),
                  &needs);
        signature->flags |= heap_flags_for(stage->view.features.value);
        for (size_t j = 0; j < stage->view.exports.count; j++)
            signature->flags |= heap_flags_for(stage->view.exports.items[j].features.value);
        if (needs_input_layout(&stage->view))
            signature->flags |= ALLOW_INPUT_LAYOUT;
    }
    merge_needs(&needs);
    add_tables(diagnostics->arena, &needs, signature);
    return diagnostics->errors == errors && rules_enforce(diagnostics, signature);
}
