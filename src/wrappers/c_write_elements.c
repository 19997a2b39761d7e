/*
 * New values for the elements of a C array. Each element keeps the text that leads to it: commas,
 * casts, line ends and comments. One that is added copies that text from the line above.
 */
#include "wrappers/c_source.h"

#include "text/number.h"

struct spelling {
    struct span prefix;
    unsigned base;
    /* The fewest that are written, with zeros in front. */
    size_t digits;
    struct span suffix;
    bool has_capitals;
};

struct writer {
    struct span source;
    const struct c_array *array;
    /* The text of each element, as it is and as it will be. */
    LIST_OF(struct span) old;
    LIST_OF(struct span) new;
    /* How many elements the last full line has, and the index of the one that follows them. */
    size_t period;
    size_t last_line_start;
    /* fxc lines numbers up on the right. */
    bool aligns_right;
    /* clang-format does so on the left, and makes each column as wide as its longest. Or NULL. */
    const size_t *column_widths;
    struct buffer out;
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

/* The last number of two digits or more is the model: 0 to 9 look the same in any base. */
static struct spelling array_spelling(const struct writer *writer, bool *is_signed)
{
    size_t model = writer->old.count - 1;
    while (model > 0 && writer->array->elements[model].value < 10)
        model--;
    struct spelling spelling = spelling_of(writer->old.items[model]);
    for (size_t i = 0; i < writer->old.count; i++) {
        const struct spelling own = spelling_of(writer->old.items[i]);
        /* A hex escape would swallow a letter after it, but an octal one ends at three digits. */
        if (writer->array->is_string && own.base != 16)
            return (struct spelling){ span_of("\\"), 8, 3 };
        if (span_equal(own.prefix, spelling.prefix) && own.digits < spelling.digits)
            spelling.digits = own.digits > 0 ? own.digits : 1;
        spelling.has_capitals |= own.has_capitals;
        *is_signed |= !writer->array->is_string && span_starts_with(writer->old.items[i], "-");
    }
    return spelling;
}

/* Zeros that the source left to the compiler stay left out. */
static size_t count_to_write(const struct c_array *array, struct span bytes)
{
    size_t count = bytes.size / array->width;
    if (array->has_rows && count > array->count)
        return array->count;
    const bool omits_zeros = array->count < array->bytes.size / array->width &&
                             (array->length.text.size > 0 || bytes.size == array->bytes.size);
    while (omits_zeros && count > array->count &&
           load_le(bytes.data + (count - 1) * array->width, array->width) == 0)
        count--;
    return count;
}

/* Fills `new`. An element whose value stays keeps its text. */
static void spell_elements(struct writer *writer, struct span bytes)
{
    const size_t width = writer->array->width;
    const uint64_t sign = UINT64_C(1) << (8 * width - 1);
    bool is_signed = false;
    const struct spelling spelling = array_spelling(writer, &is_signed);
    struct buffer literal = { .arena = writer->out.arena };
    ALLOCATE(literal.arena, writer->new, count_to_write(writer->array, bytes));
    for (size_t i = 0; i < writer->new.count; i++) {
        const uint64_t value = load_le(bytes.data + i * width, width);
        const bool is_negative = is_signed && value >= sign;
        literal.size = 0;
        buffer_text(&literal, is_negative ? "-" : "");
        spell(&literal, &spelling, is_negative ? 2 * sign - value : value);
        /* A zero that a row leaves out has no place for a value, so reading back will fail. */
        const bool is_kept = i < writer->old.count &&
                             (writer->old.items[i].size == 0 ||
                              value == load_le(writer->array->bytes.data + i * width, width));
        writer->new.items[i] =
            is_kept ? writer->old.items[i] : arena_copy(literal.arena, buffer_span(&literal));
    }
}

static struct span gap_before(const struct writer *writer, size_t index)
{
    const struct c_element *const element = &writer->array->elements[index];
    return span_slice(writer->source, element[-1].end, element->start - element[-1].end);
}

static struct span first_line(struct span text)
{
    return scanner_take_line(&(struct scanner){ .source.text = text });
}

static bool ends_line(struct span gap)
{
    return first_line(gap).size < gap.size;
}

static size_t trailing_spaces(struct span text)
{
    size_t count = 0;
    while (count < text.size && text.data[text.size - 1 - count] == ' ')
        count++;
    return count;
}

static const size_t *widths_of_columns(const struct writer *writer, const struct span *literals,
                                       size_t count)
{
    size_t *const widths = NEW_ARRAY(writer->out.arena, size_t, writer->period);
    for (size_t i = 0; i < count; i++)
        if (literals[i].size > widths[i % writer->period])
            widths[i % writer->period] = literals[i].size;
    return widths;
}

static void learn_layout(struct writer *writer)
{
    const struct span *const old = writer->old.items;
    writer->period = 1;
    for (size_t i = 1; i < writer->old.count; i++) {
        if (ends_line(gap_before(writer, i))) {
            writer->period = i - writer->last_line_start;
            writer->last_line_start = i;
        }
    }
    const size_t *const widths = widths_of_columns(writer, old, writer->old.count);
    bool is_padded = false;
    bool is_right = true;
    bool is_left = true;
    for (size_t i = 1; i < writer->old.count; i++) {
        const struct span gap = gap_before(writer, i);
        if (ends_line(gap))
            continue;
        is_padded |= trailing_spaces(gap) != trailing_spaces(gap_before(writer, 1));
        is_right &= gap.size + old[i].size == gap_before(writer, 1).size + old[1].size;
        is_left &= old[i - 1].size + trailing_spaces(gap) == widths[(i - 1) % writer->period] + 1;
    }
    writer->aligns_right = is_padded && is_right;
    if (is_padded && is_left)
        writer->column_widths = widths_of_columns(writer, writer->new.items, writer->new.count);
}

/* Makes the spaces at the end make up for text before or after them that changed its length. */
static void repad(struct buffer *out, size_t old_length, size_t new_length)
{
    const size_t spaces = trailing_spaces(buffer_span(out));
    out->size -= spaces;
    buffer_fill(out, ' ', spaces + old_length > new_length ? spaces + old_length - new_length : 0);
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

/*
 * bgfx ends each line with a comment that shows its bytes as characters. Returns the gap with such
 * a comment for the bytes `old` made to show `new`, and any other gap as it is.
 */
static struct span renew_comment(struct arena *arena, struct span gap, struct span old,
                                 struct span new)
{
    const size_t at = span_find(gap, 0, '/');
    const struct span shown = span_from(first_line(gap), at + strlen("// "));
    bool shows_bytes = span_starts_with(span_from(gap, at), "// ") && shown.size == old.size;
    for (size_t i = 0; shows_bytes && i < shown.size; i++)
        shows_bytes = shown.data[i] == '.' || shown.data[i] == old.data[i];
    if (!shows_bytes || span_equal(old, new))
        return gap;
    struct buffer renewed = { .arena = arena };
    buffer_append(&renewed, span_slice(gap, 0, at + strlen("// ")));
    for (size_t i = 0; i < new.size; i++) {
        const uint8_t c = new.data[i];
        /* A backslash, or the trigraph for one, would make the next line part of the comment. */
        const bool joins_lines = c == '\\' || (c == '/' && i > 0 && new.data[i - 1] == '?');
        buffer_byte(&renewed, c >= ' ' && c <= '~' && !joins_lines ? c : '.');
    }
    buffer_append(&renewed, span_from(gap, first_line(gap).size));
    return buffer_span(&renewed);
}

/* Appends the new elements, and returns the index of the first in the last line. */
static size_t put_elements(struct writer *writer, struct span bytes)
{
    struct buffer *const out = &writer->out;
    const struct span *const new = writer->new.items;
    const size_t old_count = writer->old.count;
    size_t line_start = 0;
    buffer_append(out, writer->new.count > 0 ? new[0] : span_of(""));
    for (size_t i = 1; i < writer->new.count; i++) {
        const size_t model =
            i < old_count ? i : old_count - writer->period + (i - old_count) % writer->period;
        const struct span gap = gap_before(writer, model);
        const struct span old_line = span_slice(writer->array->bytes, line_start, i - line_start);
        const struct span new_line = span_slice(bytes, line_start, i - line_start);
        if (i < old_count)
            buffer_append(out, renew_comment(out->arena, gap, old_line, new_line));
        else
            put_without_comments(out, gap);
        line_start = ends_line(gap) ? i : line_start;
        if (writer->aligns_right)
            repad(out, writer->old.items[model].size, new[i].size);
        else if (writer->column_widths && !ends_line(gap))
            repad(out, writer->column_widths[(i - 1) % writer->period] + 1,
                  trailing_spaces(buffer_span(out)) + new[i - 1].size);
        buffer_append(out, new[i]);
    }
    return line_start;
}

struct text_edit c_rewrite_elements(struct arena *arena, struct span source,
                                    const struct array_change *changed)
{
    const struct c_array *const array = changed->array;
    const struct c_element *const elements = array->elements;
    struct writer writer = { source, array, .out.arena = arena };
    ALLOCATE(arena, writer.old, array->count);
    for (size_t i = 0; i < array->count; i++)
        writer.old.items[i] =
            span_slice(source, elements[i].start, elements[i].end - elements[i].start);
    spell_elements(&writer, changed->bytes);
    learn_layout(&writer);
    const size_t line_start = put_elements(&writer, changed->bytes);

    /* The comment of the last line comes after the last element. */
    struct scanner after = { .source.text = source, .at = elements[array->count - 1].end };
    scanner_accept(&after, ",");
    scanner_take_while(&after, is_space_or_tab);
    if (scanner_accept(&after, "//"))
        scanner_take_line(&after);
    buffer_append(&writer.out,
                  renew_comment(arena, scanner_since(&after, elements[array->count - 1].end),
                                span_from(array->bytes, writer.last_line_start),
                                span_from(changed->bytes, line_start)));
    return (struct text_edit){ scanner_since(&after, elements[0].start), buffer_span(&writer.out) };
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
