/* Words each change so that it reads the same in every file that has it, and counts the files. */
#include "diff/output/summary.h"

#include "diff/output/printer.h"
#include "text/text.h"

enum {
    /* A longer run of changed lines is particular to its file, and is only counted as a change. */
    LONGEST_SHARED_RUN = 8,
};

struct collector {
    struct arena *keep;
    struct summary *summary;
    /* Its buffer holds the change that is being worded. */
    struct printer printer;
};

/* Counts the change that has been worded, for the summary's last file. */
static void count_change(struct collector *collector)
{
    struct summary *const summary = collector->summary;
    struct buffer *const text = collector->printer.out;
    const size_t file = summary->files.count - 1;
    const size_t *const known = dictionary_find(&summary->indexes, buffer_span(text));
    if (known) {
        struct summary_change *const change = &summary->changes.items[*known];
        change->file_count += change->last_file != file;
        change->last_file = file;
    } else {
        const char *const copy = arena_printf(collector->keep, "%s", buffer_string(text));
        *APPEND(collector->keep, summary->changes) = (struct summary_change){ copy, 1, file, file };
        dictionary_intern(&summary->indexes, span_of(copy), summary->changes.count - 1);
    }
    text->size = 0;
}

static void count_phrase(struct collector *collector, const char *title, const char *phrase)
{
    buffer_printf(collector->printer.out, "%s: %s", title, phrase);
    count_change(collector);
}

/* Turns %41, !7 and #2 into %N, !N and #N. */
static struct span without_numbers(struct arena *arena, struct span line)
{
    struct buffer text = { .arena = arena };
    for (size_t at = 0; at < line.size; at++) {
        const bool is_sigil = span_has(span_of("%!#"), line.data[at]);
        buffer_byte(&text, line.data[at]);
        buffer_fill(&text, 'N', is_sigil && at + 1 < line.size && is_digit(line.data[at + 1]));
        while (is_sigil && at + 1 < line.size && is_digit(line.data[at + 1]))
            at++;
    }
    return buffer_span(&text);
}

/* Counts each short run of changed lines in a hunk. */
static void count_runs(struct collector *collector, const char *title, struct rows hunk)
{
    for (size_t start = 0, end = 0; start < hunk.count; start = end + 1) {
        for (end = start; end < hunk.count && hunk.items[end].kind != ROW_SAME;)
            end++;
        if (end == start || end - start > LONGEST_SHARED_RUN)
            continue;
        put_title(&collector->printer, title, "");
        for (size_t i = start; i < end; i++) {
            const struct row *const row = &hunk.items[i];
            put_row(&collector->printer,
                    &(struct row){ row->kind,
                                   .text = without_numbers(collector->printer.arena, row->text) });
        }
        count_change(collector);
    }
}

static void count_code_change(struct collector *collector, const struct code_change *change)
{
    struct arena *const arena = collector->printer.arena;
    const char *const part = location_text(arena, change->location);
    if (change->kind == CODE_FUNCTION)
        count_phrase(collector, part, "instructions changed");
    else if (change->kind == CODE_SOURCE)
        count_phrase(collector, code_change_title(arena, change), "changed");
    else if (change->kind == CODE_ENCODING)
        count_phrase(collector, part, change->text);
    else if (change->kind == CODE_UNREADABLE)
        count_phrase(collector, part, "the code cannot be read");
    /* Functions of any name may share a change. */
    const char *const title =
        change->kind == CODE_FUNCTION ? part : code_change_title(arena, change);
    for (size_t i = 0; i < change->hunks.count && change->kind != CODE_SOURCE; i++)
        count_runs(collector, title, change->hunks.items[i]);
}

static bool is_bytes(const struct node *value)
{
    return value && value->kind == NODE_BYTES;
}

/* Sizes, offsets and digests differ from file to file, so only the place of such a change counts.
 */
static void count_field_change(struct collector *collector, const struct change *change)
{
    struct arena *const arena = collector->printer.arena;
    const struct node *const new = change->value[SIDE_NEW];
    const char *const title =
        change->path ? location_text(arena, change_location(arena, change)) : "Container";
    if (change_is_whole(change)) {
        count_phrase(collector, title, verb_of(new ? SIDE_NEW : SIDE_OLD));
    } else if (change->kind == CHANGE_LINES || change_is_opaque(change) || is_bytes(new)) {
        count_phrase(collector, title, "changed");
    } else {
        put_field_change(&collector->printer, change);
        count_change(collector);
    }
}

static void count_shader(struct collector *collector, const struct shader_diff *shader)
{
    for (size_t i = 0; i < shader->interface.count; i++) {
        put_interface_change(&collector->printer, &shader->interface.items[i]);
        count_change(collector);
    }
    for (size_t i = 0; i < shader->code.count; i++)
        count_code_change(collector, &shader->code.items[i]);
    for (size_t i = 0; i < shader->fields.count; i++)
        if (!shader->fields.items[i].is_explained)
            count_field_change(collector, &shader->fields.items[i]);
}

void summary_add(struct arena *keep, struct summary *summary, const char *path,
                 const struct file_diff *diff, struct arena *scratch)
{
    struct summary_file file = { NULL };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        file.exists[side] = diff->name[side] != NULL;
        summary->total.bytes[side] += file.bytes[side] = diff->bytes[side];
        summary->total.instructions[side] += file.instructions[side] = diff->instructions[side];
    }
    if (!diff->differs)
        return;
    file.path = arena_printf(keep, "%s", path);
    *APPEND(keep, summary->files) = file;
    if (!file.exists[SIDE_OLD] || !file.exists[SIDE_NEW])
        return;

    summary->indexes.arena = keep;
    struct buffer text = { .arena = scratch };
    struct collector collector = { keep, summary, printer_of(&text, false) };
    for (size_t i = 0; i < diff->shaders.count; i++)
        count_shader(&collector, &diff->shaders.items[i]);
    if (diff->surroundings.summary) {
        buffer_text(&text, diff->surroundings.summary);
        count_change(&collector);
    }
}
