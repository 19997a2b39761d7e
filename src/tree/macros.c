#include "tree/macros.h"

#include "base/dictionary.h"
#include "base/limits.h"
#include "tree/yaml/blocks.h"
#include "tree/yaml/json.h"

#include <inttypes.h>

/* The next `[[...]]` with no bracket inside, from `*at` on, which becomes its offset. */
static bool find_use(struct span text, size_t *at, struct span *use)
{
    for (; (*at = span_find(text, *at, '[')) < text.size; ++*at) {
        if (span_starts_with(span_from(text, *at), "[[")) {
            size_t end = *at + 2;
            while (end < text.size && text.data[end] != '[' && text.data[end] != ']')
                end++;
            *use = span_slice(text, *at, end + 2 - *at);
            if (span_starts_with(span_from(text, end), "]]"))
                return true;
        }
    }
    return false;
}

static struct span name_of(struct span use)
{
    const struct span inside = span_slice(use, 2, use.size - 4);
    return span_slice(inside, 0, span_find(inside, 0, '='));
}

static bool is_identifier(struct span name)
{
    for (size_t i = 0; i < name.size; i++)
        if (!is_letter(name.data[i]) && !is_digit(name.data[i]) &&
            !span_has(span_of("_-."), name.data[i]))
            return false;
    return name.size > 0;
}

bool macros_could_change_block(struct span text)
{
    struct span use = { 0 };
    for (size_t at = 0; find_use(text, &at, &use); at += use.size)
        if (is_identifier(name_of(use)))
            return true;
    return false;
}

struct expander {
    const struct named_bytes *macros;
    struct dictionary names;
    bool is_json;
    struct block_finder finder;
    /* The first block that does not end before the use at hand, if there is one. */
    struct block block;
    bool has_block;
};

/* Whether the brackets at `at` belong to the text of a block, and are no macro. */
static bool is_protected(struct expander *expander, size_t at, struct span use)
{
    const struct block *const block = &expander->block;
    while (expander->has_block && block->end <= at)
        expander->has_block = block_find(&expander->finder, &expander->block);
    return expander->has_block && block->start <= at &&
           (block->is_tagged_str || at + use.size > block->end || !is_identifier(name_of(use)));
}

static bool look_up(const struct expander *expander, struct span use, struct span *value)
{
    const struct span name = name_of(use);
    const size_t *const index = dictionary_find(&expander->names, name);
    const struct span rest = span_from(span_slice(use, 0, use.size - 2), 2 + name.size);
    *value = index ? expander->macros[*index].bytes : span_from(rest, 1);
    /* A JSON tool undoes the escapes that keep a dump's strings from looking like macros. */
    return index || (rest.size > 0 && !expander->is_json);
}

bool macros_expand(struct diagnostics *diagnostics, struct span text,
                   const struct named_list *macros, struct source *source)
{
    struct arena *const arena = diagnostics->arena;
    *source = (struct source){ .text = text };
    size_t at = 0;
    struct span use = { 0 };
    if (!find_use(text, &at, &use))
        return true;

    struct expander expander = { .macros = macros->list.items,
                                 .names = { .arena = arena },
                                 .is_json = json_is_document(text),
                                 .finder = { text },
                                 .has_block = true };
    for (size_t i = 0; i < macros->list.count; i++)
        dictionary_intern(&expander.names, span_of(macros->list.items[i].name), i);
    struct rewriter rewriter = rewriter_start(arena, text, NULL);
    for (; find_use(text, &at, &use); at += use.size) {
        struct span value = { 0 };
        if (!look_up(&expander, use, &value) || is_protected(&expander, at, use))
            continue;
        rewriter_replace(&rewriter, at, use.size, value);
        if (rewriter.out.size > rewriter.done + LIMIT_GROWTH_BYTES) {
            report_error(diagnostics, rewriter.last.original.start,
                         "with '%s', macros add more than the limit of %" PRIu64 " MiB to the text",
                         text_excerpt(arena, use), LIMIT_GROWTH_BYTES / MIB);
            return false;
        }
    }
    *source = rewriter_finish(&rewriter);
    return true;
}
