/* The limits that keep any container within the memory budget. */
#include "support/support.h"

#include "base/limits.h"
#include "code/dxil/bitcode/input.h"
#include "compare/hunks.h"
#include "container/container.h"

/* Examines and decodes as if earlier parts of the file had used up what `used` counts. */
static struct container decode_after(struct span bytes, struct file_context used)
{
    struct diagnostics *const found = NEW(test_arena(), struct diagnostics);
    struct file_context *const file = NEW(test_arena(), struct file_context);
    found->arena = test_arena();
    *file = used;
    file->diagnostics = found;
    file->room = LIMIT_CONTAINER_BYTES;
    struct container container;
    container_examine(file, bytes, &container);
    container_decode_parts(&container);
    return container;
}

START_TEST(too_many_parts_are_refused_and_can_be_salvaged)
{
    struct buffer file = { .arena = test_arena() };
    const uint32_t count = LIMIT_PARTS + 1;
    buffer_text(&file, "DXBC");
    buffer_append(&file, WORDS(0, 0, 0, 0, 1, 32 + 4 * count, count));
    buffer_fill(&file, 0, 4 * (size_t)count);
    const struct outcome refused = try_dump(buffer_span(&file), 0);
    ck_assert_int_eq(refused.status, DXCY_BAD_INPUT);
    assert_has(refused.messages,
               "the part table at offset 0x20 lists 65537 parts, but the limit for a file is "
               "65536; DXCY_SALVAGE dumps what is there");
    assert_round_trip(buffer_span(&file), DXCY_SALVAGE);
    const dxcy_status status = dxcy_lint(test_context(), "in", file.data, file.size, 0);
    assert_has(outcome_of(test_context(), status).text,
               "1 error, 0 warnings; not read any further");
}
END_TEST

START_TEST(the_parts_of_an_inner_container_count_too)
{
    const struct span nested = container_of("LIBF", container_of("TEST", WORDS(1)));
    struct file_context used = { .parts_read = LIMIT_PARTS - 2 };
    ck_assert_ptr_null(decode_after(nested, used).parts.items[0].problem);
    used.parts_read++;
    assert_has(decode_after(nested, used).parts.items[0].problem, "the limit for a file is 65536");
}
END_TEST

/* Its hex is indented further, so a huge one would make a dump that is too long to build. */
START_TEST(an_inner_container_counts_as_decoded)
{
    const struct span nested = container_of("LIBF", container_of("TEST", WORDS(1)));
    const struct file_context used = { .bytes_decoded = LIMIT_DECODED_BYTES - 47 };
    assert_has(decode_after(nested, used).parts.items[0].problem,
               "its 48 bytes would pass the limit of 8 MiB");
}
END_TEST

START_TEST(modules_are_disassembled_up_to_a_limit_for_the_file)
{
    const struct span file = read_file("tests/bin/dxc/pixel-ps_6_0.dxbc");
    const struct span statistics = container_of("DXIL", part_of(file, "STAT"));
    ck_assert_int_eq(dxcy_listing(test_context(), "in", statistics.data, statistics.size, 0),
                     DXCY_OK);
    const size_t listed = outcome_of(test_context(), DXCY_OK).bytes.size;
    /* The STAT part comes first, and its text just fits. */
    struct file_context used = { .disassembles = true,
                                 .bytes_listed = LIMIT_LISTED_BYTES - listed };
    struct container container = decode_after(file, used);
    ck_assert_ptr_null(container_part(&container, span_of("STAT"))->warning);
    assert_has(container_part(&container, span_of("DXIL"))->warning,
               "is kept as hex: the listings of the container pass the limit of 256 MiB");
    used.bytes_listed++;
    container = decode_after(file, used);
    assert_has(container_part(&container, span_of("STAT"))->warning, "is kept as hex");
    assert_has(container_part(&container, span_of("DXIL"))->warning, "is kept as hex");
}
END_TEST

START_TEST(records_are_decoded_up_to_a_limit_for_the_file)
{
    const struct span file = build("Parts:\n"
                                   "- { Name: SFI0, Flags: {} }\n"
                                   "- { Name: SFI0, Flags: {} }\n"
                                   "- { Name: PRIV, Size: 64 }\n");
    const struct file_context used = { .bytes_decoded = LIMIT_DECODED_BYTES - 8 };
    const struct part *const parts = decode_after(file, used).parts.items;
    ck_assert_str_eq(parts[0].body.field->key, "Flags");
    ck_assert_str_eq(parts[1].body.field->key, "Data");
    assert_has(parts[1].problem, "its 8 bytes would pass the limit of 8 MiB");
    ck_assert_str_eq(parts[2].body.field->key, "PrivateData");
}
END_TEST

START_TEST(a_large_part_may_repeat_only_so_many_bytes)
{
    const size_t size = 4 * MIB;
    struct cursor cursor =
        cursor_over(test_arena(), (struct span){ arena_array(test_arena(), size, 1), size });
    ck_assert(cursor_charge(&cursor, size + 8 * MIB));
    ck_assert_uint_eq(cursor_charged(&cursor), 12 * MIB);
    ck_assert(!cursor_charge(&cursor, 1));
    assert_has(cursor.problem, "more than 8 MiB of repeated bytes");
}
END_TEST

START_TEST(bitcode_has_a_limit_on_its_values)
{
    struct buffer bitcode = { .arena = test_arena() };
    /* The magic, and the start of an empty module block with 3-bit IDs. */
    buffer_append(&bitcode, WORDS(0xDEC04342, 0xC21, 1, 0));
    buffer_fill(&bitcode, 0, 9 * MIB);
    struct bit_input input;
    input_open(&input, test_arena(), buffer_span(&bitcode));
    ck_assert(input_charge(&input, LIMIT_BITCODE_VALUES - 100));
    ck_assert(!input_charge(&input, 101));
    assert_has(input.problem, "the bitcode passes the limit of 67108864 records and operands");
}
END_TEST

START_TEST(a_text_of_too_many_lines_is_compared_as_bytes)
{
    const char *const most = repeated("\n", LIMIT_COMPARED_LINES - 1);
    struct text_tally tally = { 0 };
    ck_assert(tally_add(&tally, span_of(format("%slast", most))));
    ck_assert(!tally_add(&tally, span_of("one more")));
    const struct span old = span_of(format("%s\nold", most));
    const struct span new = span_of(format("%s\nnew", most));
    const struct outcome outcome =
        outcome_of(test_context(), dxcy_diff(test_context(), "old.txt", old.data, old.size,
                                             "new.txt", new.data, new.size, DXCY_SALVAGE));
    ck_assert_int_eq(outcome.status, DXCY_FOUND);
    assert_has(outcome.text, "0x400000");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, too_many_parts_are_refused_and_can_be_salvaged);
    tcase_add_test(tests, the_parts_of_an_inner_container_count_too);
    tcase_add_test(tests, an_inner_container_counts_as_decoded);
    tcase_add_test(tests, modules_are_disassembled_up_to_a_limit_for_the_file);
    tcase_add_test(tests, records_are_decoded_up_to_a_limit_for_the_file);
    tcase_add_test(tests, a_large_part_may_repeat_only_so_many_bytes);
    tcase_add_test(tests, bitcode_has_a_limit_on_its_values);
    tcase_add_test(tests, a_text_of_too_many_lines_is_compared_as_bytes);
}
