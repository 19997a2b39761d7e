/*
 * A report as a comment for a pull request. Whatever comes from a file stands in a code block, or
 * escaped in <code>, so that it can make no link, mention or markup.
 */
#include "diff/output/output.h"

#include "text/text.h"

enum {
    /* GitHub takes 65,536 characters, which leaves room for a job's own heading. */
    LARGEST_COMMENT = 60000,
    /* The changes for the application are cut only if they need more than this. */
    APPLICATION_SHARE = 40000,
    MOST_FOLDS = 100,
    /* Files are left out before each gets less room than this. */
    LEAST_SHARE = 300,
};

static size_t count_lines(struct span text)
{
    size_t count = 0;
    for (; text.size > 0; count++)
        text_take_line(&text);
    return count;
}

void markdown_keep(struct arena *keep, const struct report *report, struct reported_file *file,
                   struct span text)
{
    file->line_count = count_lines(text);
    if (report->files.count < MOST_FOLDS)
        file->text = arena_copy(keep, span_slice(text, 0, LARGEST_COMMENT));
}

/* As many whole lines as fit in `room`. */
static void put_block(struct buffer *out, struct span text, size_t line_count, size_t room)
{
    buffer_text(out, "```diff\n");
    for (const size_t end = out->size + room; line_count > 0; line_count--) {
        const struct span line = text_take_line(&text);
        /* A fence closes the block unless it is indented by four spaces. */
        const size_t indent = span_starts_with(text_trim(line), "```") ? 4 : 0;
        if (!span_has(line, '\n') || out->size + indent + line.size > end)
            break;
        buffer_fill(out, ' ', indent);
        buffer_append(out, line);
    }
    buffer_text(out, "```\n");
    if (line_count > 0)
        buffer_printf(out, "\n**Not shown: %zu more line%s.**\n", line_count, plural(line_count));
}

static void put_fold(struct buffer *out, const struct reported_file *file, size_t room)
{
    buffer_printf(out, "\n<details><summary>%s: <code>", verdict_names[file->verdict]);
    for (const char *c = text_safe(out->arena, span_of(file->path)); *c; c++)
        if (strchr("<>&", *c))
            buffer_printf(out, "&#%d;", *c);
        else
            buffer_byte(out, (uint8_t)*c);
    buffer_text(out, "</code></summary>\n\n");
    if (file->line_count > 0)
        put_block(out, file->text, file->line_count, room);
    else
        buffer_text(out, "See the changes for the application.\n");
    buffer_text(out, "\n</details>\n");
}

void markdown_write(struct buffer *out, const char *totals, const struct report *report)
{
    const size_t start = out->size;
    const size_t files = report->files.count;
    struct buffer application = { .arena = out->arena };
    put_application_changes(&(struct printer){ out->arena, &application }, &report->changes, "In ",
                            MOST_FOLDS);
    buffer_printf(out, "### Shaders\n\n%s.\n", totals);
    if (application.size > 0) {
        buffer_text(out, "\n#### Changes for the application\n\n");
        put_block(out, buffer_span(&application), count_lines(buffer_span(&application)),
                  APPLICATION_SHARE);
    }
    if (files > 0)
        buffer_text(out, "\n#### Files\n");
    /* Every file may take the same room, so short ones stay whole and only the longest are cut. */
    const size_t files_start = out->size;
    size_t room = LARGEST_COMMENT;
    for (size_t count = files < MOST_FOLDS ? files : MOST_FOLDS;;) {
        for (size_t i = 0; i < count; i++)
            put_fold(out, &report->files.items[i], room);
        if (count < files)
            buffer_printf(out, "\n**Not shown: %zu more file%s.**\n", files - count,
                          plural(files - count));
        if (out->size - start <= LARGEST_COMMENT)
            return;
        out->size = files_start;
        if (room > LEAST_SHARE)
            room -= room / 16;
        else
            count--;
    }
}
