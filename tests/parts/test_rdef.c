/* RDEF. The bytes are laid out by hand, with the offset of each piece beside it. */
#include "support/parts.h"

#include "parts/rdef/reflection.h"

#define TEXT(literal) ((struct span){ (const uint8_t *)(literal), sizeof(literal) - 1 })
#define NO_RESOURCES UINT32_MAX, 0, UINT32_MAX, 0

static struct span joined(const struct span *pieces, size_t count)
{
    struct buffer whole = { .arena = test_arena() };
    for (size_t i = 0; i < count; i++)
        buffer_append(&whole, pieces[i]);
    return buffer_span(&whole);
}

static const char *document(const char *reflection)
{
    return part_document("RDEF", format("Reflection: {\n%s }", reflection));
}

static struct span data_of(const char *reflection)
{
    return part_of(build(document(reflection)), "RDEF");
}

static const char *with_variables(const char *profile, const char *variables)
{
    return format("Profile: %s, Buffers: [ { Name: b, Variables: [ %s ] } ]", profile, variables);
}

static const char *with_type(const char *profile, const char *type)
{
    return with_variables(profile, format("{ Name: v, Offset: 0, Size: 16, Type: %s }", type));
}

static const char sm5_text[] =
    "Profile: ps_5_0, Creator: me, CompileFlags: { NoPreshader: true },\n"
    "Bindings: [ { Name: cb, Type: CBuffer, Register: 3, UserPacked: true } ],\n"
    "Buffers: [ { Name: cb, Variables: [\n"
    "  { Name: a, Offset: 0, Size: 8, Type: float2, Used: true, Default: [ 1, -0.5 ] },\n"
    "  { Name: b, Offset: 16, Size: 8, Type: float2 } ] } ]";

static struct span sm5_data(void)
{
    const struct span pieces[] = {
        /*   0 */ WORDS(1, 96, 1, 60, 0xFFFF0500, 0x100, 258),
        /*  28 */ TEXT("RD11"),
        /*  32 */ WORDS(60, 24, 32, 40, 36, 12, 0),
        /*  60 */ WORDS(92, 0, 0, 0, 0, 3, 1, 1),
        /*  92 */ TEXT("cb\0\xAB"),
        /*  96 */ WORDS(92, 2, 120, 32, 0, 0),
        /* 120 */ WORDS(200, 0, 8, 2, 212, 248, NO_RESOURCES),
        /* 160 */ WORDS(256, 16, 8, 0, 212, 0, NO_RESOURCES),
        /* 200 */ TEXT("a\0float2\0\xAB\xAB\xAB"),
        /* 212 */ WORDS(0x00030001, 0x00020001, 0, 0, 0, 0, 0, 0, 202),
        /* 248 */ WORDS(0x3F800000, 0xBF000000),
        /* 256 */ TEXT("b\0me\0\xAB\xAB\xAB"),
    };
    return joined(pieces, COUNT_OF(pieces));
}

static const char sm4_text[] =
    "Profile: vs_4_0, Creator: me, Buffers: [ { Name: g, Variables: [\n"
    "  { Name: s, Offset: 0, Size: 48, Type: { Members: [\n"
    "    { Name: m, Offset: 0, Type: { Name: float2x3, Class: MatrixRows } },\n"
    "    { Name: n, Offset: 32, Type: int } ] } },\n"
    "  { Name: n, Offset: 48, Size: 4, Type: int, Default: [ -5 ] } ] } ]";

static struct span sm4_data(void)
{
    const struct span pieces[] = {
        /*   0 */ WORDS(1, 28, 0, 28, 0xFFFE0400, 0, 204),
        /*  28 */ WORDS(52, 2, 56, 64, 0, 0),
        /*  52 */ TEXT("g\0\xAB\xAB"),
        /*  56 */ WORDS(104, 0, 48, 0, 168, 0),
        /*  80 */ WORDS(124, 48, 4, 0, 184, 200),
        /* 104 */ TEXT("s\0m\0"),
        /* 108 */ WORDS(0x00030002, 0x00030002, 0, 0),
        /* 124 */ TEXT("n\0\xAB\xAB"),
        /* 128 */ WORDS(0x00020000, 0x00010001, 0, 0),
        /* 144 */ WORDS(106, 108, 0, 124, 128, 32),
        /* 168 */ WORDS(0x00000005, 0x00070001, 0x00020000, 144),
        /* 184 */ WORDS(0x00020000, 0x00010001, 0, 0),
        /* 200 */ WORDS(0xFFFFFFFB),
        /* 204 */ TEXT("me\0\xAB"),
    };
    return joined(pieces, COUNT_OF(pieces));
}

static const char sm51_text[] =
    "Profile: cs_5_1, Bindings: [\n"
    "  { Name: t, Type: Texture, Register: 4, Count: 0, Space: 2, RangeID: 1,\n"
    "    Dimension: Texture2D, ReturnType: Float, Components: 3 },\n"
    "  { Name: u, Type: D3D_SIT_UAV_RWSTRUCTURED, Register: 5, Dimension: Buffer,\n"
    "    ReturnType: Mixed, Stride: 12 } ]";

static struct span sm51_data(void)
{
    const struct span pieces[] = {
        /*   0 */ WORDS(0, 0, 2, 60, 0x43530501, 0, 144),
        /*  28 */ WORDS(0x25441313, 60, 24, 40, 40, 36, 12, 0),
        /*  60 */ WORDS(140, 2, 5, 4, UINT32_MAX, 4, 0, 8, 2, 1),
        /* 100 */ WORDS(142, 6, 6, 1, 12, 5, 1, 0, 0, 0),
        /* 140 */ TEXT("t\0u\0\0\xAB\xAB\xAB"),
    };
    return joined(pieces, COUNT_OF(pieces));
}

static const char class_text[] =
    "Profile: ps_5_0, InterfaceSlots: 1, Buffers: [ { Name: g, Variables: [\n"
    "  { Name: p, Offset: 0, Size: 1, Type: { Name: I, Class: InterfacePointer,\n"
    "    BaseType: InterfacePointer, Columns: 4, Subtype: &i { Name: I, Class: InterfaceClass } } "
    "},\n"
    "  { Name: c, Offset: 16, Size: 4, Type: { Name: C, Interfaces: [ *i ], Members: [\n"
    "    { Name: $super, Offset: 0, Type: { Name: B, Class: Struct } } ] } } ] } ]";

static struct span class_data(void)
{
    const struct span pieces[] = {
        /*   0 */ WORDS(1, 60, 0, 60, 0xFFFF0500, 0, 348),
        /*  28 */ TEXT("RD11"),
        /*  32 */ WORDS(60, 24, 32, 40, 36, 12, 1),
        /*  60 */ WORDS(84, 2, 88, 32, 0, 0),
        /*  84 */ TEXT("g\0\xAB\xAB"),
        /*  88 */ WORDS(168, 0, 1, 0, 208, 0, NO_RESOURCES),
        /* 128 */ WORDS(244, 16, 4, 0, 312, 0, NO_RESOURCES),
        /* 168 */ TEXT("p\0I\0"),
        /* 172 */ WORDS(0x00000006, 0x00000001, 0, 172, 0, 0, 0, 0, 170),
        /* 208 */ WORDS(0x00250007, 0x00040001, 0, 0, 172, 0, 0, 0, 170),
        /* 244 */ TEXT("c\0C\0B\0\xAB\xAB"),
        /* 252 */ WORDS(0x00000005, 0x00000001, 0, 172, 0, 0, 0, 0, 248),
        /* 288 */ WORDS(172),
        /* 292 */ TEXT("$super\0\xAB"),
        /* 300 */ WORDS(292, 252, 0),
        /* 312 */ WORDS(0x00000005, 0x00000001, 0x00010000, 300, 0, 252, 1, 288, 246),
        /* 348 */ TEXT("\0\xAB\xAB\xAB"),
    };
    return joined(pieces, COUNT_OF(pieces));
}

/* Nothing points at the interface at 84, or at the array at 100. */
static const char sm4_class_text[] =
    "Profile: ps_4_0, Buffers: [ { Name: g, Variables: [ { Name: c, Offset: 0, Size: 4,\n"
    "  Type: { Class: Struct, Interfaces: [ { Class: InterfaceClass } ] } } ] } ]";

static struct span sm4_class_data(void)
{
    const struct span pieces[] = {
        /*   0 */ WORDS(1, 28, 0, 28, 0xFFFF0400, 0, 120),
        /*  28 */ WORDS(52, 1, 56, 16, 0, 0),
        /*  52 */ TEXT("g\0\xAB\xAB"),
        /*  56 */ WORDS(80, 0, 4, 0, 104, 0),
        /*  80 */ TEXT("c\0\xAB\xAB"),
        /*  84 */ WORDS(0x00000006, 0x00000001, 0, 84),
        /* 100 */ WORDS(84),
        /* 104 */ WORDS(0x00000005, 0x00000001, 0, 84),
        /* 120 */ TEXT("\0\xAB\xAB\xAB"),
    };
    return joined(pieces, COUNT_OF(pieces));
}

static const struct {
    const char *text;
    struct span (*data)(void);
    const char *dumped;
} samples[] = {
    { sm5_text, sm5_data,
      "- { Name: a, Offset: 0, Size: 8, Type: float2, Used: true, Default: [ 1, -0.5 ] }\n" },
    { sm4_text, sm4_data, "Offset: 48, Size: 4, Type: int, Default: [ -5 ] }\n" },
    { sm51_text, sm51_data,
      "- { Name: t, Type: Texture, Register: 4, Count: 0, Space: 2, RangeID: 1, Dimension: "
      "Texture2D, ReturnType: Float, Components: 3 }\n" },
    { class_text, class_data, "- { Name: $super, Offset: 0, Type: { Name: B, Class: Struct } }\n" },
    { sm4_class_text, sm4_class_data, "- { Class: InterfaceClass }\n" },
};

START_TEST(a_document_has_fxcs_layout)
{
    assert_same_bytes(data_of(samples[_i].text), samples[_i].data());
}
END_TEST

START_TEST(a_dump_has_no_layout_keys)
{
    const char *const text = dump_part("RDEF", samples[_i].data());
    assert_has(text, samples[_i].dumped);
    assert_lacks(text, "Copy");
    assert_lacks(text, "Format");
    assert_lacks(text, "sOffset");
    assert_round_trip(container_of("RDEF", samples[_i].data()), DXCY_LAYOUT);
    assert_round_trip(container_of("RDEF", samples[_i].data()), DXCY_JSON);
}
END_TEST

START_TEST(any_changed_word_comes_back)
{
    const struct span data = samples[_i].data();
    const uint32_t words[] = { 0, 6, 84, 0x10005, UINT32_MAX };
    for (size_t at = 0; at < data.size; at += 4) {
        assert_round_trip(container_of("RDEF", span_slice(data, 0, at)), 0);
        for (size_t i = 0; i < COUNT_OF(words); i++)
            assert_round_trip(container_of("RDEF", with_word(data, at, words[i])), 0);
    }
}
END_TEST

static uint32_t word_at(struct span data, size_t at)
{
    ck_assert_uint_le(at + 4, data.size);
    return load_u32(data.data + at);
}

static const char *string_at(struct span data, size_t offset_at)
{
    return text_of(span_from(data, word_at(data, offset_at)));
}

START_TEST(a_longer_name_moves_what_follows)
{
    const char *const text =
        replaced(dump_part("RDEF", sm5_data()), "{ Name: cb,", "{ Name: constants,");
    const struct span data = part_of(build(text), "RDEF");
    ck_assert_str_eq(string_at(data, 60), "constants");
    ck_assert_uint_eq(word_at(data, 4), 104);
    ck_assert_str_eq(string_at(data, 104), "cb");
    ck_assert_str_eq(string_at(data, word_at(data, 104 + 8) + 40), "b");
    ck_assert_str_eq(string_at(data, 24), "me");
}
END_TEST

START_TEST(one_more_variable_grows_its_buffer)
{
    const char *const text =
        replaced(dump_part("RDEF", sm5_data()), "- { Name: b,",
                 "- { Name: more, Offset: 32, Size: 4, Type: uint }\n            - { Name: b,");
    const struct span data = part_of(build(text), "RDEF");
    assert_same_bytes(span_slice(data, 96, 16), WORDS(92, 3, 120, 48));
    ck_assert_str_eq(string_at(data, 160), "more");
    assert_same_bytes(span_slice(data, word_at(data, 160 + 16), 8), WORDS(0x00130000, 0x00010001));
    ck_assert_uint_eq(word_at(data, 200 + 16), word_at(data, 120 + 16));
}
END_TEST

START_TEST(a_buffers_size_follows_its_kind_or_is_stated)
{
    const char *const kinds[] = { "Type: ResourceBindInfo", "Type: TBuffer", "Size: 64",
                                  "Size: { force: 4 }" };
    const uint32_t sizes[] = { 24, 32, 64, 4 };
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        assert_same_bytes(
            data_of(replaced(sm5_text, "Variables", format("%s, Variables", kinds[i]))),
            with_word(with_word(sm5_data(), 108, sizes[i]), 116, i == 0 ? 3 : i == 1));
    assert_same_bytes(data_of(replaced(sm5_text, "Offset: 16", "Offset: -1")),
                      with_word(with_word(sm5_data(), 108, 16), 164, UINT32_MAX));
}
END_TEST

START_TEST(copy_tells_equal_types_apart)
{
    const struct span data = data_of(replaced(sm5_text, "float2 }", "{ Name: float2, Copy: 7 } }"));
    ck_assert_uint_eq(word_at(data, 160 + 16), 260);
    assert_same_bytes(span_slice(data, 260, 36), span_slice(sm5_data(), 212, 36));
    assert_has(dump_part("RDEF", data), "Type: { Name: float2, Copy: 2 }");
}
END_TEST

START_TEST(copy_lets_a_variable_share_a_members_type)
{
    const struct span data =
        data_of(replaced(sm4_text, "int, Default", "{ Name: int, Copy: 1 }, Default"));
    assert_same_bytes(span_slice(data, 80, 24), WORDS(124, 48, 4, 0, 128, 184));
    assert_has(dump_part("RDEF", data), "Type: { Name: int, Copy: 1 }");
}
END_TEST

static const struct {
    const char *type;
    uint32_t words[3];
} types[] = {
    { "bool", { 0x00010000, 0x00010001 } },
    { "dword3", { 0x00130001, 0x00030001 } },
    { "double1", { 0x00270001, 0x00010001 } },
    { "min16float4x3", { 0x00360003, 0x00030004 } },
    { "{ Name: half, Elements: 9 }", { 0x00030000, 0x00010001, 9 } },
    { "{ Name: integer, Class: Scalar, BaseType: Int, Columns: 1 }", { 0x00020000, 0x00010001 } },
    { "{ Name: float5, Class: Vector, BaseType: Float, Columns: 5 }", { 0x00030001, 0x00050001 } },
    { "{ Class: Object, BaseType: Texture2D }", { 0x00070004, 0x00000001 } },
};

START_TEST(a_name_stands_for_a_shape)
{
    const struct span data = data_of(with_type("ps_5_0", types[_i].type));
    assert_same_bytes(span_slice(data, word_at(data, 88 + 16), 12), from_words(types[_i].words, 3));
    assert_has(dump_part("RDEF", data), format("Type: %s }", types[_i].type));
}
END_TEST

START_TEST(a_base_class_may_be_no_member)
{
    const struct span data = data_of(with_type("ps_5_0", "{ Class: Struct, BaseClass: int }"));
    ck_assert_uint_eq(word_at(data, word_at(data, word_at(data, 88 + 16) + 20)), 0x00020000);
    assert_has(dump_part("RDEF", data), "BaseClass:       int\n");
}
END_TEST

START_TEST(a_default_is_written_as_its_type)
{
    const char *const forms[][2] = { { "float", "-2" },
                                     { "int", "-1073741824" },
                                     { "uint", "3221225472" },
                                     { "double", "0xC0000000" } };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const char *const variable = format(
            "{ Name: v, Offset: 0, Size: 4, Type: %s, Default: [ %s ] }", forms[i][0], forms[i][1]);
        const struct span data = data_of(with_variables("ps_5_0", variable));
        ck_assert_uint_eq(word_at(data, word_at(data, 88 + 20)), 0xC0000000);
        assert_has(dump_part("RDEF", data), variable);
    }
}
END_TEST

START_TEST(a_long_default_of_small_floats_stays_floats)
{
    struct buffer numbers = { .arena = test_arena() };
    for (int i = 0; i < 300; i++)
        buffer_text(&numbers, "16, ");
    const struct span data = data_of(with_variables(
        "ps_5_0", format("{ Name: v, Offset: 0, Size: 1200, Type: float, Default: [ %s ] }",
                         buffer_string(&numbers))));
    ck_assert_uint_eq(word_at(data, word_at(data, 88 + 20) + 1196), 0x41800000);
    assert_has(dump_part("RDEF", data), "[ 16, 16, ");
}
END_TEST

START_TEST(the_tag_decides_the_format)
{
    const struct span data = with_word(sm5_data(), 16, 0xFFFF0400);
    assert_has(dump_part("RDEF", data), "Format:          SM5\n");
    assert_lacks(dump_part("RDEF", with_word(data, 16, 0x4C460400)), "Format");
}
END_TEST

START_TEST(a_profile_has_a_stage)
{
    ck_assert_int_eq(reflection_stage(&(struct reflection){ .profile = 0xFFFE0400 }),
                     SHADER_VERTEX);
    ck_assert_int_eq(reflection_stage(&(struct reflection){ .profile = 0x44530500 }),
                     SHADER_DOMAIN);
    ck_assert_int_eq(reflection_stage(&(struct reflection){ .profile = 0x12340500 }),
                     SHADER_INVALID);
}
END_TEST

static const struct {
    const char *text;
    const char *old;
    const char *new;
    const char *message;
} mistakes[] = {
    { sm5_text, "Register: 3", "Register: 3, Space: 1",
      ":3:13: error: Space is stored only from shader model 5.1" },
    { sm5_text, "Register: 3", "Register: 3, Components: 5",
      "Components is 5, but must be 1 to 4" },
    { sm5_text, "Register: 3", "Register: 3, Samples: 4", "'Samples' is only for a Texture" },
    { sm5_text, "Creator", "Format: 9, Creator", "Format is 9" },
    { sm5_text, "1, -0.5", "1", "Default has 1 x 4 bytes, but Size is 8" },
    { sm5_text, "Type: float2, ", "", "a variable needs the key 'Type'" },
    { sm5_text, "float2", "flaot2", "'flaot2' is no numeric type" },
    { sm5_text, "float2", "{ Name: float2, Element: 1 }", "did you mean 'Elements'?" },
    { sm5_text, "Variables", "Size: 16, Variables", "Size is 16, but must be at least 32" },
    { sm5_text, "Offset: 16", "Offset: 0xFFFFFFF8", "'cb' need 4294967296 bytes" },
    { sm4_text, "Creator", "InterfaceSlots: 1, Creator",
      "InterfaceSlots is stored only from shader model 5.0" },
    { sm4_text, "{ Members", "{ Name: S, Members", "Name 'S' is stored only from" },
    { sm4_text, "{ Members", "{ Subtype: int, Members", "Subtype is stored only from" },
    { sm4_text, "{ Members", "{ BaseClass: int, Members", "BaseClass is stored only from" },
    { sm4_text, "{ Members", "{ Class: Vector, Interfaces: [ { Class: InterfaceClass } ], Members",
      "Interfaces for a type that is no Struct is stored only from" },
    { sm4_text, "{ Members", "{ Interfaces: [ float ], Members",
      "whose Class is not InterfaceClass is stored only from" },
    { sm4_text, "Creator", "EndPadding: 3, Creator", "must be usual, zeros or none" },
};

START_TEST(a_mistake_is_explained)
{
    assert_refused(document(replaced(mistakes[_i].text, mistakes[_i].old, mistakes[_i].new)),
                   mistakes[_i].message);
}
END_TEST

static const char *with_default(const char *type, const char *words)
{
    return with_variables(
        "ps_5_0",
        format("{ Name: v, Offset: 0, Size: 8, Type: %s, Default: [ %s ] }", type, words));
}

START_TEST(a_float_among_raw_words_is_refused)
{
    const char *const floats = "{ Members: [ { Name: a, Offset: 0, Type: float2 } ] }";
    const char *const integers = "{ Members: [ { Name: a, Offset: 0, Type: uint2 } ] }";
    assert_refused(document(with_default(floats, "0.0, 2.0")),
                   "'2.0' is ambiguous; write an integer with no point, or 0x40000000");
    assert_refused(document(with_default("double", "1.5, 0")), "0x3FC00000 for that float");
    assert_same_bytes(data_of(with_default(floats, "0.0, 0x40000000")),
                      data_of(with_default(floats, "0, 1073741824")));
    assert_same_bytes(data_of(with_default(integers, "0, 2.0")),
                      data_of(with_default(integers, "0, 2")));
}
END_TEST

START_TEST(base_types_have_the_numbers_of_d3dcommon_h)
{
    static const struct name expected[] = { { "Sampler1D", 11 },
                                            { "Blend", 24 },
                                            { "ComputeShader", 38 },
                                            { "RWTexture2D", 42 },
                                            { "D3D_SVT_BYTEADDRESS_BUFFER", 46 },
                                            { "ConsumeStructuredBuffer", 51 },
                                            { "UInt64", 62 } };
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_same_bytes(data_of(with_type("cs_5_0", format("{ Class: Object, BaseType: %s }",
                                                             expected[i].text))),
                          data_of(with_type("cs_5_0", format("{ Class: Object, BaseType: %d }",
                                                             (int)expected[i].value))));
}
END_TEST

/* One buffer "b" with no variables, whose name is followed by padding, and the creator "mini". */
static const struct {
    const char *after_name;
    const char *after_creator;
    const char *key;
} paddings[] = {
    { "abab", "000000", "EndPadding:      zeros" },
    { "abab", "", "EndPadding:      none" },
    { "0000", "000000", "Layout:          dxc" },
    { "0000", "", "EndPadding:      none" },
};

START_TEST(other_tools_padding_is_decoded)
{
    const struct span pieces[] = {
        WORDS(1, 28, 0, 28, 0xFFFF0400, 0, 56),
        WORDS(52, 0, 56, 0, 0, 0),
        from_hex(
            format("6200 %s 6d696e6900 %s", paddings[_i].after_name, paddings[_i].after_creator)),
    };
    const char *const text = dump_part("RDEF", joined(pieces, COUNT_OF(pieces)));
    assert_has(text, "mini");
    assert_has(text, paddings[_i].key);
}
END_TEST

START_TEST(members_are_counted_in_16_bits)
{
    struct buffer type = { .arena = test_arena() };
    buffer_text(&type, "{ Members: [ &m { Name: m, Offset: 0, Type: int }");
    for (int i = 0; i < UINT16_MAX; i++)
        buffer_text(&type, ",\n*m");
    buffer_text(&type, " ] }");
    assert_refused(document(with_type("ps_5_0", buffer_string(&type))), "has 65536 Members");
}
END_TEST

START_TEST(damage_is_explained)
{
    assert_kept_as_data("RDEF", with_word(sm5_data(), 8, 1000),
                        "the bindings would take 1000 x 32 bytes");
    assert_kept_as_data("RDEF", with_word(sm5_data(), 60, 999),
                        "the offset of a binding's name is 999");
    assert_kept_as_data("RDEF", with_word(sm5_data(), 128, 7), "7 bytes is not whole words");
    assert_kept_as_data("RDEF", with_word(sm5_data(), 212 + 16, 212),
                        "is nested more than 48 deep");
}
END_TEST

START_TEST(types_that_double_at_each_level_are_stopped)
{
    struct buffer data = { .arena = test_arena() };
    buffer_append(&data, with_word(sm5_data(), 120 + 16, (uint32_t)sm5_data().size));
    for (int level = 40; level >= 0; level--) {
        const uint32_t next = level > 0 ? (uint32_t)data.size + 36 : 0;
        buffer_append(&data, WORDS(5, 1, 0, 0, next, next, 0, 0, 0));
    }
    assert_kept_as_data("RDEF", buffer_span(&data), "more than 32 times over");
    buffer_fill(&data, 0, 100000);
    assert_kept_as_data("RDEF", buffer_span(&data), "would be repeated more than 32768 times");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_document_has_fxcs_layout, 0, COUNT_OF(samples));
    tcase_add_loop_test(tests, a_dump_has_no_layout_keys, 0, COUNT_OF(samples));
    tcase_add_loop_test(tests, any_changed_word_comes_back, 0, COUNT_OF(samples));
    tcase_add_test(tests, a_longer_name_moves_what_follows);
    tcase_add_test(tests, one_more_variable_grows_its_buffer);
    tcase_add_test(tests, a_buffers_size_follows_its_kind_or_is_stated);
    tcase_add_test(tests, copy_tells_equal_types_apart);
    tcase_add_test(tests, copy_lets_a_variable_share_a_members_type);
    tcase_add_loop_test(tests, a_name_stands_for_a_shape, 0, COUNT_OF(types));
    tcase_add_test(tests, a_base_class_may_be_no_member);
    tcase_add_test(tests, a_default_is_written_as_its_type);
    tcase_add_test(tests, a_long_default_of_small_floats_stays_floats);
    tcase_add_test(tests, the_tag_decides_the_format);
    tcase_add_test(tests, a_profile_has_a_stage);
    tcase_add_loop_test(tests, a_mistake_is_explained, 0, COUNT_OF(mistakes));
    tcase_add_test(tests, a_float_among_raw_words_is_refused);
    tcase_add_test(tests, base_types_have_the_numbers_of_d3dcommon_h);
    tcase_add_loop_test(tests, other_tools_padding_is_decoded, 0, COUNT_OF(paddings));
    tcase_add_test(tests, members_are_counted_in_16_bits);
    tcase_add_test(tests, damage_is_explained);
    tcase_add_test(tests, types_that_double_at_each_level_are_stopped);
}
