/* The rules for fxc's code, and for the parts that must agree with it. Each slip has one finding.
 */
#include "support/assembly.h"
#include "support/lint.h"

struct slip {
    /* '^' marks the line of the finding, unless that is in another part. */
    const char *code;
    /* NULL for code that is right. */
    const char *words;
    const char *other_parts;
};

#define PS "ps_5_0\n"
#define VS "vs_5_0\n"
#define CS "cs_5_0\ndcl_thread_group 8, 8, 1\n"
#define GS "gs_5_0\ndcl_inputprimitive point\ndcl_outputtopology pointlist\ndcl_maxout 1\n"
#define EMITS(count)                                                                               \
    "gs_5_0\ndcl_inputprimitive point\ndcl_outputtopology pointlist\ndcl_output o0.xyzw\n"         \
    "dcl_maxout " count "\nmov o0, l(0)"
#define HULL_DECLARATIONS                                                                          \
    "hs_5_0\nhs_decls\ndcl_input_control_point_count 3\ndcl_output_control_point_count 3\n"        \
    "dcl_tessellator_domain domain_tri\ndcl_tessellator_partitioning partitioning_pow2\n"          \
    "dcl_tessellator_output_primitive output_point\n"
#define HS HULL_DECLARATIONS "hs_control_point_phase\ndcl_temps 2\nhs_fork_phase\n"
#define TEXTURE(binding) "dcl_resource_texture2d (float,float,float,float) " binding "\n"
#define SAMPLED PS TEXTURE("t0") "dcl_sampler s0, mode_default\n"
#define INPUT(type) IO_SIGNATURE("ISGN", "{ Name: A, CompType: " type ", Register: 1, Mask: 15 }")
#define OUTPUT(more) IO_SIGNATURE("OSGN", ROW("B", "0", "15", more))
#define FEATURES(flags) "- { Name: SFI0, Flags: { " flags " } }\n"
#define RDEF_TEXTURE(number, more)                                                                 \
    "{ Name: a, Type: Texture, Dimension: Texture2D, Register: " number ", " more " },"
#define LEVEL9(tables, code)                                                                       \
    "- { Name: Aon9, Level9: { " tables " Assembly: \"ps_2_0\\n" code "\" } }\n"
#define MAPPED "Samplers: [{ Target: 0, Texture: 0, Sampler: 0 }],"

/* clang-format off */
static const struct slip slips[] = {
    /* Control flow. */
    { PS "loop\nswitch l(1)\ncase l(0)\ncontinue\ndefault\nif_z l(0)\nbreak\nelse\nendif\n"
      "endswitch\nendloop\ncall l1\nret\nlabel l1\nret" },
    { PS "^if_nz l(1)\nret", "this if has no endif; add one [control-flow]" },
    { PS "loop\n^if_nz l(1)\nbreak\nendloop", "this if has no endif" },
    { PS "if_z l(0)\n  ^if_z l(1)\n    nop\nendif", "this if has no endif" },
    { PS "call l0\n^loop\nlabel l0\nendloop", "this loop has no endloop" },
    { PS "^else\nendif", "this else is in no if" },
    { PS "loop\n^endswitch", "this endswitch is in no switch" },
    { PS "if_z l(0)\nelse\n^else\nendif", "'if_z l(0)' on line 6 has had its else" },
    { PS "if_z l(0)\n^breakc_z l(0)\nendif", "this break is in no loop and no switch" },
    { PS "switch l(0)\n^continue\nendswitch", "this continue is in no loop" },
    { PS "switch l(0)\ncase l(2)\n^case l(2)\nendswitch", "has 'case l(2)' on line 7 already" },
    { PS "^call l3\nret", "l3 is used, but no subroutine starts with that label [control-flow]" },
    { PS "ret\nlabel l0\nret\n^label l0\nret", "there is 'label l0' on line 7 already" },
    { HULL_DECLARATIONS "^nop\nret", "its code with a phase such as hs_control_point_phase" },
    { HS "ret\n^dcl_temps 1\ndcl_hs_fork_phase_instance_count 2\nnop", "comes after an instruction" },
    { PS "ret\n^nop\nnop", "warning: this comes after ret, and so never runs" },

    /* The class of an operand. */
    { SAMPLED "^sample null, l(0), s0, t0", "sample takes a resource, such as t0, as operand 3, "
      "but has s0; its operands are: dest, address, resource, sampler [operand-class]" },
    { PS "dcl_uav_typed_buffer (uint,uint,uint,uint) u1\nbufinfo null, u1\n^ld null, l(0), u1",
      "ld takes a resource" },
    { CS "dcl_resource_raw t0\n^store_raw t0.x, l(0), l(0)", "takes a UAV or shared memory" },
    { PS "dcl_temps 1\nmov r0, l(0)\nswitch r0.x\n^case r0.x\nendswitch", "takes a literal" },
    { VS "dcl_input v1.x\n^mov v1.x, l(0)", "v1.x cannot be written" },
    { VS "dcl_output o0.x\n^add o0.x, o0.x, l(1.0)", "o0.x cannot be read; keep the value" },
    { SAMPLED "^mov null, t0", "t0.xyzw cannot be read as a value" },
    { PS "dcl_temps 1\nmov r0, l(0)\n^discard_z r0", "discard tests one component" },
    { SAMPLED "^sample_c null, l(0), t0, s0, l(0)\nsample_c null, l(0), t0, s0, l(0)",
      "takes a sampler of mode_comparison, but there is 'dcl_sampler s0, mode_default' on line 7" },
    { SAMPLED "^ld_raw null, l(0), t0", "ld_raw cannot use a texture2d" },
    { CS "dcl_tgsm_raw g0, 16\n^store_structured g0.x, l(0), l(0), l(0)", "cannot use a raw_buffer" },
    { SAMPLED "^ld_indexable(texture2d)(uint,uint,uint,uint) null, l(0), t0",
      "write _indexable(texture2d)(float,float,float,float)" },
    { PS "dcl_resource_structured t0, 12\n^bufinfo_indexable(structured_buffer, stride=8) null, t0",
      "write _indexable(structured_buffer, stride=12) [" },
    { VS "^dcl_output v0.x", "v0.x is no output register" },

    /* Stages, models and flags. */
    { VS "^discard_nz l(1)\nderiv_rtx null, l(0)",
      "discard belongs in a Pixel shader, but this is vs_5_0 [wrong-stage]" },
    { PS "^dcl_tessellator_domain domain_tri", "belongs in a Hull or Domain shader" },
    { PS "^dcl_input vThreadID.x\nmov null, vThreadID.x", "vThreadID belongs in a Compute shader" },
    { PS "sync_uglobal\n^sync_g_t", "a sync with _t, _g or _ugroup belongs in a Compute shader" },
    { CS "^dcl_output o0.x", "a compute shader has no o registers" },
    { "vs_4_1\n^bfrev null, l(0)", "bfrev needs shader model 5.0, but this is vs_4_1; do without "
      "it, or make the profile vs_5_0 [shader-model]" },
    { "ps_4_0\n" TEXTURE("t0") "dcl_sampler s0, mode_default\n^gather4 null, l(0), t0, s0.x", "4.1" },
    { "ps_4_0\n" TEXTURE("t0") "^ld_indexable(texture2d) null, l(0), t0", "_indexable needs" },
    { "lib_5_0\ndcl_input v40.x\ndiscard_z v40.x" },
    { "cs_4_0\ndcl_thread_group 768, 1, 1\ndcl_uav_raw u0" },
    { "ps_4_0\n^dcl_resource_raw t0", "add enableRawAndStructuredBuffers to dcl_globalFlags, and "
      "add the part '{ Name: SFI0, Flags: { ComputeShadersPlusRawAndStructuredBuffers: true } }'" },
    { PS "dcl_globalFlags enableDoublePrecisionFloatOps\ndmov null, d(1.0l)\n^drcp null, d(1.0l)",
      "drcp needs an optional feature, for which the shader does not ask; add enable11_1Double"
      "Extensions to dcl_globalFlags, and set 'DX11_1_DoubleExtensions: true' in SFI0 [shader-flags]",
      FEATURES("Doubles: true") },
    { PS "dcl_temps 1\n^mov r0.x {min16f}, l(0)\nmov r0.y {min16f}, l(0)", "MinimumPrecision" },
    { VS "^dcl_uav_raw u0", "UAVsAtEveryStage" },
    { CS "dcl_uav_raw u7\n^dcl_uav_raw u8", "Max64UAVs" },
    { PS "^dcl_uav_raw_rov u1", "set 'ROVs: true'", FEATURES("") },

    /* Declarations and their limits. */
    { PS "mov r0.x, l(0)\n^dcl_temps 1", "comes after an instruction; move it up to the others "
      "[bad-declaration]" },
    { SAMPLED "^dcl_resource_raw t0", "this repeats 'dcl_resource_texture2d" },
    { VS "dcl_input v1.xy\ndcl_input v1.z\n^dcl_input v1.yw", "this repeats 'dcl_input v1.xy'" },
    { "^cs_5_0\nret", "cs_5_0 needs a declaration such as 'dcl_thread_group 8, 8, 1'" },
    { "gs_5_0\ndcl_inputprimitive point\ndcl_maxout 1" },
    { "cs_5_0\n^dcl_thread_group 64, 64, 1",
      "the number of threads in a group is 4096, but must be from 1 to 1024 [over-limit]" },
    { "cs_5_0\n^dcl_thread_group 1, 1, 65", "size in z is 65, but must be from 1 to 64" },
    { "cs_4_1\n^dcl_thread_group 32, 32, 1", "is 1024, but must be from 1 to 768" },
    { CS "dcl_tgsm_raw g0, 32764\n^dcl_tgsm_structured g1, 4, 2\ndcl_tgsm_raw g2, 4",
      "the total of shared memory in bytes is 32772" },
    { EMITS("256"), NULL, OUTPUT("") },
    { EMITS("257"), "vertices with 4 components each is 257, but must be from 0 to 256", OUTPUT("") },
    { CS "^dcl_uav_structured u0, 6", "the stride is 6, but must be a multiple of 4" },
    { PS "^dcl_temps 4097", "must be from 0 to 4096" },
    { PS "^dcl_indexableTemp x0[4], 5", "the number of components is 5" },
    { PS "^dcl_constantbuffer cb0[4097], dynamicIndexed", "the number of registers is 4097" },
    { GS "^dcl_gsinstances 33", "the number of instances is 33" },
    { PS "^" TEXTURE("t128"), "ps_5_0 has no t128; its last is t127" },
    { PS "^dcl_output o8.x", "its last is o7" },
    { "vs_4_0\n^dcl_input v16.x", "its last is v15" },
    { "cs_4_0\ndcl_thread_group 1, 1, 1\n^dcl_uav_raw u1", "its last is u0" },
    { PS "^dcl_uav_raw u0\ndcl_output o0.x", "u0 has the slot of render target o0" },
    { PS "^dcl_input_ps_siv v1.xy, position", "needs an interpolation mode" },
    { PS "^dcl_input_ps linear v1.x", "A0 is an integer", INPUT("UInt32") },
    { "ps_5_1\n" TEXTURE("T0[200:*], space=1") TEXTURE("T1[4:9], space=0") "^" TEXTURE("T2[9:9], space=0"),
      "this range overlaps that of 'dcl_resource_texture2d" },
    { "ps_5_1\n" TEXTURE("T0[4:9], space=0") "^ld null, l(0), t0", "takes the second of the forms" },
    { "ps_5_1\n" TEXTURE("T0[4:9], space=0") "^ld null, l(0), T0[0]", "warning: T0[0].xyzw lies outside" },

    /* Registers against their declarations. */
    { PS "^mov r0.x, l(0)\nmov r2.y, l(0)",
      "r0.x is used, but no temporaries are declared; add 'dcl_temps 3' [undeclared-register]" },
    { HS "dcl_temps 1\n^mov r1.x, l(0)", "dcl_temps is 1; raise it to 2" },
    { HS "^mov r0.x, l(0)", "add 'dcl_temps 1'" },
    { PS "^bufinfo null, t3\nbufinfo null, t3", "t3.xyzw is used, but nothing declares that" },
    { CS "^mov null, vThreadID.x", "nothing declares that" },
    { PS "dcl_constantbuffer cb1[2], immediateIndexed\n^mov null, cb1[2].x",
      "cb1[2].x is used, but it is declared with a size of 2; raise that to 3" },
    { PS "dcl_constantbuffer cb1[2], dynamicIndexed\n^mov null, cb1[r4.x + 2].x", "r4.x is used" },
    { PS "dcl_constantbuffer cb1[2], immediateIndexed\ndcl_temps 1\n^mov r0, cb1[r0.x].x",
      "make it dynamicIndexed" },
    { PS "dcl_indexableTemp x1[2], 4\nmov x1[1].x, l(0)\n^mov x1[2].x, l(0)", "with a size of 2" },
    { PS "dcl_temps 1\n^mov r0, icb[r0.x + 0].x", "nothing declares that" },
    { PS "dcl_immediateConstantBuffer { { 1, 2, 3, 4 } }\nmov null, icb[0].x\n^mov null, icb[1].x",
      "with a size of 1" },
    { VS "dcl_input v1.x\ndcl_temps 1\n^mov r0, v[r0.x + 1].x", "no dcl_indexrange" },
    { VS "dcl_output o0.xy\n^mov o0.xyz, l(0)", "only .xy of that register is declared" },
    { GS "dcl_input v[1][1].xy\n^mov null, v[0][1].xwxx", "only .xy of that register" },
    { PS "dcl_function_body fb0\ndcl_function_table ft0 = {fb0}\ndcl_interface fp0[1][1] = {ft0}\n"
      "fcall fp0[0][0]\nret\nlabel fb0\nret" },
    { PS "dcl_temps 1\n^mov r0.x, r0.y", "warning: r0.y is read, but no instruction writes it, so "
      "its value is undefined [unwritten-register]" },

    /* Signatures. */
    { VS "dcl_output o0.xy\ndcl_output o0.zw\nmov o0, l(0, 1.0, 0x3f800000, 0)", NULL, OUTPUT("") },
    { VS "dcl_output o0\n^mov o0, l(0, 0, 0, 1)", "warning: B0 is a float, but gets the bits of the "
      "integer 1; write 1.0 [integer-as-float]", OUTPUT("") },
    { VS "dcl_output o0\nmovc o0, l(1), l(0), l(0)\n^movc o0.y, l(1), l(0), l(-2)", "write -2.0", OUTPUT("") },
    { VS "^dcl_output o0\nmov o0.xyz, l(0)", "warning: no instruction writes o0.w", OUTPUT("") },
    { VS "dcl_output o0.xy\nmov o0.xy, l(0)", "the code does not declare o0.zw", OUTPUT("") },
    { VS "dcl_output_siv o0, position\nmov o0, l(0)", "the SystemValue of B0 is Undefined, but the "
      "code has 'dcl_output_siv o0.xyzw, position' on line 6; make it Position", OUTPUT("") },
    { VS "dcl_output o0\nmov o0, l(0)", "the ExclusiveMask of B0 is 12", OUTPUT("ExclusiveMask: 12") },
    { PS "dcl_output o1.x", "OSGN has nothing in register 1, but the code has 'dcl_output o1.x' on "
      "line 6; correct a parameter, or add one such as '{ Name: SV_Target, Index: 1, CompType: "
      "Float32, Register: 1, Mask: x }' [signature-mismatch]", OUTPUT("") },
    { GS "dcl_stream m1\ndcl_output o0.xy\ndcl_stream m0\ndcl_output o0.xy\nmov o0.xy, l(0)",
      "OSG5 has only .x in register 0",
      IO_SIGNATURE("OSG5", ROW("A", "0", "1", "Stream: 0") ROW("B", "0", "3", "Stream: 1")) },
    { HS "dcl_output o0.x\ndcl_output o1.x", "there is no readable PCSG part", OUTPUT("") },
    { GS "dcl_input v[1][1].x", NULL, INPUT("Float32") },
    { PS "^dcl_output oDepth", "add the parameter '{ Name: SV_Depth,", OUTPUT("") },
    { PS "dcl_output oDepth", NULL, IO_SIGNATURE("OSGN", ROW("sv_depth", "0xFFFFFFFF", "1", "")) },

    /* RDEF. */
    { PS TEXTURE("t5"), "as a Texture2D of uint, but the code declares a Texture2D of float (line 6)",
      FXC_SHADER("ps_5_0", RDEF_TEXTURE("5", "ReturnType: UInt")) },
    { PS "dcl_resource_structured t0, 16", "as a StructuredBuffer with stride 12, but the code declares a StructuredBuffer with stride 16",
      FXC_SHADER("ps_5_0", "{ Name: a, Type: Structured, Register: 0, Stride: 12 }") },
    { PS "dcl_sampler s0, mode_comparison", "as a plain sampler, but the code declares a comparison sampler",
      FXC_SHADER("ps_5_0", "{ Name: a, Type: Sampler, Register: 0 }") },
    { PS TEXTURE("t0"), "RDEF lists SRV t5 in space 0 ('a'), but the code declares SRV t0 in space 0",
      FXC_SHADER("ps_5_0", RDEF_TEXTURE("5", "")) },
    { PS TEXTURE("t0"), "RDEF does not list SRV t0 in space 0", FXC_SHADER("ps_5_0", "") },
    { PS, "declares nothing there", FXC_SHADER("ps_5_0", RDEF_TEXTURE("5", "")) },
    { PS, NULL, FXC_SHADER("ps_5_0", RDEF_TEXTURE("5", "Unused: true")) },
    { PS TEXTURE("t7"), NULL, FXC_SHADER("ps_5_0", RDEF_TEXTURE("5", "Count: 3")) },
    { "ps_5_1\n" TEXTURE("T0[5:*], space=0"), "t5-t7 in space 0 ('a'), but the code declares SRV t5 and up",
      FXC_SHADER("ps_5_1", RDEF_TEXTURE("5", "Count: 3")) },
    { PS "dcl_resource_raw t5", "as a Texture2D, but the code declares a RawBuffer",
      FXC_SHADER("ps_5_0", RDEF_TEXTURE("5", "")) },
    { PS "dcl_constantbuffer cb0[2], immediateIndexed", "('B') 16 bytes, but the code declares 32",
      "- { Name: RDEF, Reflection: { Profile: ps_5_0, Bindings: [{ Name: B, Type: CBuffer, "
      "Register: 0 }], Buffers: [{ Name: B, Size: 16 }] } }\n" },
    { "ps_4_1", "RDEF is for Vertex 5.0, but the code is for Pixel 4.1", FXC_SHADER("vs_5_0", "") },

    /* Feature level 9. */
    { SAMPLED "dcl_constantbuffer cb1[4], immediateIndexed", NULL,
      LEVEL9(MAPPED "Constants: [{ Target: 1, Buffer: 1, Register: 0, Count: 2 }], Loops: [{ Target: 0, "
             "Buffer: 1, Register: 3 }], RuntimeConstants: [{ Target: 0 }],",
             "def c3, 0, 0, 0, 0\\ndcl_2d s0\\nrep i0\\nmad r0, c0, c2, c3\\nendrep") },
    { PS TEXTURE("t3") "dcl_sampler s0, mode_default", "Samplers[0].Texture: feature level 9 uses t0, "
      "which the model 4 code does not declare", LEVEL9(MAPPED, "") },
    { SAMPLED "^" TEXTURE("t1"), "feature level 9 does not have this register", LEVEL9(MAPPED, "") },
    { PS, "uses cb2", LEVEL9("Constants: [{ Target: 0, Buffer: 2, Register: 0 }],", "") },
    { PS, "mov uses c4, which nothing fills; add a def, or a row of Constants with 'Target: 4' "
      "[stale-level9]", LEVEL9("", "mov r0, c4\\nmov r1, c4") },
    { SAMPLED, "texld uses s1, which nothing fills", LEVEL9(MAPPED, "texld r0, t0, s1") },
};
/* clang-format on */

/* The code's first line is line 5. */
static const char *document(const char *code, const char *other_parts)
{
    return format("%s\n%s", assembly_document("SHEX", "Code", code),
                  other_parts ? other_parts : "");
}

START_TEST(a_slip_has_one_finding_at_its_line)
{
    const struct slip *const slip = &slips[_i];
    const char *const mark = strchr(slip->code, '^');
    const char *const findings =
        lint(document(mark ? replaced(slip->code, "^", "") : slip->code, slip->other_parts));
    if (!slip->words) {
        ck_assert_str_eq(findings, "");
        return;
    }
    assert_has(findings, slip->words);
    ck_assert_msg(strchr(findings, '\n')[1] == '\0', "%s", findings);
    unsigned line = 5;
    for (const char *c = slip->code; mark && c < mark; c++)
        line += *c == '\n';
    assert_has(findings, mark ? format("in:%u:", line) : "in:");
}
END_TEST

START_TEST(in_bytes_the_instruction_is_quoted)
{
    const struct span shader = build(document(VS "nop\nemit", NULL));
    assert_has(try_lint(shader, 0).text,
               "Parts[0].Code.Instructions[1]: 'emit': emit belongs in a Geometry shader");
}
END_TEST

START_TEST(a_binding_has_the_form_of_its_model)
{
    const struct outcome built =
        try_build(document("ps_5_1\n" TEXTURE("t0") "ld null, l(0), t0", NULL), 0);
    const char *const findings = try_lint(built.bytes, 0).text;
    assert_has(
        findings,
        "ps_5_1 declares this as in 'dcl_resource_texture2d (float,float,float,float) T0[2:5]");
    assert_lacks(findings, "undeclared-register");
}
END_TEST

START_TEST(blocks_nest_64_deep)
{
    const char *const deepest = format("%s%s", repeated("loop\n", 64), repeated("endloop\n", 64));
    ck_assert_str_eq(lint(document(format(PS "%s", deepest), NULL)), "");
    ck_assert_str_eq(rules_of(lint(document(format(PS "loop\n%sendloop", deepest), NULL))),
                     "over-limit ");
}
END_TEST

START_TEST(an_allowed_rule_hides_no_other)
{
    dxcy_allow_rule(test_context(), "wrong-stage");
    ck_assert_str_eq(rules_of(lint(document(VS "discard_z l(0)\ndiscard_z r0.x", NULL))),
                     "undeclared-register ");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_slip_has_one_finding_at_its_line, 0, COUNT_OF(slips));
    tcase_add_test(tests, in_bytes_the_instruction_is_quoted);
    tcase_add_test(tests, a_binding_has_the_form_of_its_model);
    tcase_add_test(tests, blocks_nest_64_deep);
    tcase_add_test(tests, an_allowed_rule_hides_no_other);
}
