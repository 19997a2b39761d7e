/* What changed in a file that wraps containers, apart from those containers. */
#include "diff/steps.h"

#include "text/text.h"

#define IN_PLACE_OF_CONTAINERS " ... "

enum {
    /* A file with more bytes around its containers is an archive, whose hex nobody would read. */
    MOST_SHOWN_BYTES = 64 * 1024,
};

/* One file without its containers. */
struct rest {
    struct segments segments;
    struct buffer bytes;
    /* With LF for every line end. */
    struct buffer text;
    /* For each of its lines, the number in the file. */
    LIST_OF(uint32_t) numbers;
};

static bool is_at_line_start(const struct rest *rest)
{
    return rest->text.size == 0 || rest->text.data[rest->text.size - 1] == '\n';
}

/* `step` is 1 if the lines are the file's own, and 0 if they all stand for the same line. */
static void add_lines(struct rest *rest, struct span text, uint32_t number, uint32_t step)
{
    for (; text.size > 0; number += step) {
        const struct span line = text_take_line(&text);
        if (is_at_line_start(rest))
            *APPEND(rest->text.arena, rest->numbers) = number;
        buffer_append(&rest->text, without_line_end(line));
        buffer_fill(&rest->text, '\n', span_has(line, '\n'));
    }
}

static void end_line(struct rest *rest)
{
    buffer_fill(&rest->text, '\n', !is_at_line_start(rest));
}

static void write_text(struct rest *rest, bool with_listings, bool with_bytes)
{
    struct arena *const arena = rest->bytes.arena;
    rest->text = (struct buffer){ .arena = arena };
    rest->numbers.count = 0;
    bool follows_container = false;
    for (size_t i = 0; i < rest->segments.count; i++) {
        const struct segment *const segment = &rest->segments.items[i];
        struct buffer lines = { .arena = arena };
        if ((segment->kind == SEGMENT_LISTING && !with_listings) ||
            (segment->kind == SEGMENT_BYTES && !with_bytes))
            continue;
        if (segment->kind == SEGMENT_CONTAINER) {
            add_lines(rest, span_of(follows_container ? "" : IN_PLACE_OF_CONTAINERS), segment->line,
                      0);
        } else if (segment->kind == SEGMENT_BYTES) {
            append_byte_lines(&lines, segment->bytes);
            end_line(rest);
            add_lines(rest, buffer_span(&lines), segment->line, 0);
        } else {
            if (segment->kind == SEGMENT_DIRECTIVES)
                end_line(rest);
            add_lines(rest, segment->bytes, segment->line, segment->kind != SEGMENT_DIRECTIVES);
        }
        follows_container = segment->kind == SEGMENT_CONTAINER;
    }
    end_line(rest);
}

static struct rest rest_of(struct arena *arena, const struct input_file *file)
{
    struct rest rest = { segments_of(arena, file), { .arena = arena } };
    for (size_t i = 0; i < rest.segments.count; i++)
        if (rest.segments.items[i].kind == SEGMENT_BYTES)
            buffer_append(&rest.bytes, rest.segments.items[i].bytes);
    return rest;
}

/* With the numbers that the lines have in the files. */
static struct text_hunks changed_lines(const struct diff_options *options,
                                       const struct rest rests[SIDE_COUNT])
{
    struct arena *const arena = diff_arena(options);
    const struct rows rows = rows_of_texts(arena, buffer_span(&rests[SIDE_OLD].text),
                                           buffer_span(&rests[SIDE_NEW].text), MATCH_EXACTLY);
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++) {
        const uint32_t *const numbers = rests[side].numbers.items;
        const size_t count = rests[side].numbers.count;
        for (size_t i = 0; i < rows.count && count > 0; i++) {
            uint32_t *const line = &rows.items[i].line[side];
            *line = *line <= count ? numbers[*line - 1] : numbers[count - 1] + (numbers[0] > 0);
        }
    }
    return (struct text_hunks){ rows, hunks_of(arena, rows, options->context_lines) };
}

static struct surroundings compare_rests(const struct diff_options *options,
                                         const struct input_file *old, const struct input_file *new,
                                         bool shaders_differ)
{
    struct arena *const arena = diff_arena(options);
    struct rest rests[SIDE_COUNT] = { rest_of(arena, old), rest_of(arena, new) };
    /* A listing only repeats its shader's changes, so it counts only if there are none. */
    const bool with_listings = !shaders_differ && !diff_ignores_parts(options);
    for (enum side side = SIDE_OLD; side < SIDE_COUNT; side++)
        write_text(&rests[side], with_listings, false);
    const bool texts_differ =
        input_is_source(old) &&
        !span_equal(buffer_span(&rests[SIDE_OLD].text), buffer_span(&rests[SIDE_NEW].text));
    const bool bytes_differ =
        !span_equal(buffer_span(&rests[SIDE_OLD].bytes), buffer_span(&rests[SIDE_NEW].bytes));
    if (!texts_differ && !bytes_differ)
        return (struct surroundings){ NULL };

    const bool with_bytes = bytes_differ && rests[SIDE_OLD].bytes.size <= MOST_SHOWN_BYTES &&
                            rests[SIDE_NEW].bytes.size <= MOST_SHOWN_BYTES;
    for (enum side side = SIDE_OLD; side < SIDE_COUNT && with_bytes; side++)
        write_text(&rests[side], with_listings, true);
    struct surroundings found = { arena_printf(arena, "The %s changed%s",
                                               !bytes_differ ? "text around the arrays"
                                               : texts_differ
                                                   ? "text and the bytes around the containers"
                                                   : "bytes around the containers",
                                               shaders_differ ? " too" : "") };
    if (!options->is_brief && (texts_differ || with_bytes))
        found.text = changed_lines(options, rests);
    return found;
}

/* The two files have the same containers, so they have equally many. */
static bool have_changed_places(const struct input_file *old, const struct input_file *new)
{
    for (size_t i = 0; i < old->containers.count; i++) {
        const struct found_container *const before = &old->containers.items[i];
        const struct found_container *const after = &new->containers.items[i];
        if (!span_equal(before->bytes, after->bytes) ||
            (old->kind == new->kind && before->offset != after->offset))
            return true;
    }
    return false;
}

struct surroundings diff_surroundings(const struct diff_options *options,
                                      const struct input_file *old, const struct input_file *new,
                                      bool shaders_differ)
{
    struct surroundings found = { NULL };
    if ((input_is_source(old) && input_is_source(new)) ||
        (old->kind == INPUT_BUNDLE && new->kind == INPUT_BUNDLE))
        found = compare_rests(options, old, new, shaders_differ);
    if (found.summary || shaders_differ || diff_ignores_parts(options))
        return found;
    if (have_changed_places(old, new))
        found.summary = "The containers changed places";
    else if (old->kind == new->kind && old->kind != INPUT_C_SOURCE && !input_is_text(old) &&
             !span_equal(old->bytes, new->bytes))
        found.summary = "The bytes around the containers changed";
    return found;
}
