/* The modules in STAT and ILDB against the one that runs. */
#include "support/lint.h"

#define DXC(name) "tests/bin/dxc/" name ".dxbc"

/* A dump with its code as text, after one edit in the part of that name. */
static const char *edited(const char *path, const char *part, const char *old, const char *new)
{
    const char *const yaml = try_dump(read_file(path), DXCY_DISASSEMBLE).text;
    const char *const rest = strstr(yaml, format("Name:            %s", part));
    ck_assert_ptr_nonnull(rest);
    return format("%.*s%s", (int)(rest - yaml), yaml, replaced(rest, old, new));
}

static size_t line_of(const char *text, const char *at)
{
    size_t line = 1;
    for (; text < at; text++)
        line += *text == '\n';
    return line;
}

/* The line of the first `piece` in the part of that name. */
static size_t line_in(const char *yaml, const char *part, const char *piece)
{
    return line_of(yaml, strstr(strstr(yaml, format("Name:            %s", part)), piece));
}

static const struct {
    const char *file;
    const char *part;
    const char *old;
    const char *new;
    const char *words;
} edits[] = {
    { DXC("compute-cs_6_0"), "DXIL", "!{i32 8, i32 8, i32 2}", "!{i32 8, i32 4, i32 2}",
      "STAT, which never runs, has 'i32 8' here, but the code that runs has 'i32 4' (line " },
    { DXC("compute-cs_6_0"), "STAT", "!\"albedo\", i32 0, i32 0,", "!\"albedo\", i32 0, i32 5,",
      "has 'i32 5' here, but the code that runs has 'i32 0'" },
    { DXC("compute-cs_6_0"), "STAT", "!\"albedo\", i32 0, i32 0, i32 1, i32 2",
      "!\"albedo\", i32 0, i32 0, i32 1, i32 4",
      "has 'i32 4' here, but the code that runs has 'i32 2'" },
    { DXC("compute-cs_6_0"), "STAT", "!\"cs\"", "!\"lib\"", "has '!\"lib\"' here" },
    { DXC("vertex-vs_6_0"), "STAT", "!\"BLENDWEIGHT\", i8 9", "!\"BLENDWEIGHT\", i8 4",
      "has 'i8 4' here, but the code that runs has 'i8 9'" },
    { DXC("compute-cs_6_0"), "STAT", "!{i32 8, i32 8, i32 2}", "!{i32 8}", "is malformed here" },
    { DXC("heaps-cs_6_9"), "STAT", "!{i32 32, i32 0,", "!{i32 64, i32 0,", "has 'i32 64' here" },
    { DXC("pixel-ps_6_0"), "STAT", "i64 32", "i64 40", "has other shader flags" },
    { DXC("pixel-ps_6_0"), "STAT", "!\"ps\", i32 6, i32 0", "!\"ps\", i32 6, i32 1",
      "has 'i32 1' here" },
    { DXC("vertex-vs_6_0"), "DXIL", "!\"BLENDWEIGHT\"", "!\"WEIGHT\"",
      "has '!\"BLENDWEIGHT\"' here, but the code that runs has '!\"WEIGHT\"'" },
    { DXC("hull-hs_6_0"), "STAT", "i32 3, float ", "i32 3, float 2.0} ;",
      "has 'float 2.000000e+00' here" },
    { DXC("vertex-vs_6_0"), "STAT", "x i32] [i32 ", "x i32] [i32 1", "x i32] [i32 1" },
    { DXC("geometry-gs_6_0"), "DXIL", "i32 1, i32 2}", "i32 1, i32 3}",
      "has 'i32 2' here, but the code that runs has 'i32 3'" },
};

START_TEST(an_edit_of_one_module_is_refused_with_both_lines)
{
    const char *const yaml = edited(edits[_i].file, edits[_i].part, edits[_i].old, edits[_i].new);
    const char *const findings = lint(yaml);
    ck_assert_str_eq(rules_of(findings), "stale-reflection ");
    assert_has(findings, ": warning: STAT, ");
    assert_has(findings, edits[_i].words);
    assert_has(findings, "make the same edit in both, or remove the part STAT");

    const struct outcome refused = try_build(yaml, 0);
    ck_assert_int_eq(refused.status, DXCY_BAD_INPUT);
    assert_has(refused.messages, edits[_i].words);
    ck_assert_str_eq(rules_of(try_lint(try_build(yaml, DXCY_NO_VALIDATE).bytes, DXCY_BRIEF).text),
                     "stale-reflection ");
}
END_TEST

START_TEST(a_binding_outside_the_root_signature_has_the_line_of_its_record)
{
    const char *const moved = "undef, !\"\", i32 7, i32 0, i32 -1";
    const char *const yaml =
        edited(DXC("pixel-ps_6_0"), "DXIL", "undef, !\"\", i32 2, i32 0, i32 -1", moved);
    const char *const findings = strstr(lint(yaml), "\nin:");
    assert_has(findings, format("in:%zu:", line_in(yaml, "DXIL", moved)));
    assert_has(findings, "[missing-binding]");
}
END_TEST

START_TEST(the_lines_are_those_of_the_two_nodes)
{
    const char *const yaml = edited(DXC("compute-cs_6_0"), "DXIL", edits[0].old, edits[0].new);
    const char *const findings = lint(yaml);
    assert_has(findings, format("in:%zu:", line_in(yaml, "STAT", edits[0].old)));
    assert_has(findings, format("(line %zu)", line_in(yaml, "DXIL", edits[0].new)));
}
END_TEST

START_TEST(a_stale_rdef_has_the_line_of_the_declaration_too)
{
    assert_has(
        lint("Parts:\n" FXC_SHADER(
            "ps_5_0",
            "{ Name: s, Type: Sampler, Register: 5 }") "- Name: SHEX\n  Code:\n    Assembly: |\n   "
                                                       "   ps_5_0\n      dcl_temps 1\n      "
                                                       "dcl_sampler s0, mode_default\n"),
        "in:2:59: warning: Parts[0].Reflection.Bindings[0]: RDEF lists sampler s5 in space 0 "
        "('s'), but the code declares sampler s0 in space 0 (line 8); ");
}
END_TEST

#define RAW(id, slot)                                                                              \
    "!{i32 " id ", %T* undef, !\"\", i32 0, i32 " slot ", i32 1, i32 11, i32 0, null}"

static const char module[] =
    "      %T = type { i32 }\n"
    "      @table = internal constant [2 x i32] [i32 1, i32 2]\n"
    "      @0 = internal global { i32, float } { i32 1, float 2.0 }\n"
    "      define void @main() {\n"
    "        %a = load i32, i32* getelementptr ([2 x i32], [2 x i32]* @table, i32 0, i32 1)\n"
    "        ;note\n"
    "        %b = add i32 %a, 7\n"
    "        %c = mul i32 %b, %a\n"
    "        store i32 %c, i32* getelementptr ({ i32, float }, { i32, float }* @0, i32 0, i32 0)\n"
    "        ret void\n"
    "        ;end\n"
    "      }\n"
    "      ;declare\n"
    "      !dx.version = !{!{i32 1, i32 0}}\n"
    "      !dx.shaderModel = !{!{!\"vs\", i32 6, i32 0}}\n"
    "      !dx.entryPoints = !{!{void ()* @main, !\"main\", null, !0, !{i32 0, i64 16}}}\n"
    "      !0 = !{!{" RAW("0", "0") ", " RAW("1", "4") "}, null, null, null}\n";

static const char *with_debug_copy(const char *copy)
{
    return lint(format("Parts:\n- Name: ILDB\n  Program:\n    IR: |\n%s- Name: DXIL\n  Program:\n  "
                       "  IR: |\n%s" DERIVED_PARTS,
                       copy, module));
}

static const struct {
    const char *old;
    const char *new;
    /* The copy starts on line 5, and the code on line 25. */
    const char *finding;
} debug_edits[] = {
    { "add i32", "sub i32",
      "in:11:9: warning: ILDB, which never runs, differs here from the code that runs "
      "(line 31); "
      "make the same edit in both, or remove the part ILDB [stale-debug-code]\n" },
    { "%a, 7", "%a, 8", "in:11:9: " },
    { "%a, 7", "%a, %a", "in:11:9: " },
    { "add i32", "add nsw i32", "in:11:9: " },
    { "%b, %a", "%b, %b", "in:12:9: " },
    { "i32 0, i32 1)", "i32 0, i32 0)", "in:9:9: " },
    { ";note", "%new = xor i32 1, 2", "in:10:9: " },
    { ";end", "more: ret void", "in:8:" },
    { "i32 1, i32 2]", "i32 1, i32 3]", "in:6:7: " },
    { "float 2.0", "float 3.0", "in:7:7: " },
    { RAW("0", "0") ", ", "",
      "has 1 in this list of resources or signature elements, but the code that runs has 2 (line "
      "41)" },
    { RAW("1", "4"), RAW("1", "4") ", " RAW("2", "9"), "has 3 in this list" },
};

START_TEST(an_edit_of_the_debug_copy_is_found_at_its_line)
{
    const char *const findings =
        with_debug_copy(replaced(module, debug_edits[_i].old, debug_edits[_i].new));
    assert_has(findings, debug_edits[_i].finding);
    ck_assert_str_eq(strchr(findings, '\n'), "\n");
}
END_TEST

START_TEST(debug_calls_and_names_make_no_difference)
{
    const char *copy =
        replaced(module, ";note",
                 "call void @llvm.dbg.value(metadata i32 %a, i64 0, metadata !0, metadata !0)");
    copy = replaced(copy, ";declare",
                    "declare void @llvm.dbg.value(metadata, i64, metadata, metadata)");
    ck_assert_str_eq(
        with_debug_copy(replaced(replaced(copy, "%c =", "%product ="), "i32 %c", "i32 %product")),
        "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_edit_of_one_module_is_refused_with_both_lines, 0,
                        COUNT_OF(edits));
    tcase_add_test(tests, the_lines_are_those_of_the_two_nodes);
    tcase_add_loop_test(tests, an_edit_of_the_debug_copy_is_found_at_its_line, 0,
                        COUNT_OF(debug_edits));
    tcase_add_test(tests, a_binding_outside_the_root_signature_has_the_line_of_its_record);
    tcase_add_test(tests, a_stale_rdef_has_the_line_of_the_declaration_too);
    tcase_add_test(tests, debug_calls_and_names_make_no_difference);
}
