/* What changed between two DXIL listings, function by function. */
#include "diff/code/code.h"

#include "compare/fingerprint.h"
#include "diff/code/ir_pairing.h"
#include "text/text.h"

/* A key of `shown`, beside the hashes, once a changed function has been shown. */
#define SOME_FUNCTION "function changed"

enum {
    /* The tags of a member's annotation that the interface reports too. */
    TOLD_TAGS = 1 << 2 /* matrix */ | 1 << 3 /* offset */ | 1 << 6 /* name */ |
                1 << 7 /* component type */ | 1 << 9 /* used */ | 1 << 13 /* vector size */,
    LAST_TOLD_TAG = 13,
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
    uint64_t hash = mix_bytes(side, lines[definition].name);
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
    const struct span name = line_of(writer, definition, main_side(definition))->name;
    dictionary_intern(writer->comparison->shown, span_of(SOME_FUNCTION), 0);
    add_change(writer, CODE_FUNCTION, text_safe(writer->arena, name), hunks);
}

/* Declarations are grouped by their kind, and metadata by the named metadata that leads to it. */
static const char *title_of(const struct writer *writer, struct ir_edit edit)
{
    static const char *const titles[] = {
        [DXIL_LINE_TARGET] = "target",         [DXIL_LINE_TYPE] = "types",
        [DXIL_LINE_GLOBAL] = "globals",        [DXIL_LINE_DECLARATION] = "declarations",
        [DXIL_LINE_ATTRIBUTES] = "attributes", [DXIL_LINE_NODE] = "metadata",
    };
    const struct ir_line *const line = line_of(writer, edit, main_side(edit));
    const struct ir_line *const root =
        line->kind == DXIL_LINE_NODE ? ir_line_at(writer->pairing, main_side(edit), line->root)
                                     : line;
    return root->kind == DXIL_LINE_NAMED_METADATA ? text_excerpt(writer->arena, root->name)
                                                  : titles[line->kind];
}

/* A debug build has a node `!{!"blur.hlsl", !"text"}` for each file. False for any other edit. */
static bool compare_source(struct writer *writer, struct ir_edit edit)
{
    struct span names[SIDE_COUNT] = { { 0 } };
    struct span texts[SIDE_COUNT] = { { 0 } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const struct ir_line *const line = line_of(writer, edit, side);
        if (!line)
            continue;
        const struct ir_listing *const listing = &writer->pairing->sides[side].listing;
        const struct dxil_metadata *const file = ir_tuple(listing, line);
        if (!file || file->count != 2 ||
            dxil_metadata(listing->module, (dxil_metadata_id)file->fields[0])->kind !=
                DXIL_METADATA_STRING ||
            dxil_metadata(listing->module, (dxil_metadata_id)file->fields[1])->kind !=
                DXIL_METADATA_STRING)
            return false;
        names[side] = dxil_string_of(listing->module, (dxil_metadata_id)file->fields[0]);
        texts[side] = dxil_string_of(listing->module, (dxil_metadata_id)file->fields[1]);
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
        const struct ir_listing *const listing = &writer->pairing->sides[side].listing;
        const struct dxil_metadata *const tuple = line ? ir_tuple(listing, line) : NULL;
        struct span shape = line ? ir_shape_text(writer->pairing, line) : (struct span){ NULL, 0 };
        if (tuple && strcmp(title, "!dx.resources") == 0 && span_has(shape, '"')) {
            /* The name is the last thing in quotes, and has no quote inside. */
            size_t quotes[2] = { 0 };
            for (size_t at = 0; (at = span_find(shape, at + 1, '"')) < shape.size;) {
                quotes[0] = quotes[1];
                quotes[1] = at;
            }
            names[side] = ir_first_string(listing, line);
            hash = mix_bytes(hash, span_slice(shape, 0, quotes[0]));
            shape = span_from(shape, quotes[1]);
        }
        hash = mix_bytes(hash, shape);
    }
    return mix(hash, is_pair(edit) && !span_equal(names[SIDE_OLD], names[SIDE_NEW]));
}

/* As `!{i32 6, !"fog", i32 3, i32 24, i32 7, i32 9}` is, once the interface has named `fog`. */
static bool is_told_member(const struct writer *writer, const struct ir_listing *listing,
                           size_t index)
{
    const struct ir_line *const line = &listing->lines.items[index];
    const struct dxil_metadata *const tuple = ir_tuple(listing, line);
    if (!tuple || tuple->count > 2 * LAST_TOLD_TAG)
        return false;
    uint64_t tag = 0;
    for (size_t i = 0; i < tuple->count; i += 2)
        if (!dxil_integer_operand(listing->module, tuple, i, &tag) || tag > LAST_TOLD_TAG ||
            !(TOLD_TAGS >> tag & 1))
            return false;
    return told_of(writer->comparison->told, ir_first_string(listing, line)) != 0;
}

/* Such a member, its matrix, its struct, or the list of all structs. */
static bool is_told_annotation(const struct writer *writer, enum side side, size_t index)
{
    const struct ir_listing *const listing = &writer->pairing->sides[side].listing;
    const struct ir_line *const line = &listing->lines.items[index];
    const struct dxil_metadata *const tuple = ir_tuple(listing, line);
    if (!tuple || tuple->count == 0)
        return false;
    uint64_t tag = 0;
    bool is_told = is_told_member(writer, listing, index) ||
                   is_told_member(writer, listing, line->user) ||
                   (line->user == line->root &&
                    dxil_integer_operand(listing->module, tuple, 0, &tag) && tag == 0);
    for (size_t i = 0; i < line->reference_count && !is_told; i++)
        is_told = is_told_member(writer, listing, ir_references(listing, index)[i]);
    return is_told;
}

static bool follows_other_changes(const struct writer *writer, struct ir_edit edit,
                                  const char *title)
{
    /* STAT counts the instructions of DXIL, so its numbers follow from their changes. */
    if (strcmp(title, "!dx.counters") == 0)
        return is_pair(edit) && dictionary_find(writer->comparison->shown, span_of(SOME_FUNCTION));
    if (strcmp(title, "!dx.typeAnnotations") != 0 || writer->comparison->told->count == 0)
        return false;
    /* A struct that gained a member has a told member on one side only. */
    const bool is_member = ir_first_string(&writer->pairing->sides[main_side(edit)].listing,
                                           line_of(writer, edit, main_side(edit)))
                               .size > 0;
    size_t told = 0;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        told += edit.line[side] != UNPAIRED && is_told_annotation(writer, side, edit.line[side]);
    return told > (is_member && is_pair(edit) ? 1 : 0);
}

static void compare_declaration(struct writer *writer, struct ir_edit edit)
{
    const char *const title = title_of(writer, edit);
    if (follows_other_changes(writer, edit, title)) {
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
static void compare_lines(struct writer *writer, enum dxil_line_kind kind)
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
            if (kind == DXIL_LINE_DEFINITION)
                compare_function(writer, edit);
            else if (side == SIDE_NEW || !ir_lines_agree(writer->pairing, i))
                compare_declaration(writer, edit);
        }
    }
}

void ir_compare(struct ir_comparison *comparison, const struct ir_text texts[SIDE_COUNT],
                enum ir_detail detail)
{
    static const enum dxil_line_kind order[] = { DXIL_LINE_DEFINITION,     DXIL_LINE_TARGET,
                                                 DXIL_LINE_TYPE,           DXIL_LINE_GLOBAL,
                                                 DXIL_LINE_DECLARATION,    DXIL_LINE_ATTRIBUTES,
                                                 DXIL_LINE_NAMED_METADATA, DXIL_LINE_NODE };
    struct arena *const arena = comparison->arena;
    struct writer writer = { comparison, arena, ir_pair(arena, texts, detail),
                             .groups = { .arena = arena } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        comparison->has_debug_info |= writer.pairing->sides[side].listing.has_debug_info;
    for (size_t i = 0; i < COUNT_OF(order); i++)
        compare_lines(&writer, order[i]);
    for (size_t i = 0; i < writer.hashes.count; i++)
        dictionary_intern(comparison->shown, sequence_key(writer.hashes, i), 0);
}
