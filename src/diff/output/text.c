/* The differences between two files as text. */
#include "diff/output/output.h"

#include "text/text.h"

#include <inttypes.h>

enum {
    /* As in git. */
    LONGEST_FUNCTION_LINE = 80,
};

void put_interface_change(const struct printer *printer, const struct interface_change *change)
{
    const enum side side = change->value[SIDE_NEW] ? SIDE_NEW : SIDE_OLD;
    put_title(printer, change->path, "");
    buffer_byte(printer->out, ' ');
    if (change->value[other_side(side)]) {
        put_arrow(printer, change->value[SIDE_OLD], change->value[SIDE_NEW]);
    } else {
        put_colored(printer, side, verb_of(side));
        buffer_printf(printer->out, ", %s", change->value[side]);
    }
    if (change->note)
        buffer_printf(printer->out, "; %s", change->note);
}

const char *code_change_title(struct arena *arena, const struct code_change *change)
{
    const char *const part = location_text(arena, change->location);
    if (!code_change_has_lines(change) || *change->text == '\0')
        return part;
    return arena_printf(arena, "%s %s%s", part, change->kind == CODE_SOURCE ? "source " : "",
                        change->text);
}

static void word_code_change(const struct wording *wording, const struct code_change *change)
{
    const struct printer *const printer = &wording->printer;
    const char *const title = code_change_title(printer->arena, change);
    for (size_t i = 0; i < change->hunks.count; i++) {
        put_title(printer, title, "");
        const struct piece piece = { change->kind == CODE_DECLARATIONS ? PIECE_OTHER : PIECE_HUNK,
                                     .title_size = printer->out->size };
        for (size_t j = 0; j < change->hunks.items[i].count; j++)
            put_row(printer, &change->hunks.items[i].items[j]);
        end_piece(wording, piece);
    }
    if (change->hunks.count > 0)
        return;
    put_title(printer, title, "");
    if (!code_change_has_lines(change))
        buffer_printf(printer->out, " %s", change->text);
    end_piece(wording, (struct piece){ PIECE_OTHER });
}

static void word_fields(const struct wording *wording, struct changes fields, bool are_wholes)
{
    for (size_t i = 0; i < fields.count; i++) {
        if (fields.items[i].is_explained || !fields.items[i].path != are_wholes)
            continue;
        put_field_change(&wording->printer, &fields.items[i]);
        end_piece(wording,
                  (struct piece){ kind_of_field_change(wording->printer.arena, &fields.items[i]) });
    }
}

void word_shader(struct wording wording, const struct shader_diff *shader)
{
    wording.copies = &(struct dictionary){ .arena = wording.printer.arena };
    wording.lone_hash = shader->lone_hash;
    word_fields(&wording, shader->fields, true);
    for (size_t i = 0; i < shader->interface.count; i++) {
        put_interface_change(&wording.printer, &shader->interface.items[i]);
        end_piece(&wording, (struct piece){ PIECE_APPLICATION });
    }
    for (size_t i = 0; i < shader->code.count; i++)
        word_code_change(&wording, &shader->code.items[i]);
    word_fields(&wording, shader->fields, false);
}

static void put_gap(const struct printer *printer)
{
    buffer_text(printer->out, printer->is_flush_left ? "" : "  ");
    put_in_color(printer, COLOR_HUNK, "...");
    buffer_byte(printer->out, '\n');
}

/* `owners` is NULL for a file's only container. */
static void put_group(const struct printer *printer, const struct piece_group *group,
                      const char *owners)
{
    struct buffer lines = { .arena = printer->arena };
    struct printer inner = *printer;
    inner.out = &lines;
    const struct piece *last = NULL;
    for (size_t i = 0; i < group->pieces.count; i++) {
        const struct piece *const piece = group->pieces.items[i];
        const bool continues = last && piece->title_size > 0 &&
                               last->title_size == piece->title_size &&
                               memcmp(last->text, piece->text, piece->title_size) == 0;
        if (continues && piece->kind == PIECE_HUNK)
            put_gap(&inner);
        if (piece->kind == PIECE_WHOLE && (!owners || last))
            put_in_color(&inner, COLOR_TITLE, "File");
        buffer_text(&lines, piece->text + (continues ? piece->title_size + strlen("\n") : 0));
        buffer_byte(&lines, '\n');
        last = piece;
    }
    struct span rest = buffer_span(&lines);
    if (owners) {
        const bool is_whole = group->pieces.items[0]->kind == PIECE_WHOLE;
        put_in_color(printer, COLOR_TITLE, arena_join(printer->arena, owners, is_whole ? "" : ":"));
        buffer_append(printer->out, is_whole ? text_take_line(&rest) : span_of("\n"));
    }
    (owners && !printer->is_flush_left ? append_indented : buffer_append)(printer->out, rest);
}

/* As in "-12,7". By diff(1)'s rules a count of 1 is left out, and no lines start one line early. */
static const char *patch_range(struct arena *arena, struct rows hunk, enum side side)
{
    size_t count = 0;
    for (size_t i = 0; i < hunk.count; i++)
        count += hunk.items[i].kind != row_kind_of(other_side(side));
    const uint32_t start = hunk.items[0].line[side] - (count == 0);
    return count == 1 ? arena_printf(arena, "%c%" PRIu32, row_kind_of(side), start)
                      : arena_printf(arena, "%c%" PRIu32 ",%zu", row_kind_of(side), start, count);
}

static const char *shown_name(struct arena *arena, const char *name, const char *if_absent)
{
    return name ? text_safe(arena, span_of(name)) : if_absent;
}

/* Git's rule for the line that it quotes after a hunk's @@, unless it knows the language. */
static bool starts_function(const struct row *row)
{
    const uint8_t first = row->text.size > 0 ? row->text.data[0] : ' ';
    return row->kind != ROW_ADDED && (is_letter(first) || first == '_' || first == '$');
}

static void put_text_hunks(const struct printer *printer, struct text_hunks text,
                           void (*put_line)(const struct printer *printer, const struct row *row))
{
    struct arena *const arena = printer->arena;
    struct span function = { NULL, 0 };
    const struct row *passed = text.rows.items;
    for (size_t i = 0; i < text.hunks.count; i++) {
        const struct rows hunk = text.hunks.items[i];
        for (; passed < hunk.items; passed++)
            if (starts_function(passed))
                function = without_line_end(passed->text);
        if (function.size > LONGEST_FUNCTION_LINE)
            function.size = utf8_start(function, LONGEST_FUNCTION_LINE);
        const bool has_numbers = hunk.items[0].line[SIDE_NEW] > 0;
        if (has_numbers || i > 0) {
            buffer_text(printer->out,
                        put_line == put_row && !printer->is_flush_left ? "\n  " : "\n");
            put_in_color(printer, COLOR_HUNK,
                         has_numbers ? arena_printf(arena, "@@ %s %s @@",
                                                    patch_range(arena, hunk, SIDE_OLD),
                                                    patch_range(arena, hunk, SIDE_NEW))
                                     : "...");
        }
        buffer_fill(printer->out, ' ', function.size > 0);
        put_keeping_tabs(printer, without_trailing_spaces(function));
        for (size_t j = 0; j < hunk.count; j++)
            put_line(printer, &hunk.items[j]);
    }
    buffer_byte(printer->out, '\n');
}

static void put_patch(const struct printer *printer, const struct file_diff *diff)
{
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        buffer_fill(printer->out, '\n', side == SIDE_NEW);
        put_in_color(printer, COLOR_TITLE,
                     arena_printf(printer->arena, "%s %s", side == SIDE_OLD ? "---" : "+++",
                                  shown_name(printer->arena, diff->name[side], "/dev/null")));
    }
    put_text_hunks(printer, diff->plain_text, put_patch_row);
}

void put_file(const struct printer *printer, const struct file_diff *diff,
              const struct pieces *pieces, unsigned kinds)
{
    if (diff->plain_text.hunks.count > 0) {
        put_patch(printer, diff);
        return;
    }
    const struct piece_groups groups = pieces_grouped(printer->arena, pieces, kinds);
    for (size_t i = 0; i < groups.count; i++) {
        const struct owners owners = groups.items[i].owners;
        put_group(printer, &groups.items[i],
                  pieces->owners.items[owners.items[0]]
                      ? owners_text(printer->arena, pieces, owners, SIZE_MAX)
                      : NULL);
    }
    if (diff->surroundings.summary) {
        put_in_color(printer, COLOR_TITLE, diff->surroundings.summary);
        buffer_fill(printer->out, ':', diff->surroundings.text.hunks.count > 0);
        put_text_hunks(printer, diff->surroundings.text, put_row);
    }
}

void put_verdict(const struct printer *printer, const struct file_diff *diff)
{
    if (diff->differs)
        buffer_printf(printer->out, "Files %s and %s differ\n",
                      shown_name(printer->arena, diff->name[SIDE_OLD], "(none)"),
                      shown_name(printer->arena, diff->name[SIDE_NEW], "(none)"));
}
