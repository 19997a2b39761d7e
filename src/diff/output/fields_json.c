/* A changed field as JSON. */
#include "diff/output/output.h"

static const struct {
    const char *value;
    const char *size;
    const char *index;
    const char *line;
} keys[SIDE_COUNT] = {
    [SIDE_OLD] = { "old", "old_size", "old_index", "old_line" },
    [SIDE_NEW] = { "new", "new_size", "new_index", "new_line" },
};

static const char *kind_of(const struct change *change)
{
    if (change->kind != CHANGE_VALUE)
        return change->kind == CHANGE_MOVE ? "moved" : "lines";
    if (!change->value[SIDE_OLD] || !change->value[SIDE_NEW])
        return change->value[SIDE_NEW] ? "added" : "removed";
    return change_is_opaque(change) ? "bytes" : "changed";
}

static struct node *ranges_of(struct arena *arena, const struct byte_ranges *ranges)
{
    struct node *const list = node_new(arena, NODE_LIST);
    for (size_t i = 0; i < ranges->count; i++) {
        struct node *const range =
            node_wrap(arena, "offset", node_number(arena, ranges->items[i].offset));
        node_add(arena, range, "size", node_number(arena, ranges->items[i].size));
        node_push(arena, list, range);
    }
    return list;
}

static void add_side(struct arena *arena, struct node *map, const struct change *change,
                     enum side side)
{
    const struct node *const value = change->value[side];
    if (change->kind != CHANGE_VALUE)
        node_add(arena, map, change->in_text ? keys[side].line : keys[side].index,
                 node_number(arena, change->start[side] + change->in_text));
    if (change->kind == CHANGE_LINES)
        node_add(arena, map, keys[side].value, readable_lines(arena, change, side));
    else if (change_is_opaque(change) || (value && change_is_whole(change)))
        node_add(arena, map, keys[side].size, node_number(arena, value->bytes.size));
    else if (value)
        node_add(arena, map, keys[side].value, abridged(arena, value));
}

struct node *field_change_as_json(struct arena *arena, const struct change *change)
{
    const struct location location = change_location(arena, change);
    struct node *const map = node_wrap(arena, "kind", node_text(arena, span_of(kind_of(change))));
    node_add(arena, map, "part", node_text(arena, span_of(location.part)));
    node_add(arena, map, "path", node_text(arena, span_of(location.path)));
    const char *const source = change_source(arena, change);
    if (source)
        node_add(arena, map, "source", node_text(arena, span_of(source)));
    add_side(arena, map, change, SIDE_OLD);
    add_side(arena, map, change, SIDE_NEW);
    if (change->kind == CHANGE_MOVE)
        node_add(arena, map, "count", node_number(arena, change->count));
    if (change_is_opaque(change)) {
        const struct byte_ranges ranges =
            differing_ranges(change->value[SIDE_OLD]->bytes, change->value[SIDE_NEW]->bytes);
        node_add(arena, map, "ranges", ranges_of(arena, &ranges));
        node_add(arena, map, "more_ranges", node_bool(arena, ranges.has_more));
    }
    return map;
}
