/* The differences between two files as text. */
#include "diff/output/output.h"

#include "diff/output/printer.h"
#include "text/text.h"

#include <inttypes.h>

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

static void put_hunks(const struct printer *printer, struct hunks hunks, bool marks_gaps)
{
    for (size_t i = 0; i < hunks.count; i++) {
        if (i > 0 && marks_gaps) {
            buffer_text(printer->out, "\n  ");
            put_in_color(printer, COLOR_HUNK, "...");
        }
        for (size_t j = 0; j < hunks.items[i].count; j++)
            put_row(printer, &hunks.items[i].items[j]);
    }
}

const char *code_change_title(struct arena *arena, const struct code_change *change)
{
    const char *const part = location_text(arena, change->location);
    if (!code_change_has_lines(change) || *change->text == '\0')
        return part;
    return arena_printf(arena, "%s %s%s", part, change->kind == CODE_SOURCE ? "source " : "",
                        change->text);
}

static void put_code_change(const struct printer *printer, const struct code_change *change)
{
    put_title(printer, code_change_title(printer->arena, change), "");
    if (code_change_has_lines(change))
        put_hunks(printer, change->hunks, change->kind != CODE_DECLARATIONS);
    else
        buffer_printf(printer->out, " %s", change->text);
}

static void put_shader(const struct printer *printer, const struct shader_diff *shader)
{
    for (size_t i = 0; i < shader->interface.count; i++) {
        put_interface_change(printer, &shader->interface.items[i]);
        buffer_byte(printer->out, '\n');
    }
    for (size_t i = 0; i < shader->code.count; i++) {
        put_code_change(printer, &shader->code.items[i]);
        buffer_byte(printer->out, '\n');
    }
    for (size_t i = 0; i < shader->fields.count; i++) {
        if (shader->fields.items[i].is_explained)
            continue;
        put_field_change(printer, &shader->fields.items[i]);
        buffer_byte(printer->out, '\n');
    }
}

static void put_named_shader(const struct printer *printer, const struct shader_diff *shader)
{
    struct printer inner = *printer;
    if (!shader->fields.items[0].path) {
        inner.whole = shader->name;
        put_shader(&inner, shader);
        return;
    }
    struct buffer lines = { .arena = printer->arena };
    inner.out = &lines;
    put_shader(&inner, shader);
    put_title(printer, shader->name, "");
    buffer_byte(printer->out, '\n');
    append_indented(printer->out, buffer_span(&lines));
    buffer_release(&lines);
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

static void put_patch(const struct printer *printer, const struct file_diff *diff)
{
    struct arena *const arena = printer->arena;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        buffer_fill(printer->out, '\n', side == SIDE_NEW);
        put_in_color(printer, COLOR_TITLE,
                     arena_printf(arena, "%s %s", side == SIDE_OLD ? "---" : "+++",
                                  shown_name(arena, diff->name[side], "/dev/null")));
    }
    for (size_t i = 0; i < diff->plain_text.count; i++) {
        const struct rows hunk = diff->plain_text.items[i];
        buffer_byte(printer->out, '\n');
        put_in_color(printer, COLOR_HUNK,
                     arena_printf(arena, "@@ %s %s @@", patch_range(arena, hunk, SIDE_OLD),
                                  patch_range(arena, hunk, SIDE_NEW)));
        for (size_t j = 0; j < hunk.count; j++)
            put_patch_row(printer, &hunk.items[j]);
    }
    buffer_byte(printer->out, '\n');
}

void diff_write_text(struct buffer *out, const struct file_diff *diff, bool color)
{
    const struct printer printer = printer_of(out, color);
    if (diff->plain_text.count > 0) {
        put_patch(&printer, diff);
        return;
    }
    for (size_t i = 0; i < diff->shaders.count; i++)
        (diff->shaders.items[i].name ? put_named_shader : put_shader)(&printer,
                                                                      &diff->shaders.items[i]);
    if (diff->surroundings.summary) {
        put_in_color(&printer, COLOR_TITLE, diff->surroundings.summary);
        buffer_fill(out, ':', diff->surroundings.hunks.count > 0);
        put_hunks(&printer, diff->surroundings.hunks, true);
        buffer_byte(out, '\n');
    }
}

void diff_write_verdict(struct buffer *out, const struct file_diff *diff)
{
    if (diff->differs)
        buffer_printf(out, "Files %s and %s differ\n",
                      shown_name(out->arena, diff->name[SIDE_OLD], "(none)"),
                      shown_name(out->arena, diff->name[SIDE_NEW], "(none)"));
}
