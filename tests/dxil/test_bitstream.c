/* LLVM's bitstream: blocks, records and abbreviations, against bits that are worked out by hand. */
#include "support/bitcode.h"
#include "support/support.h"

#include "code/dxil/bitcode/bitcode.h"
#include "code/dxil/bitcode/output.h"

/*
 * The magic. Id 1 in 2 bits, block 8 in 8 and width 3 in 4: 0x0C21. A length of 3 words. Then, at
 * these bits of the block:
 *
 *    0  id 3, code 1, 1 operand, 33 as the chunks 0x21 and 0x01
 *   27  id 2, 3 fields: the literal 7, an array, char6
 *   52  id 4, 2 elements: 'b' is 1 and '_' is 63
 *   73  id 0
 */
static struct span small_stream(void)
{
    return from_hex("4243C0DE 210C0000 03000000 0B8230D0 78604821 F8010000");
}

START_TEST(records_are_written_bit_by_bit)
{
    struct buffer out = { .arena = test_arena() };
    struct bit_output output;
    output_open(&output, &out);
    output_enter(&output, BLOCK_MODULE, 3);
    output_operand(&output, 33);
    output_record(&output, 1);
    ABBREVIATE(&output, LITERAL(7), ARRAY_OF(CHAR6));
    output_text(&output, span_of("b_"));
    output_record(&output, 7);
    output_leave(&output);
    assert_same_bytes(buffer_span(&out), small_stream());
}
END_TEST

START_TEST(records_are_read_bit_by_bit)
{
    ck_assert_str_eq(records_of(small_stream()), "(1 33) (7 98 95) ");
}
END_TEST

/* Each starts a definition, and adds a field to it. */
#define DEFINE(count) " f4:2 v5:" #count
#define IS(literal) " f1:1 v8:" #literal
#define BITS(width) " f1:0 f3:1 v5:" #width
#define CHUNKS(width) " f1:0 f3:2 v5:" #width
#define ARRAY " f1:0 f3:3"
#define LETTER " f1:0 f3:4"
#define BLOB " f1:0 f3:5"

static const struct {
    const char *script;
    const char *records;
} streams[] = {
    { "(5) (6 0 31 32 0xFFFFFFFFFFFFFFFF)", "(5) (6 0 31 32 18446744073709551615) " },
    { DEFINE(4) BITS(3) BITS(32) CHUNKS(2) IS(300) " f4:4 f3:5 f32:0xFFFFFFFF v2:9",
      "(5 4294967295 9 300) " },
    { DEFINE(3) IS(7) BITS(0) CHUNKS(0) " f4:4", "(7 0 0) " },
    { DEFINE(3) IS(7) ARRAY LETTER " f4:4 v6:5 f6:0 f6:26 f6:52 f6:62 f6:63",
      "(7 97 65 48 46 95) " },
    { DEFINE(3) IS(7) ARRAY BITS(0) " f4:4 v6:3", "(7 0 0 0) " },
    { DEFINE(3) IS(7) BITS(2) BLOB " f4:4 f2:1 v6:2 | f8:200 f8:3 | (9)", "(7 1 200 3) (9) " },
    /* Shared abbreviations come before a block's own, and those end with the block. */
    { "0{ (1 99)" DEFINE(1) IS(1) " 30{ } (1 11)" DEFINE(1) IS(2) " } 11{" DEFINE(1)
          IS(3) " f4:5 f4:4 } 11{" DEFINE(1) IS(4) " f4:5 }",
      "11{ (3) (2) } 11{ (4) } " },
};

START_TEST(every_kind_of_field_is_read)
{
    ck_assert_str_eq(records_of(bitcode_from(streams[_i].script)),
                     format("(1 1) %s", streams[_i].records));
}
END_TEST

static const struct {
    const char *script;
    const char *problem;
} damaged[] = {
    { "f4:4", "at byte 0xe, in the module's own records: a record uses abbreviation 4, which" },
    { "f4:3 v6:1 v6:1000", "a record claims 1000 operands, but only 20 bits remain" },
    { "f4:3 v6:1 v6:1 f32:0xFFFFFFFF f32:0xFFFFFFFF f32:0xFFFFFFFF", "more than 64 bits" },
    { DEFINE(0), "an abbreviation claims 0 fields" },
    { DEFINE(5000), "an abbreviation claims 5000 fields" },
    { DEFINE(1) BITS(33), "a field of width 33" },
    { DEFINE(1) CHUNKS(1), "a field of width 1" },
    { DEFINE(1) " f1:0 f3:7", "the unknown kind 7" },
    { DEFINE(2) ARRAY BITS(8), "an array that is not its last operand" },
    { DEFINE(2) IS(1) ARRAY, "an array that is not its last operand" },
    { DEFINE(3) IS(1) ARRAY BLOB, "an array that is not its last operand" },
    { DEFINE(3) IS(7) ARRAY BITS(0) " f4:4 v6:4000000000", "more contents than its size can hold" },
    { DEFINE(3) IS(7) ARRAY BITS(32) " f4:4 v6:5 f32:0", "the data ends before its block does" },
    { "f4:1 v8:17 v4:1 | f32:0", "a block's items start with 1 bits" },
    { "f4:1 v8:17 v4:4 | f32:2", "a block claims 8 bytes, but 4 remain" },
    { "f4:0 | f32:0", "a block does not end where its length says" },
};

START_TEST(a_damaged_stream_is_explained)
{
    assert_has(records_of(bitcode_from(damaged[_i].script)), damaged[_i].problem);
}
END_TEST

START_TEST(only_a_module_is_bitcode)
{
    assert_has(records_of(span_of("")),
               "at byte 0x0: it does not start with the bytes 42 43 C0 DE");
    assert_has(records_of(from_hex("4243C0DE")), "at byte 0x4: it has no module");
    assert_has(records_of(from_hex("4243C0DE 03000000")), "a record stands outside the module");
    /* Later versions of LLVM put block 13 first, to name themselves. */
    assert_has(bitcode_text(from_hex("4243C0DE 35140000 01000000 00000000"
                                     "210C0000 01000000 0B020100")),
               "the bitcode has version 2 of LLVM's format, but DXIL has version 1");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, records_are_written_bit_by_bit);
    tcase_add_test(tests, records_are_read_bit_by_bit);
    tcase_add_loop_test(tests, every_kind_of_field_is_read, 0, COUNT_OF(streams));
    tcase_add_loop_test(tests, a_damaged_stream_is_explained, 0, COUNT_OF(damaged));
    tcase_add_test(tests, only_a_module_is_bitcode);
}
