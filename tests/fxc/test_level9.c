/* Aon9 and its Direct3D 9 code. The tokens are put together by hand from d3d9types.h's fields. */
#include "support/assembly.h"

#include "parts/fxc/level9.h"

#include <stdlib.h>

#define VERTEX "fffe0200 "
#define PIXEL "ffff0200 "

/* The data of a part that has no tables, and this code after its version token. */
static struct span part_with(const char *code)
{
    const struct span tokens = tokens_of(format("%s ffff", code));
    const uint32_t size = (uint32_t)tokens.size;
    const uint32_t version = (uint32_t)strtoul(code, NULL, 16);
    struct buffer data = { .arena = test_arena() };
    buffer_append(&data, WORDS(36 + size, version & 0xFFFFFF00, size, 36, 0x240000, 0x240000,
                               0x240000, 0x240000, 0x240000));
    buffer_append(&data, tokens);
    return buffer_span(&data);
}

static const char *listing_of(struct span part)
{
    struct cursor data = cursor_over(test_arena(), part);
    struct buffer text = { .arena = test_arena() };
    ck_assert(level9_part.list(&data, &text));
    return buffer_string(&text);
}

static const char *disassembled(struct span part)
{
    return assert_round_trip(container_of("Aon9", part), DXCY_DISASSEMBLE).text;
}

static const char *document(const char *text)
{
    return assembly_document("Aon9", "Level9", text);
}

static const char *const listings[][2] = {
    { VERTEX "04000005 800f0001 90550004 a0e42016 b0000000", "vs_2_0\nmul r1, v4.y, c22[a0.x]" },
    { VERTEX "03000001 c0030000 a01b2002 f0e40800", "vs_2_0\nmov oPos.xy, c2[aL].wzyx" },
    { VERTEX "0200002e b0010000 8b000000", "vs_2_0\nmova a0.x, r0_abs.x" },
    { VERTEX "02000001 c00f0001 8ce40000 02000001 e00f0003 81e40000",
      "vs_2_0\nmov oFog, -r0_abs\nmov oT3, -r0" },
    { VERTEX "0200001f 80000000 900f0000 0200001f 80010005 900f0001",
      "vs_2_0\ndcl_position v0\ndcl_texcoord1 v1" },
    { "ffff0201 0200001f 80000000 b0470001 0200001f 98000000 a00f0802",
      "ps_2_x\ndcl_centroid t1.xyz\ndcl_cube s2" },
    { PIXEL "03010042 803f0000 b0e40000 a0e40800", "ps_2_0\ntexldp_sat_pp r0, t0, s0" },
    { PIXEL "01000041 800f0001 02000001 900f0800 80aa0000",
      "ps_2_0\ntexkill r1\nmov oDepth, r0.z" },
    { PIXEL "02000001 80034000 a0008001", "ps_2_0\nmov r0.xy {min16f}, c1.x {min2_8f}" },
    { "4c500200 02000001 800f0800 b0e40000", "lib_4_0_ps_2_0\nmov oC0, t0" },
    { "4c560201 0200002e b0010000 80000000", "lib_4_0_vs_2_x\nmova a0.x, r0.x" },
    { PIXEL "05000051 a00f0006 3f800000 80000000 3b2aaaab b5d00d01",
      "ps_2_0\ndef c6, 1, -0, 0.00260416674, -1.55009923e-006" },
    { PIXEL "05000051 a00f0000 7f800000 7fc00001 7f7fffff 0",
      "ps_2_0\ndef c0, 0x7f800000, 0x7fc00001, 3.40282347e+038, 0" },
    { VERTEX "05000030 f00f0000 10 0 ffffffff 0 0200002f e00f0801 1",
      "vs_2_0\ndefi i0, 16, 0, -1, 0\ndefb b1, true" },
    { VERTEX "01000026 f0e40000 02040029 80000000 a0550001 2c 2a 01000028 ede40800 2b 2b 27",
      "vs_2_0\nrep i0\n  if_lt r0.x, c1.y\n    break\n  else\n    if !b0\n    endif\n  "
      "endif\nendrep" },

    /* Tokens that no text assembles to. */
    { PIXEL "01000063 0", "ps_2_0\n01000063 00000000  // unknown or malformed" },
    { PIXEL "01000001 800f0000", "ps_2_0\n01000001 800f0000  // unknown or malformed" },
    { PIXEL "0 0001fffe 7", "ps_2_0\nnop\n0001fffe 00000007  // a comment" },
    { PIXEL "02000001 800f0000 82e40001", "ps_2_0\n02000001 800f0000 82e40001  // mov r0, r1" },
    { PIXEL "01000041 b00f1000", "ps_2_0\n01000041 b00f1000  // texkill (unknown register)" },
    { "ffff0104 0", "// The version token, 0xffff0104, is no known profile.\nnop" },
};

START_TEST(an_instruction_is_spelled_as_in_fxc)
{
    const struct span part = part_with(listings[_i][0]);
    ck_assert_str_eq(listing_of(part), format("%s\n", listings[_i][1]));
    assert_has(disassembled(part), "Assembly:");
}
END_TEST

START_TEST(other_spellings_are_read)
{
    assert_same_bytes(part_of(build(document("// Level9 shader bytecode:\r\n"
                                             "    PS_2_0\r\n"
                                             "#line 3 \"a.hlsl\"\r\n"
                                             "    def c0, 1.5f, 0x1, +2, 1e1\r\n"
                                             "    MOV r0.rgb, t0.xy  // short\r\n"
                                             "ps_4_0\r\n"
                                             "mov o0.xyzw, v0.xyzw\r\n")),
                              "Aon9"),
                      part_with(PIXEL "05000051 a00f0000 3fc00000 1 40000000 41200000 "
                                      "02000001 80070000 b0540000"));
}
END_TEST

/* '^' marks the place of the message. */
static const char *const mistakes[][2] = {
    { "^texl r0, t0, s0", "unknown Direct3D 9 instruction 'texl'; did you mean 'texld'?" },
    { "^vs_3_0", "unknown profile 'vs_3_0'" },
    { "^+mov r0, r1", "expected an instruction, but found '+'" },
    { "mov^_x2 r0, r1", "mov has no suffix '_x2'; it takes _sat, _pp and _centroid" },
    { "if^_nz r0.x", "if and break take _gt" },
    { "dcl^_3d s0", "it takes a usage such as _texcoord1, or _2d" },
    { "dcl_texcoord^16 v0", "16 is too large for a usage index" },
    { "^dcl s0", "a sampler is declared with dcl_2d" },
    { "mad r0, r1, r2^", "mad takes 4 operands (dest, a, b, c), but has 3" },
    { "mov r0, ^l(1.0)", "Direct3D 9 has no literals" },
    { "mov ^o0, r0", "unknown Direct3D 9 register 'o'" },
    { "mov r0, ^c[a0.x + 4]", "c needs a number, as in c0; an index follows it" },
    { "mov r0, c^2048", "at most 2047" },
    { "mov r0.^wx, r1", "is no mask" },
    { "defi i0, ^1.5, 0, 0, 0", "'1.5' is no integer" },
    { "defb b0, ^yes", "use one of: false, true" },
    { "^02000001 800f0000", "warning: this instruction gives its length as 3, but has 2 tokens; if "
                            "it is one instruction, change its first token to 01000001" },
    { "^0x", "expected a raw token" },
    { "ps_4_0\nret\n^vs_2_0", "vs_2_0 starts a second program, after ps_2_0 on line 5" },
};

START_TEST(a_mistake_is_explained_at_its_place)
{
    assert_one_message(document(format("ps_2_0\n%s\n", mistakes[_i][0])), mistakes[_i][1]);
}
END_TEST

START_TEST(the_profile_is_one_of_direct3d_9)
{
    assert_one_message(document("^ps_4_0\nret"),
                       "ps_4_0 is a profile whose code belongs in a SHDR");
    assert_refused(document("nop"), "start Assembly with a line such as 'vs_2_0'");
    assert_same_bytes(build_part("XNAS", "Level9: { Profile: ps_2_x, Assembly: nop }"),
                      part_with("ffff0201 0"));
}
END_TEST

static struct span with_tables(void)
{
    return WORDS(84, 0xFFFE0200, 20, 64, 0x280001, 0x340001, 0x3C0000, 0x240001, 0x3C0001,
                 0x00030102, 0x0004000D, 0x00060005, 0x03020100, 0x00080007, 0x00090003, 0x000A0000,
                 0xFFFE0201, 0x0001FFFE, 0x47554244, 0, 0xFFFF);
}

START_TEST(the_tables_and_the_comment_are_fields)
{
    assert_has(
        disassembled(with_tables()),
        "    Level9:\n"
        "      Samplers:\n"
        "        - { Target: 3, Texture: 2, Sampler: 1 }\n"
        "      Constants:\n"
        "        - { Target: 6, Buffer: 13, Register: 4, Count: 5, Y: Bool, Z: Int, W: UInt }\n"
        "      Loops:\n"
        "        - { Target: 9, Buffer: 7, Register: 8, Component: 3 }\n"
        "      RuntimeConstants:\n"
        "        - { Target: 10, Meaning: PositionOffset }\n"
        "      Comment:         '44425547'\n"
        "      Assembly:        |  # Feature level 9 runs this in place of the model 4 code; edit "
        "both\n"
        "        vs_2_x\n"
        "        nop\n");
    assert_has(disassembled(with_word(with_tables(), 4, 0xFFFE0201)),
               "HeaderVersion:   0xFFFE0201");
    assert_has(disassembled(with_word(with_tables(), 0, 4)), "StatedSize:      { force: 4 }");
}
END_TEST

START_TEST(fxc_stores_the_loops_after_the_empty_table)
{
    assert_has(disassembled(with_word(with_tables(), 24, 0x340000)), "LoopsLast:       true");
    assert_lacks(disassembled(with_tables()), "LoopsLast");
}
END_TEST

START_TEST(what_the_format_cannot_hold_is_refused)
{
    assert_refused(part_document("Aon9", "Level9: { Profile: ps_2_0, Comment: abcd }"),
                   "Comment has 2 bytes, but must have a multiple of 4");
    const char *const rows = repeated("{ Target: 0, Buffer: 0, Register: 0 }, ", 5459);
    assert_refused(
        part_document("Aon9", format("Level9: { Profile: ps_2_0, Constants: [ %s ] }", rows)),
        "the tables end at offset 65544");
}
END_TEST

static const struct {
    size_t at;
    uint32_t word;
    const char *cause;
} damages[] = {
    { 12, 1000, "the code" },
    { 16, 0x28FFFF, "a constant mapping" },
    { 24, 0x3C0001, "its third table has rows" },
    { 80, 0, "the code's end token" },
    { 76, 0x0F000000, "an instruction's operands" },
};

START_TEST(a_damaged_part_stays_bytes)
{
    const struct span part = with_word(with_tables(), damages[_i].at, damages[_i].word);
    const struct outcome dumped = assert_round_trip(container_of("Aon9", part), DXCY_DISASSEMBLE);
    assert_has(dumped.text, "Data:");
    assert_has(dumped.messages, damages[_i].cause);
}
END_TEST

START_TEST(any_tokens_of_any_opcode_come_back)
{
    uint64_t state = 1;
    struct buffer code = { .arena = test_arena() };
    buffer_text(&code, VERTEX);
    for (unsigned i = 0; i < 6000; i++) {
        const unsigned count = next_random(&state) % 6;
        buffer_printf(&code, "%x ", count << 24 | i % 100);
        for (unsigned j = 0; j < count; j++)
            buffer_printf(&code, "%x ",
                          0x80000000 | (next_random(&state) & (i % 7 ? 0x710F0007 : 0xFFFFFFFF)));
    }
    assert_lacks(disassembled(part_with(buffer_string(&code))), "Data:");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_instruction_is_spelled_as_in_fxc, 0, COUNT_OF(listings));
    tcase_add_test(tests, other_spellings_are_read);
    tcase_add_loop_test(tests, a_mistake_is_explained_at_its_place, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, the_profile_is_one_of_direct3d_9);
    tcase_add_test(tests, the_tables_and_the_comment_are_fields);
    tcase_add_test(tests, fxc_stores_the_loops_after_the_empty_table);
    tcase_add_test(tests, what_the_format_cannot_hold_is_refused);
    tcase_add_loop_test(tests, a_damaged_part_stays_bytes, 0, COUNT_OF(damages));
    tcase_add_test(tests, any_tokens_of_any_opcode_come_back);
}
