/* Memory, buffers, cursors, dictionaries, diagnostics, hex and MD5. */
#include "support/support.h"

#include "base/cursor.h"
#include "base/diagnostics.h"
#include "base/dictionary.h"
#include "base/limits.h"
#include "base/md5.h"
#include "text/hex.h"

START_TEST(objects_are_zeroed_aligned_and_apart)
{
    static const size_t sizes[] = { 0, 1, 7, 8, 9, 8191, 8192, 8000, 8000, 8000, 8000, 100000, 3 };
    uint8_t *objects[COUNT_OF(sizes)];
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        objects[i] = NEW_ARRAY(test_arena(), uint8_t, sizes[i]);
        ck_assert_uint_eq((uintptr_t)objects[i] % sizeof(uint64_t), 0);
        ck_assert(span_is_all((struct span){ objects[i], sizes[i] }, 0));
        memset(objects[i], (int)i, sizes[i]);
    }
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        ck_assert(span_is_all((struct span){ objects[i], sizes[i] }, (uint8_t)i));
}
END_TEST

START_TEST(a_list_keeps_its_items_as_it_grows)
{
    LIST_OF(size_t) list = { 0 };
    for (size_t i = 0; i < 5000; i++)
        *APPEND(test_arena(), list) += i;
    ck_assert_uint_eq(list.count, 5000);
    for (size_t i = 0; i < list.count; i++)
        ck_assert_uint_eq(list.items[i], i);
}
END_TEST

START_TEST(memory_is_counted_until_it_is_handed_back)
{
    struct arena arena = { 0 };
    char *const first = arena_resize(&arena, NULL, 1);
    char *middle = memcpy(arena_resize(&arena, NULL, 5), "kept", 5);
    char *const last = arena_resize(&arena, NULL, 20);
    middle = arena_resize(&arena, middle, 300000);
    ck_assert_str_eq(middle, "kept");
    ck_assert_uint_eq(arena.held, 300021);
    arena_release(&arena, middle);
    arena_release(&arena, NULL);
    arena_release(&arena, last);
    ck_assert_uint_eq(arena.held, 1);
    arena_release(&arena, first);
    ck_assert_ptr_null(arena.blocks);
}
END_TEST

static void count_call(void *calls)
{
    ++*(int *)calls;
}

static void ask_for_little(void *arena)
{
    arena_array(arena, 10, 10);
}

static void overflow_a_product(void *arena)
{
    arena_array(arena, SIZE_MAX / 4 + 2, 4);
}

static void overflow_a_buffer(void *arena)
{
    struct buffer buffer = { .arena = arena };
    buffer_byte(&buffer, 0);
    buffer_extend(&buffer, SIZE_MAX);
}

static void pass_the_budget(void *data)
{
    struct arena *const arena = data;
    arena->held = LIMIT_MEMORY_BYTES - 99;
    arena_resize(arena, NULL, 100);
}

START_TEST(running_out_returns_to_the_guard_and_still_cleans_up)
{
    struct arena arena = { 0 };
    int calls = 0;
    arena_defer(&arena, count_call, &calls);
    ck_assert(!arena_guard(&arena, overflow_a_product, &arena));
    ck_assert(!arena_guard(&arena, overflow_a_buffer, &arena));
    ck_assert(arena_guard(&arena, ask_for_little, &arena));
    ck_assert(!arena_guard(&arena, pass_the_budget, &arena));
    ck_assert_int_eq(calls, 0);
    arena_free(&arena);
    arena_free(&arena);
    ck_assert_int_eq(calls, 1);
}
END_TEST

START_TEST(buffers_write_little_endian)
{
    struct buffer out = { .arena = test_arena() };
    buffer_u32(&out, 0);
    buffer_text(&out, "a");
    buffer_align(&out, 0xAB);
    buffer_align(&out, 0xCD);
    buffer_u32(&out, 0x01020304);
    buffer_set_u32(&out, 0, 0xFFEE);
    assert_same_bytes(buffer_span(&out), from_hex("eeff0000 61ababab 04030201"));
    buffer_release(&out);
    ck_assert_str_eq(buffer_string(&out), "");
}
END_TEST

START_TEST(formatted_text_is_whole_wherever_the_room_ends)
{
    for (int width = 1; width < 300; width++) {
        struct buffer out = { .arena = test_arena() };
        buffer_byte(&out, ' ');
        buffer_printf(&out, "%*d", width, 7);
        ck_assert(span_is_all(span_slice(buffer_span(&out), 0, (size_t)width), ' '));
        ck_assert_str_eq(buffer_string(&out) + width, "7");
        ck_assert_str_eq(arena_printf(test_arena(), " %*d", width, 7), buffer_string(&out));
    }
}
END_TEST

START_TEST(a_cursor_keeps_its_first_problem)
{
    struct cursor cursor = cursor_over(test_arena(), from_hex("04030201 0506"));
    ck_assert_uint_eq(cursor_u32(&cursor, "one"), 0x01020304);
    ck_assert(cursor_fits(&cursor, 2, 1, "a pair") && cursor_fits(&cursor, 0, 0, "nothing"));
    ck_assert_uint_eq(cursor_u32(&cursor, "two"), 0);
    cursor_seek(&cursor, 0, "the start");
    cursor_seek(&cursor, 7, "the rest");
    ck_assert_uint_eq(cursor_bytes(&cursor, 1, "three").size, 0);
    ck_assert_uint_eq(cursor_string(&cursor, from_hex("6100"), 0, "four").size, 0);

    ck_assert_str_eq(cursor.problem, "two would take 4 bytes, but 2 remain");
    ck_assert_uint_eq(cursor.problem_at, 4);
}
END_TEST

START_TEST(a_cursor_checks_counts_and_strings)
{
    const struct cursor fresh = cursor_over(test_arena(), from_hex("61620063"));
    struct cursor cursor = fresh;
    ck_assert(span_is(cursor_string(&cursor, fresh.bytes, 1, "a name"), "b"));
    ck_assert(!cursor_fits(&cursor, UINT64_C(1) << 63, 2, "a list"));
    cursor = fresh;
    ck_assert(!cursor_fits(&cursor, 1, 0, "a list"));
    cursor = fresh;
    cursor_string(&cursor, fresh.bytes, 3, "a name");
    ck_assert_str_eq(cursor.problem, "a name at offset 3 has no terminating NUL");
    cursor = fresh;
    cursor_string(&cursor, fresh.bytes, 4, "a name");
    ck_assert_str_eq(cursor.problem, "the offset of a name is 4, but there are only 4 bytes");
}
END_TEST

START_TEST(a_cursor_rereads_only_so_often)
{
    struct cursor cursor = cursor_over(test_arena(), WORDS(7));
    int reads = 0;
    for (; cursor_u32(&cursor, "a word") == 7; reads++)
        cursor_seek(&cursor, 0, "a word");
    ck_assert_int_eq(reads, 32);
    assert_has(cursor.problem, "more than 32 times");
}
END_TEST

START_TEST(a_dictionary_keeps_the_first_value_of_each_key)
{
    struct dictionary numbers = { .arena = test_arena() };
    ck_assert_ptr_null(dictionary_find(&numbers, span_of("")));
    for (size_t i = 0; i < 3000; i++)
        ck_assert_uint_eq(*dictionary_intern(&numbers, span_of(format("%zu", i % 2000)), i),
                          i % 2000);
    for (size_t i = 0; i < 2000; i++)
        ck_assert_uint_eq(*dictionary_find(&numbers, span_of(format("%zu", i))), i);
    ck_assert_uint_eq(numbers.count, 2000);
    ck_assert_ptr_null(dictionary_find(&numbers, from_hex("3100")));
    *dictionary_intern(&numbers, (struct span){ NULL, 0 }, 1) = 5;
    ck_assert_uint_eq(*dictionary_find(&numbers, span_of("")), 5);
}
END_TEST

START_TEST(diagnostics_come_once_and_from_the_top)
{
    struct diagnostics found = { .arena = test_arena(), .file = "a" };
    report_error(&found, (struct place){ 2, 5 }, "c");
    report_warning(&found, (struct place){ 2, 1 }, "b");
    report_error(&found, (struct place){ 1, 9 }, "a");
    report_error(&found, (struct place){ 2, 5 }, "c");
    report_error(&found, NOWHERE, "d");
    found.file = "b";
    report_error(&found, (struct place){ 1, 1 }, "e");
    ck_assert_uint_eq(found.list.count, 5);
    for (size_t i = 0; i < found.list.count; i++)
        ck_assert_int_eq(found.list.items[i].message[0], "abcde"[i]);
}
END_TEST

START_TEST(warnings_do_not_crowd_out_errors)
{
    struct diagnostics found = { .arena = test_arena() };
    for (int i = 0; i < 500; i++)
        report_warning(&found, NOWHERE, "%d", i);
    ck_assert(!diagnostics_full(&found));
    found.strict = true;
    for (int i = 0; i < 500; i++)
        report_warning(&found, NOWHERE, "strict %d", i);
    ck_assert(diagnostics_full(&found));
    ck_assert_uint_eq(found.list.count, 202);
    ck_assert_str_eq(found.list.items[100].message, "further warnings are not shown");
    ck_assert_str_eq(found.list.items[201].message, "further errors are not shown");
}
END_TEST

static const char *hex_block(struct span bytes, size_t indent)
{
    struct buffer out = { .arena = test_arena() };
    hex_append_block(&out, bytes, indent);
    return buffer_string(&out);
}

START_TEST(hex_is_written_in_groups_and_lines)
{
    ck_assert_str_eq(hex_string(test_arena(), span_of("\x01\xAB\xFF")), "01abff");
    ck_assert_str_eq(hex_block(span_of(""), 2), "");
    ck_assert_str_eq(hex_block(span_of("0123456789:;<=>?@ABCDEFGHIJKLMNOPQRST"), 2),
                     "  30313233 34353637 38393a3b 3c3d3e3f 40414243 44454647 48494a4b 4c4d4e4f\n"
                     "  50515253 54\n");
}
END_TEST

START_TEST(only_our_own_blocks_are_read_as_blocks)
{
    struct buffer bytes = { .arena = test_arena() };
    struct buffer read = { .arena = test_arena() };
    for (uint64_t seed = 1; bytes.size < 70; read.size = 0) {
        buffer_byte(&bytes, (uint8_t)next_random(&seed));
        const char *const block = hex_block(buffer_span(&bytes), 3);
        ck_assert_uint_eq(hex_read_block(&read, span_of(format("%s  000\n", block)), 3),
                          strlen(block));
        assert_same_bytes(buffer_span(&read), buffer_span(&bytes));
    }
    ck_assert_uint_eq(hex_read_block(&read, span_of("00\n00\n"), 0), 3);
    static const char *const others[] = {
        "",     "\n",   "0\n",           "000\n",       "00",           "00 ",
        "0A\n", "0g\n", "00000000-00\n", "00000000 \n", "0000000x 00\n"
    };
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ck_assert_msg(hex_read_block(&read, span_of(others[i]), 0) == 0, "%s", others[i]);
}
END_TEST

START_TEST(typed_hex_is_read_or_its_fault_is_found)
{
    struct span read = { 0 };
    size_t stop = 0;
    ck_assert(hex_read(test_arena(), span_of(" 6\t1 6A\r\n6b"), &read, &stop));
    ck_assert(span_is(read, "ajk"));
    ck_assert(!hex_read(test_arena(), span_of("61 0x62"), &read, &stop));
    ck_assert_uint_eq(stop, 4);
    ck_assert(!hex_read(test_arena(), span_of("61 6"), &read, &stop));
    ck_assert_uint_eq(stop, 4);
}
END_TEST

/* From coreutils' md5sum, for this many times 'a': either side of each change in the padding. */
static const struct {
    size_t size;
    const char *digest;
} digests[] = {
    { 0, "d41d8cd98f00b204e9800998ecf8427e" },       { 1, "0cc175b9c0f1b6a831c399e269772661" },
    { 55, "ef1772b6dff9a122358552954ad0df65" },      { 56, "3b0c8ac703f828b04c6c197006d17218" },
    { 63, "b06521f39153d618550606be297466d5" },      { 64, "014842d480b571495a4a0363793f7367" },
    { 65, "c743a45e0d2e6a95cb859adae0248435" },      { 120, "5f61c0ccad4cac44c75ff505e1f1e537" },
    { 1000000, "7707d6ae4e027c70eea2a935c2296f21" },
};

START_TEST(md5_gives_known_digests)
{
    struct buffer message = { .arena = test_arena() };
    buffer_fill(&message, 'a', digests[_i].size);
    const struct digest digest = md5_of(buffer_span(&message));
    assert_same_bytes(digest_span(&digest), from_hex(digests[_i].digest));
}
END_TEST

START_TEST(md5_takes_each_byte_in_its_place)
{
    uint8_t all[256];
    for (size_t i = 0; i < sizeof all; i++)
        all[i] = (uint8_t)i;
    const struct digest digest = md5_of((struct span){ all, sizeof all });
    assert_same_bytes(digest_span(&digest), from_hex("e2c865db4162bed963bfaa9ef6ac18f0"));
}
END_TEST

START_TEST(advice_uses_the_programs_own_option_names)
{
    struct diagnostics found = { .arena = test_arena() };
    ck_assert_str_eq(advice(&found, "; try {DXCY_A}"), "; try DXCY_A");
    struct named_list names = { { NULL } };
    *APPEND(test_arena(), names.list) = (struct named_bytes){ "DXCY_A", span_of("--all") };
    found.option_names = &names;
    ck_assert_str_eq(advice(&found, "; try {DXCY_A} now"), "; try --all now");
    ck_assert_str_eq(advice(&found, "; try {DXCY_A} or {DXCY_B}"), "");
}
END_TEST

START_TEST(bytes_are_inserted)
{
    struct buffer text = { .arena = test_arena() };
    buffer_insert(&text, 0, span_of("ad"));
    buffer_insert(&text, 1, span_of("bc"));
    buffer_insert(&text, 4, span_of(""));
    ck_assert_str_eq(buffer_string(&text), "abcd");
}
END_TEST

static bool is_a(uint8_t byte)
{
    return byte == 'a';
}

START_TEST(a_run_is_counted_to_the_byte)
{
    for (size_t size = 0; size < 70; size++) {
        for (size_t other = 0; other <= size; other++) {
            uint8_t bytes[71];
            memset(bytes, 'a', sizeof bytes);
            bytes[other] = 'b';
            const struct span span = { bytes, size };
            if (span_count_while(span, is_a) != other || span_is_all(span, 'a') != (other == size))
                ck_abort_msg("%zu bytes with another at %zu", size, other);
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, advice_uses_the_programs_own_option_names);
    tcase_add_test(tests, bytes_are_inserted);
    tcase_add_test(tests, a_run_is_counted_to_the_byte);
    tcase_add_test(tests, objects_are_zeroed_aligned_and_apart);
    tcase_add_test(tests, a_list_keeps_its_items_as_it_grows);
    tcase_add_test(tests, memory_is_counted_until_it_is_handed_back);
    tcase_add_test(tests, running_out_returns_to_the_guard_and_still_cleans_up);
    tcase_add_test(tests, buffers_write_little_endian);
    tcase_add_test(tests, formatted_text_is_whole_wherever_the_room_ends);
    tcase_add_test(tests, a_cursor_keeps_its_first_problem);
    tcase_add_test(tests, a_cursor_checks_counts_and_strings);
    tcase_add_test(tests, a_cursor_rereads_only_so_often);
    tcase_add_test(tests, a_dictionary_keeps_the_first_value_of_each_key);
    tcase_add_test(tests, diagnostics_come_once_and_from_the_top);
    tcase_add_test(tests, warnings_do_not_crowd_out_errors);
    tcase_add_test(tests, hex_is_written_in_groups_and_lines);
    tcase_add_test(tests, only_our_own_blocks_are_read_as_blocks);
    tcase_add_test(tests, typed_hex_is_read_or_its_fault_is_found);
    tcase_add_loop_test(tests, md5_gives_known_digests, 0, COUNT_OF(digests));
    tcase_add_test(tests, md5_takes_each_byte_in_its_place);
}
