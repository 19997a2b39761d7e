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

static void shorten_hex(struct arena *arena, struct node *node)
{
    if (node->kind == NODE_BYTES && node->bytes.size > LONGEST_HEX)
        *node = *node_text(arena, span_of(digest_text(arena, node->bytes)));
    for (size_t i = 0; node->kind == NODE_MAP && i < node->entries.count; i++)
        shorten_hex(arena, node->entries.items[i].value);
    for (size_t i = 0; node->kind == NODE_LIST && i < node->list.count; i++)
        shorten_hex(arena, node->list.items[i]);
}

void textconv_write_tree(struct buffer *out, struct node *dump)
{
    shorten_hex(out->arena, dump);
    yaml_write(out, dump, DOCUMENT_TAG, NULL);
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
