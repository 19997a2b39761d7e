/* What a container's shader binds, and whether a root signature covers it. */
#include "lint/lint.h"

#include "d3d/resource_names.h"
#include "lint/rootsig/coverage.h"
#include "lint/rootsig/rules.h"
#include "parts/features.h"
#include "parts/psv/pipeline_state.h"
#include "parts/rdef/reflection.h"
#include "parts/root_signature.h"

struct binding_class {
    enum range_type type;
    enum binding_need need;
};

/* The first part of some name, if it was decoded as the kind that was asked for. */
struct found {
    const void *body;
    struct span name;
    /* To the part, and on to its body. */
    struct path steps[2];
};

static bool find(const struct container *container, const char *name, const struct part_kind *kind,
                 struct found *found)
{
    found->name = span_of(name);
    found->body = container_find(container, name, kind);
    if (!found->body)
        return false;
    const size_t index = (size_t)(container_part(container, found->name) - container->parts.items);
    found->steps[0] = (struct path){ NULL, "Parts", index };
    found->steps[1] = (struct path){ &found->steps[0], kind->body.key, NO_INDEX };
    return true;
}

static bool has_part(const struct container *container, const char *name)
{
    return container_part(container, span_of(name)) != NULL;
}

static void take_resources(struct arena *arena, const struct pipeline_state *pipeline,
                           struct shader_bindings *shader)
{
    static const struct binding_class classes[] = {
        [RESOURCE_SAMPLER] = { RANGE_SAMPLER },
        [RESOURCE_CBV] = { RANGE_CBV },
        [RESOURCE_SRV_TYPED] = { RANGE_SRV, NEEDS_FORMAT },
        [RESOURCE_SRV_RAW] = { RANGE_SRV },
        [RESOURCE_SRV_STRUCTURED] = { RANGE_SRV },
        [RESOURCE_UAV_TYPED] = { RANGE_UAV, NEEDS_FORMAT },
        [RESOURCE_UAV_RAW] = { RANGE_UAV },
        [RESOURCE_UAV_STRUCTURED] = { RANGE_UAV },
        [RESOURCE_UAV_WITH_COUNTER] = { RANGE_UAV, NEEDS_COUNTER },
    };
    shader->key = "Resources";
    for (size_t i = 0; i < pipeline->resources.count; i++) {
        const struct pipeline_resource *const resource = &pipeline->resources.items[i];
        if (resource->type == RESOURCE_INVALID || resource->type >= COUNT_OF(classes))
            continue;
        *APPEND(arena, shader->list) = (struct binding){
            .registers = { classes[resource->type].type, resource->space, resource->lower_bound,
                           resource->upper_bound },
            .need = classes[resource->type].need,
            .index = i,
        };
    }
}

static void take_bindings(struct arena *arena, const struct reflection *reflection,
                          struct shader_bindings *shader)
{
    static const struct binding_class classes[] = {
        [INPUT_CBUFFER] = { RANGE_CBV },
        [INPUT_TBUFFER] = { RANGE_SRV, NEEDS_FORMAT },
        [INPUT_TEXTURE] = { RANGE_SRV, NEEDS_FORMAT },
        [INPUT_SAMPLER] = { RANGE_SAMPLER },
        [INPUT_RW_TYPED] = { RANGE_UAV, NEEDS_FORMAT },
        [INPUT_STRUCTURED] = { RANGE_SRV },
        [INPUT_RW_STRUCTURED] = { RANGE_UAV },
        [INPUT_BYTE_ADDRESS] = { RANGE_SRV },
        [INPUT_RW_BYTE_ADDRESS] = { RANGE_UAV },
        [INPUT_APPEND_STRUCTURED] = { RANGE_UAV, NEEDS_COUNTER },
        [INPUT_CONSUME_STRUCTURED] = { RANGE_UAV, NEEDS_COUNTER },
        [INPUT_RW_STRUCTURED_WITH_COUNTER] = { RANGE_UAV, NEEDS_COUNTER },
    };
    enum {
        /* D3D_SIF_UNUSED. */
        BINDING_IS_UNUSED = 0x10
    };
    shader->key = "Bindings";
    for (size_t i = 0; i < reflection->bindings.count; i++) {
        const struct reflection_binding *const binding = &reflection->bindings.items[i];
        if (binding->type >= COUNT_OF(classes) || binding->flags & BINDING_IS_UNUSED)
            continue;
        const uint32_t first = binding->first_register;
        const uint32_t count = binding->count > 0 ? binding->count : RANGE_UNBOUNDED;
        *APPEND(arena, shader->list) = (struct binding){
            .registers = { classes[binding->type].type, binding->space, first,
                           last_register(first, count) },
            .need = classes[binding->type].need,
            .name = binding->name,
            .index = i,
        };
    }
}

/* As DXC does, this believes the program's header before PSV0, whose oldest form does not say. */
static enum shader_kind dxil_stage(const struct container *container,
                                   const struct pipeline_state *pipeline)
{
    const struct program *const program = container_find(container, "DXIL", &program_part);
    return (enum shader_kind)(program ? program->shader_kind : pipeline->stage);
}

static const char no_shader[] = "the container holds no shader";

/* Fills `shader` in from the part that it leaves in `source`, or says why it cannot. */
static const char *take_shader(struct arena *arena, const struct container *container,
                               struct found *source, struct shader_bindings *shader)
{
    static const char library[] = "a library's functions get their root signatures at run time";
    shader->path = &source->steps[1];
    if (find(container, "PSV0", &pipeline_state_part, source)) {
        shader->kind = dxil_stage(container, source->body);
        take_resources(arena, source->body, shader);
    } else if (find(container, "RDEF", &reflection_part, source)) {
        shader->kind = reflection_stage(source->body);
        take_bindings(arena, source->body, shader);
    } else if (has_part(container, "RDAT") || has_part(container, "LIBF")) {
        return library;
    } else if (has_part(container, "DXIL")) {
        return "there is no readable PSV0 part to list them";
    } else if (has_part(container, "SHEX") || has_part(container, "SHDR")) {
        return "there is no readable RDEF part to list them; check before reflection is stripped";
    } else {
        return no_shader;
    }
    if (shader->kind >= SHADER_INVALID)
        return "the shader's stage is not known";
    return shader->kind == SHADER_LIBRARY ? library : NULL;
}

static void check_heaps(struct findings *findings, const struct container *container,
                        const struct root_signature *signature)
{
    static const struct {
        const char *feature;
        uint32_t flag;
        const char *heap;
    } heaps[] = {
        { "ResourceDescriptorHeapIndexing", RESOURCE_HEAP_INDEXED, "ResourceDescriptorHeap" },
        { "SamplerDescriptorHeapIndexing", SAMPLER_HEAP_INDEXED, "SamplerDescriptorHeap" },
    };
    struct found features;
    if (!find(container, "SFI0", &features_part, &features))
        return;
    findings->part = features.name;
    for (size_t i = 0; i < COUNT_OF(heaps); i++) {
        const uint64_t bit = names_find(&feature_names, span_of(heaps[i].feature))->value;
        if (*(const uint64_t *)features.body & bit && !(signature->flags & heaps[i].flag))
            findings_add(findings, RULE_HEAP_INDEXING,
                         PATH_KEY(&features.steps[1], heaps[i].feature), "true",
                         "the shader indexes %s, so the root signature needs %s", heaps[i].heap,
                         names_text(&root_flag_names, heaps[i].flag));
    }
}

size_t lint_shader(struct findings *findings, const struct container *container,
                   const struct root_signature *signature)
{
    struct found own = { NULL };
    if (!signature && !find(container, "RTS0", &root_signature_part, &own))
        return UNCHECKED;
    struct found source;
    struct shader_bindings shader = { SHADER_INVALID };
    const char *const obstacle = take_shader(findings->arena, container, &source, &shader);
    if (obstacle) {
        /* A root signature may well be all that a container holds. */
        findings->part = NO_PART;
        if (obstacle != no_shader || signature)
            findings_add(findings, RULE_COVERAGE_UNCHECKED, PATH_KEY(NULL, "Parts"), NULL,
                         "no bindings were checked against the root signature: %s", obstacle);
        return UNCHECKED;
    }

    if (!signature) {
        signature = own.body;
        findings->part = own.name;
        rules_check_use(findings, &own.steps[1], signature, false);
    }
    findings->part = source.name;
    coverage_check(findings, &shader, signature);
    check_heaps(findings, container, signature);
    return shader.list.count;
}
