#include "compare/pairing.h"

#include "base/dictionary.h"
#include "compare/fingerprint.h"

enum {
    /* How far ahead in a list a more similar partner is looked for. This keeps pairing linear. */
    LOOK_AHEAD = 16,
    SAME_VALUE = 1000,
};

struct matching {
    struct arena *arena;
    const struct node *old;
    const struct node *new;
    struct pairing *pairing;
};

/* Indexes of items that have no partner yet. */
struct group {
    size_t *items;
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

/* SAME_VALUE for each single value that the two have in the same place, and less for a text that
 * starts alike. */
static size_t likeness(const struct node *a, const struct node *b)
{
    if (a->kind == NODE_TEXT && b->kind == NODE_TEXT && span_has(a->text, '\n'))
        return (size_t)((uint64_t)span_common_prefix(a->text, b->text) * SAME_VALUE / a->text.size);
    if (a->kind != b->kind || (a->kind != NODE_MAP && a->kind != NODE_LIST))
        return nodes_equal(a, b) ? SAME_VALUE : 0;
    size_t count = 0;
    for (size_t i = 0; a->kind == NODE_LIST && i < a->list.count && i < b->list.count; i++)
        count += likeness(a->list.items[i], b->list.items[i]);
    for (size_t i = 0; a->kind == NODE_MAP && i < a->entries.count; i++)
        for (size_t k = 0; k < b->entries.count; k++)
            if (span_equal(a->entries.items[i].key, b->entries.items[k].key))
                count += likeness(a->entries.items[i].value, b->entries.items[k].value);
    return count;
}

/* Pairs all of the smaller group, in order, and leaves out the least similar of the larger. */
static void pair_groups(const struct matching *matching, struct group old, struct group new)
{
    struct node *const *const olds = matching->old->list.items;
    struct node *const *const news = matching->new->list.items;
    for (size_t i = 0, j = 0; i < old.count && j < new.count; i++, j++) {
        const bool is_old_longer = old.count - i > new.count - j;
        const size_t spare =
            is_old_longer ? (old.count - i) - (new.count - j) : (new.count - j) - (old.count - i);
        size_t best = 0;
        size_t best_likeness = 0;
        for (size_t skip = 0; spare > 0 && skip <= spare && skip <= LOOK_AHEAD; skip++) {
            const size_t value = is_old_longer
                                     ? likeness(olds[old.items[i + skip]], news[new.items[j]])
                                     : likeness(olds[old.items[i]], news[new.items[j + skip]]);
            if (value > best_likeness) {
                best = skip;
                best_likeness = value;
            }
        }
        *(is_old_longer ? &i : &j) += best;
        join(matching->pairing, old.items[i], new.items[j]);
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
        *APPEND(arena, *group) = index;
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
        if (!has_name(old) && 4 * likeness(old, new) > likeness(old, old) + likeness(new, new))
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
