#include "compare/subsequence.h"

#include "base/dictionary.h"

enum {
    /* A search takes the square of this in time and memory, and gets at least this far. */
    MOST_EDITS = 256,
};

/* How many items of each sequence lie before a place. */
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
    /* By slot(): the furthest `old` that some edits reach, or UNPAIRED if they leave the range. */
    size_t *reach;
};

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

/* Where a path with these edits is when it has passed `old` items. */
static struct point point_at(const struct search *search, size_t edits, size_t removals, size_t old)
{
    const size_t pairs = old - search->start.old - removals;
    return (struct point){ old, search->start.new + pairs + (edits - removals) };
}

/* The best `old` right after the last of these edits, or UNPAIRED; and which kind that edit is. */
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

/* From each item to its index, or to UNPAIRED if it occurs more than once. */
static struct dictionary index_items(struct arena *arena, struct sequence sequence)
{
    struct dictionary indexes = { .arena = arena };
    for (size_t i = 0; i < sequence.count; i++) {
        size_t *const index = dictionary_intern(&indexes, sequence_key(sequence, i), i);
        if (*index != i)
            *index = UNPAIRED;
    }
    return indexes;
}

static size_t *pair_unique_items(struct arena *arena, struct sequence old, struct sequence new)
{
    const struct dictionary in_old = index_items(arena, old);
    const struct dictionary in_new = index_items(arena, new);
    size_t *const partners = partners_new(arena, old.count);
    for (size_t i = 0; i < old.count; i++) {
        const size_t *const partner = dictionary_find(&in_new, sequence_key(old, i));
        if (partner && *dictionary_find(&in_old, sequence_key(old, i)) == i)
            partners[i] = *partner;
    }
    return partners_in_order(arena, partners, old.count);
}

static void pair_common_end(struct search *search)
{
    struct point *const end = &search->end;
    while (!is_done(search, search->start) &&
           search->old.items[end->old - 1] == search->new.items[end->new - 1])
        search->partners[--end->old] = --end->new;
}

/* A bounded search loses its way in a long insertion, so unique items fix the course first. */
static void search_between_anchors(struct arena *arena, struct search *search)
{
    search->partners = pair_unique_items(arena, search->old, search->new);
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
    const struct point reached = advance(&search);
    if (reached.old + reached.new < total)
        search_between_anchors(arena, &search);
    arena_release(arena, search.reach);
    return search.partners;
}
