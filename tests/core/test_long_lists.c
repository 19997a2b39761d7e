/* Long lists, whose items are packed while a document is read. */
#include "support/support.h"

#include "tree/lazy_list.h"
#include "tree/read.h"

enum {
    /* Enough items for several batches. */
    MANY = 3000,
};

static const struct node *read_tree(const char *yaml, enum long_lists long_lists)
{
    struct diagnostics found = { .arena = test_arena() };
    struct document document;
    ck_assert(yaml_read(&found, &(struct source){ span_of(yaml) }, 1, long_lists, &document));
    return document.root;
}

static void describe_place(struct buffer *out, struct place place)
{
    buffer_printf(out, "@%u:%u ", place.line, place.column);
}

/* Writes down all that the mapper can learn of a tree, and returns how many lists were lazy. */
static size_t describe(struct buffer *out, const struct node *node)
{
    size_t lazy = node->kind == NODE_LAZY_LIST;
    node = node_unpack(out->arena, node);
    describe_place(out, node->place);
    if (node->kind == NODE_TEXT) {
        const struct located_text text = node_located_text(out->arena, node);
        buffer_printf(out, "%s%s", node->plain ? "" : "'", text_of(node->text));
        describe_place(out, located_place(&text, text.text.size));
    } else if (node_is_list(node)) {
        for (struct item_walk walk = item_walk_start(out->arena, node); walk.left > 0;)
            lazy += describe(out, item_walk_next(&walk));
    }
    for (size_t i = 0; node->kind == NODE_MAP && i < node->entries.count; i++) {
        const struct entry *const entry = &node->entries.items[i];
        buffer_printf(out, "%s%s", entry->owner == node ? "" : "<<", text_of(entry->key));
        describe_place(out, entry->place);
        lazy += describe(out, entry->value);
    }
    buffer_text(out, node_is_list(node) ? "]\n" : node->kind == NODE_MAP ? "}\n" : "\n");
    return lazy;
}

/* libyaml's events, turned into nodes that are all kept, are the reference. */
static void assert_packing_loses_nothing(const char *yaml)
{
    struct buffer kept = { .arena = test_arena() };
    struct buffer packed = { .arena = test_arena() };
    ck_assert_uint_eq(describe(&kept, read_tree(yaml, KEEP_LONG_LISTS)), 0);
    ck_assert_uint_gt(describe(&packed, read_tree(yaml, PACK_LONG_LISTS)), 0);
    assert_same_bytes(buffer_span(&packed), buffer_span(&kept));
}

static const char *const odd_items[] = {
    "- plain\n",
    "-\n",
    "- [ [], {}, '', { empty: }, [ 1, [ 2 ] ] ]\n",
    "- \"an\\tescape\"\n",
    "- two\n  lines\n",
    "- |\n  a literal\n  block\n",
    "- !!str 12\n",
    "- &late { a: b }\n",
    "- { &key a: b }\n",
    "- *early\n",
    "- { <<: *early, own: 1 }\n",
    "- { <<: &inline {}, own: 1 }\n",
};

START_TEST(any_item_comes_back_with_its_place)
{
    const char *const rows = repeated("- { Name: 'a b', Size: 4 }\n", MANY);
    const char *const odd = odd_items[_i];
    const char *const anchor = strchr(odd, '&');
    const char *const alias =
        anchor ? format("- *%.*s\n", (int)strcspn(anchor + 1, " "), anchor + 1) : "";
    assert_packing_loses_nothing(
        format("a: &early { x: y }\nb:\n%s%s%s%s%s", rows, odd, rows, alias, rows));
}
END_TEST

START_TEST(long_lists_may_hold_each_other)
{
    /* The nodes that an inner list only points at must outlive the packing of the outer one. */
    const char *const inner = repeated("word, ", MANY);
    const char *const outer = repeated("- { a: b }\n", MANY);
    assert_packing_loses_nothing(format("- [ %s x ]\n%s", inner, outer));
    assert_packing_loses_nothing(format("- [ %s \"\\t\" ]\n%s", inner, outer));
    assert_packing_loses_nothing(format("- &all [ %s x ]\n%s- *all\n%s", inner, outer, outer));
    assert_packing_loses_nothing(format("- [ %s 7 ]\n%s", repeated("7, ", MANY), outer));
    assert_packing_loses_nothing(format("- [ %s x ]\n%s", repeated("7, ", MANY), outer));
    assert_packing_loses_nothing(format("- %s\n%s", repeated("long", MANY), outer));
}
END_TEST

START_TEST(a_merge_key_takes_a_long_list)
{
    const char *const maps = repeated("{ Name: PRIV }, ", MANY);
    assert_same_bytes(build(format("Parts: [ { <<: [ %s { Size: 4 } ] } ]", maps)),
                      build("Parts: [ { Name: PRIV, Size: 4 } ]"));
}
END_TEST

START_TEST(a_long_list_builds_each_item)
{
    struct buffer lines = { .arena = test_arena() };
    struct buffer bytes = { .arena = test_arena() };
    struct buffer tokens = { .arena = test_arena() };
    struct buffer data = { .arena = test_arena() };
    buffer_append(&tokens, WORDS(0x50, 2 + 2 * MANY));
    for (uint32_t i = 0; i < MANY; i++) {
        buffer_printf(&lines, "02000068 %x, ", i);
        buffer_append(&tokens, WORDS(0x02000068, i));
        /* With two spellings for each value, this is no packed list of bytes. */
        buffer_printf(&bytes, i % 2 ? "%u, " : "0x%x, ", i % 7);
        buffer_byte(&data, (uint8_t)(i % 7));
    }
    const struct span built =
        build(format("Parts:\n- { Name: SHEX, Code: { Profile: ps_5_0, Instructions: [ %s ] } }\n"
                     "- { Name: TEST, Data: [ %s ] }\n",
                     buffer_string(&lines), buffer_string(&bytes)));
    assert_same_bytes(part_of(built, "SHEX"), buffer_span(&tokens));
    assert_same_bytes(part_of(built, "TEST"), buffer_span(&data));
}
END_TEST

START_TEST(an_error_in_a_long_list_has_its_place)
{
    const char *const rows = repeated("- Name: PRIV\n", MANY);
    assert_refused(format("Parts:\n%s- { Name: PRIV, Sise: 4 }\n%s", rows, rows),
                   "in.yaml:3002:17: error: unknown key 'Sise'");
    assert_refused(format("Parts:\n%s- Name: PRIV\n  Name: PRIV\n%s", rows, rows),
                   "in.yaml:3003:3: error: duplicate key 'Name'; it is already given on line 3002");
    assert_refused(format("Parts:\n%s- { Name: PRIV, Data: 12x4 }\n%s", rows, rows),
                   "in.yaml:3002:25: error: 'x' in Data is not a hex digit");
    assert_refused(format("Parts: []\nHeader:\n%s", rows), "not a list");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, any_item_comes_back_with_its_place, 0, COUNT_OF(odd_items));
    tcase_add_test(tests, long_lists_may_hold_each_other);
    tcase_add_test(tests, a_merge_key_takes_a_long_list);
    tcase_add_test(tests, a_long_list_builds_each_item);
    tcase_add_test(tests, an_error_in_a_long_list_has_its_place);
}
