#include "rootsig/hlsl/includes.h"

#include "text/text.h"

#include <inttypes.h>

/*
 * A struct place has no member for a file, since every YAML node has one and few need it. So the
 * column of a place in an included file holds a mark, the file's index and the column proper. The
 * columns of the main file never reach the mark, because of LIMIT_HLSL_BYTES.
 */
#define INCLUDED_MARK UINT32_C(0x80000000)
enum {
    COLUMN_BITS = 19,
    LAST_COLUMN = (1 << COLUMN_BITS) - 1,
    /* What an #include costs besides its file's bytes, so that empty files reach the limit too. */
    WORK_FOR_A_PATH = 16,
};

struct origin {
    struct located_text file;
    uint32_t index;
};

static struct place locate(void *state, size_t offset)
{
    const struct origin *const origin = state;
    struct place place = located_place(&origin->file, offset);
    place.column = INCLUDED_MARK | origin->index << COLUMN_BITS |
                   (place.column < LAST_COLUMN ? place.column : LAST_COLUMN);
    return place;
}

bool place_is_included(struct place place)
{
    return place.column & INCLUDED_MARK;
}

void includes_locate(const struct includes *includes, const char **file, struct place *place)
{
    const size_t index = (place->column & ~INCLUDED_MARK) >> COLUMN_BITS;
    if (!place_is_included(*place) || index >= includes->files.count)
        return;
    *file = includes->files.items[index].path;
    place->column &= LAST_COLUMN;
}

struct lookup {
    struct includes *includes;
    struct diagnostics *diagnostics;
    const struct include_request *request;
    size_t errors;
};

static bool has_failed(const struct lookup *lookup)
{
    return lookup->diagnostics->errors > lookup->errors;
}

static bool charge(const struct lookup *lookup, uint64_t size)
{
    lookup->includes->work += size;
    if (lookup->includes->work > LIMIT_HLSL_BYTES && !has_failed(lookup))
        report_error(lookup->diagnostics, lookup->request->place,
                     "the included files come to more than the limit of %" PRIu64
                     " MiB; a file that is included often needs #pragma once",
                     LIMIT_HLSL_BYTES / MIB);
    return !has_failed(lookup);
}

static bool is_separator(uint8_t c)
{
    return c == '/' || c == '\\';
}

/* "Src/./x/../A.h" gives "/src/a.h". Any ".." that leads out of the start is kept. */
static struct span plain_path(struct arena *arena, struct span path)
{
    struct buffer plain = { .arena = arena };
    size_t depth = 0;
    for (size_t start = 0, end = 0; start < path.size; start = ++end) {
        while (end < path.size && !is_separator(path.data[end]))
            end++;
        const struct span step = span_slice(path, start, end - start);
        if (span_is(step, "..") && depth > 0) {
            while (plain.data[--plain.size] != '/')
                continue;
            depth--;
        } else if (step.size > 0 && !span_is(step, ".")) {
            buffer_byte(&plain, '/');
            for (size_t i = 0; i < step.size; i++)
                buffer_byte(&plain, (uint8_t)to_lower(step.data[i]));
            depth += !span_is(step, "..");
        }
    }
    return buffer_span(&plain);
}

static size_t add_file(const struct lookup *lookup, const char *path, struct span bytes)
{
    struct includes *const includes = lookup->includes;
    struct diagnostics *const diagnostics = lookup->diagnostics;
    struct arena *const arena = diagnostics->arena;
    const size_t index = includes->files.count;
    if (index == LIMIT_INCLUDED_FILES)
        report_error(diagnostics, lookup->request->place,
                     "more files are included than the limit of %d", LIMIT_INCLUDED_FILES);
    if (!charge(lookup, bytes.size))
        return SIZE_MAX;

    const char *const includer = diagnostics->file;
    struct span text = { NULL, 0 };
    diagnostics->file = path;
    const bool is_text = text_from_file(diagnostics, bytes, &text);
    diagnostics->file = includer;
    if (!is_text)
        return SIZE_MAX;
    struct origin origin = { located_file(arena, text), (uint32_t)index };
    const struct placed_text prepared =
        lexer_prepare(arena, (struct located_text){ text, locate, &origin });
    *APPEND(arena, includes->files) = (struct included_file){ path, prepared, index };
    /* Links and letter case can make two files of one plain path, so the contents must agree too.
     */
    const size_t first =
        *dictionary_intern(&includes->by_plain_path, plain_path(arena, span_of(path)), index);
    if (span_equal(includes->files.items[first].text.text, prepared.text))
        includes->files.items[index].original = first;
    return index;
}

static bool is_absolute(struct span name)
{
    return is_separator(name.data[0]) || span_starts_with(span_from(name, 1), ":");
}

/* Shaders are written on Windows, so a backslash in the included name separates folders too. */
static struct buffer joined(struct arena *arena, struct span folder, struct span name)
{
    struct buffer path = { .arena = arena };
    if (folder.size > 0 && !is_absolute(name)) {
        buffer_append(&path, folder);
        if (!is_separator(folder.data[folder.size - 1]))
            buffer_byte(&path, '/');
    }
    for (size_t i = 0; i < name.size; i++)
        buffer_byte(&path, is_separator(name.data[i]) ? '/' : name.data[i]);
    return path;
}

static size_t try_folder(const struct lookup *lookup, struct span folder)
{
    struct includes *const includes = lookup->includes;
    struct arena *const arena = lookup->diagnostics->arena;
    if (!charge(lookup, WORK_FOR_A_PATH + folder.size + lookup->request->name.size))
        return SIZE_MAX;
    struct buffer buffer = joined(arena, folder, lookup->request->name);
    const size_t *const known = dictionary_find(&includes->by_path, buffer_span(&buffer));
    const char *const path = known ? NULL : arena_printf(arena, "%s", buffer_string(&buffer));
    buffer_release(&buffer);
    if (known)
        return *known;

    struct span bytes = { NULL, 0 };
    const enum read_result result = includes->read(includes->state, path, &bytes);
    if (result == READ_FAILED)
        report_warning(
            lookup->diagnostics, lookup->request->place,
            "'%s' is passed over: it is no regular file, is too large, or cannot be read",
            text_excerpt(arena, span_of(path)));
    const size_t index = result == READ_OK ? add_file(lookup, path, bytes) : SIZE_MAX;
    dictionary_intern(&includes->by_path, span_of(path), index);
    return index;
}

/* As in DXC and fxc: beside the including file, and then beside each file that led to that. */
static size_t try_includers(const struct lookup *lookup)
{
    size_t index = SIZE_MAX;
    for (size_t i = lookup->request->includer_count; i > 0 && index == SIZE_MAX; i--) {
        struct span folder = span_of(lookup->request->includers[i - 1]);
        while (folder.size > 0 && !is_separator(folder.data[folder.size - 1]))
            folder.size--;
        index = try_folder(lookup, folder);
    }
    return index;
}

size_t includes_find(struct includes *includes, struct diagnostics *diagnostics,
                     const struct include_request *request)
{
    const struct lookup lookup = { includes, diagnostics, request, diagnostics->errors };
    if (!includes->read || request->name.size == 0 || span_has(request->name, '\0'))
        return SIZE_MAX;
    includes->by_path.arena = includes->by_plain_path.arena = diagnostics->arena;
    size_t index = request->is_system ? SIZE_MAX : try_includers(&lookup);
    for (size_t i = 0; i < includes->folder_count && index == SIZE_MAX; i++)
        index = try_folder(&lookup, span_of(includes->folders[i]));
    if (index == SIZE_MAX && request->is_system)
        index = try_includers(&lookup);
    return index;
}

bool includes_charge(struct includes *includes, struct diagnostics *diagnostics,
                     const struct include_request *request, size_t index)
{
    const struct lookup lookup = { includes, diagnostics, request, diagnostics->errors };
    return charge(&lookup, includes->files.items[index].text.text.size);
}
