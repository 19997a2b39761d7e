/* The frame of a test program, and the helpers that need only memory. */
#include "support.h"

#include "text/hex.h"

#include <stdlib.h>

enum {
    TIMEOUT_SECONDS = 300,
    /* Check carries only so much of a message from a test to the runner. */
    MOST_SHOWN = 3000,
};

static struct arena arena;
static dxcy_context *context;

static void end_test(void)
{
    remove_test_folder();
    dxcy_free(context);
    context = NULL;
    arena_free(&arena);
}

int main(int argc, char **argv)
{
    (void)argc;
    const char *const slash = strrchr(argv[0], '/');
    Suite *const suite = suite_create(slash ? slash + 1 : argv[0]);
    TCase *const tests = tcase_create("all");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, NULL, end_test);
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *const runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

struct arena *test_arena(void)
{
    return &arena;
}

const char *text_of(struct span bytes)
{
    struct buffer text = { .arena = &arena };
    buffer_append(&text, bytes);
    return buffer_string(&text);
}

const char *format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const char *const text = arena_vprintf(&arena, pattern, arguments);
    va_end(arguments);
    return text;
}

const char *replaced(const char *text, const char *old, const char *new)
{
    assert_has(text, old);
    const char *const start = strstr(text, old);
    return format("%.*s%s%s", (int)(start - text), text, new, start + strlen(old));
}

const char *repeated(const char *piece, size_t count)
{
    struct buffer text = { .arena = test_arena() };
    while (count-- > 0)
        buffer_text(&text, piece);
    return buffer_string(&text);
}

struct span from_hex(const char *digits)
{
    struct span bytes = { NULL, 0 };
    size_t stop = 0;
    ck_assert_msg(hex_read(&arena, span_of(digits), &bytes, &stop), "bad hex at %zu", stop);
    return bytes;
}

struct span from_words(const uint32_t *words, size_t count)
{
    struct buffer bytes = { .arena = &arena };
    for (size_t i = 0; i < count; i++)
        buffer_u32(&bytes, words[i]);
    return buffer_span(&bytes);
}

struct span with_word(struct span bytes, size_t offset, uint32_t word)
{
    ck_assert_uint_le(offset + 4, bytes.size);
    struct buffer copy = { .arena = &arena };
    buffer_append(&copy, bytes);
    buffer_set_u32(&copy, offset, word);
    return buffer_span(&copy);
}

struct span container_of(const char *name, struct span data)
{
    struct buffer file = { .arena = &arena };
    buffer_text(&file, "DXBC");
    buffer_append(&file, WORDS(0, 0, 0, 0, 1, 44 + (uint32_t)data.size, 1, 36));
    buffer_text(&file, name);
    buffer_u32(&file, (uint32_t)data.size);
    buffer_append(&file, data);
    return buffer_span(&file);
}

struct span part_of(struct span container, const char *name)
{
    for (size_t i = 0; i < load_u32(container.data + 28); i++) {
        const struct span part = span_from(container, load_u32(container.data + 32 + 4 * i));
        if (part.size >= 8 && span_starts_with(part, name))
            return span_slice(part, 8, load_u32(part.data + 4));
    }
    ck_abort_msg("there is no part %s", name);
    return container;
}

dxcy_context *test_context(void)
{
    if (!context)
        context = dxcy_new();
    return context;
}

struct outcome outcome_of(const dxcy_context *used, dxcy_status status)
{
    struct span result = { NULL, 0 };
    result.data = dxcy_result(used, &result.size);
    struct buffer messages = { .arena = &arena };
    for (size_t i = 0; i < dxcy_diagnostic_count(used); i++)
        buffer_printf(&messages, "%s\n", dxcy_diagnostic_text(used, i));
    const char *const text = text_of(result);
    return (struct outcome){
        (int)status, { (const uint8_t *)text, result.size }, text, buffer_string(&messages)
    };
}

struct outcome try_build(const char *yaml, unsigned flags)
{
    return outcome_of(test_context(),
                      dxcy_build(test_context(), "in.yaml", yaml, strlen(yaml), flags));
}

struct outcome try_dump(struct span container, unsigned flags)
{
    return outcome_of(test_context(),
                      dxcy_dump(test_context(), "in.dxbc", container.data, container.size, flags));
}

static struct outcome clean(struct outcome outcome)
{
    ck_assert_msg(outcome.status == DXCY_OK && outcome.messages[0] == '\0', "%.*s", MOST_SHOWN,
                  outcome.messages);
    return outcome;
}

struct span build(const char *yaml)
{
    return clean(try_build(yaml, 0)).bytes;
}

const char *dump(struct span container)
{
    return clean(try_dump(container, 0)).text;
}

struct outcome assert_round_trip(struct span container, unsigned flags)
{
    const struct outcome dumped = try_dump(container, flags);
    ck_assert_msg(dumped.status == DXCY_OK, "%.*s", MOST_SHOWN, dumped.messages);
    assert_same_bytes(build(dumped.text), container);
    return dumped;
}

void assert_refused(const char *yaml, const char *wanted)
{
    const struct outcome outcome = try_build(yaml, 0);
    ck_assert_msg(outcome.status == DXCY_BAD_INPUT, "not refused: %.*s", MOST_SHOWN, yaml);
    assert_has(outcome.messages, wanted);
}

uint32_t next_random(uint64_t *state)
{
    *state = *state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)(*state >> 32);
}

void assert_has_at(const char *file, int line, const char *text, const char *piece, bool wanted)
{
    ck_assert_msg((strstr(text, piece) != NULL) == wanted, "%s:%d: %s '%.500s' in:\n%.*s", file,
                  line, wanted ? "no" : "unwanted", piece, MOST_SHOWN, text);
}

void assert_same_at(const char *file, int line, struct span actual, struct span expected)
{
    const size_t same = span_common_prefix(actual, expected);
    ck_assert_msg(span_equal(actual, expected),
                  "%s:%d: %zu bytes for %zu, and at offset %zu %s for %s", file, line, actual.size,
                  expected.size, same, hex_string(&arena, span_slice(actual, same, 32)),
                  hex_string(&arena, span_slice(expected, same, 32)));
}
