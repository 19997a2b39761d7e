/* Colours, arrows, titles and the lines of a hunk. */
#include "diff/output/output.h"

#include "text/text.h"

#define COLOR_OFF "\033[m"

static const char *const side_colors[SIDE_COUNT] = { "\033[31m", "\033[32m" };

const char *verb_of(enum side side)
{
    return side == SIDE_OLD ? "removed" : "added";
}

static void set_color(const struct printer *printer, const char *color)
{
    if (printer->color)
        buffer_text(printer->out, color);
}

void put_in_color(const struct printer *printer, const char *color, const char *text)
{
    set_color(printer, color);
    buffer_text(printer->out, text);
    set_color(printer, COLOR_OFF);
}

void put_colored(const struct printer *printer, enum side side, const char *text)
{
    put_in_color(printer, side_colors[side], text);
}

void put_arrow(const struct printer *printer, const char *old, const char *new)
{
    put_colored(printer, SIDE_OLD, old);
    buffer_text(printer->out, " -> ");
    put_colored(printer, SIDE_NEW, new);
}

void put_title(const struct printer *printer, const char *title, const char *suffix)
{
    put_in_color(printer, COLOR_TITLE, arena_printf(printer->arena, "%s%s:", title, suffix));
}

void put_keeping_tabs(const struct printer *printer, struct span line)
{
    while (line.size > 0) {
        const size_t tab = span_find(line, 0, '\t');
        text_append_safely(printer->out, span_slice(line, 0, tab));
        buffer_fill(printer->out, '\t', tab < line.size);
        line = span_from(line, tab + 1);
    }
}

static void put_signed_line(const struct printer *printer, const struct row *row, bool is_spaced)
{
    const struct span line = without_line_end(row->text);
    if (row->kind != ROW_SAME)
        set_color(printer, side_colors[row_side(row)]);
    buffer_byte(printer->out, (uint8_t)row->kind);
    buffer_fill(printer->out, ' ', is_spaced && line.size > 0);
    put_keeping_tabs(printer, line);
    if (row->kind != ROW_SAME)
        set_color(printer, COLOR_OFF);
}

void put_row(const struct printer *printer, const struct row *row)
{
    buffer_text(printer->out, printer->is_flush_left ? "\n" : "\n  ");
    put_signed_line(printer, row, true);
    if (row->note)
        buffer_printf(printer->out, "  (%s)", row->note);
}

void put_patch_row(const struct printer *printer, const struct row *row)
{
    const struct span end = span_from(row->text, without_line_end(row->text).size);
    buffer_byte(printer->out, '\n');
    put_signed_line(printer, row, false);
    buffer_fill(printer->out, '\r', span_has(end, '\r'));
    if (!span_has(end, '\n'))
        buffer_text(printer->out, "\n\\ No newline at end of file");
}

void append_indented(struct buffer *out, struct span lines)
{
    while (lines.size > 0) {
        buffer_text(out, "  ");
        buffer_append(out, text_take_line(&lines));
    }
}
