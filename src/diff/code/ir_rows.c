/* Paired lines of DXIL as the rows of a diff, with notes that help to read them. */
#include "diff/code/ir_pairing.h"

#include "text/text.h"

enum {
    /* So that a note stays a line of text. */
    MOST_FOLDED = 12,
    MOST_NOTED_OPERANDS = 2,
};

/* A reference that leads to the line `old` before, and to a line that is not its partner now. */
struct replacement {
    uint32_t old;
    uint32_t new;
};

/* How the references of two lines of one shape differ. */
struct replacements {
    struct replacement items[MOST_NOTED_OPERANDS];
    /* Of different ones. It stops at one more than the array holds. */
    size_t count;
    /* Another operand is the same value under a new number, so the text shows more than changed. */
    bool has_renumbering;
};

/* The last marked instruction in which a certain value was replaced. */
struct fold {
    /* The index of its added row, or 0 if there is no such instruction. */
    size_t row;
    uint32_t new_value;
    uint32_t count;
};

struct row_writer {
    const struct ir_pairing *pairing;
    struct rows rows;
    /* The line number that each side has reached. */
    uint32_t numbers[SIDE_COUNT];
    /* One for each line of the old function, from `first_line` on. NULL if nothing is folded. */
    struct fold *folds;
    size_t first_line;
};

static void add_row(struct row_writer *writer, enum row_kind kind, struct ir_edit edit,
                    const char *note)
{
    struct row *const row = APPEND(writer->pairing->arena, writer->rows);
    *row = (struct row){ kind, .note = note };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        row->line[side] = writer->numbers[side];
        if (edit.line[side] == UNPAIRED)
            continue;
        row->line[side] = ir_line_at(writer->pairing, side, edit.line[side])->number;
        writer->numbers[side] = row->line[side] + 1;
    }
    row->text = ir_line_at(writer->pairing, row_side(row), edit.line[row_side(row)])->text;
}

static void add_replacement(struct replacements *found, struct replacement replacement)
{
    for (size_t i = 0; i < found->count && i < MOST_NOTED_OPERANDS; i++)
        if (found->items[i].old == replacement.old && found->items[i].new == replacement.new)
            return;
    if (found->count < MOST_NOTED_OPERANDS)
        found->items[found->count] = replacement;
    found->count += found->count <= MOST_NOTED_OPERANDS;
}

/* None are found if the two lines differ in their shapes. */
static struct replacements replacements_in(const struct ir_pairing *pairing, struct ir_edit edit)
{
    const struct ir_line *const old = ir_line_at(pairing, SIDE_OLD, edit.line[SIDE_OLD]);
    const struct ir_line *const new = ir_line_at(pairing, SIDE_NEW, edit.line[SIDE_NEW]);
    const uint32_t *const olds =
        ir_references(&pairing->sides[SIDE_OLD].listing, edit.line[SIDE_OLD]);
    const uint32_t *const news =
        ir_references(&pairing->sides[SIDE_NEW].listing, edit.line[SIDE_NEW]);
    struct replacements found = { 0 };
    if (old->shape != new->shape || old->reference_count != new->reference_count)
        return found;
    for (size_t i = 0; i < old->reference_count; i++) {
        if (pairing->sides[SIDE_OLD].partners[olds[i]] != news[i])
            add_replacement(&found, (struct replacement){ olds[i], news[i] });
        else if (ir_is_in_body(ir_line_at(pairing, SIDE_OLD, olds[i])))
            found.has_renumbering |= !span_equal(ir_line_at(pairing, SIDE_OLD, olds[i])->name,
                                                 ir_line_at(pairing, SIDE_NEW, news[i])->name);
    }
    return found;
}

static const char *name_of(const struct ir_pairing *pairing, enum side side, size_t line)
{
    return text_excerpt(pairing->arena, ir_line_at(pairing, side, line)->name);
}

/* As in "%61 in place of %60". Both have their new numbers, unless one no longer exists. */
static const char *replacement_note(const struct ir_pairing *pairing,
                                    struct replacement replacement)
{
    const size_t partner = pairing->sides[SIDE_OLD].partners[replacement.old];
    return arena_printf(pairing->arena, "%%%s in place of %s%%%s",
                        name_of(pairing, SIDE_NEW, replacement.new),
                        partner == UNPAIRED ? "the removed " : "",
                        partner == UNPAIRED ? name_of(pairing, SIDE_OLD, replacement.old)
                                            : name_of(pairing, SIDE_NEW, partner));
}

static bool is_of_value(const struct ir_pairing *pairing, struct replacement replacement)
{
    return ir_is_in_body(ir_line_at(pairing, SIDE_OLD, replacement.old)) &&
           ir_is_in_body(ir_line_at(pairing, SIDE_NEW, replacement.new));
}

/* Fills in the notes that say which operand changed, where the text alone would not show that. */
static void write_notes(const struct ir_pairing *pairing, struct ir_edit edit,
                        const struct replacements *found, const char *notes[SIDE_COUNT])
{
    struct arena *const arena = pairing->arena;
    if (found->count == 0 || found->count > MOST_NOTED_OPERANDS)
        return;
    const bool looks_the_same =
        span_equal(ir_line_at(pairing, SIDE_OLD, edit.line[SIDE_OLD])->text,
                   ir_line_at(pairing, SIDE_NEW, edit.line[SIDE_NEW])->text);
    for (size_t i = 0; i < found->count; i++) {
        const struct replacement replacement = found->items[i];
        if (!is_of_value(pairing, replacement)) {
            /* The number of a node or an attribute group says nothing without its line. */
            for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
                const size_t line = side == SIDE_OLD ? replacement.old : replacement.new;
                notes[side] = arena_printf(
                    arena, "where %s", text_excerpt(arena, ir_line_at(pairing, side, line)->text));
            }
            return;
        }
        if (looks_the_same || found->has_renumbering)
            notes[SIDE_NEW] =
                arena_printf(arena, "%s%s%s", i > 0 ? notes[SIDE_NEW] : "", i > 0 ? ", " : "",
                             replacement_note(pairing, replacement));
    }
}

/*
 * Whether a note can replace the rows of this instruction. It must have a name for the note to use,
 * and all its uses of one value must have changed to one other value.
 */
static bool can_fold(const struct ir_pairing *pairing, struct ir_edit edit,
                     const struct replacements *found)
{
    if (found->count != 1 || !is_of_value(pairing, found->items[0]) ||
        ir_line_at(pairing, SIDE_NEW, edit.line[SIDE_NEW])->name.size == 0)
        return false;
    const uint32_t *const olds =
        ir_references(&pairing->sides[SIDE_OLD].listing, edit.line[SIDE_OLD]);
    const uint32_t *const news =
        ir_references(&pairing->sides[SIDE_NEW].listing, edit.line[SIDE_NEW]);
    for (size_t i = 0; i < ir_line_at(pairing, SIDE_OLD, edit.line[SIDE_OLD])->reference_count; i++)
        if (olds[i] == found->items[0].old && news[i] != found->items[0].new)
            return false;
    return true;
}

/*
 * Adds the instruction to the note of an earlier row with the same replacement. False if there is
 * no such row; its own row then becomes the one that later instructions are added to.
 */
static bool fold_replacement(struct row_writer *writer, struct ir_edit edit,
                             struct replacement replacement)
{
    const struct ir_pairing *const pairing = writer->pairing;
    struct fold *const fold = &writer->folds[replacement.old - writer->first_line];
    const bool has_row = fold->row > 0 && fold->row < writer->rows.count;
    if (!has_row || fold->new_value != replacement.new || fold->count == MOST_FOLDED) {
        *fold = (struct fold){ writer->rows.count + 1, replacement.new };
        return false;
    }
    const char *const note = replacement_note(pairing, replacement);
    struct row *const first = &writer->rows.items[fold->row];
    const char *const name = name_of(pairing, SIDE_NEW, edit.line[SIDE_NEW]);
    first->note = fold->count++ == 0
                      ? arena_printf(pairing->arena, "%s, and also in %%%s", note, name)
                      : arena_printf(pairing->arena, "%s, %%%s", first->note, name);
    add_row(writer, ROW_SAME, edit, note);
    return true;
}

static void add_pair(struct row_writer *writer, struct ir_edit edit)
{
    if (ir_lines_agree(writer->pairing, edit.line[SIDE_OLD])) {
        add_row(writer, ROW_SAME, edit, NULL);
        return;
    }
    const struct replacements found = replacements_in(writer->pairing, edit);
    if (writer->folds && can_fold(writer->pairing, edit, &found) &&
        fold_replacement(writer, edit, found.items[0]))
        return;
    const char *notes[SIDE_COUNT] = { NULL };
    write_notes(writer->pairing, edit, &found, notes);
    add_row(writer, ROW_REMOVED, edit, notes[SIDE_OLD]);
    add_row(writer, ROW_ADDED, edit, notes[SIDE_NEW]);
}

static struct ir_edit lone_edit(enum side side, size_t line)
{
    struct ir_edit edit = { { UNPAIRED, UNPAIRED } };
    edit.line[side] = line;
    return edit;
}

/* Adds the lines from `first` on that have moved together, and returns how many they are. */
static size_t add_moved(struct row_writer *writer, enum side side, size_t first, size_t end)
{
    const struct ir_side *const own = &writer->pairing->sides[side];
    size_t count = 1;
    while (writer->folds && first + count < end && own->has_moved[first + count] &&
           own->partners[first + count] == own->partners[first] + count)
        count++;
    const char *note = side == SIDE_OLD ? "moved away" : "moved here";
    if (count == 2)
        note = arena_printf(writer->pairing->arena, "%s with the next line", note);
    else if (count > 2)
        note = arena_printf(writer->pairing->arena, "%s with the next %zu lines", note, count - 1);
    add_row(writer, row_kind_of(side), lone_edit(side, first), note);
    for (size_t i = 1; i < count && side == SIDE_NEW; i++)
        add_row(writer, ROW_SAME, lone_edit(side, first + i), NULL);
    return count;
}

/* Adds the lines that were removed or added on one side, up to the next pair that is in order. */
static void add_lone_lines(struct row_writer *writer, enum side side, struct ir_range *rest)
{
    const struct ir_side *const own = &writer->pairing->sides[side];
    for (size_t *const line = &rest->start[side]; *line < rest->end[side];) {
        if (own->partners[*line] == UNPAIRED)
            add_row(writer, row_kind_of(side), lone_edit(side, (*line)++), NULL);
        else if (own->has_moved[*line])
            *line += add_moved(writer, side, *line, rest->end[side]);
        else
            return;
    }
}

struct rows ir_rows_of_function(const struct ir_pairing *pairing, struct ir_edit definition,
                                bool folds)
{
    struct ir_range rest = { { 0 } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        if (definition.line[side] == UNPAIRED)
            continue;
        rest.start[side] = definition.line[side];
        rest.end[side] = ir_body_end(&pairing->sides[side].listing, rest.start[side]);
    }
    struct row_writer writer = { pairing, .first_line = rest.start[SIDE_OLD] };
    if (folds)
        writer.folds =
            NEW_ARRAY(pairing->arena, struct fold, rest.end[SIDE_OLD] - writer.first_line);
    for (;;) {
        add_lone_lines(&writer, SIDE_OLD, &rest);
        add_lone_lines(&writer, SIDE_NEW, &rest);
        if (rest.start[SIDE_OLD] == rest.end[SIDE_OLD])
            return writer.rows;
        add_pair(&writer, (struct ir_edit){ { rest.start[SIDE_OLD]++, rest.start[SIDE_NEW]++ } });
    }
}

struct rows ir_rows_of_line(const struct ir_pairing *pairing, struct ir_edit edit)
{
    struct row_writer writer = { pairing };
    if (edit.line[SIDE_OLD] != UNPAIRED && edit.line[SIDE_NEW] != UNPAIRED)
        add_pair(&writer, edit);
    else
        add_row(&writer, edit.line[SIDE_OLD] != UNPAIRED ? ROW_REMOVED : ROW_ADDED, edit, NULL);
    return writer.rows;
}
