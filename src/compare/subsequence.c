#include "compare/subsequence.h"

enum {
    /* One search stops after this many edits. Its time and memory grow with the square of that. */
    MOST_EDITS = 256,
    /* For closest_alignment(): replacing an item costs less than removing one and adding one. */
    COST_TO_ADD = 2,
    COST_TO_REPLACE = 3,
};

/* A position in both sequences: the index of the next old item, and of the next new one. */
struct point {
    size_t old;
    size_t new;
};

/* Myers's search for the fewest edits. */
struct search {
    struct sequence old;
    struct sequence new;
    size_t *partners;
    struct point start;
    struct point end;
    /*
     * For each number of edits and of removals among them (see slot()): the furthest old index that
     * they reach, or UNPAIRED if they run past `end`.
     */
    size_t *reach;
};

/* A slot of the hash table that finds unique numbers. */
struct occurrence {
    uint64_t number;
    /* The old item's index plus 1. It is 0 in a free slot, and UNPAIRED if the number repeats. */
    size_t old;
};

uint64_t mix_bytes(uint64_t hash, struct span bytes)
{
    for (struct span rest = bytes; rest.size > 0; rest = span_from(rest, sizeof hash))
        hash = mix(hash, load_le(rest.data, span_slice(rest, 0, sizeof hash).size));
    return mix(hash, bytes.size);
}

size_t *partners_new(struct arena *arena, size_t count)
{
    size_t *const partners = NEW_ARRAY(arena, size_t, count);
    for (size_t i = 0; i < count; i++)
        partners[i] = UNPAIRED;
    return partners;
}

size_t *partners_in_order(struct arena *arena, const size_t *partners, size_t count)
{
    /* For each length, the item with the lowest partner that ends a rising chain of that length. */
    size_t *const ends = NEW_ARRAY(arena, size_t, count);
    size_t *const previous = NEW_ARRAY(arena, size_t, count);
    size_t longest = 0;
    for (size_t i = 0; i < count; i++) {
        if (partners[i] == UNPAIRED)
            continue;
        size_t low = 0;
        for (size_t high = longest; low < high;) {
            const size_t middle = low + (high - low) / 2;
            if (partners[ends[middle]] < partners[i])
                low = middle + 1;
            else
                high = middle;
        }
        previous[i] = low > 0 ? ends[low - 1] : UNPAIRED;
        ends[low] = i;
        longest += low == longest;
    }
    size_t *const kept = partners_new(arena, count);
    for (size_t i = longest > 0 ? ends[longest - 1] : UNPAIRED; i != UNPAIRED; i = previous[i])
        kept[i] = partners[i];
    return kept;
}

static size_t slot(size_t edits, size_t removals)
{
    return edits * (edits + 1) / 2 + removals;
}

/* The position of a path that has made these edits and has passed `old` old items. */
static struct point point_at(const struct search *search, size_t edits, size_t removals, size_t old)
{
    const size_t pairs = old - search->start.old - removals;
    return (struct point){ old, search->start.new + pairs + (edits - removals) };
}

/*
 * The furthest old index at which the last of these edits can end, or UNPAIRED. Sets `removes` if
 * that edit is a removal.
 */
static size_t after_edit(const struct search *search, size_t edits, size_t removals, bool *removes)
{
    *removes = false;
    if (edits == 0)
        return search->start.old;
    size_t best = removals < edits ? search->reach[slot(edits - 1, removals)] : UNPAIRED;
    if (best != UNPAIRED && point_at(search, edits, removals, best).new > search->end.new)
        best = UNPAIRED;
    const size_t other = removals > 0 ? search->reach[slot(edits - 1, removals - 1)] : UNPAIRED;
    *removes = other < search->end.old && (best == UNPAIRED || other >= best);
    return *removes ? other + 1 : best;
}

static struct point pass_equal_items(const struct search *search, struct point at)
{
    while (at.old < search->end.old && at.new < search->end.new &&
           search->old.items[at.old] == search->new.items[at.new])
        at = (struct point){ at.old + 1, at.new + 1 };
    return at;
}

static bool is_done(const struct search *search, struct point at)
{
    return at.old == search->end.old || at.new == search->end.new;
}

static void pair_along_path(const struct search *search, size_t edits, size_t removals)
{
    for (bool removes = false;; edits--, removals -= removes) {
        const size_t end = search->reach[slot(edits, removals)];
        for (size_t old = after_edit(search, edits, removals, &removes); old < end; old++)
            search->partners[old] = point_at(search, edits, removals, old).new;
        if (edits == 0)
            return;
    }
}

/* Pairs the items along the best path of up to MOST_EDITS edits, and returns where that ends. */
static struct point advance(const struct search *search)
{
    struct point best = search->start;
    size_t best_edits = 0;
    size_t best_removals = 0;
    const size_t goal = search->end.old + search->end.new;
    for (size_t edits = 0; edits <= MOST_EDITS; edits++) {
        for (size_t removals = 0; removals <= edits; removals++) {
            bool removes = false;
            size_t *const reach = &search->reach[slot(edits, removals)];
            *reach = after_edit(search, edits, removals, &removes);
            if (*reach == UNPAIRED)
                continue;
            const struct point at =
                pass_equal_items(search, point_at(search, edits, removals, *reach));
            *reach = at.old;
            if (at.old + at.new > best.old + best.new) {
                best = at;
                best_edits = edits;
                best_removals = removals;
            }
        }
        if (best.old + best.new == goal)
            break;
    }
    pair_along_path(search, best_edits, best_removals);
    return best;
}

/* The slot that has this number, or else the free slot in which it belongs. */
static struct occurrence *find_occurrence(struct occurrence *table, size_t size, uint64_t number)
{
    /* The table's address differs from run to run, so no input can be prepared to collide. */
    size_t at = (size_t)mix((uintptr_t)table, number);
    while (table[at & (size - 1)].old != 0 && table[at & (size - 1)].number != number)
        at++;
    return &table[at & (size - 1)];
}

size_t *pair_unique_items(struct arena *arena, struct sequence old, struct sequence new)
{
    size_t size = 1;
    while (size <= old.count + old.count / 2)
        size *= 2;
    struct occurrence *const table = arena_resize(arena, NULL, size * sizeof *table);
    memset(table, 0, size * sizeof *table);
    for (size_t i = 0; i < old.count; i++) {
        struct occurrence *const slot = find_occurrence(table, size, old.items[i]);
        *slot = (struct occurrence){ old.items[i], slot->old == 0 ? i + 1 : UNPAIRED };
    }
    size_t *const partners = partners_new(arena, old.count);
    for (size_t i = 0; i < new.count; i++) {
        struct occurrence *const slot = find_occurrence(table, size, new.items[i]);
        if (slot->old == 0 || slot->old == UNPAIRED)
            continue;
        const bool is_second = partners[slot->old - 1] != UNPAIRED;
        partners[slot->old - 1] = is_second ? UNPAIRED : i;
        if (is_second)
            slot->old = UNPAIRED;
    }
    arena_release(arena, table);
    return partners;
}

static void pair_common_end(struct search *search)
{
    struct point *const end = &search->end;
    while (!is_done(search, search->start) &&
           search->old.items[end->old - 1] == search->new.items[end->new - 1])
        search->partners[--end->old] = --end->new;
}

/*
 * A search of MOST_EDITS edits cannot see past a longer insertion. So the items that occur once on
 * each side are paired first, and the searches run between those.
 */
static void search_between_anchors(struct arena *arena, struct search *search)
{
    size_t *const unique = pair_unique_items(arena, search->old, search->new);
    search->partners = partners_in_order(arena, unique, search->old.count);
    for (size_t i = 0; i <= search->old.count; i++) {
        const size_t anchor = i < search->old.count ? search->partners[i] : search->new.count;
        if (anchor == UNPAIRED)
            continue;
        search->end = (struct point){ i, anchor };
        pair_common_end(search);
        while (!is_done(search, search->start))
            search->start = advance(search);
        search->start = (struct point){ i + 1, anchor + 1 };
    }
}

size_t *common_subsequence(struct arena *arena, struct sequence old, struct sequence new)
{
    const size_t total = old.count + new.count;
    const size_t slots = slot((total < MOST_EDITS ? total : MOST_EDITS) + 1, 0);
    struct search search = {
        .old = old,
        .new = new,
        .partners = partners_new(arena, old.count),
        .end = { old.count, new.count },
        .reach = arena_resize(arena, NULL, slots * sizeof *search.reach),
    };
    /* With the common start and end taken first, 0 1 2 becomes 0 2 2 by replacing the 1. */
    search.start = pass_equal_items(&search, search.start);
    for (size_t i = 0; i < search.start.old; i++)
        search.partners[i] = i;
    pair_common_end(&search);
    const struct point reached = advance(&search);
    if (reached.old + reached.new < search.end.old + search.end.new) {
        search.start = (struct point){ 0, 0 };
        search_between_anchors(arena, &search);
    }
    arena_release(arena, search.reach);
    return search.partners;
}

size_t *closest_alignment(struct arena *arena, struct sequence old, struct sequence new)
{
    size_t *const shifted = common_subsequence(arena, old, new);
    if (old.count != new.count)
        return shifted;
    size_t *const in_place = partners_new(arena, old.count);
    size_t cost_of_shifts = 0;
    size_t cost_in_place = 0;
    for (size_t i = 0; i < old.count; i++) {
        in_place[i] = old.items[i] == new.items[i] ? i : UNPAIRED;
        cost_of_shifts += shifted[i] == UNPAIRED ? 2 * COST_TO_ADD : 0;
        cost_in_place += in_place[i] == UNPAIRED ? COST_TO_REPLACE : 0;
    }
    return cost_in_place <= cost_of_shifts ? in_place : shifted;
}
