#include "compare/compare.h"

#include "base/dictionary.h"
#include "text/text.h"
#include "tree/scalar.h"

enum {
    /* A list of single values up to this long, such as a vector, changes as a whole. */
    SHORT_LIST = 8,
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

static void descend(struct tree_comparison *comparison, struct step step)
{
    if (!comparison->intercept(comparison, &step) &&
        !nodes_equal(step.value[SIDE_OLD], step.value[SIDE_NEW]))
        compare_values(comparison, step_copy(comparison->arena, &step), step.value[SIDE_OLD],
                       step.value[SIDE_NEW]);
}

/* Visits the keys in the order of the new map, and the removed ones where they stood. */
static void compare_maps(struct tree_comparison *comparison, const struct step *path,
                         const struct node *old, const struct node *new)
{
    const struct entry *const olds = old->entries.items;
    const struct entry *const news = new->entries.items;
    for (size_t i = 0, j = 0; i < old->entries.count || j < new->entries.count;) {
        const bool is_added = j < new->entries.count && !value_of_key(old, news[j].key);
        const bool is_removed = i < old->entries.count && !value_of_key(new, olds[i].key);
        const struct span key = is_removed || j == new->entries.count ? olds[i].key : news[j].key;
        descend(comparison,
                (struct step){ path, key,
                               .value = { value_of_key(old, key), value_of_key(new, key) } });
        i += is_removed || !is_added;
        j += !is_removed && j < new->entries.count;
    }
}

/* A text, or a list of texts with a line for each. False for any other value, and a vast one. */
static bool lines_of(struct arena *arena, const struct node *value, struct span *text)
{
    struct buffer lines = { .arena = arena };
    for (size_t i = 0; value->kind == NODE_LIST && i < value->list.count; i++) {
        const struct node *const item = value->list.items[i];
        if (item->kind != NODE_TEXT || span_has(item->text, '\n'))
            return false;
        buffer_append(&lines, item->text);
        buffer_byte(&lines, '\n');
    }
    *text = value->kind == NODE_TEXT ? value->text : buffer_span(&lines);
    return tally_add(&(struct text_tally){ 0 }, *text);
}

static bool compare_as_lines(struct tree_comparison *comparison, const struct step *path,
                             const struct node *old, const struct node *new)
{
    struct arena *const arena = comparison->arena;
    struct span before;
    struct span after;
    if (!lines_of(arena, old, &before) || !lines_of(arena, new, &after) ||
        (!span_has(before, '\n') && !span_has(after, '\n')))
        return false;
    const struct hunks hunks = hunks_of(arena, rows_of_texts(arena, before, after, false), 0);
    for (size_t i = 0; i < hunks.count; i++) {
        const uint32_t *const first = hunks.items[i].items[0].line;
        note_line_ends(arena, hunks.items[i]);
        add_change(comparison, (struct change){ CHANGE_LINES,
                                                path,
                                                { old, new },
                                                { first[SIDE_OLD] - 1, first[SIDE_NEW] - 1 },
                                                .lines = hunks.items[i] });
    }
    return true;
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
    const size_t old = lists->pairing.partners[SIDE_NEW][new];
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
    for (size_t i = 0, j = 0; i < old->list.count || j < new->list.count;) {
        if (i < old->list.count && lists.pairing.partners[SIDE_OLD][i] == UNPAIRED)
            descend(comparison, item_step(&lists, i++, UNPAIRED));
        else if (i < old->list.count &&
                 (lists.pairing.in_order[i] == UNPAIRED || lists.pairing.in_order[i] < j))
            i++;
        else
            compare_new_item(comparison, &lists, j++);
    }
}

static bool holds_only_maps(const struct node *list)
{
    for (size_t i = 0; i < list->list.count; i++)
        if (list->list.items[i]->kind != NODE_MAP)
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
    if (compare_as_lines(comparison, path, old, new))
        return true;
    if (old->list.count != new->list.count || (holds_only_maps(old) && holds_only_maps(new)))
        compare_items(comparison, path, old, new);
    else
        for (size_t i = 0; i < old->list.count; i++)
            descend(comparison,
                    (struct step){ path, .index = { i, i },
                                   .value = { old->list.items[i], new->list.items[i] } });
    return true;
}

/* False if two values of one kind cannot be compared piece by piece, so that they are one change.
 */
static bool compare_contents(struct tree_comparison *comparison, const struct step *path,
                             const struct node *old, const struct node *new)
{
    if (old->kind == NODE_LIST)
        return compare_as_lists(comparison, path, old, new);
    if (old->kind == NODE_TEXT)
        return compare_as_lines(comparison, path, old, new);
    /* A forced value is one value, though it is written as a map. */
    if (old->kind != NODE_MAP || (node_get(old, "force") && node_get(new, "force")))
        return false;
    compare_maps(comparison, path, old, new);
    return true;
}

void compare_values(struct tree_comparison *comparison, const struct step *path,
                    const struct node *old, const struct node *new)
{
    const bool are_alike = old && new && old->kind == new->kind;
    if (!nodes_equal(old, new) && !(are_alike && compare_contents(comparison, path, old, new)))
        add_change(comparison, (struct change){ CHANGE_VALUE, path, { old, new } });
}

const struct node *path_follow(const struct step *path, enum side side, const struct step *start,
                               const struct node *tree)
{
    if (path == start)
        return tree;
    const struct node *const parent = path_follow(path->parent, side, start, tree);
    if (parent && parent->kind == NODE_MAP)
        return value_of_key(parent, path->key);
    const bool has_item = parent && parent->kind == NODE_LIST && path->key.size == 0 &&
                          path->index[side] < parent->list.count;
    return has_item ? parent->list.items[path->index[side]] : NULL;
}
