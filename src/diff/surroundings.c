#include "diff/surroundings.h"

#include "text/text.h"

/* The bytes with `filler` in the place of each container. */
static struct span without_containers(struct arena *arena, const struct input_file *file,
                                      struct span bytes, const char *filler)
{
    struct buffer rest = { .arena = arena };
    size_t passed = 0;
    for (size_t i = 0; i < file->containers.count; i++) {
        const struct found_container *const found = &file->containers.items[i];
        /* Several containers may share one array. */
        if (found->start < passed)
            continue;
        buffer_append(&rest, span_slice(bytes, passed, found->start - passed));
        buffer_text(&rest, filler);
        passed = found->end;
    }
    buffer_append(&rest, span_from(bytes, passed));
    return buffer_span(&rest);
}

/*
 * The text around the arrays, with LF for every line end. fxc and DXC put a listing of the shader
 * between `#if 0` and `#endif`, which is left out unless `keeps_listings` is set.
 */
static struct span text_around(struct arena *arena, const struct input_file *file,
                               bool keeps_listings)
{
    struct buffer text = { .arena = arena };
    /* Where the text after an open `#if 0` starts, or 0. */
    size_t listing = 0;
    for (struct span rest = without_containers(arena, file, file->text, " ... "); rest.size > 0;) {
        const struct span line = without_line_end(text_take_line(&rest));
        const bool is_directive = span_starts_with(without_indent(line), "#");
        if (listing > 0 && span_starts_with(line, "#endif"))
            text.size = listing;
        buffer_append(&text, line);
        buffer_byte(&text, '\n');
        /* A listing has no directive but #line, and the lines after an #else are compiled. */
        if (is_directive && !span_starts_with(line, "#line "))
            listing = !keeps_listings && span_is(line, "#if 0") ? text.size : 0;
    }
    return buffer_span(&text);
}

static struct hunks compare_texts(const struct diff_options *options, const struct input_file *old,
                                  const struct input_file *new, bool keeps_listings)
{
    struct arena *const arena = diff_arena(options);
    const struct rows rows = rows_of_texts(arena, text_around(arena, old, keeps_listings),
                                           text_around(arena, new, keeps_listings), MATCH_EXACTLY);
    return hunks_of(arena, rows, options->context_lines);
}

static struct surroundings compare_sources(const struct diff_options *options,
                                           const struct input_file *old,
                                           const struct input_file *new, bool shaders_differ)
{
    /* A listing only repeats its shader's changes, so it is shown only if there are none. */
    const bool shows_listings = !shaders_differ && !diff_ignores_parts(options);
    const struct hunks hunks = compare_texts(options, old, new, shows_listings);
    if (hunks.count > 0)
        return (struct surroundings){ shaders_differ ? "The text around the arrays changed too"
                                                     : "The text around the arrays changed",
                                      hunks };
    if (shaders_differ && compare_texts(options, old, new, true).count > 0)
        return (struct surroundings){
            "The text around the arrays changed too, but only between #if 0 and #endif"
        };
    return (struct surroundings){ NULL };
}

static bool is_source(const struct input_file *file)
{
    return file->kind == INPUT_C_SOURCE || (input_is_text(file) && file->containers.count == 0);
}

struct surroundings diff_surroundings(const struct diff_options *options,
                                      const struct input_file *old, const struct input_file *new,
                                      bool shaders_differ)
{
    struct arena *const arena = diff_arena(options);
    if (is_source(old) && is_source(new))
        return compare_sources(options, old, new, shaders_differ);
    if (old->kind != INPUT_BUNDLE || new->kind != INPUT_BUNDLE ||
        span_equal(old->bytes, new->bytes))
        return (struct surroundings){ NULL };
    if (!span_equal(without_containers(arena, old, old->bytes, ""),
                    without_containers(arena, new, new->bytes, "")))
        return (struct surroundings){ shaders_differ ? "The bytes around the containers changed too"
                                                     : "The bytes around the containers changed" };
    const bool have_moved = !shaders_differ && !diff_ignores_parts(options);
    return (struct surroundings){ have_moved ? "The containers changed places" : NULL };
}
