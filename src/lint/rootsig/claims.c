#include "lint/rootsig/claims.h"

#include <inttypes.h>

uint32_t last_register(uint32_t first, uint32_t count)
{
    return count == RANGE_UNBOUNDED || count - 1 > LAST_REGISTER - first ? LAST_REGISTER
                                                                         : first + (count - 1);
}

const char *registers_text(struct arena *arena, struct registers registers)
{
    const char letter = resource_class_letter(registers.type);
    const char *end = "";
    if (registers.last != registers.first)
        end = registers.last == LAST_REGISTER
                  ? " and up"
                  : arena_printf(arena, "-%c%" PRIu32, letter, registers.last);
    return arena_printf(arena, "%s %c%" PRIu32 "%s in space %" PRIu32,
                        registers.type == CLASS_SAMPLER ? "sampler"
                                                        : resource_class_name(registers.type),
                        letter, registers.first, end, registers.space);
}

/* The claim is for `count` registers from its first. */
static void add_claim(struct arena *arena, struct claims *claims, struct claim claim,
                      uint32_t count)
{
    claim.registers.last = last_register(claim.registers.first, count);
    if (claim.visibility < VISIBILITY_COUNT && claim.registers.type < CLASS_COUNT && count > 0)
        *APPEND(arena, claims->list) = claim;
}

static void claim_parameter(struct arena *arena, struct claims *claims,
                            const struct root_parameter *parameter, size_t index)
{
    static const enum resource_class descriptor_types[] = {
        [PARAMETER_CBV] = CLASS_CBV, [PARAMETER_SRV] = CLASS_SRV, [PARAMETER_UAV] = CLASS_UAV
    };
    struct claim claim = { .visibility = parameter->visibility,
                           .index = index,
                           .place = parameter->place };
    if (parameter->type == PARAMETER_CONSTANTS) {
        claim.kind = CLAIM_CONSTANTS;
        claim.registers = (struct registers){ CLASS_CBV, parameter->constants.space,
                                              parameter->constants.shader_register };
        add_claim(arena, claims, claim, 1);
    } else if (parameter->type >= PARAMETER_CBV && parameter->type <= PARAMETER_UAV) {
        claim.kind = CLAIM_DESCRIPTOR;
        claim.registers =
            (struct registers){ descriptor_types[parameter->type], parameter->descriptor.space,
                                parameter->descriptor.shader_register };
        add_claim(arena, claims, claim, 1);
    }
    for (; claim.range < parameter->table.ranges.count; claim.range++) {
        const struct descriptor_range *const range = &parameter->table.ranges.items[claim.range];
        claim.registers = (struct registers){ range->type, range->space, range->base_register };
        claim.place = range->place;
        add_claim(arena, claims, claim, range->count);
    }
}

struct claims claims_of(struct arena *arena, const struct root_signature *signature)
{
    struct claims claims = { 0 };
    for (size_t i = 0; i < signature->parameters.count; i++)
        claim_parameter(arena, &claims, &signature->parameters.items[i], i);
    for (size_t i = 0; i < signature->samplers.count; i++) {
        const struct static_sampler *const sampler = &signature->samplers.items[i];
        const struct claim claim = { { CLASS_SAMPLER, sampler->space, sampler->shader_register },
                                     sampler->visibility,
                                     CLAIM_SAMPLER,
                                     i,
                                     .place = sampler->place };
        add_claim(arena, &claims, claim, 1);
    }
    return claims;
}

const struct path *claim_path(struct arena *arena, const struct claim *claim,
                              const struct path *signature)
{
    struct path *const steps = NEW_ARRAY(arena, struct path, 3);
    const char *const list = claim->kind == CLAIM_SAMPLER ? "Samplers" : "Parameters";
    steps[0] = (struct path){ signature, list, claim->index, claim->place };
    steps[1] = (struct path){ &steps[0], "Table", NO_INDEX, claim->place };
    steps[2] = (struct path){ &steps[1], "Ranges", claim->range, claim->place };
    return &steps[claim->kind == CLAIM_RANGE ? 2 : 0];
}

const char *claim_name(struct arena *arena, const struct claim *claim)
{
    const char *const path = path_text(arena, claim_path(arena, claim, NULL));
    return claim->place.line ? arena_printf(arena, "%s (line %" PRIu32 ")", path, claim->place.line)
                             : path;
}

/*
 * The index is sorted by group and first register. Of all claims that start at or before some
 * register, only the one that reaches furthest matters to any search, so each entry notes that one.
 */
struct indexed_claim {
    /* The claim's type, visibility and space, packed into one number. */
    uint64_t group;
    uint32_t first;
    /* Equal claims keep the signature's order. In a search key, NULL sorts after all of them. */
    const struct claim *claim;
    const struct claim *furthest;
};

static uint64_t group_of(const struct claim_index *index, struct registers registers,
                         enum visibility visibility)
{
    const uint64_t kind = (uint64_t)registers.type * VISIBILITY_COUNT + visibility;
    return kind << 32 | (index->by_space ? registers.space : 0);
}

static bool precedes(const struct indexed_claim *a, const struct indexed_claim *b)
{
    if (a->group != b->group)
        return a->group < b->group;
    if (a->first != b->first)
        return a->first < b->first;
    return !b->claim || a->claim < b->claim;
}

static int compare(const void *a, const void *b)
{
    return precedes(b, a) - precedes(a, b);
}

struct claim_index claim_index_of(struct arena *arena, const struct claims *claims, bool by_space)
{
    struct claim_index index = { .by_space = by_space };
    ALLOCATE(arena, index.sorted, claims->list.count);
    struct indexed_claim *const sorted = index.sorted.items;
    for (size_t i = 0; i < claims->list.count; i++) {
        const struct claim *const claim = &claims->list.items[i];
        sorted[i] = (struct indexed_claim){ group_of(&index, claim->registers, claim->visibility),
                                            claim->registers.first, claim, claim };
    }
    SORT(index.sorted, compare);
    for (size_t i = 1; i < index.sorted.count; i++)
        if (sorted[i - 1].group == sorted[i].group &&
            sorted[i - 1].furthest->registers.last >= sorted[i].claim->registers.last)
            sorted[i].furthest = sorted[i - 1].furthest;
    return index;
}

const struct claim *claim_holding(const struct claim_index *index, struct registers registers,
                                  enum visibility visibility, const struct claim *limit)
{
    const struct indexed_claim key = { group_of(index, registers, visibility), registers.first,
                                       limit };
    size_t low = 0;
    for (size_t high = index->sorted.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (precedes(&index->sorted.items[middle], &key))
            low = middle + 1;
        else
            high = middle;
    }
    if (low == 0 || index->sorted.items[low - 1].group != key.group)
        return NULL;
    const struct claim *const furthest = index->sorted.items[low - 1].furthest;
    return furthest->registers.last >= registers.last ? furthest : NULL;
}
