/* The pairing of all that lies outside function bodies, and the steps that ir_body.c shares. */
#include "diff/code/ir_pairing.h"

#include "compare/fingerprint.h"
#include "compare/pairing.h"

enum {
    /* A function with a new name is still the old one if half of its first lines are the same. */
    RENAMED_LIKENESS = FULL_LIKENESS / 2,
    /* A node is sketched anew for each list that has it, so only its start is looked at. */
    SKETCHED_BYTES = 512,
    SKETCHED_OPERANDS = 16,
};

struct indexes {
    size_t *items;
    size_t count;
    size_t capacity;
};

void ir_join(struct ir_pairing *pairing, size_t old, size_t new)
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

/* `partners` pairs positions in the two lists of lines. */
static void join_all(struct ir_pairing *pairing, const struct indexes lines[SIDE_COUNT],
                     const size_t *partners)
{
    for (size_t i = 0; i < lines[SIDE_OLD].count; i++) {
        if (partners[i] == UNPAIRED)
            continue;
        const size_t old = lines[SIDE_OLD].items[i];
        const size_t new = lines[SIDE_NEW].items[partners[i]];
        /* A list may name a line twice, and hashes may collide. */
        if (pairing->sides[SIDE_OLD].partners[old] == UNPAIRED &&
            pairing->sides[SIDE_NEW].partners[new] == UNPAIRED &&
            ir_line_at(pairing, SIDE_OLD, old)->kind == ir_line_at(pairing, SIDE_NEW, new)->kind)
            ir_join(pairing, old, new);
    }
}

typedef bool line_filter(const struct ir_line *line);

static struct indexes unpaired_lines(const struct ir_pairing *pairing, struct ir_range range,
                                     enum side side, line_filter *is_wanted)
{
    struct indexes lines = { 0 };
    for (size_t i = range.start[side]; i < range.end[side]; i++)
        if (pairing->sides[side].partners[i] == UNPAIRED && is_wanted(ir_line_at(pairing, side, i)))
            *APPEND(pairing->arena, lines) = i;
    return lines;
}

static void pair_wanted(struct ir_pairing *pairing, struct ir_range range, line_filter *is_wanted,
                        sequence_pairer *pairer)
{
    struct arena *const arena = pairing->arena;
    struct indexes lines[SIDE_COUNT];
    struct sequence keys[SIDE_COUNT] = { { 0 } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        lines[side] = unpaired_lines(pairing, range, side, is_wanted);
        for (size_t i = 0; i < lines[side].count; i++)
            *APPEND(arena, keys[side]) = pairing->sides[side].keys[lines[side].items[i]];
    }
    if (lines[SIDE_OLD].count > 0 && lines[SIDE_NEW].count > 0) {
        size_t *const partners = pairer(arena, keys[SIDE_OLD], keys[SIDE_NEW]);
        join_all(pairing, lines, partners);
    }
}

void ir_pair_by_keys(struct ir_pairing *pairing, struct ir_range range, sequence_pairer *pairer)
{
    pair_wanted(pairing, range, ir_is_in_body, pairer);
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
static uint64_t name_hash(const struct ir_listing *listing, const struct ir_line *line)
{
    const struct span name = ir_is_numbered(line) ? ir_first_string(listing, line) : line->name;
    return name.size > 0 ? mix_bytes(line->kind, name) : mix(line->shape, (uintptr_t)line);
}

static void pair_by_name(struct ir_pairing *pairing, struct ir_range all, line_filter *is_wanted)
{
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        for (size_t i = 0; i < all.end[side]; i++)
            if (pairing->sides[side].partners[i] == UNPAIRED &&
                is_wanted(ir_line_at(pairing, side, i)))
                pairing->sides[side].keys[i] =
                    name_hash(&pairing->sides[side].listing, ir_line_at(pairing, side, i));
    pair_wanted(pairing, all, is_wanted, pair_unique_items);
}

/* Of a function, the shapes of its lines. Of any other line, its operands with their positions. */
static struct sequence sketch_of_line(const struct ir_pairing *pairing, enum side side, size_t line)
{
    struct sequence values = { 0 };
    if (is_definition(ir_line_at(pairing, side, line))) {
        const size_t end = ir_body_end(&pairing->sides[side].listing, line);
        for (size_t i = line + 1; i < end && values.count < LARGEST_SKETCH; i++)
            *APPEND(pairing->arena, values) = ir_line_at(pairing, side, i)->shape;
        return sketch_finish(values);
    }
    const struct span shape = ir_shape_text(pairing, ir_line_at(pairing, side, line));
    for (struct span rest = span_slice(shape, 0, SKETCHED_BYTES);
         rest.size > 0 && values.count < SKETCHED_OPERANDS;) {
        const struct span operand = span_slice(rest, 0, span_find(rest, 0, ','));
        const uint64_t hash = mix_bytes(values.count, operand);
        *APPEND(pairing->arena, values) = hash;
        rest = span_from(rest, operand.size + 1);
    }
    return sketch_finish(values);
}

static void pair_similar_lines(struct ir_pairing *pairing, const struct indexes lines[SIDE_COUNT],
                               size_t least_likeness)
{
    struct sketches sketches[SIDE_COUNT];
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        ALLOCATE(pairing->arena, sketches[side], lines[side].count);
        for (size_t i = 0; i < lines[side].count; i++)
            sketches[side].items[i] = sketch_of_line(pairing, side, lines[side].items[i]);
    }
    join_all(pairing, lines,
             pair_similar(pairing->arena, sketches[SIDE_OLD], sketches[SIDE_NEW], least_likeness));
}

static void pair_functions(struct ir_pairing *pairing, struct ir_range all)
{
    const struct indexes renamed[SIDE_COUNT] = {
        unpaired_lines(pairing, all, SIDE_OLD, is_definition),
        unpaired_lines(pairing, all, SIDE_NEW, is_definition),
    };
    pair_similar_lines(pairing, renamed, RENAMED_LIKENESS);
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

/* The attribute groups and nodes that a line refers to, and that have no partner yet. */
static struct indexes unpaired_references(const struct ir_pairing *pairing, enum side side,
                                          size_t line)
{
    const struct ir_side *const own = &pairing->sides[side];
    struct indexes lines = { 0 };
    for (size_t i = 0; i < own->listing.lines.items[line].reference_count; i++) {
        const uint32_t used = ir_references(&own->listing, line)[i];
        if (ir_is_numbered(ir_line_at(pairing, side, used)) && own->partners[used] == UNPAIRED)
            *APPEND(pairing->arena, lines) = used;
    }
    return lines;
}

/* Pairs the changed nodes that a pair of lines refers to, and adds the old ones to `pending`. */
static void pair_references(struct ir_pairing *pairing, size_t old, struct indexes *pending)
{
    struct arena *const arena = pairing->arena;
    const size_t new = pairing->sides[SIDE_OLD].partners[old];
    struct indexes lines[SIDE_COUNT] = { unpaired_references(pairing, SIDE_OLD, old) };
    if (lines[SIDE_OLD].count == 0)
        return;
    lines[SIDE_NEW] = unpaired_references(pairing, SIDE_NEW, new);
    if (lines[SIDE_OLD].count == lines[SIDE_NEW].count) {
        size_t *const in_order = partners_new(arena, lines[SIDE_OLD].count);
        for (size_t i = 0; i < lines[SIDE_OLD].count; i++)
            in_order[i] = i;
        join_all(pairing, lines, in_order);
    } else {
        pair_similar_lines(pairing, lines, 1);
    }
    for (size_t i = 0; i < lines[SIDE_OLD].count; i++)
        if (pairing->sides[SIDE_OLD].partners[lines[SIDE_OLD].items[i]] != UNPAIRED)
            *APPEND(arena, *pending) = lines[SIDE_OLD].items[i];
}

/* A node that changed is recognised by the line that refers to it. */
static void pair_from_users(struct ir_pairing *pairing, size_t old_count)
{
    struct indexes pending = { 0 };
    bool *const is_done = NEW_ARRAY(pairing->arena, bool, old_count);
    for (size_t first = 0; first < old_count; first++) {
        if (pairing->sides[SIDE_OLD].partners[first] != UNPAIRED)
            *APPEND(pairing->arena, pending) = first;
        while (pending.count > 0) {
            const size_t old = pending.items[--pending.count];
            if (!is_done[old])
                pair_references(pairing, old, &pending);
            is_done[old] = true;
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
        pair_wanted(pairing, tail, is_numbered_and_used, pair_unique_items);
    }
    pair_by_name(pairing, all, is_numbered_and_used);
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
    pair_by_name(pairing, all, is_named);
    pair_equal_nodes(pairing, all);
    pair_functions(pairing, all);
    pair_from_users(pairing, all.end[SIDE_OLD]);
    return pairing;
}
