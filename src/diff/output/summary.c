/* Words each change so that it reads the same in every file that has it, and counts the files. */
#include "diff/output/output.h"

#include "text/text.h"

#include <stdlib.h>

enum {
    /* A longer change to a function is taken to be particular to its file. */
    LONGEST_SHARED_EDIT = 8,
};

static void count_phrase(const struct wording *wording, enum piece_kind kind, const char *title,
                         const char *phrase)
{
    buffer_printf(wording->printer.out, "%s: %s", title, phrase);
    end_piece(wording, (struct piece){ kind });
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

/*
 * Words the changed lines of some hunks. False, with nothing worded, if they are too many, or if
 * only the numbers tell a line from the one that replaced it.
 */
static bool word_lines(const struct wording *wording, const char *title, struct hunks hunks)
{
    struct arena *const arena = wording->printer.arena;
    size_t count = 0;
    struct row last = { ROW_SAME };
    put_title(&wording->printer, title, "");
    for (size_t i = 0; i < hunks.count; i++) {
        for (size_t j = 0; j < hunks.items[i].count; j++) {
            struct row row = hunks.items[i].items[j];
            if (row.kind == ROW_SAME)
                continue;
            /* Such a note has the node that the line refers to. Others have only numbers. */
            if (row.note && span_starts_with(span_of(row.note), "where "))
                row.text =
                    span_of(arena_printf(arena, "%s  (%s)", text_safe(arena, row.text), row.note));
            row = (struct row){ row.kind, .text = without_numbers(arena, row.text) };
            if (++count > LONGEST_SHARED_EDIT ||
                (row.kind != last.kind && span_equal(row.text, last.text))) {
                wording->printer.out->size = 0;
                return false;
            }
            put_row(&wording->printer, &row);
            last = row;
        }
    }
    return true;
}

static void count_code_change(const struct wording *wording, const struct code_change *change)
{
    const char *const part = location_text(wording->printer.arena, change->location);
    const char *const title = code_change_title(wording->printer.arena, change);
    switch (change->kind) {
    case CODE_FUNCTION:
        count_phrase(wording, PIECE_OTHER, part, "instructions changed");
        /* The title has no name, so that functions of any name can share the change. */
        if (word_lines(wording, part, change->hunks))
            end_piece(wording, (struct piece){ PIECE_SHARED_EDIT });
        break;
    case CODE_SOURCE:
        count_phrase(wording, PIECE_OTHER, title, "changed");
        break;
    case CODE_DECLARATIONS:
        for (size_t i = 0; i < change->hunks.count; i++)
            if (word_lines(wording, title, (struct hunks){ &change->hunks.items[i], 1 }))
                end_piece(wording, (struct piece){ PIECE_OTHER });
            else
                count_phrase(wording, PIECE_OTHER, title, "changed");
        break;
    case CODE_ENCODING:
        count_phrase(wording, PIECE_OTHER, part, change->text);
        break;
    case CODE_UNREADABLE:
        count_phrase(wording, PIECE_OTHER, part, "the code cannot be read");
        break;
    case CODE_WHOLE:
    case CODE_REPEATED:
        break;
    }
}

static bool is_bytes(const struct node *value)
{
    return value && value->kind == NODE_BYTES;
}

/* Bytes differ from file to file, so a change of them is counted by its path alone. */
static void count_field_change(const struct wording *wording, const struct change *change,
                               const char *whole)
{
    struct arena *const arena = wording->printer.arena;
    const struct node *const new = change->value[SIDE_NEW];
    const struct location location = change_location(arena, change);
    const char *const title = change->path ? location_text(arena, location) : whole;
    const enum piece_kind kind = kind_of_field_change(arena, change);
    if (change_is_whole(change)) {
        count_phrase(wording, kind, title, verb_of(new ? SIDE_NEW : SIDE_OLD));
    } else if (strcmp(location.part, "STAT") == 0) {
        /* fxc counts each class of instructions there, so any change of code changes several. */
        count_phrase(wording, kind, location.part, "statistics changed");
    } else if (!change->path || change->kind == CHANGE_LINES || change_is_opaque(change) ||
               is_bytes(new)) {
        count_phrase(wording, kind, title, "changed");
    } else {
        put_field_change(&wording->printer, change);
        end_piece(wording, (struct piece){ kind, .field = kind == PIECE_OTHER ? title : NULL });
    }
}

void word_shader_for_summary(const struct wording *wording, const struct shader_diff *shader)
{
    for (size_t i = 0; i < shader->interface.count; i++) {
        put_interface_change(&wording->printer, &shader->interface.items[i]);
        end_piece(wording, (struct piece){ PIECE_APPLICATION });
    }
    for (size_t i = 0; i < shader->code.count; i++)
        count_code_change(wording, &shader->code.items[i]);
    /* A container that was added or removed has that as its first change, and then its parts. */
    for (size_t i = 0; i < (shader->is_lone ? 1 : shader->fields.count); i++)
        if (!shader->fields.items[i].is_explained)
            count_field_change(wording, &shader->fields.items[i],
                               shader->name ? shader->name : "File");
}

static size_t add_owner(struct summary *summary, const char *path, const char *name)
{
    *APPEND(summary->changes.indexes.arena, summary->paths) = path;
    return pieces_add_owner(&summary->changes, name);
}

void summary_add(struct arena *keep, struct summary *summary, const char *path,
                 const struct file_diff *diff, const struct pieces *pieces, unsigned kinds)
{
    struct summary_file file = { NULL };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        file.exists[side] = diff->name[side] != NULL;
        summary->total.bytes[side] += file.bytes[side] = diff->bytes[side];
        summary->total.instructions[side] += file.instructions[side] = diff->instructions[side];
    }
    if (!diff->differs)
        return;
    file.path = arena_join(keep, path, "");
    *APPEND(keep, summary->files) = file;
    if (!file.exists[SIDE_OLD] || !file.exists[SIDE_NEW])
        return;

    summary->changes.indexes.arena = keep;
    struct arena *const scratch = pieces->indexes.arena;
    const char *const name = text_safe(scratch, span_of(path));
    const size_t whole_file = add_owner(summary, file.path, name);
    const struct piece_groups groups = pieces_grouped(scratch, pieces, kinds);
    for (size_t i = 0; i < groups.count; i++) {
        const struct piece_group *const group = &groups.items[i];
        const size_t containers =
            pieces->owners.items[group->owners.items[0]]
                ? add_owner(summary, file.path,
                            arena_printf(scratch, "%s (%s)", name,
                                         owners_text(scratch, pieces, group->owners, SIZE_MAX)))
                : whole_file;
        for (size_t k = 0; k < group->pieces.count; k++) {
            const struct piece piece = *group->pieces.items[k];
            pieces_add(&summary->changes, scratch, piece, "",
                       piece.kind == PIECE_APPLICATION ? containers : whole_file);
        }
    }
    if (diff->surroundings.summary && kinds >> PIECE_OTHER & 1)
        pieces_add(&summary->changes, scratch,
                   (struct piece){ PIECE_OTHER, diff->surroundings.summary }, "", whole_file);
}

/* Changes that are otherwise equal keep the order in which they were met. */
static int by_rank(const void *a, const void *b)
{
    const struct piece *const first = *(const struct piece *const *)a;
    const struct piece *const second = *(const struct piece *const *)b;
    if ((first->kind == PIECE_APPLICATION) != (second->kind == PIECE_APPLICATION))
        return first->kind == PIECE_APPLICATION ? -1 : 1;
    if (first->owners.count != second->owners.count)
        return first->owners.count > second->owners.count ? -1 : 1;
    return (first > second) - (first < second);
}

struct piece_group summary_listed_changes(struct arena *arena, const struct summary *summary)
{
    struct pieces merged = { .indexes.arena = arena };
    for (size_t i = 0; i < summary->changes.list.count; i++) {
        const struct piece *const change = &summary->changes.list.items[i];
        /* A field that has another value in each file, such as a count, becomes one change. */
        if (change->owners.count == 1 && change->field) {
            struct piece *const field =
                pieces_add(&merged, arena, (struct piece){ PIECE_OTHER, change->field }, "",
                           change->owners.items[0]);
            field->text = field->field
                              ? arena_printf(arena, "%s: changed in various ways", change->field)
                              : change->text;
            field->field = change->field;
        } else if (change->owners.count > 1 || change->kind != PIECE_SHARED_EDIT) {
            *APPEND(arena, merged.list) = *change;
        }
    }
    struct piece_group sorted = { { 0 } };
    ALLOCATE(arena, sorted.pieces, merged.list.count);
    for (size_t i = 0; i < merged.list.count; i++)
        sorted.pieces.items[i] = &merged.list.items[i];
    SORT(sorted.pieces, by_rank);
    return sorted;
}
