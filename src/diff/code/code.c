#include "diff/code/code.h"

#include "base/limits.h"
#include "container/kinds.h"
#include "container/listing.h"
#include "container/nested.h"
#include "container/traits.h"
#include "diff/code/assembly.h"
#include "diff/code/ir_changes.h"
#include "parts/program.h"

#include <inttypes.h>

struct code_comparison {
    const struct diff_options *options;
    struct arena *arena;
    struct code_changes changes;
    /* See struct ir_comparison. */
    struct dictionary shown;
    struct text_tally listed[SIDE_COUNT];
};

static bool is_dxil(const struct part *part)
{
    return kind_of_part(part->name, part->data) == &program_part;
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
static void compare_modules(struct code_comparison *comparison, struct span old, struct span new)
{
    struct ir_comparison ir = { comparison->arena, comparison->options->context_lines,
                                &comparison->shown, comparison->options->folds };
    ir_compare(&ir, old, new, IR_WITHOUT_DEBUG_INFO);
    const bool differs_otherwise = ir.changes.count > 0 || ir.has_repeats;
    if (!differs_otherwise && !span_equal(old, new))
        ir_compare(&ir, old, new, IR_WITH_DEBUG_INFO);
    add_all(comparison, ir.changes);
    if (ir.has_repeats && (ir.changes.count == 0 || ir.has_debug_info))
        add_remark(comparison, CODE_REPEATED,
                   ir.has_debug_info ? "follows the changes above; debug information not compared"
                                     : "follows the changes above");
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

/* Says why the part's code cannot be compared as text, or returns NULL. */
static const char *list_within_limits(struct text_tally *listed, const struct part *part,
                                      struct buffer *text)
{
    const char *const problem = tally_is_within_limits(listed) ? part_listing(part, text) : NULL;
    if (problem || tally_add(listed, buffer_span(text)))
        return problem;
    return arena_printf(text->arena, "the listings pass the limit of %d lines or %" PRIu64 " MiB",
                        LIMIT_COMPARED_LINES, LIMIT_LISTED_BYTES / MIB);
}

/* True if the changed lines were added, so that the changed bytes need not be shown. */
static bool compare_listings(struct code_comparison *comparison, const struct part_pair *pair,
                             bool has_code_changes)
{
    struct arena *const arena = comparison->arena;
    struct buffer texts[SIDE_COUNT] = { { .arena = arena }, { .arena = arena } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const char *const problem =
            list_within_limits(&comparison->listed[side], pair->part[side], &texts[side]);
        if (problem) {
            buffer_release(&texts[SIDE_OLD]);
            buffer_release(&texts[SIDE_NEW]);
            add_remark(comparison, CODE_UNREADABLE,
                       arena_printf(arena, "compared as bytes, because in the %s file %s",
                                    side == SIDE_OLD ? "old" : "new", problem));
            return false;
        }
    }
    const struct span old = buffer_span(&texts[SIDE_OLD]);
    const struct span new = buffer_span(&texts[SIDE_NEW]);
    const size_t earlier = comparison->changes.count;
    if (is_dxil(pair->part[SIDE_OLD]))
        compare_modules(comparison, old, new);
    else
        add_all(comparison, assembly_compare(arena, old, new, pair->function,
                                             comparison->options->context_lines));
    if (comparison->changes.count > earlier)
        return true;
    if (has_code_changes)
        add_remark(comparison, CODE_ENCODING, "the same code in a different encoding");
    return false;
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
    /* A part whose fields have changed, but not those of its code, need not be disassembled. */
    if (pair->end_change > pair->first_change && in_code.count == 0 &&
        old->decoded.field == &kind_of_part(old->name, old->data)->body)
        return;

    const size_t earlier = comparison->changes.count;
    const bool is_explained = compare_listings(comparison, pair, in_code.count > 0);
    for (size_t i = 0; i < in_code.count; i++)
        in_code.items[i]->is_explained = is_explained;
    const struct location location = step_location(comparison->arena, pair->path);
    for (size_t i = earlier; i < comparison->changes.count; i++)
        comparison->changes.items[i].location = location;
}

struct code_changes diff_code(const struct diff_options *options, struct field_diff *fields)
{
    struct arena *const arena = diff_arena(options);
    struct code_comparison comparison = { options, arena, .shown = { .arena = arena } };
    for (int turn = 0; turn < 2; turn++)
        for (size_t i = 0; i < fields->parts.count; i++)
            if (part_is_main_code(fields->parts.items[i].part[SIDE_OLD]) == (turn == 0))
                compare_part(&comparison, fields, &fields->parts.items[i]);
    return comparison.changes;
}

static uint64_t count_in_part(struct arena *arena, const struct part *part)
{
    struct buffer text = { .arena = arena };
    uint64_t count = 0;
    if (!part_listing(part, &text))
        count = (is_dxil(part) ? ir_count_instructions
                               : assembly_count_instructions)(buffer_span(&text));
    buffer_release(&text);
    return count;
}

uint64_t count_instructions(struct arena *arena, const struct container *container)
{
    const struct part *code = NULL;
    uint64_t in_functions = 0;
    for (size_t i = 0; i < container->parts.count; i++) {
        struct part *const part = &container->parts.items[i];
        if (part_has_trait(part->name, TRAIT_CODE) && (!code || part_is_main_code(part)))
            code = part;
        /* An fxc library has a container for each function. */
        else if (!part_has_trait(part->name, TRAIT_PRIVATE) &&
                 kind_of_part(part->name, part->data) == &nested_container_part &&
                 part_decode(part)->decoded.field == &nested_container_part.body)
            in_functions += count_instructions(arena, part->decoded.value);
    }
    return in_functions + (code ? count_in_part(arena, code) : 0);
}
