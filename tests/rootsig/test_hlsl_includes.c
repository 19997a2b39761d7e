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
#define CHOOSES(condition)                                                                         \
    "#if " condition "\n" DEFINES("b1") "#else\n" DEFINES("b0") "#endif\n" USES_RS
#define ONCE_MORE ("#pragma once\n#include \"b.h\"\n")
#define TEXT "#define TEXT(...) #__VA_ARGS__\n"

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
    /* #pragma once is about a file, not about its text. */
    { "#include \"x/all.h\"\n#include \"y/all.h\"\n" USES_RS,
      { "src/x/all.h", ONCE_MORE, "src/y/all.h", ONCE_MORE, "src/x/b.h", "", "src/y/b.h",
        (DEFINES("b2")) },
      "b2" },
    { "#include \"a.h\"\n" DEFINES("b6") "#include \"x//../A.h\"\n" USES_RS,
      { "src/a.h", "#pragma once\n" DEFINES("b0"), "src/x//../A.h",
        "#pragma once\n" DEFINES("b0") },
      "b6" },
    { "#if __has_include(\"a.h\") && !__has_include(<b.h>) && defined __has_include\n#include "
      "\"a.h\"\n#else\n" DEFINES("b0") "#endif\n" USES_RS,
      { "src/a.h", DEFINES("b1") },
      "b1" },
    { CHOOSES("__HLSL_VERSION >= 2021 && __hlsl_dx_compiler && !defined(__cplusplus)"),
      { NULL },
      "b1" },
    { "#define X\n#define EITHER (defined(X) || defined Y)\n" CHOOSES("EITHER"), { NULL }, "b1" },
    /* These doubts cannot change the signature. */
    { CHOOSES("(__A && 0) || (1 ? 1 : __B) || __C"), { NULL }, "b1" },
    { "#if __A\n" DEFINES("b0") "#endif\n#undef RS\n" DEFINES("b1") USES_RS, { NULL }, "b1" },
    { "#if __SHADER_TARGET_MAJOR < 6\n#error too old\n#else\n#error too new\n#endif\n" DEFINES("b1")
          USES_RS,
      { NULL },
      "b1" },
    { "#if !__A\n" DEFINES("b1") "#endif\n" USES_RS, { NULL }, "b1" },
    { DEFINES("b1") "#pragma push_macro(\"RS\")\n#undef RS\n" DEFINES(
          "b0") "#pragma pop_macro(\"RS\")\n#pragma pop_macro(\"RS\")\n#pragma pop_macro\n" USES_RS,
      { NULL },
      "b1" },
    { TEXT "#define RS(a, ...) TEXT(CBV(a, ##__VA_ARGS__))\n[RootSignature(RS(b1, space=0))] void "
           "f() {}",
      { NULL },
      "b1" },
    { TEXT "#define RS(a, more...) TEXT(CBV(a, ## more))\n[RootSignature(RS(b2))] void f() {}",
      { NULL },
      "b2" },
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
    { "#include \"a.h\"\n" USES_RS,
      { "src/a.h", NULL },
      "1:10: warning: 'src/a.h' is passed over" },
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
    { "#include \"a.h\"\n" DEFINES("b0") USES_RS,
      { "src/a.h", "#ifndef MODE\n#error Don't omit MODE\n#endif" },
      "src/a.h:2:1: error: a compiler would stop at '#error Don't omit MODE'; dxcy_define_macro" },
    { "#if LIB\nLocalRootSignature hit = { RS };\n#endif\nfloat f() {}",
      { NULL },
      "2:1: error: a condition turns off this root signature" },
    { "#if LIB\n" DEFINES("b0") "#endif",
      { NULL },
      "2:12: error: a condition turns off this root signature" },
};

START_TEST(a_mistake_names_the_included_file)
{
    const struct outcome outcome = convert(mistakes[_i]);
    ck_assert_int_eq(outcome.status, DXCY_BAD_INPUT);
    assert_has(outcome.messages, mistakes[_i].expected);
}
END_TEST

START_TEST(a_named_subobject_may_be_turned_off)
{
    dxcy_set_signature_macro(test_context(), "g");
    const struct project project = { "#if LIB\nGlobalRootSignature g = { \"CBV(b0)\" };\n#endif" };
    assert_has(convert(project).messages,
               "no macro 'g'; a condition turns off a root signature on line 2");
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
    { ABSENT "#ifndef RS\n" DEFINES("b0") "#endif\n" USES_RS, { NULL }, "2:1: #ifndef RS" },
    { ABSENT "#if !defined(RS)\n" DEFINES("b0") "#endif\n" USES_RS,
      { NULL },
      "2:1: #if !defined(RS)" },
    { "#ifndef __XBOX\n" DEFINES("b0") "#else\n#include \"a.h\"\n#endif\n" USES_RS,
      { "src/a.h", DEFINES("b1") },
      "1:1: #ifndef __XBOX" },
    { ABSENT "#ifdef X\n" ATTRIBUTE("b1") "#else\n" ATTRIBUTE("b0") "#endif\nvoid f() {}",
      { NULL },
      "2:1: #ifdef X" },
    { "#define A " ATTRIBUTE("b1") "#ifndef __A\n" ATTRIBUTE("b0") "#else\nA\n#endif\nvoid f() {}",
      { NULL },
      "2:1: #ifndef __A" },
    { "[RootSignature(\"CBV(b0)\"\n#if __A\n\", SRV(t0)\"\n#endif\n)] void f() {}",
      { NULL },
      "2:1: #if __A" },
    /* The branch that is taken replaces a definition, or the one that is not removes it. */
    { DEFINES("b0") "#if !__A\n#undef RS\n" DEFINES("b1") "#endif\n" USES_RS,
      { NULL },
      "2:1: #if !__A" },
    { DEFINES("b0") "#if __A\n#undef RS\n#endif\n#ifndef RS\n" DEFINES("b1") "#endif\n" USES_RS,
      { NULL },
      "2:1: #if __A" },
    /* The doubt passes through another macro, an inner #if, and an included file. */
    { "#if !__A\n#define B\n#endif\n#ifdef B\n" DEFINES("b0") "#else\n" DEFINES(
          "b1") "#endif\n" USES_RS,
      { NULL },
      "1:1: #if !__A" },
    { DEFINES("b0") "#if !__A\n#if 1\n#include \"a.h\"\n#endif\n#endif\n" USES_RS,
      { "src/a.h", DEFINES("b1") },
      "2:1: #if !__A" },
    { "#if __A\n#include \"a.h\"\n#endif\n#ifndef RS\n" DEFINES("b0") "#endif\n" USES_RS,
      { NULL },
      "4:1: #ifndef RS" },
    { "#if 0\n#elif __A\nGlobalRootSignature g = { RS };\n#else\nGlobalRootSignature g = { "
      "\"CBV(b0)\" };\n#endif",
      { NULL },
      "2:1: #elif __A" },
    { "const char *rs =\n#if __A\n\"CBV(b1)\"\n#else\n\"CBV(b0)\"\n#endif\n;",
      { NULL },
      "2:1: #if __A" },
};

START_TEST(a_condition_that_may_change_the_signature_is_an_error)
{
    const struct outcome outcome = convert(doubtful[_i]);
    ck_assert_int_eq(outcome.status, DXCY_BAD_INPUT);
    assert_has(outcome.messages, format("%s', which cannot be decided",
                                        replaced(doubtful[_i].expected, " ",
                                                 " error: the root signature depends on '")));
}
END_TEST

START_TEST(a_document_builds_despite_a_doubt)
{
    const struct outcome outcome = try_build("Parts:\n- Name: RTS0\n  RootSignature:\n    HLSL: |\n"
                                             "      #error old\n      #define RS \"CBV(b0)\"\n",
                                             0);
    const struct outcome doubted =
        try_build("Parts:\n- Name: RTS0\n  RootSignature:\n    HLSL: |\n"
                  "      \"CBV(b0)\"\n      #if __A\n      \", SRV(t0)\"\n      #endif\n",
                  0);
    assert_has(outcome.messages, "5:7: warning: a compiler would stop at '#error old'");
    assert_has(doubted.messages, "6:7: warning: the root signature depends on '#if __A'");
    assert_same_bytes(part_of(doubted.bytes, "RTS0"), compiled("CBV(b0)"));
}
END_TEST

START_TEST(a_long_macro_may_be_used_often)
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
    assert_has(convert(project).messages, "error: the root signature depends on '#ifdef CONSOLE'");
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
    tcase_add_test(tests, a_named_subobject_may_be_turned_off);
    tcase_add_test(tests, repeated_includes_have_a_limit);
    tcase_add_loop_test(tests, a_condition_that_may_change_the_signature_is_an_error, 0,
                        COUNT_OF(doubtful));
    tcase_add_test(tests, a_document_builds_despite_a_doubt);
    tcase_add_test(tests, a_long_macro_may_be_used_often);
    tcase_add_test(tests, an_undefined_macro_is_beyond_doubt);
    tcase_add_test(tests, the_program_takes_a_compilers_options);
}
