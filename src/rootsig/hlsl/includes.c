#include "rootsig/hlsl/preprocessor.h"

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
    *file = includes->files.items[index]->path;
    place->column &= LAST_COLUMN;
}

bool include_charge(struct preprocessor *preprocessor, struct place place, uint64_t size)
{
    preprocessor->included_bytes += size;
    if (preprocessor->included_bytes > LIMIT_HLSL_BYTES)
        preprocessor_fail(preprocessor, place,
                          "the included files come to more than the limit of %" PRIu64
                          " MiB; a file that is included often needs #pragma once",
                          LIMIT_HLSL_BYTES / MIB);
    return !preprocessor->failed;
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

/* Its index in `files`, or SIZE_MAX if there is none. */
static size_t read_file(struct preprocessor *preprocessor, struct place place, const char *path)
{
    struct includes *const includes = preprocessor->includes;
    struct diagnostics *const diagnostics = preprocessor->diagnostics;
    struct arena *const arena = preprocessor->arena;
    const size_t index = includes->files.count;
    struct span text = { NULL, 0 };
    const enum read_result result = includes->read(includes->state, path, &text);
    if (result == READ_FAILED)
        report_warning(
            diagnostics, place,
            "'%s' is passed over: it is no regular file, is too large, or cannot be read",
            text_excerpt(arena, span_of(path)));
    if (result == READ_OK && index == LIMIT_INCLUDED_FILES)
        preprocessor_fail(preprocessor, place, "more files are included than the limit of %d",
                          LIMIT_INCLUDED_FILES);
    if (result != READ_OK || !include_charge(preprocessor, place, text.size))
        return SIZE_MAX;

    const char *const includer = diagnostics->file;
    diagnostics->file = path;
    preprocessor->failed = !text_from_file(diagnostics, text, &text);
    diagnostics->file = includer;
    if (preprocessor->failed)
        return SIZE_MAX;
    struct origin origin = { located_file(arena, text), (uint32_t)index };
    struct included_file *const file = NEW(arena, struct included_file);
    *file = (struct included_file){
        path, lexer_prepare(arena, (struct located_text){ text, locate, &origin }), path
    };
    *APPEND(arena, includes->files) = file;
    /* Links and letter case can give two files one plain path, so the contents must agree too. */
    const size_t first =
        *dictionary_intern(&includes->by_plain_path, plain_path(arena, span_of(path)), index);
    if (span_equal(includes->files.items[first]->text.text, file->text.text))
        file->identity = includes->files.items[first]->path;
    return index;
}

/* Shaders are written on Windows, so a backslash in the included name separates folders too. */
static const struct included_file *try_folder(struct preprocessor *preprocessor, struct place place,
                                              struct span folder, struct span name)
{
    struct includes *const includes = preprocessor->includes;
    struct buffer path = { .arena = preprocessor->arena };
    if (!include_charge(preprocessor, place, WORK_FOR_A_PATH + folder.size + name.size))
        return NULL;
    const bool is_absolute =
        is_separator(name.data[0]) || span_starts_with(span_from(name, 1), ":");
    if (folder.size > 0 && !is_absolute) {
        buffer_append(&path, folder);
        buffer_text(&path, is_separator(folder.data[folder.size - 1]) ? "" : "/");
    }
    for (size_t i = 0; i < name.size; i++)
        buffer_byte(&path, is_separator(name.data[i]) ? '/' : name.data[i]);
    const char *const text = buffer_take_string(&path);
    const size_t *const known = dictionary_find(&includes->by_path, span_of(text));
    const size_t index = known ? *known : read_file(preprocessor, place, text);
    dictionary_intern(&includes->by_path, span_of(text), index);
    return index == SIZE_MAX ? NULL : includes->files.items[index];
}

/* As in DXC and fxc: beside the including file, and then beside each file that led to that. */
static const struct included_file *try_includers(struct preprocessor *preprocessor,
                                                 struct place place, struct span name)
{
    const struct included_file *found = NULL;
    for (const struct open_file *file = preprocessor->file; file && !found; file = file->outer) {
        struct span folder = span_of(file->path);
        while (folder.size > 0 && !is_separator(folder.data[folder.size - 1]))
            folder.size--;
        found = try_folder(preprocessor, place, folder, name);
    }
    return found;
}

/* The name in "quotes" or <angle brackets>. Empty if there is none. */
static struct span file_name(struct arena *arena, const struct token *token)
{
    struct buffer name = { .arena = arena };
    if (!token_accept(&token, "<"))
        return token && token->kind == TOKEN_STRING ? token_contents(token).text : span_of("");
    for (; token && !token_is(token, ">"); token = token->next) {
        buffer_text(&name, token->follows_space && name.size > 0 ? " " : "");
        buffer_append(&name, token->text);
    }
    return token ? buffer_span(&name) : span_of("");
}

const struct included_file *include_find(struct preprocessor *preprocessor,
                                         const struct token *token, struct span *name)
{
    struct includes *const includes = preprocessor->includes;
    *name = file_name(preprocessor->arena, token);
    if (!includes->read || name->size == 0 || span_has(*name, '\0'))
        return NULL;
    includes->by_path.arena = includes->by_plain_path.arena = preprocessor->arena;
    const struct place place = token->places[0];
    const bool is_system = token_is(token, "<");
    const struct included_file *file = is_system ? NULL : try_includers(preprocessor, place, *name);
    for (size_t i = 0; i < includes->folders.list.count && !file; i++)
        file =
            try_folder(preprocessor, place, span_of(includes->folders.list.items[i].name), *name);
    return file || !is_system ? file : try_includers(preprocessor, place, *name);
}
