#include "diff/output/report.h"

#include "text/text.h"
#include "tree/write.h"

#define ALL_KINDS (~0U)
#define FOR_APPLICATION (1U << PIECE_APPLICATION)

static const char *const verdict_names[VERDICT_COUNT] = { "changed", "added", "removed", "same" };

static enum verdict verdict_on(const struct file_diff *diff)
{
    if (!diff->differs)
        return VERDICT_SAME;
    if (!diff->name[SIDE_OLD] || !diff->name[SIDE_NEW])
        return diff->name[SIDE_NEW] ? VERDICT_ADDED : VERDICT_REMOVED;
    return VERDICT_CHANGED;
}

static struct printer printer_for(struct report_style style, struct buffer *out)
{
    return (struct printer){ out->arena, out, style.has_color, style.is_markdown };
}

static void word_changes(void *user, struct arena *scratch, const struct shader_diff *shader)
{
    struct file_report *const file = user;
    struct buffer text = { .arena = scratch };
    struct wording wording = { printer_for(file->style, &text), &file->pieces,
                               pieces_add_owner(&file->pieces, shader->name) };
    wording.printer.color &= !file->style.is_summary;
    if (file->style.is_summary)
        word_shader_for_summary(&wording, shader);
    else if (file->style.is_json)
        json_add_shader(file->pieces.indexes.arena, &file->lists, scratch, shader);
    else
        word_shader(wording, shader);
}

bool report_compare(const struct diff_options *options, struct diff_input inputs[SIDE_COUNT],
                    struct report_style style, struct file_report *file)
{
    struct arena *const arena = diff_arena(options);
    *file = (struct file_report){ style, .pieces.indexes.arena = arena };
    file->lists = (struct json_lists){ node_new(arena, NODE_LIST), node_new(arena, NODE_LIST),
                                       node_new(arena, NODE_LIST) };
    return diff_files(options, inputs, word_changes, file, &file->diff);
}

void report_write_alone(const struct file_report *file, struct buffer *out)
{
    const struct printer printer = printer_for(file->style, out);
    const struct file_diff *const diff = &file->diff;
    if (file->style.is_summary || file->style.is_markdown) {
        struct report report = { { 0 } };
        const char *const path = diff->name[diff->name[SIDE_NEW] ? SIDE_NEW : SIDE_OLD];
        report_add(out->arena, &report, path ? path : "", file, out);
        report_finish(&report, file->style, 0, out);
    } else if (file->style.is_json) {
        json_write(out, diff_as_json(out->arena, diff, file->style.is_brief ? NULL : &file->lists));
    } else if (file->style.is_brief) {
        put_verdict(&printer, diff);
    } else {
        put_file(&printer, diff, &file->pieces, ALL_KINDS);
    }
}

static struct span text_of(struct arena *arena, const struct file_report *file, unsigned kinds)
{
    struct buffer text = { .arena = arena };
    const struct printer printer = printer_for(file->style, &text);
    if (!file->style.is_brief)
        put_file(&printer, &file->diff, &file->pieces, kinds);
    return buffer_span(&text);
}

static void add_changed_file(struct arena *keep, struct report *report, const char *path,
                             const struct file_report *file, struct buffer *out)
{
    struct arena *const arena = out->arena;
    const char *const verdict = verdict_names[verdict_on(&file->diff)];
    if (file->style.is_json) {
        struct node *const map = copy_tree(
            keep, diff_as_json(arena, &file->diff, file->style.is_brief ? NULL : &file->lists),
            NULL);
        *APPEND(keep, report->files) = map;
    } else if (file->style.is_markdown) {
        summary_add(keep, &report->summary, path, &file->diff, &file->pieces, FOR_APPLICATION);
        folds_add(keep, &report->folds, verdict, path, text_of(arena, file, ~FOR_APPLICATION));
    } else {
        const struct printer printer = printer_for(file->style, out);
        put_in_color(&printer, COLOR_FILE,
                     arena_printf(arena, "%s: %s", verdict, text_safe(arena, span_of(path))));
        buffer_byte(out, '\n');
        append_indented(out, text_of(arena, file, ALL_KINDS));
    }
}

void report_add(struct arena *keep, struct report *report, const char *path,
                const struct file_report *file, struct buffer *out)
{
    if (file->style.is_summary)
        summary_add(keep, &report->summary, path, &file->diff, &file->pieces, ALL_KINDS);
    else if (file->diff.differs)
        add_changed_file(keep, report, path, file, out);
    report->totals[verdict_on(&file->diff)]++;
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
    const size_t *const totals = report->totals;
    struct buffer line = { .arena = out->arena };
    buffer_printf(&line, "%zu changed, %zu added, %zu removed, %zu the same",
                  totals[VERDICT_CHANGED], totals[VERDICT_ADDED], totals[VERDICT_REMOVED],
                  totals[VERDICT_SAME]);
    if (skipped > 0)
        buffer_printf(&line, "; %zu other file%s not compared", skipped, plural(skipped));
    const struct printer printer = printer_for(style, out);
    if (style.is_summary)
        put_summary(&printer, &report->summary, style.is_brief);
    if (style.is_markdown)
        markdown_write(out, buffer_string(&line), &report->summary, &report->folds);
    else
        buffer_printf(out, "%s\n", buffer_string(&line));
}
