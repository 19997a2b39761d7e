/* obj2yaml's text, and documents for yaml2obj. tests/yaml/llvm holds what obj2yaml 22 printed. */
#include "support/parts.h"

#define LLVM_HEADER                                                                                \
    "--- !dxcontainer\n"                                                                           \
    "Header: { Hash: [ 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 ], PartCount: 1 }\n"

static struct outcome view(struct span container)
{
    const struct outcome outcome = try_dump(container, DXCY_LLVM);
    ck_assert_msg(outcome.status == DXCY_OK, "%s", outcome.messages);
    return outcome;
}

static struct outcome view_part(const char *name, const char *keys)
{
    return view(build(part_document(name, keys)));
}

START_TEST(the_text_is_obj2yamls_and_builds)
{
    for (const char *const *path = files_matching("tests/yaml/llvm/*.yaml"); *path; path++) {
        const struct span shader =
            read_file(replaced(replaced(*path, "yaml/llvm", "bin/dxc"), ".yaml", ".dxbc"));
        assert_same_bytes(view(shader).bytes, read_file(*path));
        const struct outcome built = try_build(text_of(read_file(*path)), 0);
        ck_assert_uint_eq(built.bytes.size, shader.size);
        assert_same_bytes(part_of(built.bytes, "DXIL"), part_of(shader, "DXIL"));
        ck_assert(span_is_all(part_of(built.bytes, "STAT"), 0));
    }
}
END_TEST

static const char *const losses[][3] = {
    { "RDAT", "Data: '0102'", "of part 0 (RDAT), obj2yaml's text loses all 2 bytes\n" },
    { "RTS0", "Data: '0102'", "all 2 bytes, which cannot be read: at offset 0x2c" },
    { "TEST", "Gap: '01'", "loses the 1 bytes before it" },
    { "SFI0", "Flags: { RequiresGroup: true }", "the flags above bit 33" },
    { "SFI0", "Flags: { Doubles: true }, Trailing: '01'", "the order or padding of its bytes" },
    { "ISG1",
      "Layout: fxc, Signature: { Parameters: [ { Name: { hex: ff }, CompType: 0, Register: 0, "
      "Mask: 0 } ] }",
      "a name that is not UTF-8, the order or padding" },
    { "RTS0", "RootSignature: { OtherFlags: 0x1000 }", "loses OtherFlags\n" },
    { "RTS0",
      "RootSignature: { Samplers: [ { ShaderRegister: 0 }, { ShaderRegister: 1, MinLOD: "
      "nan(0x7FC00001) } ] }",
      "loses digits of MaxLOD, digits of MinLOD\n" },
    { "PSV0", "PSVInfo: { Version: 4, ShaderStage: 5, NumBytesGroupSharedMemory: 4 }",
      "NumBytesGroupSharedMemory, Version 4" },
    { "PSV0", "PSVInfo: { Version: 1, ShaderStage: Mesh, UsesViewID: 1, SigPrimVectors: 1 }",
      "loses PatchOrPrimMasks" },
};

START_TEST(each_loss_is_named)
{
    assert_has(view_part(losses[_i][0], losses[_i][1]).messages, losses[_i][2]);
}
END_TEST

START_TEST(nothing_lost_needs_no_warning)
{
    ck_assert_str_eq(view_part("FKE0", "Size: 8").messages, "");
    ck_assert_str_eq(view_part("ISG1", "Layout: dxc, Signature: {}").messages, "");
    assert_lacks(view_part("SFI0", "Flags: {}").text, "Flags");
    assert_has(view(build("Parts: []\nTail: '00'")).messages, "the 1 bytes after the last part");
}
END_TEST

START_TEST(overstated_sizes_are_only_warnings)
{
    const struct outcome outcome = view(build(
        "Header: { FileSize: { force: 99 } }\nParts: [ { Name: FKE0, Size: { force: 8 } } ]"));
    assert_has(outcome.text, "FileSize:        99\n");
    assert_has(outcome.messages, "warning: part 0 (FKE0) at offset 0x24 claims 8 bytes");
    assert_has(try_dump(build("Parts: [ { OffsetOnly: 999 } ]"), DXCY_LLVM).messages,
               "error: part 0");
    assert_has(try_dump(build("Parts: [ { Name: FKE0 }, { OffsetOnly: 40 } ]"), DXCY_LLVM).messages,
               "overlaps another");
    ck_assert_int_eq(try_dump(build("Parts: []"), DXCY_LLVM | DXCY_JSON).status, DXCY_BAD_USAGE);
}
END_TEST

/* As typed here, and as obj2yaml 22 prints it. */
static const char *const strings[][2] = {
    { "yes", "yes" },
    { "a b.c^", "a b.c^" },
    { "'1e5'", "'1e5'" },
    { "1e", "1e" },
    { "'1.'", "'1.'" },
    { ".", "." },
    { "'0xF'", "'0xF'" },
    { "'0o7'", "'0o7'" },
    { "0xG", "0xG" },
    { "'NULL'", "'NULL'" },
    { "'-a'", "'-a'" },
    { "\"it's\"", "'it''s'" },
    { "\"\\e\\x01\\\\\"", "\"\\e\\x01\\\\\"" },
    { "\"\\xE9\\L\"", "\"\xC3\xA9\\L\"" },
    { "\"\\u202E\"", "\"\\u202E\"" },
};

START_TEST(strings_are_quoted_as_llvm_does)
{
    assert_has(view_part("PSV0", format("PSVInfo: { Version: 3, ShaderStage: 5, EntryName: %s }",
                                        strings[_i][0]))
                   .text,
               format("EntryName:       %s\n", strings[_i][1]));
}
END_TEST

START_TEST(llvm_21_writes_numbers_and_may_state_flags_in_vain)
{
    static const char parts[] =
        "Parts: [ { Name: RTS0, Size: 44, RootSignature: { Version: 1, NumRootParameters: 1, "
        "RootParametersOffset: 24, NumStaticSamplers: 0, StaticSamplersOffset: 60, Parameters: [ { "
        "ParameterType: 2, ShaderVisibility: 5, Descriptor: { ShaderRegister: 1, RegisterSpace: 2, "
        "DATA_STATIC: true } } ] } } ]";
    const struct outcome outcome = try_build(format(LLVM_HEADER "%s", parts), 0);
    assert_has(outcome.messages, "warning: DATA_STATIC needs Version 2 or later, but Version is 1, "
                                 "so it is left out");
    assert_same_bytes(part_of(outcome.bytes, "RTS0"), WORDS(1, 1, 24, 0, 60, 0, 2, 5, 36, 1, 2));
    assert_refused(parts, "error: DATA_STATIC");
    assert_refused(format(LLVM_HEADER "%s", replaced(parts, "Size: 44, ", "")),
                   "error: DATA_STATIC");
}
END_TEST

START_TEST(newer_llvm_points_an_empty_entry_name_at_the_start)
{
    static const char document[] = LLVM_HEADER
        "Parts: [ { Name: PSV0, Size: 96, PSVInfo: { Version: 3, ShaderStage: 1, "
        "RuntimeInfoSize: 52, StringTable: [ { String: A, Offset: 1 } ], "
        "SigInputElements: [ { Name: A, Indices: [ 0 ], Cols: 1, ComponentType: 0 } ] } } ]";
    const struct span newer = part_of(build(document), "PSV0");
    const struct span older = part_of(
        build(replaced(document, "StringTable: [ { String: A, Offset: 1 } ],", "")), "PSV0");
    assert_same_bytes(older, with_word(newer, 52, 2));
    assert_same_bytes(newer, with_word(older, 52, 0));
    dump_part("PSV0", newer);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_text_is_obj2yamls_and_builds);
    tcase_add_loop_test(tests, each_loss_is_named, 0, COUNT_OF(losses));
    tcase_add_test(tests, nothing_lost_needs_no_warning);
    tcase_add_test(tests, overstated_sizes_are_only_warnings);
    tcase_add_loop_test(tests, strings_are_quoted_as_llvm_does, 0, COUNT_OF(strings));
    tcase_add_test(tests, llvm_21_writes_numbers_and_may_state_flags_in_vain);
    tcase_add_test(tests, newer_llvm_points_an_empty_entry_name_at_the_start);
}
