#include "compare/compare.h"

#include "base/dictionary.h"

enum {
    /* How far ahead in a list a more similar partner is looked for. This keeps pairing linear. */
    LOOK_AHEAD = 16,
    SAME_VALUE = 1000,
};

struct matching {
    struct arena *arena;
    const struct node *list[SIDE_COUNT];
    struct sequence hashes[SIDE_COUNT];
    struct pairing pairing;
};

/* Some items of each side: from `start` up to, and without, `end`. */
struct stretch {
    size_t start[SIDE_COUNT];
    size_t end[SIDE_COUNT];
};

/* The indexes of some items of each side that have no partner yet. */
struct group {
    LIST_OF(size_t) of[SIDE_COUNT];
};

bool nodes_equal(const struct node *a, const struct node *b)
{
    if (!a || !b || a->kind != b->kind)
        return false;
    bool equal = true;
    switch (a->kind) {
    case NODE_MAP:
        equal = a->entries.count == b->entries.count;
        for (size_t i = 0; equal && i < a->entries.count; i++)
            equal = span_equal(a->entries.items[i].key, b->entries.items[i].key) &&
                    nodes_equal(a->entries.items[i].value, b->entries.items[i].value);
        return equal;
    case NODE_LIST:
        equal = a->list.count == b->list.count;
        for (size_t i = 0; equal && i < a->list.count; i++)
            equal = nodes_equal(a->list.items[i], b->list.items[i]);
        return equal;
    case NODE_TEXT:
    case NODE_BYTES:
        return span_equal(a->bytes, b->bytes);
    default:
        return a->number == b->number;
    }
}

const struct node *value_of_key(const struct node *map, struct span key)
{
    for (size_t i = 0; i < map->entries.count; i++)
        if (span_equal(map->entries.items[i].key, key))
            return map->entries.items[i].value;
    return NULL;
}

static uint64_t fingerprint(const struct node *node);

/* The hash of either the identifying entries of a map, or all its others. 0 if there are none. */
static uint64_t hash_of_entries(const struct node *node, bool identifying)
{
    uint64_t hash = 0;
    for (size_t i = 0; node->kind == NODE_MAP && i < node->entries.count; i++) {
        const struct entry *const entry = &node->entries.items[i];
        if (entry->value->identifies == identifying)
            hash = mix(mix_bytes(hash, entry->key), fingerprint(entry->value));
    }
    return hash;
}

/* Fingerprints can collide, so they may guide a choice but never prove two nodes equal. */
static uint64_t fingerprint(const struct node *node)
{
    uint64_t hash = node->kind;
    if (node->kind == NODE_MAP)
        return mix(hash_of_entries(node, true), hash_of_entries(node, false));
    if (node->kind == NODE_TEXT || node->kind == NODE_BYTES)
        return mix_bytes(hash, node->bytes);
    for (size_t i = 0; node->kind == NODE_LIST && i < node->list.count; i++)
        hash = mix(hash, fingerprint(node->list.items[i]));
    return node->kind == NODE_LIST ? hash : mix(hash, node->number);
}

static uint64_t by_identity(const struct node *item)
{
    const uint64_t identity = hash_of_entries(item, true);
    return identity != 0 ? identity : fingerprint(item);
}

/* A renamed item is recognised only if nothing else in it changed. Any two nameless items match. */
static uint64_t by_content(const struct node *item)
{
    return hash_of_entries(item, true) != 0 ? hash_of_entries(item, false) : 0;
}

static void join(struct pairing *pairing, size_t old, size_t new)
{
    pairing->partners[SIDE_OLD][old] = new;
    pairing->partners[SIDE_NEW][new] = old;
}

void pair_leftovers(struct arena *arena, struct pairing *pairing,
                    const struct sequence hashes[SIDE_COUNT], sequence_pairer *pairer)
{
    struct group left = { 0 };
    struct sequence keys[SIDE_COUNT] = { { 0 } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        if (!pairing->partners[side])
            pairing->partners[side] = partners_new(arena, hashes[side].count);
        for (size_t i = 0; i < hashes[side].count; i++) {
            if (pairing->partners[side][i] == UNPAIRED) {
                *APPEND(arena, left.of[side]) = i;
                *APPEND(arena, keys[side]) = hashes[side].items[i];
            }
        }
    }
    const size_t *const partners = pairer(arena, keys[SIDE_OLD], keys[SIDE_NEW]);
    for (size_t i = 0; i < keys[SIDE_OLD].count; i++)
        if (partners[i] < keys[SIDE_NEW].count)
            join(pairing, left.of[SIDE_OLD].items[i], left.of[SIDE_NEW].items[partners[i]]);
}

/* SAME_VALUE for each single value that both have in one place, and less for a text that starts
 * alike. */
static size_t likeness(const struct node *a, const struct node *b)
{
    if (!b || a->kind != b->kind)
        return 0;
    if (a->kind == NODE_TEXT && span_has(a->text, '\n'))
        return (size_t)((uint64_t)span_common_prefix(a->text, b->text) * SAME_VALUE / a->text.size);
    size_t count =
        a->kind != NODE_MAP && a->kind != NODE_LIST && nodes_equal(a, b) ? SAME_VALUE : 0;
    for (size_t i = 0; a->kind == NODE_LIST && i < a->list.count && i < b->list.count; i++)
        count += likeness(a->list.items[i], b->list.items[i]);
    for (size_t i = 0; a->kind == NODE_MAP && i < a->entries.count; i++)
        count += likeness(a->entries.items[i].value, value_of_key(b, a->entries.items[i].key));
    return count;
}

/* Pairs all of the side that has fewer, in order, and leaves out the least similar of the other. */
static void pair_group(struct matching *matching, const struct group *group)
{
    const size_t *const olds = group->of[SIDE_OLD].items;
    const size_t *const news = group->of[SIDE_NEW].items;
    const enum side longer =
        group->of[SIDE_OLD].count > group->of[SIDE_NEW].count ? SIDE_OLD : SIDE_NEW;
    size_t spare = group->of[longer].count - group->of[other_side(longer)].count;
    size_t at[SIDE_COUNT] = { 0 };
    for (; at[longer] + spare < group->of[longer].count; at[SIDE_OLD]++, at[SIDE_NEW]++) {
        const size_t first = at[longer];
        size_t best = first;
        size_t best_likeness = 0;
        for (size_t skip = 0; spare > 0 && skip <= spare && skip <= LOOK_AHEAD; skip++) {
            at[longer] = first + skip;
            const size_t value = likeness(matching->list[SIDE_OLD]->list.items[olds[at[SIDE_OLD]]],
                                          matching->list[SIDE_NEW]->list.items[news[at[SIDE_NEW]]]);
            best = value > best_likeness ? at[longer] : best;
            best_likeness = value > best_likeness ? value : best_likeness;
        }
        spare -= best - first;
        at[longer] = best;
        join(&matching->pairing, olds[at[SIDE_OLD]], news[at[SIDE_NEW]]);
    }
}

static void hash_items(struct matching *matching, uint64_t (*hash_of)(const struct node *item))
{
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        ALLOCATE(matching->arena, matching->hashes[side], matching->list[side]->list.count);
        for (size_t i = 0; i < matching->hashes[side].count; i++)
            matching->hashes[side].items[i] = hash_of(matching->list[side]->list.items[i]);
    }
}

/* Pairs those unpaired items of a stretch that have the same hash. */
static void pair_by_hashes(struct matching *matching, struct stretch stretch)
{
    struct arena *const arena = matching->arena;
    struct dictionary known = { .arena = arena };
    LIST_OF(struct group) groups = { 0 };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        for (size_t i = stretch.start[side]; i < stretch.end[side]; i++) {
            if (matching->pairing.partners[side][i] != UNPAIRED)
                continue;
            const size_t slot =
                *dictionary_intern(&known, sequence_key(matching->hashes[side], i), groups.count);
            struct group *const group =
                slot < groups.count ? &groups.items[slot] : APPEND(arena, groups);
            *APPEND(arena, group->of[side]) = i;
        }
    }
    for (size_t i = 0; i < groups.count; i++)
        pair_group(matching, &groups.items[i]);
}

/*
 * An item that is known only by numbers, such as a range of registers, is still the same item under
 * other numbers if it has kept its place and most of its values.
 */
static void pair_renumbered(struct matching *matching, struct stretch gap)
{
    const struct node *items[SIDE_COUNT];
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        if (gap.start[side] + 1 != gap.end[side] ||
            matching->pairing.partners[side][gap.start[side]] != UNPAIRED)
            return;
        items[side] = matching->list[side]->list.items[gap.start[side]];
    }
    const struct node *const old = items[SIDE_OLD];
    const struct node *const new = items[SIDE_NEW];
    for (size_t i = 0; old->kind == NODE_MAP && i < old->entries.count; i++)
        if (old->entries.items[i].value->identifies &&
            old->entries.items[i].value->kind == NODE_TEXT)
            return;
    if (4 * likeness(old, new) > likeness(old, old) + likeness(new, new))
        join(&matching->pairing, gap.start[SIDE_OLD], gap.start[SIDE_NEW]);
}

/* Pairs only items that lie between the same two pairs, so that it makes no item move. */
static void pair_in_gaps(struct matching *matching,
                         void (*pair)(struct matching *matching, struct stretch gap))
{
    const size_t count = matching->list[SIDE_OLD]->list.count;
    const size_t *const in_order =
        partners_in_order(matching->arena, matching->pairing.partners[SIDE_OLD], count);
    for (size_t old = 0, new = 0, i = 0; i <= count; i++) {
        const size_t partner = i < count ? in_order[i] : matching->list[SIDE_NEW]->list.count;
        if (partner == UNPAIRED)
            continue;
        pair(matching, (struct stretch){ { old, new }, { i, partner } });
        old = i + 1;
        new = partner + 1;
    }
}

struct pairing pair_items(struct arena *arena, const struct node *old, const struct node *new)
{
    struct matching matching = { arena, { old, new } };
    const struct stretch all = { .end = { old->list.count, new->list.count } };
    hash_items(&matching, fingerprint);
    pair_leftovers(arena, &matching.pairing, matching.hashes, closest_alignment);
    pair_by_hashes(&matching, all);
    hash_items(&matching, by_identity);
    pair_in_gaps(&matching, pair_by_hashes);
    pair_by_hashes(&matching, all);
    hash_items(&matching, by_content);
    pair_in_gaps(&matching, pair_by_hashes);
    pair_in_gaps(&matching, pair_renumbered);
    matching.pairing.in_order =
        partners_in_order(arena, matching.pairing.partners[SIDE_OLD], old->list.count);
    return matching.pairing;
}
