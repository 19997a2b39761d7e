/* dxcy_textconv(): any file as text for git's own diff. */
#include "support/diff.h"

static struct outcome convert(struct span file)
{
    const struct outcome outcome =
        outcome_of(test_context(), dxcy_textconv(test_context(), "a", file.data, file.size, 0));
    ck_assert_int_eq(outcome.status, DXCY_OK);
    ck_assert_str_eq(outcome.messages, "");
    return outcome;
}

START_TEST(text_without_shaders_passes_unchanged)
{
    static const char *const texts[] = {
        "", " \n", "\xEF\xBB\xBFint a;\r\n", "caf\xE9\033[m", "Parts: []\n", "BYTE a[] = { 1, 2 };"
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_same_bytes(convert(span_of(texts[i])).bytes, span_of(texts[i]));
}
END_TEST

START_TEST(a_container_becomes_its_dump)
{
    const struct span shader = dxc_shader("vertex-stripped");
    const char *const text = convert(shader).text;
    assert_has(text, "\n        define void @main() {\n");
    ck_assert_str_eq(strstr(text, "Parts:"),
                     strstr(try_dump(shader, DXCY_DISASSEMBLE).text, "Parts:"));
    assert_has(convert(span_slice(shader, 0, 100)).text, "{ force: ");
}
END_TEST

/* RFC 1321 gives the digest of these 80 bytes. */
#define DIGITS repeated("1234567890", 8)

START_TEST(a_long_run_of_hex_is_one_line)
{
    assert_has(convert(container_of("AAAA", span_of(DIGITS))).text,
               " 80 bytes with MD5 57edf4a22be3c955ac49da2e2107b67a\n");
    assert_has(convert(packed(repeated("a", 2000), dxc_shader("vertex-stripped"), "")).text,
               "  2004 bytes with MD5 ");
}
END_TEST

START_TEST(what_surrounds_a_container_stays)
{
    const struct span container = build("Parts: []");
    const char *const dumped = convert(container).text;
    const char *const bytes = "  01000000755f636f6c6f72            ....u_color\n";
    ck_assert_str_eq(convert(packed("u_color", container, "")).text, format("%s%s", bytes, dumped));
    const char *const header = format("#pragma once\n%sint n;\n%s", as_array("a", container),
                                      as_array("b", packed("u_color", container, "")));
    ck_assert_str_eq(
        convert(span_of(header)).text,
        format("#pragma once\nconst BYTE a[] = {\n%s\n};\nint n;\nconst BYTE b[] = {\n%s%s\n};\n",
               dumped, bytes, dumped));
    ck_assert_str_eq(convert(packed("u_color", span_of(""), "")).text, bytes);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, text_without_shaders_passes_unchanged);
    tcase_add_test(tests, a_container_becomes_its_dump);
    tcase_add_test(tests, a_long_run_of_hex_is_one_line);
    tcase_add_test(tests, what_surrounds_a_container_stays);
}
