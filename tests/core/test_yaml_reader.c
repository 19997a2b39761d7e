/* Text to a tree: macros, anchors, merge keys, documents, and their limits. */
#include "support/support.h"

#include "base/limits.h"
#include "tree/read.h"
#include "tree/write.h"
#include "tree/yaml/prepare.h"

struct result {
    struct document document;
    /* The tree on one line, or the first error as "line:column: message". */
    const char *text;
};

static struct result read_with(const char *text, const char *value_of_v, size_t number)
{
    struct diagnostics found = { .arena = test_arena() };
    struct named_bytes macro = { "V", span_of(value_of_v) };
    struct source source;
    struct result result = { 0 };
    if (macros_expand(&found, span_of(text), &(struct named_list){ { &macro, 1 } }, &source) &&
        yaml_read(&found, &source, number, &result.document)) {
        struct buffer out = { .arena = test_arena() };
        yaml_write_inline(&out, node_unpack(test_arena(), result.document.root));
        result.text = buffer_string(&out);
    } else {
        const struct diagnostic *const first = &found.list.items[0];
        result.text = format("%u:%u: %s", first->place.line, first->place.column, first->message);
    }
    return result;
}

static struct result read_text(const char *text)
{
    return read_with(text, "v", 1);
}

struct example {
    const char *input;
    const char *result;
};

static const struct example documents[] = {
    { "a: &x [b, c]\nd: *x", "{ a: [ b, c ], d: [ b, c ] }" },
    { "[&x a, *x, &x b, *x]", "[ a, a, b, b ]" },
    { "[&k a, {*k : b}]", "[ a, { a: b } ]" },
    /* The first of equal keys counts. */
    { "{<<: [{a: b}, {a: c, <<: {d: e}}], a: f}", "{ a: f, a: b, a: c, d: e }" },
    { "{'<<': a}", "{ <<: a }" },
    { "[!!str a, ! b, !!seq [c], !!map {}]", "[ a, b, [ c ], {} ]" },
    { "%YAML 1.2\n--- a", "a" },

    { "[[V]] [[V=d]] [[W=d=e]] [[W=]]x [[W]] [[ V]]", "\"v v d=e x [\\u005BW]] [\\u005B V]]\"" },
    { "[[[V]]]", "[ v ]" },
    { "x[[W=[[V]]]][[V]x[[", "\"x[\\u005BW=v]][\\u005BV]x[\\u005B\"" },
    { "{ \"a\": \"[[V]] [[W=d]]\" }", "{ a: \"v [\\u005BW=d]]\" }" },

    { "a:\n\t\n\t # b\n  c: d\r\n\t\r\n\t", "{ a: { c: d } }" },
    { "a: |\n b\n \t\n \t#c\n\t\n", "{ a: \"b\\n\\t\\n\\t#c\\n\" }" },
    { "{\"a\":\"\\ud83d\\uDE00 \\\\ud83d\\u00e9\"}", "{ a: '😀 \\ud83dé' }" },
    { "{\"a\":\"b \xC2\x85 \xE2\x80\xA8 \xE2\x80\xA9 \x7F\xC2\x80\xEF\xBF\xBE\"}",
      "{ a: \"b \\u0085 \\u2028 \\u2029 \\u007F\\u0080\\uFFFE\" }" },
    { "\t{\"a\"\n:\n\"b\\\"\", # it's\n\"c\"\t: 1}\t", "{ a: 'b\"', c: '1' }" },

    /* A quoted first key does not make a flow map JSON. */
    { "{ \"a\": [[W=d]] }", "{ a: d }" },
    { "{ \"a\": \"[[W=d]]\", b: c }", "{ a: d, b: c }" },
    { "{ \"a\": '\\ud83d\\ude00' }", "{ a: '\\ud83d\\ude00' }" },
    /* In a block, a macro has an identifier for its name, and ends in that block. */
    { "a: |-\n [[V]] [[W=d]]\nb: [[w::x=c]]", "{ a: v d, b: c }" },
    { "a: >-\n [[w::x(y=1)]]", "{ a: \"[\\u005Bw::x(y=1)]]\" }" },
    { "a: |-\n [[W=\nb: c]]", "{ a: \"[\\u005BW=\", b: 'c]]' }" },
    { "- !!str |-\n [[V]]\n- |-\n [[V]]", "[ \"[\\u005BV]]\", v ]" },

    /* Literal blocks, with their indents and final line ends. */
    { "- |\n\n  a\n   b\n\n- |-\n a\n\n- |+\n a\n\n- |\n a",
      "[ \"\\na\\n b\\n\", a, \"a\\n\\n\", a ]" },
    { "- 'k': &x |1 # c\r\n    a\r\n\r\n   b\r\n  l: *x",
      "[ { k: \" a\\n\\nb\\n\", l: \" a\\n\\nb\\n\" } ]" },
    { "a:\n  |\n  b\n\t\n  c\n  ", "{ a: \"b\\n\\nc\\n\" }" },
    { "a: >\n  b\n\t\n  c\n", "{ a: \"b\\nc\\n\" }" },
    { "a: |\n  \tb\n", "{ a: \"\\tb\\n\" }" },
    { "a: |\n\nb: |2+\n\nc: |\n  d\r  e", "{ a: '', b: \"\\n\", c: \"d\\ne\" }" },
    { "a: \"b\n  c: |\n    d\n  \"\ne: |\n  f", "{ a: 'b c: | d ', e: f }" },
    { "a: '\\ud83d\\ude00 %TAG'", "{ a: '\\ud83d\\ude00 %TAG' }" },
};

START_TEST(documents_give_their_trees)
{
    ck_assert_str_eq(read_text(documents[_i].input).text, documents[_i].result);
}
END_TEST

static const struct example mistakes[] = {
    { "# only this\n---\n", "0:0: there is no YAML document" },
    { "a: *b", "1:4: alias '*b' has no anchor" },
    { "a: &b [*b]", "1:8: alias '*b' is inside the value" },
    { "<<: [{}, a]", "1:10: the merge key '<<' takes a map" },
    { "<<: {}\n<<: {}", "2:1: duplicate merge key" },
    { "[a]: b", "1:1: a key must be a name" },
    { "a: !!binary YQ==", "1:4: the tag 'tag:yaml.org,2002:binary' has no meaning" },
    { "#\n%TAG !a! b\n--- c", "2:1: the directive %TAG has no meaning" },
    { "#\r%TAG !a! b\n--- c", "2:1: the directive %TAG has no meaning" },
    { "a: |\n  #if A\n\t#endif\n", "3:1: YAML does not allow a tab here" },
    { "a: >\n  #if A\n\t#endif\n", "3:1: YAML does not allow a tab here" },
    { "a: |\n  b\n  \x01\n", "3:3: YAML does not allow the control character U+0001" },
    { "{\"a\":\"\xC2\x85\", \"b\": *c}", "1:16: alias" },
    { "a: [b,\n c", "flow sequence that starts on line 1; check" },
    { "a: b: c", "1:5: mapping values are not allowed in this context; check" },

    { "é: b\r\nc:\r\n\td: e", "3:1: YAML does not allow a tab here" },
    { "a: b\n# é caf\xE9 \n",
      "2:8: byte 0xE9 is not allowed in YAML text; save the file as UTF-8" },
    { "a: b\xC3", "1:5: byte 0xC3" },
    { "a: b\n\x1A", "2:1: YAML does not allow the control character U+001A" },
    { "a: \"C:\\Users\"", "write a backslash as '\\\\'" },
    { "{\"a\": \"\\ud83d\\u0041\"}", "this is no valid escape" },
    { "```yaml\na: b\n```", "1:1: '```' is Markdown" },
    { "{\n  // a\n  \"b\": \"c\"\n}", "2:3: a comment starts with '#'" },
    { "  --- !a\n  b: c", "1:3: '---' must start its line" },
    { "---!a\nb: c", "1:1: '---' must start its line, and have a space" },
    { "a:\n  -b\n  c: d", "2:3: put a space after the '-'" },
    { "# é\r\n- a:b\r\n  c: d", "2:5: put a space after the colon of 'a'" },
    { "a: b\nc_1:d\ne: f", "2:5: put a space after the colon of 'c_1'" },
    { "a: b\nc = d\ne: f", "2:3: 'c' takes its value after ': ', not '='" },
    { "a:\xC2\xA0z\nc: d", "1:3: the no-break space U+00A0" },
    { "a: b\nc：d\ne: f", "2:2: the character U+FF1A" },
    { "– a: b\n  c: d", "1:1: the character U+2013" },
};

START_TEST(mistakes_are_named)
{
    assert_has(read_text(mistakes[_i].input).text, mistakes[_i].result);
}
END_TEST

START_TEST(places_are_those_before_macros_were_replaced)
{
    assert_has(read_with("[*a, [[V]]]", "b", 1).text, "1:2: alias");
    assert_has(read_with("[[[V]], [[W=é]], *a]", "a long value", 1).text, "1:18: alias");
    assert_has(read_with("[[[V]], *a]", "b,\n c,\n d", 1).text, "1:9: alias");
    assert_has(read_with("- [[V]]\n- [[V]]\n-  *a", "b\n- c", 1).text, "3:4: alias");
    assert_has(read_with("- [[V=b\n\n]]\n- *a", "b", 1).text, "4:3: alias");
    assert_has(read_with("- b\n-  [[V]]", "c\n- *a", 1).text, "2:4: alias");
    assert_has(read_with("- [[V]]\n- \xE9", "b\n- c", 1).text, "2:3: byte");
}
END_TEST

START_TEST(a_missing_value_is_placed_at_its_key)
{
    assert_refused("Parts:\n  - Name: PRIV\n    Size:\n\n  - Name: PRIV", "in.yaml:3:5: ");
}
END_TEST

START_TEST(one_document_is_chosen)
{
    const char *const text = "a\n--- !t [b]\n--- [*unchecked]\n---\n--- c\n---\n";
    const struct result second = read_with(text, "", 2);
    ck_assert_str_eq(second.text, "[ b ]");
    ck_assert(span_is(second.document.tag, "!t"));
    ck_assert_uint_eq(second.document.next.line, 3);
    ck_assert_str_eq(read_with(text, "", 4).text, "c");
    ck_assert_uint_eq(read_with(text, "", 5).document.next.line, 0);
    assert_has(read_with(text, "", 6).text, "document 6 is empty");
    assert_has(read_with(text, "", 7).text, "there is no document 7: the input has only 6");
    assert_has(read_with("a: b: c\n--- d", "", 2).text, "1:5: ");
    ck_assert_str_eq(read_text("a\n...\nCHECK: {{ ]").text, "a");
}
END_TEST

START_TEST(duplicate_keys_are_refused_unless_merged)
{
    assert_refused("Parts: []\nparts: []", "2:1: error: duplicate key 'Parts'");
    assert_refused("<<: { Parts: [], Parts: [] }", "1:18: error: duplicate key 'Parts'");
    assert_same_bytes(
        build("Header: { Hash: zero }\n"
              "Parts: [{ <<: [&a { Name: PRIV, Data: '01' }, *a, { Name: ABCD }], Data: '02' }]"),
        container_of("PRIV", from_hex("02")));
}
END_TEST

/* Ten lines of a dump that hold 320 times 'a'. */
static const char *hex_lines(const char *indent)
{
    return repeated(format("%s%s61616161\n", indent, repeated("61616161 ", 7)), 10);
}

static const struct node *value_of_a(const char *text)
{
    const struct node *const value = node_get(read_text(text).document.root, "a");
    ck_assert_ptr_nonnull(value);
    return value;
}

START_TEST(hex_blocks_are_packed_and_keep_their_lines)
{
    const char *const lines = hex_lines("  ");
    const struct node *const list =
        value_of_a(format("a:\n- |\n%s  62\n- &b |\n%s\n- [[V]]", lines, lines));
    ck_assert_int_eq(list->list.items[0]->kind, NODE_BYTES);
    assert_same_bytes(list->list.items[0]->bytes, span_of(format("%sb", repeated("a", 320))));
    assert_same_bytes(node_unpack(test_arena(), list->list.items[1])->text, span_of(hex_lines("")));
    ck_assert_uint_eq(list->list.items[1]->place.line, 14);
    ck_assert_uint_eq(list->list.items[2]->place.line, 26);
    assert_has(read_text(format("a: |\n%sb: c: d", lines)).text, "12:5: ");

    const char *const two = format("a: |\n%s---\na: |\n%s  62\n", lines, lines);
    ck_assert_uint_eq(node_get(read_with(two, "", 2).document.root, "a")->bytes.size, 321);
    ck_assert_uint_eq(read_text(two).document.next.line, 12);
}
END_TEST

START_TEST(lines_that_only_look_like_a_block_stay_text)
{
    const char *const lines = hex_lines("  ");
    const char *const bare = hex_lines("");
    assert_same_bytes(value_of_a(format("a: |\n  b: |\n%s", lines))->text,
                      span_of(format("b: |\n%s", bare)));
    assert_same_bytes(value_of_a(format("a: |\n%s  FF\n", lines))->text,
                      span_of(format("%sFF\n", bare)));
    assert_same_bytes(value_of_a(format("a: |1 # |\n%s", lines))->text, span_of(hex_lines(" ")));
    assert_same_bytes(value_of_a(format("a: > # |\n%s", lines))->text,
                      span_of(format("%s61616161\n", repeated("61616161 ", 79))));
    assert_same_bytes(value_of_a(format("a: |\n x\nb: '|\n%s'", lines))->text, span_of("x\n"));
}
END_TEST

START_TEST(packing_changes_no_item)
{
    const char *const ones = repeated("'1', ", 300);
    const char *const plain = repeated("1, ", 300);
    static const struct example items[] = { { "256", "'256'" },        { "010", "'010'" },
                                            { "'0x10'", "'0x10'" },    { "0x10", "'0x10'" },
                                            { "0x1", "'0x1'" },        { "[a]", "[ a ]" },
                                            { "&a 2, *a", "'2', '2'" } };
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        ck_assert_str_eq(read_text(format("[%s%s]", plain, items[i].input)).text,
                         format("[ %s%s ]", ones, items[i].result));
        ck_assert_str_eq(read_text(format("[%s, %s 256]", items[i].input, plain)).text,
                         format("[ %s, %s'256' ]", items[i].result, ones));
    }
    assert_has(read_text(format("[%s !a 1]", plain)).text, "the tag '!a'");
    assert_has(read_text(format("[%s", plain)).text, "did not find");
}
END_TEST

static const char *nested(size_t depth, const char *inside)
{
    return format("%s%s%s", repeated("[", depth), inside, repeated("]", depth));
}

START_TEST(depth_is_limited)
{
    assert_has(read_text(nested(256, "a")).text, "[ a ]");
    assert_has(read_text(nested(257, "a")).text,
               "1:257: lists and maps are nested deeper than the limit of 256");
    assert_has(read_with(format("%s\n--- a", nested(257, "a")), "", 2).text, "limit of 256");
    assert_has(read_text(format("- &a %s\n- %s", nested(200, "a"), nested(55, "*a"))).text,
               "[ a ]");
    assert_has(read_text(format("- &a %s\n- %s", nested(200, "a"), nested(56, "*a"))).text,
               "2:59: lists");
}
END_TEST

START_TEST(growth_is_limited)
{
    const char *const mebibyte = repeated("x", MIB);
    const char *const by_aliases = "aliases and merge keys add more than the limit of 64 MiB";
    assert_has(read_text(format("- &a %s\n%s", mebibyte, repeated("- *a\n", 64))).text,
               format("65:3: by here, %s", by_aliases));
    assert_has(read_with(repeated("[[V]]\n", 65), mebibyte, 1).text,
               "65:1: with '[[V]]', macros add more than the limit of 64 MiB");

    const char *doubling = "- &a []";
    for (int i = 0; i < 40; i++)
        doubling = format("%s\n- &b [*a, *a]\n- &a [*b, *b]", doubling);
    assert_has(read_text(doubling).text, by_aliases);
    assert_has(read_text(format("%s{%s}%s", repeated("{<<: ", 100),
                                repeated("abcdefghijkl,", 30000), repeated("}", 100)))
                   .text,
               by_aliases);
}
END_TEST

START_TEST(gaps_are_limited)
{
    const char *const gap = repeated(" ", MIB);
    const char *const words = repeated(" w", 9000);
    ck_assert_str_eq(read_text(format("a:%sb%s", gap, repeated("\n", 9999))).text, "{ a: b }");
    assert_has(read_text(format("a:%sb%s", gap, words)).text,
               "1:3: 1048576 bytes of white space in a row start here, but the limit is 16384");
    assert_has(read_text(format("a: b%sc%s", repeated("\t\n ", MIB), words)).text, "of white");
    ck_assert_uint_eq(value_of_a(format("a: |-\n b%s%s", gap, words))->text.size, 1 + MIB + 18000);
    ck_assert_uint_eq(value_of_a(format("{\"a\":\"%s%s\"}", gap, words))->text.size, MIB + 18000);
}
END_TEST

START_TEST(deep_flow_is_limited_by_its_cost)
{
    const char *const items = repeated("a,", 100000);
    ck_assert_ptr_nonnull(read_text(nested(30, items)).document.root);
    assert_has(read_text(nested(250, items)).text,
               "nested deep inside [ ] and { }, here 250 levels");
}
END_TEST

static const char *warnings_of(const char *yaml)
{
    const struct outcome outcome =
        try_build(format("Parts:\n- Name: ILDN\n  DebugName:\n    DebugName: %s", yaml), 0);
    ck_assert_int_eq(outcome.status, DXCY_OK);
    return outcome.messages;
}

START_TEST(text_that_yaml_would_drop_gets_a_warning)
{
    assert_has(warnings_of("'a \xC2\x85 b'"), "4:19: warning: YAML reads the character U+0085");
    assert_has(warnings_of("|\n      #if A\n     #endif\n"),
               "6:6: warning: this line is read as a YAML comment; to make it a part of the block "
               "above, indent it by 6 spaces");
    ck_assert_str_eq(warnings_of("|\n      a\n     # else\n"), "");
}
END_TEST

START_TEST(a_false_block_leaves_no_messages_behind)
{
    ck_assert_str_eq(warnings_of("'a\n      b: |\n        c'"), "");
}
END_TEST

START_TEST(every_document_is_read_in_one_pass)
{
    const struct source source = { span_of("---\n--- !dxcontainer\na: &x 1\n---\n---\nb: 2\n") };
    struct diagnostics found = { .arena = test_arena() };
    struct documents all;
    ck_assert(yaml_read_all(&found, &source, &all));
    ck_assert_uint_eq(all.list.count, 2);
    ck_assert(span_is(all.list.items[0].tag, "!dxcontainer"));
    ck_assert_uint_eq(all.list.items[0].next.line, 5);
    ck_assert(span_is(node_get(all.list.items[1].root, "b")->text, "2"));

    const struct source stale = { span_of("a: &x 1\n---\nb: *x\n") };
    ck_assert(!yaml_read_all(&found, &stale, &all));
    assert_has(found.list.items[0].message, "alias '*x' has no anchor");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_document_is_read_in_one_pass);
    tcase_add_loop_test(tests, documents_give_their_trees, 0, COUNT_OF(documents));
    tcase_add_loop_test(tests, mistakes_are_named, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, places_are_those_before_macros_were_replaced);
    tcase_add_test(tests, a_missing_value_is_placed_at_its_key);
    tcase_add_test(tests, one_document_is_chosen);
    tcase_add_test(tests, duplicate_keys_are_refused_unless_merged);
    tcase_add_test(tests, hex_blocks_are_packed_and_keep_their_lines);
    tcase_add_test(tests, lines_that_only_look_like_a_block_stay_text);
    tcase_add_test(tests, packing_changes_no_item);
    tcase_add_test(tests, depth_is_limited);
    tcase_add_test(tests, growth_is_limited);
    tcase_add_test(tests, gaps_are_limited);
    tcase_add_test(tests, deep_flow_is_limited_by_its_cost);
    tcase_add_test(tests, text_that_yaml_would_drop_gets_a_warning);
    tcase_add_test(tests, a_false_block_leaves_no_messages_behind);
}
