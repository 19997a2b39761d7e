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
    { DXC("vertex-stripped"), IN_DXIL, "!\"BLENDWEIGHT\"", "!\"SV_InstanceID\"", "semantic ",
      "which is taken" },
    { DXC("vertex-stripped"), IN_DXIL, "!\"BLENDWEIGHT\"", "!\"SV_VertexID\"", "unreadable-code ",
      "change both together, so ISG1 was not compared with the module" },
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
      "Parameters: ISG1 has nothing, but the module gives { Stream: 0, Name: POS" },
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

START_TEST(any_changed_byte_of_a_librarys_rdat_is_found)
{
    const struct span library = read_file(DXC("workgraph-lib_6_8"));
    const struct span rdat = part_of(library, "RDAT");
    uint8_t *const changed =
        memcpy(NEW_ARRAY(test_arena(), uint8_t, library.size), library.data, library.size);
    uint8_t *const bytes = changed + (rdat.data - library.data);
    dxcy_allow_rule(test_context(), "stale-hash");
    size_t passed = 0;
    for (size_t at = 0; at < rdat.size; at++) {
        bytes[at] ^= 1;
        passed += *try_lint((struct span){ changed, library.size }, DXCY_BRIEF).text == '\0';
        bytes[at] ^= 1;
    }
    ck_assert_uint_eq(passed, 0);
}
END_TEST

/* A miss shader, which needs shader model 6.3. */
static const char *with_least_model(int model, int validator)
{
    return lint(format(
        "Parts:\n- { Name: SFI0, FromCode: true }\n"
        "- Name: RDAT\n  RuntimeData:\n    Functions:\n"
        "    - { Name: miss, ShaderKind: Miss, PayloadSizeInBytes: 4,\n"
        "        MinShaderModel: { Major: 6, Minor: %d } }\n"
        "- Name: DXIL\n  Program:\n    IR: |\n"
        "      %%P = type { float }\n"
        "      define void @miss(%%P* noalias %%p) { ret void }\n"
        "      !dx.version = !{!{i32 1, i32 3}}\n"
        "      !dx.valver = !{!{i32 1, i32 %d}}\n"
        "      !dx.shaderModel = !{!{!\"lib\", i32 6, i32 3}}\n"
        "      !dx.entryPoints = !{!{null, !\"\", null, null, null}, !0}\n"
        "      !0 = !{void (%%P*)* @miss, !\"miss\", null, null, !{i32 8, i32 11, i32 6, i32 4}}\n",
        model, validator));
}

START_TEST(only_validator_1_8_may_state_shader_model_6_0_for_a_ray_stage)
{
    ck_assert_str_eq(with_least_model(3, 8), "");
    ck_assert_str_eq(with_least_model(0, 8), "");
    ck_assert_str_eq(with_least_model(3, 9), "");
    assert_has(with_least_model(1, 8), "MinShaderModel.Minor: RDAT has 1, but the module gives 3");
    assert_has(with_least_model(0, 9),
               "error: Parts[1].RuntimeData.Functions[0].MinShaderModel.Minor: RDAT has 0, but the "
               "module gives 3");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, only_validator_1_8_may_state_shader_model_6_0_for_a_ray_stage);
    tcase_add_test(tests, any_changed_byte_of_a_librarys_rdat_is_found);
    tcase_add_loop_test(tests, a_half_made_edit_is_named_with_both_values, 0,
                        COUNT_OF(half_made_edits));
    tcase_add_loop_test(tests, a_missing_or_borrowed_part_is_found, 0, COUNT_OF(swaps));
    tcase_add_test(tests, what_claims_no_validation_only_gets_warnings);
    tcase_add_test(tests, the_rows_of_a_signature_may_come_in_any_order);
}
