#include "tree/lazy_list.h"

struct node *node_lazy_list(struct arena *arena, const struct lazy_list *list)
{
    struct node *const node = node_new(arena, NODE_LAZY_LIST);
    node->lazy = list;
    return node;
}

struct item_walk item_walk_start(struct arena *arena, const struct node *list)
{
    struct item_walk walk = { list, node_item_count(list) };
    if (list->kind == NODE_LAZY_LIST) {
        walk.scratch = arena_scratch(arena);
        walk.mark = arena_mark(walk.scratch);
    }
    return walk;
}

const struct node *item_walk_next(struct item_walk *walk)
{
    const struct node *const list = walk->list;
    if (walk->scratch)
        arena_rewind(walk->scratch, walk->mark);
    if (walk->left == 0)
        return NULL;
    walk->left--;
    return walk->scratch ? list->lazy->make_item(list->lazy, walk->scratch, &walk->position)
                         : list->list.items[walk->position++];
}

struct node *lazy_list_expand(struct arena *arena, const struct node *list)
{
    struct node *const expanded = NEW(arena, struct node);
    *expanded = *list;
    expanded->kind = NODE_LIST;
    ALLOCATE(arena, expanded->list, list->lazy->count);
    for (size_t i = 0, position = 0; i < expanded->list.count; i++)
        expanded->list.items[i] = list->lazy->make_item(list->lazy, arena, &position);
    return expanded;
}
