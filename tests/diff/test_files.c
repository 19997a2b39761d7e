/* dxcy_diff() on files that hold several containers, and reports on many pairs of files. */
#include "support/diff.h"

/* A container of 45 bytes whose only part is the given byte. */
static struct span tiny(unsigned byte)
{
    return build(format("Parts: [ { Name: AAAA, Data: '%02x' } ]", byte));
}

static const char *array(const char *name, unsigned byte)
{
    return as_array(name, tiny(byte));
}

static struct span joined(const char *first, const char *second, const char *third)
{
    return span_of(format("%s%s%s", first, second, third));
}

START_TEST(arrays_pair_by_name)
{
    const struct span old = joined(array("g_a", 0xa), array("g_b", 0xc), "");
    ck_assert_str_eq(changes(old, joined(array("g_a", 0xa), array("g_b", 0xd), ""), 0),
                     "array g_b:\n  AAAA Data: 0c -> 0d\n");
    /* The contents have swapped, and the names say so. */
    ck_assert_str_eq(changes(old, joined(array("g_a", 0xc), array("g_b", 0xa), ""), 0),
                     "array g_a:\n  AAAA Data: 0a -> 0c\narray g_b:\n  AAAA Data: 0c -> 0a\n");
    const struct span new = joined(array("g_z", 0xe), array("g_a", 0xd), "");
    assert_has(changes(old, new, 0), "array g_b: removed, 45 bytes\n  AAAA: removed, 1 byte\narray "
                                     "g_z: added, 45 bytes\n  AAAA: added, 1 byte\n"
                                     "array g_a:\n  AAAA Data: 0a -> 0d\n");
    assert_has(changes(old, new, DXCY_JSON),
               "\"old\": \"0a\", \"new\": \"0d\", \"container\": \"array g_a\" }");

    ck_assert_int_eq(dxcy_set_document(test_context(), 1), DXCY_OK);
    assert_same(old, joined(array("g_x", 0xa), array("g_b", 0xd), ""), 0);
}
END_TEST

START_TEST(arrays_with_other_names_pair_in_order)
{
    assert_has(changes(joined(array("g_a", 0xa), array("g_b", 0xc), ""),
                       joined(array("x", 0xa), array("y", 0xd), ""), 0),
               "array g_b -> array y:\n  AAAA Data: 0c -> 0d\nThe text around");
}
END_TEST

START_TEST(a_header_is_its_container)
{
    const char *const header = array("g_a", 0xa);
    assert_same(span_of(header), tiny(0xa), 0);
    assert_same(span_of(header), span_of(replaced(header, "68,", "0x44,")), 0);
    assert_same(span_of(header), span_of(replaced(header, "};\n", "};\r\n")), 0);
    assert_same(span_of(header), span_of(replaced(header, ",\n};", "\n};")), 0);
    ck_assert_str_eq(changes(span_of(header), tiny(0xc), 0), "AAAA Data: 0a -> 0c\n");
}
END_TEST

START_TEST(the_text_around_the_arrays_counts)
{
    ck_assert_int_eq(dxcy_set_context_lines(test_context(), 0), DXCY_OK);
    const struct span old =
        joined("#if 0\n//\nmov\nret\n#endif\n", array("g_a", 0xa), "int n = 1;\n");
    const struct span new =
        joined("#if 0\n//\nadd\nnop\nret\n#endif\n", array("g_a", 0xc), "int n = 2;\n");
    ck_assert_str_eq(changes(old, new, 0),
                     "AAAA Data: 0a -> 0c\n"
                     "The text around the arrays changed too:\n"
                     "  @@ -11 +12 @@ const BYTE g_a[] = {\n  - int n = 1;\n  + int n = 2;\n");
    assert_has(changes(old, new, DXCY_JSON), "\"-int n = 1;\"");
    ck_assert_str_eq(changes(old, span_of(replaced(text_of(new), "n = 2", "n = 1")), 0),
                     "AAAA Data: 0a -> 0c\n");
    const struct span relisted = span_of(replaced(text_of(old), "mov", "add"));
    ck_assert_str_eq(changes(old, relisted, 0),
                     "The text around the arrays changed:\n  @@ -3 +3 @@\n  - mov\n  + add\n");
    assert_same(old, relisted, DXCY_IGNORE_DEBUG);
    /* A block that is no listing is somebody's code. */
    assert_has(changes(joined("#if 0\nint m;\n#endif\n", array("g_a", 0xa), ""),
                       joined("#if 0\nint k;\n#endif\n", array("g_a", 0xc), ""), 0),
               "  + int k;\n");
    /* What follows an #else is compiled. */
    assert_has(changes(joined("#if 0\n#else\nint m;\n#endif\n", array("g_a", 0xa), ""),
                       joined("#if 0\n#else\nint k;\n#endif\n", array("g_a", 0xc), ""), 0),
               "  + int k;\n");
}
END_TEST

START_TEST(a_header_may_gain_its_first_array)
{
    const struct outcome outcome =
        try_diff(span_of("#pragma once\n"), joined("#pragma once\n", array("g_a", 0xa), ""), 0);
    assert_has(outcome.text, "array g_a: added, 45 bytes\n  AAAA: added, 1 byte\nThe text around "
                             "the arrays changed too:\n  @@ -1 +1,4 @@\n"
                             "    #pragma once\n  + const BYTE g_a[] = {");
    ck_assert_str_eq(outcome.messages, "");

    const struct span added = joined(array("g_a", 0xa), "int n;\n", "");
    dxcy_diff(test_context(), NULL, NULL, 0, "b", added.data, added.size, 0);
    assert_has(dxcy_result(test_context(), NULL), "  + int n;\n");
}
END_TEST

START_TEST(other_text_is_a_unified_diff)
{
    ck_assert_int_eq(dxcy_set_context_lines(test_context(), 1), DXCY_OK);
    const struct span old = span_of("int a;\r\nint b;\r\n\n\n\n\tint c;");
    const struct span new = span_of("int a;\r\n\n\n\n\tint c;\nint \033;\n");
    const struct outcome outcome = try_diff(old, new, DXCY_SALVAGE);
    ck_assert_str_eq(outcome.text,
                     "--- a\n+++ b\n@@ -1,3 +1,2 @@\n int a;\r\n-int b;\r\n \n"
                     "@@ -5,2 +4,3 @@ int b;\n \n-\tint c;\n\\ No newline at end of file\n"
                     "+\tint c;\n+int \\x1B;\n");
    ck_assert_str_eq(outcome.messages, "");
    ck_assert_str_eq(changes(span_of(""), span_of("int a;\n"), DXCY_SALVAGE),
                     "--- a\n+++ b\n@@ -0,0 +1 @@\n+int a;\n");
    assert_has(
        changes(span_of("\xEF\xBB\xBFint a;\n"), span_of("\xEF\xBB\xBFint b;\n"), DXCY_SALVAGE),
        "\n-int a;\n+int b;\n");
    ck_assert_int_eq(try_diff(old, new, 0).status, DXCY_BAD_INPUT);
}
END_TEST

/* Each letter of `contents` is a container with that byte, and anything else is itself. */
static struct span bundle(const char *contents)
{
    struct buffer bytes = { .arena = test_arena() };
    buffer_u32(&bytes, 1);
    for (const char *c = contents; *c; c++) {
        if (*c >= 'a' && *c <= 'f')
            buffer_append(&bytes, tiny((unsigned)(*c - 'a') + 0xa));
        else
            buffer_byte(&bytes, (uint8_t)*c);
    }
    return buffer_span(&bytes);
}

START_TEST(scanned_containers_pair_in_order)
{
    ck_assert_str_eq(changes(bundle("ac"), bundle("ead"), DXCY_SCAN),
                     "offset 0x4: added, 45 bytes\n  AAAA: added, 1 byte\n"
                     "offset 0x31 -> offset 0x5e:\n  AAAA Data: 0c -> 0d\n");
    ck_assert_str_eq(
        changes(bundle("a-c"), bundle("a+c"), DXCY_SCAN),
        "The bytes around the containers changed:\n"
        "      01000000                          ....\n     ... \n  -   2d                         "
        "       -\n  +   2b                                +\n     ... \n");
    ck_assert_str_eq(changes(bundle("ac"), bundle("ca"), DXCY_SCAN),
                     "The containers changed places\n");
    ck_assert_str_eq(changes(bundle("ac"), bundle("ad"), 0),
                     "offset 0x31:\n  AAAA Data: 0c -> 0d\n");
}
END_TEST

START_TEST(a_warning_names_its_container)
{
    const struct span cut = build("Parts: [ { Name: RTS0, Data: '0a' } ]");
    struct buffer old = { .arena = test_arena() };
    buffer_append(&old, bundle("a"));
    buffer_append(&old, cut);
    const struct span new = with_word(buffer_span(&old), old.size - 4, 0);
    assert_has(try_diff(buffer_span(&old), new, DXCY_SCAN).messages,
               "a: warning: offset 0x31: part 0 (RTS0) is kept as Data");
}
END_TEST

static struct span shader(const char *creator, const char *code)
{
    return build(format("Parts:\n- { Name: RDEF, Reflection: { Profile: ps_5_0, Creator: %s } }\n"
                        "- { Name: SHEX, Code: { Assembly: \"ps_5_0\\ndcl_temps 1\\n%sret\" } }\n",
                        creator, code));
}

/* Reports on a compiler upgrade that drops a `nop` from two of four shaders. */
static struct outcome upgrade(unsigned flags)
{
    const struct {
        const char *path;
        struct span old;
        struct span new;
    } files[] = {
        { "one.cso", shader("v1", "nop\\n"), shader("v2", "") },
        { "two.cso", shader("v1", "nop\\nretc_z r0.x\\n"), shader("v2", "retc_z r0.x\\n") },
        { "three.cso", shader("v1", ""), shader("v2", "") },
        { "same.cso", shader("v1", ""), shader("v1", "") },
        { "new.cso", { NULL, 0 }, shader("v2", "") },
        { "data.cso", tiny(0xa), tiny(0xc) },
    };
    dxcy_report *const report = dxcy_report_new();
    struct buffer text = { .arena = test_arena() };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const dxcy_status status = dxcy_report_add(
            test_context(), report, files[i].path, files[i].old.data ? "a" : NULL,
            files[i].old.data, files[i].old.size, "b", files[i].new.data, files[i].new.size, flags);
        ck_assert_int_eq(status, strcmp(files[i].path, "same.cso") == 0 ? DXCY_OK : DXCY_FOUND);
        buffer_text(&text, dxcy_result(test_context(), NULL));
    }
    struct outcome outcome =
        outcome_of(test_context(), dxcy_report_finish(test_context(), report, 1, flags));
    dxcy_report_free(report);
    outcome.text = format("%s%s", buffer_string(&text), outcome.text);
    return outcome;
}

START_TEST(a_report_is_printed_as_it_grows)
{
    const struct outcome outcome = upgrade(DXCY_BRIEF);
    ck_assert_int_eq(outcome.status, DXCY_FOUND);
    ck_assert_str_eq(outcome.text,
                     "changed: one.cso\nchanged: two.cso\nchanged: three.cso\n"
                     "added: new.cso\nchanged: data.cso\n"
                     "4 changed, 1 added, 0 removed, 1 the same; 1 other file not compared\n");
    assert_has(upgrade(DXCY_JSON).text,
               "\"path\": \"Creator\", \"old\": \"v1\", \"new\": \"v2\" }");
}
END_TEST

START_TEST(a_summary_tells_each_change_once)
{
    /* Without a `nop` or a `retc_z`, which take 4 and 12 bytes. */
    const size_t size = shader("v1", "").size;
    const char *const text = upgrade(DXCY_STAT).text;
    assert_has(text, format("\none.cso    %zu -> %zu (-", size + 4, size));
    assert_has(text, "  2 -> 1 (-50.0%)\ntwo.cso ");
    assert_has(text, format("\nnew.cso    added, %zu ", size));
    assert_has(text, format("\nTotal      %zu -> %zu (+", 4 * size + 20 + 45, 5 * size + 12 + 45));
    assert_has(text, "  7 -> 6 (-14.3%)\n\n"
                     "In 3 files:\n  RDEF Creator: v1 -> v2\n"
                     "In 2 files:\n  SHEX: instructions changed\n  SHEX:\n    - nop\n"
                     "Only in data.cso:\n  AAAA Data: changed\n\n4 changed, 1 added");
    assert_lacks(text, "same.cso");
    assert_lacks(upgrade(DXCY_STAT | DXCY_BRIEF).text, "one.cso");

    const char *const json = upgrade(DXCY_STAT | DXCY_JSON).text;
    assert_has(json, format("{ \"path\": \"new.cso\", \"old_size\": null, \"new_size\": %zu, "
                            "\"old_instructions\": null, \"new_instructions\": 1 }",
                            size));
    assert_has(json, "\n  \"old_instructions\": 7,\n  \"new_instructions\": 6,\n");
    assert_has(
        json,
        "{ \"count\": 3, \"text\": \"RDEF Creator: v1 -> v2\", \"first_file\": \"one.cso\" }");
}
END_TEST

START_TEST(a_field_with_a_new_value_in_each_file_is_one_change)
{
    dxcy_report *const report = dxcy_report_new();
    const struct span old = shader("v1", "");
    for (int i = 0; i < 3; i++) {
        const struct span new = shader(format("v2.%d", i), i == 0 ? "nop\\n" : "");
        dxcy_report_add(test_context(), report, format("%d.cso", i), "a", old.data, old.size, "b",
                        new.data, new.size, DXCY_STAT);
    }
    const dxcy_status status = dxcy_report_finish(test_context(), report, 0, DXCY_STAT);
    dxcy_report_free(report);
    assert_has(outcome_of(test_context(), status).text,
               "\nIn 3 files:\n  RDEF Creator: changed in various ways\n"
               "Only in 0.cso:\n  SHEX: instructions changed\n\n3 changed");
}
END_TEST

START_TEST(a_summary_lists_only_so_many_changes)
{
    struct buffer parts = { .arena = test_arena() };
    for (int i = 0; i < 45; i++)
        buffer_printf(&parts, "{ Name: P%03d, Data: '' },", i);
    const struct span new = span_of(format("Parts: [ %s ]", buffer_string(&parts)));
    assert_has(changes(span_of("Parts: []"), new, DXCY_STAT),
               "  P039: added\nNot listed: 5 more, each in 1 file\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, arrays_pair_by_name);
    tcase_add_test(tests, arrays_with_other_names_pair_in_order);
    tcase_add_test(tests, a_header_is_its_container);
    tcase_add_test(tests, the_text_around_the_arrays_counts);
    tcase_add_test(tests, a_header_may_gain_its_first_array);
    tcase_add_test(tests, other_text_is_a_unified_diff);
    tcase_add_test(tests, scanned_containers_pair_in_order);
    tcase_add_test(tests, a_warning_names_its_container);
    tcase_add_test(tests, a_report_is_printed_as_it_grows);
    tcase_add_test(tests, a_summary_tells_each_change_once);
    tcase_add_test(tests, a_field_with_a_new_value_in_each_file_is_one_change);
    tcase_add_test(tests, a_summary_lists_only_so_many_changes);
}
