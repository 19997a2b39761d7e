/* What all the programs share: options, messages, input and output. */
#define _XOPEN_SOURCE 700

#include "support/support.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

/* Root may otherwise open anything. */
#define AS_USER                                                                                    \
    "$([ $(id -u) = 0 ] && echo setpriv --inh-caps=-all "                                          \
    "--bounding-set=-dac_override,-dac_read_search,-chown) "

/* Every test starts with a document, its container, and an earlier output. */
static struct span prepare(void)
{
    struct span container = read_file("tests/bin/minimal.dxbc");
    save("a.yaml", read_file("tests/yaml/minimal.yaml"));
    save("a.dxbc", container);
    save("out", span_of("earlier"));
    return container;
}

static void assert_nothing_changed(void)
{
    ck_assert_str_eq(run("cat out; find . -name '.dxcyaml*'").text, "earlier");
}

/* The path of a new terminal. Nothing reads it, so it takes only a few lines. */
static const char *open_terminal(int *screen)
{
    *screen = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(*screen >= 0 && grantpt(*screen) == 0 && unlockpt(*screen) == 0);
    return format("%s", ptsname(*screen));
}

static const char *first_line_on(int screen)
{
    struct buffer line = { .arena = test_arena() };
    for (uint8_t byte; read(screen, &byte, 1) == 1 && byte != '\r';)
        buffer_byte(&line, byte);
    return buffer_string(&line);
}

static const char *const writing_out[] = {
    "yaml2dxc a.yaml -o out",
    "yaml2dxc -oout a.yaml",
    "yaml2dxc -o=out a.yaml",
    "yaml2dxc --output out a.yaml",
    "yaml2dxc --output=out a.yaml",
    "yaml2dxc -o other -o out a.yaml",
    "POSIXLY_CORRECT=1 yaml2dxc a.yaml -o out",
    "yaml2dxc -o - a.yaml >out",
    "yaml2dxc <a.yaml >out",
    "cat a.yaml | yaml2dxc - >out",
    "mv -- a.yaml -a && yaml2dxc -o out -- -a",
    "yaml2dxc a.yaml -o =out && mv =out out",
    "yaml2dxc a.yaml -o out <&- >&-",
    /* The output is the input. */
    "mv a.yaml out && yaml2dxc out -o out",
    "cp a.dxbc out && dxc2yaml out -o out && yaml2dxc out -o out",
    /* Names. */
    "mv a.yaml 'é 影.yaml' && mkdir ü && yaml2dxc 'é 影.yaml' -o ü/ø && mv ü/ø out",
    "long=$(printf %0255d 0) && yaml2dxc a.yaml -o $long && mv $long out",
    /* Links stay, whether or not they lead anywhere yet. */
    "mkdir d; ln -s ../out d/1; ln -s $PWD/d/1 2; yaml2dxc a.yaml -o 2 && test -L 2 -a -L d/1",
    "rm out && ln -s out link && yaml2dxc a.yaml -o link && test -L link",
    /* In place. */
    "mkfifo pipe; cat pipe >out & yaml2dxc a.yaml -o pipe && wait && test -p pipe",
    "yaml2dxc a.yaml -o /dev/stdout | cat >out",
    "ln out same && yaml2dxc a.yaml -o /dev/fd/3 3>same",
};

START_TEST(output_arrives)
{
    struct span container = prepare();
    struct outcome done = run("%s", writing_out[_i]);
    ck_assert_str_eq(done.messages, "");
    ck_assert_int_eq(done.status, 0);
    assert_same_bytes(run("cat out; find . -name '.dxcyaml*'").bytes, container);
}
END_TEST

struct refusal {
    const char *command;
    const char *message;
};

static const struct refusal misuses[] = {
    { "yaml2dxc --colour", "yaml2dxc: error: unknown option '--colour'\nTry 'yaml2dxc --help'.\n" },
    { "yaml2dxc a.yaml -Ez", "unknown option '-Ez'\n" },
    { "yaml2dxc -docnum=2", "unknown option '-docnum=2'; did you mean '--docnum'?" },
    { "dxc2yaml --ver", "did you mean '--verify' or '--version'?" },
    { "dxc2yaml --=x", "unknown option '--=x'\n" },
    { "dxc2yaml -é", "unknown option '-é'\n" },
    { "dxc2yaml a.dxbc -o", "--output needs a value: FILE" },
    { "dxc2yaml a.dxbc --part", "--part needs a value: NAME" },
    { "yaml2dxc a.yaml -D", "-D needs a value: NAME=VALUE" },
    { "dxc2yaml --json=yes", "--json takes no value" },
    { "dxc2yaml a.dxbc -o ''", "the name of the output file is empty" },
    { "yaml2dxc a.yaml out", "'out' is a second input" },
    { "yaml2dxc --docnum 0", "--docnum needs a number from 1 to " },
    { "yaml2dxc --max-size=-1", "not '-1'" },
    { "yaml2dxc --max-size=10k", "not '10k'" },
    { "yaml2dxc --max-size=", "not ''" },
    { "yaml2dxc --max-size=18446744073709551616", "not '18446744073709551616'" },
    { "dxc2yaml - - -o out <a.dxbc", "standard input can be read only once" },
    /* What cannot stand in for an input never replaces it. */
    { "dxclint out -o out", "the output 'out' is also the input 'out', which would be lost" },
    { "ln -s out link; dxcdiff a.dxbc out -o link", "would be lost" },
    { "dxclint --root-signature out a.dxbc -o ./out", "would be lost" },
    { "dxclint -o out <out", "is also the input '<stdin>'" },
    { "mkdir d; ln -s ../out d/a.cso; dxclint d -o out", "is also the input 'd/a.cso'" },
    { "dxc2yaml --listing out -o out", "would be lost" },
    { "dxc2yaml --part RTS0 out -o out", "would be lost" },
    { "dxc2yaml --llvm out -o out", "would be lost" },
    { "yaml2dxc --docnum 1 out -o out", "would be lost" },
    { "yaml2dxc a.yaml --c-array a -o a.h; dxc2yaml a.h -o a.h", "would be lost" },
    { "dxc2yaml \"--$(printf '\\033[2J')\"", "unknown option '--\\x1B[2J'" },
};

START_TEST(bad_usage_is_explained)
{
    prepare();
    struct outcome done = run("%s", misuses[_i].command);
    assert_has(done.messages, misuses[_i].message);
    ck_assert_int_eq(done.status, 2);
    ck_assert_str_eq(done.text, "");
    assert_nothing_changed();
}
END_TEST

static const struct refusal failures[] = {
    { "dxc2yaml -o out absent", "absent: error: cannot open: No such file" },
    { "dxc2yaml -o out ''", "'': error: cannot open: No such file" },
    { "yaml2dxc -o out .", ".: error: cannot read: Is a directory" },
    { "dxc2yaml -o out <&-", "<stdin>: error: cannot read" },
    { "chmod 0 a.yaml; " AS_USER "yaml2dxc a.yaml -o out", "cannot open: Permission denied" },
    { "dxc2yaml -o out <a.yaml", "<stdin>: error: " },
    { "dxc2yaml -o out a.dxbc absent", "absent: error: " },

    /* These files take no space. */
    { "dd of=a.dxbc bs=1024 seek=1048577 count=0; dxc2yaml -o out a.dxbc",
      "limit of 1 GiB for a container\n" },
    { "dd of=a.dxbc bs=1024 seek=1048577 count=0; dxc2yaml -o out <a.dxbc",
      "limit of 1 GiB for a container\n" },
    { "dd of=big bs=1024 seek=3145729 count=0; yaml2dxc -o out big", "limit of 3 GiB\n" },

    { "yaml2dxc a.yaml -o absent/out", "absent/out: error: cannot write: No such file" },
    { "yaml2dxc a.yaml -o out/", "out/: error: cannot write: Not a directory" },
    { "yaml2dxc a.yaml -o .", ".: error: cannot write: Is a directory" },
    { "ln -s loop loop; yaml2dxc a.yaml -o loop", "loop: error: cannot write: " },
    { "yaml2dxc a.yaml -o $(printf %05000d 0)", "cannot write: File name too long" },
    { "ln -s $(printf %04095d 0) far; yaml2dxc a.yaml -o ./far", "File name too long" },
    { "chmod a-w out; " AS_USER "yaml2dxc a.yaml -o out", "cannot write: Permission denied" },
    { "mkdir -m 555 d; " AS_USER "yaml2dxc a.yaml -o d/out", "cannot write: Permission denied" },

    { "yaml2dxc a.yaml >/dev/full", "<stdout>: error: cannot write: No space left" },
    { "yaml2dxc a.yaml -o /dev/full", "/dev/full: error: cannot write: No space left" },
    { "yaml2dxc --help >/dev/full", "No space left" },
    { "yaml2dxc a.yaml >&-", "<stdout>: error: cannot write" },
    { "echo 'Parts: [{Name: PRIV, Size: 9000000}]' | (ulimit -f 4096; yaml2dxc -o out)",
      "out: error: cannot write: File too large" },

    /* An escape, a line end, a byte that is no UTF-8, and a change of direction. */
    { "dxc2yaml \"$(printf 'é\\033[1m\\n\\233\\342\\200\\256')\"",
      "é\\x1B[1m\\x0A\\x9B\\xE2\\x80\\xAE: error: cannot open" },
    { "name=$(printf 'a\\033b'); : >$name; dxc2yaml $name", "a\\x1Bb: error: " },
};

START_TEST(failure_is_explained_and_changes_nothing)
{
    prepare();
    struct outcome done = run("%s", failures[_i].command);
    assert_has(done.messages, failures[_i].message);
    ck_assert_int_eq(done.status, 1);
    assert_nothing_changed();
}
END_TEST

START_TEST(a_closed_pipe_fails_in_silence)
{
    prepare();
    struct outcome done = run("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; dxc2yaml a.dxbc >&4");
    ck_assert_int_eq(done.status, 1);
    ck_assert_str_eq(done.messages, "");
}
END_TEST

START_TEST(endless_input_is_refused)
{
    struct outcome done = run("yaml2dxc </dev/zero");
    assert_has(done.messages, "larger than the limit of 1 GiB for a pipe; save it as a file");
    ck_assert_int_eq(done.status, 1);
}
END_TEST

START_TEST(input_of_any_size_is_read_whole)
{
    /* Around the sizes at which the reader asks for more. */
    static const size_t sizes[] = { 65535, 65536, 65537, 131073, 500000, 3000000 };
    struct buffer data = { .arena = test_arena() };
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        while (data.size < sizes[i] - container_of("PRIV", (struct span){ 0 }).size)
            buffer_byte(&data, (uint8_t)next_random(&seed));
        save("in", container_of("PRIV", buffer_span(&data)));
        assert_same_bytes(run("dxc2yaml --raw --part PRIV in").bytes, buffer_span(&data));
        assert_same_bytes(
            run("echo | cat - in >later; { read -r line; dxc2yaml --raw --part PRIV; } <later")
                .bytes,
            buffer_span(&data));
        ck_assert_int_eq(run("dxc2yaml in -o text && yaml2dxc text | cmp - in").status, 0);
        assert_same_bytes(run("cat in | dxc2yaml --raw --part PRIV").bytes, buffer_span(&data));
    }
}
END_TEST

START_TEST(permissions_are_kept_or_follow_the_umask)
{
    prepare();
    struct outcome done = run("umask 027; chmod 715 out; yaml2dxc a.yaml -o out;"
                              "yaml2dxc a.yaml -o new; ls -l new out | cut -c 1-10");
    ck_assert_str_eq(done.text, "-rw-r-----\n-rwx--xr-x\n");
}
END_TEST

START_TEST(an_open_file_is_not_cut_short)
{
    prepare();
    assert_has(run("dxc2yaml a.dxbc -o /dev/stdout >>out; cat out").text, "earlier--- !dxc");
    assert_has(run("{ dxc2yaml a.dxbc -o /dev/stdout; echo last; } >out; cat out").text,
               "...\nlast\n");
}
END_TEST

START_TEST(messages_never_reach_the_output)
{
    prepare();
    save("odd.dxbc", container_of("RTS0", WORDS(99)));
    assert_has(run("dxc2yaml odd.dxbc").messages, "warning");
    struct outcome done = run("dxc2yaml a.dxbc odd.dxbc -o out 2>&- && cat out");
    assert_has(done.text, "Data:");
    assert_lacks(done.text, "warning");
}
END_TEST

/* Opening the pipe waits for the program, which by then has written the first document. */
#define WHILE_WRITING "mkfifo pipe; dxc2yaml a.dxbc pipe -o out & exec 3>pipe; "

START_TEST(interruption_leaves_nothing_behind)
{
    prepare();
    struct outcome done = run(WHILE_WRITING "ls -A; kill $!; wait $!; kill -l $?");
    assert_has(done.text, ".dxcyaml-");
    assert_has(done.text, "TERM");
    assert_nothing_changed();
}
END_TEST

/* The first file is in memory as a mapping by the time that the program opens the pipe. */
START_TEST(an_input_that_is_cut_short_meanwhile_is_reported)
{
    prepare();
    save("big", container_of("PRIV", span_of(repeated("data", 500000))));
    struct outcome done = run("mkfifo pipe; dxcdiff big pipe -o out & exec 3>pipe; : >big;"
                              "cat a.dxbc >&3; exec 3>&-; wait $!");
    assert_has(done.messages, "error: an input file was cut short while it was being read");
    ck_assert_int_eq(done.status, 2);
    assert_nothing_changed();
}
END_TEST

START_TEST(an_ignored_signal_stays_ignored)
{
    prepare();
    struct outcome done =
        run("trap '' HUP; " WHILE_WRITING "kill -HUP $!; cat a.dxbc >&3; exec 3>&-; wait $!");
    ck_assert_int_eq(done.status, 0);
    ck_assert_str_eq(run("grep -c dxcontainer out").text, "2\n");
}
END_TEST

START_TEST(failure_to_replace_is_reported)
{
    prepare();
    struct outcome done =
        run(WHILE_WRITING "rm out; mkdir out; cat a.dxbc >&3; exec 3>&-; wait $!");
    ck_assert_int_eq(done.status, 1);
    assert_has(done.messages, "out: error: cannot write: Is a directory");
    assert_lacks(run("ls -A").text, ".dxcyaml");
}
END_TEST

START_TEST(terminals_get_text_and_no_bytes)
{
    prepare();
    int screen;
    const char *terminal = open_terminal(&screen);
    static const char *const commands[] = { "yaml2dxc a.yaml >", "yaml2dxc a.yaml -o ",
                                            "dxc2yaml a.dxbc --raw --part RTS0 >" };
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct outcome done = run("%s%s", commands[i], terminal);
        ck_assert_int_eq(done.status, 1);
        assert_has(done.messages, "not written to a terminal; use -o FILE");
    }
    ck_assert_int_eq(run("yaml2dxc a.yaml -E >%s", terminal).status, 0);
    assert_has(first_line_on(screen), "# Bytes: DXC");
    ck_assert_int_eq(run("yaml2dxc a.yaml --c-array a >%s", open_terminal(&screen)).status, 0);

    struct outcome done = run("dxc2yaml <%s", terminal);
    ck_assert_int_eq(done.status, 2);
    assert_has(done.messages, "name a file");
}
END_TEST

START_TEST(expanded_text_cannot_steer_a_terminal)
{
    int screen;
    save("in", span_of("a\033[2J\té\r\xFF\r\n"));
    ck_assert_int_eq(run("yaml2dxc -E in >%s", open_terminal(&screen)).status, 0);
    ck_assert_str_eq(first_line_on(screen), "a\\x1B[2J\té\\x0D\\xFF");
    ck_assert_int_eq(run("yaml2dxc -E in | cmp - in").status, 0);
}
END_TEST

START_TEST(messages_have_colour_where_it_is_welcome)
{
    int screen;
    const char *terminal = open_terminal(&screen);
    ck_assert_int_eq(run("exec 3>%s; export NO_COLOR= TERM=xterm; echo 'Parts: 7' | yaml2dxc 2>&3;"
                         "NO_COLOR=1 yaml2dxc absent 2>&3; TERM=dumb yaml2dxc absent 2>&3",
                         terminal)
                         .status,
                     1);
    assert_has(first_line_on(screen), "<stdin>:1:8: \033[1;31merror: \033[m");
    assert_has(first_line_on(screen), "absent: error: cannot");
    assert_has(first_line_on(screen), "absent: error: cannot");
    assert_lacks(run("NO_COLOR= TERM=xterm yaml2dxc absent").messages, "\033");
}
END_TEST

START_TEST(a_diff_has_colour_where_it_is_welcome)
{
    prepare();
    for (int refused = 0; refused < 2; refused++) {
        int screen = 0;
        const char *terminal = open_terminal(&screen);
        run("NO_COLOR=%s TERM=xterm dxcdiff a.dxbc /dev/null >%s; echo >%s", refused ? "1" : "",
            terminal, terminal);
        assert_has(first_line_on(screen), refused ? "RTS0:" : "\033[1mRTS0:");
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, output_arrives, 0, COUNT_OF(writing_out));
    tcase_add_loop_test(tests, bad_usage_is_explained, 0, COUNT_OF(misuses));
    tcase_add_loop_test(tests, failure_is_explained_and_changes_nothing, 0, COUNT_OF(failures));
    tcase_add_test(tests, a_closed_pipe_fails_in_silence);
    tcase_add_test(tests, endless_input_is_refused);
    tcase_add_test(tests, input_of_any_size_is_read_whole);
    tcase_add_test(tests, permissions_are_kept_or_follow_the_umask);
    tcase_add_test(tests, an_open_file_is_not_cut_short);
    tcase_add_test(tests, messages_never_reach_the_output);
    tcase_add_test(tests, interruption_leaves_nothing_behind);
    tcase_add_test(tests, an_input_that_is_cut_short_meanwhile_is_reported);
    tcase_add_test(tests, an_ignored_signal_stays_ignored);
    tcase_add_test(tests, failure_to_replace_is_reported);
    tcase_add_test(tests, terminals_get_text_and_no_bytes);
    tcase_add_test(tests, expanded_text_cannot_steer_a_terminal);
    tcase_add_test(tests, messages_have_colour_where_it_is_welcome);
    tcase_add_test(tests, a_diff_has_colour_where_it_is_welcome);
}
