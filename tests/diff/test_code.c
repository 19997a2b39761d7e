/* dxcy_diff() on the code in containers: DXC's own output, and fxc's assembly. */
#include "support/diff.h"

/* Each pair in tests/bin/edits is one shader, compiled by DXC before and after an edit. */
static struct span version(const char *edit, const char *side)
{
    return read_file(format("tests/bin/edits/%s-%s.dxbc", edit, side));
}

static const char *changes_of(const char *edit, unsigned flags)
{
    return changes(version(edit, "old"), version(edit, "new"), flags);
}

START_TEST(a_new_statement_is_one_line_and_its_user)
{
    ck_assert_int_eq(dxcy_set_context_lines(test_context(), 1), DXCY_OK);
    ck_assert_str_eq(changes_of("statement", 0),
                     "DXIL @main:\n"
                     "    %23 = phi float [ %21, %17 ], [ %15, %0 ]\n"
                     "  + %24 = call float @dx.op.unary.f32(i32 24, float %23)  ; Sqrt(value)\n"
                     "  - %24 = fmul fast float %23, 3.750000e+01\n"
                     "  + %25 = fmul fast float %24, 3.750000e+01\n"
                     "    %26 = fadd fast float %25, %13\n"
                     "STAT: follows the changes above\n"
                     "HASH Digest: 78d0c9c5ae61821db775a67f244a017b -> "
                     "1902894480d5e131e324d841e499f24a\n");
    assert_has(
        changes_of("statement", DXCY_COLOR),
        "\033[1mDXIL @main:\033[m\n    %23 = phi float [ %21, %17 ], [ %15, %0 ]\n  \033[32m+ %24");
    assert_lacks(changes_of("statement", DXCY_IGNORE_DEBUG), "STAT");
    /* DXC counts them too, in STAT. */
    assert_has(changes_of("statement", DXCY_STAT), "  315 -> 316 (+0.3%)\n");

    ck_assert_int_eq(dxcy_ignore_part(test_context(), "DXIL"), DXCY_OK);
    assert_has(changes_of("statement", 0), "!\"insts\", i32 316,");
}
END_TEST

START_TEST(json_has_a_code_edit_once)
{
    ck_assert_int_eq(dxcy_set_context_lines(test_context(), 0), DXCY_OK);
    const char *const text = changes_of("statement", DXCY_JSON);
    assert_lacks(text, "\"kind\": \"bytes\"");
    assert_has(text, "\"kind\": \"function\",\n      \"part\": \"DXIL\",\n      \"path\": \"\",\n"
                     "      \"name\": \"@main\",\n");
    assert_has(text, "\"-%24 = fmul fast float %23, 3.750000e+01\",\n");
    assert_has(text, "{ \"kind\": \"repeated\", \"part\": \"STAT\", ");

    const struct span new = version("statement", "new");
    const char *const listing =
        outcome_of(test_context(), dxcy_listing(test_context(), "b", new.data, new.size, 0)).text;
    size_t line = 1;
    for (const char *c = listing, *end = strstr(listing, "Sqrt"); c < end; c++)
        line += *c == '\n';
    assert_has(text, format("\"new_line\": %zu,\n", line));
}
END_TEST

START_TEST(bindings_and_members_are_told_by_name)
{
    const char *text = changes_of("binding", 0);
    ck_assert_str_eq(format("%.33s", text), "Bindings[albedo]: t3 -> t11\nDXIL ");
    assert_has(text, "\nSTAT: follows the changes above\nPSV0: follows the changes above\n");
    assert_has(text, "}  ; SRV t11, space 0, Texture2D<float>\n");
    assert_has(changes_of("binding", DXCY_IGNORE_DEBUG), "Bindings[albedo]");
    text = changes_of("member", 0);
    assert_has(text, "ConstantBuffers[Frame].fogDensity: added, float at offset 24\n");
    assert_has(text, "\nSTAT: follows the changes above\n");
    assert_lacks(text, "STAT types");
}
END_TEST

START_TEST(a_summary_leaves_out_the_numbers_of_nodes)
{
    assert_has(changes_of("member", DXCY_STAT),
               "  DXIL !dx.resources:\n    - !N = !{i32 0, %Frame* undef,");
    const char *const text =
        changes(dxc_shader("pixel-debug"), dxc_shader("pixel-full-pdb"), DXCY_STAT | DXCY_JSON);
    assert_has(text, "\"text\": \"DXIL: removed\"");
    assert_has(
        changes(dxc_shader("pixel-ps_6_0"), dxc_shader("vertex-vs_6_0"), DXCY_STAT | DXCY_JSON),
        "\"text\": \"DXIL: instructions changed\"");
}
END_TEST

START_TEST(a_debug_build_shows_its_source_and_no_second_copy_of_its_code)
{
    const struct span debug = dxc_shader("pixel-debug");
    const char *const document = try_dump(debug, DXCY_DISASSEMBLE).text;
    const char *edited = replaced(document, "if (!front) discard;", "if (front) discard;");
    assert_has(changes(debug, span_of(edited), 0), "ILDB source pixel.hlsl:\n");
    assert_has(changes(debug, span_of(edited), 0),
               "  -   if (!front) discard;\n  +   if (front) discard;\n");
    assert_has(changes(debug, span_of(edited), DXCY_STAT), "  ILDB source pixel.hlsl: changed\n");

    edited = replaced(replaced(document, "icmp eq i32 %1, 0", "icmp ne i32 %1, 0"),
                      "icmp eq i32 %5, 0", "icmp ne i32 %5, 0");
    assert_has(changes(debug, span_of(edited), 0),
               "ILDB: follows the changes above; debug information not compared\n");
    assert_lacks(changes(debug, span_of(edited), 0), "ILDB @main");

    edited = replaced(document, "!DILocation(line: 7, column: 7", "!DILocation(line: 7, column: 8");
    assert_has(changes(debug, span_of(edited), 0), "= !DILocation(line: 7, column: 8");
}
END_TEST

START_TEST(the_same_code_in_other_bytes_is_reported)
{
    const struct span shader = dxc_shader("vertex-stripped");
    const char *const document = try_dump(shader, DXCY_DISASSEMBLE).text;
    const char *const text =
        changes(shader, span_of(replaced(document, ";! kinds ", ";! kinds unused ")), 0);
    assert_has(text, "DXIL: the same code in a different encoding\n");
    assert_has(text, "DXIL DXIL: ");
}
END_TEST

START_TEST(a_damaged_module_is_compared_as_bytes)
{
    const struct span good = container_of("DXIL", part_of(dxc_shader("vertex-stripped"), "DXIL"));
    /* The container's header and table, the part's header, and the program's header. */
    const size_t bitcode = 36 + 8 + 24;
    const struct span damaged = with_word(good, bitcode, 0);
    const char *const text = changes(good, damaged, 0);
    assert_has(text, "DXIL: compared as bytes, because in the new file ");
    assert_has(text, " bytes, differing at 0x0..0x3 (4243c0de -> 00000000)\n");
    assert_has(changes(damaged, good, DXCY_STAT), "  DXIL: the code cannot be read\n");
}
END_TEST

static const char *assembly(const char *part, const char *text)
{
    return format("Parts: [ { Name: %s, %s: { Assembly: \"%s\" } } ]", part,
                  strcmp(part, "Aon9") == 0 ? "Level9" : "Code", text);
}

START_TEST(a_new_if_does_not_change_the_lines_inside_it)
{
    const char *const document = assembly("SHEX", "ps_5_0\\nmov o0.x, v0.x\\nret\\n");
    ck_assert_str_eq(
        changes_by(document, "mov o0.x, v0.x", "if_z v0.y\\nmov o0.x, v0.x\\nendif"),
        "SHEX:\n    ps_5_0\n  + if_z v0.y\n      mov o0.x, v0.x\n  + endif\n    ret\n");
}
END_TEST

START_TEST(each_phase_of_a_hull_shader_has_a_heading)
{
    const char *const document =
        assembly("SHEX", "hs_5_0\\nhs_decls\\nhs_fork_phase\\nmov o0.x, r0.x\\nret\\n"
                         "hs_join_phase\\nmov o1.x, r0.x\\nret\\n");
    ck_assert_str_eq(changes_by(document, "o1.x, r0.x", "o1.x, r1.x"),
                     "SHEX hs_join_phase:\n    hs_join_phase\n  - mov o1.x, r0.x\n  + mov o1.x, "
                     "r1.x\n    ret\n");
}
END_TEST

START_TEST(code_is_compared_across_shader_models_and_inside_libraries)
{
    ck_assert_int_eq(dxcy_set_context_lines(test_context(), 0), DXCY_OK);
    assert_has(changes(span_of(assembly("SHDR", "ps_4_0\\nret\\n")),
                       span_of(assembly("SHEX", "ps_5_0\\nret\\n")), 0),
               "ShaderModel: 4.0 -> 5.0\nSHEX:\n  - ps_4_0\n  + ps_5_0\nSHDR: removed");

    const char *const library = format("Parts: [ { Name: LIBF, Container: { %s } } ]",
                                       assembly("SHEX", "lib_5_0\\nnop\\nret\\n"));
    ck_assert_str_eq(changes_by(library, "nop\\n", ""), "LIBF Parts[SHEX]:\n  - nop\n");
    assert_has(changes(span_of(library), span_of(replaced(library, "nop\\n", "")), DXCY_STAT),
               "  2 -> 1 (-50.0%)\n");
}
END_TEST

static const char *library_function(const char *name, const char *code)
{
    return format("{ Name: LIBF, Container: { Parts: [ { Name: LFS0, Function: { Parameters: [ "
                  "{ Name: %s, BaseType: Void } ] } }, "
                  "{ Name: SHEX, Code: { Assembly: \"lib_5_0\\n%s\" } } ] } }",
                  name, code);
}

START_TEST(the_functions_of_an_fxc_library_are_named)
{
    ck_assert_int_eq(dxcy_set_context_lines(test_context(), 0), DXCY_OK);
    const struct span old = span_of(
        format("Parts: [ %s, %s ]", library_function("f", "nop"), library_function("g", "ret")));
    assert_has(changes(old, span_of(replaced(text_of(old), "ret", "abort")), 0),
               "LIBF#2 Parts[SHEX] g:\n  - ret\n  + abort\n");
    assert_has(changes(old, span_of(format("Parts: [ %s ]", library_function("g", "ret"))), 0),
               "LIBF f:\n  - lib_5_0\n  - nop\nLIBF: removed, ");
    const struct span renamed = span_of(replaced(text_of(old), "Name: f", "Name: h"));
    assert_has(changes(old, renamed, 0), "LIBF Parts[LFS0].Parameters[f].Name: f -> h\n");
}
END_TEST

START_TEST(direct3d_9_code_is_shown)
{
    const char *const document = assembly("Aon9", "ps_2_0\\nmov oC0, c0\\n");
    ck_assert_str_eq(changes_by(document, "c0", "c1"),
                     "Aon9:\n    ps_2_0\n  - mov oC0, c0\n  + mov oC0, c1\n");
}
END_TEST

START_TEST(fxcs_own_parts_are_fields)
{
    const char *const level9 =
        replaced(assembly("Aon9", "ps_2_0"), "Assembly",
                 "Samplers: [ { Target: 0, Texture: 2, Sampler: 1 } ], Assembly");
    ck_assert_str_eq(changes_by(level9, "Texture: 2", "Texture: 3"),
                     "Aon9 Samplers[0].Texture: 2 -> 3\n");
    const char *const linkage =
        "Parts: [ { Name: IFCE, ClassLinkage: { Types: [ { Name: Spot, Stride: 2 } ] } } ]";
    ck_assert_str_eq(changes_by(linkage, "2", "3"), "IFCE Types[0].Stride: 2 -> 3\n");
    /* Whether two files differ must not depend on the form of the output. */
    const char *const library = "Parts: [ { Name: LIBH, Library: { Creator: a1 } } ]";
    assert_has(changes(span_of(library), span_of(replaced(library, "a1", "a2")), DXCY_IGNORE_DEBUG),
               "LIBH Creator: a1 -> a2\n");
    assert_has(changes(span_of(linkage), span_of(replaced(linkage, "2", "3")), DXCY_JSON),
               "\"kind\": \"changed\", \"part\": \"IFCE\", \"path\": \"Types[0].Stride\"");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_new_statement_is_one_line_and_its_user);
    tcase_add_test(tests, json_has_a_code_edit_once);
    tcase_add_test(tests, bindings_and_members_are_told_by_name);
    tcase_add_test(tests, a_summary_leaves_out_the_numbers_of_nodes);
    tcase_add_test(tests, a_debug_build_shows_its_source_and_no_second_copy_of_its_code);
    tcase_add_test(tests, the_same_code_in_other_bytes_is_reported);
    tcase_add_test(tests, a_damaged_module_is_compared_as_bytes);
    tcase_add_test(tests, a_new_if_does_not_change_the_lines_inside_it);
    tcase_add_test(tests, each_phase_of_a_hull_shader_has_a_heading);
    tcase_add_test(tests, code_is_compared_across_shader_models_and_inside_libraries);
    tcase_add_test(tests, the_functions_of_an_fxc_library_are_named);
    tcase_add_test(tests, direct3d_9_code_is_shown);
    tcase_add_test(tests, fxcs_own_parts_are_fields);
}
