/* Finds the arrays of C and C++ source that hold containers. */
#include "wrappers/c_source.h"

#include "base/dictionary.h"
#include "base/limits.h"
#include "container/container.h"
#include "wrappers/wrappers.h"

#include <inttypes.h>

enum {
    /* A longer name is cut, since it is repeated for each container in its array. */
    LONGEST_NAME = 255,
    /* A container written as words has a large one, a part's name, among any so many at its start.
     */
    SMALL_ELEMENTS = 36,
    /* How far a header that is broken off is followed. */
    HEADER_TOKENS = 256,
};

struct declarator {
    struct span name;
    /* How many pairs of square brackets follow the name, and what the first two hold. */
    size_t rank;
    struct c_length lengths[2];
    /* The last block from `#if 0` to `#endif` since the array before. */
    struct span dead_block;
};

/* Follows a declaration, to know about the array that comes next. */
struct declaration {
    /* The last name outside brackets. */
    struct declarator last;
    /* What `last` was at the last `=`, or if there is none at the last `{`. */
    struct declarator declared;
    bool has_equals;
    /* Of std::array<uint8_t, 92>. */
    struct c_length template_length;
    /* How many parentheses and square brackets are open. */
    size_t depth;
    /* The same for the braces after the declarator, and whether the last is followed by a comma. */
    size_t braces;
    bool has_commas;
    /* A container in it was broken off, so what follows is the rest of that. */
    bool is_broken;
};

struct reader {
    struct arena *arena;
    struct input_file *file;
    struct c_lexer lexer;
    /* The two tokens before the current one. */
    struct c_token last;
    struct c_token before_last;
    struct declaration declaration;
    /* For each name that a #define or a constant gives a number: where that number is. */
    struct dictionary constants;
    /* The bytes of the array that is being read. */
    struct buffer bytes;
    /* How many zeros have been put where the source leaves them out. */
    size_t zeros;
};

/* The lexer stands after the `[` or the comma that leads to the length. */
static struct c_length length_at(const struct reader *reader, struct c_lexer lexer, char closer)
{
    struct c_token token = c_next_token(&lexer);
    const struct c_length unknown = { .is_stated = !c_token_is(token, closer), .at = token.start };
    if (!c_next_is(lexer, closer))
        return unknown;
    const size_t *const constant = dictionary_find(&reader->constants, c_token_text(&lexer, token));
    if (constant) {
        lexer.scanner.at = *constant;
        token = c_next_token(&lexer);
    }
    if (token.kind != C_INTEGER || token.value > LIMIT_CONTAINER_BYTES)
        return unknown;
    return (struct c_length){ true, token.start, (size_t)token.value };
}

/* The array keeps its name in `code[] ALIGNED(4) =` and `code[] __unused =`. */
static void follow_name(struct reader *reader, struct span name)
{
    struct declaration *const declaration = &reader->declaration;
    const bool is_attribute = declaration->last.rank > 0 &&
                              (span_starts_with(name, "__") || c_next_is(reader->lexer, '('));
    if (declaration->depth == 0 && !is_attribute)
        declaration->last = (struct declarator){ span_slice(name, 0, LONGEST_NAME),
                                                 .dead_block = reader->lexer.dead_block };
}

/* Notes the number if it is all that a #define or an `=` gives a name. */
static void follow_constant(struct reader *reader, struct c_token number)
{
    const bool is_macro = reader->before_last.kind == C_DEFINE;
    const struct c_token name = is_macro ? reader->last : reader->before_last;
    if (name.kind != C_NAME || (!is_macro && !c_token_is(reader->last, '=')))
        return;
    struct c_lexer after = reader->lexer;
    const struct c_token next = c_next_token(&after);
    if (next.kind != C_PUNCTUATOR || c_token_is(next, ';'))
        *dictionary_intern(&reader->constants, c_token_text(&after, name), 0) = number.start;
}

static void follow_punctuator(struct reader *reader, struct c_token token)
{
    struct declaration *const declaration = &reader->declaration;
    struct declarator *const last = &declaration->last;
    if (c_token_is(token, '[') && declaration->depth == 0 && last->rank++ < COUNT_OF(last->lengths))
        last->lengths[last->rank - 1] = length_at(reader, reader->lexer, ']');
    if (c_token_is_any(token, "([")) {
        declaration->depth++;
    } else if (c_token_is_any(token, ")]")) {
        declaration->depth -= declaration->depth > 0;
    } else if (c_token_is_any(token, "{}")) {
        const bool opens = c_token_is(token, '{');
        /* The branches of an #if may leave brackets unpaired. */
        declaration->depth = 0;
        if (opens && reader->last.kind == C_NAME && c_opens_cast(reader->lexer))
            return;
        if (opens && !declaration->has_equals && !c_token_is(reader->last, '{')) {
            declaration->declared = *last;
            declaration->braces = 0;
        }
        declaration->braces += opens ? 1 : 0 - (size_t)(declaration->braces > 0);
        declaration->has_commas = !opens;
        if (!opens)
            reader->lexer.dead_block.size = 0;
    } else if (c_token_is(token, ',')) {
        struct c_lexer after = reader->lexer;
        if (!declaration->has_equals && c_next_token(&after).kind != C_END && c_next_is(after, '>'))
            declaration->template_length = length_at(reader, reader->lexer, '>');
        declaration->has_commas = true;
    } else if (c_token_is(token, '=') && declaration->depth == 0) {
        declaration->declared = *last;
        declaration->has_equals = true;
        declaration->braces = 0;
        declaration->has_commas = false;
    }
}

/* The array that starts with this run, as far as its declaration tells. It sets the row length. */
static struct c_array declared_array(const struct reader *reader, struct c_run *run)
{
    const struct declaration *const declaration = &reader->declaration;
    const struct declarator *const declared = &declaration->declared;
    struct c_array array = { .name =
                                 declared->name.size > 0 ? declared->name : declaration->last.name,
                             .dead_block = declared->dead_block };
    /* The brackets say nothing of a list that is a member, as in `struct shader all[2]`. */
    if (declared->rank > 0 && declared->rank != declaration->braces + run->is_string)
        return array;
    const struct c_length *const lengths = declared->lengths;
    array.length = declared->rank > 0 ? lengths[0] : declaration->template_length;
    array.has_rows = declared->rank > 1;
    if (declaration->has_commas) {
        /* The run is not the whole list, so the length is not its own. */
        array.length.value = 0;
    } else if (array.has_rows) {
        /* Rows are joined only while the zeros between them can be known. */
        const bool joins = declared->rank == 2 && !run->is_string;
        const uint64_t total = (uint64_t)lengths[0].value * lengths[1].value;
        run->row_length = joins ? lengths[1].value : 0;
        array.length.value = joins && total <= LIMIT_CONTAINER_BYTES ? (size_t)total : 0;
    }
    return array;
}

static bool fits(struct c_element element, size_t width)
{
    return width == sizeof element.value ||
           (element.is_negative ? element.value <= UINT64_C(1) << (8 * width - 1)
                                : element.value >> (8 * width) == 0);
}

/* Makes the bytes that long with zeros. False if a small file would grow too much by that. */
static bool fill_zeros(struct reader *reader, uint64_t size)
{
    const uint64_t count = size - reader->bytes.size;
    if (count > LIMIT_GROWTH_BYTES - reader->zeros)
        return false;
    reader->zeros += (size_t)count;
    buffer_fill(&reader->bytes, 0, (size_t)count);
    return true;
}

/* Whether enough numbers follow for a header. Code that only mentions the magic has none. */
static bool header_goes_on(struct c_lexer lexer, size_t missing)
{
    for (size_t i = 0; i < HEADER_TOKENS && missing > 0; i++) {
        const struct c_token token = c_next_token(&lexer);
        if (c_token_is_any(token, ";="))
            return false;
        missing -= token.kind == C_INTEGER && c_next_is(lexer, ',');
    }
    return missing == 0;
}

/* What is wrong with a container that `token` interrupts. */
static const char *describe_obstacle(const struct reader *reader, struct c_token token,
                                     const struct c_run *run, size_t width)
{
    const char *const text = text_excerpt(reader->arena, c_token_text(&reader->lexer, token));
    if (token.kind == C_DIRECTIVE || token.kind == C_DEFINE)
        return arena_printf(reader->arena,
                            "'%s' stands inside the container, so only a C compiler knows its "
                            "bytes; remove the directive, or preprocess the file first",
                            text);
    if (c_token_is(token, '}'))
        return "the container goes on in another pair of braces; only the rows of a "
               "two-dimensional "
               "array whose row length is a plain number are joined";
    if (token.kind == C_INTEGER && !run->has_comma)
        return arena_printf(reader->arena, "a comma is missing before '%s'", text);
    if (token.kind == C_INTEGER && !fits((struct c_element){ .value = token.value }, width))
        return arena_printf(reader->arena, "'%s' does not fit the array's elements of %zu bits",
                            text, 8 * width);
    return arena_printf(reader->arena,
                        "the container cannot be read past '%s'; each element must be a plain "
                        "integer, since macros and expressions are not worked out",
                        text);
}

/* Adds a container that starts at `offset` of the bytes, and cannot be read because of `token`. */
static void add_unreadable(struct reader *reader, size_t offset, struct c_token token,
                           const char *problem)
{
    reader->declaration.is_broken = true;
    *APPEND(reader->arena, reader->file->containers) = (struct found_container){
        .bytes = span_from(buffer_span(&reader->bytes), offset),
        .start = offset,
        .problem = problem,
        .problem_place = located_place(&reader->lexer.scanner.source, token.start),
    };
}

/* Finds the containers in the bytes of an array, which `run` has come to the end of. */
static void find_containers(struct reader *reader, struct c_array *array, const struct c_run *run)
{
    const struct c_token before = reader->last;
    struct buffer *const bytes = &reader->bytes;
    const size_t width = array->width;
    const bool is_closed = run->stop.kind == C_END || c_token_is_any(run->stop, "}];") ||
                           (run->is_string && c_token_is_any(run->stop, ",)"));
    /* In `4 + 1`, the 4 is no element. */
    if (!run->has_comma && !run->is_string && c_token_is_any(run->stop, "+-*/%&|^<>?"))
        bytes->size -= width;
    if (!is_closed)
        array->length.value = 0;
    const size_t cut = scan_find_unfinished(buffer_span(bytes));
    const size_t have = bytes->size - cut;
    if (is_closed && have >= CONTAINER_HEADER_SIZE) {
        const uint64_t end = cut + (uint64_t)load_u32(bytes->data + cut + FILE_SIZE_AT);
        /* C fills an array, and each of its rows, with zeros. A string ends in one. */
        const size_t row = run->row_length > 0 ? run->row_length : 1;
        const uint64_t count = (array->count + row - 1) / row * row + run->is_string;
        if (end <= width * (count > array->length.value ? count : array->length.value))
            fill_zeros(reader, end);
    }
    /* A whole header that is merely cut short is left for the decoder to report. */
    const bool is_broken_off =
        have >= CONTAINER_HEADER_SIZE
            ? !is_closed
            : have > (is_closed ? NAME_SIZE : 0) && !run->is_string &&
                  header_goes_on(run->lexer, (CONTAINER_HEADER_SIZE - have) / width);
    if (!reader->declaration.is_broken && scan_lacks_magic(buffer_span(bytes))) {
        const bool blames_directive = before.kind == C_DIRECTIVE;
        add_unreadable(
            reader, 0, blames_directive ? before : (struct c_token){ .start = array->start },
            blames_directive ? describe_obstacle(reader, before, run, width)
                             : "the array has a container's header, but its first elements do not "
                               "spell '" CONTAINER_MAGIC "' in plain integers");
        return;
    }
    scan_for_containers(reader->arena,
                        span_slice(buffer_span(bytes), 0, is_broken_off ? cut : SIZE_MAX),
                        reader->file);
    if (is_broken_off)
        add_unreadable(reader, cut, run->stop, describe_obstacle(reader, run->stop, run, width));
}

static struct span directives_within(struct arena *arena, const struct c_array *array)
{
    struct buffer directives = { .arena = arena };
    struct c_run run = *array->first;
    const struct span text = span_slice(run.lexer.scanner.source.text, 0, array->end);
    run.lexer.passed = &directives;
    size_t size = 0;
    if (span_has(span_from(text, array->start), '#'))
        while (run.element.end < array->end && c_run_next(&run))
            size = directives.size;
    return span_slice(buffer_span(&directives), 0, size);
}

/* Keeps the array that reaches from `first` to `last`, if it holds containers. */
static void take_array(struct reader *reader, struct c_array array, const struct c_run *first,
                       const struct c_run *last)
{
    struct arena *const arena = reader->arena;
    struct input_file *const file = reader->file;
    const size_t earlier = file->containers.count;
    const bool was_whole = !file->damage;
    array.start = first->element.start;
    array.end = last->element.end;
    array.count = last->element.index + 1 - first->element.index;
    find_containers(reader, &array, last);
    if (was_whole && file->damage)
        file->damage = arena_printf(arena, "in the array at line %" PRIu32 ", %s",
                                    located_place(&reader->lexer.scanner.source, array.start).line,
                                    file->damage);
    if (file->containers.count == earlier)
        return;

    struct c_array *const kept = NEW(arena, struct c_array);
    *kept = array;
    kept->bytes = arena_copy(arena, buffer_span(&reader->bytes));
    kept->first = memcpy(NEW(arena, struct c_run), first, sizeof *first);
    kept->directives = directives_within(arena, kept);
    /* A string's elements are taken with their quotes. */
    const size_t start = first->is_string ? first->stop.start : array.start;
    for (size_t i = earlier; i < file->containers.count; i++) {
        struct found_container *const found = &file->containers.items[i];
        found->bytes = span_slice(kept->bytes, found->start, found->bytes.size);
        found->name = array.name;
        found->array = kept;
        found->offset = found->start;
        found->start = start;
        found->end = last->lexer.scanner.at;
    }
}

/*
 * Whether an element that does not fit is a slip, or else shows that the elements are wider.
 * `last` is the last container that the run has given so far, or NULL.
 */
static bool is_slip(struct c_run run, size_t width, const struct found_container *last)
{
    /* Among 64-bit elements too, the magic may fit 32 bits. */
    if (last && (width < sizeof(uint32_t) || last->bytes.size >= CONTAINER_HEADER_SIZE))
        return true;
    for (size_t i = 0; i < SMALL_ELEMENTS; i++) {
        if (!c_run_next(&run))
            return last != NULL;
        if (!fits(run.element, width))
            return false;
    }
    return true;
}

/* Reads a run, which each slip parts in two. False if its elements are wider than the array's. */
static bool read_at_width(struct reader *reader, struct c_array array, struct c_run run)
{
    struct input_file *const file = reader->file;
    const size_t width = array.width;
    const size_t earlier = file->containers.count;
    for (bool goes_on = true; goes_on;) {
        const struct c_run first = run;
        struct c_run last = run;
        reader->bytes.size = 0;
        while (goes_on && fits(run.element, width)) {
            const uint64_t offset = (uint64_t)(run.element.index - first.element.index) * width;
            if (offset > reader->bytes.size && !fill_zeros(reader, offset))
                break;
            store_le(buffer_extend(&reader->bytes, width), width, c_element_bits(run.element));
            last = run;
            goes_on = c_run_next(&run);
        }
        last.has_comma = run.has_comma;
        last.stop = run.stop;
        if (reader->bytes.size > 0)
            take_array(reader, array, &first, &last);
        if (goes_on && !fits(run.element, width)) {
            const size_t count = file->containers.count;
            if (!is_slip(run, width, count > earlier ? &file->containers.items[count - 1] : NULL)) {
                file->containers.count = earlier;
                return false;
            }
            goes_on = c_run_next(&run);
        }
        array.length = (struct c_length){ .is_stated = true, .at = array.length.at };
        array.dead_block.size = 0;
    }
    reader->lexer = run.lexer;
    if (run.element.index > 0)
        reader->lexer.dead_block.size = reader->declaration.declared.dead_block.size = 0;
    return true;
}

/* Reads the run that starts with `token`, and leaves the lexer after its last element. */
static void read_run(struct reader *reader, struct c_token token)
{
    const bool is_negative = c_token_is(reader->last, '-');
    struct c_run run = {
        .element = { is_negative ? reader->last.start : token.start, token.end, 0, token.value,
                     is_negative },
        .lexer = reader->lexer,
        .is_string = token.kind == C_STRING,
        .in_braces = reader->before_last.kind == C_NAME && c_token_is(reader->last, '{') &&
                     c_next_is(reader->lexer, '}'),
    };
    if (run.is_string) {
        run.element = (struct c_element){ .end = token.start + 1, .index = SIZE_MAX };
        if (!c_run_next(&run)) {
            reader->lexer = run.lexer;
            return;
        }
        run.stop = token;
    }
    struct c_array array = declared_array(reader, &run);
    /* The elements are as wide as they need to be. */
    for (array.width = 1; !read_at_width(reader, array, run);)
        array.width *= 2;
}

/* Lines move with every edit, so one is given only where the name is not enough. */
static void name_origins(struct reader *reader)
{
    struct input_file *const file = reader->file;
    struct found_container *const all = file->containers.items;
    struct dictionary arrays_named = { .arena = reader->arena };
    for (size_t i = 0; i < file->containers.count; i++)
        *dictionary_intern(&arrays_named, all[i].name, 0) +=
            i == 0 || all[i - 1].array != all[i].array;
    for (size_t i = 0; i < file->containers.count; i++) {
        struct found_container *const found = &all[i];
        struct buffer origin = { .arena = reader->arena };
        buffer_text(&origin, "array");
        if (found->name.size > 0)
            buffer_printf(&origin, " %s", text_safe(reader->arena, found->name));
        if (found->name.size == 0 || *dictionary_find(&arrays_named, found->name) > 1)
            buffer_printf(&origin, " at line %" PRIu32,
                          located_place(&reader->lexer.scanner.source, found->start).line);
        if ((i > 0 && found[-1].array == found->array) ||
            (i + 1 < file->containers.count && found[1].array == found->array))
            buffer_printf(&origin, ", offset 0x%zx", found->offset);
        found->origin = buffer_string(&origin);
    }
}

static void follow_token(struct reader *reader, struct c_token token)
{
    struct declaration *const declaration = &reader->declaration;
    if (token.kind == C_INTEGER)
        follow_constant(reader, token);
    /* A macro starts afresh, as a declaration does after a semicolon. */
    if (token.kind == C_DEFINE || (c_token_is(token, ';') && declaration->depth == 0))
        *declaration = (struct declaration){ .depth = 0 };
    else if (token.kind == C_NAME)
        follow_name(reader, c_token_text(&reader->lexer, token));
    else if (token.kind == C_INTEGER || token.kind == C_STRING)
        read_run(reader, token);
    else
        follow_punctuator(reader, token);
}

void unwrap_c_source(struct arena *arena, struct input_file *file)
{
    struct reader reader = { arena,
                             file,
                             { .scanner.source = located_file(arena, file->text) },
                             .constants.arena = arena,
                             .bytes.arena = arena };
    for (struct c_token token; (token = c_next_token(&reader.lexer)).kind != C_END;) {
        if (token.start > LIMIT_SOURCE_LEAD && file->containers.count == 0 &&
            file->text.size > LIMIT_SOURCE_SEARCHED)
            break;
        follow_token(&reader, token);
        reader.before_last = reader.last;
        reader.last = token;
    }
    name_origins(&reader);
}
