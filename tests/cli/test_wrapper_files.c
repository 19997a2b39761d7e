/* What the programs open, and which files their output may replace. */
#include "support/arrays.h"

#define SHADER                                                                                     \
    "Parts:\n- Name: SHEX\n  Code:\n   Assembly: |\n    cs_5_0\n    dcl_thread_group 8, 1, 1\n   " \
    " ret\n"

static struct outcome succeed(const char *command)
{
    const struct outcome done = run("%s", command);
    ck_assert_msg(done.status == 0, "%s: %s", command, done.messages);
    return done;
}

static void prepare(void)
{
    const struct span shader = build(SHADER);
    save("a.yaml", span_of(SHADER));
    save("a.cso", shader);
    save("two.h", span_of(format("%s%s", array_of("vs", shader), array_of("ps", shader))));
    save("one.h", span_of(array_of("vs", shader)));
    save("engine.bin", joined_bytes(WORDS(0, 1), shader));
}

static const struct {
    const char *command;
    const char *message;
} losses[] = {
    { "cp two.h out; yaml2dxc a.yaml -o out",
      "the output 'out' holds 2 containers (array vs, array ps), which would be lost" },
    { "cp two.h out; yaml2dxc a.yaml --c-array vs -o out", "holds 2 containers" },
    { "cp two.h out; yaml2dxc a.yaml --into one.h -o out", "holds 2 containers" },
    { "sed s/ps/cs/ two.h >out; yaml2dxc a.yaml --into two.h --at vs -o out", "array cs" },
    { "cp a.yaml out; yaml2dxc out --into one.h -o out", "is also the input" },
    { "cp two.h out; yaml2dxc --schema -o out", "holds 2 containers" },
    { "cp two.h out; dxcdiff a.cso a.cso -o out", "holds 2 containers" },
    { "cp two.h out; dxclint a.cso -o out", "holds 2 containers" },
    { "cp two.h out; dxcedit a.cso -o out", "holds 2 containers" },
    { "cp two.h out; echo 'CBV(b0)' | dxcrootsig -o out", "holds 2 containers" },
    { "cat a.cso a.cso >out; yaml2dxc a.yaml -o out", "holds 2 containers" },
    { "cp engine.bin out; yaml2dxc a.yaml -o out",
      "holds 1 container (offset 0x8) and other data" },
    { "cp $TOP/tests/wrapped/slim.pdb out; dxc2yaml a.cso -o out",
      "(PDB stream 5) and other data" },
    { "(cat one.h; echo 'int x;') >out; yaml2dxc a.yaml --c-array vs -o out",
      "vs) and other data" },
    { "(echo '// Ours'; cat one.h) >out; yaml2dxc a.yaml --c-array vs -o out",
      "vs) and other data" },
    { "(cat a.yaml; echo ---; cat a.yaml) >out; yaml2dxc out -o out",
      "it holds several documents" },
    { "sed 's/8/[[N=8]]/' a.yaml >out; yaml2dxc out -o out", "it holds macros" },
    { "sed 's/8/[[N]]/' a.yaml >out; yaml2dxc -E -DN=2 out -o out", "it holds macros" },
};

START_TEST(an_output_destroys_nothing_but_one_container)
{
    prepare();
    const char *const last = strrchr(losses[_i].command, ';') + 1;
    succeed(format("%.*s cp out before", (int)(last - losses[_i].command), losses[_i].command));
    const struct outcome refused = run("%s", last);
    assert_has(refused.messages, losses[_i].message);
    ck_assert_int_eq(refused.status, 2);
    succeed("cmp out before");
}
END_TEST

START_TEST(a_command_may_write_its_own_output_again)
{
    prepare();
    succeed("for i in 1 2; do yaml2dxc a.yaml --c-array a -o a.h && "
            "yaml2dxc a.yaml --into two.h --at ps -o copy.h && "
            "yaml2dxc a.yaml --into engine.bin -o copy.bin && "
            "dxc2yaml --bitcode $TOP/tests/wrapped/dxc-header.inc -o a.bc || exit; done");
    succeed("yaml2dxc a.yaml --c-array b --words -o a.h && yaml2dxc a.yaml -o a.yaml");
}
END_TEST

START_TEST(an_edited_shader_goes_home)
{
    prepare();
    const struct span edited = build(replaced(SHADER, "8", "4"));
    succeed("dxc2yaml -d --at ps two.h | sed 's/group 8/group 4/' | "
            "yaml2dxc --no-validate --into two.h --at ps -o two.h");
    ck_assert_str_eq(succeed("cat two.h").text,
                     format("%s%s", array_of("vs", build(SHADER)), array_of("ps", edited)));
    ck_assert_int_eq(run("cp two.h before; yaml2dxc a.yaml --into two.h -o two.h").status, 1);
    succeed("cmp two.h before");
}
END_TEST

static const char *const misuses[] = {
    "yaml2dxc a.yaml --at 1",
    "yaml2dxc a.yaml --words",
    "yaml2dxc a.yaml -E --into one.h",
    "yaml2dxc a.yaml --into one.h --into two.h",
    "yaml2dxc a.yaml --into one.h --c-array a",
    "dxc2yaml --bitcode .",
    "dxcedit -i two.h --at vs --at ps",
};

START_TEST(options_that_do_not_go_together_are_bad_usage)
{
    prepare();
    ck_assert_int_eq(run("%s", misuses[_i]).status, 2);
}
END_TEST

START_TEST(reports_search_binary_files_and_dumps_ask_first)
{
    prepare();
    assert_has(succeed("dxc2yaml --listing engine.bin").text, "dcl_thread_group 8, 1, 1");
    assert_has(run("dxc2yaml engine.bin").messages, "one starts at offset 0x8; --scan opens");
}
END_TEST

START_TEST(an_effects_shaders_are_found)
{
    const struct span effect = container_of("FX10", joined_bytes(WORDS(0xFEFF1001), build(SHADER)));
    save("effect.fxo", effect);
    save("effect.h", span_of(array_of("fx", effect)));
    assert_has(succeed("dxc2yaml --listing effect.fxo").text, "From offset 0x30\n");
    assert_has(succeed("dxc2yaml --listing effect.h").text, "dcl_thread_group");
    assert_same_bytes(succeed("dxc2yaml --scan effect.fxo | yaml2dxc").bytes, build(SHADER));
    assert_same_bytes(succeed("dxc2yaml effect.fxo | yaml2dxc").bytes, effect);
    assert_has(run("dxclint effect.fxo").text, "the effect around offset 0x30");
}
END_TEST

START_TEST(a_bare_module_is_opened)
{
    succeed("dxc2yaml --raw --part DXIL $TOP/tests/wrapped/dxc-header.inc -o part && "
            "tail -c +25 part >bitcode");
    assert_has(succeed("dxc2yaml --listing part").text, "define void @main");
    assert_has(succeed("dxc2yaml --listing bitcode").text, "define void @main");
    succeed(
        "dxc2yaml --scan --raw --part DXIL bitcode | cmp - part && yaml2dxc --ir part -o built");
    assert_has(run("dxc2yaml part").messages, "a bare DXIL program; --scan makes up a container");
    assert_has(run("head -c 60 bitcode | dxc2yaml --listing").messages, "the bitcode is");
}
END_TEST

START_TEST(other_files_get_advice_that_helps)
{
    save("listing", span_of("//\n// Generated by fxc\n//\nps_5_0\nret\n"));
    assert_has(run("yaml2dxc listing").messages,
               "fxc's assembly, which goes under the key Assembly");
    assert_has(run("yaml2dxc --ir listing").messages, "fxc's assembly");
    save("packed", joined_bytes(WORDS(0), span_slice(sample_container(1), 0, 48)));
    assert_has(run("dxc2yaml --scan packed").messages, "cut short, damaged or compressed");
    save("deflated", from_hex("789c 6360 6462 6661 6563 e7e0 e4e2 e6e1 0512 1015 1317 9094"));
    assert_has(run("dxclint deflated").messages, "not a container: it starts with the bytes 789c");
    save("memory", WORDS(0x12345678, 0x6FFF, 0, 0));
    assert_has(run("dxclint memory").messages,
               "not a container: it starts with the bytes 78563412");
}
END_TEST

START_TEST(a_folder_stands_for_its_shaders)
{
    prepare();
    succeed("mkdir -p d/sub empty && cp a.cso a.yaml d && cp one.h engine.bin d/sub && echo 'int "
            "x;' >d/x.h");
    ck_assert_str_eq(succeed("dxc2yaml --scan d | grep From").text,
                     "# From d/a.cso\n# From d/sub/engine.bin (offset 0x8)\n"
                     "# From d/sub/one.h (array vs)\n");
    assert_has(run("dxc2yaml d").messages,
               "d/sub/engine.bin: error: not a container, but one starts");
    assert_has(run("dxc2yaml empty").messages, "empty: error: there is no shader in this folder");
}
END_TEST

START_TEST(sources_of_inputs_with_one_name_stay_apart)
{
    succeed(
        "mkdir x y z && for f in x/a.pdb y/a.pdb z/a.pdb; do cp $TOP/tests/wrapped/slim.pdb $f; "
        "done");
    ck_assert_str_eq(
        succeed("dxc2yaml --sources out x/a.pdb y/a.pdb z/ x/. | grep arguments").text,
        "out/a.pdb/compiler-arguments.txt\nout/a.pdb-2/compiler-arguments.txt\n"
        "out/z/a.pdb/compiler-arguments.txt\nout/folder/a.pdb/compiler-arguments.txt\n");
}
END_TEST

START_TEST(a_source_that_cannot_be_written_is_not_left_cut)
{
    ck_assert_str_eq(
        run("(ulimit -f 0; dxc2yaml --sources out $TOP/tests/wrapped/slim.pdb 2>&1) | grep -c "
            "large; "
            "find out -type f")
            .text,
        succeed("dxc2yaml --sources out $TOP/tests/wrapped/slim.pdb | grep -c .").text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_output_destroys_nothing_but_one_container, 0, COUNT_OF(losses));
    tcase_add_test(tests, a_command_may_write_its_own_output_again);
    tcase_add_test(tests, an_edited_shader_goes_home);
    tcase_add_loop_test(tests, options_that_do_not_go_together_are_bad_usage, 0, COUNT_OF(misuses));
    tcase_add_test(tests, reports_search_binary_files_and_dumps_ask_first);
    tcase_add_test(tests, an_effects_shaders_are_found);
    tcase_add_test(tests, a_bare_module_is_opened);
    tcase_add_test(tests, other_files_get_advice_that_helps);
    tcase_add_test(tests, a_folder_stands_for_its_shaders);
    tcase_add_test(tests, sources_of_inputs_with_one_name_stay_apart);
    tcase_add_test(tests, a_source_that_cannot_be_written_is_not_left_cut);
}
