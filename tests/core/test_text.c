/* Encodings, text made safe to show, and names as people spell them. */
#include "support/support.h"

#include "text/spelling.h"
#include "text/text.h"

START_TEST(utf8_is_decoded_strictly)
{
    static const struct {
        const char *bytes;
        uint32_t code;
    } good[] = { { "7f", 0x7F },          { "c280", 0x80 },     { "dfbf", 0x7FF },
                 { "e0a080", 0x800 },     { "ed9fbf", 0xD7FF }, { "f0908080", 0x10000 },
                 { "f48fbfbf", 0x10FFFF } };
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        const struct span bytes = from_hex(good[i].bytes);
        uint32_t code = 0;
        ck_assert_uint_eq(utf8_decode(bytes, 0, &code), bytes.size);
        ck_assert_uint_eq(code, good[i].code);
        ck_assert_uint_eq(utf8_start(bytes, bytes.size - 1), 0);
    }
    /* Stray, cut short, longer than needed, a surrogate, and past the last character. */
    static const char *const bad[] = { "80",       "61c3",   "c361",     "c1bf",    "e09fbf",
                                       "f08fbfbf", "eda080", "f4908080", "f8888080" };
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!text_is_utf8(from_hex(bad[i])), "%s", bad[i]);
}
END_TEST

START_TEST(what_cannot_be_seen_is_escaped)
{
    ck_assert_str_eq(text_safe(test_arena(), span_of("é 影 😀")), "é 影 😀");
    ck_assert_str_eq(text_safe(test_arena(), from_hex("00 1b 0a 7f e9 c29b c2a0 e280ae efbbbf")),
                     "\\x00\\x1B\\x0A\\x7F\\xE9\\xC2\\x9B\\xC2\\xA0\\xE2\\x80\\xAE\\xEF\\xBB\\xBF");
}
END_TEST

START_TEST(any_byte_is_judged_wherever_it_stands)
{
    for (unsigned byte = 0; byte <= UINT8_MAX; byte++) {
        for (size_t at = 0; at < 18; at++) {
            uint8_t bytes[] = "~ ~ ~ ~ ~ ~ ~ ~ ~ ";
            bytes[at] = (uint8_t)byte;
            const struct span text = { bytes, sizeof bytes - 1 };
            ck_assert(text_is_utf8(text) == (byte < 0x80));
            ck_assert(span_is(text, text_safe(test_arena(), text)) == (byte >= ' ' && byte <= '~'));
        }
    }
}
END_TEST

START_TEST(an_excerpt_ends_between_characters)
{
    const char *const longest = format("%060d", 0);
    ck_assert_str_eq(text_excerpt(test_arena(), span_of(longest)), longest);
    ck_assert_str_eq(text_excerpt(test_arena(), span_of(format("%058d影", 0))),
                     format("%058d...", 0));
}
END_TEST

START_TEST(places_count_characters_and_any_line_end)
{
    const struct place place = text_advance((struct place){ 1, 7 }, span_of("a\nb\r\nc\ré影"));
    ck_assert_uint_eq(place.line, 4);
    ck_assert_uint_eq(place.column, 3);

    struct span text = span_of("a\r\nb");
    ck_assert(span_is(text_take_line(&text), "a\r\n") && span_is(text_take_line(&text), "b"));
    ck_assert_uint_eq(text.size, 0);
}
END_TEST

static const char *const encodings[] = {
    "61 c3a9 e5bdb1 f09f9880",
    "efbbbf 61 c3a9 e5bdb1 f09f9880",
    "fffe 6100 e900 715f 3dd800de",
    "feff 0061 00e9 5f71 d83dde00",
};

START_TEST(files_become_utf8)
{
    struct diagnostics found = { .arena = test_arena() };
    struct span text = { 0 };
    ck_assert(text_from_file(&found, from_hex(encodings[_i]), &text));
    assert_same_bytes(text, span_of("aé影😀"));
}
END_TEST

static const char *const broken_utf16[] = { "61", "3dd8", "3dd8 6100", "00de", "3dd8 3dd8 00de" };

START_TEST(half_a_character_is_found)
{
    struct diagnostics found = { .arena = test_arena() };
    struct span text = { 0 };
    ck_assert(
        !text_from_file(&found, from_hex(format("fffe 0a00 6100 %s", broken_utf16[_i])), &text));
    assert_has(found.list.items[0].message, "half a character");
    ck_assert_uint_eq(found.list.items[0].place.line, 2);
    ck_assert_uint_eq(found.list.items[0].place.column, 2);
}
END_TEST

START_TEST(case_and_underscores_make_no_difference)
{
    ck_assert(spelled_like(span_of("data_static_"), "DataStatic"));
    ck_assert(spelled_like(span_of("DataStatic"), "DATA_STATIC"));
    ck_assert(!spelled_like(span_of("Data"), "DataStatic"));
    ck_assert(!spelled_like(span_of("DataStatic"), "Data"));
    ck_assert(!spelled_like(from_hex("6100"), "a"));
    ck_assert(span_is(without_prefix(span_of("d3d12_Pixel"), "D3D12"), "Pixel"));
    ck_assert(span_is(without_prefix(span_of("D3D11_Pixel"), "D3D12"), "D3D11_Pixel"));
}
END_TEST

static const char *suggested_for(const char *typed)
{
    static const char *const names[] = {
        "ShaderRegister", "ShaderVisibility", "MinLOD", "MaxLOD", "SRV", "x", "zw", "xz"
    };
    struct suggestion suggestion = { .typed = span_of(typed) };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        suggestion_consider(&suggestion, names[i]);
    return suggestion.best;
}

START_TEST(the_nearest_name_is_suggested_if_it_is_near)
{
    ck_assert_pstr_eq(suggested_for("shader_visibilty"), "ShaderVisibility");
    ck_assert_pstr_eq(suggested_for("Visibility"), "ShaderVisibility");
    ck_assert_pstr_eq(suggested_for("MaxLD"), "MaxLOD");
    ck_assert_pstr_eq(suggested_for("SVR"), "SRV");
    ck_assert_pstr_eq(suggested_for("zx"), "xz");
    ck_assert_pstr_eq(suggested_for("Colour"), NULL);
    ck_assert_pstr_eq(suggested_for(""), NULL);
    ck_assert_pstr_eq(suggested_for(format("%0500d", 0)), NULL);
}
END_TEST

START_TEST(invisible_characters_are_escaped)
{
    /* A tag, a soft hyphen, a variation selector, a Hangul filler, a thin space, a noncharacter. */
    static const uint32_t hidden[] = { 0xE0041, 0xAD, 0xFE0F, 0xE0100, 0x3164, 0x2009, 0x1FFFF };
    static const uint32_t shown[] = { 0xA1, 0x2010, 0x3000, 0x4E2D, 0x1F600 };
    for (size_t i = 0; i < COUNT_OF(hidden); i++)
        ck_assert(!is_printable(hidden[i]));
    for (size_t i = 0; i < COUNT_OF(shown); i++)
        ck_assert(is_printable(shown[i]));
    ck_assert_str_eq(text_safe(test_arena(), span_of("a\n\xF3\xA0\x81\x81")),
                     "a\\x0A\\xF3\\xA0\\x81\\x81");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, invisible_characters_are_escaped);
    tcase_add_test(tests, utf8_is_decoded_strictly);
    tcase_add_test(tests, what_cannot_be_seen_is_escaped);
    tcase_add_test(tests, any_byte_is_judged_wherever_it_stands);
    tcase_add_test(tests, an_excerpt_ends_between_characters);
    tcase_add_test(tests, places_count_characters_and_any_line_end);
    tcase_add_loop_test(tests, files_become_utf8, 0, COUNT_OF(encodings));
    tcase_add_loop_test(tests, half_a_character_is_found, 0, COUNT_OF(broken_utf16));
    tcase_add_test(tests, case_and_underscores_make_no_difference);
    tcase_add_test(tests, the_nearest_name_is_suggested_if_it_is_near);
}
