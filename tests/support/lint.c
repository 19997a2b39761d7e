#include "lint.h"

#include "text/text.h"

struct outcome try_lint(struct span input, unsigned flags)
{
    dxcy_context *const context = test_context();
    return outcome_of(context, dxcy_lint(context, "in", input.data, input.size, flags));
}

const char *lint(const char *yaml)
{
    const struct outcome outcome = try_lint(span_of(yaml), DXCY_BRIEF);
    ck_assert_str_eq(outcome.messages, "");
    ck_assert_int_eq(outcome.status, strstr(outcome.text, ": error: ") ? DXCY_FOUND : DXCY_OK);
    return outcome.text;
}

const char *rules_of(const char *findings)
{
    struct buffer rules = { .arena = test_arena() };
    for (struct span rest = span_of(findings); rest.size > 0;) {
        const char *const rule = strrchr(text_of(text_take_line(&rest)), '[');
        ck_assert_ptr_nonnull(rule);
        buffer_printf(&rules, "%.*s ", (int)strcspn(rule + 1, "]"), rule + 1);
    }
    return buffer_string(&rules);
}

void give_signature(struct span signature)
{
    ck_assert_int_eq(dxcy_set_root_signature(test_context(), "rs", signature.data, signature.size),
                     DXCY_OK);
}
