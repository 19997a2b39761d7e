#include "diff/code/ir_listing.h"

#include "diff/hunks.h"
#include "text/text.h"

#define UNNAMED_LABEL "; <label>:"
#define DEBUG_LOCATION ", !dbg !"

/* The lines that define the names of one sigil. Most names are numbers, which need no hashing. */
struct definitions {
    LIST_OF(uint32_t) by_number;
    struct dictionary by_name;
};

struct reader {
    struct arena *arena;
    enum ir_detail detail;
    struct ir_shapes *shapes;
    struct ir_listing listing;
    /* No number in a listing that the printer wrote is as large as this. */
    size_t number_limit;
    /* The values and blocks of the function that is being read. */
    struct definitions locals;
    struct definitions types;
    struct definitions attributes;
    struct definitions nodes;
    struct buffer shape;
};

static bool is_name_character(uint32_t c)
{
    return is_letter(c) || is_digit(c) || c == '.' || c == '_' || c == '-' || c == '$';
}

/* The name that `text` starts with: bare, or with its quotes. */
static struct span name_at(struct span text)
{
    if (text.size > 0 && text.data[0] == '"')
        return span_slice(text, 0, span_find(text, 1, '"') + 1);
    size_t size = 0;
    while (size < text.size && is_name_character(text.data[size]))
        size++;
    return span_slice(text, 0, size);
}

/* The name after the first `sigil` that is outside quotes, with that sigil. */
static struct span name_after(struct span text, uint8_t sigil)
{
    size_t at = 0;
    while (at < text.size && text.data[at] != sigil)
        at = text.data[at] == '"' ? span_find(text, at + 1, '"') + 1 : at + 1;
    return span_slice(text, at, 1 + name_at(span_from(text, at + 1)).size);
}

struct span ir_line_name(const struct ir_line *line)
{
    if (line->kind == IR_DECLARATION || line->kind == IR_DEFINITION)
        return name_after(line->text, '@');
    if (line->kind == IR_TYPE || line->kind == IR_GLOBAL)
        return name_after(line->text, line->text.data[0]);
    return span_slice(line->text, 0, span_find(line->text, 1, '=') - 1);
}

struct span ir_take_string(struct span *text)
{
    for (size_t at = 0; (at = span_find(*text, at, '"')) < text->size;) {
        const size_t end = span_find(*text, at + 1, '"');
        if (at > 0 && text->data[at - 1] == '!') {
            const struct span string = span_slice(*text, at + 1, end - at - 1);
            *text = span_from(*text, end + 1);
            return string;
        }
        at = end + 1;
    }
    *text = (struct span){ NULL, 0 };
    return *text;
}

/* The name's value if it is a plain number below `limit`, and otherwise `limit`. */
static size_t number_of(struct span name, size_t limit)
{
    uint64_t number = 0;
    for (size_t i = 0; i < name.size && number < limit; i++)
        number = is_digit(name.data[i]) ? number * 10 + (name.data[i] - '0') : limit;
    return name.size > 0 && number < limit ? (size_t)number : limit;
}

static void define(struct reader *reader, struct definitions *definitions, struct span name,
                   size_t line)
{
    const size_t number = number_of(name, reader->number_limit);
    if (number == reader->number_limit) {
        dictionary_intern(&definitions->by_name, name, line);
        return;
    }
    while (definitions->by_number.count <= number)
        *APPEND(reader->arena, definitions->by_number) = NO_LINE;
    definitions->by_number.items[number] = (uint32_t)line;
}

static uint32_t look_up(const struct definitions *definitions, struct span name)
{
    const size_t number = number_of(name, definitions->by_number.count);
    if (number < definitions->by_number.count)
        return definitions->by_number.items[number];
    const size_t *const line = dictionary_find(&definitions->by_name, name);
    return line ? (uint32_t)*line : NO_LINE;
}

/* What a line is, given whether it lies in a function. False for one that holds only a comment. */
static bool classify(struct span text, bool in_function, enum ir_line_kind *kind)
{
    static const struct {
        const char *start;
        enum ir_line_kind kind;
    } starts[] = {
        { "!", IR_NAMED_METADATA },
        { "%", IR_TYPE },
        { "@", IR_GLOBAL },
        { "$", IR_GLOBAL },
        { "define ", IR_DEFINITION },
        { "declare ", IR_DECLARATION },
        { "attributes #", IR_ATTRIBUTES },
    };
    const struct span words = without_indent(text);
    if (words.size == 0 || (words.data[0] == ';' && !span_starts_with(text, UNNAMED_LABEL)))
        return false;
    if (in_function) {
        *kind = text.data[0] == ' ' ? IR_INSTRUCTION : IR_LABEL;
        return true;
    }
    *kind = IR_TARGET;
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (span_starts_with(text, starts[i].start))
            *kind = starts[i].kind;
    if (*kind == IR_NAMED_METADATA && text.size > 1 && is_digit(text.data[1]))
        *kind = IR_NODE;
    return true;
}

/* Takes lines off `*text` up to the next one that is no comment. False at the end. */
static bool take_line(struct span *text, struct ir_line *line)
{
    bool in_function = line->kind == IR_DEFINITION || ir_is_in_body(line);
    while (text->size > 0) {
        line->text = without_line_end(text_take_line(text));
        line->number++;
        if (in_function && span_is(line->text, "}"))
            in_function = false;
        else if (classify(line->text, in_function, &line->kind))
            return true;
    }
    return false;
}

static bool is_debug_line(const struct ir_line *line)
{
    return span_starts_with(line->text, "  call void @llvm.dbg.") ||
           span_starts_with(line->text, "  tail call void @llvm.dbg.") ||
           span_starts_with(line->text, "declare void @llvm.dbg.") ||
           span_starts_with(line->text, "!llvm.dbg.");
}

size_t ir_count_instructions(struct span text)
{
    size_t count = 0;
    for (struct ir_line line = { 0 }; take_line(&text, &line);) {
        /* A switch has further lines for its cases and its closing bracket. */
        const bool continues =
            span_starts_with(line.text, "   ") || span_starts_with(line.text, "  ]");
        count += line.kind == IR_INSTRUCTION && !continues && !is_debug_line(&line);
    }
    return count;
}

static void collect_lines(struct reader *reader, struct span text)
{
    bool is_at_entry = false;
    for (struct ir_line line = { .root = NO_LINE }; take_line(&text, &line);) {
        const bool is_debug = is_debug_line(&line);
        /* The entry block has a label only to show its name. */
        const bool is_entry_label = is_at_entry && line.kind == IR_LABEL;
        is_at_entry = line.kind == IR_DEFINITION;
        reader->listing.has_debug_info |= is_debug;
        if ((is_debug || is_entry_label) && reader->detail == IR_WITHOUT_DEBUG_INFO)
            continue;
        const size_t index = reader->listing.lines.count;
        *APPEND(reader->arena, reader->listing.lines) = line;
        if (line.kind == IR_TYPE)
            define(reader, &reader->types, span_from(ir_line_name(&line), 1), index);
        else if (line.kind == IR_NODE)
            define(reader, &reader->nodes, name_at(span_from(line.text, 1)), index);
        else if (line.kind == IR_ATTRIBUTES)
            define(reader, &reader->attributes, span_from(name_after(line.text, '#'), 1), index);
    }
}

size_t ir_body_end(const struct ir_listing *listing, size_t definition)
{
    size_t end = definition + 1;
    while (end < listing->lines.count && ir_is_in_body(&listing->lines.items[end]))
        end++;
    return end;
}

struct span ir_local_name(const struct ir_line *line)
{
    if (line->kind == IR_LABEL)
        return name_at(
            span_from(line->text, line->text.data[0] == ';' ? strlen(UNNAMED_LABEL) : 0));
    return span_starts_with(line->text, "  %") ? name_at(span_from(line->text, strlen("  %")))
                                               : (struct span){ NULL, 0 };
}

/* Arguments have no line of their own, so their names stay in the shapes of their users. */
static void enter_function(struct reader *reader, size_t definition)
{
    const size_t end = ir_body_end(&reader->listing, definition);
    for (size_t i = definition + 1; i < end; i++) {
        const struct span name = ir_local_name(&reader->listing.lines.items[i]);
        if (name.size > 0)
            define(reader, &reader->locals, name, i);
    }
}

static void leave_function(struct reader *reader)
{
    reader->locals.by_number.count = 0;
    reader->locals.by_name = (struct dictionary){ .arena = reader->arena };
}

/* LLVM makes names unique with numbers, as in %mul.i12, so the digits of a name do not count. */
static void add_local_name(struct reader *reader, struct span name)
{
    for (size_t i = 0; i < name.size && reader->detail == IR_WITH_DEBUG_INFO; i++)
        buffer_fill(&reader->shape, name.data[i], !is_digit(name.data[i]));
}

static bool ends_with(struct span text, const char *end)
{
    return text.size >= strlen(end) && span_is(span_from(text, text.size - strlen(end)), end);
}

/*
 * A debug build calls the handle of a buffer what it calls the buffer's type, as in
 * `%Frame = load %Frame, %Frame* @Frame`. Only the text around such a name tells which is meant.
 */
static bool stands_as_type(struct span before, struct span after)
{
    static const char *const before_types[] = {
        "load ", "volatile ", "alloca ", "getelementptr ", "inbounds ", " to ", " x ", "(", "{ "
    };
    static const char *const after_values[] = { ",", ")", " ]", " to ", " ;", "  ;" };
    for (size_t i = 0; i < COUNT_OF(before_types); i++)
        if (ends_with(before, before_types[i]))
            return true;
    for (size_t i = 0; i < COUNT_OF(after_values); i++)
        if (span_starts_with(after, after_values[i]))
            return false;
    return after.size > 0;
}

static uint32_t look_up_local(const struct reader *reader, struct span name, struct span after)
{
    const uint32_t line = look_up(&reader->locals, name);
    const bool is_type = line != NO_LINE && look_up(&reader->types, name) != NO_LINE &&
                         stands_as_type(buffer_span(&reader->shape), after);
    return is_type ? NO_LINE : line;
}

/* Reads a sigil and its name, and returns their length. */
static size_t read_reference(struct reader *reader, struct span text)
{
    const uint8_t sigil = text.data[0];
    const struct span name = name_at(span_from(text, 1));
    const struct span after = span_from(text, 1 + name.size);
    const uint32_t line = sigil == '%'
                              ? look_up_local(reader, name, after)
                              : look_up(sigil == '!' ? &reader->nodes : &reader->attributes, name);
    if (line != NO_LINE) {
        *APPEND(reader->arena, reader->listing.references) = line;
        buffer_byte(&reader->shape, sigil);
    } else if (sigil == '%' && span_starts_with(after, " ]")) {
        /* A phi's block that has no line is the entry block. */
        buffer_text(&reader->shape, "entry");
    } else {
        buffer_append(&reader->shape, span_slice(text, 0, 1 + name.size));
    }
    return 1 + name.size;
}

static bool is_plain(uint8_t c)
{
    return c > '#' ? c != '%' && c != ',' && c != ';' : c == ' ';
}

/* Reads the next piece of a line into the shape, and returns its length. */
static size_t read_piece(struct reader *reader, struct span text)
{
    const uint8_t first = text.data[0];
    if (first == '%' || first == '!' || first == '#')
        return read_reference(reader, text);
    if (first == ',' && reader->detail == IR_WITHOUT_DEBUG_INFO &&
        span_starts_with(text, DEBUG_LOCATION))
        return strlen(DEBUG_LOCATION) + name_at(span_from(text, strlen(DEBUG_LOCATION))).size;
    size_t size = first == '"' ? name_at(text).size : 1;
    while (size < text.size && is_plain(text.data[size]))
        size++;
    buffer_append(&reader->shape, span_slice(text, 0, size));
    return size;
}

/* Starts the shape with a stand-in for the name that the line defines. Returns the rest. */
static struct span read_head(struct reader *reader, const struct ir_line *line)
{
    if (ir_is_numbered(line))
        return span_from(line->text, ir_line_name(line).size + 1);
    const struct span name = ir_local_name(line);
    if (name.size == 0)
        return line->text;
    buffer_byte(&reader->shape, '%');
    add_local_name(reader, name);
    return span_from(line->text, (size_t)(name.data - line->text.data) + name.size +
                                     (line->kind == IR_LABEL && line->text.data[0] != ';'));
}

static uint32_t intern_shape(struct reader *reader)
{
    struct span text = without_trailing_spaces(buffer_span(&reader->shape));
    struct ir_shapes *const shapes = reader->shapes;
    const size_t *const known = dictionary_find(&shapes->indexes, text);
    if (known)
        return (uint32_t)*known;
    text = arena_copy(reader->arena, text);
    *APPEND(reader->arena, shapes->texts) = text;
    return (uint32_t)*dictionary_intern(&shapes->indexes, text, shapes->texts.count - 1);
}

static void read_line(struct reader *reader, struct ir_line *line)
{
    reader->shape.size = 0;
    line->first_reference = (uint32_t)reader->listing.references.count;
    /* A comment only repeats what the line says. */
    for (struct span rest = read_head(reader, line); rest.size > 0 && rest.data[0] != ';';)
        rest = span_from(rest, read_piece(reader, rest));
    line->reference_count = (uint32_t)reader->listing.references.count - line->first_reference;
    line->shape = intern_shape(reader);
}

/* Metadata can be nested to any depth, so the search keeps its own stack. */
static void find_roots(struct arena *arena, struct ir_listing *listing)
{
    struct ir_line *const lines = listing->lines.items;
    LIST_OF(uint32_t) stack = { 0 };
    /* Named metadata comes last in a listing, and has the first claim to a node. */
    for (size_t turn = 0; turn < 2 * listing->lines.count; turn++) {
        const uint32_t root = (uint32_t)(turn % listing->lines.count);
        if (ir_is_numbered(&lines[root]) ||
            (lines[root].kind == IR_NAMED_METADATA) != (turn < listing->lines.count))
            continue;
        for (*APPEND(arena, stack) = root; stack.count > 0;) {
            const uint32_t user = stack.items[--stack.count];
            for (size_t i = 0; i < lines[user].reference_count; i++) {
                const uint32_t used = ir_references(listing, user)[i];
                if (ir_is_numbered(&lines[used]) && lines[used].root == NO_LINE) {
                    lines[used].root = root;
                    *APPEND(arena, stack) = used;
                }
            }
        }
    }
}

struct ir_listing ir_listing_of(struct ir_shapes *shapes, struct span text, enum ir_detail detail)
{
    struct arena *const arena = shapes->indexes.arena;
    const struct definitions none = { .by_name = { .arena = arena } };
    struct reader reader = { arena, detail, shapes, { { 0 } }, text.size,
                             none,  none,   none,   none,      { .arena = arena } };
    collect_lines(&reader, text);
    for (size_t i = 0; i < reader.listing.lines.count; i++) {
        struct ir_line *const line = &reader.listing.lines.items[i];
        if (!ir_is_in_body(line))
            leave_function(&reader);
        read_line(&reader, line);
        if (line->kind == IR_DEFINITION)
            enter_function(&reader, i);
    }
    find_roots(arena, &reader.listing);
    return reader.listing;
}
