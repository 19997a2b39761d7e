/*
 * The pairing of the lines of two functions.
 *
 * Shapes alone say little, since a shader has hundreds of lines `% = fmul fast float %, %`. So
 * lines are first paired by the data flow around them, wherever they stand. What an edit leaves
 * alone is known by its operands if it comes before the edit, and by its users if it comes after.
 * The longest chain of those pairs that is in order then splits the functions into gaps, and the
 * lines inside each gap are paired in order, by ever weaker signs.
 */
#include "diff/code/ir_pairing.h"

#include "compare/fingerprint.h"

typedef void key_maker(struct ir_pairing *pairing, struct ir_range bodies);

static void key_by_all_operands(struct ir_pairing *pairing, struct ir_range bodies)
{
    ir_reset_keys(pairing, bodies);
    ir_mix_references(pairing, bodies, true);
}

static void key_by_direct_operands(struct ir_pairing *pairing, struct ir_range bodies)
{
    ir_reset_keys(pairing, bodies);
    ir_mix_references(pairing, bodies, false);
}

/* This reaches the lines between two edits, if they are a few steps away from each. */
static void key_by_near_operands(struct ir_pairing *pairing, struct ir_range bodies)
{
    key_by_direct_operands(pairing, bodies);
    ir_mix_references(pairing, bodies, false);
    ir_mix_references(pairing, bodies, false);
}

/* Adds a line's key to its unpaired operands. A sum does not depend on the order of the users. */
static void pass_key_to_operands(struct ir_side *side, size_t user)
{
    const uint32_t *const operands = ir_references(&side->listing, user);
    const uint64_t key = side->keys[user];
    for (size_t i = 0; i < side->listing.lines.items[user].reference_count; i++)
        if (side->partners[operands[i]] == UNPAIRED &&
            ir_is_in_body(&side->listing.lines.items[operands[i]]))
            side->keys[operands[i]] += mix(key, i);
}

static void key_by_all_users(struct ir_pairing *pairing, struct ir_range bodies)
{
    ir_reset_keys(pairing, bodies);
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        for (size_t i = bodies.end[side]; i-- > bodies.start[side];)
            pass_key_to_operands(&pairing->sides[side], i);
}

/* As in "fmul", or "call float @dx.op.unary.f32". */
static struct span operation_of(struct span shape)
{
    const struct span rest =
        span_starts_with(shape, "%") ? span_from(shape, span_find(shape, 0, '=') + 2) : shape;
    return span_slice(rest, 0, span_find(rest, 0, span_starts_with(rest, "call") ? '(' : ' '));
}

static void key_by_operation(struct ir_pairing *pairing, struct ir_range bodies)
{
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        for (size_t i = bodies.start[side]; i < bodies.end[side]; i++)
            if (pairing->sides[side].partners[i] == UNPAIRED)
                pairing->sides[side].keys[i] = mix_bytes(
                    0, operation_of(ir_shape_text(pairing, ir_line_at(pairing, side, i))));
}

/* If a gap has just one line on each side, the new line has replaced the old. */
static size_t *pair_lone_items(struct arena *arena, struct sequence old, struct sequence new)
{
    size_t *const partners = partners_new(arena, old.count);
    if (old.count == 1 && new.count == 1)
        partners[0] = 0;
    return partners;
}

static void unpair(struct ir_pairing *pairing, size_t old)
{
    pairing->sides[SIDE_NEW].partners[pairing->sides[SIDE_OLD].partners[old]] = UNPAIRED;
    pairing->sides[SIDE_OLD].partners[old] = UNPAIRED;
}

/*
 * A pair that is out of order counts as moved if nothing else about it changed. If it also changed,
 * a reader could not tell that the two lines belong together. They are then unpaired, and the lines
 * that use them show as changed.
 */
static void settle_order(struct ir_pairing *pairing, struct ir_range bodies)
{
    struct ir_side *const sides = pairing->sides;
    const size_t start = bodies.start[SIDE_OLD];
    const size_t count = bodies.end[SIDE_OLD] - start;
    size_t *const in_order =
        partners_in_order(pairing->arena, sides[SIDE_OLD].partners + start, count);
    for (size_t old = start; old < start + count; old++) {
        const size_t new = sides[SIDE_OLD].partners[old];
        if (new == UNPAIRED)
            continue;
        const bool is_in_order = in_order[old - start] != UNPAIRED;
        const bool has_moved = !is_in_order && ir_lines_agree(pairing, old);
        sides[SIDE_OLD].has_moved[old] = sides[SIDE_NEW].has_moved[new] = has_moved;
        if (!is_in_order && !has_moved)
            unpair(pairing, old);
    }
}

static void pair_in_gaps(struct ir_pairing *pairing, struct ir_range bodies,
                         sequence_pairer *pairer)
{
    const struct ir_side *const old = &pairing->sides[SIDE_OLD];
    struct ir_range gap = bodies;
    for (size_t i = bodies.start[SIDE_OLD]; i <= bodies.end[SIDE_OLD]; i++) {
        const bool is_last = i == bodies.end[SIDE_OLD];
        if (!is_last && (old->partners[i] == UNPAIRED || old->has_moved[i]))
            continue;
        gap.end[SIDE_OLD] = i;
        gap.end[SIDE_NEW] = is_last ? bodies.end[SIDE_NEW] : old->partners[i];
        if (gap.start[SIDE_OLD] < gap.end[SIDE_OLD] && gap.start[SIDE_NEW] < gap.end[SIDE_NEW])
            ir_pair_by_keys(pairing, gap, pairer);
        gap.start[SIDE_OLD] = gap.end[SIDE_OLD] + 1;
        gap.start[SIDE_NEW] = gap.end[SIDE_NEW] + 1;
    }
}

void ir_pair_bodies(struct ir_pairing *pairing, struct ir_range bodies)
{
    /* A round can be worth repeating, because the lines paired since then count in the keys. */
    static key_maker *const by_data_flow[] = {
        key_by_all_operands,    key_by_all_users,    key_by_near_operands,
        key_by_direct_operands, key_by_all_operands, key_by_all_users,
    };
    static key_maker *const by_position[] = { key_by_direct_operands, ir_reset_keys,
                                              key_by_operation };
    for (size_t i = 0; i < COUNT_OF(by_data_flow); i++) {
        by_data_flow[i](pairing, bodies);
        ir_pair_by_keys(pairing, bodies, pair_unique_items);
    }
    settle_order(pairing, bodies);
    for (size_t i = 0; i < COUNT_OF(by_position); i++) {
        by_position[i](pairing, bodies);
        pair_in_gaps(pairing, bodies, common_subsequence);
    }
    pair_in_gaps(pairing, bodies, pair_lone_items);
}
