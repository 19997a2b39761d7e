/*
 * Each change of a shader in words. For a summary, a change must read the same in every file that
 * has it, so it loses whatever is particular to its file.
 */
#include "diff/output/output.h"

#include "container/traits.h"
#include "text/hex.h"
#include "text/text.h"
#include "tree/write.h"

#include <inttypes.h>

enum {
    /* An added or removed map is one line if it fits in this many bytes, and otherwise a block. */
    LONGEST_INLINE = 320,
    /* Differences with fewer equal bytes between them are one range. */
    RANGE_GAP = 8,
    /* A differing range of up to this many bytes is shown with its old and new values. */
    LONGEST_SHOWN_RANGE = 4,
    /* A summary takes a longer change to a function to be particular to its file. */
    LONGEST_SHARED_EDIT = 8,
};

/* Turns what its printer prints into the pieces of one container. */
struct wording {
    struct printer printer;
    bool is_summary;
    const struct shader_diff *shader;
    struct pieces *pieces;
    size_t owner;
    /* How often the container has had each text, since an unrolled loop repeats a hunk. */
    struct dictionary copies;
};

/* Adds a piece whose text is what has been printed since the last one. */
static void end_piece(struct wording *wording, struct piece piece)
{
    struct arena *const arena = wording->printer.arena;
    /* A container that was added or removed is shown in one place, with only its exact copies. */
    const uint64_t lone_hash = wording->shader->lone_hash;
    if (lone_hash != 0 && piece.kind == PIECE_APPLICATION)
        piece.kind = PIECE_OTHER;
    piece.text = buffer_take_string(wording->printer.out);
    const size_t copy = (*dictionary_intern(&wording->copies, span_of(piece.text), 0))++;
    pieces_add(wording->pieces, arena, piece,
               wording->is_summary ? "" : arena_printf(arena, "%zu %" PRIx64 ":", copy, lone_hash),
               wording->owner);
}

/* The two texts and a colon, in bold. */
static void put_title(const struct printer *printer, const char *title, const char *suffix)
{
    put_in_color(printer, COLOR_TITLE, arena_printf(printer->arena, "%s%s:", title, suffix));
}

static void word_phrase(struct wording *wording, enum piece_kind kind, const char *title,
                        const char *phrase)
{
    put_title(&wording->printer, title, "");
    buffer_printf(wording->printer.out, "%s%s", *phrase ? " " : "", phrase);
    end_piece(wording, (struct piece){ kind });
}

/* "old -> new", after `before`. */
static void put_arrow(const struct printer *printer, const char *before, const char *old,
                      const char *new)
{
    buffer_text(printer->out, before);
    put_colored(printer, SIDE_OLD, old);
    buffer_text(printer->out, " -> ");
    put_colored(printer, SIDE_NEW, new);
}

/* " added" or " removed", and then `rest`. */
static void put_verb(const struct printer *printer, enum side side, const char *rest)
{
    buffer_byte(printer->out, ' ');
    put_colored(printer, side, verb_of(side));
    buffer_text(printer->out, rest);
}

static void word_interface_change(struct wording *wording, const struct interface_change *change)
{
    const struct printer *const printer = &wording->printer;
    const enum side side = change->value[SIDE_NEW] ? SIDE_NEW : SIDE_OLD;
    put_title(printer, change->path, "");
    if (change->value[other_side(side)])
        put_arrow(printer, " ", change->value[SIDE_OLD], change->value[SIDE_NEW]);
    else
        put_verb(printer, side, arena_join(printer->arena, ", ", change->value[side]));
    if (change->note)
        buffer_printf(printer->out, "; %s", change->note);
    end_piece(wording, (struct piece){ PIECE_APPLICATION });
}

/* Code */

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
 * Words the changed lines of some hunks for a summary. False, with nothing worded, if they are too
 * many, or if only the numbers tell a line from the one that replaced it.
 */
static bool sum_up_lines(struct wording *wording, enum piece_kind kind, const char *title,
                         struct hunks hunks)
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
    end_piece(wording, (struct piece){ kind });
    return true;
}

static void sum_up_code_change(struct wording *wording, const struct code_change *change,
                               const char *title)
{
    if (change->kind == CODE_FUNCTION) {
        /* The title has no name, so that functions of any name can share the change. */
        word_phrase(wording, PIECE_OTHER, change->location.text, "instructions changed");
        sum_up_lines(wording, PIECE_SHARED_EDIT, change->location.text, change->hunks);
    } else if (change->kind == CODE_DECLARATIONS) {
        for (size_t i = 0; i < change->hunks.count; i++)
            if (!sum_up_lines(wording, PIECE_OTHER, title,
                              (struct hunks){ &change->hunks.items[i], 1 }))
                word_phrase(wording, PIECE_OTHER, title, "changed");
    } else if (change->kind == CODE_ENCODING) {
        word_phrase(wording, PIECE_OTHER, title, change->text);
    } else if (change->kind != CODE_REPEATED) {
        word_phrase(wording, PIECE_OTHER, title,
                    change->kind == CODE_UNREADABLE ? "the code cannot be read" : "changed");
    }
}

static void word_code_change(struct wording *wording, const struct code_change *change)
{
    const struct printer *const printer = &wording->printer;
    const bool has_lines = code_change_has_lines(change);
    const char *title = change->location.text;
    if (has_lines && *change->text)
        title = arena_printf(printer->arena, "%s %s%s", title,
                             change->kind == CODE_SOURCE ? "source " : "", change->text);
    if (wording->is_summary)
        sum_up_code_change(wording, change, title);
    else if (change->hunks.count == 0)
        word_phrase(wording, PIECE_OTHER, title, has_lines ? "" : change->text);
    for (size_t i = 0; i < change->hunks.count && !wording->is_summary; i++) {
        put_title(printer, title, "");
        const struct piece piece = { change->kind == CODE_DECLARATIONS ? PIECE_OTHER : PIECE_HUNK,
                                     .title_size = printer->out->size };
        for (size_t j = 0; j < change->hunks.items[i].count; j++)
            put_row(printer, &change->hunks.items[i].items[j]);
        end_piece(wording, piece);
    }
}

/* Fields */

const char *change_source(struct arena *arena, const struct change *change)
{
    const char *const name = change->kind == CHANGE_LINES ? change->value[SIDE_NEW]->comment : NULL;
    return shown_name(arena, span_of(name ? name : ""));
}

static void put_lines(const struct printer *printer, const struct change *change, const char *title)
{
    const struct rows lines = change->lines;
    const size_t start = change->start[row_side(&lines.items[lines.count - 1])];
    const bool in_text = change->value[SIDE_NEW]->kind == NODE_TEXT;
    const char *const source = change_source(printer->arena, change);
    struct buffer where = { .arena = printer->arena };
    buffer_printf(&where, in_text ? ", line %zu%s" : "[%zu]%s", start + in_text,
                  *source ? " of " : "");
    buffer_text(&where, source);
    put_title(printer, title, buffer_string(&where));
    for (size_t i = 0; i < lines.count; i++)
        put_row(printer, &lines.items[i]);
}

static const char *indexes(struct arena *arena, size_t start, size_t count)
{
    return count == 1 ? arena_printf(arena, "[%zu]", start)
                      : arena_printf(arena, "[%zu..%zu]", start, start + count - 1);
}

static void put_move(const struct printer *printer, const struct change *change, const char *title)
{
    const char *const from = indexes(printer->arena, change->start[SIDE_OLD], change->count);
    put_title(printer, title, change->path->label ? "" : from);
    buffer_text(printer->out, " moved ");
    if (change->path->label)
        buffer_printf(printer->out, "from %s ", from);
    buffer_printf(printer->out, "to %s",
                  indexes(printer->arena, change->start[SIDE_NEW], change->count));
}

bool next_difference(const struct change *change, struct byte_range *range)
{
    const struct span old = change->value[SIDE_OLD]->bytes;
    const struct span new = change->value[SIDE_NEW]->bytes;
    size_t end = range->offset + range->size;
    range->offset = end += span_common_prefix(span_from(old, end), span_from(new, end));
    for (size_t at = end; (at < old.size || at < new.size) && at - end < RANGE_GAP; at++)
        if (at >= old.size || at >= new.size || old.data[at] != new.data[at])
            end = at + 1;
    range->size = end - range->offset;
    return range->size > 0;
}

static void put_opaque(const struct printer *printer, const struct change *change)
{
    struct arena *const arena = printer->arena;
    const struct span old = change->value[SIDE_OLD]->bytes;
    const struct span new = change->value[SIDE_NEW]->bytes;
    if (old.size == new.size)
        buffer_printf(printer->out, " %zu", old.size);
    else
        put_arrow(printer, " ", arena_printf(arena, "%zu", old.size),
                  arena_printf(arena, "%zu", new.size));
    struct byte_range range = { 0 };
    for (size_t i = 0; i < MOST_RANGES && next_difference(change, &range); i++) {
        const struct span before = span_slice(old, range.offset, range.size);
        const struct span after = span_slice(new, range.offset, range.size);
        buffer_printf(printer->out, "%s0x%zx", i == 0 ? " bytes, differing at " : ", ",
                      range.offset);
        if (range.size > 1)
            buffer_printf(printer->out, "..0x%zx", range.offset + range.size - 1);
        if (range.size <= LONGEST_SHOWN_RANGE && before.size == after.size) {
            put_arrow(printer, " (", hex_string(arena, before), hex_string(arena, after));
            buffer_byte(printer->out, ')');
        }
    }
    if (next_difference(change, &range))
        buffer_text(printer->out, " and further on");
}

static const char *inline_text(struct arena *arena, const struct node *value)
{
    if (!value)
        return "(none)";
    struct buffer text = { .arena = arena };
    yaml_write_inline(&text, copy_tree(arena, value, size_if_long));
    if (value->comment)
        buffer_printf(&text, " (%s)", text_safe(arena, span_of(value->comment)));
    return buffer_string(&text);
}

static void put_lone_value(const struct printer *printer, enum side side, const struct node *value)
{
    struct arena *const arena = printer->arena;
    const char *const text = inline_text(arena, value);
    const bool is_block = value->kind == NODE_MAP && strlen(text) > LONGEST_INLINE;
    put_verb(printer, side, is_block ? "" : arena_join(arena, " ", text));
    if (is_block)
        for (struct span lines = yaml_lines(arena, copy_tree(arena, value, size_if_long));
             lines.size > 0;)
            put_row(printer, &(struct row){ row_kind_of(side), .text = text_take_line(&lines) });
}

static void put_value(const struct printer *printer, const struct change *change, const char *title)
{
    struct arena *const arena = printer->arena;
    const struct node *const old = change->value[SIDE_OLD];
    const struct node *const new = change->value[SIDE_NEW];
    const enum side side = new ? SIDE_NEW : SIDE_OLD;
    const struct node *const lone = old && new ? NULL : change->value[side];
    put_title(printer, title, "");
    /* A key's single value keeps its arrow: "Stream: added 1" could be taken for a sum. */
    const bool is_key = change->path && change->path->key.size > 0;
    if (lone && change_is_whole(change))
        put_verb(printer, side,
                 arena_printf(arena, ", %zu byte%s", lone->bytes.size, plural(lone->bytes.size)));
    else if (lone && (!is_key || lone->kind == NODE_MAP))
        put_lone_value(printer, side, lone);
    else if (old && new &&change_is_opaque(change))
        put_opaque(printer, change);
    else
        put_arrow(printer, " ", inline_text(arena, old), inline_text(arena, new));
}

/* False if a summary can have the change with its values. Bytes differ from file to file. */
static bool sum_up_field(struct wording *wording, const struct change *change, enum piece_kind kind,
                         struct location at)
{
    const struct node *const new = change->value[SIDE_NEW];
    if (!change->path)
        at.text = wording->shader->name ? wording->shader->name : "File";
    if (change_is_whole(change))
        word_phrase(wording, kind, at.text, verb_of(new ? SIDE_NEW : SIDE_OLD));
    /* fxc counts each class of instructions there, so any change of code changes several. */
    else if (strcmp(at.part, "STAT") == 0)
        word_phrase(wording, kind, at.part, "statistics changed");
    else if (!change->path || change->kind == CHANGE_LINES || change_is_opaque(change) ||
             (new &&new->kind == NODE_BYTES))
        word_phrase(wording, kind, at.text, "changed");
    else
        return false;
    return true;
}

/* The title of a change that has no path is empty, for put_file() to put a name before. */
static void word_field(struct wording *wording, const struct change *change)
{
    const struct location at = change_location(wording->printer.arena, change);
    struct piece piece = { change->path ? PIECE_OTHER : PIECE_WHOLE };
    if (part_has_trait(span_of(at.part), TRAIT_ROOT_SIGNATURE))
        piece.kind = PIECE_APPLICATION;
    else if (wording->is_summary)
        piece.field = at.text;
    if (change->is_explained ||
        (wording->is_summary && sum_up_field(wording, change, piece.kind, at)))
        return;
    if (change->kind == CHANGE_LINES)
        put_lines(&wording->printer, change, at.text);
    else if (change->kind == CHANGE_MOVE && change->path)
        put_move(&wording->printer, change, at.text);
    else
        put_value(&wording->printer, change, at.text);
    end_piece(wording, piece);
}

void word_shader(const struct diff_options *options, struct pieces *pieces,
                 const struct shader_diff *shader)
{
    struct buffer text = { .arena = diff_arena(options) };
    struct wording wording = { printer_for(options, &text),
                               options->is_summary,
                               shader,
                               pieces,
                               pieces_add_owner(pieces, shader->name, NULL),
                               { text.arena } };
    wording.printer.color &= !options->is_summary;
    size_t field = 0;
    for (; field < shader->fields.count && !shader->fields.items[field].path; field++)
        word_field(&wording, &shader->fields.items[field]);
    for (size_t i = 0; i < shader->interface.count; i++)
        word_interface_change(&wording, &shader->interface.items[i]);
    for (size_t i = 0; i < shader->code.count; i++)
        word_code_change(&wording, &shader->code.items[i]);
    for (; field < shader->fields.count; field++)
        word_field(&wording, &shader->fields.items[field]);
}
