/* The differences between two files as JSON. */
#include "diff/output/output.h"

#include "text/text.h"

static struct node *string_node(struct arena *arena, const char *text)
{
    return text ? node_text(arena, span_of(text)) : node_new(arena, NODE_EMPTY);
}

struct node *copy_tree(struct arena *arena, const struct node *node)
{
    struct node *const copy = node_new(arena, node->kind);
    *copy = *node;
    copy->comment = NULL;
    if (node->kind == NODE_MAP) {
        ALLOCATE(arena, copy->entries, node->entries.count);
        for (size_t i = 0; i < node->entries.count; i++) {
            copy->entries.items[i].key = arena_copy(arena, node->entries.items[i].key);
            copy->entries.items[i].value = copy_tree(arena, node->entries.items[i].value);
        }
    } else if (node->kind == NODE_LIST) {
        ALLOCATE(arena, copy->list, node->list.count);
        for (size_t i = 0; i < node->list.count; i++)
            copy->list.items[i] = copy_tree(arena, node->list.items[i]);
    } else if (node->kind == NODE_TEXT || node->kind == NODE_BYTES) {
        copy->bytes = arena_copy(arena, node->bytes);
    } else if (node->name) {
        copy->name = arena_printf(arena, "%s", node->name);
    }
    return copy;
}

struct node *name_as_json(struct arena *arena, const char *name)
{
    return string_node(arena, name && !text_is_utf8(span_of(name)) ? text_safe(arena, span_of(name))
                                                                   : name);
}

static struct node *interface_change_as_json(struct arena *arena,
                                             const struct interface_change *change)
{
    const char *const old = change->value[SIDE_OLD];
    const char *const new = change->value[SIDE_NEW];
    const char *const lone_kind = new ? "added" : "removed";
    struct node *const map =
        node_wrap(arena, "kind", string_node(arena, old && new ? "changed" : lone_kind));
    node_add(arena, map, "path", string_node(arena, change->path));
    node_add(arena, map, "old", string_node(arena, old));
    node_add(arena, map, "new", string_node(arena, new));
    if (change->note)
        node_add(arena, map, "note", string_node(arena, change->note));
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
    node_add(arena, map, "kind", string_node(arena, kinds[change->kind]));
    node_add(arena, map, "part", string_node(arena, change->location.part));
    node_add(arena, map, "path", string_node(arena, change->location.path));
    node_add(arena, map, has_lines ? "name" : "note", string_node(arena, change->text));
    if (has_lines)
        node_add(arena, map, "hunks", hunks_as_json(arena, change->hunks));
    return map;
}

struct node *json_lists_new(struct arena *arena)
{
    static const char *const keys[] = { "changes", "interface", "code" };
    struct node *const lists = node_new(arena, NODE_MAP);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        node_add(arena, lists, keys[i], node_new(arena, NODE_LIST));
    return lists;
}

void json_add_shader(struct arena *keep, struct node *lists, struct arena *scratch,
                     const struct shader_diff *shader)
{
    const struct node *const own = json_lists_new(scratch);
    for (size_t i = 0; i < shader->fields.count; i++)
        if (!shader->fields.items[i].is_explained)
            node_push(scratch, node_get(own, "changes"),
                      field_change_as_json(scratch, &shader->fields.items[i]));
    for (size_t i = 0; i < shader->interface.count; i++)
        node_push(scratch, node_get(own, "interface"),
                  interface_change_as_json(scratch, &shader->interface.items[i]));
    for (size_t i = 0; i < shader->code.count; i++)
        node_push(scratch, node_get(own, "code"),
                  code_change_as_json(scratch, &shader->code.items[i]));
    for (size_t i = 0; i < own->entries.count; i++) {
        const struct node *const list = own->entries.items[i].value;
        for (size_t k = 0; k < list->list.count; k++) {
            if (shader->name)
                node_add(scratch, list->list.items[k], "container",
                         string_node(scratch, shader->name));
            node_push(keep, lists->entries.items[i].value, copy_tree(keep, list->list.items[k]));
        }
    }
}

static struct node *surroundings_as_json(struct arena *arena, struct surroundings surroundings)
{
    struct node *const map = node_new(arena, NODE_MAP);
    node_add(arena, map, "note", string_node(arena, surroundings.summary));
    node_add(arena, map, "hunks", hunks_as_json(arena, surroundings.text.hunks));
    return map;
}

struct node *diff_as_json(struct arena *arena, const struct file_diff *diff,
                          const struct node *lists)
{
    struct node *const root = node_new(arena, NODE_MAP);
    node_add(arena, root, "old", name_as_json(arena, diff->name[SIDE_OLD]));
    node_add(arena, root, "new", name_as_json(arena, diff->name[SIDE_NEW]));
    node_add(arena, root, "same", node_bool(arena, !diff->differs));
    if (!lists)
        return root;
    for (size_t i = 0; i < lists->entries.count; i++)
        *APPEND(arena, root->entries) = lists->entries.items[i];
    if (diff->surroundings.summary)
        node_add(arena, root, "surroundings", surroundings_as_json(arena, diff->surroundings));
    return root;
}
