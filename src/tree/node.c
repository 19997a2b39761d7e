#include "tree/node.h"

#include "text/hex.h"
#include "text/spelling.h"
#include "tree/spliced.h"

struct node *node_new(struct arena *arena, enum node_kind kind)
{
    struct node *const node = NEW(arena, struct node);
    node->kind = kind;
    return node;
}

struct node *node_text(struct arena *arena, struct span text)
{
    struct node *const node = node_new(arena, NODE_TEXT);
    node->text = text;
    return node;
}

struct node *node_bytes(struct arena *arena, struct span bytes)
{
    struct node *const node = node_new(arena, NODE_BYTES);
    node->bytes = bytes;
    return node;
}

struct node *node_number(struct arena *arena, uint64_t number)
{
    struct node *const node = node_new(arena, NODE_NUMBER);
    node->number = number;
    return node;
}

struct node *node_bool(struct arena *arena, bool value)
{
    struct node *const node = node_new(arena, NODE_BOOL);
    node->number = value;
    return node;
}

struct node *node_wrap(struct arena *arena, const char *key, struct node *value)
{
    struct node *const map = node_new(arena, NODE_MAP);
    map->flow = true;
    node_add(arena, map, key, value);
    return map;
}

void node_add(struct arena *arena, struct node *map, const char *key, struct node *value)
{
    *APPEND(arena, map->entries) =
        (struct entry){ .key = span_of(key), .value = value, .owner = map };
}

void node_push(struct arena *arena, struct node *list, struct node *item)
{
    *APPEND(arena, list->list) = item;
}

struct node *node_get(const struct node *map, const char *key)
{
    for (size_t i = 0; map && map->kind == NODE_MAP && i < map->entries.count; i++)
        if (spelled_like(map->entries.items[i].key, key))
            return map->entries.items[i].value;
    return NULL;
}

const struct node *node_unpack(struct arena *arena, const struct node *node)
{
    if (node->kind != NODE_BYTES)
        return node;
    struct buffer text = { .arena = arena };
    hex_append_block(&text, node->bytes, 0);
    struct node *const unpacked = node_text(arena, buffer_span(&text));
    unpacked->place = node->place;
    return unpacked;
}

struct located_text node_located_text(struct arena *arena, const struct node *node)
{
    node = node_unpack(arena, node);
    if (node->kind != NODE_TEXT)
        return located_at(arena, span_of(""), node->place);
    if (node->origin)
        return (struct located_text){ node->text, origin_locate, node->origin };
    /* The place of a quoted text is that of its opening quote. */
    const struct place start = { node->place.line, node->place.column + !node->plain };
    return located_at(arena, node->text, start);
}
