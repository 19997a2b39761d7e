/* The writer and the printer on forms that no compiled shader here has, and on stale hints. */
#include "support/bitcode.h"
#include "support/ir.h"

static const char *rare_forms(void)
{
    return text_of(read_file("tests/listings/rare-forms.ll"));
}

START_TEST(rare_forms_are_printed_as_they_were_written)
{
    assert_same_bytes(span_of(reassembled(rare_forms())), span_of(rare_forms()));
}
END_TEST

/* The records are worked out by hand from the format. */
static const struct {
    const char *text;
    const char *records;
} written[] = {
    /* DXC sign-extends a struct's name to 32 bits and an attribute to 64, but not a symbol. */
    { "%\"\\E4\" = type opaque @\"\\E4\" = external global %\"\\E4\"",
      "(19 4294967268) (6 0) (8 0 0) (16) } (7 0 2 0 0 0 0) " },
    { "@\"\\E4\" = external global i8", "14{ (1 0 228) } " },
    { "declare void @f(i8 zeroext) \"\\E4\"",
      "10{ (3 1 1 0 34) (3 2 4294967295 3 18446744073709551588 0) } 9{ (2 1 2) } " },
    /* The pointer comes before the struct that holds it, and so refers ahead. */
    { "%s = type { %s* } @g = external global %s", "17{ (1 3) (8 1 0) (19 115) (20 0 0) (16) } " },
    { "$c = comdat largest @g = internal unnamed_addr constant i8 0, section \"s\", comdat($c), "
      "align 4",
      "(12 3 1 99) (5 115) (7 0 3 2 3 3 1 0 0 1 0 0 1) " },
    { "@g = global i64 -9223372036854775808", "(1 0) (4 1) } " },
    { "@g = global i128 -2", "(1 0) (5 5 3) } " },
    { "@g = global [2 x i8] c\"a\\00\"", "(1 1) (9 97) } " },
    { "@g = global [2 x i8] c\"\\00a\"", "(1 1) (8 0 97) } " },
    { "@g = global [2 x half] [half 0xH0001, half 0xH0001]", "(1 0) (6 1) (1 1) (7 1 1) } " },
    /* Sorted by type and then by uses, they are 2.0 1.0 3.0 5 6. Integers then swap to the front.
     */
    { "define void @f(float %x) {\n"
      "  fadd float 1.0, 2.0\n  fadd float 2.0, 3.0\n  add i32 5, 6\n  ret void\n}",
      "11{ (1 5) (4 12) (4 10) (1 1) (6 1077936128) (6 1065353216) (6 1073741824) } " },
    { ";! constants unsorted\n"
      "define void @f(float %x) {\n  fadd float 1.0, 2.0\n  fadd float 2.0, %x\n  add i32 5, 5\n"
      "  ret void\n}",
      "11{ (1 1) (6 1065353216) (6 1073741824) (1 5) (4 10) } " },
    /* An operand that comes later counts back modulo 2^32, and has its type with it. */
    { "define void @f(i8 %x) {\n  %a = add i8 %c, %x\n  %b = add i8 %x, %c\n  %c = add i8 %x, %x\n"
      "  ret void\n}",
      "12{ (1 1) (2 4294967294 1 1 0) (2 2 4294967295 0) (2 3 3 0) (10) " },
    { "!n = !{!0}\n!0 = !DISubrange(count: -1, lowerBound: -3)", "(13 0 18446744073709551615 5) " },
    { "!n = !{!0}\n!0 = !GenericDINode(tag: 3, header: \"h\", operands: {null})",
      "15{ (1 104) (12 0 3 0 1 0) (4 110) (10 1) } " },
};

START_TEST(records_follow_the_format)
{
    assert_has(records_of(assemble(written[_i].text)), written[_i].records);
}
END_TEST

static const char branches[] =
    "@a = global i32 7\n"
    "@b = global i32* @a\n"
    "define void @main(i1 %x) {\n"
    "one:\n  br i1 %x, label %two, label %end\n"
    "two:\n  %v = load i32, i32* @a\n  br i1 %x, label %three, label %end\n"
    "three:\n  store i32 7, i32* @a\n  br label %end\n"
    "end:\n  %p = phi i32 [ 9, %one ], [ 9, %two ], [ %v, %three ]\n"
    "  ret void\n"
    "  ;! IN\n"
    "}\n"
    ";! OUT\n";

static const char *with_hints(const char *inside, const char *outside)
{
    return replaced(replaced(branches, ";! IN", inside), ";! OUT", outside);
}

START_TEST(a_use_list_orders_the_predecessors)
{
    assert_has(reassembled(with_hints("", "")), "; preds = %three, %two, %one\n");
    const char *const hinted = with_hints(";! uses %end = 1 2 0", "");
    assert_has(records_of(assemble(hinted)), "18{ (2 1 2 0 3) } ");
    assert_has(reassembled(hinted), "; preds = %one, %three, %two\n");
    assert_has(reassembled(hinted), "  ret void\n  ;! uses %end = 1-2 0\n}\n");
}
END_TEST

START_TEST(a_use_list_is_kept_only_while_it_counts_the_uses)
{
    const char *const kept = reassembled(with_hints(";! uses %x = 1-0\n;! uses i32 9 = 1-0",
                                                    ";! uses @a = 2-0\n;! uses i32 7 = 1-0"));
    assert_has(
        kept,
        "  ;! uses %x = 1-0\n  ;! uses i32 9 = 1-0\n}\n\n;! uses @a = 2-0\n;! uses i32 7 = 1-0\n");
    /* The 9 has a number only inside the function. */
    const char *const stale =
        with_hints(";! uses %x = 2-0\n;! uses %end = 1-0", ";! uses i32 9 = 1-0");
    assert_same_bytes(assemble(stale), assemble(with_hints("", "")));
}
END_TEST

START_TEST(symbols_that_the_hint_lacks_follow_it_sorted)
{
    const char *const hinted = with_hints(";! symbols %x %two %x", ";! symbols @main");
    assert_has(records_of(assemble(hinted)), "14{ (1 2 109 97 105 110) (1 0 97) (1 1 98) } ");
    assert_has(reassembled(hinted),
               "  ;! symbols %x %two %end %one %p %three %v\n}\n\n;! symbols @main @a @b\n");
    assert_lacks(reassembled(with_hints("", ";! symbols @a @b")), ";!");
}
END_TEST

START_TEST(kinds_need_a_hint_unless_the_text_meets_them_in_order)
{
    const char *const text =
        "define void @f() {\n  fence acquire, !a !0\n  ret void, !b !0\n}\n!0 = !{}\n";
    assert_lacks(reassembled(format(";! kinds a b\n%s", text)), ";!");
    assert_has(reassembled(format(";! kinds b\n%s", text)), ";! kinds b a\n");
    assert_has(reassembled(format(";! kinds a b c\n%s", text)), ";! kinds a b c\n");
}
END_TEST

static const struct {
    uint32_t basic;
    uint32_t detail;
    const char *description;
} resources[] = {
    { 2, 0x409, "Texture2D<4xF32>" },
    { 0x1700A, 0x111, "globallycoherent reordercoherent ROVTypedBuffer<<invalid CompType>>" },
    { 0x600B, 0, "ByteAddressBuffer" },
    { 0x900C, 12, "RWStructuredBuffer<stride=12, counter>" },
    { 0x800E, 0, "SamplerComparisonState" },
    { 15, 0, "TBuffer" },
    { 0x1011, 1, "FeedbackTexture2D<MipRegionUsed>" },
    { 0x1012, 9, "FeedbackTexture2DArray<<invalid sampler feedback type>>" },
    { 0x100F, 0, "<invalid resource properties>" },
    { 19, 0, "<invalid resource properties>" },
    { 0, 0, "<invalid resource properties>" },
};

START_TEST(a_comment_describes_each_resource)
{
    const char *const call =
        format("  call %%dx.types.Handle @dx.op.annotateHandle(i32 216, %%dx.types.Handle undef, "
               "%%dx.types.ResourceProperties { i32 %u, i32 %u })\n",
               (unsigned)resources[_i].basic, (unsigned)resources[_i].detail);
    assert_has(reassembled(ir_main(call)),
               format("  ; AnnotateHandle(res,props)  resource: %s\n", resources[_i].description));
}
END_TEST

START_TEST(an_operation_is_named_only_by_a_constant_opcode)
{
    const char *const listing = reassembled("declare void @dx.op.x(i32)\n"
                                            "define void @f(i32 %n) {\n"
                                            "  call void @dx.op.x(i32 -1)\n"
                                            "  call void @dx.op.x(i32 %n)\n"
                                            "  ret void\n}\n");
    assert_has(listing, "(i32 -1)  ; invalid DXIL opcode #4294967295\n");
    assert_has(listing, "(i32 %n)\n");
}
END_TEST

static const char variable[] =
    "declare void @llvm.dbg.declare(metadata, metadata, metadata)\n"
    "define void @f(i32* %p) {\n"
    "  call void @llvm.dbg.declare(metadata i32* %p, metadata !0, metadata !DIExpression())\n"
    "  ret void\n}\n"
    "!0 = !DILocalVariable(tag: DW_TAG_auto_variable, name: \"\\0A\\1B\\22\\C3\\A4\\E2\\80\\AE\", "
    "scope: !1)\n"
    "!1 = distinct !DILexicalBlock(scope: !2)\n"
    "!2 = !DISubprogram(name: \"f\")\n";

START_TEST(a_name_stays_inside_its_comment)
{
    assert_has(reassembled(variable),
               " ; var:\"\\0A\\1B\\22\xC3\xA4\\E2\\80\\AE\" !DIExpression() func:\"f\"\n");
}
END_TEST

START_TEST(broken_debug_info_only_shortens_the_comment)
{
    assert_has(reassembled(replaced(variable, "scope: !2", "scope: !1")), "\" !DIExpression()\n");
    assert_lacks(reassembled(replaced(variable, "metadata !0", "metadata !1")), "var:");
}
END_TEST

START_TEST(a_struct_that_only_a_function_attachment_uses_is_defined)
{
    assert_has(reassembled("%s = type { i8 }\ndefine void @f() !k !{%s undef} {\n  ret void\n}\n"),
               "%s = type { i8 }\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, rare_forms_are_printed_as_they_were_written);
    tcase_add_loop_test(tests, records_follow_the_format, 0, COUNT_OF(written));
    tcase_add_test(tests, a_use_list_orders_the_predecessors);
    tcase_add_test(tests, a_use_list_is_kept_only_while_it_counts_the_uses);
    tcase_add_test(tests, symbols_that_the_hint_lacks_follow_it_sorted);
    tcase_add_test(tests, kinds_need_a_hint_unless_the_text_meets_them_in_order);
    tcase_add_loop_test(tests, a_comment_describes_each_resource, 0, COUNT_OF(resources));
    tcase_add_test(tests, an_operation_is_named_only_by_a_constant_opcode);
    tcase_add_test(tests, a_name_stays_inside_its_comment);
    tcase_add_test(tests, broken_debug_info_only_shortens_the_comment);
    tcase_add_test(tests, a_struct_that_only_a_function_attachment_uses_is_defined);
}
