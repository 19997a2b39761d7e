/* The rules that compare a shader's parts with its code. */
#include "support/lint.h"

#define DXC(name) "tests/bin/dxc/" name ".dxbc"
#define IN_DXIL "Name:            DXIL"

static const char *disassembled(const char *path)
{
    const struct span file = read_file(path);
    /* Without FromCode, an edit of the module leaves the other parts behind. */
    const char *const plain = dump(file);
    const char *const code = try_dump(file, DXCY_DISASSEMBLE).text;
    return format("%.*s%s", (int)(strstr(plain, IN_DXIL) - plain), plain, strstr(code, IN_DXIL));
}

/* The findings in a dump after one edit, made at the first `old` from `anchor` on. */
static const char *after_edit(const char *yaml, const char *anchor, const char *old,
                              const char *new)
{
    const char *const rest = strstr(yaml, anchor);
    ck_assert_ptr_nonnull(rest);
    const struct span edited =
        try_build(format("%.*s%s", (int)(rest - yaml), yaml, replaced(rest, old, new)), 0).bytes;
    ck_assert_uint_gt(edited.size, 0);
    return try_lint(edited, DXCY_BRIEF).text;
}

static const struct {
    const char *file;
    const char *anchor;
    const char *old;
    const char *new;
    const char *rules;
    const char *words;
} half_made_edits[] = {
    { DXC("compute-cs_6_0"), IN_DXIL, "!{i32 8, i32 8, i32 2}", "!{i32 4, i32 8, i32 2}",
      "stale-reflection stale-part ",
      "Parts[3].PSVInfo.NumThreadsX: PSV0 has 8, but the module gives 4; to make the part again, "
      "replace its body with 'FromCode: true' [stale-part]" },
    { DXC("vertex-stripped"), IN_DXIL, "!\"BLENDWEIGHT\"", "!\"WEIGHT\"", "stale-part stale-part ",
      "Parts[1].Signature.Parameters[1].Name: ISG1 has BLENDWEIGHT, but the module gives WEIGHT" },
    { DXC("vertex-stripped"), "PSV0", "LowerBound:      3", "LowerBound: 2", "stale-part ",
      ".LowerBound: PSV0 has 2, but the module gives 3" },
    { DXC("vertex-stripped"), "SFI0", "{}", "{ WaveOps: true }", "stale-part ",
      "Parts[0].Flags.WaveOps: SFI0 has true, but the module gives false" },
    { DXC("vertex-stripped"), "SFI0", "{}", "{ OtherFlags: 0x1000000000000 }", "stale-part ",
      "OtherFlags: SFI0 has 0x1000000000000, but the module gives 0" },
    { DXC("raytracing-lib_6_3"), "RDAT", "LowerBound: 4, UpperBound: 4",
      "LowerBound: 6, UpperBound: 6", "stale-part ",
      "LowerBound: RDAT has 6, but the module gives 4, and differs in 1 more place" },
    { DXC("raytracing-lib_6_3"), "RDAT", "?missed@", "?lost@", "stale-part ", "?lost@" },
    { DXC("raytracing-lib_6_3"), "RDAT", "ShaderKind:      Miss", "ShaderKind: Callable",
      "stale-part ", "ShaderKind: RDAT has Callable, but the module gives Miss" },
    { DXC("raytracing-lib_6_3"), "RDAT", "PayloadSizeInBytes: ", "PayloadSizeInBytes: 1",
      "stale-part ", "PayloadSizeInBytes: RDAT has 1" },
};

START_TEST(a_half_made_edit_is_named_with_both_values)
{
    const char *const findings =
        after_edit(disassembled(half_made_edits[_i].file), half_made_edits[_i].anchor,
                   half_made_edits[_i].old, half_made_edits[_i].new);
    ck_assert_str_eq(rules_of(findings), half_made_edits[_i].rules);
    assert_has(findings, half_made_edits[_i].words);
}
END_TEST

/* `file` with its part of that name removed, or replaced with that of `donor`. */
static struct span with_part(const char *file, const char *name, const char *donor)
{
    dxcy_context *const context = test_context();
    const struct span bytes = read_file(file);
    const struct span part = donor ? part_of(read_file(donor), name) : bytes;
    dxcy_clear_parts(context);
    if (donor)
        dxcy_add_part(context, name, part.data, part.size);
    else
        dxcy_remove_part(context, name);
    return outcome_of(context, dxcy_edit(context, "in", bytes.data, bytes.size, 0)).bytes;
}

static const struct {
    const char *file;
    const char *part;
    const char *donor;
    const char *words;
} swaps[] = {
    { DXC("hull-hs_6_0"), "PSG1", NULL,
      "error: Parts: there is no PSG1 part, which DXIL of the kind Hull needs; add '{ Name: PSG1, "
      "FromCode: true }' [missing-part]" },
    { DXC("raytracing-lib_6_3"), "RDAT", NULL,
      "add '{ Name: RDAT, FromCode: true }' [missing-part]" },
    { DXC("vertex-stripped"), "PSG1", DXC("hull-hs_6_0"), "PSG1 does not belong beside DXIL" },
    { DXC("raytracing-lib_6_3"), "PSV0", DXC("hull-hs_6_0"), "of the kind Library; remove it" },
    { DXC("vertex-stripped"), "PSV0", DXC("multiview-vs_6_1"), "error: Parts[3].PSVInfo." },
    { DXC("vertex-stripped"), "PSV0", DXC("geometry-gs_6_0"),
      "ShaderStage: PSV0 has Geometry, but the module gives Vertex" },
    { DXC("compute-cs_6_0"), "PSV0", DXC("compute-val10"), "Version: PSV0 has 0, but the module" },
    { DXC("compute-cs_6_0"), "ISG1", DXC("vertex-stripped"),
      "Parameters[0]: ISG1 has { Stream: 0, Name: POSITION," },
    { DXC("vertex-stripped"), "ISG1", DXC("compute-cs_6_0"),
      "Parameters: ISG1 lacks { Stream: 0, Name: POS" },
};

START_TEST(a_missing_or_borrowed_part_is_found)
{
    const struct span shader = with_part(swaps[_i].file, swaps[_i].part, swaps[_i].donor);
    assert_has(try_lint(shader, DXCY_BRIEF).text, swaps[_i].words);
}
END_TEST

#define NO_PSV0 "- { Name: SFI0, Flags: {} }\n- { Name: ISG1 }\n- { Name: OSG1 }\n"

START_TEST(what_claims_no_validation_only_gets_warnings)
{
    static const char shader[] = "Parts:\n" NO_PSV0 EMPTY_MODULE("", "");
    assert_has(lint(shader), "error: Parts: there is no PSV0");
    const char *const lenient[] = {
        format("%sHeader: { Hash: zero }", shader),
        format("%s- { Name: XHSH, Data: '' }", shader),
        replaced(shader, "i32 1, i32 8", "i32 0, i32 0"),
        replaced(shader, "i32 1, i32 8", "i32 1, i32 99"),
    };
    for (size_t i = 0; i < COUNT_OF(lenient); i++)
        assert_has(lint(lenient[i]), "warning: Parts: there is no PSV0");
}
END_TEST

START_TEST(psv0_is_compared_with_the_header_if_there_is_no_module)
{
    assert_has(
        lint("Parts:\n" NO_PSV0 DXIL_SHADER(
            "Vertex",
            "") "- { Name: DXIL, Program: { MajorVersion: 6, MinorVersion: 0, ShaderKind: Pixel, "
                "DXILMajorVersion: 1, DXILMinorVersion: 0, DXIL: 4243c0de } }"),
        "ShaderStage: PSV0 has Vertex, but the program header has Pixel");
}
END_TEST

START_TEST(the_rows_of_a_signature_may_come_in_any_order)
{
    const struct span original = part_of(read_file(DXC("vertex-stripped")), "ISG1");
    struct span signature = original;
    /* Swaps the first two rows, of 32 bytes each, which follow a header of 8. */
    for (size_t at = 0; at < 64; at += 4)
        signature = with_word(signature, 8 + at, load_u32(original.data + 8 + (at + 32) % 64));
    const char *const donor = save("swapped", container_of("ISG1", signature));
    ck_assert_str_eq(try_lint(with_part(DXC("vertex-stripped"), "ISG1", donor), DXCY_BRIEF).text,
                     "");
}
END_TEST

#define TEXTURE(name, number, more)                                                                \
    "{ Name: " name ", Type: Texture, Dimension: Texture2D, Register: " number ", " more " },"
#define DCL_TEXTURE(binding) "\\ndcl_resource_texture2d (float,float,float,float) " binding
#define POSITION(value) IO_SIGNATURE("OSGN", ROW("SV_Position", "0", "15", "SystemValue: " value))
#define HULL(rest) "hs_5_0\\nhs_decls\\nhs_control_point_phase\\ndcl_temps 2\\nhs_fork_phase" rest

static const struct {
    const char *parts;
    /* The words of the only finding, if there is one. */
    const char *words;
} fxc_shaders[] = {
    { FXC_SHADER("ps_5_0", TEXTURE("a", "5", "")) ASSEMBLY("ps_5_0" DCL_TEXTURE("t0")),
      "warning: Parts[0].Reflection.Bindings[0]: RDEF lists SRV t5 in space 0 ('a'), but the code "
      "declares SRV t0 in space 0; correct RDEF, or strip it [stale-reflection]" },
    { FXC_SHADER("ps_5_0", "") ASSEMBLY("ps_5_0" DCL_TEXTURE("t0")),
      "Parts[0].Reflection: RDEF does not list SRV t0 in space 0, which the code declares" },
    { FXC_SHADER("ps_5_0", TEXTURE("a", "5", "")) ASSEMBLY("ps_5_0"), "declares nothing there" },
    { FXC_SHADER("ps_5_0", TEXTURE("a", "5", "Unused: true")) ASSEMBLY("ps_5_0") },
    { FXC_SHADER("ps_5_0", TEXTURE("a", "5", "Count: 3")) ASSEMBLY("ps_5_0" DCL_TEXTURE("t7")) },
    { FXC_SHADER("ps_5_1", TEXTURE("a", "5", "Count: 3"))
          ASSEMBLY("ps_5_1" DCL_TEXTURE("T0[5:*], space=0")),
      "lists SRV t5-t7 in space 0 ('a'), but the code declares SRV t5 and up in space 0" },
    { FXC_SHADER("ps_5_0", TEXTURE("a", "5", "")) ASSEMBLY("ps_5_0\\ndcl_resource_raw t5"),
      "as a Texture2D, but the code declares a RawBuffer" },
    { "- { Name: RDEF, Reflection: { Profile: ps_5_0, Bindings: [{ Name: B, Type: CBuffer, "
      "Register: 0 }], Buffers: [{ Name: B, Size: 16 }] } }\n" ASSEMBLY(
          "ps_5_0\\ndcl_constantbuffer cb0[2], immediateIndexed"),
      "RDEF gives CBV b0 in space 0 ('B') 16 bytes, but the code declares 32" },
    { FXC_SHADER("vs_5_0", "") ASSEMBLY("ps_4_1"),
      "Profile: RDEF is for Vertex 5.0, but the code is for Pixel 4.1" },

    { ASSEMBLY("ps_5_0\\nmov r0.x, l(0)\\nmov r2.y, l(0)"),
      "Instructions[0]: 'mov r0.x, l(0)' uses r0.x, but no temporaries are declared; add "
      "'dcl_temps 3'" },
    { ASSEMBLY(HULL("\\ndcl_temps 1\\nmov r1.x, l(0)")), "dcl_temps is 1; raise it to 2" },
    { ASSEMBLY(HULL("\\nmov r0.x, l(0)")), "add 'dcl_temps 1'" },
    { ASSEMBLY("ps_5_0\\nbufinfo null, t3.xyzw"), "uses t3.xyzw, but nothing declares that" },
    { ASSEMBLY("cs_5_0\\nmov null, vThreadID.x"), "uses vThreadID.x, but nothing declares that" },
    { ASSEMBLY("ps_5_0\\ndcl_constantbuffer cb1[2], immediateIndexed\\nmov null, cb1[2].x"),
      "uses cb1[2].x, but it is declared with a size of 2; raise that to 3" },
    { ASSEMBLY("ps_5_0\\ndcl_constantbuffer cb1[2], dynamicIndexed\\nmov null, cb1[r4.x + 2].x"),
      "uses r4.x, but no temporaries are declared" },
    { ASSEMBLY("ps_5_0\\ndcl_indexableTemp x1[2], 4\\nmov x1[1].x, l(0)") },
    { ASSEMBLY("ps_5_0\\ndcl_indexableTemp x1[2], 4\\nmov x1[2].x, l(0)"), "with a size of 2" },
    { ASSEMBLY("ps_5_0\\ndcl_temps 1\\nmov null, icb[r0.x + 0].x"), "nothing declares that" },
    { ASSEMBLY("ps_5_0\\ndcl_immediateConstantBuffer { { 1, 2, 3, 4 } }\\nmov null, icb[0].x") },

    { POSITION("Position") ASSEMBLY("vs_5_0\\ndcl_output_siv o0.xyzw, position") },
    { POSITION("Position") ASSEMBLY("vs_5_0\\ndcl_output o0.xy\\nmov o0.xyz, l(0)"),
      "uses o0.xyz, but only .xy of that register is declared" },
    { POSITION("Position")
          ASSEMBLY("vs_5_0\\ndcl_output o0.xy\\ndcl_output o0.z\\nmov o0.xyz, l(0)") },
    { IO_SIGNATURE("ISGN", ROW("A", "1", "15", ""))
          ASSEMBLY("gs_5_0\\ndcl_input v[3][1].xy\\nmov null, v[2][1].xwxx"),
      "only .xy of that register" },
    { POSITION("Undefined") ASSEMBLY("vs_5_0\\ndcl_output_siv o0.xyzw, position"),
      "Parameters[0].SystemValue: SV_Position0 is Undefined, but the code has 'dcl_output_siv "
      "o0.xyzw, position'; make it Position" },
    { POSITION("Position") ASSEMBLY("vs_5_0\\ndcl_output o1.x"),
      "OSGN has nothing in register 1, but the code has 'dcl_output o1.x'" },
    { IO_SIGNATURE("OSG5", ROW("A", "0", "1", "Stream: 0") ROW("B", "0", "3", "Stream: 1"))
          ASSEMBLY("gs_5_0\\ndcl_stream m1\\ndcl_output o0.xy\\ndcl_stream m0\\ndcl_output o0.xy"),
      "OSG5 has only .x in register 0" },
    { POSITION("Position") ASSEMBLY(HULL("\\ndcl_output o0.x")), "there is no readable PCSG part" },
    { IO_SIGNATURE("ISGN", ROW("A", "1", "1", "")) ASSEMBLY("gs_5_0\\ndcl_input v[3][1].x") },
    { ASSEMBLY("lib_5_0\\ndcl_input v0.x") },
};

START_TEST(the_code_of_fxc_is_compared_with_its_declarations_and_parts)
{
    const char *const findings = lint(format("Parts:\n%s", fxc_shaders[_i].parts));
    if (!fxc_shaders[_i].words) {
        ck_assert_str_eq(findings, "");
        return;
    }
    assert_has(findings, fxc_shaders[_i].words);
    ck_assert_str_eq(strchr(findings, '\n'), "\n");
}
END_TEST

START_TEST(an_undeclared_register_has_its_line_in_the_assembly)
{
    assert_has(
        lint("Parts:\n- Name: SHEX\n  Code:\n    Assembly: |\n      ps_5_0\n"
             "      dcl_temps 1\n\n      // Both.\n      mov r0.x, l(0)\n        mov r1.x, r0.x\n"),
        "in:10:9: error: Parts[0].Code.Instructions[2]: 'mov r1.x, r0.x' uses r1.x");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_half_made_edit_is_named_with_both_values, 0,
                        COUNT_OF(half_made_edits));
    tcase_add_loop_test(tests, a_missing_or_borrowed_part_is_found, 0, COUNT_OF(swaps));
    tcase_add_test(tests, what_claims_no_validation_only_gets_warnings);
    tcase_add_test(tests, psv0_is_compared_with_the_header_if_there_is_no_module);
    tcase_add_test(tests, an_undeclared_register_has_its_line_in_the_assembly);
    tcase_add_test(tests, the_rows_of_a_signature_may_come_in_any_order);
    tcase_add_loop_test(tests, the_code_of_fxc_is_compared_with_its_declarations_and_parts, 0,
                        COUNT_OF(fxc_shaders));
}
