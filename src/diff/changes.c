/* How changed fields are described: where they are, and which values are too long to show. */
#include "diff/steps.h"

#include "text/text.h"
#include "tree/write.h"

enum {
    /* Longer values are given by their size. An MD5 digest is short enough to show. */
    LONGEST_BYTES = 16,
    LONGEST_TEXT = 200,
    LONGEST_ROW = 32,
    LONGEST_NAME = 255,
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

struct location step_location(struct arena *arena, const struct step *step)
{
    struct buffer path = { .arena = arena };
    const char *part = "";
    append_path(&path, step, NULL, &part);
    const char *const rest = buffer_string(&path);
    return (struct location){
        part, rest, arena_printf(arena, "%s%s%s", part, *part && *rest ? " " : "", rest)
    };
}

struct location change_location(struct arena *arena, const struct change *change)
{
    const bool by_index = change->kind == CHANGE_MOVE && !change->path->label;
    return step_location(arena, by_index ? change->path->parent : change->path);
}

const char *shown_name(struct arena *arena, struct span name)
{
    if (name.size <= LONGEST_NAME)
        return text_safe(arena, name);
    return arena_join(arena, text_safe(arena, span_slice(name, 0, utf8_start(name, LONGEST_NAME))),
                      "...");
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
    return change->kind == CHANGE_VALUE && old && new && old->kind == new->kind &&
           (is_long(old) || is_long(new));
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

const char *size_if_long(struct arena *arena, const struct node *node)
{
    if (node->kind == NODE_LIST && node->flow && node->list.count > LONGEST_ROW)
        return arena_printf(arena, "%zu values", node->list.count);
    return is_long(node) ? arena_printf(arena, "%zu bytes", node->bytes.size) : NULL;
}

struct span yaml_lines(struct arena *arena, const struct node *map)
{
    struct buffer document = { .arena = arena };
    yaml_write(&document, map, "", NULL);
    struct span text = span_slice(buffer_span(&document), 0, document.size - strlen("...\n"));
    text_take_line(&text);
    return text;
}
