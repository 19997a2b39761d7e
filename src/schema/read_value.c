/* One node to one value of a model. */
#include "schema/read_value.h"

#include "text/hex.h"
#include "text/spelling.h"
#include "text/text.h"
#include "tree/scalar.h"

#include <inttypes.h>

enum {
    /* An enum with more names than this is not listed in a message. */
    MOST_NAMES_LISTED = 12,
};

bool is_null(const struct node *node)
{
    return node->kind == NODE_EMPTY ||
           (node->kind == NODE_TEXT && node->plain &&
            (span_is(node->text, "~") || spelled_like(node->text, "null")));
}

static const char *describe(struct arena *arena, const struct node *node)
{
    if (node->kind == NODE_TEXT)
        return arena_printf(arena, "'%s'", text_excerpt(arena, node->text));
    if (node->kind == NODE_MAP)
        return "a map";
    if (node->kind == NODE_EMPTY)
        return "nothing";
    return node->kind == NODE_LIST || node->flow ? "a list" : "a block of hex";
}

static bool has_macro(struct span text)
{
    for (size_t i = 1; i < text.size; i++)
        if (text.data[i - 1] == '[' && text.data[i] == '[')
            return true;
    return false;
}

/* To YAML, a bare [[NAME]] that no -D defined is a list in a list. */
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
    if (node->kind == NODE_LIST && is_macro(node)) {
        const char *const name =
            text_excerpt(mapper->arena, node->list.items[0]->list.items[0]->text);
        report_error(mapper->diagnostics, node->place,
                     "%s takes %s, but the macro [[%s]] is not defined; give -D %s=VALUE", key,
                     wanted, name, name);
        return;
    }
    report_error(mapper->diagnostics, node->place, "%s takes %s, not %s%s", key, wanted,
                 describe(mapper->arena, node), is_macro(node) ? "; define the macro with -D" : "");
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
    struct buffer advice = { .arena = mapper->arena };
    const char *const nearest = names_nearest(names, node->text);
    if (nearest) {
        buffer_printf(&advice, "did you mean '%s'?", nearest);
    } else if (names->count > MOST_NAMES_LISTED) {
        buffer_printf(&advice, "give a number, or a name such as '%s'", names->items[1].text);
    } else {
        buffer_text(&advice, "give ");
        for (size_t i = 0; i < names->count; i++)
            if (names_text(names, names->items[i].value) == names->items[i].text)
                buffer_printf(&advice, "%s, ", names->items[i].text);
        buffer_text(&advice, "or a number");
    }
    report_error(mapper->diagnostics, node->place, "unknown %s %s; %s", key,
                 describe(mapper->arena, node), buffer_string(&advice));
}

static bool is_broken_octal(struct span text)
{
    uint64_t ignored = 0;
    return span_starts_with(text, "0") && parse_digits(text, 10, &ignored) == NUMBER_OK;
}

/* Without its sign, C's suffix, or the fraction that a spreadsheet or a JSON tool may add. */
static struct span digits_of(const struct field *field, struct span text)
{
    text = span_from(text, span_starts_with(text, "-") || span_starts_with(text, "+"));
    if (text.size > 1 && to_lower(text.data[text.size - 1]) == 'u')
        text.size--;
    /* The version 2 is not the version 2.0. */
    else if (text.size > 2 && span_is(span_from(text, text.size - 2), ".0") && !field->sets_version)
        text.size -= 2;
    return text;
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
    const struct span digits = digits_of(field, node->text);
    uint64_t number = 0;
    const enum number_status status = parse_unsigned(digits, &number);
    /* Where all ones has a name, LLVM reads the field as signed. */
    const uint64_t most_negative =
        is_negative && names_text(field->names, maximum) ? maximum / 2 + 1 : 1;
    if (status == NUMBER_OK && number <= (is_negative ? most_negative : maximum))
        return is_negative ? (~number + 1) & maximum : number;

    const struct name *const name = field->names ? names_find(field->names, node->text) : NULL;
    if (name && name->value <= maximum)
        return name->value;
    if (name || status != NUMBER_MALFORMED)
        report_error(mapper->diagnostics, node->place, "%s takes 0 to %" PRIu64 ", not %s", key,
                     maximum, describe(mapper->arena, node));
    else if (is_broken_octal(node->text))
        report_error(mapper->diagnostics, node->place,
                     "%s is no number: a leading 0 means octal; leave the 0 out",
                     describe(mapper->arena, node));
    else if (field->names && !has_macro(node->text) &&
             (field->names->count > 1 || digits.size == 0 || !is_digit(digits.data[0])))
        report_unknown_name(mapper, field->names, key, node);
    else
        report_mismatch(mapper, key, node, "a whole number");
    return field->default_value;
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

static struct span read_hex(struct mapper *mapper, const char *key, const struct node *node)
{
    struct span bytes = { NULL, 0 };
    size_t stop = 0;
    if (hex_read(mapper->arena, node->text, &bytes, &stop))
        return bytes;
    if (stop == node->text.size) {
        report_error(mapper->diagnostics, node->place,
                     "%s has an odd number of hex digits; each byte takes two", key);
        return (struct span){ NULL, 0 };
    }
    const struct place inside =
        text_advance((struct place){ 1, 1 }, span_slice(node->text, 0, stop));
    uint32_t code = 0;
    const struct span culprit = span_slice(node->text, stop, utf8_decode(node->text, stop, &code));
    report_error(mapper->diagnostics, node->place,
                 "'%s' is not a hex digit, in line %" PRIu32 ", column %" PRIu32
                 " of %s; write bytes as '42 43' or as [ 0x42, 0x43 ]",
                 text_excerpt(mapper->arena, culprit), inside.line, inside.column, key);
    return (struct span){ NULL, 0 };
}

static struct span read_byte_list(struct mapper *mapper, const char *key, const struct node *list)
{
    static const struct field byte = { .kind = FIELD_NUMBER, .size = sizeof(uint8_t) };
    const char *const item_key = arena_printf(mapper->arena, "a byte of %s", key);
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
    else if (node->kind == NODE_TEXT)
        bytes = read_hex(mapper, key, node);
    else if (node->kind == NODE_LIST && !is_macro(node))
        bytes = read_byte_list(mapper, key, node);
    else if (node->kind != NODE_EMPTY)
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
    else if (node->kind == NODE_TEXT)
        text = node->text;
    else if (node->kind != NODE_EMPTY)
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
                      const struct node *packed, void *value)
{
    const struct node *const node = node_unpack(mapper->arena, packed);
    if (node->kind != NODE_LIST) {
        if (!is_null(node))
            report_mismatch(mapper, key, node,
                            node->kind == NODE_MAP ? "a list, with '- ' before each item"
                                                   : "a list");
        return;
    }
    struct any_list list = { arena_array(mapper->arena, node->list.count, field->item->size),
                             node->list.count };
    const char *const item_key = arena_printf(mapper->arena, "an item of %s", key);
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
