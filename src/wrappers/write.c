/* Puts containers back into C source and other wrappers. */
#include "wrappers/wrappers.h"

#include "container/container.h"
#include "wrappers/c_source.h"

/* What follows the size that a container's header states. */
static struct span tail_of(struct span container)
{
    return span_from(container,
                     container.size >= CONTAINER_HEADER_SIZE && container_has_header(container)
                         ? load_u32(container.data + FILE_SIZE_AT)
                         : container.size);
}

/* Gives the replacement the bytes that follow the old container, and reports if it has no room. */
static void fit_replacement(struct diagnostics *diagnostics, const struct input_file *file,
                            struct found_container *found)
{
    const struct span tail = tail_of(found->bytes);
    struct buffer whole = { .arena = diagnostics->arena };
    buffer_append(&whole, found->replacement);
    if (tail_of(buffer_span(&whole)).size == 0)
        buffer_append(&whole, tail);
    found->replacement = buffer_span(&whole);
    const bool is_in_array = file->kind == INPUT_C_SOURCE;
    const struct span around = is_in_array ? found->array->bytes : file->bytes;
    if (whole.size != found->bytes.size && (tail.size > 0 || around.size > found->bytes.size))
        report_error(
            diagnostics, NOWHERE,
            "%s would go from %zu to %zu bytes, but the other bytes of the "
            "%s may hold its size or the offsets of what follows it, so its size must stay "
            "the same",
            found->origin ? arena_join(whole.arena, found->origin, ": the container")
                          : "the container",
            found->bytes.size - tail.size, whole.size - tail_of(found->replacement).size,
            is_in_array ? "array" : "file");
}

/* The hash of the container around a changed shader keeps its state. */
static void sign_effect(struct span effect, size_t offset, struct buffer *out)
{
    const enum hash_kind kind = hash_decode(effect).kind;
    if (kind == HASH_LITERAL)
        return;
    const struct digest digest =
        hash_compute(span_slice(buffer_span(out), offset, effect.size), kind);
    for (size_t at = 0; at < sizeof digest.bytes; at += sizeof(uint32_t))
        buffer_set_u32(out, offset + HASH_AT + at, load_u32(digest.bytes + at));
}

/* Appends `old`, a file or an array, with `count` containers replaced. */
static void splice(struct span old, const struct found_container *found, size_t count,
                   struct buffer *out)
{
    size_t done = 0;
    for (size_t i = 0; i < count; i++) {
        buffer_append(out, span_slice(old, done, found[i].offset - done));
        buffer_append(out, found[i].replacement);
        done = found[i].offset + found[i].bytes.size;
    }
    buffer_append(out, span_from(old, done));
    for (size_t i = 0; i < count; i++)
        if (found[i].effect.size > 0 &&
            (i == 0 || found[i - 1].effect.data != found[i].effect.data))
            sign_effect(found[i].effect, offset_in(old, found[i].effect), out);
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

static int compare_edits(const void *left, const void *right)
{
    return compare_numbers((uintptr_t)((const struct text_edit *)left)->old.data,
                           (uintptr_t)((const struct text_edit *)right)->old.data);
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
                           struct buffer *out)
{
    struct arena *const arena = diagnostics->arena;
    const struct found_container *const found = file->containers.items;
    struct source_change change = { diagnostics, located_file(arena, file->text) };
    for (size_t first = 0, end = 0; first < file->containers.count; first = end) {
        const struct c_array *const array = found[first].array;
        while (end < file->containers.count && found[end].array == array)
            end++;
        struct buffer bytes = { .arena = arena };
        splice(array->bytes, found + first, end - first, &bytes);
        const struct array_change changed = { array, found[first].origin, buffer_span(&bytes) };
        *APPEND(arena, change.arrays) = changed;
        if (span_equal(changed.bytes, array->bytes))
            continue;
        *APPEND(arena, change.edits) = c_rewrite_elements(arena, file->text, &changed);
        /* The compiler's listing stays true only if nothing but the hash changes. */
        if (c_block_is_listing(array->dead_block) &&
            !span_equal(span_from(changed.bytes, VERSION_AT), span_from(array->bytes, VERSION_AT)))
            *APPEND(arena, change.edits) = (struct text_edit){ array->dead_block };
    }
    c_rewrite_lengths(&change);

    SORT(change.edits, compare_edits);
    struct buffer text = { .arena = arena };
    size_t done = 0;
    for (size_t i = 0; i < change.edits.count; i++) {
        const struct text_edit edit = change.edits.items[i];
        const size_t start = offset_in(file->text, edit.old);
        buffer_append(&text, span_from(span_slice(file->text, 0, start), done));
        buffer_append(&text, edit.new);
        done = start + edit.old.size;
    }
    buffer_append(&text, span_from(file->text, done));
    /* Text that is cut short at half a UTF-16 character would lose its rest. */
    if (text_from_file(diagnostics, file->bytes, &(struct span){ 0 }))
        encode_like(file, buffer_span(&text), out);
}

static void read_back(struct diagnostics *diagnostics, const struct input_file *file,
                      struct span result)
{
    const struct input_file again = input_examine(diagnostics->arena, result, file->scans);
    const size_t count = file->containers.count;
    for (size_t i = 0; i < count; i++) {
        const struct found_container *const meant = &file->containers.items[i];
        const bool is_last = i + 1 == count;
        if (i < again.containers.count && (!is_last || again.containers.count == count) &&
            span_equal(again.containers.items[i].bytes, meant->replacement) &&
            span_equal(again.containers.items[i].name, meant->name))
            continue;
        report_error(diagnostics, NOWHERE,
                     "%s: the new container would not be read back from the file, as happens if "
                     "its header is damaged, or if the source leaves out an element that changes",
                     meant->origin);
        return;
    }
}

bool wrapper_is_writable(struct diagnostics *diagnostics, const struct input_file *file)
{
    const char *reason = NULL;
    if (is_pdb(file->bytes))
        reason =
            "a PDB file is never written, since it must match the shader that it was made with";
    else if (file->kind == INPUT_BUNDLE && is_archive(file->bytes))
        reason =
            "the file is an archive, whose checksums would be wrong afterwards; unpack it first";
    else if (file->kind != INPUT_BUNDLE && file->kind != INPUT_C_SOURCE &&
             file->kind != INPUT_CONTAINER)
        reason = "the file has only the parts of a container, so none can be put into it";
    if (reason)
        report_error(diagnostics, NOWHERE, "%s", reason);
    return !reason;
}

void wrapper_rewrite(struct diagnostics *diagnostics, struct input_file *file, struct buffer *out)
{
    const size_t errors = diagnostics->errors;
    for (size_t i = 0; i < file->containers.count; i++)
        fit_replacement(diagnostics, file, &file->containers.items[i]);
    if (diagnostics->errors > errors)
        return;
    if (file->kind == INPUT_C_SOURCE)
        rewrite_source(diagnostics, file, out);
    else
        splice(file->bytes, file->containers.items, file->containers.count, out);
    if (diagnostics->errors == errors && file->kind != INPUT_CONTAINER)
        read_back(diagnostics, file, buffer_span(out));
}
