/* Seeded random models and random damage, which must all come back identical. */
#include "support/parts.h"

enum {
    SEEDS = 4,
    SIGNATURES = 100,
    DAMAGES_OF_A_FILE = 4,
};

/* Mostly small, so that enums have names and counts fit. */
static uint32_t any_word(uint64_t *state)
{
    const uint32_t word = next_random(state);
    switch (next_random(state) % 4) {
    case 0:
        return word;
    case 1:
        return word % 2 ? UINT32_MAX : word % 4096;
    default:
        return word % 8;
    }
}

static void append_any(struct buffer *out, uint64_t *state, size_t count)
{
    for (size_t i = 0; i < count; i++)
        buffer_u32(out, any_word(state));
}

/* Follows the format by itself, with any values in it. */
static struct span any_root_signature(uint64_t *state)
{
    const uint32_t version = 1 + next_random(state) % 3;
    const uint32_t parameters = next_random(state) % 6;
    const uint32_t samplers = next_random(state) % 3;
    const uint32_t flag_words = version > 1;
    struct buffer out = { .arena = test_arena() };
    buffer_append(&out, WORDS(version, parameters, 24, samplers, 0, any_word(state)));
    buffer_fill(&out, 0, 12 * (size_t)parameters);
    for (size_t at = 24; at < 24 + 12 * (size_t)parameters; at += 12) {
        const uint32_t type = next_random(state) % 5;
        const uint32_t ranges = next_random(state) % 4;
        buffer_set_u32(&out, at, type);
        buffer_set_u32(&out, at + 4, any_word(state));
        buffer_set_u32(&out, at + 8, (uint32_t)out.size);
        if (type == 0)
            buffer_append(&out, WORDS(ranges, (uint32_t)out.size + 8));
        append_any(&out, state,
                   type == 0   ? ranges * (5 + flag_words)
                   : type == 1 ? 3
                               : 2 + flag_words);
    }
    buffer_set_u32(&out, 16, (uint32_t)out.size);
    append_any(&out, state, (size_t)samplers * (version == 3 ? 14 : 13));
    return buffer_span(&out);
}

START_TEST(any_root_signature_is_decoded_and_comes_back)
{
    uint64_t state = (uint64_t)_i;
    for (int i = 0; i < SIGNATURES; i++) {
        const struct span data = any_root_signature(&state);
        assert_lacks(dump_part("RTS0", data), "force");
        assert_round_trip(container_of("RTS0", data), i % 2 ? DXCY_JSON : DXCY_LAYOUT);
    }
}
END_TEST

static struct span damaged(struct span file, uint64_t *state)
{
    static const size_t reaches[] = { 80, 1000, SIZE_MAX };
    const size_t reach = reaches[next_random(state) % COUNT_OF(reaches)];
    const size_t at = next_random(state) % (reach < file.size - 3 ? reach : file.size - 3);
    if (next_random(state) % 5 == 0)
        return span_slice(file, 0, at + 4);
    return with_word(file, at & ~(size_t)3, any_word(state));
}

/* Worked out from the format alone: whether the header or the table promises bytes that are not
 * there. */
static bool lacks_bytes(struct span file)
{
    if (file.size < 32 || !span_starts_with(file, "DXBC"))
        return true;
    const uint64_t table_end = 32 + 4 * (uint64_t)load_u32(file.data + 28);
    if (table_end > file.size)
        return true;
    for (size_t entry = 32; entry < table_end; entry += 4) {
        const uint64_t start = load_u32(file.data + entry);
        if (start + 8 > file.size || start + 8 + load_u32(file.data + start + 4) > file.size)
            return true;
        /* A whole part lies where the count says that the table goes on. */
        if (start > entry && start < table_end)
            return true;
    }
    return false;
}

START_TEST(missing_bytes_are_refused_and_other_damage_comes_back)
{
    uint64_t state = (uint64_t)_i;
    for (const char *const *path = files_matching("tests/bin/*/*.dxbc"); *path; path++) {
        const struct span whole = read_file(*path);
        for (int i = 0; i < DAMAGES_OF_A_FILE; i++) {
            const struct span once = damaged(whole, &state);
            const struct span file = i % 2 ? damaged(once, &state) : once;
            const struct outcome plain = try_dump(file, 0);
            ck_assert_int_eq(plain.status, lacks_bytes(file) ? DXCY_BAD_INPUT : DXCY_OK);
            if (plain.status == DXCY_OK)
                assert_same_bytes(build(plain.text), file);
            else
                assert_has(plain.messages, "error: ");
            assert_round_trip(file, DXCY_SALVAGE | (i / 2 ? DXCY_LAYOUT : DXCY_JSON));
            /* obj2yaml's text may lose what is wrong, but never without a word. */
            const struct outcome lossy = try_dump(file, DXCY_LLVM);
            if (lacks_bytes(file))
                ck_assert_str_ne(lossy.messages, "");
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, any_root_signature_is_decoded_and_comes_back, 0, SEEDS);
    tcase_add_loop_test(tests, missing_bytes_are_refused_and_other_damage_comes_back, 0, SEEDS);
}
