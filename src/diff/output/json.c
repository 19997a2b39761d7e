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

static struct node *hunks_as_json(struct arena *arena, struct hunks hunks, bool has_line_numbers)
{
    static const char *const keys[SIDE_COUNT] = { "old_line", "new_line" };
    struct node *const list = node_new(arena, NODE_LIST);
    for (size_t i = 0; i < hunks.count; i++) {
        struct node *const map = node_new(arena, NODE_MAP);
        for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
            const uint32_t line = has_line_numbers ? hunks.items[i].items[0].line[side] : 0;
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
        [CODE_FUNCTION] = "function",         [CODE_SOURCE] = "source",
        [CODE_DECLARATIONS] = "declarations", [CODE_REPEATED] = "repeated",
        [CODE_ENCODING] = "encoding",         [CODE_UNREADABLE] = "unreadable",
    };
    const bool has_lines = code_change_has_lines(change);
    struct node *const map = node_new(arena, NODE_MAP);
    map->flow = !has_lines;
    node_add(arena, map, "kind", string_node(arena, kinds[change->kind]));
    node_add(arena, map, "part", string_node(arena, change->location.part));
    node_add(arena, map, "path", string_node(arena, change->location.path));
    node_add(arena, map, has_lines ? "name" : "note", string_node(arena, change->text));
    if (has_lines)
        node_add(arena, map, "hunks", hunks_as_json(arena, change->hunks, true));
    return map;
}

static void add_entry(struct arena *arena, struct node *list, const struct shader_diff *shader,
                      struct node *entry)
{
    if (shader->name)
        node_add(arena, entry, "container", string_node(arena, shader->name));
    node_push(arena, list, entry);
}

static struct node *add_list(struct arena *arena, struct node *map, const char *key)
{
    struct node *const list = node_new(arena, NODE_LIST);
    node_add(arena, map, key, list);
    return list;
}

static struct node *surroundings_as_json(struct arena *arena, struct surroundings surroundings)
{
    struct node *const map = node_new(arena, NODE_MAP);
    node_add(arena, map, "note", string_node(arena, surroundings.summary));
    node_add(arena, map, "hunks", hunks_as_json(arena, surroundings.hunks, false));
    return map;
}

struct node *diff_as_json(struct arena *arena, const struct file_diff *diff, bool is_brief)
{
    struct node *const root = node_new(arena, NODE_MAP);
    node_add(arena, root, "old", name_as_json(arena, diff->name[SIDE_OLD]));
    node_add(arena, root, "new", name_as_json(arena, diff->name[SIDE_NEW]));
    node_add(arena, root, "same", node_bool(arena, !diff->differs));
    if (is_brief)
        return root;
    struct node *const fields = add_list(arena, root, "changes");
    struct node *const interface = add_list(arena, root, "interface");
    struct node *const code = add_list(arena, root, "code");
    for (size_t i = 0; i < diff->shaders.count; i++) {
        const struct shader_diff *const shader = &diff->shaders.items[i];
        for (size_t j = 0; j < shader->fields.count; j++)
            add_entry(arena, fields, shader, field_change_as_json(arena, &shader->fields.items[j]));
        for (size_t j = 0; j < shader->interface.count; j++)
            add_entry(arena, interface, shader,
                      interface_change_as_json(arena, &shader->interface.items[j]));
        for (size_t j = 0; j < shader->code.count; j++)
            add_entry(arena, code, shader, code_change_as_json(arena, &shader->code.items[j]));
    }
    if (diff->surroundings.summary)
        node_add(arena, root, "surroundings", surroundings_as_json(arena, diff->surroundings));
    return root;
}
