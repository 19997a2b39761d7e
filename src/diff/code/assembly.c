/* What changed between two listings of fxc's assembly. */
#include "diff/code/code.h"

#include "text/text.h"

static struct span words_of(struct span line)
{
    return without_trailing_spaces(without_indent(without_line_end(line)));
}

/* A hull shader's phases and the subroutines are all the functions that this assembly has. */
static bool starts_function(struct span words)
{
    return span_starts_with(words, "hs_") ? words.size > 3 && !is_digit(words.data[3])
                                          : span_starts_with(words, "label ");
}

struct code_changes assembly_compare(struct arena *arena, struct span old, struct span new,
                                     struct span title, size_t context_lines)
{
    const struct rows rows = rows_of_texts(arena, old, new, MATCH_WITHOUT_INDENT);
    struct code_changes changes = { 0 };
    size_t start = 0;
    for (size_t i = 0; i <= rows.count; i++) {
        if (i < rows.count && !starts_function(words_of(rows.items[i].text)))
            continue;
        const struct rows function = { i > start ? &rows.items[start] : NULL, i - start };
        const struct hunks hunks = hunks_of(arena, function, context_lines);
        if (hunks.count > 0)
            *APPEND(arena, changes) =
                (struct code_change){ CODE_FUNCTION, .text = text_excerpt(arena, title),
                                      .hunks = hunks };
        title = i < rows.count ? words_of(rows.items[i].text) : title;
        start = i;
    }
    return changes;
}

/* False for a profile, a phase, a label, a declaration and a row of a constant table. */
static bool is_instruction(struct span words)
{
    const bool is_profile_or_phase = words.size > 2 && words.data[1] == 's' && words.data[2] == '_';
    return words.size > 0 && is_letter(words.data[0]) && !is_profile_or_phase &&
           !span_starts_with(words, "lib_") && !span_starts_with(words, "dcl") &&
           !span_starts_with(words, "label ");
}

size_t assembly_count_instructions(struct span text)
{
    size_t count = 0;
    while (text.size > 0)
        count += is_instruction(words_of(text_take_line(&text)));
    return count;
}
