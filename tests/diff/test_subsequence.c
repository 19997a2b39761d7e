#include "compare/subsequence.h"
#include "support/support.h"

static struct sequence random_sequence(uint64_t *state, size_t count, uint32_t alphabet)
{
    struct sequence sequence = { 0 };
    ALLOCATE(test_arena(), sequence, count);
    for (size_t i = 0; i < count; i++)
        sequence.items[i] = next_random(state) % alphabet;
    return sequence;
}

/* The textbook table, a row at a time. */
static size_t longest_by_table(struct sequence old, struct sequence new)
{
    size_t *const row = NEW_ARRAY(test_arena(), size_t, new.count + 1);
    for (size_t i = 0; i < old.count; i++) {
        size_t diagonal = 0;
        for (size_t j = 1; j <= new.count; j++) {
            const size_t above = row[j];
            const size_t without = above > row[j - 1] ? above : row[j - 1];
            row[j] = old.items[i] == new.items[j - 1] ? diagonal + 1 : without;
            diagonal = above;
        }
    }
    return row[new.count];
}

/* Fails unless the pairs are of equal items, and in order. */
static size_t count_pairs(struct sequence old, struct sequence new)
{
    const size_t *const partners = common_subsequence(test_arena(), old, new);
    size_t count = 0;
    size_t least = 0;
    bool valid = true;
    for (size_t i = 0; i < old.count && valid; i++) {
        if (partners[i] == UNPAIRED)
            continue;
        valid = partners[i] >= least && new.count > partners[i] &&
                old.items[i] == new.items[partners[i]];
        least = partners[i] + 1;
        count++;
    }
    ck_assert(valid);
    return count;
}

START_TEST(short_sequences_get_the_longest_subsequence)
{
    uint64_t state = 1;
    for (int round = 0; round < 2000; round++) {
        const uint32_t alphabet = 1 + next_random(&state) % 8;
        const struct sequence old = random_sequence(&state, next_random(&state) % 40, alphabet);
        const struct sequence new = random_sequence(&state, next_random(&state) % 40, alphabet);
        ck_assert_uint_eq(count_pairs(old, new), longest_by_table(old, new));
    }
}
END_TEST

START_TEST(unrelated_sequences_get_nearly_the_longest)
{
    uint64_t state = 2;
    const struct sequence old = random_sequence(&state, 2000, 4);
    const struct sequence new = random_sequence(&state, 2100, 4);
    ck_assert_uint_ge(count_pairs(old, new), longest_by_table(old, new) * 95 / 100);
}
END_TEST

START_TEST(a_long_insertion_leaves_the_rest_paired)
{
    uint64_t state = 3;
    const struct sequence brief = random_sequence(&state, 3000, 5000);
    const struct sequence grown = random_sequence(&state, 5000, 5000);
    for (size_t i = 0; i < grown.count; i++)
        grown.items[i] += 5000;
    memcpy(grown.items, brief.items, 1000 * sizeof *brief.items);
    memcpy(grown.items + 3000, brief.items + 1000, 2000 * sizeof *brief.items);
    ck_assert_uint_eq(count_pairs(brief, grown), brief.count);
    ck_assert_uint_eq(count_pairs(grown, brief), brief.count);
}
END_TEST

START_TEST(the_fewest_pairs_are_out_of_order)
{
    const size_t partners[] = { 5, 0, UNPAIRED, 1, 4, 2, 3 };
    const size_t expected[] = { UNPAIRED, 0, UNPAIRED, 1, UNPAIRED, 2, 3 };
    ck_assert_mem_eq(partners_in_order(test_arena(), partners, COUNT_OF(partners)), expected,
                     sizeof expected);
}
END_TEST

static struct sequence digits(const char *text)
{
    struct sequence sequence = { 0 };
    for (; *text; text++)
        *APPEND(test_arena(), sequence) = (uint64_t)*text;
    return sequence;
}

/* Each old item's new index, or '-'. */
static const char *partners_by(sequence_pairer *pairer, const char *old, const char *new)
{
    const size_t *const partners = pairer(test_arena(), digits(old), digits(new));
    const char *text = "";
    for (size_t i = 0; old[i]; i++)
        text = partners[i] == UNPAIRED ? format("%s-", text) : format("%s%zu", text, partners[i]);
    return text;
}

START_TEST(only_numbers_that_occur_once_on_each_side_are_unique)
{
    ck_assert_str_eq(partners_by(pair_unique_items, "122345", "5332133"), "4----0");
}
END_TEST

START_TEST(a_replacement_is_closer_than_a_shift)
{
    ck_assert_str_eq(partners_by(closest_alignment, "012", "022"), "0-2");
    ck_assert_str_eq(partners_by(closest_alignment, "214", "115"), "-1-");
    ck_assert_str_eq(partners_by(closest_alignment, "123", "234"), "-01");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, short_sequences_get_the_longest_subsequence);
    tcase_add_test(tests, unrelated_sequences_get_nearly_the_longest);
    tcase_add_test(tests, a_long_insertion_leaves_the_rest_paired);
    tcase_add_test(tests, the_fewest_pairs_are_out_of_order);
    tcase_add_test(tests, only_numbers_that_occur_once_on_each_side_are_unique);
    tcase_add_test(tests, a_replacement_is_closer_than_a_shift);
}
