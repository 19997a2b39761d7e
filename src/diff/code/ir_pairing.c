/* The pairing of all that lies outside function bodies, and the steps that ir_body.c shares. */
#include "diff/code/ir_pairing.h"

#include "compare/fingerprint.h"

enum {
    /* A node is hashed anew for each list that has it, so only its start is looked at. */
    LONGEST_RECORD = 512,
};

struct indexes {
    size_t *items;
    size_t count;
    size_t capacity;
};

static void join(struct ir_pairing *pairing, size_t old, size_t new)
{
    struct ir_side *const sides = pairing->sides;
    sides[SIDE_OLD].partners[old] = new;
    sides[SIDE_NEW].partners[new] = old;
    sides[SIDE_OLD].keys[old] = sides[SIDE_NEW].keys[new] = mix(1, old);
}

bool ir_lines_agree(const struct ir_pairing *pairing, size_t old)
{
    const struct ir_side *const sides = pairing->sides;
    const size_t new = sides[SIDE_OLD].partners[old];
    const struct ir_line *const line = ir_line_at(pairing, SIDE_OLD, old);
    if (new == UNPAIRED || line->shape != ir_line_at(pairing, SIDE_NEW, new)->shape ||
        line->reference_count != ir_line_at(pairing, SIDE_NEW, new)->reference_count)
        return false;
    const uint32_t *const olds = ir_references(&sides[SIDE_OLD].listing, old);
    const uint32_t *const news = ir_references(&sides[SIDE_NEW].listing, new);
    for (size_t i = 0; i < line->reference_count; i++)
        if (sides[SIDE_OLD].partners[olds[i]] != news[i])
            return false;
    return true;
}

void ir_reset_keys(struct ir_pairing *pairing, struct ir_range range)
{
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        for (size_t i = range.start[side]; i < range.end[side]; i++)
            if (pairing->sides[side].partners[i] == UNPAIRED)
                pairing->sides[side].keys[i] = mix(0, ir_line_at(pairing, side, i)->shape);
}

static void mix_references_of(struct ir_side *side, size_t line)
{
    const uint32_t *const references = ir_references(&side->listing, line);
    uint64_t key = side->keys[line];
    for (size_t i = 0; i < side->listing.lines.items[line].reference_count; i++)
        key = mix(key, side->keys[references[i]]);
    side->keys[line] = key;
}

void ir_mix_references(struct ir_pairing *pairing, struct ir_range range, bool forward)
{
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        for (size_t i = 0; i < range.end[side] - range.start[side]; i++) {
            const size_t line = forward ? range.start[side] + i : range.end[side] - 1 - i;
            if (pairing->sides[side].partners[line] == UNPAIRED)
                mix_references_of(&pairing->sides[side], line);
        }
    }
}

typedef uint64_t line_key(const struct ir_pairing *pairing, enum side side, size_t line);

/* Runs `pairer` on the keys of those of the lines that are still unpaired, and joins what it pairs.
 */
static void pair_lines(struct ir_pairing *pairing, struct indexes lines[SIDE_COUNT],
                       line_key *key_of, sequence_pairer *pairer)
{
    struct sequence keys[SIDE_COUNT];
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        size_t kept = 0;
        for (size_t i = 0; i < lines[side].count; i++)
            if (pairing->sides[side].partners[lines[side].items[i]] == UNPAIRED)
                lines[side].items[kept++] = lines[side].items[i];
        lines[side].count = kept;
        ALLOCATE(pairing->arena, keys[side], kept);
        for (size_t i = 0; i < kept; i++)
            keys[side].items[i] = key_of(pairing, side, lines[side].items[i]);
    }
    const size_t *const partners = pairer(pairing->arena, keys[SIDE_OLD], keys[SIDE_NEW]);
    for (size_t i = 0; i < lines[SIDE_OLD].count; i++) {
        if (partners[i] == UNPAIRED)
            continue;
        const size_t old = lines[SIDE_OLD].items[i];
        const size_t new = lines[SIDE_NEW].items[partners[i]];
        /* A list may name a line twice, and hashes may collide. */
        if (pairing->sides[SIDE_OLD].partners[old] == UNPAIRED &&
            pairing->sides[SIDE_NEW].partners[new] == UNPAIRED &&
            ir_line_at(pairing, SIDE_OLD, old)->kind == ir_line_at(pairing, SIDE_NEW, new)->kind)
            join(pairing, old, new);
    }
}

static void pair_wanted(struct ir_pairing *pairing, struct ir_range range,
                        bool (*is_wanted)(const struct ir_line *line), line_key *key_of,
                        sequence_pairer *pairer)
{
    struct indexes lines[SIDE_COUNT] = { { 0 } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        for (size_t i = range.start[side]; i < range.end[side]; i++)
            if (pairing->sides[side].partners[i] == UNPAIRED &&
                is_wanted(ir_line_at(pairing, side, i)))
                *APPEND(pairing->arena, lines[side]) = i;
    if (lines[SIDE_OLD].count > 0 && lines[SIDE_NEW].count > 0)
        pair_lines(pairing, lines, key_of, pairer);
}

static uint64_t stored_key(const struct ir_pairing *pairing, enum side side, size_t line)
{
    return pairing->sides[side].keys[line];
}

void ir_pair_by_keys(struct ir_pairing *pairing, struct ir_range range, sequence_pairer *pairer)
{
    pair_wanted(pairing, range, ir_is_in_body, stored_key, pairer);
}

static bool is_named(const struct ir_line *line)
{
    return !ir_is_in_body(line) && !ir_is_numbered(line);
}

static bool is_definition(const struct ir_line *line)
{
    return line->kind == DXIL_LINE_DEFINITION;
}

/* A node that only debug information leads to has no root when that is left out. */
static bool is_numbered_and_used(const struct ir_line *line)
{
    return ir_is_numbered(line) && line->root != NO_LINE;
}

/* A node's first string, such as the name of a resource or an entry point, serves as its name. */
static uint64_t name_key(const struct ir_pairing *pairing, enum side side, size_t index)
{
    const struct ir_line *const line = ir_line_at(pairing, side, index);
    const struct span name =
        ir_is_numbered(line) ? ir_first_string(&pairing->sides[side].listing, line) : line->name;
    return name.size > 0 ? mix_bytes(line->kind, name) : mix(side, index);
}

/* In a library, the types of the parameters follow the name from HLSL, as in "\01?blur@@YAMM@Z". */
static uint64_t unmangled_key(const struct ir_pairing *pairing, enum side side, size_t line)
{
    const struct span name = ir_line_at(pairing, side, line)->name;
    return mix_bytes(0, span_slice(name, 0, span_find(name, 1, '@')));
}

static uint64_t code_key(const struct ir_pairing *pairing, enum side side, size_t line)
{
    uint64_t key = 0;
    for (size_t i = line + 1, end = ir_body_end(&pairing->sides[side].listing, line); i < end; i++)
        key = mix(key, ir_line_at(pairing, side, i)->shape);
    return key;
}

static uint64_t kind_key(const struct ir_pairing *pairing, enum side side, size_t line)
{
    return ir_line_at(pairing, side, line)->kind;
}

/* A record starts with its position in its list, which an insertion shifts. */
static struct span after_first_operand(const struct ir_pairing *pairing, enum side side,
                                       size_t line)
{
    const struct span shape =
        span_slice(ir_shape_text(pairing, ir_line_at(pairing, side, line)), 0, LONGEST_RECORD);
    return span_from(shape, span_find(shape, 0, ',') + 1);
}

static uint64_t record_key(const struct ir_pairing *pairing, enum side side, size_t line)
{
    return mix_bytes(0, after_first_operand(pairing, side, line));
}

/* That is the type of a resource. */
static uint64_t second_operand_key(const struct ir_pairing *pairing, enum side side, size_t line)
{
    const struct span rest = after_first_operand(pairing, side, line);
    return mix_bytes(0, span_slice(rest, 0, span_find(rest, 0, ',')));
}

static void pair_functions(struct ir_pairing *pairing, struct ir_range all)
{
    /* The last of these pairs the only function that is left on each side. */
    static line_key *const for_renamed[] = { unmangled_key, code_key, kind_key };
    for (size_t i = 0; i < COUNT_OF(for_renamed); i++)
        pair_wanted(pairing, all, is_definition, for_renamed[i], pair_unique_items);
    const struct ir_side *const sides = pairing->sides;
    for (size_t old = 0; old < all.end[SIDE_OLD]; old++) {
        const size_t new = sides[SIDE_OLD].partners[old];
        if (new != UNPAIRED && is_definition(ir_line_at(pairing, SIDE_OLD, old)))
            ir_pair_bodies(pairing,
                           (struct ir_range){ { old + 1, new + 1 },
                                              { ir_body_end(&sides[SIDE_OLD].listing, old),
                                                ir_body_end(&sides[SIDE_NEW].listing, new) } });
    }
}

/* Pairs the changed attribute groups and nodes that a pair of lines refers to. */
static void pair_references(struct ir_pairing *pairing, size_t old)
{
    const size_t users[SIDE_COUNT] = { old, pairing->sides[SIDE_OLD].partners[old] };
    struct indexes lines[SIDE_COUNT] = { { 0 } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const struct ir_side *const own = &pairing->sides[side];
        for (size_t i = 0; i < ir_line_at(pairing, side, users[side])->reference_count; i++) {
            const uint32_t used = ir_references(&own->listing, users[side])[i];
            if (ir_is_numbered(ir_line_at(pairing, side, used)) && own->partners[used] == UNPAIRED)
                *APPEND(pairing->arena, lines[side]) = used;
        }
        if (lines[side].count == 0)
            return;
    }
    if (lines[SIDE_OLD].count != lines[SIDE_NEW].count) {
        pair_lines(pairing, lines, record_key, common_subsequence);
        pair_lines(pairing, lines, second_operand_key, common_subsequence);
    }
    pair_lines(pairing, lines, kind_key, common_subsequence);
}

/* A node that changed is recognised by the line that refers to it. */
static void pair_from_users(struct ir_pairing *pairing, size_t old_count)
{
    const struct ir_side *const own = &pairing->sides[SIDE_OLD];
    struct indexes pending = { 0 };
    bool *const is_done = NEW_ARRAY(pairing->arena, bool, old_count);
    for (size_t first = 0; first < old_count; first++) {
        for (*APPEND(pairing->arena, pending) = first; pending.count > 0;) {
            const size_t old = pending.items[--pending.count];
            if (is_done[old] || own->partners[old] == UNPAIRED)
                continue;
            is_done[old] = true;
            pair_references(pairing, old);
            for (size_t i = 0; i < own->listing.lines.items[old].reference_count; i++)
                *APPEND(pairing->arena, pending) = ir_references(&own->listing, old)[i];
        }
    }
}

/* Nodes are numbered before their operands, so going backward a key covers all below the node. */
static void pair_equal_nodes(struct ir_pairing *pairing, struct ir_range all)
{
    struct ir_range tail = all;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        while (tail.start[side] < tail.end[side] &&
               !ir_is_numbered(ir_line_at(pairing, side, tail.start[side])))
            tail.start[side]++;
    /* The second round also knows the nodes that are shared with a lower number. */
    for (int round = 0; round < 2; round++) {
        ir_reset_keys(pairing, tail);
        ir_mix_references(pairing, tail, false);
        pair_wanted(pairing, tail, is_numbered_and_used, stored_key, pair_unique_items);
    }
    pair_wanted(pairing, all, is_numbered_and_used, name_key, pair_unique_items);
    ir_reset_keys(pairing, tail);
}

struct ir_pairing *ir_pair(struct arena *arena, const struct ir_text texts[SIDE_COUNT],
                           enum ir_detail detail)
{
    struct ir_pairing *const pairing = NEW(arena, struct ir_pairing);
    *pairing = (struct ir_pairing){ arena, { .indexes = { .arena = arena } } };
    struct ir_range all = { { 0 } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        struct ir_side *const own = &pairing->sides[side];
        own->listing = ir_listing_of(&pairing->shapes, &texts[side], detail);
        all.end[side] = own->listing.lines.count;
        own->partners = partners_new(arena, all.end[side]);
        own->has_moved = NEW_ARRAY(arena, bool, all.end[side]);
        own->keys = NEW_ARRAY(arena, uint64_t, all.end[side]);
    }
    pair_wanted(pairing, all, is_named, name_key, pair_unique_items);
    pair_equal_nodes(pairing, all);
    pair_functions(pairing, all);
    pair_from_users(pairing, all.end[SIDE_OLD]);
    return pairing;
}
