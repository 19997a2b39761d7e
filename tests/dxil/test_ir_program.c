/* IR as the body of a Program: dumps with DXCY_DISASSEMBLE, edits, hints and the header. */
#include "base/md5.h"
#include "support/ir.h"

enum {
    HEADER_SIZE = 24,
};

static const char *disassembly_of(const char *path)
{
    const struct outcome outcome = assert_round_trip(read_file(path), DXCY_DISASSEMBLE);
    ck_assert_str_eq(outcome.messages, "");
    return outcome.text;
}

START_TEST(every_module_of_dxc_comes_back_from_text)
{
    for (const char *const *path = files_matching("tests/bin/dxc/*.dxbc"); *path; path++) {
        const char *const text = disassembly_of(*path);
        assert_has(text, "target triple = \"dxil-ms-dx\"\n");
        assert_lacks(text, "4243c0de");
        assert_lacks(text, "DXILMajorVersion");
    }
    assert_round_trip(read_file("tests/bin/dxc/pixel-debug.dxbc"), DXCY_DISASSEMBLE | DXCY_JSON);
    assert_lacks(dump(read_file("tests/bin/dxc/pixel-debug.dxbc")), " IR:");
}
END_TEST

START_TEST(a_comment_says_which_module_runs)
{
    const char *const text = disassembly_of("tests/bin/dxc/pixel-debug.dxbc");
    assert_has(strstr(text, "Name:            ILDB"), "the code that runs is in the DXIL part\n");
    assert_has(strstr(text, "Name:            DXIL"), "# this is the code that runs");
    assert_lacks(disassembly_of("tests/bin/dxc/pixel-ps_6_0.dxbc"), "code that runs");
}
END_TEST

START_TEST(sizes_and_hashes_follow_an_edit)
{
    const char *const text = disassembly_of("tests/bin/dxc/compute-cs_6_0.dxbc");
    const struct span file = build(replaced(
        text, "  ret void", "  %root = call float @dx.op.unary.f32(i32 24, float 0.25) ret void"));
    const struct span program = part_of(file, "DXIL");
    const struct digest digest = md5_of(span_from(program, HEADER_SIZE));
    ck_assert_uint_eq(4 * load_u32(program.data + 4), program.size);
    ck_assert_uint_eq(load_u32(program.data + 20), program.size - HEADER_SIZE);
    assert_same_bytes(span_from(part_of(file, "HASH"), 4), digest_span(&digest));
    assert_has(assert_round_trip(file, DXCY_DISASSEMBLE).text,
               "(i32 24, float 2.500000e-01)  ; Sqrt");
}
END_TEST

static struct span header_of(struct span file)
{
    return with_word(span_slice(part_of(file, "DXIL"), 0, 16), 4, 0);
}

START_TEST(the_header_follows_from_the_metadata)
{
    assert_same_bytes(header_of(build(ir_document(IR_TARGET))),
                      WORDS(0x50065, 0, 0x4C495844, 0x105));
    assert_refused(ir_document("!dx.version = !{!{i32 1, i32 5}}"),
                   "or else give the Program MajorVersion, MinorVersion, ShaderKind\n");
    assert_refused(ir_document(replaced(IR_TARGET, "cs", "xs")), "unknown stage 'xs'");
}
END_TEST

START_TEST(a_header_key_that_disagrees_is_written_with_a_warning)
{
    const char *const document = format("%s    ShaderKind: Pixel\n", ir_document(IR_TARGET));
    const struct outcome outcome = try_build(document, 0);
    assert_has(outcome.messages, "7:17: warning: ShaderKind is Pixel, but !dx.shaderModel in the "
                                 "IR says Compute; remove the key");
    assert_same_bytes(header_of(outcome.bytes), WORDS(0x65, 0, 0x4C495844, 0x105));
    const char *const text = assert_round_trip(outcome.bytes, DXCY_DISASSEMBLE).text;
    assert_has(text, "ShaderKind:      { force: Pixel }\n");
    assert_same_bytes(build(text), outcome.bytes);
    assert_has(
        try_build(replaced(document, "ShaderKind: Pixel", "DXILMinorVersion: 9"), 0).messages,
        "DXILMinorVersion is 9, but !dx.version in the IR says 5");
}
END_TEST

START_TEST(a_module_without_a_target_keeps_the_header_keys)
{
    const struct span file = build("Parts: [ { Name: DXIL, Program: { IR: '', MajorVersion: 6, "
                                   "MinorVersion: 1, ShaderKind: Hull, DXILMajorVersion: 1, "
                                   "DXILMinorVersion: 2 } } ]");
    const char *const text = assert_round_trip(file, DXCY_DISASSEMBLE).text;
    assert_has(text, "ShaderKind:      Hull\n");
    assert_has(text, " IR: ");
    assert_refused("Parts: [ { Name: DXIL, Program: { IR: '', DXIL: '' } } ]",
                   "'DXIL' is only for a program without IR");
    assert_refused("Parts: [ { Name: DXIL, Program: { DXIL: '' } } ]",
                   "a program header needs the key 'ShaderKind'");
}
END_TEST

START_TEST(the_size_counts_what_follows_edited_code)
{
    const char *const document = format("%s    AfterBitcode: '00000000'\n", ir_document(IR_TARGET));
    const char *const text = assert_round_trip(build(document), DXCY_DISASSEMBLE).text;
    const struct span program =
        part_of(build(replaced(text, "!0 =", "@g = global i8 1 !0 =")), "DXIL");
    ck_assert_uint_eq(4 * load_u32(program.data + 4), program.size);
    ck_assert_uint_eq(load_u32(program.data + 20), program.size - HEADER_SIZE - 4);
}
END_TEST

START_TEST(errors_point_into_the_yaml_file)
{
    const char *const document = ir_document(ir_main("  %a = add i8 %b, 1"));
    assert_refused(document, "in.yaml:6:21: error: '%b' is not defined");
    assert_refused("{\"Parts\": [{\"Name\": \"DXIL\", \"Program\": {\"IR\": \"\\n\\nptr\"}}]}",
                   "in.yaml:1:52: error: 'ptr'");
}
END_TEST

START_TEST(a_module_whose_text_gets_a_warning_is_still_dumped_as_text)
{
    const char *const call = format("%s!dx.resorces = !{}\n", ir_main(""));
    const struct outcome built = try_build(ir_document(format("%s" IR_TARGET, call)), 0);
    assert_has(built.messages, "warning: ");
    assert_has(try_dump(built.bytes, DXCY_DISASSEMBLE).text, "!dx.resorces = !{}");
}
END_TEST

static const char *hex_warning(struct span program)
{
    const struct span file = container_of("DXIL", program);
    const struct outcome outcome = try_dump(file, DXCY_DISASSEMBLE);
    assert_same_bytes(try_build(outcome.text, 0).bytes, file);
    assert_has(outcome.text, "4243c0de");
    assert_has(outcome.text, "ShaderKind:      Compute\n");
    return outcome.messages;
}

START_TEST(damaged_bitcode_stays_hex)
{
    const struct span program = part_of(build(ir_document(IR_TARGET)), "DXIL");
    assert_has(hex_warning(with_word(program, HEADER_SIZE + 8, 9999)),
               "part 0 (DXIL) is kept as hex: the bitcode is damaged");
}
END_TEST

#define HINTED                                                                                     \
    ";! kinds dx.temp \\31x ;! constants unsorted\n"                                               \
    "@g = global i8 1\n"                                                                           \
    "define float @f(float %x, float %y) {\n"                                                      \
    "  %a = fadd fast float %x, %x, !dx.precise !{} ;! fast=29 ; note\n"                           \
    "  %b = fadd float 2.0, %x\n"                                                                  \
    "  store i8 7, i8* @g\n"                                                                       \
    "  store i8 7, i8* @g\n"                                                                       \
    "  ret float %b\n"                                                                             \
    "  ;! uses %x = 2 0-1\n"                                                                       \
    "  ;! uses i8 7 = 1-0\n"                                                                       \
    "  ;! uses @g = 1 0\n"                                                                         \
    "  ;! symbols %y %x %b %a\n"                                                                   \
    "}\n"                                                                                          \
    ";! symbols @g @f\n"

START_TEST(hints_are_kept_in_the_bytes)
{
    const char *const listing = reassembled(HINTED);
    assert_has(listing, ";! kinds dx.temp \\31x dx.precise\n;! constants unsorted\n");
    assert_has(listing, "!dx.precise !0  ;! fast=29\n");
    assert_has(listing, "  ;! uses %x = 2 0-1\n  ;! uses i8 7 = 1-0\n  ;! uses @g = 1-0\n");
    assert_has(listing, "  ;! symbols %y %x %b %a\n");
    assert_has(listing, "\n;! symbols @g @f\n");
}
END_TEST

static const char *const stale_hints[] = {
    ";! fast=29",
    ";! uses %gone = 1 0",
    ";! uses @gone = 1 0",
    ";! uses %x = 1 0",
    ";! uses %x = 0-4000000000",
    ";! uses %struct.Gone* undef = 1 0",
    ";! uses i16* bitcast (i8* @gone to i16*) = 1 0",
    ";! symbols %gone @gone %0",
};

START_TEST(a_stale_hint_changes_nothing)
{
    const char *const plain = ir_main("%x = fadd fast float 1.0, 2.0\n;");
    assert_same_bytes(assemble(replaced(plain, ";", stale_hints[_i])), assemble(plain));
    assert_same_bytes(assemble(format("%s%s", plain, stale_hints[_i])), assemble(plain));
    assert_same_bytes(assemble(replaced(plain, "ret void", "ret void ;! fast=29")),
                      assemble(plain));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_module_of_dxc_comes_back_from_text);
    tcase_add_test(tests, a_comment_says_which_module_runs);
    tcase_add_test(tests, sizes_and_hashes_follow_an_edit);
    tcase_add_test(tests, the_header_follows_from_the_metadata);
    tcase_add_test(tests, a_header_key_that_disagrees_is_written_with_a_warning);
    tcase_add_test(tests, a_module_without_a_target_keeps_the_header_keys);
    tcase_add_test(tests, the_size_counts_what_follows_edited_code);
    tcase_add_test(tests, errors_point_into_the_yaml_file);
    tcase_add_test(tests, a_module_whose_text_gets_a_warning_is_still_dumped_as_text);
    tcase_add_test(tests, damaged_bitcode_stays_hex);
    tcase_add_test(tests, hints_are_kept_in_the_bytes);
    tcase_add_loop_test(tests, a_stale_hint_changes_nothing, 0, COUNT_OF(stale_hints));
}
