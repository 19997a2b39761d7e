/*
 * A file as text with something in place of each container: its dump, for git to compare, or only
 * a mark, to find what changed apart from the containers.
 */
#include "diff/steps.h"

#include "text/hex.h"
#include "text/text.h"
#include "tree/write.h"

#define IN_PLACE_OF_CONTAINERS " ... "

enum {
    BYTES_IN_LINE = 16,
    /* For git, more bytes than this in a dump become one line. */
    LONGEST_HEX = 64,
    /* The same for the bytes around containers, which often hold an engine's tables of names. */
    LONGEST_BYTES_AROUND = 1024,
    /* A file with more bytes around its containers is an archive, whose hex nobody would read. */
    MOST_SHOWN_BYTES = 64 * 1024,
};

struct writer {
    struct buffer *out;
    /* For git, which gets all of the file. The rest is for a comparison, which has NULL here. */
    container_converter *convert;
    void *user;
    bool with_listings;
    bool with_bytes;
    /* Those of a binary file, or of a C array's elements, that belong to no container. */
    struct buffer bytes;
    /* The line that has been reached in a C source, or else 0, and that of each line of `out`. */
    uint32_t line;
    LIST_OF(uint32_t) numbers;
};

/* A header may gain its first array or lose its last, and is then a source with no containers. */
static bool is_source(const struct input_file *file)
{
    return file->kind == INPUT_C_SOURCE || (input_is_text(file) && file->containers.count == 0);
}

static bool is_in_line(const struct buffer *out)
{
    return out->size > 0 && out->data[out->size - 1] != '\n';
}

/* `is_own` says that the lines are the file's. If not, they all stand for the current line. */
static void put_lines(struct writer *writer, struct span text, bool is_own)
{
    while (text.size > 0) {
        const struct span line = text_take_line(&text);
        const bool has_end = span_ends_with(line, "\n");
        if (!is_in_line(writer->out))
            *APPEND(writer->out->arena, writer->numbers) = writer->line;
        buffer_append(writer->out, writer->convert ? line : without_line_end(line));
        buffer_fill(writer->out, '\n', has_end && !writer->convert);
        writer->line += is_own && has_end;
    }
}

static void put_on_new_line(struct writer *writer, struct span text)
{
    buffer_fill(writer->out, '\n', text.size > 0 && is_in_line(writer->out));
    put_lines(writer, text, false);
}

static const char *digest_if_long(struct arena *arena, const struct node *node)
{
    if (node->kind != NODE_BYTES || node->bytes.size <= LONGEST_HEX)
        return NULL;
    const struct digest digest = md5_of(node->bytes);
    return arena_printf(arena, "%zu bytes with MD5 %s", node->bytes.size,
                        hex_string(arena, digest_span(&digest)));
}

/* In hex and as characters. */
static void put_bytes(struct writer *writer, struct span bytes)
{
    struct buffer text = { .arena = writer->out->arena };
    if (!writer->convert) {
        buffer_append(&writer->bytes, bytes);
    } else if (bytes.size > LONGEST_BYTES_AROUND) {
        buffer_printf(&text, "  %s\n", digest_if_long(text.arena, node_bytes(text.arena, bytes)));
        bytes.size = 0;
    }
    for (; bytes.size > 0 && writer->with_bytes; bytes = span_from(bytes, BYTES_IN_LINE)) {
        const struct span line = span_slice(bytes, 0, BYTES_IN_LINE);
        buffer_printf(&text, "  %-*s  ", 2 * BYTES_IN_LINE, hex_string(text.arena, line));
        for (size_t i = 0; i < line.size; i++)
            buffer_byte(&text, line.data[i] > ' ' && line.data[i] <= '~' ? line.data[i] : '.');
        buffer_byte(&text, '\n');
    }
    put_on_new_line(writer, buffer_span(&text));
}

static void put_container(struct writer *writer, struct span container)
{
    if (writer->convert) {
        buffer_fill(writer->out, '\n', is_in_line(writer->out));
        writer->convert(writer->user, container, writer->out);
    } else if (!span_ends_with(buffer_span(writer->out), IN_PLACE_OF_CONTAINERS)) {
        put_lines(writer, span_of(IN_PLACE_OF_CONTAINERS), false);
    }
}

/* Puts `bytes` with the containers from `first` on that lie in them. Returns the index after those.
 */
static size_t put_bundle(struct writer *writer, const struct input_file *file, struct span bytes,
                         size_t first)
{
    const struct found_container *const found = file->containers.items;
    size_t passed = 0;
    size_t i = first;
    for (; i < file->containers.count && found[i].array == found[first].array; i++) {
        put_bytes(writer, span_slice(bytes, passed, found[i].offset - passed));
        put_container(writer, found[i].bytes);
        passed = found[i].offset + found[i].bytes.size;
    }
    put_bytes(writer, span_from(bytes, passed));
    return i;
}

/* Takes a C source up to the offset `end` off `*rest`, and either puts it or only counts its lines.
 */
static void pass_text(struct writer *writer, struct span *rest, const uint8_t *end, bool is_wanted)
{
    const struct span text =
        span_slice(*rest, 0, rest->size > 0 && end > rest->data ? (size_t)(end - rest->data) : 0);
    if (is_wanted)
        put_lines(writer, text, true);
    else
        writer->line = text_advance((struct place){ writer->line, 1 }, text).line;
    *rest = span_from(*rest, text.size);
}

static void put_source(struct writer *writer, const struct input_file *file)
{
    struct span rest = file->text;
    writer->line = 1;
    for (size_t i = 0; i < file->containers.count;) {
        const struct found_container *const found = &file->containers.items[i];
        const struct span block = found->array->dead_block;
        if (!writer->with_listings && c_block_is_listing(block)) {
            pass_text(writer, &rest, block.data, true);
            pass_text(writer, &rest, block.data + block.size, false);
        }
        pass_text(writer, &rest, file->text.data + found->start, true);
        i = put_bundle(writer, file, found->array->bytes, i);
        put_on_new_line(writer, found->array->directives);
        pass_text(writer, &rest, file->text.data + found->end, false);
        /* A comma after the last element is only spelling. */
        rest = span_from(rest, span_starts_with(rest, ","));
    }
    put_lines(writer, rest, true);
}

/* Of a PDB or any other kind of file that is taken apart, only the containers are left. */
static void put_file(struct writer *writer, const struct input_file *file)
{
    if (is_source(file))
        put_source(writer, file);
    else if (file->kind == INPUT_BUNDLE || file->containers.count == 0)
        put_bundle(writer, file, file->bytes, 0);
    else
        for (size_t i = 0; i < file->containers.count; i++)
            put_container(writer, file->containers.items[i].bytes);
}

void textconv_write_tree(struct buffer *out, const struct node *dump)
{
    yaml_write(out, copy_tree(out->arena, dump, digest_if_long), DOCUMENT_TAG, NULL);
}

void textconv_write(struct buffer *out, struct span bytes, container_converter *convert, void *user)
{
    const struct input_file file = input_examine(out->arena, bytes, true);
    if (input_is_text(&file))
        buffer_append(out, bytes);
    else
        put_file(&(struct writer){ out, convert, user, .with_listings = true, .with_bytes = true },
                 &file);
}

/* The file without its containers, and with LF for every line end. */
static struct writer rest_of(struct arena *arena, const struct input_file *file, bool with_listings,
                             bool with_bytes)
{
    struct writer rest = {
        NEW(arena, struct buffer), NULL, NULL, with_listings, with_bytes, { arena }
    };
    rest.out->arena = arena;
    put_file(&rest, file);
    buffer_fill(rest.out, '\n', is_in_line(rest.out));
    return rest;
}

/* Gives the rows the numbers that their lines have in the file. */
static void renumber(struct rows rows, enum side side, const struct writer *rest)
{
    const uint32_t *const numbers = rest->numbers.items;
    const size_t count = rest->numbers.count;
    for (size_t i = 0; i < rows.count && count > 0; i++) {
        uint32_t *const line = &rows.items[i].line[side];
        *line = *line <= count ? numbers[*line - 1] : numbers[count - 1] + (numbers[0] > 0);
    }
}

static void compare_rests(const struct diff_options *options, const struct input_file *old_file,
                          const struct input_file *new_file, struct file_diff *diff)
{
    struct arena *const arena = diff_arena(options);
    /* A listing only repeats its shader's changes, so it counts only if there are none. */
    const bool with_listings = !diff->differs && !diff_ignores_parts(options);
    struct writer old = rest_of(arena, old_file, with_listings, false);
    struct writer new = rest_of(arena, new_file, with_listings, false);
    const bool texts_differ =
        is_source(old_file) && !span_equal(buffer_span(old.out), buffer_span(new.out));
    const bool bytes_differ = !span_equal(buffer_span(&old.bytes), buffer_span(&new.bytes));
    if (!texts_differ && !bytes_differ)
        return;
    diff->surroundings = arena_printf(
        arena, "The %s%s changed%s", texts_differ && bytes_differ ? "text and the " : "",
        bytes_differ ? "bytes around the containers" : "text around the arrays",
        diff->differs ? " too" : "");
    if (bytes_differ && old.bytes.size <= MOST_SHOWN_BYTES && new.bytes.size <= MOST_SHOWN_BYTES) {
        old = rest_of(arena, old_file, with_listings, true);
        new = rest_of(arena, new_file, with_listings, true);
    }
    if (options->is_brief || !(texts_differ || old.with_bytes))
        return;
    diff->text = rows_of_texts(arena, buffer_span(old.out), buffer_span(new.out), false);
    renumber(diff->text, SIDE_OLD, &old);
    renumber(diff->text, SIDE_NEW, &new);
}

void diff_surroundings(const struct diff_options *options, const struct input_file *old,
                       const struct input_file *new, struct file_diff *diff)
{
    const bool is_one_kind = old->kind == new->kind;
    if ((is_source(old) && is_source(new)) || (is_one_kind && old->kind == INPUT_BUNDLE))
        compare_rests(options, old, new, diff);
    if (!diff->surroundings && !diff->differs && !diff_ignores_parts(options)) {
        if (is_one_kind && old->kind != INPUT_C_SOURCE && !input_is_text(old) &&
            !span_equal(old->bytes, new->bytes))
            diff->surroundings = "The bytes around the containers changed";
        /* The two files have the same containers, so they have equally many. */
        for (size_t i = 0; i < old->containers.count; i++) {
            const struct found_container *const before = &old->containers.items[i];
            const struct found_container *const after = &new->containers.items[i];
            if (!span_equal(before->bytes, after->bytes) ||
                (is_one_kind && before->offset != after->offset))
                diff->surroundings = "The containers changed places";
        }
    }
    diff->differs |= diff->surroundings != NULL;
}
