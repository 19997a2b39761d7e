/* What changed between two DXIL listings, function by function. */
#include "diff/code/code.h"

#include "text/text.h"

enum {
    /* The tags of a member's annotation that the interface reports too. */
    TOLD_TAGS = 1 << 2 /* matrix */ | 1 << 3 /* offset */ | 1 << 6 /* name */ |
                1 << 7 /* component type */ | 1 << 9 /* used */ | 1 << 13 /* vector size */,
    LAST_TOLD_TAG = 13,
};

struct writer {
    struct code_comparison *comparison;
    struct arena *arena;
    const struct code_text *texts;
    /* From the title of a group of declarations to the index of its change. */
    struct dictionary groups;
    /* The hashes of this module's changes. */
    struct sequence hashes;
    bool has_repeats;
    /* The line that is being compared. One is NULL if it was removed or added. */
    struct ir_line *lines[SIDE_COUNT];
    /* The new one, if there is one. */
    const struct ir_line *line;
};

/* Notes a change of this module, and says whether an earlier module had it too. */
static bool is_repeat(struct writer *writer, uint64_t hash)
{
    *APPEND(writer->arena, writer->hashes) = hash;
    const bool was_shown = dictionary_find(&writer->comparison->shown,
                                           sequence_key(writer->hashes, writer->hashes.count - 1));
    writer->has_repeats |= was_shown;
    return was_shown;
}

/* A hash of a function's code that does not depend on the module around it. */
static uint64_t hash_of_function(const struct ir_line *definition)
{
    if (!definition)
        return 0;
    uint64_t hash = mix_bytes(0, definition->name);
    for (const struct ir_line *line = definition + 1; ir_is_in_body(line); line++) {
        hash = mix_bytes(hash, span_of(line->shape));
        for (size_t i = 0; i < line->reference_count; i++)
            if (ir_is_in_body(line->references[i]))
                hash = mix(hash, (uint64_t)(line->references[i] - definition));
    }
    return hash;
}

static void compare_function(struct writer *writer)
{
    const struct diff_options *const options = writer->comparison->options;
    const bool folds = !options->is_json && !options->is_summary;
    const struct hunks hunks = hunks_of(writer->arena, ir_rows(writer->arena, writer->lines, folds),
                                        options->context_lines);
    if (hunks.count == 0 || is_repeat(writer, mix(hash_of_function(writer->lines[SIDE_OLD]),
                                                  hash_of_function(writer->lines[SIDE_NEW]))))
        return;
    writer->comparison->has_shown_function = true;
    add_code_change(writer->comparison, CODE_FUNCTION,
                    shown_name(writer->arena, writer->line->name), hunks);
}

/* Declarations are grouped by their kind, and metadata by the named metadata that leads to it. */
static const char *title_of(struct arena *arena, const struct ir_line *line)
{
    static const char *const titles[] = {
        [DXIL_LINE_TARGET] = "target",         [DXIL_LINE_TYPE] = "types",
        [DXIL_LINE_GLOBAL] = "globals",        [DXIL_LINE_DECLARATION] = "declarations",
        [DXIL_LINE_ATTRIBUTES] = "attributes", [DXIL_LINE_NODE] = "metadata",
    };
    const struct ir_line *const root = line->kind == DXIL_LINE_NODE ? line->root : line;
    return root->kind == DXIL_LINE_NAMED_METADATA ? text_excerpt(arena, root->name)
                                                  : titles[line->kind];
}

/* A debug build has a node `!{!"blur.hlsl", !"text"}` for each file. False for any other line. */
static bool compare_source(struct writer *writer)
{
    struct arena *const arena = writer->arena;
    struct span texts[SIDE_COUNT] = { { 0 } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const struct dxil_module *const module = writer->texts[side].module;
        if (!writer->lines[side])
            continue;
        const struct dxil_metadata *const file = ir_tuple(module, writer->lines[side]);
        if (!file || file->count != 2 ||
            dxil_metadata(module, (dxil_metadata_id)file->fields[0])->kind !=
                DXIL_METADATA_STRING ||
            dxil_metadata(module, (dxil_metadata_id)file->fields[1])->kind != DXIL_METADATA_STRING)
            return false;
        texts[side] = dxil_string_of(module, (dxil_metadata_id)file->fields[1]);
    }
    const struct ir_line *const old = writer->line->partner;
    const char *title = shown_name(arena, writer->line->name);
    /* Where DXC takes the files out, it leaves one that is empty and has no name. */
    if (old && old->name.size > 0 && !span_equal(old->name, writer->line->name))
        title = arena_printf(arena, "%s%s%s", shown_name(arena, old->name), *title ? " -> " : "",
                             title);
    /* The lines themselves would look the same. */
    if (old && span_has(texts[SIDE_OLD], '\r') != span_has(texts[SIDE_NEW], '\r'))
        title = arena_join(arena, title, " (with other line ends)");
    const struct rows rows = rows_of_texts(arena, texts[SIDE_OLD], texts[SIDE_NEW], false);
    add_code_change(writer->comparison, CODE_SOURCE, title,
                    hunks_of(arena, rows, writer->comparison->options->context_lines));
    return true;
}

/*
 * A hash that is the same for one change in DXIL and in STAT. DXC blanks the names of resources in
 * DXIL and keeps them in STAT, so the hash says only whether the name changed.
 */
static uint64_t hash_of_declaration(const struct writer *writer, const char *title)
{
    uint64_t hash = mix_bytes(0, span_of(title));
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const char *shape = writer->lines[side] ? writer->lines[side]->shape : "";
        const char *const name = strcmp(title, "!dx.resources") == 0 ? strstr(shape, "!\"") : NULL;
        if (name) {
            hash = mix_bytes(hash, span_slice(span_of(shape), 0, (size_t)(name - shape)));
            shape = strrchr(shape, '"');
        }
        hash = mix_bytes(hash, span_of(shape));
    }
    const struct ir_line *const old = writer->line->partner;
    return mix(hash, old && !span_equal(old->name, writer->line->name));
}

/* As `!{i32 6, !"fog", i32 3, i32 24, i32 7, i32 9}` is, once the interface has named `fog`. */
static bool is_told_member(const struct writer *writer, enum side side, const struct ir_line *line)
{
    const struct dxil_module *const module = writer->texts[side].module;
    const struct dxil_metadata *const tuple = ir_tuple(module, line);
    bool is_plain = tuple && tuple->count <= 2 * LAST_TOLD_TAG;
    uint64_t tag = 0;
    for (size_t i = 0; is_plain && i < tuple->count; i += 2)
        is_plain = dxil_integer_operand(module, tuple, i, &tag) && tag <= LAST_TOLD_TAG &&
                   TOLD_TAGS >> tag & 1;
    return is_plain && told_of(&writer->comparison->diff->told, line->name) != 0;
}

/* Such a member, its matrix, its struct, or the list of all structs. */
static bool is_told_annotation(const struct writer *writer, enum side side)
{
    const struct ir_line *const line = writer->lines[side];
    if (!line || line->kind != DXIL_LINE_NODE)
        return false;
    bool is_told =
        is_told_member(writer, side, line) || is_told_member(writer, side, line->user) ||
        (line->user == line->root && span_starts_with(span_of(line->shape), " = !{i32 0,"));
    for (size_t i = 0; i < line->reference_count && !is_told; i++)
        is_told = is_told_member(writer, side, line->references[i]);
    return is_told;
}

static bool follows_other_changes(const struct writer *writer, const char *title)
{
    /* STAT counts the instructions of DXIL, so its numbers follow from their changes. */
    if (strcmp(title, "!dx.counters") == 0)
        return writer->line->partner && writer->comparison->has_shown_function;
    if (strcmp(title, "!dx.typeAnnotations") != 0 || writer->comparison->diff->told.count == 0)
        return false;
    const bool is_old_told = is_told_annotation(writer, SIDE_OLD);
    const bool is_new_told = is_told_annotation(writer, SIDE_NEW);
    /* A struct has no name, and if it gained a member it has a told member on one side only. */
    const bool needs_both = writer->line->partner && writer->line->name.size > 0;
    return needs_both ? is_old_told && is_new_told : is_old_told || is_new_told;
}

static void compare_declaration(struct writer *writer)
{
    const char *const title = title_of(writer->arena, writer->line);
    if (follows_other_changes(writer, title)) {
        writer->has_repeats = true;
        return;
    }
    if ((strcmp(title, "!dx.source.contents") == 0 && compare_source(writer)) ||
        is_repeat(writer, hash_of_declaration(writer, title)))
        return;
    struct shader_diff *const diff = writer->comparison->diff;
    const size_t group = *dictionary_intern(&writer->groups, span_of(title), diff->code.count);
    if (group == diff->code.count)
        add_code_change(writer->comparison, CODE_DECLARATIONS, title, (struct hunks){ 0 });
    *APPEND(writer->arena, diff->code.items[group].hunks) =
        ir_rows(writer->arena, writer->lines, false);
}

/* Visits every old line of a kind with its partner, and then every new one that has none. */
static void compare_lines(struct writer *writer, const struct ir_lines listings[SIDE_COUNT],
                          enum dxil_line_kind kind)
{
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        for (struct ir_line *line = listings[side].first; line < listings[side].end; line++) {
            if (line->kind != kind || (side == SIDE_NEW && line->partner) ||
                (ir_is_numbered(line) && !line->root))
                continue;
            writer->lines[side] = line;
            writer->lines[other_side(side)] = line->partner;
            writer->line = line->partner ? line->partner : line;
            if (kind == DXIL_LINE_DEFINITION)
                compare_function(writer);
            else if (!ir_line_agrees(line))
                compare_declaration(writer);
        }
    }
}

bool ir_compare(struct code_comparison *comparison, const struct code_text texts[SIDE_COUNT],
                enum ir_detail detail)
{
    static const enum dxil_line_kind order[] = { DXIL_LINE_DEFINITION,     DXIL_LINE_TARGET,
                                                 DXIL_LINE_TYPE,           DXIL_LINE_GLOBAL,
                                                 DXIL_LINE_DECLARATION,    DXIL_LINE_ATTRIBUTES,
                                                 DXIL_LINE_NAMED_METADATA, DXIL_LINE_NODE };
    struct arena *const arena = comparison->arena;
    struct writer writer = { comparison, arena, texts, .groups.arena = arena };
    struct ir_lines listings[SIDE_COUNT];
    const bool has_debug_info = ir_list(arena, texts, detail, listings);
    const size_t earlier = comparison->diff->code.count;
    struct arena *const scratch = scratch_new(arena);
    ir_pair(scratch, listings);
    scratch_clear(scratch);
    for (size_t i = 0; i < COUNT_OF(order); i++)
        compare_lines(&writer, listings, order[i]);
    for (size_t i = 0; i < writer.hashes.count; i++)
        dictionary_intern(&comparison->shown, sequence_key(writer.hashes, i), 0);
    if (writer.has_repeats && (comparison->diff->code.count == earlier || has_debug_info))
        add_code_change(comparison, CODE_REPEATED,
                        has_debug_info ? FOLLOWS_THE_CHANGES "; debug information not compared"
                                       : FOLLOWS_THE_CHANGES,
                        (struct hunks){ 0 });
    return comparison->diff->code.count > earlier;
}
