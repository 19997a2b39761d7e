/* Lists the code of the parts that differ, and compares the listings. */
#include "diff/code/code.h"

#include "base/limits.h"
#include "container/kinds.h"
#include "container/traits.h"
#include "text/text.h"

#include <inttypes.h>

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

void add_code_change(struct code_comparison *comparison, enum code_change_kind kind,
                     const char *text, struct hunks hunks)
{
    *APPEND(comparison->arena, comparison->diff->code) =
        (struct code_change){ kind, comparison->location, text, hunks };
}

/* A hull shader's phases and the subroutines are all the functions that fxc's assembly has. */
static bool starts_function(struct span words)
{
    return span_starts_with(words, "hs_") ? words.size > 3 && !is_digit(words.data[3])
                                          : span_starts_with(words, "label ");
}

/* Its registers keep their numbers, but a new `if` indents all the lines inside it. */
static void compare_assembly(struct code_comparison *comparison,
                             const struct code_text texts[SIDE_COUNT], struct span title)
{
    struct arena *const arena = comparison->arena;
    const struct rows rows = rows_of_texts(arena, texts[SIDE_OLD].text, texts[SIDE_NEW].text, true);
    for (size_t start = 0, end = 1; start < rows.count; start = end++) {
        while (end < rows.count && !starts_function(text_trim(rows.items[end].text)))
            end++;
        const struct hunks hunks = hunks_of(arena, (struct rows){ &rows.items[start], end - start },
                                            comparison->options->context_lines);
        const struct span first = text_trim(rows.items[start].text);
        if (hunks.count > 0)
            add_code_change(comparison, CODE_FUNCTION,
                            text_excerpt(arena, starts_function(first) ? first : title), hunks);
    }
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
                      struct code_text *listing)
{
    struct arena *const arena = comparison->arena;
    struct text_tally *const listed = &comparison->listed[side];
    struct buffer text = { .arena = arena };
    const char *problem = NULL;
    if (tally_add(listed, listing->text)) {
        listing->module = module_of(arena, part);
        problem = listing->module ? dxil_print(listing->module, &text) : part_listing(part, &text);
        if (!problem && !listing->module && is_dxil(part))
            problem = part->problem;
    }
    listing->text = buffer_span(&text);
    if (!problem && !tally_add(listed, listing->text))
        problem = arena_printf(arena, "the listings pass the limit of %d lines or %" PRIu64 " MiB",
                               LIMIT_COMPARED_LINES, LIMIT_LISTED_BYTES / MIB);
    if (problem)
        add_code_change(comparison, CODE_UNREADABLE,
                        arena_printf(arena, "compared as bytes, because in the %s file %s",
                                     side == SIDE_OLD ? "old" : "new", problem),
                        (struct hunks){ 0 });
    return !problem;
}

static void compare_part(struct code_comparison *comparison, const struct part_pair *pair)
{
    const struct part *const old = pair->part[SIDE_OLD];
    const struct part *const new = pair->part[SIDE_NEW];
    if (!part_has_code(old) || !part_has_code(new) || is_dxil(old) != is_dxil(new))
        return;
    LIST_OF(struct change *) in_code = { 0 };
    for (size_t i = pair->first_change; i < pair->end_change; i++)
        if (is_code_field(comparison->arena, old, &comparison->diff->fields.items[i]))
            *APPEND(comparison->arena, in_code) = &comparison->diff->fields.items[i];
    /* Other fields have changed, but not those of the code. */
    if (pair->end_change > pair->first_change && in_code.count == 0 &&
        old->decoded.field == &kind_of_part(old->name, old->data)->body)
        return;
    struct code_text texts[SIDE_COUNT] = { { NULL } };
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        if (!list_code(comparison, side, pair->part[side], &texts[side]))
            return;
    const size_t earlier = comparison->diff->code.count;
    if (!is_dxil(old))
        compare_assembly(comparison, texts, pair->function);
    /*
     * One new line of source moves every later debug location, which would bury the change itself.
     * So debug information is compared only if nothing else in the module has changed.
     */
    bool is_done = !is_dxil(old) || span_equal(texts[SIDE_OLD].text, texts[SIDE_NEW].text);
    for (enum ir_detail detail = IR_WITHOUT_DEBUG_INFO; detail <= IR_WITH_EXACT_NAMES && !is_done;
         detail++)
        is_done = ir_compare(comparison, texts, detail);
    for (size_t i = 0; i < in_code.count; i++)
        in_code.items[i]->is_explained = comparison->diff->code.count > earlier;
    if (comparison->diff->code.count == earlier && in_code.count > 0)
        add_code_change(comparison, CODE_ENCODING, "the same code in a different encoding",
                        (struct hunks){ 0 });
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
    struct code_text texts[SIDE_COUNT] = { { NULL } };
    const struct container *const inner = container_in_part(part);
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
        rows_of_texts(arena, texts[SIDE_OLD].text, texts[SIDE_NEW].text, false);
    add_code_change(comparison, CODE_WHOLE, text_excerpt(arena, function),
                    hunks_of(arena, rows, 0));
}

/* From shader model 4 to 5, SHDR becomes SHEX. Pairs the two, so that their code is compared. */
static void pair_renamed_code(struct shader_diff *diff)
{
    struct part_pair *lone[SIDE_COUNT] = { NULL };
    for (size_t i = 0; i < diff->parts.count; i++) {
        struct part_pair *const pair = &diff->parts.items[i];
        const enum side side = pair->part[SIDE_NEW] ? SIDE_NEW : SIDE_OLD;
        if (!pair->part[other_side(side)] && !pair->path->parent->parent && !lone[side] &&
            is_main_code(pair->part[side]) && !is_dxil(pair->part[side]))
            lone[side] = pair;
    }
    if (!lone[SIDE_OLD] || !lone[SIDE_NEW])
        return;
    lone[SIDE_NEW]->part[SIDE_OLD] = lone[SIDE_OLD]->part[SIDE_OLD];
    const struct part_pair *const end = diff->parts.items + --diff->parts.count;
    memmove(lone[SIDE_OLD], lone[SIDE_OLD] + 1, (size_t)(end - lone[SIDE_OLD]) * sizeof *end);
}

void diff_code(const struct diff_options *options, struct shader_diff *diff)
{
    struct arena *const arena = diff_arena(options);
    struct code_comparison comparison = { options, arena, diff, .shown.arena = arena };
    pair_renamed_code(diff);
    /* The code that the driver gets has the first turn, so that its copies can refer to it. */
    for (int turn = 0; turn < 2; turn++) {
        for (size_t i = 0; i < diff->parts.count; i++) {
            const struct part_pair *const pair = &diff->parts.items[i];
            const enum side side = pair->part[SIDE_NEW] ? SIDE_NEW : SIDE_OLD;
            if (is_main_code(pair->part[side]) != (turn == 0))
                continue;
            comparison.location = step_location(arena, pair->path);
            if (pair->part[other_side(side)])
                compare_part(&comparison, pair);
            else if (!options->is_summary)
                show_part(&comparison, side, diff->containers[side], pair->part[side],
                          pair->function);
        }
    }
}

/* In fxc's assembly: false for a profile, a phase, a label, a declaration and a row of constants.
 */
static bool is_instruction(struct span words)
{
    const bool is_profile_or_phase = words.size > 2 && words.data[1] == 's' && words.data[2] == '_';
    return words.size > 0 && is_letter(words.data[0]) && !is_profile_or_phase &&
           !span_starts_with(words, "lib_") && !span_starts_with(words, "dcl") &&
           !span_starts_with(words, "label ");
}

uint64_t count_instructions(struct arena *arena, const struct container *container)
{
    struct part *code = NULL;
    uint64_t count = 0;
    for (size_t i = 0; i < container->parts.count; i++) {
        struct part *const part = &container->parts.items[i];
        if (part_has_trait(part->name, TRAIT_CODE) && (!code || is_main_code(part)))
            code = part;
        /* An fxc library has a container for each function. */
        else if (container_in_part(part))
            count += count_instructions(arena, container_in_part(part));
    }
    struct buffer listing = { .arena = arena };
    if (code && module_of(arena, code))
        return count + ir_count_instructions(module_of(arena, code));
    if (code && !is_dxil(code) && !part_listing(code, &listing))
        for (struct span text = buffer_span(&listing); text.size > 0;)
            count += is_instruction(text_trim(text_take_line(&text)));
    return count;
}
