#include "diff/code/ir_changes.h"

#include "compare/fingerprint.h"
#include "diff/code/ir_pairing.h"
#include "text/hex.h"
#include "text/text.h"

/* One or two lines that make a change: the index on each side, or UNPAIRED. */
struct edit {
    size_t line[SIDE_COUNT];
};

struct writer {
    struct ir_comparison *comparison;
    struct arena *arena;
    const struct ir_pairing *pairing;
    /* From the title of a group of declarations to the index of its change. */
    struct dictionary groups;
    /* The hashes of this module's changes. */
    struct sequence hashes;
};

static const struct ir_line *line_of(const struct writer *writer, struct edit edit, enum side side)
{
    return edit.line[side] != UNPAIRED ? ir_line_at(writer->pairing, side, edit.line[side]) : NULL;
}

static enum side main_side(struct edit edit)
{
    return edit.line[SIDE_NEW] != UNPAIRED ? SIDE_NEW : SIDE_OLD;
}

/* An instruction loses its indentation, and a label its list of predecessors. */
static struct span shown_text(const struct ir_line *line)
{
    if (line->kind != IR_LABEL)
        return span_from(line->text, line->kind == IR_INSTRUCTION ? 2 : 0);
    struct span text = span_slice(line->text, 0, span_find(line->text, 1, ';'));
    while (text.size > 0 && text.data[text.size - 1] == ' ')
        text.size--;
    return text;
}

/*
 * Where two lines differ only in what they refer to, the line that is referred to. For a value that
 * is needed only if even the numbers are the same, since its own line is usually near.
 */
static const char *note_on(const struct writer *writer, struct edit edit, enum side side)
{
    const struct ir_side *const sides = writer->pairing->sides;
    const struct ir_line *const old = line_of(writer, edit, SIDE_OLD);
    const struct ir_line *const new = line_of(writer, edit, SIDE_NEW);
    if (sides[side].has_moved[edit.line[side]])
        return side == SIDE_OLD ? "moved away" : "moved here";
    if (!old || !new || old->shape != new->shape || old->reference_count != new->reference_count)
        return NULL;
    const uint32_t *const olds = ir_references(&sides[SIDE_OLD].listing, edit.line[SIDE_OLD]);
    const uint32_t *const news = ir_references(&sides[SIDE_NEW].listing, edit.line[SIDE_NEW]);
    for (size_t i = 0; i < old->reference_count; i++) {
        const struct ir_line *const used =
            ir_line_at(writer->pairing, side, (side == SIDE_OLD ? olds : news)[i]);
        if (sides[SIDE_OLD].partners[olds[i]] != news[i] &&
            (ir_is_numbered(used) || span_equal(old->text, new->text)))
            return arena_printf(writer->arena, "where %s",
                                text_excerpt(writer->arena, shown_text(used)));
    }
    return NULL;
}

/* `numbers` is the line number that each side has reached. */
static void add_rows(const struct writer *writer, struct rows *rows, struct edit edit,
                     uint32_t numbers[SIDE_COUNT])
{
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        if (edit.line[side] != UNPAIRED)
            numbers[side] = line_of(writer, edit, side)->number;
    const bool is_same = edit.line[SIDE_OLD] != UNPAIRED && edit.line[SIDE_NEW] != UNPAIRED &&
                         ir_lines_agree(writer->pairing, edit.line[SIDE_OLD]);
    for (enum side side = is_same ? SIDE_NEW : SIDE_OLD; side < SIDE_COUNT; side++) {
        if (edit.line[side] == UNPAIRED)
            continue;
        *APPEND(writer->arena, *rows) = (struct row){
            is_same ? ROW_SAME : row_kind_of(side),
            { numbers[SIDE_OLD], numbers[SIDE_NEW] },
            shown_text(line_of(writer, edit, side)),
            is_same ? NULL : note_on(writer, edit, side),
        };
    }
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        numbers[side] += edit.line[side] != UNPAIRED;
}

/* Notes a change of this module, and says whether an earlier module had it too. */
static bool is_repeat(struct writer *writer, uint64_t hash)
{
    *APPEND(writer->arena, writer->hashes) = hash;
    const bool was_shown = dictionary_find(writer->comparison->shown,
                                           sequence_key(writer->hashes, writer->hashes.count - 1));
    writer->comparison->has_repeats |= was_shown;
    return was_shown;
}

static void add_change(struct writer *writer, enum code_change_kind kind, const char *title,
                       struct hunks hunks)
{
    *APPEND(writer->arena, writer->comparison->changes) =
        (struct code_change){ kind, .text = title, .hunks = hunks };
}

/* A hash of a function's code that does not depend on the module around it. */
static uint64_t hash_of_function(const struct writer *writer, enum side side, size_t definition)
{
    const struct ir_listing *const listing = &writer->pairing->sides[side].listing;
    const struct ir_line *const lines = listing->lines.items;
    uint64_t hash = mix_bytes(side, ir_line_name(&lines[definition]));
    for (size_t i = definition + 1, end = ir_body_end(listing, definition); i < end; i++) {
        hash = mix_bytes(hash, ir_shape_text(writer->pairing, &lines[i]));
        for (size_t j = 0; j < lines[i].reference_count; j++)
            if (ir_is_in_body(&lines[ir_references(listing, i)[j]]))
                hash = mix(hash, ir_references(listing, i)[j] - definition);
    }
    return hash;
}

/* The edit that comes next in two function bodies: a removal, else an addition, else a pair. */
static struct edit next_edit(const struct ir_pairing *pairing, struct ir_range rest)
{
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const struct ir_side *const own = &pairing->sides[side];
        const size_t line = rest.start[side];
        if (line < rest.end[side] && (own->partners[line] == UNPAIRED || own->has_moved[line])) {
            struct edit edit = { { UNPAIRED, UNPAIRED } };
            edit.line[side] = line;
            return edit;
        }
    }
    return (struct edit){ { rest.start[SIDE_OLD], rest.start[SIDE_NEW] } };
}

static void compare_function(struct writer *writer, struct edit definition)
{
    struct ir_range rest = { { 0 } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        if (definition.line[side] == UNPAIRED)
            continue;
        rest.start[side] = definition.line[side];
        rest.end[side] = ir_body_end(&writer->pairing->sides[side].listing, rest.start[side]);
    }
    struct rows rows = { 0 };
    uint32_t numbers[SIDE_COUNT] = { 0 };
    while (rest.start[SIDE_OLD] < rest.end[SIDE_OLD] || rest.start[SIDE_NEW] < rest.end[SIDE_NEW]) {
        const struct edit edit = next_edit(writer->pairing, rest);
        add_rows(writer, &rows, edit, numbers);
        for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
            rest.start[side] += edit.line[side] != UNPAIRED;
    }
    const struct hunks hunks = hunks_of(writer->arena, rows, writer->comparison->context_lines);
    uint64_t hash = 0;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT && hunks.count > 0; side++)
        if (definition.line[side] != UNPAIRED)
            hash = mix(hash, hash_of_function(writer, side, definition.line[side]));
    if (hunks.count == 0 || is_repeat(writer, hash)) {
        RELEASE(writer->arena, rows);
        return;
    }
    const struct span name = ir_line_name(line_of(writer, definition, main_side(definition)));
    add_change(writer, CODE_FUNCTION, text_safe(writer->arena, name), hunks);
}

/* Declarations are grouped by their kind, and metadata by the named metadata that leads to it. */
static const char *title_of(const struct writer *writer, struct edit edit)
{
    static const char *const titles[] = {
        [IR_TARGET] = "target",         [IR_TYPE] = "types",
        [IR_GLOBAL] = "globals",        [IR_DECLARATION] = "declarations",
        [IR_ATTRIBUTES] = "attributes", [IR_NODE] = "metadata",
    };
    const struct ir_line *const line = line_of(writer, edit, main_side(edit));
    const struct ir_line *const root =
        line->kind == IR_NODE ? ir_line_at(writer->pairing, main_side(edit), line->root) : line;
    return root->kind == IR_NAMED_METADATA ? text_excerpt(writer->arena, ir_line_name(root))
                                           : titles[line->kind];
}

/* LLVM writes a backslash and two hex digits for a line end, a quote and the like. */
static struct span unescaped(struct arena *arena, struct span string)
{
    struct buffer text = { .arena = arena };
    while (string.size > 0) {
        const size_t escape = span_find(string, 0, '\\');
        buffer_append(&text, span_slice(string, 0, escape));
        struct span byte = { NULL, 0 };
        size_t stop = 0;
        if (hex_read(arena, span_slice(string, escape + 1, 2), &byte, &stop))
            buffer_append(&text, byte);
        string = span_from(string, escape + strlen("\\0A"));
    }
    return buffer_span(&text);
}

/* A debug build has a node `!{!"blur.hlsl", !"text"}` for each file. False for any other edit. */
static bool compare_source(struct writer *writer, struct edit edit)
{
    struct span names[SIDE_COUNT] = { { 0 } };
    struct span texts[SIDE_COUNT] = { { 0 } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const struct ir_line *const line = line_of(writer, edit, side);
        struct span rest = line ? line->text : (struct span){ NULL, 0 };
        names[side] = unescaped(writer->arena, ir_take_string(&rest));
        texts[side] = unescaped(writer->arena, ir_take_string(&rest));
        if (line && !span_is(rest, "}"))
            return false;
    }
    const bool is_renamed = names[SIDE_OLD].size > 0 && names[SIDE_NEW].size > 0 &&
                            !span_equal(names[SIDE_OLD], names[SIDE_NEW]);
    const char *title = text_safe(writer->arena, names[main_side(edit)]);
    if (is_renamed)
        title = arena_printf(writer->arena, "%s -> %s", text_safe(writer->arena, names[SIDE_OLD]),
                             title);
    const struct rows rows =
        rows_of_texts(writer->arena, texts[SIDE_OLD], texts[SIDE_NEW], MATCH_EXACTLY);
    add_change(writer, CODE_SOURCE, title,
               hunks_of(writer->arena, rows, writer->comparison->context_lines));
    return true;
}

/* DXC blanks the names of resources in DXIL and keeps them in STAT, so those count only if changed.
 */
static uint64_t hash_of_declaration(const struct writer *writer, struct edit edit,
                                    const char *title)
{
    uint64_t hash = mix_bytes(0, span_of(title));
    struct span names[SIDE_COUNT] = { { 0 } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const struct ir_line *const line = line_of(writer, edit, side);
        struct span rest = line ? ir_shape_text(writer->pairing, line) : (struct span){ NULL, 0 };
        if (strcmp(title, "!dx.resources") == 0 && span_has(rest, '"')) {
            const struct span shape = rest;
            names[side] = ir_take_string(&rest);
            hash = mix_bytes(hash,
                             span_slice(shape, 0, shape.size - rest.size - names[side].size - 1));
        }
        hash = mix_bytes(hash, rest);
    }
    const bool is_pair = edit.line[SIDE_OLD] != UNPAIRED && edit.line[SIDE_NEW] != UNPAIRED;
    return mix(hash, is_pair && !span_equal(names[SIDE_OLD], names[SIDE_NEW]));
}

static void compare_declaration(struct writer *writer, struct edit edit)
{
    const char *const title = title_of(writer, edit);
    if ((strcmp(title, "!dx.source.contents") == 0 && compare_source(writer, edit)) ||
        is_repeat(writer, hash_of_declaration(writer, edit, title)))
        return;
    struct code_changes *const changes = &writer->comparison->changes;
    const size_t group = *dictionary_intern(&writer->groups, span_of(title), changes->count);
    if (group == changes->count)
        add_change(writer, CODE_DECLARATIONS, title, (struct hunks){ 0 });
    uint32_t numbers[SIDE_COUNT] = { 0 };
    add_rows(writer, APPEND(writer->arena, changes->items[group].hunks), edit, numbers);
}

/* Visits every old line of a kind with its partner, and then every new one that has none. */
static void compare_lines(struct writer *writer, enum ir_line_kind kind)
{
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const struct ir_side *const own = &writer->pairing->sides[side];
        for (size_t i = 0; i < own->listing.lines.count; i++) {
            const struct ir_line *const line = &own->listing.lines.items[i];
            if (line->kind != kind || (side == SIDE_NEW && own->partners[i] != UNPAIRED) ||
                (ir_is_numbered(line) && line->root == NO_LINE))
                continue;
            struct edit edit;
            edit.line[side] = i;
            edit.line[other_side(side)] = own->partners[i];
            if (kind == IR_DEFINITION)
                compare_function(writer, edit);
            else if (side == SIDE_NEW || !ir_lines_agree(writer->pairing, i))
                compare_declaration(writer, edit);
        }
    }
}

void ir_compare(struct ir_comparison *comparison, struct span old, struct span new,
                enum ir_detail detail)
{
    static const enum ir_line_kind order[] = { IR_DEFINITION,     IR_TARGET,      IR_TYPE,
                                               IR_GLOBAL,         IR_DECLARATION, IR_ATTRIBUTES,
                                               IR_NAMED_METADATA, IR_NODE };
    struct arena *const arena = comparison->arena;
    struct writer writer = { comparison, arena, ir_pair(arena, old, new, detail),
                             .groups = { .arena = arena } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        comparison->has_debug_info |= writer.pairing->sides[side].listing.has_debug_info;
    for (size_t i = 0; i < COUNT_OF(order); i++)
        compare_lines(&writer, order[i]);
    for (size_t i = 0; i < writer.hashes.count; i++)
        dictionary_intern(comparison->shown, sequence_key(writer.hashes, i), 0);
}
