/*
 * Moves resources in fxc's code. Up to model 5.0 an operand's first index is its register. In 5.1
 * that index names a declared range, and the register is the second.
 */
#include "derive/rebind/rebind.h"

#include "base/dictionary.h"
#include "code/fxc/sm4/declarations.h"
#include "code/fxc/sm4/read.h"
#include "code/fxc/sm4/tokens.h"

enum {
    /* In model 5.0, any more than these need a feature. */
    USUAL_UAV_SLOTS = 8,
    FEATURES_SIZE = 8,
};

struct rebinder {
    const struct moves *moves;
    bool has_ranges;
    /* By the number of each range that moves: what is added to its registers, modulo 2^32. */
    struct dictionary distances[CLASS_COUNT];
    const char *problem;
};

/* CLASS_COUNT for a register that is no resource. */
static enum resource_class class_of(enum sm4_register_type type)
{
    if (type == SM4_RESOURCE || type == SM4_UAV)
        return type == SM4_UAV ? CLASS_UAV : CLASS_SRV;
    if (type == SM4_CONSTANT_BUFFER)
        return CLASS_CBV;
    return type == SM4_SAMPLER ? CLASS_SAMPLER : CLASS_COUNT;
}

static struct span range_key(const struct sm4_operand *operand)
{
    return (struct span){ (const uint8_t *)&operand->indices[0].offset, sizeof(uint64_t) };
}

/* This and the next two return whether anything changed. */
static bool move_declared_range(struct rebinder *rebinder, struct sm4_instruction *declaration,
                                struct sm4_binding range)
{
    struct sm4_operand *const operand = &declaration->operands.items[0];
    const enum resource_class resource_class = class_of(range.type);
    const uint32_t first = range.first;
    if (!move_range(rebinder->moves, resource_class, &range.space, &range.first, &range.last))
        return false;
    struct dictionary *const distances = &rebinder->distances[resource_class];
    dictionary_intern(distances, arena_copy(distances->arena, range_key(operand)),
                      range.first - first);
    operand->indices[1].offset = range.first;
    operand->indices[2].offset = range.last;
    declaration->numbers[sm4_number_count(declaration) - 1] = range.space;
    return true;
}

static bool move_operand(struct rebinder *rebinder, struct sm4_operand *operand)
{
    const enum resource_class resource_class = class_of(operand->type);
    if (resource_class == CLASS_COUNT || operand->index_count <= rebinder->has_ranges)
        return false;
    struct sm4_index *const index = &operand->indices[rebinder->has_ranges];
    uint32_t number = (uint32_t)index->offset;
    if (rebinder->has_ranges) {
        const size_t *const distance =
            dictionary_find(&rebinder->distances[resource_class], range_key(operand));
        number += distance ? (uint32_t)*distance : 0;
    } else if (index->is_relative) {
        for (size_t i = 0; i < rebinder->moves->list.count; i++) {
            const struct move *const move = &rebinder->moves->list.items[i];
            if (move->count > 0 && move->from.resource_class == resource_class)
                rebinder->problem = "it uses class linkage, which chooses registers at run time";
        }
    } else {
        move_range(rebinder->moves, resource_class, &(uint32_t){ 0 }, &number, NULL);
    }
    if (number == (uint32_t)index->offset)
        return false;
    index->offset = number;
    return true;
}

static bool move_instruction(struct rebinder *rebinder, struct sm4_instruction *instruction)
{
    struct sm4_binding range;
    if (instruction->is_malformed || instruction->opcode == SM4_UNKNOWN) {
        rebinder->problem = "it has an instruction that cannot be read";
        return false;
    }
    if (rebinder->has_ranges && sm4_binding_of(instruction, &range) &&
        sm4_declares_range(instruction))
        return move_declared_range(rebinder, instruction, range);
    bool is_changed = false;
    for (size_t i = 0; i < instruction->operands.count; i++)
        is_changed |= move_operand(rebinder, &instruction->operands.items[i]);
    for (size_t i = 0; i < instruction->index_registers.count; i++)
        is_changed |= move_operand(rebinder, &instruction->index_registers.items[i]);
    return is_changed;
}

const char *rebind_sm4(const struct moves *moves, struct span part, struct buffer *out)
{
    struct cursor data = cursor_over(out->arena, part);
    struct sm4_program program;
    if (!sm4_read_program(&data, &program))
        return data.problem;
    struct rebinder rebinder = { moves, sm4_major(program.version) >= 5 &&
                                            sm4_minor(program.version) > 0 };
    for (size_t i = 0; i < CLASS_COUNT; i++)
        rebinder.distances[i].arena = out->arena;

    buffer_append(out, span_slice(part, 0, SM4_HEADER_TOKENS * TOKEN_SIZE));
    for (struct sm4_reader reader = { out->arena, program.tokens }; sm4_next(&reader);) {
        if (!move_instruction(&rebinder, &reader.instruction))
            buffer_append(out, reader.tokens);
        else if (reader.instruction.has_extra_tokens ||
                 !sm4_write_instruction(out, &reader.instruction))
            return "an instruction that uses the resource has too many tokens";
    }
    buffer_set_u32(out, TOKEN_SIZE, (uint32_t)(out->size / TOKEN_SIZE));
    buffer_append(out, span_from(part, data.at));
    return rebinder.problem;
}

static bool needs_more_uavs(struct arena *arena, struct span part)
{
    struct cursor data = cursor_over(arena, part);
    struct sm4_program program;
    struct sm4_binding binding;
    if (!sm4_read_program(&data, &program) || sm4_major(program.version) != 5 ||
        sm4_minor(program.version) != 0)
        return false;
    for (struct sm4_reader reader = { arena, program.tokens }; sm4_next(&reader);)
        if (sm4_binding_of(&reader.instruction, &binding) && binding.type == SM4_UAV &&
            binding.first >= USUAL_UAV_SLOTS)
            return true;
    return false;
}

void rebind_sm4_features(struct container_edit *edit)
{
    const struct part *const old_code = container_part(edit->original, span_of("SHEX"));
    if (!old_code)
        return;
    const size_t code = edit_find(edit, old_code->name);
    const bool is_needed = needs_more_uavs(edit->arena, edit->parts.items[code].data);
    if (is_needed == needs_more_uavs(edit->arena, old_code->data))
        return;
    const struct span name = span_of("SFI0");
    const struct part *const old = container_part(edit->original, name);
    struct buffer features = { .arena = edit->arena };
    buffer_append(&features, old ? old->data : span_of(""));
    buffer_fill(&features, 0, features.size > 0 ? 0 : FEATURES_SIZE);
    features.data[0] = (uint8_t)((features.data[0] & ~SM4_64_UAVS) | (is_needed ? SM4_64_UAVS : 0));
    /* fxc writes SFI0, after the code, only if the shader needs any feature. */
    if (span_is_all(buffer_span(&features), 0))
        edit_remove(edit, name);
    else
        edit_put(edit, name, buffer_span(&features), code + 1);
}
