/* A report as JSON. */
#include "diff/output/output.h"

#include "reflect/view.h"
#include "text/text.h"

static const char *const side_names[SIDE_COUNT] = { "old", "new" };

/* Null for NULL. What is not UTF-8, as a file's name or a line may be, gets escapes. */
static struct node *string_node(struct arena *arena, const char *text)
{
    if (!text)
        return node_new(arena, NODE_EMPTY);
    return node_text(arena,
                     span_of(text_is_utf8(span_of(text)) ? text : text_safe(arena, span_of(text))));
}

static void add_text(struct arena *arena, struct node *map, const char *key, const char *text)
{
    node_add(arena, map, key, string_node(arena, text));
}

/* As in "old_size". */
static void add_number(struct arena *arena, struct node *map, enum side side, const char *suffix,
                       uint64_t number)
{
    node_add(arena, map, arena_join(arena, side_names[side], suffix),
             number_or_null(arena, number));
}

static struct node *add_list(struct arena *arena, struct node *map, const char *key)
{
    struct node *const list = node_new(arena, NODE_LIST);
    node_add(arena, map, key, list);
    return list;
}

/* A change of the interface has no part. */
static struct node *new_entry(struct arena *arena, const char *kind, struct location location)
{
    struct node *const map = node_wrap(arena, "kind", string_node(arena, kind));
    if (location.part)
        add_text(arena, map, "part", location.part);
    add_text(arena, map, "path", location.path);
    return map;
}

static const char *kind_of(const void *old, const void *new)
{
    return old && new ? "changed" : verb_of(new ? SIDE_NEW : SIDE_OLD);
}

static void add_side(struct arena *arena, struct node *map, const struct change *change,
                     enum side side)
{
    const struct node *const value = change->value[side];
    const bool in_text = change->kind == CHANGE_LINES && value->kind == NODE_TEXT;
    if (change->kind != CHANGE_VALUE)
        add_number(arena, map, side, in_text ? "_line" : "_index", change->start[side] + in_text);
    else if (value && (change_is_opaque(change) || change_is_whole(change)))
        add_number(arena, map, side, "_size", value->bytes.size);
    else if (value)
        node_add(arena, map, side_names[side], copy_tree(arena, value, size_if_long));
    struct node *const lines =
        change->kind == CHANGE_LINES ? add_list(arena, map, side_names[side]) : NULL;
    for (size_t i = 0; i < change->lines.count; i++) {
        const struct row *const row = &change->lines.items[i];
        if (row_side(row) != side)
            continue;
        struct buffer line = { .arena = arena };
        buffer_append(&line, without_line_end(row->text));
        if (row->note)
            buffer_printf(&line, "  (%s)", row->note);
        node_push(arena, lines, node_text(arena, buffer_span(&line)));
    }
}

static struct node *field_change_as_json(struct arena *arena, const struct change *change)
{
    const char *kind = change_is_opaque(change)
                           ? "bytes"
                           : kind_of(change->value[SIDE_OLD], change->value[SIDE_NEW]);
    if (change->kind != CHANGE_VALUE)
        kind = change->kind == CHANGE_MOVE ? "moved" : "lines";
    struct node *const map = new_entry(arena, kind, change_location(arena, change));
    const char *const source = change_source(arena, change);
    if (*source)
        add_text(arena, map, "source", source);
    add_side(arena, map, change, SIDE_OLD);
    add_side(arena, map, change, SIDE_NEW);
    if (change->kind == CHANGE_MOVE)
        node_add(arena, map, "count", node_number(arena, change->count));
    if (change_is_opaque(change)) {
        struct node *const ranges = add_list(arena, map, "ranges");
        struct byte_range range = { 0 };
        while (next_difference(change, &range) && ranges->list.count < MOST_RANGES) {
            struct node *const item = node_wrap(arena, "offset", node_number(arena, range.offset));
            node_add(arena, item, "size", node_number(arena, range.size));
            node_push(arena, ranges, item);
        }
        node_add(arena, map, "more_ranges", node_bool(arena, range.size > 0));
    }
    return map;
}

static struct node *interface_change_as_json(struct arena *arena,
                                             const struct interface_change *change)
{
    struct node *const map =
        new_entry(arena, kind_of(change->value[SIDE_OLD], change->value[SIDE_NEW]),
                  (struct location){ .path = change->path });
    add_text(arena, map, "old", change->value[SIDE_OLD]);
    add_text(arena, map, "new", change->value[SIDE_NEW]);
    if (change->note)
        add_text(arena, map, "note", change->note);
    return map;
}

/* Each line starts with '-', '+' or a space. */
static void add_hunks(struct arena *arena, struct node *owner, struct hunks hunks)
{
    struct node *const list = add_list(arena, owner, "hunks");
    for (size_t i = 0; i < hunks.count; i++) {
        const struct row *const rows = hunks.items[i].items;
        struct node *const map = node_new(arena, NODE_MAP);
        node_push(arena, list, map);
        for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
            add_number(arena, map, side, "_line",
                       rows[0].line[side] > 0 ? rows[0].line[side] : VIEW_UNKNOWN);
        struct node *const lines = add_list(arena, map, "lines");
        for (size_t j = 0; j < hunks.items[i].count; j++) {
            const struct span text = without_line_end(rows[j].text);
            struct buffer line = { .arena = arena };
            buffer_byte(&line, (uint8_t)rows[j].kind);
            (text_is_utf8(text) ? buffer_append : text_append_safely)(&line, text);
            node_push(arena, lines, node_text(arena, buffer_span(&line)));
        }
    }
}

static struct node *code_change_as_json(struct arena *arena, const struct code_change *change)
{
    /* In the order of enum code_change_kind. */
    static const char *const kinds[] = { "function", "source",   "whole",     "declarations",
                                         "repeated", "encoding", "unreadable" };
    struct node *const map = new_entry(arena, kinds[change->kind], change->location);
    map->flow = !code_change_has_lines(change);
    add_text(arena, map, code_change_has_lines(change) ? "name" : "note", change->text);
    if (code_change_has_lines(change))
        add_hunks(arena, map, change->hunks);
    return map;
}

static void keep_entry(struct arena *keep, struct node *list, struct arena *scratch,
                       const char *container, struct node *entry)
{
    if (container)
        add_text(scratch, entry, "container", container);
    node_push(keep, list, copy_tree(keep, entry, NULL));
}

void json_add_shader(struct arena *keep, struct node *lists, struct arena *scratch,
                     const struct shader_diff *shader)
{
    for (size_t i = 0; i < shader->fields.count; i++)
        if (!shader->fields.items[i].is_explained)
            keep_entry(keep, node_get(lists, "changes"), scratch, shader->name,
                       field_change_as_json(scratch, &shader->fields.items[i]));
    for (size_t i = 0; i < shader->interface.count; i++)
        keep_entry(keep, node_get(lists, "interface"), scratch, shader->name,
                   interface_change_as_json(scratch, &shader->interface.items[i]));
    for (size_t i = 0; i < shader->code.count; i++)
        keep_entry(keep, node_get(lists, "code"), scratch, shader->name,
                   code_change_as_json(scratch, &shader->code.items[i]));
}

struct node *file_as_json(const struct diff_options *options, const struct file_diff *diff)
{
    struct arena *const arena = diff_arena(options);
    struct node *const root = node_new(arena, NODE_MAP);
    add_text(arena, root, "old", diff->name[SIDE_OLD]);
    add_text(arena, root, "new", diff->name[SIDE_NEW]);
    node_add(arena, root, "same", node_bool(arena, !diff->differs));
    for (size_t i = 0; i < diff->json->entries.count && !options->is_brief; i++)
        *APPEND(arena, root->entries) = diff->json->entries.items[i];
    if (diff->surroundings && !options->is_brief) {
        struct node *const around = node_new(arena, NODE_MAP);
        add_text(arena, around, "note", diff->surroundings);
        add_hunks(arena, around, hunks_of(arena, diff->text, options->context_lines));
        node_add(arena, root, "surroundings", around);
    }
    return root;
}

static void add_measures(struct arena *arena, struct node *map, const struct reported_file *file)
{
    const bool exists[SIDE_COUNT] = { file->verdict != VERDICT_ADDED,
                                      file->verdict != VERDICT_REMOVED };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        add_number(arena, map, side, "_size", exists[side] ? file->bytes[side] : VIEW_UNKNOWN);
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        add_number(arena, map, side, "_instructions",
                   exists[side] ? file->instructions[side] : VIEW_UNKNOWN);
}

static void add_shared_changes(struct arena *arena, struct node *list, const struct pieces *changes)
{
    const struct piece_list listed = summary_listed_changes(arena, changes);
    for (size_t i = 0; i < listed.list.count; i++) {
        const struct piece *const change = listed.list.items[i];
        struct node *const entry =
            node_wrap(arena, "count", node_number(arena, change->owners.count));
        add_text(arena, entry, "text", change->text);
        add_text(arena, entry, "first_file", changes->owners.items[change->owners.items[0]].path);
        struct node *const paths =
            change->kind == PIECE_APPLICATION ? add_list(arena, entry, "files") : NULL;
        for (size_t k = 0; paths && k < change->owners.count; k++)
            node_push(arena, paths,
                      string_node(arena, changes->owners.items[change->owners.items[k]].path));
        node_push(arena, list, entry);
    }
}

struct node *report_as_json(const struct diff_options *options, const struct report *report,
                            size_t skipped)
{
    struct arena *const arena = diff_arena(options);
    struct node *const root = node_new(arena, NODE_MAP);
    struct node *const files = add_list(arena, root, "files");
    for (size_t i = 0; i < report->files.count; i++) {
        const struct reported_file *const file = &report->files.items[i];
        struct node *const entry =
            file->json ? file->json : node_wrap(arena, "path", string_node(arena, file->path));
        if (!file->json)
            add_measures(arena, entry, file);
        node_push(arena, files, entry);
    }
    if (options->is_summary) {
        add_measures(arena, root, &report->total);
        add_shared_changes(arena, add_list(arena, root, "changes"), &report->changes);
    }
    for (enum verdict verdict = VERDICT_CHANGED; verdict < VERDICT_COUNT; verdict++)
        node_add(arena, root, verdict_names[verdict], node_number(arena, report->totals[verdict]));
    node_add(arena, root, "skipped", node_number(arena, skipped));
    return root;
}
