/* The differences between two files as JSON. */
#include "diff/output/output.h"

#include "text/text.h"

static struct node *string_node(struct arena *arena, const char *text)
{
    return text ? node_text(arena, span_of(text)) : node_new(arena, NODE_EMPTY);
}

struct node *name_as_json(struct arena *arena, const char *name)
{
    return string_node(arena, name && !text_is_utf8(span_of(name)) ? text_safe(arena, span_of(name))
                                                                   : name);
}

static void add_text(struct arena *arena, struct node *map, const char *key, const char *text)
{
    node_add(arena, map, key, string_node(arena, text));
}

static const struct {
    const char *value;
    const char *size;
    const char *index;
    const char *line;
} field_keys[SIDE_COUNT] = {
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
        node_add(arena, map, change->in_text ? field_keys[side].line : field_keys[side].index,
                 node_number(arena, change->start[side] + change->in_text));
    if (change->kind == CHANGE_LINES)
        node_add(arena, map, field_keys[side].value, readable_lines(arena, change, side));
    else if (change_is_opaque(change) || (value && change_is_whole(change)))
        node_add(arena, map, field_keys[side].size, node_number(arena, value->bytes.size));
    else if (value)
        node_add(arena, map, field_keys[side].value, abridged(arena, value));
}

static struct node *field_change_as_json(struct arena *arena, const struct change *change)
{
    const struct location location = change_location(arena, change);
    struct node *const map = node_wrap(arena, "kind", string_node(arena, kind_of(change)));
    add_text(arena, map, "part", location.part);
    add_text(arena, map, "path", location.path);
    const char *const source = change_source(arena, change);
    if (source)
        add_text(arena, map, "source", source);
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

static struct node *interface_change_as_json(struct arena *arena,
                                             const struct interface_change *change)
{
    const char *const old = change->value[SIDE_OLD];
    const char *const new = change->value[SIDE_NEW];
    const char *const lone_kind = new ? "added" : "removed";
    struct node *const map =
        node_wrap(arena, "kind", string_node(arena, old && new ? "changed" : lone_kind));
    add_text(arena, map, "path", change->path);
    add_text(arena, map, "old", old);
    add_text(arena, map, "new", new);
    if (change->note)
        add_text(arena, map, "note", change->note);
    return map;
}

/* Each line starts with '-', '+' or a space. */
static struct node *lines_as_json(struct arena *arena, struct rows hunk)
{
    struct node *const lines = node_new(arena, NODE_LIST);
    for (size_t i = 0; i < hunk.count; i++) {
        struct span text = without_line_end(hunk.items[i].text);
        if (!text_is_utf8(text))
            text = span_of(text_safe(arena, text));
        uint8_t *const line = NEW_ARRAY(arena, uint8_t, 1 + text.size);
        line[0] = (uint8_t)hunk.items[i].kind;
        if (text.size > 0)
            memcpy(line + 1, text.data, text.size);
        node_push(arena, lines, node_text(arena, (struct span){ line, 1 + text.size }));
    }
    return lines;
}

static struct node *hunks_as_json(struct arena *arena, struct hunks hunks)
{
    static const char *const keys[SIDE_COUNT] = { "old_line", "new_line" };
    struct node *const list = node_new(arena, NODE_LIST);
    for (size_t i = 0; i < hunks.count; i++) {
        struct node *const map = node_new(arena, NODE_MAP);
        for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
            const uint32_t line = hunks.items[i].items[0].line[side];
            node_add(arena, map, keys[side],
                     line > 0 ? node_number(arena, line) : node_new(arena, NODE_EMPTY));
        }
        node_add(arena, map, "lines", lines_as_json(arena, hunks.items[i]));
        node_push(arena, list, map);
    }
    return list;
}

static struct node *code_change_as_json(struct arena *arena, const struct code_change *change)
{
    static const char *const kinds[] = {
        [CODE_FUNCTION] = "function",
        [CODE_SOURCE] = "source",
        [CODE_DECLARATIONS] = "declarations",
        [CODE_REPEATED] = "repeated",
        [CODE_ENCODING] = "encoding",
        [CODE_UNREADABLE] = "unreadable",
        [CODE_WHOLE] = "whole",
    };
    const bool has_lines = code_change_has_lines(change);
    struct node *const map = node_new(arena, NODE_MAP);
    map->flow = !has_lines;
    add_text(arena, map, "kind", kinds[change->kind]);
    add_text(arena, map, "part", change->location.part);
    add_text(arena, map, "path", change->location.path);
    add_text(arena, map, has_lines ? "name" : "note", change->text);
    if (has_lines)
        node_add(arena, map, "hunks", hunks_as_json(arena, change->hunks));
    return map;
}

static void add_entry(struct arena *keep, struct node *list, struct arena *scratch,
                      const char *container, struct node *entry)
{
    if (container)
        add_text(scratch, entry, "container", container);
    node_push(keep, list, copy_tree(keep, entry, NULL));
}

void json_add_shader(struct arena *keep, struct json_lists *lists, struct arena *scratch,
                     const struct shader_diff *shader)
{
    const char *const name = shader->name;
    for (size_t i = 0; i < shader->fields.count; i++)
        if (!shader->fields.items[i].is_explained)
            add_entry(keep, lists->fields, scratch, name,
                      field_change_as_json(scratch, &shader->fields.items[i]));
    for (size_t i = 0; i < shader->interface.count; i++)
        add_entry(keep, lists->interface, scratch, name,
                  interface_change_as_json(scratch, &shader->interface.items[i]));
    for (size_t i = 0; i < shader->code.count; i++)
        add_entry(keep, lists->code, scratch, name,
                  code_change_as_json(scratch, &shader->code.items[i]));
}

static struct node *surroundings_as_json(struct arena *arena, struct surroundings surroundings)
{
    struct node *const map = node_new(arena, NODE_MAP);
    add_text(arena, map, "note", surroundings.summary);
    node_add(arena, map, "hunks", hunks_as_json(arena, surroundings.text.hunks));
    return map;
}

struct node *diff_as_json(struct arena *arena, const struct file_diff *diff,
                          const struct json_lists *lists)
{
    struct node *const root = node_new(arena, NODE_MAP);
    node_add(arena, root, "old", name_as_json(arena, diff->name[SIDE_OLD]));
    node_add(arena, root, "new", name_as_json(arena, diff->name[SIDE_NEW]));
    node_add(arena, root, "same", node_bool(arena, !diff->differs));
    if (!lists)
        return root;
    node_add(arena, root, "changes", lists->fields);
    node_add(arena, root, "interface", lists->interface);
    node_add(arena, root, "code", lists->code);
    if (diff->surroundings.summary)
        node_add(arena, root, "surroundings", surroundings_as_json(arena, diff->surroundings));
    return root;
}
