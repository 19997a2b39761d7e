#include "tree/spliced.h"

static bool is_before(struct place a, struct place b)
{
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

static struct place place_in_parent(const struct source *source, struct place place)
{
    size_t low = 0;
    size_t high = source->replacements.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (is_before(place, source->replacements.items[middle].rewritten.start))
            high = middle;
        else
            low = middle + 1;
    }
    if (low == 0)
        return place;
    const struct replacement *const last = &source->replacements.items[low - 1];
    if (is_before(place, last->rewritten.end))
        return last->original.start;
    if (place.line == last->rewritten.end.line)
        place.column = last->original.end.column + (place.column - last->rewritten.end.column);
    place.line = last->original.end.line + (place.line - last->rewritten.end.line);
    return place;
}

struct place source_original_place(const struct source *source, struct place place)
{
    for (; source; source = source->parent)
        place = place_in_parent(source, place);
    return place;
}

struct place source_place_at(const struct source *source, size_t offset)
{
    const struct span before = span_slice(source->text, 0, offset);
    return source_original_place(source, text_advance((struct place){ 1, 1 }, before));
}

struct source_index {
    const struct source *source;
    struct located_text rewritten;
};

static struct place locate_in_source(void *origin, size_t offset)
{
    const struct source_index *const index = origin;
    return source_original_place(index->source, located_place(&index->rewritten, offset));
}

struct located_text source_located(struct arena *arena, const struct source *source)
{
    struct source_index *const index = NEW(arena, struct source_index);
    *index = (struct source_index){ source, located_file(arena, source->text) };
    return (struct located_text){ source->text, locate_in_source, index };
}

struct rewriter rewriter_start(struct arena *arena, struct span text, const struct source *parent)
{
    return (struct rewriter){ .source = { .text = text, .parent = parent },
                              .out = { .arena = arena },
                              .last = { .original.end = { 1, 1 }, .rewritten.end = { 1, 1 } } };
}

void rewriter_replace_lines(struct rewriter *rewriter, size_t at, size_t size, size_t line_count,
                            struct span with)
{
    const struct span text = rewriter->source.text;
    const struct span between = span_slice(text, rewriter->done, at - rewriter->done);
    struct replacement *const last = &rewriter->last;
    last->original.start = text_advance(last->original.end, between);
    last->original.end = line_count > 0
                             ? (struct place){ last->original.start.line + (uint32_t)line_count, 1 }
                             : text_advance(last->original.start, span_slice(text, at, size));
    last->rewritten.start = text_advance(last->rewritten.end, between);
    last->rewritten.end = text_advance(last->rewritten.start, with);
    *APPEND(rewriter->out.arena, rewriter->source.replacements) = *last;
    buffer_append(&rewriter->out, between);
    buffer_append(&rewriter->out, with);
    rewriter->done = at + size;
}

void rewriter_replace(struct rewriter *rewriter, size_t at, size_t size, struct span with)
{
    rewriter_replace_lines(rewriter, at, size, 0, with);
}

struct source rewriter_finish(struct rewriter *rewriter)
{
    struct source source = rewriter->source;
    if (source.replacements.count > 0) {
        buffer_append(&rewriter->out, span_from(source.text, rewriter->done));
        source.text = buffer_span(&rewriter->out);
    }
    return source;
}
