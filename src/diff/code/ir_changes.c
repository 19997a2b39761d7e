#include "diff/code/ir_changes.h"

#include "compare/fingerprint.h"
#include "diff/code/ir_rows.h"
#include "text/hex.h"
#include "text/text.h"

/* A key of `shown`, beside the hashes, once a changed function has been shown. */
#define SOME_FUNCTION "function changed"

enum {
    LONGEST_TITLE = 100,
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

static const struct ir_line *line_of(const struct writer *writer, struct ir_edit edit,
                                     enum side side)
{
    return edit.line[side] != UNPAIRED ? ir_line_at(writer->pairing, side, edit.line[side]) : NULL;
}

static enum side main_side(struct ir_edit edit)
{
    return edit.line[SIDE_NEW] != UNPAIRED ? SIDE_NEW : SIDE_OLD;
}

static bool is_pair(struct ir_edit edit)
{
    return edit.line[SIDE_OLD] != UNPAIRED && edit.line[SIDE_NEW] != UNPAIRED;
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

static void compare_function(struct writer *writer, struct ir_edit definition)
{
    struct rows rows = ir_rows_of_function(writer->pairing, definition, writer->comparison->folds);
    const struct hunks hunks = hunks_of(writer->arena, rows, writer->comparison->context_lines);
    uint64_t hash = 0;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT && hunks.count > 0; side++)
        if (definition.line[side] != UNPAIRED)
            hash = mix(hash, hash_of_function(writer, side, definition.line[side]));
    if (hunks.count == 0 || is_repeat(writer, hash))
        return;
    const struct span name = ir_line_name(line_of(writer, definition, main_side(definition)));
    dictionary_intern(writer->comparison->shown, span_of(SOME_FUNCTION), 0);
    add_change(writer, CODE_FUNCTION, text_safe(writer->arena, name), hunks);
}

/* Declarations are grouped by their kind, and metadata by the named metadata that leads to it. */
static const char *title_of(const struct writer *writer, struct ir_edit edit)
{
    static const char *const titles[] = {
        [IR_TARGET] = "target",         [IR_TYPE] = "types",
        [IR_GLOBAL] = "globals",        [IR_DECLARATION] = "declarations",
        [IR_ATTRIBUTES] = "attributes", [IR_NODE] = "metadata",
    };
    const struct ir_line *const line = line_of(writer, edit, main_side(edit));
    const struct ir_line *const root =
        line->kind == IR_NODE ? ir_line_at(writer->pairing, main_side(edit), line->root) : line;
    if (root->kind != IR_NAMED_METADATA)
        return titles[line->kind];
    /* This runs for each changed node, so it must not read all of a very long name. */
    struct ir_line start = *root;
    start.text = span_slice(root->text, 0, LONGEST_TITLE);
    return text_excerpt(writer->arena, ir_line_name(&start));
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
static bool compare_source(struct writer *writer, struct ir_edit edit)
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
    /* The lines themselves would look the same. */
    if (is_pair(edit) && span_has(texts[SIDE_OLD], '\r') != span_has(texts[SIDE_NEW], '\r'))
        title = arena_printf(writer->arena, "%s (with other line ends)", title);
    const struct rows rows =
        rows_of_texts(writer->arena, texts[SIDE_OLD], texts[SIDE_NEW], MATCH_EXACTLY);
    add_change(writer, CODE_SOURCE, title,
               hunks_of(writer->arena, rows, writer->comparison->context_lines));
    return true;
}

/*
 * A hash that is the same for one change in DXIL and in STAT. DXC blanks the names of resources in
 * DXIL and keeps them in STAT, so the hash says only whether the name changed.
 */
static uint64_t hash_of_declaration(const struct writer *writer, struct ir_edit edit,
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
    return mix(hash, is_pair(edit) && !span_equal(names[SIDE_OLD], names[SIDE_NEW]));
}

static void compare_declaration(struct writer *writer, struct ir_edit edit)
{
    const char *const title = title_of(writer, edit);
    /* STAT counts the instructions of DXIL, so its numbers follow from their changes. */
    if (strcmp(title, "!dx.counters") == 0 && is_pair(edit) &&
        dictionary_find(writer->comparison->shown, span_of(SOME_FUNCTION))) {
        writer->comparison->has_repeats = true;
        return;
    }
    if ((strcmp(title, "!dx.source.contents") == 0 && compare_source(writer, edit)) ||
        is_repeat(writer, hash_of_declaration(writer, edit, title)))
        return;
    struct code_changes *const changes = &writer->comparison->changes;
    const size_t group = *dictionary_intern(&writer->groups, span_of(title), changes->count);
    if (group == changes->count)
        add_change(writer, CODE_DECLARATIONS, title, (struct hunks){ 0 });
    *APPEND(writer->arena, changes->items[group].hunks) = ir_rows_of_line(writer->pairing, edit);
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
            struct ir_edit edit;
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
