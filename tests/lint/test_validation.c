/* What is linted, which rules are turned off, and what a finding means to a build. */
#include "support/lint.h"

#include "lint/findings.h"

#define SHADER "Parts:\n" DERIVED_PARTS EMPTY_MODULE("", "")
#define THREADS "!{i32 8, i32 1, i32 1}"
#define TOO_MANY "!{i32 2048, i32 1, i32 1}"

static const char *listing(void)
{
    const struct span shader = build(SHADER);
    dxcy_context *const context = test_context();
    return outcome_of(context, dxcy_listing(context, "in", shader.data, shader.size, 0)).text;
}

START_TEST(a_finding_in_bytes_quotes_the_node_or_the_instruction)
{
    assert_has(try_lint(build(replaced(SHADER, THREADS, TOO_MANY)), 0).text,
               "in: error: '!5 = " TOO_MANY "': the thread count in X is 2048");
    assert_has(
        try_lint(build(replaced(SHADER, "ret void", "%x = udiv i32 1, 0\\nret void")), 0).text,
        "in: error: @main: '%x = udiv i32 1, 0': ");
}
END_TEST

START_TEST(json_has_the_wrong_value_and_the_part)
{
    const char *const json = try_lint(span_of(replaced(SHADER, THREADS, TOO_MANY)), DXCY_JSON).text;
    assert_has(json, "\"part\": \"DXIL\"");
    assert_has(json, "\"path\": \"Parts[4].Program\"");
    assert_has(json, "\"value\": \"2048\"");
}
END_TEST

START_TEST(a_bare_listing_and_bare_bitcode_are_linted)
{
    ck_assert_str_eq(try_lint(span_of(listing()), 0).text, "in: ok; no container, so no hash\n");
    const char *const wrong = replaced(listing(), THREADS, TOO_MANY);
    const struct outcome outcome = try_lint(span_of(wrong), 0);
    ck_assert_int_eq(outcome.status, DXCY_FOUND);
    assert_has(outcome.text, ":8: error: the thread count in X is 2048");

    const struct span program = part_of(try_build(wrong, DXCY_IR | DXCY_NO_VALIDATE).bytes, "DXIL");
    ck_assert_str_eq(rules_of(try_lint(program, DXCY_BRIEF).text), "over-limit ");
    ck_assert_str_eq(rules_of(try_lint(span_from(program, 24), DXCY_BRIEF).text), "over-limit ");
}
END_TEST

START_TEST(every_document_of_a_file_is_linted)
{
    const struct outcome outcome = try_lint(
        span_of(
            "Parts: []\n---\nParts: []\nHeader: { PartCount: 0, Version: { Major: 2, Minor: 0 } }\n"
            "---\nParts: []\nHeader: { FileSize: 40 }\n"),
        0);
    ck_assert_int_eq(outcome.status, DXCY_FOUND);
    assert_has(outcome.text, "in (document 1): ok;");
    assert_has(outcome.text, "in:4:34: error: Header.Version");
    assert_has(outcome.text, "in (document 2): 1 error, 0 warnings;");
    assert_has(outcome.text, "in (document 3): ");
}
END_TEST

START_TEST(a_documents_warnings_are_in_its_own_report)
{
    const char *const report =
        try_lint(span_of("Parts: []\n---\nParts: [{ Name: PRIV }]\nHeader: { PartCount: 2 }\n"), 0)
            .text;
    assert_has(report, "in (document 1): ok;");
    assert_has(strstr(report, "in:4:"), "[document-warning]\nin (document 2): ");
}
END_TEST

START_TEST(a_binary_that_is_no_container_is_not_read_as_yaml)
{
    const struct outcome outcome = try_lint(from_hex("0109fffe 04000000 00000000 00000000"), 0);
    ck_assert_int_eq(outcome.status, DXCY_BAD_INPUT);
    assert_has(outcome.messages, "not a container");
}
END_TEST

START_TEST(an_allowed_rule_is_off_in_the_lint_and_in_a_build)
{
    const char *const wrong = format("Validate: true\n%s", replaced(SHADER, THREADS, TOO_MANY));
    const struct outcome refused = try_build(wrong, 0);
    ck_assert_int_eq(refused.status, DXCY_BAD_INPUT);
    assert_has(refused.messages, "(DXCY_NO_VALIDATE writes the shader as it is) [over-limit]");
    dxcy_allow_rule(test_context(), "over-limit");
    ck_assert_str_eq(lint(wrong), "");
    ck_assert_int_eq(try_build(wrong, 0).status, DXCY_OK);
    dxcy_allow_rule(test_context(), NULL);
    ck_assert_str_eq(rules_of(lint(wrong)), "over-limit ");
}
END_TEST

START_TEST(a_misspelt_rule_is_bad_usage)
{
    dxcy_allow_rule(test_context(), "over-limt");
    const struct outcome outcome = try_lint(span_of(SHADER), 0);
    ck_assert_int_eq(outcome.status, DXCY_BAD_USAGE);
    assert_has(outcome.messages, "there is no rule 'over-limt'; did you mean 'over-limit'?");
    ck_assert_int_eq(try_build("Validate: true\n" SHADER, 0).status, DXCY_BAD_USAGE);

    save("a.yaml", span_of(SHADER));
    const struct outcome once = run("dxclint --allow everything a.yaml a.yaml");
    ck_assert_int_eq(once.status, 2);
    assert_has(once.messages, "dxclint(1) lists the rules");
    ck_assert_ptr_null(strstr(strstr(once.messages, "no rule") + 1, "no rule"));
}
END_TEST

START_TEST(a_build_warns_of_the_code_but_not_of_the_hash)
{
    const char *const wrong =
        replaced(replaced(SHADER, THREADS, TOO_MANY), "i32 1, i32 8}", "i32 0, i32 0}");
    const struct outcome outcome =
        try_build(format("Validate: true\nHeader: { Hash: zero }\n%s", wrong), 0);
    ck_assert_int_eq(outcome.status, DXCY_OK);
    ck_assert_str_eq(rules_of(outcome.messages), "over-limit ");
    assert_has(outcome.messages, ": warning: ");
}
END_TEST

START_TEST(a_later_error_only_warns_under_the_key)
{
    static const struct {
        enum rule rule;
        size_t lint_errors;
        size_t build_errors;
    } levels[] = { { RULE_UNSIGNED, 0, 0 },
                   { RULE_SUSPECT_CODE, 0, 0 },
                   { RULE_LINK_TYPE, 1, 0 },
                   { RULE_STALE_REFLECTION, 0, 1 },
                   { RULE_OVER_LIMIT, 1, 1 } };
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        struct findings linted = { .arena = test_arena() };
        struct findings built = { .arena = test_arena(), .for_validate_key = true };
        findings_add(&linted, levels[i].rule, NULL, NULL, "wrong");
        findings_add(&built, levels[i].rule, NULL, NULL, "wrong");
        ck_assert_uint_eq(linted.errors, levels[i].lint_errors);
        ck_assert_uint_eq(built.errors, levels[i].build_errors);
    }
}
END_TEST

/* A later release knows more rules for it, and could then refuse a stored dump. */
START_TEST(a_module_for_a_later_validator_is_dumped_without_the_key)
{
    assert_has(try_dump(build(SHADER), DXCY_DISASSEMBLE).text, "Validate:");
    assert_lacks(
        try_dump(build(replaced(SHADER, "i32 1, i32 8}", "i32 1, i32 11}")), DXCY_DISASSEMBLE).text,
        "Validate:");
}
END_TEST

START_TEST(warnings_can_be_left_out)
{
    const struct span unsigned_shader = span_of("Header: { Hash: zero }\n" SHADER);
    ck_assert_str_eq(try_lint(unsigned_shader, DXCY_BRIEF | DXCY_NO_WARNINGS).text, "");
    assert_has(try_lint(unsigned_shader, DXCY_NO_WARNINGS | DXCY_STRICT).text,
               "error: Header.Hash");
}
END_TEST

START_TEST(headers_without_shaders_are_passed_over_among_many)
{
    save("a.yaml", span_of(SHADER));
    save("plain.h", span_of("int sum(int a, int b);\n"));
    ck_assert_int_eq(run("yaml2dxc a.yaml --c-array blur -o blur.h").status, 0);
    const struct outcome outcome = run("dxclint plain.h blur.h");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(outcome.messages, "");
    assert_has(outcome.text, "blur.h (array blur): ok");
    ck_assert_int_eq(run("dxclint plain.h").status, 2);
    ck_assert_int_eq(run("dxclint missing.h blur.h").status, 2);
    assert_has(run("dxclint plain.h plain.h").messages, "none of the 2 files holds a shader");
}
END_TEST

START_TEST(the_manuals_hook_refuses_what_is_staged)
{
    const char *hook = strstr(text_of(read_file("man/dxclint.1")), "#!/bin/sh");
    hook = format("%.*s", (int)(strstr(hook, ".Ed") - hook), hook);
    save("hook", span_of(replaced(replaced(hook, "\\(aq", "'"), "\\(aq", "'")));
    save("good", span_of(SHADER));
    save("bad", span_of(replaced(SHADER, THREADS, TOO_MANY)));
    const char *const commit = "git -c user.name=a -c user.email=a@example.com commit -qm change";
    ck_assert_int_eq(
        run("git init -q . && mkdir -p shaders .git/hooks && cp hook .git/hooks/pre-commit && "
            "chmod +x .git/hooks/pre-commit && git add hook && %s",
            commit)
            .status,
        0);
    const struct outcome refused =
        run("cp bad shaders/a.yaml && git add shaders && cp good shaders/a.yaml && %s", commit);
    ck_assert_int_eq(refused.status, 1);
    assert_has(refused.messages, "shaders/a.yaml:6:");
    assert_has(refused.messages, "[over-limit]");
    ck_assert_int_eq(run("git add shaders && %s", commit).status, 0);
    ck_assert_int_eq(run("git rm -q shaders/a.yaml && %s", commit).status, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_finding_in_bytes_quotes_the_node_or_the_instruction);
    tcase_add_test(tests, json_has_the_wrong_value_and_the_part);
    tcase_add_test(tests, a_bare_listing_and_bare_bitcode_are_linted);
    tcase_add_test(tests, every_document_of_a_file_is_linted);
    tcase_add_test(tests, a_documents_warnings_are_in_its_own_report);
    tcase_add_test(tests, a_binary_that_is_no_container_is_not_read_as_yaml);
    tcase_add_test(tests, an_allowed_rule_is_off_in_the_lint_and_in_a_build);
    tcase_add_test(tests, a_misspelt_rule_is_bad_usage);
    tcase_add_test(tests, a_build_warns_of_the_code_but_not_of_the_hash);
    tcase_add_test(tests, a_later_error_only_warns_under_the_key);
    tcase_add_test(tests, a_module_for_a_later_validator_is_dumped_without_the_key);
    tcase_add_test(tests, warnings_can_be_left_out);
    tcase_add_test(tests, headers_without_shaders_are_passed_over_among_many);
    tcase_add_test(tests, the_manuals_hook_refuses_what_is_staged);
}
