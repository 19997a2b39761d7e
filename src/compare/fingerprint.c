#include "compare/fingerprint.h"

#include "text/text.h"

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

uint64_t mix_bytes(uint64_t hash, struct span bytes)
{
    size_t at = 0;
    for (; bytes.size - at >= 8; at += 8)
        hash = mix(hash, (uint64_t)load_u32(bytes.data + at + 4) << 32 | load_u32(bytes.data + at));
    const struct span rest = span_from(bytes, at);
    return mix(mix(hash, load_le(rest.data, rest.size)), bytes.size);
}

uint64_t entries_fingerprint(const struct node *map, bool identifying)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < map->entries.count; i++) {
        const struct entry *const entry = &map->entries.items[i];
        if (entry->value->identifies == identifying)
            hash = mix(mix_bytes(hash, entry->key), fingerprint(entry->value));
    }
    return hash;
}

uint64_t fingerprint(const struct node *node)
{
    uint64_t hash = node->kind;
    switch (node->kind) {
    case NODE_MAP:
        return mix(entries_fingerprint(node, true), entries_fingerprint(node, false));
    case NODE_LIST:
        for (size_t i = 0; i < node->list.count; i++)
            hash = mix(hash, fingerprint(node->list.items[i]));
        return hash;
    case NODE_TEXT:
    case NODE_BYTES:
        return mix_bytes(hash, node->bytes);
    default:
        return mix(hash, node->number);
    }
}

bool has_identity(const struct node *node)
{
    for (size_t i = 0; node->kind == NODE_MAP && i < node->entries.count; i++)
        if (node->entries.items[i].value->identifies)
            return true;
    return false;
}

/* `keys` is a hash of the keys on the way to `node`, without indexes: an insertion shifts those. */
static void add_values(struct arena *arena, struct sequence *sketch, uint64_t keys,
                       const struct node *node)
{
    if (node->kind == NODE_MAP) {
        for (size_t i = 0; i < node->entries.count; i++)
            add_values(arena, sketch, mix_bytes(keys, node->entries.items[i].key),
                       node->entries.items[i].value);
    } else if (node->kind == NODE_LIST) {
        for (size_t i = 0; i < node->list.count; i++)
            add_values(arena, sketch, keys, node->list.items[i]);
    } else if (node->kind == NODE_TEXT) {
        for (struct span rest = node->text; rest.size > 0 && sketch->count < LARGEST_SKETCH;)
            *APPEND(arena, *sketch) = mix_bytes(keys, text_take_line(&rest));
    } else if (sketch->count < LARGEST_SKETCH) {
        *APPEND(arena, *sketch) = mix(keys, fingerprint(node));
    }
}

static int by_size(const void *a, const void *b)
{
    const uint64_t first = *(const uint64_t *)a;
    const uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

struct sequence sketch_finish(struct sequence values)
{
    SORT(values, by_size);
    return values;
}

struct sequence sketch_of(struct arena *arena, const struct node *node)
{
    struct sequence values = { 0 };
    add_values(arena, &values, 0, node);
    return sketch_finish(values);
}

size_t sketch_likeness(struct sequence a, struct sequence b)
{
    size_t shared = 0;
    for (size_t i = 0, j = 0; i < a.count && j < b.count;) {
        const int order = by_size(&a.items[i], &b.items[j]);
        shared += order == 0;
        i += order <= 0;
        j += order >= 0;
    }
    return shared > 0 ? (size_t)2 * FULL_LIKENESS * shared / (a.count + b.count) : 0;
}
