#include "tree/write.h"

#include "text/hex.h"
#include "text/text.h"
#include "tree/macros.h"
#include "tree/scalar.h"

enum {
    INDENT = 2,
    /* A shorter key is padded to this width after its colon, so that values line up. */
    KEY_WIDTH = 16,
    WRAP_AFTER = 70,
    /* Up to the size of an MD5 digest, bytes stay on their key's line. */
    INLINE_BYTES = 16,
};

struct writer {
    struct buffer *out;
    struct yaml_style style;
    size_t line_start;
    size_t wrap_after;
};

static size_t column(const struct writer *writer)
{
    return writer->out->size - writer->line_start;
}

/* The reader expands macros and limits white space in comments too. */
static void write_comment(struct buffer *out, struct span comment)
{
    buffer_text(out, "  # ");
    size_t written = 0;
    for (size_t at; (at = scalar_find_disguise(comment, written)) < comment.size;
         written = at + 1) {
        text_append_safely(out, span_slice(comment, written, at - written));
        buffer_text(out, comment.data[at] == '[' ? " [" : "\\x20");
    }
    text_append_safely(out, span_from(comment, written));
}

static void end_line(struct writer *writer, const char *comment)
{
    if (comment)
        write_comment(writer->out, span_of(comment));
    buffer_byte(writer->out, '\n');
    writer->line_start = writer->out->size;
}

static void write_flow(struct writer *writer, const struct node *node);

static void write_flow_list(struct writer *writer, const struct node *node)
{
    const size_t start = column(writer);
    const bool is_bytes = node->kind == NODE_BYTES;
    buffer_text(writer->out, "[ ");
    for (size_t i = 0; i < (is_bytes ? node->bytes.size : node->list.count); i++) {
        if (i > 0)
            buffer_text(writer->out, ", ");
        if (i > 0 && column(writer) > writer->wrap_after) {
            writer->out->size -= writer->style.space_before_wrap ? 0 : 1;
            end_line(writer, NULL);
            buffer_fill(writer->out, ' ', start + INDENT);
        }
        if (is_bytes)
            append_hexadecimal(writer->out, node->bytes.data[i]);
        else
            write_flow(writer, node->list.items[i]);
    }
    buffer_text(writer->out, " ]");
}

static void write_flow_map(struct writer *writer, const struct node *node)
{
    /* A map that is meant for one line stays on it, whatever lists it holds. */
    const size_t wrap_after = writer->wrap_after;
    writer->wrap_after = SIZE_MAX;
    buffer_byte(writer->out, '{');
    for (size_t i = 0; i < node->entries.count; i++) {
        buffer_text(writer->out, i > 0 ? ", " : " ");
        buffer_append(writer->out, node->entries.items[i].key);
        buffer_text(writer->out, ": ");
        write_flow(writer, node->entries.items[i].value);
    }
    buffer_text(writer->out, node->entries.count > 0 ? " }" : "}");
    writer->wrap_after = wrap_after;
}

static void write_flow(struct writer *writer, const struct node *node)
{
    if (node->kind == NODE_MAP) {
        write_flow_map(writer, node);
    } else if (node->kind == NODE_LIST && node->list.count == 0 && !node->flow) {
        buffer_text(writer->out, "[]");
    } else if (node->kind == NODE_LIST ||
               (node->kind == NODE_BYTES && writer->style.bytes_as_list)) {
        write_flow_list(writer, node);
    } else if (node->kind == NODE_BYTES) {
        scalar_append_hex(writer->out, node->bytes);
    } else if (node->kind == NODE_NUMBER && node->name && !writer->style.append_text) {
        scalar_append_name(writer->out, node->name);
    } else if (node->kind != NODE_TEXT) {
        scalar_append_yaml(writer->out, node);
    } else if (writer->style.append_text) {
        writer->style.append_text(writer->out, node->text);
    } else {
        scalar_append_text(writer->out, node->text);
    }
}

static void write_indented_lines(struct buffer *out, struct span text, size_t indent)
{
    while (text.size > 0) {
        const struct span line = text_take_line(&text);
        const size_t spaces = line.data[0] == '\n' ? 0 : indent;
        uint8_t *const start = buffer_extend(out, spaces + line.size);
        memset(start, ' ', spaces);
        memcpy(start + spaces, line.data, line.size);
    }
    if (out->data[out->size - 1] != '\n')
        buffer_byte(out, '\n');
}

static void write_literal_block(struct writer *writer, const struct node *node, size_t indent)
{
    const struct span text = node->text;
    if (macros_could_change_block(text))
        buffer_text(writer->out, "!!str ");
    buffer_text(writer->out, is_space(text.data[0]) ? "|2" : "|");
    if (text.data[text.size - 1] != '\n')
        buffer_byte(writer->out, '-');
    else if (text.size == 1 || text.data[text.size - 2] == '\n')
        buffer_byte(writer->out, '+');
    end_line(writer, node->comment);
    write_indented_lines(writer->out, text, indent);
    writer->line_start = writer->out->size;
}

/* Text that needs escapes, such as any with CRLF, is quoted, but still broken at its line ends. */
static void write_quoted_lines(struct writer *writer, const struct node *node, size_t indent)
{
    if (node->comment) {
        end_line(writer, node->comment);
        buffer_fill(writer->out, ' ', indent);
    }
    buffer_byte(writer->out, '"');
    for (struct span text = node->text; text.size > 0;) {
        const struct span line = text_take_line(&text);
        buffer_byte(writer->out, '\\');
        end_line(writer, NULL);
        buffer_fill(writer->out, ' ', indent);
        if (line.data[0] == ' ')
            buffer_byte(writer->out, '\\');
        scalar_append_escaped(writer->out, line, NOTATION_YAML);
    }
    buffer_byte(writer->out, '"');
    end_line(writer, NULL);
}

/* Writes the rest of the line, and whatever lines the value needs at `indent`. */
static void write_leaf(struct writer *writer, const struct node *node, size_t indent)
{
    const bool has_lines =
        node->kind == NODE_TEXT && !writer->style.append_text && span_has(node->text, '\n');
    if (node->kind == NODE_BYTES && node->bytes.size > INLINE_BYTES &&
        !writer->style.bytes_as_list) {
        buffer_byte(writer->out, '|');
        end_line(writer, node->comment);
        hex_append_block(writer->out, node->bytes, indent);
        writer->line_start = writer->out->size;
    } else if (has_lines && scalar_fits_block(node->text)) {
        write_literal_block(writer, node, indent);
    } else if (has_lines && !scalar_needs_hex(node->text)) {
        write_quoted_lines(writer, node, indent);
    } else {
        write_flow(writer, node);
        end_line(writer, node->comment);
    }
}

static bool is_block(const struct node *node)
{
    return !node->flow && ((node->kind == NODE_MAP && node->entries.count > 0) ||
                           (node->kind == NODE_LIST && node->list.count > 0));
}

static void write_block(struct writer *writer, const struct node *node, size_t indent);

static void write_entry(struct writer *writer, const struct entry *entry, size_t indent)
{
    buffer_append(writer->out, entry->key);
    buffer_byte(writer->out, ':');
    if (is_block(entry->value)) {
        end_line(writer, entry->value->comment);
        write_block(writer, entry->value, indent + INDENT);
    } else {
        buffer_fill(writer->out, ' ',
                    entry->key.size < KEY_WIDTH ? KEY_WIDTH - entry->key.size : 1);
        write_leaf(writer, entry->value, indent + INDENT);
    }
}

static void write_block_list(struct writer *writer, const struct node *list, size_t indent)
{
    struct buffer *const out = writer->out;
    for (size_t i = 0; i < list->list.count; i++) {
        const struct node *const item = list->list.items[i];
        buffer_fill(out, ' ', indent - column(writer));
        buffer_text(out, "- ");
        if (is_block(item))
            write_block(writer, item, indent + INDENT);
        else
            write_leaf(writer, item, indent + INDENT);
    }
}

/* The first line may have been begun already, by a list's dash. */
static void write_block(struct writer *writer, const struct node *node, size_t indent)
{
    if (node->kind == NODE_LIST)
        write_block_list(writer, node, indent);
    for (size_t i = 0; node->kind == NODE_MAP && i < node->entries.count; i++) {
        buffer_fill(writer->out, ' ', indent - column(writer));
        write_entry(writer, &node->entries.items[i], indent);
    }
}

void yaml_write(struct buffer *out, const struct node *root, const char *tag,
                const struct yaml_style *style)
{
    struct writer writer = { .out = out, .wrap_after = WRAP_AFTER };
    if (style)
        writer.style = *style;
    buffer_text(out, tag[0] ? "--- " : "---");
    buffer_text(out, tag);
    end_line(&writer, root->comment);
    write_block(&writer, root, 0);
    buffer_text(out, "...\n");
}

void yaml_write_inline(struct buffer *out, const struct node *node)
{
    struct writer writer = { .out = out, .wrap_after = SIZE_MAX };
    write_flow(&writer, node);
}
