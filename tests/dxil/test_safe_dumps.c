/* What `-d` prints so that an edit carries through or is refused, and what a build does with it. */
#include "support/modules.h"

#include "text/hex.h"

#include <stdlib.h>

enum {
    PROGRAM_HEADER_SIZE = 24
};

static struct span shader(const char *stem)
{
    return read_file(format("tests/bin/dxc/%s.dxbc", stem));
}

static const char *code_dump(struct span container)
{
    return assert_round_trip(container, DXCY_DISASSEMBLE).text;
}

/* The dump with the first `old` after the name of that part replaced. */
static const char *edited_in(const char *text, const char *part, const char *old, const char *new)
{
    const char *const start = strstr(text, format("Name:            %s", part));
    ck_assert_ptr_nonnull(start);
    return format("%.*s%s", (int)(start - text), text, replaced(start, old, new));
}

START_TEST(parts_that_follow_from_the_code_are_one_line)
{
    const char *const text = code_dump(shader("hull-hs_6_0"));
    assert_has(text, "  - { Name: SFI0, FromCode: true }\n  - { Name: ISG1, FromCode: true }\n"
                     "  - { Name: OSG1, FromCode: true }\n  - { Name: PSG1, FromCode: true }\n"
                     "  - { Name: PSV0, FromCode: true }\n");
    assert_has(code_dump(shader("workgraph-lib_6_8")), "{ Name: RDAT, FromCode: true }");
    assert_has(code_dump(shader("raytracing-lib_6_3")), "Subobjects:");
    assert_lacks(dump(shader("hull-hs_6_0")), "FromCode");
    assert_lacks(assert_round_trip(shader("hull-hs_6_0"), DXCY_DISASSEMBLE | DXCY_LAYOUT).text,
                 "FromCode");
}
END_TEST

START_TEST(a_part_that_differs_from_the_code_keeps_its_fields)
{
    const char *const fields =
        replaced(dump(shader("compute-cs_6_0")), "NumThreadsZ:     2", "NumThreadsZ:     3");
    const char *const text = code_dump(build(fields));
    assert_has(text, "NumThreadsZ:     3");
    assert_has(text, "{ Name: SFI0, FromCode: true }");
    assert_lacks(text, "Validate");
}
END_TEST

START_TEST(selected_parts_follow_the_code_only_if_it_is_selected_too)
{
    dxcy_select_part(test_context(), "PSV0");
    assert_has(try_dump(shader("compute-cs_6_0"), DXCY_DISASSEMBLE).text, "NumThreadsX");
    dxcy_select_part(test_context(), "DXIL");
    const char *const text = try_dump(shader("compute-cs_6_0"), DXCY_DISASSEMBLE).text;
    assert_has(text, "{ Name: PSV0, FromCode: true }");
    assert_lacks(text, "Validate");
}
END_TEST

START_TEST(the_key_makes_a_build_refuse_an_invalid_shader)
{
    const char *const text = code_dump(shader("pixel-ps_6_0"));
    assert_has(text, "--- !dxcontainer\nValidate:        true  # ");
    assert_lacks(dump(shader("pixel-ps_6_0")), "Validate");
    const char *const broken =
        edited_in(text, "DXIL", "fmul fast float %25,", "fmul fast float %34,");
    assert_refused(broken, "[use-before-definition]");

    const struct outcome forced = try_build(broken, DXCY_NO_VALIDATE);
    ck_assert_int_eq(forced.status, DXCY_OK);
    assert_same_bytes(build(replaced(broken, "Validate:        true", "")), forced.bytes);
    assert_same_bytes(build(replaced(broken, "Validate:        true", "Validate: false")),
                      forced.bytes);
    assert_lacks(code_dump(forced.bytes), "Validate");
}
END_TEST

START_TEST(a_bare_listing_is_always_validated)
{
    save("in.cso", shader("pixel-debug"));
    ck_assert_str_eq(
        run("dxc2yaml --listing --part ILDB in.cso | yaml2dxc --ir -o ok.cso").messages, "");
    const struct outcome refused = run(
        "dxc2yaml --listing in.cso | sed 's/fmul fast float %%25,/fmul fast float %%34,/' > bad.ll"
        " && yaml2dxc --ir bad.ll -o bad.cso; test ! -e bad.cso");
    ck_assert_int_eq(refused.status, 0);
    assert_has(refused.messages, "[use-before-definition]");
    ck_assert_int_eq(run("yaml2dxc --ir --no-validate bad.ll -o bad.cso").status, 0);
}
END_TEST

START_TEST(a_carried_root_signature_is_blamed_at_its_lines)
{
    save("in.cso", shader("pixel-ps_6_0"));
    run("dxc2yaml --listing in.cso | sed 's/NumDescriptors:  2/NumDescriptors:  0/' > in.ll");
    const char *const lines = run("grep -n '; Sampler s0,\\|NumDescriptors:  0' in.ll").text;
    const char *const messages = run("yaml2dxc --ir in.ll -o out.cso").messages;
    assert_has(messages, format("in.ll:%ld:1: error: sampler s0 in space 0 is not in",
                                strtol(lines, NULL, 10)));
    assert_has(messages, format("in.ll:%ld:41: error: the number of descriptors is 0",
                                strtol(strchr(lines, '\n'), NULL, 10)));
}
END_TEST

START_TEST(an_edit_of_a_module_that_never_runs_is_refused)
{
    const char *const compute = code_dump(shader("compute-cs_6_0"));
    assert_refused(edited_in(compute, "STAT", "i32 8, i32 8, i32 2}", "i32 8, i32 4, i32 2}"),
                   "STAT");
    const char *const debug = code_dump(shader("pixel-debug"));
    assert_refused(edited_in(debug, "ILDB", "= fmul fast", "= fadd fast"), "ILDB");
}
END_TEST

START_TEST(only_a_whole_document_is_validated)
{
    assert_refused("Parts: [ { Name: PRIV, Container: { Validate: true, Parts: [] } } ]",
                   "Validate is only for a whole document");
}
END_TEST

/* The module's first word ends in padding, which readers skip and DXC writes as zeros. */
static struct span from_another_writer(void)
{
    const struct span dxcs = part_of(build(program_document("", pixel_listing)), "DXIL");
    return with_word(dxcs, PROGRAM_HEADER_SIZE + 4, 0x80000C21);
}

static struct span program_built(const char *text)
{
    return part_of(try_build(text, DXCY_NO_VALIDATE).bytes, "DXIL");
}

START_TEST(another_writers_bitcode_lasts_until_its_text_is_edited)
{
    const struct span original = from_another_writer();
    const struct outcome dumped = try_dump(container_of("DXIL", original), DXCY_DISASSEMBLE);
    ck_assert_str_eq(dumped.messages, "");
    assert_has(dumped.text, "OriginalBitcode:");
    assert_same_bytes(program_built(dumped.text), original);
    assert_same_bytes(program_built(replaced(dumped.text, "ret void", "ret   void ; a note")),
                      original);

    const char *const more = "%sum = add i32 40, 2  ret void";
    assert_same_bytes(
        program_built(replaced(dumped.text, "ret void", more)),
        program_built(program_document("", replaced(pixel_listing, "ret void", more))));
    assert_lacks(code_dump(shader("pixel-debug")), "OriginalBitcode");
}
END_TEST

START_TEST(original_bitcode_needs_its_text)
{
    assert_refused("Parts: [ { Name: DXIL, Program: { OriginalBitcode: 4243c0de } } ]",
                   "1:35: error: 'OriginalBitcode' is only for a program with IR");
    assert_refused(
        format("%s      OriginalBitcode: 4243c0de\n", program_document("", pixel_listing)),
        "OriginalBitcode cannot be compared with the IR: the bitcode is damaged");
}
END_TEST

START_TEST(a_json_dump_names_its_file_and_still_builds)
{
    const struct span file = shader("vertex-stripped");
    assert_lacks(try_dump(file, DXCY_JSON).text, "\"File\"");
    assert_has(assert_round_trip(file, DXCY_JSON | DXCY_NAME_INPUT).text,
               "{\n  \"File\": \"in.dxbc\",\n");

    const struct span pack = from_hex(format("00000000%s", hex_string(test_arena(), file)));
    const struct outcome inside = try_dump(pack, DXCY_JSON | DXCY_SCAN);
    assert_has(inside.text, "{\n  \"Origin\": ");
    assert_same_bytes(build(inside.text), file);
    dxcy_select_part(test_context(), "SFI0");
    assert_has(try_dump(file, DXCY_JSON | DXCY_NAME_INPUT).text, "\"in.dxbc\",\n  \"Parts\"");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, parts_that_follow_from_the_code_are_one_line);
    tcase_add_test(tests, a_part_that_differs_from_the_code_keeps_its_fields);
    tcase_add_test(tests, selected_parts_follow_the_code_only_if_it_is_selected_too);
    tcase_add_test(tests, the_key_makes_a_build_refuse_an_invalid_shader);
    tcase_add_test(tests, a_bare_listing_is_always_validated);
    tcase_add_test(tests, a_carried_root_signature_is_blamed_at_its_lines);
    tcase_add_test(tests, an_edit_of_a_module_that_never_runs_is_refused);
    tcase_add_test(tests, only_a_whole_document_is_validated);
    tcase_add_test(tests, another_writers_bitcode_lasts_until_its_text_is_edited);
    tcase_add_test(tests, original_bitcode_needs_its_text);
    tcase_add_test(tests, a_json_dump_names_its_file_and_still_builds);
}
