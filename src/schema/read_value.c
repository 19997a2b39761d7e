/* Reads one node into one member of a model. */
#include "schema/mapper.h"

#include "text/hex.h"
#include "text/text.h"
#include "tree/scalar.h"

#include <inttypes.h>

enum {
    /* An enum with more names than this is not listed in a message. */
    MOST_NAMES_LISTED = 12,
};

bool is_null(const struct node *node)
{
    static const char *const spellings[] = { "~", "null", "Null", "NULL" };
    for (size_t i = 0; node->kind == NODE_TEXT && node->plain && i < COUNT_OF(spellings); i++)
        if (span_is(node->text, spellings[i]))
            return true;
    return node->kind == NODE_EMPTY;
}

static const char *describe(struct arena *arena, const struct node *node)
{
    if (node->kind == NODE_TEXT)
        return arena_printf(arena, "'%s'", text_excerpt(arena, node->text));
    if (node->kind == NODE_MAP)
        return "a map";
    if (node->kind == NODE_EMPTY)
        return "nothing";
    return node->kind == NODE_LIST ? "a list" : "a block of hex";
}

static bool has_macro(struct span text)
{
    for (size_t i = 1; i < text.size; i++)
        if (text.data[i - 1] == '[' && text.data[i] == '[')
            return true;
    return false;
}

/* To YAML, a bare [[NAME]] that is not defined is a list in a list. */
static bool is_macro(const struct node *node)
{
    if (node->kind == NODE_TEXT)
        return has_macro(node->text);
    const struct node *const inner =
        node->kind == NODE_LIST && node->list.count == 1 ? node->list.items[0] : NULL;
    return inner && inner->kind == NODE_LIST && inner->list.count == 1 &&
           inner->list.items[0]->kind == NODE_TEXT && inner->place.line == node->place.line &&
           inner->place.column == node->place.column + 1;
}

void report_mismatch(struct mapper *mapper, const char *key, const struct node *node,
                     const char *wanted)
{
    const char *const way_out =
        advice(mapper->diagnostics, "; define the macro with {dxcy_define_macro}");
    if (node->kind == NODE_LIST && is_macro(node)) {
        const char *const name =
            text_excerpt(mapper->arena, node->list.items[0]->list.items[0]->text);
        report_error(mapper->diagnostics, node->place, "%s takes %s, but [[%s]] is not defined%s",
                     key, wanted, name, way_out);
        return;
    }
    report_error(mapper->diagnostics, node->place, "%s takes %s, not %s%s", key, wanted,
                 describe(mapper->arena, node), is_macro(node) ? way_out : "");
}

bool read_bool(struct mapper *mapper, const char *key, const struct node *node)
{
    bool value = false;
    if (node->kind == NODE_TEXT && (span_is(node->text, "0") || span_is(node->text, "1")))
        return span_is(node->text, "1");
    if (node->kind != NODE_TEXT || !scalar_read_bool(node->text, &value))
        report_mismatch(mapper, key, node, "true or false");
    return value;
}

static void report_unknown_name(struct mapper *mapper, const struct names *names, const char *key,
                                const struct node *node)
{
    struct buffer way_out = { .arena = mapper->arena };
    const char *const nearest = names_nearest(names, node->text);
    if (nearest) {
        buffer_printf(&way_out, "did you mean '%s'?", nearest);
    } else if (names->count > MOST_NAMES_LISTED) {
        buffer_printf(&way_out, "give a number, or a name such as '%s'", names->items[1].text);
    } else {
        buffer_text(&way_out, "give ");
        for (size_t i = 0; i < names->count; i++)
            if (names_text(names, names->items[i].value) == names->items[i].text)
                buffer_printf(&way_out, "%s, ", names->items[i].text);
        buffer_text(&way_out, "or a number");
    }
    report_error(mapper->diagnostics, node->place, "unknown %s %s; %s", key,
                 describe(mapper->arena, node), buffer_string(&way_out));
}

static bool is_broken_octal(struct span text)
{
    uint64_t ignored = 0;
    return span_starts_with(text, "0") && parse_digits(text, 10, &ignored) == NUMBER_OK;
}

/* The text without a fraction of zeros, which a spreadsheet or a JSON tool may add. */
static struct span without_fraction(struct span text)
{
    const size_t point = span_find(text, 0, '.');
    const struct span fraction = span_from(text, point + 1);
    return fraction.size > 0 && span_is_all(fraction, '0') ? span_slice(text, 0, point) : text;
}

/* Reads the likes of 4, 4u and 4.0, and passes over a sign. */
static enum number_status parse_magnitude(struct span text, uint64_t *number)
{
    text = span_from(text, span_starts_with(text, "-") || span_starts_with(text, "+"));
    if (text.size > 1 && to_lower(text.data[text.size - 1]) == 'u')
        return parse_unsigned(span_slice(text, 0, text.size - 1), number);
    /* A number with a point is never octal. */
    const struct span whole = without_fraction(text);
    return whole.size < text.size ? parse_digits(whole, 10, number) : parse_unsigned(text, number);
}

static void report_bad_number(struct mapper *mapper, const struct field *field, const char *key,
                              const struct node *node)
{
    const struct span text = node->text;
    const bool is_numeric = text.size > 0 && (is_digit(text.data[0]) || text.data[0] == '-');
    if (is_broken_octal(text))
        report_error(mapper->diagnostics, node->place,
                     "%s is no number: a leading 0 means octal; leave the 0 out",
                     describe(mapper->arena, node));
    else if (field->names && !has_macro(text) && (field->names->count > 1 || !is_numeric))
        report_unknown_name(mapper, field->names, key, node);
    else
        report_mismatch(mapper, key, node, "a whole number");
}

static uint64_t read_number(struct mapper *mapper, const struct field *field, const char *key,
                            const struct node *node)
{
    if (node->kind != NODE_TEXT) {
        report_mismatch(mapper, key, node, field->names ? "a name or a number" : "a number");
        return field->default_value;
    }
    const uint64_t maximum = field_maximum(field);
    const bool is_negative = span_starts_with(node->text, "-");
    uint64_t number = 0;
    const enum number_status status = parse_magnitude(node->text, &number);
    /* A name such as 1.0 comes before the number that it looks like. */
    const bool may_be_name = field->names && (status != NUMBER_OK || span_has(node->text, '.'));
    const struct name *const name = may_be_name ? names_find(field->names, node->text) : NULL;
    if (name && name->value <= maximum)
        return name->value;
    /* Where all ones has a name, such as Unbounded, LLVM reads the field as signed. */
    const uint64_t most_negative =
        is_negative && names_text(field->names, maximum) ? maximum / 2 + 1 : 1;
    if (!name && status == NUMBER_OK && number <= (is_negative ? most_negative : maximum))
        return is_negative ? (~number + 1) & maximum : number;

    if (name || status != NUMBER_MALFORMED)
        report_error(mapper->diagnostics, node->place, "%s takes 0 to %" PRIu64 ", not %s", key,
                     maximum, describe(mapper->arena, node));
    else
        report_bad_number(mapper, field, key, node);
    return field->default_value;
}

/* Whether a constant such as 1e-50 has a digit other than 0 before its exponent. */
static bool has_significant_digit(struct span text)
{
    const bool is_hex = span_has(text, 'x') || span_has(text, 'X');
    for (size_t i = 0; i < text.size && to_lower(text.data[i]) != (is_hex ? 'p' : 'e'); i++)
        if (hex_digit_value(text.data[i]) - 1 < (is_hex ? 15U : 9U))
            return true;
    return false;
}

static uint32_t read_float(struct mapper *mapper, const char *key, const struct node *node)
{
    uint32_t bits = 0;
    if (node->kind != NODE_TEXT ||
        scalar_read_float(mapper->arena, node->text, &bits) == NUMBER_MALFORMED)
        report_mismatch(mapper, key, node, "a number such as 1.5");
    else if ((bits & ~FLOAT_SIGN_BIT) == FLOAT_INFINITY_BITS && !span_has(node->text, 'n') &&
             !span_has(node->text, 'N'))
        report_warning(mapper->diagnostics, node->place,
                       "%s is too large for a float, and becomes infinity; FLT_MAX is the largest",
                       describe(mapper->arena, node));
    else if ((bits & ~FLOAT_SIGN_BIT) == 0 && has_significant_digit(node->text))
        report_warning(mapper->diagnostics, node->place,
                       "%s is too small for a float, and becomes 0; 1e-45 is the smallest",
                       describe(mapper->arena, node));
    return bits;
}

/* What `{ key: VALUE }` holds, if the node is that and no more. */
static const struct node *wrapped_value(const struct node *node, const char *key)
{
    return node->kind == NODE_MAP && node->entries.count == 1 ? node_get(node, key) : NULL;
}

const struct node *forced_value(const struct node *node)
{
    return wrapped_value(node, "force");
}

static struct derived read_derived(struct mapper *mapper, const struct field *field,
                                   const char *key, const struct node *node)
{
    const struct node *const forced = forced_value(node);
    struct derived derived = { .state = forced ? DERIVED_FORCED : DERIVED_STATED,
                               .key = key,
                               .place = node->place };
    if (!forced && node->kind == NODE_MAP)
        report_mismatch(mapper, key, node, "a number or { force: NUMBER }");
    else
        derived.value = (uint32_t)read_number(mapper, field, key, forced ? forced : node);
    derived.written = derived.value;
    return derived;
}

static bool is_in_group(uint32_t c)
{
    return !is_space(c);
}

/* The offset of the first group with an odd number of digits, which is where one is missing. */
static size_t find_odd_group(struct scanner *digits)
{
    size_t start = 0;
    do {
        scanner_take_while(digits, is_space);
        start = digits->at;
    } while (scanner_take_while(digits, is_in_group).size % 2 == 0 && !scanner_at_end(digits));
    return start;
}

static struct span read_hex(struct mapper *mapper, const char *key, const struct node *node)
{
    struct span bytes = { NULL, 0 };
    size_t stop = 0;
    if (hex_read(mapper->arena, node->text, &bytes, &stop))
        return bytes;
    struct scanner digits = { mapper->diagnostics, node_located_text(mapper->arena, node) };
    if (stop == node->text.size) {
        scanner_error(&digits, find_odd_group(&digits),
                      "%s has an odd number of hex digits; each byte takes two", key);
    } else {
        digits.at = stop;
        scanner_error(&digits, stop,
                      "'%s' in %s is not a hex digit; write bytes as '42 43' or as [ 0x42, 0x43 ]",
                      text_excerpt(mapper->arena, scanner_take_character(&digits)), key);
    }
    return (struct span){ NULL, 0 };
}

static struct span read_byte_list(struct mapper *mapper, const char *key, const struct node *list)
{
    static const struct field byte = { .kind = FIELD_NUMBER, .size = sizeof(uint8_t) };
    const char *const item_key = arena_join(mapper->arena, "a byte of ", key);
    uint8_t *const bytes = NEW_ARRAY(mapper->arena, uint8_t, list->list.count);
    for (size_t i = 0; i < list->list.count && !diagnostics_full(mapper->diagnostics); i++)
        bytes[i] = (uint8_t)read_number(mapper, &byte, item_key, list->list.items[i]);
    return (struct span){ bytes, list->list.count };
}

static struct span read_bytes(struct mapper *mapper, size_t byte_count, const char *key,
                              const struct node *node)
{
    const size_t errors = mapper->diagnostics->errors;
    struct span bytes = { NULL, 0 };
    if (node->kind == NODE_BYTES)
        bytes = node->bytes;
    else if (node->kind == NODE_TEXT && !is_null(node))
        bytes = read_hex(mapper, key, node);
    else if (node->kind == NODE_LIST && !is_macro(node))
        bytes = read_byte_list(mapper, key, node);
    else if (!is_null(node))
        report_mismatch(mapper, key, node, "hex digits or a list of bytes");
    if (byte_count > 0 && bytes.size != byte_count && mapper->diagnostics->errors == errors)
        report_error(mapper->diagnostics, node->place, "%s takes exactly %zu bytes, not %zu", key,
                     byte_count, bytes.size);
    return bytes;
}

static struct span read_string(struct mapper *mapper, const struct field *field, const char *key,
                               const struct node *packed)
{
    const struct node *const node = node_unpack(mapper->arena, packed);
    const struct node *const hex = wrapped_value(node, "hex");
    struct span text = { NULL, 0 };
    if (hex)
        text = read_bytes(mapper, 0, key, hex);
    else if (node->kind == NODE_TEXT && !is_null(node))
        text = node->text;
    else if (!is_null(node))
        report_mismatch(mapper, key, node, "a string");
    if (!field->allows_nul && span_has(text, 0))
        report_error(mapper->diagnostics, node->place,
                     "%s '%s' holds a NUL, which would end it early; remove that", key,
                     text_excerpt(mapper->arena, text));
    return text;
}

static struct located_text read_text(struct mapper *mapper, const struct field *field,
                                     const char *key, const struct node *node)
{
    const struct span text = read_string(mapper, field, key, node);
    if (node->kind == NODE_TEXT && text.size > 0)
        return node_located_text(mapper->arena, node);
    return located_at(mapper->arena, text.size > 0 ? text : span_of(""), node->place);
}

static void read_list(struct mapper *mapper, const struct field *field, const char *key,
                      const struct node *node, void *value)
{
    if (node->kind != NODE_LIST) {
        if (!is_null(node))
            report_mismatch(mapper, key, node,
                            node->kind == NODE_MAP ? "a list, with '- ' before each item"
                                                   : "a list");
        return;
    }
    const size_t count = node->list.count;
    struct any_list list = { arena_array(mapper->arena, count, field->item->size), count };
    const char *const item_key = arena_join(mapper->arena, "an item of ", key);
    for (size_t i = 0; i < list.count && !diagnostics_full(mapper->diagnostics); i++)
        field_read(mapper, field->item, item_key, node->list.items[i],
                   (char *)list.items + i * field->item->size);
    memcpy(value, &list, sizeof list);
}

static void read_nested(struct mapper *mapper, const struct field *field, const char *key,
                        const struct node *node, void *model)
{
    if (node->kind == NODE_MAP || is_null(node))
        record_read(mapper, field->record, node, model);
    else
        report_mismatch(mapper, key, node,
                        arena_printf(mapper->arena, "the keys of %s", field->record->noun));
}

void field_read(struct mapper *mapper, const struct field *field, const char *key,
                const struct node *node, void *value)
{
    switch (field->kind) {
    case FIELD_BOOL:
        field_store(field, value, read_bool(mapper, key, node));
        break;
    case FIELD_FLOAT:
        field_store(field, value, read_float(mapper, key, node));
        break;
    case FIELD_DERIVED:
        *(struct derived *)value = read_derived(mapper, field, key, node);
        break;
    case FIELD_STRING:
        *(struct span *)value = read_string(mapper, field, key, node);
        break;
    case FIELD_TEXT:
        *(struct located_text *)value = read_text(mapper, field, key, node);
        break;
    case FIELD_BYTES:
        *(struct span *)value = read_bytes(mapper, field->byte_count, key, node);
        break;
    case FIELD_RECORD:
        read_nested(mapper, field, key, node, value);
        break;
    case FIELD_POINTER: {
        void *const model = arena_array(mapper->arena, 1, field->record->size);
        memcpy(value, &model, sizeof model);
        read_nested(mapper, field, key, node, model);
        break;
    }
    case FIELD_LIST:
        read_list(mapper, field, key, node, value);
        break;
    case FIELD_CUSTOM:
        field->custom->read(mapper, field, node, value);
        break;
    default:
        field_store(field, value, read_number(mapper, field, key, node));
        break;
    }
}
