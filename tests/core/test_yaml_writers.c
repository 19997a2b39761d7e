/* A tree to YAML and JSON. libyaml's own loader says what the text means. */
#include "support/support.h"

#include "base/limits.h"
#include "text/hex.h"
#include "text/text.h"
#include "tree/read.h"
#include "tree/write.h"

#include <yaml.h>

static struct node *text(const char *string)
{
    return node_text(test_arena(), span_of(string));
}

static struct node *list_of(struct node *item, size_t count, bool flow)
{
    struct node *const list = node_new(test_arena(), NODE_LIST);
    list->flow = flow;
    for (size_t i = 0; i < count; i++)
        node_push(test_arena(), list, item);
    return list;
}

static struct node *map_of(const char *key, struct node *value)
{
    struct node *const map = node_new(test_arena(), NODE_MAP);
    node_add(test_arena(), map, key, value);
    return map;
}

static const char *as_yaml(const struct node *root, const struct yaml_style *style)
{
    struct buffer out = { .arena = test_arena() };
    yaml_write(&out, root, "!t", style);
    return buffer_string(&out);
}

static const char *as_json(const struct node *root)
{
    struct buffer out = { .arena = test_arena() };
    json_write(&out, root);
    return buffer_string(&out);
}

static struct node *sample(void)
{
    struct arena *const arena = test_arena();
    struct node *const item = map_of("Short", node_bytes(arena, span_of("\x12\x34")));
    node_add(arena, item, "Long", node_bytes(arena, span_of("aaaabbbbccccdddde")));
    node_add(arena, item, "ASixteenLongName", node_bool(arena, true));
    node_add(arena, item, "Latin", text("\xE9"));
    node_add(arena, item, "Lines", text("a\n\n b\n"));
    node_add(arena, item, "Windows", text("a\r\n b"));
    node_add(arena, item, "Flow",
             node_wrap(arena, "force", list_of(node_number(arena, 7), 2, true)));
    node_add(arena, item, "None", list_of(NULL, 0, false));
    node_get(item, "Short")->comment = "[[[a=b]]\n";
    return map_of("Items", list_of(item, 1, false));
}

START_TEST(yaml_is_laid_out_as_obj2yaml_does)
{
    ck_assert_str_eq(as_yaml(sample(), NULL), "--- !t\n"
                                              "Items:\n"
                                              "  - Short:           '1234'  # [ [ [a=b]]\\x0A\n"
                                              "    Long:            |\n"
                                              "      61616161 62626262 63636363 64646464 65\n"
                                              "    ASixteenLongName: true\n"
                                              "    Latin:           { hex: e9 }\n"
                                              "    Lines:           |\n"
                                              "      a\n\n"
                                              "       b\n"
                                              "    Windows:         \"\\\n"
                                              "      a\\r\\n\\\n"
                                              "      \\ b\"\n"
                                              "    Flow:            { force: [ 7, 7 ] }\n"
                                              "    None:            []\n"
                                              "...\n");
}
END_TEST

START_TEST(json_is_the_same_tree)
{
    ck_assert_str_eq(as_json(sample()), "{\n"
                                        "  \"Items\": [\n"
                                        "    {\n"
                                        "      \"Short\": \"1234\",\n"
                                        "      \"Long\": \"6161616162626262636363636464646465\",\n"
                                        "      \"ASixteenLongName\": true,\n"
                                        "      \"Latin\": { \"hex\": \"e9\" },\n"
                                        "      \"Lines\": \"a\\n\\n b\\n\",\n"
                                        "      \"Windows\": \"a\\r\\n b\",\n"
                                        "      \"Flow\": { \"force\": [ 7, 7 ] },\n"
                                        "      \"None\": []\n"
                                        "    }\n"
                                        "  ]\n"
                                        "}\n");
}
END_TEST

static const struct {
    struct node node;
    const char *json;
} json_scalars[] = {
    { { NODE_EMPTY }, "null\n" },
    { { NODE_NUMBER, .hex = true, .number = 16 }, "16\n" },
    { { NODE_NUMBER, .number = 5, .name = "Pixel" }, "\"Pixel\"\n" },
    { { NODE_NUMBER, .number = (UINT64_C(1) << 53) + 1 }, "\"9007199254740993\"\n" },
    { { NODE_FLOAT, .number = 0x3DCCCCCD }, "0.1\n" },
    { { NODE_FLOAT, .number = 0x80000000 }, "\"-0\"\n" },
    { { NODE_FLOAT, .number = 0x7F800000 }, "\".inf\"\n" },
};

START_TEST(json_quotes_what_a_reader_would_change)
{
    ck_assert_str_eq(as_json(&json_scalars[_i].node), json_scalars[_i].json);
}
END_TEST

START_TEST(long_lists_wrap_in_either_style)
{
    struct node *const bytes = node_bytes(test_arena(), span_of("aaaaaaaaaa\n"));
    const struct yaml_style llvm = { buffer_append, .space_before_wrap = true,
                                     .bytes_as_list = true };
    assert_has(as_yaml(map_of("A", bytes), &llvm),
               "A:               [ 0x61, 0x61, 0x61, 0x61, 0x61, 0x61, 0x61, 0x61, 0x61, \n"
               "                   0x61, 0xA ]\n");
    assert_has(as_yaml(map_of("A", text("1")), &llvm), " 1\n");
    assert_has(as_yaml(map_of("A", list_of(text("word"), 10, true)), NULL),
               "word,\n                   word ]\n");
}
END_TEST

START_TEST(text_that_looks_like_something_else_is_quoted)
{
    static const char *const quoted[] = { "",     "1",    "1e5", "0x1F", "1_000", "2001-01-01",
                                          "1:30", ".inf", "-1",  "No",   "null",  "~",
                                          "<<",   "=",    "a ",  "a#b" };
    static const char *const plain[] = { "SV_Position", "$Globals", "2D", "two words", "a.hlsl" };
    for (size_t i = 0; i < COUNT_OF(quoted); i++)
        assert_has(as_yaml(map_of("A", text(quoted[i])), NULL), format(" '%s'\n", quoted[i]));
    for (size_t i = 0; i < COUNT_OF(plain); i++)
        assert_has(as_yaml(map_of("A", text(plain[i])), NULL), format("  %s\n", plain[i]));
}
END_TEST

/* Every value in the text, whose keys are all "K", must be `wanted`. Returns their number. */
static size_t count_values(const char *written, struct span wanted)
{
    yaml_parser_t parser;
    yaml_document_t document;
    ck_assert(yaml_parser_initialize(&parser));
    yaml_parser_set_input_string(&parser, span_of(written).data, strlen(written));
    ck_assert_msg(yaml_parser_load(&parser, &document), "%s in %.999s", parser.problem, written);
    size_t count = 0;
    for (const yaml_node_t *node = document.nodes.start; node < document.nodes.top; node++) {
        if (node->type != YAML_SCALAR_NODE)
            continue;
        const struct span value = { node->data.scalar.value, node->data.scalar.length };
        if (!span_is(value, "K")) {
            assert_same_bytes(value, wanted);
            count++;
        }
    }
    yaml_document_delete(&document);
    yaml_parser_delete(&parser);
    return count;
}

/* As a key's value, as an item, and on one line; and in a comment. */
static void assert_text_survives(struct span string)
{
    struct node *const value = node_text(test_arena(), string);
    value->comment = format("%.99s", text_of(string));
    struct node *const places = list_of(value, 1, false);
    node_push(test_arena(), places, list_of(value, 1, false));
    node_push(test_arena(), places, list_of(list_of(value, 2, true), 1, true));
    node_push(test_arena(), places, node_wrap(test_arena(), "K", value));
    node_push(test_arena(), places, map_of("K", value));
    const struct node *const root = map_of("K", places);

    const char *const texts[] = { as_yaml(root, NULL), as_json(root) };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        ck_assert_uint_eq(count_values(texts[i], string), 6);
        assert_lacks(texts[i], "\033");

        struct diagnostics found = { .arena = test_arena() };
        struct document read;
        struct source source;
        struct named_bytes macro = { "a", span_of("changed") };
        ck_assert(macros_expand(&found, span_of(texts[i]), &(struct named_list){ { &macro, 1 } },
                                &source));
        ck_assert(yaml_read(&found, &source, 1, &read));
        assert_same_bytes(node_get(node_get(read.root, "K")->list.items[4], "K")->text, string);
    }
}

START_TEST(any_text_is_read_back_by_libyaml)
{
    static const char *const pieces[] = {
        "a",
        "1",
        "no",
        " ",
        " ",
        "\n",
        "\n",
        "\n",
        "\t",
        "\r",
        "'",
        "\"",
        "\\",
        "#",
        ":",
        "-",
        "?",
        ",",
        "[",
        "]",
        "{",
        "&",
        "*",
        "!",
        "|",
        ">",
        "%TAG ",
        "@",
        "---",
        "...",
        "[[a=b]]",
        "[[a=",
        "]]",
        "\\ud83d\\ude00",
        "\033",
        "\x7F",
        "é",
        "😀",
        "\xC2\x85",
        "\xC2\xA0",
        "\xE2\x80\xA8",
        "\xEF\xBB\xBF",
        "\xEF\xBF\xBF",
        "",
    };
    uint64_t seed = (uint64_t)_i;
    for (int round = 0; round < 500; round++) {
        struct buffer string = { .arena = test_arena() };
        /* Half of the rounds keep to the first few, which literal blocks can hold. */
        const size_t choices = round % 2 ? COUNT_OF(pieces) : 9;
        for (uint32_t length = next_random(&seed) % 7; length > 0; length--) {
            const char *const piece = pieces[next_random(&seed) % choices];
            buffer_append(&string, piece[0] ? span_of(piece) : from_hex("00"));
        }
        assert_text_survives(buffer_span(&string));
    }
}
END_TEST

START_TEST(long_gaps_are_written_so_that_they_can_be_read)
{
    for (const char *blank = " \t\n"; *blank; blank++) {
        struct buffer string = { .arena = test_arena() };
        buffer_text(&string, "a\n");
        buffer_fill(&string, (uint8_t)*blank, 200000);
        buffer_text(&string, "b");
        assert_text_survives(buffer_span(&string));
        assert_text_survives(span_from(buffer_span(&string), 2));
    }
}
END_TEST

START_TEST(a_long_gap_in_a_comment_is_broken_up)
{
    struct node *const value = text("a");
    value->comment = format("b%sc", repeated(" ", 20000));
    assert_lacks(as_yaml(map_of("A", value), NULL), repeated(" ", LIMIT_GAP_BYTES));
}
END_TEST

START_TEST(code_is_a_literal_block)
{
    static const char *const lines[] = { "[[vk::binding(0)]] Texture2D t;",
                                         "[[2 x i32] [i32 1, i32 2]]", "[[vk::x(a=1)]]",
                                         "\tret ; \xC3\xA9" };
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_has(as_yaml(map_of("A", text(format("a\n%s\n", lines[i]))), NULL),
                   format(":               |\n  a\n  %s\n", lines[i]));
    assert_has(as_yaml(map_of("A", text("[[unroll]]\n")), NULL), " !!str |\n  [[unroll]]\n");
    assert_has(as_yaml(map_of("A", text(format("a%sb\n", repeated(" ", 20000)))), NULL), " |\n");
}
END_TEST

static const struct {
    struct node node;
    const char *yaml;
} yaml_scalars[] = {
    { { NODE_FLOAT, .number = 0x80000000 }, "-0.0" },
    { { NODE_FLOAT, .number = 0x3727C5AC }, "1.0e-05" },
    { { NODE_FLOAT, .number = 0x49742400 }, "1.0e+06" },
    { { NODE_FLOAT, .number = 0x7F7FFFFF }, "3.4028235e+38" },
    { { NODE_FLOAT, .number = 0x40000000 }, "2" },
    { { NODE_FLOAT, .number = 0x7FC0000E }, "nan(0x7FC0000E)" },
    { { NODE_NUMBER, .name = "Null" }, "'Null'" },
    { { NODE_NUMBER, .name = "Off" }, "'Off'" },
    { { NODE_NUMBER, .name = "None" }, "None" },
};

START_TEST(other_loaders_see_the_same_type)
{
    struct buffer out = { .arena = test_arena() };
    yaml_write_inline(&out, &yaml_scalars[_i].node);
    ck_assert_str_eq(buffer_string(&out), yaml_scalars[_i].yaml);
}
END_TEST

START_TEST(text_that_would_mean_an_absent_key_is_hex)
{
    assert_has(as_yaml(map_of("A", text("<none>")), NULL), "{ hex: 3c6e6f6e653e }");
}
END_TEST

START_TEST(a_tag_character_is_escaped_in_each_notation)
{
    struct node *const value = text("\xF3\xA0\x81\x81");
    value->comment = "\xF3\xA0\x81\x81";
    assert_has(as_yaml(map_of("A", value), NULL), "\"\\U000E0041\"  # \\xF3\\xA0\\x81\\x81\n");
    ck_assert_str_eq(as_json(value), "\"\\uDB40\\uDC41\"\n");
}
END_TEST

START_TEST(macros_never_change_a_dump)
{
    const struct span container = container_of("[[=]", span_of("[[a=b]]"));
    const struct span with_sources = build(
        "Parts: [{ Name: SRCI, SourceInfo: { Names: { Entries: [{ FileName: \"[\\x5Ba]]\" }] },\n"
        "  Contents: { Header: { Type: None }, Entries: [{ FileContent: \"1\\n[\\x5Ba=b]]\\n\" }] "
        "} } }]");
    const struct span sources = part_of(with_sources, "SRCI");
    assert_has(hex_string(test_arena(), sources),
               hex_string(test_arena(), span_of("1\n[[a=b]]\n")));
    dxcy_define_macro(test_context(), "a", "changed");
    for (unsigned flags = 0; flags <= DXCY_JSON; flags += DXCY_JSON) {
        assert_round_trip(container, flags);
        assert_has(assert_round_trip(with_sources, flags).text, "a=b");
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, yaml_is_laid_out_as_obj2yaml_does);
    tcase_add_test(tests, json_is_the_same_tree);
    tcase_add_loop_test(tests, json_quotes_what_a_reader_would_change, 0, COUNT_OF(json_scalars));
    tcase_add_test(tests, long_lists_wrap_in_either_style);
    tcase_add_test(tests, text_that_looks_like_something_else_is_quoted);
    tcase_add_loop_test(tests, any_text_is_read_back_by_libyaml, 0, 4);
    tcase_add_test(tests, long_gaps_are_written_so_that_they_can_be_read);
    tcase_add_test(tests, a_long_gap_in_a_comment_is_broken_up);
    tcase_add_test(tests, code_is_a_literal_block);
    tcase_add_test(tests, text_that_would_mean_an_absent_key_is_hex);
    tcase_add_test(tests, a_tag_character_is_escaped_in_each_notation);
    tcase_add_loop_test(tests, other_loaders_see_the_same_type, 0, COUNT_OF(yaml_scalars));
    tcase_add_test(tests, macros_never_change_a_dump);
}
