/* The JSON Schema as text. tests/check_schema.py gives it to a validator. */
#include "schema/json_schema.h"
#include "support/support.h"
#include "tree/read.h"
#include "tree/write.h"

struct sample {
    uint8_t byte;
    uint32_t word;
};

static bool always(const void *model)
{
    return model != NULL;
}

static const struct name levels[] = { { "1.1", 2 }, { "A_b", UINT32_MAX } };
static const struct names level_names = { NAMES_OF(levels), { "X" } };

static const struct field sample_fields[] = {
    { "Id", AS_NUMBER(struct sample, byte), .required = true },
    { "Id", AS_PLACE(struct sample, byte) },
    { NULL, AS_NUMBER(struct sample, byte) },
    { "Level", AS_ENUM(struct sample, word, level_names), .numeric = true, .required = true,
      .when = always },
    { "Same", AS_BOOL(struct sample, byte), .required = true, .before = 2 },
    { "Same", AS_BOOL(struct sample, byte), .required = true, .since = 2 },
    { "Other", AS_BOOL(struct sample, byte), .before = 2 },
    { "Other", AS_FLOAT(struct sample, word), .since = 2 },
};
static const struct record sample_record = { "a sample's head",
                                             RECORD_OF(struct sample, sample_fields) };

/* What the keys lead to among the sample's definitions, on one line. */
static const char *sample_text(const char *definition, const char *key)
{
    const struct node *const schema = json_schema_of(test_arena(), "", &sample_record);
    const struct node *const node =
        node_get(node_get(node_get(schema, "definitions"), definition), key);
    ck_assert_ptr_nonnull(node);
    struct buffer text = { .arena = test_arena() };
    yaml_write_inline(&text, node);
    return buffer_string(&text);
}

START_TEST(each_key_is_there_once_with_all_its_values)
{
    const char *const text = sample_text("a-samples-head", "properties");
    assert_has(text,
               "minimum: -1, maximum: 255 }, Level: { anyOf: [ { $ref: '#/definitions/Level' }");
    assert_has(text, "Same: { $ref: '#/definitions/boolean' }, Other: { anyOf: [ "
                     "{ $ref: '#/definitions/boolean' }, { $ref: '#/definitions/float' } ] } }");
}
END_TEST

START_TEST(only_keys_without_a_condition_are_required)
{
    ck_assert_str_eq(sample_text("a-samples-head", "allOf"),
                     "[ { if: { propertyNames: { not: { pattern: '^(?!Id$)[Ii]_*[Dd]_*$' } } }, "
                     "then: { required: [ Id ] } } ]");
}
END_TEST

START_TEST(names_are_offered_and_taken_in_any_spelling)
{
    ck_assert_str_eq(sample_text("Level", "anyOf"),
                     "[ { enum: [ 1.1, A_b ] }, { type: [ string ], pattern: "
                     "'^([Dd]3[Dd](12)?_*)?([Xx]_*)?(1_*[.]_*1_*|[Aa]_*[Bb]_*)$' } ]");
}
END_TEST

static const struct node *language_definitions(void)
{
    const struct outcome outcome = outcome_of(test_context(), dxcy_schema(test_context()));
    ck_assert_int_eq(outcome.status, DXCY_OK);
    struct diagnostics diagnostics = { .arena = test_arena() };
    struct document document;
    ck_assert(yaml_read(&diagnostics, &(struct source){ outcome.bytes }, 1, &document));
    return node_get(document.root, "definitions");
}

START_TEST(the_language_has_its_records)
{
    const struct node *const definitions = language_definitions();
    const struct node *const part = node_get(node_get(definitions, "a-part"), "properties");
    ck_assert_str_eq(text_of(node_get(node_get(part, "Container"), "$ref")->text),
                     "#/definitions/a-container");
    const struct node *const range = node_get(definitions, "a-descriptor-range");
    ck_assert_ptr_nonnull(node_get(node_get(range, "properties"), "DATA_STATIC"));
    ck_assert_str_eq(text_of(node_get(range, "additionalProperties")->text), "false");
}
END_TEST

START_TEST(every_documented_spelling_is_in_the_schema)
{
    ck_assert_str_eq(sample_text("boolean", "type"), "[ boolean, string, integer ]");
    ck_assert_str_eq(sample_text("boolean", "maximum"), "1");
    assert_has(sample_text("boolean", "pattern"), "|1_*|0_*)$|^<none>$");
    assert_has(sample_text("a-samples-head", "properties"), ")[uU]?|[0-9]+\\.0+)$|^<none>$");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_key_is_there_once_with_all_its_values);
    tcase_add_test(tests, only_keys_without_a_condition_are_required);
    tcase_add_test(tests, names_are_offered_and_taken_in_any_spelling);
    tcase_add_test(tests, the_language_has_its_records);
    tcase_add_test(tests, every_documented_spelling_is_in_the_schema);
}
