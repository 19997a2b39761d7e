#include "wrappers/input.h"

#include "container/container.h"
#include "rootsig/metadata/metadata.h"
#include "wrappers/c_source.h"
#include "wrappers/describe.h"
#include "wrappers/wrappers.h"

enum {
    /* How much of a file decides whether it is text. */
    SAMPLE_SIZE = 4096,
    SHORTEST_TEXT = sizeof "CBV(b0)" - 1,
};

static bool is_text_character(uint32_t c)
{
    return c >= ' ' || is_space(c);
}

/*
 * In a file that is otherwise text, a NUL is only a stray, such as the end of a C string.
 * Compressed data may have no NUL, but a tenth of its bytes are control characters, and it is no
 * UTF-8.
 */
static bool is_binary(struct span text)
{
    const struct span sample = span_slice(text, 0, SAMPLE_SIZE);
    size_t controls = 0;
    for (size_t i = 0; i < sample.size; i++)
        controls += sample.data[i] != '\0' && !is_text_character(sample.data[i]);
    if (!span_has(sample, '\0'))
        return controls > 1 + sample.size / 32 && !text_is_utf8(sample);
    struct scanner start = { .source.text = sample };
    return controls > 0 || scanner_take_while(&start, is_text_character).size < SHORTEST_TEXT;
}

static bool is_key_character(uint32_t c)
{
    return !is_space(c) && !span_has(span_of(":;/("), (uint8_t)c);
}

/* Judges by the first line that is neither blank nor a comment. */
static bool starts_as_yaml(struct span text)
{
    struct scanner line = { .source.text = text };
    for (scanner_take_while(&line, is_space); scanner_accept(&line, "#");
         scanner_take_while(&line, is_space))
        scanner_take_line(&line);
    if (scanner_accept(&line, "---") || scanner_accept(&line, "%YAML") ||
        scanner_accept(&line, DOCUMENT_TAG))
        return true;
    /* A brace may open JSON, a map in flow style, or an include file's bare C array. */
    const bool is_flow = scanner_accept(&line, "{");
    scanner_take_while(&line, is_space);
    if (is_flow && span_has(span_of("\"}#"), scanner_peek(&line, 0)))
        return true;
    scanner_take_while(&line, is_key_character);
    scanner_take_while(&line, is_space_or_tab);
    if (!scanner_accept(&line, ":"))
        return false;
    return is_flow ? scanner_peek(&line, 0) != ':'
                   : scanner_at_end(&line) || is_space(scanner_peek(&line, 0));
}

/* To YAML, `#if 0` is a comment, and the listing that may follow it can look like anything. */
static bool starts_with_condition(struct span text)
{
    struct scanner line = { .source.text = text };
    scanner_take_while(&line, is_space);
    return scanner_accept(&line, "#if");
}

/* Its first line that is no comment names a profile, such as ps_5_0, ps_2_x or lib_5_0. */
static bool starts_as_fxc_listing(struct span text)
{
    struct scanner line = { .source.text = text };
    for (scanner_take_while(&line, is_space); scanner_accept(&line, "//");
         scanner_take_while(&line, is_space))
        scanner_take_line(&line);
    const struct span stage = scanner_take_while(&line, is_letter);
    return (span_is(stage, "lib") || (stage.size == 2 && stage.data[1] == 's')) &&
           scanner_accept(&line, "_") && scanner_take_while(&line, is_digit).size == 1 &&
           scanner_accept(&line, "_");
}

static enum input_kind examine_text(struct arena *arena, struct input_file *file)
{
    struct scanner start = { .source.text = file->text };
    if (scanner_take_while(&start, is_space).size == file->text.size)
        return INPUT_EMPTY;
    const bool is_yaml = starts_as_yaml(file->text);
    if (!is_yaml || starts_with_condition(file->text))
        unwrap_c_source(arena, file);
    if (file->containers.count > 0)
        return INPUT_C_SOURCE;
    if (is_yaml)
        return INPUT_YAML;
    if (starts_as_fxc_listing(file->text))
        return INPUT_FXC_LISTING;
    /* A document whose first line is wrong may still have LLVM assembly in a block. */
    file->kind = INPUT_OTHER_TEXT;
    return metadata_recognise(arena, span_slice(file->text, 0, LIMIT_SOURCE_LEAD)) &&
                   !input_is_document(file)
               ? INPUT_IR
               : INPUT_OTHER_TEXT;
}

/* Also what is left of a container after the shortest cuts, and one whose magic alone is wrong. */
static bool is_container(struct span bytes)
{
    const struct span magic = span_slice(bytes, 0, NAME_SIZE);
    return (magic.size > 0 && span_common_prefix(magic, span_of(CONTAINER_MAGIC)) == magic.size) ||
           container_has_header(bytes);
}

/* The kind that the file's first bytes tell, or its text. */
static enum input_kind examine(struct arena *arena, struct input_file *file)
{
    if (unwrap_pdb(arena, file))
        return INPUT_PDB;
    if (unwrap_reflection(arena, file))
        return INPUT_REFLECTION;
    if (unwrap_bitcode(arena, file))
        return INPUT_BITCODE;
    if (unwrap_program(arena, file))
        return INPUT_PROGRAM;
    /* Whoever goes on to read a broken text will report what is wrong with it. */
    struct diagnostics ignored = { .arena = arena };
    text_from_file(&ignored, file->bytes, &file->text);
    if (is_binary(file->text))
        return INPUT_OTHER_BINARY;
    return file->text.size == 0 && ignored.errors > 0 ? INPUT_OTHER_TEXT
                                                      : examine_text(arena, file);
}

static void make_bundle(struct arena *arena, struct input_file *file)
{
    file->kind = INPUT_BUNDLE;
    file->first_offset = file->containers.items[0].start;
    if (!file->scans)
        file->containers.count = 0;
    for (size_t i = 0; i < file->containers.count; i++)
        file->containers.items[i].origin =
            arena_printf(arena, "offset 0x%zx", file->containers.items[i].start);
}

/* With `scans`, a file that only starts as a container does may turn out to be a bundle. */
static struct input_file examine_container(struct arena *arena, struct span bytes, bool scans)
{
    struct input_file file = { INPUT_CONTAINER, bytes, .scans = scans };
    if (scans)
        scan_for_containers(arena, bytes, &file);
    if (file.containers.count > 1 ||
        (file.containers.count == 1 && file.containers.items[0].start > 0)) {
        make_bundle(arena, &file);
        return file;
    }
    file = (struct input_file){ INPUT_CONTAINER, bytes, .scans = scans };
    *APPEND(arena, file.containers) = (struct found_container){ bytes, .end = bytes.size };
    return file;
}

struct input_file input_examine(struct arena *arena, struct span bytes, bool scans)
{
    if (is_container(bytes))
        return examine_container(arena, bytes, scans);
    struct input_file file = { .bytes = bytes, .scans = scans };
    file.kind = examine(arena, &file);
    /* Unless asked to, do not read a long text through only to find that it is no bundle. */
    const bool is_long = file.kind == INPUT_YAML || file.text.size > LIMIT_SOURCE_SEARCHED;
    if (file.containers.count > 0 || (input_is_text(&file) && is_long && !scans))
        return file;
    scan_for_containers(arena, bytes, &file);
    if (file.containers.count > 0)
        make_bundle(arena, &file);
    else if (file.kind == INPUT_OTHER_BINARY && unwrap_root_signature(arena, &file))
        file.kind = INPUT_ROOT_SIGNATURE;
    return file;
}

size_t input_choose(struct diagnostics *diagnostics, const struct input_file *file,
                    const char *which)
{
    enum {
        MOST_LISTED = 8
    };
    const size_t count = file->containers.count;
    struct buffer numbers = { .arena = diagnostics->arena };
    struct buffer origins = { .arena = diagnostics->arena };
    size_t chosen = count;
    size_t matches = 0;
    for (size_t i = 0; i < count; i++) {
        const struct found_container *const found = &file->containers.items[i];
        const char *const number = arena_printf(diagnostics->arena, "%zu", i + 1);
        const char *const origin = found->origin ? found->origin : "the whole file";
        if (i <= MOST_LISTED)
            buffer_printf(&origins, "%s%s", i > 0 ? "; " : "", i < MOST_LISTED ? origin : "...");
        if (strcmp(which, number) != 0 && (found->name.size == 0 || !span_is(found->name, which)))
            continue;
        chosen = i;
        if (matches++ < MOST_LISTED)
            buffer_printf(&numbers, "%s%s for %s", matches > 1 ? "; " : "", number, origin);
    }
    const char *const text = text_excerpt(diagnostics->arena, span_of(which));
    if (matches == 0)
        report_error(diagnostics, NOWHERE, "there is no container %s: the file holds %zu (%s)",
                     text, count, buffer_string(&origins));
    else if (matches > 1)
        report_error(diagnostics, NOWHERE, "%zu containers are named %s, so give a number: %s%s",
                     matches, text, buffer_string(&numbers), matches > MOST_LISTED ? "; ..." : "");
    return matches == 1 ? chosen : count;
}

void input_add_effects(struct arena *arena, struct input_file *file)
{
    const struct found_container *const found = file->containers.items;
    const size_t count = file->containers.count;
    file->containers.count = file->containers.capacity = 0;
    for (size_t i = 0; i < count; i++) {
        if (found[i].effect_size > 0 && (i == 0 || found[i - 1].array != found[i].array ||
                                         found[i - 1].offset < found[i].effect_offset))
            *APPEND(arena, file->containers) = (struct found_container){
                span_slice(found[i].array ? found[i].array->bytes : file->bytes,
                           found[i].effect_offset, found[i].effect_size),
                .origin = arena_printf(arena, "the effect around %s", found[i].origin),
            };
        *APPEND(arena, file->containers) = found[i];
    }
}

static bool has_any(struct span text, const char *characters)
{
    for (; *characters; characters++)
        if (span_has(text, (uint8_t)*characters))
            return true;
    return false;
}

static bool ends_declaration(uint32_t c)
{
    return is_space(c) || c == ',' || c == '}' || c == ';';
}

const char *input_extras(struct arena *arena, const struct input_file *file)
{
    if (file->containers.count > 1)
        return arena_printf(arena, "%zu containers", file->containers.count);
    if (file->kind == INPUT_BUNDLE || (file->kind == INPUT_PDB && file->containers.count > 0))
        return "a container and other data";
    if (file->kind != INPUT_C_SOURCE)
        return NULL;
    const struct found_container *const found = &file->containers.items[0];
    struct scanner after = { .source.text = file->text, .at = found->end };
    scanner_take_while(&after, ends_declaration);
    /* Another statement, a directive or a comment needs one of these characters. */
    const bool is_alone =
        scanner_at_end(&after) && !has_any(span_slice(file->text, 0, found->start), ";#/") &&
        (found->array->first->is_string || !has_any(span_slice(file->text, 0, found->end), "#/"));
    return is_alone && found->bytes.size == found->array->bytes.size ? NULL
                                                                     : "a container and other text";
}
