#include "schema/json_schema.h"

#include "base/buffer.h"
#include "compare/compare.h"
#include "schema/mapper.h"
#include "text/number.h"
#include "text/text.h"

#define DEFINITIONS "#/definitions/"
#define MINUS_ONE_BITS UINT32_C(0xBF800000)

/* Any key may have the value <none>, which is the same as leaving it out. */
#define ABSENT_PATTERN "^<none>$"
#define OR_ABSENT(pattern) pattern "|" ABSENT_PATTERN

/* Readers of YAML differ in what they take for a number or a boolean, so these are strings too. */
#define INTEGER_PATTERN                                                                            \
    OR_ABSENT("^[-+]?(([0-9]+|0[xX][0-9a-fA-F]+|0[bB][01]+|0[oO][0-7]+)[uU]?|[0-9]+\\.0+)$")
#define FLOAT_PATTERN OR_ABSENT("^[-+]?(\\.?[0-9][-+.0-9a-fA-FxXpP]*|nan\\(.+\\))$")

/* A record or a table of names, which is written once and then referred to. */
struct definition {
    const void *table;
    const char *name;
};

struct generator {
    struct arena *arena;
    struct node *definitions;
    LIST_OF(struct definition) known;
};

/* The schema of one record, while its keys are added. */
struct object {
    const char *name;
    struct node *properties;
    struct node *other_spellings;
    struct node *demands;
};

static struct node *text(struct arena *arena, const char *string)
{
    return node_text(arena, span_of(string));
}

static struct node *map_with(struct arena *arena, const char *key, struct node *value)
{
    struct node *const map = node_new(arena, NODE_MAP);
    node_add(arena, map, key, value);
    return map;
}

/* `words` has a space between its items. */
static struct node *word_list(struct arena *arena, const char *words)
{
    struct node *const list = node_new(arena, NODE_LIST);
    list->flow = true;
    for (struct span rest = span_of(words); rest.size > 0;) {
        const size_t size = strcspn((const char *)rest.data, " ");
        node_push(arena, list, node_text(arena, span_slice(rest, 0, size)));
        rest = span_from(rest, size + 1);
    }
    return list;
}

/* `pattern` is for the strings among these types, and may be NULL. */
static struct node *of_types(struct arena *arena, const char *types, const char *pattern)
{
    struct node *const schema = map_with(arena, "type", word_list(arena, types));
    if (pattern)
        node_add(arena, schema, "pattern", text(arena, pattern));
    return schema;
}

static struct node *reference(struct arena *arena, const char *name)
{
    return node_wrap(arena, "$ref", text(arena, arena_printf(arena, DEFINITIONS "%s", name)));
}

/* A schema that takes what either takes. `schema` may be NULL, and is extended if it is an anyOf.
 */
static struct node *either(struct arena *arena, struct node *schema, struct node *other)
{
    if (!schema || nodes_equal(schema, other))
        return other;
    if (!node_get(schema, "anyOf")) {
        struct node *const options = node_new(arena, NODE_LIST);
        node_push(arena, options, schema);
        schema = map_with(arena, "anyOf", options);
    }
    node_push(arena, node_get(schema, "anyOf"), other);
    return schema;
}

/* A pattern for the name in any letter case and with any underscores, except leading ones. */
static void append_spellings(struct buffer *out, const char *name)
{
    for (; *name; name++) {
        const uint32_t lower = to_lower((uint8_t)*name);
        if (is_letter(lower))
            buffer_printf(out, "[%c%c]_*", (int)(lower - 'a' + 'A'), (int)lower);
        else if (lower != '_')
            buffer_printf(out, is_digit(lower) ? "%c_*" : "[%c]_*", *name);
    }
}

/* What names_find() allows before a name. */
static void append_prefixes(struct buffer *out, const struct names *names)
{
    buffer_text(out, "([Dd]3[Dd](12)?_*)?");
    for (size_t i = 0; i < COUNT_OF(names->prefixes) && names->prefixes[i]; i++) {
        buffer_byte(out, '(');
        append_spellings(out, names->prefixes[i]);
        buffer_text(out, ")?");
    }
}

/* The names as they are, for editors to offer, and then in any spelling. */
static struct node *names_schema(struct arena *arena, const struct names *names)
{
    struct node *const exact = node_new(arena, NODE_LIST);
    struct buffer pattern = { .arena = arena };
    buffer_byte(&pattern, '^');
    append_prefixes(&pattern, names);
    for (size_t i = 0; i < names->count; i++) {
        const char *const name = names->items[i].text;
        /* To YAML, a name such as 1.1 is a number, and NULL is null. */
        uint32_t bits = 0;
        const bool is_number = parse_float(arena, span_of(name), &bits) == NUMBER_OK;
        struct node *const item = is_number ? node_number(arena, bits) : text(arena, name);
        item->kind = is_number ? NODE_FLOAT : NODE_TEXT;
        node_push(arena, exact, item);
        if (is_null(&(struct node){ NODE_TEXT, .plain = true, .text = span_of(name) }))
            node_push(arena, exact, node_new(arena, NODE_EMPTY));
        buffer_byte(&pattern, i == 0 ? '(' : '|');
        append_spellings(&pattern, name);
    }
    buffer_text(&pattern, ")$");
    return either(arena, map_with(arena, "enum", exact),
                  of_types(arena, "string", buffer_string(&pattern)));
}

/* The name of the table's definition. `*schema` is a map to fill in the first time, and later NULL.
 */
static const char *define(struct generator *generator, const void *table, const char *title,
                          struct node **schema)
{
    struct arena *const arena = generator->arena;
    *schema = NULL;
    for (size_t i = 0; i < generator->known.count; i++)
        if (generator->known.items[i].table == table)
            return generator->known.items[i].name;

    struct buffer base = { .arena = arena };
    for (const char *c = title; *c; c++)
        if (*c != '\'')
            buffer_byte(&base, is_letter((uint8_t)*c) || is_digit((uint8_t)*c) ? (uint8_t)*c : '-');
    const char *name = buffer_string(&base);
    for (size_t number = 2; node_get(generator->definitions, name); number++)
        name = arena_printf(arena, "%s-%zu", buffer_string(&base), number);
    *APPEND(arena, generator->known) = (struct definition){ table, name };
    *schema = node_new(arena, NODE_MAP);
    node_add(arena, generator->definitions, name, *schema);
    return name;
}

static struct node *number_schema(struct generator *generator, const struct field *field,
                                  const char *key)
{
    struct arena *const arena = generator->arena;
    const uint64_t maximum = field_maximum(field);
    struct node *const number = of_types(arena, "integer string", INTEGER_PATTERN);
    /* Where all ones has a name, the field is also read as signed. */
    if (!names_text(field->names, maximum)) {
        struct node *const minimum = node_number(arena, MINUS_ONE_BITS);
        minimum->kind = NODE_FLOAT;
        node_add(arena, number, "minimum", minimum);
    }
    if (maximum <= UINT32_MAX)
        node_add(arena, number, "maximum", node_number(arena, maximum));
    if (!field->names)
        return number;
    struct node *fresh = NULL;
    const char *const name = define(generator, field->names, key, &fresh);
    if (fresh)
        *fresh = *names_schema(arena, field->names);
    return either(arena, reference(arena, name), number);
}

/* `{ key: value }` and nothing else. */
static struct node *wrapper_schema(struct arena *arena, const char *key, struct node *value)
{
    struct node *const schema = of_types(arena, "object", NULL);
    node_add(arena, schema, "properties", map_with(arena, key, value));
    node_add(arena, schema, "required", word_list(arena, key));
    node_add(arena, schema, "additionalProperties", node_bool(arena, false));
    return schema;
}

/* Hex digits may look like a number. A `count` of 0 is any. */
static struct node *bytes_schema(struct generator *generator, size_t count)
{
    static const struct field byte = { .kind = FIELD_NUMBER, .size = sizeof(uint8_t) };
    struct arena *const arena = generator->arena;
    struct node *const schema =
        count == 0
            ? of_types(arena, "string array number null", OR_ABSENT("^[0-9a-fA-F\\s]*$"))
            : of_types(arena, "string array number",
                       arena_printf(arena, OR_ABSENT("^\\s*([0-9a-fA-F]\\s*){%zu}$"), 2 * count));
    node_add(arena, schema, "items", number_schema(generator, &byte, NULL));
    if (count > 0) {
        node_add(arena, schema, "minItems", node_number(arena, count));
        node_add(arena, schema, "maxItems", node_number(arena, count));
    }
    return schema;
}

/* Strings with one of these words in any spelling, besides the types. */
static struct node *words_schema(struct arena *arena, const char *types, const char *words)
{
    const struct node *const list = word_list(arena, words);
    struct buffer pattern = { .arena = arena };
    for (size_t i = 0; i < list->list.count; i++) {
        buffer_text(&pattern, i == 0 ? "^[-+]?(" : "|");
        append_spellings(&pattern, text_safe(arena, list->list.items[i]->text));
    }
    buffer_text(&pattern, OR_ABSENT(")$"));
    return of_types(arena, types, buffer_string(&pattern));
}

static void define_single_values(struct generator *generator)
{
    struct arena *const arena = generator->arena;
    struct node *const boolean =
        words_schema(arena, "boolean string integer", "true false yes no y n on off 1 0");
    node_add(arena, boolean, "minimum", node_number(arena, 0));
    node_add(arena, boolean, "maximum", node_number(arena, 1));
    node_add(arena, generator->definitions, "boolean", boolean);
    node_add(arena, generator->definitions, "float",
             either(arena, of_types(arena, "number string", FLOAT_PATTERN),
                    words_schema(arena, "string",
                                 "inf .inf infinity nan .nan FLT_MAX D3D12_FLOAT32_MAX")));
    node_add(arena, generator->definitions, "bytes", bytes_schema(generator, 0));
    node_add(arena, generator->definitions, "string",
             either(arena, of_types(arena, "string number boolean null", NULL),
                    wrapper_schema(arena, "hex", reference(arena, "bytes"))));
}

static const char *define_record(struct generator *generator, const struct record *record);

static struct node *value_schema(struct generator *generator, const struct field *field,
                                 const char *key)
{
    struct arena *const arena = generator->arena;
    struct node *schema = NULL;
    switch (field->kind) {
    case FIELD_BOOL:
        return reference(arena, "boolean");
    case FIELD_FLOAT:
        return reference(arena, "float");
    case FIELD_STRING:
    case FIELD_TEXT:
        return reference(arena, "string");
    case FIELD_BYTES:
        return field->byte_count > 0 ? bytes_schema(generator, field->byte_count)
                                     : reference(arena, "bytes");
    case FIELD_DERIVED:
        return either(arena, number_schema(generator, field, key),
                      wrapper_schema(arena, "force", number_schema(generator, field, key)));
    case FIELD_RECORD:
    case FIELD_POINTER:
        return reference(arena, define_record(generator, field->record));
    case FIELD_LIST:
        schema = of_types(arena, "array null string", ABSENT_PATTERN);
        node_add(arena, schema, "items", value_schema(generator, field->item, key));
        return schema;
    case FIELD_CUSTOM:
        for (size_t i = 0; i < field->custom->form_count; i++)
            schema = either(arena, schema, value_schema(generator, &field->custom->forms[i], key));
        return schema;
    default:
        return number_schema(generator, field, key);
    }
}

static const char *key_pattern(struct arena *arena, const char *key, const struct names *flags)
{
    struct buffer pattern = { .arena = arena };
    /* The exact key is excluded: a validator would check its value twice, at every level. */
    buffer_printf(&pattern, "^(?!%s$)", key);
    if (flags)
        append_prefixes(&pattern, flags);
    append_spellings(&pattern, key);
    buffer_byte(&pattern, '$');
    return buffer_string(&pattern);
}

static struct entry *property(const struct object *object, const char *key)
{
    for (size_t i = 0; i < object->properties->entries.count; i++)
        if (span_is(object->properties->entries.items[i].key, key))
            return &object->properties->entries.items[i];
    return NULL;
}

/* A key that the record has twice, as for two versions, takes the values of both. */
static void add_key(struct arena *arena, const struct object *object, const char *key,
                    const struct names *flags, struct node *schema)
{
    struct entry *const earlier = property(object, key);
    if (earlier) {
        earlier->value = either(arena, earlier->value, schema);
        return;
    }
    node_add(arena, object->properties, key, schema);
    node_add(arena, object->other_spellings, key_pattern(arena, key, flags),
             reference(arena, arena_printf(arena, "%s/properties/%s", object->name, key)));
}

static void require_key(struct arena *arena, const struct object *object, const char *key)
{
    struct node *const other =
        node_wrap(arena, "pattern", text(arena, key_pattern(arena, key, NULL)));
    struct node *const has_no_other =
        node_wrap(arena, "propertyNames", node_wrap(arena, "not", other));
    struct node *const demand = map_with(arena, "if", has_no_other);
    node_add(arena, demand, "then", node_wrap(arena, "required", word_list(arena, key)));
    node_push(arena, object->demands, demand);
}

static void add_field(struct generator *generator, const struct object *object,
                      const struct field *field)
{
    struct arena *const arena = generator->arena;
    for (size_t i = 0; field_option(field, i); i++)
        add_field(generator, object, field_option(field, i));
    if (!field->key || field->kind == FIELD_PLACE)
        return;
    struct field value = *field;
    if (field->kind == FIELD_FLAGS) {
        for (size_t i = 0; i < field->names->count; i++)
            add_key(arena, object, field->names->items[i].text, field->names,
                    reference(arena, "boolean"));
        value.names = NULL;
    }
    add_key(arena, object, field->key, NULL, value_schema(generator, &value, field->key));
    if (field->required && !field->when && field->since == 0 && field->before == 0)
        require_key(arena, object, field->key);
}

static const char *define_record(struct generator *generator, const struct record *record)
{
    struct arena *const arena = generator->arena;
    struct node *schema = NULL;
    const char *const name = define(generator, record, record->noun, &schema);
    if (!schema)
        return name;
    const struct object object = { name, node_new(arena, NODE_MAP), node_new(arena, NODE_MAP),
                                   node_new(arena, NODE_LIST) };
    for (size_t i = 0; i < record->field_count; i++)
        add_field(generator, &object, &record->fields[i]);
    node_add(arena, schema, "title", text(arena, record->noun));
    node_add(
        arena, schema, "type",
        word_list(arena, object.demands->list.count > 0 ? "object string" : "object null string"));
    node_add(arena, schema, "pattern", text(arena, ABSENT_PATTERN));
    node_add(arena, schema, "properties", object.properties);
    node_add(arena, schema, "patternProperties", object.other_spellings);
    node_add(arena, schema, "additionalProperties", node_bool(arena, false));
    if (object.demands->list.count > 0)
        node_add(arena, schema, "allOf", object.demands);
    return name;
}

struct node *json_schema_of(struct arena *arena, const char *title, const struct record *root)
{
    struct generator generator = { arena, node_new(arena, NODE_MAP) };
    define_single_values(&generator);
    struct node *const whole = node_new(arena, NODE_LIST);
    node_push(arena, whole, reference(arena, define_record(&generator, root)));

    struct node *const schema =
        map_with(arena, "$schema", text(arena, "http://json-schema.org/draft-07/schema#"));
    node_add(arena, schema, "title", text(arena, title));
    node_add(arena, schema, "allOf", whole);
    node_add(arena, schema, "definitions", generator.definitions);
    return schema;
}
