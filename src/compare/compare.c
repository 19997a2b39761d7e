#include "compare/compare.h"

#include "base/dictionary.h"
#include "compare/fingerprint.h"
#include "compare/pairing.h"
#include "text/text.h"
#include "tree/scalar.h"

enum {
    /* A list of single values up to this long, such as a vector, changes as a whole. */
    SHORT_LIST = 8,
    /* A longer text changes as a whole, because a line costs far more memory than its bytes. */
    MOST_LINES = 1 << 20,
};

/* Two lists whose items were paired. */
struct lists {
    const struct step *path;
    const struct node *list[SIDE_COUNT];
    const char **labels[SIDE_COUNT];
    struct pairing pairing;
    /* The index of the last move among the changes, if the next item may join it; or UNPAIRED. */
    size_t open_move;
};

static void add_change(struct tree_comparison *comparison, struct change change)
{
    *APPEND(comparison->arena, *comparison->changes) = change;
}

const struct step *step_copy(struct arena *arena, const struct step *step)
{
    return memcpy(NEW(arena, struct step), step, sizeof *step);
}

static void compare_unequal(struct tree_comparison *comparison, const struct step *path,
                            const struct node *old, const struct node *new);

static void descend(struct tree_comparison *comparison, struct step step)
{
    if (comparison->intercept(comparison, &step))
        return;
    const struct node *const old = step.value[SIDE_OLD];
    const struct node *const new = step.value[SIDE_NEW];
    if (!nodes_equal(old, new))
        compare_unequal(comparison, step_copy(comparison->arena, &step), old, new);
}

static size_t find_key(const struct node *map, struct span key)
{
    for (size_t i = 0; i < map->entries.count; i++)
        if (span_equal(map->entries.items[i].key, key))
            return i;
    return UNPAIRED;
}

static const struct node *value_of(const struct node *map, struct span key)
{
    const size_t index = find_key(map, key);
    return index != UNPAIRED ? map->entries.items[index].value : NULL;
}

static void compare_new_keys(struct tree_comparison *comparison, const struct step *path,
                             const struct node *old, const struct node *new, size_t *passed,
                             size_t end)
{
    for (; *passed < end && *passed < new->entries.count; ++*passed) {
        const struct entry *const entry = &new->entries.items[*passed];
        if (!value_of(old, entry->key))
            descend(comparison, (struct step){ path, entry->key, .value = { NULL, entry->value } });
    }
}

static void compare_maps(struct tree_comparison *comparison, const struct step *path,
                         const struct node *old, const struct node *new)
{
    size_t passed = 0;
    for (size_t i = 0; i < old->entries.count; i++) {
        const struct entry *const entry = &old->entries.items[i];
        const size_t partner = find_key(new, entry->key);
        if (partner != UNPAIRED)
            compare_new_keys(comparison, path, old, new, &passed, partner);
        const struct node *const value =
            partner != UNPAIRED ? new->entries.items[partner].value : NULL;
        descend(comparison, (struct step){ path, entry->key, .value = { entry->value, value } });
    }
    compare_new_keys(comparison, path, old, new, &passed, new->entries.count);
}

static const struct node *slice(struct arena *arena, const struct node *list, size_t start,
                                size_t end)
{
    struct node *const run = node_new(arena, NODE_LIST);
    run->list.count = end - start;
    run->list.items = start < end ? list->list.items + start : NULL;
    return run;
}

static void compare_lines(struct tree_comparison *comparison, const struct step *path,
                          const struct node *old, const struct node *new, bool in_text)
{
    struct arena *const arena = comparison->arena;
    const struct pairing lines = pair_equal_items(arena, old, new);
    for (struct gap gap = first_gap(&lines); is_gap(&lines, gap); gap = next_gap(&lines, gap)) {
        if (gap.old == gap.old_end && gap.new == gap.new_end)
            continue;
        struct change change = { CHANGE_LINES, path, .start = { gap.old, gap.new } };
        change.value[SIDE_OLD] = slice(arena, old, gap.old, gap.old_end);
        change.value[SIDE_NEW] = slice(arena, new, gap.new, gap.new_end);
        change.in_text = in_text;
        add_change(comparison, change);
    }
}

/* NULL if the text has more than MOST_LINES lines. */
static const struct node *split_lines(struct arena *arena, struct span text)
{
    struct node *const lines = node_new(arena, NODE_LIST);
    while (text.size > 0 && lines->list.count < MOST_LINES)
        node_push(arena, lines, node_text(arena, text_take_line(&text)));
    return text.size == 0 ? lines : NULL;
}

static bool compare_as_lines(struct tree_comparison *comparison, const struct step *path,
                             struct span old, struct span new)
{
    if (!span_has(old, '\n') && !span_has(new, '\n'))
        return false;
    const struct node *const old_lines = split_lines(comparison->arena, old);
    const struct node *const new_lines = split_lines(comparison->arena, new);
    if (old_lines && new_lines)
        compare_lines(comparison, path, old_lines, new_lines, true);
    return old_lines && new_lines;
}

/* An item's identity in words, such as "TEXCOORD 1". Empty unless it has a name. */
static struct span name_of(struct arena *arena, const struct node *item)
{
    struct buffer name = { .arena = arena };
    bool is_named = false;
    for (size_t i = 0; item->kind == NODE_MAP && i < item->entries.count; i++) {
        const struct node *const value = item->entries.items[i].value;
        if (!value->identifies ||
            (value->kind != NODE_TEXT && (value->kind != NODE_NUMBER || value->name)))
            continue;
        buffer_fill(&name, ' ', name.size > 0);
        if (value->kind == NODE_TEXT)
            buffer_text(&name, text_excerpt(arena, value->text));
        else
            scalar_append_bare(&name, value);
        is_named = is_named || (value->kind == NODE_TEXT && value->text.size > 0);
    }
    name.size = is_named ? name.size : 0;
    return name.data ? span_of(buffer_take_string(&name)) : (struct span){ 0 };
}

/* The second item of a name is "NAME#2". */
static const char **labels_of(struct arena *arena, const struct node *list)
{
    const char **const labels = NEW_ARRAY(arena, const char *, list->list.count);
    struct dictionary seen = { .arena = arena };
    for (size_t i = 0; i < list->list.count && !list->positional; i++) {
        const struct span name = name_of(arena, list->list.items[i]);
        if (name.size == 0)
            continue;
        const size_t occurrence = ++*dictionary_intern(&seen, name, 0);
        labels[i] = (const char *)name.data;
        if (occurrence > 1)
            labels[i] = arena_printf(arena, "%s#%zu", labels[i], occurrence);
    }
    return labels;
}

/* A renamed item keeps its old name in the path. The change to its name shows the new one. */
static struct step item_step(const struct lists *lists, size_t old, size_t new)
{
    return (struct step){
        .parent = lists->path,
        .index = { old, new },
        .label = old != UNPAIRED ? lists->labels[SIDE_OLD][old] : lists->labels[SIDE_NEW][new],
        .value = { old != UNPAIRED ? lists->list[SIDE_OLD]->list.items[old] : NULL,
                   new != UNPAIRED ? lists->list[SIDE_NEW]->list.items[new] : NULL },
    };
}

/* Nameless neighbours that moved together are one change. A named item is always its own. */
static void note_move(struct tree_comparison *comparison, struct lists *lists, struct step step)
{
    const size_t old = step.index[SIDE_OLD];
    const size_t new = step.index[SIDE_NEW];
    if (lists->open_move != UNPAIRED && !step.label) {
        struct change *const move = &comparison->changes->items[lists->open_move];
        if (old == move->start[SIDE_OLD] + move->count &&
            new == move->start[SIDE_NEW] + move->count) {
            move->count++;
            return;
        }
    }
    lists->open_move = step.label ? UNPAIRED : comparison->changes->count;
    add_change(comparison, (struct change){ CHANGE_MOVE, step_copy(comparison->arena, &step),
                                            .start = { old, new }, .count = 1 });
}

static void compare_new_item(struct tree_comparison *comparison, struct lists *lists, size_t new)
{
    const size_t old = lists->pairing.backward[new];
    const struct step step = item_step(lists, old, new);
    if (old != UNPAIRED && old != new &&
        (lists->list[SIDE_NEW]->positional || lists->pairing.in_order[old] == UNPAIRED))
        note_move(comparison, lists, step);
    descend(comparison, step);
}

static void compare_items(struct tree_comparison *comparison, const struct step *path,
                          const struct node *old, const struct node *new)
{
    struct arena *const arena = comparison->arena;
    struct lists lists = { path,
                           { old, new },
                           { labels_of(arena, old), labels_of(arena, new) },
                           pair_items(arena, old, new),
                           UNPAIRED };
    const struct pairing *const pairs = &lists.pairing;
    for (struct gap gap = first_gap(pairs); is_gap(pairs, gap); gap = next_gap(pairs, gap)) {
        for (size_t i = gap.old; i < gap.old_end; i++)
            if (pairs->forward[i] == UNPAIRED)
                descend(comparison, item_step(&lists, i, UNPAIRED));
        /* The pair that ends the gap may have changed inside, so it is compared too. */
        const size_t end = gap.new_end + (gap.new_end < pairs->new_count);
        for (size_t i = gap.new; i < end; i++)
            compare_new_item(comparison, &lists, i);
    }
}

static void compare_by_index(struct tree_comparison *comparison, const struct step *path,
                             const struct node *old, const struct node *new)
{
    for (size_t i = 0; i < old->list.count; i++)
        descend(comparison, (struct step){ path, .index = { i, i },
                                           .value = { old->list.items[i], new->list.items[i] } });
}

static bool holds_only(const struct node *list, enum node_kind kind)
{
    for (size_t i = 0; i < list->list.count; i++)
        if (list->list.items[i]->kind != kind)
            return false;
    return true;
}

static bool is_short(const struct node *list)
{
    return list->list.count == 0 || (list->flow && list->list.count <= SHORT_LIST);
}

static bool compare_as_lists(struct tree_comparison *comparison, const struct step *path,
                             const struct node *old, const struct node *new)
{
    const bool is_one_empty = old->list.count == 0 || new->list.count == 0;
    if ((is_short(old) && is_short(new)) || (is_one_empty && old->flow && new->flow))
        return false;
    if (holds_only(old, NODE_TEXT) && holds_only(new, NODE_TEXT))
        compare_lines(comparison, path, old, new, false);
    else if (old->list.count != new->list.count ||
             (holds_only(old, NODE_MAP) && holds_only(new, NODE_MAP)))
        compare_items(comparison, path, old, new);
    else
        compare_by_index(comparison, path, old, new);
    return true;
}

/* A forced value is one value, though it is written as a map. */
static bool is_wrapper(const struct node *map)
{
    return map->entries.count == 1 && span_is(map->entries.items[0].key, "force");
}

/* False if the two values cannot be compared piece by piece, so that they are one change. */
static bool compare_contents(struct tree_comparison *comparison, const struct step *path,
                             const struct node *old, const struct node *new)
{
    if (old->kind != new->kind)
        return false;
    if (old->kind == NODE_LIST)
        return compare_as_lists(comparison, path, old, new);
    if (old->kind == NODE_TEXT)
        return compare_as_lines(comparison, path, old->text, new->text);
    if (old->kind != NODE_MAP || (is_wrapper(old) && is_wrapper(new)))
        return false;
    compare_maps(comparison, path, old, new);
    return true;
}

static void compare_unequal(struct tree_comparison *comparison, const struct step *path,
                            const struct node *old, const struct node *new)
{
    if (!old || !new || !compare_contents(comparison, path, old, new))
        add_change(comparison, (struct change){ CHANGE_VALUE, path, { old, new } });
}

void compare_values(struct tree_comparison *comparison, const struct step *path,
                    const struct node *old, const struct node *new)
{
    if (!nodes_equal(old, new))
        compare_unequal(comparison, path, old, new);
}

const struct node *path_follow(const struct step *path, enum side side, const struct step *start,
                               const struct node *tree)
{
    if (path == start)
        return tree;
    const struct node *const parent = path_follow(path->parent, side, start, tree);
    if (parent && parent->kind == NODE_MAP)
        return value_of(parent, path->key);
    const bool has_item = parent && parent->kind == NODE_LIST && path->key.size == 0 &&
                          path->index[side] < parent->list.count;
    return has_item ? parent->list.items[path->index[side]] : NULL;
}
