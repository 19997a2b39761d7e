/*
 * Moves resources in fxc's code. Up to model 5.0 an operand's first index is its register. In 5.1
 * that index names a declared range, and the register is the second.
 */
#include "derive/rebind/rebind.h"

#include "base/dictionary.h"
#include "code/fxc/sm4/declarations.h"
#include "code/fxc/sm4/read.h"
#include "code/fxc/sm4/tokens.h"

#include <inttypes.h>

enum {
    /* Any more than these need the feature of 64 UAVs. */
    USUAL_UAV_SLOTS = 8,
};

static const struct {
    enum sm4_register_type type;
    /* How many registers Direct3D 11 has. */
    uint32_t slots;
} classes[CLASS_COUNT] = {
    [CLASS_SRV] = { SM4_RESOURCE, 128 },
    [CLASS_UAV] = { SM4_UAV, 64 },
    [CLASS_CBV] = { SM4_CONSTANT_BUFFER, 14 },
    [CLASS_SAMPLER] = { SM4_SAMPLER, 16 },
};

struct rebinder {
    struct arena *arena;
    const struct moves *moves;
    bool has_ranges;
    /* For each range that moves, by its number: the index of its move. */
    struct dictionary ranges[CLASS_COUNT];
    /* Whether the instruction at hand has changed. */
    bool is_changed;
    const char *problem;
};

/* CLASS_COUNT for a register that is no resource. */
static enum resource_class class_of(enum sm4_register_type type)
{
    enum resource_class found = 0;
    while (found < CLASS_COUNT && classes[found].type != type)
        found++;
    return found;
}

static bool moves_any(const struct moves *moves, enum resource_class resource_class)
{
    for (size_t i = 0; i < moves->list.count; i++)
        if (moves->list.items[i].count > 0 &&
            moves->list.items[i].from.resource_class == resource_class)
            return true;
    return false;
}

static struct span range_key(const struct sm4_operand *operand)
{
    return (struct span){ (const uint8_t *)&operand->indices[0].offset, sizeof(uint64_t) };
}

static void shift(struct rebinder *rebinder, struct sm4_index *index, const struct move *move)
{
    if (move)
        index->offset = (uint32_t)(index->offset + move_distance(move));
    rebinder->is_changed |= move != NULL;
}

static void move_range(struct rebinder *rebinder, struct sm4_instruction *declaration,
                       const struct sm4_binding *binding)
{
    struct sm4_operand *const operand = &declaration->operands.items[0];
    const struct slot first = { class_of(binding->type), binding->space, binding->first };
    const struct move *const move = move_of(rebinder->moves, first);
    if (!move)
        return;
    dictionary_intern(&rebinder->ranges[first.resource_class],
                      arena_copy(rebinder->arena, range_key(operand)),
                      (size_t)(move - rebinder->moves->list.items));
    shift(rebinder, &operand->indices[1], move);
    operand->indices[2].offset = moved_bound(move, binding->last);
    declaration->numbers[sm4_number_count(declaration) - 1] = move->to.space;
}

static void move_operand(struct rebinder *rebinder, struct sm4_operand *operand)
{
    const enum resource_class resource_class = class_of(operand->type);
    if (resource_class == CLASS_COUNT || operand->index_count <= rebinder->has_ranges)
        return;
    if (rebinder->has_ranges) {
        const size_t *const move =
            dictionary_find(&rebinder->ranges[resource_class], range_key(operand));
        shift(rebinder, &operand->indices[1], move ? &rebinder->moves->list.items[*move] : NULL);
    } else if (!operand->indices[0].is_relative) {
        const struct slot slot = { resource_class, 0, (uint32_t)operand->indices[0].offset };
        shift(rebinder, &operand->indices[0], move_of(rebinder->moves, slot));
    } else if (moves_any(rebinder->moves, resource_class)) {
        rebinder->problem = "it uses class linkage, which chooses registers at run time";
    }
}

static void move_instruction(struct rebinder *rebinder, struct sm4_instruction *instruction)
{
    struct sm4_binding binding;
    rebinder->is_changed = false;
    if (instruction->is_malformed || instruction->opcode == SM4_UNKNOWN) {
        rebinder->problem = "it has an instruction that cannot be read";
    } else if (rebinder->has_ranges && sm4_binding_of(instruction, &binding) &&
               sm4_declares_range(instruction)) {
        move_range(rebinder, instruction, &binding);
    } else {
        for (size_t i = 0; i < instruction->operands.count; i++)
            move_operand(rebinder, &instruction->operands.items[i]);
        for (size_t i = 0; i < instruction->index_registers.count; i++)
            move_operand(rebinder, &instruction->index_registers.items[i]);
    }
}

static const char *check_slots(struct arena *arena, const struct moves *moves)
{
    for (size_t i = 0; i < moves->list.count; i++) {
        const struct move *const move = &moves->list.items[i];
        const uint32_t slots = classes[move->to.resource_class].slots;
        const char letter = resource_class_letter(move->to.resource_class);
        if (move->count > 0 &&
            (move->to.space != 0 || (uint64_t)move->to.number + move->count > slots))
            return arena_printf(arena,
                                "before shader model 5.1 there are no spaces, and only the "
                                "registers %c0 to %c%" PRIu32,
                                letter, letter, slots - 1);
    }
    return NULL;
}

const char *rebind_sm4(struct container_edit *edit, struct edited_part *part,
                       const struct moves *moves, bool *needs_more_uavs)
{
    struct cursor data = cursor_over(edit->arena, part->data);
    struct sm4_program program;
    if (!sm4_read_program(&data, &program))
        return data.problem;
    struct rebinder rebinder = {
        edit->arena, moves, sm4_major(program.version) >= 5 && sm4_minor(program.version) > 0
    };
    for (size_t i = 0; i < CLASS_COUNT; i++)
        rebinder.ranges[i].arena = edit->arena;
    if (!rebinder.has_ranges)
        rebinder.problem = check_slots(edit->arena, moves);

    bool has_high_uav = false;
    struct buffer out = { .arena = edit->arena };
    buffer_append(&out, span_slice(part->data, 0, SM4_HEADER_TOKENS * TOKEN_SIZE));
    for (struct sm4_reader reader = { edit->arena, program.tokens };
         !rebinder.problem && sm4_next(&reader);) {
        struct sm4_binding binding;
        move_instruction(&rebinder, &reader.instruction);
        if (!rebinder.is_changed)
            buffer_append(&out, reader.tokens);
        else if (reader.instruction.has_extra_tokens ||
                 !sm4_write_instruction(&out, &reader.instruction))
            rebinder.problem = "an instruction that uses the resource has too many tokens";
        has_high_uav |= sm4_binding_of(&reader.instruction, &binding) && binding.type == SM4_UAV &&
                        binding.first >= USUAL_UAV_SLOTS;
    }
    buffer_set_u32(&out, TOKEN_SIZE, (uint32_t)(out.size / TOKEN_SIZE));
    buffer_append(&out, span_from(part->data, data.at));
    edit_replace(edit, part, buffer_span(&out));
    if (!rebinder.has_ranges && moves_any(moves, CLASS_UAV))
        *needs_more_uavs = has_high_uav;
    return rebinder.problem;
}
