/* Reads moves, and makes them in each part of a container that has registers. */
#include "derive/rebind/rebind.h"

#include "container/kinds.h"
#include "container/traits.h"
#include "parts/fxc/level9.h"
#include "parts/psv/pipeline_state.h"
#include "parts/rdat/runtime_data.h"
#include "parts/rdef/reflection.h"
#include "text/number.h"

/* D3D12 reserves the spaces from this one on. */
#define FIRST_RESERVED_SPACE UINT32_C(0xFFFFFFF0)

/* Passes over spaces, and then over a word in either case if that comes next. */
static bool accept_word(struct scanner *scanner, const char *word)
{
    scanner_take_while(scanner, is_space_or_tab);
    for (size_t i = 0; word[i]; i++)
        if (to_lower(scanner_peek(scanner, i)) != (uint8_t)word[i])
            return false;
    scanner->at += strlen(word);
    return true;
}

static bool read_number(struct scanner *scanner, uint32_t limit, uint32_t *number)
{
    uint64_t value = 0;
    const bool is_read =
        parse_digits(scanner_take_while(scanner, is_digit), 10, &value) == NUMBER_OK;
    *number = (uint32_t)value;
    return is_read && value < limit;
}

/* As in HLSL's register(t3, space1). fxc's assembly calls b0 cb0. */
static bool read_slot(struct scanner *scanner, struct slot *slot)
{
    slot->resource_class = accept_word(scanner, "cb") ? CLASS_CBV : CLASS_COUNT;
    for (enum resource_class i = 0; i < CLASS_COUNT && slot->resource_class == CLASS_COUNT; i++)
        if (accept_word(scanner, (const char[]){ resource_class_letter(i), '\0' }))
            slot->resource_class = i;
    return slot->resource_class != CLASS_COUNT && read_number(scanner, UINT32_MAX, &slot->number) &&
           (!accept_word(scanner, ",") ||
            (accept_word(scanner, "space") &&
             read_number(scanner, FIRST_RESERVED_SPACE, &slot->space)));
}

const char *moves_add(struct arena *arena, struct moves *moves, const char *text)
{
    struct scanner scanner = { .source.text = span_of(text) };
    struct move move = { text };
    if (!read_slot(&scanner, &move.from) || !accept_word(&scanner, "=") ||
        !read_slot(&scanner, &move.to) || !accept_word(&scanner, "") || !scanner_at_end(&scanner))
        return "is not one move from a register to another, such as t3=t11 or t3,space1=t11,space0";
    if (move.from.resource_class != move.to.resource_class)
        return "changes the register's letter, but a resource keeps its class";
    for (size_t i = 0; i < moves->list.count; i++)
        if (memcmp(&moves->list.items[i].from, &move.from, sizeof move.from) == 0)
            return "moves a resource that another move takes already";
    *APPEND(arena, moves->list) = move;
    return NULL;
}

const struct move *move_range(const struct moves *moves, enum resource_class resource_class,
                              uint32_t *space, uint32_t *first, uint32_t *last)
{
    /* All ones is no register: a library's resource has that until it is linked. */
    for (size_t i = 0; i < moves->list.count && *first != UINT32_MAX; i++) {
        const struct move *const move = &moves->list.items[i];
        if (resource_class != move->from.resource_class || *space != move->from.space ||
            *first < move->from.number || *first - move->from.number >= move->count)
            continue;
        *space = move->to.space;
        *first += move->to.number - move->from.number;
        if (last && *last != UINT32_MAX)
            *last += move->to.number - move->from.number;
        return move;
    }
    return NULL;
}

/* For the places that know no spaces. */
static uint32_t moved_number(const struct moves *moves, enum resource_class resource_class,
                             uint32_t number)
{
    move_range(moves, resource_class, &(uint32_t){ 0 }, &number, NULL);
    return number;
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
                   &binding->first_register, NULL);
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

/* Returns NULL, or why the part cannot be changed. */
static const char *rebind_part(struct file_context *file, struct container_edit *edit,
                               struct edited_part *part, const struct moves *moves)
{
    const struct part_kind *const kind = kind_of_part(part->name, part->data);
    struct buffer code = { .arena = edit->arena };
    if (span_is(part->name, "LIBF"))
        return "the functions of an fxc library can only be edited in a dump";
    if (kind != &program_part && part_has_trait(part->name, TRAIT_CODE)) {
        const char *const problem = rebind_sm4(moves, part->data, &code);
        edit_replace(edit, part, buffer_span(&code));
        return problem;
    }
    size_t list = 0;
    while (list < COUNT_OF(lists) && lists[list].kind != kind)
        list++;
    if (kind != &program_part && list == COUNT_OF(lists))
        return NULL;
    const struct part *const decoded = part_decode(part->original);
    if (decoded->body.field != &kind->body)
        return decoded->problem ? decoded->problem : "it cannot be read";
    if (kind == &program_part) {
        const struct program *const program = decoded->body.value;
        const char *const problem = rebind_dxil(moves, program->bitcode, &code);
        edit_replace_bitcode(file, edit, part, buffer_span(&code));
        return problem;
    }
    lists[list].move(moves, decoded->body.value);
    edit_replace_body(file, edit, part);
    return NULL;
}

bool rebind_container(struct file_context *file_context, struct container_edit *edit,
                      const struct moves *moves)
{
    for (size_t i = 0; i < edit->parts.count; i++) {
        const char *const problem = rebind_part(file_context, edit, &edit->parts.items[i], moves);
        if (problem) {
            report_error(file_context->diagnostics, NOWHERE, "cannot move resources in %s: %s",
                         part_title(edit->arena, edit->original, i), problem);
            return false;
        }
    }
    rebind_sm4_features(edit);
    return true;
}
