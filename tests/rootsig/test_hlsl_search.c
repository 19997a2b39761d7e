/* Finding a root signature's string in pasted pieces and in source files. */
#include "support/conversion.h"

/* What each text below comes to. */
#define SIGNATURE "CBV(b1, space=2), SRV(t3)"

static const char *const sources[] = {
    "\"CBV(b1, space=2), \" \\\n    \"SRV(t3)\" \\\n",
    "\"CBV(b1, \" \\ \t\r\n \"space=2),\\n\" // frame\r\n \"\\tSRV(t3)\";",
    "\"CBV(b1, space=2), \" \\ \"SRV(t3)\"",
    "\"CBV(b1, space=2),\n SRV(t3)\"",
    "\xE2\x80\x9C" SIGNATURE "\xE2\x80\x9D",
    "L\"CBV(b1, space=2),\" u8\"SRV(t3)\"",
    "R\"(CBV(b1, space=2),\n SRV(t3))\"",
    "std::string name = \"x\"; static const char text[] = \"" SIGNATURE "\";",
    "#define RS LR\"rs(" SIGNATURE ")rs\"\nconst char *other = R\"bad\" x\"y\";",
    "#define RS \"" SIGNATURE "\"\nGlobalRootSignature global = { RS };",
    "#pragma once\n#ifndef GUARD\n#define GUARD\n# define RS \\\n\"" SIGNATURE "\"\n#\n#endif",
    "sampler s : register(s0); // Andr\xE9's\n[RootSignature(\"" SIGNATURE "\")] void main() {}",
    "#define RS \"" SIGNATURE
    "\"\n[RootSignature(RS)] void a() {}\n[rootsignature(RS)] void b() {}",
    "#define RS \"UAV(u0)\"\n#undef RS\n#define RS \"" SIGNATURE
    "\"\n[RootSignature(RS)]\n#undef RS",
    "#define QUOTE(x) #x\n#define TEXT(x) QUOTE(x)\n#define SPACE 2\n"
    "[RootSignature(\"CBV(b1, space=\" TEXT(SPACE) \"), SRV(t3)\")]",
    "#define QUOTE(...) #__VA_ARGS__\n#define TEXT(...) QUOTE(__VA_ARGS__)\n#define JOIN(a, b) a "
    "## b\n"
    "[RootSignature(TEXT(CBV(JOIN(b, 1), space=JOIN(, 2)), SRV(JOIN(t3,))))]",
    "#define NONE()\n#define SAME(x) x\n#define LATER SAME\n[RootSignature(NONE() "
    "LATER(\"" SIGNATURE "\"))]",
    "#define RS [RootSignature(\"" SIGNATURE
    "\")]\n#define OTHER 1\nRS [numthreads(1, 1, 1)] void main() {}",
    "#define RS RootSignature(\"" SIGNATURE "\")\n#define LOOP LOOP RS2\nLOOP [RS] void main() {}",
    "#define WITH(x) [RootSignature(x)]\n#define EMBED WITH(\"" SIGNATURE
    "\")\nint WITH; EMBED void main() {}",
    "#define ENTRY(name, rs) [RootSignature(rs)] void name()\nENTRY(main, \"" SIGNATURE "\") {}",
    "#define RS [numthreads(1, 1, 1)] [RootSignature(\"" SIGNATURE "\")]",
    "/* #define RS \"UAV(u0)\" */\n#if 0\n#if 1\n#define RS it's\n#endif\n#elifdef RS\n#elifndef "
    "RS\n"
    "#define RS \"" SIGNATURE "\"\n#else\n#define RS \"UAV(u0)\"\n#endif",
};

START_TEST(the_string_is_found)
{
    assert_same_bytes(compiled(sources[_i]),
                      WORDS(2, 2, 24, 0, 72, 0, 2, 0, 48, 3, 0, 60, 1, 2, 0, 3, 0, 0));
}
END_TEST

START_TEST(utf_16_is_read)
{
    const struct span text = from_hex("fffe 4300 4200 5600 2800 6200 3500 2900 0d00 0a00");
    ck_assert_str_eq(try_convert(text, DXCY_FORM_ANY, DXCY_FORM_HLSL, 0).text,
                     "CBV(b5, flags=0)\n");
}
END_TEST

static const char choices[] =
    "#define FIRST \"CBV(b1)\"\n"
    "#define SECOND FIRST \", SRV(t2)\"\n"
    "[RootSignature(FIRST)] float4 vertex() : SV_Position { return 0; }\n"
    "[RootSignature(\"UAV(u3)\")] [numthreads(1, 1, 1)] void compute() {}\n"
    "LocalRootSignature local = { FIRST };\n"
    "void plain() {}\n";

START_TEST(a_name_picks_a_macro_or_a_declaration)
{
    const struct span second = compiled("CBV(b1), SRV(t2)");
    const struct span local = compiled("RootFlags(LOCAL_ROOT_SIGNATURE), CBV(b1)");
    assert_not_converted(choices, "4:16: error: this is a second root signature; pick one");
    dxcy_set_signature_macro(test_context(), "SECOND");
    assert_same_bytes(compiled(choices), second);
    dxcy_set_signature_macro(test_context(), "local");
    assert_same_bytes(compiled(choices), local);
    dxcy_set_signature_macro(test_context(), "SECUND");
    assert_not_converted(choices, "there is no macro 'SECUND'; did you mean 'SECOND'?");
}
END_TEST

START_TEST(a_function_picks_an_attribute)
{
    dxcy_set_signature_function(test_context(), "compute");
    ck_assert_str_eq(converted(choices, DXCY_FORM_HLSL, 0).text, "UAV(u3, flags=0)\n");
    dxcy_set_signature_function(test_context(), "plain");
    assert_not_converted(choices, "no function 'plain' has a [RootSignature] attribute");
}
END_TEST

static const char *if_else(const char *condition)
{
    return format("#define TWO 2\n#if %s\n#define RS \"CBV(b1)\"\n#else\n#define RS "
                  "\"CBV(b0)\"\n#endif\n[RootSignature(RS)]",
                  condition);
}

static const char *const truths[] = {
    "1 + TWO * 3 == 7 && (1 + 2) * 3 == 9",
    "7 - 2 - 1 == 4 && 7 / 2 == 3 && -7 % 4 == -3",
    "(6 & 3) == 2 && (6 | 3) == 7 && (6 ^ 3) == 5 && ~0 == -1",
    "1 << 4 == 0x10u && -16 >> 2 == -4 && 010L == +8",
    "-1 < 0 && 1 > 0 && 1 <= 1 && 1 >= 1 && 1 != 2",
    "defined TWO && defined(TWO) && !defined(THREE) && !THREE",
    "true && !false && (0 ? 0 : 1) && (1 || 1 / 0)",
    "~0u > 1 && -1 > 0u && 0xFFFFFFFFFFFFFFFF > 0 && (1 ? -1 : 0U) > 0 && (0u < 1) - 2 < 0",
    "-2 / 2u == 0x7FFFFFFFFFFFFFFF && -1 % 10ul == 5 && ~0u >> 63 == 1 && -1 >> 1u == -1",
};

START_TEST(a_condition_is_worked_out)
{
    assert_has(converted(if_else(truths[_i]), DXCY_FORM_HLSL, 0).text, "b1");
    assert_has(converted(if_else(format("!(%s)", truths[_i])), DXCY_FORM_HLSL, 0).text, "b0");
}
END_TEST

static const char *const doubts[] = {
    "__SHADER_TARGET_MAJOR >= 6", "__has_include(<a.h>)", "(1", "1 +", "defined", "1.5"
};

START_TEST(a_condition_that_cannot_be_known_is_reported)
{
    const struct outcome outcome =
        try_convert(span_of(if_else(doubts[_i])), DXCY_FORM_HLSL, DXCY_FORM_HLSL, 0);
    ck_assert_int_eq(outcome.status, DXCY_BAD_INPUT);
    assert_has(outcome.messages,
               format("in:2:1: error: the root signature depends on '#if %s'", doubts[_i]));
}
END_TEST

START_TEST(a_definition_settles_a_condition)
{
    const char *const text = format("#include \"options.h\"\n%s", if_else("BINDLESS"));
    assert_has(try_convert(span_of(text), DXCY_FORM_ANY, DXCY_FORM_HLSL, 0).messages,
               "may define 'BINDLESS', so settle that with dxcy_define_macro or "
               "dxcy_undefine_macro; the included file 'options.h' was not read");
    dxcy_define_macro(test_context(), "BINDLESS", "(1)");
    assert_has(converted(text, DXCY_FORM_HLSL, 0).text, "b1");
}
END_TEST

static const struct mistake mistakes[] = {
    { "#define RS \"CBV(b0), \" \\\n  \"SRV(t0, spce=1)\"",
      "2:12: error: expected an argument of SRV" },
    { "\"CBV(b0), \"\n\"SRV(t0)", "2:1: error: this piece has no closing quote" },
    { "R\"(CBV(b0)", "1:1: error: this piece has no closing quote" },
    { "\"CBV(b0)\",\n\"SRV(t0)\"",
      "1:10: error: expected a piece in double quotes, but found ','" },
    { "#define RS \"CBV(b0), \"\n  \"SRV(t0)\"",
      "2:3: error: macro 'RS' has ended before this piece" },
    { "#define RS \"CBV(b0), \" \\ // frame\nx",
      "1:24: error: a backslash must be the last thing" },
    { "#define RS \"CBV(b0)\" RS", "macro 'RS' is used inside itself" },
    { "#define RS\n[RootSignature(RS)]", "expected a string, but this comes to nothing" },
    { "#include \"a.h\"\n[RootSignature(RS)]",
      "2:16: error: there is no macro 'RS'; the included file 'a.h' was not read" },
    { "#ifdef A\n#define RS \"\"\n#endif\n[RootSignature(RS)]",
      "a condition turns off its definition on line 2" },
    { "[RootSignature(\"CBV(b0)\"", "1:2: error: this attribute has no closing ')'" },
    { "#define A \"CBV(b0)\"\n#define B \"SRV(t0)\"", "these hold strings: A, B" },
    { "#ifdef D3D12\n[RootSignature(\"\")]\n#endif\nvoid main() {}",
      "2:2: error: a condition turns off this root signature, and there is no other; "
      "dxcy_define_macro" },
    { "void main() {}", "no [RootSignature] attribute, and no macro with a string" },
    { "// nothing", "no [RootSignature] attribute" },
    { "# a remark\nCBV(b0)", "2:1: error: this looks like a root signature" },
    { "compile(\"CBV(b0)\");", "1:9: error: this looks like a root signature" },
    { "#if 1\n", "1:1: error: this #if has no #endif" },
    { "#endif", "there is no #if for this 'endif'" },
    { "#define F(a, b) a\n[RootSignature(F(1))]", "macro 'F' takes 2 arguments, but is given 1" },
    { "#define F(a) a\n[RootSignature(F)]", "or without its arguments" },
    { "#define F(a) a\n#define RS F(\n[RootSignature(RS)]",
      "macro 'F' has no ')' after its arguments" },
    { "#define F(1) a\n[RootSignature(F(1))]", "1:11: error: macro 'F' needs a parameter's name" },
    { "#define F(a) a ## +\n[RootSignature(F(x))]", "makes 'x+', which is not one token" },
    { "#define F(a) #a\n[RootSignature(F(\"x\"))]", "expected an element, but found '\\'" },
};

START_TEST(a_mistake_is_named_and_placed)
{
    assert_not_converted(mistakes[_i].text, mistakes[_i].message);
}
END_TEST

START_TEST(a_comment_that_swallows_a_piece_is_reported)
{
    const struct span text = span_of("#define RS \"CBV(b0), \" // frame \\\n  \"SRV(t0)\"");
    assert_has(try_convert(text, DXCY_FORM_ANY, DXCY_FORM_HLSL, 0).messages,
               "in:2:3: warning: a backslash");
}
END_TEST

static const char *nested(const char *open, const char *inside, const char *close, size_t depth)
{
    return format("%s%s%s", repeated(open, depth), inside, repeated(close, depth));
}

static const char *deep_source(int kind, size_t depth)
{
    if (kind == 0)
        return nested("#if 1\n", "#define RS \"CBV(b1)\"\n", "#endif\n", depth);
    if (kind == 1)
        return if_else(nested("(", "1", ")", depth));
    return format("#define F(x) x\n[RootSignature(%s)]", nested("F(", "\"CBV(b1)\"", ")", depth));
}

START_TEST(nesting_has_a_limit)
{
    assert_has(converted(deep_source(_i, 256), DXCY_FORM_HLSL, 0).text, "b1");
    assert_not_converted(deep_source(_i, 258), "deeper than the limit of 256");
}
END_TEST

/* A thread of musl gets 128 KiB. Sanitizers need far more, so they keep the usual stack. */
START_TEST(the_deepest_nesting_fits_a_small_stack)
{
#ifdef DXCY_ARENA_SEPARATE
    const char *const limit = "true";
#else
    const char *const limit = "ulimit -s 128";
#endif
    save("deep.hlsl", span_of(deep_source(_i, 256)));
    assert_has(run("%s && dxcrootsig --to hlsl deep.hlsl", limit).text, "b1");
}
END_TEST

START_TEST(growth_has_a_limit)
{
    struct buffer doubling = { .arena = test_arena() };
    buffer_text(&doubling, "#define M0\n");
    for (int i = 1; i <= 60; i++)
        buffer_printf(&doubling, "#define M%d M%d M%d\n", i, i - 1, i - 1);
    assert_not_converted(format("%s[RootSignature(M60)]", buffer_string(&doubling)),
                         "grow past the limit of 64 MiB");
    assert_not_converted(
        format("#define D(x) x x\n[RootSignature(%s)]", nested("D(", "\" \"", ")", 60)),
        "grow past the limit of 64 MiB");
}
END_TEST

START_TEST(size_has_a_limit)
{
    struct buffer text = { .arena = test_arena() };
    buffer_fill(&text, ' ', ((size_t)64 << 20) + 1);
    assert_has(try_convert(buffer_span(&text), DXCY_FORM_HLSL, DXCY_FORM_HLSL, 0).messages,
               "the limit is 64 MiB");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_string_is_found, 0, COUNT_OF(sources));
    tcase_add_test(tests, utf_16_is_read);
    tcase_add_test(tests, a_name_picks_a_macro_or_a_declaration);
    tcase_add_test(tests, a_function_picks_an_attribute);
    tcase_add_loop_test(tests, a_condition_is_worked_out, 0, COUNT_OF(truths));
    tcase_add_loop_test(tests, a_condition_that_cannot_be_known_is_reported, 0, COUNT_OF(doubts));
    tcase_add_test(tests, a_definition_settles_a_condition);
    tcase_add_loop_test(tests, a_mistake_is_named_and_placed, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, a_comment_that_swallows_a_piece_is_reported);
    tcase_add_loop_test(tests, nesting_has_a_limit, 0, 3);
    tcase_add_loop_test(tests, the_deepest_nesting_fits_a_small_stack, 0, 3);
    tcase_add_test(tests, growth_has_a_limit);
    tcase_add_test(tests, size_has_a_limit);
}
