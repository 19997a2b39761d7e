/* Finds which line of a new DXIL listing each line of the old one has become. */
#include "diff/code/code.h"

enum {
    /* A node is hashed anew for each list that has it, so only its start is looked at. */
    LONGEST_RECORD = 512,
};

/* Some lines of each side that have no partner yet. */
struct candidates {
    struct arena *arena;
    LIST_OF(struct ir_line *) of[SIDE_COUNT];
};

/* A hash by which a line may be recognised. */
typedef uint64_t line_key(struct ir_line *line);

bool ir_line_agrees(const struct ir_line *line)
{
    const struct ir_line *const partner = line->partner;
    bool agrees = partner && line->shape == partner->shape &&
                  line->reference_count == partner->reference_count;
    for (size_t i = 0; agrees && i < line->reference_count; i++)
        agrees = line->references[i]->partner == partner->references[i];
    return agrees;
}

static struct candidates gather(struct arena *arena, const struct ir_lines lines[SIDE_COUNT],
                                bool (*is_wanted)(const struct ir_line *line))
{
    struct candidates found = { arena };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        for (struct ir_line *line = lines[side].first; line < lines[side].end; line++)
            if (!line->partner && is_wanted(line))
                *APPEND(arena, found.of[side]) = line;
    return found;
}

/* Runs `pairer` on the candidates' keys, and joins what it pairs. A pair has one key from then on.
 */
static void pair_by(struct candidates *lines, line_key *key_of, sequence_pairer *pairer)
{
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        size_t kept = 0;
        for (size_t i = 0; i < lines->of[side].count; i++)
            if (!lines->of[side].items[i]->partner)
                lines->of[side].items[kept++] = lines->of[side].items[i];
        lines->of[side].count = kept;
        if (kept == 0)
            return;
    }
    struct arena *const scratch = scratch_new(lines->arena);
    struct sequence keys[SIDE_COUNT];
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        ALLOCATE(scratch, keys[side], lines->of[side].count);
        for (size_t i = 0; i < keys[side].count; i++)
            keys[side].items[i] = key_of(lines->of[side].items[i]);
    }
    const size_t *const partners = pairer(scratch, keys[SIDE_OLD], keys[SIDE_NEW]);
    for (size_t i = 0; i < keys[SIDE_OLD].count; i++) {
        struct ir_line *const old = lines->of[SIDE_OLD].items[i];
        struct ir_line *const new =
            partners[i] != UNPAIRED ? lines->of[SIDE_NEW].items[partners[i]] : NULL;
        /* A list may name a line twice, and hashes may collide. */
        if (new && !old->partner && !new->partner && old->kind == new->kind) {
            old->partner = new;
            new->partner = old;
            old->key = new->key = mix(1, old->number);
        }
    }
    scratch_clear(scratch);
}

/* Keys that follow the references. They are worked out in `key`, for all lines of a side at once.
 */

static uint64_t stored_key(struct ir_line *line)
{
    return line->key;
}

static void key_by_shape(struct ir_lines lines)
{
    for (struct ir_line *line = lines.first; line < lines.end; line++)
        if (!line->partner)
            line->key = mix(0, (uintptr_t)line->shape);
}

/*
 * Mixes into each unpaired line's key the keys of the lines that it refers to. Going `forward`
 * through a function, where operands come first, a key ends up covering all that the value is
 * computed from. Going backward, it reaches one level further than before.
 */
static void mix_references(struct ir_lines lines, bool forward)
{
    for (ptrdiff_t i = 0; i < lines.end - lines.first; i++) {
        struct ir_line *const line = forward ? lines.first + i : lines.end - 1 - i;
        for (size_t k = 0; !line->partner && k < line->reference_count; k++)
            line->key = mix(line->key, line->references[k]->key);
    }
}

static void key_by_all_operands(struct ir_lines lines)
{
    key_by_shape(lines);
    mix_references(lines, true);
}

static void key_by_direct_operands(struct ir_lines lines)
{
    key_by_shape(lines);
    mix_references(lines, false);
}

/* This reaches the lines between two edits, if they are a few steps away from each. */
static void key_by_near_operands(struct ir_lines lines)
{
    key_by_direct_operands(lines);
    mix_references(lines, false);
    mix_references(lines, false);
}

/* Adds each line's key to its unpaired operands. A sum does not depend on the order of the users.
 */
static void key_by_all_users(struct ir_lines lines)
{
    key_by_shape(lines);
    for (const struct ir_line *user = lines.end; user-- > lines.first;)
        for (size_t i = 0; i < user->reference_count; i++)
            if (!user->references[i]->partner && ir_is_in_body(user->references[i]))
                user->references[i]->key += mix(user->key, i);
}

/* Keys of a line by itself. */

static uint64_t shape_key(struct ir_line *line)
{
    return (uintptr_t)line->shape;
}

static uint64_t kind_key(struct ir_line *line)
{
    return line->kind;
}

/* As in "fmul", or "call float @dx.op.unary.f32". */
static uint64_t operation_key(struct ir_line *line)
{
    struct span rest = span_of(line->shape);
    if (span_starts_with(rest, "%"))
        rest = span_from(rest, span_find(rest, 0, '=') + 2);
    return mix_bytes(
        0, span_slice(rest, 0, span_find(rest, 0, span_starts_with(rest, "call") ? '(' : ' ')));
}

/* A line without a name matches no other. */
static uint64_t name_key(struct ir_line *line)
{
    return line->name.size > 0 ? mix_bytes(line->kind, line->name) : (uintptr_t)line;
}

/* In a library, the types of the parameters follow the name from HLSL, as in "\01?blur@@YAMM@Z". */
static uint64_t unmangled_key(struct ir_line *line)
{
    return mix_bytes(0, span_slice(line->name, 0, span_find(line->name, 1, '@')));
}

static uint64_t code_key(struct ir_line *line)
{
    uint64_t key = 0;
    while (ir_is_in_body(++line))
        key = mix(key, shape_key(line));
    return key;
}

/* A record starts with its position in its list, which an insertion shifts. */
static struct span after_first_operand(const struct ir_line *line)
{
    const struct span shape = line->text.size < LONGEST_RECORD
                                  ? span_of(line->shape)
                                  : span_slice(line->text, 0, LONGEST_RECORD);
    return span_from(shape, span_find(shape, 0, ',') + 1);
}

static uint64_t record_key(struct ir_line *line)
{
    return mix_bytes(0, after_first_operand(line));
}

/* That is the type of a resource. */
static uint64_t second_operand_key(struct ir_line *line)
{
    const struct span rest = after_first_operand(line);
    return mix_bytes(0, span_slice(rest, 0, span_find(rest, 0, ',')));
}

/*
 * A pair that is out of order counts as moved if nothing else about it changed. If it also changed,
 * a reader could not tell that the two lines belong together. They are then unpaired, and the lines
 * that use them show as changed.
 */
static void settle_order(struct arena *arena, struct ir_lines old)
{
    const size_t count = (size_t)(old.end - old.first);
    size_t *const partners = NEW_ARRAY(arena, size_t, count);
    for (size_t i = 0; i < count; i++)
        partners[i] = old.first[i].partner ? old.first[i].partner->number : UNPAIRED;
    const size_t *const in_order = partners_in_order(arena, partners, count);
    for (size_t i = 0; i < count; i++) {
        struct ir_line *const line = &old.first[i];
        if (!line->partner || in_order[i] != UNPAIRED)
            continue;
        struct ir_line *const partner = line->partner;
        line->has_moved = partner->has_moved = ir_line_agrees(line);
        if (!line->has_moved)
            line->partner = partner->partner = NULL;
    }
}

/* Pairs lines in order, each time between two neighbouring pairs that have not moved. */
static void pair_in_gaps(struct arena *arena, const struct ir_lines bodies[SIDE_COUNT],
                         line_key *key_of)
{
    struct ir_lines gap[SIDE_COUNT] = { bodies[SIDE_OLD], bodies[SIDE_NEW] };
    for (struct ir_line *line = gap[SIDE_OLD].first; line <= bodies[SIDE_OLD].end; line++) {
        const bool is_last = line == bodies[SIDE_OLD].end;
        if (!is_last && (!line->partner || line->has_moved))
            continue;
        gap[SIDE_OLD].end = line;
        gap[SIDE_NEW].end = is_last ? bodies[SIDE_NEW].end : line->partner;
        struct candidates lines = gather(arena, gap, ir_is_in_body);
        /* With no sign at all, a line has replaced another only if the two are alone in the gap. */
        if (key_of != kind_key || lines.of[SIDE_OLD].count + lines.of[SIDE_NEW].count == 2)
            pair_by(&lines, key_of, common_subsequence);
        for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
            gap[side].first = gap[side].end + 1;
    }
}

/*
 * Shapes alone say little, since a shader has hundreds of lines `% = fmul fast float %, %`. So
 * lines are first paired by the data flow around them, wherever they stand. What an edit leaves
 * alone is known by its operands if it comes before the edit, and by its users if it comes after.
 * The longest chain of those pairs that is in order then splits the functions into gaps, and the
 * lines inside each gap are paired in order, by ever weaker signs.
 */
static void pair_bodies(struct arena *arena, struct ir_line *definition)
{
    /* A round can be worth repeating, because the lines paired since then count in the keys. */
    static void (*const by_data_flow[])(struct ir_lines lines) = {
        key_by_all_operands,    key_by_all_users,    key_by_near_operands,
        key_by_direct_operands, key_by_all_operands, key_by_all_users,
    };
    static line_key *const by_position[] = { stored_key, shape_key, operation_key, kind_key };
    const struct ir_lines bodies[SIDE_COUNT] = { ir_body(definition),
                                                 ir_body(definition->partner) };
    struct candidates lines = gather(arena, bodies, ir_is_in_body);
    for (size_t i = 0; i < COUNT_OF(by_data_flow); i++) {
        by_data_flow[i](bodies[SIDE_OLD]);
        by_data_flow[i](bodies[SIDE_NEW]);
        pair_by(&lines, stored_key, pair_unique_items);
    }
    settle_order(arena, bodies[SIDE_OLD]);
    key_by_direct_operands(bodies[SIDE_OLD]);
    key_by_direct_operands(bodies[SIDE_NEW]);
    for (size_t i = 0; i < COUNT_OF(by_position); i++)
        pair_in_gaps(arena, bodies, by_position[i]);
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
static bool has_root(const struct ir_line *line)
{
    return line->root != NULL;
}

/* Nodes are numbered before their operands, so going backward a key covers all below the node. */
static void pair_equal_nodes(struct arena *arena, const struct ir_lines listings[SIDE_COUNT])
{
    struct candidates nodes = gather(arena, listings, has_root);
    /* The second round also knows the nodes that are shared with a lower number. */
    for (int round = 0; round < 2; round++) {
        key_by_direct_operands(listings[SIDE_OLD]);
        key_by_direct_operands(listings[SIDE_NEW]);
        pair_by(&nodes, stored_key, pair_unique_items);
    }
    pair_by(&nodes, name_key, pair_unique_items);
    key_by_shape(listings[SIDE_OLD]);
    key_by_shape(listings[SIDE_NEW]);
}

/* Pairs the changed attribute groups and nodes that a line and its partner refer to. */
static void pair_references(struct arena *arena, const struct ir_line *old)
{
    struct candidates lines = { arena };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const struct ir_line *const user = side == SIDE_OLD ? old : old->partner;
        for (size_t i = 0; i < user->reference_count; i++)
            if (ir_is_numbered(user->references[i]) && !user->references[i]->partner)
                *APPEND(arena, lines.of[side]) = user->references[i];
    }
    if (lines.of[SIDE_OLD].count != lines.of[SIDE_NEW].count) {
        pair_by(&lines, record_key, common_subsequence);
        pair_by(&lines, second_operand_key, common_subsequence);
    }
    pair_by(&lines, kind_key, common_subsequence);
}

/* A node that changed is recognised by the line that refers to it. */
static void pair_from_users(struct arena *arena, struct ir_lines old)
{
    LIST_OF(const struct ir_line *) pending = { 0 };
    bool *const is_done = NEW_ARRAY(arena, bool, (size_t)(old.end - old.first));
    for (const struct ir_line *start = old.first; start < old.end; start++) {
        for (*APPEND(arena, pending) = start; pending.count > 0;) {
            const struct ir_line *const line = pending.items[--pending.count];
            if (is_done[line - old.first] || !line->partner)
                continue;
            is_done[line - old.first] = true;
            pair_references(arena, line);
            for (size_t i = 0; i < line->reference_count; i++)
                *APPEND(arena, pending) = line->references[i];
        }
    }
}

void ir_pair(struct arena *arena, const struct ir_lines listings[SIDE_COUNT])
{
    /* The last of these pairs the only function that is left on each side. */
    static line_key *const for_renamed[] = { unmangled_key, code_key, kind_key };
    struct candidates named = gather(arena, listings, is_named);
    pair_by(&named, name_key, pair_unique_items);
    pair_equal_nodes(arena, listings);
    struct candidates functions = gather(arena, listings, is_definition);
    for (size_t i = 0; i < COUNT_OF(for_renamed); i++)
        pair_by(&functions, for_renamed[i], pair_unique_items);
    for (struct ir_line *line = listings[SIDE_OLD].first; line < listings[SIDE_OLD].end; line++)
        if (is_definition(line) && line->partner)
            pair_bodies(arena, line);
    pair_from_users(arena, listings[SIDE_OLD]);
}
