/* Single lines of a listing, as messages quote them. */
#include "code/dxil/parse/parse.h"
#include "code/dxil/print/print.h"
#include "support/support.h"

static const struct dxil_module *parsed(const char *text)
{
    struct diagnostics diagnostics = { .arena = test_arena() };
    const struct dxil_module *const module =
        dxil_parse(&diagnostics, located_file(test_arena(), span_of(text)));
    ck_assert_ptr_nonnull(module);
    return module;
}

START_TEST(quotes_have_the_numbers_of_the_listing)
{
    const struct dxil_module *const module =
        parsed("define void @a(i32) {\n  %2 = add i32 %0, 7, !x !5\n"
               "  switch i32 %2, label %end [ i32 1, label %end ]\nend:\n  ret void\n}\n"
               "define float @b() {\n  %sum = fadd float 1.0, 2.0\n  ret float %sum\n}\n"
               "!5 = distinct !{!9}\n!9 = !{i32 16}\n");
    const struct dxil_body *const a = dxil_function(module, 0)->body;
    const struct dxil_body *const b = dxil_function(module, 1)->body;
    struct dxil_quoter *const quoter = dxil_quoter_new(module);
    ck_assert_str_eq(dxil_quote_instruction(quoter, a, 0), "%2 = add i32 %0, 7");
    ck_assert_str_eq(dxil_quote_instruction(quoter, b, 1), "ret float %sum");
    ck_assert_str_eq(dxil_quote_instruction(quoter, a, 1), "switch i32 %2, label %end [...]");
    ck_assert_str_eq(dxil_quote_value(quoter, a, dxil_value_of(DXIL_VALUE_BLOCK, 1)), "%end");
    const dxil_value function = dxil_value_of(DXIL_VALUE_GLOBAL, module->functions.items[1]);
    ck_assert_str_eq(dxil_quote_value(quoter, NULL, function), "@b");
    const dxil_metadata_id node = dxil_attached(module, a->instructions.items[0].attachments)->node;
    ck_assert_str_eq(dxil_quote_node(quoter, node), "!0 = distinct !{!1}");
    ck_assert_str_eq(dxil_quote_node(quoter, 0), "");
}
END_TEST

START_TEST(a_long_quote_is_cut_short)
{
    const struct dxil_module *const module =
        parsed(format("!a = !{!0, !1}\n!0 = !{%snull}\n!1 = !{}\n", repeated("i32 1, ", 100)));
    struct dxil_quoter *const quoter = dxil_quoter_new(module);
    const dxil_metadata_id *const nodes = module->named_metadata.items[0].operands.items;
    const char *const text = dxil_quote_node(quoter, nodes[0]);
    ck_assert_uint_le(strlen(text), 203);
    ck_assert_str_eq(text + strlen(text) - 3, "...");
    ck_assert_str_eq(dxil_quote_node(quoter, nodes[1]), "!1 = !{}");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, quotes_have_the_numbers_of_the_listing);
    tcase_add_test(tests, a_long_quote_is_cut_short);
}
