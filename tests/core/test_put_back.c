/* Containers are put back into C source and binary files, and nothing else changes. */
#include "support/arrays.h"

#include <stdlib.h>

/* A container of 44 + `size` bytes, whose data follows from `seed`. */
static struct span random_container(uint64_t seed, size_t size)
{
    struct buffer data = { .arena = test_arena() };
    while (data.size < size)
        buffer_byte(&data, (uint8_t)next_random(&seed));
    return container_of("PRIV", buffer_span(&data));
}

static struct outcome build_into(struct span wrapper, const char *documents, unsigned flags)
{
    dxcy_set_wrapper(test_context(), "in.h", wrapper.data, wrapper.size);
    const struct outcome built = try_build(documents, flags);
    dxcy_set_wrapper(test_context(), NULL, NULL, 0);
    return built;
}

static struct outcome put(const char *source, struct span container)
{
    return build_into(span_of(source), try_dump(container, DXCY_SALVAGE).text, 0);
}

static const struct style {
    /* The @ stands for the elements, and each $ for their number. */
    const char *source;
    size_t width;
    /* For printf(), with the element as a long long. */
    const char *element;
    size_t per_line;
    const char *between;
    const char *line_end;
    bool is_signed;
} styles[] = {
    /* fxc, DXC, xxd, sokol, vkd3d, and clang-format. */
    { "const unsigned char code[] =\r\n{\r\n    @\r\n};\r\n", 1, "%3lld", 6, ", ", ", \r\n    " },
    { "const unsigned char code[] = {\r\n  @\r\n};", 1, "0x%02llx", 12, ", ", ",\r\n  " },
    { "unsigned char code[] = {\n  @\n};\nunsigned int code_len = $;\n", 1, "0x%02llx", 12, ", ",
      ",\n  " },
    { "static const unsigned char code[$] = {\n    @,\n};\n", 1, "0x%02llX", 16, ",", ",\n    " },
    { "const unsigned code[] =\n{\n#if 0\n  float4 main();\n#endif\n  @,\n};", 4, "0x%08llxu", 8,
      ", ", ",\n  " },
    { "const unsigned char code[] = {@};", 1, "%lld", 1000, ",", "" },
    { "const unsigned short code[$] = { @ };", 2, "0X%llX", 5, ", ", ",\n\t" },
    { "#define B(x) x\nconst unsigned char code[] = { @ };", 1, "B(%lld)", 7, ", ", ",\n" },
    { "const signed char code[] = { @ };", 1, "%lld", 7, ", ", ",\n", true },
    { "const int code[] = { @ };", 4, "(int)(%lldL)", 3, ", ", ",\n", true },
    { "const unsigned char code[] = { @ };", 1, "0%03llo", 9, ", ", ",\n" },
    { "const char code[] = { @ };", 1, "'\\x%02llx'", 9, ", ", ",\n" },
    { "#define BYTES \\\n  @\nconst unsigned char code[] = { BYTES };", 1, "%lld", 9, ", ",
      ", \\\n  " },
    { "const char code[$] =\n  \"@\";", 1, "\\x%02llx", 16, "", "\"\n  \"" },
    { "const char code[$] = \"@\";", 1, "\\%03llo", 20, "", "\\\n" },
    { "#define SIZE $\nextern const unsigned char code[$];\nconst unsigned char code[SIZE] = {@};",
      1, "%lld", 9, ", ", ",\n" },
    { "\xEF\xBB\xBF/* caf\xC3\xA9 */ const unsigned long long code[] = { @ };", 8, "0x%016llxULL",
      2, ", ", ",\n" },
};

/* A pattern of printf(), of the few kinds that the styles use. */
static const char *element_text(const char *pattern, long long value)
{
    const char *const mark = strchr(pattern, '%');
    char *end;
    const int digits = (int)strtol(mark + 1, &end, 10);
    const char kind = end[strlen("ll")];
    const unsigned long long bits = (unsigned long long)value;
    const char *const number = kind == 'd'   ? format("%*lld", digits, value)
                               : kind == 'o' ? format("%0*llo", digits, bits)
                               : kind == 'x' ? format("%0*llx", digits, bits)
                                             : format("%0*llX", digits, bits);
    return format("%.*s%s%s", (int)(mark - pattern), pattern, number, end + strlen("lld"));
}

static const char *source_of(const struct style *style, struct span bytes)
{
    struct buffer text = { .arena = test_arena() };
    for (size_t i = 0; i < bytes.size / style->width; i++) {
        const uint64_t bits = load_le(bytes.data + i * style->width, style->width);
        const uint64_t sign = style->is_signed ? UINT64_C(1) << (8 * style->width - 1) : 0;
        if (i > 0)
            buffer_text(&text, i % style->per_line == 0 ? style->line_end : style->between);
        buffer_text(&text, element_text(style->element, (long long)((bits ^ sign) - sign)));
    }
    const char *source = style->source;
    while (strchr(source, '$'))
        source = replaced(source, "$", format("%zu", bytes.size / style->width));
    return replaced(source, "@", buffer_string(&text));
}

/* Each is a multiple of 8 bytes with the header. */
static const size_t sizes[] = { 60, 4, 68, 212 };

START_TEST(the_result_is_what_the_same_generator_would_write)
{
    const struct span old = random_container(1, 60);
    const char *const source = source_of(&styles[_i], old);
    ck_assert_str_eq(put(source, old).text, source);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const struct span new = random_container(2 + i, sizes[i]);
        const struct outcome result = put(source, new);
        ck_assert_str_eq(result.messages, "");
        ck_assert_str_eq(result.text, source_of(&styles[_i], new));
    }
}
END_TEST

START_TEST(a_c_compiler_finds_the_new_container)
{
    const struct span new = random_container(2, 212);
    struct buffer program = { .arena = test_arena() };
    struct buffer expected = { .arena = test_arena() };
    buffer_text(&program, "#include <stdio.h>\n");
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        const char *const source = source_of(&styles[i], random_container(1, 60));
        save(format("%zu.h", i), put(source, new).bytes);
        buffer_printf(&program, "#define code code%zu\n#include \"%zu.h\"\n#undef code\n", i, i);
    }
    dxcy_set_c_array(test_context(), format("code%zu", COUNT_OF(styles)));
    buffer_text(&program, try_build(try_dump(new, 0).text, DXCY_C_WORDS).text);
    buffer_text(&program, "#define PUT(a) for (size_t i = 0; i < sizeof a; i++) putchar((int)("
                          "(unsigned long long)a[i / sizeof *a] >> 8 * (i % sizeof *a) & 0xFF));\n"
                          "int main(void) {\n");
    for (size_t i = 0; i <= COUNT_OF(styles); i++) {
        buffer_printf(&program, "PUT(code%zu)\n", i);
        buffer_append(&expected, new);
    }
    buffer_text(&program, "}\n");
    save("main.c", buffer_span(&program));
    const struct outcome ran = run("cc -std=c11 main.c -o main && ./main");
    ck_assert_msg(ran.status == 0, "%s", ran.messages);
    assert_same_bytes(ran.bytes, buffer_span(&expected));
}
END_TEST

#define ZEROS "0, 0, 0, 0, "
#define HEADER(size, data_size)                                                                    \
    "68, 88, 66, 67, " ZEROS ZEROS ZEROS ZEROS "1, 0, 0, 0, " size ", 0, 0, 0, 1, 0, 0, 0, "       \
    "36, 0, 0, 0, 80, 82, 73, 86, " data_size ", 0, 0, 0"

static const struct {
    const char *source;
    const char *data;
    const char *result;
} edits[] = {
    /* Spellings and comments stay, and those of the line above are not repeated. */
    { "a[] = { " HEADER("48", "4") ",\n  'a', /* b */ 0x62, // c\n  99, 100 }; // end",
      "6162ff64c8c9cacb",
      "a[] = { " HEADER("52", "8") ",\n  'a', /* b */ 0x62, // c\n  255, 100,\n  200, 201,\n  202, "
                                   "203 }; // end" },
    { "a[] = { " HEADER("48", "4") ",\n /* 44 */ 10, 20,\n /* 46 */ 30, 40 };", "0a141e283233",
      "a[] = { " HEADER("50", "6") ",\n /* 44 */ 10, 20,\n /* 46 */ 30, 40,\n 50, 51 };" },
    /* Zeros that were left out. */
    { "a[52] = { " HEADER("52", "8") ", 10 };", "0b00000000000000",
      "a[52] = { " HEADER("52", "8") ", 11 };" },
    { "a[52] = { " HEADER("52", "8") ", 10 };", "0b000c000000000000000000",
      "a[56] = { " HEADER("56", "12") ", 11, 0, 12 };" },
    /* Room to spare. */
    { "a[64] = { " HEADER("45", "1") ", 10 };", "0a0b",
      "a[64] = { " HEADER("46", "2") ", 10, 11 };" },
    { "a[2][44] = { { " HEADER("48", "4") " }, { 10, 11 } };", "0a0c0000",
      "a[2][44] = { { " HEADER("48", "4") " }, { 10, 12 } };" },
    { "a[] = { " HEADER("45", "1") ",\n#if 1\n10\n#else\n11\n#endif\n};", "0c",
      "a[] = { " HEADER("45", "1") ",\n#if 1\n12\n#else\n11\n#endif\n};" },
    /* Lengths, and numbers that only look like one. */
    { "std::array<std::byte, 0x2d> a = { " HEADER("45", "1") ", 10 };", "0a0b",
      "std::array<std::byte, 0x2e> a = { " HEADER("46", "2") ", 10, 11 };" },
    { "int blur_size = 45u; BYTE blur_data[] = { " HEADER("45", "1") ", 10 }; int x = 45;", "0a0b",
      "int blur_size = 46u; BYTE blur_data[] = { " HEADER("46", "2") ", 10, 11 }; int x = 45;" },
    { "#define VS_SIZE 45\nvs[] = { " HEADER("45", "1") ", 10 }; int vsSizeInBytes = 45;", "0a0b",
      "#define VS_SIZE 46\nvs[] = { " HEADER("46", "2") ", 10, 11 }; int vsSizeInBytes = 46;" },
    { "a[45] = { " HEADER("45", "1") ", 10 }; void f() { d.vs.ptr = a; d.vs.size = 45; "
                                     "D x = { .code = a, .codeLength = 45 }; }",
      "0a0b",
      "a[46] = { " HEADER("46", "2") ", 10, 11 }; void f() { d.vs.ptr = a; d.vs.size = 46; "
                                     "D x = { .code = a, .codeLength = 46 }; }" },
};

START_TEST(the_change_is_as_small_as_it_can_be)
{
    const struct outcome result =
        put(edits[_i].source, container_of("PRIV", from_hex(edits[_i].data)));
    ck_assert_str_eq(result.messages, "");
    ck_assert_str_eq(result.text, edits[_i].result);
}
END_TEST

/* As clang-format writes it: 19 numbers to a line, and each column as wide as its longest. */
static const char *in_columns(struct span bytes)
{
    enum {
        COLUMNS = 19
    };
    size_t widths[COLUMNS] = { 0 };
    for (size_t i = 0; i < bytes.size; i++)
        if (strlen(format("%d", bytes.data[i])) > widths[i % COLUMNS])
            widths[i % COLUMNS] = strlen(format("%d", bytes.data[i]));
    struct buffer text = { .arena = test_arena() };
    for (size_t i = 0; i + 1 < bytes.size; i++) {
        const char *const number = format("%d,", bytes.data[i]);
        if (i % COLUMNS == COLUMNS - 1)
            buffer_printf(&text, "%s\n    ", number);
        else
            buffer_printf(&text, "%-*s", (int)widths[i % COLUMNS] + 2, number);
    }
    return format("BYTE a[] = {\n    %s%d};", buffer_string(&text), bytes.data[bytes.size - 1]);
}

START_TEST(columns_stay_as_wide_as_their_longest_number)
{
    const struct span old = random_container(1, 20);
    const struct span new = random_container(2, sizes[_i]);
    ck_assert_str_eq(put(in_columns(old), new).text, in_columns(new));
    ck_assert_str_eq(put(in_columns(new), old).text, in_columns(old));
}
END_TEST

START_TEST(a_number_far_from_the_array_is_not_its_size)
{
    const char *const rest =
        format("%s#define WORKGROUP_SIZE 52\nvoid f() { d.ptr = a; g(); d.size = 52; }",
               array_of("b", sample_container(2)));
    const struct span new = random_container(1, 14);
    const char *const document = try_dump(new, 0).text;
    dxcy_choose_container(test_context(), "a");
    const struct span file = span_of(format("%s%s", array_of("a", sample_container(1)), rest));
    ck_assert_str_eq(build_into(file, document, 0).text, format("%s%s", array_of("a", new), rest));
}
END_TEST

START_TEST(a_string_of_letters_gets_octal_escapes)
{
    const char *const header =
        spelled_bytes(span_slice(container_of("PRIV", span_of("abcd")), 4, 40), 1, 'o', "\\@", "");
    ck_assert_str_eq(
        put(format("char a[49] = \"DXBC%sabcd\";", header), container_of("PRIV", span_of("a\ncd")))
            .text,
        format("char a[49] = \"DXBC%sa\\012cd\";", header));
}
END_TEST

/* As bgfx's bin2c writes it. */
static const char *with_characters(struct span bytes)
{
    struct buffer text = { .arena = test_arena() };
    buffer_text(&text, "uint8_t a[] =\n{\n");
    for (size_t at = 0; at < bytes.size; at += 16) {
        const struct span line = span_slice(bytes, at, 16);
        buffer_printf(&text, "\t%-95s // ", format("%s,", hex_list(line)));
        for (size_t i = 0; i < line.size; i++)
            buffer_byte(&text, line.data[i] >= ' ' && line.data[i] <= '~' && line.data[i] != '\\'
                                   ? line.data[i]
                                   : '.');
        buffer_byte(&text, '\n');
    }
    buffer_text(&text, "};\n");
    return buffer_string(&text);
}

START_TEST(comments_that_show_the_bytes_follow_them)
{
    const struct span new = random_container(2, sizes[_i]);
    const char *const source = with_characters(random_container(1, sizes[_i]));
    ck_assert_str_eq(put(source, new).text, with_characters(new));
}
END_TEST

static const struct {
    const char *source;
    const char *message;
} refusals[] = {
    { "a[] = { 1, 2, @ };", "in.h: error: array a: the container would go from 52 to 58 bytes, but "
                            "the other bytes of the array may hold its size" },
    { "a[] = { @, 0 };", "from 52 to 58 bytes" },
    { "a[SIZE] = { @ };",
      "in.h:1:3: error: array a would go from 52 to 58 bytes, but this length" },
    { "a[13 * 4] = { @ };", "this length is not that of its elements alone" },
    { "a[54] = { @ };", "this length is not that of its elements alone" },
    { "struct blob a = { 5200, @ };", "this length" },
    { "a[1][52] = { { @ } };", "the rows of an array of arrays have a fixed size" },
    { "a[] = { @ };\ncreate(a, 52);", "in.h:2:11: error: array a would go from 52 to 58 bytes, but "
                                      "this number may be its size too" },
    { "#define SHADER_SIZE 52\na[] = { @ };", "in.h:1:21: error" },
    { "int cbShader = 52;\na[] = { @ };", "in.h:1:16: error" },
    { "a[] = { @ };\n#define SIZE_OF_IT (52)", "in.h:2:21: error" },
    { "a[] = { @ };\nint how_large() { return 52; }", "in.h:2:26: error" },
    { "a[] = { @ };\ncreate(52, a);", "in.h:2:8: error" },
    { "a[] = { @ }; int a_len = 52 + 1;", "this number may be its size too" },
    { "struct blob a = { { @ }, 52 };", "this number may be its size too" },
    { "a[] = { @ }; b[] = { @ };", "2 containers are to be replaced, but in.yaml gives 1" },
    { "int a;", "in.h: error: not a container" },
};

START_TEST(what_cannot_be_rewritten_safely_is_refused)
{
    const char *source = refusals[_i].source;
    while (strchr(source, '@'))
        source = replaced(source, "@", hex_list(sample_container(1)));
    const struct outcome result = put(source, random_container(1, 14));
    ck_assert_int_eq(result.status, DXCY_BAD_INPUT);
    assert_has(result.messages, refusals[_i].message);
}
END_TEST

START_TEST(rarer_obstacles_are_named)
{
    const struct span old = sample_container(1);
    const struct span longer = random_container(1, 14);
    assert_has(put(spelled_bytes(old, 4, 'x', "0x@", ","), longer).messages,
               "no whole number of its elements");
    assert_has(
        put(format("a[] = { %s }; int a_count = 13;", spelled_bytes(old, 4, 'x', "0x@", ",")),
            random_container(1, 16))
            .messages,
        "this number may be its size too");
    assert_has(
        put(replaced(array_of("a", old), " 0x22,", "\n#if 1\n0x22,\n#endif\n"), longer).messages,
        "there are directives among its elements");
    assert_has(put(replaced(array_of("a", old), "0x22", "X"), longer).messages, "past 'X'");
    assert_has(put(array_of("a", old), span_of("no container at all")).messages,
               "array a: the new container would not be read back");
    assert_has(put("a[2][44] = { { " HEADER("48", "4") " }, { 10 } };",
                   container_of("PRIV", from_hex("0a0b0000")))
                   .messages,
               "would not be read back");
    assert_has(put(format("a[1][52] = { { %s } };", hex_list(old)), span_of("short")).messages,
               "the rows of an array of arrays have a fixed size");
    dxcy_choose_container(test_context(), "1");
    assert_has(
        put(format("#define N 52\na[N] = { %s }; b[N] = { %s };", hex_list(old), hex_list(old)),
            longer)
            .messages,
        "this length is not that of its elements alone");
    dxcy_set_c_array(test_context(), "a");
    ck_assert_int_eq(put(array_of("a", old), old).status, DXCY_BAD_USAGE);
}
END_TEST

START_TEST(documents_replace_containers_in_order_or_by_choice)
{
    const struct span first = random_container(1, 12);
    const struct span second = random_container(2, 20);
    const char *const both = format("%s%s", try_dump(first, 0).text, try_dump(second, 0).text);
    const char *const vs = array_of("vs", sample_container(1));
    const struct span file = span_of(format("%s%s", vs, array_of("ps", sample_container(2))));
    ck_assert_str_eq(build_into(file, both, 0).text,
                     format("%s%s", array_of("vs", first), array_of("ps", second)));
    dxcy_choose_container(test_context(), "ps");
    assert_has(build_into(file, both, 0).messages,
               "1 container is to be replaced, but in.yaml gives 2");
    dxcy_set_document(test_context(), 1);
    ck_assert_str_eq(build_into(file, both, 0).text, format("%s%s", vs, array_of("ps", first)));
}
END_TEST

static struct span as_utf16(const char *text, bool is_little_endian)
{
    struct buffer wide = { .arena = test_arena() };
    /* A byte order mark, and a comment with U+00E9 and U+1F600. */
    buffer_append(&wide, from_hex(is_little_endian ? "fffe 2f002f00 e900 3dd800de 0a00"
                                                   : "feff 002f002f 00e9 d83dde00 000a"));
    for (; *text; text++)
        buffer_append(&wide, from_hex(format(is_little_endian ? "%02x00" : "00%02x", *text)));
    return buffer_span(&wide);
}

START_TEST(utf16_stays_utf16)
{
    const struct span new = random_container(1, 12);
    const struct span file = as_utf16(array_of("a", sample_container(1)), _i);
    const char *const document = try_dump(new, 0).text;
    assert_same_bytes(build_into(file, document, 0).bytes, as_utf16(array_of("a", new), _i));
    assert_has(build_into(joined_bytes(file, from_hex("d8d8 4141")), document, 0).messages,
               "half a character");
}
END_TEST

#define SHADER(threads)                                                                            \
    "Parts:\n- Name: SHEX\n  Code:\n   Assembly: |\n    cs_5_0\n    dcl_thread_group " threads     \
    ", 1, 1\n    ret\n"

START_TEST(the_compilers_listing_is_removed_once_it_is_outdated)
{
    static const char listing[] = "#if 0\r\n// Generated by fxc\r\ncs_5_0\r\nret \r\n#endif\r\n";
    static const char hlsl[] = "#if 0\n//\n// Ours\nvoid main() { return; }\n#endif\n";
    const char *const array = array_of("a", build(SHADER("8")));
    const struct span file = span_of(format("#define GUARD\n%s%s", listing, array));
    ck_assert_str_eq(build_into(file, SHADER("4"), 0).text,
                     format("#define GUARD\n\r\n%s", array_of("a", build(SHADER("4")))));
    assert_has(build_into(file, "Header: { Hash: Zero }\n" SHADER("8"), 0).text, listing);
    assert_has(build_into(span_of(format("%s%s", hlsl, array)), SHADER("4"), 0).text, hlsl);
    const char *const other = format("%sBYTE d3d9[] = { 0, 2, 255, 255 };\n%s", listing, array);
    assert_has(build_into(span_of(other), SHADER("4"), 0).text, listing);
}
END_TEST

START_TEST(a_binary_file_keeps_all_other_bytes)
{
    const struct span head = joined_bytes(WORDS(0, 52), sample_container(1));
    const struct span file = joined_bytes(joined_bytes(head, sample_container(2)), span_of("end"));
    dxcy_choose_container(test_context(), "2");
    dxcy_context *const other = dxcy_new();
    const struct span new = sample_container(3);
    const char *const document =
        outcome_of(other, dxcy_dump(other, "new", new.data, new.size, 0)).text;
    dxcy_free(other);
    assert_same_bytes(build_into(file, document, 0).bytes,
                      joined_bytes(joined_bytes(head, new), span_of("end")));
    assert_has(
        build_into(file, "Parts: []", 0).messages,
        "offset 0x3c: the container would go from 52 to 32 bytes, but the other bytes of the "
        "file may hold its size");
    assert_has(build_into(joined_bytes(span_of("PK\3\4"), file), document, 0).messages,
               "the file is an archive");
    dxcy_choose_container(test_context(), NULL);
    assert_same_bytes(
        build_into(joined_bytes(sample_container(1), span_of("end")), document, 0).bytes,
        joined_bytes(new, span_of("end")));
    assert_same_bytes(build_into(random_container(1, 99), document, 0).bytes, new);
}
END_TEST

static struct span effect_of(uint8_t mark)
{
    const struct span shaders = joined_bytes(sample_container(1), sample_container(mark));
    return build(format("Parts: [ { Name: FX10, Data: 0110fffe%s } ]",
                        spelled_bytes(shaders, 1, 'x', "@", "")));
}

START_TEST(an_effect_is_signed_again)
{
    const char *const documents = try_dump(effect_of(3), DXCY_SCAN).text;
    assert_same_bytes(build_into(effect_of(2), documents, 0).bytes, effect_of(3));
    ck_assert_str_eq(build_into(span_of(array_of("a", effect_of(2))), documents, DXCY_SCAN).text,
                     array_of("a", effect_of(3)));
    assert_same_bytes(build_into(with_word(effect_of(2), 4, 1), documents, 0).bytes,
                      joined_bytes(span_slice(with_word(effect_of(2), 4, 1), 0, 20),
                                   span_from(effect_of(3), 20)));
}
END_TEST

START_TEST(pdb_files_and_loose_parts_are_never_written)
{
    const struct span pdb = read_file("tests/wrapped/slim.pdb");
    const char *const document = try_dump(pdb, 0).text;
    assert_has(build_into(pdb, document, 0).messages, "a PDB file is never written");
    assert_has(build_into(with_word(pdb, 32, 0), document, 0).messages, "a PDB file is never");
    assert_has(build_into(read_file("tests/wrapped/shader.refl"), document, 0).messages,
               "the file has only the parts of a container");
}
END_TEST

START_TEST(a_new_array_may_have_words)
{
    dxcy_set_c_array(test_context(), "code");
    ck_assert_str_eq(
        try_build("Header: { Hash: Zero }\nParts: [ { Name: PRIV, Data: '' } ]", DXCY_C_WORDS).text,
        "static const unsigned int code[11] = {\n"
        "    0x43425844, 0x00000000, 0x00000000, 0x00000000, 0x00000000, 0x00000001, "
        "0x0000002c, 0x00000001,\n"
        "    0x00000024, 0x56495250, 0x00000000,\n};\n");
    assert_has(try_build("Parts: [ { Name: PRIV, Data: '01' } ]", DXCY_C_WORDS).messages,
               "45 bytes, which are no whole number of 32-bit words");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_result_is_what_the_same_generator_would_write, 0,
                        COUNT_OF(styles));
    tcase_add_test(tests, a_c_compiler_finds_the_new_container);
    tcase_add_loop_test(tests, the_change_is_as_small_as_it_can_be, 0, COUNT_OF(edits));
    tcase_add_test(tests, a_string_of_letters_gets_octal_escapes);
    tcase_add_loop_test(tests, comments_that_show_the_bytes_follow_them, 0, COUNT_OF(sizes));
    tcase_add_loop_test(tests, what_cannot_be_rewritten_safely_is_refused, 0, COUNT_OF(refusals));
    tcase_add_test(tests, rarer_obstacles_are_named);
    tcase_add_test(tests, documents_replace_containers_in_order_or_by_choice);
    tcase_add_loop_test(tests, utf16_stays_utf16, 0, 2);
    tcase_add_test(tests, the_compilers_listing_is_removed_once_it_is_outdated);
    tcase_add_loop_test(tests, columns_stay_as_wide_as_their_longest_number, 0, COUNT_OF(sizes));
    tcase_add_test(tests, a_number_far_from_the_array_is_not_its_size);
    tcase_add_test(tests, a_binary_file_keeps_all_other_bytes);
    tcase_add_test(tests, an_effect_is_signed_again);
    tcase_add_test(tests, pdb_files_and_loose_parts_are_never_written);
    tcase_add_test(tests, a_new_array_may_have_words);
}
