/* Any file as text that git can compare line by line. It is for reading, and does not build. */
#include "diff/steps.h"

#include "text/hex.h"
#include "tree/write.h"

enum {
    /* In a dump, more bytes than this become one line. */
    LONGEST_HEX = 64,
    /* The same for the bytes around containers, which often hold an engine's tables of names. */
    LONGEST_BYTES_AROUND = 1024,
};

static const char *digest_text(struct arena *arena, struct span bytes)
{
    const struct digest digest = md5_of(bytes);
    return arena_printf(arena, "%zu bytes with MD5 %s", bytes.size,
                        hex_string(arena, digest_span(&digest)));
}

static const char *digest_if_long(struct arena *arena, const struct node *node)
{
    return node->kind == NODE_BYTES && node->bytes.size > LONGEST_HEX
               ? digest_text(arena, node->bytes)
               : NULL;
}

void textconv_write_tree(struct buffer *out, const struct node *dump)
{
    yaml_write(out, copy_tree(out->arena, dump, digest_if_long), DOCUMENT_TAG, NULL);
}

void textconv_write(struct buffer *out, struct span bytes, container_converter *convert, void *user)
{
    const struct input_file file = input_examine(out->arena, bytes, true);
    if (input_is_text(&file)) {
        buffer_append(out, bytes);
        return;
    }
    const struct segments segments = segments_of(out->arena, &file);
    for (size_t i = 0; i < segments.count; i++) {
        const struct segment *const segment = &segments.items[i];
        const bool is_outside = segment->kind == SEGMENT_TEXT || segment->kind == SEGMENT_LISTING;
        if (!is_outside && out->size > 0 && out->data[out->size - 1] != '\n')
            buffer_byte(out, '\n');
        if (segment->kind == SEGMENT_CONTAINER)
            convert(user, segment->bytes, out);
        else if (segment->kind != SEGMENT_BYTES)
            buffer_append(out, segment->bytes);
        else if (segment->bytes.size > LONGEST_BYTES_AROUND)
            buffer_printf(out, "  %s\n", digest_text(out->arena, segment->bytes));
        else
            append_byte_lines(out, segment->bytes);
    }
}
