#include "tree/write.h"

#include "text/hex.h"
#include "tree/scalar.h"

/* Readers that keep numbers as doubles would round anything greater. */
#define LARGEST_EXACT (UINT64_C(1) << 53)

static void write_string(struct buffer *out, struct span text)
{
    buffer_byte(out, '"');
    scalar_append_escaped(out, text, NOTATION_JSON);
    buffer_byte(out, '"');
}

static void write_hex(struct buffer *out, struct span bytes)
{
    buffer_byte(out, '"');
    hex_append(out, bytes);
    buffer_byte(out, '"');
}

static bool needs_quotes(const struct node *node)
{
    /* Some readers take -0 for the integer 0. */
    if (node->kind == NODE_FLOAT)
        return !float_is_finite((uint32_t)node->number) || node->number == FLOAT_SIGN_BIT;
    return node->name || node->number > LARGEST_EXACT;
}

static void write_scalar(struct buffer *out, const struct node *node)
{
    if (node->kind == NODE_EMPTY) {
        buffer_text(out, "null");
    } else if (node->kind == NODE_BYTES) {
        write_hex(out, node->bytes);
    } else if (node->kind == NODE_TEXT && !scalar_needs_hex(node->text)) {
        write_string(out, node->text);
    } else if (node->kind == NODE_TEXT) {
        buffer_text(out, "{ \"hex\": ");
        write_hex(out, node->text);
        buffer_text(out, " }");
    } else if (needs_quotes(node)) {
        buffer_byte(out, '"');
        scalar_append_bare(out, node);
        buffer_byte(out, '"');
    } else if (node->kind == NODE_NUMBER && node->hex) {
        append_decimal(out, node->number);
    } else {
        scalar_append_bare(out, node);
    }
}

static void write_break(struct buffer *out, bool flow, size_t depth)
{
    buffer_byte(out, flow ? ' ' : '\n');
    buffer_fill(out, ' ', flow ? 0 : 2 * depth);
}

static void write_value(struct buffer *out, const struct node *node, bool flow, size_t depth);

static void write_entries(struct buffer *out, const struct node *map, bool flow, size_t depth)
{
    for (size_t i = 0; i < map->entries.count; i++) {
        write_break(out, flow, depth + 1);
        write_string(out, map->entries.items[i].key);
        buffer_text(out, ": ");
        write_value(out, map->entries.items[i].value, flow, depth + 1);
        if (i + 1 < map->entries.count)
            buffer_byte(out, ',');
        else
            write_break(out, flow, depth);
    }
}

static void write_items(struct buffer *out, const struct node *list, bool flow, size_t depth)
{
    for (size_t i = 0; i < list->list.count; i++) {
        write_break(out, flow, depth + 1);
        write_value(out, list->list.items[i], flow, depth + 1);
        if (i + 1 < list->list.count)
            buffer_byte(out, ',');
        else
            write_break(out, flow, depth);
    }
}

static void write_value(struct buffer *out, const struct node *node, bool flow, size_t depth)
{
    if (node->kind == NODE_MAP) {
        buffer_byte(out, '{');
        write_entries(out, node, flow || node->flow, depth);
        buffer_byte(out, '}');
    } else if (node->kind == NODE_LIST) {
        buffer_byte(out, '[');
        write_items(out, node, flow || node->flow, depth);
        buffer_byte(out, ']');
    } else {
        write_scalar(out, node);
    }
}

void json_write(struct buffer *out, const struct node *root)
{
    write_value(out, root, false, 0);
    buffer_byte(out, '\n');
}
