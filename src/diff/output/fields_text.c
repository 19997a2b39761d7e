/* A changed field as text. */
#include "diff/output/output.h"

#include "container/traits.h"
#include "text/hex.h"
#include "text/text.h"
#include "tree/write.h"

enum {
    /* An added or removed map is one line if it fits in this many bytes, and otherwise a block. */
    LONGEST_INLINE = 320,
    /* A differing range of up to this many bytes is shown with its old and new values. */
    LONGEST_SHOWN_RANGE = 4,
};

static void put_heading(const struct printer *printer, const struct change *change,
                        const char *suffix)
{
    const struct location at = change_location(printer->arena, change);
    put_title(printer, location_text(printer->arena, at), suffix);
}

static void put_lines(const struct printer *printer, const struct change *change)
{
    const size_t start =
        change->start[change->value[SIDE_NEW]->list.count > 0 ? SIDE_NEW : SIDE_OLD];
    struct buffer where = { .arena = printer->arena };
    buffer_printf(&where, change->in_text ? ", line %zu" : "[%zu]", start + change->in_text);
    const char *const source = change_source(printer->arena, change);
    if (source)
        buffer_printf(&where, " of %s", text_safe(printer->arena, span_of(source)));
    put_heading(printer, change, buffer_string(&where));
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const struct node *const lines = readable_lines(printer->arena, change, side);
        for (size_t i = 0; i < lines->list.count; i++)
            put_row(printer,
                    &(struct row){ row_kind_of(side), .text = lines->list.items[i]->text });
    }
}

static const char *indexes(struct arena *arena, size_t start, size_t count)
{
    return count == 1 ? arena_printf(arena, "[%zu]", start)
                      : arena_printf(arena, "[%zu..%zu]", start, start + count - 1);
}

static void put_move(const struct printer *printer, const struct change *change)
{
    const char *const from = indexes(printer->arena, change->start[SIDE_OLD], change->count);
    put_heading(printer, change, change->path->label ? "" : from);
    buffer_text(printer->out, " moved ");
    if (change->path->label)
        buffer_printf(printer->out, "from %s ", from);
    buffer_printf(printer->out, "to %s",
                  indexes(printer->arena, change->start[SIDE_NEW], change->count));
}

static void put_range(const struct printer *printer, struct span old, struct span new,
                      struct byte_range range)
{
    buffer_printf(printer->out, "0x%zx", range.offset);
    if (range.size > 1)
        buffer_printf(printer->out, "..0x%zx", range.offset + range.size - 1);
    old = span_slice(old, range.offset, range.size);
    new = span_slice(new, range.offset, range.size);
    if (range.size <= LONGEST_SHOWN_RANGE && old.size == new.size) {
        buffer_text(printer->out, " (");
        put_arrow(printer, hex_string(printer->arena, old), hex_string(printer->arena, new));
        buffer_byte(printer->out, ')');
    }
}

static void put_opaque(const struct printer *printer, struct span old, struct span new)
{
    if (old.size == new.size)
        buffer_printf(printer->out, "%zu", old.size);
    else
        put_arrow(printer, arena_printf(printer->arena, "%zu", old.size),
                  arena_printf(printer->arena, "%zu", new.size));
    const struct byte_ranges ranges = differing_ranges(old, new);
    for (size_t i = 0; i < ranges.count; i++) {
        buffer_text(printer->out, i == 0 ? " bytes, differing at " : ", ");
        put_range(printer, old, new, ranges.items[i]);
    }
    if (ranges.has_more)
        buffer_text(printer->out, " and further on");
}

static const char *inline_text(struct arena *arena, const struct node *value)
{
    if (!value)
        return "(none)";
    struct buffer text = { .arena = arena };
    yaml_write_inline(&text, abridged(arena, value));
    if (value->comment)
        buffer_printf(&text, " (%s)", text_safe(arena, span_of(value->comment)));
    return buffer_string(&text);
}

static void put_lone_value(const struct printer *printer, enum side side, const struct node *value)
{
    const char *const text = inline_text(printer->arena, value);
    if (value->kind == NODE_MAP && strlen(text) > LONGEST_INLINE) {
        put_colored(printer, side, verb_of(side));
        for (struct span lines = yaml_lines(printer->arena, abridged(printer->arena, value));
             lines.size > 0;)
            put_row(printer, &(struct row){ row_kind_of(side), .text = text_take_line(&lines) });
    } else {
        put_colored(printer, side, arena_printf(printer->arena, "%s %s", verb_of(side), text));
    }
}

static void put_whole(const struct printer *printer, enum side side, size_t size)
{
    put_colored(printer, side, verb_of(side));
    buffer_printf(printer->out, ", %zu byte%s", size, plural(size));
}

static void put_value(const struct printer *printer, const struct change *change)
{
    const struct node *const old = change->value[SIDE_OLD];
    const struct node *const new = change->value[SIDE_NEW];
    const enum side side = new ? SIDE_NEW : SIDE_OLD;
    const struct node *const lone = old && new ? NULL : change->value[side];
    put_heading(printer, change, "");
    buffer_byte(printer->out, ' ');
    /* A key's single value keeps its arrow: "Stream: added 1" could be taken for a sum. */
    const bool is_key = change->path && change->path->key.size > 0;
    if (lone && change_is_whole(change))
        put_whole(printer, side, lone->bytes.size);
    else if (lone && (!is_key || lone->kind == NODE_MAP))
        put_lone_value(printer, side, lone);
    else if (change_is_opaque(change) && old && new)
        put_opaque(printer, old->bytes, new->bytes);
    else
        put_arrow(printer, inline_text(printer->arena, old), inline_text(printer->arena, new));
}

enum piece_kind kind_of_field_change(struct arena *arena, const struct change *change)
{
    if (!change->path)
        return PIECE_WHOLE;
    const bool is_of_root_signature =
        part_has_trait(span_of(change_location(arena, change).part), TRAIT_ROOT_SIGNATURE);
    return is_of_root_signature ? PIECE_APPLICATION : PIECE_OTHER;
}

void put_field_change(const struct printer *printer, const struct change *change)
{
    if (change->kind == CHANGE_LINES)
        put_lines(printer, change);
    else if (change->kind == CHANGE_MOVE)
        put_move(printer, change);
    else
        put_value(printer, change);
}
