#include "diff/changes.h"

#include "base/dictionary.h"
#include "compare/subsequence.h"
#include "diff/hunks.h"
#include "text/text.h"
#include "tree/write.h"

enum {
    /* Longer values are given by their size. An MD5 digest is short enough to show. */
    LONGEST_BYTES = 16,
    LONGEST_TEXT = 200,
    LONGEST_ROW = 32,
    /* Each run of lines repeats the name of its file. This is Windows' MAX_PATH. */
    LONGEST_FILE_NAME = 260,
    /* Differences with fewer equal bytes between them are one range. */
    RANGE_GAP = 8,
};

bool step_is_part(const struct step *step)
{
    return step && step->label && step->parent && span_is(step->parent->key, PARTS_KEY);
}

/*
 * A path leaves out the key of a part's body, as in "RTS0 Version" for RootSignature.Version. It is
 * kept before Size, which the part has too.
 */
static bool is_plain_body(const struct step *step, const struct step *next)
{
    return step_is_part(step->parent) && next && next->key.size > 0 && !span_is(next->key, "Size");
}

static void append_path(struct buffer *out, const struct step *step, const struct step *next,
                        const char **part)
{
    if (!step)
        return;
    if (step_is_part(step) && !step->parent->parent) {
        *part = step->label;
        return;
    }
    append_path(out, step->parent, step, part);
    if (step->label) {
        buffer_printf(out, "[%s]", step->label);
    } else if (step->key.size == 0) {
        const enum side side = step->index[SIDE_NEW] != UNPAIRED ? SIDE_NEW : SIDE_OLD;
        buffer_printf(out, "[%zu]", step->index[side]);
    } else if (!is_plain_body(step, next)) {
        buffer_fill(out, '.', out->size > 0);
        buffer_append(out, step->key);
    }
}

const char *location_text(struct arena *arena, struct location location)
{
    return arena_printf(arena, "%s%s%s", location.part, *location.part && *location.path ? " " : "",
                        location.path);
}

struct location step_location(struct arena *arena, const struct step *step)
{
    struct buffer path = { .arena = arena };
    const char *part = "";
    append_path(&path, step, NULL, &part);
    return (struct location){ part, buffer_string(&path) };
}

struct location change_location(struct arena *arena, const struct change *change)
{
    const bool by_index = change->kind == CHANGE_MOVE && !change->path->label;
    return step_location(arena, by_index ? change->path->parent : change->path);
}

const char *change_source(struct arena *arena, const struct change *change)
{
    const char *const name =
        change->in_text && change->path ? change->path->value[SIDE_NEW]->comment : NULL;
    if (!name || memchr(name, '\0', LONGEST_FILE_NAME + 1))
        return name;
    const struct span start = { (const uint8_t *)name, LONGEST_FILE_NAME + 1 };
    return arena_printf(arena, "%.*s...", (int)utf8_start(start, LONGEST_FILE_NAME), name);
}

static bool is_long(const struct node *node)
{
    return (node->kind == NODE_BYTES && node->bytes.size > LONGEST_BYTES) ||
           (node->kind == NODE_TEXT && node->text.size > LONGEST_TEXT);
}

bool change_is_whole(const struct change *change)
{
    return change->kind == CHANGE_VALUE && (!change->path || step_is_part(change->path)) &&
           (!change->value[SIDE_OLD] || !change->value[SIDE_NEW]);
}

bool change_is_opaque(const struct change *change)
{
    const struct node *const old = change->value[SIDE_OLD];
    const struct node *const new = change->value[SIDE_NEW];
    return old && new && old->kind == new->kind && (is_long(old) || is_long(new));
}

static bool differs_at(struct span old, struct span new, size_t at)
{
    return at >= old.size || at >= new.size || old.data[at] != new.data[at];
}

struct byte_ranges differing_ranges(struct span old, struct span new)
{
    const size_t size = old.size > new.size ? old.size : new.size;
    struct byte_ranges ranges = { 0 };
    size_t start = span_common_prefix(old, new);
    while (start < size && ranges.count < MOST_RANGES) {
        size_t end = start + 1;
        for (size_t at = end; at < size && at - end < RANGE_GAP; at++)
            if (differs_at(old, new, at))
                end = at + 1;
        ranges.items[ranges.count++] = (struct byte_range){ start, end - start };
        start = end + span_common_prefix(span_from(old, end), span_from(new, end));
    }
    ranges.has_more = start < size;
    return ranges;
}

struct node *copy_tree(struct arena *arena, const struct node *node, node_summary *summary_of)
{
    const char *const summary = summary_of ? summary_of(arena, node) : NULL;
    if (summary)
        return node_text(arena, span_of(summary));
    struct node *const copy = node_new(arena, node->kind);
    *copy = *node;
    if (node->kind == NODE_MAP) {
        ALLOCATE(arena, copy->entries, node->entries.count);
        for (size_t i = 0; i < node->entries.count; i++) {
            copy->entries.items[i].key = arena_copy(arena, node->entries.items[i].key);
            copy->entries.items[i].value =
                copy_tree(arena, node->entries.items[i].value, summary_of);
        }
    } else if (node->kind == NODE_LIST) {
        ALLOCATE(arena, copy->list, node->list.count);
        for (size_t i = 0; i < node->list.count; i++)
            copy->list.items[i] = copy_tree(arena, node->list.items[i], summary_of);
    } else if (node->kind == NODE_TEXT || node->kind == NODE_BYTES) {
        copy->bytes = arena_copy(arena, node->bytes);
    } else if (node->name) {
        copy->name = arena_join(arena, node->name, "");
    }
    copy->comment = node->comment ? arena_join(arena, node->comment, "") : NULL;
    return copy;
}

static const char *size_if_long(struct arena *arena, const struct node *node)
{
    if (node->kind == NODE_LIST && node->flow && node->list.count > LONGEST_ROW)
        return arena_printf(arena, "%zu values", node->list.count);
    return is_long(node) ? arena_printf(arena, "%zu bytes", node->bytes.size) : NULL;
}

struct node *abridged(struct arena *arena, const struct node *node)
{
    return copy_tree(arena, node, size_if_long);
}

struct span yaml_lines(struct arena *arena, const struct node *map)
{
    struct buffer document = { .arena = arena };
    yaml_write(&document, map, "", NULL);
    struct span text = span_slice(buffer_span(&document), 0, document.size - strlen("...\n"));
    text_take_line(&text);
    return text;
}

static const char *line_end_name(struct span line)
{
    static const char *const names[] = { "no line end", "LF", "CRLF" };
    const struct span end = span_from(line, without_line_end(line).size);
    return span_is(end, "\r") ? "CR" : names[end.size];
}

struct node *readable_lines(struct arena *arena, const struct change *change, enum side side)
{
    const struct node *const lines = change->value[side];
    const struct node *const others = change->value[other_side(side)];
    struct dictionary bare_lines = { .arena = arena };
    for (size_t i = 0; i < others->list.count; i++)
        dictionary_intern(&bare_lines, without_line_end(others->list.items[i]->text), i);

    struct node *const readable = node_new(arena, NODE_LIST);
    for (size_t i = 0; i < lines->list.count; i++) {
        const struct node *const line = lines->list.items[i];
        struct span text = without_line_end(line->text);
        const size_t *const twin = dictionary_find(&bare_lines, text);
        if (twin && !span_equal(line->text, others->list.items[*twin]->text)) {
            struct buffer whole = { .arena = arena };
            buffer_append(&whole, text);
            buffer_printf(&whole, "  (%s)", line_end_name(line->text));
            text = buffer_span(&whole);
        }
        node_push(arena, readable, node_text(arena, text));
    }
    return readable;
}
