#include "wrappers/input.h"

#include "container/container.h"
#include "rootsig/metadata/metadata.h"
#include "wrappers/c_source.h"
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

struct input_file input_examine(struct arena *arena, struct span bytes, bool scans)
{
    struct input_file file = { INPUT_CONTAINER, bytes, .scans = scans };
    if (!is_container(bytes))
        file.kind = examine(arena, &file);
    if (file.containers.count > 0)
        return file;
    /* Unless asked to, do not read these through only to find that they are no bundle. */
    const bool is_plain = file.kind == INPUT_CONTAINER || file.kind == INPUT_YAML ||
                          (input_is_text(&file) && file.text.size > LIMIT_SOURCE_SEARCHED);
    if (scans || !is_plain)
        scan_for_containers(arena, bytes, &file);
    if (file.containers.count > 0 && file.containers.items[0].bytes.size < bytes.size) {
        make_bundle(arena, &file);
    } else if (file.kind == INPUT_CONTAINER) {
        file = (struct input_file){ INPUT_CONTAINER, bytes, .scans = scans };
        *APPEND(arena, file.containers) = (struct found_container){ bytes, .end = bytes.size };
    } else if (file.kind == INPUT_OTHER_BINARY && unwrap_root_signature(arena, &file)) {
        file.kind = INPUT_ROOT_SIGNATURE;
    }
    return file;
}

const char *input_inventory(struct arena *arena, const struct input_file *file)
{
    struct enumeration origins = { .text.arena = arena };
    for (size_t i = 0; i < file->containers.count; i++) {
        const char *const origin = file->containers.items[i].origin;
        enumeration_add(&origins, span_of(origin ? origin : "the whole file"));
    }
    return arena_printf(arena, "%zu container%s (%s)", origins.count, plural(origins.count),
                        buffer_string(&origins.text));
}

size_t input_choose(struct diagnostics *diagnostics, const struct input_file *file,
                    const char *which)
{
    struct arena *const arena = diagnostics->arena;
    struct enumeration matches = { .text.arena = arena };
    size_t chosen = 0;
    for (size_t i = 0; i < file->containers.count; i++) {
        const struct span number = span_of(arena_printf(arena, "%zu", i + 1));
        if (span_is(number, which) || (*which && span_is(file->containers.items[i].name, which))) {
            enumeration_add(&matches, number);
            chosen = i;
        }
    }
    const char *const name = text_excerpt(arena, span_of(which));
    if (matches.count == 0)
        report_error(diagnostics, NOWHERE, "there is no container %s: the file holds %s", name,
                     input_inventory(arena, file));
    else if (matches.count > 1)
        report_error(diagnostics, NOWHERE, "%zu containers are named %s, so give a number: %s",
                     matches.count, name, buffer_string(&matches.text));
    return matches.count == 1 ? chosen : file->containers.count;
}

void input_add_effects(struct arena *arena, struct input_file *file)
{
    const struct found_container *const found = file->containers.items;
    const size_t count = file->containers.count;
    file->containers.count = file->containers.capacity = 0;
    for (size_t i = 0; i < count; i++) {
        if (found[i].effect.size > 0 &&
            (i == 0 || found[i - 1].effect.data != found[i].effect.data))
            *APPEND(arena, file->containers) = (struct found_container){
                found[i].effect,
                .origin = arena_printf(arena, "the effect around %s", found[i].origin),
            };
        *APPEND(arena, file->containers) = found[i];
    }
}

static bool ends_declaration(uint32_t c)
{
    return is_space(c) || c == ',' || c == '}' || c == ';';
}

/* Another statement, a directive or a comment needs a semicolon, a '#' or a slash. */
static bool is_array_alone(struct span text, const struct found_container *found)
{
    const struct span code =
        span_slice(text, 0, found->array->is_string ? found->start : found->end);
    struct scanner after = { .source.text = text, .at = found->end };
    scanner_take_while(&after, ends_declaration);
    return scanner_at_end(&after) && found->bytes.size == found->array->bytes.size &&
           !span_has(code, ';') && !span_has(code, '#') && !span_has(code, '/');
}

const char *input_extras(struct arena *arena, const struct input_file *file)
{
    if (file->containers.count != 1)
        return file->containers.count > 1 ? input_inventory(arena, file) : NULL;
    const bool has_more = file->kind == INPUT_C_SOURCE
                              ? !is_array_alone(file->text, file->containers.items)
                              : file->kind == INPUT_BUNDLE || file->kind == INPUT_PDB;
    return has_more ? arena_join(arena, input_inventory(arena, file), " and other data") : NULL;
}
