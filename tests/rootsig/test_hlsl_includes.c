/* HLSL's #include, through the library's callback and through dxcrootsig. */
#include "support/conversion.h"

/* Paths and contents in turn, and then NULL. A NULL for the contents is a file that cannot be read.
 */
static dxcy_read_result read_listed(void *user, const char *path, const void **data, size_t *size)
{
    for (const char *const *file = user; *file; file += 2) {
        if (strcmp(*file, path) != 0)
            continue;
        *data = file[1];
        *size = file[1] ? strlen(file[1]) : 0;
        return file[1] ? DXCY_READ_OK : DXCY_READ_FAILED;
    }
    return DXCY_READ_ABSENT;
}

enum {
    MOST_FILES = 4
};

struct project {
    const char *main;
    const char *files[2 * MOST_FILES + 1];
    /* The HLSL that is printed, or a message. */
    const char *expected;
};

static struct outcome convert(struct project project)
{
    dxcy_context *const context = test_context();
    dxcy_set_include_reader(context, read_listed, project.files);
    dxcy_add_include_folder(context, "sdk");
    return outcome_of(context,
                      dxcy_convert(context, "src/main.hlsl", project.main, strlen(project.main),
                                   DXCY_FORM_HLSL, DXCY_FORM_HLSL, 0));
}

#define ATTRIBUTE(slot) "[RootSignature(\"CBV(" slot ")\")]\n"
#define USES_RS "[RootSignature(RS)] void main() {}"
#define DEFINES(slot) "#define RS \"CBV(" slot ")\"\n"

static const struct project found[] = {
    { "#include \"a.h\"\n" USES_RS, { "sdk/a.h", DEFINES("b2"), "src/a.h", DEFINES("b1") }, "b1" },
    { "#include <a.h>\n" USES_RS, { "sdk/a.h", DEFINES("b2"), "src/a.h", DEFINES("b1") }, "b2" },
    { "#include <my a.h>\n" USES_RS, { "src/my a.h", DEFINES("b1") }, "b1" },
    { "#include \"inc\\a.h\"\n" USES_RS,
      { "src/inc/a.h", "#include \"b.h\"", "src/b.h", DEFINES("b3") },
      "b3" },
    { "#include \"/x/a.h\"\n" USES_RS,
      { "/x/a.h", "\xEF\xBB\xBF#define RS \\\r\n\"CBV(b4)\"\r\n" },
      "b4" },
    { "#define FILE \"a.h\"\n#include FILE\n" USES_RS, { "src/a.h", DEFINES("b5") }, "b5" },
    { "#include \"a.h\"\n#undef RS\n" DEFINES("b6") "#include \"./a.h\"\n" USES_RS,
      { "src/a.h", "#pragma once\n" DEFINES("b0"), "src/./a.h", "#pragma once\n" DEFINES("b0") },
      "b6" },
    { "#include \"a.h\"\n" USES_RS,
      { "src/a.h", "#ifndef A\n#define A\n#include \"a.h\"\n" DEFINES("b7") "#endif" },
      "b7" },
    { "#if 0\n#include \"a.h\"\n#endif\n#include \"absent.h\"\n" DEFINES("b8") USES_RS,
      { "src/a.h", "#endif" },
      "b8" },
    /* OUTER gives an attribute only once INNER is defined. */
    { "#define A " ATTRIBUTE(
          "b5") "#define OUTER INNER\nint OUTER;\n#define INNER A\nOUTER void f() {}",
      { NULL },
      "b5" },
    /* An include guard raises no doubt, even after a file that is missing. */
    { "#include \"absent.h\"\n#include \"a.h\"\n" USES_RS,
      { "src/a.h", "#ifndef A_H\n#define A_H 1\n" DEFINES("b4") "#endif" },
      "b4" },
    /* The main file's own signature is preferred, and an included one is taken if it has none. */
    { "#include \"a.h\"\n[RootSignature(\"CBV(b9)\")] void f() {}",
      { "src/a.h", DEFINES("b0") USES_RS },
      "b9" },
    { "#define PASS 1\n#include \"a.h\"\n",
      { "src/a.h", "#if PASS\n" DEFINES("b1") "#endif\n" USES_RS },
      "b1" },
    { "#include \"a.h\"\n" DEFINES("b2"), { "src/a.h", "#define NAME \"x\"\n#define N 1" }, "b2" },
    { "#include \"a.h\"\nEMBED void f() {}",
      { "src/a.h", "#define EMBED [RootSignature(\"CBV(b3)\")]" },
      "b3" },
};

START_TEST(an_included_file_is_found)
{
    const struct outcome outcome = convert(found[_i]);
    ck_assert_str_eq(outcome.messages, "");
    ck_assert_str_eq(outcome.text, format("CBV(%s, flags=0)\n", found[_i].expected));
}
END_TEST

static const struct project mistakes[] = {
    { "#include \"a.h\"\n" USES_RS,
      { "src/a.h", "\n#define RS \"CBV(b0, spce=1)\"" },
      "src/a.h:2:21: error: expected an argument of CBV" },
    { "#include \"a.h\"\n" USES_RS,
      { "src/a.h", "\n\n#define RS \"CBV(b0), CBV(b0)\"" },
      "src/a.h:3:22: error: " },
    { "#include \"b.h\"\n" USES_RS,
      { NULL },
      "src/main.hlsl:2:16: error: there is no macro 'RS'; the included file 'b.h' was not found, "
      "and dxcy_add_include_folder names" },
    { "#include \"a.h\"\n" USES_RS, { "src/a.h", NULL }, "1:1: warning: 'src/a.h' is passed over" },
    { "#include \"a.h\"\n" USES_RS,
      { "src/a.h", "#ifdef X\n" DEFINES("b0") "#endif" },
      "turns off its definition on line 2 of 'src/a.h'" },
    { "#include \"a.h\"\n#endif",
      { "src/a.h", "\n#if 1" },
      "src/a.h:2:1: error: this #if has no #endif" },
    { "#include \"a.h\"\n",
      { "src/a.h", "#include \"a.h\"" },
      "'a.h' is included deeper than the limit of 200" },
    { "#include \"a.h\"\n", { "src/a.h", "\xFF\xFE#" }, "src/a.h:1:1: error: this UTF-16 text" },
    { "#include \"a.h\"\n",
      { "src/a.h", DEFINES("b0") "#define NAME \"x\"" },
      "these hold strings: RS\n" },
};

START_TEST(a_mistake_names_the_included_file)
{
    const struct outcome outcome = convert(mistakes[_i]);
    ck_assert_int_eq(outcome.status, DXCY_BAD_INPUT);
    assert_has(outcome.messages, mistakes[_i].expected);
}
END_TEST

START_TEST(repeated_includes_have_a_limit)
{
    const char *const comment = format("/*%s*/", repeated(" ", 1 << 20));
    const struct project project = { repeated("#include \"a.h\"\n", 70), { "src/a.h", comment } };
    assert_has(convert(project).messages, "come to more than the limit of 64 MiB");
}
END_TEST

#define ABSENT "#include \"absent.h\"\n"

/* A compiler might find another signature in each of these. */
static const struct project doubtful[] = {
    { ABSENT "#ifndef RS\n" DEFINES("b0") "#endif\n" USES_RS,
      { NULL },
      "3:11: warning: this definition of 'RS' is used, but" },
    { ABSENT "#if !defined(RS)\n" DEFINES("b0") "#endif\n" USES_RS,
      { NULL },
      "'absent.h' was not found" },
    { "#ifndef __HLSL_VERSION\n" DEFINES("b0") "#else\n#include \"a.h\"\n#endif\n" USES_RS,
      { "src/a.h", DEFINES("b1") },
      "2:11: warning: this definition of 'RS' is used, but" },
    { "#if __has_include(\"a.h\")\n#include \"a.h\"\n#else\n" DEFINES("b0") "#endif\n" USES_RS,
      { "src/a.h", DEFINES("b1") },
      "4:11: warning: this definition of 'RS' is used, but" },
    { ABSENT "#ifdef X\n" ATTRIBUTE("b1") "#else\n" ATTRIBUTE("b0") "#endif\nvoid f() {}",
      { NULL },
      "3:2: warning: this code is turned off, but" },
    { "#define A " ATTRIBUTE("b1") "#ifndef __A\n" ATTRIBUTE("b0") "#else\nA\n#endif\nvoid f() {}",
      { NULL },
      "5:1: warning: this code is turned off, but" },
    { "[RootSignature(\"CBV(b0)\"\n#if __A\n\", SRV(t0)\"\n#endif\n)] void f() {}",
      { NULL },
      "3:1: warning: this code is turned off, but" },
};

START_TEST(a_condition_that_may_change_the_signature_is_reported)
{
    const struct outcome outcome = convert(doubtful[_i]);
    ck_assert_str_eq(outcome.text, "CBV(b0, flags=0)\n");
    assert_has(outcome.messages, doubtful[_i].expected);
}
END_TEST

START_TEST(a_long_macro_is_not_searched_again_after_each_definition)
{
    const struct project project = { format(
        "#define A " ATTRIBUTE("b0") "#define LONG /*%s*/ 1\n%sA void f() {}",
        repeated(" ", 1 << 20), repeated("#define N 1\nint i = LONG;\n", 70)) };
    ck_assert_str_eq(convert(project).messages, "");
}
END_TEST

START_TEST(an_undefined_macro_is_beyond_doubt)
{
    const struct project project = { "#include \"absent.h\"\n#ifdef CONSOLE\n" DEFINES(
        "b9") "#else\n" DEFINES("b1") "#endif\n" USES_RS };
    assert_has(convert(project).messages, "warning: this definition of 'RS' is not used");
    dxcy_define_macro(test_context(), "CONSOLE", "");
    ck_assert_str_eq(convert(project).text, "CBV(b9, flags=0)\n");
    dxcy_undefine_macro(test_context(), "CONSOLE");
    ck_assert_str_eq(convert(project).messages, "");
    ck_assert_str_eq(convert(project).text, "CBV(b1, flags=0)\n");
}
END_TEST

START_TEST(the_program_takes_a_compilers_options)
{
    save("main.hlsl", span_of("#include <slots.h>\n[RootSignature(RS)] void main() {}"));
    save("slots.h", span_of("#if CONSOLE\n" DEFINES("b9") "#else\n" DEFINES("b1") "#endif\n"));
    run("mkdir sdk && mv slots.h sdk");
    ck_assert_str_eq(run("dxcrootsig --to hlsl -I sdk/ -D CONSOLE main.hlsl").text,
                     "CBV(b9, flags=0)\n");
    ck_assert_str_eq(run("dxcrootsig --to hlsl -Isdk -DCONSOLE -U CONSOLE main.hlsl").text,
                     "CBV(b1, flags=0)\n");
    assert_has(run("dxcrootsig -I sdk main.hlsl -o sdk/slots.h").messages,
               "which the HLSL includes");
    assert_has(run("cat sdk/slots.h").text, "CONSOLE");
    assert_has(run("dxcrootsig main.hlsl").messages,
               "'slots.h' was not found, and -I names a folder");
    assert_has(run("mkfifo slots.h && dxcrootsig main.hlsl").messages,
               "'slots.h' is passed over: it is no regular file");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_included_file_is_found, 0, COUNT_OF(found));
    tcase_add_loop_test(tests, a_mistake_names_the_included_file, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, repeated_includes_have_a_limit);
    tcase_add_loop_test(tests, a_condition_that_may_change_the_signature_is_reported, 0,
                        COUNT_OF(doubtful));
    tcase_add_test(tests, a_long_macro_is_not_searched_again_after_each_definition);
    tcase_add_test(tests, an_undefined_macro_is_beyond_doubt);
    tcase_add_test(tests, the_program_takes_a_compilers_options);
}
