/* DXC's own modules: their text against `dxc -dumpbin`, their bytes, and dxcy_listing(). */
#include "support/bitcode.h"
#include "support/support.h"

#include "code/dxil/bitcode/bitcode.h"

static struct outcome try_listing(struct span container, const char *part, const char *other_part)
{
    dxcy_context *const context = dxcy_new();
    if (part)
        dxcy_select_part(context, part);
    if (other_part)
        dxcy_select_part(context, other_part);
    const struct outcome outcome =
        outcome_of(context, dxcy_listing(context, "in.dxbc", container.data, container.size, 0));
    dxcy_free(context);
    return outcome;
}

static struct span shader(const char *name)
{
    return read_file(format("tests/bin/dxc/%s.dxbc", name));
}

/* What DXC prints: no hints, no comments after metadata or the module, and an empty line at the
 * end. */
static const char *as_dxc_prints(const char *listing)
{
    struct buffer text = { .arena = test_arena() };
    bool is_metadata = false;
    const char *const extras = strstr(listing, "\n; The container holds");
    for (const char *at = listing; *at && at != extras;) {
        const bool starts_line = at == listing || at[-1] == '\n';
        if (starts_line)
            is_metadata = *at == '!';
        if (is_metadata && strncmp(at, "  ; ", 4) == 0 && at[-1] == '}')
            at = strchr(at, '\n');
        if (strncmp(at, "  ;! fast=29", 12) == 0)
            at += 12;
        else if (starts_line && strncmp(at + strspn(at, " "), ";!", 2) == 0)
            at = strchr(at, '\n') + 1;
        else
            buffer_byte(&text, (uint8_t)*at++);
    }
    buffer_byte(&text, '\n');
    return buffer_string(&text);
}

/* tests/listings/NAME.PART.ll is DXC's text for that part of NAME.dxbc in the folder. */
static const struct {
    const char *folder;
    const char *name;
    const char *part;
} listed[] = {
    { "bin/dxc", "compute-cs_6_0", "DXIL" },
    { "bin/dxc", "heaps-cs_6_9", "DXIL" },
    { "bin/dxc", "hull-hs_6_0", "DXIL" },
    { "bin/dxc", "mesh-ms_6_5", "DXIL" },
    { "bin/dxc", "pixel-debug", "ILDB" },
    { "bin/dxc", "pixel-slim-pdb", "STAT" },
    { "bin/dxc", "raytracing-lib_6_6", "DXIL" },
    { "bin/dxc", "workgraph-lib_6_8", "DXIL" },
    { "listings", "compute-debug", "ILDB" },
    { "ir", "atomics", "DXIL" },
    { "ir", "constant-expressions", "DXIL" },
    { "ir", "debug-info", "ILDB" },
    { "ir", "float-constants", "DXIL" },
    { "ir", "metadata-forms", "DXIL" },
    { "ir", "named-values", "DXIL" },
    { "ir", "switch", "DXIL" },
    { "ir", "type-order", "DXIL" },
    { "ir", "unnamed-values", "DXIL" },
    { "ir", "vectors", "DXIL" },
};

START_TEST(a_listing_is_the_text_that_dxc_prints)
{
    const struct outcome listing =
        try_listing(read_file(format("tests/%s/%s.dxbc", listed[_i].folder, listed[_i].name)),
                    listed[_i].part, NULL);
    ck_assert_str_eq(listing.messages, "");
    assert_same_bytes(
        span_of(as_dxc_prints(listing.text)),
        read_file(format("tests/listings/%s.%s.ll", listed[_i].name, listed[_i].part)));
}
END_TEST

static const char *const folders[] = { "bin/dxc", "ir", "listings" };

START_TEST(each_module_of_dxc_is_written_as_it_was)
{
    size_t modules = 0;
    for (const char *const *path = files_matching(format("tests/%s/*.dxbc", folders[_i])); *path;
         path++) {
        const struct span file = read_file(*path);
        for (uint32_t i = 0; i < load_u32(file.data + 28); i++) {
            const struct span part = span_from(file, load_u32(file.data + 32 + 4 * (size_t)i));
            if (!span_starts_with(span_from(part, 16), "DXIL"))
                continue;
            const struct span bitcode = bitcode_of(file, text_of(span_slice(part, 0, 4)));
            ck_assert_msg(span_equal(bitcode, rewritten(bitcode)), "%s differs", *path);
            modules++;
        }
    }
    ck_assert_uint_gt(modules, 2);
}
END_TEST

START_TEST(hints_are_printed_only_where_the_bytes_need_them)
{
    assert_lacks(try_listing(read_file("tests/ir/metadata-forms.dxbc"), NULL, NULL).text, ";!");
    const struct span debug = read_file("tests/listings/compute-debug.dxbc");
    const char *const stripped = try_listing(debug, NULL, NULL).text;
    assert_has(stripped, ";! kinds dx.");
    assert_lacks(strchr(stripped, '\n'), ";!");
    const char *const full = try_listing(debug, "ILDB", NULL).text;
    assert_has(full, "\n;! constants unsorted\ntarget datalayout");
    assert_has(full, "\n  ;! uses i32 ");
    assert_has(full, "\n  ;! uses @");
}
END_TEST

/* Whatever a changed bit leaves readable must also print, and write as a module that reads. */
START_TEST(changed_bits_give_a_module_or_a_reason)
{
    static const char *const names[] = { "atomics", "constant-expressions", "debug-info",
                                         "vectors" };
    const struct span original =
        bitcode_of(read_file(format("tests/ir/%s.dxbc", names[_i])), _i == 2 ? "ILDB" : "DXIL");
    uint64_t seed = 12;
    size_t refused = 0;
    for (size_t round = 0; round < 400; round++) {
        uint8_t *const bytes =
            memcpy(NEW_ARRAY(test_arena(), uint8_t, original.size), original.data, original.size);
        bytes[next_random(&seed) % original.size] ^= (uint8_t)(1 << next_random(&seed) % 8);
        const struct span changed = { bytes, original.size };
        if (strncmp(bitcode_text(changed), "problem: the bitcode ", 21) == 0)
            refused++;
        else
            assert_same_bytes(rewritten(rewritten(changed)), rewritten(changed));
    }
    ck_assert(refused > 40 && refused < 360);
}
END_TEST

START_TEST(bitcode_that_is_cut_short_is_refused)
{
    const struct span whole = bitcode_of(read_file("tests/ir/minimal.dxbc"), "DXIL");
    for (size_t size = 0; size < whole.size; size++)
        assert_has(bitcode_text(arena_copy(test_arena(), span_slice(whole, 0, size))),
                   "problem: the bitcode is damaged at byte 0x");
}
END_TEST

START_TEST(the_code_that_runs_is_listed_unless_a_part_is_selected)
{
    ck_assert_str_eq(try_listing(shader("pixel-debug"), NULL, NULL).text,
                     try_listing(shader("pixel-debug"), "DXIL", NULL).text);
    assert_has(try_listing(shader("pixel-full-pdb"), NULL, NULL).text, "!DICompileUnit(");
    const char *const both = try_listing(shader("pixel-debug"), "DXIL", "STAT").text;
    assert_has(both, " (STAT)\n;! kinds");
    assert_has(both, "}\n\n; part ");
}
END_TEST

#define FUNCTION(profile)                                                                          \
    "- Name: LIBF\n"                                                                               \
    "  Container:\n"                                                                               \
    "    Parts:\n"                                                                                 \
    "    - { Name: SHEX, Code: { Assembly: \"" profile "\\nret\" } }\n"

START_TEST(each_function_of_an_fxc_library_is_listed)
{
    const struct span library = build("Parts:\n" FUNCTION("lib_5_0") FUNCTION("lib_4_0"));
    ck_assert_str_eq(try_listing(library, NULL, NULL).text,
                     "// part 0 (LIBF)\nlib_5_0\nret\n\n// part 1 (LIBF)\nlib_4_0\nret\n");
}
END_TEST

START_TEST(a_comment_says_where_in_its_file_a_shader_is)
{
    const struct span container = shader("compute-cs_6_0");
    struct buffer header = { .arena = test_arena() };
    for (int array = 0; array < 2; array++) {
        buffer_printf(&header, "const unsigned char g_%d[] = {", array);
        for (size_t i = 0; i < container.size; i++)
            buffer_printf(&header, "%d,", container.data[i]);
        buffer_text(&header, "};\n");
    }
    assert_has(try_listing(buffer_span(&header), NULL, NULL).text, "\n; From array g_1\n;! kinds");
}
END_TEST

START_TEST(what_cannot_be_listed_is_explained)
{
    const struct span pixel = shader("pixel-ps_6_0");
    const struct span program = part_of(pixel, "DXIL");
    const struct {
        struct span container;
        const char *part;
        const char *message;
    } cases[] = {
        { pixel, "ILDB", "there is no part ILDB; the container has SFI0" },
        { pixel, "PSV0", "(PSV0) cannot be listed: it holds no code" },
        { shader("pixel-slim-pdb"), NULL,
          "no DXIL, ILDB, SHEX or SHDR part; dxcy_select_part STAT" },
        { container_of("DXIL", with_word(program, 20, 1 << 20)), NULL, "would take 1048576 bytes" },
        { container_of("DXIL", with_word(program, 24, 0)), NULL,
          "part 0 (DXIL) cannot be listed: the bitcode is damaged at byte 0x0" },
        { span_of("text"), NULL, "in.dxbc" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct outcome refused = try_listing(cases[i].container, cases[i].part, NULL);
        ck_assert_int_eq(refused.status, DXCY_BAD_INPUT);
        assert_has(refused.messages, cases[i].message);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_listing_is_the_text_that_dxc_prints, 0, COUNT_OF(listed));
    tcase_add_loop_test(tests, each_module_of_dxc_is_written_as_it_was, 0, COUNT_OF(folders));
    tcase_add_test(tests, hints_are_printed_only_where_the_bytes_need_them);
    tcase_add_loop_test(tests, changed_bits_give_a_module_or_a_reason, 0, 4);
    tcase_add_test(tests, bitcode_that_is_cut_short_is_refused);
    tcase_add_test(tests, the_code_that_runs_is_listed_unless_a_part_is_selected);
    tcase_add_test(tests, each_function_of_an_fxc_library_is_listed);
    tcase_add_test(tests, a_comment_says_where_in_its_file_a_shader_is);
    tcase_add_test(tests, what_cannot_be_listed_is_explained);
}
