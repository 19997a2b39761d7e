/* DXCY_IR: a whole shader from a bare listing or bitcode. */
#include "support/modules.h"

#include "base/md5.h"
#include "text/hex.h"

enum {
    PROGRAM_HEADER_SIZE = 24
};

/* An empty root signature of version 1.1 that allows an input layout. */
#define ROOT_SIGNATURE WORDS(2, 0, 24, 0, 24, 1)
#define ROOT_SIGNATURE_BYTES                                                                       \
    "!{[24 x i8] "                                                                                 \
    "c\"\\02\\00\\00\\00\\00\\00\\00\\00\\18\\00\\00\\00\\00\\00\\00\\00\\18\\00\\00\\00\\01\\00"  \
    "\\00\\00\"}"
#define DXC_SIGNATURE "!dx.rootSignature = !{!30}\n!30 = " ROOT_SIGNATURE_BYTES "\n"
#define CLANG_SIGNATURE                                                                            \
    "!dx.rootsignatures = !{!31}\n!31 = !{void ()* @main, !32, i32 2}\n!32 = !{!33}\n"             \
    "!33 = !{!\"RootFlags\", i32 1}\n"

/* Some of these modules break DXIL's rules on purpose. test_safe_dumps.c tests validation. */
static struct outcome try_ir(struct span input)
{
    return outcome_of(test_context(), dxcy_build(test_context(), "in.ll", input.data, input.size,
                                                 DXCY_IR | DXCY_NO_VALIDATE));
}

static struct span built(struct span input)
{
    const struct outcome outcome = try_ir(input);
    ck_assert_str_eq(outcome.messages, "");
    return outcome.bytes;
}

static void assert_not_built(struct span input, const char *wanted)
{
    const struct outcome outcome = try_ir(input);
    ck_assert_int_ne(outcome.status, DXCY_OK);
    assert_has(outcome.messages, wanted);
}

static struct span bitcode_of(struct span container, const char *part)
{
    return span_from(part_of(container, part), PROGRAM_HEADER_SIZE);
}

static const char *listing_in(struct span container, const char *part)
{
    const struct span alone = container_of(part, part_of(container, part));
    return outcome_of(test_context(), dxcy_listing(test_context(), "in", alone.data, alone.size, 0))
        .text;
}

static const char *part_names(struct span container)
{
    struct buffer names = { .arena = test_arena() };
    for (size_t i = 0; i < load_u32(container.data + 28); i++) {
        buffer_text(&names, i > 0 ? " " : "");
        buffer_append(&names, span_slice(container, load_u32(container.data + 32 + 4 * i), 4));
    }
    return buffer_string(&names);
}

static void assert_same_parts(struct span ours, struct span dxcs)
{
    for (struct span names = span_of(part_names(ours)); names.size > 0;
         names = span_from(names, 5)) {
        const char *const name = text_of(span_slice(names, 0, 4));
        assert_same_bytes(part_of(ours, name), part_of(dxcs, name));
    }
}

START_TEST(a_listing_or_bitcode_gives_dxcs_parts)
{
    static const char *const cases[][2] = {
        { "hull-hs_6_0", "SFI0 ISG1 OSG1 PSG1 PSV0 HASH DXIL" },
        { "pixel-val17", "SFI0 ISG1 OSG1 PSV0 HASH DXIL" },
        { "compute-val10", "SFI0 ISG1 OSG1 PSV0 DXIL" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct span file = read_file(format("tests/bin/dxc/%s.dxbc", cases[i][0]));
        const struct span ours = built(span_of(listing_in(file, "DXIL")));
        ck_assert_str_eq(part_names(ours), cases[i][1]);
        assert_same_parts(ours, file);
        assert_same_bytes(built(bitcode_of(file, "DXIL")), ours);
    }
}
END_TEST

START_TEST(a_stripped_shader_comes_back_with_dxcs_signature)
{
    const struct span file = read_file("tests/bin/dxc/vertex-stripped.dxbc");
    assert_same_bytes(built(span_of(listing_in(file, "DXIL"))), file);
}
END_TEST

START_TEST(hand_written_modules_give_dxas_parts)
{
    static const char *const stems[] = { "minimal", "groupshared", "debug-info", "metadata-forms",
                                         "library" };
    for (size_t i = 0; i < COUNT_OF(stems); i++) {
        const struct span ours = built(read_file(format("tests/ir/%s.ll", stems[i])));
        const struct span dxas = read_file(format("tests/ir/%s.dxbc", stems[i]));
        ck_assert_str_eq(part_names(ours), replaced(part_names(dxas), "STAT ", ""));
        assert_same_parts(ours, dxas);
    }
}
END_TEST

START_TEST(the_report_above_a_pasted_listing_is_passed_over)
{
    const char *const pasted =
        format("\xEF\xBB\xBF;\r\n; Note: shader requires additional functionality:\r\n"
               "; cbuffer Frame\r\n; {\r\n; }\r\n;\r\n%s\r\n",
               pixel_listing);
    assert_same_bytes(built(span_of(pasted)), built(span_of(pixel_listing)));
}
END_TEST

START_TEST(a_root_signature_moves_to_its_part)
{
    static const char *const forms[] = { DXC_SIGNATURE, CLANG_SIGNATURE };
    const struct span plain = built(span_of(pixel_listing));
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const char *const listing = format("%s%s", pixel_listing, forms[i]);
        const struct span file = built(span_of(listing));
        ck_assert_str_eq(part_names(file), "SFI0 ISG1 OSG1 PSV0 RTS0 HASH DXIL");
        assert_same_bytes(part_of(file, "RTS0"), ROOT_SIGNATURE);
        assert_same_parts(plain, file);
        assert_same_bytes(built(bitcode_of(build(program_document("", listing)), "DXIL")), file);
    }
    const char *const in_entry = listing_of("vs", "null", "!{i32 12, " ROOT_SIGNATURE_BYTES "}");
    assert_same_bytes(part_of(built(span_of(in_entry)), "RTS0"), ROOT_SIGNATURE);
    assert_not_built(span_of(format("%s%s%s", pixel_listing, forms[0], forms[1])), "remove one");
}
END_TEST

static const char *whole_listing(struct span container)
{
    return outcome_of(test_context(),
                      dxcy_listing(test_context(), "in", container.data, container.size, 0))
        .text;
}

START_TEST(a_listing_carries_the_root_signature)
{
    const struct span file = read_file("tests/bin/dxc/pixel-ps_6_0.dxbc");
    const char *const listing = whole_listing(file);
    const struct span ours = built(span_of(listing));
    ck_assert_str_eq(part_names(ours), "SFI0 ISG1 OSG1 PSV0 RTS0 HASH DXIL");
    assert_same_parts(ours, file);

    const char *const by_hand =
        format("%s  ; dxcyaml: RootSignature:\r\n; a note\r; dxcyaml:   HLSL: "
               "RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT)",
               pixel_listing);
    assert_same_bytes(part_of(built(span_of(by_hand)), "RTS0"), ROOT_SIGNATURE);
    assert_same_bytes(built(span_of(format("%s\n" DXC_SIGNATURE, by_hand))),
                      built(span_of(by_hand)));
}
END_TEST

START_TEST(a_damaged_root_signature_is_carried_as_bytes)
{
    const struct span file =
        build(program_document("  - { Name: RTS0, Data: 0200000005 }\n", pixel_listing));
    assert_same_bytes(part_of(built(span_of(whole_listing(file))), "RTS0"), from_hex("0200000005"));
}
END_TEST

START_TEST(mistakes_in_carried_comments_have_their_lines)
{
    static const char *const cases[][2] = {
        { "; dxcyaml: RootSignature: { Verison: 2 }\n",
          "in.ll:1:29: error: unknown key 'Verison'" },
        { "\n\n; dxcyaml: RootSignature: [\n", "error: " },
        { "; dxcyaml: RootSignature: {}\n\n; dxcyaml: RootSignatureData: 00\n",
          "in.ll:3:12: error: 'RootSignatureData' is only for a listing without" },
        { "; dxcyaml: RootSignature: {}\n" DXC_SIGNATURE, "has another root signature" },
        { "; dxcyaml: Subobjects: [ { Name: a, Kind: HitGroup } ]\n",
          "only a library has subobjects" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_not_built(span_of(format("%s%s", cases[i][0], pixel_listing)), cases[i][1]);
}
END_TEST

START_TEST(a_library_comes_back_from_its_listing)
{
    static const char *const stems[] = { "raytracing-lib_6_3", "raytracing-lib_6_6",
                                         "raytracing-val14", "workgraph-lib_6_8" };
    for (size_t i = 0; i < COUNT_OF(stems); i++) {
        const struct span file = read_file(format("tests/bin/dxc/%s.dxbc", stems[i]));
        const struct span ours = built(span_of(whole_listing(file)));
        assert_has(part_names(ours), "SFI0 RDAT ");
        assert_same_parts(ours, file);
    }
}
END_TEST

START_TEST(debug_information_moves_to_its_part)
{
    const struct span file = read_file("tests/bin/dxc/pixel-debug.dxbc");
    const struct span ours = built(span_of(listing_in(file, "ILDB")));
    ck_assert_str_eq(part_names(ours), "SFI0 ISG1 OSG1 PSV0 ILDB ILDN HASH DXIL");
    assert_same_bytes(part_of(ours, "ILDB"), part_of(file, "ILDB"));
    const struct digest digest = md5_of(bitcode_of(file, "ILDB"));
    ck_assert_uint_eq(load_u32(part_of(ours, "HASH").data), 1);
    assert_same_bytes(span_from(part_of(ours, "HASH"), 4), digest_span(&digest));
    assert_has(dump(ours), format("%s.pdb", hex_string(test_arena(), digest_span(&digest))));

    const char *const stripped = listing_in(ours, "DXIL");
    assert_has(stripped, "@dx.op.storeOutput.f32(");
    assert_lacks(strstr(stripped, "target triple"), "dbg");
    assert_lacks(stripped, "dx.source");
    assert_lacks(stripped, "llvm.module.flags");
}
END_TEST

START_TEST(stripping_keeps_what_is_not_debug_information)
{
    const char *listing = replaced(
        pixel_listing, "  ret void\n}\n",
        "  call void @llvm.dbg.value(metadata i32 0, i64 0, metadata !11, metadata !11)\n"
        "  %x = add i32 1, 2\n  call void @note(metadata i32 %x)\n  ret void\n}\n"
        "declare void @note(metadata)\n"
        "declare void @llvm.dbg.value(metadata, i64, metadata, metadata)\n"
        "!kept = !{!30}\n!30 = !{void (metadata, i64, metadata, metadata)* @llvm.dbg.value}\n"
        "!llvm.module.flags = !{!11, !31, !32}\n!31 = !{i32 2, !\"Debug Info Version\", i32 3}\n"
        "!32 = !{i32 1, !\"Other\", i32 1}\n");
    listing = listing_in(built(span_of(listing)), "DXIL");
    assert_has(listing,
               "{\n  %x = add i32 1, 2\n  call void @note(metadata i32 %x)\n  ret void\n}");
    assert_has(listing, "declare void @llvm.dbg.value");
    assert_has(listing, "!\"Other\"");
    assert_lacks(listing, "Debug Info Version");
}
END_TEST

START_TEST(a_missing_validator_version_suits_the_shader_model)
{
    const char *const listing = replaced(pixel_listing, "!dx.valver = !{!1}\n", "!kept = !{!1}\n");
    const struct outcome newer = try_ir(span_of(listing));
    assert_has(newer.messages, "warning: the module has no !dx.valver, so it is given 1.5");
    assert_has(listing_in(newer.bytes, "DXIL"), "!dx.valver");
    ck_assert_uint_eq(load_u32(part_of(newer.bytes, "PSV0").data), 36);

    const struct span oldest = built(span_of(replaced(listing, "i32 6, i32 5", "i32 6, i32 0")));
    assert_lacks(listing_in(oldest, "DXIL"), "!dx.valver");
    ck_assert_uint_eq(load_u32(part_of(oldest, "PSV0").data), 24);

    const char *const offline =
        replaced(listing_of("lib", "null", "null"), "i32 6, i32 5", "i32 6, i32 15");
    assert_has(try_ir(span_of(replaced(offline, "!dx.valver", "!kept"))).messages,
               "it is given 0.0");
}
END_TEST

START_TEST(errors_point_into_the_listing)
{
    assert_not_built(span_of(replaced(pixel_listing, "ret void", "rte void")),
                     "in.ll:3:3: error: ");
    assert_not_built(span_of(replaced(pixel_listing, "i8 6, i32 1,", "i8 6, null,")),
                     "in.ll:17:1: error: !8: the row count");
    assert_not_built(span_of(replaced(pixel_listing, "i8 6, i32 1,", "i8 6, i32 0,")),
                     "in.ll:17:1: error: !8: element 1");
    assert_not_built(span_of(replaced(pixel_listing, "!{i32 0, i64 36}", "!{i32 7}")),
                     "in.ll:12:42: error: the list of properties");
    assert_not_built(span_of(replaced(pixel_listing, "valver = !{!1}", "valver = !{}")),
                     "in.ll:6:1: error: !dx.valver must list one node");
}
END_TEST

START_TEST(other_inputs_are_explained)
{
    const struct span file = read_file("tests/bin/dxc/pixel-ps_6_0.dxbc");
    assert_not_built(file, "a whole container");
    assert_not_built(span_of("Parts: []\n"), "this is YAML");
    assert_not_built(span_of("\n"), "the file is empty");
    assert_not_built(WORDS(0, 1, 0xFFFF), "neither text nor LLVM bitcode");
    assert_not_built(span_slice(bitcode_of(file, "DXIL"), 0, 100), "the bitcode is");
    assert_not_built(bitcode_of(file, "STAT"), "has no body");
    assert_not_built(span_of(replaced(pixel_listing, "!{void ()* @main,", "!{null,")),
                     "has no function");
    dxcy_define_macro(test_context(), "N", "1");
    ck_assert_int_eq(try_ir(span_of(pixel_listing)).status, DXCY_BAD_USAGE);
}
END_TEST

START_TEST(the_programs_options_still_work)
{
    const struct span listing = read_file("tests/ir/minimal.ll");
    save("in.ll", listing);
    const size_t size = built(listing).size;
    assert_has(run("yaml2dxc --ir --c-array ps --max-size %zu in.ll", size).text,
               format("static const unsigned char ps[%zu] = {\n    0x44, 0x58,", size));
    assert_has(run("yaml2dxc --ir --max-size %zu in.ll", size - 1).messages,
               format("would be at least %zu bytes, but the limit is %zu", size, size - 1));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_listing_or_bitcode_gives_dxcs_parts);
    tcase_add_test(tests, a_stripped_shader_comes_back_with_dxcs_signature);
    tcase_add_test(tests, hand_written_modules_give_dxas_parts);
    tcase_add_test(tests, the_report_above_a_pasted_listing_is_passed_over);
    tcase_add_test(tests, a_root_signature_moves_to_its_part);
    tcase_add_test(tests, a_listing_carries_the_root_signature);
    tcase_add_test(tests, a_damaged_root_signature_is_carried_as_bytes);
    tcase_add_test(tests, mistakes_in_carried_comments_have_their_lines);
    tcase_add_test(tests, a_library_comes_back_from_its_listing);
    tcase_add_test(tests, debug_information_moves_to_its_part);
    tcase_add_test(tests, stripping_keeps_what_is_not_debug_information);
    tcase_add_test(tests, a_missing_validator_version_suits_the_shader_model);
    tcase_add_test(tests, errors_point_into_the_listing);
    tcase_add_test(tests, other_inputs_are_explained);
    tcase_add_test(tests, the_programs_options_still_work);
}
