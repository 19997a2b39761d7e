/* Moves resources in each part of a container that has registers. */
#include "derive/rebind/rebind.h"

#include "container/kinds.h"
#include "container/nested.h"
#include "container/traits.h"
#include "parts/fxc/level9.h"
#include "parts/psv/pipeline_state.h"
#include "parts/rdat/runtime_data.h"
#include "parts/rdef/reflection.h"

enum {
    /* In the first byte of SFI0: the shader needs 64 UAV slots. */
    MORE_UAVS = 0x8,
    FEATURES_SIZE = 8,
};

static uint32_t moved_number(const struct moves *moves, enum resource_class resource_class,
                             uint32_t number)
{
    return number + move_distance(move_of(moves, (struct slot){ resource_class, 0, number }));
}

static void move_range(const struct moves *moves, enum resource_class resource_class,
                       uint32_t *space, uint32_t *first, uint32_t *last)
{
    const struct move *const move = move_of(moves, (struct slot){ resource_class, *space, *first });
    if (move) {
        *space = move->to.space;
        *first += move_distance(move);
        *last = moved_bound(move, *last);
    }
}

static enum resource_class class_in_pipeline_state(uint32_t type)
{
    if (type == RESOURCE_SAMPLER || type == RESOURCE_CBV)
        return type == RESOURCE_CBV ? CLASS_CBV : CLASS_SAMPLER;
    return type < RESOURCE_UAV_TYPED ? CLASS_SRV : CLASS_UAV;
}

static void move_pipeline_state(const struct moves *moves, void *body)
{
    const struct pipeline_state *const state = body;
    for (size_t i = 0; i < state->resources.count; i++) {
        struct pipeline_resource *const resource = &state->resources.items[i];
        if (resource->type != RESOURCE_INVALID)
            move_range(moves, class_in_pipeline_state(resource->type), &resource->space,
                       &resource->lower_bound, &resource->upper_bound);
    }
}

static void move_runtime_data(const struct moves *moves, void *body)
{
    const struct runtime_data *const library = body;
    for (size_t i = 0; i < library->resources.count; i++) {
        struct library_resource *const resource = &library->resources.items[i];
        move_range(moves, (enum resource_class)resource->resource_class, &resource->space,
                   &resource->lower_bound, &resource->upper_bound);
    }
}

static enum resource_class class_in_reflection(uint32_t type)
{
    if (type == INPUT_SAMPLER || type == INPUT_CBUFFER)
        return type == INPUT_CBUFFER ? CLASS_CBV : CLASS_SAMPLER;
    const bool is_read_only = type == INPUT_TBUFFER || type == INPUT_TEXTURE ||
                              type == INPUT_STRUCTURED || type == INPUT_BYTE_ADDRESS ||
                              type == INPUT_ACCELERATION_STRUCTURE;
    return is_read_only ? CLASS_SRV : CLASS_UAV;
}

static void move_reflection(const struct moves *moves, void *body)
{
    const struct reflection *const reflection = body;
    for (size_t i = 0; i < reflection->bindings.count; i++) {
        struct reflection_binding *const binding = &reflection->bindings.items[i];
        move_range(moves, class_in_reflection(binding->type), &binding->space,
                   &binding->first_register, &(uint32_t){ 0 });
    }
    /* A struct in a constant buffer may have textures and samplers among its members. */
    for (size_t i = 0; i < reflection->buffers.count; i++) {
        for (size_t j = 0; j < reflection->buffers.items[i].variables.count; j++) {
            struct reflection_variable *const variable =
                &reflection->buffers.items[i].variables.items[j];
            if (variable->texture_count > 0)
                variable->first_texture = moved_number(moves, CLASS_SRV, variable->first_texture);
            if (variable->sampler_count > 0)
                variable->first_sampler =
                    moved_number(moves, CLASS_SAMPLER, variable->first_sampler);
        }
    }
}

/* Only the tables change. The Direct3D 9 code has registers of its own, which they lead to. */
static void move_level9(const struct moves *moves, void *body)
{
    const struct level9 *const shader = body;
    for (size_t i = 0; i < shader->samplers.count; i++) {
        struct sampler_mapping *const row = &shader->samplers.items[i];
        row->texture = (uint8_t)moved_number(moves, CLASS_SRV, row->texture);
        row->sampler = (uint8_t)moved_number(moves, CLASS_SAMPLER, row->sampler);
    }
    for (size_t i = 0; i < shader->constants.count; i++)
        shader->constants.items[i].buffer =
            (uint16_t)moved_number(moves, CLASS_CBV, shader->constants.items[i].buffer);
    for (size_t i = 0; i < shader->loops.count; i++)
        shader->loops.items[i].buffer =
            (uint16_t)moved_number(moves, CLASS_CBV, shader->loops.items[i].buffer);
}

static const struct {
    const struct part_kind *kind;
    void (*move)(const struct moves *moves, void *body);
} lists[] = {
    { &pipeline_state_part, move_pipeline_state },
    { &runtime_data_part, move_runtime_data },
    { &reflection_part, move_reflection },
    { &level9_part, move_level9 },
};

/* Each function of an fxc library is a container of its own. */
static const char *rebind_function(struct file_context *file, struct container_edit *library,
                                   struct edited_part *part, const struct moves *moves)
{
    struct container_edit edit = edit_start(library->arena, part->data, part->original->body.value);
    struct buffer data = { .arena = library->arena };
    if (!rebind_container(file, &edit, moves) || !edit_finish(file, &edit, &data))
        return "its function cannot be changed";
    edit_replace(library, part, buffer_span(&data));
    return NULL;
}

/* Returns NULL, or why the part cannot be changed. */
static const char *rebind_part(struct file_context *file, struct container_edit *edit,
                               struct edited_part *part, const struct moves *moves,
                               bool *needs_more_uavs)
{
    const struct part_kind *const kind = kind_of_part(part->name, part->data);
    size_t list = 0;
    while (list < COUNT_OF(lists) && lists[list].kind != kind)
        list++;
    if (kind != &program_part && part_has_trait(part->name, TRAIT_CODE))
        return rebind_sm4(edit, part, moves, needs_more_uavs);
    if (kind != &program_part && list == COUNT_OF(lists) && !span_is(part->name, "LIBF"))
        return NULL;
    const struct part *const decoded = part_decode(part->original);
    if (decoded->problem || decoded->body.field != &kind->body || !decoded->decoded.field)
        return decoded->problem ? decoded->problem : "it cannot be read";
    if (kind == &program_part)
        return rebind_dxil(edit, part, moves);
    if (kind == &nested_container_part)
        return rebind_function(file, edit, part, moves);
    lists[list].move(moves, decoded->body.value);
    edit_replace_body(file, edit, part);
    return NULL;
}

/* fxc writes SFI0, after the code, only if the shader needs any feature. */
static void toggle_more_uavs(struct container_edit *edit, struct span features)
{
    struct buffer data = { .arena = edit->arena };
    buffer_append(&data, features);
    buffer_fill(&data, 0, features.size > 0 ? 0 : FEATURES_SIZE);
    data.data[0] ^= MORE_UAVS;
    const size_t code = edit_find(edit, span_of("SHEX"));
    edit_put(edit, span_of("SFI0"), buffer_span(&data), code + (code < edit->parts.count));
    if (span_is_all(buffer_span(&data), 0))
        edit_remove(edit, span_of("SFI0"));
}

bool rebind_container(struct file_context *file_context, struct container_edit *edit,
                      const struct moves *moves)
{
    const struct part *const features = container_part(edit->original, span_of("SFI0"));
    const struct span bits = features ? features->data : (struct span){ NULL, 0 };
    const bool has_more_uavs = bits.size > 0 && bits.data[0] & MORE_UAVS;
    bool needs_more_uavs = has_more_uavs;
    for (size_t i = 0; i < edit->parts.count; i++) {
        const char *const problem =
            rebind_part(file_context, edit, &edit->parts.items[i], moves, &needs_more_uavs);
        if (problem) {
            report_error(file_context->diagnostics, NOWHERE, "cannot move resources in %s: %s",
                         part_title(edit->arena, edit->original, i), problem);
            return false;
        }
    }
    if (needs_more_uavs != has_more_uavs)
        toggle_more_uavs(edit, bits);
    return true;
}
