/* dxcy_list_sources() and dxc2yaml --sources. */
#include "support/support.h"

#define BIN "tests/bin/dxc/"

static struct outcome list_sources(struct span file)
{
    dxcy_context *const context = test_context();
    return outcome_of(context, dxcy_list_sources(context, "in", file.data, file.size, 0));
}

static const char *listed_names(void)
{
    struct buffer names = { .arena = test_arena() };
    for (size_t i = 0; i < dxcy_item_count(test_context()); i++)
        buffer_printf(&names, "%s|", dxcy_item_name(test_context(), i));
    return buffer_string(&names);
}

static const char *listed_text(size_t index)
{
    struct span data;
    data.data = dxcy_item_data(test_context(), index, &data.size);
    return text_of(data);
}

/* `names` are YAML's, with a | after each. The content of each file is its number. */
static const char *document_with(const char *names, const char *arguments)
{
    struct buffer entries = { .arena = test_arena() };
    struct buffer contents = { .arena = test_arena() };
    for (size_t i = 0; *names; i++, names = strchr(names, '|') + 1) {
        buffer_printf(&entries, "{ FileName: %.*s }, ", (int)strcspn(names, "|"), names);
        buffer_printf(&contents, "{ FileContent: '%zu' }, ", i);
    }
    return format("Parts: [ { Name: SRCI, SourceInfo: { Names: { Entries: [ %s ] }, "
                  "Contents: { Entries: [ %s ] }, Args: { Args: [ %s ] } } } ]",
                  buffer_string(&entries), buffer_string(&contents), arguments);
}

/* The first has them in SRCI, and the second in its module. */
static const char *const debug_files[] = { BIN "pixel-slim-pdb.dxbc", BIN "pixel-debug.dxbc" };

START_TEST(dxcs_sources_are_listed)
{
    ck_assert_str_eq(list_sources(read_file(debug_files[_i])).messages, "");
    ck_assert_str_eq(listed_names(), "pixel.hlsl|common.hlsli|compiler-arguments.txt|");
    assert_has(listed_text(0), "\n#include \"common.hlsli\"\n");
    assert_has(listed_text(1), "#define CAT2(a, b) a##b\n");
    assert_has(listed_text(2), "-E main -T ps_6_0 -D N=");
    assert_has(listed_text(2), " pixel.hlsl\n");
}
END_TEST

START_TEST(a_pdb_is_found_in_the_private_part)
{
    list_sources(container_of("PRIV", read_file("tests/wrapped/slim.pdb")));
    ck_assert_str_eq(listed_names(), "heaps.hlsl|compiler-arguments.txt|");
}
END_TEST

static const char *const names[][2] = {
    { "'C:\\src\\..\\lib\\a.hlsl'|/etc//./passwd|'\\\\server\\share\\b'|",
      "C/lib/a.hlsl|etc/passwd|server/share/b|" },
    { "../../a|a/../../b|..|'..\\c'|", "__/__/a|__/b|__-2|__/c|" },
    { "''|.|/|", "unnamed|unnamed-2|unnamed-3|" },
    { "'<built-in>'|'a:stream'|\"\\e[2J\\0\\n\"|{ hex: 61ff }|é|",
      "_built-in_|a_stream|_[2J__|a_|é|" },
    { "NUL|aux.hlsl|com1/x|'con .h'|console|.GIT/config|",
      "_NUL|_aux.hlsl|_com1/x|_con .h|console|_.GIT/config|" },
    { "a.|'b '|'.. /c'|", "a_|b_|.._/c|" },
    { "a.hlsl|A.HLSL|./a.hlsl|a-2.hlsl|", "a.hlsl|A-2.HLSL|a-3.hlsl|a-2-2.hlsl|" },
    { "lib|LIB/a|v1.0/b|v1.0/b|", "lib-2|LIB/a|v1.0/b|v1.0/b-2|" },
};

START_TEST(names_are_made_safe)
{
    list_sources(build(document_with(names[_i][0], "")));
    ck_assert_str_eq(listed_names(), format("%scompiler-arguments.txt|", names[_i][1]));
}
END_TEST

START_TEST(long_names_keep_their_ends)
{
    list_sources(build(document_with(
        format("%s.hlsl|%sz|compiler-arguments.txt|", repeated("a", 300), repeated("b/", 1000)),
        "")));
    ck_assert_str_eq(listed_names(),
                     format("%s.hlsl|%sz|compiler-arguments.txt|compiler-arguments-2.txt|",
                            repeated("a", 195), repeated("b/", 349)));
}
END_TEST

START_TEST(arguments_are_quoted)
{
    list_sources(build(document_with("a|", "{ Arg: I, Value: 'my dir\\' }, { Arg: Zi }, { Arg: D, "
                                           "Value: 'S=\"x\"' }, { Value: 'C:\\a' }")));
    ck_assert_str_eq(listed_text(1), "-I \"my dir\\\\\" -Zi -D \"S=\\\"x\\\"\" C:\\a\n");
}
END_TEST

START_TEST(a_container_without_sources_is_told_where_they_are)
{
    assert_has(list_sources(read_file(BIN "pixel-ps_6_0.dxbc")).messages,
               "error: the container holds no sources; DXC embeds them with");
    assert_has(list_sources(container_of("ILDN", WORDS(0))).messages, "that its ILDN part names");
    assert_has(list_sources(container_of("SPDB", WORDS(0))).messages, "fxc's debug parts");
    assert_has(list_sources(container_of("SRCI", WORDS(0))).messages, "error: SRCI cannot be read");
    assert_has(list_sources(container_of("ILDB", WORDS(0))).messages, "error: ILDB cannot be read");
}
END_TEST

START_TEST(the_program_writes_each_input_to_its_own_folder)
{
    save("one.yaml", span_of(document_with("a|lib/b|", "")));
    const struct outcome done =
        run("yaml2dxc one.yaml -o one; cat one one >two; mkdir real; ln -s real link;"
            "dxc2yaml --sources link/new/ one && cat real/new/a real/new/lib/b &&"
            "dxc2yaml --scan --sources link ./two - <one | grep /a$");
    ck_assert_str_eq(done.messages, "");
    ck_assert_str_eq(done.text,
                     format("link/new/a\nlink/new/lib/b\nlink/new/compiler-arguments.txt\n01"
                            "link/two/offset 0x0/a\nlink/two/offset 0x%zx/a\nlink/stdin/a\n",
                            build(document_with("a|lib/b|", "")).size));
}
END_TEST

START_TEST(the_program_follows_no_link_and_overwrites_nothing)
{
    save("in", build(document_with("old|dangling|linked/a|old2/b|new|", "")));
    const struct outcome done =
        run("mkdir out outside; echo kept >out/old; : >out/old2; ln -s ../outside/x out/dangling;"
            "ln -s ../outside out/linked; dxc2yaml --sources out in");
    ck_assert_int_eq(done.status, 1);
    assert_has(done.messages, "out/old: error: cannot write: it exists already");
    assert_has(done.messages, "out/dangling: error: cannot write: it exists already");
    assert_has(done.messages, "out/linked: error: cannot make this folder: a file or a link has");
    assert_has(done.messages, "out/old2: error: cannot make this folder");
    ck_assert_str_eq(run("ls outside; cat out/old out/new").text, "kept\n4");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, dxcs_sources_are_listed, 0, COUNT_OF(debug_files));
    tcase_add_test(tests, a_pdb_is_found_in_the_private_part);
    tcase_add_loop_test(tests, names_are_made_safe, 0, COUNT_OF(names));
    tcase_add_test(tests, long_names_keep_their_ends);
    tcase_add_test(tests, arguments_are_quoted);
    tcase_add_test(tests, a_container_without_sources_is_told_where_they_are);
    tcase_add_test(tests, the_program_writes_each_input_to_its_own_folder);
    tcase_add_test(tests, the_program_follows_no_link_and_overwrites_nothing);
}
