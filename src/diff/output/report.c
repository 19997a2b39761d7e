/* Hands each file, and the end of the report, to the writer of the form that was asked for. */
#include "diff/output/output.h"

#include "text/text.h"
#include "tree/write.h"

const char *const verdict_names[VERDICT_COUNT] = { "changed", "added", "removed", "same" };

struct file_diff report_start_file(struct arena *arena, const char *old_name, const char *new_name)
{
    static const char *const keys[] = { "changes", "interface", "code" };
    const struct file_diff diff = { { old_name, new_name },
                                    .pieces = NEW(arena, struct pieces),
                                    .json = node_new(arena, NODE_MAP) };
    diff.pieces->indexes.arena = arena;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        node_add(arena, diff.json, keys[i], node_new(arena, NODE_LIST));
    return diff;
}

void report_shader(const struct diff_options *options, struct file_diff *file,
                   const struct shader_diff *shader)
{
    if (shader->fields.count + shader->interface.count == 0)
        return;
    file->differs = true;
    if (options->is_json && !options->is_summary)
        json_add_shader(file->pieces->indexes.arena, file->json, diff_arena(options), shader);
    else
        word_shader(options, file->pieces, shader);
}

void report_write_alone(const struct diff_options *options, const struct file_diff *diff,
                        struct buffer *out)
{
    const char *const old = diff->name[SIDE_OLD];
    const char *const new = diff->name[SIDE_NEW];
    if (options->is_summary || options->is_markdown) {
        struct report report = { .changes.indexes.arena = out->arena };
        report_add(options, &report, new ? new : old, diff, out);
        report_finish(options, &report, 0, out);
    } else if (options->is_json) {
        json_write(out, file_as_json(options, diff));
    } else if (!options->is_brief) {
        put_file(options, diff, ALL_PIECES, out);
    } else if (diff->differs) {
        buffer_printf(out, "Files %s and %s differ\n",
                      text_safe(out->arena, span_of(old ? old : "(none)")),
                      text_safe(out->arena, span_of(new ? new : "(none)")));
    }
}

static enum verdict verdict_on(const struct file_diff *diff)
{
    if (!diff->differs)
        return VERDICT_SAME;
    if (!diff->name[SIDE_OLD] || !diff->name[SIDE_NEW])
        return diff->name[SIDE_NEW] ? VERDICT_ADDED : VERDICT_REMOVED;
    return VERDICT_CHANGED;
}

void report_add(const struct diff_options *options, struct report *report, const char *path,
                const struct file_diff *diff, struct buffer *out)
{
    struct arena *const keep = report->changes.indexes.arena;
    struct reported_file file = { .verdict = verdict_on(diff) };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        report->total.bytes[side] += file.bytes[side] = diff->bytes[side];
        report->total.instructions[side] += file.instructions[side] = diff->instructions[side];
    }
    report->totals[file.verdict]++;
    if (!diff->differs)
        return;
    struct buffer text = { .arena = out->arena };
    file.path = arena_join(keep, path ? path : "", "");
    if (file.verdict == VERDICT_CHANGED && (options->is_summary || options->is_markdown))
        summary_add(&report->changes, file.path, diff,
                    options->is_summary ? ALL_PIECES : PIECE_APPLICATION);
    if (options->is_markdown) {
        put_file(options, diff, ALL_PIECES & ~PIECE_APPLICATION, &text);
        markdown_keep(keep, report, &file, buffer_span(&text));
    } else if (options->is_json && !options->is_summary) {
        file.json = copy_tree(keep, file_as_json(options, diff), NULL);
    } else if (!options->is_summary) {
        const struct printer printer = printer_for(options, out);
        put_in_color(&printer, COLOR_FILE,
                     arena_printf(out->arena, "%s: %s", verdict_names[file.verdict],
                                  text_safe(out->arena, span_of(file.path))));
        buffer_byte(out, '\n');
        if (!options->is_brief)
            put_file(options, diff, ALL_PIECES, &text);
        append_indented(out, buffer_span(&text));
    }
    *APPEND(keep, report->files) = file;
}

void report_finish(const struct diff_options *options, const struct report *report, size_t skipped,
                   struct buffer *out)
{
    const struct printer printer = printer_for(options, out);
    const size_t *const totals = report->totals;
    struct buffer line = { .arena = out->arena };
    buffer_printf(&line, "%zu changed, %zu added, %zu removed, %zu the same",
                  totals[VERDICT_CHANGED], totals[VERDICT_ADDED], totals[VERDICT_REMOVED],
                  totals[VERDICT_SAME]);
    if (skipped > 0)
        buffer_printf(&line, "; %zu other file%s not compared", skipped, plural(skipped));
    if (options->is_json) {
        json_write(out, report_as_json(options, report, skipped));
    } else if (options->is_markdown) {
        markdown_write(out, buffer_string(&line), report);
    } else {
        if (options->is_summary)
            put_summary(&printer, report, options->is_brief);
        buffer_printf(out, "%s\n", buffer_string(&line));
    }
}
