/* The comparison of two DXIL listings: what counts as a change, and how little is shown for it. */
#include "code/dxil/parse/parse.h"
#include "diff/code/code.h"
#include "diff/output/output.h"
#include "support/support.h"

#define MAIN(body) "define void @main() {\n" body "  ret void\n}\n"
#define LOAD(number, column) "  %" #number " = call float @in(i8 " #column ")\n"
#define TYPE_A "%A = type {}\n@A = external global %A\ndeclare void @f(%A, %A)\n"
#define STORE(number) "  call void @out(float %" #number ")\n"
#define DEAD_BLOCK(value)                                                                          \
    MAIN("  br label %2\n  br label %2\n; <label>:2\n  %3 = phi i8 [ 0, %0 ], [ " #value ", %1 "   \
         "]\n")

struct result {
    const char *text;
    bool has_repeats;
};

static struct code_text printed(const char *text)
{
    const char *const whole =
        format("%sdeclare float @in(i8)\ndeclare void @out(float)\ndeclare i1 @test()\n"
               "declare float @sqrt(float)\ndeclare void @llvm.dbg.value(metadata, metadata)\n",
               text);
    struct diagnostics diagnostics = { .arena = test_arena() };
    struct code_text result = { dxil_parse(&diagnostics,
                                           located_file(test_arena(), span_of(whole))) };
    ck_assert_msg(result.module, "%s", diagnostics.list.items[0].message);
    struct buffer listing = { .arena = test_arena() };
    ck_assert_ptr_null(dxil_print(result.module, &listing));
    result.text = buffer_span(&listing);
    return result;
}

static struct result compare(struct code_comparison *shown, const char *old, const char *new,
                             size_t context_lines, enum ir_detail detail, bool folds)
{
    struct diagnostics diagnostics = { .arena = test_arena() };
    const struct diff_options options = { .decoding.diagnostics = &diagnostics,
                                          .is_json = !folds,
                                          .context_lines = context_lines };
    struct shader_diff shader = { NULL };
    *shown = (struct code_comparison){ &options, test_arena(), &shader, shown->shown,
                                       .location = { "DXIL", "", "DXIL" } };
    shown->shown.arena = test_arena();
    ir_compare(shown, (const struct code_text[]){ printed(old), printed(new) }, detail);
    const bool has_repeats =
        shader.code.count > 0 && shader.code.items[shader.code.count - 1].kind == CODE_REPEATED;
    shader.code.count -= has_repeats;
    struct buffer text = { .arena = test_arena() };
    const struct file_diff file = report_start_file(test_arena(), "a", "b");
    word_shader(&options, file.pieces, &shader);
    put_file(&options, &file, ALL_PIECES, &text);
    return (struct result){ buffer_string(&text), has_repeats };
}

static const char *changes(const char *old, const char *new, size_t context_lines)
{
    return compare(&(struct code_comparison){ NULL }, old, new, context_lines,
                   IR_WITHOUT_DEBUG_INFO, false)
        .text;
}

static const struct {
    const char *old;
    const char *new;
    const char *text;
} cases[] = {
    /* New numbers for values, blocks, attributes and metadata. */
    { "declare void @a() readnone\ndeclare void @b() nounwind\n" MAIN(
          "  %1 = call i1 @test(), !dx.precise !0\n  br i1 %1, label %2, label %3\n"
          "; <label>:2\n  br label %3\n; <label>:3\n") "!a = !{!{}}\n!b = !{!0}\n!0 = !{i32 1}\n",
      "declare void @b() nounwind\ndeclare void @a() readnone\n" MAIN(
          "  %x = call i1 @test(), !dx.precise !0\n  br i1 %x, label %1, label %end\n"
          "; <label>:1\n  br label %end\nend:\n") "!b = !{!0}\n!a = !{!{}}\n!0 = !{i32 1}\n",
      "" },
    { MAIN(LOAD(1, 0) "  %2 = fadd float %1, %1\n  %3 = fmul float %2, %2\n" STORE(3)),
      MAIN(LOAD(1, 0) "  %2 = call float @sqrt(float %1)\n  %3 = fadd float %2, %1\n"
                      "  %4 = fmul float %3, %3\n" STORE(4)),
      "DXIL @main:\n  + %2 = call float @sqrt(float %1)\n  - %2 = fadd float %1, %1\n"
      "  + %3 = fadd float %2, %1\n" },
    /* The users of a replaced instruction have not changed. */
    { MAIN(LOAD(1, 0) "  %2 = fadd float %1, 1.0\n" STORE(2)),
      MAIN(LOAD(1, 0) "  %2 = fmul float %1, 2.0\n" STORE(2)),
      "DXIL @main:\n  - %2 = fadd float %1, 1.000000e+00\n  + %2 = fmul float %1, 2.000000e+00\n" },
    { MAIN(LOAD(1, 0) LOAD(2, 1) "  %3 = fdiv float %1, %2\n" STORE(3)),
      MAIN(LOAD(1, 0) LOAD(2, 1) "  %3 = fdiv float %2, %1\n" STORE(3)),
      "DXIL @main:\n  - %3 = fdiv float %1, %2\n  + %3 = fdiv float %2, %1\n" },
    /* The same text can mean something else. */
    { MAIN(LOAD(1, 0) STORE(1)), MAIN(LOAD(1, 1) LOAD(2, 0) STORE(1)),
      "DXIL @main:\n  + %1 = call float @in(i8 1)\n  ...\n"
      "  - call void @out(float %1)\n  + call void @out(float %1)  (%1 in place of %2)\n" },
    { MAIN(LOAD(1, 0) LOAD(2, 1) STORE(2) STORE(1)), MAIN(LOAD(1, 1) STORE(1) LOAD(2, 0) STORE(2)),
      "DXIL @main:\n  - %1 = call float @in(i8 0)  (moved away)\n  ...\n"
      "  + %2 = call float @in(i8 0)  (moved here)\n" },
    { MAIN("  br i1 true, label %1, label %2\n; <label>:1\n  call void @out(float 1.0)\n  br label "
           "%2\n; "
           "<label>:2\n"),
      MAIN("  br i1 true, label %2, label %1\n; <label>:1\n  call void @out(float 1.0)\n  br label "
           "%2\n; "
           "<label>:2\n"),
      "DXIL @main:\n  - br i1 true, label %1, label %2\n  + br i1 true, label %2, label %1\n" },
    { MAIN("  br label %1\n\n; <label>:1       ; preds = %0\n"), MAIN(""),
      "DXIL @main:\n  - br label %1\n  - ; <label>:1\n" },
    { "define i32 @f(i32 %a, i32) {\n  ret i32 %a\n}\n",
      "define i32 @f(i32 %a, i32) {\n  ret i32 %0\n}\n",
      "DXIL @f:\n  - ret i32 %a\n  + ret i32 %0\n" },
    { "define void @f() {\n  br label %1\n; <label>:1\n  %2 = phi i8 [ 0, %0 ]\n  ret void\n}\n",
      "define void @f() {\nstart:\n  br label %0\n; <label>:0\n  %i = phi i8 [ 0, %start ]\n  ret "
      "void\n}\n",
      "" },
    /* A block to which nothing branches has no label, but a phi may name it. */
    { DEAD_BLOCK(1), DEAD_BLOCK(2),
      "DXIL @main:\n  - %3 = phi i8 [ 0, %0 ], [ 1, %1 ]\n  + %3 = phi i8 [ 0, %0 ], [ 2, %1 ]\n" },
    { TYPE_A MAIN("  %1 = load %A, %A* @A\n  call void @f(%A %1, %A %1)\n"),
      TYPE_A MAIN("  %A = load %A, %A* @A\n  call void @f(%A %A, %A %A)\n"), "" },
    /* A line that both moved and changed is not paired, so its user shows. */
    { MAIN(LOAD(1, 0) LOAD(2, 1) "  %3 = fsub float %1, %1\n" STORE(1)
               STORE(2) "  call void @out(float %3)\n"),
      MAIN(LOAD(1, 0) LOAD(2, 1) STORE(1)
               STORE(2) "  %3 = fsub float %2, %2\n  call void @out(float %3)\n"),
      "DXIL @main:\n  - %3 = fsub float %1, %1\n  ...\n  + %3 = fsub float %2, %2\n  - call void "
      "@out(float "
      "%3)\n"
      "  + call void @out(float %3)  (%3 in place of the removed %3)\n" },
    /* A name may belong to both a type and a value, and a string may look like anything. */
    { "%A = type {}\n%B = type {}\n@g = external global { %A, %B }\n" MAIN(
          "  %A = alloca i8\n  %1 = alloca %A\n"),
      "%A = type {}\n%B = type {}\n@g = external global { %A, %B }\n" MAIN(
          "  %B = alloca i8\n  %1 = alloca %B\n"),
      "DXIL @main:\n  - %1 = alloca %A\n  + %1 = alloca %B\n" },
    { "!a = !{!0}\n!0 = !{!\"; !0 %1\"}\n", "!a = !{!0}\n!0 = !{!\"; !0 %2\"}\n",
      "DXIL !a:\n  - !0 = !{!\"; !0 %1\"}\n  + !0 = !{!\"; !0 %2\"}\n" },

    /* Functions pair by name, and then by content. */
    { "define void @a() {\n  ret void\n}\ndefine void @\"\\01?b@@\"() {\n  unreachable\n}\n",
      "define void @\"\\01?b@@\"() {\n  unreachable\n}\ndefine void @a() {\n  ret void\n}\n", "" },
    { "define void @gone() {\n  unreachable\n}\n" MAIN(LOAD(1, 0) STORE(1)),
      "define void @entry() {\n" LOAD(1, 0) STORE(1) "  ret void\n}\n",
      "DXIL @gone:\n  - define void @gone() {\n  - unreachable\n"
      "DXIL @entry:\n  - define void @main() {\n  + define void @entry() {\n" },
    /* In a library, new parameters give a function a new name. */
    { "define void @\"a@@X\"() {\n  unreachable\n}\ndefine void @\"b@@X\"() {\n  ret void\n}\n",
      "define void @\"b@@Y\"() {\n  unreachable\n}\n",
      "DXIL @\"a@@X\":\n  - define void @\"a@@X\"() {\n  - unreachable\n"
      "DXIL @\"b@@Y\":\n  - define void @\"b@@X\"() {\n  + define void @\"b@@Y\"() {\n  - ret "
      "void\n  + unreachable\n" },
    { MAIN(LOAD(1, 0)), "define void @entry() {\n" LOAD(1, 0) STORE(1) "  ret void\n}\n",
      "DXIL @entry:\n  - define void @main() {\n  + define void @entry() {\n  ...\n  + call void "
      "@out(float %1)\n" },

    { "target triple = \"a\"\n%T = type { i8 }\n@g = global i32 1\ndeclare void @f(%T) #0\n"
      "attributes #0 = { nounwind }\n",
      "target triple = \"b\"\n%T = type { i16 }\n@h = global i32 1\ndeclare void @f(%T) #0\n"
      "declare void @e() #0\nattributes #0 = { readnone }\n",
      "DXIL target:\n  - target triple = \"a\"\n  + target triple = \"b\"\n"
      "DXIL types:\n  - %T = type { i8 }\n  + %T = type { i16 }\n"
      "DXIL globals:\n  - @g = global i32 1\n  + @h = global i32 1\n"
      "DXIL declarations:\n  + declare void @e() #0\n"
      "DXIL attributes:\n  - attributes #0 = { nounwind }\n  + attributes #0 = { readnone }\n" },

    /* A changed node is known by its user, by its name or by its likeness. */
    { "!a = !{!0}\n!0 = !{!1}\n!1 = !{i32 8}\n", "!a = !{!0}\n!0 = !{!1}\n!1 = !{i32 16}\n",
      "DXIL !a:\n  - !1 = !{i32 8}\n  + !1 = !{i32 16}\n" },
    { "!a = !{!0}\n!0 = !{i32 0, !\"x\"}\n",
      "!a = !{!0, !1}\n!0 = !{i32 0, !\"w\"}\n!1 = !{i32 1, !\"x\"}\n",
      "DXIL !a:\n  - !a = !{!0}\n  + !a = !{!0, !1}\n  - !0 = !{i32 0, !\"x\"}\n"
      "  + !1 = !{i32 1, !\"x\"}\n  + !0 = !{i32 0, !\"w\"}\n" },
    { "!a = !{!0}\n!0 = !{i32 0, i8 5, i8 6}\n",
      "!a = !{!0, !1}\n!0 = !{i32 0, i8 1, i8 2}\n!1 = !{i32 1, i8 5, i8 6}\n",
      "DXIL !a:\n  - !a = !{!0}\n  + !a = !{!0, !1}\n  - !0 = !{i32 0, i8 5, i8 6}\n"
      "  + !1 = !{i32 1, i8 5, i8 6}\n  + !0 = !{i32 0, i8 1, i8 2}\n" },
    { "!a = !{!0}\n!b = !{!1}\n!0 = !{i8 1}\n!1 = !{i8 2}\n",
      "!a = !{!0}\n!b = !{!0}\n!0 = !{i8 2}\n",
      "DXIL !a:\n  - !a = !{!0}  (where !0 = !{i8 1})\n  + !a = !{!0}  (where !0 = !{i8 2})\n"
      "  - !0 = !{i8 1}\n" },
    { MAIN("  br label %1, !llvm.loop !0\n; <label>:1\n") "!0 = distinct !{!0, !1}\n!1 = !{i8 1}\n",
      MAIN("  br label %1, !llvm.loop !0\n; <label>:1\n") "!0 = distinct !{!0, !1}\n!1 = !{i8 2}\n",
      "DXIL metadata:\n  - !1 = !{i8 1}\n  + !1 = !{i8 2}\n" },

    { "!dx.source.contents = !{!0}\n!0 = !{!\"a.hlsl\", !\"one\\0A\\22two\\22\\0A\"}\n",
      "!dx.source.contents = !{!0}\n!0 = !{!\"b.hlsl\", !\"one\\0A\\09\\1B2\\0A\"}\n",
      "DXIL source a.hlsl -> b.hlsl:\n  - \"two\"\n  + \t\\x1B2\n" },
    { "!dx.source.contents = !{!0}\n!0 = !{!\"a\", !\"one\"}\n",
      "!dx.source.contents = !{!0}\n!0 = !{!\"\", !\"\"}\n", "DXIL source a:\n  - one\n" },
    { "!dx.source.contents = !{!0}\n!0 = !{!\"a\", !\"one\\0A\"}\n",
      "!dx.source.contents = !{!0}\n!0 = !{!\"a\", !\"one\\0D\\0A\"}\n",
      "DXIL source a (with other line ends):\n  - one\n  + one\n" },
};

START_TEST(each_edit_shows_the_lines_that_matter)
{
    ck_assert_str_eq(changes(cases[_i].old, cases[_i].new, 0), cases[_i].text);
    ck_assert_str_eq(changes(cases[_i].new, cases[_i].new, 3), "");
}
END_TEST

START_TEST(context_lines_have_the_new_numbers)
{
    const char *const old = MAIN(LOAD(1, 0) STORE(1) LOAD(2, 1) STORE(2) LOAD(3, 2) STORE(3));
    const char *const new = MAIN(LOAD(1, 9) LOAD(2, 0) STORE(2) LOAD(3, 1) STORE(3) LOAD(4, 2));
    ck_assert_str_eq(changes(old, new, 1), "DXIL @main:\n"
                                           "    define void @main() {\n"
                                           "  + %1 = call float @in(i8 9)\n"
                                           "    %2 = call float @in(i8 0)\n"
                                           "  ...\n"
                                           "    %4 = call float @in(i8 2)\n"
                                           "  - call void @out(float %3)\n"
                                           "    ret void\n");
    assert_lacks(changes(old, new, 3), "...");
    ck_assert_str_eq(changes(old, new, SIZE_MAX), changes(old, new, 3));
}
END_TEST

static const char *folded(const char *old, const char *new, size_t context_lines)
{
    return compare(&(struct code_comparison){ NULL }, old, new, context_lines,
                   IR_WITHOUT_DEBUG_INFO, true)
        .text;
}

START_TEST(further_uses_of_a_new_value_are_named_in_a_note)
{
    const char *const old =
        MAIN(LOAD(1, 0) "  %2 = fadd float %1, 1.0\n  %3 = fmul float %1, %2\n"
                        "  %4 = fsub float %3, %1\n  %5 = fdiv float %1, %1\n" STORE(1));
    const char *const new =
        MAIN(LOAD(1, 0) "  %root = call float @sqrt(float %1)\n"
                        "  %2 = fadd float %root, 1.0\n  %3 = fmul float %root, %2\n"
                        "  %4 = fsub float %3, %root\n  %5 = fdiv float %root, %1\n" STORE(root));
    /* A note could not tell which operand of the fdiv changed, or name the call. */
    ck_assert_str_eq(folded(old, new, 0),
                     "DXIL @main:\n  + %root = call float @sqrt(float %1)\n  - %2 = fadd float %1, "
                     "1.000000e+00\n"
                     "  + %2 = fadd float %root, 1.000000e+00  (%root in place of %1, and also in "
                     "%3, %4)\n  ...\n"
                     "  - %5 = fdiv float %1, %1\n  + %5 = fdiv float %root, %1\n"
                     "  - call void @out(float %1)\n  + call void @out(float %root)\n");
    assert_has(folded(old, new, 1), "\n    %3 = fmul float %root, %2  (%root in place of %1)\n");
    assert_has(changes(old, new, 0), "\n  + %3 = fmul float %root, %2\n");
}
END_TEST

START_TEST(lines_that_moved_together_are_marked_once)
{
#define FIRST LOAD(1, 0) STORE(1)
#define SECOND LOAD(2, 1) LOAD(3, 2) STORE(2) STORE(3)
    ck_assert_str_eq(folded(MAIN(FIRST SECOND), MAIN(SECOND FIRST), 0),
                     "DXIL @main:\n  - %1 = call float @in(i8 0)  (moved away with the next line)\n"
                     "  ...\n  + %3 = call float @in(i8 0)  (moved here with the next line)\n");
}
END_TEST

#define DEBUG_BUILD(name, line)                                                                    \
    MAIN("  %" name " = call float @in(i8 0), !dbg !1 ; line:" line "\n"                           \
         "  call void @llvm.dbg.value(metadata float %" name ", metadata !0)\n")                   \
    "!llvm.dbg.cu = !{!0}\n!0 = !DISubprogram()\n!1 = !DILocation(line: " line ", scope: !0)\n"

START_TEST(debug_information_is_compared_on_request)
{
    struct code_comparison shown = { NULL };
    const char *const old = DEBUG_BUILD("u.i1", "4");
    ck_assert_str_eq(changes(old, MAIN(LOAD(1, 0)), 0), "");
    ck_assert_str_eq(
        compare(&shown, old, DEBUG_BUILD("u.i27", "5"), 0, IR_WITH_DEBUG_INFO, false).text,
        "DXIL metadata:\n  - !1 = !DILocation(line: 4, scope: !0)\n  + !1 = !DILocation(line: 5, "
        "scope: !0)\n");
    assert_has(compare(&shown, old, DEBUG_BUILD("v", "4"), 0, IR_WITH_DEBUG_INFO, false).text,
               "  + %v = ");
    assert_has(compare(&shown, old, DEBUG_BUILD("u.i27", "4"), 0, IR_WITH_EXACT_NAMES, false).text,
               "  + %u.i27 = ");
    ck_assert_uint_eq(ir_count_instructions(printed(old).module), 2);
}
END_TEST

#define RESOURCE(name, number) "!dx.resources = !{!0}\n!0 = !{!\"" name "\", i32 " #number "}\n"

START_TEST(a_later_module_shows_only_its_own_changes)
{
    struct code_comparison shown = { NULL };
    const enum ir_detail detail = IR_WITHOUT_DEBUG_INFO;
    const char *const old = MAIN(LOAD(1, 0)) RESOURCE("t", 3);
    ck_assert(!compare(&shown, MAIN(LOAD(1, 0)) RESOURCE("", 3), MAIN(LOAD(1, 1)) RESOURCE("", 4),
                       0, detail, false)
                   .has_repeats);
    struct result result =
        compare(&shown, old, MAIN(LOAD(1, 1)) RESOURCE("t", 4), 0, detail, false);
    ck_assert_str_eq(result.text, "");
    ck_assert(result.has_repeats);
    result = compare(&shown, old, MAIN(LOAD(1, 2)) RESOURCE("u", 4), 0, detail, false);
    assert_has(result.text, "  + %1 = call float @in(i8 2)\n");
    assert_has(result.text, "  + !0 = !{!\"u\", i32 4}");
}
END_TEST

START_TEST(a_long_name_is_not_repeated_in_full_above_each_hunk)
{
    const char *const old =
        format("!dx.source.contents = !{!0}\n!0 = !{!\"%s\", !\"one\"}\n", repeated("f", 1000));
    ck_assert_str_eq(changes(old, replaced(old, "one", "two"), 0),
                     format("DXIL source %s...:\n  - one\n  + two\n", repeated("f", 255)));
}
END_TEST

START_TEST(a_switch_is_one_instruction)
{
    const char *const old =
        MAIN("  switch i32 0, label %1 [\n    i32 1, label %1\n  ]\n; <label>:1\n");
    ck_assert_uint_eq(ir_count_instructions(printed(old).module), 2);
    ck_assert_str_eq(changes(old, replaced(old, "i32 1,", "i32 2,"), 0),
                     "DXIL @main:\n  -   i32 1, label %1\n  +   i32 2, label %1\n");
}
END_TEST

enum {
    INPUT_COUNT = 4,
    LENGTH = 300,
};

/* An instruction of a generated function. Its operands are the indexes of earlier ones. */
struct operation {
    const char *name;
    size_t operands[2];
};

static struct operation *random_function(uint64_t *state)
{
    static const char *const names[] = { "fadd", "fmul", "fsub" };
    struct operation *const function = NEW_ARRAY(test_arena(), struct operation, LENGTH);
    for (size_t i = INPUT_COUNT; i < LENGTH; i++)
        function[i] = (struct operation){ names[next_random(state) % COUNT_OF(names)],
                                          { i - 1, i - 1 - next_random(state) % INPUT_COUNT } };
    return function;
}

/* Value i is called %v(first + 2i). Each `has_extra` one gets a new instruction before it. */
static const char *listing_of(const struct operation *function, size_t first, const bool *has_extra)
{
    struct buffer text = { .arena = test_arena() };
    buffer_text(&text, "define float @main() {\n");
    for (size_t i = 0; i < INPUT_COUNT; i++)
        buffer_printf(&text, "  %%v%zu = call float @in(i8 %zu)\n", first + 2 * i, i);
    for (size_t i = INPUT_COUNT; i < LENGTH; i++) {
        const size_t own = first + 2 * i;
        size_t left = first + 2 * function[i].operands[0];
        if (has_extra && has_extra[i]) {
            buffer_printf(&text, "  %%v%zu = fmul float %%v%zu, %%v%zu\n", own - 1, left, first);
            left = own - 1;
        }
        buffer_printf(&text, "  %%v%zu = %s float %%v%zu, %%v%zu\n", own, function[i].name, left,
                      first + 2 * function[i].operands[1]);
    }
    buffer_printf(&text, "  ret float %%v%zu\n}\n", first + (size_t)2 * (LENGTH - 1));
    return buffer_string(&text);
}

static size_t marked_lines(const char *text)
{
    size_t count = 0;
    for (; (text = strstr(text, "\n  ")); text++)
        count += text[3] == '-' || text[3] == '+';
    return count;
}

START_TEST(one_different_operand_is_one_changed_line)
{
    uint64_t state = 1;
    for (int round = 0; round < 100; round++) {
        struct operation *const function = random_function(&state);
        const char *const old = listing_of(function, 1, NULL);
        ck_assert_str_eq(changes(old, listing_of(function, 8, NULL), 0), "");
        const size_t at = 10 + next_random(&state) % (LENGTH - 10);
        function[at].operands[1] -= 1 + next_random(&state) % 3;
        const char *const text = changes(old, listing_of(function, 8, NULL), 0);
        assert_has(text, format("\n  + %%v%zu = ", 8 + 2 * at));
        ck_assert_uint_eq(marked_lines(text), 2);
    }
}
END_TEST

/* Each is three lines: itself, and its user before and after. */
START_TEST(inserted_instructions_cost_about_three_lines_each)
{
    uint64_t state = 2;
    size_t inserted = 0;
    size_t lines = 0;
    for (size_t round = 0; round < 60; round++) {
        const struct operation *const function = random_function(&state);
        bool has_extra[LENGTH] = { false };
        for (size_t i = 0; i <= round % 10; i++) {
            const size_t at = INPUT_COUNT + next_random(&state) % (LENGTH - INPUT_COUNT);
            inserted += !has_extra[at];
            has_extra[at] = true;
        }
        lines += marked_lines(
            changes(listing_of(function, 1, NULL), listing_of(function, 1, has_extra), 0));
    }
    ck_assert_uint_ge(lines, 2 * inserted);
    ck_assert_uint_le(lines, 3 * inserted + inserted / 10);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_edit_shows_the_lines_that_matter, 0, COUNT_OF(cases));
    tcase_add_test(tests, context_lines_have_the_new_numbers);
    tcase_add_test(tests, further_uses_of_a_new_value_are_named_in_a_note);
    tcase_add_test(tests, lines_that_moved_together_are_marked_once);
    tcase_add_test(tests, debug_information_is_compared_on_request);
    tcase_add_test(tests, a_later_module_shows_only_its_own_changes);
    tcase_add_test(tests, a_long_name_is_not_repeated_in_full_above_each_hunk);
    tcase_add_test(tests, a_switch_is_one_instruction);
    tcase_add_test(tests, one_different_operand_is_one_changed_line);
    tcase_add_test(tests, inserted_instructions_cost_about_three_lines_each);
}
