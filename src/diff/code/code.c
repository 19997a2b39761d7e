/* Lists the code of the parts that differ, and hands the listings to their language's comparison.
 */
#include "diff/code/code.h"

#include "base/limits.h"
#include "container/kinds.h"
#include "container/traits.h"

#include <inttypes.h>

struct code_comparison {
    const struct diff_options *options;
    struct arena *arena;
    struct code_changes changes;
    /* See struct ir_comparison. */
    struct dictionary shown;
    const struct dictionary *told;
    struct text_tally listed[SIDE_COUNT];
};

static bool is_dxil(const struct part *part)
{
    return kind_of_part(part->name, part->data) == &program_part;
}

/* The code that the driver gets, as against a copy of it for debuggers or for reflection. */
static bool is_main_code(const struct part *part)
{
    return part_has_trait(part->name, TRAIT_CODE) &&
           part_has_trait(part->name, TRAIT_READ_BY_RUNTIME);
}

static void add_remark(struct code_comparison *comparison, enum code_change_kind kind,
                       const char *text)
{
    *APPEND(comparison->arena, comparison->changes) = (struct code_change){ kind, .text = text };
}

static void add_all(struct code_comparison *comparison, struct code_changes changes)
{
    for (size_t i = 0; i < changes.count; i++)
        *APPEND(comparison->arena, comparison->changes) = changes.items[i];
}

/*
 * One new line of source moves every later debug location, which would bury the change itself. So
 * debug information is compared only if nothing else in the module has changed.
 */
static void compare_modules(struct code_comparison *comparison,
                            const struct ir_text texts[SIDE_COUNT])
{
    struct ir_comparison ir = { comparison->arena, comparison->options->context_lines,
                                &comparison->shown, comparison->told, comparison->options->folds };
    if (span_equal(texts[SIDE_OLD].text, texts[SIDE_NEW].text))
        return;
    for (enum ir_detail detail = IR_WITHOUT_DEBUG_INFO;
         detail <= IR_WITH_EXACT_NAMES && ir.changes.count == 0 && !ir.has_repeats; detail++)
        ir_compare(&ir, texts, detail);
    add_all(comparison, ir.changes);
    if (ir.has_repeats && (ir.changes.count == 0 || ir.has_debug_info))
        add_remark(comparison, CODE_REPEATED,
                   ir.has_debug_info ? FOLLOWS_THE_CHANGES "; debug information not compared"
                                     : FOLLOWS_THE_CHANGES);
}

/* Whether this field holds nothing but the code: a program's bitcode, or fxc's tokens. */
static bool is_code_field(struct arena *arena, const struct part *part, const struct change *change)
{
    const struct node *const value = change->value[SIDE_OLD];
    struct program program;
    if (!is_dxil(part))
        return change->kind == CHANGE_LINES;
    return value && value->kind == NODE_BYTES && program_of(arena, part->data, &program) &&
           span_equal(value->bytes, program.bitcode);
}

/* NULL if the part is no DXIL program, or its module cannot be read. */
static const struct dxil_module *module_of(struct arena *arena, struct part *part)
{
    const bool is_program = is_dxil(part) && part_decode(part)->decoded.field == &program_part.body;
    return is_program ? program_code(arena, part->decoded.value)->module : NULL;
}

/* False, with a remark that says why, if the part's code cannot be compared as text. */
static bool list_code(struct code_comparison *comparison, enum side side, struct part *part,
                      struct ir_text *listing)
{
    struct arena *const arena = comparison->arena;
    struct text_tally *const listed = &comparison->listed[side];
    struct buffer text = { .arena = arena };
    const char *problem = NULL;
    if (tally_is_within_limits(listed)) {
        listing->module = module_of(arena, part);
        problem = listing->module ? dxil_print_outlined(listing->module, &text, &listing->outline)
                                  : part_listing(part, &text);
        if (!problem && !listing->module && is_dxil(part))
            problem = part->problem;
    }
    listing->text = buffer_span(&text);
    if (!problem && !tally_add(listed, listing->text))
        problem = arena_printf(arena, "the listings pass the limit of %d lines or %" PRIu64 " MiB",
                               LIMIT_COMPARED_LINES, LIMIT_LISTED_BYTES / MIB);
    if (problem)
        add_remark(comparison, CODE_UNREADABLE,
                   arena_printf(arena, "compared as bytes, because in the %s file %s",
                                side == SIDE_OLD ? "old" : "new", problem));
    return !problem;
}

static void compare_part(struct code_comparison *comparison, struct field_diff *fields,
                         const struct part_pair *pair)
{
    const struct part *const old = pair->part[SIDE_OLD];
    const struct part *const new = pair->part[SIDE_NEW];
    if (!part_has_code(old) || !part_has_code(new) || is_dxil(old) != is_dxil(new))
        return;
    LIST_OF(struct change *) in_code = { 0 };
    for (size_t i = pair->first_change; i < pair->end_change; i++)
        if (is_code_field(comparison->arena, old, &fields->changes.items[i]))
            *APPEND(comparison->arena, in_code) = &fields->changes.items[i];
    /* Other fields have changed, but not those of the code. */
    if (pair->end_change > pair->first_change && in_code.count == 0 &&
        old->decoded.field == &kind_of_part(old->name, old->data)->body)
        return;
    struct ir_text texts[SIDE_COUNT] = { { NULL } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        if (!list_code(comparison, side, pair->part[side], &texts[side]))
            return;
    const size_t earlier = comparison->changes.count;
    if (is_dxil(old))
        compare_modules(comparison, texts);
    else
        add_all(comparison,
                assembly_compare(comparison->arena, texts[SIDE_OLD].text, texts[SIDE_NEW].text,
                                 pair->function, comparison->options->context_lines));
    for (size_t i = 0; i < in_code.count; i++)
        in_code.items[i]->is_explained = comparison->changes.count > earlier;
    if (comparison->changes.count == earlier && in_code.count > 0)
        add_remark(comparison, CODE_ENCODING, "the same code in a different encoding");
}

/* STAT only repeats a module's declarations, and ILDB its code. */
static bool is_copy_of_code(const struct container *container, const struct part *part)
{
    return is_dxil(part) && !is_main_code(part) &&
           (!part_has_trait(part->name, TRAIT_DEBUG) || container_part(container, span_of("DXIL")));
}

/* Shows all that a reviewer needs of a part that only this side has. */
static void show_part(struct code_comparison *comparison, enum side side,
                      const struct container *container, struct part *part, struct span function)
{
    struct arena *const arena = comparison->arena;
    struct ir_text texts[SIDE_COUNT] = { { NULL } };
    const struct container *const inner =
        part_has_trait(part->name, TRAIT_PRIVATE) ? NULL : container_in_part(part);
    for (size_t i = 0; inner && i < inner->parts.count; i++)
        show_part(comparison, side, inner, &inner->parts.items[i], function_name(arena, inner));
    if (part_has_trait(part->name, TRAIT_ROOT_SIGNATURE) &&
        part_decode(part)->decoded.field == &root_signature_part.body) {
        const struct node *const fields = record_write(
            &(struct mapper){ arena }, root_signature_part.body.record, part->decoded.value);
        texts[side].text = yaml_lines(arena, fields);
    } else if (!part_has_code(part) || is_copy_of_code(container, part) ||
               !list_code(comparison, side, part, &texts[side])) {
        return;
    }
    const struct rows rows =
        rows_of_texts(arena, texts[SIDE_OLD].text, texts[SIDE_NEW].text, MATCH_EXACTLY);
    *APPEND(arena, comparison->changes) =
        (struct code_change){ CODE_WHOLE, .text = text_excerpt(arena, function),
                              .hunks = hunks_of(arena, rows, 0) };
}

static void compare_pair(struct code_comparison *comparison, struct field_diff *fields,
                         const struct part_pair *pair)
{
    const enum side side = pair->part[SIDE_NEW] ? SIDE_NEW : SIDE_OLD;
    const size_t earlier = comparison->changes.count;
    if (pair->part[other_side(side)])
        compare_part(comparison, fields, pair);
    else if (!comparison->options->measures)
        show_part(comparison, side, fields->containers[side], pair->part[side], pair->function);
    for (size_t i = earlier; i < comparison->changes.count; i++)
        comparison->changes.items[i].location = step_location(comparison->arena, pair->path);
}

/* From shader model 4 to 5, SHDR becomes SHEX. This pairs the two, so that their code is compared.
 */
static void pair_renamed_code(struct field_diff *fields)
{
    struct part_pair *lone[SIDE_COUNT] = { NULL };
    for (size_t i = 0; i < fields->parts.count; i++) {
        struct part_pair *const pair = &fields->parts.items[i];
        const enum side side = pair->part[SIDE_NEW] ? SIDE_NEW : SIDE_OLD;
        if (!pair->part[other_side(side)] && !pair->path->parent->parent && !lone[side] &&
            is_main_code(pair->part[side]) && !is_dxil(pair->part[side]))
            lone[side] = pair;
    }
    if (!lone[SIDE_OLD] || !lone[SIDE_NEW])
        return;
    lone[SIDE_NEW]->part[SIDE_OLD] = lone[SIDE_OLD]->part[SIDE_OLD];
    const struct part_pair *const end = fields->parts.items + --fields->parts.count;
    memmove(lone[SIDE_OLD], lone[SIDE_OLD] + 1, (size_t)(end - lone[SIDE_OLD]) * sizeof *end);
}

struct code_changes diff_code(const struct diff_options *options, const struct dictionary *told,
                              struct field_diff *fields)
{
    struct arena *const arena = diff_arena(options);
    struct code_comparison comparison = { options, arena, .shown = { .arena = arena },
                                          .told = told };
    pair_renamed_code(fields);
    for (int turn = 0; turn < 2; turn++) {
        for (size_t i = 0; i < fields->parts.count; i++) {
            const struct part_pair *const pair = &fields->parts.items[i];
            if (is_main_code(pair->part[pair->part[SIDE_OLD] ? SIDE_OLD : SIDE_NEW]) == (turn == 0))
                compare_pair(&comparison, fields, pair);
        }
    }
    return comparison.changes;
}

static uint64_t count_in_part(struct arena *arena, struct part *part)
{
    struct buffer text = { .arena = arena };
    if (!is_dxil(part))
        return part_listing(part, &text) ? 0 : assembly_count_instructions(buffer_span(&text));
    const struct dxil_module *const module = module_of(arena, part);
    return module ? ir_count_instructions(module) : 0;
}

uint64_t count_instructions(struct arena *arena, const struct container *container)
{
    struct part *code = NULL;
    uint64_t in_functions = 0;
    for (size_t i = 0; i < container->parts.count; i++) {
        struct part *const part = &container->parts.items[i];
        if (part_has_trait(part->name, TRAIT_CODE) && (!code || is_main_code(part)))
            code = part;
        /* An fxc library has a container for each function. */
        else if (!part_has_trait(part->name, TRAIT_PRIVATE) && container_in_part(part))
            in_functions += count_instructions(arena, container_in_part(part));
    }
    return in_functions + (code ? count_in_part(arena, code) : 0);
}
