#include "tree/macros.h"

#include "base/dictionary.h"
#include "base/limits.h"
#include "text/text.h"

#include <inttypes.h>

struct stretch {
    struct place start;
    struct place end;
};

struct replacement {
    struct stretch original;
    struct stretch expanded;
};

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

struct definitions {
    const struct macro *macros;
    struct dictionary names;
    bool use_defaults;
};

static bool look_up(const struct definitions *definitions, struct span use, struct span *value)
{
    const struct span inside = span_slice(use, 2, use.size - 4);
    const size_t name_size = span_find(inside, 0, '=');
    const size_t *const index =
        dictionary_find(&definitions->names, span_slice(inside, 0, name_size));
    *value = index ? definitions->macros[*index].value : span_from(inside, name_size + 1);
    return index || (definitions->use_defaults && name_size < inside.size);
}

bool macros_expand(struct diagnostics *diagnostics, struct span text, const struct macro *macros,
                   size_t macro_count, struct source *source)
{
    struct arena *const arena = diagnostics->arena;
    /* A JSON tool undoes the escapes that keep a dump's strings from looking like macros. */
    struct definitions definitions = { macros, { .arena = arena }, !text_is_json(text) };
    for (size_t i = 0; i < macro_count; i++)
        dictionary_intern(&definitions.names, macros[i].name, i);

    *source = (struct source){ .text = text };
    struct buffer out = { .arena = arena };
    struct replacement last = { .original.end = { 1, 1 }, .expanded.end = { 1, 1 } };
    size_t copied = 0;
    struct span use = { 0 };
    for (size_t at = 0; find_use(text, &at, &use); at += use.size) {
        struct span value = { 0 };
        if (!look_up(&definitions, use, &value))
            continue;
        const struct span between = span_slice(text, copied, at - copied);
        last.original.start = text_advance(last.original.end, between);
        last.original.end = text_advance(last.original.start, use);
        last.expanded.start = text_advance(last.expanded.end, between);
        last.expanded.end = text_advance(last.expanded.start, value);
        *APPEND(arena, source->replacements) = last;
        buffer_append(&out, between);
        buffer_append(&out, value);
        copied = at + use.size;
        if (out.size > copied + LIMIT_GROWTH_BYTES) {
            report_error(diagnostics, last.original.start,
                         "with '%s', macros add more than the limit of %" PRIu64 " MiB to the text",
                         text_excerpt(arena, use), LIMIT_GROWTH_BYTES / MIB);
            return false;
        }
    }
    if (copied > 0) {
        buffer_append(&out, span_from(text, copied));
        source->text = buffer_span(&out);
    }
    return true;
}

static bool is_before(struct place a, struct place b)
{
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

struct place source_original_place(const struct source *source, struct place place)
{
    size_t low = 0;
    size_t high = source->replacements.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (is_before(place, source->replacements.items[middle].expanded.start))
            high = middle;
        else
            low = middle + 1;
    }
    if (low == 0)
        return place;
    const struct replacement *const last = &source->replacements.items[low - 1];
    if (is_before(place, last->expanded.end))
        return last->original.start;
    if (place.line == last->expanded.end.line)
        place.column = last->original.end.column + (place.column - last->expanded.end.column);
    place.line = last->original.end.line + (place.line - last->expanded.end.line);
    return place;
}

struct place source_place_at(const struct source *source, size_t offset)
{
    const struct span before = span_slice(source->text, 0, offset);
    return source_original_place(source, text_advance((struct place){ 1, 1 }, before));
}

struct source_index {
    const struct source *source;
    struct located_text expanded;
};

static struct place locate_in_source(void *origin, size_t offset)
{
    const struct source_index *const index = origin;
    return source_original_place(index->source, located_place(&index->expanded, offset));
}

struct located_text source_located(struct arena *arena, const struct source *source)
{
    struct source_index *const index = NEW(arena, struct source_index);
    *index = (struct source_index){ source, located_file(arena, source->text) };
    return (struct located_text){ source->text, locate_in_source, index };
}
