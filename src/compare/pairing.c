#include "compare/pairing.h"

#include "base/dictionary.h"
#include "compare/fingerprint.h"

enum {
    /* How far ahead in a list a more similar partner is looked for. This keeps pairing linear. */
    LOOK_AHEAD = 16,
};

struct matching {
    struct arena *arena;
    const struct node *old;
    const struct node *new;
    struct pairing *pairing;
};

/* An item that has no partner yet. */
struct candidate {
    size_t index;
    struct sequence sketch;
};

struct group {
    struct candidate *items;
    size_t count;
    size_t capacity;
};

/* Old and new items with the same hash, any of which may be paired with each other. */
struct group_pair {
    struct group old;
    struct group new;
};

static struct gap gap_from(const struct pairing *pairing, size_t old, size_t new)
{
    size_t end = old;
    while (end < pairing->old_count && pairing->in_order[end] == UNPAIRED)
        end++;
    return (struct gap){ old, end, new,
                         end < pairing->old_count ? pairing->in_order[end] : pairing->new_count };
}

struct gap first_gap(const struct pairing *pairing)
{
    return gap_from(pairing, 0, 0);
}

struct gap next_gap(const struct pairing *pairing, struct gap gap)
{
    return gap_from(pairing, gap.old_end + 1, gap.new_end + 1);
}

static void join(struct pairing *pairing, size_t old, size_t new)
{
    pairing->forward[old] = new;
    pairing->backward[new] = old;
}

struct pairing pairing_new(struct arena *arena, size_t old_count, size_t new_count)
{
    return (struct pairing){ old_count, new_count, partners_new(arena, old_count),
                             partners_new(arena, new_count) };
}

/* Returns the hashes of the unpaired items, and fills `indexes` with where each came from. */
static struct sequence leftovers(struct arena *arena, struct sequence all, const size_t *partners,
                                 size_t *indexes)
{
    struct sequence left = { 0 };
    for (size_t i = 0; i < all.count; i++) {
        if (partners[i] == UNPAIRED) {
            indexes[left.count] = i;
            *APPEND(arena, left) = all.items[i];
        }
    }
    return left;
}

void pair_leftovers(struct arena *arena, struct pairing *pairing, struct sequence old,
                    struct sequence new, sequence_pairer *pairer)
{
    size_t *const old_indexes = NEW_ARRAY(arena, size_t, old.count);
    size_t *const new_indexes = NEW_ARRAY(arena, size_t, new.count);
    old = leftovers(arena, old, pairing->forward, old_indexes);
    new = leftovers(arena, new, pairing->backward, new_indexes);
    const size_t *const partners = pairer(arena, old, new);
    for (size_t i = 0; i < old.count; i++)
        if (partners[i] != UNPAIRED)
            join(pairing, old_indexes[i], new_indexes[partners[i]]);
}

static struct sequence fingerprints(struct arena *arena, const struct node *list)
{
    struct sequence sequence = { 0 };
    ALLOCATE(arena, sequence, list->list.count);
    for (size_t i = 0; i < sequence.count; i++)
        sequence.items[i] = fingerprint(list->list.items[i]);
    return sequence;
}

static struct pairing pair_in_order(struct arena *arena, const struct node *old,
                                    const struct node *new, sequence_pairer *align)
{
    struct pairing pairing = {
        .old_count = old->list.count,
        .new_count = new->list.count,
        .forward = align(arena, fingerprints(arena, old), fingerprints(arena, new)),
        .backward = partners_new(arena, new->list.count),
    };
    for (size_t i = 0; i < pairing.old_count; i++) {
        const size_t partner = pairing.forward[i];
        const bool holds =
            partner != UNPAIRED && nodes_equal(old->list.items[i], new->list.items[partner]);
        pairing.forward[i] = UNPAIRED;
        if (holds)
            join(&pairing, i, partner);
    }
    pairing.in_order = pairing.forward;
    return pairing;
}

struct pairing pair_equal_items(struct arena *arena, const struct node *old, const struct node *new)
{
    return pair_in_order(arena, old, new, common_subsequence);
}

/* Whether one of the next `spare` items of `longer` is more like `wanted` than its first item. */
static bool has_better(struct group longer, size_t spare, struct sequence wanted)
{
    const size_t likeness = sketch_likeness(longer.items[0].sketch, wanted);
    for (size_t i = 1; i <= spare && i <= LOOK_AHEAD; i++)
        if (sketch_likeness(longer.items[i].sketch, wanted) > likeness)
            return true;
    return false;
}

static void drop_first(struct group *group)
{
    group->items++;
    group->count--;
}

static void sketch_all(struct arena *arena, const struct node *list, struct group group)
{
    for (size_t i = 0; i < group.count; i++)
        group.items[i].sketch = sketch_of(arena, list->list.items[group.items[i].index]);
}

/* Pairs all of the smaller group, in order, and leaves out the least similar of the larger. */
static void pair_groups(const struct matching *matching, struct group old, struct group new)
{
    if (old.count != new.count && old.count > 0 && new.count > 0) {
        sketch_all(matching->arena, matching->old, old);
        sketch_all(matching->arena, matching->new, new);
    }
    while (old.count > 0 && new.count > 0) {
        struct group *const longer = old.count > new.count ? &old : &new;
        struct group *const shorter = old.count > new.count ? &new : &old;
        if (!has_better(*longer, longer->count - shorter->count, shorter->items->sketch)) {
            join(matching->pairing, old.items->index, new.items->index);
            drop_first(shorter);
        }
        drop_first(longer);
    }
}

/* Pairs those unpaired items of a stretch for which `number_of` gives the same hash. */
static void pair_by(const struct matching *matching, struct gap stretch,
                    uint64_t (*number_of)(const struct node *item))
{
    struct arena *const arena = matching->arena;
    const size_t old_count = stretch.old_end - stretch.old;
    struct sequence numbers = { 0 };
    ALLOCATE(arena, numbers, old_count + stretch.new_end - stretch.new);
    struct dictionary known = { .arena = arena };
    LIST_OF(struct group_pair) groups = { 0 };
    for (size_t i = 0; i < numbers.count; i++) {
        const bool is_old = i < old_count;
        const size_t index = is_old ? stretch.old + i : stretch.new + (i - old_count);
        if ((is_old ? matching->pairing->forward : matching->pairing->backward)[index] != UNPAIRED)
            continue;
        numbers.items[i] = number_of((is_old ? matching->old : matching->new)->list.items[index]);
        const size_t slot = *dictionary_intern(&known, sequence_key(numbers, i), groups.count);
        struct group_pair *const pair =
            slot < groups.count ? &groups.items[slot] : APPEND(arena, groups);
        struct group *const group = is_old ? &pair->old : &pair->new;
        APPEND(arena, *group)->index = index;
    }
    for (size_t i = 0; i < groups.count; i++)
        pair_groups(matching, groups.items[i].old, groups.items[i].new);
}

static uint64_t by_identity(const struct node *item)
{
    return has_identity(item) ? entries_fingerprint(item, true) : fingerprint(item);
}

/* A renamed item is recognised only if nothing else in it changed. Any two nameless items match. */
static uint64_t by_content(const struct node *item)
{
    return has_identity(item) ? entries_fingerprint(item, false) : 0;
}

/* Pairs only items that lie between the same two pairs, so that it makes no item move. */
static void pair_in_gaps(const struct matching *matching,
                         uint64_t (*number_of)(const struct node *item))
{
    struct pairing *const pairs = matching->pairing;
    pairs->in_order = partners_in_order(matching->arena, pairs->forward, pairs->old_count);
    for (struct gap gap = first_gap(pairs); is_gap(pairs, gap); gap = next_gap(pairs, gap))
        if (gap.old < gap.old_end && gap.new < gap.new_end)
            pair_by(matching, gap, number_of);
}

static bool has_name(const struct node *item)
{
    for (size_t i = 0; item->kind == NODE_MAP && i < item->entries.count; i++)
        if (item->entries.items[i].value->identifies &&
            item->entries.items[i].value->kind == NODE_TEXT)
            return true;
    return false;
}

/*
 * An item that is known only by numbers, such as a range of registers, is still the same item under
 * other numbers if it has kept its place and most of its values.
 */
static void pair_renumbered(const struct matching *matching)
{
    struct pairing *const pairs = matching->pairing;
    for (struct gap gap = first_gap(pairs); is_gap(pairs, gap); gap = next_gap(pairs, gap)) {
        if (gap.old + 1 != gap.old_end || gap.new + 1 != gap.new_end ||
            pairs->forward[gap.old] != UNPAIRED || pairs->backward[gap.new] != UNPAIRED)
            continue;
        const struct node *const old = matching->old->list.items[gap.old];
        const struct node *const new = matching->new->list.items[gap.new];
        if (!has_name(old) && sketch_likeness(sketch_of(matching->arena, old),
                                              sketch_of(matching->arena, new)) > FULL_LIKENESS / 2)
            join(pairs, gap.old, gap.new);
    }
}

struct pairing pair_items(struct arena *arena, const struct node *old, const struct node *new)
{
    struct pairing pairing = pair_in_order(arena, old, new, closest_alignment);
    const struct matching matching = { arena, old, new, &pairing };
    const struct gap all = { 0, pairing.old_count, 0, pairing.new_count };
    pair_by(&matching, all, fingerprint);
    pair_in_gaps(&matching, by_identity);
    pair_by(&matching, all, by_identity);
    pair_in_gaps(&matching, by_content);
    pair_renumbered(&matching);
    pairing.in_order = partners_in_order(arena, pairing.forward, pairing.old_count);
    return pairing;
}

/* The most similar sketch of the other side that has been seen so far. */
struct favourite {
    size_t index;
    size_t score;
};

static void consider(struct favourite *favourite, size_t index, size_t score)
{
    if (score > favourite->score)
        *favourite = (struct favourite){ index, score };
}

size_t *pair_similar(struct arena *arena, struct sketches old, struct sketches new,
                     size_t least_likeness)
{
    size_t *const partners = partners_new(arena, old.count);
    struct favourite *const of_new = NEW_ARRAY(arena, struct favourite, new.count);
    for (size_t i = 0; i < old.count; i++) {
        const size_t middle = (size_t)((uint64_t)i * new.count / old.count);
        struct favourite of_old = { UNPAIRED, 0 };
        for (size_t j = middle > LOOK_AHEAD ? middle - LOOK_AHEAD : 0;
             j <= middle + LOOK_AHEAD && j < new.count; j++) {
            const size_t likeness = sketch_likeness(old.items[i], new.items[j]);
            /* Of two that are equally similar, the nearer one wins. */
            const size_t score =
                (likeness + 1) * (LOOK_AHEAD + 1) - (j > middle ? j - middle : middle - j);
            if (likeness >= least_likeness) {
                consider(&of_old, j, score);
                consider(&of_new[j], i, score);
            }
        }
        partners[i] = of_old.index;
    }
    for (size_t i = 0; i < old.count; i++)
        if (partners[i] != UNPAIRED && of_new[partners[i]].index != i)
            partners[i] = UNPAIRED;
    return partners;
}
