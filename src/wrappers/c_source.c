/*
 * Containers in C and C++ source. Types are not parsed: an array is any run of integers with commas
 * between them, or of string literals. Its elements are as wide as the largest of them needs.
 */
#include "wrappers/wrappers.h"

#include "base/dictionary.h"
#include "wrappers/c_lexer.h"

#include <inttypes.h>

enum {
    /* A longer name is cut, since it is repeated for each container in its array. */
    LONGEST_NAME = 255,
};

/* Follows the declarations, to know the name of the array that comes next. */
struct namer {
    /* The last name outside brackets, and whether `[` followed it. */
    struct span last;
    bool is_array;
    /* What `last` was at the last `=` of this declaration, or if it has none at the last `{`. */
    struct span declared;
    bool has_equals;
    /* Of parentheses and square brackets. */
    size_t depth;
};

struct element {
    uint64_t value;
    bool is_negative;
    /* It is written as in `std::byte{ 0x44 }`. */
    bool in_braces;
};

/* Where a container was found, for its `origin`. */
struct site {
    uint32_t line;
    /* The container's offset, if the array holds several; else SIZE_MAX. */
    size_t offset;
};

struct reader {
    struct arena *arena;
    struct input_file *file;
    struct scanner scanner;
    struct namer namer;
    /* The bytes of the array that is being read. */
    struct buffer array;
    /* One for each of the file's containers. */
    LIST_OF(struct site) sites;
};

static bool next_is(struct scanner scanner, char punctuator)
{
    return c_token_is(c_next_token(&scanner), punctuator);
}

/* The array keeps its name in `code[] ALIGNED(4) =` and `code[] __unused =`. */
static void follow_name(struct namer *namer, struct span name, struct scanner after)
{
    const bool is_attribute =
        namer->is_array && (span_starts_with(name, "__") || next_is(after, '('));
    if (namer->depth == 0 && !is_attribute) {
        namer->last = span_slice(name, 0, LONGEST_NAME);
        namer->is_array = false;
    }
}

/* The brace of `std::byte{ 0x44 }`, which is a cast and no list. The scanner stands after it. */
static bool opens_cast(struct scanner scanner)
{
    return c_next_token(&scanner).kind == C_INTEGER && next_is(scanner, '}');
}

static void follow_punctuator(struct namer *namer, struct c_token token, struct scanner after)
{
    if (c_token_is(token, '(') || c_token_is(token, '[')) {
        namer->is_array |= c_token_is(token, '[') && namer->depth == 0;
        namer->depth++;
    } else if (c_token_is(token, ')') || c_token_is(token, ']')) {
        namer->depth -= namer->depth > 0;
    } else if (c_token_is(token, '{') || c_token_is(token, '}')) {
        /* The branches of an #if may leave brackets unpaired. */
        namer->depth = 0;
        if (c_token_is(token, '{') && !namer->has_equals && !opens_cast(after))
            namer->declared = namer->last;
    } else if (c_token_is(token, '=') && namer->depth == 0) {
        namer->declared = namer->last;
        namer->has_equals = true;
    } else if (c_token_is(token, ';') && namer->depth == 0) {
        *namer = (struct namer){ .depth = 0 };
    }
}

/* What a cast such as `(BYTE)` or `static_cast<char>(` is made of. */
static bool is_in_cast(struct c_token token)
{
    return token.kind == C_NAME ||
           (token.kind == C_PUNCTUATOR && span_has(span_of("()<>:+"), (uint8_t)token.value));
}

/* Reads the comma and the casts that lead to the next element, and that. False if none follows. */
static bool next_element(struct scanner *scanner, struct element *element)
{
    struct c_token token = c_next_token(scanner);
    while (c_token_is(token, ')') || (element->in_braces && c_token_is(token, '}'))) {
        element->in_braces &= !c_token_is(token, '}');
        token = c_next_token(scanner);
    }
    if (!c_token_is(token, ','))
        return false;
    element->is_negative = false;
    /* A cast ends in a bracket. Anything else before the integer, as in `BASE + 2`, is no cast. */
    bool is_cast_complete = true;
    for (bool follows_name = false;; follows_name = token.kind == C_NAME) {
        token = c_next_token(scanner);
        element->value = token.value;
        if (token.kind == C_INTEGER)
            return is_cast_complete;
        if (!c_token_is(token, '-') && !c_token_is(token, '+'))
            is_cast_complete =
                c_token_is(token, '(') || c_token_is(token, ')') || c_token_is(token, '{');
        if (c_token_is(token, '-'))
            element->is_negative = true;
        else if (follows_name && c_token_is(token, '{') && opens_cast(*scanner))
            element->in_braces = true;
        else if (!is_in_cast(token))
            return false;
    }
}

static bool fits(struct element element, size_t width)
{
    return width == sizeof element.value ||
           (element.is_negative ? element.value <= UINT64_C(1) << (8 * width - 1)
                                : element.value >> (8 * width) == 0);
}

/* Reads the run that starts with `first`, and stops after its last integer. */
static void read_integers(struct reader *reader, struct element first)
{
    const struct scanner start = reader->scanner;
    for (size_t width = 1;; width *= 2) {
        struct scanner ahead = start;
        struct element element = first;
        reader->array.size = 0;
        while (fits(element, width)) {
            store_le(buffer_extend(&reader->array, width), width,
                     element.is_negative ? 0 - element.value : element.value);
            reader->scanner = ahead;
            if (!next_element(&ahead, &element))
                return;
        }
    }
}

static void read_strings(struct reader *reader, struct c_token literal)
{
    struct scanner ahead = reader->scanner;
    reader->array.size = 0;
    for (; literal.kind == C_STRING; literal = c_next_token(&ahead)) {
        c_append_string(&reader->array, &ahead, literal);
        reader->scanner = ahead;
    }
}

/* Takes the containers in the array that was just read, whose elements begin at `start`. */
static void take_containers(struct reader *reader, size_t start)
{
    struct input_file *const file = reader->file;
    const struct span name =
        reader->namer.declared.size > 0 ? reader->namer.declared : reader->namer.last;
    const size_t first = file->containers.count;
    const bool was_whole = !file->damage;
    scan_for_containers(reader->arena, buffer_span(&reader->array), file);
    if (was_whole && file->damage)
        file->damage =
            arena_printf(reader->arena, "in the array at line %" PRIu32 ", %s",
                         located_place(&reader->scanner.source, start).line, file->damage);
    for (size_t i = first; i < file->containers.count; i++) {
        struct found_container *const found = &file->containers.items[i];
        *APPEND(reader->arena, reader->sites) = (struct site){
            located_place(&reader->scanner.source, start).line,
            file->containers.count - first > 1 ? found->start : SIZE_MAX,
        };
        *found = (struct found_container){ arena_copy(reader->arena, found->bytes), name,
                                           .start = start, .end = reader->scanner.at };
    }
}

/* Lines move with every edit, so one is given only where the name is not enough. */
static void name_origins(struct reader *reader)
{
    struct input_file *const file = reader->file;
    struct dictionary arrays_named = { .arena = reader->arena };
    for (size_t i = 0; i < file->containers.count; i++) {
        const struct found_container *const found = &file->containers.items[i];
        *dictionary_intern(&arrays_named, found->name, 0) +=
            i == 0 || found[-1].start != found->start;
    }
    for (size_t i = 0; i < file->containers.count; i++) {
        struct found_container *const found = &file->containers.items[i];
        const struct site site = reader->sites.items[i];
        struct buffer origin = { .arena = reader->arena };
        buffer_text(&origin, "array");
        if (found->name.size > 0)
            buffer_printf(&origin, " %s", text_safe(reader->arena, found->name));
        if (found->name.size == 0 || *dictionary_find(&arrays_named, found->name) > 1)
            buffer_printf(&origin, " at line %" PRIu32, site.line);
        if (site.offset != SIZE_MAX)
            buffer_printf(&origin, ", offset 0x%zx", site.offset);
        found->origin = buffer_string(&origin);
    }
}

void unwrap_c_source(struct arena *arena, struct input_file *file)
{
    const struct located_text text = located_file(arena, file->text);
    struct reader reader = { arena, file, { .source = text }, .array.arena = arena };
    /* The two tokens before this one. */
    struct c_token last = { C_END };
    struct c_token before_last = { C_END };
    for (struct c_token token; (token = c_next_token(&reader.scanner)).kind != C_END;
         before_last = last, last = token) {
        if (token.kind == C_NAME) {
            follow_name(&reader.namer, scanner_since(&reader.scanner, token.start), reader.scanner);
        } else if (token.kind == C_STRING) {
            read_strings(&reader, token);
            take_containers(&reader, token.start);
        } else if (token.kind == C_INTEGER) {
            const bool in_braces =
                before_last.kind == C_NAME && c_token_is(last, '{') && next_is(reader.scanner, '}');
            read_integers(&reader,
                          (struct element){ token.value, c_token_is(last, '-'), in_braces });
            take_containers(&reader, token.start);
        } else {
            follow_punctuator(&reader.namer, token, reader.scanner);
        }
    }
    buffer_release(&reader.array);
    name_origins(&reader);
}
