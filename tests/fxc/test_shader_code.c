/* SHDR and SHEX: their framing, and their tokens as text. */
#include "support/parts.h"

static const char *document(const char *instructions)
{
    return format("Parts:\n- Name: SHEX\n  Code:\n    Profile: vs_5_0\n    Instructions:\n%s",
                  instructions);
}

static struct span data_of(const char *yaml)
{
    return part_of(build(yaml), "SHEX");
}

static struct span sample(void)
{
    return WORDS(0x00010050, 24, 0x00001835, 10, 0x3F800000, 0, 7, 0xFFFFFFFF, 1, 2, 3, 0x12345,
                 0x04000059, 0x00208E46, 0, 3, 0x06000036, 0x001020F2, 0, 0x00208E46, 0, 2,
                 0x0100003A, 0x0100003E);
}

START_TEST(a_dump_has_a_line_for_each_instruction_or_row)
{
    assert_has(dump_part("SHEX", sample()),
               "    Code:\n"
               "      Profile:         vs_5_0\n"
               "      Instructions:\n"
               "        - 00001835 0000000a 3f800000 00000000 00000007 ffffffff"
               "  # dcl_immediateConstantBuffer { { 1.000000, 0, 7, -1},\n"
               "        - 00000001 00000002 00000003 00012345  # { 1, 2, 3, 0x00012345} }\n"
               "        - 04000059 00208e46 00000000 00000003"
               "  # dcl_constantbuffer cb0[3], immediateIndexed\n"
               "        - 06000036 001020f2 00000000 00208e46 00000000 00000002"
               "  # mov o0.xyzw, cb0[2].xyzw\n"
               "        - 0100003a  # nop\n"
               "        - '0100003e'  # ret\n");
    assert_has(assert_round_trip(container_of("SHDR", sample()), DXCY_LAYOUT).text,
               "Length:          24\n");
    assert_round_trip(container_of("SHDR", sample()), DXCY_JSON);
}
END_TEST

START_TEST(tokens_are_built_and_comments_are_not)
{
    const char *const text = dump_part("SHEX", sample());
    assert_same_bytes(data_of(replaced(text, "cb0[2]", "cb0[1]")), sample());
    assert_same_bytes(data_of(replaced(text, "00000002  #", "00000001  #")),
                      with_word(sample(), 84, 1));
}
END_TEST

START_TEST(the_length_follows_the_instructions)
{
    assert_same_bytes(data_of(document("")), WORDS(0x00010050, 2));
    assert_same_bytes(data_of(document("    - 0100003e\n")), WORDS(0x00010050, 3, 0x0100003E));
    assert_same_bytes(data_of(document("    Length: { force: 9 }\n")), WORDS(0x00010050, 9));
    const struct outcome stated = try_build(document("    Length: 9\n"), 0);
    assert_has(stated.messages, "Length is 9, but the true value is 2");
    assert_same_bytes(part_of(stated.bytes, "SHEX"), WORDS(0x00010050, 2));
}
END_TEST

START_TEST(tokens_are_read_as_people_type_them)
{
    assert_same_bytes(data_of(document("    - 0x2000068,\t0X1F\n    - |\n      0100003E\n")),
                      WORDS(0x00010050, 5, 0x02000068, 31, 0x0100003E));
}
END_TEST

START_TEST(some_instructions_have_a_token_for_their_length)
{
    assert_has(dump_part("SHEX", WORDS(0xFFF00040, 9, 0x80000091, 5, 2, 1, 7, 0x35, 2)),
               "lib_4_0\n"
               "      Instructions:\n"
               "        - 80000091 00000005 00000002 00000001 00000007"
               "  # dcl_function_table ft2 = {fb7}\n"
               "        - 00000035 00000002  # customdata comment\n");
}
END_TEST

static const char *const wrong_lengths[][2] = {
    { "    - 03000068 1\n    - 0100003e\n",
      "in.yaml:6:7: warning: this instruction gives its length as 3, but has 2 tokens; if it is "
      "one instruction, change its first token to 02000068" },
    { "    - 0100003e\n    - 0100003a 0100003e\n", "in.yaml:7:7: warning: " },
    { "    - 35\n", "make its second token 00000002" },
    { "    - 1835 e 1 2 3 4\n    - 5 6 7 8\n    - 0100003e\n", "make its second token 0000000a" },
    { "    - 1835 6 1 2 3 4\n    - 5 6 7 8\n", "in.yaml:7:7: warning: " },
};

START_TEST(a_wrong_length_is_a_warning)
{
    const struct outcome built = try_build(document(wrong_lengths[_i][0]), 0);
    ck_assert_int_eq(built.status, DXCY_OK);
    assert_has(built.messages, wrong_lengths[_i][1]);
}
END_TEST

START_TEST(a_whole_shader_on_one_line_is_built_with_a_warning)
{
    struct buffer line = { .arena = test_arena() };
    for (int i = 0; i < 128; i++)
        buffer_text(&line, " 0100003a");
    const struct outcome built = try_build(document(format("    -%s\n", buffer_string(&line))), 0);
    assert_has(built.messages, "give each instruction a line of its own");
    ck_assert_uint_eq(part_of(built.bytes, "SHEX").size, 4 * 130);
}
END_TEST

START_TEST(what_is_no_token_is_refused)
{
    assert_refused(document("    - mov r0, r1\n"), "in.yaml:6:7: error: 'mov' is no token");
    assert_refused(document("    - 00100003e\n"), "'00100003e' is no token of up to 8 hex digits");
    assert_refused(document("    - 0x\n"), "'0x' is no token");
    assert_refused(document("    - [ 1, 2 ]\n"), "an instruction takes its tokens in hex");
    assert_refused(document("    -\n"), "not nothing");
    assert_refused(document("      0100003e\n"), "Instructions takes a list");
}
END_TEST

static const struct {
    size_t at;
    uint32_t word;
    const char *cause;
} damages[] = {
    { 4, 1, "gives its length as 1, but its header alone has 2 tokens" },
    { 4, 25, "the instructions would take 92 bytes, but 88 remain" },
    { 12, 1, "at offset 0x34, an instruction gives its length as 0" },
    { 88, 0x3A, "at offset 0x84, an instruction gives its length as 0" },
    { 92, 0x0200003E, "gives its length as 2, with 1 tokens left" },
};

START_TEST(damaged_code_stays_bytes)
{
    const struct span data = with_word(sample(), damages[_i].at, damages[_i].word);
    assert_kept_as_data("SHEX", data, damages[_i].cause);
}
END_TEST

START_TEST(bytes_after_the_code_are_kept)
{
    assert_has(dump_part("SHEX", with_word(sample(), 4, 23)), "# nop\n    Trailing");
}
END_TEST

START_TEST(any_tokens_of_any_opcode_come_back)
{
    uint64_t state = 1;
    struct buffer data = { .arena = test_arena() };
    buffer_append(&data, WORDS(0x50, 0));
    for (uint32_t i = 0; i < 4096; i++) {
        const uint32_t opcode = i % 256;
        const uint32_t length = 2 + next_random(&state) % 12;
        const uint32_t controls = next_random(&state) & (opcode == 0x35 ? 0x3800 : 0x80FFF800);
        buffer_u32(&data, opcode | controls | (opcode == 0x35 ? 0 : length << 24));
        const bool has_length = opcode == 0x35 || opcode == 0x91 || opcode == 0x92;
        for (uint32_t token = 1; token < length; token++)
            buffer_u32(&data, token == 1 && has_length ? length : next_random(&state) >> (i % 29));
    }
    buffer_set_u32(&data, 4, (uint32_t)(data.size / 4));
    assert_lacks(dump_part("SHEX", buffer_span(&data)), "Data:");
    assert_has(assert_round_trip(container_of("SHEX", buffer_span(&data)), DXCY_DISASSEMBLE).text,
               "Assembly:");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_dump_has_a_line_for_each_instruction_or_row);
    tcase_add_test(tests, tokens_are_built_and_comments_are_not);
    tcase_add_test(tests, the_length_follows_the_instructions);
    tcase_add_test(tests, tokens_are_read_as_people_type_them);
    tcase_add_test(tests, some_instructions_have_a_token_for_their_length);
    tcase_add_loop_test(tests, a_wrong_length_is_a_warning, 0, COUNT_OF(wrong_lengths));
    tcase_add_test(tests, a_whole_shader_on_one_line_is_built_with_a_warning);
    tcase_add_test(tests, what_is_no_token_is_refused);
    tcase_add_loop_test(tests, damaged_code_stays_bytes, 0, COUNT_OF(damages));
    tcase_add_test(tests, bytes_after_the_code_are_kept);
    tcase_add_test(tests, any_tokens_of_any_opcode_come_back);
}
