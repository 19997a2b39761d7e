/* A file as a row of containers, and the text or bytes between them. */
#include "diff/steps.h"

#include "text/hex.h"
#include "text/text.h"
#include "wrappers/input.h"

enum {
    BYTES_IN_LINE = 16,
};

struct splitter {
    struct arena *arena;
    const struct input_file *file;
    struct segments segments;
    /* How much of a C source has been passed, and the place that this has reached. */
    size_t passed;
    struct place place;
};

static void add(struct splitter *splitter, enum segment_kind kind, struct span bytes)
{
    if (bytes.size > 0 || kind == SEGMENT_CONTAINER)
        *APPEND(splitter->arena, splitter->segments) =
            (struct segment){ kind, bytes, splitter->place.line };
}

static struct span text_up_to(const struct splitter *splitter, size_t end)
{
    return span_slice(splitter->file->text, splitter->passed,
                      end > splitter->passed ? end - splitter->passed : 0);
}

static void pass(struct splitter *splitter, struct span text)
{
    splitter->place = text_advance(splitter->place, text);
    splitter->passed += text.size;
}

static void add_text(struct splitter *splitter, enum segment_kind kind, size_t end)
{
    add(splitter, kind, text_up_to(splitter, end));
    pass(splitter, text_up_to(splitter, end));
}

/* Adds `bytes` with the containers from `first` on that lie in them. Returns the next one's index.
 */
static size_t add_bytes(struct splitter *splitter, struct span bytes, size_t first)
{
    const struct found_container *const found = splitter->file->containers.items;
    size_t passed = 0;
    size_t i = first;
    for (; i < splitter->file->containers.count && found[i].array == found[first].array; i++) {
        add(splitter, SEGMENT_BYTES, span_slice(bytes, passed, found[i].offset - passed));
        add(splitter, SEGMENT_CONTAINER, found[i].bytes);
        passed = found[i].offset + found[i].bytes.size;
    }
    add(splitter, SEGMENT_BYTES, span_from(bytes, passed));
    return i;
}

static void split_source(struct splitter *splitter)
{
    const struct input_file *const file = splitter->file;
    for (size_t i = 0; i < file->containers.count;) {
        const struct found_container *const found = &file->containers.items[i];
        const struct span block = found->array->dead_block;
        if (c_block_is_listing(block)) {
            const size_t start = (size_t)(block.data - file->text.data);
            add_text(splitter, SEGMENT_TEXT, start);
            add_text(splitter, SEGMENT_LISTING, start + block.size);
        }
        add_text(splitter, SEGMENT_TEXT, found->start);
        i = add_bytes(splitter, found->array->bytes, i);
        add(splitter, SEGMENT_DIRECTIVES, found->array->directives);
        /* A comma after the last element is only spelling. */
        pass(splitter,
             text_up_to(splitter,
                        found->end + span_starts_with(span_from(file->text, found->end), ",")));
    }
    add_text(splitter, SEGMENT_TEXT, file->text.size);
}

struct segments segments_of(struct arena *arena, const struct input_file *file)
{
    struct splitter splitter = { arena, file };
    if (input_is_source(file)) {
        splitter.place = (struct place){ 1, 1 };
        split_source(&splitter);
    } else if (file->kind == INPUT_BUNDLE || file->containers.count == 0) {
        add_bytes(&splitter, file->bytes, 0);
    } else {
        for (size_t i = 0; i < file->containers.count; i++)
            add(&splitter, SEGMENT_CONTAINER, file->containers.items[i].bytes);
    }
    return splitter.segments;
}

void append_byte_lines(struct buffer *out, struct span bytes)
{
    for (; bytes.size > 0; bytes = span_from(bytes, BYTES_IN_LINE)) {
        const struct span line = span_slice(bytes, 0, BYTES_IN_LINE);
        buffer_text(out, "  ");
        hex_append(out, line);
        buffer_fill(out, ' ', 2 * (BYTES_IN_LINE - line.size) + 2);
        for (size_t i = 0; i < line.size; i++)
            buffer_byte(out, line.data[i] > ' ' && line.data[i] <= '~' ? line.data[i] : '.');
        buffer_byte(out, '\n');
    }
}
