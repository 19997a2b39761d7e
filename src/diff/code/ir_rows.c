/* Paired lines of DXIL as the rows of a diff, with notes that help to read them. */
#include "diff/code/code.h"

#include "text/text.h"

enum {
    /* So that a note stays a line of text. */
    MOST_FOLDED = 12,
    MOST_NOTED_OPERANDS = 2,
};

/* A reference that leads to the line `old` before, and to a line that is not its partner now. */
struct replacement {
    const struct ir_line *old;
    const struct ir_line *new;
};

/* How the references of two lines of one shape differ. */
struct replacements {
    /* Each is different. The search stops at one more than a note can have. */
    struct replacement items[MOST_NOTED_OPERANDS + 1];
    size_t count;
    /* Another operand is the same value under a new number, so the text shows more than changed. */
    bool has_renumbering;
};

/* The last marked instruction in which a certain value was replaced. */
struct fold {
    /* The index of its added row. */
    uint32_t row;
    uint32_t count;
    const struct ir_line *new_value;
};

struct row_writer {
    struct arena *arena;
    struct rows rows;
    /* The line number that each side has reached. */
    uint32_t numbers[SIDE_COUNT];
    /* One for each line of the old function, from `first` on. NULL if nothing is folded. */
    struct fold *folds;
    const struct ir_line *first;
};

/* An unchanged line is given as the new one. */
static void add_row(struct row_writer *writer, enum row_kind kind, const struct ir_line *line,
                    const char *note)
{
    struct row *const row = APPEND(writer->arena, writer->rows);
    *row = (struct row){ kind, .text = line->text, .note = note };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const struct ir_line *const partner = line->has_moved ? NULL : line->partner;
        const struct ir_line *const own = side == row_side(row) ? line : partner;
        row->line[side] = own ? own->number : writer->numbers[side];
        writer->numbers[side] = row->line[side] + (own != NULL);
    }
}

/* None are found if the two lines differ in their shapes. */
static struct replacements replacements_in(const struct ir_line *old, const struct ir_line *new)
{
    struct replacements found = { 0 };
    if (old->shape != new->shape || old->reference_count != new->reference_count)
        return found;
    for (size_t i = 0; i < old->reference_count && found.count <= MOST_NOTED_OPERANDS; i++) {
        const struct replacement operand = { old->references[i], new->references[i] };
        bool is_news = operand.old->partner != operand.new;
        found.has_renumbering |= !is_news && ir_is_in_body(operand.old) &&
                                 !span_equal(operand.old->name, operand.new->name);
        for (size_t k = 0; k < found.count; k++)
            is_news &= found.items[k].old != operand.old || found.items[k].new != operand.new;
        if (is_news)
            found.items[found.count++] = operand;
    }
    return found;
}

/* As in "%61 in place of %60". Both have their new numbers, unless one no longer exists. */
static const char *replacement_note(struct arena *arena, struct replacement replacement)
{
    const struct ir_line *const partner = replacement.old->partner;
    return arena_printf(arena, "%%%s in place of %s%%%s",
                        text_excerpt(arena, replacement.new->name), partner ? "" : "the removed ",
                        text_excerpt(arena, (partner ? partner : replacement.old)->name));
}

static bool is_of_value(struct replacement replacement)
{
    return ir_is_in_body(replacement.old) && ir_is_in_body(replacement.new);
}

/*
 * Adds an instruction to the note of an earlier row with the same replacement. It must have a name
 * for the note to use, and no use of the old value may be left. False if there is no such row; its
 * own row then becomes the one that later instructions are added to.
 */
static bool fold_replacement(struct row_writer *writer, const struct ir_line *old,
                             struct replacement replacement)
{
    struct arena *const arena = writer->arena;
    const struct ir_line *const new = old->partner;
    bool can_fold = writer->folds && is_of_value(replacement) && new->name.size > 0;
    for (size_t i = 0; i < old->reference_count; i++)
        can_fold &= old->references[i] != replacement.old || new->references[i] == replacement.new;
    if (!can_fold)
        return false;
    struct fold *const fold = &writer->folds[replacement.old - writer->first];
    if (fold->new_value != replacement.new || fold->count == MOST_FOLDED) {
        *fold = (struct fold){ (uint32_t)writer->rows.count + 1, 0, replacement.new };
        return false;
    }
    const char *const note = replacement_note(arena, replacement);
    struct row *const first = &writer->rows.items[fold->row];
    const char *const name = text_excerpt(arena, new->name);
    first->note = fold->count++ == 0 ? arena_printf(arena, "%s, and also in %%%s", note, name)
                                     : arena_printf(arena, "%s, %%%s", first->note, name);
    add_row(writer, ROW_SAME, new, note);
    return true;
}

/* Its notes say which operand changed, where the text alone would not show that. */
static void add_changed_pair(struct row_writer *writer, const struct ir_line *old)
{
    struct arena *const arena = writer->arena;
    const struct replacements found = replacements_in(old, old->partner);
    if (found.count == 1 && fold_replacement(writer, old, found.items[0]))
        return;
    const char *notes[SIDE_COUNT] = { NULL };
    for (size_t i = 0; i < found.count && found.count <= MOST_NOTED_OPERANDS && !notes[SIDE_OLD];
         i++) {
        const struct replacement operand = found.items[i];
        if (!is_of_value(operand)) {
            /* The number of a node or an attribute group says nothing without its line. */
            notes[SIDE_OLD] = arena_join(arena, "where ", text_excerpt(arena, operand.old->text));
            notes[SIDE_NEW] = arena_join(arena, "where ", text_excerpt(arena, operand.new->text));
        } else if (found.has_renumbering || span_equal(old->text, old->partner->text)) {
            const char *const before = i > 0 ? arena_join(arena, notes[SIDE_NEW], ", ") : "";
            notes[SIDE_NEW] = arena_join(arena, before, replacement_note(arena, operand));
        }
    }
    add_row(writer, ROW_REMOVED, old, notes[SIDE_OLD]);
    add_row(writer, ROW_ADDED, old->partner, notes[SIDE_NEW]);
}

/* Adds the lines from `first` on that have moved together, and returns how many they are. */
static size_t add_moved(struct row_writer *writer, enum side side, const struct ir_line *first)
{
    size_t count = 1;
    while (writer->folds && first[count].has_moved &&
           first[count].partner - first->partner == (ptrdiff_t)count)
        count++;
    const char *note = side == SIDE_OLD ? "moved away" : "moved here";
    if (count == 2)
        note = arena_join(writer->arena, note, " with the next line");
    else if (count > 2)
        note = arena_printf(writer->arena, "%s with the next %zu lines", note, count - 1);
    add_row(writer, row_kind_of(side), first, note);
    for (size_t i = 1; i < count && side == SIDE_NEW; i++)
        add_row(writer, ROW_SAME, &first[i], NULL);
    return count;
}

/* Takes the lines that were removed, added or moved off `rest`, up to the next pair in order. */
static void add_lone_lines(struct row_writer *writer, enum side side, struct ir_lines *rest)
{
    while (rest->first != rest->end && (!rest->first->partner || rest->first->has_moved)) {
        if (rest->first->has_moved)
            rest->first += add_moved(writer, side, rest->first);
        else
            add_row(writer, row_kind_of(side), rest->first++, NULL);
    }
}

struct rows ir_rows(struct arena *arena, struct ir_line *const lines[SIDE_COUNT], bool folds)
{
    struct ir_lines rest[SIDE_COUNT] = { { NULL } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        if (lines[side])
            rest[side] = (struct ir_lines){ lines[side], ir_body(lines[side]).end };
    struct row_writer writer = { arena, .first = lines[SIDE_OLD] };
    if (folds && writer.first)
        writer.folds = NEW_ARRAY(arena, struct fold, (size_t)(rest[SIDE_OLD].end - writer.first));
    for (;; rest[SIDE_OLD].first++, rest[SIDE_NEW].first++) {
        add_lone_lines(&writer, SIDE_OLD, &rest[SIDE_OLD]);
        add_lone_lines(&writer, SIDE_NEW, &rest[SIDE_NEW]);
        const struct ir_line *const old = rest[SIDE_OLD].first;
        if (old == rest[SIDE_OLD].end)
            return writer.rows;
        if (ir_line_agrees(old))
            add_row(&writer, ROW_SAME, old->partner, NULL);
        else
            add_changed_pair(&writer, old);
    }
}
