#include "rootsig/hlsl/key.h"

#include "rootsig/hlsl/hlsl.h"
#include "text/text.h"

enum {
    MARK_SPACING = 256,
    /* How much text may stand for each byte of a value, and for what comes before the value. */
    MOST_TEXT_FOR_A_BYTE = 16,
    MOST_TEXT_BEFORE = 1024,
};

/* A way through the text that YAML was read from, in which macros have been expanded. */
struct walk {
    const struct source *source;
    struct span rest;
    struct place place;
};

static uint8_t peek(const struct walk *walk, size_t ahead)
{
    return ahead < walk->rest.size ? walk->rest.data[ahead] : 0;
}

static void step(struct walk *walk)
{
    /* By itself, the CR of a CR LF would count as a line's end. */
    if (peek(walk, 0) != '\r' || peek(walk, 1) != '\n')
        walk->place = text_advance(walk->place, span_slice(walk->rest, 0, 1));
    walk->rest = span_from(walk->rest, 1);
}

static bool is_before(const struct source *source, struct place expanded, struct place original)
{
    const struct place place = source_original_place(source, expanded);
    return place.line != original.line ? place.line < original.line
                                       : place.column < original.column;
}

static void note_marks(struct arena *arena, struct yaml_text *yaml)
{
    struct walk walk = { &yaml->source, yaml->source.text, { 1, 1 } };
    for (size_t at = 0; at <= yaml->source.text.size; at++, step(&walk))
        if (at % MARK_SPACING == 0)
            *APPEND(arena, yaml->marks) = walk.place;
}

static struct walk walk_from(const struct yaml_text *yaml, struct place place)
{
    size_t low = 0;
    for (size_t high = yaml->marks.count; high - low > 1;) {
        const size_t middle = low + (high - low) / 2;
        *(is_before(&yaml->source, yaml->marks.items[middle], place) ? &low : &high) = middle;
    }
    struct walk walk = { &yaml->source, span_from(yaml->source.text, low * MARK_SPACING),
                         yaml->marks.items[low] };
    while (walk.rest.size > 0 &&
           (is_before(walk.source, walk.place, place) || utf8_continues(peek(&walk, 0))))
        step(&walk);
    return walk;
}

static void skip_until(struct walk *walk, const char *stops)
{
    while (walk->rest.size > 0 && !span_has(span_of(stops), peek(walk, 0)))
        step(walk);
}

/* Passes over an anchor, a tag, and a block's first line or an opening quote. Returns that quote.
 */
static uint8_t enter_scalar(struct walk *walk)
{
    while (peek(walk, 0) == '&' || peek(walk, 0) == '!') {
        skip_until(walk, " \t\r\n");
        while (is_space(peek(walk, 0)))
            step(walk);
    }
    const uint8_t first = peek(walk, 0);
    if (first == '|' || first == '>')
        skip_until(walk, "\r\n");
    if (first != '"' && first != '\'')
        return 0;
    step(walk);
    return first;
}

/* Goes on to where the text has `byte`, if only white space and YAML's escapes come before it. */
static bool reach(struct walk *walk, uint8_t quote, uint8_t byte)
{
    for (;; step(walk)) {
        const uint8_t c = peek(walk, 0);
        const bool is_escape = quote == '"' && c == '\\';
        if (is_escape)
            step(walk);
        if (is_escape && span_has(span_of("nrt"), peek(walk, 0)))
            continue;
        if (!is_space(peek(walk, 0)))
            return peek(walk, 0) == byte;
    }
}

/*
 * YAML takes away indentation, folds lines and undoes escapes, but keeps all else in order. From an
 * escape that gives a character by its number, the places stay where that is.
 */
static const struct place *places_of(struct arena *arena, const struct yaml_text *yaml,
                                     struct span value, struct place start)
{
    struct place *const places = NEW_ARRAY(arena, struct place, value.size + 1);
    struct walk walk = walk_from(yaml, start);
    /* Aliases can have one value followed many times. */
    walk.rest = span_slice(walk.rest, 0, MOST_TEXT_BEFORE + MOST_TEXT_FOR_A_BYTE * value.size);
    const uint8_t quote = enter_scalar(&walk);
    bool is_lost = false;
    for (size_t i = 0; i <= value.size; i++) {
        const bool is_seen = !is_lost && i < value.size && !is_space(value.data[i]);
        is_lost |= is_seen && !reach(&walk, quote, value.data[i]);
        places[i] = source_original_place(walk.source, walk.place);
        if (is_seen && !is_lost && quote == '\'' && value.data[i] == quote)
            step(&walk);
        if (is_seen && !is_lost)
            step(&walk);
    }
    return places;
}

void hlsl_key_compile(struct diagnostics *diagnostics, struct yaml_text *yaml,
                      struct root_signature *signature)
{
    if (yaml->marks.count == 0)
        note_marks(diagnostics->arena, yaml);
    const struct hlsl_options options = {
        .compiler = COMPILER_DXC,
        .places = places_of(diagnostics->arena, yaml, signature->hlsl, signature->hlsl_place),
    };
    hlsl_read(diagnostics, signature->hlsl, &options, signature);
}
