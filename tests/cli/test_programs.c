/* The options of dxc2yaml and yaml2dxc, and what all the programs offer. */
#include "support/support.h"

#define SHADER "tests/bin/dxc/pixel-ps_6_0.dxbc"

/* A shader, a root signature, and the shader cut short. */
static struct span save_containers(void)
{
    struct span shader = read_file(SHADER);
    save("shader", shader);
    save("signature", read_file("tests/bin/minimal.dxbc"));
    save("cut", span_slice(shader, 0, shader.size - 100));
    return shader;
}

/* Fails the test unless the command succeeds in silence. */
static struct outcome quietly(const char *command)
{
    struct outcome done = run("%s", command);
    ck_assert_str_eq(done.messages, "");
    ck_assert_int_eq(done.status, 0);
    return done;
}

static struct outcome refused(const char *command, int status, const char *message)
{
    struct outcome done = run("%s", command);
    assert_has(done.messages, message);
    ck_assert_int_eq(done.status, status);
    return done;
}

START_TEST(each_text_builds_the_same_bytes)
{
    struct span shader = save_containers();
    assert_same_bytes(quietly("dxc2yaml shader | yaml2dxc").bytes, shader);
    assert_same_bytes(quietly("dxc2yaml --verify --strict <shader | yaml2dxc").bytes, shader);
    assert_same_bytes(quietly("dxc2yaml --layout shader | yaml2dxc").bytes, shader);
    assert_same_bytes(quietly("dxc2yaml --json shader | yaml2dxc").bytes, shader);
}
END_TEST

START_TEST(options_choose_the_text)
{
    save_containers();
    assert_lacks(quietly("dxc2yaml signature").text, "FileSize");
    assert_has(quietly("dxc2yaml signature --layout").text, "FileSize");
    assert_has(quietly("dxc2yaml signature --json").text, "\"Parts\": [");
    assert_has(run("dxc2yaml signature --llvm").text, "  Hash:            [ 0x");
}
END_TEST

START_TEST(several_files_give_several_documents)
{
    struct span shader = save_containers();
    assert_same_bytes(quietly("dxc2yaml signature - signature <shader | grep -v '^# From'").bytes,
                      quietly("dxc2yaml signature; dxc2yaml shader; dxc2yaml signature").bytes);
    ck_assert_str_eq(quietly("dxc2yaml signature - \"$TOP\"/tests/wrapped/slim.pdb <shader | grep "
                             "'^# ' | sed 's,/.*/,,'")
                         .text,
                     "# From signature\n# From <stdin>\n# From slim.pdb (PDB stream 5)\n");
    assert_has(quietly("dxc2yaml --json signature shader").text, "\"File\": \"shader\"");
    assert_same_bytes(quietly("dxc2yaml --json signature shader | grep -v '^  .File.:'").bytes,
                      quietly("dxc2yaml --json signature; dxc2yaml --json shader").bytes);
    assert_same_bytes(quietly("dxc2yaml signature shader | yaml2dxc --docnum 2").bytes, shader);
}
END_TEST

START_TEST(a_bad_file_does_not_stop_the_others)
{
    save_containers();
    struct outcome done = refused("dxc2yaml cut signature absent shader", 1, "cut: error: ");
    assert_has(done.messages, "absent: error: ");
    assert_same_bytes(done.bytes, quietly("dxc2yaml signature shader").bytes);
    refused("dxc2yaml signature cut shader -o out", 1, "cut: error: ");
    ck_assert_str_eq(run("ls -A").text, "cut\nshader\nsignature\n");
}
END_TEST

START_TEST(a_bad_container_does_not_stop_the_others_in_its_file)
{
    save_containers();
    quietly("{ echo; cat signature shader; } >pack");
    refused("dxc2yaml pack", 1, "one starts at offset 0x1; --scan opens");
    assert_has(refused("dxc2yaml --scan --part DXIL pack", 1,
                       "pack: error: offset 0x1: there is no part DXIL")
                   .text,
               "Name:            DXIL");
    refused("dxc2yaml --scan --part DXIL pack -o out; test -e out", 1, "there is no part DXIL");
    refused("dxc2yaml --scan --bitcode pack", 1, "choose with --at");
    assert_same_bytes(quietly("dxc2yaml --scan --docnum 2 --bitcode pack").bytes,
                      quietly("dxc2yaml --bitcode shader").bytes);
}
END_TEST

START_TEST(code_and_bindings_are_shown)
{
    struct span shader = save_containers();
    assert_has(quietly("dxc2yaml --listing shader").text, "\ndefine void @main() {\n");
    assert_has(quietly("dxc2yaml --reflect --json shader").text, "\"Stage\": \"Pixel\"");
    assert_has(quietly("dxc2yaml -d shader | tee text").text, "define void @main() {\n");
    assert_same_bytes(quietly("yaml2dxc text").bytes, shader);
    assert_same_bytes(part_of(quietly("dxc2yaml --listing shader | yaml2dxc --ir").bytes, "ISG1"),
                      part_of(shader, "ISG1"));
}
END_TEST

START_TEST(an_abbreviation_must_fit_one_option)
{
    struct span shader = save_containers();
    assert_same_bytes(quietly("dxc2yaml --ra --p PSV0 shader").bytes, part_of(shader, "PSV0"));
    assert_has(quietly("dxc2yaml --re shader").text, "Bindings:");
    assert_has(run("dxc2yaml --r shader").messages, "did you mean '--reflect' or '--raw'?");
}
END_TEST

START_TEST(lint_takes_folders)
{
    save_containers();
    quietly(
        "mkdir -p d/sub empty; cp shader d/sub/b; cp \"$TOP/tests/wrapped/dxc-header.inc\" d/a.h;"
        "cd d; echo 'Parts: []' >c.yaml; echo 'jobs: []' >ci.yml; echo text >notes; ln -s .. up;"
        "{ head -c 70000 /dev/zero; cat ../shader; } >pack; { yes // | head -n 30000; cat a.h; } "
        ">z.h");
    ck_assert_str_eq(
        quietly("dxclint d/ | cut -d: -f1 | uniq").text,
        "d/a.h (array g_main)\nd/c.yaml\nd/pack (offset 0x11170)\nd/sub/b\nd/z.h (array g_main)\n");
    assert_has(quietly("dxclint --scan d").text, "d/pack (offset 0x11170): ok");
    save("wrong.hlsl", span_of("CBV(x0)"));
    ck_assert_str_eq(run("cat shader shader >d/2; dxclint --scan --root-signature wrong.hlsl d "
                         "2>&1 | cut -d: -f1")
                         .text,
                     "wrong.hlsl\n");
    refused("dxclint empty", 2, "empty: error: there is no shader in this folder");
    refused(": >empty/lost.CSO; dxclint empty", 2, "empty/lost.CSO: error: ");
}
END_TEST

START_TEST(parts_are_selected)
{
    save_containers();
    const char *text = quietly("dxc2yaml --part SFI0 shader --part=HASH").text;
    assert_has(text, "SFI0");
    assert_has(text, "HASH");
    assert_lacks(text, "DXIL");
}
END_TEST

START_TEST(bytes_are_extracted)
{
    struct span shader = save_containers();
    assert_same_bytes(quietly("dxc2yaml --raw --part PSV0 shader").bytes, part_of(shader, "PSV0"));
    /* The bitcode follows a header of six words. */
    assert_same_bytes(quietly("dxc2yaml --bitcode shader").bytes,
                      span_from(part_of(shader, "DXIL"), 24));
    assert_same_bytes(quietly("dxc2yaml --bitcode --part STAT shader").bytes,
                      span_from(part_of(shader, "STAT"), 24));
    refused("dxc2yaml --bitcode signature", 1, "DXIL");
    refused("dxc2yaml --raw --part PRIV signature", 1, "PRIV");
}
END_TEST

START_TEST(salvage_takes_anything)
{
    save_containers();
    refused("dxc2yaml cut", 1, "--salvage");
    refused("dxc2yaml --salvage cut -o cut.yaml", 0, "cut: warning: ");
    quietly("yaml2dxc cut.yaml | cmp - cut");
    refused("dxc2yaml --salvage </dev/null -o empty.yaml", 0, "<stdin>: warning: ");
    quietly("echo earlier >out; yaml2dxc empty.yaml -o out && cmp out /dev/null");
}
END_TEST

START_TEST(strict_makes_warnings_errors)
{
    save("odd", container_of("RTS0", WORDS(99)));
    assert_has(refused("dxc2yaml odd", 0, "odd: warning: ").text, "Data:");
    ck_assert_str_eq(refused("dxc2yaml odd --strict", 1, "odd: error: ").text, "");

    save("odd.yaml", span_of("Header: { PartCount: 7 }\nParts: []\n"));
    refused("yaml2dxc odd.yaml", 0, "odd.yaml:1:22: warning: ");
    ck_assert_str_eq(refused("yaml2dxc odd.yaml --strict", 1, "odd.yaml:1:22: error: ").text, "");
}
END_TEST

static const struct {
    const char *command;
    const char *message;
} misuses[] = {
    { "dxc2yaml --raw shader", "--raw needs --part" },
    { "dxc2yaml --raw --bitcode --part DXIL shader", "cannot be used together" },
    { "dxc2yaml --raw --part DXIL --json shader", "--json is for text, but --raw writes bytes" },
    { "dxc2yaml --verify --bitcode shader", "--verify is for text, but --bitcode writes bytes" },
    { "dxc2yaml --bitcode shader shader", "--bitcode takes one file, not 2" },
    { "dxc2yaml --part ROOTSIG shader", "ROOTSIG" },
    { "dxc2yaml --llvm --json shader shader", "dxc2yaml: error: " },
    { "dxc2yaml --llvm -d shader",
      "--llvm prints obj2yaml's text, so it does not go with --disassemble" },
    { "dxc2yaml --verify --part DXIL shader", "--verify needs the whole container" },
    { "dxc2yaml --listing --json shader",
      "--json is for a dump, so it does not go with --listing" },
    { "dxc2yaml --reflect --part DXIL shader", "--reflect reads the whole container" },
    { "dxc2yaml --sources '' shader", "the name of the folder for --sources is empty" },
    { "yaml2dxc --ir -E", "--ir reads no YAML" },
    { "yaml2dxc -D A", "-D needs NAME=VALUE, not 'A'" },
    { "yaml2dxc -D =1", "not '=1'" },
    { "yaml2dxc -D TWICE=1 -D TWICE=2", "TWICE" },
    { "yaml2dxc --c-array 'a[1]'", "a[1]" },
    { "yaml2dxc --c-array a -E", "-E builds nothing" },
    { "yaml2dxc --schema out.json", "--schema reads no document" },
};

START_TEST(options_that_make_no_sense_are_refused)
{
    save_containers();
    ck_assert_str_eq(refused(misuses[_i].command, 2, misuses[_i].message).text, "");
}
END_TEST

START_TEST(macros_are_defined_as_for_yaml2obj)
{
    save("in", span_of("[[A]] [[B=2]] [[C=3]] [[D]] [[E=5]]\n"));
    ck_assert_str_eq(quietly("yaml2dxc -E in -D A=x=y -DC= -D=E=é -D UNUSED=1").text,
                     "x=y 2  [[D]] é\n");

    save("in", span_of("Header: { Hash: zero }\nParts: [{ Name: PRIV, Data: '[[BYTES=00]]' }]"));
    assert_same_bytes(quietly("yaml2dxc in -DBYTES=cafe").bytes,
                      container_of("PRIV", from_hex("cafe")));
}
END_TEST

START_TEST(docnum_picks_a_document_of_a_test)
{
    save("in", span_of("# RUN: yaml2dxc %s\n"
                       "--- !dxcontainer\nParts: [{ Name: PRIV, Data: '01' }]\n"
                       "# CHECK: PRIV\n"
                       "--- !dxcontainer\nParts: [{ Name: PRIV, Data: '02' }]\n"));
    assert_same_bytes(part_of(quietly("yaml2dxc in --docnum=1").bytes, "PRIV"), from_hex("01"));
    assert_same_bytes(part_of(quietly("yaml2dxc in --docnum 1 --docnum 2").bytes, "PRIV"),
                      from_hex("02"));
    refused("yaml2dxc in --docnum=3", 1, "document 3");
}
END_TEST

START_TEST(max_size_is_enforced)
{
    /* 32 bytes of header, an offset, a name and a size, and the data. */
    save("in", span_of("Parts: [{ Name: PRIV, Size: 20 }]"));
    ck_assert_uint_eq(quietly("yaml2dxc in --max-size=64").bytes.size, 64);
    ck_assert_uint_eq(quietly("yaml2dxc in --max-size 0x40").bytes.size, 64);
    ck_assert_uint_eq(quietly("yaml2dxc in --max-size=0").bytes.size, 64);
    refused("yaml2dxc in --max-size=63", 1, "63");
}
END_TEST

START_TEST(a_c_array_holds_the_container)
{
    save("print.c", span_of("#include <stdio.h>\n#include \"blob.h\"\n"
                            "int main(void) { return !fwrite(blob, sizeof blob, 1, stdout); }\n"));
    quietly("yaml2dxc \"$TOP/tests/yaml/minimal.yaml\" --c-array blob -o blob.h");
    assert_same_bytes(quietly("${CC:-cc} -Wall -Wpedantic print.c -o print && ./print").bytes,
                      read_file("tests/bin/minimal.dxbc"));
}
END_TEST

START_TEST(the_schema_needs_no_input)
{
    const char *const schema = quietly("yaml2dxc --schema <&-").text;
    assert_has(schema, "\"$schema\": \"http");
    assert_has(schema, "\"RootSignature\"");
}
END_TEST

START_TEST(mistakes_are_reported_together_under_the_file_name)
{
    save("é.yaml", span_of("Parts:\n  - { Name: PRIV, Dta: '00' }\n  - { Name: PRIV, Size: x }\n"));
    struct outcome done = refused("yaml2dxc é.yaml", 1, "é.yaml:2:19: error: ");
    assert_has(done.messages, "\né.yaml:3:25: error: ");
    ck_assert_str_eq(done.text, "");
}
END_TEST

START_TEST(mixed_up_programs_name_each_other)
{
    save_containers();
    refused("yaml2dxc shader", 1, "dxc2yaml");
    refused("dxc2yaml shader | dxc2yaml", 1, "yaml2dxc");
}
END_TEST

/* What bash offers for the last of the words. */
static const char *completions(const char *words)
{
    save("complete", span_of(". \"$TOP/src/cli/completion.bash\"\n"
                             "COMP_WORDS=(\"$@\") COMP_CWORD=$(($# - 1))\n"
                             "_dxcyaml \"$1\" \"${@: -1}\" \"${@: -2:1}\"\n"
                             "echo \"${COMPREPLY[*]}\"\n"));
    return quietly(format("bash complete %s", words)).text;
}

START_TEST(bash_completes_options_and_their_values)
{
    ck_assert_str_eq(completions("dxc2yaml --l"), "--layout --llvm --listing\n");
    assert_has(completions("yaml2dxc in -"), "-D -E --ir --docnum ");
    assert_has(completions("yaml2dxc in -"), " --output --no-warnings --help --version\n");
    ck_assert_str_eq(completions("dxc2yaml --part RD"), "RDAT RDEF\n");
    ck_assert_str_eq(completions("dxcrootsig --to = h"), "hlsl\n");
    ck_assert_str_eq(completions("dxcrootsig --defaults ="), "dxc clang\n");
    ck_assert_str_eq(completions("dxcedit --strip debug,p"), "debug,private\n");
    ck_assert_str_eq(completions("dxc2yaml -o R"), "\n");
}
END_TEST

static const char *const programs[] = { "dxc2yaml", "yaml2dxc",   "dxcdiff",
                                        "dxclint",  "dxcrootsig", "dxcedit" };

START_TEST(help_version_and_manual_agree)
{
    const char *const name = programs[_i];
    ck_assert_str_eq(quietly(format("%s --version", name)).text,
                     format("%s (dxcyaml) " DXCY_VERSION "\n", name));
    assert_has(quietly(format("%s -o out -h && test ! -e out", name)).text,
               format("Usage: %s [OPTION]...", name));

    const char *const manual = text_of(read_file(format("man/%s.1", name)));
    for (const char *option = completions(format("%s -", name)); *option;) {
        const int length = (int)strcspn(option, " \n");
        assert_has(manual, format(" Fl %.*s", length - 1, option + 1));
        option += length + 1;
    }
}
END_TEST

START_TEST(many_files_give_what_each_gives_alone)
{
    save("good", read_file("tests/bin/minimal.dxbc"));
    save("warns", container_of("RTS0", WORDS(9)));
    save("bad", span_of("no container"));
    const char *const names = repeated(" good warns good bad absent good", 200);
    const struct outcome together = run("dxc2yaml --json %s", names);
    const struct outcome alone = run("dxc2yaml --json good warns good bad absent good");
    ck_assert_int_eq(together.status, 1);
    assert_has(alone.messages, "warns: warning");
    assert_same_bytes(together.bytes, span_of(repeated(alone.text, 200)));
    assert_same_bytes(span_of(together.messages), span_of(repeated(alone.messages, 200)));

    run("cp good last");
    ck_assert_int_eq(run("dxc2yaml %s last -o last", repeated(" good", 200)).status, 2);
    ck_assert_int_eq(run("cmp good last").status, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, many_files_give_what_each_gives_alone);
    tcase_add_test(tests, each_text_builds_the_same_bytes);
    tcase_add_test(tests, options_choose_the_text);
    tcase_add_test(tests, several_files_give_several_documents);
    tcase_add_test(tests, a_bad_file_does_not_stop_the_others);
    tcase_add_test(tests, a_bad_container_does_not_stop_the_others_in_its_file);
    tcase_add_test(tests, code_and_bindings_are_shown);
    tcase_add_test(tests, an_abbreviation_must_fit_one_option);
    tcase_add_test(tests, lint_takes_folders);
    tcase_add_test(tests, parts_are_selected);
    tcase_add_test(tests, bytes_are_extracted);
    tcase_add_test(tests, salvage_takes_anything);
    tcase_add_test(tests, strict_makes_warnings_errors);
    tcase_add_loop_test(tests, options_that_make_no_sense_are_refused, 0, COUNT_OF(misuses));
    tcase_add_test(tests, macros_are_defined_as_for_yaml2obj);
    tcase_add_test(tests, docnum_picks_a_document_of_a_test);
    tcase_add_test(tests, max_size_is_enforced);
    tcase_add_test(tests, a_c_array_holds_the_container);
    tcase_add_test(tests, the_schema_needs_no_input);
    tcase_add_test(tests, mistakes_are_reported_together_under_the_file_name);
    tcase_add_test(tests, mixed_up_programs_name_each_other);
    tcase_add_test(tests, bash_completes_options_and_their_values);
    tcase_add_loop_test(tests, help_version_and_manual_agree, 0, COUNT_OF(programs));
}
