/*
 * A node is packed as a tag, its place and its contents. Numbers take 7 bits to a byte, and a line
 * counts from that of the parent, so that most take one byte.
 */
#include "tree/packed_list.h"

enum {
    /* A tag is an enum node_kind with this bit for a `plain` text, or else it is TAG_POINTER. */
    TAG_PLAIN = 0x10,
    TAG_POINTER = 0x20,
    MORE_BITS = 0x80,
    /* To pack a longer text would save little, and would hold it twice for a while. */
    LONGEST_TEXT = 1024,
};

static bool can_pack(const struct node *node)
{
    if (node->kind == NODE_TEXT)
        return !node->origin && node->text.size <= LONGEST_TEXT;
    if (node->kind == NODE_LAZY_LIST)
        return !((const struct packed_list *)node->lazy)->points_at_nodes;
    bool can = node->kind != NODE_BYTES;
    for (size_t i = 0; can && node->kind == NODE_LIST && i < node->list.count; i++)
        can = can_pack(node->list.items[i]);
    for (size_t i = 0; can && node->kind == NODE_MAP && i < node->entries.count; i++) {
        const struct entry *const entry = &node->entries.items[i];
        can = entry->owner == node && entry->key.size <= LONGEST_TEXT && can_pack(entry->value);
    }
    return can;
}

static void pack_number(struct buffer *out, size_t number)
{
    for (; number >= MORE_BITS; number >>= 7)
        buffer_byte(out, (uint8_t)(number | MORE_BITS));
    buffer_byte(out, (uint8_t)number);
}

static size_t unpack_number(const uint8_t **in)
{
    size_t number = 0;
    uint8_t byte = MORE_BITS;
    for (unsigned shift = 0; byte & MORE_BITS; shift += 7) {
        byte = *(*in)++;
        number |= (size_t)(byte & ~MORE_BITS) << shift;
    }
    return number;
}

static void pack_text(struct buffer *out, struct span text)
{
    pack_number(out, text.size);
    buffer_append(out, text);
}

static struct span unpack_text(const uint8_t **in)
{
    const size_t size = unpack_number(in);
    *in += size;
    return (struct span){ *in - size, size };
}

static void pack_place(struct buffer *out, struct place place, uint32_t parent_line)
{
    pack_number(out, place.line - parent_line);
    pack_number(out, place.column);
}

static struct place unpack_place(const uint8_t **in, uint32_t parent_line)
{
    const uint32_t line = parent_line + (uint32_t)unpack_number(in);
    return (struct place){ line, (uint32_t)unpack_number(in) };
}

static void pack_pointer(struct buffer *out, const void *pointer)
{
    memcpy(buffer_extend(out, sizeof pointer), &pointer, sizeof pointer);
}

static void *unpack_pointer(const uint8_t **in)
{
    void *pointer = NULL;
    memcpy(&pointer, *in, sizeof pointer);
    *in += sizeof pointer;
    return pointer;
}

static void pack_node(struct buffer *out, const struct node *node, uint32_t parent_line)
{
    buffer_byte(out, (uint8_t)(node->kind | (node->plain ? TAG_PLAIN : 0)));
    pack_place(out, node->place, parent_line);
    if (node->kind == NODE_TEXT) {
        pack_text(out, node->text);
    } else if (node->kind == NODE_LAZY_LIST) {
        pack_pointer(out, node->lazy);
    } else if (node->kind == NODE_LIST) {
        pack_number(out, node->list.count);
        for (size_t i = 0; i < node->list.count; i++)
            pack_node(out, node->list.items[i], node->place.line);
    } else if (node->kind == NODE_MAP) {
        pack_number(out, node->entries.count);
        for (size_t i = 0; i < node->entries.count; i++) {
            const struct entry *const entry = &node->entries.items[i];
            pack_text(out, entry->key);
            pack_place(out, entry->place, node->place.line);
            pack_node(out, entry->value, node->place.line);
        }
    }
}

static struct node *unpack_node(struct arena *arena, const uint8_t **in, uint32_t parent_line)
{
    const uint8_t tag = *(*in)++;
    if (tag == TAG_POINTER)
        return unpack_pointer(in);
    struct node *const node = node_new(arena, (enum node_kind)(tag & ~TAG_PLAIN));
    node->plain = tag & TAG_PLAIN;
    node->place = unpack_place(in, parent_line);
    if (node->kind == NODE_TEXT) {
        node->text = unpack_text(in);
    } else if (node->kind == NODE_LAZY_LIST) {
        node->lazy = unpack_pointer(in);
    } else if (node->kind == NODE_LIST) {
        ALLOCATE(arena, node->list, unpack_number(in));
        for (size_t i = 0; i < node->list.count; i++)
            node->list.items[i] = unpack_node(arena, in, node->place.line);
    } else if (node->kind == NODE_MAP) {
        ALLOCATE(arena, node->entries, unpack_number(in));
        for (size_t i = 0; i < node->entries.count; i++) {
            struct entry *const entry = &node->entries.items[i];
            entry->key = unpack_text(in);
            entry->place = unpack_place(in, node->place.line);
            entry->value = unpack_node(arena, in, node->place.line);
            entry->owner = node;
        }
    }
    return node;
}

/* A position is an offset in the bytes. */
static struct node *unpack_item(const struct lazy_list *list, struct arena *arena, size_t *position)
{
    const uint8_t *const bytes = ((const struct packed_list *)list)->bytes.data;
    const uint8_t *in = bytes + *position;
    struct node *const item = unpack_node(arena, &in, 0);
    *position = (size_t)(in - bytes);
    return item;
}

struct packed_list *packed_list_new(struct arena *arena)
{
    struct packed_list *const packed = NEW(arena, struct packed_list);
    *packed = (struct packed_list){ { .make_item = unpack_item }, { .arena = arena } };
    return packed;
}

bool packed_list_add(struct packed_list *packed, const struct node *batch)
{
    if (!can_pack(batch))
        return false;
    for (size_t i = 0; i < batch->list.count; i++)
        pack_node(&packed->bytes, batch->list.items[i], 0);
    packed->lazy.count += batch->list.count;
    return true;
}

void packed_list_point_at(struct packed_list *packed, const struct node *batch)
{
    for (size_t i = 0; i < batch->list.count; i++) {
        buffer_byte(&packed->bytes, TAG_POINTER);
        pack_pointer(&packed->bytes, batch->list.items[i]);
    }
    packed->lazy.count += batch->list.count;
    packed->points_at_nodes = true;
}
