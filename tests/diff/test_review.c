/* What a reviewer needs: whole shaders, each change once, the application's changes first,
 * Markdown. */
#include "support/diff.h"

#define SHADER                                                                                     \
    "Parts:\n"                                                                                     \
    "- Name: RDEF\n"                                                                               \
    "  Reflection:\n"                                                                              \
    "    Profile: ps_5_0\n"                                                                        \
    "    Bindings:\n"                                                                              \
    "    - { Name: albedo, Type: Texture, Register: 0, Dimension: Texture2D, ReturnType: Float "   \
    "}\n"                                                                                          \
    "    - { Name: Frame, Type: CBuffer, Register: 0 }\n"                                          \
    "    - { Name: lights, Type: Structured, Register: 1, Dimension: Buffer, Stride: 4 }\n"        \
    "    Buffers:\n"                                                                               \
    "    - Name: Frame\n"                                                                          \
    "      Variables:\n"                                                                           \
    "      - { Name: fog, Offset: 0, Size: 4, Type: float }\n"                                     \
    "      - { Name: time, Offset: 4, Size: 4, Type: uint }\n"                                     \
    "    - Name: lights\n"                                                                         \
    "      Type: ResourceBindInfo\n"                                                               \
    "      Variables: [ { Name: $Element, Offset: 0, Size: 4, Type: int } ]\n"                     \
    "- Name: ISGN\n"                                                                               \
    "  Signature: { Parameters: [ { Name: UV, CompType: Float32, Register: 0, Mask: 3 } ] }\n"     \
    "- Name: SHEX\n"                                                                               \
    "  Code: { Assembly: \"ps_5_0\\nmov o0.x, l(1)\\nret\" }\n"

static struct span edited(const char *piece, const char *replacement)
{
    return build(replaced(SHADER, piece, replacement));
}

static struct outcome try_added(struct span new, unsigned flags)
{
    return outcome_of(test_context(),
                      dxcy_diff(test_context(), NULL, NULL, 0, "b", new.data, new.size, flags));
}

static size_t count_of(const char *text, const char *piece)
{
    size_t count = 0;
    for (; (text = strstr(text, piece)); text++)
        count++;
    return count;
}

START_TEST(an_added_shader_is_shown_whole)
{
    const char *text = try_added(build(SHADER), 0).text;
    assert_has(text, "\nBindings[albedo]: added, Texture2D at t0");
    assert_has(strstr(text, "\nConstantBuffers[Frame].time: added, uint at offset 4\n"),
               "\nSHEX:\n  + ps_5_0\n  + mov o0.x, l(1)\n  + ret\n");
    /* ILDB and STAT are copies of the code, unless there is no other. */
    text = try_added(dxc_shader("pixel-debug"), 0).text;
    ck_assert_uint_eq(count_of(text, "+ define void @main() {\n"), 1);
    assert_has(text, "\nILDB: added, ");
    assert_has(try_added(dxc_shader("pixel-full-pdb"), 0).text, "\nILDB:\n  + ");
}
END_TEST

START_TEST(a_change_of_compiler_shows_both_codes)
{
    const char *text = changes(build(SHADER), dxc_shader("pixel-ps_6_0"), 0);
    assert_has(text, "ShaderModel: 5.0 -> 6.0\n");
    assert_has(text, "\nSHEX:\n  - ps_5_0\n  - mov o0.x, l(1)\n  - ret\n");
    assert_has(text, "\n  + define void @main() {\n");
    text = changes(dxc_shader("pixel-ps_6_0"), build(SHADER), 0);
    assert_has(text, "\n  + mov o0.x, l(1)\n");
    assert_has(text, "\n  - define void @main() {\n");
}
END_TEST

static const struct {
    const char *piece;
    const char *replacement;
    const char *text;
} edits[] = {
    { "Register: 0, Dim", "Register: 5, Dim",
      "Bindings[albedo]: t0 -> t5\nRDEF: follows the changes above\n" },
    { "Mask: 3", "Mask: 7", "ISGN: follows the changes above\n" },
    { "Size: 4, Type: uint", "Size: 8, Type: uint2", "RDEF: follows the changes above\n" },
    { "Size: 4, Type: int", "Size: 4, Type: bool", "RDEF: follows the changes above\n" },
    { "      - { Name: time, Offset: 4, Size: 4, Type: uint }\n", "",
      "RDEF: follows the changes above\n" },
    { "Name: UV, CompType: Float32, Register: 0, Mask: 3",
      "Name: SV_POSITION, SystemValue: Position, CompType: Float32, Register: 0, Mask: 15",
      "ISGN: follows the changes above\n" },
    /* The interface says nothing of these fields, so they stay. */
    { "Register: 0, Dim", "Register: 5, UserPacked: true, Dim",
      "t0 -> t5\nRDEF Bindings[albedo].UserPacked: false -> true\n" },
    { "Offset: 4, Size: 4", "Offset: 8, Size: 5",
      "offset 4 -> offset 8\nRDEF Buffers[Frame].Variables[time].Size: 4 -> 5\n" },
    { "Mask: 3", "Mask: 7, ExclusiveMask: 1", "\nISGN Parameters[UV 0].ExclusiveMask: 0 -> 1\n" },
};

START_TEST(a_field_is_left_out_only_if_the_interface_has_said_it)
{
    const struct span new = edited(edits[_i].piece, edits[_i].replacement);
    assert_has(changes(build(SHADER), new, 0), edits[_i].text);
    assert_lacks(changes(build(SHADER), new, DXCY_JSON), "\"changes\": [],");
}
END_TEST

START_TEST(the_mask_of_used_components_follows_a_wider_input)
{
    assert_lacks(changes(edited("Mask: 3", "Mask: 3, ExclusiveMask: 3"),
                         edited("Mask: 3", "Mask: 7, ExclusiveMask: 7"), 0),
                 "ExclusiveMask");
}
END_TEST

START_TEST(the_profile_in_reflection_follows_the_shader_model)
{
    const char *const reflected = replaced(SHADER, "Profile: ps_5_0", "Profile: ps_4_1");
    assert_has(changes(build(SHADER), build(reflected), 0), "RDEF Profile: ps_5_0 -> ps_4_1\n");
    assert_lacks(changes(build(SHADER), build(replaced(reflected, "ps_5_0", "ps_4_1")), 0),
                 "RDEF Profile");
}
END_TEST

START_TEST(a_part_that_does_not_follow_its_module_is_shown)
{
    const struct span old = read_file("tests/bin/edits/binding-old.dxbc");
    const char *const new = dump(read_file("tests/bin/edits/binding-new.dxbc"));
    assert_has(changes(old, span_of(replaced(new, "UpperBound:      11", "UpperBound: 12")), 0),
               "\nPSV0 Resources[2].UpperBound: 3 -> 12\n");
}
END_TEST

START_TEST(an_annotation_that_says_more_than_the_interface_is_shown)
{
    const struct span old = read_file("tests/bin/edits/member-old.dxbc");
    const struct span new = read_file("tests/bin/edits/member-new.dxbc");
    assert_lacks(changes(old, new, 0), "typeAnnotations");
    assert_has(changes(old, new, DXCY_JSON), "typeAnnotations");
    const char *const precise = replaced(try_dump(new, DXCY_DISASSEMBLE).text, "!\"spare\",",
                                         "!\"spare\", i32 8, i1 true,");
    assert_has(changes(old, try_build(precise, DXCY_NO_VALIDATE).bytes, 0),
               "!\"spare\", i32 8, i1 true,");
}
END_TEST

static struct span header(struct span a, struct span b, struct span c)
{
    return span_of(format("%s%s%s", as_array("a", a), as_array("b", b), as_array("c", c)));
}

START_TEST(what_several_arrays_share_is_printed_once)
{
    const struct span old = build(SHADER);
    const struct span new = edited("l(1)", "l(2)");
    const struct span moved =
        build(replaced(replaced(SHADER, "l(1)", "l(2)"), "Register: 0, Dim", "Register: 5, Dim"));
    ck_assert_str_eq(changes(header(old, old, old), header(new, old, moved), 0),
                     "array a, array c:\n  SHEX:\n      ps_5_0\n    - mov o0.x, l(1)\n    + mov "
                     "o0.x, l(2)\n      ret\n"
                     "array c:\n  Bindings[albedo]: t0 -> t5\n  RDEF: follows the changes above\n");
    assert_has(changes(header(old, old, old), header(moved, old, moved), DXCY_STAT),
               "For the application, in b (array a, array c):\n  Bindings[albedo]: t0 -> t5\n");
}
END_TEST

START_TEST(added_arrays_share_only_if_they_are_equal)
{
    const char *const text =
        try_added(header(build(SHADER), edited("l(1)", "l(2)"), build(SHADER)), 0).text;
    assert_has(text, "array a, array c: added, ");
    assert_has(text, "\narray b: added, ");
    ck_assert_uint_eq(count_of(text, "\n  Bindings[albedo]: added"), 2);
}
END_TEST

START_TEST(a_hunk_that_one_shader_has_twice_is_printed_twice)
{
    ck_assert_int_eq(dxcy_set_context_lines(test_context(), 0), DXCY_OK);
    ck_assert_str_eq(changes(edited("ret", "nop\\nmov o0.x, l(1)"),
                             edited("l(1)\\nret", "l(2)\\nnop\\nmov o0.x, l(2)"), 0),
                     "SHEX:\n  - mov o0.x, l(1)\n  + mov o0.x, l(2)\n  ...\n  - mov o0.x, l(1)\n  "
                     "+ mov o0.x, l(2)\n");
}
END_TEST

/* File i of `count` is called "i.cso", and changes from SHADER to `change(i)`. */
static const char *report_on(size_t count, struct span (*change)(size_t i), unsigned flags)
{
    dxcy_report *const report = dxcy_report_new();
    const struct span old = build(SHADER);
    for (size_t i = 0; i < count; i++) {
        const struct span new = change(i);
        ck_assert_int_eq(dxcy_report_add(test_context(), report, format("%zu.cso", i), "a",
                                         old.data, old.size, "b", new.data, new.size, flags),
                         DXCY_FOUND);
        ck_assert_str_eq(dxcy_result(test_context(), NULL), "");
    }
    const dxcy_status status = dxcy_report_finish(test_context(), report, 0, flags);
    dxcy_report_free(report);
    return outcome_of(test_context(), status).text;
}

/* Each two of the first 100 files share an edit of code, and each later one moves its texture. */
static struct span upgraded(size_t i)
{
    return i < 100 ? edited("l(1)", format("l(%zu)", 2 + i / 2))
                   : edited("Register: 0, Dim", format("Register: %zu, Dim", i / 2));
}

START_TEST(a_summary_cuts_no_change_for_the_application)
{
    const char *const text = report_on(200, upgraded, DXCY_STAT);
    ck_assert_ptr_eq(
        strstr(text, "For the application, in 100.cso, 101.cso:\n  Bindings[albedo]: t0 -> t50\n"),
        text);
    ck_assert_uint_eq(count_of(text, "Bindings[albedo]"), 50);
    assert_has(text, "\nNot listed: 11 more, each in at most 2 files\n");
    assert_has(report_on(200, upgraded, DXCY_STAT | DXCY_JSON),
               "\"changes\": [\n    { \"count\": 2, \"text\": \"Bindings[albedo]: t0 -> t50\", "
               "\"first_file\": \"100.cso\", \"files\": [ \"100.cso\", \"101.cso\" ] },");
}
END_TEST

START_TEST(a_summary_never_shows_a_line_as_its_own_replacement)
{
#define MODULE(metadata)                                                                           \
    "Parts: [ { Name: DXIL, Program: { IR: \"!dx.version = !{!0}\\n!0 = !{i32 1, i32 5}\\n"        \
    "!dx.shaderModel = !{!{!\\\"cs\\\", i32 6, i32 5}}\\n" metadata "\" } } ]"
    const char *const text = changes(span_of(MODULE("!dx.valver = !{!{i32 1, i32 8}}")),
                                     span_of(MODULE("!dx.valver = !{!0}")), DXCY_STAT);
    assert_has(text, "    + !dx.valver = !{!N}  (where !N = !{i32 1, i32 5}");
    assert_has(
        changes(span_of(MODULE("!a = !{!1, !2, !3}\\n!1 = !{i8 1}\\n!2 = !{i8 2}\\n!3 = !{i8 3}")),
                span_of(MODULE("!a = !{!2, !3, !1}\\n!1 = !{i8 1}\\n!2 = !{i8 2}\\n!3 = !{i8 3}")),
                DXCY_STAT),
        "\n  DXIL !a: changed\n");
}
END_TEST

START_TEST(markdown_has_the_application_first_and_then_each_file)
{
    const struct span new =
        build(replaced(replaced(SHADER, "l(1)", "l(2)"), "Register: 0, Dim", "Register: 5, Dim"));
    ck_assert_str_eq(
        changes(build(SHADER), new, DXCY_MARKDOWN | DXCY_COLOR),
        "### Shaders\n\n1 changed, 0 added, 0 removed, 0 the same.\n\n"
        "#### Changes for the application\n\n```diff\nIn b:\n  Bindings[albedo]: t0 -> t5\n```\n\n"
        "#### Files\n\n<details><summary>changed: <code>b</code></summary>\n\n"
        "```diff\nSHEX:\n  ps_5_0\n- mov o0.x, l(1)\n+ mov o0.x, l(2)\n  ret\n"
        "RDEF: follows the changes above\n```\n\n</details>\n");
    ck_assert_str_eq(try_diff(new, new, DXCY_MARKDOWN).text,
                     "### Shaders\n\n0 changed, 0 added, 0 removed, 1 the same.\n");
    ck_assert_int_eq(try_diff(new, new, DXCY_MARKDOWN | DXCY_JSON).status, DXCY_BAD_USAGE);
}
END_TEST

START_TEST(names_stay_text_in_markdown)
{
    const char *text =
        changes(build(SHADER), edited("albedo", "\"a\\n```\\n@you\""), DXCY_MARKDOWN);
    assert_has(text, "name albedo -> name a\\x0A```\\x0A@you\n");
    /* An unchanged line is indented by two spaces, which would not keep it from closing the block.
     */
    const char *const old = format("/*\n```\none\n*/\n%s", as_array("a", build(SHADER)));
    text = changes(span_of(old), span_of(replaced(old, "one", "two")), DXCY_MARKDOWN);
    assert_has(text, "\n      ```\n- one\n+ two\n");
    const struct span new = build(SHADER);
    dxcy_diff(test_context(), NULL, NULL, 0, "</code>&\n\n# x", new.data, new.size, DXCY_MARKDOWN);
    assert_has(dxcy_result(test_context(), NULL), "<code>&#60;/code&#62;&#38;\\x0A\\x0A# x</code>");
}
END_TEST

static struct span long_or_short(size_t i)
{
    return edited("ret", format("%sret", repeated("mov o1.xyzw, v1.xyzw\\n", i % 2 ? 1 : 4000)));
}

static struct span with_long_name(size_t i)
{
    return build(replaced(replaced(SHADER, "ret", repeated("mov o1.xyzw, v1.xyzw\\n", 40)),
                          "albedo", format("%s%zu", repeated("a", 200), i)));
}

START_TEST(markdown_keeps_to_its_size)
{
    const char *text = report_on(4, long_or_short, DXCY_MARKDOWN);
    ck_assert_uint_le(strlen(text), 60000);
    ck_assert_uint_gt(strlen(text), 50000);
    ck_assert_uint_eq(count_of(text, " more lines.**\n"), 2);
    ck_assert_uint_eq(count_of(text, "\n  ret\n```\n"), 2);

    text = report_on(250, with_long_name, DXCY_MARKDOWN);
    ck_assert_uint_le(strlen(text), 60000);
    const size_t shown = count_of(text, "<details>");
    ck_assert_uint_gt(shown, 20);
    ck_assert_uint_eq(count_of(text, "\n```"), 2 * (shown + 1));
    assert_has(text, format("**Not shown: %zu more files.**\n", 250 - shown));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_added_shader_is_shown_whole);
    tcase_add_test(tests, a_change_of_compiler_shows_both_codes);
    tcase_add_test(tests, the_mask_of_used_components_follows_a_wider_input);
    tcase_add_test(tests, the_profile_in_reflection_follows_the_shader_model);
    tcase_add_test(tests, a_part_that_does_not_follow_its_module_is_shown);
    tcase_add_test(tests, an_annotation_that_says_more_than_the_interface_is_shown);
    tcase_add_test(tests, what_several_arrays_share_is_printed_once);
    tcase_add_test(tests, added_arrays_share_only_if_they_are_equal);
    tcase_add_test(tests, a_hunk_that_one_shader_has_twice_is_printed_twice);
    tcase_add_test(tests, a_summary_cuts_no_change_for_the_application);
    tcase_add_test(tests, a_summary_never_shows_a_line_as_its_own_replacement);
    tcase_add_test(tests, markdown_has_the_application_first_and_then_each_file);
    tcase_add_test(tests, names_stay_text_in_markdown);
    tcase_add_test(tests, markdown_keeps_to_its_size);
    tcase_add_loop_test(tests, a_field_is_left_out_only_if_the_interface_has_said_it, 0,
                        COUNT_OF(edits));
}
