/* What dxcyaml.h promises about contexts, settings, results and diagnostics. */
#include "api/context.h"
#include "support/support.h"

#include <stdlib.h>

#define DOCUMENT "Header: { Hash: zero }\nParts: [{ Name: PRIV, Data: '[[BYTES=61]]' }]\n"

START_TEST(a_new_context_has_nothing_to_show)
{
    size_t size = 1;
    ck_assert_ptr_null(dxcy_result(test_context(), &size));
    ck_assert_uint_eq(size, 0);
    ck_assert_uint_eq(dxcy_diagnostic_count(test_context()), 0);
    ck_assert_str_eq(dxcy_diagnostic_text(test_context(), 0), "");
    ck_assert_str_eq(dxcy_diagnostic_message(test_context(), 0), "");
    dxcy_free(NULL);
}
END_TEST

START_TEST(some_questions_need_no_context)
{
    ck_assert_str_eq(dxcy_version(), DXCY_VERSION);
    ck_assert(dxcy_is_container("DXBC", 4));
    ck_assert(!dxcy_is_container("DXBC", 3) && !dxcy_is_container(NULL, 0));
    ck_assert_uint_eq(dxcy_printable_length("aé"), 3);
    ck_assert_uint_eq(dxcy_printable_length("a\033[m"), 1);
    ck_assert_uint_eq(dxcy_printable_length("\xE9"), 0);
}
END_TEST

START_TEST(a_result_is_terminated_and_needs_no_input)
{
    dxcy_context *const context = test_context();
    char text[] = DOCUMENT "but not this";
    ck_assert_int_eq(dxcy_build(context, NULL, text, strlen(DOCUMENT), 0), DXCY_OK);
    memset(text, 0, sizeof text);
    assert_same_bytes(outcome_of(context, DXCY_OK).bytes, container_of("PRIV", span_of("a")));
    ck_assert_str_eq((const char *)dxcy_result(context, NULL) + 44, "a");
}
END_TEST

START_TEST(an_empty_result_is_still_one)
{
    dxcy_context *const context = test_context();
    ck_assert_int_eq(dxcy_build(context, NULL, NULL, 0, DXCY_EXPAND_ONLY), DXCY_OK);
    ck_assert_pstr_eq(dxcy_result(context, NULL), "");
}
END_TEST

START_TEST(diagnostics_come_whole_and_in_pieces)
{
    dxcy_context *const context = test_context();
    const char *const text = "Parts: 7\n--- a";
    ck_assert_int_eq(dxcy_build(context, "a\nb", text, strlen(text), 0), DXCY_BAD_INPUT);
    ck_assert_ptr_null(dxcy_result(context, NULL));
    ck_assert_uint_eq(dxcy_diagnostic_count(context), 2);
    ck_assert_int_eq(dxcy_diagnostic_severity(context, 0), DXCY_ERROR);
    ck_assert_int_eq(dxcy_diagnostic_severity(context, 1), DXCY_WARNING);
    ck_assert_uint_eq(dxcy_diagnostic_line(context, 0), 1);
    ck_assert_uint_eq(dxcy_diagnostic_column(context, 0), 8);
    assert_has(dxcy_diagnostic_message(context, 0), "Parts takes a list");
    ck_assert_str_eq(dxcy_diagnostic_text(context, 0),
                     format("a\\x0Ab:1:8: error: %s", dxcy_diagnostic_message(context, 0)));

    ck_assert_int_eq(dxcy_dump(context, NULL, NULL, 0, 0), DXCY_BAD_INPUT);
    ck_assert_uint_eq(dxcy_diagnostic_count(context), 1);
    ck_assert_uint_eq(dxcy_diagnostic_line(context, 0), 0);
    assert_has(dxcy_diagnostic_text(context, 0), "<input>: error: ");
    assert_same_bytes(build(DOCUMENT), container_of("PRIV", span_of("a")));
}
END_TEST

START_TEST(settings_are_copied_and_last_and_belong_to_one_context)
{
    char value[] = "62";
    ck_assert_int_eq(dxcy_define_macro(test_context(), "BYTES", value), DXCY_OK);
    value[1] = '3';
    assert_refused("Parts: 7", "error");
    const struct span built = build(DOCUMENT);
    assert_same_bytes(built, container_of("PRIV", span_of("b")));

    dxcy_context *const other = dxcy_new();
    const dxcy_status status = dxcy_build(other, NULL, DOCUMENT, strlen(DOCUMENT), 0);
    assert_same_bytes(outcome_of(other, status).bytes, container_of("PRIV", span_of("a")));
    dxcy_free(other);
}
END_TEST

START_TEST(settings_can_be_turned_off)
{
    dxcy_set_c_array(test_context(), "blob");
    assert_has(text_of(build(DOCUMENT)), "blob[45] = {");
    dxcy_set_max_size(test_context(), 44);
    assert_refused(DOCUMENT, "44");
    dxcy_set_c_array(test_context(), NULL);
    dxcy_set_max_size(test_context(), 0);
    ck_assert_uint_eq(build(DOCUMENT).size, 45);
}
END_TEST

static void assert_misuse(dxcy_status status, const char *message)
{
    ck_assert_int_eq(status, DXCY_BAD_USAGE);
    assert_has(outcome_of(test_context(), status).messages, message);
}

START_TEST(wrong_settings_are_refused_and_change_nothing)
{
    dxcy_context *const context = test_context();
    assert_misuse(dxcy_select_part(context, NULL), "4 bytes");
    assert_misuse(dxcy_ignore_part(context, "RTS"), "'RTS'");
    assert_misuse(dxcy_define_macro(context, "a]", ""), "'a]'");
    assert_misuse(dxcy_set_document(context, 0), "from 1");
    assert_misuse(dxcy_set_c_array(context, "1a"), "'1a'");
    assert_misuse(dxcy_set_signature_version(context, 4), "version 4");
    const struct span built = build(DOCUMENT);
    assert_misuse(dxcy_extract(context, NULL, built.data, built.size, 0), "no part is selected");
    assert_round_trip(built, DXCY_VERIFY);
}
END_TEST

START_TEST(the_manual_has_every_public_name)
{
    const struct outcome names = run("cd \"$TOP\"; for name in $(grep -Eo '(dxcy|DXCY)_[A-Za-z_]+' "
                                     "include/dxcyaml.h | sort -u); "
                                     "do grep -qw $name man/dxcyaml.3 || echo $name; done");
    ck_assert_str_eq(names.text, "DXCY_API\nDXCY_EXPORTING\n");
}
END_TEST

START_TEST(too_large_an_input_is_refused)
{
    /* Zeros that are never written take no memory. */
    void *const zeros = calloc(dxcy_input_limit() + 1, 1);
    ck_assert_ptr_nonnull(zeros);
    dxcy_context *const context = test_context();
    dxcy_status status = dxcy_dump(context, NULL, zeros, dxcy_container_limit() + 1, DXCY_SALVAGE);
    assert_has(outcome_of(context, status).messages, "limit of 1 GiB");
    status = dxcy_build(context, NULL, zeros, dxcy_input_limit() + 1, 0);
    assert_has(outcome_of(context, status).messages, " 3 GiB");
    free(zeros);
}
END_TEST

START_TEST(the_last_result_can_be_the_next_input)
{
    dxcy_context *const context = test_context();
    const struct span shader = read_file("tests/bin/dxc/pixel-ps_6_0.dxbc");
    size_t size = 0;
    dxcy_dump(context, "a", shader.data, shader.size, 0);
    const void *result = dxcy_result(context, &size);
    assert_same_bytes(outcome_of(context, dxcy_build(context, "b", result, size, 0)).bytes, shader);

    result = dxcy_result(context, &size);
    ck_assert_int_eq(dxcy_list_parts(context, "c", result, size, 0), DXCY_OK);
    result = dxcy_item_data(context, 0, &size);
    ck_assert_int_eq(dxcy_set_root_signature(context, dxcy_item_name(context, 0), result, size),
                     DXCY_OK);
    assert_same_bytes(context->settings.root_signature.bytes, part_of(shader, "SFI0"));
    ck_assert_str_eq(context->settings.root_signature.name, "SFI0");
}
END_TEST

START_TEST(a_replaced_setting_is_freed)
{
    dxcy_context *const context = test_context();
    const struct span large = span_of(repeated("x", 100000));
    uint64_t after_one_round = 0;
    for (int round = 0; round < 20; round++) {
        dxcy_set_shader(context, "shader", large.data, large.size);
        dxcy_set_c_array(context, "array");
        dxcy_add_part(context, "PRIV", large.data, large.size);
        dxcy_add_part(context, "PRIV", large.data, 1);
        dxcy_select_part(context, "DXIL");
        dxcy_clear_parts(context);
        dxcy_define_macro(context, "NAME", text_of(large));
        dxcy_undefine_macro(context, "NAME");
        dxcy_add_include_folder(context, "folder");
        dxcy_add_include_folder(context, NULL);
        dxcy_name_option(context, "DXCY_SALVAGE", "--salvage");
        after_one_round = round == 0 ? context->settings.arena.held : after_one_round;
        ck_assert_uint_eq(context->settings.arena.held, after_one_round);
    }
    dxcy_set_shader(context, NULL, NULL, 0);
    ck_assert_uint_lt(context->settings.arena.held, after_one_round - large.size);
}
END_TEST

START_TEST(a_selection_can_be_cleared)
{
    const struct span shader = read_file("tests/bin/dxc/pixel-ps_6_0.dxbc");
    dxcy_select_part(test_context(), "SFI0");
    dxcy_select_part(test_context(), "SFI0");
    assert_lacks(dump(shader), "PSV0");
    dxcy_clear_parts(test_context());
    assert_has(dump(shader), "PSV0");
}
END_TEST

START_TEST(parts_are_listed_with_their_bytes)
{
    dxcy_context *const context = test_context();
    const struct span file = container_of("PRIV", WORDS(7, 8));
    struct span data = { NULL, 0 };
    ck_assert_int_eq(dxcy_list_parts(context, "in", file.data, file.size, 0), DXCY_OK);
    ck_assert_uint_eq(dxcy_item_count(context), 1);
    ck_assert_str_eq(dxcy_item_name(context, 0), "PRIV");
    ck_assert_uint_eq(dxcy_item_offset(context, 0), 36);
    data.data = dxcy_item_data(context, 0, &data.size);
    assert_same_bytes(data, WORDS(7, 8));
    ck_assert_str_eq(dxcy_item_name(context, 1), "");
    ck_assert_int_eq(dxcy_list_parts(context, "in", file.data, file.size - 1, 0), DXCY_BAD_INPUT);
    ck_assert_uint_eq(dxcy_item_count(context), 0);
}
END_TEST

START_TEST(a_diagnostic_names_its_file)
{
    dxcy_context *const context = test_context();
    char name[] = "odd\033name";
    dxcy_build(context, name, "Parts: 1", 8, 0);
    name[0] = '?';
    ck_assert_str_eq(dxcy_diagnostic_file(context, 0), "odd\033name");
    dxcy_select_part(context, "TOO LONG");
    ck_assert_ptr_null(dxcy_diagnostic_file(context, 0));
}
END_TEST

START_TEST(advice_names_only_what_the_program_has)
{
    const struct span cut = span_slice(container_of("PRIV", WORDS(7, 8)), 0, 48);
    assert_has(try_dump(cut, 0).messages, "4 remain; DXCY_SALVAGE dumps what is there\n");
    dxcy_name_option(test_context(), "DXCY_STRICT", "/WX");
    assert_has(try_dump(cut, 0).messages, "4 remain\n");
    dxcy_name_option(test_context(), "DXCY_SALVAGE", "/keep");
    assert_has(try_dump(cut, 0).messages, "4 remain; /keep dumps what is there\n");
    ck_assert_int_eq(dxcy_name_option(test_context(), "DXCY_SALVAGE", NULL), DXCY_BAD_USAGE);
}
END_TEST

START_TEST(a_part_that_nothing_asks_for_is_not_decoded)
{
    const struct span file =
        build("Parts: [ { Name: RTS0, Data: '09' }, { Name: PRIV, Data: '01' } ]");
    assert_has(try_dump(file, 0).messages, "RTS0) is kept as Data");
    dxcy_select_part(test_context(), "PRIV");
    ck_assert_str_eq(try_dump(file, 0).messages, "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_last_result_can_be_the_next_input);
    tcase_add_test(tests, a_replaced_setting_is_freed);
    tcase_add_test(tests, a_selection_can_be_cleared);
    tcase_add_test(tests, parts_are_listed_with_their_bytes);
    tcase_add_test(tests, a_diagnostic_names_its_file);
    tcase_add_test(tests, advice_names_only_what_the_program_has);
    tcase_add_test(tests, a_part_that_nothing_asks_for_is_not_decoded);
    tcase_add_test(tests, a_new_context_has_nothing_to_show);
    tcase_add_test(tests, some_questions_need_no_context);
    tcase_add_test(tests, a_result_is_terminated_and_needs_no_input);
    tcase_add_test(tests, an_empty_result_is_still_one);
    tcase_add_test(tests, diagnostics_come_whole_and_in_pieces);
    tcase_add_test(tests, settings_are_copied_and_last_and_belong_to_one_context);
    tcase_add_test(tests, settings_can_be_turned_off);
    tcase_add_test(tests, wrong_settings_are_refused_and_change_nothing);
    tcase_add_test(tests, the_manual_has_every_public_name);
    tcase_add_test(tests, too_large_an_input_is_refused);
}
