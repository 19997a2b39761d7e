/* Finds the arrays of C and C++ source that hold containers. */
#include "wrappers/c_source.h"

#include "base/dictionary.h"
#include "container/container.h"
#include "wrappers/wrappers.h"

#include <inttypes.h>

enum {
    /* A longer name is cut, since it is repeated for each container in its array. */
    LONGEST_NAME = 255,
    /* How far a header that is broken off is followed. */
    HEADER_TOKENS = 256,
    /* The zeros that one file may leave to the compiler. */
    MOST_ZEROS = 4 * 1024 * 1024,
};

struct declarator {
    struct span name;
    /* The last block from `#if 0` to `#endif` since the array before. */
    struct span dead_block;
    /* How many pairs of square brackets follow the name, and what the first two hold. */
    size_t rank;
    struct c_length lengths[2];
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
    /* The braces that were opened since the declarator, and whether an item has come in them. */
    size_t braces;
    bool has_items;
    /* A container in it was broken off, so what follows is the rest of that. */
    bool is_broken;
};

struct reader {
    struct arena *arena;
    struct input_file *file;
    struct c_lexer lexer;
    struct declaration declaration;
    /* For each name that a #define or a constant gives a number: where that number is. */
    struct dictionary constants;
    /* The array that is being read. */
    struct c_run run;
    struct buffer bytes;
};

static struct place place_at(const struct reader *reader, size_t offset)
{
    return located_place(&reader->lexer.scanner.source, offset);
}

/* The length that follows the current token, a `[` or a comma, and ends with `closer`. */
static struct c_length next_length(const struct reader *reader, const char *closer)
{
    struct c_lexer lexer = reader->lexer;
    if (c_token_is(c_next_token(&lexer), closer))
        return (struct c_length){ .value = 0 };
    const bool is_one_token = c_next_is(lexer, closer);
    const size_t *const constant = dictionary_find(&reader->constants, lexer.token.text);
    if (constant && is_one_token) {
        lexer.scanner.at = *constant;
        c_next_token(&lexer);
    }
    const bool is_known =
        is_one_token && lexer.token.kind == C_INTEGER && lexer.token.value <= LIMIT_CONTAINER_BYTES;
    return (struct c_length){ lexer.token.text, is_known ? (size_t)lexer.token.value : 0 };
}

/* The array keeps its name in `code[] ALIGNED(4) =` and `code[] __unused =`. */
static void follow_name(struct declaration *declaration, const struct c_lexer *lexer)
{
    const struct span name = lexer->token.text;
    const bool is_attribute =
        declaration->last.rank > 0 && (span_starts_with(name, "__") || c_next_is(*lexer, "("));
    if (declaration->depth == 0 && !is_attribute)
        declaration->last =
            (struct declarator){ span_slice(name, 0, LONGEST_NAME), lexer->dead_block };
}

static void start_initializer(struct declaration *declaration)
{
    declaration->declared = declaration->last;
    declaration->braces = 0;
    declaration->has_items = false;
}

static void follow_punctuator(struct reader *reader, struct c_token token)
{
    struct declaration *const declaration = &reader->declaration;
    struct declarator *const last = &declaration->last;
    struct c_lexer ahead = reader->lexer;
    if (c_token_is(token, "[") && declaration->depth == 0 && last->rank++ < COUNT_OF(last->lengths))
        last->lengths[last->rank - 1] = next_length(reader, "]");
    if (c_token_is(token, "([")) {
        declaration->depth++;
    } else if (c_token_is(token, ")]")) {
        declaration->depth -= declaration->depth > 0;
    } else if (c_token_is(token, "=") && declaration->depth == 0) {
        start_initializer(declaration);
        declaration->has_equals = true;
    } else if (c_token_is(token, "{") && !c_opens_cast(reader->lexer)) {
        if (!declaration->has_equals && !c_token_is(reader->lexer.previous, "{"))
            start_initializer(declaration);
        declaration->braces++;
        /* The branches of an #if may leave brackets unpaired. */
        declaration->depth = 0;
    } else if (c_token_is(token, "}")) {
        declaration->depth = 0;
        reader->lexer.dead_block.size = 0;
    } else if (c_token_is(token, ",")) {
        if (!declaration->has_equals && c_next_token(&ahead).kind != C_END && c_next_is(ahead, ">"))
            declaration->template_length = next_length(reader, ">");
        declaration->has_items = true;
    }
}

/* The array that comes next, as far as its declaration tells. */
static struct c_array declared_array(const struct declaration *declaration, bool is_string)
{
    const struct declarator *const declared = &declaration->declared;
    struct c_array array = {
        .name = declared->name.size > 0 ? declared->name : declaration->last.name,
        .dead_block = declared->dead_block,
        .length = declared->rank > 0 ? declared->lengths[0] : declaration->template_length,
        .is_string = is_string,
        .has_rows = declared->rank > 1,
    };
    /* The length is not that of a list which is only a member, as in `struct shader all[2]`. */
    const bool is_whole_list =
        !declaration->has_items &&
        (declared->rank == 0 || declared->rank == declaration->braces + is_string);
    if (is_whole_list && declared->rank == 2 && !is_string)
        array.row_length = declared->lengths[1].value;
    const uint64_t total = (uint64_t)array.length.value * (array.has_rows ? array.row_length : 1);
    array.length.value = is_whole_list && total <= LIMIT_CONTAINER_BYTES ? (size_t)total : 0;
    return array;
}

/* C fills an array, and its last row, with zeros, and ends a string with one. */
static void add_zeros(struct reader *reader, const struct c_array *array, uint64_t wanted_size)
{
    const size_t row = array->row_length > 0 ? array->row_length : 1;
    const uint64_t count = (array->count + row - 1) / row * row + array->is_string;
    const uint64_t room =
        array->width * (count > array->length.value ? count : array->length.value);
    const uint64_t zeros = wanted_size - reader->bytes.size;
    if (wanted_size <= room && zeros <= reader->run.spare_zeros) {
        reader->run.spare_zeros -= (size_t)zeros;
        buffer_fill(&reader->bytes, 0, (size_t)zeros);
    }
}

/* Whether enough numbers follow for a header. Code that only mentions the magic has none. */
static bool header_goes_on(struct c_lexer lexer, const struct c_array *array, size_t missing)
{
    lexer.scanner.at = array->elements[array->count - 1].end;
    for (size_t i = 0; i < HEADER_TOKENS && missing > 0 && !c_token_is(c_next_token(&lexer), ";=");
         i++)
        missing -= lexer.token.kind == C_INTEGER && c_next_is(lexer, ",}");
    return missing == 0;
}

/* What is wrong with a container that `token` interrupts. */
static const char *describe_obstacle(struct arena *arena, struct c_token token, size_t width)
{
    const char *const text = text_excerpt(arena, token.text);
    if (token.kind == C_DIRECTIVE || token.kind == C_DEFINE)
        return arena_printf(arena,
                            "'%s' stands inside the container, so only a C compiler knows its "
                            "bytes; remove the directive, or preprocess the file first",
                            text);
    if (c_token_is(token, "}"))
        return "the container goes on in another pair of braces; only the rows of a "
               "two-dimensional array whose row length is a plain number are joined";
    return arena_printf(arena,
                        "the container cannot be read past '%s'; its elements must be plain "
                        "integers of %zu bits with commas between them",
                        text, 8 * width);
}

/* Adds a container that starts at `offset` of the bytes, and has a problem at `at` of the text. */
static void add_unreadable(struct reader *reader, size_t offset, size_t at, const char *problem)
{
    reader->declaration.is_broken = true;
    *APPEND(reader->arena, reader->file->containers) = (struct found_container){
        .bytes = span_from(buffer_span(&reader->bytes), offset),
        .offset = offset,
        .problem = problem,
        .problem_place = place_at(reader, at),
    };
}

/* Finds the containers in the bytes of an array whose elements end at `stop`. */
static void find_containers(struct reader *reader, const struct c_array *array, struct c_token stop)
{
    struct buffer *const bytes = &reader->bytes;
    const bool is_closed =
        stop.kind == C_END || c_token_is(stop, array->is_string ? "}];,)" : "}];");
    const size_t cut = scan_find_unfinished(buffer_span(bytes));
    const size_t have = bytes->size - cut;
    /* A whole header that is merely cut short is left for the decoder to report. */
    bool is_broken_off = !is_closed;
    if (have < CONTAINER_HEADER_SIZE)
        is_broken_off =
            have > (is_closed ? NAME_SIZE : 0) && !array->is_string &&
            header_goes_on(reader->lexer, array, (CONTAINER_HEADER_SIZE - have) / array->width);
    else if (is_closed)
        add_zeros(reader, array, cut + (uint64_t)load_u32(bytes->data + cut + FILE_SIZE_AT));

    if (!reader->declaration.is_broken && scan_lacks_magic(buffer_span(bytes))) {
        add_unreadable(reader, 0, array->elements[0].start,
                       "the array has a container's header, but its first elements do not spell "
                       "'" CONTAINER_MAGIC "' in plain integers");
        return;
    }
    scan_for_containers(reader->arena,
                        span_slice(buffer_span(bytes), 0, is_broken_off ? cut : SIZE_MAX),
                        reader->file);
    if (is_broken_off)
        add_unreadable(reader, cut, offset_in(reader->file->text, stop.text),
                       describe_obstacle(reader->arena, stop, array->width));
}

/* All directives between two elements are decided, or the run would have ended there. */
static struct span directives_within(struct arena *arena, struct span text, size_t start,
                                     size_t end)
{
    struct buffer directives = { .arena = arena };
    struct c_lexer lexer = { { .source.text = span_slice(text, 0, end), .at = start },
                             .decided = UINT64_MAX,
                             .passed = &directives };
    if (span_has(scanner_rest(&lexer.scanner), '#'))
        while (c_next_token(&lexer).kind != C_END)
            continue;
    return buffer_span(&directives);
}

/* Keeps an array, which starts at `start` of the text, if it holds containers. */
static void take_array(struct reader *reader, struct c_array array, size_t start,
                       struct c_token stop)
{
    struct arena *const arena = reader->arena;
    struct input_file *const file = reader->file;
    const size_t earlier = file->containers.count;
    const bool was_whole = !file->damage;
    reader->bytes.size = 0;
    for (size_t i = 0; i < array.count; i++)
        store_le(buffer_extend(&reader->bytes, array.width), array.width, array.elements[i].value);
    find_containers(reader, &array, stop);
    if (was_whole && file->damage)
        file->damage = arena_printf(arena, "in the array at line %" PRIu32 ", %s",
                                    place_at(reader, start).line, file->damage);
    if (file->containers.count == earlier)
        return;

    const size_t end =
        array.is_string ? reader->lexer.scanner.at : array.elements[array.count - 1].end;
    array.directives = directives_within(arena, file->text, start, end);
    array.bytes = buffer_span(&reader->bytes);
    reader->bytes = (struct buffer){ .arena = arena };
    const struct c_array *const kept = memcpy(NEW(arena, struct c_array), &array, sizeof array);
    for (size_t i = earlier; i < file->containers.count; i++) {
        struct found_container *const found = &file->containers.items[i];
        found->name = array.name;
        found->array = kept;
        found->start = start;
        found->end = end;
    }
}

static bool fits(uint64_t value, size_t width)
{
    return width == sizeof value || value >> (8 * width) == 0 || ~value >> (8 * width - 1) == 0;
}

/* Takes the run as elements of the array's width. One that does not fit parts it in two. */
static void take_pieces(struct reader *reader, struct c_array array, size_t start)
{
    const struct c_element *const end = reader->run.elements.items + reader->run.elements.count;
    array.elements = reader->run.elements.items;
    for (const struct c_element *element = array.elements; element < end; element++) {
        if (fits(element->value, array.width)) {
            start = array.count++ > 0 || array.is_string ? start : element->start;
            continue;
        }
        const struct span text =
            span_slice(reader->file->text, element->start, element->end - element->start);
        if (array.count > 0)
            take_array(reader, array, start, (struct c_token){ C_INTEGER, text });
        /* The declaration says nothing of the piece that follows. */
        array = (struct c_array){ array.name, .elements = element + 1, .width = array.width,
                                  .length.text = text, .has_rows = array.has_rows };
    }
    if (array.count > 0)
        take_array(reader, array, start, reader->run.stop);
}

/* Reads the run that starts at the current token. */
static void read_array(struct reader *reader)
{
    const struct c_token first = reader->lexer.token;
    const size_t start = offset_in(reader->file->text, first.text);
    const struct span name = c_name_given(&reader->lexer);
    struct c_array array = declared_array(&reader->declaration, first.kind == C_STRING);
    c_read_run(reader->arena, &reader->lexer, array.row_length, &reader->run);
    const size_t count = reader->run.elements.count;
    if (count == 1 && name.size > 0)
        *dictionary_intern(&reader->constants, name, 0) = start;
    if (count == 0)
        return;

    /* Elements are as wide as they need to be. If that gives nothing, the widest may be slips. */
    array.width = 1;
    for (size_t i = 0; i < count; i++)
        while (!fits(reader->run.elements.items[i].value, array.width))
            array.width *= 2;
    const size_t earlier = reader->file->containers.count;
    for (; array.width > 0 && reader->file->containers.count == earlier; array.width /= 2)
        take_pieces(reader, array, start);
    /* An array that was kept points at the elements, so the next run needs a list of its own. */
    if (reader->file->containers.count > earlier)
        reader->run = (struct c_run){ .spare_zeros = reader->run.spare_zeros };
    if (count > 1)
        reader->lexer.dead_block.size = reader->declaration.declared.dead_block.size = 0;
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
            buffer_printf(&origin, " at line %" PRIu32, place_at(reader, found->start).line);
        if ((i > 0 && found[-1].array == found->array) ||
            (i + 1 < file->containers.count && found[1].array == found->array))
            buffer_printf(&origin, ", offset 0x%zx", found->offset);
        found->origin = buffer_string(&origin);
    }
}

void unwrap_c_source(struct arena *arena, struct input_file *file)
{
    struct reader reader = { arena,
                             file,
                             { .scanner.source = located_file(arena, file->text) },
                             .constants.arena = arena,
                             .run.spare_zeros = MOST_ZEROS,
                             .bytes.arena = arena };
    /* UTF-16 can grow past the limit as UTF-8, and an element's offsets have 32 bits. */
    if (file->text.size > LIMIT_TEXT_BYTES)
        return;
    const size_t lead = file->text.size > LIMIT_SOURCE_SEARCHED ? LIMIT_SOURCE_LEAD : SIZE_MAX;
    for (struct c_token token; (token = c_next_token(&reader.lexer)).kind != C_END &&
                               (reader.lexer.scanner.at <= lead || file->containers.count > 0);) {
        /* A macro starts afresh, as a declaration does after a semicolon. */
        if (token.kind == C_DEFINE || (c_token_is(token, ";") && reader.declaration.depth == 0))
            reader.declaration = (struct declaration){ .depth = 0 };
        else if (token.kind == C_NAME)
            follow_name(&reader.declaration, &reader.lexer);
        else if (token.kind == C_INTEGER || token.kind == C_STRING)
            read_array(&reader);
        else
            follow_punctuator(&reader, token);
    }
    name_origins(&reader);
}
