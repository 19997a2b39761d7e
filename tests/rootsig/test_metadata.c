/* Root signatures as LLVM's !dx.rootsignatures metadata. */
#include "support/conversion.h"

static const char hlsl[] =
    "RootFlags(ALLOW_STREAM_OUTPUT),\n"
    "RootConstants(b1, num32BitConstants=3, space=2, visibility=SHADER_VISIBILITY_VERTEX),\n"
    "UAV(u4, space=5, flags=DATA_STATIC),\n"
    "DescriptorTable(SRV(t8, numDescriptors=unbounded, space=9, offset=10, flags=DATA_VOLATILE), "
    "visibility=SHADER_VISIBILITY_PIXEL),\n"
    "DescriptorTable(SRV(t8, numDescriptors=unbounded, space=9, offset=10, flags=DATA_VOLATILE), "
    "visibility=SHADER_VISIBILITY_HULL),\n"
    "StaticSampler(s11, mipLODBias=-1.5f, minLOD=0.1f, space=12)\n";

/* What clang 22 makes of that. */
static const char metadata[] =
    "!dx.rootsignatures = !{!0}\n"
    "\n"
    "!0 = !{ptr @main, !1, i32 2}\n"
    "!1 = !{!2, !3, !4, !5, !7, !8}\n"
    "!2 = !{!\"RootFlags\", i32 64}\n"
    "!3 = !{!\"RootConstants\", i32 1, i32 1, i32 2, i32 3}\n"
    "!4 = !{!\"RootUAV\", i32 0, i32 4, i32 5, i32 8}\n"
    "!5 = !{!\"DescriptorTable\", i32 5, !6}\n"
    "!6 = !{!\"SRV\", i32 -1, i32 8, i32 9, i32 10, i32 2}\n"
    "!7 = !{!\"DescriptorTable\", i32 2, !6}\n"
    "!8 = !{!\"StaticSampler\", i32 85, i32 1, i32 1, i32 1, float -1.500000e+00, i32 16, i32 4, "
    "i32 2, float 0x3FB99999A0000000, float 0x47EFFFFFE0000000, i32 11, i32 12, i32 0, i32 0}\n";

START_TEST(clangs_text_is_written_and_read)
{
    ck_assert_str_eq(converted(hlsl, DXCY_FORM_METADATA, 0).text, metadata);
    ck_assert_str_eq(converted(metadata, DXCY_FORM_HLSL, 0).text, hlsl);
}
END_TEST

struct edit {
    const char *old;
    const char *new;
    const char *message;
};

static const struct edit spellings[] = {
    { "!1, i32 2}", "!1}" },
    { "i32 12, i32 0, i32 0}", "i32 12, i32 0}" },
    { "ptr @main", "null" },
    { "ptr @main", "ptr null" },
    { "ptr @main", "void ()* @main" },
    { "!dx.root",
      "%struct.S = type { i32 }\ndefine void @main() {\nentry:\n  ret void, !dbg !9\n}\n"
      "!9 = !DILocation(line: 1)\n!dx.root" },
    { "!4 = !{!\"RootUAV\", ", "\t!4=distinct !{ ; a remark\r\n !\"Root\\55AV\" ," },
    { "\n!5 = !{!\"DescriptorTable\",", "\r\xC2\xA0!5\xC2\xA0= !{!\xE2\x80\x9C"
                                        "DescriptorTable\xE2\x80\x9D," },
    { "!{!2, ", "!{!{!\"RootFlags\", i32 64}, " },
    { "i32 -1", "i32 4294967295" },
    { "i32 64", "i32 u0x40" },
    { "0x3FB99999A0000000", "0.1" },
    { "0x3FB99999A0000000", "f0x3DCCCCCD" },
};

START_TEST(spellings_mean_the_same)
{
    const char *const text = replaced(metadata, spellings[_i].old, spellings[_i].new);
    ck_assert_str_eq(converted(text, DXCY_FORM_HLSL, 0).text, hlsl);
}
END_TEST

static const struct edit mistakes[] = {
    { "!dx.rootsignatures", "!dx.other", "in: error: no line starts with '!dx.rootsignatures ='" },
    { "!{!0}", "!{}", "lists no root signature" },
    { "!7, !8}", "!7, !9}", "4:28: error: no line starts with '!9 =', for an element" },
    { "!3 =", "+ !3 =", "4:12: error: no line starts with '!3 ='" },
    { "!4 =", "!3 = !{}\n!4 =", "7:1: error: !3 is defined on line 6 already" },
    { "ptr @main, ", "", "3:8: error: expected a function" },
    { "ptr @main", "ptr main",
      "expected a function, as in !{ptr @main, !1, i32 2}, but found 'main'" },
    { "!1, i32 2}", "i32 1, i32 2}", "expected a node, for the list of elements" },
    { "!1, i32 2}", "!1, i32 4}", "[signature-version]" },
    { "!1, i32 2}", "!1, i32 1}", "7:6: error: flags DATA_STATIC need root signature version 1.1" },
    { "i32 12, i32 0, i32 0}", "i32 12, i32 0, i32 9}",
      "(UINT_BORDER_COLOR | 0x8) need root signature version 1.2" },
    { "!{!2, ", "!{!2, !2, ", "RootFlags is given twice" },
    { "!{!2, ", "!{!1, ", "4:8: error: expected the kind of element" },
    { "i32 5, !6}", "i32 5, !5}", "(CBV, SRV, UAV, Sampler), but found '!\"DescriptorTable\"'" },
    { "RootUAV", "UAV", "7:8: error: expected the kind of element" },
    { ", i32 64", "", "5:20: error: RootFlags needs a further operand, for its flags" },
    { "i32 64", "i32 64, i32 0", "5:30: error: expected no further operand" },
    { "!1, i32 2}", "!1, i32 2, i32 0}", "3:30: error: expected no further operand" },
    { "!1, i32 2}", "!{!{, i32 2}", "expected ',' or '}', but found the end" },
    { "i32 64", "float 64.0", "the flags of RootFlags must be an i32" },
    { "i32 64", "i64 64", "5:22: error: the flags of RootFlags must be an i32" },
    { "i32 64", "i32 4294967296", "expected a decimal number of 32 bits" },
    { "i32 64}", "i32 64", "6:1: error: expected ',' or '}', but found '!3'" },
    { "i32 12, i32 0, i32 0}\n", "i32", "but found the end" },
    { "!2 = !{", "!2 = {", "expected a node, which starts with '!{'" },
    { "!2 = !{", "!2 = !{!{!{!{!{!{", "5:8: error: expected the kind of element" },
    { "0x3FB99999A0000000", "0x3FB999999999999A", "the 16 hex digits of an equal double" },
    { "0x3FB99999A0000000", "0x7FE0000000000000", "the 16 hex digits of an equal double" },
    { "0x3FB99999A0000000", "0x7FF8000000000000", "[lod-clamp]" },
    { "i32 10, i32 2}", "i32 2, i32 -1}", "[swapped-range-fields]" },
};

START_TEST(a_mistake_is_named_and_placed)
{
    assert_not_converted(replaced(metadata, mistakes[_i].old, mistakes[_i].new),
                         mistakes[_i].message);
}
END_TEST

START_TEST(infinity_is_kept)
{
    const char *const text = replaced(metadata, "0x47EFFFFFE0000000", "+inf");
    assert_has(converted(text, DXCY_FORM_METADATA, 0).text, "float 0x7FF0000000000000");
}
END_TEST

START_TEST(version_1_0_spells_out_its_flags)
{
    const char *const yaml =
        "Parts: [ { Name: RTS0, RootSignature: { Version: 1.0, HLSL: "
        "'CBV(b0), DescriptorTable(UAV(u0)), DescriptorTable(Sampler(s0))' } } ]";
    const char *const text = converted(yaml, DXCY_FORM_METADATA, 0).text;
    assert_has(text, "!{ptr @main, !1, i32 1}");
    assert_has(text, "!\"RootCBV\", i32 0, i32 0, i32 0, i32 2}");
    assert_has(text, "!\"UAV\", i32 1, i32 0, i32 0, i32 -1, i32 3}");
    assert_has(text, "!\"Sampler\", i32 1, i32 0, i32 0, i32 -1, i32 1}");
}
END_TEST

START_TEST(a_function_picks_an_entry)
{
    const char *const two =
        replaced(metadata, "!{!0}", "!{!0, !9}\n!9 = !{ptr @\"a\\22\\\\\\0A\", !{!2}}");
    assert_not_converted(two,
                         "pick one of these with dxcy_set_signature_function: main, a\"\\\\x0A");
    dxcy_set_signature_function(test_context(), "a\"\\\n");
    ck_assert_str_eq(converted(two, DXCY_FORM_METADATA, 0).text,
                     "!dx.rootsignatures = !{!0}\n\n"
                     "!0 = !{ptr @\"a\\22\\5C\\0A\", !1, i32 2}\n"
                     "!1 = !{!2}\n"
                     "!2 = !{!\"RootFlags\", i32 64}\n");
    dxcy_set_signature_function(test_context(), "other");
    assert_not_converted(two, "function 'other' has no root signature; there are: main, ");
}
END_TEST

START_TEST(the_function_keeps_its_name)
{
    assert_has(converted(replaced(metadata, "@main", "@shade"), DXCY_FORM_METADATA, 0).text,
               "ptr @shade,");
}
END_TEST

START_TEST(a_module_with_no_signature_is_told_so)
{
    assert_not_converted("define void @main() {\n  ret void\n}\n",
                         "no line starts with '!dx.rootsignatures ='");
}
END_TEST

START_TEST(reuse_has_a_limit)
{
    const char *const tables = replaced(metadata, "!{!2, ", format("!{%s", repeated("!5, ", 2000)));
    assert_not_converted(replaced(tables, "i32 5, !6", format("i32 5%s", repeated(", !6", 2000))),
                         "grow past the limit of 64 MiB");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, clangs_text_is_written_and_read);
    tcase_add_loop_test(tests, spellings_mean_the_same, 0, COUNT_OF(spellings));
    tcase_add_loop_test(tests, a_mistake_is_named_and_placed, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, infinity_is_kept);
    tcase_add_test(tests, version_1_0_spells_out_its_flags);
    tcase_add_test(tests, a_function_picks_an_entry);
    tcase_add_test(tests, the_function_keeps_its_name);
    tcase_add_test(tests, a_module_with_no_signature_is_told_so);
    tcase_add_test(tests, reuse_has_a_limit);
}
