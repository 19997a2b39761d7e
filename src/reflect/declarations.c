/* A view from the dcl_ instructions of fxc's code, which remain when reflection is stripped. */
#include "code/fxc/sm4/declarations.h"
#include "code/fxc/sm4/read.h"
#include "reflect/readers.h"

enum {
    /* fxc declares a tbuffer as a buffer of the type (mixed,mixed,mixed,mixed). */
    ALL_MIXED = 0x6666,
    /* Append and consume buffers show that they have a counter only by these instructions. */
    IMM_ATOMIC_ALLOC = 178,
    IMM_ATOMIC_CONSUME = 179,
    /* The bits of the float 64, which is the limit for a hull shader that states none. */
    USUAL_MAX_TESS_FACTOR = 0x42800000,
};

static struct view_binding binding_of(const struct sm4_binding *source)
{
    static const enum resource_class classes[] = {
        [SM4_CONSTANT_BUFFER] = CLASS_CBV,
        [SM4_SAMPLER] = CLASS_SAMPLER,
        [SM4_RESOURCE] = CLASS_SRV,
        [SM4_UAV] = CLASS_UAV,
    };
    static const enum resource_kind kinds[] = {
        [SM4_BUFFER] = KIND_TYPED_BUFFER,
        [SM4_TEXTURE_1D] = KIND_TEXTURE_1D,
        [SM4_TEXTURE_2D] = KIND_TEXTURE_2D,
        [SM4_TEXTURE_2D_MS] = KIND_TEXTURE_2D_MS,
        [SM4_TEXTURE_3D] = KIND_TEXTURE_3D,
        [SM4_TEXTURE_CUBE] = KIND_TEXTURE_CUBE,
        [SM4_TEXTURE_1D_ARRAY] = KIND_TEXTURE_1D_ARRAY,
        [SM4_TEXTURE_2D_ARRAY] = KIND_TEXTURE_2D_ARRAY,
        [SM4_TEXTURE_2D_MS_ARRAY] = KIND_TEXTURE_2D_MS_ARRAY,
        [SM4_TEXTURE_CUBE_ARRAY] = KIND_TEXTURE_CUBE_ARRAY,
        [SM4_RAW_BUFFER] = KIND_RAW_BUFFER,
        [SM4_STRUCTURED_BUFFER] = KIND_STRUCTURED_BUFFER,
    };
    struct view_binding binding = {
        .binding_class = classes[source->type],
        .first_register = source->first,
        .space = source->space,
        .count = view_count_between(source->first, source->last),
        .has_counter = source->has_counter,
        .declared_bytes =
            source->type == SM4_CONSTANT_BUFFER ? (uint64_t)source->size * REGISTER_BYTES : 0,
    };
    if (source->type == SM4_SAMPLER)
        binding.is_comparison = answer_of(source->is_comparison_sampler);
    if (source->dimension == SM4_STRUCTURED_BUFFER)
        binding.stride = source->size;
    view_set_return_type(&binding, source->return_types & 0xFU);
    if (source->dimension == SM4_BUFFER && source->return_types == ALL_MIXED)
        view_set_kind(&binding, KIND_TBUFFER);
    else if (source->dimension < COUNT_OF(kinds))
        view_set_kind(&binding, kinds[source->dimension]);
    return binding;
}

/* `uavs` has the index of each UAV's binding, under the number by which instructions refer to it.
 */
static void take_binding(struct view_builder *builder, const struct sm4_instruction *instruction,
                         struct view_origin origin, struct dictionary *uavs,
                         struct shader_view *view)
{
    const uint32_t opcode = instruction->opcode;
    struct sm4_binding source;
    const struct span id = { (const uint8_t *)&source.id, sizeof source.id };
    if (sm4_binding_of(instruction, &source)) {
        if (source.type == SM4_UAV)
            dictionary_intern(uavs, arena_copy(builder->arena, id), view->bindings.count);
        view_add_binding(builder, view, binding_of(&source), origin);
    } else if (opcode == IMM_ATOMIC_ALLOC || opcode == IMM_ATOMIC_CONSUME) {
        source.id = (uint32_t)instruction->operands.items[1].indices[0].offset;
        const size_t *const uav = dictionary_find(uavs, id);
        if (uav)
            view->bindings.items[*uav].has_counter = true;
    }
}

static void take_property(const struct sm4_instruction *instruction, struct shader_view *view)
{
    static const struct {
        enum sm4_opcode opcode;
        enum view_property property;
    } declarations[] = {
        { SM4_DCL_INPUT_PRIMITIVE, PROPERTY_INPUT_PRIMITIVE },
        { SM4_DCL_OUTPUT_TOPOLOGY, PROPERTY_GEOMETRY_TOPOLOGY },
        { SM4_DCL_MAX_OUTPUT_VERTICES, PROPERTY_MAX_VERTICES },
        { SM4_DCL_GS_INSTANCES, PROPERTY_INSTANCES },
        { SM4_DCL_INPUT_CONTROL_POINTS, PROPERTY_INPUT_CONTROL_POINTS },
        { SM4_DCL_OUTPUT_CONTROL_POINTS, PROPERTY_OUTPUT_CONTROL_POINTS },
        { SM4_DCL_TESS_DOMAIN, PROPERTY_DOMAIN },
        { SM4_DCL_TESS_PARTITIONING, PROPERTY_PARTITIONING },
        { SM4_DCL_TESS_OUTPUT_PRIMITIVE, PROPERTY_HULL_TOPOLOGY },
        { SM4_DCL_MAX_TESS_FACTOR, PROPERTY_MAX_TESS_FACTOR },
    };
    if (instruction->opcode == SM4_DCL_THREAD_GROUP)
        memcpy(view->threads, instruction->numbers, sizeof view->threads);
    for (size_t i = 0; i < COUNT_OF(declarations); i++) {
        if (declarations[i].opcode != instruction->opcode)
            continue;
        /* The text of each is a piece of punctuation, and then the value. */
        const struct sm4_piece *const value = &sm4_declaration_info(instruction->opcode)->pieces[1];
        view_set_property(view, declarations[i].property,
                          sm4_field_get(instruction, &value->field));
    }
}

const struct part *fxc_code_of(struct arena *arena, const struct container *container,
                               struct sm4_program *program)
{
    const struct part *part = container_part(container, span_of("SHEX"));
    if (!part)
        part = container_part(container, span_of("SHDR"));
    if (!part)
        return NULL;
    struct cursor data = cursor_over(arena, part->data);
    if (sm4_read_program(&data, program))
        return part;
    /* Decoding records the damage in the part, where the callers look for it. */
    part_decode(&container->parts.items[part - container->parts.items]);
    return NULL;
}

bool view_take_declarations(struct view_builder *builder, const struct container *container,
                            struct shader_view *view)
{
    struct sm4_program program;
    struct view_origin origin = { fxc_code_of(builder->arena, container, &program),
                                  "Instructions" };
    if (!origin.part)
        return false;
    const uint32_t stage = sm4_stage(program.version);
    if (stage == SM4_STAGE_LIBRARY)
        view->stage = SHADER_LIBRARY;
    else
        view->stage = stage <= SHADER_COMPUTE ? (enum shader_kind)stage : SHADER_INVALID;
    view->major = (uint8_t)sm4_major(program.version);
    view->minor = (uint8_t)sm4_minor(program.version);
    /* What holds unless an instruction, or an SFI0 part, says otherwise. */
    view->features.is_known = true;
    view_set_property(view, PROPERTY_INSTANCES, 1);
    view_set_property(view, PROPERTY_MAX_TESS_FACTOR, USUAL_MAX_TESS_FACTOR);
    view_set_property(view, PROPERTY_MIN_WAVE_SIZE, 0);
    view_set_property(view, PROPERTY_MAX_WAVE_SIZE, 0);

    struct dictionary uavs = { .arena = builder->arena };
    struct sm4_reader reader = { builder->arena, program.tokens };
    for (; sm4_next(&reader); origin.index++) {
        const struct sm4_instruction *const instruction = &reader.instruction;
        if (instruction->is_malformed) {
            view->problem = "an instruction's tokens make no sense";
            view->problem_part = origin.part;
            continue;
        }
        take_property(instruction, view);
        if (!view->has_bindings)
            take_binding(builder, instruction, origin, &uavs, view);
    }
    view->has_bindings = true;
    return true;
}
