/* dxcy_rebind() and dxcedit --rebind. */
#include "support/support.h"

#define BIN "tests/bin/"

/* `moves` has a space between moves. */
static struct outcome moved(struct span container, const char *moves, unsigned flags)
{
    dxcy_context *const context = test_context();
    dxcy_rebind(context, NULL);
    while (*moves) {
        const size_t length = strcspn(moves, " ");
        dxcy_rebind(context, format("%.*s", (int)length, moves));
        moves += length + (moves[length] == ' ');
    }
    return outcome_of(context, dxcy_edit(context, "in", container.data, container.size, flags));
}

static void assert_moved(struct span before, const char *moves, struct span after, unsigned flags)
{
    const struct outcome done = moved(before, moves, flags);
    ck_assert_str_eq(done.messages, "");
    assert_same_bytes(done.bytes, after);
}

static const char *listing(struct span container, const char *part)
{
    dxcy_context *const context = test_context();
    dxcy_clear_parts(context);
    dxcy_select_part(context, part);
    return outcome_of(context, dxcy_listing(context, "in", container.data, container.size, 0)).text;
}

/* DXC compiled these two from one source, with the texture at t3 and at t11. */
START_TEST(the_result_is_what_the_compiler_writes)
{
    const struct span old = read_file(BIN "edits/binding-old.dxbc");
    const struct span new = read_file(BIN "edits/binding-new.dxbc");
    assert_moved(old, "t3=t11", new, DXCY_STRICT);
    assert_moved(new, "T11,Space0=t3", old, DXCY_STRICT);
    ck_assert_str_eq(dxcy_item_name(test_context(), 0), "T11,Space0=t3");
}
END_TEST

START_TEST(every_copy_of_the_module_follows)
{
    const struct outcome done = moved(read_file(BIN "dxc/pixel-debug.dxbc"),
                                      "t0=t1 t1=t0 t0,space2=t9,space3", DXCY_STRIP_ROOT_SIGNATURE);
    ck_assert_str_eq(done.messages, "");
    static const char *const parts[] = { "DXIL", "STAT", "ILDB" };
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_has(listing(done.bytes, parts[i]), "i32 3, i32 9, i32 -1, i32 2");
    assert_has(listing(done.bytes, "STAT"), "!\"albedo\", i32 0, i32 1, i32 1");
    assert_has(listing(done.bytes, "ILDB"), "!\"shadow\", i32 0, i32 0, i32 1");
    dxcy_context *const context = test_context();
    ck_assert_int_eq(dxcy_lint(context, "in", done.bytes.data, done.bytes.size, DXCY_STRICT),
                     DXCY_OK);
}
END_TEST

/* A shader with the arrays t4 to t7 and s4 to s7, or with them at other registers. */
static struct span module_with(const char *body, int texture, int sampler)
{
    const struct outcome built = try_build(
        format("%%dx.types.Handle = type { i8* }\n"
               "%%dx.types.ResBind = type { i32, i32, i32, i8 }\n"
               "%%T = type { float }\n"
               "define void @main() {\n"
               "  %%i = call i32 @dx.op.threadId.i32(i32 93, i32 0)\n"
               "%s  ret void\n}\n"
               "!dx.version = !{!{i32 1, i32 0}}\n"
               "!dx.valver = !{!{i32 1, i32 8}}\n"
               "!dx.shaderModel = !{!{!\"cs\", i32 6, i32 0}}\n"
               "!dx.resources = !{!0}\n"
               "!dx.entryPoints = !{!{void ()* @main, !\"main\", null, !0, !{i32 4, !1}}}\n"
               "!0 = !{!{!2}, null, null, !{!3}}\n"
               "!1 = !{i32 1, i32 1, i32 1}\n"
               "!2 = !{i32 0, [4 x %%T]* undef, !\"\", i32 0, i32 %d, i32 4, i32 11, i32 0, null}\n"
               "!3 = !{i32 0, [4 x %%T]* undef, !\"\", i32 0, i32 %d, i32 4, i32 0, null}\n",
               body, texture, sampler),
        DXCY_IR | DXCY_NO_VALIDATE);
    ck_assert_str_eq(built.messages, "");
    return built.bytes;
}

#define HANDLE(class, index)                                                                       \
    "call %dx.types.Handle @dx.op.createHandle(i32 57, i8 " #class ", i32 0, i32 " index ", i1 "   \
                                                                   "0)\n"
#define BOUND(first, last, index)                                                                  \
    "call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { "           \
    "i32 " #first ", i32 " #last ", i32 0, i8 0 }, i32 " index ", i1 0)\n"

/* The code before and after t4=t20. */
static const char *const bodies[][2] = {
    { HANDLE(0, "6") HANDLE(3, "6"), HANDLE(0, "22") HANDLE(3, "6") },
    { BOUND(4, 7, "6"), BOUND(20, 23, "22") },
    { BOUND(4, -1, "4"), BOUND(20, -1, "20") },
    { "%r = add i32 %i, 4\n" BOUND(4, 7, "%r"), "%r = add i32 %i, 20\n" BOUND(20, 23, "%r") },
    /* With another constant, this sum might wrap. */
    { "%r = add nuw i32 %i, 4\n" HANDLE(0, "%r"),
      "%r = add nuw i32 %i, 4\n%1 = add i32 %r, 16\n" HANDLE(0, "%1") },
    /* The sampler needs the sum as it is. */
    { "%r = add i32 %i, 4\n" HANDLE(0, "%r") HANDLE(3, "%r"),
      "%r = add i32 %i, 4\n%1 = add i32 %r, 16\n" HANDLE(0, "%1") HANDLE(3, "%r") },
    { "%r = or i32 %i, 4\nbr label %b\nb:\n" HANDLE(0, "%r") "%s = mul i32 %r, %i\n" HANDLE(0,
                                                                                            "%s"),
      "%r = or i32 %i, 4\nbr label %b\nb:\n%1 = add i32 %r, 16\n" HANDLE(
          0, "%1") "%s = mul i32 %r, %i\n%3 = add i32 %s, 16\n" HANDLE(0, "%3") },
};

START_TEST(handles_follow_however_their_register_is_computed)
{
    const struct outcome done = moved(module_with(bodies[_i][0], 4, 4), "t4=t20", DXCY_NO_VALIDATE);
    ck_assert_str_eq(done.messages, "");
    ck_assert_str_eq(listing(done.bytes, "DXIL"),
                     listing(module_with(bodies[_i][1], 20, 4), "DXIL"));
}
END_TEST

START_TEST(a_sum_that_two_moves_share_is_kept)
{
    const char *const before = "%r = add i32 %i, 4\n" HANDLE(0, "%r") HANDLE(3, "%r");
    const char *const after = "%r = add i32 %i, 4\n%1 = add i32 %r, 16\n" HANDLE(
        0, "%1") "%3 = add i32 %r, -4\n" HANDLE(3, "%3");
    const struct span result =
        moved(module_with(before, 4, 4), "t4=t20 s4=s0", DXCY_NO_VALIDATE).bytes;
    ck_assert_str_eq(listing(result, "DXIL"), listing(module_with(after, 20, 0), "DXIL"));
}
END_TEST

START_TEST(a_handle_that_cannot_be_followed_is_an_error)
{
    assert_has(moved(module_with(HANDLE(1, "4"), 4, 4), "t4=t20", DXCY_NO_VALIDATE).messages,
               "(DXIL): a call of createHandle names no record");
    const char *const unknown =
        replaced(BOUND(4, 7, "4"), "{ i32 4, i32 7, i32 0, i8 0 }", "undef");
    assert_has(moved(module_with(unknown, 4, 4), "t4=t20", DXCY_NO_VALIDATE).messages,
               "has no constant binding");
}
END_TEST

START_TEST(a_library_moves_within_its_own_root_signatures)
{
    const struct span library = read_file(BIN "dxc/raytracing-lib_6_3.dxbc");
    const struct outcome done = moved(library, "t0=t4 t4=t0", 0);
    ck_assert_str_eq(done.messages, "");
    assert_has(listing(done.bytes, "DXIL"), "!\"scene\", i32 0, i32 0, i32 1");
    dxcy_clear_parts(test_context());
    assert_has(dump(done.bytes), "Texture2D, ID: 0, Space: 0, LowerBound: 4, UpperBound: 4");
    assert_moved(done.bytes, "t0=t4 t4=t0", library, 0);
    static const char *const lost[] = { "t4=t90", "u2=u90", "b0=b90", "b1,space2=b90", "s0=s90" };
    for (size_t i = 0; i < COUNT_OF(lost); i++)
        assert_has(moved(library, lost[i], 0).messages, "would no longer bind the resource");
    ck_assert_int_eq(moved(library, lost[0], DXCY_NO_VALIDATE).status, DXCY_OK);
}
END_TEST

static const char *const refusals[][2] = {
    { "t0=t1", "cannot move t0=t1: the resource would overlap SRV t1 in space 0 ('shadow'); move" },
    { "t0=t9,space2", "would overlap SRV t0 and up in space 2 ('bindless')" },
    { "t0=t5 t1=t5", "the resource would overlap SRV t1 in space 0 ('shadow'), which moves there" },
    { "t3,space2=t9", "would split SRV t0 and up in space 2 ('bindless'); an array moves whole" },
    { "t5=t9", "no resource there; it has SRV t0 in space 0, SRV t1 in space 0, SRV t0 and up" },
    { "u0=u1", "it has none of that class" },
    { "t0=t90", "SRV t90 in space 0 ('albedo') is not in the root signature" },
    { "t0", "'t0' is not one move from a register to another, such as t3=t11" },
    { "t0=t1,t1=t0", "is not one move" },
    { "x0=x1", "is not one move" },
    { "t0=t4294967295", "is not one move" },
    { "t0=t0,space4294967280", "is not one move" },
    { "t0=u0", "a resource keeps its class" },
    { "t0=t5 t0,space0=t6", "moves a resource that another move takes already" },
};

/* A part may have bytes after the program, which `Trailing` shows in a dump. */
START_TEST(bytes_after_the_program_stay)
{
    const char *const text = dump(module_with("", 4, 4));
    const struct span before =
        build(replaced(text, "    Program:", "    Trailing: '6b657074'\n    Program:"));
    assert_has(dump(moved(before, "t4=t20", DXCY_NO_VALIDATE).bytes), "6b657074");
}
END_TEST

START_TEST(a_wrong_move_is_refused)
{
    const struct outcome done = moved(read_file(BIN "dxc/pixel-ps_6_0.dxbc"), refusals[_i][0], 0);
    assert_has(done.messages, refusals[_i][1]);
    ck_assert_int_eq(done.status, _i < 7 ? DXCY_BAD_INPUT : DXCY_BAD_USAGE);
}
END_TEST

START_TEST(an_array_has_to_fit)
{
    const struct span shader = module_with("", 4, 4);
    assert_has(moved(shader, "t4=t4294967293", 0).messages, "would pass the last register");
    assert_has(moved(shader, "t5=t9", 0).messages, "would split SRV t4-t7 in space 0;");
    assert_moved(shader, "t9=t4", shader, DXCY_REBIND_IF_BOUND);
    ck_assert_uint_eq(dxcy_item_count(test_context()), 0);
}
END_TEST

/* In these documents, [[T]] and the like stand for what a move changes. */
static struct span built_with(const char *document, const char *values)
{
    for (int length = 0; *values; values += 2 + length + (values[2 + length] == ' ')) {
        length = (int)strcspn(values + 2, " ");
        dxcy_undefine_macro(test_context(), format("%c", *values));
        dxcy_define_macro(test_context(), format("%c", *values),
                          format("%.*s", length, values + 2));
    }
    return build(document);
}

static const char model_4[] =
    "Parts:\n"
    "- Name: Aon9\n"
    "  Level9:\n"
    "    Samplers: [ { Target: 0, Texture: [[T]], Sampler: [[S]] } ]\n"
    "    Constants: [ { Target: 0, Buffer: [[B]], Register: 0 } ]\n"
    "    Loops: [ { Target: 0, Buffer: [[B]], Register: 1 } ]\n"
    "    Assembly: ps_2_0\n"
    "- Name: RDEF\n"
    "  Reflection:\n"
    "    Profile: ps_4_0\n"
    "    Bindings:\n"
    "    - { Name: s, Type: Sampler, Register: [[S]] }\n"
    "    - { Name: maps, Type: Texture, Register: [[T]], Count: 2, Dimension: Texture2D }\n"
    "    - { Name: c, Type: CBuffer, Register: [[B]] }\n"
    "- Name: SHDR\n"
    "  Code:\n"
    "    Assembly: |\n"
    "      ps_4_0\n"
    "      dcl_constantbuffer cb[[B]][2], dynamicIndexed\n"
    "      dcl_sampler s[[S]], mode_default\n"
    "      dcl_resource_texture2d (float,float,float,float) t[[T]]\n"
    "      dcl_resource_texture2d (float,float,float,float) t[[U]]\n"
    "      dcl_temps 1\n"
    "      sample r0.xyzw, cb[[B]][0].xyxx, t[[T]].xyzw, s[[S]]\n"
    "      sample r0.xyzw, cb[[B]][cb[[B]][1].x + 1].xyxx, t[[U]].xyzw, s[[S]]\n"
    "      ret\n";

START_TEST(model_4_moves_in_the_code_in_rdef_and_in_aon9)
{
    const struct span before = built_with(model_4, "T=0 U=1 S=0 B=0");
    assert_moved(before, "t0=t1 s0=s15 cb0=b13", built_with(model_4, "T=1 U=2 S=15 B=13"),
                 DXCY_NO_VALIDATE);
    assert_has(moved(before, "t0=t127", 0).messages, "only the registers t0 to t127");
    assert_has(moved(before, "s0=s0,space1", 0).messages, "before shader model 5.1 there are no");
}
END_TEST

static const char model_5_1[] =
    "Parts:\n"
    "- Name: RDEF\n"
    "  Reflection:\n"
    "    Profile: cs_5_1\n"
    "    Bindings:\n"
    "    - { Name: a, Type: ByteAddress, Register: [[T]], Count: 4, Space: [[S]] }\n"
    "    - { Name: b, Type: ByteAddress, Register: 0, Space: 9, RangeID: 1 }\n"
    "    - { Name: u, Type: RWByteAddress, Register: [[U]], Count: 0 }\n"
    "- Name: SHEX\n"
    "  Code:\n"
    "    Assembly: |\n"
    "      cs_5_1\n"
    "      dcl_resource_raw T0[ [[T]]:[[L]] ], space=[[S]]\n"
    "      dcl_resource_raw T1[0:0], space=9\n"
    "      dcl_uav_raw U0[ [[U]]:*], space=0\n"
    "      dcl_temps 1\n"
    "      dcl_thread_group 1, 1, 1\n"
    "      ld_raw r0.x, l(0), T1[0].xxxx\n"
    "      ld_raw r0.x, l(0), T0[ [[L]] ].xxxx\n"
    "      ld_raw r0.x, l(0), T0[r0.x + [[T]] ].xxxx\n"
    "      store_raw U0[r0.x + [[U]] ].x, l(0), r0.x\n"
    "      ret\n";

START_TEST(model_5_1_moves_whole_ranges)
{
    const struct span before = built_with(model_5_1, "T=0 L=3 S=0 U=200");
    assert_moved(before, "t0=t500,space2 u200=u0", built_with(model_5_1, "T=500 L=503 S=2 U=0"),
                 DXCY_NO_VALIDATE);
}
END_TEST

START_TEST(a_structs_textures_and_samplers_follow)
{
    static const char document[] =
        "Parts:\n"
        "- Name: RDEF\n"
        "  Reflection:\n"
        "    Profile: ps_5_0\n"
        "    Bindings:\n"
        "    - { Name: m.s, Type: Sampler, Register: [[S]] }\n"
        "    - { Name: m.t, Type: Texture, Register: [[T]], Dimension: Texture2D }\n"
        "    Buffers:\n"
        "    - Name: $Globals\n"
        "      Variables:\n"
        "      - { Name: m, Type: float4, Offset: 0, Size: 16, FirstTexture: [[T]],\n"
        "          TextureCount: 1, FirstSampler: [[S]], SamplerCount: 1 }\n";
    const struct span before = built_with(document, "T=0 S=0");
    assert_moved(before, "t0=t5 s0=s2", built_with(document, "T=5 S=2"), DXCY_NO_VALIDATE);
}
END_TEST

static const char model_5[] = "Parts:\n"
                              "- Name: SHEX\n"
                              "  Code:\n"
                              "    Assembly: |\n"
                              "      cs_5_0\n"
                              "      dcl_uav_raw u[[U]]\n"
                              "      dcl_thread_group 1, 1, 1\n"
                              "      store_raw u[[U]].x, l(0), l(1)\n"
                              "      ret\n";

START_TEST(a_uav_beyond_u7_needs_its_feature)
{
    const struct span low = built_with(model_5, "U=0");
    const struct span high =
        built_with(format("%s- { Name: SFI0, Data: '0800000000000000' }", model_5), "U=8");
    assert_moved(low, "u0=u8", high, 0);
    assert_moved(high, "u8=u0", low, 0);

    const char *const other = format("%s- { Name: SFI0, Data: '0100000000000000' }", model_5);
    const char *const both = format("%s- { Name: SFI0, Data: '0900000000000000' }", model_5);
    assert_moved(built_with(other, "U=0"), "u0=u8", built_with(both, "U=8"), 0);
    assert_moved(built_with(both, "U=8"), "u8=u9", built_with(both, "U=9"), 0);
    assert_moved(built_with(both, "U=8"), "u8=u0", built_with(other, "U=0"), 0);
    assert_moved(low, "u0=u7", built_with(model_5, "U=7"), 0);
}
END_TEST

START_TEST(class_linkage_hinders_only_its_own_class)
{
    const char *const linked = replaced(model_4, "cb[[B]][0].xyxx", "cb[r0.x + 0][0].xyxx");
    assert_moved(built_with(linked, "T=0 U=1 S=0 B=0"), "s0=s3",
                 built_with(linked, "T=0 U=1 S=3 B=0"), DXCY_NO_VALIDATE);
}
END_TEST

START_TEST(what_cannot_be_rewritten_is_an_error)
{
    const struct span linked =
        built_with(replaced(model_5, "raw u[[U]].x", "raw u[r0.x + 0].x"), "U=0");
    assert_has(moved(linked, "u0=u1", 0).messages, "class linkage, which chooses registers at run");
    const struct span unknown = built_with(replaced(model_5, "ret", "010007ff"), "U=0");
    assert_has(moved(unknown, "u0=u1", 0).messages, "an instruction that cannot be read");
    const struct span damaged =
        built_with(format("%s- { Name: Aon9, Data: '00' }", model_5), "U=0");
    assert_has(moved(damaged, "u0=u1", 0).messages, "cannot move resources in part 1 (Aon9): at");
    assert_has(moved(container_of("LIBF", built_with(model_5, "U=0")), "u0=u1", 0).messages,
               "(LIBF): the functions of an fxc library can only be edited in a dump");
    assert_has(moved(container_of("FX10", linked), "u0=u1", DXCY_REBIND_IF_BOUND).messages,
               "more containers lie inside this effect; DXCY_SCAN edits");
}
END_TEST

static void save_folder(void)
{
    save("old", read_file(BIN "edits/binding-old.dxbc"));
    save("new", read_file(BIN "edits/binding-new.dxbc"));
    save("other", module_with("", 40, 4));
    run("mkdir -p d/e; cp old d/a.cso; cp old d/e/b; cp other d/c.cso; ln -s a.cso d/link.cso; "
        "dxc2yaml old -o d/a.yaml; cp \"$TOP/tests/wrapped/slim.pdb\" d");
}

START_TEST(of_a_headers_shaders_only_some_need_the_resource)
{
    save_folder();
    const struct outcome done =
        run("h() { dxc2yaml $1 | yaml2dxc --c-array a; dxc2yaml other | yaml2dxc --c-array b; }; "
            "h old >a.h; dxcedit --rebind t3=t11 -i a.h && h new | cmp - a.h && "
            "dxcedit --rebind t3=t11 -i a.h");
    ck_assert_str_eq(
        done.messages,
        "a.h: error: cannot move t3=t11: no shader in the file has a resource there\n");
}
END_TEST

START_TEST(of_many_files_only_some_need_the_resource)
{
    save_folder();
    const struct outcome done =
        run("ln d/c.cso same; dxcedit --rebind 't3, space0 = t11' --rebind t11=t3 -i old new && "
            "dxcedit --rebind t3=t11 -i d && cmp old d/a.cso && cmp old d/e/b && "
            "test same -ef d/c.cso && cmp new \"$TOP/" BIN "edits/binding-old.dxbc\"");
    ck_assert_str_eq(done.messages, "");
    ck_assert_int_eq(done.status, 0);
}
END_TEST

static const char *const failures[][2] = {
    { "--rebind t3=t11 --rebind t7=t8 -i d", "cannot move t7=t8: no shader in these files has" },
    { "--rebind t3=t11 --rebind s0=s1 --rebind s5=s0 -i d", "d/c.cso: error: cannot move s5=s0" },
    { "--rebind t3=t11 -i d absent", "no file was changed, because resources move in all files" },
    { "--rebind t7=t8 -i d/a.cso", "the shader has no resource there" },
    { "--rebind t3=t11 d", "'d' is a folder; -i edits each of its shaders" },
};

START_TEST(resources_move_in_all_files_or_in_none)
{
    save_folder();
    const struct outcome done = run("dxcedit %s", failures[_i][0]);
    assert_has(done.messages, failures[_i][1]);
    ck_assert_int_ne(done.status, 0);
    ck_assert_int_eq(run("cmp old d/a.cso && cmp old d/e/b && cmp other d/c.cso").status, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_result_is_what_the_compiler_writes);
    tcase_add_test(tests, every_copy_of_the_module_follows);
    tcase_add_loop_test(tests, handles_follow_however_their_register_is_computed, 0,
                        COUNT_OF(bodies));
    tcase_add_test(tests, a_sum_that_two_moves_share_is_kept);
    tcase_add_test(tests, a_handle_that_cannot_be_followed_is_an_error);
    tcase_add_test(tests, a_library_moves_within_its_own_root_signatures);
    tcase_add_loop_test(tests, a_wrong_move_is_refused, 0, COUNT_OF(refusals));
    tcase_add_test(tests, bytes_after_the_program_stay);
    tcase_add_test(tests, an_array_has_to_fit);
    tcase_add_test(tests, model_4_moves_in_the_code_in_rdef_and_in_aon9);
    tcase_add_test(tests, model_5_1_moves_whole_ranges);
    tcase_add_test(tests, a_structs_textures_and_samplers_follow);
    tcase_add_test(tests, a_uav_beyond_u7_needs_its_feature);
    tcase_add_test(tests, class_linkage_hinders_only_its_own_class);
    tcase_add_test(tests, what_cannot_be_rewritten_is_an_error);
    tcase_add_test(tests, of_a_headers_shaders_only_some_need_the_resource);
    tcase_add_test(tests, of_many_files_only_some_need_the_resource);
    tcase_add_loop_test(tests, resources_move_in_all_files_or_in_none, 0, COUNT_OF(failures));
}
