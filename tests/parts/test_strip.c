/* DXCY_STRIP_DEBUG: sources and paths go wherever they are, or the edit fails. */
#include "support/support.h"

#include "text/hex.h"

static struct outcome stripped(struct span container)
{
    dxcy_context *const context = test_context();
    return outcome_of(context,
                      dxcy_edit(context, "in", container.data, container.size, DXCY_STRIP_DEBUG));
}

static void assert_stripped(const char *before, const char *after)
{
    const struct outcome done = stripped(build(before));
    ck_assert_str_eq(done.messages, "");
    assert_same_bytes(done.bytes, build(after));
}

static const char *hex_of(struct span bytes)
{
    return hex_string(test_arena(), bytes);
}

static const char *module_with(const char *attachments, const char *metadata)
{
    return format("Parts:\n"
                  "- { Name: HASH, Hash: {} }\n"
                  "- Name: DXIL\n"
                  "  Program:\n"
                  "    IR: |\n"
                  "      define void @main() { ret void%s }\n"
                  "      !dx.version = !{!{i32 1, i32 0}}\n"
                  "      !dx.shaderModel = !{!{!\"cs\", i32 6, i32 0}}\n"
                  "      %s\n",
                  attachments, metadata);
}

#define DEBUG_NODES                                                                                \
    " !4 = !DIFile(filename: \"secret.hlsl\", directory: \"/src\")"                                \
    " !5 = !DISubprogram(name: \"main\", scope: !4, file: !4, line: 3)"                            \
    " !9 = !DILocation(line: 4, column: 1, scope: !5)"

/* Attachments and metadata, before and after. */
static const char *const modules[][4] = {
    { ", !dbg !9",
      "!llvm.dbg.cu = !{!3} !3 = distinct !DICompileUnit(language: DW_LANG_C, file: "
      "!4)" DEBUG_NODES,
      "", "" },
    { ", !dbg !9", DEBUG_NODES, "", "" },
    { "", "!dx.source.contents = !{!{!\"secret.hlsl\", !\"void main() {}\"}}", "", "" },
    { "", "!llvm.commandline = !{!{!\"clang secret.hlsl\"}}", "", "" },
    { "", "!own = !{!5}" DEBUG_NODES, "", "" },
    { ", !range !5, !prof !1", "!1 = distinct !{!1, !9, !\"kept\"}" DEBUG_NODES, ", !prof !1",
      "!1 = distinct !{!1, !\"kept\"}" },
};

START_TEST(the_dxil_part_loses_its_own_debug_information)
{
    assert_stripped(module_with(modules[_i][0], modules[_i][1]),
                    module_with(modules[_i][2], modules[_i][3]));
}
END_TEST

START_TEST(a_pdb_in_priv_goes_and_other_private_data_stays)
{
    static const char document[] = "Parts: [ { Name: ABCD }, { Name: PRIV, Data: '%s' } ]";
    assert_stripped(format(document, hex_of(read_file("tests/wrapped/slim.pdb"))),
                    "Parts: [ { Name: ABCD } ]");
    const char *const own = format(document, hex_of(span_of("build 77")));
    assert_stripped(own, own);
}
END_TEST

START_TEST(level_9_code_loses_its_debug_comments)
{
    static const char document[] = "Parts:\n"
                                   "- Name: XNAS\n"
                                   "  Level9:\n"
                                   "    Samplers: [ { Target: 0, Texture: 1, Sampler: 2 } ]\n"
                                   "    Comment: '%s'\n"
                                   "    Assembly: \"ps_2_0\\nmov oC0, c0\\n%s\"\n";
    assert_stripped(format(document, hex_of(span_of("DBUGsecret.f")), ""),
                    format(document, "", ""));
    const char *const table = format(document, hex_of(span_of("CTAB")), "");
    assert_stripped(table, table);
    assert_has(stripped(build(format(document, "", "0001fffe 47554244"))).messages,
               "the XNAS part has debug information, but is not laid out as fxc writes it");
}
END_TEST

START_TEST(nested_containers_are_stripped_and_keep_their_kind_of_hash)
{
    static const char document[] = "Parts: [ { Name: PRIV, Container: { Header: { Hash: zero }, "
                                   "Parts: [ { Name: LIBF, Container: { Parts: [ %s ] } } ] } } ]";
    assert_stripped(format(document, "{ Name: SDBG, Data: '61626364' }"), format(document, ""));
    const char *const stale = replaced(format(document, "{ Name: SDBG }"), "zero",
                                       "{ force: '0123456789abcdef0123456789abcdef' }");
    assert_has(stripped(build(stale)).messages,
               "the PRIV part holds a container that cannot be edited");
}
END_TEST

START_TEST(bytes_between_the_parts_go)
{
    const struct outcome done = stripped(build("Parts: [ { Name: ABCD, Gap: '612e6678' } ]"));
    assert_has(done.messages, "the result is laid out afresh");
    assert_same_bytes(done.bytes, build("Parts: [ { Name: ABCD } ]"));
}
END_TEST

static void assert_stays(const char *name, const char *hex, const char *message)
{
    const struct span container = build(format("Parts: [ { Name: %s, Data: '%s' } ]", name, hex));
    const struct outcome done = stripped(container);
    ck_assert_int_eq(done.status, DXCY_BAD_INPUT);
    assert_has(done.messages, format("cannot all be stripped: the %s part %s", name, message));
}

START_TEST(what_cannot_be_taken_out_is_an_error)
{
    const struct span debug = build("Parts: [ { Name: SPDB, Data: '00000000' } ]");
    const char *const pdb = hex_of(read_file("tests/wrapped/slim.pdb"));
    const struct span program = part_of(build(module_with(modules[1][0], modules[1][1])), "DXIL");
    assert_stays("FX10", format("00000000%s", hex_of(debug)), "holds a shader with debug");
    assert_stays("FX10", format("00000000%s", hex_of(span_slice(debug, 0, debug.size - 1))),
                 "holds a damaged container");
    assert_stays("PRIV", format("00%s", pdb), "holds a PDB file");
    assert_stays("PRIV", hex_of(span_from(program, 24)), "holds a shader with debug information");
    assert_stays("DXIL", hex_of(with_word(program, 8, 0)), "holds a shader with debug information");
    assert_stays("DXIL", format("%s%s", hex_of(program), pdb), "holds a PDB file");
    assert_stays("DXIL", hex_of(with_word(program, 28, 0)), "cannot be searched for debug");
    assert_stays("Aon9", hex_of(span_of("DBUG")), "has debug information, but is not laid out");
    assert_stays("LIBF", hex_of(build(format("Parts: [ { Name: ABCD, Data: '00%s' } ]", pdb))),
                 "holds a container in which the ABCD part holds a PDB file");
    assert_has(stripped(build(format("Parts: []\nTail: '%.80s'", pdb))).messages,
               "what follows the container holds a PDB file");

    struct span deep = debug;
    for (int i = 0; i < 9; i++)
        deep = build(format("Parts: [ { Name: LIBF, Data: '%s' } ]", hex_of(deep)));
    assert_has(stripped(deep).messages, "too deeply nested");
}
END_TEST

START_TEST(a_program_without_bitcode_stays)
{
    static const char document[] =
        "Parts: [ { Name: DXIL, Data: '60000000 06000000 4458494c 00010000 10000000 00000000' } ]";
    assert_stripped(document, document);
}
END_TEST

START_TEST(an_effect_without_debug_information_stays)
{
    const char *const effect = format("Parts: [ { Name: FX10, Data: '00000000%s' } ]",
                                      hex_of(read_file("tests/bin/fxc-code.dxbc")));
    assert_stripped(effect, effect);
}
END_TEST

START_TEST(a_second_container_is_not_passed_over)
{
    const struct span debug = build("Parts: [ { Name: SPDB } ]");
    assert_has(stripped(build(format("Parts: []\nTail: '%s'", hex_of(debug)))).messages,
               "error: more containers follow the first; DXCY_SCAN edits each");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_dxil_part_loses_its_own_debug_information, 0, COUNT_OF(modules));
    tcase_add_test(tests, a_pdb_in_priv_goes_and_other_private_data_stays);
    tcase_add_test(tests, level_9_code_loses_its_debug_comments);
    tcase_add_test(tests, nested_containers_are_stripped_and_keep_their_kind_of_hash);
    tcase_add_test(tests, bytes_between_the_parts_go);
    tcase_add_test(tests, what_cannot_be_taken_out_is_an_error);
    tcase_add_test(tests, a_program_without_bitcode_stays);
    tcase_add_test(tests, an_effect_without_debug_information_stays);
    tcase_add_test(tests, a_second_container_is_not_passed_over);
}
