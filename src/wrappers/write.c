#include "wrappers/write.h"

#include "container/listing.h"
#include "container/traits.h"
#include "wrappers/c_source.h"
#include "wrappers/describe.h"
#include "wrappers/wrappers.h"

/* What follows the size that a container's header states. */
static struct span tail_of(struct span container)
{
    return span_from(container,
                     container.size >= CONTAINER_HEADER_SIZE && container_has_header(container)
                         ? load_u32(container.data + FILE_SIZE_AT)
                         : container.size);
}

/* Gives the new container the bytes that follow the old one, and reports if it has no room. */
static struct span fit_container(struct diagnostics *diagnostics, const struct input_file *file,
                                 const struct found_container *found, struct span container)
{
    const struct span tail = tail_of(found->bytes);
    struct buffer whole = { .arena = diagnostics->arena };
    buffer_append(&whole, container);
    if (tail_of(container).size == 0)
        buffer_append(&whole, tail);
    const bool is_in_array = file->kind == INPUT_C_SOURCE;
    const struct span around = is_in_array ? found->array->bytes : file->bytes;
    if (whole.size != found->bytes.size && (tail.size > 0 || around.size > found->bytes.size))
        report_error(
            diagnostics, NOWHERE,
            "%s%sthe container would go from %zu to %zu bytes, but the other bytes of the "
            "%s may hold its size or the offsets of what follows it, so its size must stay "
            "the same",
            found->origin ? found->origin : "", found->origin ? ": " : "",
            found->bytes.size - tail.size, whole.size - tail_of(buffer_span(&whole)).size,
            is_in_array ? "array" : "file");
    return buffer_span(&whole);
}

/* The hash of the container around a changed shader keeps its state. */
static void sign_effect(const struct found_container *found, struct span old, struct buffer *out)
{
    const enum hash_kind kind =
        hash_decode(span_slice(old, found->effect_offset, found->effect_size)).kind;
    if (kind == HASH_LITERAL)
        return;
    const struct digest digest =
        hash_compute(span_slice(buffer_span(out), found->effect_offset, found->effect_size), kind);
    for (size_t at = 0; at < sizeof digest.bytes; at += sizeof(uint32_t))
        buffer_set_u32(out, found->effect_offset + HASH_AT + at, load_u32(digest.bytes + at));
}

/* Appends `old`, a file or an array, with `count` containers replaced. */
static void splice(struct span old, const struct found_container *found,
                   const struct span *containers, size_t count, struct buffer *out)
{
    size_t done = 0;
    for (size_t i = 0; i < count; i++) {
        buffer_append(out, span_slice(old, done, found[i].offset - done));
        buffer_append(out, containers[i]);
        done = found[i].offset + found[i].bytes.size;
    }
    buffer_append(out, span_from(old, done));
    for (size_t i = 0; i < count; i++)
        if (found[i].effect_size > 0 && (i == 0 || found[i - 1].offset < found[i].effect_offset))
            sign_effect(&found[i], old, out);
}

/* HLSL is often kept in such a block too, and has none of these lines. */
bool c_block_is_listing(struct span block)
{
    for (struct scanner lines = { .source.text = block }; !scanner_at_end(&lines);) {
        const struct span line = scanner_take_line(&lines);
        if (span_starts_with(line, "target triple = ") || span_is(line, "ret") ||
            span_is(line, "ret ") || span_starts_with(line, "// Approximately "))
            return true;
        scanner_take_while(&lines, is_space);
    }
    return false;
}

/* Names from a shader must not open a comment or end the block that the listing stands in. */
static bool is_inert(struct arena *arena, struct span listing)
{
    for (struct scanner lines = { .source.text = listing }; !scanner_at_end(&lines);
         scanner_take_line(&lines)) {
        scanner_take_while(&lines, is_space);
        if (scanner_accept(&lines, "#") || scanner_accept(&lines, "%:"))
            return false;
    }
    struct buffer probe = { .arena = arena };
    buffer_append(&probe, listing);
    buffer_text(&probe, "@");
    struct c_lexer lexer = { .scanner.source.text = buffer_span(&probe) };
    struct c_token token = c_next_token(&lexer);
    while (token.kind != C_END && token.start < listing.size)
        token = c_next_token(&lexer);
    return c_token_is(token, '@');
}

/* The parts that a compiler's listing can show, as one run of bytes. */
static struct span listed_parts(struct arena *arena, const struct container *container)
{
    struct buffer parts = { .arena = arena };
    for (size_t i = 0; i < container->parts.count && parts.size < LIMIT_CONTAINER_BYTES; i++)
        if (!part_has_trait(container->parts.items[i].name, TRAIT_PRIVATE))
            buffer_append(&parts, container->parts.items[i].data);
    return buffer_span(&parts);
}

/* Renews the listing that the compiler put before an array, or removes it if there can be none. */
static void rewrite_listing(struct source_change *change, const struct array_change *changed)
{
    struct arena *const arena = change->diagnostics->arena;
    const struct span block = changed->array->dead_block;
    if (!c_block_is_listing(block))
        return;
    struct diagnostics unheard = { .arena = arena };
    struct file_context context = { .diagnostics = &unheard, .salvage = true };
    struct container old;
    struct container new;
    container_examine(&context, changed->array->bytes, &old);
    container_examine(&context, changed->bytes, &new);
    if (!old.is_raw && span_equal(listed_parts(arena, &old), listed_parts(arena, &new)))
        return;

    const struct part *code = NULL;
    for (size_t i = 0; i < new.parts.count && !code; i++)
        if (part_has_trait(new.parts.items[i].name, TRAIT_CODE) &&
            !part_has_trait(new.parts.items[i].name, TRAIT_DEBUG))
            code = &new.parts.items[i];
    struct buffer listing = { .arena = arena };
    struct scanner lines = { .source.text = block };
    const struct span opening = scanner_take_line(&lines);
    const char *const line_end = scanner_accept(&lines, "\r\n") ? "\r\n" : "\n";
    const size_t start = (size_t)(block.data - change->source.text.data);
    struct buffer text = { .arena = arena };
    if (code && !part_listing(code, &listing) && is_inert(arena, buffer_span(&listing))) {
        buffer_append(&text, opening);
        buffer_text(&text, line_end);
        for (lines = (struct scanner){ .source.text = buffer_span(&listing) };
             !scanner_at_end(&lines); lines.at++) {
            buffer_append(&text, scanner_take_line(&lines));
            buffer_text(&text, line_end);
        }
        buffer_text(&text, "#endif");
    }
    *APPEND(arena, change->edits) =
        (struct text_edit){ start, start + block.size, buffer_span(&text) };
}

static int compare_edits(const void *left, const void *right)
{
    const size_t first = ((const struct text_edit *)left)->start;
    const size_t second = ((const struct text_edit *)right)->start;
    return (first > second) - (first < second);
}

static void append_utf16_unit(struct buffer *out, uint32_t unit, bool is_little_endian)
{
    buffer_byte(out, (uint8_t)(is_little_endian ? unit : unit >> 8));
    buffer_byte(out, (uint8_t)(is_little_endian ? unit >> 8 : unit));
}

/* Appends text in the encoding of the file, and with its byte order mark. */
static void encode_like(const struct input_file *file, struct span text, struct buffer *out)
{
    const bool is_little_endian = span_starts_with(file->bytes, "\xFF\xFE");
    if (!is_little_endian && !span_starts_with(file->bytes, "\xFE\xFF")) {
        buffer_append(out, span_slice(file->bytes, 0, file->bytes.size - file->text.size));
        buffer_append(out, text);
        return;
    }
    append_utf16_unit(out, 0xFEFF, is_little_endian);
    for (size_t at = 0, length = 0; at < text.size; at += length + (length == 0)) {
        uint32_t code = 0;
        length = utf8_decode(text, at, &code);
        if (code > 0xFFFF)
            append_utf16_unit(out, 0xD800 + ((code - 0x10000) >> 10), is_little_endian);
        append_utf16_unit(out, code > 0xFFFF ? 0xDC00 + (code & 0x3FF) : code, is_little_endian);
    }
}

static void rewrite_source(struct diagnostics *diagnostics, const struct input_file *file,
                           const struct span *containers, struct buffer *out)
{
    struct arena *const arena = diagnostics->arena;
    const struct found_container *const found = file->containers.items;
    const size_t errors = diagnostics->errors;
    struct source_change change = { diagnostics, located_file(arena, file->text) };
    for (size_t first = 0, end = 0; first < file->containers.count; first = end) {
        while (end < file->containers.count && found[end].array == found[first].array)
            end++;
        struct buffer bytes = { .arena = arena };
        splice(found[first].array->bytes, found + first, containers + first, end - first, &bytes);
        *APPEND(arena, change.arrays) =
            (struct array_change){ found[first].array, found[first].origin, buffer_span(&bytes) };
    }
    c_rewrite_lengths(&change);
    /* Text that is cut short at half a UTF-16 character would lose its rest. */
    if (!text_from_file(diagnostics, file->bytes, &(struct span){ 0 }) ||
        diagnostics->errors > errors)
        return;
    for (size_t i = 0; i < change.arrays.count; i++) {
        if (!span_equal(change.arrays.items[i].bytes, change.arrays.items[i].array->bytes)) {
            c_rewrite_elements(&change, &change.arrays.items[i]);
            rewrite_listing(&change, &change.arrays.items[i]);
        }
    }

    SORT(change.edits, compare_edits);
    struct buffer text = { .arena = arena };
    size_t done = 0;
    for (size_t i = 0; i < change.edits.count; i++) {
        const struct text_edit edit = change.edits.items[i];
        buffer_append(&text, span_from(span_slice(file->text, 0, edit.start), done));
        buffer_append(&text, edit.text);
        done = edit.end;
    }
    buffer_append(&text, span_from(file->text, done));
    encode_like(file, buffer_span(&text), out);
}

/* Returns the index of the first container that the result does not hold as it should. */
static size_t read_back(struct arena *arena, const struct input_file *file,
                        const struct span *containers, struct span result)
{
    const struct input_file again = input_examine(arena, result, file->scans);
    size_t same = 0;
    while (same < file->containers.count && same < again.containers.count &&
           span_equal(again.containers.items[same].bytes, containers[same]) &&
           span_equal(again.containers.items[same].name, file->containers.items[same].name))
        same++;
    return same - (same == file->containers.count && again.containers.count > same);
}

bool wrapper_is_writable(struct diagnostics *diagnostics, const struct input_file *file)
{
    const char *reason = NULL;
    if (is_pdb(file->bytes))
        reason =
            "a PDB file is never written, since it must match the shader that it was made with";
    else if (file->kind == INPUT_BUNDLE && input_is_archive(file))
        reason =
            "the file is an archive, whose checksums would be wrong afterwards; unpack it first";
    else if (file->kind != INPUT_BUNDLE && file->kind != INPUT_C_SOURCE &&
             file->kind != INPUT_CONTAINER)
        reason = "the file has only the parts of a container, so none can be put into it";
    if (reason)
        report_error(diagnostics, NOWHERE, "%s", reason);
    return !reason;
}

bool wrapper_rewrite(struct diagnostics *diagnostics, const struct input_file *file,
                     const struct span *containers, struct buffer *out)
{
    const size_t count = file->containers.count;
    const size_t errors = diagnostics->errors;
    struct span *const fitted = NEW_ARRAY(diagnostics->arena, struct span, count);
    bool is_changed = false;
    for (size_t i = 0; i < count; i++) {
        fitted[i] = fit_container(diagnostics, file, &file->containers.items[i], containers[i]);
        is_changed |= !span_equal(fitted[i], file->containers.items[i].bytes);
    }
    if (diagnostics->errors > errors)
        return false;
    if (!is_changed)
        buffer_append(out, file->bytes);
    else if (file->kind == INPUT_C_SOURCE)
        rewrite_source(diagnostics, file, fitted, out);
    else
        splice(file->bytes, file->containers.items, fitted, count, out);
    if (diagnostics->errors > errors || !is_changed || file->kind == INPUT_CONTAINER)
        return diagnostics->errors == errors;

    const size_t wrong = read_back(diagnostics->arena, file, fitted, buffer_span(out));
    if (wrong < count)
        report_error(diagnostics, NOWHERE,
                     "%s: the new container would not be read back from the file, as happens if "
                     "its header is damaged, or if the source leaves out an element that changes",
                     file->containers.items[wrong].origin);
    return wrong == count;
}
