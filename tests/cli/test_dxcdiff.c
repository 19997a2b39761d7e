/* dxcdiff as a program: exit statuses, folders, and real git with the manual's own lines. */
#include "support/support.h"

#define FOUR_TO_EIGHT "RTS0 Parameters[0].Table.Ranges[0].NumDescriptors: 4 -> 8\n"

/* Gives the test's folder four.dxbc, eight.dxbc and their documents. */
static void make_files(void)
{
    const char *const four = dump(read_file("tests/bin/minimal.dxbc"));
    const char *const eight = replaced(four, "NumDescriptors:  4", "NumDescriptors:  8");
    save("four.yaml", span_of(four));
    save("eight.yaml", span_of(eight));
    save("four.dxbc", build(four));
    save("eight.dxbc", build(eight));
}

static struct outcome expect(int status, const char *command)
{
    const struct outcome outcome = run("%s", command);
    ck_assert_msg(outcome.status == status, "%s: status %d\n%.2000s", command, outcome.status,
                  outcome.messages);
    return outcome;
}

START_TEST(the_status_is_that_of_diff)
{
    make_files();
    ck_assert_str_eq(expect(0, "dxcdiff four.dxbc four.yaml").text, "");
    ck_assert_str_eq(expect(1, "dxcdiff - eight.yaml <four.dxbc").text, FOUR_TO_EIGHT);
    ck_assert_str_eq(expect(1, "dxcdiff -q four.dxbc eight.dxbc").text,
                     "Files four.dxbc and eight.dxbc differ\n");
    expect(0, "dxcdiff --ignore RTS0 four.dxbc eight.dxbc");
    assert_has(expect(1, "dxcdiff four.dxbc /dev/null").text, "RTS0: removed");
    assert_has(expect(2, "dxcdiff four.dxbc gone").messages, "gone: error: cannot open");
    assert_has(expect(2, "dxcdiff four.dxbc").messages, "but 1 was given");
    assert_has(expect(2, "dxcdiff four.dxbc .").messages,
               "'.' is a folder, but 'four.dxbc' is not");
    assert_has(expect(2, "dxcdiff --ignore RTS four.dxbc four.dxbc").messages, "RTS");
    ck_assert_str_eq(expect(2, "echo kept >out; echo 'Parts: 1' | dxcdiff -o out four.dxbc -; "
                               "status=$?; cat out; exit $status")
                         .text,
                     "kept\n");
}
END_TEST

START_TEST(documents_take_macros_and_numbers)
{
    save("two.yaml", span_of("Parts: []\n---\nParts: [ { Name: AAAA, Size: [[N]] } ]\n"));
    ck_assert_str_eq(expect(1, "dxcdiff --docnum 2 -D N=3 /dev/null two.yaml").text,
                     "AAAA: added, 3 bytes\n");
}
END_TEST

START_TEST(colours_are_for_those_who_see_them)
{
    make_files();
#define AS_GIT "dxcdiff f four.dxbc 1 100644 eight.dxbc 2 100644"
    assert_has(expect(1, "NO_COLOR=1 dxcdiff --color always four.dxbc eight.dxbc").text,
               "\033[31m4");
    assert_lacks(expect(1, "dxcdiff four.dxbc eight.dxbc").text, "\033");
    assert_has(expect(0, "NO_COLOR= GIT_PAGER_IN_USE=true " AS_GIT).text, "\033[31m4");
    assert_lacks(expect(0, "NO_COLOR=1 GIT_PAGER_IN_USE=true " AS_GIT).text, "\033");
    assert_lacks(expect(0, "NO_COLOR= GIT_PAGER_IN_USE=true " AS_GIT " --color never").text,
                 "\033");
}
END_TEST

static void make_folders(void)
{
    make_files();
    expect(0, "set -e; mkdir -p a/sub b/sub a/swapped; cp four.dxbc a/sub/x.bin; "
              "cp eight.dxbc b/sub/x.bin; cp four.dxbc a/same.cso; cp four.dxbc b/same.cso; "
              "cp four.dxbc a/swapped/in.dxbc; cp four.dxbc b/swapped; : >b/empty.DXIL; "
              "echo 1 >a/notes.txt; echo 2 >b/notes.txt; ln -s .. b/loop; "
              "cp four.yaml a/doc.yaml; (echo '# new'; cat four.yaml) >b/doc.yaml");
}

START_TEST(folders_are_compared_file_by_file)
{
    make_folders();
    const char *const text = expect(1, "dxcdiff a b/").text;
    assert_has(text,
               "added: empty.DXIL\n  File: added, 0 bytes\nchanged: sub/x.bin\n  " FOUR_TO_EIGHT
               "added: swapped\n  RTS0:\n    + Version:         2\n");
    assert_has(text, "\nremoved: swapped/in.dxbc\n  RTS0:\n    - Version:         2\n");
    ck_assert_str_eq(
        expect(1, "dxcdiff --brief a b").text,
        "added: empty.DXIL\nchanged: sub/x.bin\nadded: swapped\nremoved: swapped/in.dxbc\n"
        "1 changed, 2 added, 1 removed, 2 the same; 2 other files not compared\n");
    ck_assert_str_eq(expect(0, "dxcdiff --ignore RTS0 a/sub b/sub").text,
                     "0 changed, 0 added, 0 removed, 1 the same\n");
}
END_TEST

START_TEST(folders_give_one_json_value)
{
    make_folders();
    const char *const text = expect(1, "dxcdiff --json -q a b").text;
    assert_has(text,
               "{\n  \"files\": [\n    {\n      \"old\": null,\n      \"new\": \"b/empty.DXIL\",\n"
               "      \"same\": false\n    },\n    {\n      \"old\": \"a/sub/x.bin\",\n");
    assert_has(text, "\n    }\n  ],\n  \"changed\": 1,\n  \"added\": 2,\n  \"removed\": 1,\n"
                     "  \"same\": 2,\n  \"skipped\": 2\n}\n");
    assert_has(expect(1, "dxcdiff --json a b").text,
               "\"kind\": \"whole\",\n          \"part\": \"RTS0\",");
}
END_TEST

/* The first literal block after a heading of the manual. */
static const char *from_manual(const char *heading)
{
    const char *text = strstr(text_of(read_file("man/dxcdiff.1")), heading);
    ck_assert_ptr_nonnull(text);
    text = strchr(strstr(text, ".Bd -literal"), '\n') + 1;
    text = format("%.*s", (int)(strstr(text, ".Ed\n") - text), text);
    while (strstr(text, "\\e"))
        text = replaced(text, "\\e", "\\");
    return text;
}

#define GIT                                                                                        \
    "unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE GIT_EXTERNAL_DIFF; set -e; cd repo; "              \
    "export HOME=$PWD/.. XDG_CONFIG_HOME=$PWD/.. GIT_CONFIG_NOSYSTEM=1; "

/* A repository with each kind of change staged. The last file by name is an ordinary change. */
static void make_repository(const char *heading)
{
    make_files();
    save("attributes", span_of(from_manual(".Sh GIT")));
    save(".gitconfig",
         span_of(format("[user]\nname = test\nemail = test\n%s", from_manual(heading))));
    expect(0, "mkdir repo; " GIT "git init -q; cp ../attributes .gitattributes; "
              "for name in cut emptied junk z; do cp ../four.dxbc $name.dxbc; done; "
              "cp \"$TOP/tests/bin/raw-parts.dxbc\" deleted.dxbc; git add .; git commit -qm first; "
              "cp \"$TOP/tests/bin/dxc/pixel-ps_6_0.dxbc\" ./'-added one.cso'; rm deleted.dxbc; "
              "dd if=../four.dxbc of=cut.dxbc bs=100 count=1; : >emptied.dxbc; : >empty.dxbc; "
              "echo 'version 1 of a pointer' >junk.dxbc; cp ../eight.dxbc z.dxbc; git add -A");
}

START_TEST(git_compares_dumps)
{
    make_repository(".Ss As text");
    const char *const text = expect(0, GIT "git diff HEAD").text;
    assert_has(text, "\n+        define void @main() {\n");
    assert_has(text, "\n-  - Name:            Z9zz\n");
    assert_has(text, "\n+    Size:            { force: ");
    assert_has(text, "+++ b/emptied.dxbc");
    assert_has(text, "+++ b/junk.dxbc");
    assert_has(strstr(text, "+++ b/z.dxbc"), " @@ RTS0\n");
    assert_has(text, "\n+                NumDescriptors:  8\n");
}
END_TEST

START_TEST(git_reads_code_in_headers_and_engine_files)
{
    make_repository(".Ss As text");
#define WRITE(side)                                                                                \
    "shader=\"$TOP/tests/bin/edits/statement-" side ".dxbc\"; "                                    \
    "dxc2yaml \"$shader\" | yaml2dxc --c-array g_main >s.h; echo 'int after;' >>s.h; "             \
    "(printf 'PACK\\1\\0'; cat \"$shader\") >s.bin; "
    expect(0, GIT WRITE("old") "printf 'int f()\\n{\\n\\n\\n\\n\\n  a;\\n}\\n' >plain.h; git add "
                               "-A; git commit -qm second; " WRITE(
                                   "new") "printf 'int f()\\n{\\n\\n\\n\\n\\n    b;\\n}\\n' "
                                          ">plain.h; git commit -qam third");
    static const char *const files[] = { "s.h", "s.bin" };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const struct outcome log = expect(0, format(GIT "git log -p -1 %s", files[i]));
        assert_has(log.text, " @@ define void @main() {\n");
        assert_has(log.text, "\n+          %24 = call float @dx.op.unary.f32(i32 24, float %23)");
        ck_assert_str_eq(log.messages, "");
        assert_has(expect(0, format(GIT "git blame -s %s | grep -F 'Sqrt(value)' | grep -F %%23",
                                    files[i]))
                       .text,
                   expect(0, GIT "git rev-parse --short=7 HEAD | tr -d '\\n'").text);
    }
    assert_has(expect(0, GIT "git show --word-diff s.h").text, "Sqrt(value)+}");
    ck_assert_str_eq(expect(0, GIT "git show -w plain.h").text,
                     expect(0, GIT "git show -w --no-textconv plain.h").text);
    assert_has(expect(0, GIT "git show plain.h").text, " @@ int f()\n");
}
END_TEST

START_TEST(the_manuals_job_compares_two_commits)
{
    make_repository(".Ss As text");
    expect(0, format(GIT "git commit -qm second; export TMPDIR=$HOME; BASE=HEAD~ HEAD=HEAD; %s",
                     from_manual(".Ss In a CI job")));
    const char *const text = expect(0, "cat repo/comment.md").text;
    assert_has(text, "\nIn z.dxbc:\n  " FOUR_TO_EIGHT);
    assert_has(text, "<summary>added: <code>-added one.cso</code>");
    assert_has(text, "\n+ define void @main() {\n");
}
END_TEST

START_TEST(git_runs_an_external_diff)
{
    make_repository(".Ss As an external diff");
    const struct outcome outcome = expect(0, GIT "git diff HEAD");
    assert_has(outcome.text, "added: -added one.cso\n  Stage: added, Pixel\n");
    assert_has(outcome.text, "\n    + define void @main() {\n");
    assert_has(outcome.text, "changed: cut.dxbc\n");
    assert_has(outcome.messages, "b/cut.dxbc: warning: part 0 (RTS0) at offset 0x24 claims");
    assert_has(outcome.text, "removed: deleted.dxbc\n  PRIV: removed, 5 bytes\n");
    assert_has(outcome.text, "changed: emptied.dxbc\n  File: 164 -> 0 bytes");
    assert_has(outcome.text, "added: empty.dxbc\n  File: added, 0 bytes\n");
    assert_has(outcome.text, "changed: junk.dxbc\n  File: 164 -> 23 bytes");
    assert_has(outcome.text, "changed: z.dxbc\n  " FOUR_TO_EIGHT);
    assert_has(expect(0, GIT "git -c diff.dxbc.command='dxcdiff --json --' diff HEAD z.dxbc").text,
               "\"old\": \"a/z.dxbc\"");
}
END_TEST

START_TEST(git_tells_of_names_modes_and_conflicts)
{
    make_repository(".Ss As an external diff");
    ck_assert_str_eq(expect(0, GIT "git commit -qm second; git mv z.dxbc y.dxbc; "
                                   "git update-index --chmod=+x y.dxbc; git diff --cached")
                         .text,
                     "renamed: z.dxbc -> y.dxbc\n  File mode: 100644 -> 100755\n");
    ck_assert_str_eq(expect(0, GIT "git commit -qm third; cp y.dxbc x.dxbc; git add x.dxbc; "
                                   "git update-index --chmod=+x x.dxbc; git diff --cached -C -C")
                         .text,
                     "copied: y.dxbc -> x.dxbc\n");
    ck_assert_str_eq(expect(0, "GIT_DIFF_PATH_COUNTER=1 dxcdiff x.dxbc").text,
                     "unmerged: x.dxbc\n");
}
END_TEST

START_TEST(git_shows_headers_with_and_without_shaders)
{
    make_repository(".Ss As an external diff");
    expect(
        0, GIT
        "yaml2dxc --c-array g_four ../four.yaml -o shader.h; (echo 'int f() {'; seq 9) >plain.h; "
        "seq 2 >gone.h; "
        "seq 20 >from.h; git add -A; git commit -qm second; "
        "yaml2dxc --c-array g_four ../eight.yaml -o shader.h; echo '// new' >>shader.h; "
        "(echo 'int f() {'; seq 10) >plain.h; chmod +x plain.h; rm gone.h; echo 'int a;' >new.h; "
        "git mv from.h to.h; git add -A");
    const char *const text = expect(0, GIT "git diff HEAD shader.h").text;
    assert_has(text,
               "changed: shader.h\n  " FOUR_TO_EIGHT "  The text around the arrays changed too:\n");
    assert_has(text, "    + // new\n");

#define PLAIN_HEADERS " HEAD -- plain.h gone.h new.h from.h to.h"
    const struct outcome plain = expect(0, GIT "git diff" PLAIN_HEADERS);
    ck_assert_str_eq(plain.text, expect(0, GIT "git diff --no-ext-diff" PLAIN_HEADERS
                                               " | grep -v -e ^index -e ^similarity")
                                     .text);
    ck_assert_str_eq(plain.messages, "");
}
END_TEST

START_TEST(folders_may_hold_headers_and_archives)
{
    make_files();
    expect(
        0,
        "set -e; mkdir a b; yaml2dxc --c-array g_x four.yaml -o a/x.h; "
        "yaml2dxc --c-array g_x eight.yaml -o b/x.h; echo 'int a;' >a/y.h; echo 'int b;' >b/y.h; "
        "(printf '\\1\\0'; cat four.dxbc) >a/z.pak; (printf '\\1\\0'; cat eight.dxbc) >b/z.pak");
    ck_assert_str_eq(expect(1, "dxcdiff a b").text,
                     "changed: x.h\n  " FOUR_TO_EIGHT "changed: z.pak\n  " FOUR_TO_EIGHT
                     "2 changed, 0 added, 0 removed, 0 the same; 1 other file not compared\n");
    assert_has(expect(1, "dxcdiff --scan --stat a b").text,
               "For the application, in x.h, z.pak:\n  " FOUR_TO_EIGHT);
    assert_has(expect(1, "dxcdiff --salvage -U0 a/y.h b/y.h").text,
               "@@ -1 +1 @@\n-int a;\n+int b;\n");
    assert_has(expect(2, "dxcdiff -o b/x.h a b").messages, "is also the input");
    assert_has(expect(2, "dxcdiff -U -1 a b").messages, "needs a number");
}
END_TEST

START_TEST(git_runs_a_difftool)
{
    make_repository(".Ss As a difftool");
    const char *text = expect(0, GIT "git difftool -y --trust-exit-code -t dxcdiff HEAD").text;
    assert_has(text, "SFI0: added, 8 bytes\n");
    assert_has(text, "PRIV: removed, 5 bytes\n");
    assert_has(text, "File: 164 -> 0 bytes");
    assert_has(text, FOUR_TO_EIGHT);
    text = expect(0, GIT "git difftool -d -t dxcdiff HEAD").text;
    assert_has(text, "changed: z.dxbc\n  " FOUR_TO_EIGHT "4 changed, 2 added, 1 removed");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_status_is_that_of_diff);
    tcase_add_test(tests, documents_take_macros_and_numbers);
    tcase_add_test(tests, colours_are_for_those_who_see_them);
    tcase_add_test(tests, folders_are_compared_file_by_file);
    tcase_add_test(tests, folders_give_one_json_value);
    tcase_add_test(tests, git_compares_dumps);
    tcase_add_test(tests, git_reads_code_in_headers_and_engine_files);
    tcase_add_test(tests, the_manuals_job_compares_two_commits);
    tcase_add_test(tests, git_runs_an_external_diff);
    tcase_add_test(tests, git_tells_of_names_modes_and_conflicts);
    tcase_add_test(tests, git_shows_headers_with_and_without_shaders);
    tcase_add_test(tests, folders_may_hold_headers_and_archives);
    tcase_add_test(tests, git_runs_a_difftool);
}
