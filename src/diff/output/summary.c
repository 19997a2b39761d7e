/* Words each change so that it reads the same in every file that has it, and counts the files. */
#include "diff/output/summary.h"

#include "compare/subsequence.h"
#include "diff/output/printer.h"
#include "text/text.h"

#include <stdlib.h>

enum {
    /* A longer change to a function is taken to be particular to its file. */
    LONGEST_SHARED_EDIT = 8,
};

struct collector {
    struct arena *keep;
    struct summary *summary;
    /* Its buffer holds the change that is being worded. */
    struct printer printer;
};

/* Counts `file` for the change with this text. A new change is added, and borrows the text. */
static struct summary_change *count_file(struct dictionary *indexes,
                                         struct summary_changes *changes, const char *text,
                                         size_t file)
{
    const size_t index = *dictionary_intern(indexes, span_of(text), changes->count);
    struct summary_change *const change =
        index < changes->count ? &changes->items[index] : APPEND(indexes->arena, *changes);
    if (!change->text)
        *change = (struct summary_change){ text, .first_file = file, .last_file = UNPAIRED };
    change->file_count += change->last_file != file;
    change->last_file = file;
    return change;
}

/* Counts the change that has been worded, for the summary's last file. */
static struct summary_change *count_change(struct collector *collector)
{
    struct summary *const summary = collector->summary;
    const char *text = buffer_string(collector->printer.out);
    collector->printer.out->size = 0;
    if (!dictionary_find(&summary->indexes, span_of(text)))
        text = arena_printf(collector->keep, "%s", text);
    return count_file(&summary->indexes, &summary->changes, text, summary->files.count - 1);
}

static void count_phrase(struct collector *collector, const char *title, const char *phrase)
{
    buffer_printf(collector->printer.out, "%s: %s", title, phrase);
    count_change(collector);
}

/* Puts an N in place of the number in %41, !7, #2 and <label>:9. */
static struct span without_numbers(struct arena *arena, struct span line)
{
    struct buffer text = { .arena = arena };
    for (size_t at = 0; at < line.size; at++) {
        const bool is_sigil = span_has(span_of("%!#"), line.data[at]) ||
                              (at > 0 && span_starts_with(span_from(line, at - 1), ">:"));
        buffer_byte(&text, line.data[at]);
        buffer_fill(&text, 'N', is_sigil && at + 1 < line.size && is_digit(line.data[at + 1]));
        while (is_sigil && at + 1 < line.size && is_digit(line.data[at + 1]))
            at++;
    }
    return buffer_span(&text);
}

/* Words the changed lines of some hunks. False, with nothing worded, if they are too many. */
static bool word_lines(struct collector *collector, const char *title, struct hunks hunks)
{
    size_t count = 0;
    put_title(&collector->printer, title, "");
    for (size_t i = 0; i < hunks.count; i++) {
        for (size_t j = 0; j < hunks.items[i].count; j++) {
            const struct row *const row = &hunks.items[i].items[j];
            if (row->kind == ROW_SAME)
                continue;
            if (++count > LONGEST_SHARED_EDIT) {
                collector->printer.out->size = 0;
                return false;
            }
            const struct span text = without_numbers(collector->printer.arena, row->text);
            put_row(&collector->printer, &(struct row){ row->kind, .text = text });
        }
    }
    return true;
}

static void count_code_change(struct collector *collector, const struct code_change *change)
{
    const char *const part = location_text(collector->printer.arena, change->location);
    const char *const title = code_change_title(collector->printer.arena, change);
    switch (change->kind) {
    case CODE_FUNCTION:
        count_phrase(collector, part, "instructions changed");
        /* The title has no name, so that functions of any name can share the change. */
        if (word_lines(collector, part, change->hunks))
            count_change(collector)->must_be_shared = true;
        break;
    case CODE_SOURCE:
        count_phrase(collector, title, "changed");
        break;
    case CODE_DECLARATIONS:
        for (size_t i = 0; i < change->hunks.count; i++)
            if (word_lines(collector, title, (struct hunks){ &change->hunks.items[i], 1 }))
                count_change(collector);
        break;
    case CODE_ENCODING:
        count_phrase(collector, part, change->text);
        break;
    case CODE_UNREADABLE:
        count_phrase(collector, part, "the code cannot be read");
        break;
    case CODE_REPEATED:
        break;
    }
}

static bool is_bytes(const struct node *value)
{
    return value && value->kind == NODE_BYTES;
}

/* Bytes differ from file to file, so a change of them is counted by its path alone. */
static void count_field_change(struct collector *collector, const struct change *change)
{
    struct arena *const arena = collector->printer.arena;
    const struct node *const new = change->value[SIDE_NEW];
    const char *const title =
        change->path ? location_text(arena, change_location(arena, change)) : "File";
    if (change_is_whole(change)) {
        count_phrase(collector, title, verb_of(new ? SIDE_NEW : SIDE_OLD));
    } else if (change->kind == CHANGE_LINES || change_is_opaque(change) || is_bytes(new)) {
        count_phrase(collector, title, "changed");
    } else {
        put_field_change(&collector->printer, change);
        struct summary_change *const counted = count_change(collector);
        if (!counted->field)
            counted->field = arena_printf(collector->keep, "%s", title);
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

/* The change that more files have comes first, and otherwise the one that was met first. */
static int by_file_count(const void *a, const void *b)
{
    const struct summary_change *const first = *(const struct summary_change *const *)a;
    const struct summary_change *const second = *(const struct summary_change *const *)b;
    if (first->file_count != second->file_count)
        return first->file_count > second->file_count ? -1 : 1;
    return (first > second) - (first < second);
}

struct summary_changes summary_listed_changes(struct arena *arena, const struct summary *summary)
{
    /* A field that has another value in each file, such as a count, becomes one change. */
    struct summary_changes merged = { 0 };
    struct dictionary indexes = { .arena = arena };
    for (size_t i = 0; i < summary->changes.count; i++) {
        const struct summary_change *const change = &summary->changes.items[i];
        if (change->file_count == 1 && change->field) {
            struct summary_change *const field =
                count_file(&indexes, &merged, change->field, change->first_file);
            field->text = field->field
                              ? arena_printf(arena, "%s: changed in various ways", change->field)
                              : change->text;
            field->field = change->field;
        } else if (change->file_count > 1 || !change->must_be_shared) {
            *APPEND(arena, merged) = *change;
        }
    }
    /* Sorting pointers keeps equal changes in their order, which qsort() alone would not. */
    const struct summary_change **const order =
        NEW_ARRAY(arena, const struct summary_change *, merged.count);
    for (size_t i = 0; i < merged.count; i++)
        order[i] = &merged.items[i];
    qsort((void *)order, merged.count, sizeof *order, by_file_count);
    struct summary_changes sorted = { 0 };
    for (size_t i = 0; i < merged.count; i++)
        *APPEND(arena, sorted) = *order[i];
    return sorted;
}
