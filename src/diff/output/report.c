#include "diff/output/report.h"

#include "diff/output/output.h"
#include "diff/output/printer.h"
#include "text/text.h"
#include "tree/write.h"

static const char *const verdict_names[VERDICT_COUNT] = { "changed", "added", "removed", "same" };

static enum verdict verdict_on(const struct file_diff *diff)
{
    if (!diff->differs)
        return VERDICT_SAME;
    if (!diff->name[SIDE_OLD] || !diff->name[SIDE_NEW])
        return diff->name[SIDE_NEW] ? VERDICT_ADDED : VERDICT_REMOVED;
    return VERDICT_CHANGED;
}

static struct node *copy_tree(struct arena *arena, const struct node *node)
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

static void write_file(struct buffer *out, struct report_style style, const char *path,
                       const struct file_diff *diff)
{
    const struct printer printer = printer_of(out, style.has_color);
    put_in_color(&printer, COLOR_FILE,
                 arena_printf(out->arena, "%s: %s", verdict_names[verdict_on(diff)],
                              text_safe(out->arena, span_of(path))));
    buffer_byte(out, '\n');
    if (style.is_brief)
        return;
    struct buffer changes = { .arena = out->arena };
    diff_write_text(&changes, diff, style.has_color);
    append_indented(out, buffer_span(&changes));
}

void report_add(struct arena *keep, struct report *report, struct report_style style,
                const char *path, const struct file_diff *diff, struct buffer *out)
{
    const enum verdict verdict = verdict_on(diff);
    style.is_brief |= verdict != VERDICT_CHANGED;
    if (style.is_summary) {
        summary_add(keep, &report->summary, path, diff, out->arena);
    } else if (diff->differs && style.is_json) {
        struct node *const file = copy_tree(keep, diff_as_json(out->arena, diff, style.is_brief));
        *APPEND(keep, report->files) = file;
    } else if (diff->differs) {
        write_file(out, style, path, diff);
    }
    report->totals[verdict]++;
}

static void finish_json(const struct report *report, struct report_style style, size_t skipped,
                        struct buffer *out)
{
    struct arena *const arena = out->arena;
    struct node *const root = node_new(arena, NODE_MAP);
    if (style.is_summary) {
        summary_add_json(arena, &report->summary, root);
    } else {
        struct node *const files = node_new(arena, NODE_LIST);
        files->list.items = report->files.items;
        files->list.count = report->files.count;
        node_add(arena, root, "files", files);
    }
    for (enum verdict verdict = VERDICT_CHANGED; verdict < VERDICT_COUNT; verdict++)
        node_add(arena, root, verdict_names[verdict], node_number(arena, report->totals[verdict]));
    node_add(arena, root, "skipped", node_number(arena, skipped));
    json_write(out, root);
}

void report_finish(const struct report *report, struct report_style style, size_t skipped,
                   struct buffer *out)
{
    if (style.is_json) {
        finish_json(report, style, skipped, out);
        return;
    }
    if (style.is_summary)
        summary_write_text(out, &report->summary, style.is_brief, style.has_color);
    const size_t *const totals = report->totals;
    buffer_printf(out, "%zu changed, %zu added, %zu removed, %zu the same", totals[VERDICT_CHANGED],
                  totals[VERDICT_ADDED], totals[VERDICT_REMOVED], totals[VERDICT_SAME]);
    if (skipped > 0)
        buffer_printf(out, "; %zu other file%s not compared", skipped, skipped == 1 ? "" : "s");
    buffer_byte(out, '\n');
}
