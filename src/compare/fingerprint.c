#include "compare/fingerprint.h"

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
