/* Colours, the lines of a hunk, and the differences between two files as text. */
#include "diff/output/output.h"

#include "text/text.h"

#include <inttypes.h>

#define COLOR_HUNK "\033[36m"

enum {
    /* As in git. */
    LONGEST_FUNCTION_LINE = 80,
};

struct printer printer_for(const struct diff_options *options, struct buffer *out)
{
    return (struct printer){ out->arena, out, options->has_color,
                             options->is_markdown ? ROWS_FLUSH_LEFT : ROWS_INDENTED };
}

const char *verb_of(enum side side)
{
    return side == SIDE_OLD ? "removed" : "added";
}

void put_in_color(const struct printer *printer, const char *color, const char *text)
{
    buffer_text(printer->out, printer->color ? color : "");
    buffer_text(printer->out, text);
    buffer_text(printer->out, printer->color ? "\033[m" : "");
}

void put_colored(const struct printer *printer, enum side side, const char *text)
{
    put_in_color(printer, side == SIDE_OLD ? "\033[31m" : "\033[32m", text);
}

void append_indented(struct buffer *out, struct span lines)
{
    while (lines.size > 0) {
        buffer_text(out, "  ");
        buffer_append(out, text_take_line(&lines));
    }
}

/* Untrusted text made safe, but for its tabs, with which sources are indented. */
static void append_keeping_tabs(struct buffer *out, struct span line)
{
    while (line.size > 0) {
        const size_t tab = span_find(line, 0, '\t');
        text_append_safely(out, span_slice(line, 0, tab));
        buffer_fill(out, '\t', tab < line.size);
        line = span_from(line, tab + 1);
    }
}

static void start_line(const struct printer *printer)
{
    buffer_text(printer->out, printer->style == ROWS_INDENTED ? "\n  " : "\n");
}

void put_row(const struct printer *printer, const struct row *row)
{
    const struct span text = without_line_end(row->text);
    const bool is_patch = printer->style == ROWS_AS_PATCH;
    struct buffer line = { .arena = printer->arena };
    buffer_byte(&line, (uint8_t)row->kind);
    buffer_fill(&line, ' ', !is_patch && text.size > 0);
    append_keeping_tabs(&line, text);
    start_line(printer);
    if (row->kind == ROW_SAME)
        buffer_append(printer->out, buffer_span(&line));
    else
        put_colored(printer, row_side(row), buffer_string(&line));
    buffer_release(&line);
    if (row->note)
        buffer_printf(printer->out, "  (%s)", row->note);
    buffer_fill(printer->out, '\r', is_patch && span_has(span_from(row->text, text.size), '\r'));
    if (is_patch && !span_ends_with(row->text, "\n"))
        buffer_text(printer->out, "\n\\ No newline at end of file");
}

/* The pieces from `first` on, under the names of their containers if the file has several. */
static void put_group(const struct printer *printer, const struct piece *first, const char *owners)
{
    struct buffer lines = { .arena = printer->arena };
    const struct printer inner = { printer->arena, &lines, printer->color, printer->style };
    const bool is_whole = first->kind == PIECE_WHOLE;
    const struct piece *last = NULL;
    for (const struct piece *piece = first; piece; last = piece, piece = piece->next) {
        const bool continues = last && piece->title_size > 0 &&
                               last->title_size == piece->title_size &&
                               memcmp(last->text, piece->text, piece->title_size) == 0;
        buffer_fill(&lines, '\n', last && !continues);
        if (continues && piece->kind == PIECE_HUNK) {
            start_line(&inner);
            put_in_color(&inner, COLOR_HUNK, "...");
        } else if (piece->kind == PIECE_WHOLE && (!owners || last)) {
            put_in_color(&inner, COLOR_TITLE, "File");
        }
        buffer_text(&lines, piece->text + (continues ? piece->title_size : 0));
    }
    buffer_byte(&lines, '\n');
    struct span rest = buffer_span(&lines);
    if (owners) {
        put_in_color(printer, COLOR_TITLE, arena_join(printer->arena, owners, is_whole ? "" : ":"));
        buffer_append(printer->out, is_whole ? text_take_line(&rest) : span_of("\n"));
    }
    (owners && printer->style == ROWS_INDENTED ? append_indented : buffer_append)(printer->out,
                                                                                  rest);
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

/* Git's rule for the line that it quotes after a hunk's @@, unless it knows the language. */
static bool starts_function(const struct row *row)
{
    const uint8_t first = row->text.size > 0 ? row->text.data[0] : ' ';
    return row->kind != ROW_ADDED && (is_letter(first) || first == '_' || first == '$');
}

static void put_hunks(const struct printer *printer, struct rows rows, size_t context_lines)
{
    struct arena *const arena = printer->arena;
    const struct hunks hunks = hunks_of(arena, rows, context_lines);
    struct span function = { NULL, 0 };
    const struct row *passed = rows.items;
    for (size_t i = 0; i < hunks.count; i++) {
        const struct rows hunk = hunks.items[i];
        for (; passed < hunk.items; passed++)
            if (starts_function(passed))
                function = passed->text;
        if (function.size > LONGEST_FUNCTION_LINE)
            function.size = utf8_start(function, LONGEST_FUNCTION_LINE);
        const bool has_numbers = hunk.items[0].line[SIDE_NEW] > 0;
        if (has_numbers || i > 0) {
            start_line(printer);
            put_in_color(printer, COLOR_HUNK,
                         has_numbers ? arena_printf(arena, "@@ %s %s @@",
                                                    patch_range(arena, hunk, SIDE_OLD),
                                                    patch_range(arena, hunk, SIDE_NEW))
                                     : "...");
        }
        buffer_fill(printer->out, ' ', function.size > 0);
        append_keeping_tabs(printer->out, text_trim(function));
        for (size_t j = 0; j < hunk.count; j++)
            put_row(printer, &hunk.items[j]);
    }
    buffer_byte(printer->out, '\n');
}

void put_file(const struct diff_options *options, const struct file_diff *diff, unsigned kinds,
              struct buffer *out)
{
    struct printer printer = printer_for(options, out);
    const bool is_patch = diff->text.count > 0 && !diff->surroundings;
    const struct piece_list groups = pieces_grouped(out->arena, diff->pieces, is_patch ? 0 : kinds);
    for (size_t i = 0; i < groups.list.count; i++)
        put_group(&printer, groups.list.items[i],
                  owners_text(out->arena, diff->pieces, groups.list.items[i], SIZE_MAX));
    for (enum side side = SIDE_OLD; side < SIDE_COUNT && is_patch; side++) {
        const char *const name =
            text_safe(out->arena, span_of(diff->name[side] ? diff->name[side] : "/dev/null"));
        buffer_fill(out, '\n', side == SIDE_NEW);
        put_in_color(&printer, COLOR_TITLE,
                     arena_join(out->arena, side == SIDE_OLD ? "--- " : "+++ ", name));
        printer.style = ROWS_AS_PATCH;
    }
    if (diff->surroundings) {
        put_in_color(&printer, COLOR_TITLE, diff->surroundings);
        buffer_fill(out, ':', diff->text.count > 0);
    }
    if (is_patch || diff->surroundings)
        put_hunks(&printer, diff->text, options->context_lines);
}
