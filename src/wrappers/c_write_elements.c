/*
 * New values for the elements of a C array. Each element keeps the text that leads to it: commas,
 * casts, line ends and comments. One that is added copies that text from the line above.
 */
#include "wrappers/write.h"

#include "text/number.h"
#include "wrappers/c_source.h"

struct spelling {
    struct span prefix;
    unsigned base;
    /* The fewest that are written, with zeros in front. */
    size_t digits;
    struct span suffix;
    bool has_capitals;
};

/* How numbers of different lengths are lined up. fxc does so on the right, clang-format left. */
enum alignment {
    ALIGN_NONE,
    ALIGN_LEFT,
    ALIGN_RIGHT
};

struct writer {
    struct span text;
    const struct c_array *array;
    LIST_OF(struct c_element) elements;
    struct spelling spelling;
    bool is_signed;
    enum alignment alignment;
    /* How many elements the last full line has. */
    size_t period;
    /* Where `//` starts a comment that shows its line's bytes as characters, as in bgfx. Or 0. */
    size_t comment_column;

    struct buffer out;
    /* That comment for the line that is being written, and whether the old one is outdated. */
    struct buffer characters;
    bool is_line_changed;
};

static struct spelling spelling_of(struct span literal)
{
    struct scanner scanner = { .source.text = literal };
    scanner_accept(&scanner, "-");
    scanner_take_while(&scanner, is_space);
    if (scanner_accept(&scanner, "'"))
        return (struct spelling){ span_of("'\\x"), 16, 2, span_of("'") };
    const size_t start = scanner.at;
    struct spelling spelling = { .base = 10 };
    if (scanner_accept(&scanner, "0x") || scanner_accept(&scanner, "0X") ||
        scanner_accept(&scanner, "\\x"))
        spelling.base = 16;
    else if (scanner_accept(&scanner, "0b") || scanner_accept(&scanner, "0B"))
        spelling.base = 2;
    else if (is_digit(scanner_peek(&scanner, 1)) && scanner_accept(&scanner, "0"))
        spelling.base = 8;
    spelling.prefix = scanner_since(&scanner, start);
    for (uint8_t c; hex_digit_value(c = scanner_peek(&scanner, 0)) < spelling.base || c == '\'';
         scanner.at++) {
        spelling.digits += c != '\'';
        spelling.has_capitals |= c != to_lower(c);
    }
    spelling.digits = spelling.base == 10 ? 1 : spelling.digits;
    spelling.suffix = scanner_rest(&scanner);
    return spelling;
}

static void spell(struct buffer *out, const struct spelling *spelling, uint64_t value)
{
    const char *const names = spelling->has_capitals ? "0123456789ABCDEF" : "0123456789abcdef";
    uint8_t digits[64];
    size_t at = sizeof digits;
    for (; value > 0; value /= spelling->base)
        digits[--at] = (uint8_t)names[value % spelling->base];
    while (at > 0 && sizeof digits - at < spelling->digits)
        digits[--at] = '0';
    buffer_append(out, spelling->prefix);
    buffer_append(out, (struct span){ digits + at, sizeof digits - at });
    buffer_append(out, spelling->suffix);
}

struct span c_spell_like(struct arena *arena, struct span model, uint64_t value)
{
    struct buffer out = { .arena = arena };
    const struct spelling spelling = spelling_of(model);
    spell(&out, &spelling, value);
    return buffer_span(&out);
}

static struct span literal_at(const struct writer *writer, size_t index)
{
    const struct c_element element = writer->elements.items[index];
    return span_slice(writer->text, element.start, element.end - element.start);
}

static struct span gap_before(const struct writer *writer, size_t index)
{
    const struct c_element *const element = &writer->elements.items[index];
    return span_slice(writer->text, element[-1].end, element->start - element[-1].end);
}

static size_t line_length(struct span text)
{
    return scanner_take_line(&(struct scanner){ .source.text = text }).size;
}

static size_t trailing_spaces(struct span text)
{
    size_t count = 0;
    while (count < text.size && text.data[text.size - 1 - count] == ' ')
        count++;
    return count;
}

static size_t last_line_length(struct span text)
{
    size_t count = 0;
    while (count < text.size && !span_has(span_of("\r\n"), text.data[text.size - 1 - count]))
        count++;
    return count;
}

/* The last number of two digits or more is the model: 0 to 9 look the same in any base. */
static void learn_spelling(struct writer *writer)
{
    size_t model = writer->elements.count - 1;
    while (model > 0 && writer->elements.items[model].value < 10)
        model--;
    struct spelling *const spelling = &writer->spelling;
    *spelling = spelling_of(literal_at(writer, model));
    bool is_all_hex = true;
    for (size_t i = 0; i < writer->elements.count; i++) {
        const struct spelling own = spelling_of(literal_at(writer, i));
        if (span_equal(own.prefix, spelling->prefix) && own.digits < spelling->digits)
            spelling->digits = own.digits > 0 ? own.digits : 1;
        spelling->has_capitals |= own.has_capitals;
        writer->is_signed |= writer->elements.items[i].is_negative;
        is_all_hex &= own.base == 16;
    }
    /* A hex escape would swallow a letter that follows it, but an octal one ends at three digits.
     */
    if (writer->array->first->is_string && !is_all_hex)
        *spelling = (struct spelling){ span_of("\\"), 8, 3 };
}

/* Where a gap's first line has "// ", or else the length of that line. */
static size_t find_comment(struct span gap)
{
    const struct span line = span_slice(gap, 0, line_length(gap));
    const size_t at = span_find(line, 0, '/');
    return span_starts_with(span_from(line, at), "// ") ? at : line.size;
}

/* Whether the first line, which has `count` elements, ends in a comment that shows them. */
static void learn_comments(struct writer *writer, size_t count)
{
    const struct span gap = gap_before(writer, count);
    const size_t at = find_comment(gap);
    const struct span shown = span_from(span_slice(gap, 0, line_length(gap)), at + strlen("// "));
    if (writer->array->width > 1 || shown.size != count)
        return;
    for (size_t i = 0; i < count; i++)
        if (shown.data[i] != '.' && shown.data[i] != writer->elements.items[i].value)
            return;
    writer->comment_column =
        last_line_length(span_slice(writer->text, 0, writer->elements.items[count - 1].end + at));
}

static void learn_layout(struct writer *writer)
{
    const struct c_element *const elements = writer->elements.items;
    size_t line_start = 0;
    /* The first element that follows another on its line. */
    size_t model = 0;
    bool has_even_spaces = true;
    bool has_even_ends = true;
    writer->period = 1;
    for (size_t i = 1; i < writer->elements.count; i++) {
        const struct span gap = gap_before(writer, i);
        if (line_length(gap) < gap.size) {
            if (line_start == 0)
                learn_comments(writer, i);
            writer->period = i - line_start;
            line_start = i;
            continue;
        }
        model = model > 0 ? model : i;
        has_even_spaces &= trailing_spaces(gap) == trailing_spaces(gap_before(writer, model));
        has_even_ends &=
            elements[i].end - elements[i - 1].end == elements[model].end - elements[model - 1].end;
    }
    writer->alignment = has_even_spaces ? ALIGN_NONE : has_even_ends ? ALIGN_RIGHT : ALIGN_LEFT;
}

/* A comment is about the elements that it stands by, so a copy of the gap leaves it out. */
static void put_without_comments(struct buffer *out, struct span gap)
{
    for (struct scanner scanner = { .source.text = gap }; !scanner_at_end(&scanner);) {
        if (scanner_accept(&scanner, "//")) {
            out->size -= trailing_spaces(buffer_span(out));
            scanner_take_line(&scanner);
        } else if (scanner_accept(&scanner, "/*")) {
            while (!scanner_at_end(&scanner) && !scanner_accept(&scanner, "*/"))
                scanner.at++;
            scanner_accept(&scanner, " ");
        } else {
            buffer_byte(out, gap.data[scanner.at++]);
        }
    }
}

static void put_gap(struct writer *writer, struct span gap, bool is_copy)
{
    struct buffer *const out = &writer->out;
    const size_t length = line_length(gap);
    const bool ends_line = length < gap.size;
    const size_t comment = find_comment(gap);
    if (writer->comment_column > 0 && comment < length && (is_copy || writer->is_line_changed)) {
        buffer_append(out, span_slice(gap, 0, comment));
        out->size -= trailing_spaces(buffer_span(out));
        const size_t column = last_line_length(buffer_span(out));
        buffer_fill(out, ' ',
                    column < writer->comment_column ? writer->comment_column - column : 1);
        buffer_text(out, "// ");
        buffer_append(out, buffer_span(&writer->characters));
        gap = span_from(gap, length);
    }
    if (is_copy)
        put_without_comments(out, gap);
    else
        buffer_append(out, gap);
    if (ends_line) {
        writer->characters.size = 0;
        writer->is_line_changed = false;
    }
}

/* Makes the spaces before the next number make up for one that changed its length. */
static void keep_column(struct buffer *out, size_t old_length, size_t new_length, size_t least)
{
    const size_t spaces = trailing_spaces(buffer_span(out));
    out->size -= spaces;
    buffer_fill(out, ' ',
                spaces + old_length > new_length + least ? spaces + old_length - new_length
                                                         : least);
}

static void put_value(const struct writer *writer, uint64_t value, struct buffer *out)
{
    const uint64_t sign = UINT64_C(1) << (8 * writer->array->width - 1);
    const bool is_negative = writer->is_signed && value >= sign;
    buffer_text(out, is_negative ? "-" : "");
    spell(out, &writer->spelling, is_negative ? 2 * sign - value : value);
}

/* A backslash, or the trigraph for one, would make the next line part of the comment. */
static uint8_t as_character(uint64_t value, struct span before)
{
    const bool follows_mark = before.size > 0 && before.data[before.size - 1] == '?';
    return value >= ' ' && value <= '~' && value != '\\' && (value != '/' || !follows_mark)
               ? (uint8_t)value
               : '.';
}

static void put_elements(struct writer *writer, struct span bytes, size_t count)
{
    const struct c_element *const elements = writer->elements.items;
    const size_t old_count = writer->elements.count;
    const size_t width = writer->array->width;
    struct buffer literal = { .arena = writer->out.arena };
    for (size_t i = 0; i < count; i++) {
        const bool is_added = i >= old_count;
        const size_t model =
            is_added ? old_count - writer->period + (i - old_count) % writer->period : i;
        const size_t offset = (is_added ? i : elements[i].index - elements[0].index) * width;
        const uint64_t value = load_le(bytes.data + offset, width);
        const bool is_kept =
            !is_added && value == load_le(writer->array->bytes.data + offset, width);
        const size_t last_length = literal.size;
        literal.size = 0;
        if (is_kept)
            buffer_append(&literal, literal_at(writer, i));
        else
            put_value(writer, value, &literal);
        if (i > 0) {
            const struct span gap = gap_before(writer, model);
            put_gap(writer, gap, is_added);
            if (writer->alignment == ALIGN_RIGHT)
                keep_column(&writer->out, literal_at(writer, model).size, literal.size, 0);
            else if (writer->alignment == ALIGN_LEFT && line_length(gap) == gap.size &&
                     last_length != literal_at(writer, model - 1).size)
                keep_column(&writer->out, literal_at(writer, model - 1).size, last_length, 1);
        }
        buffer_append(&writer->out, buffer_span(&literal));
        buffer_byte(&writer->characters, as_character(value, buffer_span(&writer->characters)));
        writer->is_line_changed |= !is_kept;
    }
}

/* Zeros that the source left to the compiler stay left out. */
static size_t count_to_write(const struct writer *writer, struct span bytes)
{
    const struct c_array *const array = writer->array;
    size_t count = bytes.size / array->width;
    if (array->has_rows)
        return writer->elements.count;
    const bool omits_zeros = array->count < array->bytes.size / array->width &&
                             (array->length.is_stated || bytes.size == array->bytes.size);
    while (omits_zeros && count > array->count &&
           load_le(bytes.data + (count - 1) * array->width, array->width) == 0)
        count--;
    return count;
}

void c_rewrite_elements(struct source_change *change, const struct array_change *changed)
{
    struct arena *const arena = change->diagnostics->arena;
    const struct c_array *const array = changed->array;
    struct writer writer = { change->source.text, array, .out.arena = arena,
                             .characters.arena = arena };
    struct c_run run = *array->first;
    do
        *APPEND(arena, writer.elements) = run.element;
    while (run.element.end < array->end && c_run_next(&run));
    learn_spelling(&writer);
    learn_layout(&writer);

    /* The start of the first line counts for the column of its comment. */
    const size_t lead =
        writer.comment_column > 0 ? last_line_length(span_slice(writer.text, 0, array->start)) : 0;
    buffer_append(&writer.out, span_slice(writer.text, array->start - lead, lead));
    put_elements(&writer, changed->bytes, count_to_write(&writer, changed->bytes));

    struct span tail = span_from(writer.text, array->end);
    tail = span_slice(tail, 0, writer.comment_column > 0 ? line_length(tail) : 0);
    if (tail.size > find_comment(tail) && find_comment(tail) <= writer.comment_column &&
        !span_has(span_slice(tail, 0, find_comment(tail)), '}')) {
        writer.is_line_changed |= changed->bytes.size != array->bytes.size;
        put_gap(&writer, tail, false);
    } else {
        tail.size = 0;
    }
    *APPEND(arena, change->edits) = (struct text_edit){ array->start, array->end + tail.size,
                                                        span_from(buffer_span(&writer.out), lead) };
}

void c_array_write(struct diagnostics *diagnostics, const char *name, size_t width,
                   struct span bytes, struct buffer *out)
{
    const struct spelling hex = { span_of("0x"), 16, 2 * width, span_of(",") };
    const size_t line_size = width == 1 ? 12 : 8 * width;
    if (bytes.size == 0) {
        report_error(diagnostics, NOWHERE, "the document has no bytes, and C has no empty array");
        return;
    }
    if (bytes.size % width != 0) {
        report_error(diagnostics, NOWHERE,
                     "the container has %zu bytes, which are no whole number of 32-bit words; "
                     "write it as bytes",
                     bytes.size);
        return;
    }
    buffer_printf(out, "static const unsigned %s %s[%zu] = {", width == 1 ? "char" : "int", name,
                  bytes.size / width);
    for (size_t at = 0; at < bytes.size; at += width) {
        buffer_text(out, at % line_size == 0 ? "\n    " : " ");
        spell(out, &hex, load_le(bytes.data + at, width));
    }
    buffer_text(out, "\n};\n");
}
