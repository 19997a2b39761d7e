#include "compare/pairing.h"

#include "base/dictionary.h"
#include "compare/fingerprint.h"

enum {
    /* How many items may be passed over at once for one that is more alike. */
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

/* Any of these old items may be any of these new ones. */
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

static struct sequence fingerprints(struct arena *arena, const struct node *list,
                                    uint64_t (*of)(const struct node *item))
{
    struct sequence sequence = { 0 };
    ALLOCATE(arena, sequence, list->list.count);
    for (size_t i = 0; i < sequence.count; i++)
        sequence.items[i] = of(list->list.items[i]);
    return sequence;
}

struct pairing pair_equal_items(struct arena *arena, const struct node *old, const struct node *new)
{
    struct pairing pairing = {
        .old_count = old->list.count,
        .new_count = new->list.count,
        .forward = common_subsequence(arena, fingerprints(arena, old, fingerprint),
                                      fingerprints(arena, new, fingerprint)),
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

/* Whether an item that `longer` has to spare is more like `wanted` than its first one is. */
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

/* Pairs all of the smaller group, in order, and passes over the least alike of the other. */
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

/* Pairs the items that are left in a stretch with those that give the same number. */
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
    return has_identity(item) ? identity_fingerprint(item) : fingerprint(item);
}

/* Under another name, an item is the same only if nothing else changed. Nameless ones all fit. */
static uint64_t by_content(const struct node *item)
{
    return has_identity(item) ? content_fingerprint(item) : 0;
}

struct pairing pair_items(struct arena *arena, const struct node *old, const struct node *new)
{
    struct pairing pairing = pair_equal_items(arena, old, new);
    const struct matching matching = { arena, old, new, &pairing };
    const struct gap all = { 0, pairing.old_count, 0, pairing.new_count };
    pair_by(&matching, all, fingerprint);
    pair_by(&matching, all, by_identity);
    pairing.in_order = partners_in_order(arena, pairing.forward, pairing.old_count);
    for (struct gap gap = first_gap(&pairing); is_gap(&pairing, gap); gap = next_gap(&pairing, gap))
        if (gap.old < gap.old_end && gap.new < gap.new_end)
            pair_by(&matching, gap, by_content);
    pairing.in_order = partners_in_order(arena, pairing.forward, pairing.old_count);
    return pairing;
}
